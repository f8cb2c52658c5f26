import { button, failureNotice } from "./controls";
import { type View, h, redraw } from "./dom";
import { loadCatalogue } from "./engine/catalogue";
import { Engine } from "./engine/engine";
import icon from "./icon.svg?inline";
import { currentLink } from "./link";
import { PlayView } from "./play/view";
import { SolveView } from "./solve/view";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/controls.css";
import "./styles/notation.css";
import "./styles/play.css";
import "./styles/seats.css";
import "./styles/setup.css";
import "./styles/solve.css";
import "./styles/worksheet.css";
import "./styles/forced-colours.css";
import { otherLanguage, switchLanguage, t } from "./text/language";
import { WorksheetView } from "./worksheet/view";

const tabs = ["play", "solve", "worksheet"] as const;
type Tab = (typeof tabs)[number];

const header = document.querySelector("header") as HTMLElement;
const main = document.querySelector("main") as HTMLElement;
/** Where each tab was left, so that coming back finds it as it was. */
const links = new Map<Tab, string>();
let shown: Pick<View, "draw" | "close"> | undefined;

function currentTab(): Tab {
  return tabs.find((tab) => tab === currentLink().view) ?? "play";
}

function translate(): void {
  switchLanguage();
  drawHeader();
  shown?.draw();
}

function drawHeader(): void {
  document.documentElement.lang = t.code;
  document.title = `${t.tabs[currentTab()]} · ${t.title}`;
  const link = (tab: Tab): HTMLElement => {
    const href = links.get(tab) ?? `#${tab}`;
    const current = tab === currentTab() && "page";
    return h("a", { id: `tab-${tab}`, href, "aria-current": current }, t.tabs[tab]);
  };
  redraw(
    header,
    h("h1", {}, h("img", { src: icon, alt: "", width: 32 }), h("span", {}, t.title)),
    h("nav", {}, tabs.map(link)),
    button("language", otherLanguage().name, translate, {
      class: "button quiet",
      lang: otherLanguage().code,
    }),
  );
}

async function start(): Promise<void> {
  // Each tab has a worker to itself, so that no search holds up or cancels another's.
  const gameEngine = new Engine();
  await loadCatalogue(gameEngine);
  const views: Record<Tab, View> = {
    play: new PlayView(gameEngine, new Engine()),
    solve: new SolveView(new Engine()),
    worksheet: new WorksheetView(new Engine()),
  };

  const follow = (): void => {
    const view = views[currentTab()];
    if (view !== shown) {
      const hadFocus = main.contains(document.activeElement);
      shown?.close?.();
      main.replaceChildren(view.root);
      if (hadFocus) view.root.focus();
      shown = view;
    }
    view.open?.(currentLink().fields);
    view.draw();
    if (location.hash) links.set(currentTab(), location.hash);
    drawHeader();
  };
  addEventListener("hashchange", follow);
  follow();
}

drawHeader();
start().catch((failure: unknown) => {
  const draw = (): void => {
    redraw(main, failureNotice(failure));
  };
  shown = { draw };
  draw();
});

/** Only the page knows its own address: its folder's may be a listing, or a redirect. */
async function keepForOffline(): Promise<void> {
  await navigator.serviceWorker.register("offline.js");
  (await navigator.serviceWorker.ready).active?.postMessage(location.origin + location.pathname);
}

// A page opened from disk needs no help to work offline, and may have no service worker.
if (location.protocol !== "file:" && "serviceWorker" in navigator)
  keepForOffline().catch(console.warn);
