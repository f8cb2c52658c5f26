import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";

export { expect };

export const buildFolder = resolve(import.meta.dirname, "../../build");
export const singleFile = pathToFileURL(resolve(buildFolder, "web/twentyfour.html")).href;

/** Every test also fails on a script error, or on a request that leaves the page's own server. */
export const test = base.extend({
  page: async ({ page, context }, use) => {
    const faults = [];
    const own = /^(http:\/\/127\.0\.0\.1:|blob:|data:|file:)/;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (sent) => own.test(sent.url()) || faults.push(sent.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** What the native program prints. */
export function native(command, input = "") {
  const program = resolve(buildFolder, "twentyfour");
  return execFileSync(program, command.split(" "), { input, encoding: "utf8", stdio: "pipe" });
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}

export const control = (page, label) => page.getByLabel(label, { exact: true });
export const table = (page) => page.locator("#felt");
export const heard = (page) => page.locator("#announcer");
export const finding = (page) => page.locator(".finding");
export const verdict = (page) => page.locator("#verdict");

/** Time then moves only when a test says so, and a slow machine cannot lose a round. */
export async function stopClock(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(600_000);
}

/** Seed 24 turns up A 6 10 8 first, unless there is only one pile. */
export async function deal(page, mode, choices = {}, seed = "24") {
  await stopClock(page);
  await page.goto("/");
  await page.getByLabel(mode).check();
  for (const [label, value] of Object.entries(choices)) {
    await control(page, label).selectOption(value);
  }
  await page.getByLabel("Seed").fill(seed);
  await press(page, "Deal");
  await expect(page.getByText(/Round 1 of/)).toBeVisible();
}

export async function tap(page, ...names) {
  for (const name of names) await press(page, name);
}

export async function type(page, answer) {
  await page.getByLabel("Or type your answer").fill(answer);
  await page.keyboard.press("Enter");
}

export async function ask(page, numbers) {
  await control(page, "Numbers").fill(numbers);
  await press(page, "Can it be done?");
}

export async function check(page, answer) {
  await page.getByLabel("Your answer").fill(answer);
  await press(page, "Check");
}

/** A search that no machine finishes. */
export const endless =
  "/#solve?numbers=101+103+107+109+113+127+131+137+139+149+151+157&target=98765432198765323";
