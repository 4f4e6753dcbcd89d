//! Opening, saving and exporting, keeping tabs in step with the disk, and quitting.

mod backup;
mod export_choices;
mod exporting;
mod layouts;
mod opening;
mod origin;
mod paths;
mod pictures;
mod quitting;
mod recovery;
mod reloading;
mod returning;
mod samples;
mod saving;
mod session;
mod session_tab;
mod state;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use backup::Backup;
pub use export_choices::{ExportChoices, ExportTarget, PrintedSolution};
pub use exporting::Export;
use exporting::Exporter;
pub(super) use exporting::loss_question;
pub use layouts::{LayoutCommand, NamedLayouts};
use opening::Opener;
pub use opening::Unread;
pub use origin::Origin;
pub use paths::{PathPurpose, PathRequest};
use pictures::Pictures;
pub use pictures::{Offer, PictureAction};
pub use quitting::QuitPlan;
use quitting::Quitting;
use returning::Returning;
pub use samples::read_sample;
pub(super) use samples::translate_samples;
pub use saving::Then;
pub use session::{Session, Theme};
use session_tab::SessionTab;
pub use state::FileState;

use super::background::Watcher;
use super::{CheckCommand, Editor, Reply, Request, TabId, Task, Workspace};
use crate::formats::{Loaded, SourcePicture};
use crate::judge::Program;
use crate::puzzle::{Puzzle, Recipe, Sample};
use crate::render::export::Booklet;
use crate::words::tr;

