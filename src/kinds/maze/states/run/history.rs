//! A search's log, sorted by layer and cell. Each visit knows the steps at which it began and
//! ended, so any layer can be read at any step, and a seek moves no data.

use std::ops::Range;

use super::visit::{NEVER, PackedVisit, Visit};
use crate::kinds::maze::states::holdings::Held;
use crate::kinds::maze::states::large_vec::LargeVec;
use crate::kinds::maze::states::log::{FullLog, StateAction, StateStep};
use crate::kinds::maze::states::numbering::Numbering;
use crate::kinds::maze::states::state::{Packing, State, StateParts};
use crate::progress::Progress;
use crate::puzzle::Work;

const STEPS_A_COUNT: usize = 256;
const STEPS_A_CHECK: usize = 1 << 16;

/// How many steps have done each [`StateAction`].
pub type Counts = [u32; 4];

pub struct VisitHistory {
    /// Each has the number of its visit. Step 0 stands on the start.
    pub steps: Vec<StateStep>,
    /// By layer, then by place, then in order.
    visits: Vec<PackedVisit>,
    /// For each step that queues, the cost from the start, or the moves. A walk needs none.
    costs: Vec<f32>,
    /// For each layer, in the order in which they were reached: what is held and the walls broken,
    /// its first visit, and its first step.
    layers: Numbering,
    starts: Vec<u32>,
    first_steps: Vec<u32>,
    /// After every so many steps.
    counts: Vec<Counts>,
}

impl VisitHistory {
    /// In a walk's log, step 0 is the start's visit.
    pub fn new(
        log: FullLog,
        words: LargeVec<u64>,
        packing: Packing,
        walks: bool,
        progress: &Progress,
    ) -> Work<Self> {
        let FullLog { mut steps, mut costs, .. } = log;
        let first = usize::from(!walks);
        let check = |number: usize| {
            if number.is_multiple_of(STEPS_A_CHECK) { progress.check() } else { Ok(()) }
        };
        let (mut layers, mut last) = (Numbering::new(), ([0, 0], 0));
        let mut layer_of = |StateParts { held, broken, .. }: StateParts| {
            let pair = [held.0, broken.into()];
            if pair != last.0 {
                last = (pair, layers.number(pair) as usize);
            }
            last.1
        };

        // A counting sort by layer. `notes` has each state's layer, and later its newest visit.
        let parts_of = |step: &StateStep| packing.unpack(State(words[step.number() as usize]));
        let mut notes = vec![0_u32; words.len()];
        let (mut sizes, mut first_steps) = (vec![0], vec![0]);
        for (number, step) in steps.iter().enumerate().skip(first).filter(|it| it.1.queues()) {
            check(number)?;
            let layer = layer_of(parts_of(step));
            if layer == sizes.len() {
                sizes.push(0);
                first_steps.push(number as u32);
            }
            sizes[layer] += 1;
            notes[step.number() as usize] = layer as u32;
        }
        layers.close();
        let add = |total: &mut u32, size: u32| Some(std::mem::replace(total, *total + size));
        let starts: Vec<u32> = sizes.into_iter().chain([0]).scan(0, add).collect();
        let (mut visits, mut free) =
            (vec![PackedVisit::default(); starts[starts.len() - 1] as usize], starts.clone());

        // Breadth-first search logs no costs. It queues each state once, so they go by its number.
        let (counts_moves, mut here, mut taken) = (costs.is_empty() && !walks, 0, None::<usize>);
        for (number, step) in steps.iter_mut().enumerate().skip(first) {
            check(number)?;
            let (StateParts { place, facing, .. }, note) =
                (parts_of(step), &mut notes[step.number() as usize]);
            let mut layer = *note as usize;
            match step.action() {
                StateAction::Queue => {}
                StateAction::Back => visits[here].end(number),
                StateAction::Take => {
                    visits[*note as usize].end(number);
                    taken = Some(step.number() as usize);
                }
                StateAction::Requeue => {
                    visits[*note as usize].end(number);
                    layer = starts.partition_point(|&start| start <= *note) - 1;
                }
            }
            if step.queues() {
                costs.extend(counts_moves.then(|| taken.map_or(0.0, |it| costs[it] + 1.0)));
                (*note, free[layer]) = (free[layer], free[layer] + 1);
                let visit = Visit { place, facing, began: number as u32, ended: NEVER };
                visits[*note as usize] = PackedVisit::new(visit);
            }
            here = *note as usize;
            // Sorting will move the visit, so for now it goes by its first step.
            *step = step.renumbered(visits[here].unpacked().began);
        }
        drop((words, notes, free));
        costs.shrink_to_fit();

        let counts = Vec::new();
        let mut history = Self { steps, visits, costs, layers, starts, first_steps, counts };
        history.sort(progress)?;
        history.steps[0] = history.steps[0].renumbered(history.steps[first].number());
        Ok(history)
    }

