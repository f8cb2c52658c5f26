import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { ask, check, control, endless, expect, finding, native, press } from "./fixtures";
import { heard, test, verdict } from "./fixtures";

test("3 3 8 8 is solved, with nothing given away before it is asked for", async ({ page }) => {
  await page.goto("/#solve");
  await ask(page, "3 3 8 8");
  await expect(finding(page)).toContainText("Yes, it can be done");
  await expect(page).toHaveURL("/#solve?rules=classic&numbers=3+3+8+8&target=24");
  await expect(page.locator("main")).not.toContainText("8 ÷");
  await press(page, "Give me a hint");
  await expect(page.locator(".hints li")).toHaveText([
    "You will need a fraction on the way. Try to make 1/3, then divide the 8 by it.",
  ]);
  await press(page, "Show every solution");
  await expect(page.locator(".solutions .maths")).toHaveText(["8 ÷ (3 − 8 ÷ 3)"]);
  await expect(page.locator(".steps")).toContainText("8 ÷ (1/3) = 24");

  const { values } = JSON.parse(native("targets 3 3 8 8 --targets 1..100 --json"));
  await expect(page.locator(".map a")).toHaveText(values.map(String));
});

test("an answer is told apart from a rearrangement of an earlier one", async ({ page }) => {
  await page.goto("/#solve?numbers=1,2,3,4");
  for (const [answer, reply] of [
    ["1*2*3*4", "a new solution"],
    ["4×3×2÷1", "a rearrangement of 1 × 2 × 3 × 4"],
    ["(1+3)(2+4)", "a new solution"],
    ["1+2+3+4", "10"],
  ]) {
    await page.getByLabel("Your answer").fill(answer);
    await press(page, "Check");
    await expect(verdict(page)).toContainText(reply);
  }
  await expect(page.locator(".found")).toContainText("You have found 2 of 3");
});

test("the side of an equation that was graded is the one that is kept", async ({ page }) => {
  await page.goto("/#solve?numbers=13+4+4+3");
  await page.getByLabel("Your answer").fill("6+6+6+6 = 13+4+4+3");
  await press(page, "Check");
  await expect(page.locator(".found .maths")).toHaveText("13 + 4 + 4 + 3");
});

test("a shared link spells out the puzzle and its rules", async ({ page }) => {
  await page.goto("/#solve?rules=classic&numbers=3+3+8+8&arithmetic=integers&goal=at-most");
  await expect(finding(page)).toContainText("The best possible without going above 24 is 23.");
  await expect(page.getByLabel("Steps may be")).toHaveValue("integers");
  await page.goto("/#solve?rules=countdown&numbers=100+75+50+25+6+3&target=952");
  await expect(finding(page)).toContainText("Yes, it can be done");
  await page.goto("/#solve?numbers=3+<b>3</b>");
  await expect(page.getByRole("alert")).toContainText("<b>3</b>");
});

test("a target out of reach comes with the nearest value and looser rules", async ({ page }) => {
  await page.goto("/#solve?numbers=3+3+8+8&arithmetic=integers");
  await expect(finding(page)).toContainText("The nearest is 23.");
  await page.getByRole("link", { name: "It can be done with fractions." }).click();
  await expect(finding(page)).toContainText("Yes, it can be done");
});

test("a cancelled search stays cancelled, and the next one works", async ({ page }) => {
  await page.goto(endless);
  await press(page, "Cancel");
  await expect(page.getByText("The search was cancelled.")).toBeFocused();
  await page.getByRole("link", { name: "Play" }).click();
  await page.getByRole("link", { name: "Solve" }).click();
  await expect(page.getByText("The search was cancelled.")).toBeVisible();
  await control(page, "Target").fill("24");
  await ask(page, "1 1 1 1");
  await expect(finding(page)).toContainText("No, it cannot be done");
});

