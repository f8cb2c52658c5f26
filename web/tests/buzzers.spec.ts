import { deal, expect, heard, table, tap, test, verdict } from "./fixtures";

const answerBox = (page) => page.getByLabel("Or type your answer");

/** Seed 11 turns up 5 2 Q K for three players. */
const dealToThree = (page) => deal(page, "With friends", { Players: "3" }, "11");

test("buzzers decide who answers, by keyboard alone", async ({ page }) => {
  await deal(page, "With friends", { Players: "4" });
  await expect(answerBox(page)).toBeDisabled();
  await page.keyboard.type("p1+6+10+8\n");
  await expect(page.locator(".seat-1")).toContainText("Wrong");
  await page.keyboard.type("w10");
  await expect(heard(page)).toHaveText("Player 1, your answer?");
  await page.clock.fastForward("00:16");
  await expect(page.locator(".seat-0")).toContainText("Too slow");
  await page.keyboard.type("m(10+8+6)xA\n");
  await expect(table(page)).toContainText("Player 4 takes the cards");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Round 2 of 10")).toBeVisible();
});

test("every key after a buzzer counts, but no rival's buzzer", async ({ page }) => {
  await dealToThree(page);
  await page.keyboard.type("zK+w5+pQ/Z2");
  await expect(answerBox(page)).toHaveValue("K+5+Q/2");
  await page.keyboard.press("Enter");
  await expect(table(page)).toContainText("Player 3 takes the cards");
});

test("words may hold the letters of the buzzers", async ({ page }) => {
  await dealToThree(page);
  await page.keyboard.type("w12/2=6, 6 plus 5 makes 11, 11 plus 13 makes 24p\n");
  await expect(table(page)).toContainText("Player 1 takes the cards");
});

test("a wrong answer puts out a player who taps, who keeps a count of cards", async ({ page }) => {
  await deal(page, "With friends", { Rules: "classic" });
  await page.keyboard.press("w");
  await tap(page, "ace of hearts", "plus", "6 of hearts", "plus", "10 of diamonds");
  await tap(page, "plus", "8 of spades");
  await expect(page.locator(".seat-0")).toContainText("24 cards Wrong");
  await expect(verdict(page)).toContainText("25");
});

test("typing past a timeout does nothing, and the last player is told why", async ({ page }) => {
  await dealToThree(page);
  for (const [key, name] of [
    ["z", "Player 3"],
    ["p", "Player 2"],
    ["w", "Player 1"],
  ]) {
    await page.keyboard.type(`${key}K+5`);
    await expect(heard(page)).toHaveText(`${name}, your answer?`);
    await page.clock.fastForward("00:16");
    await expect(verdict(page)).toHaveText(`${name} ran out of time.`);
    await expect(heard(page)).toContainText(`${name} ran out of time.`);
    await page.keyboard.type("+Q/2\n");
    await expect(table(page)).not.toContainText("your answer?");
  }
  await expect(table(page)).toContainText("Nobody got it");
  await expect(page.locator(".seat em")).toHaveText(["Too slow", "Too slow", "Too slow"]);
});

test("a slash is kept from the browser, which may search on it", async ({ page }) => {
  await dealToThree(page);
  await page.evaluate(() => {
    window.kept = [];
    addEventListener("keydown", (event) => window.kept.push(event.defaultPrevented));
  });
  await page.keyboard.press("/");
  await page.keyboard.press("w");
  await page.locator("#card-2").click();
  await expect(page.locator("#card-2")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("/");
  await expect(page.locator("#key-divide")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate(() => window.kept)).toEqual([true, true, true]);
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 768, height: 1024 } });

  async function fingers(page) {
    const screen = await page.context().newCDPSession(page);
    const down = [];
    return {
      async touch(selector) {
        const { x, y, width, height } = await page.locator(selector).boundingBox();
        down.push({ id: down.length, x: x + width / 2, y: y + height / 2 });
        await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: down });
      },
      lift: () =>
        screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [down.pop()] }),
    };
  }

  test("of two fingers on two buzzers, the first to touch wins", async ({ page }) => {
    await dealToThree(page);
    const { touch, lift } = await fingers(page);
    await touch("#buzz-2");
    await touch("#buzz-0");
    await expect(table(page)).toContainText("Player 3, your answer?");
    await lift();
    await lift();
    await expect(page.locator(".seat.lit")).toContainText("Player 3");
  });

  test("a resting thumb stops neither a buzzer nor a card", async ({ page }) => {
    await dealToThree(page);
    const { touch, lift } = await fingers(page);
    await touch(".footnote");
    for (const selector of ["#buzz-1", "#card-2", "#key-divide", "#card-1"]) {
      await expect(page.locator(selector)).toBeEnabled();
      await touch(selector);
      await lift();
    }
    await expect(heard(page)).toHaveText("12 ÷ 2 = 6");
    await expect(page.locator(".seat.lit")).toContainText("Player 2");
  });
});