    fn sort(&mut self, progress: &Progress) -> Work<()> {
        for layer in 0..self.layer_count() {
            progress.check()?;
            let range = self.range(layer);
            self.visits[range].sort_unstable_by_key(|it| it.order());
        }
        let steps = &mut self.steps;
        for (number, visit) in (0..).zip(self.visits.iter().map(|it| it.unpacked())) {
            steps[visit.began as usize] = steps[visit.began as usize].renumbered(number);
        }
        progress.check()?;
        let mut counts = Counts::default();
        for number in 0..steps.len() {
            let step = steps[number];
            if !step.queues() {
                steps[number] = step.renumbered(steps[step.number() as usize].number());
            }
            counts[step.action() as usize] += u32::from(number > 0);
            self.counts.extend(number.is_multiple_of(STEPS_A_COUNT).then_some(counts));
        }
        steps.shrink_to_fit();
        Ok(())
    }

    pub fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn counts(&self, step: usize) -> Counts {
        let mut counts = self.counts[step / STEPS_A_COUNT];
        let since = &self.steps[step - step % STEPS_A_COUNT + 1..step + 1];
        since.iter().for_each(|step| counts[step.action() as usize] += 1);
        counts
    }

    pub fn visit(&self, number: u32) -> Visit {
        self.visits[number as usize].unpacked()
    }

    /// The cost from the start, or where the search counts none, the moves.
    pub fn g(&self, visit: Visit) -> f32 {
        let [queued, requeued, _, left] = self.counts(visit.began as usize);
        match self.costs.is_empty() {
            true => (queued - left) as f32,
            false => self.costs[(queued + requeued - 1) as usize],
        }
    }

    pub fn layer_count(&self) -> usize {
        self.first_steps.len()
    }

    pub fn layers_by(&self, step: usize) -> usize {
        self.first_steps.partition_point(|&first| first as usize <= step)
    }

    pub fn layer_of(&self, visit: u32) -> usize {
        self.starts.partition_point(|&start| start <= visit) - 1
    }

    /// What is held there, and the walls broken.
    pub fn layer(&self, layer: usize) -> (Held, u8) {
        let [held, broken] = self.layers.pair(layer as u32);
        (Held(held), broken as u8)
    }

    pub fn parts(&self, number: u32) -> StateParts {
        let (visit, (held, broken)) = (self.visit(number), self.layer(self.layer_of(number)));
        StateParts { place: visit.place, held, broken, facing: visit.facing }
    }

    fn range(&self, layer: usize) -> Range<usize> {
        self.starts[layer] as usize..self.starts[layer + 1] as usize
    }

    /// The visits of one layer to these places, with their numbers.
    pub fn visits_to(
        &self,
        layer: usize,
        places: Range<usize>,
    ) -> impl Iterator<Item = (u32, Visit)> {
        let all = &self.visits[self.range(layer)];
        let skipped = all.partition_point(|visit| visit.unpacked().place < places.start);
        let numbered = (self.starts[layer] + skipped as u32..)
            .zip(all[skipped..].iter().map(|it| it.unpacked()));
        numbered.take_while(move |(_, visit)| visit.place < places.end)
    }

    /// The visit that was last taken by that step, which is never far back.
    pub fn taken_by(&self, step: usize) -> Option<u32> {
        self.steps[..=step]
            .iter()
            .rfind(|it| it.action() == StateAction::Take)
            .map(|it| it.number())
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.steps[..])
            + size_of_val(&self.visits[..])
            + size_of_val(&self.costs[..])
            + size_of_val(&self.counts[..])
            + self.layer_count() * 4 * size_of::<u32>()
    }
}
