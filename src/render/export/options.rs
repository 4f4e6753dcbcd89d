//! What can be asked of an export.

use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{ExportError, Paper};
use crate::grid::Size;
use crate::puzzle::Variant;
use crate::render::OverlayChoice;
use crate::trace::Trace;
use crate::words::{self, tr};

/// A GIF's [`Options::side`] where none is given.
pub const USUAL_GIF_SIDE: u32 = 720;
/// The values that [`Options::side`] may have.
pub const SIDES: RangeInclusive<u32> = 100..=8192;
/// The values that [`Options::seconds`] may have.
pub const SECONDS: RangeInclusive<f32> = 0.5..=300.0;

/// A still picture's [`Options::side`] where none is given. The largest board gets a pixel a cell.
pub fn usual_side(board: Size) -> u32 {
    (4 * board.longest_side() as u32).clamp(1200, 5400)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Png,
    Svg,
    Pdf,
    Gif,
    Html,
}

impl Medium {
    pub const ALL: [Self; 5] = [Self::Png, Self::Svg, Self::Pdf, Self::Gif, Self::Html];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Gif => "gif",
            Self::Html => "html",
        }
    }

    pub fn for_path(path: &Path) -> Result<Self, String> {
        let extension = path.extension().unwrap_or_default();
        let found = Self::ALL.into_iter().find(|it| extension.eq_ignore_ascii_case(it.extension()));
        found.ok_or_else(|| {
            let known = words::alternatives(Self::ALL.map(|it| format!(".{}", it.extension())));
            tr!("{path}: the name of an export must end in {known}", path = path.display(), known)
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
    /// The user's programs, which take that solver's place.
    pub traces: Vec<Arc<Trace>>,
    /// For a still picture: the map, the route and the verdict, without the search.
    pub calm: bool,
    /// Leaves out the analysis, which a calm picture or an unfinished puzzle would show.
    pub no_analysis: bool,
    /// Black on white with only the board, and with thin walls where the maze allows.
    pub print: bool,
    /// A page opens as a game for its reader, and keeps the replay until they give up.
    pub play: bool,
    pub parts: Parts,
    /// Which numbers are written in the cells.
    pub overlay: OverlayChoice,
    /// The layer to keep to, by its name, in each run that has it. `None` follows the steps.
    pub layer: Option<String>,
    /// The most pixels along the longest side.
    pub side: Option<u32>,
    /// The length of a GIF.
    pub seconds: Option<f32>,
    /// Leaves out the title and the verdict, for a page that has its own.
    pub no_heading: bool,
    /// A PDF is an exercise and its key.
    pub worksheet: bool,
    /// A printed PDF has a second page, with the answer.
    pub solution: bool,
    pub paper: Paper,
}

/// What the window shows with a board, and an export may leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Parts {
    /// Without it, a print is the bare puzzle.
    pub route: bool,
    pub numbers: bool,
    pub rulers: bool,
    pub notes: bool,
    pub legend: bool,
    /// A print never has it.
    pub underlay: bool,
}

impl Default for Parts {
    fn default() -> Self {
        Self { route: true, numbers: true, rulers: true, notes: true, legend: true, underlay: true }
    }
}

impl Options {
    pub(super) fn overlay(&self) -> OverlayChoice {
        if self.parts.numbers && !self.print { self.overlay.clone() } else { OverlayChoice::Off }
    }

    pub fn validate(&self) -> Result<(), ExportError> {
        let fault = if let Some(side) = self.side.filter(|side| !SIDES.contains(side)) {
            let (least, most) = SIDES.into_inner();
            tr!("a picture has {least} to {most} pixels a side, not {side}", least, most, side)
        } else if let Some(seconds) = self.seconds.filter(|seconds| !SECONDS.contains(seconds)) {
            let (least, most) = SECONDS.into_inner();
            tr!("a GIF lasts {least} to {most} seconds, not {seconds}", least, most, seconds)
        } else if let Some((first, last)) = self.range.filter(|(first, last)| first > last) {
            tr!(
                "the range starts at step {first}, after its end at step {last}; swap them",
                first,
                last
            )
        } else {
            return Ok(());
        };
        Err(ExportError::Refused(fault))
    }
}
