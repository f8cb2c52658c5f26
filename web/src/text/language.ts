import { recall, remember } from "../storage";
import { type Text, en } from "./en";
import { zh } from "./zh";

/** The page's wording in the current language. */
export let t: Text = (recall("language") ?? navigator.language).startsWith("zh") ? zh : en;

export function otherLanguage(): Text {
  return t === en ? zh : en;
}

export function switchLanguage(): void {
  t = otherLanguage();
  remember("language", t.code);
}
