// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven here. Both
// take WebDriver's commands: Firefox on its Marionette socket, and WebKitGTK over HTTP.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";

const webKitPort = 2426;

/** Each command's name in Marionette, and its path in HTTP. */
const commands = {
  open: ["Navigate", "/url"],
  reload: ["Refresh", "/refresh"],
  find: ["FindElement", "/element"],
  click: ["ElementClick", "/element/ID/click"],
  act: ["PerformActions", "/actions"],
  run: ["ExecuteScript", "/execute/sync"],
};

/** With no names to look up, Firefox can reach only the tests' own server, by its number. */
const firefoxSettings = {
  "marionette.port": 0,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,",
  "browser.newtabpage.enabled": false,
  "intl.accept_languages": "en",
};

/** In a process group of its own, which is ended as one. */
async function launch(program, args, variables) {
  const env = { ...process.env, ...variables };
  const child = spawn(program, args, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  return () => process.kill(-child.pid);
}

async function whenReady(attempt, stop) {
  try {
    await expect(attempt).toPass({ timeout: 90_000 });
  } catch (failure) {
    stop();
    throw failure;
  }
}

async function* marionetteMessages(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    if (start === 0 || unread.length < start + parseInt(String(unread))) continue;
    yield JSON.parse(String(unread.subarray(start)));
    unread = Buffer.alloc(0);
  }
}

export async function firefox(profile) {
  mkdirSync(profile, { recursive: true });
  const settings = Object.entries(firefoxSettings).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(profile, "user.js"), settings.join(""));
  const args = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const stop = await launch("firefox", args, { MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" });
  const port = () => Number(readFileSync(join(profile, "MarionetteActivePort")));
  await whenReady(() => expect(port()).toBeGreaterThan(0), stop);

  const socket = connect(port(), "127.0.0.1");
  const messages = marionetteMessages(socket);
  const send = async (name, body) => {
    const text = JSON.stringify([0, 1, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${name}: ${error.message}`);
    return result?.value;
  };
  await messages.next();
  await send("NewSession", {});
  return {
    send: (command, body = {}) => send(commands[command][0], body),
    quit: () => [socket.destroy(), stop()],
  };
}

/** It needs a display, and asks nothing of the network by itself. */
export async function webkit(folder) {
  const args = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${webKitPort}`];
  const stop = await launch("xvfb-run", args, {
    LANGUAGE: "en",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    XDG_DATA_HOME: folder,
  });
  const send = async (path, body, method = "POST") => {
    const url = `http://127.0.0.1:${webKitPort}/session${path}`;
    const response = await fetch(url, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  await whenReady(async () => (session = (await send("", { capabilities: {} })).sessionId), stop);
  return {
    send: (command, body = {}) =>
      send(`/${session}${commands[command][1].replace("ID", body.id)}`, body),
    quit: () => send(`/${session}`, undefined, "DELETE").finally(stop),
  };
}
