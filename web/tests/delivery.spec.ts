// How the page reaches people: from a file, offline, and over a slow or failing line.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { ask, buildFolder, expect, finding, press, singleFile, test } from "./fixtures";

const site = (name) => readFileSync(join(buildFolder, "web/site", name), "utf8");

/** A host of the test's own, with the page in a folder. `send` answers for the page itself. */
async function host(send) {
  const server = createServer((request, response) => {
    const isWorker = request.url === "/maths/offline.js";
    response.setHeader("Content-Type", isWorker ? "text/javascript" : "text/html");
    response.setHeader("Cache-Control", "max-age=600");
    if (isWorker) response.end(site("offline.js"));
    else send(response, request.url);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    url: `http://127.0.0.1:${server.address().port}/maths/`,
    stop: () => server.close().closeAllConnections(),
  };
}

const expectStored = (page) =>
  expect.poll(() => page.evaluate(() => caches.match(location.pathname).then(Boolean))).toBe(true);

test("the single file works from disk, and keeps its game", async ({ page }) => {
  await page.goto(singleFile);
  await press(page, "Deal");
  await expect(page.getByText("Round 1 of 10")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Round 1 of 10")).toBeVisible();
  await page.getByRole("link", { name: "Worksheet" }).click();
  await expect(page.locator(".tiles")).toHaveCount(16);
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await ask(page, "3 3 8 8");
  await expect(finding(page)).toContainText("Yes, it can be done");
});

test("a hosted page takes up a new release, and then works offline", async ({ page }) => {
  let release = "first";
  const { url, stop } = await host((response) =>
    response.end(site("index.html").replace("<body>", `<body id="${release}">`)),
  );
  try {
    await page.goto(url);
    await expectStored(page);
    release = "second";
    // On a slow line the stored page is shown, and the new one is kept for the next visit.
    await expect(async () => {
      await page.reload();
      expect(await page.locator("body").getAttribute("id")).toBe("second");
    }).toPass();
  } finally {
    stop();
  }
  await page.goto(`${url}index.html#solve?numbers=3+3+8+8`);
  await expect(finding(page)).toContainText("Yes, it can be done");
  await expect(page.locator("body")).toHaveId("second");
});

for (const [kind, answerForFolder] of Object.entries({
  "a listing": (response) => response.end("<h1>Index of /maths</h1>"),
  "a redirect": (response) => response.writeHead(302, { Location: "index.html" }).end(),
})) {
  test(`a page whose folder is ${kind} comes back, online and off`, async ({ page }) => {
    const { url, stop } = await host((response, path) =>
      path === "/maths/" ? answerForFolder(response) : response.end(site("index.html")),
    );
    const dealButton = page.getByRole("button", { name: "Deal" });
    try {
      await page.goto(`${url}index.html`);
      await expectStored(page);
      await page.reload();
      await expect(dealButton).toBeVisible();
      await page.goto(url);
      await expect(kind === "a listing" ? page.getByText("Index of") : dealButton).toBeVisible();
    } finally {
      stop();
    }
    await page.goto(`${url}index.html`);
    await expect(dealButton).toBeVisible();
  });
}

test("while the page loads, it says so", async ({ page }) => {
  const whole = site("index.html");
  const cut = whole.indexOf("<script>") + 2000;
  const waiting = [];
  const { url, stop } = await host((response) => {
    if (waiting.push(response) === 1) response.write(whole.slice(0, cut));
    else response.end(whole);
  });
  try {
    await page.goto(url, { waitUntil: "commit" });
    await expect(page.getByRole("status")).toHaveText("Loading… 正在加载…");
    waiting[0].end(whole.slice(cut));
    await expect(page.getByRole("button", { name: "Deal" })).toBeVisible();
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await expectStored(page);
  } finally {
    stop();
  }
});

test("a failure to start is told in either language", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await page.goto("/");
  await expect(page.getByRole("alert")).toContainText("The solver could not run.");
  await press(page, "中文");
  await expect(page.getByRole("alert")).toContainText("求解器无法运行");
});
