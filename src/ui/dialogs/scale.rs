//! Saying how long a cell is, or how long something on the map is.

use eframe::egui::Ui;

use super::{Dialog, Flow, LABEL_WIDTH, confirm, focus_at_first};
use crate::editor::{Editor, TabCommand};
use crate::puzzle::{Annotation, Scale, straight_length};
use crate::ui::widgets;
use crate::words::tr;

/// Something whose length the user may know.
struct Stretch {
    name: String,
    cells: f64,
}

pub struct ScaleDialog {
    stretches: Vec<Stretch>,
    chosen: usize,
    length: String,
    has_had_focus: bool,
}

/// What the user has pointed out comes first.
fn stretches(editor: &Editor) -> Vec<Stretch> {
    let (tab, mut all) = (editor.tab(), Vec::new());
    let mut add = |name: String, cells: f64| all.push(Stretch { name, cells });
    if let Some(&Annotation::Arrow { from, to }) = editor.chosen_label() {
        add(tr!("The arrow from {from} to {to}", from, to), straight_length(from, to));
    }
    if let Some(size) = tab.selection().map(|selection| selection.rect().size) {
        let mut sides = [
            (
                tr!("The selection's width, {n} cell"
                    | "The selection's width, {n} cells" % size.cols),
                size.cols,
            ),
            (
                tr!("The selection's height, {n} cell"
                    | "The selection's height, {n} cells" % size.rows),
                size.rows,
            ),
        ];
        sides.sort_by_key(|&(_, cells)| -cells);
        sides.into_iter().for_each(|(name, cells)| add(name, cells.into()));
    }
    add(tr!("One cell"), 1.0);
    let cols = tab.puzzle().size().cols;
    add(tr!("The board's width, {n} cell" | "The board's width, {n} cells" % cols), cols.into());
    all
}

impl ScaleDialog {
    pub fn new(editor: &Editor) -> Self {
        Self {
            stretches: stretches(editor),
            chosen: 0,
            length: String::new(),
            has_had_focus: false,
        }
    }

    fn scale(&self) -> Result<Scale, String> {
        Scale::of_stretch(self.stretches[self.chosen].cells, &self.length)
    }
}

impl Dialog for ScaleDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("Scale")
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let mut chosen = None;
        widgets::row(ui, &tr!("Measure"), LABEL_WIDTH, |ui| {
            let shown = &self.stretches[self.chosen].name;
            widgets::choice(ui, &tr!("What to measure"), shown, ui.available_width(), |ui| {
                for (index, stretch) in self.stretches.iter().enumerate() {
                    if widgets::option(ui, index == self.chosen, &stretch.name, "") {
                        chosen = Some(index);
                    }
                }
            })
            .on_hover_text(tr!("Something whose length you know"));
        });
        if let Some(index) = chosen {
            (self.chosen, self.has_had_focus) = (index, false);
        }
        let (scale, cells) =
            (editor.tab().puzzle().details.scale, self.stretches[self.chosen].cells);
        let now = scale.map(|scale| tr!("now {length}", length = scale.spell(cells)));
        widgets::row(ui, &tr!("Length"), LABEL_WIDTH, |ui| {
            let field = ui.add(
                widgets::field(&mut self.length, 130.0)
                    .char_limit(30)
                    .hint_text(now.unwrap_or_default()),
            );
            focus_at_first(&field, &mut self.has_had_focus);
            field.on_hover_text(tr!("In metres, or with a unit: 50 cm, 2 km"));
            widgets::quiet(ui, tr!("metres"));
        });
        let size = editor.tab().puzzle().size();
        match self.scale() {
            Ok(scale) => {
                let [cell, width, height] =
                    [1, size.cols, size.rows].map(|it| scale.spell(it.into()));
                widgets::quiet(
                    ui,
                    tr!(
                        "A cell is {cell} long, and the board is {width} wide and {height} high.",
                        cell,
                        width,
                        height
                    ),
                )
            }
            Err(_) if self.length.trim().is_empty() => widgets::quiet(
                ui,
                tr!(
                    "With a scale, routes and rulers are read in metres. To measure a wall or a scale bar, first select it, or drag an arrow along it."
                ),
            ),
            Err(fault) => widgets::error(ui, &fault),
        };
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let scale = self.scale().ok();
        let flow = confirm(ui, &tr!("Set scale"), scale.is_some(), || {
            editor.run(TabCommand::SetScale(scale));
        });
        if editor.tab().puzzle().details.scale.is_some()
            && widgets::text_button(ui, &tr!("No scale"), 76.0, None)
                .on_hover_text(tr!("Count in cells again"))
                .clicked()
        {
            editor.run(TabCommand::SetScale(None));
            return Flow::Close;
        }
        flow
    }
}
