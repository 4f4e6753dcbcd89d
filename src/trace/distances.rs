//! The numbers of a trace that may be distances.

use std::collections::BTreeMap;

use super::Trace;
use super::layer_log::LayerLog;
use crate::grid::Grid;

/// A number for each cell that was reached.
pub(super) struct Distances {
    pub name: String,
    pub cells: Grid<Option<f64>>,
    /// What stands in the others, which may be a distance too: a start's 0 among zeros.
    pub blanks: Grid<Option<f64>>,
    /// The step that gave each cell its number.
    pub steps: Grid<u32>,
    /// A solver has rules and an end of its own, so only on a wall is a number surely wrong.
    pub is_from_solver: bool,
}

impl Distances {
    pub fn greatest(&self) -> f64 {
        self.cells.cells().iter().flatten().copied().fold(f64::MIN, f64::max)
    }
}

impl Trace {
    /// Those of each layer, then those of each array with a layer for each state, taken together.
    pub(super) fn distances(&self) -> impl Iterator<Item = Distances> {
        let varies = |layer: &&LayerLog| {
            let summary = &layer.summary;
            let is_input = summary.is_input || layer.starts_full && summary.writes == 0;
            summary.range.is_some() && !is_input && layer.name != super::reading::VISITS
        };
        let mut arrays: BTreeMap<&str, Vec<&LayerLog>> = BTreeMap::new();
        for layer in self.layers.iter().filter(varies) {
            if let Some((array, _)) = layer.name.split_once('[') {
                arrays.entry(array).or_default().push(layer);
            }
        }
        let arrays = arrays.into_iter().filter(|(_, layers)| layers.len() > 1);
        let layers = self.layers.iter().filter(varies).map(|layer| self.distances_in(layer));
        layers.chain(arrays.map(|(name, layers)| self.least_among(name, &layers)))
    }

    fn distances_in(&self, layer: &LayerLog) -> Distances {
        let size = self.board.size();
        let mut found = Distances {
            name: layer.name.clone(),
            cells: Grid::filled(size, None),
            blanks: Grid::filled(size, None),
            steps: Grid::filled(size, self.steps() as u32),
            is_from_solver: false,
        };
        for &change in &layer.changes {
            let (cell, number) = (size.pos(change.cell()), self.words.number(change.value));
            let is_blank = self.is_blank(layer, change);
            let distance = number.filter(|_| !is_blank);
            // A cell is as near as the nearest of its states.
            if !layer.has_states || is_nearer(distance, found.cells[cell]) {
                found.cells[cell] = distance;
                found.blanks[cell] = number.filter(|_| is_blank);
                found.steps[cell] = change.step;
            }
        }
        found
    }

    fn least_among(&self, name: &str, layers: &[&LayerLog]) -> Distances {
        let mut least = Distances { name: name.to_owned(), ..self.distances_in(layers[0]) };
        for other in layers[1..].iter().map(|layer| self.distances_in(layer)) {
            for cell in self.board.size().positions() {
                if is_nearer(other.cells[cell], least.cells[cell]) {
                    (least.cells[cell], least.steps[cell]) = (other.cells[cell], other.steps[cell]);
                }
            }
        }
        least
    }
}

fn is_nearer(distance: Option<f64>, known: Option<f64>) -> bool {
    distance.is_some_and(|distance| known.is_none_or(|known| distance < known))
}
