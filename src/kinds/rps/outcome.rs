//! A board's populations and the run's answer, in facts and in words.

use super::cycle::Cycle;
use super::history::History;
use super::planes::{Census, Planes};
use super::tiles::TILES;
use crate::progress::Progress;
use crate::puzzle::{Answer, Fact, Insight, Output, Puzzle, Tone, Verdict, Work};
use crate::words::{counted, grouped};

const NOT_YET_REPEATED: &str =
    "The board has not repeated yet. Give it more days to find its cycle.";

pub(super) fn answer(last: &Planes, history: &History) -> Answer {
    let (census, cycle) = (last.census(), history.cycle);
    let headline = format!("{} after {}", standing(census), counted(history.days, "day"));
    let is_won = census.iter().filter(|&&count| count > 0).count() < 2;
    let outlook = if is_won { "Nothing can change now." } else { NOT_YET_REPEATED };
    let detail = cycle.map_or(outlook.to_owned(), Cycle::sentence);
    let verdict = Verdict::new(Tone::Neutral, headline, detail);
    let facts = vec![
        ("counts", Fact::Counts(["R", "P", "S"].into_iter().zip(census.map(u64::from)).collect())),
        ("period", Fact::Count(cycle.map(|cycle| cycle.period))),
        ("cycle_start", Fact::Count(cycle.map(|cycle| cycle.start))),
    ];
    let output = Output { line: None, board: last.board() };
    Answer { steps: history.days, facts, ..Answer::new(verdict, output) }
}

/// "Rock leads"
pub(super) fn standing(census: Census) -> String {
    let (most, all) = (census.into_iter().fold(0, u32::max), census.into_iter().sum::<u32>());
    let leaders = TILES.iter().zip(census).filter(|&(_, count)| count == most);
    match leaders.map(|(tile, _)| tile.label.untranslated()).collect::<Vec<&str>>()[..] {
        _ if all == 0 => "The board is empty".to_owned(),
        [winner] if most == all => format!("{winner} fills the board"),
        [leader] => format!("{leader} leads"),
        [first, second] => format!("{first} is level with {}", second.to_lowercase()),
        _ => "All three are level".to_owned(),
    }
}

pub(super) fn explain(_: &Puzzle, answer: &Answer, _: &Progress) -> Work<Vec<Insight>> {
    let step = match answer.fact("cycle_start") {
        Some(&Fact::Count(start)) => start,
        _ => None,
    };
    let board = &answer.output.board;
    let share = |(name, count): (&str, u64)| format!("{} {}", name.to_lowercase(), grouped(count));
    let counts =
        TILES.iter().map(|tile| (tile.label.untranslated(), board.count(tile.letter) as u64));
    let shares = counts.map(share).collect::<Vec<String>>().join(", ");
    let ending = format!("Cells on day {}: {shares}.", grouped(answer.steps));
    Ok(vec![
        Insight { step, ..Insight::new(&answer.verdict.detail) },
        Insight { step: Some(answer.steps), ..Insight::new(ending) },
    ])
}
