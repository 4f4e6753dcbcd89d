//! A picture as an outline to generate in.

use super::SourcePicture;
use super::ink::{brightness, on_white, threshold};
use crate::grid::Grid;
use crate::puzzle::Mask;

impl SourcePicture {
    /// What is darker than the middle of its own shades is inside.
    pub fn mask(&self) -> Mask {
        const MIDDLE_GREY: i32 = 127;
        let colours = self.colours().iter().map(on_white);
        let middle = threshold(colours.clone()).unwrap_or(MIDDLE_GREY);
        let pixels = colours.map(|colour| brightness(colour) <= middle).collect();
        Mask::of_outline(Grid::from_cells(self.size(), pixels))
    }
}
