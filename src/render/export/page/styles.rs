//! The styles and the entries of the legend, which a page holds once for all its steps.

use indexmap::IndexSet;

use super::data::{CellContents, LegendItem, Style};
use super::scales;
use super::shape::PageShape;
use crate::grid::{Letter, Pos, Rect};
use crate::recording::{Rgb, colour};
use crate::render::export::Options;
use crate::render::{Framing, LegendEntry, OverlayChoice, Scene, Shape, Sign, Subject};

pub struct Styles<'a> {
    pub options: &'a Options,
    /// The sizes of room for which a style has contents.
    pub detailed: &'a [f32],
    pub styles: Vec<Style>,
    legend: IndexSet<LegendEntry>,
}

impl<'a> Styles<'a> {
    pub fn new(options: &'a Options, detailed: &'a [f32]) -> Self {
        Self { options, detailed, styles: Vec::new(), legend: IndexSet::new() }
    }

    /// Adds the style of a block of cells.
    pub fn add_block(&mut self, colour: Rgb) -> u32 {
        let (fill, flat) = (colour.to_string(), colour.to_string());
        self.add(Style { fill, flat, letter: ' ', closed: true, contents: Vec::new() })
    }

    /// Adds the style of the cell at `pos`, from scenes of that cell alone.
    pub fn add_cell(
        &mut self,
        subject: &Subject<'_>,
        pos: Pos,
        letter: Letter,
        is_written: bool,
    ) -> u32 {
        let window = Rect::spanning(pos, pos);
        let swatch = subject.marked.swatches(window).cells()[0];
        let contents = self.detailed.iter().map(|&room| {
            let cell = scales::cell_for(room, subject.details);
            let overlay = if is_written { self.options.overlay() } else { OverlayChoice::Off };
            let framing = Framing { overlay, ..Framing::new(window, cell) };
            self.contents(Scene::new(subject, &framing), subject)
        });
        let contents = contents.collect();
        let (fill, flat) = (swatch.fill.to_string(), swatch.flat().to_string());
        let closed = subject.marked.is_closed(pos);
        self.add(Style { fill, flat, letter: letter.into(), closed, contents })
    }

    fn contents(&mut self, scene: Scene, subject: &Subject<'_>) -> CellContents {
        let pos = scene.window.origin;
        let has_numbers = scene.plate(pos, colour::ROUTE).is_some();
        let (mut under, mut over) = (scene.under, scene.over);
        // The script draws routes whole, so what must cover them goes in the upper layer.
        under.retain(|shape| {
            let Shape::Line { colour, .. } = shape else { return true };
            subject.routes.iter().all(|route| route.colour != *colour)
        });
        if has_numbers {
            over.splice(0..0, under.drain(..));
        }
        let writing = scene.legend.into_iter().filter(|entry| entry.sign == Sign::None);
        let legend = self.legend_indexes(writing).pop();
        CellContents { under: PageShape::all(under, pos), over: PageShape::all(over, pos), legend }
    }

    fn add(&mut self, style: Style) -> u32 {
        self.styles.push(style);
        self.styles.len() as u32 - 1
    }

    /// None, if the page is to have no legend.
    pub fn legend_indexes(&mut self, entries: impl IntoIterator<Item = LegendEntry>) -> Vec<usize> {
        let wanted = entries.into_iter().filter(|_| self.options.parts.legend);
        wanted.map(|entry| self.legend.insert_full(entry).0).collect()
    }

    pub fn legend(&self) -> Vec<LegendItem> {
        self.legend.iter().map(|entry| LegendItem::new(entry.sign, &entry.name)).collect()
    }
}
