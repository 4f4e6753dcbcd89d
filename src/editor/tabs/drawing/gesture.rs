//! What a press, a drag and a release do with each tool. The pointer and the keys both end here.

use super::Drawing;
use super::figures::{constrained, within_reach};
use super::rooms::with_walls;
use super::walls::WallStroke;
use crate::editor::document::DraftMark;
use crate::editor::{EditName, Tool, Toolbox};
use crate::grid::shapes::Span;
use crate::grid::{Letter, Pos, Rect};
use crate::puzzle::{Role, Tile};

/// How the board was pressed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Press {
    /// With the right button.
    pub erase: bool,
    /// With Alt.
    pub pick: bool,
    /// With Shift: a line is drawn from the last point.
    pub join: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    pub action: Action,
    /// As they were at the press.
    pub toolbox: Toolbox,
    letter: Letter,
    name: EditName,
    /// Where it began, or where a stroke was last fixed.
    pub anchor: Pos,
    /// Where it has got to.
    pub end: Pos,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    /// What lies past the mark is a constrained segment, which the next move redraws.
    Stroke {
        fixed: DraftMark,
    },
    Walls(WallStroke),
    Shape,
    /// A unique marker, or one of a pair, follows the pointer, and leaves no trail.
    Place,
    MoveMarker {
        resting: Pos,
    },
    Select,
    MovePiece {
        origin: Pos,
    },
}

impl Drawing {
    pub fn is_gesturing(&self) -> bool {
        self.gesture.is_some() || self.is_holding_label()
    }

    pub fn follows_every_move(&self) -> bool {
        let action = self.gesture.map(|gesture| gesture.action);
        matches!(action, Some(Action::Stroke { .. } | Action::Walls(_) | Action::MoveMarker { .. }))
    }

    /// Whether a press at `pos` would pick up a marker or the selection.
    pub fn can_grab(&self, pos: Pos, tool: Tool) -> bool {
        match &self.selection {
            _ if tool == Tool::Label => self.label_at(pos).is_some(),
            Some(selection) if tool == Tool::Select || selection.is_floating() => {
                selection.rect().contains(pos)
            }
            _ => {
                let tile = self.puzzle().board.get(pos).and_then(|at| self.puzzle().tiles.tile(at));
                tool == Tool::Brush
                    && tile.is_some_and(Tile::is_marker)
                    && self.paintable().contains(pos)
                    && !self.carves_from(pos)
            }
        }
    }

    pub(super) fn press(&mut self, pos: Pos, press: Press, mut toolbox: Toolbox) {
        self.release();
        let under = self.puzzle().board.get(pos);
        let erase = press.erase || toolbox.tool == Tool::Erase;
        if press.erase && !toolbox.tool.paints() {
            toolbox.tool = Tool::Erase;
        }
        let letter = if erase { self.puzzle().tiles.blank } else { self.tile };
        if self.puzzle().tiles.marker(letter).is_some() {
            toolbox.width = 1;
        }
        let is_counted = |tile: &Tile| tile.unique().is_some() || tile.role == Role::Pair;
        let is_counted = self.puzzle().tiles.tile(letter).is_some_and(is_counted);
        let grabs = !press.erase && !press.pick && self.can_grab(pos, toolbox.tool);
        let selected =
            self.selection.as_ref().filter(|s| s.is_floating() || toolbox.tool == Tool::Select);
        let piece = selected.map(|selection| selection.rect().origin).filter(|_| grabs);
        if piece.is_none() && self.is_floating() {
            return self.put_down();
        }
        let action = match toolbox.tool {
            _ if let Some(origin) = piece => Action::MovePiece { origin },
            _ if grabs => Action::MoveMarker { resting: pos },
            _ if press.pick => return self.pick(under),
            Tool::Pick => return self.pick(under),
            Tool::Inspect | Tool::Label => return,
            Tool::Select => Action::Select,
            _ if is_counted => Action::Place,
            Tool::Fill => return self.fill(pos, letter, toolbox),
            Tool::Brush | Tool::Erase if self.draws_walls(letter) => {
                Action::Walls(self.begin_walls(pos, letter == self.puzzle().tiles.solid, toolbox))
            }
            Tool::Brush | Tool::Erase => Action::Stroke { fixed: DraftMark::default() },
            Tool::Line | Tool::Box | Tool::Ellipse => Action::Shape,
        };
        let name = match (action, toolbox.tool) {
            (Action::Place | Action::MoveMarker { .. }, _) => EditName::MoveMarker,
            _ if erase => EditName::Erase,
            (_, Tool::Line) => EditName::Line,
            (_, Tool::Box) => EditName::Box,
            (_, Tool::Ellipse) => EditName::Ellipse,
            _ => EditName::Brush,
        };
        let gesture = Gesture { action, toolbox, letter, name, anchor: pos, end: pos };
        self.gesture = Some(gesture);
        if matches!(action, Action::Select) {
            self.selection = None;
        } else {
            self.drag(pos, false);
        }
        // It is not fixed, so a drag with Shift takes it back and draws a straight line instead.
        if press.join
            && matches!(action, Action::Stroke { .. } | Action::Shape)
            && let Some(from) = self.last_point(toolbox.tool)
        {
            self.draw(self.figure(toolbox, letter, from, within_reach(pos)), gesture);
        }
    }

