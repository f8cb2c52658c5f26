// What the three forms have in common.

import { control, deal, expect, heard, press, stopClock, table, test } from "./fixtures";

async function expectValues(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await expect(control(page, label), label).toHaveValue(value);
  }
}

test("choosing a game clears what belonged to the last one, in Play", async ({ page }) => {
  await page.goto("/");
  await page.getByText("Change the rules").click();
  await control(page, "Target").fill("36");
  for (const [label, value] of Object.entries({ Level: "easy", Cards: "negative", Rounds: "5" })) {
    await control(page, label).selectOption(value);
  }
  await control(page, "Rules").selectOption("countdown");
  await expectValues(page, { Target: "", Level: "", Cards: "usual", Rounds: "5" });
  await control(page, "Level").selectOption("easy");
  await control(page, "Rules").selectOption("four-fours");
  await expect(control(page, "Level")).toHaveCount(0);
  await press(page, "Deal");
  await expect(heard(page)).toContainText(": 4, 4, 4, 4");
});

test("choosing a game clears what belonged to the last one, in Solve", async ({ page }) => {
  await page.goto("/#solve?numbers=1+2+3+4&target=36&ops=*");
  await control(page, "Rules").selectOption("make10");
  await press(page, "Can it be done?");
  await expect(page).toHaveURL("/#solve?rules=make10&numbers=1+2+3+4&target=10");
});

test("choosing a game clears what belonged to the last one, in Worksheet", async ({ page }) => {
  await page.goto("/#worksheet?count=2&seed=5");
  await control(page, "Ready-made").selectOption("adding");
  await control(page, "Rules").selectOption("countdown");
  await expect(page).toHaveURL("/#worksheet?rules=countdown&count=2&seed=5");
  await expect(page.locator(".tiles > span")).toHaveCount(12);
});

test("a seed is for one game", async ({ page }) => {
  await deal(page, "Practice");
  await press(page, "New game");
  await expectValues(page, { Seed: "" });
});

test("Play deals other cards, and draws each as its value", async ({ page }) => {
  await stopClock(page);
  await page.goto("/");
  for (const [cards, seed, shown] of [
    ["range", "1", /\b(1[4-9]|20)\b/],
    ["negative", "1", /−\d/],
    ["fractions", "2", /\d\/\d/],
    ["decimals", "2", /\d\.\d/],
  ]) {
    await control(page, "Cards").selectOption(cards);
    await control(page, "Seed").fill(seed);
    await press(page, "Deal");
    await expect(table(page)).toBeVisible();
    await page.reload();
    await expect(page.locator(".hand .card.plain")).toHaveCount(4);
    await expect(page.getByRole("button", { name: shown }).first()).toBeVisible();
    await press(page, "New game");
  }
});

test("a refusal in Chinese names its cause", async ({ page }) => {
  await page.goto("/");
  await press(page, "中文");
  for (const [link, cause] of [
    ["worksheet?arithmetic=positive&numbers=0..9", "不能有 0 这张牌"],
    ["worksheet?deck=1+2+3", "每题要 4 张牌，但牌组里只有 3 张"],
    ["worksheet?numbers=1..2", "需要 16 道题，但按这些设置只找到 0 道"],
    ["solve?numbers=3+3+8+8&max-value=0", "每步上限必须是"],
    ["solve?numbers=3+3+8+8&with=recurring", "要用“循环小数”，必须同时允许小数点"],
    ["worksheet?rules=year&level=easy", "不分难度"],
  ]) {
    await page.goto(`/#${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
});

test("Tab goes through More settings in the order in which they are seen", async ({ page }) => {
  await page.goto("/#worksheet?seed=1&numbers=1..9");
  await expect(page.locator("#with")).toBeVisible();
  const bottoms = await page
    .locator("details .field")
    .evaluateAll((fields) => fields.map((field) => field.getBoundingClientRect().bottom));
  expect(bottoms.length).toBeGreaterThan(10);
  expect(bottoms).toEqual(bottoms.toSorted((first, second) => first - second));
});