test("a search that was stopped names its cause, and claims nothing", async ({ page }) => {
  // The worker's clock is made to race, so that its twenty seconds pass at once.
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.goto("/#solve?numbers=1+1+1+1");
  await expect(page.locator(".map")).toBeVisible();
  await workers.at(-1).evaluate(() => {
    let now = performance.now();
    performance.now = () => (now += 2000);
  });
  await page.goto(`${endless}&goal=closest`);
  await expect(finding(page)).toContainText("The search ran out of time");
  await expect(page.getByRole("button", { name: /hint|the answer|solution/ })).toHaveCount(0);
  await press(page, "Show the map");
  await expect(page.getByRole("link", { name: "98765432198765323, Not decided" })).toBeVisible();
  await expect(page.locator(".map span")).toHaveCount(0);
});

test("whatever was said of another puzzle or another answer goes", async ({ page }) => {
  await page.goto("/#solve?numbers=3+3+8+8");
  await check(page, "8/(3-8/3)");
  await expect(verdict(page)).toContainText("Correct");
  await page.getByLabel("Your answer").pressSequentially("+");
  await expect(verdict(page)).toHaveCount(0);
  await control(page, "Numbers").fill("1 1 1 1");
  await expect(finding(page)).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Copy link" })).toHaveCount(0);
});

test("checking twice finds one solution", async ({ page }) => {
  await page.goto("/#solve?numbers=3+3+8+8");
  await page.getByLabel("Your answer").fill("8/(3-8/3)");
  await page.locator("#check").evaluate((button) => [button.click(), button.click()]);
  await expect(page.locator(".found")).toContainText("You have found 1 of 1");
  await expect(verdict(page)).toContainText("a new solution");
  await check(page, "8 ÷ (3 − 8÷3)");
  await expect(verdict(page)).toHaveText("Correct. You have found this one already.");
});

test("the form shows what a link applies, however it is spelt", async ({ page }) => {
  await page.goto("/#Solve?Rules=CCC&numbers=3+3+8+8&arithmetic=FRACTIONS&ops=/-*");
  await expect(finding(page)).toContainText("Yes, it can be done");
  await expect(control(page, "Rules")).toHaveValue("ccc");
  await expect(control(page, "Steps may be")).toHaveValue("fractions");
  await expect(page.getByRole("checkbox", { name: "plus" })).not.toBeChecked();
  await page.goto("/#solve?numbers=3+3+8+8&use=most");
  await expect(page.getByRole("alert")).toContainText("most");
  await expect(control(page, "Use")).toHaveValue("most");
  await press(page, "中文");
  await expect(page.getByRole("alert")).toHaveText("“most”不能用。没有这个选项，请从列表中选择。");
});

test("numbers are read as people type them, and shown so", async ({ page }) => {
  await page.goto("/#solve");
  for (const [numbers, target, shown] of [
    ["1,000 2", "2,000", "Make 2000 from 1000, 2."],
    ["３、８", "−5", "Make −5 from 3, 8."],
    ["0.25 T -3 1/2", "5.5", "Make 5.5 from 0.25, 10, −3, 1/2."],
  ]) {
    await control(page, "Target").fill(target);
    await ask(page, numbers);
    await expect(page.locator(".numbers")).toContainText(shown);
  }
  await page.goto("/#solve?rules=make10&numbers=1158");
  await expect(finding(page)).toContainText("Yes, it can be done");
});

test("the list of solutions goes on", async ({ page }) => {
  await page.goto("/#solve?numbers=1+2+3+4+5+6");
  await press(page, "Show every solution");
  await expect(page.locator(".solutions li")).toHaveCount(60);
  await press(page, "Show 60 more");
  await expect(page.locator(".solutions li")).toHaveCount(120);
});

test("hints lead the easy way, in either language, to an answer with its steps", async ({
  page,
}) => {
  await page.goto("/#solve?numbers=3+8+5+5");
  await press(page, "Give me a hint");
  await expect(page.locator(".hints")).toContainText("The fives can cancel.");
  while (await page.locator("#hint").count()) await page.locator("#hint").click();
  await expect(page.locator(".hints .steps")).toContainText("5 − 5 = 0");
  await press(page, "中文");
  await expect(page.locator(".hints")).toContainText("几个 5 可以互相抵消。");
  await expect(page.locator("main")).not.toContainText(/[a-z]{4} [a-z]{2}/);
});

