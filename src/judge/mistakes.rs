//! Recognising a classic mistake by making it.

use super::compare::{Printed, Submission};
use super::report::Key;
use crate::progress::Progress;
use crate::puzzle::{Evidence, Puzzle, SolveError, Variant, Work};

/// On a board of up to so many cells, every mistake is made.
const MOST_CELLS_TRIED_FREELY: usize = 256 * 256;

/// The mistakes that can be made on this puzzle.
pub fn classic_mistakes(puzzle: &Puzzle) -> Vec<Variant> {
    puzzle.kind.test_plan.map_or(Vec::new(), |test_plan| (test_plan.mistakes)(puzzle))
}

/// What making the classic mistakes has shown.
#[derive(Default)]
pub struct Recognised {
    /// Those that give exactly the answer, in every case.
    pub mistakes: Vec<Variant>,
    /// How many would have taken too long to make.
    pub untried: usize,
}

/// Tries the mistakes of the case at `case`, in which `wrong_cells` differ.
///
/// A mistake in the rule spoils much of a large board, and making it costs a solve or many. So
/// there each wrong cell pays for one solve, and a slip in one cell is reported at once.
pub fn recognise(
    key: &Key,
    case: usize,
    wrong_cells: usize,
    answer: &str,
    progress: &Progress,
) -> Work<Recognised> {
    let (submission, mut found) = (key.read(answer), Recognised::default());
    let printed = submission.cases(&key.outputs).nth(case).and_then(Result::ok);
    let Some((printed, puzzle)) = printed.zip(key.cases.get(case)) else { return Ok(found) };
    let Some(plan) = puzzle.kind.test_plan else { return Ok(found) };
    let mut spare = (printed.board.size().area() > MOST_CELLS_TRIED_FREELY).then_some(wrong_cells);
    for mistake in (plan.mistakes)(&puzzle) {
        let Ok(mistaken) = mistake.applied_to(&puzzle) else { continue };
        if let Some(spare) = &mut spare {
            let evidence =
                Evidence { puzzle: &puzzle, right: &printed.right.board, theirs: &printed.board };
            let Some(solves) = (plan.mistake_cost)(&mistaken, &evidence) else { continue };
            let Some(left) = spare.checked_sub(solves) else {
                found.untried += 1;
                continue;
            };
            *spare = left;
        }
        match gives(&mistaken, &submission, &printed, progress)? {
            Some(true) => found.mistakes.push(mistake),
            Some(false) => {}
            None => found.untried += 1,
        }
    }
    let fitting =
        Suspects::of(found.mistakes.clone()).fitting_but(Some(case), key, answer, progress)?;
    found.mistakes.retain(|mistake| fitting.include(mistake));
    Ok(found)
}

/// Some mistakes, by id, because the same one has other settings on another puzzle.
#[derive(Default)]
pub struct Suspects(Vec<String>);

impl Suspects {
    pub fn of(mistakes: Vec<Variant>) -> Self {
        Self(mistakes.into_iter().map(|mistake| mistake.id).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn include(&self, mistake: &Variant) -> bool {
        self.0.contains(&mistake.id)
    }

    /// Those that give exactly `answer`.
    pub fn fitting(&self, key: &Key, answer: &str, progress: &Progress) -> Work<Self> {
        self.fitting_but(None, key, answer, progress)
    }

    /// The same, where the case `tried` is known to fit them all.
    fn fitting_but(
        &self,
        tried: Option<usize>,
        key: &Key,
        answer: &str,
        progress: &Progress,
    ) -> Work<Self> {
        let (submission, mut fitting) = (key.read(answer), self.0.clone());
        let mut cases = key.cases.iter().zip(submission.cases(&key.outputs)).enumerate();
        while !fitting.is_empty()
            && let Some((case, (puzzle, printed))) = cases.next()
        {
            let Ok(printed) = printed else { return Ok(Self::default()) };
            if Some(case) == tried {
                continue;
            }
            let possible = classic_mistakes(&puzzle);
            for id in std::mem::take(&mut fitting) {
                let mistake = possible.iter().find(|mistake| mistake.id == id);
                let fits = match mistake.and_then(|mistake| mistake.applied_to(&puzzle).ok()) {
                    Some(mistaken) => {
                        gives(&mistaken, &submission, &printed, progress)? == Some(true)
                    }
                    // Where it cannot be made, such as a day too few of no days, the output is right.
                    None => submission.says(&printed, &printed.right),
                };
                fitting.extend(fits.then_some(id));
            }
        }
        Ok(Self(fitting))
    }
}

/// Whether `mistaken` has the output that was printed, or `None` if it reaches its limit of work.
fn gives(
    mistaken: &Puzzle,
    submission: &Submission<'_>,
    printed: &Printed<'_>,
    progress: &Progress,
) -> Work<Option<bool>> {
    match mistaken.output(progress) {
        Ok(output) => Ok(Some(submission.says(printed, &output))),
        Err(SolveError::Cancelled(cancelled)) => Err(cancelled),
        Err(SolveError::Limit(_)) => Ok(None),
        Err(_) => Ok(Some(submission.says(printed, &printed.right))),
    }
}
