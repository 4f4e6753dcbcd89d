//! Maps of the Tiled editor, both ways. A `.tmx` is first given the shape of a `.tmj`.

mod cells;
mod meaning;
mod model;
mod read;
mod tmx;
mod write;

pub(super) use read::{is_map, read, survey};
pub(super) use write::{tileset_picture, to_tmx};

/// Begins the symbol that stands for a whole layer: `layer:Walls`.
pub const LAYER_PREFIX: &str = "layer:";
/// The map's property that holds all of a puzzle but its board, tiles and labels.
const DETAILS: &str = "gridstep";
const ARROW: &str = "arrow";
