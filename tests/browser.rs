//! Opens exported replays in headless Chromium, which is `chromium` on the path or `$CHROMIUM`.

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use gridstep::formats::{self, Hints};
use gridstep::grid::Board;
use gridstep::kinds;
use gridstep::progress::Progress;
use gridstep::puzzle::Puzzle;
use gridstep::render::Frame;
use serde_json::{Value, json};

const TITLE: &str = "</script><b>Bold & \"quoted\"";
const PICTURES: [(&str, &str); 4] = [
    ("maze", "#######/#X..#.#/#.#.#.#/#.#..S#/#######"),
    ("infection", "XXXX0/X00X0/XX0XX/0XXX0"),
    ("water", "M.....E/**..*../*W*..*./......*"),
    ("rps", "RSPR/SPRS/PRSS"),
];

#[derive(serde::Deserialize)]
struct Seen {
    text: String,
    colours: Vec<[u8; 3]>,
    title: String,
    headline: String,
    sentence: String,
}

fn gridstep(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
    let done = command.current_dir(folder).args(arguments).assert().success();
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

/// Chromium will not start as root with its sandbox. `folder` is one that we made.
#[cfg(unix)]
fn is_root(folder: &Path) -> bool {
    std::os::unix::fs::MetadataExt::uid(&folder.metadata().unwrap()) == 0
}

#[cfg(not(unix))]
fn is_root(_folder: &Path) -> bool {
    false
}

/// What the puzzle's page shows after each action: a place on the slider, or a key.
fn browse(folder: &Path, puzzle: &Puzzle, actions: Value) -> Vec<Seen> {
    std::fs::write(folder.join("puzzle.ron"), formats::to_ron(puzzle)).unwrap();
    gridstep(folder, &["export", "puzzle.ron", "replay.html"]);
    let page = std::fs::read_to_string(folder.join("replay.html")).unwrap();
    let script = include_str!("programs/slide.js");
    let driven = folder.join("driven.html");
    std::fs::write(&driven, format!("{page}<script>{script}slide({actions})</script>")).unwrap();

    let mut chromium = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update"])
        .args(["--window-size=1280,900", "--virtual-time-budget=60000", "--dump-dom"])
        .args(is_root(folder).then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.join("profile").display()))
        .arg(driven)
        .timeout(Duration::from_secs(120));
    let dom = String::from_utf8(chromium.assert().success().get_output().stdout.clone()).unwrap();
    let (_, seen) = dom.rsplit_once(r#"<pre id="seen">["#).expect("the page did not start");
    let seen = html_escape::decode_html_entities(seen.split_once("</pre>").unwrap().0);
    serde_json::from_str(&format!("[{seen}")).unwrap()
}

fn titled(kind: &str, picture: &str) -> Puzzle {
    let mut puzzle = Puzzle::new(kinds::ALL.find(kind).unwrap(), Board::from_picture(picture));
    puzzle.details.title = TITLE.into();
    puzzle
}

#[test]
#[ignore = "needs Chromium"]
fn the_slider_shows_the_boards_that_solve_prints() {
    for (kind, picture) in PICTURES {
        let (folder, puzzle) = (tempfile::tempdir().unwrap(), titled(kind, picture));
        let mut replay = puzzle.record(&Progress::default()).unwrap().replay;
        let last = replay.extent().last;
        let actions = json!([0, 4, 2, "End", 3, "ArrowRight", ",", 1, "play to the end"]);
        let seen = browse(folder.path(), &puzzle, actions);
        assert_eq!(seen.len(), 9);
        for (step, seen) in [0, 4, 2, last, 3, 4, 3, 1, last].into_iter().zip(seen) {
            let printed =
                gridstep(folder.path(), &["solve", "puzzle.ron", "--step", &step.to_string()]);
            assert_eq!(seen.text, printed, "{kind} at step {step}");
            replay.seek(step);
            let swatches = Frame::of(&puzzle.tiles, &*replay).swatches(puzzle.size().rect());
            assert_eq!(seen.colours, swatches.map(|it| it.fill.0).cells(), "{kind} at step {step}");
            assert_eq!((&*seen.title, seen.sentence), (TITLE, replay.describe().sentence));
        }
        let page = folder.path().join("replay.html");
        assert_eq!(
            formats::read_file(&page, kinds::ALL, &Hints::default()).unwrap().cases,
            [puzzle]
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_hidden_answer_shows_only_at_the_end() {
    let mut puzzle = titled(PICTURES[2].0, PICTURES[2].1);
    puzzle.details.hide_answer = true;
    let verdict = puzzle.answer(&Progress::default()).unwrap().verdict;
    let seen = browse(tempfile::tempdir().unwrap().path(), &puzzle, json!([".", "End", ","]));
    let shown: Vec<bool> = seen.iter().map(|seen| seen.headline == verdict.headline).collect();
    assert_eq!(shown, [false, true, false]);
}
