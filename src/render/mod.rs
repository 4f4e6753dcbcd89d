//! A frame's visible part as pixels and shapes, and exports. Knows nothing of egui.

pub mod export;
mod frame;
mod shapes;

pub use frame::{Frame, LegendEntry, Pixels, Swatch};
pub use shapes::{Point, ROUTE_WIDTH, Shape, glyph_shapes, route_pixels, route_shapes};
