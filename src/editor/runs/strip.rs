//! The small boards of a run's layers, of which the window shows a few at a time.

use super::Bitmap;
use crate::puzzle::Tileset;
use crate::recording::{LayerMarks, Run};
use crate::render::{MarkedBoard, Swatch};

/// In pixels.
const SMALL_BOARD_SIDE: i32 = 96;

/// How a tab looks at the layers of its runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LayerView {
    /// By its name, which outlasts an edit and means the same to a rival. With none, each run
    /// shows the layer that its step is in.
    pub chosen: Option<String>,
    /// The first layer in the strip. With none, the strip keeps the layer on show in view.
    pub scrolled_to: Option<usize>,
    /// How many small boards fit.
    pub room: usize,
}

pub struct LayerStrip {
    pub title: String,
    /// Of all the layers at this step.
    pub count: usize,
    /// The layer that the step is in, and the one on show.
    pub current: usize,
    pub shown: usize,
    /// The names of the layers before and after the one on show.
    pub neighbours: [Option<String>; 2],
    pub boards: Vec<SmallBoard>,
}

pub struct SmallBoard {
    pub layer: usize,
    pub name: String,
    pub bitmap: Bitmap,
}

impl LayerStrip {
    /// At the step last sought.
    pub(super) fn of(run: &dyn Run, tiles: &Tileset, view: &LayerView) -> Option<Self> {
        let (layers, room) = (run.layers()?, view.room.max(1));
        let (count, current) = (layers.count(), layers.current());
        let shown = run.chosen_layer().unwrap_or(current);
        // It turns by whole pages, so that the boards stand still while the run plays.
        let first = view.scrolled_to.unwrap_or(shown / room * room).min(count.saturating_sub(room));
        let in_view = first..count.min(first + view.room);
        let marks = in_view.clone().map(|layer| LayerMarks { looks: run.looks(), layers, layer });
        let pictures = MarkedBoard::of(tiles, run).thumbnails(SMALL_BOARD_SIDE, marks);
        let boards = in_view.zip(pictures).map(|(layer, mut pixels)| {
            // What has been picked up is gone, which tells the layers apart at a glance.
            if pixels.size() == run.base_board().size() {
                let gone = Swatch::of_tile(tiles, tiles.blank).fill;
                layers.collected(layer).into_iter().for_each(|pos| pixels[pos] = gone);
            }
            SmallBoard { layer, name: layers.name(layer), bitmap: Bitmap::new(&pixels) }
        });
        let name = |layer: Option<usize>| layer.filter(|&it| it < count).map(|it| layers.name(it));
        Some(Self {
            title: layers.title().to_string(),
            count,
            current,
            shown,
            neighbours: [shown.min(count).checked_sub(1), Some(shown + 1)].map(name),
            boards: boards.collect(),
        })
    }
}
