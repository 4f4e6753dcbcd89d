//! What several kinds tell the reader of a worksheet.

use crate::grid::Dir;
use crate::words::{listed, tr};

pub(super) fn order(ways: &[Dir]) -> String {
    let ways = listed(ways.iter().map(|dir| dir.name()));
    tr!("Try the neighbours in this order: {ways}.", ways)
}
