// The built editor in Chromium. `node --test tests/web/editor.test.mjs` runs these, once
// `assets/web/build.mjs` has built the folder and `cargo build` the program, which is their judge.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { PROJECT } from "../../assets/web/tools.mjs";
import { SITE, command, downloaded, frames, give, launch, serve, shows } from "./browser.mjs";

/** @typedef {import("playwright-core").Page} Page */

const PROGRAM = process.env.GRIDSTEP_PROGRAM ?? join(PROJECT, "target", "debug", "gridstep");
const ROOM = ["S....", ".....", ".....", ".....", "....X"];
const DESKTOP = { width: 1000, height: 640 };

const browser = await launch();
const scratch = mkdtempSync(join(tmpdir(), "gridstep-web-"));
after(() => browser.close().then(() => rmSync(scratch, { recursive: true })));

/** @param {string[]} args @param {string | Buffer} input */
function gridstep(args, input) {
  return execFileSync(PROGRAM, args, { input, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" }).trim();
}

/** @param {string} title */
function puzzle(title, rows = ROOM, kind = 'kind: "maze", solver: "bfs"') {
  return `Puzzle(version: 1, ${kind}, title: "${title}", rows: ${JSON.stringify(rows)})`;
}

/** @param {string} address @param {string} text @param {string[]} options */
function link(address, text, ...options) {
  return gridstep(["share", "-", "--link", address, ...options], text);
}

/**
 * A test with a host and a visitor of its own. No page may fail, or reach outside the folder.
 * @param {string} name
 * @param {(page: Page, host: Awaited<ReturnType<typeof serve>>) => Promise<void>} body
 */
function visit(name, body, viewport = DESKTOP) {
  test(name, async () => {
    const [host, visitor] = await Promise.all([serve(), browser.newContext({ viewport, hasTouch: true })]);
    /** @type {string[]} */
    const faults = [];
    visitor.setDefaultTimeout(60_000);
    visitor.on("weberror", (fault) => faults.push(String(fault.error())));
    visitor.on("request", (it) => it.url().startsWith(host.address) || faults.push(it.url()));
    try {
      await body(await visitor.newPage(), host);
    } finally {
      await visitor.close();
      host.close();
      assert.deepEqual(faults.slice(0, 3), []);
    }
  });
}

/** @param {Page} page @param {string} address */
async function open(page, address, name = "") {
  await page.goto(address);
  await shows(page, name);
}

/** @param {string} code @param {string} english */
function translated(code, english) {
  const catalogue = readFileSync(join(PROJECT, "assets", "languages", `${code}.po`), "utf8");
  return catalogue.match(new RegExp(`^msgid "${english}"\nmsgstr "(.+)"`, "m"))?.[1] ?? assert.fail(english);
}

/**
 * The large files that the host has served.
 * @param {Awaited<ReturnType<typeof serve>>} host
 */
function packed(host) {
  return host.served.flatMap(({ file }) => file.match(/[^/]+(?=\.brotli$)/) ?? []);
}

/** @param {Page} page */
async function save(page) {
  return String((await downloaded(page, () => page.keyboard.press("Control+s"))).bytes);
}

/** @param {string} text */
function walls(text) {
  return text.slice(text.indexOf("rows:")).split("#").length - 1;
}

/**
 * Waits until the stored session or a recovery copy has this text.
 * @param {Page} page
 * @param {RegExp} pattern
 */
async function stored(page, pattern) {
  const find = (/** @type {RegExp} */ it) => Object.values(localStorage).join("\n").match(it)?.slice();
  return (await (await page.waitForFunction(find, pattern, { polling: 200 })).jsonValue()) ?? [];
}

/**
 * Each stage gives the place of every finger.
 * @param {Page} page
 * @param {[number, number][][]} stages
 */
async function touch(page, stages) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of [...stages, []].entries()) {
    const isNew = fingers.length > (stages[index - 1]?.length ?? 0);
    const type = fingers.length === 0 ? "touchEnd" : isNew ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) });
    await frames(page, 2);
  }
}

