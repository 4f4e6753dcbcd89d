//! The selected block, and the piece that floats there until it is placed.

use super::rooms::post_before;
use super::{Drawing, Piece};
use crate::editor::{EditName, Transform};
use crate::grid::shapes::{self, Span};
use crate::grid::{Board, Pos, Rect, Size};
use crate::puzzle::Tileset;

#[derive(Clone, Debug)]
pub struct Selection {
    rect: Rect,
    floating: Option<Floating>,
}

/// It lives in the document's draft, so the answer follows it before it is placed.
#[derive(Clone, Debug)]
struct Floating {
    piece: Piece,
    /// The block that it was lifted from. A paste has none.
    hole: Option<Rect>,
    name: EditName,
}

impl Selection {
    /// A floating piece may hang over the board's edge.
    pub fn rect(&self) -> Rect {
        self.rect
    }

    pub fn is_floating(&self) -> bool {
        self.floating.is_some()
    }

    pub fn is_pasted(&self) -> bool {
        self.floating.as_ref().is_some_and(|piece| piece.hole.is_none())
    }
}

/// Rows of the puzzle's own symbols, as Copy writes them.
pub fn parse_piece(tiles: &Tileset, text: &str) -> Option<Board> {
    let rows: Vec<&str> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let size = Size::checked(rows.len() as u64, rows.first()?.len() as u64).ok()?;
    if rows.iter().any(|row| row.len() != size.cols as usize) {
        return None;
    }
    let tile =
        |typed: u8| tiles.by_symbol(typed).or_else(|| tiles.by_symbol(typed.to_ascii_uppercase()));
    let letters: [_; 256] = std::array::from_fn(|typed| tile(typed as u8).map(|tile| tile.letter));
    let letter = |typed: u8| letters[usize::from(typed)];
    let cells = rows.iter().flat_map(|row| row.bytes()).map(letter).collect::<Option<Vec<u8>>>()?;
    Some(Board::from_cells(size, cells))
}

impl Drawing {
    pub fn selection(&self) -> Option<&Selection> {
        self.selection.as_ref()
    }

    pub fn is_floating(&self) -> bool {
        self.selection.as_ref().is_some_and(Selection::is_floating)
    }

    /// The cells that the tools may change: the selection, or with none, the whole board.
    pub fn paintable(&self) -> Rect {
        self.selection.as_ref().map_or(self.puzzle().size().rect(), Selection::rect)
    }

    pub(super) fn confined(&self, spans: Vec<Span>) -> Vec<Span> {
        let area = self.paintable();
        spans.into_iter().filter_map(|span| span.clipped(area)).collect()
    }

    /// What a fill at `seed` covers. The selection's edge stops it as a wall would.
    pub(super) fn region(&self, seed: Pos) -> Vec<Span> {
        let puzzle = self.puzzle();
        let Some(Selection { rect, .. }) = self.selection else {
            return shapes::region(&puzzle.board, seed);
        };
        let block = puzzle.board.window(rect, puzzle.tiles.blank);
        let spans = shapes::region(&block, seed - rect.origin).into_iter();
        spans.map(|span| Span { start: span.start + rect.origin, ..span }).collect()
    }

    pub fn select(&mut self, rect: Rect) {
        self.place_piece();
        let rect = rect.intersection(self.puzzle().size().rect());
        self.selection = rect.map(|rect| Selection { rect, floating: None });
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
        self.gesture = None;
        if self.selection.take().is_some_and(|selection| selection.is_floating()) {
            self.document.drop_draft();
        }
    }

    /// Gives the selected cells, or with no selection the whole board, on any thread.
    pub fn selected_piece(&self) -> impl FnOnce() -> Piece + Send + use<> {
        let (selection, puzzle) = (self.selection.clone(), self.puzzle().clone());
        move || match selection {
            Some(Selection { floating: Some(floating), .. }) => floating.piece,
            selection => Piece::of(&puzzle, selection.map_or(puzzle.size().rect(), |it| it.rect)),
        }
    }

