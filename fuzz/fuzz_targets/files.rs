//! Any bytes give an error, or puzzles that every format we write gives back.

#![no_main]

use std::path::Path;

use gridstep::formats::{self, Format, Hints};
use gridstep::kinds::ALL;
use gridstep::puzzle::Puzzle;
use libfuzzer_sys::fuzz_target;

fuzz_target!(|bytes: &[u8]| {
    // The length picks the name and the hints, so that a real file is a seed as it stands.
    let name: &str = ["a.csv", "a.lay", "a.ron"].get(bytes.len() % 7).unwrap_or(&"a");
    let mut hints = Hints { kind: ALL.0.get(bytes.len() % 13).copied(), ..Hints::default() };
    if bytes.len() % 11 == 0 {
        hints.symbols = vec![(" ".into(), "floor".into()), ("@".into(), "wall".into())];
    }
    // A first line that is an outline is what `--layout` would give.
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    hints.outline = parts.next().and_then(|line| str::from_utf8(line).ok()?.parse().ok());
    hints.counts_from = (bytes.len() % 5 == 0).then_some(1);
    let bytes = if hints.outline.is_some() { parts.next().unwrap_or_default() } else { bytes };
    for scenario in formats::parse_scenarios(bytes).unwrap_or_default() {
        assert!(scenario.tolerance.is_finite() && scenario.agrees_with(scenario.length));
    }
    if let Ok(loaded) = formats::inspect(bytes, Some(Path::new(name)), ALL, &hints).result {
        let is_small = |case: &Puzzle| (1..10_000).contains(&case.size().area());
        loaded.cases.iter().filter(is_small).take(2).for_each(|case| assert_round_trips(&case));
    }
});

fn assert_round_trips(puzzle: &Puzzle) {
    let (mut saved, mut turned) = (puzzle.clone(), puzzle.clone());
    saved.details.layout.set_saved(true);
    formats::read_bytes(formats::to_ron(&saved).as_bytes(), None, ALL, &Hints::default()).unwrap();
    turned.board = puzzle.board.flipped_left_right().into();
    for written in [saved, turned] {
        formats::losses(&written, Format::Source);
        _ = formats::to_text(written, Format::Source);
    }

    let hints = Hints { kind: Some(puzzle.kind), ..Hints::default() };
    // Bare text cannot say where symbols of the user's own begin and end.
    let count = if puzzle.tiles.takes_symbols { 1 } else { 3 };
    for format in [Format::Ron, Format::Judge, Format::Csv].into_iter().take(count) {
        let text: String = formats::to_text(std::slice::from_ref(puzzle), format).unwrap();
        let name: String = format!("a.{}", format.extensions()[0]);
        let loaded = formats::read_bytes(text.as_bytes(), Some(Path::new(&name)), ALL, &hints);
        let back: &Puzzle = &loaded.unwrap().cases.pop().unwrap();
        if format == Format::Ron {
            assert_eq!(back, puzzle);
        } else if formats::losses(puzzle, format).is_empty() {
            assert_eq!(back.board, puzzle.plain_board(), "{format:?}");
        }
    }
}
