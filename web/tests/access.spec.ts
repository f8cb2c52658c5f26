// Small screens and assistive technology.

import axe from "axe-core";
import { check, control, deal, expect, finding, heard, press, table } from "./fixtures";
import { test, type, verdict } from "./fixtures";

async function expectAxeToPass(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(`${axe.source}; axe.run({ resultTypes: ["violations"] })`);
    const faults = found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    expect(faults, colorScheme).toEqual([]);
  }
}

async function expectToFit(page) {
  const widths = () => [document.documentElement.scrollWidth, innerWidth];
  const [needed, screen] = await page.evaluate(widths);
  expect(needed).toBeLessThanOrEqual(screen);
}

test("axe finds nothing in Play", async ({ page }) => {
  await page.goto("/");
  await page.getByText("Change the rules").click();
  await expectAxeToPass(page);
  await page.getByLabel("With friends").check();
  await page.getByLabel("Seed").fill("24");
  await press(page, "Deal");
  await press(page, "Hint");
  await press(page, "Player 1: Pass");
  await expect(page.locator(".seat-0")).toContainText("Passed");
  await expectAxeToPass(page);
  await press(page, "Player 2: Pass");
  await expect(page.locator(".solutions")).toBeVisible();
  await expectAxeToPass(page);
});

test("axe finds nothing in Solve", async ({ page }) => {
  await page.goto("/#solve?numbers=3+3+8+8&order=any");
  await check(page, "8+8+8");
  await press(page, "Give me a hint");
  await press(page, "Show every solution");
  await expect(page.locator(".solutions")).toBeVisible();
  await expectAxeToPass(page);
});

test("axe finds nothing in Worksheet", async ({ page }) => {
  await page.goto("/#worksheet?count=4&level=rising&numbers=1..9");
  await expect(page.locator(".tiles")).toHaveCount(4);
  await expectAxeToPass(page);
});

test("a screen reader hears the cards apart from the index and the target", async ({ page }) => {
  await page.goto("/#worksheet?count=1&seed=5");
  await expect(heard(page)).toHaveText("1 sheet of 1 puzzle, from number 5.");
  expect(await page.locator(".questions li").ariaSnapshot()).toBe(
    "- listitem: Puzzle 1. Make 24 from 7, 12, 3, 1.",
  );
  await page.goto("/#solve?numbers=3+3+8+8");
  expect(await page.locator(".numbers").ariaSnapshot()).toBe("- text: Make 24 from 3, 3, 8, 8.");
});

test("the focus goes to the finding after an example or a jump on the map", async ({ page }) => {
  await page.goto("/#solve");
  for (const name of ["3 3 8 8 → 24", /^22,/]) {
    await page.getByRole("link", { name }).press("Enter");
    await expect(page.locator("#outlook")).toBeFocused();
  }
  await expect(control(page, "Target")).toHaveValue("22");
});

test("the current tab and the chosen card are marked in forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await deal(page, "Practice");
  await page.locator("#card-0").click();
  for (const [marked, plain] of [
    ["#tab-play", "#tab-solve"],
    ["#card-0", "#card-1"],
  ]) {
    await expect(page.locator(marked)).toHaveCSS("outline-style", "solid");
    await expect(page.locator(plain)).toHaveCSS("outline-style", "none");
  }
});

test("everything fits and can be read at 320 pixels", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await deal(page, "With friends", { Players: "4", Rules: "countdown" });
  for (const part of ["#language", "#buzz-0", "#buzz-3", ".goal", ".hand", ".keys"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  await expectToFit(page);

  await page.goto("/#solve?rules=countdown&numbers=100+75+50+25+6+3&target=9952&use=any");
  const heights = async (cells) => cells.map((cell) => cell.offsetHeight);
  const spills = (cells) => cells.filter((cell) => cell.scrollWidth > cell.clientWidth).length;
  await expect(finding(page)).toBeVisible();
  await expect(page.locator(".map > *")).toHaveCount(100);
  expect(Math.max(...(await page.locator(".map > *").evaluateAll(heights)))).toBeLessThan(36);
  expect(await page.locator(".map > *").evaluateAll(spills)).toBe(0);
  await expectToFit(page);
  await press(page, "中文");
  await expectToFit(page);

  await page.goto("/#worksheet?rules=countdown&seed=1&hand-size=6");
  const size = (part) => parseFloat(getComputedStyle(part).fontSize);
  expect(await page.locator(".answers li").first().evaluate(size)).toBeGreaterThan(13);
  await expectToFit(page);
});

test("refusals and each new target come into view on a low screen", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await deal(page, "Practice", { Rules: "countdown" });
  await type(page, "1+");
  await expect(verdict(page)).toBeInViewport({ ratio: 1 });
  await press(page, "Give up");
  await expect(page.locator("#result")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.locator(".footnote").scrollIntoViewIfNeeded();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Round 2 of 10")).toBeVisible();
  await expect(table(page)).toBeInViewport({ ratio: 1 });

  await page.goto("/#solve?numbers=3+3+8+8&with=recurring");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("on a phone Deal is in view, a made card is legible, and nothing is clipped", async ({
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 630 });
  await page.goto("/");
  await expect(page.locator("#deal")).toBeInViewport({ ratio: 1 });
  await deal(page, "Practice", { Rules: "countdown" });
  await page.locator("#card-0").click();
  for (const place of [1, 2, 3, 4]) {
    await press(page, "plus");
    await page.locator(`#card-${place}`).click();
  }
  await expect(page.locator("#card-4 .working")).toBeVisible();
  const figure = await page.locator("#card-4 .figure").boundingBox();
  const working = await page.locator("#card-4 .working").boundingBox();
  expect(working.y).toBeGreaterThan(figure.y + figure.height);

  await page.goto("/#worksheet?level=rising&count=2&seed=987654-12/12");
  expect(
    await control(page, "Sheet number").evaluate((box) => box.scrollWidth - box.clientWidth),
  ).toBe(0);
  await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
  for (const part of ["#tab-play", "#tab-worksheet", "#language"]) {
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  }
  await expectToFit(page);
});

test("the keys stay where they are when a card is chosen", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1100 });
  await deal(page, "Practice", { Rules: "countdown" });
  const before = await page.locator("#key-add").boundingBox();
  await page.locator("#card-0").click();
  await expect(page.locator("#claim")).toBeEnabled();
  expect(await page.locator("#key-add").boundingBox()).toEqual(before);
});
