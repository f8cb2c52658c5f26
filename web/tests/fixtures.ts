import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";

export { expect };

/** Every test also fails on a script error, or on a request that leaves the page's own server. */
export const test = base.extend({
  page: async ({ page, context, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (sent) => sent.url().startsWith(baseURL) || faults.push(sent.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** What the native program prints. */
export function native(command, input = "") {
  const program = resolve(import.meta.dirname, "../../build/twentyfour");
  return execFileSync(program, command.split(" "), { input, encoding: "utf8" });
}

export function press(page, name) {
  return page.getByRole("button", { name, exact: true }).click();
}
