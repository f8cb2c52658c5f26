/** "#solve?numbers=3+3+8+8". It follows the "#", so no server ever sees it. */
export function linkTo(view: string, fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).filter((field): field is [string, string] => !!field[1]);
  return `#${view}?${new URLSearchParams(given).toString()}`;
}

export function currentLink(): { view: string; fields: URLSearchParams } {
  const [view = "", ...query] = location.hash.slice(1).split("?");
  return { view, fields: new URLSearchParams(query.join("?")) };
}

export function freshSeed(): string {
  return String(Math.floor(Math.random() * 1_000_000));
}

/** Goes to a link. Asking for the same one again counts as a visit too. */
export function visit(link: string): void {
  if (location.hash === link) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = link;
}
