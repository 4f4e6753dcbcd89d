//! Pictures and replays of a puzzle, for people who do not have the program.
//!
//! A picture is laid out once, as a `Sheet`, which is then written as pixels or as SVG.

mod animation;
mod layout;
mod lettering;
mod page;
mod panel;
mod print;
mod raster;
mod run;
mod sheet;
mod svg;

use std::ops::RangeInclusive;
use std::path::Path;

use super::Pixels;
use crate::grid::Size;
use crate::progress::{Cancelled, Progress};
use crate::puzzle::{Puzzle, SolveError, Variant};
use crate::words;
use layout::Layout;
use run::Run;
use sheet::Sheet;

/// A GIF's [`Options::side`] where none is given.
pub const USUAL_GIF_SIDE: u32 = 720;

/// The same for a still picture of a board of this size.
pub fn usual_side(board: Size) -> u32 {
    (4 * board.rows.max(board.cols) as u32).clamp(1200, 5400)
}

/// The values that [`Options::side`] may have.
pub const SIDES: RangeInclusive<u32> = 100..=8192;
/// The values that [`Options::seconds`] may have.
pub const SECONDS: RangeInclusive<f32> = 0.5..=300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Png,
    Svg,
    Gif,
    Html,
}

impl Medium {
    pub const ALL: [Self; 4] = [Self::Png, Self::Svg, Self::Gif, Self::Html];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Html => "html",
        }
    }

    pub fn for_path(path: &Path) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
        found.ok_or_else(|| {
            let known = words::alternatives(Self::ALL.map(|it| format!(".{}", it.extension())));
            format!("{}: the name of an export must end in {known}", path.display())
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The step that a picture shows, or that a page opens at. `None` is the end.
    pub step: Option<u64>,
    /// The first and last steps of a GIF.
    pub range: Option<(u64, u64)>,
    /// Run beside the puzzle's own solver.
    pub rivals: Vec<Variant>,
    /// Black on white with no captions, and with thin walls where the maze allows.
    pub print: bool,
    /// In print this leaves the bare puzzle.
    pub hide_route: bool,
    /// The most pixels along the longest side.
    pub side: Option<u32>,
    /// The length of a GIF.
    pub seconds: Option<f32>,
}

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
    #[error("could not encode the picture: {0}")]
    Png(#[from] image::ImageError),
    #[error("could not encode the animation: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("could not pack the replay: {0}")]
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

impl Options {
    fn validate(&self) -> Result<(), ExportError> {
        let fault = if let Some(side) = self.side.filter(|side| !SIDES.contains(side)) {
            format!("a picture has {} to {} pixels a side, not {side}", SIDES.start(), SIDES.end())
        } else if let Some(seconds) = self.seconds.filter(|seconds| !SECONDS.contains(seconds)) {
            format!("a GIF lasts {} to {} seconds, not {seconds}", SECONDS.start(), SECONDS.end())
        } else if let Some((first, last)) = self.range.filter(|(first, last)| first > last) {
            format!("the range starts at step {first}, after its end at step {last}; swap them")
        } else {
            return Ok(());
        };
        Err(ExportError::Refused(fault))
    }
}

/// The contents of a file that shows the puzzle's run.
pub fn export(
    puzzle: &Puzzle,
    medium: Medium,
    options: &Options,
    progress: &Progress,
) -> Result<Exported, ExportError> {
    options.validate()?;
    let mut notices = Vec::new();
    let mut runs = Run::record_all(puzzle, &options.rivals, progress, &mut notices)?;
    let title = match medium {
        Medium::Png | Medium::Gif if !options.print => drawable_title(puzzle, &mut notices),
        _ => &puzzle.details.title,
    };
    let bytes = match medium {
        Medium::Png => raster::png(&raster::draw(&still(title, &mut runs, options), progress)?)?,
        Medium::Svg => svg::write(&still(title, &mut runs, options))?.into_bytes(),
        Medium::Gif => animation::write(title, &mut runs, options, progress, &mut notices)?,
        Medium::Html => page::write(puzzle, &mut runs, options, progress, &mut notices)?.into(),
    };
    Ok(Exported { bytes, notices })
}

/// What a PNG would show.
pub fn picture(
    puzzle: &Puzzle,
    options: &Options,
    progress: &Progress,
) -> Result<Pixels, ExportError> {
    options.validate()?;
    let notices = &mut Vec::new();
    let mut runs = Run::record_all(puzzle, &options.rivals, progress, notices)?;
    Ok(raster::draw(&still(drawable_title(puzzle, notices), &mut runs, options), progress)?)
}

fn still(title: &str, runs: &mut [Run], options: &Options) -> Sheet {
    runs.iter_mut().for_each(|run| run.seek(options.step.unwrap_or(u64::MAX)));
    let size = runs[0].puzzle.size();
    // By default even the largest board gets a pixel for every cell.
    let side = options.side.unwrap_or(usual_side(size));
    Layout::new(title, runs, options, side).sheet(runs)
}

fn drawable_title<'a>(puzzle: &'a Puzzle, notices: &mut Vec<String>) -> &'a str {
    if lettering::can_draw(&puzzle.details.title) {
        return &puzzle.details.title;
    }
    notices.push("The title is left out: the font lacks its letters. SVG and HTML keep it.".into());
    ""
}

#[cfg(test)]
mod tests;
