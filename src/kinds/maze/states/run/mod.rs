//! The replay of a search over states. Its layers are the sets of things held, with the walls
//! broken. States that differ only in the way faced share a layer, and a cell of it.

mod history;
mod layers;
mod pseudocode;
mod queue;
mod telling;
mod visit;

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use super::answer::StateSearchEnd;
use super::holdings::HeldSets;
use super::log::{FullLog, StateAction, StateStep};
use super::maze::StateMaze;
use super::search::{Found, StateSearch};
use super::state::State;
use super::strategy::{Strategy, StrategyPlan};
use crate::grid::{Board, Dir, Grid, Pos, Rect};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::narration::overlays::{self, DISTANCE, F, F_G_H, G, H, PARENTS};
use crate::puzzle::{Puzzle, Work};
use crate::recording::{
    Bar, Extent, Layers, Moment, Note, Overlay, Run, RunOutline, Story, TableStep, Waiting, colour,
};
use crate::words::phrase;
use history::VisitHistory;
pub use pseudocode::pseudocode;
use visit::PackedVisit;

/// With its cost.
pub const BYTES_A_VISIT: usize = size_of::<PackedVisit>() + size_of::<f32>();
/// In mid-run a route is traced for every frame, so only this much of its newest end is.
const LONGEST_ROUTE: usize = 1 << 14;
/// The timeline has no more bars than this, and marks phases only up to this many.
const MOST_BARS: usize = 2048;

/// What kind of search it was.
pub enum SearchStyle {
    /// The plan remembers its estimates.
    Queue(RefCell<StrategyPlan>),
    Walk,
    IntoTrap,
}

pub struct StateRun {
    base_board: Arc<Board>,
    maze: StateMaze,
    holdings: HeldSets,
    style: SearchStyle,
    history: VisitHistory,
    /// The visits of the route, from its end back to the start, and where each stands in that list.
    /// A queue's search traces them, a step each, when it has ended.
    route: Vec<u32>,
    on_route: HashMap<u32, u32>,
    /// The judge's output, which shows all layers at once.
    printed: Board,
    last: usize,
    step: usize,
    chosen: Option<usize>,
    queued: RefCell<queue::Queued>,
}

impl StateRun {
    pub fn new(
        puzzle: &Puzzle,
        search: StateSearch<'_, FullLog>,
        Found { words, goal, .. }: Found,
        outcome: &StateSearchEnd,
        style: SearchStyle,
    ) -> Work<Self> {
        let StateSearch { maze, mut holdings, log, progress, .. } = search;
        holdings.close();
        let goal = goal.map(|(number, _)| number);
        let queues = |step: &StateStep| step.queues() && Some(step.number()) == goal;
        let (won_at, walks) =
            (log.steps.iter().rposition(queues), !matches!(style, SearchStyle::Queue(_)));
        let mut run = Self {
            base_board: puzzle.board.clone(),
            history: VisitHistory::new(log, words, maze.packing, walks, progress)?,
            maze: maze.clone(),
            holdings,
            style,
            route: Vec::new(),
            on_route: HashMap::new(),
            printed: outcome.board.clone(),
            last: outcome.steps as usize,
            step: 0,
            chosen: None,
            queued: RefCell::default(),
        };
        if let Some(step) = won_at.filter(|_| !walks) {
            run.route = run.ancestry(run.history.steps[step].number()).collect();
            run.on_route = run.route.iter().copied().zip(0..).collect();
        }
        Ok(run)
    }

    fn strategy(&self) -> Strategy {
        match &self.style {
            SearchStyle::Queue(plan) => plan.borrow().strategy,
            SearchStyle::Walk | SearchStyle::IntoTrap => Strategy::DepthFirst,
        }
    }

    fn walks(&self) -> bool {
        !matches!(self.style, SearchStyle::Queue(_))
    }

    /// The step, or the last before the tracing.
    fn searched(&self) -> usize {
        self.step.min(self.history.last_step())
    }

    /// How many states of the route have been traced.
    fn traced(&self) -> usize {
        self.step - self.searched()
    }

    /// The visit that the step is about.
    fn subject(&self) -> u32 {
        let traced = self.traced().checked_sub(1).map(|index| self.route[index]);
        traced.unwrap_or_else(|| self.history.steps[self.step].number())
    }

    fn state(&self, visit: u32) -> State {
        self.maze.packing.pack(self.history.parts(visit))
    }

    fn pos(&self, visit: u32) -> Pos {
        self.maze.pos(self.history.visit(visit).place)
    }

    fn parent(&self, visit: u32) -> Option<u32> {
        let before = (self.history.visit(visit).began as usize).checked_sub(1)?;
        if self.walks() {
            Some(self.history.steps[before].number())
        } else {
            self.history.taken_by(before)
        }
    }

