//! Puzzle files, the foreign formats, and safe writing. Knows nothing of the window.

mod error;
mod file;
mod format;
mod gaps;
mod hints;
mod inspection;
mod link;
mod losses;
mod map_tiles;
mod markers;
pub mod named_layouts;
mod picture;
mod read;
mod ron_file;
mod scenarios;
mod share_code;
mod showing;
mod source;
pub mod spreadsheet;
mod text;
mod tile_names;
mod tiled;
mod trial_import;
mod write;

pub use error::{Place, ReadError, Remedy};
pub use file::{load, load_bytes, load_picture, read_with_neighbours, save};
pub use format::Format;
pub use hints::Hints;
pub use inspection::{Inspection, LabelledLine, LineRole, SymbolUse, inspect};
pub use link::{Address, LinkView, is_link, to_link};
pub use losses::{losses, note};
use map_tiles::MapTiles;
pub use picture::{SourcePicture, Tracing, read_underlay};
pub use read::{Loaded, decode_text, read_bytes, read_limited, read_stream};
pub use ron_file::to_ron;
pub use scenarios::{Scenario, load_scenarios, parse_scenarios, read_with_water};
pub use share_code::{to_share_code, to_whole_code};
pub use showing::{is_text, map_parts};
pub use source::{
    has_own_header, layout_of, may_be_other_problem, saving_own_header, set_outline, to_input,
};
pub use tiled::LAYER_PREFIX;
pub use trial_import::TrialImport;
pub use write::{to_files, to_text};

#[cfg(test)]
mod tests;
