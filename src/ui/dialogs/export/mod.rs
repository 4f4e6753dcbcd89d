//! The Export dialog, and Print, which is the same with only what paper needs.

mod controls;
mod input;
mod plan;
mod preview;
mod target;

use eframe::egui::Ui;

use super::{Dialog, Flow, beside, confirm};
use crate::editor::{Editor, ExportChoices, ExportTarget, FileCommand};
use crate::ui::widgets;
use crate::words::tr;
pub(super) use plan::Plan;
pub(super) use preview::ExportPreview;

/// With any less, the buttons would move under the pointer as the target changes.
const TALLEST_CONTROLS: f32 = 416.0;

pub struct ExportDialog {
    plan: Plan,
    preview: ExportPreview,
    is_print: bool,
}

impl ExportDialog {
    pub fn new(editor: &Editor) -> Self {
        let plan = Plan::new(editor.tab(), editor.session().export.clone());
        Self { plan, preview: ExportPreview::new(editor.tab()), is_print: false }
    }

    pub fn for_printing(editor: &Editor) -> Self {
        let mut dialog = Self { is_print: true, ..Self::new(editor) };
        (dialog.plan.choices.target, dialog.plan.choices.print) = (ExportTarget::Pdf, true);
        dialog
    }

    pub fn for_a_class(editor: &Editor) -> Self {
        let mut dialog = Self::new(editor);
        dialog.plan.choices.target = ExportTarget::Worksheet;
        dialog
    }

    fn controls(&mut self, ui: &mut Ui) {
        let (plan, puzzle) = (&mut self.plan, self.preview.puzzle());
        if self.is_print {
            widgets::quiet(ui, tr!("This saves a black and white PDF. Open that, and print it."));
            controls::still(ui, plan, puzzle);
        } else {
            ui.set_min_height(TALLEST_CONTROLS);
            controls::targets(ui, &mut plan.choices.target, puzzle);
            controls::of_target(ui, plan, puzzle);
        }
        self.preview.remarks(ui);
    }

    /// Printing does not turn the next export into a print.
    fn remember(&self, editor: &mut Editor) {
        let (old, mut new) = (&editor.session().export, self.plan.choices.clone());
        if self.is_print {
            new = ExportChoices { target: old.target, print: old.print, ..new };
        }
        if new != *old {
            editor.run(FileCommand::RememberExport(new));
        }
    }
}

impl Dialog for ExportDialog {
    fn title(&self, editor: &Editor) -> String {
        match editor.tab().rivals() {
            _ if self.is_print => tr!("Print"),
            [] => tr!("Export"),
            _ => tr!("Export the comparison"),
        }
    }

    fn width(&self) -> f32 {
        780.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let rect = beside(ui, preview::SIDE, |ui| self.controls(ui));
        self.remember(editor);
        self.preview.paint(ui, rect, editor, &self.plan);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let name = if self.is_print { tr!("Save PDF…") } else { tr!("Export…") };
        confirm(ui, &name, true, || editor.run(FileCommand::Export(self.plan.export(editor.tab()))))
    }
}
