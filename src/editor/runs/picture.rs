//! A scene, ready for the window to put up.

use std::sync::Mutex;

use crate::grid::Size;
use crate::host::lock;
use crate::recording::Rgb;
use crate::render::{MarkedBoard, Pixels, Scene};

const MINIMAP_SIDE: i32 = 160;

/// Pixels as RGBA words. They can be taken once, so that the window need not copy them.
pub struct Bitmap {
    pub size: Size,
    words: Mutex<Option<Vec<u32>>>,
}

impl Bitmap {
    pub fn new(pixels: &Pixels) -> Self {
        let word = |&Rgb([red, green, blue]): &Rgb| u32::from_ne_bytes([red, green, blue, 255]);
        Self {
            size: pixels.size(),
            words: Mutex::new(Some(pixels.cells().iter().map(word).collect())),
        }
    }

    pub fn take(&self) -> Option<Vec<u32>> {
        lock(&self.words).take()
    }
}

pub struct Picture {
    pub scene: Scene,
    /// The scene's cells.
    pub bitmap: Bitmap,
    pub minimap: Option<Bitmap>,
    /// The run has given way to the puzzle.
    pub is_faded: bool,
    /// The run's marks pass for tiles, and these are not the puzzle's.
    pub hides_puzzle: bool,
}

impl Picture {
    pub(super) fn new(
        scene: Scene,
        marked: &MarkedBoard<'_>,
        minimap: bool,
        hides_puzzle: bool,
    ) -> Self {
        Self {
            bitmap: Bitmap::new(&scene.cells),
            minimap: minimap.then(|| Bitmap::new(&marked.thumbnail(MINIMAP_SIDE))),
            is_faded: marked.fade > 0,
            hides_puzzle,
            scene,
        }
    }
}
