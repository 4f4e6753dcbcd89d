"""Builds a release archive for this machine, and prints its path. Needs Python 3.9 and Cargo."""

from __future__ import annotations

import argparse
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

import notices
from tools import PROJECT, Crate, crates, output

IS_WINDOWS = sys.platform == "win32"
PROGRAM = "gridstep.exe" if IS_WINDOWS else "gridstep"

# Elsewhere than on Windows the archive is a prefix, to be unpacked into ~/.local or /usr/local.
PROGRAM_FOLDER = "." if IS_WINDOWS else "bin"
MANUAL_FOLDER = "." if IS_WINDOWS else "share/doc/gridstep"
COMPLETIONS = (
    {"powershell": "completions/gridstep.ps1", "bash": "completions/gridstep.bash"}
    if IS_WINDOWS
    else {
        "bash": "share/bash-completion/completions/gridstep",
        "zsh": "share/zsh/site-functions/_gridstep",
        "fish": "share/fish/vendor_completions.d/gridstep.fish",
    }
)
MENU_ENTRY = {
    "gridstep.desktop": "share/applications/gridstep.desktop",
    "icon.svg": "share/icons/hicolor/scalable/apps/gridstep.svg",
    "icon.png": "share/icons/hicolor/256x256/apps/gridstep.png",
}


def write(path: Path, contents: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents)


def lay_out(root: Path, program: Path, libraries: list[Crate]) -> None:
    write(root / PROGRAM_FOLDER / PROGRAM, program.read_bytes())
    for shell, place in COMPLETIONS.items():
        write(root / place, output(program, "completions", shell).encode())
    if sys.platform == "linux":
        for asset, place in MENU_ENTRY.items():
            write(root / place, (PROJECT / "assets" / asset).read_bytes())

    manual = root / MANUAL_FOLDER
    write(manual / "README.md", (PROJECT / "README.md").read_bytes())
    for folder in ["docs", "saves"]:
        shutil.copytree(PROJECT / folder, manual / folder, ignore=shutil.ignore_patterns("remake"))
    write(manual / "NOTICES.txt", notices.of(program, libraries).encode())
    write(manual / notices.RUST_NOTICES, notices.of_rust().read_bytes())


def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Unpacked by root, a file would otherwise keep the builder's user and umask."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    entry.mode = 0o755 if entry.name.endswith(f"/bin/{PROGRAM}") else 0o644
    return entry


def pack(root: Path, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    if IS_WINDOWS:
        return Path(shutil.make_archive(str(folder / root.name), "zip", root.parent, root.name))
    path = folder / f"{root.name}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        # With no entries for folders, unpacking leaves the modes of the user's own as they are.
        for file in sorted(filter(Path.is_file, root.rglob("*"))):
            archive.add(file, file.relative_to(root.parent), filter=anonymous)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, help="pack this program, and build none")
    parser.add_argument("--into", type=Path, help="the archive's folder; by default target/dist")
    options = parser.parse_args()

    host = output("rustc", "--print", "host-tuple").strip()
    gridstep, libraries, target = crates(host)
    if options.program is None:
        output("cargo", "build", "--locked", "--release")
    program: Path = (options.program or target / "release" / PROGRAM).resolve()
    if not program.is_file():
        sys.exit(f"There is no program at {program}")
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch, f"gridstep-{gridstep.version}-{host}")
        lay_out(root, program, libraries)
        print(pack(root, options.into or target / "dist"))


if __name__ == "__main__":
    main()
