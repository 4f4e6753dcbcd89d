//! Mazes from pictures: dark walls on a light floor.

mod clean;
mod ink;
mod lattice;
mod mask;
mod rhythm;
pub(super) mod ros;
mod source;
mod stored;
mod svg;
mod svg_cost;
mod walls;

use std::collections::HashSet;

pub use source::SourcePicture;
pub use stored::read_underlay;

use super::{Format, Loaded, MapTiles, ReadError, gaps};
use crate::grid::{Board, Grid, Pos, Size};
use crate::puzzle::{Kinds, Puzzle, Underlay};
use crate::words::{phrase, tr};
use ink::Ink;
use lattice::PixelLattice;

/// How a picture is turned into walls. By default it is taken to be a drawn maze.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tracing {
    /// In pixels. With none, the cells are those that the picture was drawn on.
    pub cell_size: Option<f32>,
    /// The lightest shade that is a wall, in percent. With none, it is halfway between the
    /// picture's darkest and lightest.
    pub threshold: Option<u8>,
    /// Specks, lettering and the swings of doors are not walls.
    pub clean: bool,
    /// The picture stays under the board.
    pub underlay: bool,
}

fn map_tiles(kinds: Kinds) -> Result<MapTiles, ReadError> {
    MapTiles::among(kinds)
        .ok_or_else(|| ReadError::new(tr!("a picture can only be opened as a maze")))
}

impl SourcePicture {
    /// A cell size at which a plan's doors and rooms can be told apart, and still drawn by hand.
    pub fn usual_cell_size(&self) -> f32 {
        const CELLS: f32 = 80.0;
        (self.longest_side() / CELLS).round().max(1.0)
    }

    /// A good start. Only a large, smoothly drawn picture with no cells of its own is taken for a
    /// plan.
    pub fn suggested_tracing(&self) -> Tracing {
        const MOST_CELLS: usize = 200;
        const MOST_FLAT_COLOURS: usize = 8;
        let smooth = Some(self).filter(|it| it.has_more_colours_than(MOST_FLAT_COLOURS));
        let inks = smooth.and_then(|it| ink::classify(it.size(), it.colours(), None));
        match inks.map(|inks| PixelLattice::of(&inks, true)) {
            Some(it) if it.rows.len().max(it.cols.len()) > MOST_CELLS && it.is_of_pixels() => {
                let cell_size = Some(self.usual_cell_size());
                Tracing { cell_size, threshold: None, clean: true, underlay: true }
            }
            _ => Tracing::default(),
        }
    }

    fn has_more_colours_than(&self, most: usize) -> bool {
        let mut seen = HashSet::new();
        let runs = self.colours().chunk_by(|a, b| a == b);
        runs.filter(|run| seen.insert(run[0])).nth(most).is_some()
    }

    pub fn trace(&self, tracing: Tracing, kinds: Kinds) -> Result<Loaded, ReadError> {
        let map = map_tiles(kinds)?;
        let mut inks =
            ink::classify(self.size(), self.colours(), tracing.threshold).ok_or_else(|| {
                ReadError::new(tr!(
                    "this picture is all one shade; a maze needs dark walls on a light floor"
                ))
            })?;
        // Wall, floor and two marks need no more.
        let own_lattice = |inks: &_| PixelLattice::of(inks, self.has_more_colours_than(4));
        let (lattice, mut board) = self.reduce(&mut inks, tracing, map, own_lattice)?;
        let cells = board.size();
        let mut notices = vec![if cells == self.size() {
            tr!("Read the picture as {cells} cells, a pixel a cell, with dark as wall.", cells)
        } else {
            tr!("Read the picture as {cells} cells, with dark as wall.", cells)
        }];
        notices.extend(place_markers(&inks, &lattice, &mut board, map));
        notices.extend(gaps::mark(&mut board, map));
        self.finish(Puzzle::new(map.kind, board), &lattice, tracing.underlay, notices)
    }

