use proptest::prelude::*;
use rand::SeedableRng;

use super::cycle::{Cycle, RepeatFinder};
use super::*;
use crate::grid::{Dir, Pos};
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

/// Rings on paper, each coloured R, P, S in turn with a repeat in every ten cells. A ring of
/// `10 * n` cells has that period, so the board's is ten times the multiple of the `tens`.
fn rings(tens: &[i32]) -> Board {
    let mut board = Board::filled(Size::new(13 * tens.len() as i32, 89), b'P');
    for (ring, &tens) in (0..).zip(tens) {
        let (height, width) = (9, 5 * tens - 9);
        let sides = [(0, 1, width), (1, 0, height), (0, -1, width), (-1, 0, height)];
        let moves =
            sides.into_iter().flat_map(|(row, col, n)| (0..n).map(move |_| Pos::new(row, col)));
        let mut pos = Pos::new(1 + 13 * ring, 1);
        for (index, by) in moves.enumerate() {
            // One repeat comes early, or the ring would look the same after ten days.
            let repeats = index / 10 + usize::from(index == 9);
            board[pos] = tiles::SPECIES[(index - repeats) % 3];
            pos = pos + by;
        }
    }
    board
}

/// It repeats every 232,792,560 days.
fn seven_rings() -> Puzzle {
    lasting(&rings(&[7, 8, 9, 11, 13, 17, 19]), LAST_DAY)
}

/// A day of each wrong law, as people write it.
const WRONG_DAYS: [fn(Board) -> Board; 3] = [
    |mut board| {
        for pos in board.size().positions() {
            board[pos] = rule::fate(board[pos], |dir| board.get(pos.step(dir)));
        }
        board
    },
    |mut board| {
        for pos in board.size().positions() {
            for victim in Dir::SIDES.map(|dir| pos.step(dir)) {
                if board.get(victim).map(rule::foe) == Some(board[pos]) {
                    board[victim] = board[pos];
                }
            }
        }
        board
    },
    |today| {
        let Size { rows, cols } = today.size();
        let at = |pos: Pos| today[Pos::new(pos.row.rem_euclid(rows), pos.col.rem_euclid(cols))];
        Board::from_fn(today.size(), |pos| rule::fate(today[pos], |dir| Some(at(pos.step(dir)))))
    },
];

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn wrong_laws_follow_their_plain_loops(board in boards(9, b"RPS")) {
        let puzzle = lasting(&board, 2);
        for (mistake, next_day) in mistakes::all(&puzzle).iter().zip(WRONG_DAYS) {
            let output = mistake.applied_to(&puzzle).unwrap().output(&Progress::default());
            prop_assert_eq!(output.unwrap().board, next_day(next_day(board.clone())));
        }
    }


    #[test]
    fn planes_follow_the_plain_rule(mut board in wide_boards(4, b"RPS")) {
        let mut planes = Planes::new(&board);
        for _ in 0..3 {
            planes.advance();
            board = next_day(&board);
            prop_assert_eq!(&planes.board(), &board);
            prop_assert_eq!(&planes, &Planes::new(&board));
            prop_assert_eq!(planes.census(), tiles::SPECIES.map(|tile| board.count(tile) as u32));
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
        assert_eq!(Planes::new(&puzzle.board).bytes(), [0_u8; 0], "a day has no work to do");
        run.replay.seek(7);
        assert_eq!(KIND.tiles.printed_frame(&*run.replay), run.answer.output.board);
    }
}

#[test]
fn a_period_longer_than_the_first_watch_is_found() {
    let cycle = Cycle { start: 30, period: 211 };
    let planes = |day: u64| Planes::new(&corridor(cycle.fold(day) as usize));
    let mut finder = RepeatFinder::new(&planes(0));
    assert_eq!((1..3000).find_map(|day| finder.period(day, &planes(day))), Some(211));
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
    assert!(outline.phases.ends_with(&[0, 4, 8, 12, 16].map(|day| cycle.start + day)));
    assert_eq!(replay.phase_before(cycle.start + 4), cycle.start);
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
            exposed
                .extend(mistakes::all(case).into_iter().filter(differs).map(|mistake| mistake.id));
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

#[test]
fn separate_rings_multiply_their_periods() {
    let period = |tens: &[i32]| answer(&lasting(&rings(tens), 1000)).fact("period").cloned();
    assert_eq!(period(&[7]), Some(Fact::Count(Some(70))));
    assert_eq!(period(&[7, 11]), Some(Fact::Count(Some(770))));
}

#[test]
fn every_way_to_run_stops_at_the_same_limit_and_says_how_far_it_got() {
    let mut puzzle = seven_rings();
    puzzle.set("limit", &(91 * 1024 * 300).to_string()).unwrap();
    let progress = &Progress::default();
    let (recorded, mut run) = record(&puzzle, progress, usize::MAX);
    let errors = [recorded.err(), puzzle.answer(progress).err(), puzzle.output(progress).err()];
    for error in errors {
        assert_eq!(
            error.unwrap().to_string(),
            "Stopped at day 300 of 10^18: no repeat was found within the limit of work. To lift \
             the limit, use --set limit=10^18, or Keep going in the window."
        );
    }
    assert_eq!((progress.done(), progress.total()), (300, Some(300)));
    run.seek(u64::MAX);
    let last_allowed = answer(&puzzle.ending_at(300).unwrap()).output.board;
    assert_eq!(KIND.tiles.printed_frame(&*run), last_allowed);
}

#[test]
fn the_limit_is_generous_and_can_be_lifted() {
    let most = |puzzle: &Puzzle| limit::most_days(puzzle, history::Law::RIGHT);
    assert_eq!(most(&Puzzle::fresh(&KIND, Size::new(100, 100))), 9_765_625);
    assert_eq!(most(&lasting(&Board::filled(Size::new(4096, 4096), b'R'), 1)), 59_604);
    let mut puzzle = seven_rings();
    assert_eq!(most(&puzzle), 10_731_456);
    puzzle.set("limit", "10^18").unwrap();
    assert!(most(&puzzle) >= LAST_DAY);
    assert_eq!(puzzle.settings_unknown_to_judge().count(), 0);
    assert_eq!(puzzle.as_judged(), puzzle);
}

#[test]
fn a_look_at_a_cell_searches_only_so_far_back() {
    // It looks like a run of 40,000 days in which nothing happens and no repeat was noticed.
    let planes = Planes::new(&Board::from_picture("R"));
    let mut history = history::DayHistory::new(history::Law::RIGHT, &planes, 40_000, usize::MAX);
    for _ in 0..40_000 {
        history.add(&history.entry(&planes));
    }
    let story = story::tell(&history, Pos::new(0, 0), 40_000, b'R');
    assert_eq!(story.facts, ["Rock since day 7,232 or earlier"]);
    assert_eq!((story.events[0].step, &*story.events[0].what), (7232, "Was already rock"));
}
