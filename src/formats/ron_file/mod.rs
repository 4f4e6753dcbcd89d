//! The puzzle file.

mod additions;
mod bounds;
mod grid_symbols;
mod layout;
mod read;
mod symbols;
mod syntax;
mod values;
mod write;

pub(super) use read::read;
pub(super) use syntax::is_ron;
pub(super) use write::to_compact_ron;
pub use write::to_ron;

/// The newest. A puzzle that uses nothing of it is written as version 1, which older copies open.
const VERSION: u64 = 2;
