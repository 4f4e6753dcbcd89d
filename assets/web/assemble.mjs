// From the compiled program to the folder of static files.

import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, deflateSync } from "node:zlib";

import { PROJECT, TOOLS, npmPackage, run } from "./tools.mjs";

const PAGE = join(PROJECT, "assets", "web", "page");
const LANGUAGES = join(PROJECT, "assets", "languages");
const BOUND = join(TOOLS, "bound");
/** They lie at the top of the folder, and name the version. */
const TEMPLATES = ["index.html", "offline.js"];
const VERSION_PREFIX = "version-";

/**
 * Code that is never on the stack at a progress check of background work. Asyncify would otherwise
 * make all that calls through a pointer able to unwind, which costs size and speed.
 * Libraries belong here unless they are given a callback that checks its progress.
 */
const NEVER_PAUSES = [
  ...["egui*", "epaint", "emath", "eframe", "glow", "accesskit*", "js_sys", "web_sys", "wasm_bindgen::convert"],
  ...["skrifa", "read_fonts", "harfrust", "parley*", "fontique", "icu_*", "vello_*", "fearless_simd", "kurbo"],
  ...["resvg", "usvg", "svgtypes", "roxmltree", "simplecss", "tiny_skia*", "image", "zune_*", "png", "gif"],
  ...["serde*", "ron", "yaml_rust2", "quick_xml", "csv*", "ruzstd", "flate2", "encoding_rs", "hashbrown::raw"],
  ...["core::fmt", "core::panicking", "core::slice::sort", "alloc::raw_vec"],
  ...["std::io", "tr::internal", "gridstep::words", "gridstep::formats"],
  // The window, but for the dialogs, whose previews are background work.
  ...["board", "timeline", "solver", "program_panel", "widgets", "window", "menus", "keys", "tools_panel", "top_bar"]
    .map((part) => `gridstep::ui::${part}`),
]
  .flatMap((path) => [`${path}::*`, `<${path}::*>*`])
  .concat(["core::ptr::drop_*", "*::drop_slow*", "* as core::fmt::*", "*externref shim*"]);

/**
 * @param {Buffer} bytes
 * @param {number} quality Up to 11. Above 9 it takes ten times as long.
 */
function compressed(bytes, quality) {
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(bytes, { params });
}

/**
 * Gives the program in the two builds that page/work.js describes, and its bindings.
 * @param {string} compiled
 */
function finish(compiled) {
  const manifest = join(PROJECT, "assets", "web", "bind", "Cargo.toml");
  const bind = ["--locked", "--manifest-path", manifest, "--target-dir", join(TOOLS, "bind")];
  run("cargo", ["run", ...bind, "--", compiled, BOUND]);
  const optimised = (/** @type {string[]} */ passes) => {
    const [input, output] = [join(BOUND, "gridstep_bg.wasm"), join(BOUND, "gridstep.wasm")];
    run("wasm-opt", [input, "--output", output, ...passes, "--duplicate-function-elimination", "--strip-debug"]);
    return readFileSync(output);
  };
  const asyncify = [
    ...["--asyncify", "--optimize-level=2", "--shrink-level=1"],
    "--pass-arg=asyncify-imports@./work.js.setAside",
    `--pass-arg=asyncify-removelist@${NEVER_PAUSES.join(",")}`,
  ];
  return {
    jspi: compressed(optimised([]), 10),
    // This is the larger download, so it is worth the slowest packing.
    asyncify: compressed(optimised(asyncify), 11),
    // They must be served as they are, and a fifth of them is indentation.
    bindings: Buffer.from(readFileSync(join(BOUND, "gridstep.js"), "utf8").replace(/^ +/gm, "")),
  };
}

/** @param {string} folder */
function addFont(folder) {
  const source = npmPackage("@expo-google-fonts/noto-sans-sc", "0.4.3");
  const font = readFileSync(join(source, "400Regular", "NotoSansSC_400Regular.ttf"));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "NotoSansSC.ttf.brotli"), compressed(font, 7));
  copyFileSync(join(source, "LICENSE_FONT"), join(folder, "NotoSansSC-licence.txt"));
}

/**
 * Gives the sizes of the program's two builds, as they are downloaded.
 * @param {string} compiled
 * @param {string} folder
 */
export function assemble(compiled, folder) {
  const { jspi, asyncify, bindings } = finish(compiled);
  const sources = readdirSync(PAGE).filter((name) => /^\w+\.(js|css|html)$/.test(name));
  /** @type {Map<string, Buffer>} */
  const files = new Map(sources.sort().map((name) => [name, readFileSync(join(PAGE, name))]));
  files.set("jspi.wasm.brotli", jspi).set("asyncify.wasm.brotli", asyncify).set("gridstep.js", bindings);
  for (const name of readdirSync(LANGUAGES).filter((it) => it.endsWith(".po"))) {
    files.set(`${name}.brotli`, compressed(readFileSync(join(LANGUAGES, name)), 10));
  }
  files.set("icon.svg", readFileSync(join(PROJECT, "assets", "icon.svg")));
  const decoder = npmPackage("brotli-dec-wasm", "2.3.2");
  files.set("brotli_dec_wasm.js", readFileSync(join(decoder, "pkg", "brotli_dec_wasm.js")));
  files.set("brotli.wasm.deflate", deflateSync(readFileSync(join(decoder, "pkg", "brotli_dec_wasm_bg.wasm"))));
  files.set("brotli-licence.txt", readFileSync(join(decoder, "LICENSE-MIT.txt")));
  const hash = createHash("sha256").update(Buffer.concat([...files.values()]));
  const version = VERSION_PREFIX + hash.digest("hex").slice(0, 12);

  addFont(join(folder, "fonts"));
  for (const old of readdirSync(folder).filter((name) => name.startsWith(VERSION_PREFIX))) {
    rmSync(join(folder, old), { recursive: true });
  }
  mkdirSync(join(folder, version));
  const versioned = [...files.keys()].filter((name) => !TEMPLATES.includes(name));
  for (const [name, bytes] of files) {
    if (versioned.includes(name)) {
      writeFileSync(join(folder, version, name), bytes);
    } else {
      const text = String(bytes).replaceAll("{{version}}", version).replace("{{files}}", versioned.join(" "));
      writeFileSync(join(folder, name), text.replace("{{jspi}}", `${jspi.length}`).replace("{{asyncify}}", `${asyncify.length}`));
    }
  }
  return [jspi.length, asyncify.length];
}
