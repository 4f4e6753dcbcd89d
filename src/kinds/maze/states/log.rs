//! What a search over states tells of its work. Each call to `step` is one step of the timeline.

use crate::kinds::maze::cost::Cost;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StateAction {
    /// A new state is queued, or a walk moves on to it.
    Queue,
    Requeue,
    Take,
    /// A walk returns to the state.
    Back,
}

pub trait Log {
    /// Whether it will be replayed, which takes the word of every state.
    const IS_KEPT: bool = false;

    fn step(&mut self, action: StateAction, number: u32);

    /// For a search that knows what it costs to reach the state.
    #[inline(always)]
    fn step_at_cost(&mut self, action: StateAction, number: u32, _g: impl FnOnce() -> Cost) {
        self.step(action, number);
    }

    /// The next step opens a phase.
    #[inline(always)]
    fn phase(&mut self) {}

    /// The next step opens a phase if `level` has changed.
    #[inline(always)]
    fn phase_by(&mut self, _level: impl FnOnce() -> u64) {}

    fn steps(&self) -> u64;

    /// What it holds, and what more a replay of it will take.
    fn bytes(&self) -> (usize, usize) {
        (0, 0)
    }
}

/// Keeps only the number of steps.
#[derive(Default)]
pub struct StepCounter(u64);

impl Log for StepCounter {
    #[inline(always)]
    fn step(&mut self, _: StateAction, _: u32) {
        self.0 += 1;
    }

    fn steps(&self) -> u64 {
        self.0
    }
}

/// An action, whether it opens a phase, and a number that says what it was done to.
#[derive(Clone, Copy)]
pub struct StateStep(u32);

impl StateStep {
    pub fn new(action: StateAction, opens_phase: bool, number: u32) -> Self {
        Self(number << 3 | u32::from(opens_phase) << 2 | action as u32)
    }

    pub fn action(self) -> StateAction {
        [StateAction::Queue, StateAction::Requeue, StateAction::Take, StateAction::Back]
            [self.0 as usize & 3]
    }

    pub fn queues(self) -> bool {
        matches!(self.action(), StateAction::Queue | StateAction::Requeue)
    }

    pub fn opens_phase(self) -> bool {
        self.0 >> 2 & 1 == 1
    }

    pub fn number(self) -> u32 {
        self.0 >> 3
    }

    pub fn renumbered(self, number: u32) -> Self {
        Self::new(self.action(), self.opens_phase(), number)
    }
}

/// Keeps every step.
pub struct FullLog {
    /// Step 0 stands on the start.
    pub steps: Vec<StateStep>,
    /// For each step that queues, if the search gives them.
    pub costs: Vec<f32>,
    queued: usize,
    opens_phase: bool,
    level: Option<u64>,
}

impl FullLog {
    pub fn new() -> Self {
        let steps = vec![StateStep::new(StateAction::Queue, false, 0)];
        Self { steps, costs: Vec::new(), queued: 0, opens_phase: true, level: None }
    }
}

impl Log for FullLog {
    const IS_KEPT: bool = true;

    #[inline]
    fn step(&mut self, action: StateAction, number: u32) {
        let step = StateStep::new(action, std::mem::take(&mut self.opens_phase), number);
        self.queued += usize::from(step.queues());
        self.steps.push(step);
    }

    #[inline]
    fn step_at_cost(&mut self, action: StateAction, number: u32, g: impl FnOnce() -> Cost) {
        self.costs.push(g().value() as f32);
        self.step(action, number);
    }

    fn phase(&mut self) {
        self.opens_phase = true;
    }

    #[inline]
    fn phase_by(&mut self, level: impl FnOnce() -> u64) {
        let level = Some(level());
        self.opens_phase |= std::mem::replace(&mut self.level, level) != level;
    }

    fn steps(&self) -> u64 {
        self.steps.len() as u64 - 1
    }

    fn bytes(&self) -> (usize, usize) {
        let held = size_of_val(&self.steps[..]) + size_of_val(&self.costs[..]);
        (held, self.queued * (super::run::BYTES_A_VISIT + size_of::<u32>()))
    }
}
