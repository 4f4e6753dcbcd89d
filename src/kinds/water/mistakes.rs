//! The classic ways to get the rule wrong, each as a search that can be replayed.

use super::engine::{self, Race, WaterSearch};
use super::house::House;
use super::narrator::Wording;
use super::reach::Reach;
use super::two_fronts::{self, TwoFronts, Water};
use crate::puzzle::{Puzzle, Solver, Variant, Work};
use crate::recording::Recorder;
use crate::words::{phrase, phrases};

static MISTAKES: [Solver; 4] = [
    Solver {
        summary: phrase!(
            "The water spreads before the man moves, so he loses a tie at the exit. Move \
                  him first: a dry exit wins at once."
        ),
        pseudocode: phrases![
            "while his front is not empty:",
            "  spread the water by one cell",
            "  for each cell of the front:",
            "    exit next to it? escape",
            "    add dry neighbours to the front",
        ],
        ..Solver::new(
            "water-first",
            phrase!("Water moving first"),
            engine::mistaken::<WaterFirst<false>>(),
        )
    },
    Solver {
        summary: phrase!(
            "The water spreads, and covers him, before the man has moved, so it is always \
                  a round ahead. In each round move him first, then the water."
        ),
        pseudocode: phrases![
            "while his front is not empty:",
            "  spread the water by one cell",
            "  for each dry cell of the front:",
            "    exit next to it? escape",
            "    add dry neighbours to the front",
        ],
        ..Solver::new(
            "water-a-round-ahead",
            phrase!("Water moving first, a round ahead"),
            engine::mistaken::<WaterFirst<true>>(),
        )
    },
    Solver {
        summary: phrase!(
            "He walks on from cells that the water has reached. Let the water enter his \
                  cells, and skip a cell that is wet when it leaves his queue."
        ),
        pseudocode: phrases![
            "while his front is not empty:",
            "  for each cell, wet or dry:",
            "    exit next to it? escape",
            "    add dry neighbours to the front",
            "  spread the water by one cell",
            "  all exits wet? give up",
        ],
        ..Solver::new(
            "never-covered",
            phrase!("Water not covering the man"),
            engine::mistaken::<NeverCovered>(),
        )
    },
    Solver {
        summary: phrase!(
            "Only the first leak spreads. Put every W in the water's queue before the \
                  first round."
        ),
        pseudocode: two_fronts::PSEUDOCODE,
        ..Solver::new(
            "one-leak",
            phrase!("Only the first leak spreading"),
            engine::mistaken::<OneLeak>(),
        )
    },
];

pub(super) fn all(_: &Puzzle) -> Vec<Variant> {
    MISTAKES.iter().map(Variant::of).collect()
}

struct WaterFirst<const COVERS_HIM: bool>;

impl<const COVERS_HIM: bool> WaterSearch for WaterFirst<COVERS_HIM> {
    const WORDING: Wording = Wording { flood: 1, escape: 3, walk: 4, floods_first: false };

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Race> {
        let (mut man, mut water) = (Reach::new(house), Water::new(house));
        while water.spread(&mut man, recorder)? {
            if COVERS_HIM {
                man.drop_covered();
            }
            if !man.advance(|_| true, recorder)? {
                break;
            }
        }
        Ok(man.into_race())
    }
}

struct NeverCovered;

impl WaterSearch for NeverCovered {
    const WORDING: Wording = TwoFronts::WORDING;

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Race> {
        let (mut man, mut water) = (Reach::new(house), Water::new(house));
        while man.advance(|_| true, recorder)? && water.spread(&mut man, recorder)? {}
        Ok(man.into_race())
    }
}

struct OneLeak;

impl WaterSearch for OneLeak {
    const WORDING: Wording = TwoFronts::WORDING;

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Race> {
        let mut water = Water::new(house);
        water.front.truncate(1);
        two_fronts::take_turns(Reach::new(house), water, recorder)
    }
}
