//! The steps of a search over states, in words.

use super::{SearchStyle, StateRun, pseudocode};
use crate::grid::Pos;
use crate::kinds::maze::narration::{ALREADY_OUT, Told};
use crate::kinds::maze::states::log::StateAction;
use crate::kinds::maze::states::names;
use crate::kinds::maze::states::strategy::Strategy;
use crate::recording::{Event, Figure, LayerEntry, Moment, Run, Story};
use crate::words::{grouped, phrase, sentences, tr};

const MOST_STATES_LISTED: usize = 100;

impl StateRun {
    fn named(&self, visit: u32) -> String {
        names::state(&self.maze, &self.holdings, self.state(visit))
    }

    /// "12 moves", "f = 3 + 4 = 7"
    fn measure(&self, visit: u32) -> String {
        let [f, g, h] = self.figures(visit);
        match (&self.style, self.strategy()) {
            (_, Strategy::Dijkstra) => format!("g = {g}"),
            (_, Strategy::Greedy) => format!("h = {h}"),
            (SearchStyle::Queue(plan), Strategy::AStar) => match plan.borrow().weight {
                1.0 => format!("f = {g} + {h} = {f}"),
                weight => format!("f = {g} + {weight} × {h} = {f}"),
            },
            _ => tr!("{n} move" | "{n} moves" % g.whole()),
        }
    }

    /// The same with the way faced, for a list that names the layer itself.
    fn measure_facing(&self, visit: u32) -> String {
        let measure = self.measure(visit);
        match self.history.visit(visit).facing {
            Some(dir) => tr!("facing {way}, {measure}", way = dir.name(), measure),
            None => measure,
        }
    }

    /// For the queue.
    pub(super) fn remark(&self, visit: u32) -> String {
        let layer = self.history.layer(self.history.layer_of(visit));
        match (names::layer(&self.maze, &self.holdings, layer), self.measure_facing(visit)) {
            (layer, measure) if layer.is_empty() => measure,
            (layer, measure) => tr!("{layer}: {measure}", layer, measure),
        }
    }

    /// With what the move to it did.
    fn arrival(&self, visit: u32, sentence: String) -> String {
        let event = |from: u32| names::event(&self.maze, self.state(from), self.state(visit));
        sentences([sentence].into_iter().chain(self.parent(visit).and_then(event)))
    }

    fn tell_queue(&self) -> Told {
        let (visit, strategy) = (self.subject(), self.strategy());
        let (state, measure) = (self.named(visit), self.measure(visit));
        let from = self.parent(visit).map(|parent| self.pos(parent));
        let (sentence, line) = match (self.history.steps[self.step].action(), from) {
            _ if self.step == 0 => (
                tr!(
                    "No state has been seen. A state is a cell, with all else that decides what can happen next."
                ),
                0,
            ),
            (StateAction::Take, _) if strategy == Strategy::BreadthFirst => {
                (tr!("Take {state}, the oldest in the queue, {measure} out.", state, measure), 2)
            }
            (StateAction::Take, _) => {
                (tr!("Take {state}, which has the lowest {measure}.", state, measure), 2)
            }
            (_, None) => (tr!("Queue the start, {state}.", state), 0),
            (StateAction::Requeue, Some(from)) => (
                tr!("By way of {from}, {state} is cheaper: now {measure}.", from, state, measure),
                6,
            ),
            (_, Some(from)) => {
                let news = tr!(
                    "From {from}, {state} is new: queue it at {measure}.",
                    from,
                    state,
                    measure
                );
                (self.arrival(visit, news), 5)
            }
        };
        if self.step < self.last {
            return (sentence, line);
        }
        let failure = tr!("The queue is empty, so there is no way to win.");
        (sentences([sentence, failure]), pseudocode(strategy).len() - 1)
    }

    fn tell_trace(&self) -> String {
        let (state, moves) = (self.named(self.subject()), self.traced() - 1);
        match moves {
            0 => tr!("The next in the queue, {state}, wins. Trace the route back.", state),
            _ if self.step == self.last => tr!("Back at the start: the route takes {n} move."
                | "Back at the start: the route takes {n} moves." % moves),
            _ => tr!(
                "Back to {state}, {n} move from the end."
                    | "Back to {state}, {n} moves from the end." % moves,
                state
            ),
        }
    }

