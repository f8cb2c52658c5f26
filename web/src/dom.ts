export type Child = Node | string | null | undefined | false | Child[];
type Attribute = string | number | boolean | undefined | ((event: never) => void);
export type Attributes = Record<string, Attribute>;

/** What each element was last given. */
const given = new WeakMap<Node, Attributes>();

function flatten(child: Child): Node[] {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (!child) return [];
  return [typeof child === "string" ? new Text(child) : child];
}

function assign(element: Element, attributes: Attributes): void {
  const before = given.get(element) ?? {};
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (value === before[name]) continue;
    if (name.startsWith("on")) Reflect.set(element, name, value ?? null);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  given.set(element, attributes);
  // Once a control has been used, these attributes no longer decide what it shows.
  for (const name of ["value", "checked"].filter((state) => state in attributes)) {
    if (Reflect.get(element, name) !== attributes[name])
      Reflect.set(element, name, attributes[name]);
  }
}

function fill<Built extends Element>(built: Built, attributes: Attributes, inside: Child): Built {
  built.append(...flatten(inside));
  assign(built, attributes);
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

/** Two nodes play the same part if they have the same id or, without one, the same first class. */
function partOf(node: Node): string {
  return `${node.nodeName} ${node instanceof Element ? node.id || (node.classList[0] ?? "") : ""}`;
}

function update(old: Node, fresh: Node): Node {
  if (old instanceof Element) {
    updateChildren(old, [...fresh.childNodes]);
    assign(old, given.get(fresh) ?? {});
  } else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  return old;
}

function updateChildren(parent: Element, children: Node[]): void {
  const spare = [...parent.childNodes];
  const wanted = children.map((fresh) => {
    const place = spare.findIndex((old) => partOf(old) === partOf(fresh));
    const [old] = place < 0 ? [] : spare.splice(place, 1);
    return old ? update(old, fresh) : fresh;
  });
  for (const old of spare) old.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (node !== there) parent.insertBefore(node, there);
  });
}

/**
 * Makes `root` hold these children. Elements that stay are changed in place, so a click or a touch
 * under way, the caret and half-composed text all survive. If the focused element goes or is
 * disabled, the focus passes to the nearest region around it.
 */
export function redraw(root: Element, ...children: Child[]): void {
  const focused = document.activeElement;
  const heirs: HTMLElement[] = [];
  for (let at = focused; at instanceof HTMLElement && root.contains(at); at = at.parentElement) {
    if (at === focused || at.hasAttribute("tabindex")) heirs.push(at);
  }
  updateChildren(root, flatten(children));
  const heir = heirs.find((element) => element.isConnected && !element.matches(":disabled"));
  if (heir !== document.activeElement) heir?.focus({ preventScroll: true });
}

export function focus(id: string, options?: FocusOptions): void {
  document.getElementById(id)?.focus(options);
}

/** Scrolls just far enough to show the first element that matches. */
export function reveal(selector: string): void {
  document.querySelector(selector)?.scrollIntoView({ block: "nearest" });
}

export function textOf(child: Child): string {
  return h("span", {}, child).textContent;
}

/** Text for screen readers, and for whoever copies what is around it. */
export function spoken(text: string): HTMLElement {
  return h("span", { class: "spoken" }, text);
}

/** What is only for the eye, since `spoken` text beside it says the same. */
export function unspoken(kind: string, ...children: Child[]): HTMLElement {
  return h("span", { class: kind, "aria-hidden": "true" }, children);
}

/** One of the page's tabs. */
export interface View {
  readonly root: HTMLElement;
  /** The tab has come into view, or its link has changed. */
  open?(link: URLSearchParams): void;
  close?(): void;
  draw(): void;
}