    /// Blanks the selection, or with none, the cell under the cursor.
    pub(super) fn clear_selection(&mut self, name: EditName) {
        let had_selection = self.selection.is_some();
        let hole = match self.selection.take() {
            Some(Selection { floating: Some(floating), .. }) => floating.hole,
            Some(selection) => Some(selection.rect),
            None => Some(Rect::spanning(self.cursor, self.cursor)),
        };
        self.document.drop_draft();
        if let Some(hole) = hole.filter(|_| had_selection) {
            let left = self.puzzle().details.annotations.iter().filter(|it| !it.lies_in(hole));
            self.document.annotate(left.cloned().collect());
        }
        self.blank_out(&hole.map(shapes::block).unwrap_or_default());
        self.document.commit(name);
    }

    /// Floats `piece` around `centre`, on the board as far as it fits.
    pub(super) fn paste(&mut self, piece: Piece, centre: Pos) {
        self.settle();
        let piece = piece.adopted_by(self.puzzle().tiles.clone());
        let (board, size) = (self.puzzle().size(), piece.board.size());
        let room = Size::new(board.rows - size.rows + 1, board.cols - size.cols + 1);
        let origin = room.clamp(centre - Pos::new(size.rows / 2, size.cols / 2));
        self.float(origin, Floating { piece, hole: None, name: EditName::Paste });
    }

    pub(super) fn move_selection_to(&mut self, origin: Pos) {
        let moves =
            self.selection.as_ref().is_some_and(|selection| selection.rect.origin != origin);
        if moves && let Some((_, floating)) = self.lift(EditName::Move) {
            self.float(origin, floating);
        }
    }

    /// Transforms the selection about its centre, or with none, the whole board.
    pub(super) fn transform(&mut self, transform: Transform) {
        let was_floating = self.is_floating();
        let Some((rect, mut floating)) = self.lift(transform.name()) else {
            return self.document.transform(transform);
        };
        floating.piece = floating.piece.transformed(transform);
        let size = floating.piece.board.size();
        let shift = Pos::new((rect.size.rows - size.rows) / 2, (rect.size.cols - size.cols) / 2);
        self.float(rect.origin + shift, floating);
        // A turned piece covers other cells, so it waits to be placed.
        if !was_floating && size == rect.size {
            self.place_piece();
        }
    }

    fn lift(&mut self, name: EditName) -> Option<(Rect, Floating)> {
        let Selection { rect, floating } = self.selection.take()?;
        let lifted = || Floating { piece: Piece::of(self.puzzle(), rect), hole: Some(rect), name };
        Some((rect, floating.unwrap_or_else(lifted)))
    }

    fn float(&mut self, origin: Pos, floating: Floating) {
        let origin = if self.has_thin_walls() { post_before(origin) } else { origin };
        let rect = Rect { origin, size: floating.piece.board.size() };
        self.document.drop_draft();
        self.document.extend_tiles(floating.piece.tiles.clone());
        // Were the piece drawn over a blanked hole, a move that came to nothing would leave a
        // large draft, and placing it would not be quick.
        let uncovered = floating.hole.map(|hole| outside(hole, rect)).unwrap_or_default();
        self.blank_out(&uncovered);
        self.document.stamp(&floating.piece.board, origin);
        floating.piece.annotate(&mut self.document, origin, floating.hole);
        self.selection = Some(Selection { rect, floating: Some(floating) });
    }
}

/// The cells of `block` that are not under `cover`.
fn outside(block: Rect, cover: Rect) -> Vec<Span> {
    let parts = shapes::block(block).into_iter().flat_map(|span| match span.clipped(cover) {
        None => vec![span],
        Some(under) => vec![
            Span::between(span.start.row, span.start.col, under.start.col - 1),
            Span::between(span.start.row, under.last_col() + 1, span.last_col()),
        ],
    });
    parts.filter(|span| span.len > 0).collect()
}
