//! Writing a puzzle or its replay in another format.

use std::path::PathBuf;

use super::opening::file_name;
use super::{Editor, PathPurpose, Purpose, Question, Reply};
use crate::formats::{self, Format};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::export::{self, Medium, Options};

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
}

/// The question to put before `format` drops something that changes the answer.
pub(super) fn loss_question(
    puzzle: &Puzzle,
    format: Format,
    go_on: (&'static str, Reply),
) -> Option<Question> {
    let losses = formats::losses(puzzle, format);
    let text = format!(
        "This format cannot hold {}. Without that, the answer may change.",
        losses.join(", or ")
    );
    (!losses.is_empty())
        .then(|| Question::new("Leave part of the puzzle out?", text, [Reply::CANCEL, go_on]))
}

impl Editor {
    pub fn export(&mut self, export: Export) {
        let puzzle = self.tab().shown_puzzle();
        let go_on = ("Export anyway", Reply::Export(Box::new(puzzle.clone()), export.clone()));
        match export {
            Export::Text(format) if let Some(question) = loss_question(&puzzle, format, go_on) => {
                self.ask(question)
            }
            _ => self.choose_export_path(puzzle, export),
        }
    }

    pub(super) fn choose_export_path(&mut self, puzzle: Puzzle, export: Export) {
        let extension = export.extension();
        let name = self.tab().suggested_name(extension);
        self.choose_output(
            PathPurpose::Export(Box::new(puzzle), export),
            "Export",
            name,
            extension,
        );
    }

    pub(super) fn write_export(&mut self, puzzle: Puzzle, export: Export, path: PathBuf) {
        let name = file_name(&path);
        let work = move |progress: &Progress| {
            let (bytes, notices) = match export {
                Export::Text(format) => {
                    (formats::to_text(&[puzzle], format)?.into_bytes(), Vec::new())
                }
                Export::Media(medium, options) => {
                    export::export(&puzzle, medium, &options, progress)
                        .map(|exported| (exported.bytes, exported.notices))
                        .map_err(|error| error.to_string())?
                }
            };
            progress.check().map_err(|cancelled| cancelled.to_string())?;
            formats::write_file(&path, |out| out.write_all(&bytes))
                .map_err(|error| error.to_string())?;
            Ok::<_, String>(notices)
        };
        self.spawn(format!("Exporting {name}"), Purpose::Export, work, move |editor, result| {
            match result {
                Ok(notices) if notices.is_empty() || editor.is_quitting() => {
                    editor.notify(format!("Exported {name}"))
                }
                Ok(notices) => editor.inform(format!("Exported {name}"), notices.join("\n\n")),
                Err(error) => editor.fail(format!("Cannot export {name}"), error),
            }
        });
    }
}
