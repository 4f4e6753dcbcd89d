use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::grid::{Board, Grid, Pos, Size};
use crate::progress::{Cancelled, Progress};
use crate::testing::seeded;
use crate::words::{Phrase, phrase};

/// The writer's board has one gap, and a keyframe's last block is not full.
const SIZE: Size = Size::new(59, 79);
const LOOKS: &[Look] = &[
    Look::new(phrase!("A"), phrase!("Got A"), colour::FRONT),
    Look::new(phrase!("B"), phrase!("Got B"), colour::WATER),
];

struct Counting;

impl Narrator for Counting {
    fn looks(&self) -> &[Look] {
        LOOKS
    }

    fn gauge(&self) -> Gauge {
        Gauge::PhaseLength(phrase!("Phase"))
    }

    fn describe(&self, log: &LogView<'_>) -> Moment {
        let a = Mark::nth(0);
        let figures = [log.standing(a), log.given(a), log.phases(a)];
        Moment {
            figures: figures.map(|n| Figure::new(Phrase::NONE, n)).to_vec(),
            ..Moment::default()
        }
    }
}

fn logged(steps: &[(usize, u8, bool)], budget: usize) -> Box<dyn Run> {
    let base_board = Arc::new(Board::filled(SIZE, b'.'));
    let work = |recorder: &mut LogRecorder| {
        steps.iter().try_for_each(|&(index, look, phase)| {
            if phase {
                recorder.phase();
            }
            recorder.mark(SIZE.pos(index), Mark::nth(look))
        })
    };
    let log =
        |context: &mut RunContext<'_>| context.log(base_board, Box::new(Counting), work).unwrap();
    RunContext::capture(&Progress::default(), budget, log).1.unwrap()
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn any_seek_equals_applying_the_steps(
        steps in prop::collection::vec((0..SIZE.area(), 0..2_u8, prop::bool::weighted(0.1)), 0..2000),
        targets in prop::collection::vec(prop_oneof![0..2100_usize, (0..5_usize).prop_map(|n| n * 512)], 20),
        budget in prop::sample::select(vec![0, 1000, usize::MAX]),
    ) {
        let mut replay = logged(&steps, budget);
        for target in targets {
            replay.seek(target as u64);
            let taken = &steps[..target.min(steps.len())];
            let mut board = Grid::filled(SIZE, Mark::NONE);
            taken.iter().for_each(|&(index, look, _)| board.cells_mut()[index] = Mark::nth(look));
            prop_assert!(SIZE.positions().all(|pos| replay.mark(pos) == board[pos]));

            let figures: Vec<usize> = replay.describe().figures.iter().map(|f| f.value as usize).collect();
            prop_assert_eq!(figures, [
                board.cells().iter().filter(|&&mark| mark == Mark::nth(0)).count(),
                taken.iter().filter(|step| step.1 == 0).count(),
                taken.iter().filter(|step| step.1 == 0 && step.2).count(),
            ]);
        }
    }
}

#[test]
fn phases_and_events_are_found() {
    let mut replay = logged(&[(0, 0, true), (1, 0, false), (0, 1, true), (2, 1, true)], 0);
    replay.seek(0);
    assert_eq!(replay.outline().phases, [2, 3, 4]);
    assert_eq!([0, 1, 2, 4].map(|step| replay.phase_after(step)), [2, 2, 3, 4]);
    assert_eq!([0, 2, 3, 4].map(|step| replay.phase_before(step)), [0, 0, 2, 3]);
    let events = replay.story(Pos::new(0, 0)).events;
    let events: Vec<_> = events.iter().map(|event| (event.step, event.what.as_str())).collect();
    assert_eq!(events, [(1, "Got A"), (3, "Got B")]);
}

#[test]
fn a_cancelled_run_stops_and_can_be_read_as_far_as_it_got() {
    let progress = Progress::default();
    progress.cancel();
    let base_board = Arc::new(Board::filled(SIZE, b'.'));
    let endless = |recorder: &mut LogRecorder| -> Result<(), Cancelled> {
        loop {
            recorder.mark(Pos::new(0, 0), Mark::nth(1))?;
        }
    };
    let (result, replay) = RunContext::capture(&progress, 0, |context| {
        context.log(base_board, Box::new(Counting), endless)
    });
    assert_eq!(result, Err(Cancelled));
    let mut replay = replay.unwrap();
    replay.seek(u64::MAX);
    assert!(replay.step() > 0 && !replay.extent().finished);
    assert_eq!(replay.mark(Pos::new(0, 0)), Mark::nth(1));
}

#[test]
fn keyframes_keep_to_their_budget_and_still_restore_the_board() {
    // A sweep changes one block at a time, so most blocks are shared.
    let steps: Vec<_> =
        (0..40_000).map(|n| (n % SIZE.area(), (n / SIZE.area() % 2) as u8, false)).collect();
    let bare = logged(&steps, 0).bytes();
    for budget in [20_000, usize::MAX] {
        let mut replay = logged(&steps, budget);
        assert!((1..=budget.min(3 * steps.len())).contains(&(replay.bytes() - bare)));
        for target in (SIZE.area()..steps.len()).rev().step_by(997) {
            replay.seek(target as u64);
            let last_sweep = &steps[target - SIZE.area()..target];
            assert!(
                last_sweep
                    .iter()
                    .all(|&(index, look, _)| replay.mark(SIZE.pos(index)) == Mark::nth(look))
            );
        }
    }
}

#[test]
fn a_long_run_is_outlined_by_its_highest_points() {
    let opens_phase = |n: usize| n.is_multiple_of(3) && !(6001..6300).contains(&n);
    let steps: Vec<_> = (0..40_000).map(|n| (0, 0, opens_phase(n))).collect();
    let bars = logged(&steps, 0).outline().bars;
    let height_at = |step| bars.iter().find(|bar| bar.end >= step).unwrap().parts[0].1;
    assert!(bars.len() <= 2048);
    assert_eq!([100, 6300, 9000].map(height_at), [3.0, 300.0, 3.0]);
}

#[test]
fn a_step_that_carries_text_says_it_in_place_of_the_narrator() {
    let base_board = Arc::new(Board::from_picture("...."));
    let (_, run) = RunContext::capture(&Progress::default(), RunContext::BUDGET, |context| {
        context.log(base_board, Box::new(crate::testing::Silent), |log| {
            (1..=200).try_for_each(|step| {
                if step % 65 == 0 {
                    log.say(|| format!("at {step}"));
                    log.say(|| "and more".to_owned());
                }
                log.mark(Pos::new(0, step % 4), Mark::nth(0))
            })
        })
    });
    let mut run = run.unwrap();
    let said = [130, 0, 64, 65, 66].map(|step| {
        run.seek(step);
        run.describe().sentence
    });
    assert_eq!(said, ["at 130\nand more", "", "", "at 65\nand more", ""]);
}
