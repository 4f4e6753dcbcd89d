//! Mazes from pictures: dark walls on a light floor.

mod ink;
mod lattice;

use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader, Limits};

use super::read::{MAX_BYTES, has_early_zero};
use super::{Format, Loaded, MapTiles, ReadError, gaps};
use crate::grid::{Board, Grid, Pos, Size};

use crate::puzzle::{Kinds, Puzzle, Underlay};
use crate::words::{grouped, phrase, tr};
use ink::Ink;
use lattice::Lattice;

/// As many as the largest file could hold, at four bytes each.
const MOST_PIXELS: u64 = MAX_BYTES / 4;

/// Some signatures are plain letters, with which a text might also begin.
pub(super) fn is_picture(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok() && has_early_zero(bytes)
}

pub(super) fn read(bytes: &[u8], kinds: Kinds) -> Result<Loaded, ReadError> {
    let unreadable = |cause: ImageError| {
        ReadError::new(tr!("cannot read this picture: {cause}; save it again as a PNG", cause))
    };
    let format = image::guess_format(bytes).map_err(unreadable)?;
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(unreadable)?;
    check_pixels(width, height)?;
    let (mut reader, mut limits) = (reader(), Limits::default());
    limits.max_alloc = Some(2 * MAX_BYTES);
    reader.limits(limits);
    let picture = reader.decode().map_err(unreadable)?.into_rgba8();
    read_rgba(picture.width(), picture.height(), &picture, kinds)
}

/// Says why these bytes cannot lie under a board.
pub(super) fn check_underlay(bytes: &[u8]) -> Result<(), String> {
    let (side, size) = (Underlay::LONGEST_SIDE, Underlay::MOST_BYTES >> 20);
    let format = image::guess_format(bytes).ok();
    let format = (format.filter(|it| matches!(it, ImageFormat::Png | ImageFormat::Jpeg)))
        .ok_or_else(|| tr!("the underlay's picture is not a PNG or JPEG"))?;
    let damaged = |cause: ImageError| tr!("the underlay's picture is damaged: {cause}", cause);
    let reader = || ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    if bytes.len() > Underlay::MOST_BYTES || width.max(height) > side {
        return Err(tr!(
            "an underlay has at most {side} pixels a side, and {size} MiB",
            side,
            size
        ));
    }
    reader().decode().map(drop).map_err(damaged)
}

fn check_pixels(width: u32, height: u32) -> Result<(), ReadError> {
    if (1..=MOST_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        return Ok(());
    }
    let most = grouped(MOST_PIXELS);
    Err(ReadError::new(tr!(
        "this picture is {width} by {height} pixels, and the limit is from 1 to {most} in all",
        width,
        height,
        most
    )))
}

pub(super) fn read_rgba(
    width: u32,
    height: u32,
    rgba: &[u8],
    kinds: Kinds,
) -> Result<Loaded, ReadError> {
    let map = MapTiles::among(kinds)
        .ok_or_else(|| ReadError::new(tr!("a picture can only be opened as a maze")))?;
    check_pixels(width, height)?;
    let size = Size::new(height as i32, width as i32);
    if rgba.len() != 4 * size.area() {
        return Err(ReadError::new(tr!("this picture's pixels do not match its size")));
    }
    let inks = ink::classify(size, rgba.as_chunks::<4>().0).ok_or_else(|| {
        ReadError::new(tr!(
            "this picture is all one shade; a maze needs dark walls on a light floor"
        ))
    })?;
    let lattice = Lattice::of(&inks);
    let cells =
        Size::checked(lattice.rows.len() as u64, lattice.cols.len() as u64).map_err(|why| {
            ReadError::new(tr!("read at a pixel a cell, this is too large: {why}", why))
        })?;
    let is_wall = |cell: Pos| inks[lattice.centre(cell)] == Ink::Dark;
    let mut board = Board::from_fn(cells, |cell| if is_wall(cell) { map.wall } else { map.floor });

    let mut notices = vec![if cells == size {
        tr!("Read the picture as {cells} cells, a pixel a cell, with dark as wall.", cells)
    } else {
        tr!("Read the picture as {cells} cells, with dark as wall.", cells)
    }];
    for (ink, letter, colour, marker) in [
        (Ink::Green, map.start, phrase!("green"), phrase!("start")),
        (Ink::Red, map.exit, phrase!("red"), phrase!("exit")),
    ] {
        match blot(&inks, ink, &lattice) {
            Blot::Absent => {}
            Blot::At(cell) if board[cell] == map.floor => {
                board[cell] = letter;
                notices.push(tr!(
                    "Took the {colour} mark as the {marker} ({cell}).",
                    colour,
                    marker,
                    cell
                ));
            }
            _ => notices.push(tr!("Read {colour} as floor, since it marks no one cell.", colour)),
        }
    }
    notices.extend(gaps::mark(&mut board, map));
    let cases = Puzzle::new(map.kind, board).with_preferred_solver().into();
    Ok(Loaded { cases, format: Format::Picture, notices })
}

enum Blot {
    Absent,
    At(Pos),
    /// Such as a drawn route.
    Spread,
}

fn blot(inks: &Grid<Ink>, ink: Ink, lattice: &Lattice) -> Blot {
    let Some(bounds) = ink::bounds(inks, ink) else { return Blot::Absent };
    let (first, last) = (bounds.origin, bounds.last());
    let span = lattice.cell(last) - lattice.cell(first);
    if span.row.max(span.col) > 2 {
        return Blot::Spread;
    }
    Blot::At(lattice.cell(Pos::new(first.row.midpoint(last.row), first.col.midpoint(last.col))))
}
