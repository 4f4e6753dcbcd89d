//! Solving, seeking and drawing, away from the window's thread.
//!
//! The editor posts a [`Brief`] whenever it wants something else on show, and picks up a
//! [`Still`] when one is ready. The projector keeps its own copy of the puzzle, so painting never
//! waits for it. It serves the visible tab only, so hidden tabs hold no recordings.

mod cast;
mod lane;
mod picture;
mod still;

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use cast::{Cast, News};
pub use picture::{Film, Picture};
pub use still::{
    Afterword, Brief, Detail, Framing, LaneStill, OverlayChoice, Pointer, Programme, RunStill,
    Status, Still,
};

use super::Waker;
use super::document::Update;
use crate::puzzle::Puzzle;

/// A small board is solved within this, so an edit and its answer go up together.
const GRACE: Duration = Duration::from_millis(8);
/// After this, a run that is still growing replaces the picture of the one before.
const PATIENCE: Duration = Duration::from_millis(400);
/// How often a growing run is shown again.
const REFRESH: Duration = Duration::from_millis(100);

enum Message {
    Show(Box<Brief>, Option<Update>),
    /// With the serial number of the cast that it is for.
    News(u64, News),
    Stop,
    Quit,
}

type Slot = Arc<Mutex<Option<Still>>>;

pub struct Projector {
    mailbox: Sender<Message>,
    slot: Slot,
}

impl Projector {
    pub fn start(waker: Waker) -> Self {
        let (mailbox, inbox) = mpsc::channel();
        let slot = Slot::default();
        let booth = Booth {
            mailbox: mailbox.clone(),
            slot: slot.clone(),
            waker,
            puzzle: None,
            brief: None,
            shown: None,
            next: None,
            serial: 0,
            crew: Arc::default(),
        };
        thread::spawn(move || booth.run(&inbox));
        Self { mailbox, slot }
    }

    fn post(&self, message: Message) {
        // Only a thread that has quit refuses, and it quits only when this is dropped.
        drop(self.mailbox.send(message));
    }

    pub fn show(&self, brief: Brief, update: Option<Update>) {
        self.post(Message::Show(Box::new(brief), update));
    }

    /// Ends the runs where they are. What they have recorded can still be shown.
    pub fn stop(&self) {
        self.post(Message::Stop);
    }

    pub fn take_still(&self) -> Option<Still> {
        self.slot.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl Drop for Projector {
    fn drop(&mut self) {
        self.post(Message::Quit);
    }
}

/// The projector's own thread.
struct Booth {
    mailbox: Sender<Message>,
    slot: Slot,
    waker: Waker,
    puzzle: Option<Puzzle>,
    brief: Option<Brief>,
    /// It may be for an earlier edition: the last picture stays until the next is ready.
    shown: Option<Cast>,
    next: Option<Cast>,
    /// That of the cast for the present programme.
    serial: u64,
    crew: Arc<()>,
}

impl Booth {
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
                self.direct();
                let wait = deadline.saturating_duration_since(Instant::now());
                if self.is_settled() || wait.is_zero() {
                    break;
                }
                message = inbox.recv_timeout(wait).ok();
            }
            is_settled = self.is_settled();
            if let Some(still) = self.shoot(is_settled) {
                *self.slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(still);
                (self.waker)();
            }
        }
    }

    fn hear(&mut self, message: Message) {
        match message {
            Message::Show(brief, update) => {
                self.next.take_if(|cast| cast.programme != brief.programme);
                if let Some(stale) = self.current().filter(|cast| cast.programme != brief.programme)
                {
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
                        self.shown
                            .take_if(|cast| !fits || cast.programme.tab != brief.programme.tab);
                        *old = Some(puzzle);
                    }
                    _ => {}
                }
                self.brief = Some(*brief);
            }
            Message::News(serial, news) => {
                let mut casts = self.next.iter_mut().chain(&mut self.shown);
                if let Some(cast) =
                    casts.find(|cast| cast.serial == serial && serial == self.serial)
                {
                    cast.hear(news);
                }
            }
            Message::Stop => self.shown.iter().chain(&self.next).for_each(Cast::stop),
            Message::Quit => {}
        }
    }

    /// The cast on show, if it was started for the present programme.
    fn current(&self) -> Option<&Cast> {
        self.shown.as_ref().filter(|cast| cast.serial == self.serial)
    }

    fn is_settled(&self) -> bool {
        self.brief.is_none() || self.current().is_some_and(Cast::is_settled)
    }

    /// Starts the runs that the brief asks for, and puts them on show when they are ready.
    fn direct(&mut self) {
        let is_current = self.current().is_some();
        let (Some(brief), Some(puzzle)) = (&self.brief, &self.puzzle) else { return };
        if !is_current && self.next.is_none() {
            // Waiting for cancelled threads to end keeps fast painting from piling them up.
            let casts = 1 + usize::from(self.shown.is_some());
            if Arc::strong_count(&self.crew) == casts || self.shown.is_none() {
                self.serial += 1;
                let (mailbox, crew) = (self.mailbox.clone(), self.crew.clone());
                self.next =
                    Some(Cast::start(self.serial, brief.programme.clone(), puzzle, mailbox, crew));
            }
        }
        let is_ready = |cast: &mut Cast| {
            self.shown.is_none()
                || !cast.is_working()
                || cast.started.elapsed() > PATIENCE
                || cast.started.elapsed() > REFRESH
                    && cast.lanes.iter().all(|lane| lane.has_reached(brief.step))
        };
        if let Some(ready) = self.next.take_if(is_ready) {
            self.shown = Some(ready);
        }
        if let Some(cast) = self.shown.as_mut().filter(|cast| cast.serial == self.serial) {
            cast.follow_up(brief.wants_why);
        }
    }

    fn shoot(&mut self, settled: bool) -> Option<Still> {
        let is_stale = self.current().is_none();
        let (brief, puzzle, cast) =
            (self.brief.as_ref()?, self.puzzle.as_ref()?, self.shown.as_mut()?);
        Some(Still {
            brief: brief.clone(),
            lanes: cast.lanes.iter_mut().map(|lane| lane.shoot(puzzle, brief, is_stale)).collect(),
            afterword: cast.afterword.clone().unwrap_or_default(),
            insights: cast.insights.clone().filter(|_| !is_stale),
            is_stale,
            settled,
        })
    }
}
