//! A kind that the window has never heard of: a robot sweeps up dust in reading order.

use super::editing::paint_scrub_undo_and_save;
use super::*;
use crate::puzzle::{
    Algorithm, Answer, Engine, Kind, Output, Role, Solver, Tile, Tileset, Tone, Verdict, Work,
};
use crate::recording::{Gauge, Glyph, LogView, Look, Mark, Moment, Narrator, Recorder, colour};
use crate::words::{phrase, phrases};

static KIND: Kind = Kind {
    name: "sweep",
    title: phrase!("Sweep"),
    tiles: &Tileset::new(
        const {
            &[
                Tile::new(b'#', "dust", phrase!("Dust"), colour::DEAD_END),
                Tile::new(b'.', "clean", phrase!("Clean"), colour::FLOOR),
                Tile::new(b'R', "robot", phrase!("Robot"), colour::LEAK)
                    .glyph(Glyph::Disc('R'))
                    .role(Role::Unique),
            ]
        },
        b'.',
        b'#',
    ),
    solvers: &[&SWEEP, &BROKEN],
    lacks: |puzzle| puzzle.board.find(b'R').is_none().then(|| "Place the robot".to_owned()),
    ..Kind::BARE
};

static SWEEP: Solver = Solver {
    pseudocode: phrases!["for each speck: sweep it"],
    ..Solver::new("rows", phrase!("Row by row"), Engine::logged::<Sweep>())
};

static BROKEN: Solver = Solver::new(
    "broken",
    phrase!("Broken"),
    Engine { record: |_, _| panic!("out of brooms"), ..Engine::logged::<Sweep>() },
);

struct Sweep;

impl Algorithm for Sweep {
    fn solve(puzzle: &Puzzle, recorder: &mut impl Recorder) -> Work<Answer> {
        for pos in puzzle.board.find_all(b'#') {
            recorder.mark(pos, Mark::nth(0))?;
        }
        let verdict = Verdict::new(Tone::Good, format!("Swept {}", puzzle.board.count(b'#')), "");
        let board = puzzle.board.map(|letter| if letter == b'#' { b'o' } else { letter });
        Ok(Answer::new(verdict, Output { line: None, board }))
    }

    fn narrator(_: &Puzzle) -> Box<dyn Narrator> {
        Box::new(Self)
    }
}

impl Narrator for Sweep {
    fn looks(&self) -> &[Look] {
        const { &[Look::new(phrase!("Shining"), phrase!("Swept"), colour::SAFE).letter(b'o')] }
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(phrase!("Specks"))
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let sentence =
            log.last().map_or("Dusty.".to_owned(), |step| format!("Sweeps {}.", step.pos));
        Moment { sentence, line: Some(0), ..Moment::default() }
    }
}

fn sweeping() -> User {
    static KINDS: Kinds = Kinds(&[&KIND]);
    User::with(KINDS, testing::puzzle(&KIND, "R.../#...", ""), Vec2::new(1360.0, 900.0))
}

#[test]
fn a_fifth_kind_is_drawn_solved_replayed_and_saved() {
    let mut user = sweeping();
    testing::assert_replay_is_sound(user.editor().tab().puzzle());
    paint_scrub_undo_and_save(&mut user, "Dust", &[(0, 1), (0, 3)], "R###/#...");
    assert!(user.sees("Swept 4") && user.sees("Sweeps 0,1.") && user.sees("Shining"));
}

#[test]
fn a_solver_that_panics_is_reported_and_the_puzzle_can_be_saved() {
    let mut user = sweeping();
    user.choose("Solver", "Broken");
    assert!(user.sees("The solver failed") && user.sees("ut of brooms"));
    let folder = tempfile::tempdir().unwrap();
    user.save_as(&folder.path().join("sweep.ron"));
    assert!(std::fs::read_to_string(folder.path().join("sweep.ron")).unwrap().contains("broken"));
}
