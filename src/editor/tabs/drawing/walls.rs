//! The brush and the eraser on thin walls. From a line they go from post to post, and build or
//! remove walls. From a room they go from room to room, and carve.

use super::Drawing;
use crate::editor::document::DraftMark;
use crate::editor::{Tool, Toolbox};
use crate::grid::shapes::{self, Span};
use crate::grid::{Dir, Pos};
use crate::puzzle::RoomPart;

#[derive(Clone, Copy, Debug)]
pub(super) struct WallStroke {
    toolbox: Toolbox,
    /// The post or the room that it has reached, or the side that was pressed.
    at: Pos,
    pressed: Pos,
    /// It has the wall in hand, rather than the floor or the eraser.
    may_build: bool,
    /// Once it has gone along an open side. Until then it removes the walls that it goes along.
    builds: Option<bool>,
    /// What lies past this is the side that the pointer is on, which the next move redraws.
    fixed: DraftMark,
}

impl Drawing {
    /// A drag from a marker whose room is shut is meant to carve a way out, not to move it.
    pub(super) fn carves_from(&self, pos: Pos) -> bool {
        self.draws_walls(self.tile)
            && RoomPart::of(pos) == RoomPart::Room
            && Dir::SIDES.into_iter().all(|dir| self.is_wall(pos.step(dir)))
    }

    /// A click on a side builds a wall there, or removes the one that is.
    pub(super) fn begin_walls(
        &mut self,
        pos: Pos,
        may_build: bool,
        toolbox: Toolbox,
    ) -> WallStroke {
        let (builds, fixed) = ((!may_build).then_some(false), DraftMark::default());
        let mut stroke = WallStroke { toolbox, at: pos, pressed: pos, may_build, builds, fixed };
        match RoomPart::of(pos) {
            RoomPart::Room => self.enter_room(pos, &stroke),
            RoomPart::Side => {
                let builds = may_build && !self.is_wall(pos);
                stroke.builds = stroke.builds.or(builds.then_some(true));
                self.set_side(pos, builds, &stroke);
            }
            RoomPart::Post => {}
        }
        stroke.fixed = self.document.draft_mark();
        stroke
    }

    pub(super) fn drag_walls(&mut self, stroke: &mut WallStroke, to: Pos) {
        let to = self.puzzle().size().clamp(to);
        self.document.roll_back_to(stroke.fixed);
        if RoomPart::of(stroke.at) == RoomPart::Side {
            self.leave_side(stroke, to);
        }
        let (from, carves) = (stroke.at, RoomPart::of(stroke.at) == RoomPart::Room);
        // A hand may stray by a cell without leaving its line or its row of rooms.
        let goal = Pos::new((to.row - from.row) / 2, (to.col - from.col) / 2);
        for pair in shapes::line(Pos::default(), goal).windows(2) {
            let side = from + pair[0] + pair[1];
            stroke.at = from + pair[1] + pair[1];
            if carves {
                self.enter_room(stroke.at, stroke);
                self.set_side(side, false, stroke);
            } else {
                self.go_along(side, stroke);
            }
        }
        stroke.fixed = self.document.draft_mark();
        if RoomPart::of(stroke.at) == RoomPart::Post && stroke.at.moves_to(to) == 1 {
            self.go_along(to, &mut stroke.clone());
        }
    }

    /// Along its line, or straight across it to carve.
    fn leave_side(&mut self, stroke: &mut WallStroke, to: Pos) {
        let (side, by) = (stroke.at, to - stroke.at);
        let [sideways, upright] = [Pos::new(0, by.col), Pos::new(by.row, 0)];
        let [along, across] =
            if side.row % 2 == 0 { [sideways, upright] } else { [upright, sideways] };
        let next = |by: Pos| side + Pos::new(by.row.signum(), by.col.signum());
        if along != Pos::default() {
            stroke.at = next(along);
        } else if (across.row + across.col).abs() > 1 {
            stroke.at = next(across);
            self.document.drop_draft();
            self.enter_room(stroke.at, stroke);
            self.set_side(side, false, stroke);
        }
    }

    fn go_along(&mut self, side: Pos, stroke: &mut WallStroke) {
        if stroke.builds.is_none() && side != stroke.pressed {
            stroke.builds = Some(!self.is_wall(side));
            // It set out from a wall, and was never meant to remove that.
            if stroke.builds == Some(true) && RoomPart::of(stroke.pressed) == RoomPart::Side {
                self.set_side(stroke.pressed, true, stroke);
            }
        }
        self.set_side(side, stroke.builds == Some(true), stroke);
    }

    fn is_wall(&self, pos: Pos) -> bool {
        self.puzzle().board.get(pos) == Some(self.puzzle().tiles.solid)
    }

    /// A wall brings its posts, and leaves them behind.
    fn set_side(&mut self, side: Pos, is_wall: bool, stroke: &WallStroke) {
        let tiles = &self.puzzle().tiles;
        let reach = if is_wall { Pos::new(side.row & 1, side.col & 1) } else { Pos::default() };
        let results = tiles.painted(if is_wall { tiles.solid } else { tiles.blank }, false);
        let cells = shapes::line(side - reach, side + reach).into_iter().map(Span::cell).collect();
        let cells = self.confined(stroke.toolbox.mirror.spread(cells, self.puzzle().size()));
        self.document.repaint(&cells, &results);
    }

    /// Carving opens a room that is shut. The floor and the eraser also take what is in it.
    fn enter_room(&mut self, room: Pos, stroke: &WallStroke) {
        let (tiles, toolbox) = (&self.puzzle().tiles, stroke.toolbox);
        let is_outside =
            self.puzzle().board.get(room).is_some_and(|it| Some(it) == tiles.outside());
        if !stroke.may_build || self.is_wall(room) || is_outside {
            let results = tiles.painted(tiles.blank, toolbox.tool == Tool::Erase);
            let rooms = toolbox.mirror.spread(vec![Span::cell(room)], self.puzzle().size());
            let rooms = self.confined(rooms);
            self.document.repaint(&rooms, &results);
            rooms.iter().for_each(|room| self.mend_outline(room.start));
        }
    }
}
