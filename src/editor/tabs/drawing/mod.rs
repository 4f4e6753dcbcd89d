//! A document with what the user's hand is doing to it. It is plain data, cheap to clone, so an
//! [`Edit`] can be made on any thread.

mod cost;
mod figures;
mod gesture;
mod joining;
mod labels;
mod measure;
mod piece;
mod rooms;
mod selection;
mod walls;

use gesture::Gesture;
pub use gesture::Press;
use joining::Ends;
use labels::Labelling;
pub use measure::Measure;
pub use piece::Piece;
pub use selection::{Selection, parse_piece};

use crate::editor::{Document, EditName, Toolbox, Transform, Way};
use crate::grid::{Letter, Pos, Rect, shapes};
use crate::puzzle::{Fix, Puzzle, Reshape, Symbol, Terrain, Tile};

/// Everything that changes cells or labels.
pub enum Edit {
    Press(Pos, Press, Toolbox),
    PressAtCursor(Toolbox),
    Drag {
        to: Pos,
        constrain: bool,
    },
    MoveCursor(Pos),
    CancelGesture,
    /// Puts a floating piece back where it came from.
    DropSelection,
    /// Blanks the selection, or with none, the cell under the cursor.
    Clear(EditName),
    Paste(Piece, Pos),
    /// Of the selection, or with none, the whole board.
    Transform(Transform),
    Reshape(EditName, Reshape),
    /// The whole text, so far, of the label that is being typed.
    TypeLabel(String),
    /// The one under the cursor.
    DeleteLabel,
    WallIn(Rect),
    /// They have been checked. The last becomes the tile to paint with, if it is new.
    Tiles(Vec<Terrain>, Vec<Letter>),
    Symbols(Vec<Symbol>),
    Fix(Fix),
    Travel(Way),
}

#[derive(Clone)]
pub struct Drawing {
    document: Document,
    /// The tile that the tools paint.
    tile: Letter,
    cursor: Pos,
    selection: Option<Selection>,
    gesture: Option<Gesture>,
    labelling: Option<Labelling>,
    ends: Ends,
}

impl Drawing {
    pub fn new(puzzle: Puzzle) -> Self {
        // A grid's first symbol is its ground, with which a first stroke would seem to do nothing.
        let tile =
            if puzzle.tiles.takes_symbols { puzzle.tiles.solid } else { puzzle.tiles[0].letter };
        let cursor = Pos::default();
        Self {
            document: Document::new(puzzle),
            tile,
            cursor,
            selection: None,
            gesture: None,
            labelling: None,
            ends: Ends::default(),
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.document
    }

    fn puzzle(&self) -> &Puzzle {
        self.document.puzzle()
    }

    pub fn tile(&self) -> Letter {
        self.tile
    }

    pub fn choose_tile(&mut self, letter: Letter) {
        self.tile = letter;
        self.keep_to_the_puzzle();
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            _ if self.apply_to_labels(&edit) => {}
            Edit::TypeLabel(text) => self.type_label(&text),
            Edit::DeleteLabel => self.delete_label(self.cursor),
            Edit::Press(pos, press, toolbox) => {
                self.cursor = pos;
                self.press(pos, press, toolbox);
            }
            Edit::PressAtCursor(toolbox) => self.press_at_cursor(toolbox),
            Edit::Drag { to, constrain } => self.drag(to, constrain),
            Edit::MoveCursor(by) => self.move_cursor(by),
            Edit::CancelGesture => self.cancel_gesture(),
            Edit::DropSelection => self.drop_selection(),
            Edit::Clear(name) => self.clear_selection(name),
            Edit::Paste(piece, centre) => self.paste(piece, centre),
            Edit::Transform(transform) => self.transform(transform),
            Edit::Reshape(name, reshape) => {
                self.put_down();
                self.document.replace(name, self.puzzle().reshaped(reshape));
            }
            Edit::WallIn(rect) => {
                let solid = self.puzzle().tiles.solid;
                self.document.paint(&shapes::outline(&shapes::block(rect)), solid);
                self.document.commit(EditName::AddBorder);
            }
            Edit::Tiles(terrains, extras) => self.set_tiles(&terrains, &extras),
            Edit::Symbols(symbols) => self.set_symbols(&symbols),
            Edit::Fix(fix) => {
                self.settle();
                fix.cells
                    .iter()
                    .for_each(|&(pos, it)| self.document.paint(&[shapes::Span::cell(pos)], it));
                self.document.commit(EditName::Fix);
            }
            Edit::Travel(way) => self.travel(way),
        }
        self.keep_to_the_puzzle();
    }

