//! Copying and pasting.

use std::sync::Arc;

use super::background::{MOST_CELLS_IN_A_FRAME, Tasks};
use super::files::loss_question;
use super::tabs::{Edit, Piece, parse_piece};
use super::{
    Background, Document, FileCommand, Purpose, Reply, Request, Tab, TabCommand, TabId, Task,
    Workspace,
};
use crate::formats::{self, Format};
use crate::grid::{Board, Pos};
use crate::host::fonts;
use crate::progress::Progress;
use crate::puzzle::{Answer, Puzzle};
use crate::render::export::{self, Options, TableText};
use crate::words::{sentences, tr};

pub enum ClipboardCommand {
    /// A piece floats. A share code or a whole puzzle opens in a tab.
    Paste(String),
    CopyLink(String),
    /// Says that a field cannot take what was pasted into it.
    RefusePaste {
        most_letters: usize,
    },
    /// Says that a browser would not hand over the clipboard when it was asked.
    Refused,
}

#[derive(Default)]
pub struct Clipboard {
    /// What was last copied, with its text. It is pasted as a piece whatever it looks like.
    copied: Option<(Piece, Arc<str>)>,
    tasks: Tasks<Done>,
    /// Work that was too small to be a task.
    done: Vec<Done>,
}

enum Done {
    CopiedPiece(Piece, String),
    /// With the notice for it.
    Copied(Result<Request, String>, String),
    Pasted(TabId, Piece, Pos),
    Open(FileCommand),
}

/// `puzzle`'s kind and tiles, with another board.
fn with_board(puzzle: &Puzzle, board: Board) -> Puzzle {
    Puzzle { tiles: puzzle.tiles.clone(), ..Puzzle::new(puzzle.kind, board) }
}

