//! What a front can read: each part, and what follows from several.

use std::sync::Arc;

use super::runs::View;
use super::{
    Background, Camera, Checks, Editor, Finding, NamedLayouts, OverlayChoice, Panes, Prompt,
    Screen, Session, Snapshot, Tab, Task, Tool, Toolbox,
};
use crate::grid::Pos;
use crate::puzzle::{Annotation, Kinds, RoomPart};
use crate::recording::Story;
use crate::words::tr;

impl Editor {
    /// The selection, while it is what keeps the tool in hand from painting elsewhere.
    pub fn confinement(&self) -> Option<crate::grid::Rect> {
        let paints =
            self.toolbox.tool.paints() && self.tab().play().is_none() && !self.panes().projector;
        self.tab().selection().filter(|it| paints && !it.is_floating()).map(|it| it.rect())
    }

    pub fn kinds(&self) -> Kinds {
        self.workspace.kinds
    }

    pub fn background(&self) -> &Background {
        &self.workspace.background
    }

    pub fn session(&self) -> &Session {
        &self.workspace.session
    }

    pub fn tabs(&self) -> &[Tab] {
        self.workspace.tabs.all()
    }

    /// The visible one.
    pub fn tab(&self) -> &Tab {
        self.workspace.tabs.active()
    }

    pub fn toolbox(&self) -> Toolbox {
        self.toolbox
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn panes(&self) -> Panes {
        self.screen.panes()
    }

    pub fn checks(&self) -> &Checks {
        &self.checks
    }

    /// What was last found out about the user's solution to the visible puzzle.
    pub fn finding(&self) -> Option<&Arc<Finding>> {
        self.checks.finding(self.tab())
    }

    pub fn notice(&self) -> Option<&str> {
        self.workspace.outbox.notice()
    }

    /// The first that waits for a [`Reply`](super::Reply).
    pub fn prompt(&self) -> Option<&Prompt> {
        self.workspace.outbox.prompt().map(|(_, prompt)| prompt)
    }

    /// Tells that prompt from the last, which may have been withdrawn unanswered.
    pub fn prompt_number(&self) -> Option<u64> {
        self.workspace.outbox.prompt().map(|(number, _)| number)
    }

    /// All the work that is under way, apart from the runs.
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        let of_tabs = self.tabs().iter().flat_map(Tab::tasks);
        of_tabs.chain(self.files.tasks()).chain(self.checks.tasks()).chain(self.clipboard.tasks())
    }

    /// The first that has run for long enough to be worth showing.
    pub fn slow_task(&self) -> Option<&Task> {
        self.tasks().find(|task| task.is_slow(self.background()))
    }

    /// Whether the window will close as soon as some work ends.
    pub fn is_quitting(&self) -> bool {
        self.files.is_quitting()
    }

    /// Whether every tab is saved, given up or backed up, so that the window may close.
    pub fn has_quit(&self) -> bool {
        self.files.has_quit()
    }

    pub fn named_layouts(&self) -> &NamedLayouts {
        self.files.named_layouts()
    }

    /// Whether all that was asked for is on show, and no work is under way.
    pub fn is_settled(&self) -> bool {
        let is_shown = self.runs.is_settled(self.tab(), &self.view());
        is_shown && self.tasks().next().is_none() && self.tab().playback().phases_owed == 0
    }

    /// The latest snapshot of the visible tab. It may lag an edit or the playhead by a frame.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.runs.snapshot(self.tab()).map(|snapshot| &**snapshot)
    }

    /// The same, for a caller that goes on to send commands.
    pub fn shared_snapshot(&self) -> Option<Arc<Snapshot>> {
        self.runs.snapshot(self.tab()).cloned()
    }

    /// Each choice of what is written in the cells: its name, its value, and whether it is on.
    pub fn overlay_choices(&self) -> Vec<(String, OverlayChoice, bool)> {
        let offered = &self.snapshot().map(Snapshot::overlays).unwrap_or_default();
        let current = self.tab().overlay().among(offered);
        let named = offered.iter().map(|it| {
            (it.label.to_string(), OverlayChoice::Named(it.id.to_string()), current == Some(it))
        });
        named
            .chain(offered.first().map(|_| (tr!("Nothing"), OverlayChoice::Off, current.is_none())))
            .collect()
    }

    /// The inspected cell, with what the puzzle's own solver knows of it.
    pub fn story(&self) -> Option<(Pos, &Story)> {
        let snapshot = self.snapshot()?;
        Some((snapshot.query.inspect?, snapshot.lead().current.as_ref()?.story.as_deref()?))
    }

    /// "3,5  Wall". The tile is left out where the replay shows another in its place.
    pub fn cell_heading(&self, pos: Pos) -> Option<String> {
        let puzzle = self.tab().puzzle();
        let tile = puzzle.tiles.tile(puzzle.board.get(pos)?)?;
        let picture = self.snapshot().map(|snapshot| &snapshot.lead().picture);
        let is_covered = picture.is_some_and(|picture| picture.hides_puzzle && !picture.is_faded);
        let place = match puzzle.details.thin_walls && RoomPart::of(pos) == RoomPart::Room {
            true => tr!("Room {room} (cell {pos})", room = puzzle.as_numbered(pos), pos),
            false => pos.to_string(),
        };
        Some(if is_covered { place } else { format!("{place}  {}", tile.label) })
    }

    /// With the Label tool, what was last pressed or drawn, or what the cell cursor is on.
    pub fn chosen_label(&self) -> Option<&Annotation> {
        let tab = Some(self.tab())
            .filter(|tab| self.toolbox.tool == Tool::Label && tab.play().is_none())?;
        tab.label_at(tab.cursor())
    }

    pub fn pointed_cell(&self) -> Option<Pos> {
        self.screen.pointed_cell(self.tab())
    }

    pub fn inspected(&self) -> Option<Pos> {
        self.screen.inspected(self.tab())
    }

    pub fn camera(&self) -> Camera {
        self.screen.camera(self.tab())
    }

    /// How the visible tab is being looked at.
    pub(super) fn view(&self) -> View {
        let (tab, screen, panes) = (self.tab(), &self.screen, self.panes());
        View {
            camera: self.camera(),
            viewport: screen.viewport(),
            inspect: screen.inspected(tab),
            traces_inspected: screen.pointed_at().or(tab.pinned()).is_some()
                || self.toolbox.tool == Tool::Inspect,
            wants_waiting: panes.waiting || panes.projector,
            wants_why: panes.why,
            now: screen.frame_time().as_secs_f64(),
        }
    }
}
