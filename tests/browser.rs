//! Opens exported replays in headless Chromium, which is `chromium` on the path or `$CHROMIUM`.

mod support;

use std::path::Path;
use std::time::Duration;

use assert_cmd::Command;
use gridstep::formats::{self, Hints};
use gridstep::grid::Board;
use gridstep::kinds;
use gridstep::progress::Progress;
use gridstep::puzzle::Puzzle;
use gridstep::render::MarkedBoard;
use serde_json::{Value, json};

const TITLE: &str = "</script><b>Bold & \"quoted\"";
const PICTURES: [(&str, &str); 4] = [
    ("maze", "#######/#X..#.#/#.#.#.#/#.#..S#/#######"),
    ("infection", "XXXX0/X00X0/XX0XX/0XXX0"),
    ("water", "M.....E/**..*../*W*..*./......*"),
    ("rps", "RSPR/SPRS/PRSS"),
];

const DESKTOP: &str = "1280,900";

/// What `programs/slide.js` reports.
#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Seen {
    /// All that can be read.
    words: String,
    text: String,
    colours: Vec<[u8; 3]>,
    title: String,
    headlines: Vec<String>,
    sentence: String,
    position: String,
    legends: Vec<String>,
    rulers: Vec<String>,
    /// A pixel of each sign in the legends.
    signs: Vec<[u8; 4]>,
    is_playing: bool,
    /// Wholly in view, above the footer.
    board_is_clear: bool,
    focus_is_clear: bool,
    /// These four are of a page to play, as `programs/play.js` reports them.
    place: String,
    score: String,
    held: String,
    /// How many pixels of the enlarged markers are dark.
    ink_of_pins: usize,
}

fn gridstep(folder: &Path, arguments: &[&str]) -> String {
    let mut command = Command::from(support::gridstep());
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

fn export(folder: &Path, puzzle: &Puzzle, options: &[&str]) -> String {
    std::fs::write(folder.join("puzzle.ron"), formats::to_ron(puzzle)).unwrap();
    gridstep(folder, &[&["export", "puzzle.ron", "replay.html"], options].concat());
    std::fs::read_to_string(folder.join("replay.html")).unwrap()
}

fn page(puzzle: &Puzzle, options: &[&str]) -> String {
    export(tempfile::tempdir().unwrap().path(), puzzle, options)
}

/// Opens a page that lies in a folder of our own. Gives what Chromium prints.
fn chromium(page: &Path, window: &str, task: &str) -> String {
    let folder = page.parent().unwrap();
    let mut chromium = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
    chromium
        .args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"])
        .args(["--disable-background-networking", "--disable-component-update"])
        .args(["--virtual-time-budget=60000", &format!("--window-size={window}"), task])
        .args(is_root(folder).then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.join("profile").display()))
        .arg(page)
        .timeout(Duration::from_secs(120));
    String::from_utf8(chromium.assert().success().get_output().stdout.clone()).unwrap()
}

/// What the page shows after each action: a place on the slider, a key, or one that `slide` names.
fn browse(page: &str, window: &str, actions: Value) -> Vec<Seen> {
    drive(page, window, &format!("{}slide({actions})", include_str!("programs/slide.js")))
}

/// What a page to play shows after each key, tap, swipe or click.
fn play(puzzle: &Puzzle, window: &str, actions: Value) -> Vec<Seen> {
    let script = format!("{}play({actions})", include_str!("programs/play.js"));
    drive(&page(puzzle, &["--play"]), window, &script)
}

