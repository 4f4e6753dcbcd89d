//! Pictures and replays of a puzzle, for people who do not have the program.
//!
//! A puzzle is solved once, as [`Recordings`]. For a picture, `Measures` place each run's scene
//! and its words on a `Sheet`, which is then written as pixels, as SVG or as PDF.

mod animation;
mod compose;
mod legend;
mod measures;
mod options;
mod page;
mod paper;
mod paths;
mod pdf;
mod print;
mod raster;
mod recordings;
mod sheet;
mod svg;
mod table;
mod underlay;

pub use options::{Medium, Options, Parts, SECONDS, SIDES, USUAL_GIF_SIDE, usual_side};
pub use paper::{Booklet, Contents, PER_PAGE, Paper, printed_legend};
pub use recordings::Recordings;
pub use table::{TableText, to_table};

use super::{Framing, Pixels, Scene, Subject, text};
use crate::progress::{Cancelled, Progress};
use crate::puzzle::{Puzzle, SolveError};
use crate::words::{grouped, tr};
use page::GameData;
use raster::Painter;
use sheet::{Sheet, Zoom};

#[derive(Clone, Debug)]
pub struct Exported {
    pub bytes: Vec<u8>,
    /// What was left out or reduced, in sentences.
    pub notices: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    /// What is wrong with the options or the solver.
    #[error("{0}")]
    Refused(String),
    #[error("{}", tr!("could not encode the picture: {cause}", cause = .0))]
    Png(#[from] png::EncodingError),
    #[error("{}", tr!("could not encode the picture: {cause}", cause = .0))]
    Underlay(#[from] image::ImageError),
    #[error("{}", tr!("could not encode the animation: {cause}", cause = .0))]
    Gif(#[from] gif::EncodingError),
    #[error("{}", tr!("could not pack the replay: {cause}", cause = .0))]
    Page(#[from] std::io::Error),
    #[error(transparent)]
    Cancelled(#[from] Cancelled),
}

impl From<SolveError> for ExportError {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Cancelled(cancelled) => cancelled.into(),
            other => Self::Refused(other.to_string()),
        }
    }
}

/// The contents of a file that shows the puzzle's run.
pub fn export(
    puzzle: &Puzzle,
    medium: Medium,
    options: &Options,
    progress: &Progress,
) -> Result<Exported, ExportError> {
    export_checked(puzzle, medium, options, progress, &|_| Ok(()))
}

/// As [`export`], unless `check` refuses the runs, as for a name that none of them knows.
pub fn export_checked(
    puzzle: &Puzzle,
    medium: Medium,
    options: &Options,
    progress: &Progress,
    check: &dyn Fn(&mut Recordings) -> Result<(), ExportError>,
) -> Result<Exported, ExportError> {
    options.validate()?;
    // A game too large for a page is refused before any time goes on solving.
    let is_game = options.play && medium == Medium::Html;
    let game = is_game.then(|| GameData::new(puzzle, options, progress)).transpose()?;
    let recordings = &mut Recordings::of(puzzle, options, progress)?;
    check(recordings)?;
    let mut notices = recordings.prepare(options, progress)?;
    let bytes = match medium {
        Medium::Png => raster::png(&recordings.pixels(options, progress, &mut notices)?, progress)?,
        Medium::Svg => svg::write(&recordings.sheet(options, &mut notices))?.into_bytes(),
        Medium::Pdf => recordings.pdf(options, progress, &mut notices)?,
        Medium::Gif => animation::write(recordings, options, progress, &mut notices)?,
        Medium::Html => {
            page::write(recordings, game, options, progress, &mut notices)?.into_bytes()
        }
    };
    Ok(Exported { bytes, notices })
}

/// What a PNG would show.
pub fn picture(
    puzzle: &Puzzle,
    options: &Options,
    progress: &Progress,
) -> Result<Pixels, ExportError> {
    Ok(Recordings::of(puzzle, options, progress)?.picture(options, progress)?.1)
}

/// The board alone, at so many pixels a cell.
pub fn plain_picture(puzzle: &Puzzle, cell: u32) -> Result<Pixels, Cancelled> {
    let zoom = Zoom::at_most(cell as f32);
    let mut scene =
        Scene::new(&Subject::bare(puzzle), &Framing::new(puzzle.size().rect(), zoom.cell()));
    scene.guides.clear();
    Painter::default().draw(&Sheet::of_scene(zoom, scene), &Progress::default())
}

/// These show the runs that were recorded, whatever rivals the options name.
impl Recordings {
    /// The notices and the pixels of a PNG.
    pub fn picture(
        &mut self,
        options: &Options,
        progress: &Progress,
    ) -> Result<(Vec<String>, Pixels), ExportError> {
        options.validate()?;
        let mut notices = self.prepare(options, progress)?;
        let pixels = self.pixels(options, progress, &mut notices)?;
        Ok((notices, pixels))
    }

    fn pixels(
        &mut self,
        options: &Options,
        progress: &Progress,
        notices: &mut Vec<String>,
    ) -> Result<Pixels, Cancelled> {
        let mut painter = Painter::default();
        let pixels = painter.draw(&self.sheet(options, notices), progress)?;
        notices.extend(painter.notice());
        Ok(pixels)
    }

    fn sheet(&mut self, options: &Options, notices: &mut Vec<String>) -> Sheet {
        // A calm picture has no steps, but for the one at which a hidden answer stops.
        let has_steps = !options.calm || self.puzzle().details.hide_answer;
        self.seek(options.step.filter(|_| has_steps).unwrap_or(u64::MAX));
        notices.extend(self.concealment(options));
        compose::still(&self.runs, options, self.conceals(), notices)
    }

    /// What a hidden answer keeps out of a picture that ends on the step last sought.
    fn concealment(&self, options: &Options) -> Option<String> {
        let step = grouped(self.step());
        (self.conceals() && options.parts.route).then(|| {
            tr!("The answer is hidden, so this stops at step {step}, without the verdict or any final route.", step)
        })
    }
}

#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