    fn ancestry(&self, visit: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(visit), |&it| self.parent(it))
    }

    /// As much as is drawn, from the start on.
    fn way_to(&self, visit: u32) -> Vec<Pos> {
        let most = if self.step == self.last { usize::MAX } else { LONGEST_ROUTE };
        let mut way: Vec<Pos> = self.ancestry(visit).take(most).map(|it| self.pos(it)).collect();
        way.reverse();
        way
    }

    /// The priority, `g` and the estimate, as a plain maze counts them.
    fn figures(&self, visit: u32) -> [Cost; 3] {
        let (maze, g) =
            (&self.maze, Cost::STRAIGHT.scaled(self.history.g(self.history.visit(visit)).into()));
        let SearchStyle::Queue(plan) = &self.style else { return [g, g, Cost::ZERO] };
        let (f, h) =
            plan.borrow_mut().rank(maze, &self.holdings, self.state(visit), g * maze.fineness);
        [maze.shown(f), g, maze.shown(h)]
    }

    /// The length of the queue or the stack.
    fn waiting_at(&self, step: usize) -> u32 {
        let counts = self.history.counts(step);
        let [queued, taken, left] = [StateAction::Queue, StateAction::Take, StateAction::Back]
            .map(|it| counts[it as usize]);
        queued + u32::from(self.walks()) - taken - left
    }

    fn ends_phase(&self, step: usize) -> bool {
        let next = self.history.steps.get(step + 1);
        next.map_or(step == self.history.last_step(), |next| next.opens_phase())
    }

    fn note(&self, id: &str, visit: u32) -> Option<Note> {
        if id == PARENTS.id {
            let entered = self.maze.pos(self.maze.landing(self.history.visit(visit).place));
            return Dir::towards(entered, self.pos(self.parent(visit)?)).map(Note::Arrow);
        }
        let [f, g, h] = self.figures(visit).map(|cost| cost.value() as f32);
        Some(match id {
            _ if id == F_G_H.id => Note::Three([f, g, h]),
            _ if id == F.id => Note::Number(f),
            _ if id == H.id => Note::Number(h),
            _ => Note::Number(g),
        })
    }
}

impl Run for StateRun {
    fn base_board(&self) -> &Arc<Board> {
        &self.base_board
    }

    fn extent(&self) -> Extent {
        Extent { last: self.last as u64, slider: self.last as u64, finished: true }
    }

    fn seek(&mut self, step: u64) {
        self.step = step.min(self.last as u64) as usize;
    }

    fn step(&self) -> u64 {
        self.step as u64
    }

    fn describe(&self) -> Moment {
        self.moment()
    }

    fn phase_after(&self, step: u64) -> u64 {
        let mut later = step.min(self.last as u64) as usize + 1..self.last;
        later.find(|&end| self.ends_phase(end)).unwrap_or(self.last) as u64
    }

    fn phase_before(&self, step: u64) -> u64 {
        (0..step.min(self.last as u64) as usize).rfind(|&end| self.ends_phase(end)).unwrap_or(0)
            as u64
    }

    fn outline(&self) -> RunOutline {
        let (searched, stride) = (self.history.last_step(), self.last.div_ceil(MOST_BARS).max(1));
        let bar = |start: usize| {
            let end = self.last.min(start + stride);
            let colour = if end > searched { colour::ROUTE } else { colour::FRONT };
            Bar {
                end: end as u64,
                parts: vec![(colour, self.waiting_at(end.min(searched)) as f32)],
            }
        };
        let ends = (1..=self.last).filter(|&end| end == self.last || self.ends_phase(end));
        let mut phases: Vec<u64> = ends.map(|end| end as u64).take(MOST_BARS + 1).collect();
        if phases.len() > MOST_BARS {
            phases.clear();
        }
        let caption = if self.walks() { phrase!("Stack depth") } else { phrase!("Queue length") };
        RunOutline {
            caption: caption.into(),
            bars: (0..self.last).step_by(stride).map(bar).collect(),
            phases,
        }
    }

    fn bytes(&self) -> usize {
        self.history.bytes() + self.holdings.bytes() + self.route.len() * 3 * size_of::<u32>()
    }

    fn routes(&self) -> Vec<Vec<Pos>> {
        let route: Vec<Pos> = match self.walks() {
            true => self.way_to(self.subject()),
            false => self.route[..self.traced()].iter().rev().map(|&it| self.pos(it)).collect(),
        };
        if route.len() > 1 { vec![route] } else { Vec::new() }
    }

    fn story(&self, pos: Pos) -> Story {
        self.story_of(pos)
    }

    fn waiting(&self, limit: usize) -> Option<Waiting> {
        let (title, visits): (_, Vec<u32>) = match self.strategy() {
            _ if self.walks() => {
                (phrase!("Stack"), self.ancestry(self.subject()).take(limit).collect())
            }
            Strategy::BreadthFirst => (phrase!("Queue"), self.queue(limit)),
            _ => (phrase!("Priority queue"), self.queue(limit)),
        };
        let entries = visits.into_iter().map(|it| (self.pos(it), self.remark(it))).collect();
        Some(Waiting { title: title.into(), total: self.queue_length(), entries })
    }

    fn table_step(&self) -> Option<TableStep> {
        Some(self.step_in_table())
    }

    fn overlays(&self) -> &[Overlay] {
        match self.strategy() {
            Strategy::BreadthFirst | Strategy::DepthFirst => const { &[DISTANCE, PARENTS] },
            Strategy::Dijkstra => const { &[G, PARENTS] },
            Strategy::Greedy => const { &[H, G, PARENTS] },
            Strategy::AStar => overlays::OF_A_SUM,
        }
    }

    fn overlay(&self, id: &str, window: Rect) -> Grid<Option<Note>> {
        let mut notes = Grid::filled(window.size, None);
        for (row, at) in (0..).zip(window.rows()) {
            let visits =
                self.cheapest_in_row(Pos::new(at, window.origin.col), window.size.cols as usize);
            for (note, visit) in notes.row_mut(row).iter_mut().zip(visits) {
                *note = visit.and_then(|visit| self.note(id, visit));
            }
        }
        notes
    }

    fn layers(&self) -> Option<&dyn Layers> {
        let maze = &self.maze;
        (maze.keys != 0 || !maze.gems.is_empty() || maze.breaks > 0).then_some(self)
    }

    fn choose_layer(&mut self, layer: Option<usize>) {
        self.chosen = layer.filter(|&layer| layer <= self.history.layer_count());
    }

    fn chosen_layer(&self) -> Option<usize> {
        self.chosen
    }
}
