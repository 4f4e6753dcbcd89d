// Running other programs, and installing those that come from npm.

import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PROJECT = fileURLToPath(new URL("../..", import.meta.url));
export const TOOLS = join(PROJECT, "target", "web-tools");

/**
 * @param {string} program
 * @param {string[]} args
 */
export function run(program, args) {
  execFileSync(program, args, { cwd: PROJECT, stdio: "inherit" });
}

/**
 * Gives the package's folder.
 * @param {string} name
 * @param {string} version
 */
export function npmPackage(name, version) {
  const prefix = join(TOOLS, `${name.split("/").at(-1)}-${version}`);
  const folder = join(prefix, "node_modules", name);
  if (!existsSync(join(folder, "package.json"))) {
    mkdirSync(prefix, { recursive: true });
    const options = "--prefix . --no-audit --no-fund --no-package-lock --ignore-scripts";
    // Through a shell, since npm is a script on Windows.
    // Its words go to standard error, since a benchmark reads our output.
    execSync(`npm install ${options} ${name}@${version}`, { cwd: prefix, stdio: ["ignore", 2, 2] });
  }
  return folder;
}
