//! Text that the user helps to read, as in a spreadsheet: the text on the left, the board that it
//! gives on the right.

mod form;
mod lines;
mod meanings;
pub(super) mod named;
mod relabel;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Align, Frame, Layout, Rect, ScrollArea, TextEdit, Ui, UiBuilder, vec2};

use super::close_up::CloseUp;
use super::preview::{Preview, board_pixels, message};
use super::{Dialog, Flow, confirm, thin_walls_box};
use crate::editor::{Editor, FileCommand};
use crate::formats::{self, Hints, Loaded, ReadError, TrialImport};
use crate::puzzle::Puzzle;
use crate::ui::theme::Colours;
use crate::ui::widgets::{self, MOST_LETTERS_IN_A_FIELD};
use crate::ui::window_size::is_narrow;
use crate::words::{sentences, tr};

/// All that a reading depends on.
#[derive(Clone)]
struct Choices {
    bytes: Arc<[u8]>,
    hints: Hints,
}

/// The text is told apart by its address, since it may be huge and this is asked in every frame.
impl PartialEq for Choices {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes) && self.hints == other.hints
    }
}

pub struct Import {
    choices: Choices,
    path: Option<PathBuf>,
    named: named::LayoutMenu,
    /// The text, while it is being edited.
    typed: Option<String>,
    thin_walls: bool,
    preview: Preview<Choices, Arc<TrialImport>>,
    /// What the preview last gave, which stays on show while the next is made.
    shown: Option<Arc<TrialImport>>,
    close_up: CloseUp,
    /// What all but the two panes took when it was last shown.
    others_height: f32,
}

impl Import {
    pub fn new(bytes: Arc<[u8]>, hints: Hints, path: Option<PathBuf>) -> Self {
        Self {
            typed: bytes.is_empty().then(String::new),
            choices: Choices { bytes, hints },
            path,
            named: named::LayoutMenu::default(),
            thin_walls: false,
            preview: Preview::crisp(),
            shown: None,
            close_up: CloseUp::default(),
            others_height: 0.0,
        }
    }

    /// Says whether a new reading has arrived.
    fn follow(&mut self, ui: &Ui, editor: &Editor) -> bool {
        let (path, kinds) = (self.path.clone(), editor.kinds());
        self.preview.follow(ui, editor.background(), &self.choices, move |choices, _| {
            let trial = TrialImport::new(&choices.bytes, path.as_deref(), kinds, &choices.hints);
            let pixels = trial.board.as_ref().map(board_pixels);
            Ok((Arc::new(trial), pixels))
        });
        let is_new =
            |it: &&Arc<TrialImport>| self.shown.as_ref().is_none_or(|old| !Arc::ptr_eq(old, it));
        let new = self.preview.value().filter(is_new).cloned();
        new.map(|new| self.shown = Some(new)).is_some()
    }

    /// Gives the height that the panes took, which is `panes` unless that is too little.
    fn parts(&mut self, ui: &mut Ui, editor: &mut Editor, panes: f32, is_new: bool) -> f32 {
        let trial = self.shown.clone();
        form::show(ui, editor, trial.as_deref(), &mut self.choices.hints, &mut self.named);
        let panes = self.panes(ui, panes, trial.as_deref(), is_new);
        if let Some(trial) = &trial {
            if let Some(kind) = trial.kind(editor.kinds()).filter(|it| !it.tiles.takes_symbols) {
                meanings::show(ui, trial, kind, &mut self.choices.hints);
            }
            self.outcome(ui, trial);
            form::offers(ui, trial, &mut self.choices.hints);
        }
        if is_narrow(ui) {
            ui.horizontal_wrapped(|ui| self.extras(ui));
        }
        panes
    }

    fn panes(
        &mut self,
        ui: &mut Ui,
        height: f32,
        trial: Option<&TrialImport>,
        is_new: bool,
    ) -> f32 {
        const GAP: f32 = 10.0;
        let (width, height) = (ui.available_width(), height.max(150.0));
        let (text, board) = if is_narrow(ui) {
            let height = (height / 2.0).max(130.0);
            (ui.allocate_space(vec2(width, height)).1, ui.allocate_space(vec2(width, height)).1)
        } else {
            let (text, board) =
                ui.allocate_space(vec2(width, height)).1.split_left_right_at_fraction(0.58);
            (text, board.with_min_x(board.left() + GAP))
        };
        self.text(ui, text, trial, is_new);
        self.board(ui, board, trial);
        text.union(board).height()
    }