impl Clipboard {
    pub(super) fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.tasks.iter()
    }

    pub(super) fn take_results(&mut self, workspace: &mut Workspace) {
        for done in self.done.drain(..).chain(self.tasks.take_results(&mut workspace.outbox)) {
            let outbox = &mut workspace.outbox;
            match done {
                Done::CopiedPiece(piece, text) => {
                    outbox.notify(tr!("Copied {size} cells as text", size = piece.board.size()));
                    self.copied = Some((piece, text.as_str().into()));
                    outbox.request(Request::CopyText(text));
                }
                Done::Copied(Ok(request), notice) => {
                    outbox.request(request);
                    outbox.notify(notice);
                }
                Done::Copied(Err(error), _) => outbox.inform(tr!("Cannot copy that"), error),
                Done::Pasted(id, ..) if workspace.tabs.get_mut(id).is_none() => {}
                Done::Pasted(id, piece, centre) => {
                    workspace.pass_on(TabCommand::Activate(id));
                    workspace.pass_on(TabCommand::Paste(piece, centre));
                }
                Done::Open(command) => workspace.pass_on(command),
            }
        }
    }

    /// Small work is done at once, so that the next key finds it done.
    fn start(
        &mut self,
        cells: usize,
        background: &Background,
        label: String,
        work: impl FnOnce() -> Done + Send + 'static,
    ) {
        if cells <= MOST_CELLS_IN_A_FRAME {
            self.done.push(work());
        } else {
            self.tasks.start(background, label, Purpose::Other, |_| work());
        }
    }

    pub(super) fn copy_piece(&mut self, tab: &Tab, background: &Background) {
        let size = tab.selection().map_or(tab.puzzle().size(), |it| it.rect().size);
        let piece = tab.selected_piece();
        self.start(size.area(), background, tr!("Copying"), move || {
            let piece = piece();
            let text = piece.text();
            Done::CopiedPiece(piece, text)
        });
    }

    /// A pasted piece floats around `centre`.
    pub(super) fn run(
        &mut self,
        command: ClipboardCommand,
        centre: Pos,
        workspace: &mut Workspace,
    ) {
        let text = match command {
            ClipboardCommand::Paste(text) => text,
            ClipboardCommand::Refused => {
                let why = tr!("The browser did not allow it. Paste with the keyboard instead.");
                return workspace.outbox.inform(tr!("Cannot read the clipboard"), why);
            }
            ClipboardCommand::CopyLink(link) => {
                let copied = Done::Copied(Ok(Request::CopyText(link)), tr!("Copied the link"));
                return self.done.push(copied);
            }
            ClipboardCommand::RefusePaste { most_letters } => {
                let why = tr!("A field takes up to {n} letter at once."
                    | "A field takes up to {n} letters at once." % most_letters);
                return workspace.outbox.inform(tr!("That is too long to paste here"), why);
            }
        };
        let tab = workspace.tabs.active();
        let (room, like) = (tab.puzzle().size(), with_board(tab.puzzle(), Board::default()));
        let (id, copied, is_playing) = (tab.id(), self.copied.clone(), tab.play().is_some());
        self.start(text.len(), &workspace.background, tr!("Reading the clipboard"), move || {
            let is_whole = |piece: &Board| {
                like.tiles.uniques().next().is_some()
                    && with_board(&like, piece.clone()).lacks().is_none()
            };
            let is_piece = |piece: &Board| {
                let fits = piece.size().rows <= room.rows && piece.size().cols <= room.cols;
                fits && !is_whole(piece)
            };
            let piece = match copied {
                Some((piece, its)) if its.split_whitespace().eq(text.split_whitespace()) => {
                    Some(piece)
                }
                _ => parse_piece(&like.tiles, &text)
                    .filter(is_piece)
                    .map(|board| Piece::new(board, &like.tiles)),
            };
            match piece.filter(|_| !is_playing) {
                Some(piece) => Done::Pasted(id, piece, centre),
                None => Done::Open(FileCommand::OpenText(text)),
            }
        });
    }

    /// Takes the pasted piece off the board, and opens it in a tab.
    pub(super) fn open_piece(&mut self, tab: &mut Tab, background: &Background) {
        let cells = tab.selection().map_or(0, |selection| selection.rect().size.area());
        let (piece, like) = (tab.selected_piece(), with_board(tab.puzzle(), Board::default()));
        tab.edit(Edit::DropSelection, background);
        self.start(cells, background, tr!("Opening the piece"), move || {
            // Stamping it on an empty board leaves out any second start.
            let piece = piece();
            let empty = with_board(&like, Board::filled(piece.board.size(), like.tiles.blank));
            let mut document = Document::new(empty);
            document.stamp(&piece.board, Pos::default());
            piece.annotate(&mut document, Pos::default(), None);
            let puzzle = document.puzzle().clone().with_preferred_solver();
            Done::Open(FileCommand::OpenUnsaved(puzzle, None))
        });
    }

    fn copy(
        &mut self,
        workspace: &Workspace,
        notice: String,
        make: impl FnOnce(&Progress) -> Result<Request, String> + Send + 'static,
    ) {
        let work = move |progress: &_| Done::Copied(make(progress), notice);
        self.tasks.start(&workspace.background, tr!("Copying"), Purpose::Other, work);
    }

    pub(super) fn copy_output(&mut self, answer: Arc<Answer>, workspace: &Workspace) {
        let kind = workspace.tabs.active().kind();
        self.copy(workspace, tr!("Copied the output"), move |_| {
            Ok(Request::CopyText(answer.output.text(&kind.judge)))
        });
    }

    pub(super) fn copy_share_code(&mut self, workspace: &Workspace) {
        let puzzle = workspace.tabs.active().shared_puzzle();
        let notice = formats::note(&puzzle, Format::ShareCode)
            .map_or(tr!("Copied the share code"), |note| tr!("Copied. {note}", note));
        self.copy(workspace, notice, move |_| {
            Ok(Request::CopyText(formats::to_share_code(&puzzle)))
        });
    }

    pub(super) fn copy_text(&mut self, format: Format, workspace: &mut Workspace) {
        let puzzle = workspace.tabs.active().shown_puzzle();
        let go_on = (tr!("Copy anyway"), Reply::CopyText(Box::new(puzzle.clone()), format));
        match loss_question(&puzzle, format, go_on) {
            Some(question) => workspace.outbox.ask(question),
            None => self.copy_lossy_text(puzzle, format, workspace),
        }
    }

    pub(super) fn copy_lossy_text(
        &mut self,
        puzzle: Puzzle,
        format: Format,
        workspace: &Workspace,
    ) {
        let notice = match formats::note(&puzzle, format) {
            Some(note) => tr!("Copied. {note}", note),
            None if format == Format::Source => tr!("Copied the text as it came"),
            None => tr!("Copied the judge's input"),
        };
        self.copy(workspace, notice, move |_| {
            formats::to_text(&[puzzle], format).map(Request::CopyText)
        });
    }

    pub(super) fn copy_frame_text(&mut self, workspace: &Workspace) {
        let tab = workspace.tabs.active();
        let (puzzle, step) = (tab.shown_puzzle(), tab.step());
        self.copy(workspace, tr!("Copied this step as text"), move |progress| {
            puzzle.text_at(step, progress).map(Request::CopyText).map_err(|error| error.to_string())
        });
    }

    pub(super) fn copy_table(&mut self, workspace: &Workspace) {
        let puzzle = workspace.tabs.active().shown_puzzle();
        let work = move |progress: &_| match export::to_table(&puzzle, progress) {
            Ok(TableText { csv, notices }) => {
                let notice =
                    sentences([tr!("Copied the table as CSV.")].into_iter().chain(notices));
                Done::Copied(Ok(Request::CopyText(csv)), notice)
            }
            Err(error) => Done::Copied(Err(error.to_string()), String::new()),
        };
        self.tasks.start(&workspace.background, tr!("Copying"), Purpose::Other, work);
    }

    pub(super) fn copy_picture(&mut self, workspace: &Workspace) {
        let tab = workspace.tabs.active();
        let puzzle = tab.shown_puzzle();
        let options = Options { step: Some(tab.step()), ..tab.export_options() };
        self.copy(workspace, tr!("Copied this step as a picture"), move |progress| {
            let picture =
                fonts::with_fetched(progress, || export::picture(&puzzle, &options, progress));
            picture.map(Request::CopyPicture).map_err(|error| error.to_string())
        });
    }
}
