//! Exports of mazes with state, and pages to play.

use crate::grid::{Board, Size};
use crate::kinds::{maze, rps};
use crate::progress::{Cancelled, Progress};
use crate::puzzle::Puzzle;
use crate::render::Sign;
use crate::render::export::{Medium, Options, Recordings, export};
use crate::render::{Framing, Scene, Subject};
use crate::testing;

fn with_state(picture: &str) -> Puzzle {
    let mut puzzle = testing::puzzle(&maze::KIND, picture, "solver=bfs");
    puzzle.add_used_extras();
    puzzle
}

fn refusal_to_play(puzzle: &Puzzle) -> String {
    let options = Options { play: true, ..Options::default() };
    export(puzzle, Medium::Html, &options, &Progress::default()).unwrap_err().to_string()
}

#[test]
fn an_export_keeps_to_the_layer_that_is_named() {
    let (puzzle, progress) = (with_state("a.S.*X"), &Progress::default());
    let mut recordings = Recordings::of(&puzzle, &Options::default(), progress).unwrap();
    let named = |name: &str| Options { layer: Some(name.to_owned()), ..Options::default() };
    let mut shown = |options: &Options| {
        recordings.picture(&Options { side: Some(100), ..options.clone() }, progress).unwrap();
        let subject = recordings.runs[0].subject(options);
        let legend = Scene::new(&subject, &Framing::new(puzzle.size().rect(), 30.0)).legend;
        legend.into_iter().find(|entry| entry.sign == Sign::Layers).unwrap().name
    };
    assert!(shown(&named("a")).ends_with(": a"));
    assert!(shown(&Options::default()).ends_with(": all layers"));
    let refusal = recordings.refuse_unknown_layer(&named("z")).unwrap_err().to_string();
    assert!(refusal.contains("no layer \"z\"") && refusal.contains("\"a\""), "{refusal}");
}

#[test]
fn a_page_to_play_says_why_it_cannot_be_made() {
    assert!(
        refusal_to_play(&testing::puzzle(&rps::KIND, "RS", ""))
            .contains("cannot be played by hand")
    );
    assert!(refusal_to_play(&with_state("S.")).contains("unfinished"));
    let mut long = Board::filled(Size::new(1, 513), b'.');
    long.row_mut(0)[..2].copy_from_slice(b"SX");
    assert!(refusal_to_play(&Puzzle::new(&maze::KIND, long)).contains("512 cells a side"));
}

#[test]
fn a_game_lists_its_states_only_up_to_a_limit() {
    let progress = &Progress::default();
    let game = maze::KIND.game.unwrap()(&with_state("*.S.X"), progress).unwrap();
    let graph = game.explore(9, progress).unwrap().unwrap();
    assert_eq!((graph.situations.len(), graph.depth()), (9, 6));
    let (route, cost) = graph.best(progress).unwrap().unwrap();
    assert_eq!(
        (Vec::from_iter(route.iter().map(|pos| pos.col)), cost),
        (vec![2, 1, 0, 1, 2, 3, 4], 6.0)
    );
    assert_eq!(game.explore(8, progress), Ok(None));
    progress.cancel();
    assert_eq!(game.explore(9, progress), Err(Cancelled));
    assert_eq!(graph.best(progress), Err(Cancelled));
}

#[test]
fn a_page_to_play_is_refused_before_the_puzzle_is_solved() {
    let (puzzle, cancelled) = (with_state(&format!("SX{}", ".".repeat(511))), Progress::default());
    cancelled.cancel();
    let options = Options { play: true, ..Options::default() };
    let refusal = export(&puzzle, Medium::Html, &options, &cancelled).unwrap_err().to_string();
    assert!(refusal.contains("512 cells a side"), "{refusal}");
}

#[test]
fn a_page_gives_the_size_of_a_thin_walled_maze_in_rooms() {
    let puzzle = Puzzle::fresh_rooms(&maze::KIND, Size::new(2, 3), false);
    let page = export(&puzzle, Medium::Html, &Options::default(), &Progress::default()).unwrap();
    let page = String::from_utf8(page.bytes).unwrap();
    assert!(page.contains("2×3") && !page.contains("5×7"));
}

#[test]
fn a_step_has_its_focus_only_in_its_own_layer() {
    let (puzzle, progress) = (with_state("a.S.*X"), &Progress::default());
    let mut run = puzzle.record(progress).unwrap().replay;
    run.seek(1);
    let foci = [None, Some(0), Some(1)].map(|layer| {
        run.choose_layer(layer);
        Subject::of(&puzzle, &*run).focus.is_some()
    });
    assert_eq!(foci, [true, true, false]);
}
