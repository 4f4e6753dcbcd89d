use proptest::prelude::*;
use rand::SeedableRng;

use super::cycle::{Cycle, Lookout};
use super::*;
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::{Answer, Fact, Random, SolveError};
use crate::recording::{Run, RunContext};
use crate::testing::{answer, assert_replay_is_sound, boards, puzzle, seeded, wide_boards};

const LAST_DAY: u64 = 10_u64.pow(18);

fn lasting(board: &Board, days: u64) -> Puzzle {
    let mut puzzle = Puzzle::new(&KIND, board.clone());
    puzzle.set("days", &days.to_string()).unwrap();
    puzzle
}

fn record(
    puzzle: &Puzzle,
    progress: &Progress,
    budget: usize,
) -> (Result<Answer, SolveError>, Box<dyn Run>) {
    let (answer, replay) =
        RunContext::capture(progress, budget, |context| puzzle.record_live(context));
    (answer, replay.unwrap())
}

/// Every different board by the plain rule, and the cycle that they end in.
fn all_days(board: &Board) -> (Vec<Board>, Cycle) {
    let mut seen = vec![board.clone()];
    loop {
        let next = next_day(&seen[seen.len() - 1]);
        if let Some(start) = seen.iter().position(|board| *board == next) {
            let cycle = Cycle { start: start as u64, period: (seen.len() - start) as u64 };
            return (seen, cycle);
        }
        seen.push(next);
    }
}

/// A wave crosses it, so it takes `length` days to settle.
fn corridor(length: usize) -> Board {
    Board::from_picture(&format!("R{}", "S".repeat(length)))
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn planes_follow_the_plain_rule(mut board in wide_boards(4, b"RPS")) {
        let mut planes = Planes::new(&board);
        for _ in 0..3 {
            planes.advance();
            board = next_day(&board);
            prop_assert_eq!(&planes.board(), &board);
            prop_assert_eq!(&planes, &Planes::new(&board));
            prop_assert_eq!(planes.census(), planes::LETTERS.map(|tile| board.count(tile) as u32));
        }
    }

    #[test]
    fn a_checkpoint_gives_back_any_window(board in boards(70, b"RPS"), corners: [prop::sample::Index; 2]) {
        let mut planes = Planes::new(&board);
        planes.advance();
        let (checkpoint, size) = (checkpoint::Checkpoint::new(&planes), board.size());
        let [from, to] = corners.map(|corner| size.pos(corner.index(size.area())));
        let window = crate::grid::Rect::spanning(from, to);
        prop_assert_eq!(checkpoint.window(window), planes.window(window));
        let mut restored = Planes::blank(size);
        checkpoint.restore(&mut restored);
        prop_assert_eq!(restored, planes);
    }

    #[test]
    fn runs_and_mistakes_replay_soundly(board in boards(6, b"RPS"), days in 0..40_u64, which in 0..4_usize) {
        let puzzle = lasting(&board, days);
        assert_replay_is_sound(&puzzle);
        assert_replay_is_sound(&mistakes::all(&puzzle)[which].applied_to(&puzzle).unwrap());
    }

    #[test]
    fn the_cycle_is_known_from_the_day_that_closes_it(board in boards(9, b"RPSSS")) {
        let (boards, cycle) = all_days(&board);
        let closing = cycle.start + cycle.period;
        for days in [closing - 1, closing, closing + 1, LAST_DAY - 1, LAST_DAY] {
            let (puzzle, known) = (lasting(&board, days), (days >= closing).then_some(cycle));
            let answer = answer(&puzzle);
            prop_assert_eq!(answer.fact("period"), Some(&Fact::Count(known.map(|cycle| cycle.period))));
            prop_assert_eq!(answer.fact("cycle_start"), Some(&Fact::Count(known.map(|cycle| cycle.start))));
            prop_assert_eq!(&answer.output.board, &boards[cycle.fold(days) as usize]);
            prop_assert_eq!(puzzle.output(&Progress::default()).unwrap(), answer.output);
        }
    }

    #[test]
    fn a_cells_events_are_its_last_changes(board in boards(9, b"RPSSSSSS"), days in 0..70_u64, cell: prop::sample::Index) {
        let (boards, cycle) = all_days(&board);
        let pos = board.size().pos(cell.index(board.size().area()));
        let on = |day: u64| boards[cycle.fold(day) as usize][pos];
        let changes: Vec<u64> = (1..=days).filter(|&day| on(day) != on(day - 1)).collect();
        let replay = lasting(&board, days).record(&Progress::default()).unwrap().replay;
        let events: Vec<u64> = replay.story(pos).events.iter().map(|event| event.step).collect();
        prop_assert_eq!(&events[..], &changes[changes.len().saturating_sub(6)..]);
    }
}

#[test]
fn the_samples_second_case() {
    let answer = answer(&puzzle(&KIND, "RSPR/SPRS/PRSP", "days=2"));
    assert_eq!(answer.output.text(&KIND.judge), "RRRS\nRRSP\nRSPR\n");
    assert_eq!(answer.fact("counts"), Some(&Fact::Counts(vec![("R", 7), ("P", 2), ("S", 3)])));
    assert_eq!(answer.verdict.headline, "Rock leads after 2 days");
}

