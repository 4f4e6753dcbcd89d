//! The thread that starts the runs, seeks in them and draws them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::batch::{Batch, News};
use super::{Query, Snapshot};
use crate::editor::Waker;
use crate::editor::document::Update;
use crate::puzzle::Puzzle;

/// A small board is solved within this, so an edit and its answer go up together.
const GRACE: Duration = Duration::from_millis(8);
/// After this, a run that is still growing replaces the picture of the one before.
const PATIENCE: Duration = Duration::from_millis(400);
/// How often a growing run is shown again.
const REFRESH: Duration = Duration::from_millis(100);

pub(super) enum Message {
    Show(Box<Query>, Option<Update>),
    /// With the serial number of the batch that it is for.
    News(u64, News),
    Stop,
    Quit,
}

type Slot = Arc<Mutex<Option<Snapshot>>>;

/// The window's end of the worker.
pub(super) struct Handle {
    mailbox: Sender<Message>,
    slot: Slot,
}

impl Handle {
    pub fn start(waker: Waker) -> Self {
        let (mailbox, inbox) = mpsc::channel();
        let slot = Slot::default();
        let worker = Worker {
            mailbox: mailbox.clone(),
            slot: slot.clone(),
            waker,
            puzzle: None,
            query: None,
            shown: None,
            next: None,
            serial: 0,
            live_threads: Arc::default(),
        };
        thread::spawn(move || worker.run(&inbox));
        Self { mailbox, slot }
    }

    fn post(&self, message: Message) {
        // Only a thread that has quit refuses, and it quits only when this is dropped.
        drop(self.mailbox.send(message));
    }

    pub fn show(&self, query: Query, update: Option<Update>) {
        self.post(Message::Show(Box::new(query), update));
    }

    /// Ends the runs where they are. What they have recorded can still be shown.
    pub fn stop(&self) {
        self.post(Message::Stop);
    }

    pub fn take_snapshot(&self) -> Option<Snapshot> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.post(Message::Quit);
    }
}

/// The worker's own thread.
struct Worker {
    mailbox: Sender<Message>,
    slot: Slot,
    waker: Waker,
    puzzle: Option<Puzzle>,
    query: Option<Query>,
    /// It may be for an earlier edition: the last picture stays until the next is ready.
    shown: Option<Batch>,
    next: Option<Batch>,
    /// That of the batch for the present plan.
    serial: u64,
    live_threads: Arc<()>,
}

impl Worker {
    fn run(mut self, inbox: &Receiver<Message>) {
        let mut is_settled = true;
        loop {
            let first =
                if is_settled { inbox.recv().ok() } else { inbox.recv_timeout(REFRESH).ok() };
            let deadline = Instant::now() + GRACE;
            let mut message = first;
            loop {
                for message in message.into_iter().chain(inbox.try_iter()) {
                    if matches!(message, Message::Quit) {
                        return;
                    }
                    self.hear(message);
                }
                self.schedule();
                let wait = deadline.saturating_duration_since(Instant::now());
                if self.is_settled() || wait.is_zero() {
                    break;
                }
                message = inbox.recv_timeout(wait).ok();
            }
            is_settled = self.is_settled();
            if let Some(snapshot) = self.snapshot(is_settled) {
                *self.slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(snapshot);
                (self.waker)();
            }
        }
    }

    fn hear(&mut self, message: Message) {
        match message {
            Message::Show(query, update) => {
                self.next.take_if(|batch| batch.plan != query.plan);
                if let Some(stale) = self.current().filter(|batch| batch.plan != query.plan) {
                    stale.cancel();
                    // From here on its news is not heard, so it does not show as stopped.
                    self.serial += 1;
                }
                match (update, &mut self.puzzle) {
                    (Some(Update::Cells(mut patch)), Some(puzzle)) => {
                        patch.swap_in_order(puzzle.board_mut())
                    }
                    (Some(Update::Whole(puzzle)), old) => {
                        let fits = old.as_ref().is_some_and(|old| old.size() == puzzle.size());
                        self.shown.take_if(|batch| !fits || batch.plan.tab != query.plan.tab);
                        *old = Some(puzzle);
                    }
                    _ => {}
                }
                self.query = Some(*query);
            }
            Message::News(serial, news) => {
                let mut batches = self.next.iter_mut().chain(&mut self.shown);
                if let Some(batch) =
                    batches.find(|batch| batch.serial == serial && serial == self.serial)
                {
                    batch.hear(news);
                }
            }
            Message::Stop => self.shown.iter().chain(&self.next).for_each(Batch::stop),
            Message::Quit => {}
        }
    }

    /// The batch on show, if it was started for the present plan.
    fn current(&self) -> Option<&Batch> {
        self.shown.as_ref().filter(|batch| batch.serial == self.serial)
    }

    fn is_settled(&self) -> bool {
        self.query.is_none() || self.current().is_some_and(Batch::is_settled)
    }

    /// Starts the runs that the query asks for, and puts them on show when they are ready.
    fn schedule(&mut self) {
        let is_current = self.current().is_some();
        let (Some(query), Some(puzzle)) = (&self.query, &self.puzzle) else { return };
        if !is_current && self.next.is_none() {
            // Waiting for cancelled threads to end keeps fast painting from piling them up.
            let batches = 1 + usize::from(self.shown.is_some());
            if Arc::strong_count(&self.live_threads) == batches || self.shown.is_none() {
                self.serial += 1;
                let (mailbox, live_threads) = (self.mailbox.clone(), self.live_threads.clone());
                self.next = Some(Batch::start(
                    self.serial,
                    query.plan.clone(),
                    puzzle,
                    mailbox,
                    live_threads,
                ));
            }
        }
        let is_ready = |batch: &mut Batch| {
            self.shown.is_none()
                || !batch.is_working()
                || batch.started.elapsed() > PATIENCE
                || batch.started.elapsed() > REFRESH
                    && batch.runs.iter().all(|run| run.has_reached(query.step))
        };
        if let Some(ready) = self.next.take_if(is_ready) {
            self.shown = Some(ready);
        }
        if let Some(batch) = self.shown.as_mut().filter(|batch| batch.serial == self.serial) {
            batch.follow_up(query.wants_why);
        }
    }

    fn snapshot(&mut self, settled: bool) -> Option<Snapshot> {
        let is_stale = self.current().is_none();
        let (query, puzzle, batch) =
            (self.query.as_ref()?, self.puzzle.as_ref()?, self.shown.as_mut()?);
        Some(Snapshot {
            query: query.clone(),
            runs: batch.runs.iter_mut().map(|run| run.snapshot(puzzle, query, is_stale)).collect(),
            follow_up: batch.follow_up.clone().unwrap_or_default(),
            insights: batch.insights.clone().filter(|_| !is_stale),
            is_stale,
            settled,
        })
    }
}
