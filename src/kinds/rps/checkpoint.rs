//! One day's board, compressed. A run is long where waves cross wide, regular territories, and
//! those compress well, so a long run can keep its checkpoints close together.

use super::planes::Planes;
use crate::grid::{Board, Pos, Rect, Size};

/// Rows that are compressed together, so that a small window need not unpack the whole board.
const BAND: i32 = 32;

pub(super) struct Checkpoint {
    size: Size,
    bands: Vec<Box<[u8]>>,
}

impl Checkpoint {
    pub fn new(planes: &Planes) -> Self {
        let bands = planes.bytes().chunks(BAND as usize * planes.row_len());
        let compress = |band: &[u8]| Box::from(&lz4_flex::block::compress(band)[..]);
        Self { size: planes.size(), bands: bands.map(compress).collect() }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    pub fn memory(&self) -> usize {
        let bands = self.bands.iter().map(|band| size_of_val(band) + band.len());
        size_of::<Self>() + bands.sum::<usize>()
    }

    /// `planes` is of the same size.
    pub fn restore(&self, planes: &mut Planes) {
        unpack(&self.bands, planes);
    }

    /// The cells of `window`, which lies on the board.
    pub fn window(&self, window: Rect) -> Board {
        let (first, last) = (window.origin.row / BAND, (window.end().row - 1) / BAND);
        let (top, bottom) = (first * BAND, self.size.rows.min((last + 1) * BAND));
        let mut planes = Planes::blank(Size::new(bottom - top, self.size.cols));
        unpack(&self.bands[first as usize..], &mut planes);
        planes.window(Rect { origin: window.origin - Pos::new(top, 0), ..window })
    }
}

fn unpack(bands: &[Box<[u8]>], planes: &mut Planes) {
    let band_len = BAND as usize * planes.row_len();
    for (bytes, band) in planes.bytes_mut().chunks_mut(band_len).zip(bands) {
        lz4_flex::block::decompress_into(band, bytes)
            .expect("it was compressed from as many bytes");
    }
}
