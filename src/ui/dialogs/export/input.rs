//! What the previews of an export are drawn from.

use std::sync::Mutex;

use crate::host::{fonts, lock};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::Pixels;
use crate::render::export::{ExportError, Options, Parts, Recordings};

/// A puzzle, and its runs once the first preview has recorded them.
pub struct ExportInput {
    pub puzzle: Puzzle,
    recordings: Mutex<Option<Recordings>>,
    /// Apart from a preview's progress, so that a new choice does not cancel it.
    solving: Progress,
}

impl ExportInput {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, recordings: Mutex::default(), solving: Progress::default() }
    }

    pub fn stop_solving(&self) {
        self.solving.cancel();
    }

    /// The puzzle alone.
    pub fn draw_unsolved(&self, progress: &Progress) -> Result<(Vec<String>, Pixels), ExportError> {
        let parts = Parts { rulers: false, notes: false, ..Parts::default() };
        let options = Options { no_heading: true, parts, side: Some(680), ..Options::default() };
        let mut recordings = Recordings::unsolved(&self.puzzle)?;
        fonts::with_fetched(progress, || recordings.picture(&options, progress))
    }

    /// A picture and its notices. The rivals are those of the first call.
    pub fn draw(
        &self,
        options: &Options,
        is_pdf: bool,
        progress: &Progress,
    ) -> Result<(Vec<String>, Pixels), ExportError> {
        // They are taken out, since no lock may be held across a check of the progress.
        let kept = lock(&self.recordings).take();
        let mut recordings = match kept {
            Some(recordings) => recordings,
            None => Recordings::of(&self.puzzle, options, &self.solving.within(progress))?,
        };
        let draw = if is_pdf { Recordings::pdf_picture } else { Recordings::picture };
        let drawn = fonts::with_fetched(progress, || draw(&mut recordings, options, progress));
        *lock(&self.recordings) = Some(recordings);
        drawn
    }
}

#[cfg(test)]
mod tests {
    use std::sync::LazyLock;
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use super::*;
    use crate::kinds::maze;
    use crate::testing::puzzle;

    #[test]
    fn no_lock_is_held_where_a_browser_may_pause_the_work() {
        static INPUT: LazyLock<ExportInput> =
            LazyLock::new(|| ExportInput::new(puzzle(&maze::KIND, "S../..X", "")));
        static PAUSES: AtomicU32 = AtomicU32::new(0);
        let progress = Progress::pausing(|| {
            PAUSES.fetch_add(1, Relaxed);
            assert!(INPUT.recordings.try_lock().is_ok());
        });
        INPUT.draw(&Options { side: Some(100), ..Options::default() }, false, &progress).unwrap();
        assert!(PAUSES.load(Relaxed) > 0);
    }

    #[test]
    fn another_choice_does_not_solve_again() {
        let [solved, unsolved] =
            [(); 2].map(|()| ExportInput::new(puzzle(&maze::KIND, "S../..X", "")));
        let at = |step| Options { step, side: Some(100), ..Options::default() };
        let (usual, cancelled) = (Progress::default(), Progress::default());
        cancelled.cancel();
        assert!(solved.draw(&at(None), false, &cancelled).is_err());
        solved.stop_solving();
        unsolved.stop_solving();
        assert!(solved.draw(&at(Some(1)), false, &usual).is_ok());
        assert!(unsolved.draw(&at(Some(1)), false, &usual).is_err());
    }
}