fn drive(page: &str, window: &str, script: &str) -> Vec<Seen> {
    let folder = tempfile::tempdir().unwrap();
    let driven = folder.path().join("driven.html");
    let head = format!(r#"<head><meta charset="utf-8"><script>{script}</script>"#);
    std::fs::write(&driven, page.replacen("<head>", &head, 1)).unwrap();

    let dom = chromium(&driven, window, "--dump-dom");
    let (_, seen) = dom.rsplit_once(r#"<pre id="seen">["#).expect("the page did not start");
    let seen = seen.split_once("</pre>").unwrap().0.replace("&nbsp;", "\u{A0}");
    let seen = quick_xml::escape::unescape(&seen).unwrap();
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
        let seen = browse(&export(folder.path(), &puzzle, &[]), DESKTOP, actions);
        assert_eq!(seen.len(), 9);
        for (step, seen) in [0, 4, 2, last, 3, 4, 3, 1, last].into_iter().zip(seen) {
            let printed =
                gridstep(folder.path(), &["solve", "puzzle.ron", "--step", &step.to_string()]);
            assert_eq!(seen.text, printed, "{kind} at step {step}");
            replay.seek(step);
            let swatches = MarkedBoard::of(&puzzle.tiles, &*replay).swatches(puzzle.size().rect());
            assert_eq!(seen.colours, swatches.map(|it| it.fill.0).cells(), "{kind} at step {step}");
            assert_eq!((&*seen.title, seen.sentence), (TITLE, replay.describe().sentence));
        }
        let page = folder.path().join("replay.html");
        assert_eq!(
            formats::load(&gridstep::host::Disk, &page, kinds::ALL, &Hints::default())
                .unwrap()
                .cases,
            [puzzle]
        );
    }
}

fn sample(name: &str) -> Puzzle {
    let bytes = std::fs::read(format!("{}/saves/{name}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap();
    formats::read_bytes(&bytes, None, kinds::ALL, &Hints::default()).unwrap().cases.pop().unwrap()
}

fn hidden(mut puzzle: Puzzle) -> Puzzle {
    puzzle.details.hide_answer = true;
    puzzle
}

#[test]
#[ignore = "needs Chromium"]
fn a_hidden_answer_shows_only_at_the_end() {
    let puzzle = hidden(sample("water-judge"));
    let verdict = puzzle.answer(&Progress::default()).unwrap().verdict;
    let seen = browse(&page(&puzzle, &[]), DESKTOP, json!(["Home", "End", "Home"]));
    for secret in [&verdict.headline, "Route", "runs along the top row"] {
        let shown: Vec<bool> = seen.iter().map(|seen| seen.words.contains(secret)).collect();
        assert_eq!(shown, [false, true, false], "{secret}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_hidden_answer_keeps_back_early_verdicts_and_the_note_about_repeats() {
    let race = page(&hidden(sample("maze-greedy-trap")), &["--compare", "bfs"]);
    let seen = browse(&race, DESKTOP, json!(["End", ","]));
    assert!(seen[0].headlines.iter().all(|headline| headline.starts_with("A way out")));
    assert_eq!(seen[1].headlines, ["The answer shows at the end."; 2]);

    let mut endless = hidden(titled("rps", "RSP/RPP/SSR"));
    endless.set("days", "10^18").unwrap();
    let seen = browse(&page(&endless, &[]), DESKTOP, json!(["Home", "End"]));
    assert_eq!([0, 1].map(|it| seen[it].words.contains("only repeats")), [false, true]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_comparison_shows_costs_and_each_board_has_its_legend_and_rulers() {
    let river = page(&sample("maze-river"), &["--compare", "bfs", "--no-notes"]);
    let seen = browse(&river, DESKTOP, json!(["End"])).remove(0);
    assert!(seen.words.contains("costs 66.28") && seen.words.contains("costs 103.6"));

    let small = page(&titled("maze", "S../..X"), &["--solver", "bfs", "--compare", "dfs"]);
    let seen = browse(&small, DESKTOP, json!(["End"])).remove(0);
    assert!(seen.legends.iter().all(|legend| legend.contains("Start") && legend.contains("Exit")));
    assert_eq!([0, 1].map(|it| seen.legends[it].contains("In the cells: Distance")), [true, false]);
    assert_eq!(seen.rulers, ["0", "1", "0", "1", "2"].repeat(2));
}

/// Print and forced colours drop backgrounds, but not what is drawn on a canvas.
#[test]
#[ignore = "needs Chromium"]
fn the_legend_draws_its_own_swatches() {
    let seen = browse(&page(&sample("water-judge"), &[]), DESKTOP, json!(["End"])).remove(0);
    let [red, green, blue] = gridstep::recording::colour::WATER.0;
    assert!(seen.signs.contains(&[red, green, blue, u8::MAX]), "{:?}", seen.signs);
}

#[test]
#[ignore = "needs Chromium"]
fn space_plays_after_a_click_but_presses_what_the_keyboard_reached() {
    let actions = json!([0, {"click": "#forward"}, " ", " ", {"click": "summary"}, " ", " ", "Tab", {"focus": "#back"}, " "]);
    let seen = browse(&page(&sample("maze-judge"), &[]), DESKTOP, actions);
    let playing: Vec<usize> = (0..seen.len()).filter(|&index| seen[index].is_playing).collect();
    assert_eq!(playing, [2, 5]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_slowest_speed_is_a_step_a_second_however_long_the_run() {
    let long = page(&sample("maze-river"), &["--solver", "dijkstra"]);
    let seen = browse(&long, DESKTOP, json!([0, "play slowly for 3.5 seconds"]));
    assert!(seen[1].position.starts_with("Step 3 of"), "{}", seen[1].position);
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_on_its_side_shows_the_whole_board_and_what_has_the_focus() {
    for (name, options) in [("rps-noise", &[][..]), ("maze-judge", &["--compare", "bfs"])] {
        let actions = json!(["End", {"focus": "#as-text summary"}]);
        let seen = browse(&page(&sample(name), options), "740,420", actions);
        assert!(seen[0].board_is_clear && seen[1].focus_is_clear, "{name}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_cut_off_or_damaged_file_says_so() {
    let whole = page(&sample("water-judge"), &[]);
    let after = |mark: &str| whole.find(mark).unwrap() + mark.len() + 20;
    let (style, data) = (after("<style>"), after(r#"type="text/plain">"#));
    for (page, reason) in [
        (&whole[..style], "cut off"),
        (&whole[..data], "cut off"),
        (&whole[..after("class Player")], "cut off"),
        (&[&whole[..data], &whole[data + 40..]].concat(), "damaged"),
    ] {
        let words = browse(page, DESKTOP, json!(["End"])).remove(0).words;
        assert!(words.contains(reason) && !words.contains("browser"), "{words}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_handle_of_the_slider_has_a_dark_edge_at_either_end_of_a_light_page() {
    let folder = tempfile::tempdir().unwrap();
    let (page, shot) = (folder.path().join("replay.html"), folder.path().join("shot.png"));
    for (step, edge) in [("0", "pdwd"), ("999", "dwdp")] {
        export(folder.path(), &sample("water-judge"), &["--step", step]);
        chromium(&page, DESKTOP, &format!("--screenshot={}", shot.display()));
        let shade = |pixel: &image::Rgb<u8>| match pixel.0 {
            [0xF3, 0xF4, 0xF6] => Some('p'),
            [0x12, 0x15, 0x1A] => Some('d'),
            [0xFF, 0xFF, 0xFF] => Some('w'),
            _ => None,
        };
        let shot = image::open(&shot).unwrap().to_rgb8();
        let has_edge = shot.rows().any(|row| {
            let mut shades: Vec<char> = row.filter_map(shade).collect();
            shades.dedup();
            String::from_iter(shades).contains(edge)
        });
        assert!(has_edge, "at step {step}");
    }
}

fn places(seen: &[Seen]) -> Vec<&str> {
    seen.iter().map(|seen| &*seen.place).collect()
}

#[test]
#[ignore = "needs Chromium"]
fn a_reader_fetches_a_key_slides_and_takes_a_portal() {
    let mut puzzle = titled("maze", "aS\x01~~~#/#####@#/@.X####");
    puzzle.add_used_extras();
    puzzle.details.solver = puzzle.kind.solver("bfs").unwrap();
    let keys = json!(["ArrowRight", "a", "d", "d", "d", "z", "d", "s", "d", "d", "r"]);
    let seen = play(&puzzle, DESKTOP, keys);
    assert_eq!(
        places(&seen),
        ["0,1", "0,0", "0,1", "0,2", "0,5", "0,2", "0,5", "2,0", "2,1", "2,2", "0,1"]
    );
    assert!(seen[0].words.contains("cannot go that way"));
    assert_eq!([0, 1, 10].map(|it| &*seen[it].held), ["", "Key a", ""]);
    assert!(seen[9].score == "9/9" && seen[9].words.contains("Nobody can do better"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_reader_is_told_of_a_trap_but_not_that_there_was_never_a_way() {
    let is_trapped = |picture: &str| {
        let mut puzzle = titled("maze", picture);
        puzzle.add_used_extras();
        puzzle.details.solver = puzzle.kind.solver("bfs").unwrap();
        let seen = play(&puzzle, DESKTOP, json!(["d", "d", "z", "z"]));
        seen.iter().map(|seen| seen.words.contains("You are trapped")).collect::<Vec<bool>>()
    };
    assert_eq!(is_trapped("X.S>.."), [true, true, true, false]);
    assert_eq!(is_trapped("X#S>.."), [false; 4]);
}

#[test]
#[ignore = "needs Chromium"]
fn where_turns_cost_the_best_is_a_cost_and_not_a_count_of_moves() {
    // The stairs take six moves and turn four times. The way round takes eight and turns twice.
    let mut puzzle = titled("maze", "S..../..##./#..#./##.X.");
    puzzle.set("turn", "10").unwrap();
    puzzle.details.solver = puzzle.kind.solver("dijkstra").unwrap();
    let end = |keys: &str| {
        let keys: Vec<char> = keys.chars().collect();
        let words = play(&puzzle, DESKTOP, json!(keys)).pop().unwrap().words;
        words.split_whitespace().collect::<Vec<&str>>().join(" ")
    };
    assert!(end("dssdsd").contains("Can you find it? Moves 6 Cost 46 best 28"));
    assert!(end("ddddsssa").contains("Nobody can do better. Moves 8 Cost 28 best 28"));
}

#[test]
#[ignore = "needs Chromium"]
fn the_water_catches_a_reader_who_dawdles_and_giving_up_plays_the_replay() {
    let actions = json!(["ArrowLeft", "ArrowRight", "z", "z", {"click": "#give-up"}, {"click": "#play-again"}, "ArrowRight", "ArrowRight"]);
    let seen = play(&titled("water", "W..M.E"), DESKTOP, actions.clone());
    assert!(seen[1].words.contains("Your move") && !seen[1].words.contains("Escapes"));
    assert!(seen[4].is_playing && seen[4].words.contains("Escapes"));
    assert!(!seen[5].is_playing && seen[7].score == "2/2");
    let seen = play(&titled("water", "W.M.E"), DESKTOP, actions);
    assert!(seen[0].words.contains("The water caught you") && seen[1].place == "0,1");
}

#[test]
#[ignore = "needs Chromium"]
fn a_phone_has_all_the_controls_in_view_and_a_swipe_goes_from_room_to_room() {
    let mut puzzle = titled("maze", "#######/#S....#/#####.#/#X....#/#######");
    puzzle.details.thin_walls = true;
    for window in ["390,800", "740,480"] {
        let actions = json!([{"swipe": [60, 5]}, {"tap": [1, 5, 7]}, {"click": "#pad :nth-child(4)"}, {"tap": [3, 0, 7]}]);
        let seen = play(&puzzle, window, actions);
        assert_eq!(places(&seen), ["1,3", "1,5", "3,5", "3,1"]);
        assert_eq!([0, 3].map(|it| &*seen[it].score), ["1/5", "5/5"]);
        assert!(seen.iter().all(|seen| seen.board_is_clear), "{window}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn an_enlarged_gem_is_pale_while_it_is_held() {
    let mut puzzle = titled("maze", &format!("S.*{}X", ".".repeat(180)));
    puzzle.add_used_extras();
    puzzle.details.solver = puzzle.kind.solver("bfs").unwrap();
    let seen = play(&puzzle, DESKTOP, json!(["d", "d", "z"]));
    let [before, held, undone] = [0, 1, 2].map(|it| seen[it].ink_of_pins);
    assert!(held < before && undone == before, "{before} {held} {undone}");
}
