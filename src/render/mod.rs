//! What a step looks like, as a [`Scene`], and exports of it. Knows nothing of egui.

mod cell;
mod contender;
pub mod detail;
pub mod export;
mod gap_arrow;
mod geometry;
mod highlight;
mod holdings;
mod journey;
mod labels;
mod legend;
mod marked_board;
mod pixels;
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

pub use crate::grid::Point;
pub use contender::Contender;
pub use detail::{Framing, OverlayChoice};
pub use geometry::Geometry;
pub use highlight::{Annotations, Highlight};
pub use holdings::Holdings;
pub use labels::Labels;
pub use legend::{LegendEntry, Sign};
pub use marked_board::MarkedBoard;
pub use pixels::{Pixels, resized};
pub use qr::QrCode;
pub use rulers::{Ruler, Rulers, Tick, round_interval};
pub use scene::Scene;
pub use shapes::{Shape, glyph_shapes};
pub use subject::{Route, Subject};
pub use swatch::Swatch;
pub use text_mask::text_mask;

use cell::{NumberSpace, cell_shapes};
use journey::Journey;
use shapes::{ROUTE_WIDTH, route_shapes};

#[cfg(test)]
mod tests;
