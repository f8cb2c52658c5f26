export type Fields = Partial<Record<string, string>>;

/** "#solve?numbers=3+3+8+8". It follows the "#", so no server ever sees it. */
export function linkTo(view: string, fields: Fields): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  return `#${view}?${new URLSearchParams(given).toString()}`;
}

export function currentLink(): { view: string; fields: URLSearchParams } {
  const [view = "", ...query] = location.hash.slice(1).split("?");
  const fields = [...new URLSearchParams(query.join("?"))].map(([name, value]) => [
    name.toLowerCase(),
    value,
  ]);
  return { view: view.toLowerCase(), fields: new URLSearchParams(fields) };
}

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

/** Puts a link in the address bar, as a new visit or in place of the last, and tells the page. */
export function visit(link: string, how: "pushState" | "replaceState" = "pushState"): void {
  if (location.hash === link) return;
  history[how](null, "", link);
  dispatchEvent(new HashChangeEvent("hashchange"));
}
