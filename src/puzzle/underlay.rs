//! A picture under the board, to draw over.

use std::sync::Arc;

use crate::words::tr;

/// A place on the board, in cells: the cell at 0,0 reaches from 0,0 to 1,1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub row: f32,
    pub col: f32,
}

#[derive(Clone, Debug)]
pub struct Underlay {
    /// The bytes of a PNG or JPEG file.
    pub picture: Arc<[u8]>,
    /// In percent.
    pub opacity: u8,
    /// Where the picture's top left, top right and bottom left corners lie. Three corners can say
    /// any shift, stretch, flip or turn.
    pub corners: [Spot; 3],
}

impl Underlay {
    pub const MOST_BYTES: usize = 8 << 20;
    /// In pixels.
    pub const LONGEST_SIDE: u32 = 4096;
    /// In cells. No corner lies further from the board's own.
    pub const REACH: f32 = 1e6;

    /// Says what is wrong with its opacity or its corners.
    pub fn check_placement(&self) -> Result<(), String> {
        let [origin, right, below] = self.corners;
        let area = (right.col - origin.col) * (below.row - origin.row)
            - (right.row - origin.row) * (below.col - origin.col);
        let is_near = |spot: &Spot| spot.row.abs() <= Self::REACH && spot.col.abs() <= Self::REACH;
        if self.opacity > 100 {
            Err(tr!("the opacity is a whole number from 0 to 100"))
        } else if !self.corners.iter().all(is_near) || area == 0.0 {
            Err(tr!("the corners must be near the board, and not in one line"))
        } else {
            Ok(())
        }
    }
}

impl PartialEq for Underlay {
    fn eq(&self, other: &Self) -> bool {
        (self.opacity, self.corners) == (other.opacity, other.corners)
            && (Arc::ptr_eq(&self.picture, &other.picture) || self.picture == other.picture)
    }
}
