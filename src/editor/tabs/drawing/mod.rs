//! A document with what the user's hand is doing to it. It is plain data, cheap to clone, so an
//! [`Edit`] can be made on any thread.

mod cost;
mod figures;
mod gesture;
mod selection;

use std::sync::Arc;

use gesture::Gesture;
pub use gesture::Press;
pub use selection::{Selection, parse_piece};

use crate::editor::{Document, EditName, Toolbox, Transform, Way};
use crate::grid::{Board, Letter, Pos, Rect, shapes};
use crate::puzzle::{Fix, Puzzle};

/// Everything that changes cells.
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
    Paste(Arc<Board>, Pos),
    /// Of the selection, or with none, the whole board.
    Transform(Transform),
    Reframe {
        name: EditName,
        window: Rect,
        outside: Letter,
    },
    WallIn(Rect),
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
}

impl Drawing {
    pub fn new(puzzle: Puzzle) -> Self {
        let (tile, cursor) = (puzzle.tiles[0].letter, Pos::default());
        Self { document: Document::new(puzzle), tile, cursor, selection: None, gesture: None }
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
    }

    pub fn cursor(&self) -> Pos {
        self.cursor
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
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
            Edit::Reframe { name, window, outside } => {
                self.put_down();
                let board = Arc::new(self.puzzle().board.window(window, outside));
                self.document.replace(name, Puzzle { board, ..self.puzzle().clone() });
            }
            Edit::WallIn(rect) => {
                let solid = self.puzzle().tiles.solid;
                self.document.paint(&shapes::outline(&shapes::block(rect)), solid);
                self.document.commit(EditName::AddBorder);
            }
            Edit::Fix(fix) => {
                self.settle();
                fix.cells.iter().for_each(|&(pos, letter)| self.document.place(pos, letter));
                self.document.commit(EditName::Fix);
            }
            Edit::Travel(way) => self.travel(way),
        }
        self.cursor = self.puzzle().size().clamp(self.cursor);
    }

    /// Ends the gesture and places the piece. No cell changes, so it is always quick.
    pub fn settle(&mut self) {
        self.release();
        self.place_piece();
    }

    pub fn put_down(&mut self) {
        self.settle();
        self.selection = None;
    }

    pub fn replace(&mut self, name: EditName, puzzle: Puzzle) {
        self.cursor = puzzle.size().clamp(self.cursor);
        self.document.replace(name, puzzle);
    }

    fn travel(&mut self, way: Way) {
        let (was_floating, revision) = (self.is_floating(), self.document.revision());
        self.put_down();
        // A piece that changed no cell left no entry, and the one before it is not the user's aim.
        if !was_floating || self.document.revision() != revision {
            self.document.travel(way);
        }
    }
}
