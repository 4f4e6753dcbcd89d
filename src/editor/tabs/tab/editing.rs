//! Changing a tab's puzzle without holding the window.
//!
//! A small [`Edit`] is made on the spot. A large one is made in the background, on a copy of the
//! drawing. Meanwhile the tab is *busy*: it shows the drawing as it was, and commands wait.

use super::Tab;
use crate::editor::background::MOST_CELLS_IN_A_FRAME;
use crate::editor::document::Update;
use crate::editor::tabs::drawing::{Drawing, Edit, Piece, Press};
use crate::editor::{
    Background, EditName, Mode, Outbox, Playback, Purpose, Tool, Toolbox, palette,
};
use crate::grid::{Letter, Pos, Rect, Size};
use crate::puzzle::{Details, MOST_ROOMS, Puzzle, Reshape, rooms_in};
use crate::words::tr;

impl Tab {
    pub(in crate::editor) fn edit(&mut self, edit: Edit, background: &Background) {
        let drawing = self.drawing_mut();
        if drawing.cost(&edit) <= MOST_CELLS_IN_A_FRAME {
            drawing.apply(edit);
            return self.catch_up();
        }
        let mut copy = drawing.clone();
        self.editing.start(background, tr!("Changing the board"), Purpose::Essential, move |_| {
            copy.apply(edit);
            copy
        });
    }

    pub fn is_busy(&self) -> bool {
        !self.editing.is_empty()
    }

    pub(super) fn take_edit(&mut self, outbox: &mut Outbox) {
        if let Some(drawing) = self.editing.take_results(outbox).pop() {
            self.drawing = drawing;
            self.catch_up();
        }
    }

    /// Once mud is painted, a solver that nobody chose gives way to one that weighs it.
    pub(super) fn follow_default_solver(&mut self, outbox: &mut Outbox) {
        let (puzzle, revision) = (self.puzzle(), self.document().revision());
        let is_due =
            self.default_solver_for.is_some_and(|seen| seen != revision) && !self.is_busy();
        let Some(preferred) = puzzle.kind.preferred_solver.filter(|_| is_due) else { return };
        // Asking takes a pass over the board, which a stroke of wall must not pay for.
        let is_costly = puzzle.tiles.tile(self.tile()).is_some_and(|tile| tile.cost > Some(1));
        let is_worth_asking = is_costly || puzzle.size().area() <= MOST_CELLS_IN_A_FRAME;
        let better =
            is_worth_asking.then(|| preferred(puzzle)).filter(|&it| it != puzzle.details.solver);
        self.default_solver_for = Some(revision);
        if let Some(solver) = better {
            outbox.notify(tr!(
                "Now solving with {solver}, which suits this map",
                solver = solver.title
            ));
            self.drawing.document_mut().set_default_solver(solver);
            self.catch_up();
        }
    }

    /// Blocks until the tab is no longer busy.
    pub(in crate::editor) fn wait_for_edit(&mut self) {
        self.editing.wait_for(Purpose::Essential);
        self.take_edit(&mut Outbox::default());
    }

    /// Commands do not reach a busy tab. Anything else that changes it waits, rather than be lost.
    fn drawing_mut(&mut self) -> &mut Drawing {
        self.wait_for_edit();
        &mut self.drawing
    }

    /// What has changed since the last call, or all of it for a copy that is `new`.
    pub(in crate::editor) fn take_update(&mut self, new: bool) -> Option<Update> {
        // The copy in the background still has these changes, and telling them twice is harmless.
        self.drawing.document_mut().take_update(new)
    }

    /// Whether cells have been drawn, or a drawing undone, since the last call.
    pub(in crate::editor) fn take_drawn(&mut self) -> bool {
        self.drawing.document_mut().take_drawn()
    }

    /// Whether the gesture under way depends on the path of the pointer, not only on its end.
    pub(in crate::editor) fn follows_every_move(&self) -> bool {
        self.drawing.follows_every_move()
    }

    /// With no `pos`, it is the keyboard's click at the cell cursor.
    pub(in crate::editor::tabs) fn press(
        &mut self,
        pos: Option<Pos>,
        press: Press,
        toolbox: Toolbox,
        background: &Background,
    ) {
        if self.play().is_some() || self.is_aligning() {
            return;
        }
        if toolbox.tool == Tool::Inspect && !press.erase && !press.pick && !self.is_floating() {
            let pos = pos.unwrap_or(self.cursor());
            let is_new = self.puzzle().size().contains(pos) && self.pinned != Some(pos);
            self.pinned = is_new.then_some(pos);
        }
        let edit = pos.map_or(Edit::PressAtCursor(toolbox), |pos| Edit::Press(pos, press, toolbox));
        self.edit(edit, background);
    }

    /// Ends the gesture.
    pub(in crate::editor) fn release(&mut self) {
        self.drawing_mut().release();
    }

    pub(in crate::editor::tabs) fn finish_label(&mut self) {
        self.drawing_mut().finish_label();
    }

    /// Also places the piece, so that nothing is left half done.
    pub(in crate::editor) fn settle(&mut self) {
        self.drawing_mut().settle();
    }

    /// Also lets go of the selection.
    pub(in crate::editor) fn put_down(&mut self) {
        self.drawing_mut().put_down();
    }

