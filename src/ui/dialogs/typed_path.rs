//! Choosing a file by its path, which needs nothing of the system.

use std::path::{Path, PathBuf};

use eframe::egui::Ui;

use super::{Dialog, Flow, confirm, focus_at_first};
use crate::editor::{Editor, FileCommand, PathRequest};
use crate::ui::widgets;

pub struct TypedPath {
    request: PathRequest,
    text: String,
    has_had_focus: bool,
}

impl TypedPath {
    pub fn new(request: PathRequest) -> Self {
        Self { text: request.name.clone().unwrap_or_default(), request, has_had_focus: false }
    }

    fn path(&self) -> PathBuf {
        // File managers copy a path in quotes.
        let typed = Path::new(self.text.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), std::env::home_dir()) {
            (Ok(below_home), Some(home)) => home.join(below_home),
            _ => self.request.folder.clone().unwrap_or_default().join(typed),
        }
    }
}

impl Dialog for TypedPath {
    fn title(&self, _: &Editor) -> String {
        self.request.title()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Editor) -> Flow {
        let reason = if self.request.typed { "" } else { "This system has no file dialog. " };
        ui.label(format!("{reason}Type the file's name or its path."));
        let field = ui.add(widgets::field(&mut self.text, f32::INFINITY)).accessible_name("Path");
        focus_at_first(&field, &mut self.has_had_focus);
        widgets::quiet(ui, self.path().display().to_string());
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let (verb, path) = (if self.request.name.is_some() { "Save" } else { "Open" }, self.path());
        confirm(ui, verb, !path.is_dir(), || {
            let (request, paths) = (self.request.clone(), vec![path.clone()]);
            editor.run(FileCommand::PathsChosen { request, paths, confirmed: false });
        })
    }
}