visit("a link is drawn on, scrubbed, reloaded and saved, and the program gives its answer", async (page, host) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, link(host.address, puzzle("Room"), "--step", "3"), "Room");
  assert.equal(page.url(), host.address);
  await stored(page, /step: Some\(3\)/);

  // The middle column, from above and from below, which leaves the bottom row open.
  const [x, y, cell] = [382, 296, 72];
  await page.mouse.move(x, y - 2 * cell);
  await page.mouse.down();
  await page.mouse.move(x, y - cell, { steps: 3 });
  await page.mouse.up();
  await frames(page);
  await touch(page, [[[x, y + cell]], [[x, y + cell / 2]], [[x, y]]]);

  await page.mouse.move(400, 592);
  await page.mouse.down();
  await page.mouse.move(530, 592, { steps: 3 });
  await page.mouse.up();
  await frames(page);

  await page.reload();
  await shows(page, "• Room");
  const [, step] = await stored(page, /step: Some\((\d\d)\)/);
  await command(page, "Copy this step as text");
  const frame = await page.evaluate(() => navigator.clipboard.readText());
  await command(page, "Copy the judge's output");
  const answer = await page.evaluate(() => navigator.clipboard.readText());
  const saved = await save(page);
  assert.deepEqual(saved.match(/"[S.#X]{5}"/g), ['"S.#.."', '"..#.."', '"..#.."', '"..#.."', '"....X"']);
  assert.equal(answer.trim(), gridstep(["solve", "-"], saved));
  assert.equal(frame.trim(), gridstep(["solve", "-", "--step", step], saved));
});

for (const viewport of [{ width: 390, height: 720 }, { width: 740, height: 340 }]) {
  const name = `at ${viewport.width}×${viewport.height} one finger draws, and two only move the board`;
  visit(name, async (page, host) => {
    await open(page, link(host.address, puzzle("Room")), "Room");
    const [x, y] = [viewport.width / 2, viewport.height * 0.45];
    await touch(page, [[[x, y]], [[x + 2, y]]]);
    await touch(page, [[[x - 40, y]], [[x - 40, y], [x + 40, y]], [[x - 50, y], [x + 60, y]], [[x - 70, y], [x + 90, y]]]);
    await stored(page, /camera: Some/);
    assert.equal(walls(await save(page)), 1);
  }, viewport);
}

for (const build of ["jspi", "asyncify"]) {
  visit(`the ${build} build takes at most 4 MB, with no font and no translation`, async (page, host) => {
    // A service worker would not see the change below, and would fetch the other build too.
    await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "serviceWorker"));
    if (build === "asyncify") await page.addInitScript(() => Reflect.deleteProperty(WebAssembly, "Suspending"));
    await open(page, host.address);
    const total = host.served.reduce((sum, { bytes }) => sum + bytes, 0);
    console.log(`Downloaded before the first board, with ${build}: ${total} bytes`);
    assert.ok(total <= 4_000_000);
    assert.equal(await page.locator("progress").evaluate((bar) => /** @type {HTMLProgressElement} */ (bar).position), 1);
    assert.deepEqual(packed(host), [`${build}.wasm`]);
  });
}

visit("a visitor gets their own language alone, has it offline, and can choose another", async (page, host) => {
  const speaks = (/** @type {string} */ code) => page.waitForFunction((it) => document.documentElement.lang === it, code);
  const hasChineseTitle = async () => /\p{Script=Han}/u.test(await page.title());
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["de", "zh-TW", "en"] }));
  await open(page, host.address);
  await speaks("zh-Hant");
  assert.ok(await hasChineseTitle());
  const traditional = await page.title();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  assert.deepEqual(packed(host).filter((file) => file.endsWith(".po")), ["zh-Hant.po"]);

  await command(page, translated("zh-Hant", "Simplified Chinese"));
  await speaks("zh-Hans");
  await page.waitForFunction((old) => document.title !== old, traditional);
  const simplified = await page.title();
  await stored(page, /SimplifiedChinese/);
  host.close();
  await page.reload();
  await shows(page, simplified);
  await command(page, translated("zh-Hans", "English"));
  await speaks("en");
  await frames(page);
  assert.ok(!(await hasChineseTitle()));
});

visit("a page that cannot load says so in the visitor's language", async (page, host) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["zh-CN"] }));
  await page.route("**/*.wasm.brotli", (route) => route.abort());
  await page.goto(host.address);
  await page.getByRole("button", { name: "重新加载", exact: true }).waitFor();
  assert.match(await page.locator("#not-started").innerText(), /^编辑器无法启动[^。]*。[^。]*。$/);
});

