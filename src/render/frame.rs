//! What each cell looks like, once a puzzle and a layer of marks are put together.

use super::shapes::{Shape, glyph_shapes, note_shapes};
use crate::grid::{Board, Grid, Letter, Pos, Rect, Size};
use crate::puzzle::Tileset;
use crate::recording::{Glyph, Look, Mark, Marks, Note, Rgb, Run, colour};
use crate::words::Label;

pub type Pixels = Grid<Rgb>;

/// A board with marks on it.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub tiles: &'a Tileset,
    pub board: &'a Board,
    pub marks: Option<&'a dyn Marks>,
    /// The board that the marks were made for, if it has been edited since. They are left off the
    /// cells that differ.
    pub marked_board: Option<&'a Board>,
    /// How far the marks have faded to show the board, in percent.
    pub fade: u32,
}

/// How a cell, or an entry of the legend, is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Swatch {
    pub fill: Rgb,
    pub glyph: Glyph,
    pub ink: Rgb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    pub name: Label,
    pub swatch: Swatch,
}

impl Swatch {
    /// A tile with nothing on it.
    pub fn of_tile(tiles: &Tileset, letter: Letter) -> Self {
        Self::of_cell(tiles, letter, None, 0)
    }

    fn of_look(look: &Look) -> Self {
        Self { fill: look.colour, glyph: look.glyph, ink: look.colour.ink() }
    }

    /// A tile under a look that has faded by so many percent.
    pub fn of_cell(tiles: &Tileset, letter: Letter, look: Option<&Look>, fade: u32) -> Self {
        let colour_of =
            |letter: Letter| tiles.tile(letter).map_or(colour::FLOOR, |tile| tile.colour);
        let tile = tiles.tile(letter);
        let marker = tile.filter(|tile| tile.is_marker());
        let ground = colour_of(if marker.is_some() { tiles.blank } else { letter });
        let own_glyph = tile.map_or(Glyph::None, |tile| tile.glyph);
        // Terrain shades a mark as it shades blank ground, so that a search does not hide it.
        let is_terrain = matches!(own_glyph, Glyph::Corner(_));
        let shaded = |look: &Look| {
            if is_terrain {
                darkened(look.colour, colour_of(tiles.blank), ground)
            } else {
                look.colour
            }
        };
        let fill = look.map_or(ground, |look| shaded(look).mixed(ground, fade));
        let glyph = match look {
            _ if marker.is_some() || fade > 50 => own_glyph,
            Some(look) if look.glyph != Glyph::None => look.glyph,
            Some(_) if !is_terrain => Glyph::None,
            _ => own_glyph,
        };
        Self { fill, glyph, ink: marker.map_or(fill.ink(), |marker| marker.colour) }
    }

    /// The one colour of a cell that is too small for its glyph.
    pub fn flat(self) -> Rgb {
        if self.is_marker() { self.ink } else { self.fill }
    }

    pub fn is_marker(self) -> bool {
        matches!(self.glyph, Glyph::Disc(_) | Glyph::Plaque(_))
    }
}

