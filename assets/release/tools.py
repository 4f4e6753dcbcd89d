"""Running other programs, and asking Cargo what the program is made of."""

from __future__ import annotations

import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parents[2]


class Crate(NamedTuple):
    name: str
    version: str
    licence: str
    authors: list[str]
    repository: str
    folder: Path


def output(*command: str | Path) -> str:
    try:
        return subprocess.check_output(command, cwd=PROJECT, encoding="utf-8")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"{command[0]} failed: {error}")


def crates(platform: str) -> tuple[Crate, list[Crate], Path]:
    """Gridstep, the libraries that it links on `platform`, and Cargo's target folder."""
    metadata = json.loads(
        output("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform", platform)
    )
    known = {
        (package["name"], f"v{package['version']}"): Crate(
            package["name"],
            package["version"],
            package["license"] or "",
            package["authors"],
            package["repository"] or "",
            Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
    }
    # The metadata alone would count what only tests, macros and build scripts use.
    tree = ["tree", "--locked", "--edges=normal,no-proc-macro", "--prefix=none", "--color=never"]
    lines = output("cargo", *tree, "--target", platform).splitlines()
    gridstep, *libraries = [(name, version) for name, version, *_ in map(str.split, lines)]
    linked = [known[library] for library in sorted(set(libraries))]
    return known[gridstep], linked, Path(metadata["target_directory"])
