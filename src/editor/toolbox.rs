//! The tools, and the options that they share.

use super::Tab;
use crate::grid::shapes::Span;
use crate::grid::{Pos, Size};
use crate::puzzle::{Tile, Tileset};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Brush,
    Line,
    Box,
    Ellipse,
    Fill,
    Erase,
    Select,
    Pick,
    Inspect,
    Label,
}

impl Tool {
    pub const ALL: [Self; 10] = {
        use Tool::*;
        [Brush, Line, Box, Ellipse, Fill, Erase, Select, Pick, Inspect, Label]
    };

    pub fn has_width(self) -> bool {
        matches!(self, Self::Brush | Self::Line | Self::Erase)
    }

    pub fn has_inside(self) -> bool {
        matches!(self, Self::Box | Self::Ellipse)
    }

    pub fn paints(self) -> bool {
        !matches!(self, Self::Select | Self::Pick | Self::Inspect | Self::Label)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mirror {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Mirror {
    /// The spans and their reflections.
    pub fn spread(self, mut spans: Vec<Span>, size: Size) -> Vec<Span> {
        let mut reflect = |start: &dyn Fn(Span) -> Pos| {
            let images: Vec<Span> = spans.iter().map(|&s| Span { start: start(s), ..s }).collect();
            spans.extend(images);
        };
        if self.left_right {
            reflect(&|span| Pos::new(span.start.row, size.cols - 1 - span.last_col()));
        }
        if self.top_bottom {
            reflect(&|span| Pos::new(size.rows - 1 - span.start.row, span.start.col));
        }
        spans
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toolbox {
    pub tool: Tool,
    /// Of the brush, the line and the eraser, in cells.
    pub width: i32,
    /// Boxes and ellipses are solid.
    pub filled: bool,
    pub mirror: Mirror,
}

impl Toolbox {
    pub const WIDEST: i32 = 64;

    pub(super) fn set_width(&mut self, width: i32) {
        self.width = width.clamp(1, Self::WIDEST);
    }

    pub(super) fn take_up(&mut self, tool: Tool, tab: &mut Tab) {
        self.tool = tool;
        // A selection stays, to confine the painting.
        let keeps = tool == Tool::Select
            || tab.selection().is_some() && !tab.is_floating() && tool != Tool::Label;
        if keeps { tab.release() } else { tab.put_down() }
    }

    /// Choosing a tile means to paint with it, so a tool that cannot gives way to the brush.
    pub(super) fn take_up_brush(&mut self, tab: &mut Tab) {
        if !self.tool.paints() || self.tool == Tool::Erase {
            self.take_up(Tool::Brush, tab);
        }
    }
}

impl Default for Toolbox {
    fn default() -> Self {
        Self { tool: Tool::default(), width: 1, filled: false, mirror: Mirror::default() }
    }
}

/// The tiles as the palette offers them and the digits choose them: a family is one entry.
pub fn palette(tiles: &Tileset) -> impl Iterator<Item = &[Tile]> {
    let families = tiles.chunk_by(|a, b| a.family.is_some() && a.family == b.family);
    families.filter(|family| family[0].is_paintable())
}
