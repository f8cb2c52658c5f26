import { expect, native, press, test } from "./fixtures";

/** Seed 24 turns up A 6 10 8 first, unless there is only one pile. */
async function deal(page, mode, choices = {}) {
  // Time stands still unless a test moves it, so a slow machine cannot lose a round.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto("/");
  await page.getByLabel(mode).check();
  for (const [label, value] of Object.entries(choices)) {
    await page.getByLabel(label, { exact: true }).selectOption(value);
  }
  await page.getByLabel("Seed").fill("24");
  await press(page, "Deal");
  await expect(page.getByText(/Round 1 of/)).toBeVisible();
}

async function tap(page, ...names) {
  for (const name of names) await press(page, name);
}

async function type(page, answer) {
  await page.getByLabel("Or type your answer").fill(answer);
  await page.keyboard.press("Enter");
}

const table = (page) => page.locator("#felt");

test("a round is won by tapping, with an undo, and a reload keeps the game", async ({ page }) => {
  await deal(page, "Against the computer", { "Their skill": "beginner" });
  await tap(page, "10 of diamonds", "divided by", "8 of spades");
  await expect(page.locator(".notice")).toContainText("whole");
  await tap(page, "plus", "8 of spades", "Undo");
  await tap(page, "10 of diamonds", "minus", "6 of hearts", "minus", "ace of hearts");
  await tap(page, "times", "8 of spades");
  await expect(table(page)).toContainText("You got it!");
  await expect(table(page)).toContainText("(10 − 6 − 1) × 8 = 24");
  await expect(page.getByText("1 other way")).toBeVisible();

  await press(page, "Next round");
  await expect(page.getByText("Round 2 of 10")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Round 2 of 10")).toBeVisible();
  await expect(page.locator(".seat")).toContainText(["26 cards", "22 cards"]);
  await expect(page.getByRole("button", { name: "king of diamonds" })).toBeVisible();
});

test("a seed deals the same cards as the native program", async ({ page }) => {
  const printed = native("play --seed 24 --rounds 5 --level hard", "pass\n".repeat(5));
  const hands = [...printed.matchAll(/make 24 from (.*)/g)].map((line) => line[1].split(" "));
  expect(hands).toHaveLength(5);
  await deal(page, "Practice", { Level: "hard", Rounds: "5" });
  for (const hand of hands) {
    await expect(page.locator("#announcer")).toHaveText(`Make 24: ${hand.join(", ")}`);
    await press(page, "Give up");
    if (hand !== hands.at(-1)) await press(page, "Next round");
  }
  await expect(table(page)).toContainText("You solved 0 of 5");
});

test("a computer player answers when its time comes", async ({ page }) => {
  await deal(page, "Against the computer");
  await page.clock.fastForward("01:00");
  await expect(table(page)).toContainText("Computer 1 takes the cards");
});

test("buzzers decide who answers, by keyboard alone", async ({ page }) => {
  await deal(page, "With friends", { Players: "4" });
  await expect(page.getByLabel("Or type your answer")).toBeDisabled();
  const answer = async (buzzer, name, text) => {
    await page.keyboard.press(buzzer);
    await expect(table(page)).toContainText(`${name}, your answer?`);
    await page.keyboard.type(text);
  };
  await answer("p", "Player 2", "1+6+10+8\n");
  await expect(page.locator(".seat-1")).toContainText("Wrong");
  await answer("q", "Player 1", "10");
  await page.clock.fastForward("00:16");
  await expect(page.locator(".seat-0")).toContainText("Too slow");
  await answer("m", "Player 4", "(10+8+6)xA\n");
  await expect(table(page)).toContainText("Player 4 takes the cards");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Round 2 of 10")).toBeVisible();
});

test("typed text stays text, and is explained in either language", async ({ page }) => {
  await deal(page, "With friends");
  await press(page, "Player 1: Buzz Q");
  await type(page, "<img src=x>");
  await expect(page.locator(".notice code")).toHaveText("<img src=x>");
  await expect(page.locator("main img")).toHaveCount(0);
  await press(page, "Hint");
  await expect(page.locator(".hints")).toHaveText("Yes, 24 can be made.");
  await type(page, "8+8+8");
  await press(page, "中文");
  await expect(page.locator(".notice")).toContainText("8 用了 3 次，但题目里只有 1 个。");
  await expect(page.locator(".hints")).toHaveText("这道题有解。");
});

test("a game stored in version 1 opens, and a damaged one is reported and kept", async ({
  page,
}) => {
  const game = `twentyfour-game 1
    setup make10 - - 5 1 1
    rules fractions all +-*/ any exact
    round 2 10 playing 0 0 - 0 - -
    table 4 0 1s 0 1h 0 5s 0 8s
    player human thinking 1 36 0s 0h 0c 0d 1c 1d 2s 2h 2c 2d 3s 3h 3c 3d 4s 4h 4c 4d 5h 5c 5d
    6s 6h 6c 6d 7s 7h 7c 7d 8h 8c 8d 9s 9h 9c 9d`;
  const open = async (stored) => {
    await page.goto("/#solve");
    await expect(page.getByLabel("Numbers")).toBeVisible();
    await page.evaluate((text) => localStorage.setItem("twentyfour.game", text), stored);
    await page.goto("/");
  };
  await open(JSON.stringify({ version: 1, game, waited: 0 }));
  await type(page, "8/(1-1/5)");
  await expect(page.getByText("2 solved")).toBeVisible();

  await open("{");
  await expect(page.getByRole("alert")).toContainText("damaged");
  expect(await page.evaluate(() => localStorage.getItem("twentyfour.game"))).toBe("{");
});
