import { type Child, textOf } from "./dom";
import { t } from "./text/language";

/** For a screen reader, which makes nothing of the brackets in a recurring decimal such as .(4). */
export function aloud(words: Child): string {
  return textOf(words).replace(
    /(\d*)\.(\d*)\((\d+)\)/g,
    (_, whole: string, fixed: string, repeated: string) =>
      t.recurring(`${whole || "0"}.${fixed}${repeated}`, repeated),
  );
}

/** Has screen readers say this. */
export function announce(words: Child): void {
  document.getElementById("announcer")?.replaceChildren(aloud(words));
}
