//! Telling an answer to another judge's problem from a wrong answer to this one's.

use super::compare::{alike, symbols};
use super::outputs::Outputs;
use crate::puzzle::{Kind, Output};

/// For an answer that is known not to be right.
pub(super) fn is_foreign(kind: &Kind, answer: &str, outputs: &Outputs) -> bool {
    let Some(first) = answer.lines().find(|line| !line.trim().is_empty()) else { return false };
    if !kind.judge.prints_board {
        // This judge answers in words, and most others with a count.
        return first.split_whitespace().all(|word| word.parse::<f64>().is_ok());
    }
    let Some(right) = outputs.iter().find(|output| output.board.size().area() > 0) else {
        return false;
    };
    // A row of noughts and ones could be any judge's, unless the line above it is ours.
    let is_verdict = right.line.as_deref().is_none_or(|line| alike(first, line));
    let mut rows = answer.lines().filter(|line| is_row(kind, line, &right));
    !rows.any(|row| is_verdict || row.contains(char::is_alphabetic))
}

/// Whether it is about as long as a row, and mostly in this judge's symbols.
fn is_row(kind: &Kind, line: &str, right: &Output) -> bool {
    let (printed, sample) = (kind.tiles.printed_letters(), right.board.row(0));
    let is_ours =
        |symbol: &u8| printed.contains(symbol) && *symbol != b'?' || sample.contains(symbol);
    let (all, ours) = (symbols(line).count(), symbols(line).filter(is_ours).count());
    2 * all > sample.len() && 2 * ours > all
}
