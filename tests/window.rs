//! The real program in a real window, on a display of its own.

#![cfg(all(target_os = "linux", feature = "gui"))]

mod support;

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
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

    /// Puts a shell script on the editor's `PATH`.
    fn install(&self, name: &str, script: &str) {
        fs::write(self.path(name), format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{script}")).unwrap();
        fs::set_permissions(self.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    }

    fn xdotool(&self, words: &str) -> String {
        let output =
            Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.display).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap().trim().to_owned()
    }

    /// It finds no portal, nor zenity unless that is installed, and it ignores no signal.
    fn start(&self, files: &[&str]) -> Editor<'_> {
        let mut command = Command::new("/usr/bin/env");
        command.arg("--default-signal").arg(support::program());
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

    fn quit(self) {
        self.send("key ctrl+q");
        self.wait_for_exit();
    }

    fn wait_for_exit(mut self) {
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

const SESSION: &str = ".local/state/gridstep/session.ron";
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

    let mut solve = support::gridstep();
    let json =
        solve.args(["solve", "--json"]).arg(desktop.path("maze.ron")).output().unwrap().stdout;
    let steps =
        serde_json::from_slice::<serde_json::Value>(&json).unwrap()["steps"].as_u64().unwrap();
    let session = desktop.path(SESSION);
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

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_signal_ends_the_users_program_and_keeps_the_stroke_under_way() {
    for signal in ["TERM", "INT", "HUP"] {
        let desktop = Desktop::new();
        // Only with its markers here can a maze be put to a program.
        let maze = r#"Puzzle(version: 1, kind: "maze", rows: [
            ".........", ".X.......", ".........", ".......S.", ".........",
        ])"#;
        fs::write(desktop.path("maze.ron"), maze).unwrap();
        desktop.install("slow", "echo $$ > new; mv new pid; exec sleep 30");
        fs::create_dir_all(desktop.path(SESSION).parent().unwrap()).unwrap();
        fs::write(desktop.path(SESSION), r#"(program: "slow")"#).unwrap();
        let editor = desktop.start(&["maze.ron"]);
        editor.wait_for_title("maze.ron");
        editor.send("key F5");
        eventually("the program runs", || desktop.path("pid").exists());
        let ((x, y), to) = (MIDDLE_CELL, format!("mousemove --window {}", editor.window));
        editor.send(&format!("{to} {} {y} mousedown 1 {to} {} {y} sleep 1", x - 144, x + 144));

        let pid = fs::read_to_string(desktop.path("pid")).unwrap();
        let is_running = || Path::new("/proc").join(pid.trim()).exists();
        assert!(is_running());
        let kill = format!("kill -s {signal} {}", editor.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        editor.wait_for_exit();
        assert!(!is_running(), "{signal}");

        desktop.xdotool("mouseup 1");
        let editor = desktop.start(&[]);
        editor.wait_for_title("• maze.ron");
        editor.send("key ctrl+s");
        eventually("the stroke is saved", || holds(&desktop.path("maze.ron"), WALL));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_path_can_be_typed_when_the_systems_dialog_fails_late_or_hangs() {
    let desktop = Desktop::new();
    let editor = desktop.start(&["maze.ron"]);
    editor.wait_for_title("maze.ron");
    for (name, script) in [
        ("late", "sleep 1; touch late; exit 1"),
        ("hung", "touch hung; while kill -0 $PPID; do sleep 0.2; done"),
    ] {
        desktop.install("zenity", script);
        editor.send("key ctrl+shift+s");
        eventually("the dialog is tried", || desktop.path(name).exists());
        for words in ["sleep 0.5", "key ctrl+a", &format!("type {name}"), "key Return"] {
            editor.send(words);
        }
        editor.wait_for_title(&format!("{name}.ron"));
    }
    desktop.install("zenity", "echo \"$HOME/chosen.ron\"");
    editor.send("key ctrl+shift+s");
    editor.wait_for_title("chosen.ron");
    editor.quit();
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn signs_that_need_shift_work_on_german_and_french_keyboards() {
    // By X's numbers for the keys.
    for (layout, period, slash) in [("de", "60", "shift+16"), ("fr", "shift+59", "shift+60")] {
        let desktop = Desktop::new();
        let set = Command::new("setxkbmap").args(["-display", &desktop.display, layout]).status();
        assert!(set.expect("setxkbmap is installed").success());
        let editor = desktop.start(&["maze.ron"]);
        editor.wait_for_title("maze.ron");
        // The sheet of shortcuts swallows the step that is asked for while it is open.
        for keys in ["Home", period, period, &format!("ctrl+{slash}"), period, "Escape", period] {
            editor.send(&format!("key {keys}"));
        }
        editor.quit();
        let session = fs::read_to_string(desktop.path(SESSION)).unwrap();
        assert!(session.contains("step: Some(3)"), "{layout}: {session}");
    }
}