    fn tell_walk(&self) -> Told {
        let (visit, is_end) = (self.subject(), self.step == self.last);
        let (state, is_trap) = (self.named(visit), matches!(self.style, SearchStyle::IntoTrap));
        let (sentence, line) = match self.step.checked_sub(1).map(|it| self.history.steps[it]) {
            None => (tr!("Stand on the start, {state}.", state), 0),
            Some(before) if self.history.steps[self.step].action() == StateAction::Back => {
                let end = self.named(before.number());
                (tr!("No move from {end} leads to a new state: back to {state}.", end, state), 6)
            }
            Some(_) => (
                self.arrival(visit, tr!("Move on to {state}.", state)),
                if is_trap { 2 } else { 3 },
            ),
        };
        let (ending, line) = match is_end {
            false => return (sentence, line),
            true if is_trap && self.step == 0 => (tr!("There is no trap to walk into."), 0),
            true if is_trap => (tr!("From here there is no way left to win."), 3),
            true if self.maze.is_won(&self.holdings, self.state(visit)) => (tr!("That wins."), 7),
            true => (tr!("That is the start, and every way has been tried."), 5),
        };
        (sentences([sentence, ending]), line)
    }

    fn phase_name(&self, taken: Option<u32>) -> String {
        let goes_back = self.history.steps[self.searched()].action() == StateAction::Back;
        match (self.strategy(), taken.map(|visit| grouped(self.figures(visit)[0].whole()))) {
            _ if self.traced() > 0 => tr!("Tracing the route"),
            (Strategy::DepthFirst, _) if goes_back => tr!("Going back"),
            (Strategy::DepthFirst, _) if self.step > 0 => tr!("Going on"),
            (Strategy::DepthFirst, _) | (_, None) => tr!("the first step" => "Start"),
            (Strategy::BreadthFirst, Some(moves)) => tr!("Distance {moves}", moves),
            (Strategy::Dijkstra, Some(cost)) => tr!("Cost {cost}", cost),
            (Strategy::AStar, Some(f)) => format!("f = {f}"),
            (Strategy::Greedy, Some(h)) => format!("h = {h}"),
        }
    }

    pub(super) fn moment(&self) -> Moment {
        let (step, walks) = (self.searched(), self.walks());
        let (sentence, line) = match self.traced() {
            _ if walks => self.tell_walk(),
            _ if self.last == 0 => (ALREADY_OUT.to_string(), 3),
            0 => self.tell_queue(),
            _ => (self.tell_trace(), 3),
        };
        let taken = if walks { None } else { self.history.taken_by(step) };
        let focus = taken.filter(|_| self.traced() == 0).unwrap_or_else(|| self.subject());
        let count = |action: StateAction| u64::from(self.history.counts(step)[action as usize]);
        let waiting = self.queue_length();
        let figures = match walks {
            true => [
                (phrase!("States"), count(StateAction::Queue) + 1),
                (phrase!("Dead ends"), count(StateAction::Back)),
                (phrase!("Route length"), waiting - 1),
            ],
            false => [
                (phrase!("Expanded"), count(StateAction::Take)),
                (phrase!("In the queue"), waiting),
                (phrase!("Route length"), self.traced().saturating_sub(1) as u64),
            ],
        };
        Moment {
            sentence,
            phase: self.phase_name(taken),
            line: Some(line),
            focus: Some(self.pos(focus)),
            figures: figures.map(|(label, value)| Figure::new(label, value)).into(),
            ..Moment::default()
        }
    }

    fn events(&self, number: u32) -> impl Iterator<Item = Event> {
        let (visit, state) = (self.history.visit(number), self.named(number));
        let ending = self.history.steps.get(visit.ended as usize).map(|step| step.action());
        let began =
            if self.walks() { tr!("Entered {state}", state) } else { tr!("Queued {state}", state) };
        let ended = match ending {
            Some(StateAction::Take) => Some(tr!("Expanded {state}", state)),
            Some(StateAction::Back) => Some(tr!("Backed out of {state}", state)),
            _ => None,
        };
        let events = [
            Some((visit.began as usize, began)),
            ended.map(|what| (visit.ended as usize, what)),
            self.traced_at(number).map(|step| (step, tr!("Traced {state}", state))),
        ];
        events.into_iter().flatten().map(|(step, what)| Event { step: step as u64, what })
    }

    pub(super) fn story_of(&self, pos: Pos) -> Story {
        let (place, mut story) = (self.maze.place(pos), Story::default());
        let of_layer =
            |layer| self.history.visits_to(layer, place..place + 1).map(move |it| (layer, it));
        let visits = (0..self.history.layer_count()).flat_map(of_layer);
        for (layer, (number, visit)) in visits.take(MOST_STATES_LISTED) {
            story.events.extend(self.events(number).filter(|it| it.step <= self.last as u64));
            let ending = self.history.steps[..=self.searched()].get(visit.ended as usize);
            if self.has_begun(visit) && ending.is_none_or(|it| it.action() != StateAction::Requeue)
            {
                let what = self.measure_facing(number);
                story.layers.push(LayerEntry { layer, step: visit.began.into(), what });
            }
        }
        story.events.sort_by_key(|event| event.step);
        if self.layers().is_none() {
            story.facts = story.layers.drain(..).map(|entry| entry.what).collect();
        }
        story.route =
            self.cheapest_in_row(pos, 1)[0].map_or(Vec::new(), |visit| self.way_to(visit));
        story
    }
}
