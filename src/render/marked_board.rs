//! What each cell looks like, once a puzzle and a layer of marks are put together.

use super::{Pixels, Swatch};
use crate::grid::{Board, Grid, Letter, Pos, Rect, Size};
use crate::puzzle::{Analysis, Tile, Tileset};
use crate::recording::{Glyph, Look, Mark, Marks, Rgb, Run};

/// A board with marks on it.
#[derive(Clone, Copy)]
pub struct MarkedBoard<'a> {
    pub tiles: &'a Tileset,
    pub board: &'a Board,
    pub marks: Option<&'a dyn Marks>,
    /// The board that the marks were made for, if it has been edited since. They are left off the
    /// cells that differ.
    pub marks_made_for: Option<&'a Board>,
    /// How far the marks have faded to show the board, in percent.
    pub fade: u32,
}

/// Which marks and tiles a part of the board holds.
pub(super) struct Occurring {
    /// A bit for each [`Mark::slot`].
    marks: u32,
    letters: [bool; 256],
}

impl Occurring {
    pub fn has_mark(&self, slot: usize) -> bool {
        self.marks >> slot & 1 == 1
    }

    pub fn is_marked(&self) -> bool {
        self.marks >> 1 != 0
    }

    pub fn has_tile(&self, letter: Letter) -> bool {
        self.letters[usize::from(letter)]
    }
}

/// An entry for every mark over every letter.
struct Table<T>(Box<[[T; 256]; Mark::COUNT]>);

impl<T: Copy> Table<T> {
    fn filled(value: T) -> Self {
        Self(Box::new([[value; 256]; Mark::COUNT]))
    }

    #[inline]
    fn get(&self, mark: Mark, letter: Letter) -> T {
        self.0[mark.slot()][usize::from(letter)]
    }
}

impl<'a> MarkedBoard<'a> {
    /// The board alone.
    pub fn bare(tiles: &'a Tileset, board: &'a Board) -> Self {
        Self { tiles, board, marks: None, marks_made_for: None, fade: 0 }
    }

    /// The replay's current step.
    pub fn of(tiles: &'a Tileset, replay: &'a dyn Run) -> Self {
        Self { marks: Some(replay), ..Self::bare(tiles, replay.base_board()) }
    }

    /// With an analysis's shading, if it has any, as its marks. The board may have been edited since.
    pub fn shaded(self, analysis: Option<&'a Analysis>) -> Self {
        match analysis.and_then(|analysis| analysis.shading.as_ref()) {
            Some(shading) => {
                Self { marks: Some(shading), marks_made_for: Some(&shading.board), ..self }
            }
            None => self,
        }
    }

    pub(super) fn looks(&self) -> &[Look] {
        self.marks.map_or(&[], Marks::looks)
    }

    pub(super) fn has_marker(&self, pos: Pos) -> bool {
        self.tiles.tile(self.board[pos]).is_some_and(Tile::is_marker)
    }

    /// Whether the cell is a wall, or outside.
    pub(super) fn is_closed(&self, pos: Pos) -> bool {
        self.board[pos] == self.tiles.solid || Some(self.board[pos]) == self.tiles.outside()
    }

    /// Finds the glyph of the tile at a place, quickly enough for every cell of a route.
    pub(super) fn glyphs(&self) -> impl Fn(Pos) -> Glyph {
        let mut glyphs = [Glyph::None; 256];
        self.tiles.iter().for_each(|tile| glyphs[usize::from(tile.letter)] = tile.glyph);
        move |pos| self.board.get(pos).map_or(Glyph::None, |letter| glyphs[usize::from(letter)])
    }

    /// The markers in `window`, leaving out any tile of which it has more than `most`.
    pub fn markers(&self, window: Rect, most: usize) -> Vec<Pos> {
        let cols = window.origin.col as usize..window.end().col as usize;
        let of_tile = |tile: &Tile| {
            let cells = window.rows().flat_map(|row| {
                let found = memchr::memchr_iter(tile.letter, &self.board.row(row)[cols.clone()]);
                found.map(move |offset| Pos::new(row, window.origin.col + offset as i32))
            });
            Some(cells.take(most + 1).collect::<Vec<Pos>>()).filter(|cells| cells.len() <= most)
        };
        // Markers on terrain have letters outside ASCII, and most boards have none.
        let mut is_present = [false; 256];
        let rows = window.rows().map(|row| &self.board.row(row)[cols.clone()]);
        rows.filter(|row| !row.is_ascii())
            .flatten()
            .for_each(|&it| is_present[usize::from(it)] = true);
        let may_be_there = |tile: &&Tile| tile.on.is_none() || is_present[usize::from(tile.letter)];
        let markers = self.tiles.iter().filter(|tile| tile.is_marker()).filter(may_be_there);
        markers.filter_map(of_tile).flatten().collect()
    }

    /// The colour of a cell that its mark shows to be on a route.
    pub(super) fn route_tint(&self, pos: Pos) -> Option<Rgb> {
        let look = self.marks?.mark(pos).look(self.looks())?;
        look.on_route.then_some(look.colour)
    }