test("working is checked a step at a time", async ({ page }) => {
  await page.goto("/#solve?numbers=6+6+6+6");
  const box = page.getByLabel("Your answer");
  await box.pressSequentially("6+6=12\n");
  await expect(verdict(page)).toContainText("Right so far");
  await expect(box).toHaveValue("6+6=12\n");
  await box.pressSequentially("12+6=19\n");
  await expect(verdict(page).locator("mark")).toHaveText("19");
  await check(page, "6+6=12");
  await press(page, "A hint from here");
  await expect(page.locator(".nudge li")).toHaveCount(1);
  await check(page, "6/6=1");
  await expect(verdict(page)).toContainText("Undo 6/6");
  await check(page, "6+6=12+6=18+6=24");
  await expect(verdict(page)).toContainText(/Correct.*is the same as/);
  await expect(page.locator(".found .maths")).toHaveText("6 + 6 + 6 + 6");
});

test("under closest, an answer on either side is right", async ({ page }) => {
  await page.goto("/#solve?numbers=3+5&target=5&goal=closest");
  await expect(finding(page)).toContainText("The closest possible is 2.");
  await check(page, "3+5");
  await expect(verdict(page)).toContainText("Correct");
});

test("powers, roots and fractions have keys, and are set as in a book", async ({ page }) => {
  await page.goto("/#solve?rules=four-fours&numbers=4444&target=32");
  const box = page.getByLabel("Your answer");
  await box.pressSequentially("4");
  for (const key of ["to the power", "square root"]) await press(page, key);
  await page.keyboard.type("4+4*4\n");
  await expect(verdict(page)).toContainText("Correct");
  await expect(page.locator(".found sup .root")).toHaveText("√4");
  // What is copied from the page reads back as the same answer.
  await check(page, await page.locator(".found .maths").textContent());
  await expect(verdict(page)).toContainText("found this one already");

  await check(page, "sqrt(4)^4+4*4");
  await expect(page.locator(".found .maths").last()).toHaveText("(√4)^(4) + 4 × 4");

  await page.goto("/#solve?numbers=3/4+3+4+18&target=18");
  await check(page, "18*(3/4)/(3/4)");
  await expect(page.locator(".found .fraction")).toHaveCount(1);
});

test("a hand is read as the library reads it, and a refusal is explained", async ({ page }) => {
  await page.goto("/#solve");
  for (const [numbers, shown] of [
    ["3388", "Make 24 from 3, 3, 8, 8."],
    ["3, 3, 8 and 8", "Make 24 from 3, 3, 8, 8."],
    ["3 3 8 8 = 22", "Make 22 from 3, 3, 8, 8."],
  ]) {
    await ask(page, numbers);
    await expect(page.locator(".numbers")).toContainText(shown);
  }
  await expect(control(page, "Target")).toHaveValue("22");
  await page.getByRole("link", { name: /^24,/ }).click();
  await expect(page.locator(".numbers")).toContainText("Make 24 from 3, 3, 8, 8.");
  await ask(page, "33888");
  await expect(page.getByRole("alert")).toContainText("put spaces between the cards");
  await press(page, "中文");
  await expect(page.getByRole("alert")).toContainText("“33888”有几种分法，请改用空格隔开");

  await page.goto("/#solve?rules=tchisla&numbers=4&target=12");
  await expect(finding(page)).toContainText("有解");
});

test("working that is checked twice counts once", async ({ page }) => {
  await page.goto("/#solve?numbers=3+8+5+5&brackets=0");
  await check(page, "5-5=0, 3*8=24, 24+0=24");
  await expect(verdict(page)).toContainText("a new solution");
  await check(page, "5-5=0; 3*8=24; 24+0=24");
  await expect(verdict(page)).toContainText("found this one already");
  await expect(page.locator(".found")).toContainText("You have found 1 of 1");
});

