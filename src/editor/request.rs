//! What the editor asks of its front, and of its user.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Export, Sheet, TabId};
use crate::formats::{Loaded, ReadError};
use crate::puzzle::Puzzle;
use crate::render::Pixels;

/// Something that only the front can do.
pub enum Request {
    Show(Sheet),
    /// It is answered by [`Editor::paths_chosen`](super::Editor::paths_chosen).
    ChoosePath(PathRequest),
    CopyText(String),
    CopyPicture(Pixels),
    /// It is answered by [`Editor::paste`](super::Editor::paste).
    Paste,
    FocusBoard,
    Quit,
}

#[derive(Clone)]
pub struct PathRequest {
    pub purpose: PathPurpose,
    pub title: &'static str,
    pub folder: Option<PathBuf>,
    /// For a file to write: the name to suggest.
    pub name: Option<String>,
    /// For a file to write: the ending that it must have.
    pub extension: Option<&'static str>,
    /// The user has asked to type the path.
    pub typed: bool,
}

#[derive(Clone)]
pub enum PathPurpose {
    Open,
    SaveAs(TabId, Then),
    Export(Box<Puzzle>, Export),
    /// Someone's output, to check.
    Answer,
}

/// What follows once a tab is saved, or its changes are given up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Then {
    Stay,
    Close,
    Quit,
}

/// A dialog that waits for the user.
#[derive(Clone)]
pub enum Prompt {
    Question(Question),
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

/// Input that could not be read.
#[derive(Clone)]
pub struct Unread {
    pub error: ReadError,
    pub bytes: Arc<[u8]>,
    /// Each symbol with its count. Empty where the user cannot help.
    pub symbols: Vec<(String, usize)>,
}

#[derive(Clone)]
pub struct Question {
    pub title: String,
    pub text: String,
    /// The first is the default. Escape gives [`Reply::Dismiss`].
    pub replies: Vec<(&'static str, Reply)>,
}

#[derive(Clone)]
pub enum Reply {
    Dismiss,
    Save(TabId, Then),
    SaveAs(TabId, Then),
    Discard(TabId, Then),
    /// Quits without saving any of these tabs.
    DiscardAll(Vec<TabId>),
    Reload(TabId),
    /// Writes the file, whatever is there.
    Write(PathPurpose, PathBuf),
    /// Exports although the format drops something.
    Export(Box<Puzzle>, Export),
    CopyJudgeInput(Box<Puzzle>),
}

impl Reply {
    pub(super) const CANCEL: (&str, Self) = ("Cancel", Self::Dismiss);
}

impl Question {
    pub(super) fn new(
        title: impl Into<String>,
        text: impl Into<String>,
        replies: impl Into<Vec<(&'static str, Reply)>>,
    ) -> Self {
        Self { title: title.into(), text: text.into(), replies: replies.into() }
    }
}