    pub(in crate::editor) fn select(&mut self, rect: Rect) {
        self.drawing_mut().select(rect);
    }

    /// Gives the selected cells, or with no selection the whole board, on any thread.
    pub(in crate::editor) fn selected_piece(&self) -> impl FnOnce() -> Piece + Send + use<> {
        self.drawing.selected_piece()
    }

    /// Backs out of the innermost thing under way. Says whether there was one.
    pub(in crate::editor) fn back_out(&mut self, background: &Background) -> bool {
        if self.is_gesturing() || self.typing().is_some() {
            self.edit(Edit::CancelGesture, background);
        } else if self.selection().is_some() {
            self.edit(Edit::DropSelection, background);
        } else if !matches!(self.mode, Mode::Solving { .. }) {
            self.leave_mode();
        } else if self.pinned.take().is_some() || self.highlight().is_some() {
            self.clear_highlight();
        } else if matches!(self.mode, Mode::Solving { solver: Some(it), .. } if self.kind().tours.contains(&it))
        {
            self.mode = Mode::default();
            self.go_to(Playback::END);
        } else {
            return false;
        }
        true
    }

    pub(in crate::editor::tabs) fn choose_tile(&mut self, letter: Letter) {
        self.drawing_mut().choose_tile(letter);
    }

    /// Choosing a family again goes to its next value.
    pub(in crate::editor) fn choose_palette_entry(&mut self, entry: usize) {
        let Some(family) = palette(&self.puzzle().tiles).nth(entry) else { return };
        let current = family.iter().position(|tile| tile.letter == self.tile());
        self.choose_tile(family[current.map_or(0, |index| (index + 1) % family.len())].letter);
    }

    /// Takes another puzzle of the same kind, as one entry of the history.
    pub(in crate::editor) fn replace(&mut self, name: EditName, puzzle: Puzzle) {
        if matches!(name, EditName::Solver | EditName::Reload) {
            // Someone has named it: the user, or the author of the file.
            self.default_solver_for = None;
        }
        self.drawing_mut().replace(name, puzzle);
        self.catch_up();
    }

    pub(in crate::editor) fn change_details(
        &mut self,
        name: EditName,
        change: impl FnOnce(&mut Details),
    ) {
        self.settle();
        let mut puzzle = self.puzzle().clone();
        change(&mut puzzle.details);
        self.replace(name, puzzle);
    }

    pub(in crate::editor::tabs) fn change_setting(
        &mut self,
        key: &str,
        value: &str,
    ) -> Result<(), String> {
        self.settle();
        let mut puzzle = self.puzzle().clone();
        puzzle.set(key, value)?;
        self.replace(EditName::Setting, puzzle);
        Ok(())
    }

    pub(in crate::editor::tabs) fn reshape(
        &mut self,
        name: EditName,
        reshape: Reshape,
        background: &Background,
    ) -> Result<(), String> {
        Size::checked(reshape.size().rows as u64, reshape.size().cols as u64)?;
        self.edit(Edit::Reshape(name, reshape), background);
        self.camera = None;
        Ok(())
    }

    pub(in crate::editor) fn crop(&mut self, background: &Background) {
        self.settle();
        if let Some(selection) = self.selection() {
            let crop =
                Reshape::Frame { window: selection.rect(), outside: self.puzzle().tiles.blank };
            let cropped = self.reshape(EditName::Crop, crop, background);
            cropped.expect("a placed selection lies on the board");
        }
    }

    /// An empty board gains its posts. A drawing stays as it is.
    pub(in crate::editor) fn toggle_thin_walls(&mut self, outbox: &mut Outbox) {
        self.put_down();
        let mut puzzle = self.puzzle().clone();
        puzzle.details.thin_walls ^= true;
        let size = puzzle.size();
        if puzzle.details.thin_walls && !puzzle.suits_thin_walls() {
            let is_small = size.area() <= MOST_CELLS_IN_A_FRAME;
            if is_small
                && *puzzle.board == (puzzle.kind.fresh_board)(size)
                && size.rows.min(size.cols) > 2
                && rooms_in(size).fits_in(Size::new(MOST_ROOMS, MOST_ROOMS))
            {
                puzzle.board = Puzzle::fresh_rooms(puzzle.kind, rooms_in(size), false).board;
            } else {
                outbox.notify(tr!(
                    "This board was not drawn as rooms, so some of its walls stay thick."
                ));
            }
        }
        self.replace(EditName::ThinWalls, puzzle);
    }

    /// Walls in the selection, or with none, grows the board by a wall on every side.
    pub(in crate::editor) fn add_border(&mut self, background: &Background, outbox: &mut Outbox) {
        self.settle();
        let (window, outside) = (self.puzzle().size().rect().grown(1), self.puzzle().tiles.solid);
        let grown = Reshape::Frame { window, outside };
        // One more cell on each side would move the rooms onto the lines.
        let whole = self.puzzle().rooms().map(|_| self.puzzle().size().rect());
        if let Some(block) = self.selection().map(|selection| selection.rect()).or(whole) {
            self.edit(Edit::WallIn(block), background);
        } else if let Err(error) = self.reshape(EditName::AddBorder, grown, background) {
            outbox.inform(tr!("Cannot add a border"), error);
        }
    }
}
