//! A board's populations and the run's answer, in facts and in words.

use super::history::DayHistory;
use super::planes::Planes;
use super::population::Population;
use super::tiles::SPECIES;
use crate::progress::Progress;
use crate::puzzle::{Answer, Fact, Insight, Output, Puzzle, Tone, Verdict, Work};
use crate::words::{grouped, tr};

pub(super) fn answer(last: &Planes, history: &DayHistory) -> Answer {
    let (census, cycle) = (last.census(), history.cycle);
    let headline = Population::of(census).after(history.days);
    let is_won = census.iter().filter(|&&count| count > 0).count() < 2;
    let detail = match cycle {
        Some(cycle) => cycle.sentence(),
        None if is_won => tr!("Nothing can change now."),
        None => tr!("The board has not repeated yet. Give it more days to find its cycle."),
    };
    let verdict = Verdict::new(Tone::Neutral, headline, detail);
    let facts = vec![
        ("counts", Fact::Counts(["R", "P", "S"].into_iter().zip(census.map(u64::from)).collect())),
        ("period", Fact::Count(cycle.map(|cycle| cycle.period))),
        ("cycle_start", Fact::Count(cycle.map(|cycle| cycle.start))),
    ];
    let output = Output { line: None, board: last.board() };
    Answer { steps: history.days, facts, ..Answer::new(verdict, output) }
}

pub(super) fn explain(_: &Puzzle, answer: &Answer, _: &Progress) -> Work<Vec<Insight>> {
    let step = match answer.fact("cycle_start") {
        Some(&Fact::Count(start)) => start,
        _ => None,
    };
    let board = &answer.output.board;
    let [rock, paper, scissors] = SPECIES.map(|tile| grouped(board.count(tile) as u64));
    let ending = tr!(
        "Cells on day {day}: rock {rock}, paper {paper}, scissors {scissors}.",
        day = grouped(answer.steps),
        rock,
        paper,
        scissors
    );
    Ok(vec![
        Insight { step, ..Insight::new(&answer.verdict.detail) },
        Insight { step: Some(answer.steps), ..Insight::new(ending) },
    ])
}
