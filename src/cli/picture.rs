//! The options that turn a picture into walls, or put one under a board.

use std::path::PathBuf;

use clap::value_parser;

use super::console;
use crate::formats::{self, Tracing};
use crate::host::Disk;
use crate::puzzle::{Alignment, Puzzle};
use crate::words::tr;

#[derive(clap::Args)]
#[command(next_help_heading = "Picture options")]
pub(super) struct TracingOptions {
    /// The side of a cell, for a plan that was not drawn on a grid
    #[arg(long, value_name = "PIXELS", value_parser = cell_size)]
    cell_size: Option<f32>,
    /// The lightest shade that is a wall, from 0 (black) to 100 (white)
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(0..=100))]
    threshold: Option<u8>,
    /// Make no walls of specks, lettering and the swings of doors
    #[arg(long)]
    clean: bool,
    /// Keep the picture under the board
    #[arg(long)]
    underlay: bool,
}

impl TracingOptions {
    pub(super) fn tracing(&self) -> Tracing {
        let Self { cell_size, threshold, clean, underlay } = *self;
        Tracing { cell_size, threshold, clean, underlay }
    }
}

fn cell_size(text: &str) -> Result<f32, String> {
    let side = text.parse().ok().filter(|side: &f32| side.is_finite() && *side >= 1.0);
    side.ok_or(tr!("expected a number of at least 1, such as 12 or 7.5"))
}

#[derive(clap::Args)]
#[command(next_help_heading = "Picture options")]
pub(super) struct UnderlayOptions {
    /// Put another picture under the board, as large as fits
    #[arg(long, value_name = "PICTURE")]
    under: Option<PathBuf>,
    /// Where the underlay lies, in cells, and its turn in degrees
    #[arg(long, value_name = "TOP,LEFT,HEIGHT,WIDTH[,TURN]", value_parser = alignment, allow_hyphen_values = true)]
    align: Option<Alignment>,
    /// How strongly the underlay shows, from 0 to 100
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(0..=100))]
    opacity: Option<u8>,
    /// Remove the underlay
    #[arg(long, conflicts_with_all = ["under", "underlay", "align", "opacity"])]
    no_underlay: bool,
}

fn alignment(text: &str) -> Result<Alignment, String> {
    let numbers: Result<Vec<f32>, _> = text.split(',').map(|word| word.trim().parse()).collect();
    match numbers.unwrap_or_default()[..] {
        [top, left, height, width, ref turn @ ..] if turn.len() <= 1 && height.min(width) > 0.0 => {
            let turn = turn.first().copied().unwrap_or_default();
            Ok(Alignment { top, left, height, width, turn, is_mirrored: false })
        }
        _ => Err(tr!("expected a place and a size, such as 0,0,15,21")),
    }
}

impl UnderlayOptions {
    /// Whether it asks for a picture under the board, or changes how one lies.
    pub(super) fn wants_one(&self) -> bool {
        self.under.is_some() || self.align.is_some() || self.opacity.is_some()
    }

    pub(super) fn apply(&self, mut puzzle: Puzzle) -> Result<Puzzle, String> {
        if let Some(file) = &self.under {
            let placed = formats::load_picture(&Disk, file).and_then(|it| it.under(puzzle.size()));
            let (underlay, notices) = placed.map_err(|error| error.to_string())?;
            console::notes(&notices);
            puzzle.details.underlay = Some(underlay);
        }
        puzzle.details.underlay.take_if(|_| self.no_underlay);
        if self.align.is_some() || self.opacity.is_some() {
            let underlay = puzzle.details.underlay.as_mut().ok_or_else(|| {
                tr!("this puzzle has no underlay\nhelp: use --under PICTURE, or --underlay")
            })?;
            underlay.corners = self.align.map_or(underlay.corners, Alignment::corners);
            underlay.opacity = self.opacity.unwrap_or(underlay.opacity);
            underlay.check_placement()?;
        }
        Ok(puzzle)
    }
}
