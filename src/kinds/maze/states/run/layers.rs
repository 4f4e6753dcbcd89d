//! The marks of each layer. At the last step one more layer shows all the others at once.

use std::ops::Range;
use std::sync::LazyLock;

use super::StateRun;
use super::visit::Visit;
use crate::grid::Pos;
use crate::kinds::maze::looks::{self, DEAD_END, EXPANDED, QUEUED, TRACED, WALKED};
use crate::kinds::maze::states::holdings::bits;
use crate::kinds::maze::states::log::StateAction;
use crate::kinds::maze::states::maze::Rule;
use crate::kinds::maze::states::names;
use crate::kinds::maze::tiles;
use crate::recording::{Layers, Look, Mark, Marks, colour};
use crate::words::{Label, phrase, tr};

/// A wall that a search has been into still looks like one.
const IN_WALL: Mark = Mark::nth(looks::ALL.len() as u8);

static LOOKS: LazyLock<Vec<Look>> = LazyLock::new(|| {
    let colour = colour::WALL.mixed(colour::VISITED, 25);
    let in_wall = Look::new(phrase!("Wall tried"), phrase!("Broken into"), colour);
    looks::ALL.iter().cloned().chain([in_wall]).collect()
});

impl StateRun {
    /// The number of the layer that shows them all.
    fn merged(&self) -> usize {
        self.history.layer_count()
    }

    fn shown_layer(&self) -> usize {
        self.chosen.unwrap_or_else(|| self.current())
    }

    /// The layers whose visits the board shows. Of very many, the first stand for all.
    pub(super) fn shown_layers(&self) -> Range<usize> {
        match self.shown_layer() {
            layer if layer < self.merged() => layer..layer + 1,
            _ if self.step == self.last => 0..self.merged().min(64),
            _ => 0..0,
        }
    }

    pub(super) fn has_begun(&self, visit: Visit) -> bool {
        self.step > 0 && visit.began as usize <= self.step
    }

    /// For so many cells from `start` rightwards, the cheapest visit that the board shows.
    pub(super) fn cheapest_in_row(&self, start: Pos, len: usize) -> Vec<Option<u32>> {
        let (first, mut cheapest) = (self.maze.place(start), vec![None; len]);
        let visits =
            self.shown_layers().flat_map(|it| self.history.visits_to(it, first..first + len));
        for (number, visit) in visits.filter(|&(_, visit)| self.has_begun(visit)) {
            let known = &mut cheapest[visit.place - first];
            if known.is_none_or(|known| {
                self.history.g(visit) < self.history.g(self.history.visit(known))
            }) {
                *known = Some(number);
            }
        }
        cheapest
    }

    /// The step at which the tracing reaches it.
    pub(super) fn traced_at(&self, visit: u32) -> Option<usize> {
        self.on_route.get(&visit).map(|&index| self.history.last_step() + 1 + index as usize)
    }

    fn mark_of(&self, number: u32, visit: Visit) -> Mark {
        let has_ended = visit.ended as usize <= self.step;
        match (self.walks(), has_ended) {
            _ if !self.has_begun(visit) => Mark::NONE,
            (true, false) => WALKED,
            (true, true) => DEAD_END,
            _ if self.traced() > 0 && self.traced_at(number).is_some_and(|it| it <= self.step) => {
                TRACED
            }
            (false, false) => QUEUED,
            _ if self.history.steps[visit.ended as usize].action() == StateAction::Take => EXPANDED,
            _ => Mark::NONE,
        }
    }

    fn read_merged(&self, start: Pos, out: &mut [Mark]) {
        let (on_route, spent) = if self.walks() { (WALKED, DEAD_END) } else { (TRACED, EXPANDED) };
        let drawn = &self.base_board.row(start.row)[start.col as usize..];
        let printed = &self.printed.row(start.row)[start.col as usize..];
        for ((mark, &letter), &tile) in out.iter_mut().zip(printed).zip(drawn) {
            *mark = match letter {
                // A door may print as one of these letters.
                _ if (tiles::door(1)..=tiles::door(tiles::NUMBERED)).contains(&tile) => Mark::NONE,
                looks::ROUTE_LETTER => on_route,
                looks::SPENT_LETTER => spent,
                _ => Mark::NONE,
            };
        }
    }
}

impl Marks for StateRun {
    fn looks(&self) -> &[Look] {
        &LOOKS
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        self.read_layer(self.shown_layer(), start, out);
    }
}

impl Layers for StateRun {
    fn title(&self) -> Label {
        let maze = &self.maze;
        Label::Ours(match (maze.keys != 0, !maze.gems.is_empty(), maze.breaks > 0) {
            (true, false, false) => phrase!("Keys held"),
            (false, true, false) => phrase!("Gems held"),
            (false, false, true) => phrase!("Walls broken"),
            (_, _, false) => phrase!("Held"),
            _ => phrase!("State"),
        })
    }

    fn count(&self) -> usize {
        self.history.layers_by(self.step).max(self.current() + 1)
    }

    fn name(&self, layer: usize) -> String {
        if layer >= self.merged() {
            return tr!("all layers");
        }
        names::layer(&self.maze, &self.holdings, self.history.layer(layer))
    }

    fn current(&self) -> usize {
        if self.step == self.last && self.merged() > 1 {
            return self.merged();
        }
        self.history.layer_of(self.subject())
    }

    fn read_layer(&self, layer: usize, start: Pos, out: &mut [Mark]) {
        out.fill(Mark::NONE);
        if layer >= self.merged() {
            if self.step == self.last {
                self.read_merged(start, out);
            }
            return;
        }
        let first = self.maze.place(start);
        for (number, visit) in self.history.visits_to(layer, first..first + out.len()) {
            // The marks are in rising order of how far a search has got with a cell.
            let mark = &mut out[visit.place - first];
            *mark = std::cmp::max_by_key(*mark, self.mark_of(number, visit), |it| it.slot());
        }
        for (place, mark) in (first..).zip(out).filter(|_| self.maze.breaks > 0) {
            if matches!(*mark, EXPANDED | DEAD_END) && self.maze.at(place).rule == Rule::Wall {
                *mark = IN_WALL;
            }
        }
    }

    fn collected(&self, layer: usize) -> Vec<Pos> {
        if layer >= self.merged() {
            return Vec::new();
        }
        let (maze, (held, _)) = (&self.maze, self.history.layer(layer));
        let keys = bits(self.holdings.keys(held)).flat_map(|it| maze.cells_of(tiles::key(it)));
        let gem = |gem: u32| maze.pos(maze.gems[gem as usize] as usize);
        keys.chain(self.holdings.gems(held).into_iter().map(gem)).collect()
    }
}
