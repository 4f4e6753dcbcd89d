"""The notices of the fonts and crates in the program, from the files that each crate comes with."""

from __future__ import annotations

import re
import struct
import sys
import textwrap
from pathlib import Path

from tools import Crate, output

RUST_NOTICES = "NOTICES-rust.html"
PREFACE = f"""\
Gridstep contains the fonts and crates below, whose authors keep their rights in them.
The source of each crate is at the address beside it, and in Cargo's registry by its name.
Rust's standard library has its notices in {RUST_NOTICES}.
Nothing here is a licence for Gridstep itself."""

LICENCE_NAME = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_LINKED = {"tests", "examples", "benches", "assets"}
# For a crate that names a licence but has no copy: one that has, with no holder's name in it.
STANDARD_TEXTS = {
    "Apache-2.0": ("serde", "LICENSE-APACHE"),
    "MIT": ("serde", "LICENSE-MIT"),
    "BSL-1.0": ("ryu", "LICENSE-BOOST"),
}


def of_rust() -> Path:
    sysroot = Path(output("rustc", "--print", "sysroot").strip())
    path = sysroot / "share/doc/rust/COPYRIGHT-library.html"
    if not path.is_file():
        sys.exit(f"{path} is missing. A toolchain from rustup has it.")
    return path


def files_of(crate: Crate) -> list[Path]:
    files = (path for path in crate.folder.rglob("*") if path.suffix != ".rs" and path.is_file())
    return sorted(path for path in files if NOT_LINKED.isdisjoint(parts_of(path, crate)[:1]))


def parts_of(path: Path, crate: Crate) -> tuple[str, ...]:
    return path.relative_to(crate.folder).parts


def licence_files(crate: Crate, libraries: list[Crate]) -> list[Path]:
    own = [path for path in files_of(crate) if any(map(LICENCE_NAME.match, parts_of(path, crate)))]
    if own:
        return own
    named = re.split(r"[\s()/]+", crate.licence)
    for licence, (lender, file) in STANDARD_TEXTS.items():
        if licence in named:
            return [next(it.folder for it in libraries if it.name == lender) / file]
    sys.exit(f"{crate.name} has no licence file, and STANDARD_TEXTS none for {crate.licence!r}")


def font_notice(font: bytes) -> list[str]:
    """Its copyright and trademark, which some fonts state only in their `name` table."""
    tables = font[12 : 12 + 16 * int.from_bytes(font[4:6], "big")]
    start = next((at for tag, at in struct.iter_unpack(">4s4xI4x", tables) if tag == b"name"), 0)
    count, strings = struct.unpack_from(">2xHH", font, start) if start else (0, 0)
    records = struct.iter_unpack(">H4xHHH", font[start + 6 : start + 6 + 12 * count])
    windows, wanted = 3, (0, 7)
    return [
        font[start + strings + at :][:length].decode("utf-16-be")
        for platform, field, length, at in records
        if platform == windows and field in wanted
    ]


def heading(title: str) -> str:
    return f"{'=' * 80}\n{title}\n{'=' * 80}"


def of(program: Path, libraries: list[Crate]) -> str:
    """Each text is given once, under a number."""
    numbers: dict[str, int] = {}

    def entry(title: str, lines: list[str], files: list[Path]) -> str:
        texts = [file.read_text("utf-8-sig", "replace").strip("\n") for file in files]
        cited = {numbers.setdefault(text, len(numbers) + 1) for text in texts}
        lines = [*lines, "Texts: " + ", ".join(map(str, sorted(cited)))]
        return title + "\n" + textwrap.indent("\n".join(filter(None, lines)), "    ")

    contents, fonts = program.read_bytes(), []
    for crate in libraries:
        for path in files_of(crate):
            if path.suffix in (".ttf", ".otf") and (font := path.read_bytes()) in contents:
                beside = sorted(path.parent.glob("*.txt"))
                if not beside:
                    sys.exit(f"{path.name} of {crate.name} has no licence beside it")
                fonts.append(entry(f"{path.name}, from {crate.name}", font_notice(font), beside))
    crates = [
        entry(
            f"{crate.name} {crate.version}: {crate.licence}",
            [", ".join(crate.authors), crate.repository],
            licence_files(crate, libraries),
        )
        for crate in libraries
    ]
    texts = [f"{heading(f'Text {number}')}\n\n{text}" for text, number in numbers.items()]
    sections = [PREFACE, heading("Fonts"), *fonts, heading("Crates"), *crates, *texts]
    return "\n\n".join(sections) + "\n"
