//! Recognising a classic mistake by making it.

use super::compare::Submission;
use crate::progress::Progress;
use crate::puzzle::{Output, Puzzle, SolveError, Variant, Work};

/// The mistakes that can be made on this puzzle.
pub fn classic_mistakes(puzzle: &Puzzle) -> Vec<Variant> {
    puzzle.kind.drill.map_or(Vec::new(), |drill| (drill.mistakes)(puzzle))
}

/// The mistakes that give exactly the submission, in every case, as they apply to `cases[case]`.
pub fn recognise(
    cases: &[Puzzle],
    right: &[Output],
    case: usize,
    submission: &Submission<'_>,
    progress: &Progress,
) -> Work<Vec<Variant>> {
    let mut found = Vec::new();
    for mistake in classic_mistakes(&cases[case]) {
        if submission.says(&outputs(&mistake.title, cases, right, progress)?) {
            found.push(mistake);
        }
    }
    Ok(found)
}

/// What a program with the mistake of this title prints. Where the mistake cannot be made, such
/// as a day too few with no days, that is the right output.
pub fn outputs(
    title: &str,
    cases: &[Puzzle],
    right: &[Output],
    progress: &Progress,
) -> Work<Vec<Output>> {
    let output = |(puzzle, right): (&Puzzle, &Output)| {
        let mistake = classic_mistakes(puzzle).into_iter().find(|mistake| mistake.title == title);
        let mistaken = mistake.and_then(|mistake| mistake.applied_to(puzzle).ok());
        match mistaken.map(|mistaken| mistaken.output(progress)) {
            Some(Ok(output)) => Ok(output),
            Some(Err(SolveError::Cancelled(cancelled))) => Err(cancelled),
            Some(Err(_)) | None => Ok(right.clone()),
        }
    };
    cases.iter().zip(right).map(output).collect()
}
