import { control, deal, expect, heard, native, press, stopClock } from "./fixtures";
import { table, tap, test, type, verdict } from "./fixtures";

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
    await expect(heard(page)).toHaveText(`Make 24: ${hand.join(", ")}`);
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

test("typed text stays text, and is explained in either language", async ({ page }) => {
  await deal(page, "With friends");
  await press(page, "Player 1: Buzz W");
  await type(page, "<img src=x>");
  await expect(page.locator(".notice code")).toHaveText("<img src=x>");
  await expect(page.locator("main img")).toHaveCount(0);
  await press(page, "Hint");
  await expect(page.locator(".hints")).toContainText("Adding makes 24.");
  await type(page, "8+8+8");
  await press(page, "中文");
  await expect(page.locator(".notice")).toContainText("8 用了 3 次，但题目里只有 1 个。");
  await expect(page.locator(".hints")).toContainText("加起来就能得到 24。");
});

test("an answer may be typed as working", async ({ page }) => {
  await deal(page, "Against the computer");
  await type(page, "10-6=4");
  await expect(verdict(page)).toContainText("Right so far.");
  await page.keyboard.type(", 4-1=3, 3x8=24\n");
  await expect(table(page)).toContainText("You got it!");
});

test("hints go on from the steps that were tapped, or typed", async ({ page }) => {
  await deal(page, "Against the computer", { "Their skill": "beginner" });
  await tap(page, "10 of diamonds", "minus", "6 of hearts", "Hint");
  await expect(page.locator(".hints li")).toHaveText([/Try to make 3, then multiply it by the 8/]);
  await tap(page, "Undo", "10 of diamonds", "times", "6 of hearts", "Hint");
  await expect(page.locator(".hints li")).toHaveText([/Undo 10 × 6 = 60/]);
  await expect(page.getByRole("button", { name: "Hint" })).toBeDisabled();
  await tap(page, "中文");
  await expect(page.locator(".hints li")).toHaveText([/撤销 10 × 6 = 60/]);
  await tap(page, "English", "Undo");
  await type(page, "10-6=4");
  await expect(verdict(page)).toContainText("Right so far.");
  await tap(page, "Hint");
  await expect(page.locator(".hints li")).toHaveText([/Try to make 3,/]);
  await tap(page, "Pass");
  await expect(page.locator("#result")).toBeVisible();
  await expect(verdict(page)).toHaveCount(0);
});

test("a tie lists its players", async ({ page }) => {
  await deal(page, "With friends", { Players: "4", Rounds: "5" });
  for (let round = 1; round <= 5; round += 1) {
    for (const player of [1, 2, 3, 4]) await press(page, `Player ${player}: Pass`);
    if (round < 5) await press(page, "Next round");
  }
  await expect(table(page)).toContainText("A tie: Player 1, Player 2, Player 3 and Player 4");
});

test("a tapped step that is too large is named in words", async ({ page }) => {
  await deal(page, "Practice", { Rules: "four-fours" });
  await page.locator("#card-0").click();
  await tap(page, "factorial", "factorial");
  await expect(verdict(page)).toHaveText("That step makes a number that is too big for this game.");
  await press(page, "Give up");
  await expect(page.locator(".review p")).toHaveText("");
});

test("a 0 that is joined to a decimal is still used", async ({ page }) => {
  await stopClock(page);
  await page.goto("/");
  await control(page, "Rules").selectOption("year");
  await control(page, "Cards").selectOption("own");
  await control(page, "Deck").fill("0 2 6");
  await page.getByText("Change the rules").click();
  await control(page, "Cards in a puzzle").selectOption("3");
  await control(page, "Target").fill("30");
  await tap(page, "Deal", "2", "decimal point", "0", "join digits");
  await page.locator(".slot:has(.made)").click();
  await tap(page, "6", "divided by");
  await page.locator(".slot:has(.made)").click();
  await expect(table(page)).toContainText("You got it!");
  await expect(page.locator(".result")).toContainText("6 ÷ 0.2 = 30");
});

test("the extra operators have keys", async ({ page }) => {
  await stopClock(page);
  await page.goto("/");
  await control(page, "Rules").selectOption("four-fours");
  await page.getByText("Change the rules").click();
  await control(page, "Target").fill("55");
  await press(page, "Deal");
  const card = (place) => page.locator(`#card-${place}`).click();
  await card(0);
  await press(page, "join digits");
  await card(1);
  await press(page, "divided by");
  await card(2);
  await expect(heard(page)).toHaveText("44 ÷ 4 = 11");
  await expect(page.getByRole("button", { name: "decimal point" })).toBeDisabled();
  await tap(page, "Undo");
  await card(2);
  await tap(page, "decimal point");
  await card(1);
  await press(page, "divided by");
  await card(2);
  await card(3);
  await press(page, "square root");
  await card(2);
  await press(page, "divided by");
  await card(3);
  await expect(table(page)).toContainText("You got it!");
  await expect(page.locator(".result .root")).toHaveText("√4");
});

test("an answer as near on the other side of the target wins too", async ({ page }) => {
  await stopClock(page);
  await page.goto("/");
  await page.getByLabel("With friends").check();
  await page.getByText("Change the rules").click();
  await control(page, "Goal").selectOption("closest");
  await control(page, "Use").selectOption("any");
  for (const name of ["minus", "times", "divided by"])
    await page.getByRole("checkbox", { name, exact: true }).uncheck();
  await control(page, "Target").fill("12.5");
  await page.getByLabel("Seed").fill("24");
  await press(page, "Deal");
  // Adding A 6 10 8 makes nothing between 11 and 14.
  await expect(heard(page)).toHaveText("Make 12.5: 1, 6, 10, 8");
  await page.keyboard.type("w10+6\n");
  await expect(verdict(page)).toContainText("can do better");
  await page.keyboard.type("p6+8\n");
  await expect(table(page)).toContainText("Player 2 takes the cards");
});