/// `colour`, made darker by as much as `dark` is darker than `light`.
fn darkened(Rgb(colour): Rgb, Rgb(light): Rgb, Rgb(dark): Rgb) -> Rgb {
    Rgb([0, 1, 2].map(|n| (f32::from(colour[n]) * f32::from(dark[n]) / f32::from(light[n])) as u8))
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

impl<'a> Frame<'a> {
    /// The board alone.
    pub fn bare(tiles: &'a Tileset, board: &'a Board) -> Self {
        Self { tiles, board, marks: None, marked_board: None, fade: 0 }
    }

    /// The replay's current step.
    pub fn of(tiles: &'a Tileset, replay: &'a dyn Run) -> Self {
        Self { marks: Some(replay), ..Self::bare(tiles, replay.backdrop()) }
    }

    fn looks(&self) -> &[Look] {
        self.marks.map_or(&[], Marks::looks)
    }

    /// The markers in `window`, to be drawn larger than their cells. A tile with more than `most`
    /// shows well enough as plain cells.
    pub fn pins(&self, window: Rect, most: usize) -> Vec<(Pos, Swatch)> {
        let of_tile = |letter: Letter| {
            let swatch = Swatch::of_tile(self.tiles, letter);
            let cells = self.board.find_all(letter).filter(|&pos| window.contains(pos));
            let pins: Vec<(Pos, Swatch)> = cells.take(most + 1).map(|pos| (pos, swatch)).collect();
            if pins.len() > most { Vec::new() } else { pins }
        };
        let markers = self.tiles.iter().filter(|tile| tile.is_marker());
        markers.flat_map(|tile| of_tile(tile.letter)).collect()
    }

    /// The colour of a cell that its mark shows to be on a route.
    pub fn route_tint(&self, pos: Pos) -> Option<Rgb> {
        let slot = self.marks?.mark(pos).slot().checked_sub(1)?;
        self.looks().get(slot).filter(|look| look.on_route).map(|look| look.colour)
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
            let earlier = self.marked_board.map(|board| &board.row(row)[cols.clone()]);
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
        let Size { rows, cols } = self.board.size();
        // An even stride would see only the walls, or only the corridors, of a maze.
        let stride = ((rows.max(cols) + side - 1) / side) | 1;
        let table = self.table(Swatch::flat);
        let size = self.board.size().in_blocks(stride);
        Grid::from_fn(size, |pixel| {
            let pos = Pos::new(pixel.row * stride, pixel.col * stride);
            table.get(self.marks.map_or(Mark::NONE, |marks| marks.mark(pos)), self.board[pos])
        })
    }

    /// The glyphs of the cells of `window`, as two layers: those under a route and those over it.
    pub fn glyphs(&self, window: Rect) -> [Vec<Shape>; 2] {
        self.noted_glyphs(window, |_| None)
    }

    /// The same, with notes written in the cells. A note takes the place of a mere dot or ring.
    pub fn noted_glyphs(
        &self,
        window: Rect,
        note: impl Fn(Pos) -> Option<Note>,
    ) -> [Vec<Shape>; 2] {
        let mut layers = [Vec::new(), Vec::new()];
        for (pos, &swatch) in window.positions().zip(self.swatches(window).cells()) {
            let shapes = &mut layers[usize::from(swatch.is_marker())];
            match (note(pos), swatch.glyph) {
                (Some(note), Glyph::None | Glyph::Dot | Glyph::Ring) => {
                    note_shapes(pos, note, swatch.ink, shapes)
                }
                (Some(note), Glyph::Corner(_)) => {
                    glyph_shapes(pos, swatch, shapes);
                    note_shapes(pos, note, swatch.ink, shapes);
                }
                _ => glyph_shapes(pos, swatch, shapes),
            }
        }
        layers
    }

    /// What is on the board now: the marks, or with none, the tiles. Markers carry their letters,
    /// so they need no entry.
    pub fn legend(&self, window: Rect) -> Vec<LegendEntry> {
        let (mut marks_seen, mut letters_seen) = (0_u32, [false; 256]);
        self.for_rows(window, |_, marks, letters| {
            marks_seen |= marks.iter().fold(0, |seen, mark| seen | 1 << mark.slot());
            if marks_seen <= 1 {
                letters.iter().for_each(|&letter| letters_seen[usize::from(letter)] = true);
            }
        });
        let looks = (1..).zip(self.looks()).filter(|(slot, _)| marks_seen >> slot & 1 == 1);
        let looks = looks.filter(|(_, look)| !look.on_route);
        let looks = looks.map(|(_, look)| (look.name.clone(), Swatch::of_look(look)));
        let tiles = self.tiles.iter().filter(|tile| {
            marks_seen <= 1 && letters_seen[usize::from(tile.letter)] && !tile.is_marker()
        });
        let tiles =
            tiles.map(|tile| (tile.family_label(), Swatch::of_tile(self.tiles, tile.letter)));
        let mut entries: Vec<LegendEntry> = Vec::new();
        for (name, swatch) in looks.chain(tiles) {
            if entries.iter().all(|entry| entry.name != name) {
                entries.push(LegendEntry { name, swatch });
            }
        }
        entries
    }
}
