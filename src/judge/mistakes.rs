//! Recognising a classic mistake by making it.

use super::report::Key;
use crate::progress::Progress;
use crate::puzzle::{Output, Puzzle, SolveError, Variant, Work};

/// The mistakes that can be made on this puzzle.
pub fn classic_mistakes(puzzle: &Puzzle) -> Vec<Variant> {
    puzzle.kind.test_plan.map_or(Vec::new(), |test_plan| (test_plan.mistakes)(puzzle))
}

/// The mistakes that give exactly `answer`, in every case, as they apply to the one at `case`.
pub fn recognise(key: &Key, case: usize, answer: &str, progress: &Progress) -> Work<Vec<Variant>> {
    let mut mistakes = classic_mistakes(&key.cases[case]);
    let fitting = Suspects::of(mistakes.clone()).fitting(key, answer, progress)?;
    mistakes.retain(|mistake| fitting.include(mistake));
    Ok(mistakes)
}

/// Some mistakes, by title, because the same one has other settings on another puzzle.
#[derive(Default)]
pub struct Suspects(Vec<String>);

impl Suspects {
    pub fn of(mistakes: Vec<Variant>) -> Self {
        Self(mistakes.into_iter().map(|mistake| mistake.title).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn include(&self, mistake: &Variant) -> bool {
        self.0.contains(&mistake.title)
    }

    /// Those that give exactly `answer`.
    pub fn fitting(&self, key: &Key, answer: &str, progress: &Progress) -> Work<Self> {
        let possible: Vec<Vec<Variant>> = key.cases.iter().map(classic_mistakes).collect();
        let (submission, mut fitting) = (key.read(answer), Vec::new());
        for title in &self.0 {
            let mut outputs = key.outputs.clone();
            for ((puzzle, output), possible) in key.cases.iter().zip(&mut outputs).zip(&possible) {
                // Where it cannot be made, such as a day too few of no days, the output is right.
                if let Some(mistake) = possible.iter().find(|mistake| mistake.title == *title)
                    && let Some(mistaken) = output_with(mistake, puzzle, progress)?
                {
                    *output = mistaken;
                }
            }
            if submission.says(&outputs) {
                fitting.push(title.clone());
            }
        }
        Ok(Self(fitting))
    }
}

fn output_with(mistake: &Variant, puzzle: &Puzzle, progress: &Progress) -> Work<Option<Output>> {
    match mistake.applied_to(puzzle).map(|mistaken| mistaken.output(progress)) {
        Ok(Err(SolveError::Cancelled(cancelled))) => Err(cancelled),
        solved => Ok(solved.ok().and_then(Result::ok)),
    }
}