    /// The board may have shrunk, and the chosen tile may be gone.
    fn keep_to_the_puzzle(&mut self) {
        let tiles = &self.puzzle().tiles;
        if !tiles.tile(self.tile).is_some_and(Tile::is_paintable) {
            self.tile = tiles[0].letter;
        }
        self.cursor = self.puzzle().size().clamp(self.cursor);
    }

    fn set_tiles(&mut self, terrains: &[Terrain], extras: &[Letter]) {
        self.put_down();
        let mut puzzle = self.puzzle().clone();
        let new = terrains.last().filter(|last| puzzle.tiles.by_symbol(last.symbol).is_none());
        let new_extra = extras.last().filter(|&&last| puzzle.tiles.tile(last).is_none());
        let in_hand = puzzle.tiles.tile(self.tile).cloned();
        puzzle.set_tiles(terrains, extras).expect("they have been checked");
        let tiles = &puzzle.tiles;
        let chosen = match (new, new_extra, in_hand) {
            (Some(terrain), ..) => tiles.by_symbol(terrain.symbol),
            (_, Some(&letter), _) => tiles.tile(letter),
            (.., Some(tile)) if tile.terrain().is_some() => tiles.by_symbol(tile.symbol),
            (.., tile) => tile.and_then(|tile| tiles.by_id(&tile.id)),
        };
        self.tile = chosen.unwrap_or(&puzzle.tiles[0]).letter;
        self.document.replace(EditName::Tiles, puzzle);
    }

    /// A new symbol is taken in hand.
    fn set_symbols(&mut self, symbols: &[Symbol]) {
        self.put_down();
        let (old, mut puzzle) = (&self.puzzle().tiles, self.puzzle().clone());
        puzzle.set_symbols(symbols).expect("they have been checked");
        let new = puzzle.tiles.last().filter(|last| old.by_id(&last.id).is_none());
        let chosen = new.or_else(|| puzzle.tiles.by_id(&old.tile(self.tile)?.id));
        self.tile = chosen.map_or(puzzle.tiles.solid, |tile| tile.letter);
        self.document.replace(EditName::Tiles, puzzle);
    }

    /// Ends the gesture and places the piece. No cell changes, so it is always quick.
    pub fn settle(&mut self) {
        self.finish_label();
        self.release();
        self.place_piece();
    }

    pub fn put_down(&mut self) {
        self.settle();
        self.selection = None;
    }

    pub fn replace(&mut self, name: EditName, puzzle: Puzzle) {
        self.finish_label();
        self.document.replace(name, puzzle);
        self.keep_to_the_puzzle();
    }

    fn travel(&mut self, way: Way) {
        let (was_floating, revision) = (self.is_floating(), self.document.revision());
        let (size, selected) = (self.puzzle().size(), self.selection().map(Selection::rect));
        self.put_down();
        // A piece that changed no cell left no entry, and the one before it is not the user's aim.
        if !was_floating || self.document.revision() != revision {
            self.document.travel(way);
        }
        // Taking back a stroke must not let the next one out of the selection.
        if let Some(rect) = selected.filter(|_| !was_floating && self.puzzle().size() == size) {
            self.select(rect);
        }
    }
}
