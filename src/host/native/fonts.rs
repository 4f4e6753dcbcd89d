//! A desktop has the system's fonts, so none is ever fetched.

use crate::progress::Progress;

/// A font for letters of `text` that the built-in font lacks, if one has been fetched.
pub fn fetched_for(_text: &str) -> Option<&'static [u8]> {
    None
}

/// Gives what `draw` makes once the fonts that it asks for are there.
pub fn with_fetched<T>(_progress: &Progress, mut draw: impl FnMut() -> T) -> T {
    draw()
}
