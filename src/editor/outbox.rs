//! What the editor asks of its front, and what it tells and asks its user.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use super::{DialogId, Export, Offer, PathPurpose, PathRequest, QuitPlan, TabId, Then, Unread};
use crate::formats::{Format, Loaded};
use crate::puzzle::{Mask, Puzzle};
use crate::render::Pixels;
use crate::words::tr;

/// Something that only the front can do.
pub enum Request {
    Show(DialogId),
    /// The Generate dialog, with this outline.
    GenerateIn(Mask),
    /// It is answered by [`FileCommand::PathsChosen`](super::FileCommand::PathsChosen).
    ChoosePath(PathRequest),
    CopyText(String),
    CopyPicture(Pixels),
    /// It is answered by a [`ClipboardCommand`](super::ClipboardCommand).
    Paste,
    FocusBoard,
    Quit,
}

/// A dialog that waits for the user.
#[derive(Clone)]
pub enum Prompt {
    Question(Question),
    Picture(Offer),
    /// An input that holds several cases.
    Cases {
        loaded: Loaded,
        path: Option<PathBuf>,
    },
    /// Text that the user must help to read.
    Import {
        unread: Unread,
        path: Option<PathBuf>,
    },
}

#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The first is the default. Escape gives [`Reply::Dismiss`].
    pub replies: Vec<(String, Reply)>,
}

/// Ends the present prompt.
#[derive(Clone)]
pub enum Reply {
    Dismiss,
    Save(TabId, Then),
    SaveAs(TabId, Then),
    /// Closes the tab without saving it.
    Discard(TabId),
    /// Goes on quitting without saving these tabs.
    GiveUp(Vec<TabId>),
    /// Goes on quitting, and has these tabs come back unsaved at the next start.
    Keep(Vec<TabId>),
    /// Goes on quitting, and deals so with every unsaved tab.
    QuitBy(QuitPlan),
    Reload(TabId),
    /// Asks for a file to open.
    ChooseFile,
    /// Writes the file, whatever is there.
    Write(PathPurpose, PathBuf),
    /// Exports although the format drops something.
    Export(Box<Puzzle>, Export),
    CopyText(Box<Puzzle>, Format),
}

impl Reply {
    pub(super) fn cancel() -> (String, Self) {
        (tr!("Cancel"), Self::Dismiss)
    }
}

impl Question {
    pub(super) fn new(
        title: String,
        text: String,
        replies: impl Into<Vec<(String, Reply)>>,
    ) -> Self {
        Self { title, text, replies: replies.into() }
    }

    /// One that can only be closed.
    pub(super) fn message(title: String, text: String) -> Self {
        Self::new(title, text, [(tr!("Close"), Reply::Dismiss)])
    }
}

#[derive(Default)]
pub struct Outbox {
    requests: Vec<Request>,
    /// Each with its number.
    prompts: VecDeque<(u64, Prompt)>,
    prompts_made: u64,
    /// A line for the user and, once it has been on show, when it goes.
    notice: Option<(String, Option<Duration>)>,
}

impl Outbox {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    /// Gives the number by which it can be withdrawn.
    pub fn add_prompt(&mut self, prompt: Prompt) -> u64 {
        self.prompts_made += 1;
        self.prompts.push_back((self.prompts_made, prompt));
        self.prompts_made
    }

    pub fn ask(&mut self, question: Question) {
        self.add_prompt(Prompt::Question(question));
    }

    /// Shows a message until the user closes it.
    pub fn inform(&mut self, title: String, text: impl ToString) {
        self.ask(Question::message(title, text.to_string()));
    }

    pub fn prompt(&self) -> Option<(u64, &Prompt)> {
        self.prompts.front().map(|(number, prompt)| (*number, prompt))
    }

    pub fn end_prompt(&mut self) {
        self.prompts.pop_front();
    }

    /// Takes back a prompt that events have overtaken, if it still waits.
    pub fn withdraw(&mut self, number: u64) {
        self.prompts.retain(|&(own, _)| own != number);
    }

    /// The replies of every question that waits.
    pub fn offered(&self) -> impl Iterator<Item = &Reply> {
        let replies = self.prompts.iter().flat_map(|(_, prompt)| match prompt {
            Prompt::Question(question) => &question.replies[..],
            _ => &[],
        });
        replies.map(|(_, reply)| reply)
    }

    /// Shows a line for as long as it takes to read.
    pub fn notify(&mut self, text: String) {
        self.notice = Some((text, None));
    }

    /// Takes down a line that no longer holds.
    pub fn withdraw_notice(&mut self) {
        self.notice = None;
    }

    pub fn notice(&self) -> Option<&str> {
        self.notice.as_ref().map(|(text, _)| text.as_str())
    }

    /// Drops the notice if its time is up. Gives the time that it has left.
    pub fn age_notice(&mut self, now: Duration) -> Option<Duration> {
        let (text, until) = self.notice.as_mut()?;
        let reading = Duration::from_secs_f64(3.0 + text.len() as f64 / 15.0);
        let left = until.get_or_insert(now + reading).saturating_sub(now);
        self.notice.take_if(|_| left.is_zero());
        self.notice.as_ref().map(|_| left)
    }
}
