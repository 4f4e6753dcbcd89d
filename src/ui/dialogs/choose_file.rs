//! Choosing a file. The path can always be typed here, while the system's dialog shows above it,
//! since that may be missing, fail or hang.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};

use eframe::egui::Ui;

use super::{Dialog, Flow, confirm, focus_at_first};
use crate::editor::{Editor, FileCommand, PathPurpose, PathRequest};
use crate::host::{Choice, FileRequest, Wanted};
use crate::ui::widgets;
use crate::words::{self, tr};

type ChosenPaths = (PathRequest, Vec<PathBuf>);

/// The files chosen in the system's dialogs, which cannot be closed from here and so may outlast
/// ours.
pub struct Chosen(Sender<ChosenPaths>, Receiver<ChosenPaths>);

impl Default for Chosen {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(sender, receiver)
    }
}

impl Chosen {
    pub fn take(&self) -> Option<FileCommand> {
        let (request, paths) = self.1.try_recv().ok()?;
        Some(FileCommand::PathsChosen { request, paths, confirmed: true })
    }
}

pub struct ChooseFile {
    request: PathRequest,
    text: String,
    has_had_focus: bool,
    /// There once the system's dialog has been asked for, and filled once it has closed.
    choice: Option<Arc<OnceLock<Choice>>>,
    chosen: Sender<ChosenPaths>,
}

impl ChooseFile {
    pub fn new(request: PathRequest, chosen: &Chosen, editor: &Editor) -> Self {
        let (text, chosen) = (request.name.clone().unwrap_or_default(), chosen.0.clone());
        let mut dialog = Self { request, text, has_had_focus: false, choice: None, chosen };
        if !dialog.request.typed {
            dialog.browse(editor);
        }
        dialog
    }

    fn browse(&mut self, editor: &Editor) {
        let Some(dialogs) = editor.background().host().dialogs() else { return };
        let request = self.request.clone();
        let asked = FileRequest {
            title: request.title(),
            folder: request.folder.clone(),
            extension: request.extension.map(str::to_owned),
            wanted: match (&request.name, &request.purpose) {
                (Some(name), _) => Wanted::OneToWrite(name.clone()),
                (None, PathPurpose::Open) => Wanted::SeveralToRead,
                (None, _) => Wanted::OneToRead,
            },
        };
        let slot = self.choice.insert(Arc::default()).clone();
        let (chosen, background) = (self.chosen.clone(), editor.background().clone());
        let answer = move |choice| {
            if let Choice::Files(paths) = slot.get_or_init(|| choice) {
                drop(chosen.send((request, paths.clone())));
            }
            background.wake();
        };
        dialogs.choose(asked, Box::new(answer));
    }

    fn is_browsing(&self) -> bool {
        self.choice.as_ref().is_some_and(|choice| choice.get().is_none())
    }

    fn path(&self, editor: &Editor) -> PathBuf {
        // File managers copy a path in quotes.
        let typed = Path::new(self.text.trim().trim_matches('"'));
        match (typed.strip_prefix("~"), editor.background().host().storage().home_folder()) {
            (Ok(below_home), Some(home)) => home.join(below_home),
            _ => self.request.folder.clone().unwrap_or_default().join(typed),
        }
    }
}

impl Dialog for ChooseFile {
    fn title(&self, _: &Editor) -> String {
        self.request.title()
    }

    fn width(&self) -> f32 {
        520.0
    }

    fn is_over(&self) -> bool {
        let choice = self.choice.as_ref().and_then(|choice| choice.get());
        matches!(choice, Some(Choice::Files(_) | Choice::Cancelled))
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        const MOST_LETTERS: usize = 400;
        ui.label(match self.choice {
            None => tr!("Type the file's name or its path."),
            Some(_) if self.is_browsing() => {
                tr!("Choose in the system's dialog, or type the file's name or its path.")
            }
            Some(_) => tr!("The system's dialog gave no file. Type the file's name or its path."),
        });
        let field = ui.add(widgets::field(&mut self.text, f32::INFINITY));
        focus_at_first(&field.accessible_name(tr!("Path")), &mut self.has_had_focus);
        widgets::quiet(ui, words::shortened(&self.path(editor).to_string_lossy(), MOST_LETTERS));
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        const BROWSE_WIDTH: f32 = 96.0;
        let verb = if self.request.name.is_some() { tr!("Save") } else { tr!("Open") };
        let path = self.path(editor);
        let flow =
            confirm(ui, &verb, !editor.background().host().storage().is_folder(&path), || {
                let (request, paths) = (self.request.clone(), vec![path]);
                editor.run(FileCommand::PathsChosen { request, paths, confirmed: false });
            });
        if editor.background().host().dialogs().is_some() {
            super::keep_left(ui, BROWSE_WIDTH);
            let button = ui.add_enabled_ui(!self.is_browsing(), |ui| {
                widgets::text_button(ui, &tr!("Browse…"), BROWSE_WIDTH, None)
            });
            if button.inner.on_hover_text(tr!("Choose in the system's dialog")).clicked() {
                self.browse(editor);
            }
        }
        flow
    }
}
