// Serves a built folder on this machine alone, and opens it in Chromium.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join } from "node:path";

import { PROJECT, npmPackage } from "../../assets/web/tools.mjs";

/** @typedef {import("playwright-core").Page} Page */

export const SITE = process.env.GRIDSTEP_SITE ?? join(PROJECT, "target", "site");
const SUB_PATH = "/school/7b/";
const TYPES = new Map([
  [".html", "text/html"],
  [".js", "text/javascript"],
  [".css", "text/css"],
  [".wasm", "application/wasm"],
  [".svg", "image/svg+xml"],
]);

/** The plainest of hosts: it compresses nothing, and lets nothing be cached. */
export async function serve() {
  const host = {
    folder: SITE,
    address: "",
    /** @type {{ file: string, bytes: number }[]} */
    served: [],
    close: () => server.close().closeAllConnections(),
  };
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "", host.address).pathname;
    const file = path.slice(SUB_PATH.length) || "index.html";
    if (!path.startsWith(SUB_PATH) || !existsSync(join(host.folder, file))) {
      return void response.writeHead(404).end();
    }
    const body = readFileSync(join(host.folder, file));
    host.served.push({ file, bytes: body.length });
    const type = TYPES.get(extname(file)) ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  host.address = `http://127.0.0.1:${port}${SUB_PATH}`;
  return host;
}

/** It is `$CHROMIUM`, or `chromium` on the path. */
export function launch() {
  /** @type {import("playwright-core")} */
  const { chromium } = createRequire(import.meta.url)(npmPackage("playwright-core", "1.64.1"));
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-quic", "--enable-unsafe-swiftshader"] });
}

/**
 * Waits until the editor shows a tab with this in its name.
 * @param {Page} page
 * @param {string} [name]
 */
export async function shows(page, name = "") {
  await page.waitForFunction((it) => document.title.includes("– Gridstep") && document.title.includes(it), name);
  await frames(page);
}

/**
 * Lets the editor take in what it has been sent.
 * @param {Page} page
 */
export function frames(page, count = 4) {
  return page.evaluate(async (total) => {
    for (let done = 0; done < total; done++) await new Promise(requestAnimationFrame);
  }, count);
}

/**
 * Drops a file on the page, or pastes it.
 * @param {Page} page
 * @param {"drop" | "paste"} how
 * @param {string} name
 * @param {string} text
 */
export function give(page, how, name, text) {
  return page.evaluate(
    (given) => {
      const data = new DataTransfer();
      data.items.add(new File([given.text], given.name));
      const options = { dataTransfer: data, clipboardData: data, bubbles: true, cancelable: true };
      const event = given.how === "drop" ? new DragEvent("drop", options) : new ClipboardEvent("paste", options);
      document.querySelector("canvas")?.dispatchEvent(event);
    },
    { how, name, text },
  );
}

/**
 * Runs a command by its name, through Ctrl+K.
 * @param {Page} page
 * @param {string} name
 */
export async function command(page, name) {
  await page.keyboard.press("Control+k");
  await frames(page);
  await page.keyboard.insertText(name);
  await frames(page);
  await page.keyboard.press("Enter");
  await frames(page);
}

/**
 * Gives the file that `action` has the editor download.
 * @param {Page} page
 * @param {() => Promise<unknown>} action
 */
export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