#[test]
fn a_board_with_no_cells_is_valid() {
    for size in [Size::new(0, 0), Size::new(0, 5), Size::new(5, 0)] {
        let puzzle = lasting(&Board::filled(size, b'R'), LAST_DAY);
        assert_eq!(puzzle.output(&Progress::default()).unwrap().text(&KIND.judge), "");
        let mut run = puzzle.record(&Progress::default()).unwrap();
        run.replay.seek(7);
        assert_eq!(KIND.tiles.printed_frame(&*run.replay), run.answer.output.board);
    }
}

#[test]
fn the_lookout_finds_a_period_longer_than_its_first_watch() {
    let cycle = Cycle { start: 30, period: 211 };
    let planes = |day: u64| Planes::new(&corridor(cycle.fold(day) as usize));
    let mut lookout = Lookout::new(&planes(0));
    assert_eq!((1..3000).find_map(|day| lookout.period(day, &planes(day))), Some(211));
}

#[test]
fn a_long_run_slides_over_its_lead_in_and_seeks_its_last_day() {
    let board = fresh_board(Size::new(30, 40));
    let (boards, cycle) = all_days(&board);
    let mut run = lasting(&board, LAST_DAY).record(&Progress::default()).unwrap();
    assert_eq!(
        run.answer.verdict.detail,
        format!("The board repeats every 4 days from day {}.", cycle.start)
    );
    let replay = &mut run.replay;
    assert_eq!((replay.extent().last, replay.extent().slider), (LAST_DAY, cycle.start + 16));
    for day in [LAST_DAY, 17, LAST_DAY - 1, cycle.start + 11] {
        replay.seek(day);
        let board = &boards[cycle.fold(day) as usize];
        assert_eq!((replay.step(), &KIND.tiles.printed_frame(&**replay)), (day, board));
        assert_eq!(replay.describe().figures[0].value, board.count(b'R') as u64);
    }
    let rock = |day: u64| boards[cycle.fold(day) as usize].count(b'R') as f64;
    let points: Vec<[f64; 2]> = (0..=cycle.start + 16).map(|day| [day as f64, rock(day)]).collect();
    assert_eq!(replay.series()[0].points, points);
    let outline = replay.outline();
    assert_eq!(outline.bars.len() as u64, cycle.start + 16);
    assert!(outline.beats.ends_with(&[0, 4, 8, 12, 16].map(|day| cycle.start + day)));
    assert_eq!(replay.beat_before(cycle.start + 4), cycle.start);
    assert!(replay.story(Pos::new(0, 0)).events.last().unwrap().step >= LAST_DAY - 1);
}

#[test]
fn checkpoints_keep_to_their_budget() {
    let (board, progress) = (corridor(700), Progress::default());
    let [mut tight, roomy] =
        [400, usize::MAX].map(|budget| record(&lasting(&board, LAST_DAY), &progress, budget).1);
    let censuses = progress.done() as usize * 12 + 12;
    assert!(tight.bytes() - censuses <= 400 && roomy.bytes() - censuses > 1200);
    for day in [699, 3, 350] {
        tight.seek(day);
        assert_eq!(KIND.tiles.printed_frame(&*tight).count(b'R') as u64, day + 1);
    }
    let story = tight.story(Pos::new(0, 400));
    assert_eq!(story.facts, ["Scissors since the start"]);
    assert_eq!(story.outlook, ["Last changes on day 400, to rock"]);
}

#[test]
fn a_cancelled_run_can_be_read_as_far_as_it_got() {
    let progress = Progress::default();
    progress.cancel();
    let (answer, mut replay) = record(&lasting(&corridor(50), LAST_DAY), &progress, 0);
    assert!(matches!(answer, Err(SolveError::Cancelled(_))) && !replay.extent().finished);
    replay.seek(u64::MAX);
    assert_eq!((replay.step(), KIND.tiles.printed_frame(&*replay).count(b'R')), (1, 2));
}

#[test]
fn edge_cases_and_random_cases_each_expose_every_mistake() {
    let (limit, random) = (Size::new(9, 9), &mut Random::seed_from_u64(1));
    let random_cases = (0..40).map(|_| (test_plan::TEST_PLAN.random_case)(limit, random)).collect();
    for cases in [(test_plan::TEST_PLAN.edge_cases)(limit), random_cases] {
        let mut exposed = std::collections::BTreeSet::new();
        for case in &cases {
            assert!((test_plan::TEST_PLAN.allows)(case) && case.size().fits_in(limit));
            let differs = |mistake: &crate::puzzle::Variant| {
                answer(&mistake.applied_to(case).unwrap()).output != answer(case).output
            };
            exposed.extend(
                mistakes::all(case).into_iter().filter(differs).map(|mistake| mistake.title),
            );
        }
        assert_eq!(exposed.len(), 5, "{exposed:?}");
    }
}

#[test]
fn progress_counts_the_days_that_rule_out_a_late_cycle() {
    let progress = Progress::default();
    lasting(&corridor(50), 20).answer(&progress).unwrap();
    assert_eq!((progress.done(), progress.total()), (40, Some(40)));
}
