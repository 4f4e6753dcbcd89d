//! The selected block, and the piece that floats there until it is placed.

use super::{Tab, Transform};
use crate::grid::shapes;
use crate::grid::{Board, Pos, Rect, Size};
use crate::puzzle::Tileset;

#[derive(Clone, Debug)]
pub struct Selection {
    /// A floating piece may hang over the board's edge.
    pub rect: Rect,
    floating: Option<Floating>,
}

/// It lives in the document's draft, so the answer follows it before it is placed.
#[derive(Clone, Debug)]
struct Floating {
    piece: Board,
    /// The block that it was lifted from. A paste has none.
    hole: Option<Rect>,
    /// The name for the history.
    name: &'static str,
}

impl Selection {
    pub fn is_floating(&self) -> bool {
        self.floating.is_some()
    }

    pub(super) fn pasted_piece(&self) -> Option<&Board> {
        self.floating.as_ref().filter(|piece| piece.hole.is_none()).map(|piece| &piece.piece)
    }
}

/// Rows of the kind's own letters, as Copy writes them.
pub(super) fn parse_piece(tiles: &Tileset, text: &str) -> Option<Board> {
    let rows: Vec<&str> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let size = Size::checked(rows.len() as u64, rows.first()?.len() as u64).ok()?;
    if rows.iter().any(|row| row.len() != size.cols as usize) {
        return None;
    }
    let letter = |typed: u8| {
        tiles.tile(typed).or_else(|| tiles.tile(typed.to_ascii_uppercase())).map(|tile| tile.letter)
    };
    let cells = rows.iter().flat_map(|row| row.bytes()).map(letter).collect::<Option<Vec<u8>>>()?;
    Some(Board::from_cells(size, cells))
}

impl Tab {
    pub fn is_floating(&self) -> bool {
        self.selection.as_ref().is_some_and(Selection::is_floating)
    }

    pub(super) fn select(&mut self, rect: Rect) {
        self.place_piece();
        let rect = rect.intersection(self.puzzle().size().rect());
        self.selection = rect.map(|rect| Selection { rect, floating: None });
    }

    pub(super) fn deselect(&mut self) {
        self.place_piece();
        self.selection = None;
    }

    /// Makes a floating piece part of the board. It stays selected.
    pub(super) fn place_piece(&mut self) {
        if let Some(Selection { rect, floating: Some(floating) }) =
            self.selection.take_if(|selection| selection.is_floating())
        {
            self.document.commit(floating.name);
            self.select(rect);
        }
    }

    /// Forgets the selection, and puts a floating piece back where it came from.
    pub(super) fn drop_selection(&mut self) {
        if self.selection.take().is_some_and(|selection| selection.is_floating()) {
            self.document.drop_draft();
        }
    }

    /// The selected cells, or with no selection, the whole board.
    pub(super) fn selected_piece(&self) -> Board {
        match &self.selection {
            Some(Selection { floating: Some(floating), .. }) => floating.piece.clone(),
            Some(selection) => {
                self.puzzle().board.window(selection.rect, self.puzzle().tiles.blank)
            }
            None => Board::clone(&self.puzzle().board),
        }
    }

    /// Blanks the selection, or with none, the cell under the cursor.
    pub(super) fn clear_selection(&mut self, name: &'static str) {
        let hole = match self.selection.take() {
            Some(Selection { floating: Some(floating), .. }) => floating.hole,
            Some(selection) => Some(selection.rect),
            None => Some(Rect::spanning(self.cursor, self.cursor)),
        };
        self.document.drop_draft();
        self.document
            .paint(&hole.map(shapes::block).unwrap_or_default(), self.puzzle().tiles.blank);
        self.document.commit(name);
    }

    /// Floats `piece` around `centre`, on the board as far as it fits.
    pub fn paste(&mut self, piece: Board, centre: Pos) {
        self.settle();
        let (board, size) = (self.puzzle().size(), piece.size());
        let room = Size::new(board.rows - size.rows + 1, board.cols - size.cols + 1);
        let origin = room.clamp(centre - Pos::new(size.rows / 2, size.cols / 2));
        self.float(origin, Floating { piece, hole: None, name: "Paste" });
    }

    pub(super) fn move_selection_to(&mut self, origin: Pos) {
        let moves =
            self.selection.as_ref().is_some_and(|selection| selection.rect.origin != origin);
        if moves && let Some((_, floating)) = self.lift("Move") {
            self.float(origin, floating);
        }
    }

    /// Transforms the selection about its centre, or with none, the whole board.
    pub fn transform(&mut self, transform: Transform) {
        let was_floating = self.is_floating();
        let Some((rect, mut floating)) = self.lift(transform.name()) else {
            return self.document.transform(transform);
        };
        floating.piece = transform.apply(&self.puzzle().tiles, &floating.piece);
        let size = floating.piece.size();
        let shift = Pos::new((rect.size.rows - size.rows) / 2, (rect.size.cols - size.cols) / 2);
        self.float(rect.origin + shift, floating);
        // A turned piece covers other cells, so it waits to be placed.
        if !was_floating && size == rect.size {
            self.place_piece();
        }
    }

    fn lift(&mut self, name: &'static str) -> Option<(Rect, Floating)> {
        let Selection { rect, floating } = self.selection.take()?;
        let lifted = || {
            let piece = self.puzzle().board.window(rect, self.puzzle().tiles.blank);
            Floating { piece, hole: Some(rect), name }
        };
        Some((rect, floating.unwrap_or_else(lifted)))
    }

    fn float(&mut self, origin: Pos, floating: Floating) {
        self.document.drop_draft();
        if let Some(hole) = floating.hole {
            self.document.paint(&shapes::block(hole), self.puzzle().tiles.blank);
        }
        self.document.stamp(&floating.piece, origin);
        let rect = Rect { origin, size: floating.piece.size() };
        self.selection = Some(Selection { rect, floating: Some(floating) });
    }
}
