//! Copying and pasting.

use super::exporting::loss_question;
use super::selection::parse_piece;
use super::{Editor, Purpose, Reply, Request, Tool};
use crate::formats::{self, Format};
use crate::grid::Board;
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::export::{self, Options};

impl Editor {
    pub(super) fn copy_piece(&mut self) {
        let piece = self.tab().selected_piece();
        self.notify(format!("Copied {} cells as text", piece.size()));
        self.request(Request::CopyText(piece.to_text(false)));
        self.copied = Some(piece);
    }

    /// A piece floats. A share code or a whole puzzle opens in a tab.
    pub fn paste(&mut self, text: String) {
        match parse_piece(&self.tab().puzzle().tiles, &text).filter(|piece| self.is_piece(piece)) {
            Some(piece) => {
                let middle = self.camera().point_at([0.0, 0.0]).cell();
                let centre = self.pointed_cell().unwrap_or(middle);
                self.toolbox.tool = Tool::Select;
                self.tab_mut().paste(piece, centre);
            }
            None => self.open_text(text),
        }
    }

    fn is_piece(&self, piece: &Board) -> bool {
        let (kind, board, size) = (self.tab().kind(), self.tab().puzzle().size(), piece.size());
        let has_markers = self.tab().puzzle().tiles.uniques().next().is_some();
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
            super::Document::new(Puzzle::new(kind, Board::filled(piece.size(), kind.tiles.blank)));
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
        let kind = self.tab().kind();
        if let Some(answer) = self.snapshot().and_then(|snapshot| snapshot.lead().answer()).cloned()
        {
            self.copy_text("the output", move |_| Ok(answer.output.text(&kind.judge)));
        }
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
            Ok(puzzle.tiles.printed_frame(&*replay).to_text(puzzle.kind.judge.spaced))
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
}
