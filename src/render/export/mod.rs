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

use super::{Framing, Pixels, Point, Scene, Subject, text};
use crate::progress::{Cancelled, Progress};
use crate::puzzle::{Puzzle, SolveError};
use crate::words::{grouped, tr};
use measures::Measures;
use raster::Painter;
use sheet::Sheet;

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
    Recordings::for_medium(puzzle, medium, options, progress)?.export(medium, options, progress)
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
    let zoom = sheet::Zoom::at_most(cell as f32);
    let mut scene =
        Scene::new(&Subject::bare(puzzle), &Framing::new(puzzle.size().rect(), zoom.cell()));
    scene.guides.clear();
    let Point { x, y } = zoom.measure(puzzle.size());
    let layers = vec![sheet::DrawnBoard::of_scene(Point::default(), zoom, scene)];
    let (name, labels) = Default::default();
    let sheet = Sheet { width: x as u32, height: y as u32, name, layers, labels };
    Painter::default().draw(&sheet, &Progress::default())
}

/// These show the runs that were recorded, whatever rivals the options name.
impl Recordings {
    pub fn export(
        &mut self,
        medium: Medium,
        options: &Options,
        progress: &Progress,
    ) -> Result<Exported, ExportError> {
        options.validate()?;
        let mut notices = self.prepare(options, progress)?;
        let bytes = match medium {
            Medium::Png => {
                let pixels;
                (notices, pixels) = self.picture(options, progress)?;
                raster::png(&pixels, progress)?
            }
            Medium::Svg => svg::write(&self.sheet(options, &mut notices))?.into_bytes(),
            Medium::Pdf => self.pdf(options, progress, &mut notices)?,
            Medium::Gif => animation::write(self, options, progress, &mut notices)?,
            Medium::Html => page::write(self, options, progress, &mut notices)?.into_bytes(),
        };
        Ok(Exported { bytes, notices })
    }

    /// The notices and the pixels of a PNG.
    pub fn picture(
        &mut self,
        options: &Options,
        progress: &Progress,
    ) -> Result<(Vec<String>, Pixels), ExportError> {
        options.validate()?;
        let (mut notices, mut painter) = (self.prepare(options, progress)?, Painter::default());
        let pixels = painter.draw(&self.sheet(options, &mut notices), progress)?;
        notices.extend(painter.notice());
        Ok((notices, pixels))
    }

    fn sheet(&mut self, options: &Options, notices: &mut Vec<String>) -> Sheet {
        // A calm picture has no steps, but for the one at which a hidden answer stops.
        let has_steps = !options.calm || self.puzzle().details.hide_answer;
        self.seek(options.step.filter(|_| has_steps).unwrap_or(u64::MAX));
        notices.extend(self.concealment(options));
        let side = options.side.unwrap_or(usual_side(self.puzzle().size()));
        compose::sheet(&Measures::new(self, options, side, self.conceals(), notices), self)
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
