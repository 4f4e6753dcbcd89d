"""The real window under Weston, on a display and a bus of its own, as a screen reader sees it.

Run it with the system's Python, which has pyatspi. GRIDSTEP_PROGRAM names the program.
"""

from __future__ import annotations

import os
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import pyatspi
from gi.repository import GLib

PROGRAM = Path(os.environ.get("GRIDSTEP_PROGRAM", "target/debug/gridstep")).resolve()
FIRST_TITLE = "A leak in the cellar \N{EN DASH} Gridstep"
# It starts no services, so no portal outlives the test.
BUS = """<busconfig><listen>unix:path={path}</listen><policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""

Found = TypeVar("Found")


def eventually(what: str, find: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + 40
    while time.monotonic() < deadline:
        try:
            if found := find():
                return found
        except (GLib.Error, LookupError):
            pass  # The tree changed while it was read.
        time.sleep(0.1)
    raise AssertionError(f"gave up waiting for {what}")


def below(node: Any) -> Iterator[Any]:
    for child in filter(None, node):
        yield child
        yield from below(child)


def shown(role: str, name: str) -> Any:
    def find() -> Any:
        nodes = below(pyatspi.Registry.getDesktop(0))
        return next((it for it in nodes if (it.getRoleName(), it.name) == (role, name)), None)

    return eventually(f"the {role} {name!r}", find)


def nameless(root: Any) -> list[str]:
    controls = [it for it in below(root) if it.getState().contains(pyatspi.STATE_FOCUSABLE)]
    assert controls, f"{root.name!r} has no controls"
    return [it.getRoleName() for it in controls if not it.name or it.getRoleName() == "unknown"]


class Wayland(unittest.TestCase):
    def start(self, *command: str | Path, **env: str) -> subprocess.Popen[str]:
        process = subprocess.Popen(
            command, env={**os.environ, **env}, cwd=self.home, stdout=subprocess.PIPE, text=True
        )
        self.enterContext(process)
        self.addCleanup(process.terminate)
        return process

    def first_line_of(self, *command: str) -> str:
        output = self.start(*command).stdout
        assert output
        return output.readline().strip()

    def send(self, words: str) -> None:
        command = ["xdotool", *words.split()]
        subprocess.run(command, env={"DISPLAY": self.display}, check=True, timeout=40)

    def setUp(self) -> None:
        self.home = home = Path(self.enterContext(tempfile.TemporaryDirectory()))
        os.environ.clear()
        os.environ.update(HOME=str(home), XDG_RUNTIME_DIR=str(home), PATH="/usr/bin:/bin")
        os.environ["GSETTINGS_BACKEND"] = "memory"
        (home / "bus.conf").write_text(BUS.format(path=home / "bus"))
        os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.first_line_of(
            "dbus-daemon", "--config-file=bus.conf", "--print-address"
        )
        launcher = "/usr/libexec/at-spi-bus-launcher"
        self.start(launcher, "--launch-immediately", "--a11y=1", "--screen-reader=1")
        subprocess.run(["gdbus", "wait", "--session", "--timeout=40", "org.a11y.Bus"], check=True)

        # Weston's headless backend has no keyboard or pointer. The editor is never told of X.
        self.display = ":" + self.first_line_of(
            "Xvfb", "-displayfd", "1", "-screen", "0", "1500x1000x24", "-nolisten", "tcp"
        )
        (home / "weston.ini").write_text("[shell]\nnum-workspaces=2\n")
        # Not with --use-pixman, which crashes when winit's frame outgrows its memory pool.
        options = "--backend=x11-backend.so --width=1500 --height=1000 --log=log"
        config = f"--config={home / 'weston.ini'}"
        self.start("weston", *options.split(), config, "--socket=wayland", DISPLAY=self.display)
        eventually("Weston", (home / "wayland").exists)
        self.editor = self.start(PROGRAM, WAYLAND_DISPLAY="wayland")

    # One test, since pyatspi can join only one bus.
    def test_the_window_is_read_driven_and_hidden(self) -> None:
        self.assertEqual(nameless(shown("frame", FIRST_TITLE)), [])
        solver = shown("combo box", "Solver").querySelection().getSelectedChild(0)
        self.assertEqual(solver.name, "Two fronts")

        self.send("mousemove 750 480")
        shown("push button", "File").queryAction().doAction(0)
        self.assertEqual(nameless(shown("menu", "File")), [])
        self.send("key Escape sleep 1")
        for key, title in [("n", "New puzzle"), ("e", "Export"), ("r", "Resize")]:
            self.send(f"key ctrl+{key}")
            dialog = shown("dialog", title)
            self.assertEqual(nameless(dialog), [])
            self.assertTrue(dialog.getState().contains(pyatspi.STATE_MODAL))
            self.send("key Escape sleep 1")

        # A stroke is kept safe even if the window is hidden at once, which Wayland does not tell.
        frame = shown("frame", FIRST_TITLE)
        self.send("mousedown 1 mousemove 650 400 mouseup 1")
        eventually("the stroke", lambda: frame.name == f"• {FIRST_TITLE}")
        self.send("key super+F2")
        recovery = self.home / ".local/state/gridstep/recovery"
        eventually("a recovery copy", lambda: list(recovery.glob("*/*.ron")))
        self.editor.terminate()
        self.assertEqual(self.editor.wait(40), 0)

        # Under WSL it passes over Wayland.
        self.start(PROGRAM, WAYLAND_DISPLAY="wayland", DISPLAY=self.display, WSL_DISTRO_NAME="Any")
        self.send("search --sync --onlyvisible --class gridstep")


if __name__ == "__main__":
    unittest.main()