visit("the font comes when it is needed, and then works offline", async (page, host) => {
  await open(page, host.address);
  // Letters that are missing from the font would all be drawn alike.
  const picture = async (/** @type {string} */ title) => {
    await give(page, "drop", "a.ron", puzzle(title));
    await shows(page, title);
    await command(page, "Copy this step as a picture");
    const read = async () => (await (await navigator.clipboard.read())[0]?.getType("image/png").catch(() => null))?.size;
    let size;
    while (!(size = await page.evaluate(read))) await frames(page);
    await page.evaluate(() => navigator.clipboard.writeText("taken"));
    return size;
  };
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const online = await picture("迷宫");
  assert.notEqual(await picture("學校"), online);

  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  host.close();
  await page.reload();
  await shows(page, "學校");
  assert.equal(await picture("迷宫"), online);
});

visit("a returning visitor gets a new version at once, and has it offline", async (page, host) => {
  await open(page, host.address);
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => true));
  host.folder = join(scratch, "next");
  cpSync(SITE, host.folder, { recursive: true });
  const old = readdirSync(SITE).find((name) => name.startsWith("version-")) ?? "";
  renameSync(join(host.folder, old), join(host.folder, "version-next"));
  for (const file of ["index.html", "offline.js"].map((name) => join(host.folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "version-next"));
  }
  const runsNext = async () => {
    await page.reload();
    await shows(page);
    assert.match(await page.content(), /version-next/);
  };
  await runsNext();
  while ((await page.evaluate(() => caches.keys())).some((name) => name.includes(old))) await frames(page);
  host.close();
  await runsNext();
});

visit("files and links open in tabs of their own, and two pages keep their own work", async (page, host) => {
  await open(page, link(host.address, puzzle("First")), "First");
  const chooser = page.waitForEvent("filechooser");
  await command(page, "Open…");
  await (await chooser).setFiles({ name: "a.ron", mimeType: "text/plain", buffer: Buffer.from(puzzle("Chosen")) });
  await shows(page, "Chosen");
  await give(page, "paste", "a.ron", puzzle("Pasted"));
  await shows(page, "Pasted");
  await open(page, link(host.address, puzzle("Second")), "Second");

  // A page stores its tabs at once when another hides it, but here none is ever hidden.
  await stored(page, /"Second"/);
  const beside = await page.context().newPage();
  await open(beside, link(host.address, puzzle("Beside")), "Beside");
  await Promise.all([page, beside].map((it) => it.goto("about:blank")));
  await open(page, host.address);
  const titles = new Set();
  for (let turn = 0; turn < 6; turn++) {
    await page.keyboard.press("Control+PageDown");
    await frames(page, 2);
    titles.add((await page.title()).split(" – ")[0]);
  }
  assert.deepEqual([...titles].sort(), ["Chosen", "Pasted", "• Beside", "• First", "• Second"]);
});

