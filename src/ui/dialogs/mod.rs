//! Dialogs. One is open at a time, and the editor's questions come before any other.

mod booklet;
mod cases;
mod choose_file;
mod close_up;
mod colour_choice;
mod details;
mod export;
mod frame;
mod generate;
mod go_to;
mod help;
mod import;
mod new_puzzle;
mod palette;
mod parts;
mod picture;
mod preview;
mod question;
mod resize;
mod rule_tiles;
mod samples;
mod scale;
mod share;
mod symbols;
mod text_layout;
mod text_preview;
mod tiled;
mod tiles;

use eframe::egui::{Context, Id, Ui};

use crate::editor::{DialogId, Editor, PathRequest, Prompt, Reply, TabCommand, TabId};
use crate::puzzle::Mask;
use crate::words::tr;
use parts::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Stay,
    Close,
}

trait Dialog {
    fn title(&self, editor: &Editor) -> String;

    fn width(&self) -> f32 {
        420.0
    }

    /// It scrolls where the window is short.
    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow;

    /// From right to left. They never scroll out of sight.
    fn buttons(&mut self, ui: &mut Ui, _editor: &mut Editor) -> Flow {
        close_button(ui, &tr!("Close"))
    }

    /// Whether it has been answered elsewhere.
    fn is_over(&self) -> bool {
        false
    }

    fn keep_work(&self, _editor: &mut Editor) {}

    /// For a prompt that has closed: what the editor is told.
    fn reply(&self) -> Reply {
        Reply::Dismiss
    }

    /// It shows no title or buttons, and hangs from the top so that it stays still as it changes.
    fn is_bare(&self) -> bool {
        false
    }
}

#[derive(Default)]
pub struct Dialogs {
    sheet: Option<Box<dyn Dialog>>,
    /// The tab that the sheet was opened for.
    tab: TabId,
    prompt: Option<Box<dyn Dialog>>,
    prompt_number: Option<u64>,
    sheet_number: u64,
    chosen: choose_file::Chosen,
}

impl Dialogs {
    pub fn is_open(&self, editor: &Editor) -> bool {
        self.sheet.is_some() || editor.prompt().is_some()
    }

    pub fn open(&mut self, sheet: DialogId, editor: &Editor) {
        self.begin(
            editor,
            match sheet {
                DialogId::New => Box::new(new_puzzle::NewPuzzle::new(editor)),
                DialogId::Samples => Box::new(samples::Gallery::new(editor)),
                DialogId::Generate => Box::new(generate::Generate::new(editor)),
                DialogId::Shaped => Box::new(generate::Generate::shaped(editor, None)),
                DialogId::Export => Box::new(export::ExportDialog::new(editor)),
                DialogId::Print => Box::new(export::ExportDialog::for_printing(editor)),
                DialogId::Worksheet => Box::new(export::ExportDialog::for_a_class(editor)),
                DialogId::Booklet => Box::new(booklet::BookletDialog::new(editor)),
                DialogId::Link => Box::new(share::ShareDialog::new(editor)),
                DialogId::Resize => Box::new(resize::Resize::new(editor)),
                DialogId::Scale => Box::new(scale::ScaleDialog::new(editor)),
                DialogId::Tiles if editor.tab().puzzle().tiles.takes_symbols => {
                    Box::new(symbols::SymbolsDialog::new(editor))
                }
                DialogId::Tiles => Box::new(tiles::TilesDialog::new(editor)),
                DialogId::ChangeKind => Box::new(new_puzzle::ChangeKind::new(editor)),
                DialogId::Details => Box::new(details::DetailsDialog::new(editor)),
                DialogId::Layout => Box::new(text_layout::LayoutDialog::new(editor)),
                DialogId::GoTo => Box::new(go_to::GoTo::default()),
                DialogId::Rules => Box::new(help::Rules),
                DialogId::Palette => Box::new(palette::Palette::default()),
                DialogId::Shortcuts => Box::new(help::Shortcuts),
            },
        );
    }

    pub fn generate_in(&mut self, mask: Mask, editor: &Editor) {
        self.begin(editor, Box::new(generate::Generate::shaped(editor, Some(mask))));
    }

    pub fn ask_for_path(&mut self, request: PathRequest, editor: &mut Editor) {
        self.close(editor);
        let dialog = choose_file::ChooseFile::new(request, &self.chosen, editor);
        // It has opened the system's dialog, and ours only adds a place to type a path.
        if !editor.background().host().is_in_browser() {
            self.begin(editor, Box::new(dialog));
        }
    }

    fn begin(&mut self, editor: &Editor, sheet: Box<dyn Dialog>) {
        (self.sheet, self.tab) = (Some(sheet), editor.tab().id());
        self.sheet_number += 1;
    }

    /// Acts on what the system's file dialogs have said.
    pub fn take_answers(&mut self, editor: &mut Editor) {
        let answers: Vec<_> = std::iter::from_fn(|| self.chosen.take()).collect();
        self.sheet.take_if(|sheet| sheet.is_over());
        answers.into_iter().for_each(|answer| editor.run(answer));
    }

    /// Closes the sheet without the user's word, and so keeps what they have typed in it.
    pub fn close(&mut self, editor: &mut Editor) {
        if let Some(sheet) = self.sheet.take().filter(|_| activate(editor, self.tab)) {
            sheet.keep_work(editor);
        }
    }

    pub fn show(&mut self, ctx: &Context, editor: &mut Editor) {
        if std::mem::replace(&mut self.prompt_number, editor.prompt_number()) != self.prompt_number
        {
            self.prompt = None;
        }
        if let Some(prompt) = editor.prompt() {
            let dialog = self.prompt.get_or_insert_with(|| match prompt.clone() {
                Prompt::Question(question) => Box::new(question::Ask::new(question)),
                Prompt::Picture(offer) => Box::new(picture::PictureDialog::new(offer)),
                Prompt::Cases { loaded, path } => Box::new(cases::Cases::new(loaded, path)),
                Prompt::Import { unread, path } if unread.map_parts.is_empty() => {
                    Box::new(import::Import::new(unread.bytes, unread.hints, path))
                }
                Prompt::Import { unread, path } => {
                    Box::new(tiled::TiledDialog::new(unread, path, editor.kinds()))
                }
            });
            let id = Id::unique(("prompt", self.prompt_number));
            if frame::show(ctx, id, &mut **dialog, editor) == Flow::Close {
                editor.run(dialog.reply());
                self.prompt = None;
            }
        } else if let Some(dialog) = &mut self.sheet
            // A file that opens meanwhile must not take the place of the tab that it acts on.
            && (!activate(editor, self.tab) || frame::show(ctx, Id::unique(("sheet", self.sheet_number)), &mut **dialog, editor) == Flow::Close)
        {
            self.sheet = None;
        }
    }
}

/// Shows the tab, and says whether it is still open.
fn activate(editor: &mut Editor, id: TabId) -> bool {
    if editor.tab().id() != id {
        editor.run(TabCommand::Activate(id));
    }
    editor.tab().id() == id
}
