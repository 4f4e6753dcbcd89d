//! The queue at a step, and the step's part in the run's table.

use std::collections::BTreeMap;

use super::StateRun;
use super::visit::NEVER;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::narration::overlays::{DISTANCE, F, G, H};
use crate::kinds::maze::states::log::StateAction;
use crate::kinds::maze::states::names;
use crate::kinds::maze::states::strategy::Strategy;
use crate::recording::{Run, TableStep};
use crate::words::phrase;

/// A visit's order in a priority queue, and then the step that queued it.
type Place = (Option<(u64, Cost, u32)>, usize);

/// The visits that had been queued by a step, kept so that a later step costs only what changed.
/// Those that have ended stay until they come to the front.
#[derive(Default)]
pub struct Queued {
    step: usize,
    visits: BTreeMap<Place, u32>,
}

impl StateRun {
    /// The first visits of the queue, next out first.
    pub(super) fn queue(&self, limit: usize) -> Vec<u32> {
        let (step, history) = (self.searched(), &self.history);
        let mut queued = self.queued.borrow_mut();
        if step < queued.step {
            *queued = Queued::default();
        }
        let waits = |visit: u32| history.visit(visit).ended as usize > step;
        let is_ranked = self.strategy() != Strategy::BreadthFirst;
        let new = (queued.step + 1..=step).rev().map(|at| (at, history.steps[at]));
        let new = new.filter(|(_, it)| it.queues() && waits(it.number()));
        for (at, it) in new.take(self.waiting_at(step) as usize) {
            queued
                .visits
                .insert((is_ranked.then(|| self.queue_order(it.number())), at), it.number());
        }
        queued.step = step;
        while queued.visits.first_key_value().is_some_and(|(_, &visit)| !waits(visit)) {
            queued.visits.pop_first();
        }
        let waiting = queued.visits.values().copied().filter(|&visit| waits(visit));
        waiting.skip(usize::from(self.traced() > 0)).take(limit).collect()
    }

    /// The costs that a log keeps are rounded, so priorities are compared to a thousandth. Equals
    /// leave the queue as they did in the search.
    fn queue_order(&self, number: u32) -> (u64, Cost, u32) {
        let ([f, _, h], visit) = (self.figures(number), self.history.visit(number));
        let is_taken =
            |step: &u32| self.history.steps[*step as usize].action() == StateAction::Take;
        let taken = Some(visit.ended).filter(|&it| it != NEVER).filter(is_taken);
        ((f.value() * 1000.0).round() as u64, h, taken.unwrap_or(NEVER))
    }

    /// The first step of the tracing takes the winning state from the queue.
    pub(super) fn queue_length(&self) -> u64 {
        u64::from(self.waiting_at(self.searched())).saturating_sub(u64::from(self.traced() > 0))
    }

    pub(super) fn step_in_table(&self) -> TableStep {
        if self.traced() > 1 {
            return TableStep::Ends;
        }
        let takes =
            self.traced() == 1 || self.history.steps[self.step].action() == StateAction::Take;
        if !takes && !self.walks() {
            return TableStep::Continues;
        }
        let visit = self.subject();
        let layer = self.history.layer(self.history.layer_of(visit));
        let held = names::layer(&self.maze, &self.holdings, layer);
        let held = self.layers().is_some().then(|| (phrase!("State").into(), held));
        let [f, g, h] = self.figures(visit);
        let numbers = [(G, g), (H, h), (F, f), (DISTANCE, g)].into_iter();
        let numbers = numbers.filter(|(overlay, _)| self.overlays().contains(overlay));
        let numbers = numbers.map(|(overlay, number)| (overlay.label, number.ungrouped()));
        TableStep::Takes(self.pos(visit), held.into_iter().chain(numbers).collect())
    }
}
