//! What a step looks like, as a [`Scene`], and exports of it. Knows nothing of egui.

mod cell;
pub mod detail;
pub mod export;
mod frame;
mod gap_arrow;
mod geometry;
mod highlight;
mod holdings;
mod journey;
mod labels;
mod legend;
mod qr;
mod rulers;
mod scene;
mod shapes;
mod subject;
mod swatch;
pub mod text;
mod text_mask;
mod thin_walls;
mod tile_glyphs;

pub use cell::{CellShapes, NumberSpace, cell_shapes};
pub use detail::{Framing, OverlayChoice};
pub use frame::{Frame, Pixels};
pub use geometry::Geometry;
pub use highlight::{Annotations, Highlight};
pub use holdings::Holdings;
pub use journey::Journey;
pub use labels::{Labels, Plate};
pub use legend::{LegendEntry, Sign};
pub use qr::QrCode;
pub use rulers::{Ruler, Rulers, Tick, round_interval};
pub use scene::Scene;
pub use shapes::{Point, ROUTE_WIDTH, Shape, glyph_shapes, route_shapes};
pub use subject::{Route, Subject};
pub use swatch::Swatch;
pub use text_mask::text_mask;

#[cfg(test)]
mod tests;
