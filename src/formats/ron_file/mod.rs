//! The puzzle file.

mod bounds;
mod read;
mod syntax;
mod write;

pub(super) use read::read;
pub(super) use syntax::is_ron;
pub(super) use write::to_compact_ron;
pub use write::to_ron;

const VERSION: u64 = 1;
