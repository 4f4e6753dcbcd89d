//! Positions, sizes, a dense board, lines and shapes. Knows nothing of puzzles.

mod boards;
mod dense;
mod field;
mod footprints;
mod geometry;
mod memory;
mod patches;
mod point;
pub mod shapes;

pub use boards::Boards;
pub use dense::Grid;
pub use field::{Field, Indexing};
pub use footprints::{Footprints, route_back};
pub use geometry::{Dir, MAX_SIDE, Pos, Rect, Size};
pub use memory::Memory;
pub use patches::{Patches, SquarePatch};
pub use point::Point;

/// A tile, as a board holds it. A built-in tile's is in ASCII.
pub type Letter = u8;

pub type Board = Grid<Letter>;
