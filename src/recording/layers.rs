//! Several boards of marks in one run.

use super::{Look, Mark, Marks};
use crate::grid::Pos;
use crate::words::Label;

/// The named boards of a run that has more than one, such as one for each set of keys in a search,
/// or one for each variable of a program. They are numbered from 0, and a number keeps its meaning
/// at every step. All share the run's looks.
pub trait Layers {
    /// What sets them apart: "Keys held", "Variables".
    fn title(&self) -> Label;

    /// How many there are at the step last sought. There may be many thousands.
    fn count(&self) -> usize;

    /// Short, and unlike any other: "no keys", "a b", "dist". It is known even at a step before
    /// the layer is reached.
    fn name(&self, layer: usize) -> String;

    /// The one that is shown unless another is chosen, as a rule the one that the step changed.
    fn current(&self) -> usize;

    /// As [`Marks::read`], at the step last sought. A layer that is not reached yet has no marks.
    fn read_layer(&self, layer: usize, start: Pos, out: &mut [Mark]);

    /// The cells whose keys and gems have been picked up in that layer.
    fn collected(&self, _layer: usize) -> Vec<Pos> {
        Vec::new()
    }

    fn find(&self, name: &str) -> Option<usize> {
        (0..self.count()).find(|&layer| self.name(layer) == name)
    }
}

/// One layer, as marks that can be drawn.
#[derive(Clone, Copy)]
pub struct LayerMarks<'a> {
    pub looks: &'a [Look],
    pub layers: &'a dyn Layers,
    pub layer: usize,
}

impl Marks for LayerMarks<'_> {
    fn looks(&self) -> &[Look] {
        self.looks
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        self.layers.read_layer(self.layer, start, out);
    }
}
