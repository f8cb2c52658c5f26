// Each game that the page offers is played to its end by tapping the native program's answers.

import { deal, expect, heard, native, press, table, test } from "./fixtures";

const keys = { "+": "add", "-": "subtract", "*": "multiply", "/": "divide", "^": "power" };

/** Reads an expression, and lists its steps as [key, place] or [key, place, place it lands on]. */
function tapsFor(expression, cards, digitCards) {
  const tokens = expression.match(/\.\(\d+\)|[\d.]+|sqrt|!!|./g);
  const free = [...cards];
  const taps = [];
  const take = (...wanted) => wanted.includes(tokens[0]) && tokens.shift();
  const step = (...tap) => taps.push(tap) && tap.at(-1);
  const card = (value) => {
    const place = free.indexOf(value);
    free[place] = undefined;
    return place;
  };
  const joined = (digits) =>
    [...digits].map(card).reduce((left, right) => step("join", left, right));
  const numeral = (text) => {
    if (!digitCards) return card(text);
    if (text.includes("(")) return step("recurring", joined(text.slice(2, -1)));
    const [whole, decimals] = text.split(".");
    if (!decimals) return joined(whole);
    const fraction = step("point", joined(decimals));
    return whole ? step("join", joined(whole), fraction) : fraction;
  };
  const atom = () => {
    if (take("sqrt")) return step("sqrt", atom());
    if (!take("(")) return numeral(tokens.shift());
    const inside = sum();
    take(")");
    return inside;
  };
  const factor = () => {
    if (take("-")) return step("negate", factor());
    const place = atom();
    for (let mark; (mark = take("!", "!!"));)
      step(mark === "!" ? "factorial" : "double-factorial", place);
    return take("^") ? step("power", place, factor()) : place;
  };
  const chain = (operand, ...signs) => {
    let place = operand();
    for (let sign; (sign = take(...signs));) place = step(keys[sign], place, operand());
    return place;
  };
  const sum = () => chain(() => chain(factor, "*", "/"), "+", "-");
  return { last: sum(), taps };
}

async function choose(page, place) {
  const card = page.locator(`#card-${place}`);
  if ((await card.getAttribute("aria-pressed")) === "false") await card.click();
  await expect(card).toHaveAttribute("aria-pressed", "true");
}

const digitGames = ["four-fours", "year", "tchisla"];

for (const rules of ["ccc", "classic", "countdown", "krypto", "make10", ...digitGames]) {
  test(`${rules} is played to the end by tapping`, async ({ page }) => {
    await deal(page, "Practice", { Rules: rules, Rounds: "5" }, "4");
    for (let round = 1; round <= 5; round += 1) {
      await expect(heard(page)).toContainText(/^Make \d+: /);
      const [target, ...cards] = (await heard(page).textContent()).match(/\d+/g);
      const command = `solve ${cards.join(" ")} --rules ${rules} --target ${target} --json`;
      const { expression, status } = JSON.parse(native(command));
      const { taps, last } = tapsFor(expression, cards, digitGames.includes(rules));
      for (const [key, first, second] of taps) {
        await choose(page, first);
        const before = await page.locator(".hand").innerHTML();
        await page.locator(`#key-${key}`).click();
        if (second !== undefined) await page.locator(`#card-${second}`).click();
        await expect.poll(() => page.locator(".hand").innerHTML()).not.toBe(before);
      }
      if (taps.length === 0 || (status === "best" && rules === "countdown")) {
        await choose(page, last);
        await press(page, "Claim");
      }
      await expect(table(page), expression).toContainText("You got it!");
      await expect(page.locator("main")).not.toContainText("cancelled");
      if (round < 5) await press(page, "Next round");
    }
    await expect(table(page)).toContainText("You solved 5 of 5");
  });
}