    /// An empty board that covers the picture, to draw on.
    pub fn under_blank_board(&self, cell_size: f32, kinds: Kinds) -> Result<Loaded, ReadError> {
        let map = map_tiles(kinds)?;
        let lattice = PixelLattice::even(self.size().rect(), cell_size * self.density);
        let board = Board::filled(checked_size(&lattice)?, map.floor);
        self.finish(Puzzle::new(map.kind, board), &lattice, true, Vec::new())
    }

    /// `own_lattice` gives the cells where the user has not.
    fn reduce(
        &self,
        inks: &mut Grid<Ink>,
        tracing: Tracing,
        map: MapTiles,
        own_lattice: impl FnOnce(&Grid<Ink>) -> PixelLattice,
    ) -> Result<(PixelLattice, Board), ReadError> {
        if tracing.clean {
            clean::clean(inks);
        }
        let lattice = match tracing.cell_size {
            // Without its margin, a building has no outside to wander round.
            Some(side) => {
                let frame = ink::bounds(inks, Ink::Dark).unwrap_or(inks.size().rect());
                PixelLattice::even(frame, side * self.density)
            }
            None => own_lattice(inks),
        };
        let size = checked_size(&lattice)?;
        let walls = match tracing.cell_size {
            Some(_) => walls::find(inks, &lattice, size),
            None => Grid::from_fn(size, |cell| inks[lattice.centre(cell)] == Ink::Dark),
        };
        Ok((lattice, walls.map(|is_wall| if is_wall { map.wall } else { map.floor })))
    }

    fn finish(
        &self,
        mut puzzle: Puzzle,
        lattice: &PixelLattice,
        keeps_picture: bool,
        mut notices: Vec<String>,
    ) -> Result<Loaded, ReadError> {
        notices.extend(self.notices.iter().cloned());
        if keeps_picture {
            let (picture, shrunk) = self.stored()?;
            let Size { rows, cols } = self.size();
            let corners = [(0, 0), (0, cols), (rows, 0)];
            let corners = corners.map(|(row, col)| lattice.point(Pos::new(row, col)));
            let underlay = Underlay { corners, ..Underlay::fitted(picture, puzzle.size()) };
            underlay.check_placement().map_err(ReadError::new)?;
            puzzle.details.underlay = Some(underlay);
            notices.extend(shrunk);
        }
        let cases = puzzle.with_preferred_solver().into();
        Ok(Loaded { cases, format: Format::Picture, notices })
    }
}

fn checked_size(lattice: &PixelLattice) -> Result<Size, ReadError> {
    Size::checked(lattice.rows.len() as u64, lattice.cols.len() as u64).map_err(|why| {
        ReadError::new(match lattice.is_of_pixels() {
            true => tr!("read at a pixel a cell, this is too large: {why}; give a cell size", why),
            false => tr!("at this cell size it is too large: {why}; give a larger one", why),
        })
    })
}

/// Makes a green dot the start and a red one the exit. Gives the notices.
fn place_markers(
    inks: &Grid<Ink>,
    lattice: &PixelLattice,
    board: &mut Board,
    map: MapTiles,
) -> Vec<String> {
    let mut notices = Vec::new();
    for (ink, letter, colour, marker) in [
        (Ink::Green, map.start, phrase!("green"), phrase!("start")),
        (Ink::Red, map.exit, phrase!("red"), phrase!("exit")),
    ] {
        match blot(inks, ink, lattice) {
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
    notices
}

enum Blot {
    Absent,
    At(Pos),
    /// Such as a drawn route.
    Spread,
}

fn blot(inks: &Grid<Ink>, ink: Ink, lattice: &PixelLattice) -> Blot {
    let Some(bounds) = ink::bounds(inks, ink) else { return Blot::Absent };
    let (first, last) = (bounds.origin, bounds.last());
    let span = lattice.cell(last) - lattice.cell(first);
    if span.row.max(span.col) > 2 {
        return Blot::Spread;
    }
    Blot::At(lattice.cell(Pos::new(first.row.midpoint(last.row), first.col.midpoint(last.col))))
}
