//! The clipboard, and exports.

use std::path::PathBuf;

use super::opening::file_name;
use super::selection::parse_piece;
use super::{Editor, PathPurpose, Purpose, Question, Reply, Request, Tool};
use crate::formats::{self, Format};
use crate::grid::Board;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Role};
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
fn loss_question(
    puzzle: &Puzzle,
    format: Format,
    go_on: (&'static str, Reply),
) -> Option<Question> {
    let losses = formats::losses(puzzle, format);
    let text = format!(
        "This format cannot hold {}. Without that, the answer may change.",
        losses.join(", or ")
    );
    (!losses.is_empty()).then(|| {
        Question::new("Leave part of the puzzle out?", text, [("Cancel", Reply::Dismiss), go_on])
    })
}

impl Editor {
    pub(super) fn copy_piece(&mut self) {
        let piece = self.tab().selected_piece();
        self.notify(format!("Copied {} cells as text", piece.size()));
        self.request(Request::CopyText(piece.to_text(false)));
        self.copied = Some(piece);
    }

    /// A piece floats. A share code or a whole puzzle opens in a tab.
    pub fn paste(&mut self, text: String) {
        match parse_piece(self.tab().kind(), &text).filter(|piece| self.is_piece(piece)) {
            Some(piece) => {
                let middle = self.camera().point_at([0.0, 0.0]).cell();
                let centre =
                    self.hover.or(self.uses_cursor.then_some(self.tab().cursor)).unwrap_or(middle);
                self.toolbox.tool = Tool::Select;
                self.tab_mut().paste(piece, centre);
            }
            None => self.open_text(text),
        }
    }

    fn is_piece(&self, piece: &Board) -> bool {
        let (kind, board, size) = (self.tab().kind(), self.tab().puzzle().size(), piece.size());
        let has_markers = kind.tiles.iter().any(|tile| tile.role == Role::Unique);
        let is_whole = || has_markers && Puzzle::new(kind, piece.clone()).lacks().is_none();
        let fits = size.rows <= board.rows && size.cols <= board.cols;
        self.tab().play.is_none() && (self.copied.as_ref() == Some(piece) || fits && !is_whole())
    }

    pub(super) fn open_piece(&mut self) {
        let tab = self.tab_mut();
        let piece = tab.selected_piece();
        tab.cancel_gesture();
        tab.drop_selection();
        // Stamping it on an empty board leaves out any second start.
        let kind = tab.kind();
        let mut document =
            super::Document::new(Puzzle::new(kind, Board::filled(piece.size(), kind.blank)));
        document.stamp(&piece, Default::default());
        self.add_unsaved(document.puzzle().clone().with_preferred_solver());
    }

    fn copy_text(
        &mut self,
        what: &'static str,
        make: impl FnOnce(&Progress) -> Result<String, String> + Send + 'static,
    ) {
        self.spawn(
            format!("Copying {what}"),
            Purpose::Other,
            make,
            move |editor, text| match text {
                Ok(text) => {
                    editor.request(Request::CopyText(text));
                    editor.notify(format!("Copied {what}"));
                }
                Err(error) => editor.fail(format!("Cannot copy {what}"), error),
            },
        );
    }

    pub(super) fn copy_output(&mut self) {
        let puzzle = self.tab().shown_puzzle();
        self.copy_text("the output", move |progress| {
            let output = puzzle.output(progress).map_err(|error| error.to_string())?;
            Ok(output.text(&puzzle.kind.judge))
        });
    }

    pub(super) fn copy_share_code(&mut self) {
        let puzzle = self.tab().puzzle().clone();
        self.copy_text("the share code", move |_| Ok(formats::to_share_code(&puzzle)));
    }

    pub(super) fn copy_judge_input(&mut self) {
        let puzzle = self.tab().shown_puzzle();
        let go_on = ("Copy anyway", Reply::CopyJudgeInput(Box::new(puzzle.clone())));
        match loss_question(&puzzle, Format::Judge, go_on) {
            Some(question) => self.ask(question),
            None => self.copy_lossy_judge_input(puzzle),
        }
    }

    pub(super) fn copy_lossy_judge_input(&mut self, puzzle: Puzzle) {
        self.copy_text("the judge's input", |_| formats::to_text(&[puzzle], Format::Judge));
    }

    pub(super) fn copy_frame_text(&mut self) {
        let (puzzle, step) = (self.tab().shown_puzzle(), self.tab().step());
        self.copy_text("this step as text", move |progress| {
            let mut replay = puzzle.record(progress).map_err(|error| error.to_string())?.replay;
            replay.seek(step);
            Ok(puzzle.kind.printed_frame(&*replay).to_text(puzzle.kind.judge.spaced))
        });
    }

    pub(super) fn copy_picture(&mut self) {
        let (puzzle, tab) = (self.tab().shown_puzzle(), self.tab());
        let options =
            Options { step: Some(tab.step()), rivals: tab.rivals.clone(), ..Options::default() };
        let work = move |progress: &_| export::picture(&puzzle, &options, progress);
        self.spawn("Copying the picture", Purpose::Other, work, |editor, picture| match picture {
            Ok(picture) => {
                editor.request(Request::CopyPicture(picture));
                editor.notify("Copied this step as a picture");
            }
            Err(error) => editor.fail("Cannot copy the picture", error.to_string()),
        });
    }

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
                Ok(notices) => {
                    editor.notify([vec![format!("Exported {name}")], notices].concat().join(" · "))
                }
                Err(error) => editor.fail(format!("Cannot export {name}"), error),
            }
        });
    }
}
