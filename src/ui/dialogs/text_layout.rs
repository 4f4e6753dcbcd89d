//! The layout in which a puzzle is written as text: seeing it, changing it and naming it.

use eframe::egui::{TextStyle, Ui};

use super::import::named::LayoutMenu;
use super::preview::Preview;
use super::text_preview::TextPreview;
use super::{Dialog, Flow, LABEL_WIDTH, confirm};
use crate::editor::{Editor, TabCommand};
use crate::formats::{self, Format, named_layouts};
use crate::puzzle::{Layout, Puzzle};
use crate::ui::widgets;
use crate::words::tr;

pub struct LayoutDialog {
    /// With the layout as it would be.
    puzzle: Puzzle,
    lines: String,
    /// What is wrong with those.
    fault: Option<String>,
    named: LayoutMenu,
    /// Counts the changes, for the preview to follow.
    changes: u32,
    preview: Preview<u32, Result<TextPreview, String>>,
}

impl LayoutDialog {
    pub fn new(editor: &Editor) -> Self {
        let mut puzzle = editor.tab().puzzle().clone();
        if puzzle.details.layout.get().is_none() {
            puzzle.details.layout = Layout::of_judge(puzzle.kind).into();
        }
        let (lines, named) = (lines_of(&puzzle), LayoutMenu::default());
        Self { puzzle, lines, fault: None, named, changes: 0, preview: Preview::crisp() }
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
            (self.fault, self.changes) = (set.err(), self.changes + 1);
        }
    }

    fn named(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let before = self.puzzle.clone();
        self.named.show(ui, editor, Some(&before), |editor, name| {
            let storage = editor.background().host().storage();
            let layout = named_layouts::layout_for(&before, storage, name, editor.kinds())?;
            self.puzzle.details.layout = layout.into();
            (self.lines, self.fault) = (lines_of(&self.puzzle), None);
            self.changes += 1;
            Ok(())
        });
    }

    fn text(&mut self, ui: &mut Ui, editor: &Editor) {
        let puzzle = self.puzzle.clone();
        self.preview.follow(ui, editor.background(), &self.changes, move |_, _| {
            Ok((TextPreview::new(puzzle, Format::Source), None))
        });
        match self.preview.value() {
            Some(Ok(text)) => text.show(ui),
            Some(Err(fault)) => _ = widgets::error(ui, fault),
            None => TextPreview::default().show(ui),
        }
    }
}

fn lines_of(puzzle: &Puzzle) -> String {
    puzzle.details.layout.get().map(|layout| layout.outline.to_string()).unwrap_or_default()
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
        self.fault.iter().for_each(|fault| widgets::announce(&widgets::error(ui, fault)));
        widgets::row(ui, "", LABEL_WIDTH, |ui| self.named(ui, editor));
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
        widgets::quiet(ui, tr!("This is what is copied, and what your program is given:"));
        self.text(ui, editor);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, &tr!("Apply"), self.fault.is_none(), || {
            editor.run(TabCommand::SetLayout(self.puzzle.details.layout.clone()));
        })
    }
}
