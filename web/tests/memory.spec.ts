// Nothing that someone has done or typed is lost.

import { check, control, deal, expect, press, stopClock } from "./fixtures";
import { table, test, type } from "./fixtures";

const round = (page, number) => expect(page.getByText(`Round ${number} of`)).toBeVisible();
const stored = (page) => page.evaluate(() => localStorage.getItem("twentyfour.game"));

async function openWith(page, game) {
  await page.goto("/#solve");
  await expect(control(page, "Numbers")).toBeVisible();
  await page.evaluate((text) => localStorage.setItem("twentyfour.game", text), game);
  await page.goto("/");
}

test("a game that the released page stored opens whole", async ({ page }) => {
  const game = `twentyfour-game 1
setup ccc - - 20 7 3
rules integers all +-*/ any at-most
round 3 24 playing 1000 1 1 15000 - -
table 4 2 1c 0 10s 1 7s 2 11s
player human passed 1 18 8d 1s 10d 7d 5h 13c 8c 2h 9d 4c 2d 12s 11c 11d 13h 12h 12d 2c
player human thinking 1 17 1h 13s 12c 4h 9h 3h 3d 13d 3s 7c 1d 3c 2s 10c 4s 5s 10h
player human thinking 0 13 6h 9s 6s 11h 6c 8h 9c 7h 6d 4d 8s 5c 5d
`;
  await stopClock(page);
  await openWith(page, JSON.stringify({ version: 1, game, waited: 5000 }));
  await expect(page.getByText("Round 3 of 20")).toBeVisible();
  await expect(page.locator(".seat")).toContainText(["Passed", "17 cards", "13 cards"]);
  await expect(page.getByRole("button", { name: "jack of spades" })).toBeEnabled();
  await expect(page.locator(".hints li")).toHaveCount(1);
  await expect(table(page)).toContainText("Player 2, your answer?");
  await page.clock.fastForward("00:11");
  await expect(page.locator(".seat-1")).toContainText("Too slow");
});

test("a damaged game is reported and kept", async ({ page }) => {
  await openWith(page, "{");
  await expect(page.getByRole("alert")).toContainText("damaged");
  expect(await stored(page)).toBe("{");
});

test("a second tab follows the game, and never writes an older one", async ({ page, context }) => {
  await deal(page, "Against the computer");
  const [following, deaf] = [await context.newPage(), await context.newPage()];
  // A tab that the browser has frozen hears nothing of the others.
  await deaf.addInitScript(() => {
    addEventListener("storage", (event) => event.stopImmediatePropagation());
  });
  for (const tab of [following, deaf]) {
    await tab.goto("/");
    await round(tab, 1);
  }
  await type(page, "(10-6-1)*8");
  await press(page, "Next round");
  await round(page, 2);
  await round(following, 2);
  await deaf.getByRole("link", { name: "Solve" }).click();
  await deaf.getByRole("link", { name: "Play" }).click();
  await press(deaf, "Pass");
  await round(deaf, 2);
  await following.reload();
  await deaf.close({ runBeforeUnload: true });
  await page.reload();
  await round(page, 2);
  await expect(page.locator(".seat")).toContainText(["26 cards", "22 cards"]);
});

test("holding Enter, or pressing it twice, on an answer stops at the result", async ({ page }) => {
  await deal(page, "Against the computer");
  await page.getByLabel("Or type your answer").fill("(10-6-1)*8");
  await page.keyboard.down("Enter");
  await expect(page.locator("#result")).toBeFocused();
  for (let repeat = 0; repeat < 5; repeat += 1) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await expect(page.getByText("1 other way")).toBeVisible();
  await round(page, 1);
});

test("the game's setup is there after a reload", async ({ page }) => {
  await deal(page, "With friends", { Players: "3", Rules: "krypto", Rounds: "5" });
  await page.reload();
  await press(page, "New game");
  await expect(page.getByLabel("With friends")).toBeChecked();
  for (const [label, value] of Object.entries({ Players: "3", Rules: "krypto", Rounds: "5" })) {
    await expect(control(page, label)).toHaveValue(value);
  }
});

test("found solutions and hints are there after Back and after a reload", async ({ page }) => {
  await page.goto("/#solve?numbers=1+2+3+4");
  await check(page, "1*2*3*4");
  await press(page, "Give me a hint");
  await page.getByRole("link", { name: /^10,/ }).click();
  await expect(control(page, "Target")).toHaveValue("10");
  await expect(page.locator(".found")).toHaveCount(0);
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await leave();
    await expect(page.locator(".found")).toContainText("You have found 1 of 3");
    await expect(page.locator(".hints li")).toHaveCount(1);
  }
});

test("what the released page stored for a puzzle is still there", async ({ page }) => {
  const key =
    'twentyfour.progress.{"puzzle":{"numbers":["2","0","2","7"],"target":"11"},' +
    '"rules":{"arithmetic":"fractions","use":"all","ops":"+-*/","order":"any","goal":"exact",' +
    '"with":"power,sqrt,factorial,double-factorial,negate,join,point","max-value":"none",' +
    '"shape":"any","brackets":"none","largest":"1000000000000000"}}';
  const found = [{ text: "2+0+2+7", numbers: ["2", "0", "2", "7"] }];
  const progress = JSON.stringify({ typed: "2+", found, hintsShown: 1, solutionsShown: 0 });
  await page.addInitScript((item) => sessionStorage.setItem(...item), [key, progress]);
  await page.goto("/#solve?rules=year&numbers=2027&target=11");
  await expect(page.locator(".found .maths")).toHaveText("2 + 0 + 2 + 7");
  await expect(page.getByLabel("Your answer")).toHaveValue("2+");
  await expect(page.locator(".hints li")).toHaveCount(1);
});

test("a setup that the released page stored opens whole, and deals its game", async ({ page }) => {
  const setup = {
    mode: "friends",
    rules: "krypto",
    target: "12",
    level: "easy",
    rounds: "5",
    seed: "7",
    opponents: "1",
    people: "3",
    skill: "regular",
    ops: "+-*",
  };
  await page.addInitScript(
    (text) => localStorage.setItem("twentyfour.setup", text),
    JSON.stringify(setup),
  );
  await page.goto("/");
  const shown = { Players: "3", Rules: "krypto", Target: "12", Level: "easy", Seed: "7" };
  for (const [label, value] of Object.entries(shown))
    await expect(control(page, label)).toHaveValue(value);
  await press(page, "Deal");
  await expect(table(page)).toContainText("Make 12");
  await expect(page.locator(".footnote")).toContainText(/\+\s−\s× and.*Seed 7/);
});

test("the line break after a right step is there after a reload", async ({ page }) => {
  await page.goto("/#solve?numbers=4+8+6+4");
  await check(page, "4+8=12");
  await expect(page.getByText("Right so far").first()).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Your answer")).toHaveValue("4+8=12\n");
});

test("an edit is kept when the tab is changed at once", async ({ page }) => {
  await stopClock(page);
  await page.goto("/#worksheet?seed=5");
  await control(page, "Puzzles").fill("3");
  for (const name of ["Play", "Worksheet"]) await page.getByRole("link", { name }).click();
  await expect(page.locator(".tiles")).toHaveCount(3);
  await expect(page).toHaveURL(/count=3/);
});