test("a first line is marked as a step, in words too", async ({ page }) => {
  await page.goto("/#solve?rules=countdown&numbers=25+50+4+3&target=225");
  await check(page, "25-4=22");
  await expect(verdict(page)).toContainText("21, not 22");
  await check(page, "50*4=200");
  await expect(verdict(page)).toContainText("Right so far");
  await check(page, "25*50=1250");
  await expect(verdict(page)).toContainText("Undo 25*50");
  await page.goto("/#solve?numbers=8+4+7+1");
  for (const line of ["8 minus 4 is 4", "8减4等于4", "8-4"]) {
    await check(page, line);
    await expect(verdict(page), line).toContainText("Right so far");
  }
});

test("under truncating division a right answer is right, each time", async ({ page }) => {
  await page.goto("/#solve?numbers=7+2+8&arithmetic=truncating");
  await check(page, "7/2*8");
  await expect(verdict(page)).toContainText("a new solution");
  await check(page, "(7/2)*8");
  await expect(verdict(page)).toContainText("found this one already");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a game with no target of its own shows the map until one is given", async ({ page }) => {
  await page.goto("/#solve?rules=year&numbers=2027");
  await expect(page.locator(".map > *")).toHaveCount(100);
  await expect(finding(page)).toHaveCount(0);
  await page.getByRole("link", { name: "11", exact: true }).click();
  await expect(finding(page)).toContainText("Yes, it can be done");
});

test("steps and hints keep a recurring decimal, in either language", async ({ page }) => {
  await page.goto("/#solve?numbers=4+4&target=9&with=point,recurring");
  for (const label of ["Give me a hint", "Show the answer"]) await press(page, label);
  await expect(page.locator(".hints .steps")).toHaveText("4 ÷ .(4) = 9");
  await expect(page.locator(".hints .steps .recurring")).toHaveText("(4)");
  await page.goto("/#solve?numbers=4+4+4&target=13&with=point,recurring");
  await expect(page.locator(".hints")).toHaveCount(0);
  for (let hint = 0; hint < 2; hint += 1) await press(page, "Give me a hint");
  await expect(page.locator(".hints li").last()).toHaveText("Start with 4 ÷ .(4) = 9.");
  await expect(heard(page)).toHaveText("Start with 4 ÷ 0.4 with the 4 recurring = 9.");
  await expect(page.getByRole("img", { name: "0.4 with the 4 recurring" })).toBeVisible();
  await press(page, "中文");
  await expect(page.locator(".hints li").last()).toHaveText("可以先算 4 ÷ .(4) = 9。");
  await expect(page.locator(".hints .recurring")).toHaveCount(1);
});

test("the year game takes 0^0 as 1, which needs no key", async ({ page }) => {
  await page.goto("/#solve?rules=year&numbers=2001&target=4");
  await check(page, "2+0^0+1");
  await expect(verdict(page)).toContainText("Correct");
  await expect(finding(page)).toContainText("0⁰ = 1");
  await expect(page.locator("#type-power")).toBeVisible();
  await expect(page.locator("#type-zero-power")).toHaveCount(0);
});

test("every fault and every reason for a level is worded in Chinese", () => {
  const source = (path) => readFileSync(resolve(import.meta.dirname, "../..", path), "utf8");
  const names = [
    ...source("src/check/sentences.cpp").matchAll(/\{"([a-z-]+)",\s+Reason::/g),
    ...source("src/rating/sentences.cpp").matchAll(/\{"([a-z-]+)",/g),
  ].map(([, name]) => name);
  const chinese = source("web/src/text/zh-explanations.ts");
  expect(names.length).toBeGreaterThan(50);
  expect(names.filter((name) => !new RegExp(`^ +"?${name}"?:`, "m").test(chinese))).toEqual([]);
});

test("every preset, rule and choice of the library has its words", async ({ page }) => {
  await page.goto("/#solve");
  await press(page, "中文");
  await page.locator("summary").click();
  const labels = await page.locator("form :is(option, label, legend)").allTextContents();
  expect(labels.length).toBeGreaterThan(40);
  expect(labels.filter((label) => !/\p{Script=Han}/u.test(label))).toEqual([]);
});
