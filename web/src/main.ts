import { button, failureNotice } from "./controls";
import { type View, h, redraw } from "./dom";
import { loadCatalogue } from "./engine/catalogue";
import { Engine } from "./engine/engine";
import { currentLink } from "./link";
import { PlayView } from "./play/view";
import { SolveView } from "./solve/view";
import "./styles/base.css";
import "./styles/cards.css";
import "./styles/controls.css";
import "./styles/play.css";
import "./styles/setup.css";
import "./styles/solve.css";
import "./styles/worksheet.css";
import { otherLanguage, switchLanguage, t } from "./text/language";
import { WorksheetView } from "./worksheet/view";

const tabs = ["play", "solve", "worksheet"] as const;
type Tab = (typeof tabs)[number];

const header = h("header", { class: "site" });
const main = h("main");
/** Where each tab was left, so that coming back finds it as it was. */
const links = new Map<Tab, string>();

function currentTab(): Tab {
  return tabs.find((tab) => tab === currentLink().view) ?? "play";
}

function drawHeader(view?: View): void {
  document.documentElement.lang = t.code;
  document.title = `${t.tabs[currentTab()]} · ${t.title}`;
  const link = (tab: Tab): HTMLElement =>
    h(
      "a",
      {
        id: `tab-${tab}`,
        href: links.get(tab) ?? `#${tab}`,
        "aria-current": tab === currentTab() && "page",
      },
      t.tabs[tab],
    );
  const translate = (): void => {
    switchLanguage();
    drawHeader(view);
    view?.draw();
  };
  redraw(
    header,
    h("h1", {}, h("img", { src: "icon.svg", alt: "" }), h("span", {}, t.title)),
    h("nav", {}, tabs.map(link)),
    button("language", otherLanguage().name, translate, {
      class: "button quiet",
      lang: otherLanguage().code,
    }),
  );
}

async function start(): Promise<void> {
  // The game has a worker to itself, so that no search can hold it up or cancel it.
  const gameEngine = new Engine();
  const searchEngine = new Engine();
  await loadCatalogue(gameEngine);
  const views: Record<Tab, View> = {
    play: new PlayView(gameEngine),
    solve: new SolveView(searchEngine),
    worksheet: new WorksheetView(searchEngine),
  };

  let shown: View | undefined;
  const follow = (): void => {
    const view = views[currentTab()];
    if (view !== shown) {
      shown?.close();
      main.replaceChildren(view.root);
      shown = view;
    }
    view.open(currentLink().fields);
    if (location.hash) links.set(currentTab(), location.hash);
    drawHeader(view);
  };
  addEventListener("hashchange", follow);
  follow();
}

document.body.prepend(header, main);
drawHeader();
start().catch((failure: unknown) => {
  redraw(main, failureNotice(failure));
});