    pub(super) fn drag(&mut self, pos: Pos, constrain: bool) {
        let Some(mut gesture) = self.gesture else { return };
        let Gesture { toolbox, letter, anchor, end, .. } = gesture;
        let (area, begun) = (self.paintable(), gesture);
        let free = within_reach(pos);
        let to = if constrain { constrained(toolbox.tool, anchor, free) } else { free };
        let inside = area.origin + area.size.clamp(to - area.origin);
        gesture.end = to;
        match &mut gesture.action {
            Action::Stroke { fixed } => {
                let from = if constrain { anchor } else { end };
                if constrain {
                    self.document.roll_back_to(*fixed);
                }
                self.draw(self.figure(toolbox, letter, from, to), begun);
                if !constrain {
                    (*fixed, gesture.anchor) = (self.document.draft_mark(), to);
                }
            }
            Action::Walls(stroke) => self.drag_walls(stroke, to),
            Action::Shape => {
                self.document.drop_draft();
                self.draw(self.figure(toolbox, letter, anchor, to), begun);
            }
            Action::Place if area.contains(free) && !self.holds_marker(free) => {}
            Action::Place => {
                self.document.drop_draft();
                if area.contains(free) {
                    self.document.place(free, letter);
                }
            }
            Action::MoveMarker { resting } if *resting != inside && self.holds_marker(inside) => {
                self.document.drop_draft();
                if self.document.move_marker(anchor, inside) {
                    *resting = inside;
                } else {
                    self.document.move_marker(anchor, *resting);
                }
            }
            Action::MoveMarker { .. } => {}
            Action::Select if to == anchor && self.selection.is_none() => {}
            Action::Select if self.has_thin_walls() => {
                self.select(with_walls(Rect::spanning(anchor, to)))
            }
            Action::Select => self.select(Rect::spanning(anchor, to)),
            Action::MovePiece { origin } => {
                let to = if constrain { constrained(Tool::Brush, anchor, free) } else { free };
                self.move_selection_to(*origin + (to - anchor));
            }
        }
        self.gesture = Some(gesture);
    }

    pub fn release(&mut self) {
        self.release_label();
        if let Some(gesture) = self.gesture.take()
            && !self.is_floating()
        {
            self.swap_clicked_marker(gesture);
            self.document.commit(gesture.name);
            if matches!(gesture.action, Action::Stroke { .. } | Action::Shape) {
                self.ends.add(self.document.revision(), gesture.end);
            }
        }
    }

    /// A click on a marker, with another in hand, is no attempt to move it.
    fn swap_clicked_marker(&mut self, Gesture { action, anchor, end, letter, .. }: Gesture) {
        let (tiles, under) = (&self.puzzle().tiles, self.puzzle().board.get(anchor));
        let is_click = matches!(action, Action::MoveMarker { .. }) && anchor == end;
        if let Some(under) = under.filter(|&under| is_click && !tiles.holds(under, letter))
            && tiles.marker(letter).is_some()
        {
            let ground = tiles.ground(under);
            self.document.paint(&[Span::cell(anchor)], ground);
            self.document.place(anchor, letter);
        }
    }

    /// Takes back the gesture under way.
    pub(super) fn cancel_gesture(&mut self) {
        match self.gesture.take().map(|gesture| gesture.action) {
            Some(Action::MovePiece { origin }) => self.move_selection_to(origin),
            Some(Action::Select) => self.selection = None,
            Some(_) => self.document.drop_draft(),
            None => {}
        }
    }

    /// The keyboard's click. One press paints a cell; a shape or a move takes a second to end it.
    pub(super) fn press_at_cursor(&mut self, toolbox: Toolbox) {
        if self.is_gesturing() {
            return self.release();
        }
        if self.is_floating() {
            return self.put_down();
        }
        self.press(self.cursor, Press::default(), toolbox);
        match self.gesture.map(|gesture| gesture.action) {
            Some(Action::Stroke { .. } | Action::Walls(_) | Action::Place) => self.release(),
            Some(Action::Select) => self.select(Rect::spanning(self.cursor, self.cursor)),
            _ => {}
        }
    }

    /// Moves the cell cursor, and with it a floating piece or the gesture under way.
    pub(super) fn move_cursor(&mut self, by: Pos) {
        self.cursor = self.puzzle().size().clamp(self.cursor + by);
        match &self.selection {
            _ if self.is_gesturing() => self.drag(self.cursor, false),
            Some(piece) if piece.is_floating() => {
                let by = if self.has_thin_walls() { by + by } else { by };
                self.move_selection_to(piece.rect().origin + by)
            }
            _ => {}
        }
    }

    fn draw(&mut self, spans: Vec<Span>, Gesture { toolbox, letter, name, .. }: Gesture) {
        let (tiles, size) = (&self.puzzle().tiles, self.puzzle().size());
        // A wide brush would take a marker away by accident.
        let is_wide = toolbox.tool.has_width() && toolbox.width > 1;
        let clears = !is_wide && (name == EditName::Erase || !tiles.bears_markers(letter));
        let results = tiles.painted(letter, clears);
        let spans = self.confined(toolbox.mirror.spread(spans, size));
        self.lay(&spans, letter, results);
    }

    fn fill(&mut self, pos: Pos, letter: Letter, toolbox: Toolbox) {
        let seeds = toolbox.mirror.spread(vec![Span::cell(pos)], self.puzzle().size());
        let target = self.puzzle().board.get(pos);
        for seed in self.confined(seeds) {
            if self.puzzle().board.get(seed.start) == target && target != Some(letter) {
                let region = self.region(seed.start);
                self.document.repaint(&region, &self.puzzle().tiles.painted(letter, true));
            }
        }
        self.document.commit(EditName::Fill);
    }

    fn pick(&mut self, under: Option<Letter>) {
        if let Some(tile) = under.and_then(|letter| self.puzzle().tiles.tile(letter)) {
            let own = if tile.is_marker() { tile.plain } else { tile.letter };
            self.tile = tile.unique().unwrap_or(own);
        }
    }
}