    fn text(&mut self, ui: &mut Ui, room: Rect, trial: Option<&TrialImport>, is_new: bool) {
        ui.painter().rect_filled(room, 8, Colours::of(ui).well);
        if let Some(typed) = &mut self.typed {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(room.shrink(8.0)));
            let field =
                TextEdit::multiline(typed).code_editor().lock_focus(false).frame(Frame::NONE);
            let field =
                field.hint_text(tr!("Paste or type a grid here")).min_size(ui.available_size());
            let area = ScrollArea::vertical().id_salt("typed").auto_shrink(false);
            let field = area.show(&mut ui, |ui| ui.add(field.desired_width(f32::INFINITY))).inner;
            if typed.is_empty() && ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            if field.accessible_name(tr!("The text")).changed() {
                self.choices.bytes = typed.as_bytes().into();
            }
        } else if let Some(outline) = trial.and_then(|it| lines::show(ui, room, it, is_new)) {
            self.choices.hints.outline = Some(outline);
        }
    }

    fn board(&mut self, ui: &Ui, room: Rect, trial: Option<&TrialImport>) {
        let Some(mut puzzle) = trial.and_then(|it| it.board.clone()) else {
            let text = if trial.is_some() { tr!("No board yet") } else { tr!("Reading…") };
            return message(ui, room, text, Colours::of(ui).quiet);
        };
        self.finish(&mut puzzle);
        if !self.close_up.paint(ui, room, &puzzle) {
            self.preview.paint(ui, room);
        }
    }

    /// What was read, or why nothing was.
    fn outcome(&mut self, ui: &mut Ui, trial: &TrialImport) {
        let said = match (&trial.inspection.result, &trial.board) {
            _ if self.choices.bytes.is_empty() => return,
            (Err(error), _) => {
                widgets::error(ui, &ReadError { file: None, ..error.clone() }.to_string())
            }
            (Ok(_), None) => {
                widgets::error(ui, &tr!("This input has no cells, so there is no board to show."))
            }
            (Ok(Loaded { cases, notices, .. }), Some(board)) => {
                let (kind, size) = (board.kind.title, board.size());
                let what = match cases.len() {
                    1 => tr!("{kind}, {size} cells.", kind, size),
                    count => {
                        tr!("{kind}, {count} cases. The first has {size} cells.", kind, count, size)
                    }
                };
                let lack = board.lacks().map(|lack| {
                    tr!("It is unfinished: {lack}.", lack = lack.trim_end_matches('.'))
                });
                widgets::quiet(ui, sentences([&what].into_iter().chain(notices).chain(&lack)))
            }
        };
        widgets::announce(&said);
    }

    fn finish(&self, puzzle: &mut Puzzle) {
        puzzle.details.thin_walls |= self.thin_walls && puzzle.suits_thin_walls();
    }

    /// The file alone would not give this puzzle again, so it opens unsaved, under the file's name.
    fn open(&self, mut loaded: Loaded, editor: &mut Editor) {
        if let Some(first) = loaded.cases.first_mut() {
            self.finish(first);
            let name = self.path.as_ref().and_then(|path| path.file_stem());
            if let Some(name) = name.filter(|_| first.details.title.is_empty()) {
                first.details.title = name.to_string_lossy().into();
            }
        }
        editor.run(FileCommand::OpenLoaded { loaded, case: None, path: None });
    }

    fn extras(&mut self, ui: &mut Ui) {
        self.edit_button(ui);
        if let Some(puzzle) = self.shown.as_ref().and_then(|it| it.loaded().and(it.board.as_ref()))
        {
            thin_walls_box(ui, puzzle, &mut self.thin_walls);
        }
    }

    fn edit_button(&mut self, ui: &mut Ui) {
        let is_short = self.choices.bytes.len() <= MOST_LETTERS_IN_A_FIELD;
        let (text, is_on) = (tr!("Edit the text"), Some(self.typed.is_some()));
        let button =
            ui.add_enabled_ui(is_short, |ui| widgets::text_button(ui, &text, 0.0, is_on)).inner;
        let button = button.on_disabled_hover_text(tr!("It is too long to edit here"));
        if button.on_hover_text(tr!("Correct or replace it here. No file is changed")).clicked() {
            let text = || formats::decode_text(&self.choices.bytes).into_owned();
            self.typed = self.typed.is_none().then(text);
        }
    }
}

impl Dialog for Import {
    fn title(&self, _: &Editor) -> String {
        match self.path.as_ref().and_then(|path| path.file_name()) {
            Some(name) => {
                tr!("Import {name}", name = crate::words::shortened(&name.to_string_lossy(), 48))
            }
            None => tr!("Import text"),
        }
    }

    fn width(&self) -> f32 {
        880.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let is_new = self.follow(ui, editor);
        let before = self.choices.clone();
        let height = (ui.content_rect().height() - 210.0).clamp(300.0, 570.0);
        // The panes give or take what the rest needs, so that the buttons below stay where they are.
        let mut inner = ui.new_child(UiBuilder::new());
        let panes = self.parts(&mut inner, editor, height - self.others_height, is_new);
        ui.allocate_space(vec2(ui.available_width(), panes + self.others_height));
        let others = inner.min_rect().height() - panes;
        if (std::mem::replace(&mut self.others_height, others) - others).abs() > 0.5 {
            ui.request_discard("import-panes");
            ui.request_repaint();
        }
        // At once, so that no button acts on what the last choices gave.
        if self.choices != before {
            self.follow(ui, editor);
        }
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let trial = self.preview.value().cloned();
        let loaded = trial.as_ref().and_then(|it| it.loaded());
        let mut flow = confirm(ui, &tr!("Import"), loaded.is_some(), || {
            loaded.into_iter().for_each(|loaded| self.open(loaded.clone(), editor));
        });
        if let Some(grid) = trial.as_ref().and_then(|it| it.as_grid.as_ref()) {
            let button = widgets::text_button(ui, &tr!("Open as a grid of symbols"), 0.0, None);
            let tip = tr!("Each symbol keeps its own colour. Draw, share, count regions or spread");
            if button.on_hover_text(tip).clicked() {
                self.open(grid.clone(), editor);
                flow = Flow::Close;
            }
        }
        if !is_narrow(ui) {
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| self.extras(ui));
        }
        flow
    }
}
