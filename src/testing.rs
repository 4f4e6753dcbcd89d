//! What the tests of several modules share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grid::{Board, Point, Pos, Size};
use crate::progress::Progress;
use crate::puzzle::{Annotation, Answer, Kind, Puzzle, Terrain, Underlay};
use crate::recording::{Gauge, LogView, Look, Moment, Narrator, colour};
use crate::words::phrase;

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// A puzzle from rows parted by `/`, and settings such as `"moves=8 corners=cut"`.
pub fn puzzle(kind: &'static Kind, picture: &str, settings: &str) -> Puzzle {
    let mut puzzle = Puzzle::new(kind, Board::from_picture(picture));
    for (key, value) in settings.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        match key {
            "solver" => puzzle.details.solver = kind.solver(value).unwrap(),
            _ => puzzle.set(key, value).unwrap(),
        }
    }
    puzzle
}

/// With terrain of the user's own that blocks the way at `pos`.
pub fn with_hedge(mut puzzle: Puzzle, pos: Pos) -> Puzzle {
    let hedge = Terrain { cost: None, ..Terrain::costing(1, "%", &puzzle.tiles) };
    puzzle.set_terrains(&[hedge]).unwrap();
    let letter = puzzle.tiles.by_symbol(b'%').unwrap().letter;
    puzzle.board_mut()[pos] = letter;
    puzzle
}

pub fn label(row: i32, col: i32, text: &str) -> Annotation {
    Annotation::Text { at: Pos::new(row, col), text: text.to_owned() }
}

pub fn arrow(from: (i32, i32), to: (i32, i32)) -> Annotation {
    Annotation::Arrow { from: Pos::new(from.0, from.1), to: Pos::new(to.0, to.1) }
}

/// One pixel, over about two rows and three columns.
pub fn underlay() -> Underlay {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(1, 1).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let corners = [(0.1, 0.1), (0.1, 3.0), (2.0, 0.1)].map(|(row, col)| Point { x: col, y: row });
    let picture = crate::formats::read_underlay(png.into_inner()).unwrap();
    Underlay { picture, opacity: 50, is_hidden: false, corners }
}

pub fn answer(puzzle: &Puzzle) -> Answer {
    puzzle.answer(&Progress::default()).unwrap()
}

/// Boards of up to `side` cells a side. A letter that is given twice is twice as likely.
pub fn boards(side: i32, letters: &'static [u8]) -> impl Strategy<Value = Board> {
    boards_of((1..=side, 1..=side), letters)
}

/// Boards whose widths lie on both sides of a byte's and a word's worth of cells.
pub fn wide_boards(most_rows: i32, letters: &'static [u8]) -> impl Strategy<Value = Board> {
    let widths = prop::sample::select(vec![1, 7, 8, 9, 63, 64, 65, 129, 1030]);
    boards_of((1..=most_rows, widths), letters)
}

fn boards_of(
    sizes: impl Strategy<Value = (i32, i32)>,
    letters: &'static [u8],
) -> impl Strategy<Value = Board> {
    sizes.prop_flat_map(move |(rows, cols)| {
        let size = Size::new(rows, cols);
        prop::collection::vec(prop::sample::select(letters), size.area())
            .prop_map(move |cells| Board::from_cells(size, cells))
    })
}

/// Asserts what every solver's run must satisfy.
pub fn assert_replay_is_sound(puzzle: &Puzzle) {
    let progress = Progress::default();
    let answer = puzzle.answer(&progress).unwrap();
    let recording = puzzle.record(&progress).unwrap();
    let (kind, mut replay) = (puzzle.kind, recording.replay);
    assert_eq!(recording.answer, answer, "recording changed the answer");
    assert_eq!(
        puzzle.output(&progress).unwrap().text(&kind.judge),
        answer.output.text(&kind.judge)
    );
    assert_eq!(replay.extent().last, answer.steps);

    let mut in_order = Vec::new();
    for step in 0..=answer.steps {
        replay.seek(step);
        let moment = replay.describe();
        assert!(!moment.sentence.is_empty(), "step {step} has no sentence");
        assert!(moment.line.is_none_or(|line| line < puzzle.details.solver.pseudocode.len()));
        in_order.push((puzzle.tiles.printed_frame(&*replay), moment, replay.routes()));
    }
    let printed = puzzle.tiles.printed_letters();
    assert_eq!(in_order[0].0, puzzle.board.map(|letter| printed[usize::from(letter)]));
    assert_eq!(in_order[answer.steps as usize].0, answer.output.board, "the last frame");

    for step in (1..=12).map(|jump| jump * jump * 7919 % (answer.steps + 1)) {
        replay.seek(step);
        let sought = (puzzle.tiles.printed_frame(&*replay), replay.describe(), replay.routes());
        assert_eq!(sought, in_order[step as usize], "after seeking to {step}");
        let size = puzzle.size();
        let story = replay.story(size.pos(step as usize % size.area()));
        assert!(story.route.iter().all(|&pos| size.contains(pos)));
        assert!(replay.waiting(5).is_none_or(|waiting| waiting.entries.len() <= 5));
        for overlay in replay.overlays() {
            assert_eq!(replay.overlay(&overlay.id, size.rect()).size(), size);
        }
    }
}

/// Narrates a log of one mark, and has nothing to say.
pub struct Silent;

impl Narrator for Silent {
    fn looks(&self) -> &[Look] {
        const { &[Look::new(phrase!("Marked"), phrase!("Marked"), colour::FRONT)] }
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(phrase!("Steps"))
    }

    fn describe(&self, _: &LogView<'_>) -> Moment {
        Moment::default()
    }
}
