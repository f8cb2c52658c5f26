import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const port = 2425;

function findChromium(): string {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, "chromium"), join(folder, "chromium-browser")])
    .find((path) => existsSync(path));
  if (!found) throw new Error("the tests need chromium on PATH");
  return found;
}

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web/test-results",
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    locale: "en-GB",
    contextOptions: { reducedMotion: "reduce" },
    // Playwright itself turns off background networking, updates and sync.
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
  webServer: { command: `npm run serve -- --port ${port} --strictPort`, port },
});
