import { expect, native, press, test } from "./fixtures";

async function ask(page, numbers) {
  await page.getByLabel("Numbers").fill(numbers);
  await press(page, "Can it be done?");
}

const finding = (page) => page.locator(".finding");

test("3 3 8 8 is solved, with nothing given away before it is asked for", async ({ page }) => {
  await page.goto("/#solve");
  await ask(page, "3 3 8 8");
  await expect(finding(page)).toContainText("Yes, it can be done");
  await expect(page).toHaveURL("/#solve?rules=classic&numbers=3+3+8+8&target=24");
  await expect(page.locator("main")).not.toContainText("8 ÷");
  await press(page, "Give me a hint");
  await expect(page.locator(".hints li")).toHaveText(["The last step is a division."]);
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
    await expect(page.locator(".notice")).toContainText(reply);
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
  await expect(finding(page)).toContainText("The best possible is 23.");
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

test("a long search can be cancelled, and the next one works", async ({ page }) => {
  const primes = "101+103+107+109+113+127+131+137+139+149+151+157";
  await page.goto(`/#solve?numbers=${primes}&target=987654321987654323`);
  await press(page, "Cancel");
  await expect(page.getByText("The search was cancelled.")).toBeVisible();
  await page.getByLabel("Target").fill("24");
  await ask(page, "1 1 1 1");
  await expect(finding(page)).toContainText("No, it cannot be done");
});

test("a worksheet prints on A4 and Letter with its answers on a page apart", async ({ page }) => {
  await page.goto("/#worksheet?rules=classic&level=hard&count=32&seed=5");
  const printed = native("generate --level hard --count 32 --seed 5 --json");
  const rows = printed.trim().split("\n").map(JSON.parse);
  await expect(page.locator(".tiles")).toHaveText(rows.map(({ numbers }) => numbers.join("")));
  await expect(page.locator(".answers li")).toHaveCount(32);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(3);
  }
});
