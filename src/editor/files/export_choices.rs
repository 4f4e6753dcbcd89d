//! What the Export and Print dialogs remember, from one puzzle to the next.

use serde::{Deserialize, Serialize};

use crate::render::export::{Paper, Parts, USUAL_GIF_SIDE};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ExportChoices {
    pub target: ExportTarget,
    pub parts: Parts,
    /// A picture has the title and the verdict over it.
    pub heading: bool,
    /// A still picture is black and white.
    pub print: bool,
    pub printed_solution: PrintedSolution,
    /// Of a still picture. Until one is chosen, it suits the board.
    pub side: Option<u32>,
    pub gif_side: u32,
    pub seconds: f32,
    pub paper: Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ExportTarget {
    Game,
    Replay,
    Png,
    Svg,
    Gif,
    Pdf,
    Worksheet,
    Source,
    Judge,
    Csv,
    Tiled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PrintedSolution {
    LeftOut,
    OnTheBoard,
    /// Only a PDF has one.
    SecondPage,
}

impl Default for ExportChoices {
    fn default() -> Self {
        Self {
            target: ExportTarget::Replay,
            parts: Parts::default(),
            heading: true,
            print: false,
            printed_solution: PrintedSolution::LeftOut,
            side: None,
            gif_side: USUAL_GIF_SIDE,
            seconds: 8.0,
            paper: Paper::default(),
        }
    }
}
