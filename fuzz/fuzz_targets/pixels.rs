//! Any picture gives an error or a maze. Drawn as a lattice, since noise would never look like one.

#![no_main]

use gridstep::{formats, kinds};
use libfuzzer_sys::fuzz_target;

const COLOURS: [[u8; 4]; 5] =
    [[0, 0, 0, 255], [255; 4], [0, 255, 0, 255], [255, 0, 0, 255], [0, 0, 0, 120]];

fuzz_target!(|bytes: &[u8]| {
    let [rows, cols, rest @ ..] = bytes else { return };
    let Some((heights, rest)) = rest.split_at_checked(usize::from(rows % 12)) else { return };
    let Some((widths, cells)) = rest.split_at_checked(usize::from(cols % 12)) else { return };
    let (down, across): (Vec<usize>, Vec<usize>) = (bands(heights), bands(widths));
    let colour = |row: usize, col: usize| -> [u8; 4] {
        let cell: u8 = cells.get(row * widths.len() + col).copied().unwrap_or(0);
        COLOURS[usize::from(cell) % COLOURS.len()]
    };
    let line = |&row: &usize| across.iter().flat_map(move |&col| colour(row, col));
    let rgba: Vec<u8> = down.iter().flat_map(line).collect();
    if let Ok(loaded) =
        formats::SourcePicture::from_rgba(across.len() as u32, down.len() as u32, rgba)
            .and_then(|picture| picture.trace(Default::default(), kinds::ALL))
    {
        let board = &loaded.cases.first().unwrap().board;
        assert!(board.size().area() <= down.len() * across.len() && board.count(b'S') <= 1);
    }
});

/// For each pixel along an axis, the band that it is in.
fn bands(widths: &[u8]) -> Vec<usize> {
    let pixels = |(band, width): (usize, &u8)| vec![band; usize::from(width % 10)];
    widths.iter().enumerate().flat_map(pixels).collect()
}
