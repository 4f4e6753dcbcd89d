//! The layout in which a puzzle is written as text: seeing it, changing it and naming it.

use eframe::egui::{TextStyle, Ui};

use super::preview::Preview;
use super::{Dialog, Flow, LABEL_WIDTH, confirm};
use crate::editor::{Editor, TabCommand};
use crate::formats::{self, Format, named_layouts};
use crate::grid::Size;
use crate::puzzle::{Layout, Outline, Puzzle};
use crate::render::Pixels;
use crate::ui::widgets;
use crate::words::{listed, sentences, tr};

const SHOWN_BYTES: usize = 20_000;
const BUTTON_WIDTH: f32 = 76.0;

pub struct LayoutDialog {
    /// With the layout as it would be.
    puzzle: Puzzle,
    lines: String,
    name: String,
    saved: Vec<String>,
    /// What the last change came to.
    outcome: Result<String, String>,
    /// Counts the changes, for the preview to follow.
    changes: u32,
    /// The start of the text, and what it leaves out.
    preview: Preview<u32, Result<(String, String), String>>,
}

impl LayoutDialog {
    pub fn new(editor: &Editor) -> Self {
        let mut puzzle = editor.tab().puzzle().clone();
        if puzzle.details.layout.get().is_none() {
            puzzle.details.layout = Layout::of_judge(puzzle.kind).into();
        }
        let saved = named_layouts::list(editor.background().host().storage());
        let (lines, name, outcome) = (lines_of(&puzzle), String::new(), Ok(String::new()));
        Self { puzzle, lines, name, saved, outcome, changes: 0, preview: Preview::new(true) }
    }

    fn lines(&mut self, ui: &mut Ui) {
        let field = widgets::field(&mut self.lines, f32::INFINITY).font(TextStyle::Monospace);
        let field = ui.add(field.char_limit(600)).on_hover_text(tr!(
            "What the text holds, with / between lines, as in: rows columns k / grid"
        ));
        if field.changed() {
            let first = self.puzzle.details.layout.get().map_or(0, |layout| layout.counts_from);
            let set =
                self.lines.parse().map(|it| formats::set_outline(&mut self.puzzle, it, first));
            (self.outcome, self.changes) = (set.map(|()| String::new()), self.changes + 1);
        }
    }

    fn naming(&mut self, ui: &mut Ui, editor: &Editor) {
        let storage = editor.background().host().storage();
        let width = ui.available_width() - 2.0 * (BUTTON_WIDTH + ui.spacing().item_spacing.x);
        ui.add(
            widgets::field(&mut self.name, width)
                .char_limit(40)
                .hint_text(tr!("Such as contest-3")),
        )
        .on_hover_text(tr!("A name under which to use this layout and its symbols again"));
        let name = self.name.trim().to_lowercase().replace(' ', "-");
        let button = |ui: &mut Ui, is_able: bool, text: String, tip: String| {
            let button = ui
                .add_enabled_ui(is_able, |ui| widgets::text_button(ui, &text, BUTTON_WIDTH, None));
            button.inner.on_hover_text(&tip).on_disabled_hover_text(&tip).clicked()
        };
        let tip = tr!("Offer it under this name when importing, and to --layout");
        if button(ui, !name.is_empty(), tr!("Save"), tip) {
            let saved = named_layouts::save(storage, &name, &self.puzzle);
            self.outcome = saved.map(|()| tr!("Saved the layout as {name}.", name));
            self.saved = named_layouts::list(storage);
        }
        if button(
            ui,
            self.saved.contains(&name),
            tr!("Remove"),
            tr!("Forget the saved layout of this name"),
        ) {
            let removed = named_layouts::remove(storage, &name);
            self.outcome = removed.map(|()| tr!("Removed the layout {name}.", name));
            self.saved = named_layouts::list(storage);
        }
    }

    fn saved(&mut self, ui: &mut Ui, editor: &Editor) {
        let Some(name) = choose_saved(ui, &self.saved, ui.available_width()) else { return };
        let storage = editor.background().host().storage();
        let found = named_layouts::layout_for(&self.puzzle, storage, &name, editor.kinds());
        self.outcome =
            found.map(|layout| self.puzzle.details.layout = layout.into()).map(|()| String::new());
        (self.name, self.lines, self.changes) = (name, lines_of(&self.puzzle), self.changes + 1);
    }

    fn text(&mut self, ui: &mut Ui, editor: &Editor) {
        let puzzle = self.puzzle.clone();
        self.preview.follow(ui, editor.background(), &self.changes, move |_, _| {
            Ok((written(puzzle), Pixels::filled(Size::new(1, 1), Default::default())))
        });
        self.preview.keep_looking(ui);
        match self.preview.value() {
            Some(Ok((text, left_out))) => {
                widgets::listing(ui, "text in its layout", text);
                widgets::quiet(ui, left_out);
            }
            Some(Err(fault)) => _ = widgets::error(ui, fault),
            None => widgets::listing(ui, "text in its layout", ""),
        }
    }
}

/// A list of the layouts that have names.
fn choose_saved(ui: &mut Ui, names: &[String], width: f32) -> Option<String> {
    let mut chosen = None;
    let list = widgets::choice(ui, &tr!("Saved layout"), &tr!("Choose…"), width, |ui| {
        for name in names {
            if widgets::option(ui, false, name, "") {
                chosen = Some(name.clone());
            }
        }
    });
    list.on_hover_text(tr!("Use a layout and symbols that you have named"));
    chosen
}

fn lines_of(puzzle: &Puzzle) -> String {
    puzzle.details.layout.get().map(|layout| layout.outline.to_string()).unwrap_or_default()
}

fn written(puzzle: Puzzle) -> Result<(String, String), String> {
    let lost = listed(formats::losses(&puzzle, Format::Source));
    let lost = (!lost.is_empty()).then(|| tr!("This layout cannot hold {lost}.", lost));
    let left_out = sentences(lost.into_iter().chain(formats::source_note(&puzzle)));
    let text = formats::to_text(puzzle, Format::Source)?;
    Ok((text[..text.floor_char_boundary(SHOWN_BYTES)].to_owned(), left_out))
}

impl Dialog for LayoutDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("The text's layout")
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        widgets::row(ui, &tr!("Lines"), LABEL_WIDTH, |ui| self.lines(ui));
        if !self.saved.is_empty() {
            widgets::row(ui, &tr!("Saved"), LABEL_WIDTH, |ui| self.saved(ui, editor));
        }
        widgets::row(ui, &tr!("Name"), LABEL_WIDTH, |ui| self.naming(ui, editor));
        widgets::row(ui, "", LABEL_WIDTH, |ui| {
            let mut is_saved = self.puzzle.details.layout.saved().is_some();
            let tip = tr!(
                "Share codes then hold it too. Older copies of Gridstep cannot open such a file"
            );
            if ui
                .checkbox(&mut is_saved, tr!("Keep it in the puzzle file"))
                .on_hover_text(tip)
                .changed()
            {
                self.puzzle.details.layout.set_saved(is_saved);
            }
        });
        match &self.outcome {
            Ok(done) if done.is_empty() => {}
            Ok(done) => widgets::announce(&widgets::quiet(ui, done)),
            Err(fault) => widgets::announce(&widgets::error(ui, fault)),
        }
        widgets::quiet(ui, tr!("This is what is copied, and what your program is given:"));
        self.text(ui, editor);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, &tr!("Apply"), self.lines.parse::<Outline>().is_ok(), || {
            editor.run(TabCommand::SetLayout(self.puzzle.details.layout.clone()));
        })
    }
}
