//! Asking the user for a file.

use std::path::{Path, PathBuf};

use super::{Export, Then, file_name};
use crate::editor::{Question, Reply, Request, Tab, TabId, Workspace};
use crate::puzzle::Puzzle;
use crate::render::export::Booklet;
use crate::words::tr;

#[derive(Clone)]
pub struct PathRequest {
    pub purpose: PathPurpose,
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
    Booklet(Booklet),
    /// Someone's output, to check.
    Answer,
    /// A solution to run.
    Program,
    /// A solution whose answers are taken as right.
    Reference,
    /// A picture to put under that tab's board.
    Underlay(TabId),
    /// A picture to generate in.
    Outline,
}

impl PathRequest {
    /// Dialogs start beside the open file, or in `./saves` where there is one.
    fn new(workspace: &Workspace, purpose: PathPurpose) -> Self {
        let storage = workspace.background.storage();
        let beside = workspace.tabs.active().file().origin().path().and_then(Path::parent);
        let folders = beside.into_iter().chain(["saves", "."].map(Path::new));
        let folder = folders.filter(|it| storage.is_folder(it)).find_map(|it| storage.absolute(it));
        Self { purpose, folder, name: None, extension: None, typed: false }
    }

    pub fn title(&self) -> String {
        match self.purpose {
            PathPurpose::Open => tr!("Open"),
            PathPurpose::SaveAs(..) => tr!("Save as"),
            PathPurpose::Export(..) | PathPurpose::Booklet(_) => tr!("Export"),
            PathPurpose::Underlay(_) => tr!("Put a picture under the board"),
            PathPurpose::Outline => tr!("Choose the outline of a maze"),
            PathPurpose::Program => tr!("Choose my program"),
            PathPurpose::Reference => tr!("Choose the reference"),
            PathPurpose::Answer => tr!("Check my answer"),
        }
    }

    /// The path to use, unless the user must first agree to replace a file.
    pub(super) fn accept(
        &self,
        workspace: &mut Workspace,
        chosen: PathBuf,
        confirmed: bool,
    ) -> Option<PathBuf> {
        let Some(extension) = self.extension else { return Some(chosen) };
        let has_extension = chosen.extension().is_some_and(|it| it.eq_ignore_ascii_case(extension));
        let path = if has_extension { chosen } else { chosen.with_added_extension(extension) };
        if confirmed && has_extension || !workspace.background.storage().exists(&path) {
            return Some(path);
        }
        workspace.outbox.ask(Question::new(
            tr!("Replace {name}?", name = file_name(&path)),
            tr!("{path} already exists.", path = path.display()),
            [Reply::cancel(), (tr!("Replace"), Reply::Write(self.purpose.clone(), path))],
        ));
        None
    }
}

/// A file name made from the tab's own file or its title.
pub(super) fn suggested_name(tab: &Tab, extension: &str) -> String {
    let stem = match tab.file().origin().path().and_then(Path::file_stem) {
        Some(stem) => stem.to_string_lossy().into_owned(),
        None => stem_of(&tab.name()),
    };
    format!("{}.{extension}", if stem.is_empty() { tab.kind().name } else { &stem })
}

/// A title's first words, as a file's name may hold them.
pub(super) fn stem_of(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let words: Vec<String> = words.take(8).map(str::to_lowercase).collect();
    words.join("-").chars().take(60).collect()
}

pub(super) fn choose_to_open(workspace: &mut Workspace, typed: bool) {
    let request = PathRequest { typed, ..PathRequest::new(workspace, PathPurpose::Open) };
    workspace.outbox.request(Request::ChoosePath(request));
}

pub(super) fn choose_input(workspace: &mut Workspace, purpose: PathPurpose) {
    let request = PathRequest::new(workspace, purpose);
    workspace.outbox.request(Request::ChoosePath(request));
}

pub(super) fn choose_output(
    workspace: &mut Workspace,
    purpose: PathPurpose,
    name: String,
    extension: &'static str,
) {
    let (name, extension) = (Some(name), Some(extension));
    let request = PathRequest { name, extension, ..PathRequest::new(workspace, purpose) };
    workspace.outbox.request(Request::ChoosePath(request));
}