pub enum FileCommand {
    /// A fresh puzzle, which is not worth saving until it is edited.
    New(Puzzle),
    /// A puzzle that exists nowhere else. With its recipe, the making of it is replayed.
    OpenUnsaved(Puzzle, Option<Recipe>),
    Open(PathBuf),
    /// Files from the command line. They take the place of the first start's sample.
    OpenAtStart(Vec<PathBuf>),
    OpenSample(&'static Sample),
    /// What was pasted. A link opens at its step, or as a game.
    OpenText(String),
    /// Shows the import dialog although nothing has failed.
    ImportText,
    /// Width, height and RGBA bytes.
    OpenPicture(u32, u32, Vec<u8>),
    /// Makes it the underlay of the visible tab.
    PutUnder(Arc<SourcePicture>),
    Picture(PictureAction),
    /// An import. If it holds several cases and none is named, the user is asked which.
    OpenLoaded {
        loaded: Loaded,
        case: Option<usize>,
        path: Option<PathBuf>,
    },
    ChooseToOpen {
        typed: bool,
    },
    /// Asks for a file that holds the user's answer.
    ChooseAnswer,
    ChooseProgram,
    ChooseReference,
    /// `confirmed` says that the dialog has already asked before replacing a file.
    PathsChosen {
        request: PathRequest,
        paths: Vec<PathBuf>,
        confirmed: bool,
    },
    Export(Export),
    MakeBooklet(Booklet),
    RememberExport(ExportChoices),
    /// Where the editor is hosted, for links.
    RememberAddress(String),
    Layout(LayoutCommand),
    Close(TabId),
}

pub struct Files {
    opener: Opener,
    pictures: Pictures,
    exporter: Exporter,
    layouts: NamedLayouts,
    watcher: Watcher,
    /// There is none without a state folder.
    backup: Option<Backup>,
    returning: Returning,
    quitting: Quitting,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl Files {
    /// Opens the first tabs: those of the last session, or else a sample.
    pub(super) fn start(workspace: &mut Workspace, state: Option<&Path>) -> Self {
        let started = state.and_then(|state| Backup::start(workspace, state));
        let (backup, recovered) = started.unzip();
        let returning = Returning::start(workspace, recovered.unwrap_or_default());
        if workspace.tabs.all().is_empty() {
            let mut all = workspace.kinds.iter().flat_map(|kind| kind.samples);
            let fresh = Puzzle::fresh(workspace.kinds.0[0], Editor::NEW_SIZE);
            match all.find(|sample| sample.welcomes) {
                Some(sample) => samples::open(workspace, sample),
                None => _ = workspace.tabs.add(fresh, FileState::stored(Origin::Untitled)),
            }
        }
        let (opener, pictures, exporter, layouts, quitting) = Default::default();
        let watcher = Watcher::start(&workspace.background);
        Self { opener, pictures, exporter, layouts, watcher, backup, returning, quitting }
    }

    pub(super) fn run(&mut self, command: FileCommand, workspace: &mut Workspace) {
        use FileCommand as C;
        match command {
            C::New(puzzle) => _ = workspace.tabs.add(puzzle, FileState::stored(Origin::Untitled)),
            C::OpenUnsaved(puzzle, recipe) => {
                let tab = workspace.tabs.add(puzzle, FileState::unsaved(Origin::Untitled));
                recipe.into_iter().for_each(|recipe| tab.replay_generator(recipe));
            }
            C::Open(path) => self.opener.open(workspace, &path),
            C::OpenAtStart(paths) => self.opener.open_at_start(workspace, &paths),
            C::OpenSample(sample) => samples::open(workspace, sample),
            C::OpenText(text) => self.opener.open_text(workspace, text),
            C::ImportText => self.opener.import_text(workspace),
            C::OpenPicture(width, height, rgba) => {
                self.pictures
                    .offer(workspace, move || SourcePicture::from_rgba(width, height, rgba));
            }
            C::PutUnder(picture) => {
                self.pictures.put_under(workspace, workspace.tabs.active().id(), || Ok(picture));
            }
            C::Picture(action) => self.pictures.perform(action, workspace),
            C::OpenLoaded { loaded, case, path } => {
                opening::open_loaded(workspace, loaded, case, path);
            }
            C::ChooseToOpen { typed } => paths::choose_to_open(workspace, typed),
            C::ChooseProgram => paths::choose_input(workspace, PathPurpose::Program),
            C::ChooseReference => paths::choose_input(workspace, PathPurpose::Reference),
            C::ChooseAnswer => paths::choose_input(workspace, PathPurpose::Answer),
            C::PathsChosen { request, paths, confirmed } => {
                for chosen in paths {
                    if let Some(path) = request.accept(workspace, chosen, confirmed) {
                        self.use_path(request.purpose.clone(), path, workspace);
                    }
                }
            }
            C::Export(export) => exporting::begin(workspace, export),
            C::MakeBooklet(booklet) => exporting::begin_booklet(workspace, booklet),
            C::RememberExport(choices) => workspace.session.export = choices,
            C::RememberAddress(address) => workspace.session.address = address,
            C::Layout(command) => self.layouts = command.perform(workspace.background.storage()),
            C::Close(id) => saving::close(workspace, id),
        }
    }

    pub(super) fn reply(&mut self, reply: Reply, workspace: &mut Workspace) {
        match reply {
            Reply::Save(id, then) => saving::save(workspace, id, then),
            Reply::SaveAs(id, then) => saving::save_as(workspace, id, then),
            Reply::Discard(id) => workspace.tabs.remove(id),
            Reply::GiveUp(ids) => self.quitting.give_up(&ids, &workspace.tabs),
            Reply::Keep(ids) => self.keep_for_next_time(&ids, workspace),
            Reply::QuitBy(plan) => self.quitting.follow(plan),
            Reply::ChooseFile => paths::choose_to_open(workspace, false),
            Reply::Reload(id) => reloading::reload(workspace, id),
            Reply::Write(purpose, path) => self.use_path(purpose, path, workspace),
            Reply::Export(puzzle, export) => exporting::choose_path(workspace, *puzzle, export),
            Reply::Dismiss | Reply::CopyText(..) => {}
        }
    }

    fn use_path(&mut self, purpose: PathPurpose, path: PathBuf, workspace: &mut Workspace) {
        match purpose {
            PathPurpose::Open => self.opener.open(workspace, &path),
            PathPurpose::SaveAs(id, then) => saving::write(workspace, id, path, then),
            PathPurpose::Booklet(booklet) => self.exporter.write_booklet(workspace, booklet, path),
            PathPurpose::Export(puzzle, export) => {
                self.exporter.write(workspace, *puzzle, export, path);
            }
            PathPurpose::Underlay(id) => self.pictures.put_file_under(workspace, id, path),
            PathPurpose::Outline => self.pictures.read_outline(workspace, path),
            PathPurpose::Answer => workspace.pass_on(CheckCommand::AnswerIn(path)),
            PathPurpose::Program => {
                workspace.pass_on(CheckCommand::SetProgram(Program::line_for(&path)));
            }
            PathPurpose::Reference => {
                workspace.pass_on(CheckCommand::SetReference(Program::line_for(&path)));
            }
        }
    }

    pub(super) fn named_layouts(&self) -> &NamedLayouts {
        &self.layouts
    }

    /// Its tabs' own saves and reloads are not among them.
    pub(super) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.opener
            .tasks()
            .chain(self.pictures.tasks())
            .chain(self.exporter.tasks())
            .chain(self.returning.tasks())
    }

