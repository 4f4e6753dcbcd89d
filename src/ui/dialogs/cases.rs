//! Which of an input's cases to open.

use std::path::PathBuf;

use eframe::egui::{ScrollArea, Ui};

use super::preview::{Preview, board_pixels};
use super::{Dialog, Flow, beside, confirm};
use crate::editor::{Editor, FileCommand};
use crate::formats::Loaded;
use crate::puzzle::Puzzle;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::tr;

const SIDE: f32 = 300.0;

pub struct Cases {
    loaded: Loaded,
    path: Option<PathBuf>,
    chosen: usize,
    preview: Preview<Puzzle, ()>,
}

impl Cases {
    pub fn new(loaded: Loaded, path: Option<PathBuf>) -> Self {
        let chosen = loaded.cases.first_with_cells().unwrap_or(0);
        Self { loaded, path, chosen, preview: Preview::crisp() }
    }
}

impl Dialog for Cases {
    fn title(&self, _: &Editor) -> String {
        tr!("This input holds {n} case" | "This input holds {n} cases" % self.loaded.cases.len())
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let cases = &self.loaded.cases;
        let rect = beside(ui, SIDE, |ui| {
            ScrollArea::vertical().id_salt("cases").max_height(SIDE).show_rows(
                ui,
                CONTROL_HEIGHT,
                cases.len(),
                |ui, rows| {
                    for (index, case) in rows.filter_map(|index| Some((index, cases.get(index)?))) {
                        let carried = case
                            .kind
                            .settings
                            .iter()
                            .filter(|setting| case.kind.judge.carries(setting));
                        let values: String = carried
                            .map(|setting| format!(", {} {}", setting.key, case.setting(setting)))
                            .collect();
                        let text = tr!(
                            "Case {number}: {size}{values}",
                            values,
                            number = index + 1,
                            size = case.size()
                        );
                        let is_on = Some(index == self.chosen);
                        let button = ui.add_enabled_ui(case.size().area() > 0, |ui| {
                            widgets::text_button(ui, &text, ui.available_width(), is_on)
                        });
                        if button
                            .inner
                            .on_disabled_hover_text(tr!("This case has no cells"))
                            .clicked()
                        {
                            self.chosen = index;
                        }
                    }
                },
            );
        });
        let Some(chosen) = cases.get(self.chosen) else { return Flow::Stay };
        self.preview.follow(ui, editor.background(), &chosen, |case, _| match case.size().area() {
            0 => Err(tr!("This case has no cells.")),
            _ => Ok(((), board_pixels(&case))),
        });
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, &tr!("Open"), true, || {
            let (loaded, path) = (self.loaded.clone(), self.path.clone());
            editor.run(FileCommand::OpenLoaded { loaded, case: Some(self.chosen), path });
        })
    }
}