const TROUBLES = {
  full() {
    for (let size = 1 << 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(`filler ${count}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  blocked() {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  },
};
for (const [trouble, cause] of Object.entries(TROUBLES)) {
  visit(`with ${trouble} storage the editor says so, and warns before the page is left`, async (page, host) => {
    await page.addInitScript(`(function ${cause})()`);
    await open(page, link(host.address, puzzle("Room")), "Room");
    const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    assert.ok(await wouldAsk());
    // While a message is up, a click beside it closes it or does nothing, and never paints.
    await page.waitForTimeout(2000);
    await page.mouse.click(382, 470);
    await page.keyboard.press("Escape");
    await frames(page);
    assert.equal(walls(await save(page)), 0);
    await page.waitForFunction(() => !document.title.startsWith("•"));
    assert.ok(!(await wouldAsk()));
  });
}

visit("the page lives through a long solve, and an edit cancels it", async (page, host) => {
  // With the exit out of reach, it tries every cell with every number of breaks.
  const rows = Array.from({ length: 400 }, (_, row) => (row < 280 ? ".#" : "##").repeat(200));
  [rows[0], rows[399]] = [`S${rows[0].slice(1)}`, `${rows[399].slice(1)}X`];
  const text = puzzle("Long", rows, 'kind: "maze", solver: "bfs", settings: {"breaks": "100"}');
  await open(page, host.address);
  /** The time that each piece of long work has taken, as they end. */
  const ended = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    const note = (/** @type {PerformanceEntry} */ work) => times.push(/** @type {PerformanceMeasure} */ (work).detail.busy);
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type: "measure" });
    return times;
  });
  await give(page, "drop", "long.ron", text.replace("version: 1", "version: 2"));
  // Frames are few during the solve, so much of it would pass in waiting for them.
  await page.waitForFunction(() => document.title.includes("Long"), null, { polling: 20 });
  await ended.evaluate((times) => times.splice(0));
  await page.keyboard.press("Control+b");
  await shows(page, "• Long");
  await page.waitForFunction((times) => times.length >= 2, ended, { polling: 200 });
  const [cancelled, whole] = await ended.jsonValue();
  console.log(`Cancelled after ${cancelled.toFixed()} ms of ${whole.toFixed()}`);
  assert.ok(cancelled < whole / 2, `${cancelled} and ${whole}`);
});

/**
 * As in a browser with no JSPI. A function that its build left unable to pause then stops the
 * editor, which fails the test.
 */
function pauseAtEveryCheck() {
  Reflect.deleteProperty(WebAssembly, "Suspending");
  const now = performance.now.bind(performance);
  let ahead = 0;
  performance.now = () => now() + (ahead += new Error().stack?.includes("work.js") ? 60 : 0);
  // Otherwise each of those turns would wait for a frame.
  window.requestAnimationFrame = (draw) => window.setTimeout(() => draw(now()), 100);
}

visit("each kind is solved, explained, played and generated in the shortest of turns", async (page, host) => {
  await page.addInitScript(pauseAtEveryCheck);
  await open(page, host.address);
  await page.keyboard.press("w");
  for (const sample of ["maze-river", "maze-keys", "grid-islands", "water-cellar", "infection-rings", "rps-pinwheel"]) {
    const text = readFileSync(join(PROJECT, "saves", `${sample}.ron`), "utf8");
    await give(page, "drop", "sample.ron", text);
    await shows(page, text.match(/title: "([^"]+)"/)?.[1]);
    for (const key of ["d", "a", "Control+p", "Escape", "Control+g", "Escape"]) {
      await page.keyboard.press(key);
      await frames(page, key === "Control+g" ? 8 : 2);
    }
  }
  assert.ok(await page.locator("#cover").isHidden());
  assert.ok(host.served.some(({ file }) => file.includes("asyncify")));
});

const EXPORTS = [
  ["Png", "png", "PNG"],
  ["Gif", "gif", "GIF89a"],
  ["Svg", "svg", "<svg"],
  ["Replay", "html", 'class="watching"'],
  ["Game", "html", 'class="playing"'],
  ["Pdf", "pdf", "%PDF"],
  ["Worksheet", "pdf", "%PDF"],
  ["Tiled", "tmx", "<map"],
];

visit("every medium is exported, even when its work is set aside at every check", async (page, host) => {
  await page.addInitScript(pauseAtEveryCheck);
  await open(page, link(host.address, puzzle("Room")), "Room");
  await stored(page, /target: /);
  for (const [target, extension, sign] of EXPORTS) {
    // The dialog opens on the choices that the session remembers.
    await page.goto(`${host.address}offline.js`);
    await page.evaluate((chosen) => {
      const key = Object.keys(localStorage).find((it) => it.endsWith("session.ron")) ?? "";
      localStorage[key] = localStorage[key].replace(/target: \w+/, `target: ${chosen}`)
        .replace(/seconds: [\d.]+/, "seconds: 1.0")
        .replace(" side: None", " side: Some(300)");
    }, target);
    await open(page, host.address, "Room");
    await page.keyboard.press("Control+e");
    await frames(page);
    const file = await downloaded(page, () => page.keyboard.press("Enter"));
    assert.match(file.name, new RegExp(`^room.*\\.${extension}$`));
    assert.ok(file.bytes.includes(sign), target);
  }
  await command(page, "Make a booklet");
  assert.ok((await downloaded(page, () => page.keyboard.press("Enter"))).bytes.includes("%PDF"));
});

visit("the projector view fills the screen, and ends when the browser takes the screen back", async (page, host) => {
  await open(page, link(host.address, puzzle("Room")), "Room");
  // It would not fill the screen again if the first view had lasted.
  for (let time = 0; time < 2; time++) {
    await page.keyboard.press("F11");
    await page.waitForFunction(() => document.fullscreenElement);
    await page.evaluate(() => document.exitFullscreen());
    await frames(page);
  }
});