    /// The user has begun work, so tabs that come back must not take over.
    pub(super) fn note_command(&mut self) {
        self.returning.note_command();
    }

    pub(super) fn take_results(&mut self, workspace: &mut Workspace) {
        self.returning.take_results(workspace);
        self.opener.take_results(workspace);
        self.pictures.take_results(workspace);
        self.exporter.take_results(workspace, self.quitting.is_waiting());
        self.take_transfers(workspace);
        if self.watcher.take_change() {
            workspace.tabs.ids().into_iter().for_each(|id| reloading::notice_change(workspace, id));
            self.backup.iter_mut().for_each(|backup| backup.check_folder(workspace));
        }
    }

    fn take_transfers(&mut self, workspace: &mut Workspace) {
        for id in workspace.tabs.ids() {
            if let Some(path) = reloading::take_results(workspace, id) {
                self.opener.open(workspace, &path);
            }
            for then in saving::take_results(workspace, id) {
                match then {
                    Some(Then::Stay) => {}
                    Some(Then::Close) => saving::close(workspace, id),
                    Some(Then::Quit) => self.quitting.resume(),
                    None => self.quitting.abandon(),
                }
            }
        }
    }

    /// Gives the time until the next backup is due.
    pub(super) fn end_frame(&mut self, workspace: &mut Workspace) -> Option<Duration> {
        let files = workspace.tabs.all().iter().filter_map(|tab| tab.file().watched());
        self.watcher.watch(files.collect(), self.backup.as_ref().and_then(Backup::needed_file));
        let session = self.returning.session(workspace);
        self.backup.as_mut()?.keep_up(workspace, session)
    }

    pub(super) fn quit(&mut self, workspace: &mut Workspace) {
        self.quitting.begin(workspace);
    }

    /// Says whether every tab has been dealt with, so that only work can be in the way.
    pub(super) fn go_on_quitting(&mut self, workspace: &mut Workspace) -> bool {
        self.quitting.go_on(workspace, self.backup.is_some())
    }

    /// Lets the window close, unless an export is under way.
    pub(super) fn finish_quitting(&mut self, workspace: &mut Workspace) {
        if self.exporter.tasks().next().is_some() {
            return;
        }
        self.quitting.end();
        workspace.outbox.request(Request::Quit);
        if let Some(mut backup) = self.backup.take() {
            backup.leave(self.quitting.kept(), self.returning.session(workspace), workspace);
        }
    }

    /// Quitting goes on only once the copies are on disk.
    fn keep_for_next_time(&mut self, ids: &[TabId], workspace: &mut Workspace) {
        let Some(backup) = &mut self.backup else { return };
        match backup.write_and_wait(self.returning.session(workspace), workspace) {
            Ok(()) => self.quitting.keep(ids, &workspace.tabs),
            Err(error) => {
                workspace.outbox.inform(tr!("Cannot keep your work for next time"), error)
            }
        }
    }

    pub(super) fn is_quitting(&self) -> bool {
        self.quitting.is_waiting()
    }

    pub(super) fn has_quit(&self) -> bool {
        self.quitting.is_done()
    }

    /// Returns once every save has ended, and all that is unsaved has its recovery copy.
    pub(super) fn shut_down(&mut self, workspace: &mut Workspace) {
        self.quitting.end();
        // First, in case a save hangs.
        self.write_backup(workspace);
        while let Some(tab) = workspace.tabs.all().iter().find(|tab| tab.file().is_saving()) {
            tab.file().wait();
            self.take_transfers(workspace);
        }
        self.write_backup(workspace);
        self.backup = None;
    }

    pub(super) fn back_up(&mut self, workspace: &Workspace) -> bool {
        let session = self.returning.session(workspace);
        let written = self.backup.as_mut().map(|backup| backup.write_and_wait(session, workspace));
        written == Some(Ok(())) || !workspace.tabs.all().iter().any(|tab| tab.is_unsaved())
    }

    fn write_backup(&mut self, workspace: &Workspace) {
        if let Some(backup) = &mut self.backup {
            backup.write(self.returning.session(workspace), workspace);
        }
    }
}
