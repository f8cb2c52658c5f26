// What may differ between engines, in Firefox and in WebKit, which is Safari's.

import { expect, test } from "@playwright/test";
import { firefox, webkit } from "./drivers";
import { endless, singleFile } from "./fixtures";

const enterKey = "\uE006";
const endKey = "\uE010";

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test.describe(name, () => {
    let browser;
    const open = (url) => browser.send("open", { url });
    const run = (script, ...args) => browser.send("run", { script, args });

    /** Tries until the element is there to take it. */
    const click = (selector) =>
      expect(async () => {
        const found = await browser.send("find", { using: "css selector", value: selector });
        await browser.send("click", { id: Object.values(found)[0] });
      }).toPass({ timeout: 30_000 });

    function type(text) {
      const actions = [...text.replaceAll("\n", enterKey)].flatMap((value) => [
        { type: "keyDown", value },
        { type: "keyUp", value },
      ]);
      return browser.send("act", { actions: [{ type: "key", id: "keyboard", actions }] });
    }

    function expectText(selector, text) {
      const script = "return document.querySelector(arguments[0])?.textContent ?? ''";
      return expect.poll(() => run(script, selector)).toContain(text);
    }

    test.beforeAll(async () => {
      browser = await start(test.info().outputPath(name));
    });
    test.afterAll(() => browser?.quit());

    test("buzzers, typing and keys play a round that outlasts a reload", async ({ baseURL }) => {
      await open(baseURL);
      await click("#mode-friends");
      await click("#seed");
      await type("24\n");
      await expectText("main", "Round 1 of 10");
      // Left to Firefox, a slash would open Quick Find, which would take the keys that follow.
      await type("/pa*w(10+8+6)\n");
      await expectText(".result", "Player 2 takes the cards");
      await browser.send("reload");
      await expectText(".result", "1 × (10 + 8 + 6) = 24");
    });

    test("a search is cancelled, and the next one checks working", async ({ baseURL }) => {
      await open(baseURL + endless);
      await click("#cancel");
      await expectText(".notice", "The search was cancelled.");
      await open(`${baseURL}/#solve?numbers=6+6+6+6`);
      await click("#working");
      await type("6+6=12\n");
      await expectText("#verdict", "Right so far.");
      await type("6+6=12, 12+12=24\n");
      await expectText("#verdict", "Correct");
    });

    test("the single file solves, and prints what was just typed", async () => {
      await open(`${singleFile}#solve?rules=four-fours&numbers=4444&target=32`);
      await click("#working");
      await type("4^sqrt(4)+4*4\n");
      await expectText(".found sup .root", "4");
      await open(`${singleFile}#worksheet?seed=5&count=2`);
      await expectText(".questions", "Make 24 from 7, 12, 3, 1.");
      await run(
        "window.print = () => (document.title = document.querySelectorAll('.tiles').length)",
      );
      await click("#count");
      await type(`${endKey}0`);
      await click("#print");
      await expectText("title", "20");
    });
  });
}
