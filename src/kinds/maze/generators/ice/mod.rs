//! A sliding puzzle: rocks on ice.

mod rink;

use super::enclosure;
use super::narration::moment;
use crate::grid::{Board, Letter, Pos};
use crate::kinds::maze::markers;
use crate::kinds::maze::tiles::{ICE, WALL};
use crate::progress::Progress;
use crate::puzzle::{Form, Generate, Generator, Maker, Puzzle, Random, Recipe, Setting, Work};
use crate::recording::{
    Figure, Gauge, LogView, Look, Mark, Moment, Narrator, Recorder, Step, colour,
};
use crate::words::{phrase, phrases, tr};
use rink::Rink;

pub(super) static GENERATOR: Generator = Generator {
    name: "ice",
    title: phrase!("Ice"),
    summary: phrase!("You slide until a rock stops you. No slide leaves you stuck for good."),
    pseudocode: phrases![
        "scatter rocks on the ice",
        "while a slide has no way back:",
        "  lay floor where it begins",
        "put the exit the most slides away",
    ],
    settings: &[ROCKS],
    maker: Maker::logged::<Ice>(),
};

const ROCKS: Setting = Setting::new(
    "rocks",
    phrase!("Rocks"),
    phrase!("The percentage of the ice that is rocks."),
    "14",
    Form::Count { min: 5, max: 30 },
);

/// Rinks are drawn until they have this many cells together, or are this many.
const MOST_CELLS_TRIED: usize = 40_000;
const MOST_TRIES: usize = 60;

const ROCK: Mark = Mark::nth(0);
const FOOTHOLD: Mark = Mark::nth(1);
const EXIT_PLACED: Mark = Mark::nth(2);
const LOOKS: &[Look] = &[
    Look::new(phrase!("Rock"), phrase!("Given a rock"), colour::WALL)
        .letter(b'1')
        .covering_terrain(),
    Look::new(phrase!("Floor"), phrase!("Given floor"), colour::FLOOR)
        .letter(b'0')
        .covering_terrain(),
    Look::new(phrase!("Floor"), phrase!("Made the exit"), colour::FLOOR).letter(b'0'),
];

struct Ice;

/// Of a few rinks, the one that takes the most slides on the least floor.
fn best_rink(recipe: &Recipe, random: &mut Random, check: impl Fn() -> Work<()>) -> Work<Rink> {
    let mut frozen = Puzzle::new(recipe.kind, Ice::base_board(recipe));
    frozen.add_used_extras();
    let percent = recipe.settings.number(&ROCKS);
    let merit = |rink: &Rink| 3 * i64::from(rink.slides) - rink.footholds.len() as i64;
    let mut best = Rink::new(&frozen, percent, random, &check)?;
    for _ in 1..(MOST_CELLS_TRIED / recipe.size.area().max(1)).min(MOST_TRIES) {
        best = std::cmp::max_by_key(Rink::new(&frozen, percent, random, &check)?, best, merit);
    }
    Ok(best)
}

impl Generate for Ice {
    fn base_board(recipe: &Recipe) -> Board {
        let inside = enclosure::inside(recipe.size);
        Board::from_fn(recipe.size, |pos| if inside.contains(pos) { ICE } else { WALL })
    }

    fn late_markers(recipe: &Recipe, progress: &Progress) -> Work<Vec<(Pos, Letter)>> {
        let rink = best_rink(recipe, &mut recipe.random(), || progress.check())?;
        Ok(markers::ends(rink.start, rink.exit))
    }

    fn generate(recipe: &Recipe, random: &mut Random, recorder: &mut impl Recorder) -> Work<Board> {
        let Rink { mut board, start, footholds, exit, slides } =
            best_rink(recipe, random, || recorder.check())?;
        let mut rocks =
            enclosure::inside(recipe.size).positions().filter(|&pos| board[pos] == WALL);
        rocks.try_for_each(|pos| recorder.mark(pos, ROCK))?;
        recorder.phase();
        footholds.into_iter().try_for_each(|pos| recorder.mark(pos, FOOTHOLD))?;
        recorder.phase();
        recorder.say(|| {
            tr!(
                "The exit goes at {exit}, {n} slide from the start."
                    | "The exit goes at {exit}, {n} slides from the start." % slides,
                exit
            )
        });
        recorder.mark(exit, EXIT_PLACED)?;
        markers::put_ends(&mut board, start, exit);
        Ok(board)
    }

    fn narrator(_: &Recipe) -> Box<dyn Narrator> {
        Box::new(Self)
    }
}

impl Narrator for Ice {
    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        Gauge::Standing(phrase!("Cells that are not ice"), &[ROCK, FOOTHOLD])
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let figures = vec![
            Figure::new(phrase!("Rocks"), log.given(ROCK)),
            Figure::new(phrase!("Floor"), log.given(FOOTHOLD)),
        ];
        moment(log, phrase!("Bare ice."), figures, |Step { pos, mark, .. }| match mark {
            ROCK => (0, tr!("Drop a rock at {pos}.", pos), tr!("Rocks")),
            FOOTHOLD => (
                2,
                tr!("A slide from {pos} has no way back, so lay floor there.", pos),
                tr!("Floor"),
            ),
            _ => (3, String::new(), tr!("Exit")),
        })
    }
}
