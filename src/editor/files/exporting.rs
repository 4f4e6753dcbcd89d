//! Writing a puzzle or its replay in another format.

use std::path::{Path, PathBuf};

use super::{PathPurpose, file_name, paths};
use crate::editor::background::Tasks;
use crate::editor::{Purpose, Question, Reply, Task, Workspace};
use crate::formats::{self, Format};
use crate::host::{Storage, fonts};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::export::{self, Booklet, ExportError, Exported, Medium, Options};
use crate::words::{self, tr};

#[derive(Clone, PartialEq)]
pub enum Export {
    Media(Medium, Options),
    Text(Format),
}

impl Export {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Media(medium, _) => medium.extension(),
            Self::Text(format) => format.extensions()[0],
        }
    }

    fn make(self, puzzle: Puzzle, path: &Path, progress: &Progress) -> Result<Made, String> {
        match self {
            Self::Text(format) => {
                let notices = formats::note(&puzzle, format).into_iter().collect();
                Ok(Made { files: formats::to_files(path, puzzle.into(), format)?, notices })
            }
            Self::Media(medium, options) => {
                Made::drawn(path, progress, || export::export(&puzzle, medium, &options, progress))
            }
        }
    }
}

/// An export that has yet to be written.
struct Made {
    files: Vec<(PathBuf, Vec<u8>)>,
    /// What the user should be told of it.
    notices: Vec<String>,
}

impl Made {
    fn drawn(
        path: &Path,
        progress: &Progress,
        draw: impl Fn() -> Result<Exported, ExportError>,
    ) -> Result<Self, String> {
        let drawn = fonts::with_fetched(progress, draw).map_err(|error| error.to_string())?;
        Ok(Self { files: vec![(path.to_owned(), drawn.bytes)], notices: drawn.notices })
    }

    /// Gives its notices.
    fn write(self, storage: &dyn Storage, progress: &Progress) -> Result<Vec<String>, String> {
        progress.check().map_err(|cancelled| cancelled.to_string())?;
        for (path, bytes) in self.files {
            formats::save(storage, &path, &bytes)?;
        }
        Ok(self.notices)
    }
}

/// The question to put before `format` drops something that changes the answer.
pub fn loss_question(puzzle: &Puzzle, format: Format, go_on: (String, Reply)) -> Option<Question> {
    let losses = formats::losses(puzzle, format);
    let text = tr!(
        "This format cannot hold {losses}. Without that, the answer may change.",
        losses = words::alternatives(&losses)
    );
    let title = tr!("Leave part of the puzzle out?");
    (!losses.is_empty()).then(|| Question::new(title, text, [Reply::cancel(), go_on]))
}

pub(super) fn begin(workspace: &mut Workspace, export: Export) {
    let puzzle = workspace.tabs.active().shown_puzzle();
    let go_on = (tr!("Export anyway"), Reply::Export(Box::new(puzzle.clone()), export.clone()));
    match export {
        Export::Text(format) if let Some(question) = loss_question(&puzzle, format, go_on) => {
            workspace.outbox.ask(question);
        }
        _ => choose_path(workspace, puzzle, export),
    }
}

pub(super) fn choose_path(workspace: &mut Workspace, puzzle: Puzzle, export: Export) {
    let extension = export.extension();
    let name = paths::suggested_name(workspace.tabs.active(), extension);
    paths::choose_output(workspace, PathPurpose::Export(Box::new(puzzle), export), name, extension);
}

pub(super) fn begin_booklet(workspace: &mut Workspace, booklet: Booklet) {
    let extension = Medium::Pdf.extension();
    let stem = Some(paths::stem_of(&booklet.title)).filter(|stem| !stem.is_empty());
    let name = format!("{}.{extension}", stem.unwrap_or(tr!("booklet")));
    paths::choose_output(workspace, PathPurpose::Booklet(booklet), name, extension);
}

/// The exports under way. Each ends in its file's name, and its notices or its error.
#[derive(Default)]
pub(super) struct Exporter(Tasks<(String, Result<Vec<String>, String>)>);

impl Exporter {
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.0.iter()
    }

    pub fn write(&mut self, workspace: &Workspace, puzzle: Puzzle, export: Export, path: PathBuf) {
        self.start(workspace, path, |path, progress| export.make(puzzle, path, progress));
    }

    pub fn write_booklet(&mut self, workspace: &Workspace, booklet: Booklet, path: PathBuf) {
        self.start(workspace, path, move |path, progress| {
            Made::drawn(path, progress, || booklet.pdf(progress))
        });
    }

    fn start(
        &mut self,
        workspace: &Workspace,
        path: PathBuf,
        make: impl FnOnce(&Path, &Progress) -> Result<Made, String> + Send + 'static,
    ) {
        let (name, host) = (file_name(&path), workspace.background.host().clone());
        let label = tr!("Exporting {name}", name);
        self.0.start(&workspace.background, label, Purpose::Other, move |progress| {
            (name, make(&path, progress).and_then(|made| made.write(host.storage(), progress)))
        });
    }

    pub fn take_results(&mut self, workspace: &mut Workspace, is_quitting: bool) {
        let outbox = &mut workspace.outbox;
        for (name, result) in self.0.take_results(outbox) {
            let done = tr!("Exported {name}", name);
            match result {
                Ok(notices) if notices.is_empty() || is_quitting => outbox.notify(done),
                Ok(notices) => outbox.inform(done, notices.join("\n\n")),
                Err(error) => outbox.inform(tr!("Cannot export {name}", name), error),
            }
        }
    }
}
