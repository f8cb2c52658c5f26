import { control, expect, heard, native, press, test } from "./fixtures";

const puzzles = (page) => page.locator(".questions li > .spoken:nth-child(3)");
const keys = (page) => page.locator(".answers li > :nth-child(3)");

async function dealt(page, count) {
  await expect(puzzles(page)).toHaveCount(count);
  return puzzles(page).allTextContents();
}

async function expectPages(page, count) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

test("a sheet holds what the native program deals, with its key on a page apart", async ({
  page,
}) => {
  await page.goto("/#worksheet?rules=classic&level=hard&count=32&seed=5");
  const printed = native("generate --level hard --count 32 --seed 5 --json");
  const rows = printed.trim().split("\n").map(JSON.parse);
  await expect(page.locator(".tiles")).toHaveText(rows.map(({ numbers }) => numbers.join("")));
  await expect(keys(page)).toHaveCount(32);
  await expectPages(page, 3);
});

test("the released page's links give the same sheets", async ({ page }) => {
  for (const [fields, first] of [
    ["seed=5", "Make 24 from 7, 12, 3, 1."],
    ["rules=countdown&count=2&seed=5", "Make 180 from 100, 5, 10, 8, 75, 4."],
    ["rules=Krypto&count=2&seed=5", "Make 24 from 14, 22, 3, 14, 23."],
  ]) {
    await page.goto(`/#worksheet?${fields}`);
    await expect(puzzles(page).first()).toHaveText(first);
  }
});

test("what was just typed is what is printed, at the first click", async ({ page }) => {
  await page.goto("/#worksheet?seed=5");
  await dealt(page, 16);
  await page.evaluate(() => {
    window.printed = [];
    window.print = () => window.printed.push(document.querySelectorAll(".tiles").length);
  });
  await control(page, "Puzzles").fill("3");
  await dealt(page, 3);
  await page.keyboard.type("2");
  await press(page, "Print");
  await expect.poll(() => page.evaluate(() => window.printed)).toEqual([32]);
  await expect(page).toHaveURL(/count=32/);
  await control(page, "Puzzles").fill("8");
  await press(page, "New puzzles");
  await expect(control(page, "Sheet number")).not.toHaveValue("5");
  await dealt(page, 8);
});

test("a term has no repeats, and a sheet's number or link brings it back", async ({
  page,
  context,
}) => {
  await page.goto("/#worksheet?seed=77");
  await control(page, "Ready-made").selectOption("twentyfour");
  await control(page, "Sheets (no repeats)").selectOption("12");
  const term = await dealt(page, 192);
  const hands = term.map((puzzle) => puzzle.match(/\d+/g).sort().join());
  expect(new Set(hands).size).toBe(192);
  await expect(heard(page)).toHaveText("12 sheets of 16 puzzles, from number 77-1/12.");

  const third = await page.locator(".questions header p").nth(2).textContent();
  expect(third).toBe("Ages 9–11: make 24 · Rising · 16 puzzles · Sheet 77-3/12");
  await control(page, "Sheets (no repeats)").selectOption("1");
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await control(page, "Sheet number").fill("Sheet 77-3/12");
  await press(page, "Copy link");
  await expect(page.locator(".questions header p")).toHaveText(third);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  expect(await dealt(page, 16)).toEqual(term.slice(32, 48));
});

test("the form sets operators, numbers, size and targets", async ({ page }) => {
  await page.goto("/#worksheet?seed=1");
  await page.getByText("More settings").click();
  await control(page, "Cards").selectOption("range");
  await control(page, "Number range").fill("11 to 20");
  await control(page, "Target or range").fill("30-39");
  await control(page, "Cards in a puzzle").selectOption("3");
  for (const name of ["times", "divided by"]) await page.getByRole("checkbox", { name }).uncheck();
  await expect(page.locator(".questions")).toContainText("with + − and brackets");
  for (const puzzle of await dealt(page, 16)) {
    expect(puzzle).toMatch(/^Make 3\d from ((1[1-9]|20)[,.] ?){3}$/);
  }
  await expect(page.locator(".answers ol")).not.toContainText(/[×÷]/);
  await control(page, "Number range").fill("1-2");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator(".sheet")).toHaveCount(0);
});

