//! The system's file dialog, which the window lends to the host.

use std::sync::Arc;

use crate::host::{self, Choice, Dialogs, FileRequest, Host, Wanted};

pub struct SystemDialogs {
    /// It knows only its parent.
    blank: rfd::FileDialog,
    /// A dialog blocks, so it gets a thread and the window goes on drawing.
    threads: Arc<dyn Host>,
}

impl SystemDialogs {
    pub fn over(window: &eframe::CreationContext<'_>) -> Self {
        Self { blank: rfd::FileDialog::new().set_parent(window), threads: host::native() }
    }
}

impl Dialogs for SystemDialogs {
    fn choose(&self, request: FileRequest, answer: Box<dyn FnOnce(Choice) + Send>) {
        let dialog = self.blank.clone();
        self.threads.spawn(Box::new(move || answer(ask(dialog, request))));
    }
}

fn ask(mut dialog: rfd::FileDialog, request: FileRequest) -> Choice {
    dialog = dialog.set_title(request.title);
    if let Some(folder) = request.folder {
        // The empty last part tells zenity to go into the folder rather than select it.
        dialog = dialog.set_directory(folder.join(""));
    }
    if let Some(extension) = request.extension {
        dialog = dialog.add_filter(extension.to_uppercase(), &[extension]);
    }
    let paths = match request.wanted {
        Wanted::OneToRead => dialog.pick_file().map(|path| vec![path]),
        Wanted::SeveralToRead => dialog.pick_files(),
        Wanted::OneToWrite(name) => dialog.set_file_name(name).save_file().map(|path| vec![path]),
    };
    match paths {
        Some(paths) if !paths.is_empty() => Choice::Files(paths),
        // These always have a dialog. Elsewhere, a missing or broken one looks just like Cancel.
        _ if cfg!(any(windows, target_os = "macos")) => Choice::Cancelled,
        _ => Choice::Unanswered,
    }
}