    fn table<T: Copy>(&self, entry: impl Fn(Swatch) -> T) -> Table<T> {
        let mut table = Table::filled(entry(Swatch::of_tile(self.tiles, self.tiles.blank)));
        let looks = std::iter::once(None).chain(self.looks().iter().map(Some));
        for (look, entries) in looks.zip(table.0.iter_mut()) {
            for tile in self.tiles.iter() {
                let swatch = Swatch::of_cell(self.tiles, tile.letter, look, self.fade);
                entries[usize::from(tile.letter)] = entry(swatch);
            }
        }
        table
    }

    /// Calls `visit` with the number, the marks and the letters of each row of `window`.
    fn for_rows(&self, window: Rect, mut visit: impl FnMut(i32, &[Mark], &[Letter])) {
        let cols = window.origin.col as usize..window.end().col as usize;
        let mut marks = vec![Mark::NONE; cols.len()];
        for row in window.rows() {
            let letters = &self.board.row(row)[cols.clone()];
            if let Some(layer) = self.marks {
                layer.read(Pos::new(row, window.origin.col), &mut marks);
            }
            let earlier = self.marks_made_for.map(|board| &board.row(row)[cols.clone()]);
            if let Some(earlier) = earlier.filter(|&earlier| earlier != letters) {
                let cells = marks.iter_mut().zip(earlier.iter().zip(letters));
                cells.filter(|(_, (old, new))| old != new).for_each(|(mark, _)| *mark = Mark::NONE);
            }
            visit(row, &marks, letters);
        }
    }

    /// Every cell of `window`, which lies on the board.
    pub fn swatches(&self, window: Rect) -> Grid<Swatch> {
        let table = self.table(|swatch| swatch);
        let mut cells = Vec::with_capacity(window.size.area());
        self.for_rows(window, |_, marks, letters| {
            cells.extend(marks.iter().zip(letters).map(|(&mark, &letter)| table.get(mark, letter)));
        });
        Grid::from_cells(window.size, cells)
    }

    /// A pixel for each block of `stride` by `stride` cells, in their mean colour. Markers get
    /// their own colour if `flat`, and otherwise that of the ground under their glyph.
    pub fn pixels(&self, window: Rect, stride: i32, flat: bool) -> Pixels {
        // The channels and a count lie side by side in one word, so one addition sums all four.
        const LANE: u32 = 16;
        let table = self.table(|swatch| {
            let Rgb(channels) = if flat { swatch.flat() } else { swatch.fill };
            channels.iter().fold(1_u64, |word, &channel| word << LANE | u64::from(channel))
        });
        let size = window.size.in_blocks(stride);
        let mut pixels = Vec::with_capacity(size.area());
        let mut columns = vec![0_u64; window.size.cols as usize];
        self.for_rows(window, |row, marks, letters| {
            for (sum, (&mark, &letter)) in columns.iter_mut().zip(marks.iter().zip(letters)) {
                *sum += table.get(mark, letter);
            }
            if (row + 1 - window.origin.row) % stride == 0 || row + 1 == window.end().row {
                pixels.extend(columns.chunks(stride as usize).map(|block| {
                    let lane = |n: u32| -> u32 {
                        block.iter().map(|&sum| u32::from((sum >> (n * LANE)) as u16)).sum()
                    };
                    let share = 1.0 / lane(3) as f32;
                    Rgb([2, 1, 0].map(|n| (lane(n) as f32 * share + 0.5) as u8))
                }));
                columns.fill(0);
            }
        });
        Grid::from_cells(size, pixels)
    }

    /// The whole board in at most `side` pixels a side, from one cell a pixel.
    pub fn thumbnail(&self, side: i32) -> Pixels {
        self.sampled(side, &self.table(Swatch::flat), self.marks)
    }

    /// A thumbnail with each of `layers` in place of its own marks, whose looks they share.
    pub fn thumbnails(&self, side: i32, layers: impl Iterator<Item = impl Marks>) -> Vec<Pixels> {
        let table = self.table(Swatch::flat);
        layers.map(|marks| self.sampled(side, &table, Some(&marks))).collect()
    }

    fn sampled(&self, side: i32, table: &Table<Rgb>, marks: Option<&dyn Marks>) -> Pixels {
        let Size { rows, cols } = self.board.size();
        // An even stride would see only the walls, or only the corridors, of a maze.
        let stride = ((rows.max(cols) + side - 1) / side) | 1;
        let size = self.board.size().in_blocks(stride);
        Grid::from_fn(size, |pixel| {
            let pos = Pos::new(pixel.row * stride, pixel.col * stride);
            table.get(marks.map_or(Mark::NONE, |marks| marks.mark(pos)), self.board[pos])
        })
    }

    pub(super) fn contents(&self, window: Rect) -> Occurring {
        let mut contents = Occurring { marks: 0, letters: [false; 256] };
        let (blank, solid) = (self.tiles.blank, self.tiles.solid);
        self.for_rows(window, |_, marks, letters| {
            contents.marks |= marks.iter().fold(0, |seen, mark| seen | 1 << mark.slot());
            // Without an early exit this test is vectorised, and it rules out most rows.
            let is_news = !(contents.has_tile(blank) && contents.has_tile(solid))
                || letters.iter().fold(false, |any, &it| any | (it != blank) & (it != solid));
            if is_news {
                letters.iter().for_each(|&letter| contents.letters[usize::from(letter)] = true);
            }
        });
        contents
    }
}