test("levels rise down a sheet, and from week to week", async ({ page }) => {
  await page.goto("/#worksheet?level=rising&count=8&sheets=9&seed=77");
  const term = await dealt(page, 72);
  const order = ["Easy", "Medium", "Hard", "Expert"];
  const levels = await page.locator(".answers small").allTextContents();
  expect(levels).toEqual(levels.toSorted((a, b) => order.indexOf(a) - order.indexOf(b)));
  expect(new Set(levels).size).toBe(4);

  await page.goto("/#worksheet?level=rising&count=8&sheets=9&seed=77-10/9");
  await expect(heard(page)).toContainText("77-10/9");
  expect((await dealt(page, 72)).filter((puzzle) => term.includes(puzzle))).toEqual([]);
});

test("each ready choice prints whole, with a key that the checker accepts", async ({ page }) => {
  await page.goto("/#worksheet?seed=3");
  for (const [choice, flags, topic] of [
    ["adding", "--ops +- --arithmetic positive", /^[\d +−=]+$/],
    ["table", "--arithmetic positive", /^(?=.*×)(?=.*\b5\b.*=).*[05]$/],
    ["tables", "--arithmetic positive", /×/],
    ["negatives", "--arithmetic integers", /−\d.*=/],
    ["fractions", "--arithmetic fractions", /\d\/\d/],
  ]) {
    await control(page, "Ready-made").selectOption(choice);
    await expect(keys(page)).toHaveText(Array(16).fill(topic));
    const levels = await page.locator(".answers small").allTextContents();
    expect(levels.slice(0, 4), choice).toEqual(Array(4).fill("Easy"));
    expect(levels.filter((level) => /Hard|Expert/.test(level)).length, choice).toBeLessThan(6);
    const answers = await keys(page).allTextContents();
    const rows = (await dealt(page, 16)).map((puzzle, at) => {
      const [target, ...numbers] = puzzle.replaceAll("−", "-").match(/-?[\d/]+/g);
      return JSON.stringify({ numbers, target, answer: answers[at] });
    });
    const graded = native(`check --input - --json ${flags}`, rows.join("\n"));
    expect(graded.match(/"reason":"correct"/g), choice).toHaveLength(16);
    await expectPages(page, 2);
  }
});

test("a small child's page has plain words, and leaves the settings to the key", async ({
  page,
}) => {
  await page.goto("/#worksheet?seed=3");
  await control(page, "Ready-made").selectOption("table");
  await control(page, "Times table").selectOption("7");
  await control(page, "Level").selectOption("easy");
  await expect(page.locator(".answers header p")).toHaveText(
    "Ages 7–9: one times table (7) · Easy · 16 puzzles · Sheet 3",
  );
  await expect(page.locator(".questions header > *")).toHaveText(["The 7 times table", "Sheet 3"]);
  await expect(page.locator(".questions")).not.toContainText(/bracket|step/);
  for (const puzzle of await dealt(page, 16)) {
    const [target, ...cards] = puzzle.match(/\d+/g).map(Number);
    expect([target % 7, cards.includes(7)]).toEqual([0, true]);
  }
});

test("a long caption and a full key of fractions take no extra page", async ({ page }) => {
  const deck = "1/2 1/2 1/3 2/3 1/4 3/4 1/6 2/5 3/2 1 2 3 4 5 6 6 8 9 10 12 14 15 16 18 20";
  const rules = "rules=classic&max-value=500&brackets=2&use=all&order=any&level=rising";
  await page.goto(
    `/#worksheet?${rules}&deck=${deck}&needs-card=fraction&target=10..30&count=48&seed=5`,
  );
  await dealt(page, 48);
  await expectPages(page, 4);
});

test("a sheet of targets runs from 1 to 100, with its key", async ({ page }) => {
  await page.goto("/#worksheet");
  await control(page, "Ready-made").selectOption("fours");
  await expect(page.locator(".targets.questions li")).toHaveCount(100);
  await expect(page.locator(".targets.answers .way")).toHaveCount(100);
  await expect(page.locator(".targets.answers .root").first()).toBeVisible();
  await expectPages(page, 4);
  await page.goto("/#worksheet?rules=classic&ladder=1+1+1+1&target=4..5");
  await expect(page.locator(".answers li")).toHaveText(["4 =1 + 1 + 1 + 1", "5cannot be made"]);
});
