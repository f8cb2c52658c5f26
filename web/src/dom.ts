export type Child = Node | string | null | undefined | false | Child[];
type Attribute = string | number | boolean | undefined | ((event: never) => void);
type Attributes = Record<string, Attribute>;

function flatten(child: Child): (Node | string)[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  return child ? [child] : [];
}

function fill<Built extends Element>(built: Built, attributes: Attributes, inside: Child): Built {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") built.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) built.setAttribute(name, "");
    else if (value !== false && value !== undefined) built.setAttribute(name, String(value));
  }
  built.append(...flatten(inside));
  return built;
}

/** Builds an element. Strings become text nodes, so typed text can never become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces what is inside `root`. The focus and the caret return to the element of the same id or,
 * if that has gone, to the section that held it.
 */
export function redraw(root: Element, ...children: Child[]): void {
  const before = root.contains(document.activeElement) ? document.activeElement : null;
  const caret = before instanceof HTMLInputElement ? before.selectionStart : null;
  const section = before?.closest("section");
  root.replaceChildren(...flatten(children));
  const after =
    document.getElementById(before?.id ?? "") ?? document.getElementById(section?.id ?? "");
  after?.focus({ preventScroll: true });
  if (after instanceof HTMLInputElement && caret !== null) after.setSelectionRange(caret, caret);
}

export function focus(id: string, options?: FocusOptions): void {
  document.getElementById(id)?.focus(options);
}

/** Has screen readers say this. */
export function announce(text: string): void {
  document.getElementById("announcer")?.replaceChildren(text);
}

/** One of the page's tabs. */
export interface View {
  readonly root: HTMLElement;
  /** The tab has come into view, or its link has changed. */
  open(link: URLSearchParams): void;
  close(): void;
  draw(): void;
}
