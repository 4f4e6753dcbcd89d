// `node assets/web/build.mjs [FOLDER]` builds the editor for a browser. docs/install.md says more.

import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";

import { assemble } from "./assemble.mjs";
import { PROJECT, run } from "./tools.mjs";

const TARGET = "wasm32-unknown-unknown";
const BUILT = join(PROJECT, "target");

const folder = resolve(process.argv[2] ?? join(BUILT, "site"));
if (existsSync(folder) && readdirSync(folder).length > 0 && !existsSync(join(folder, "offline.js"))) {
  console.error(`${folder} holds other files; give a new folder, or one that was built before`);
  process.exit(2);
}

try {
  run("wasm-opt", ["--version"]);
} catch {
  console.error("This needs Binaryen's wasm-opt on the path; see docs/install.md");
  process.exit(2);
}

run("cargo", [
  ...["rustc", "--locked", "--bin", "gridstep", "--profile", "web"],
  ...["--target", TARGET, "--target-dir", BUILT],
  // For page/work.js.
  ...["--", "-Clink-arg=--export=__stack_pointer"],
]);
const sizes = assemble(join(BUILT, TARGET, "web", "gridstep.wasm"), folder);
const [jspi, asyncify] = sizes.map((bytes) => (bytes / 1e6).toFixed(2));
console.log(`Built ${folder}. The program is ${jspi} MB to download, or ${asyncify} MB without JSPI.`);
