//! The real program in a real window, on a display of its own.

#![cfg(all(target_os = "linux", feature = "gui"))]

use std::ffi::OsString;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

const EMPTY_MAZE: &str = r#"Puzzle(version: 1, kind: "maze", rows: [
    "S........", ".........", ".........", ".........", "........X",
])"#;
/// In the first start's window, which fits that maze at 72 pixels a cell.
const MIDDLE_CELL: (i32, i32) = (620, 366);
const TIMELINE_MIDDLE: (i32, i32) = (778, 768);

/// Ends its process when dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        drop(self.0.kill());
        drop(self.0.wait());
    }
}

/// The program that was just built, unless an installed one is named.
fn program() -> OsString {
    std::env::var_os("GRIDSTEP_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_gridstep").into())
}

fn eventually(what: &str, mut is_so: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(40);
    while !is_so() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        sleep(Duration::from_millis(100));
    }
}

struct Desktop {
    display: String,
    home: tempfile::TempDir,
    _server: Process,
}

struct Editor<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: String,
}

impl Desktop {
    fn new() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Process(server.expect("Xvfb is installed"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let home = tempfile::tempdir().unwrap();
        fs::write(home.path().join("maze.ron"), EMPTY_MAZE).unwrap();
        Self { display: format!(":{number}"), home, _server: server }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn xdotool(&self, words: &str) -> String {
        let output =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().to_owned()
    }

    /// It finds neither a portal nor zenity, as on a system with no file dialog.
    fn start(&self, files: &[&str]) -> Editor<'_> {
        let mut command = Command::new(program());
        command.args(files).current_dir(self.home.path()).env_clear();
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("PATH", self.home.path());
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", self.path("no-bus").display()),
        );
        let process = Process(command.spawn().unwrap());
        let mut window = String::new();
        eventually("the window opens", || {
            window = self.xdotool(&format!("search --onlyvisible --pid {}", process.0.id()));
            !window.is_empty()
        });
        self.xdotool(&format!("windowfocus --sync {window}"));
        Editor { desktop: self, process, window }
    }
}

impl Editor<'_> {
    fn send(&self, words: &str) {
        self.desktop.xdotool(words);
        sleep(Duration::from_millis(500));
    }

    fn wait_for_title(&self, title: &str) {
        let title = format!("{title} – Gridstep");
        eventually(&title, || {
            self.desktop.xdotool(&format!("getwindowname {}", self.window)) == title
        });
        // The title comes a few frames before the answer.
        sleep(Duration::from_millis(1500));
    }

    fn drag(&self, (x0, y0): (i32, i32), (x1, y1): (i32, i32)) {
        let to = format!("mousemove --window {}", self.window);
        self.send(&format!("{to} {x0} {y0} mousedown 1 {to} {x1} {y1} mouseup 1"));
    }

    fn paint_a_wall(&self) {
        let (x, y) = MIDDLE_CELL;
        self.drag((x - 144, y), (x + 144, y));
    }

    fn quit(mut self) {
        self.send("key ctrl+q");
        eventually("it quits", || self.process.0.try_wait().unwrap().is_some());
        assert!(self.process.0.wait().unwrap().success());
    }

    /// The processor time that it has used, in ticks of a hundredth of a second.
    fn ticks(&self) -> u64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|ticks| ticks.parse::<u64>().unwrap()).sum()
    }
}

fn holds(path: &Path, text: &str) -> bool {
    fs::read_to_string(path).is_ok_and(|contents| contents.contains(text))
}

const WALL: &str = "\"..#####..\"";

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn paint_scrub_save_quit_and_reopen() {
    let desktop = Desktop::new();
    let editor = desktop.start(&["maze.ron"]);
    editor.wait_for_title("maze.ron");
    editor.paint_a_wall();
    editor.wait_for_title("• maze.ron");
    editor.drag((TIMELINE_MIDDLE.0 + 300, TIMELINE_MIDDLE.1), TIMELINE_MIDDLE);
    editor.send("key ctrl+s");
    editor.wait_for_title("maze.ron");
    assert!(holds(&desktop.path("maze.ron"), WALL));
    editor.quit();

    let mut solve = Command::new(program());
    let json =
        solve.args(["solve", "--json"]).arg(desktop.path("maze.ron")).output().unwrap().stdout;
    let steps =
        serde_json::from_slice::<serde_json::Value>(&json).unwrap()["steps"].as_u64().unwrap();
    let session = desktop.path(".local/state/gridstep/session.ron");
    let is_at = |offset: u64| {
        [steps / 2, steps.div_ceil(2)]
            .iter()
            .any(|step| holds(&session, &format!("step: Some({})", step + offset)))
    };
    assert!(is_at(0), "{}", fs::read_to_string(&session).unwrap());

    let editor = desktop.start(&[]);
    editor.wait_for_title("maze.ron");
    editor.send("key period period period");
    editor.quit();
    assert!(is_at(3));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn strokes_survive_a_kill() {
    let desktop = Desktop::new();
    let editor = desktop.start(&["maze.ron"]);
    editor.wait_for_title("maze.ron");
    editor.paint_a_wall();
    let recovery = desktop.path(".local/state/gridstep/recovery");
    eventually("there is a recovery copy", || {
        let folders = fs::read_dir(&recovery).unwrap().flatten();
        let mut files = folders.flat_map(|folder| fs::read_dir(folder.path())).flatten().flatten();
        files.any(|file| {
            file.path().extension() == Some("ron".as_ref()) && holds(&file.path(), WALL)
        })
    });
    drop(editor);
    assert!(!holds(&desktop.path("maze.ron"), WALL));

    let editor = desktop.start(&[]);
    editor.wait_for_title("• maze.ron");
    editor.send("key ctrl+s");
    eventually("the strokes are saved", || holds(&desktop.path("maze.ron"), WALL));
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_sample_is_saved_by_a_typed_name_and_the_idle_window_sleeps() {
    let desktop = Desktop::new();
    let editor = desktop.start(&[]);
    editor.wait_for_title("A leak in the cellar");
    for words in ["key ctrl+s", "sleep 2", "key ctrl+a", "type mine", "key Return"] {
        editor.send(words);
    }
    eventually("it is saved", || holds(&desktop.path("mine.ron"), "A leak in the cellar"));
    eventually("it goes idle", || {
        let before = editor.ticks();
        sleep(Duration::from_secs(2));
        editor.ticks() == before
    });
}
