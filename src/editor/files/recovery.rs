//! Copies of unsaved work, which outlive a crash.
//!
//! Each running editor has a folder of its own, and holds a lock on a file in it. The system
//! frees the lock however the editor ends, so a folder that can be locked has lost its owner.
//! A copy is `N.ron`, an ordinary puzzle file, with its tab's place and origin in `N.tab`.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};

use super::{Session, SessionTab};
use crate::editor::{Background, TabId, Workspace};
use crate::formats::{self, Hints};
use crate::host::{Lock, Storage, Worker};
use crate::puzzle::Puzzle;
use crate::words::{self, tr};

const ROOT: &str = "recovery";
const LOCK: &str = "lock";

pub(super) struct Recovered {
    pub id: TabId,
    pub puzzle: Puzzle,
    pub tab: SessionTab,
}

/// Writes in the background. Dropping it waits for what it was asked to write.
pub(super) struct Recovery {
    folder: PathBuf,
    writer: Worker<Writer>,
    errors: Receiver<String>,
}

struct Writer {
    background: Background,
    state: PathBuf,
    folder: PathBuf,
    lock: Option<Lock>,
    errors: Sender<String>,
}

fn file(folder: &Path, TabId(number): TabId, extension: &str) -> PathBuf {
    folder.join(format!("{number}.{extension}"))
}

/// Editors take turns to make their folders, so that none sees another's before it is locked.
fn take_turn(storage: &dyn Storage, root: &Path) -> io::Result<Lock> {
    storage.create_folder(root)?;
    storage.lock(&root.join(LOCK))
}

/// In a browser, the place would mean nothing to the user.
pub(super) fn failure_at(background: &Background, path: &Path, cause: &io::Error) -> String {
    match background.host().is_in_browser() {
        true => words::capitalised(&tr!("{cause}.", cause)),
        false => format!("{}: {cause}", path.display()),
    }
}

impl Recovery {
    /// Takes a folder in `state`, and moves into it the copies that ended editors left. A copy
    /// that cannot be read stays where it is, and is reported.
    pub fn start(workspace: &mut Workspace, state: &Path) -> io::Result<(Self, Vec<Recovered>)> {
        let (background, root) = (workspace.background.clone(), state.join(ROOT));
        let storage = background.storage();
        let _turn = take_turn(storage, &root)?;
        let mut others = storage.list(&root)?;
        others.sort();
        let folder = storage.create_unique_folder(&root, "editor-")?;
        let lock = Some(storage.lock(&folder.join(LOCK))?);

        let (report, errors) = mpsc::channel();
        let mut recovered = Vec::new();
        for other in others.iter().filter(|other| storage.is_folder(other)) {
            if let Err(error) = adopt(workspace, other, &folder, &mut recovered) {
                drop(report.send(tr!("A recovery copy could not be opened. {error}", error)));
            }
        }
        let state = state.to_owned();
        let writer = Writer { background, state, folder: folder.clone(), lock, errors: report };
        let writer = Worker::new(workspace.background.host(), writer);
        Ok((Self { folder, writer, errors }, recovered))
    }

    pub fn lock_file(&self) -> PathBuf {
        self.folder.join(LOCK)
    }

    pub fn keep(&self, id: TabId, puzzle: Puzzle, tab: SessionTab) {
        self.writer.post(move |writer| {
            if let Err(error) = writer.keep(id, puzzle, &tab) {
                drop(
                    writer.errors.send(tr!("Unsaved work is not being backed up. {error}", error)),
                );
                writer.background.wake();
            }
        });
    }

    /// For a copy that is up to date, but whose step or camera may have moved.
    pub fn keep_place(&self, id: TabId, tab: SessionTab) {
        self.writer.post(move |writer| drop(writer.write_place(id, &tab)));
    }

    pub fn forget(&self, id: TabId) {
        self.writer.post(move |Writer { background, folder, .. }| {
            for extension in ["ron", "tab"] {
                drop(background.storage().remove(&file(folder, id, extension)));
            }
        });
    }

    pub fn write_session(&self, session: Session) {
        // Only the layout is at stake, which is not worth an alarm.
        self.writer.post(move |writer| {
            drop(writer.mend_folder());
            drop(session.write(writer.background.storage(), &writer.state));
        });
    }

    /// Blocks until all is written, and gives the last failure that has not been told yet.
    pub fn wait(&self) -> Result<(), String> {
        self.writer.flush();
        self.errors.try_iter().last().map_or(Ok(()), Err)
    }

    pub fn take_error(&self) -> Option<String> {
        self.errors.try_recv().ok()
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.writer.post(|Writer { background, folder, lock, .. }| {
            *lock = None;
            if copies(background.storage(), folder).is_ok_and(|copies| copies.is_empty()) {
                drop(background.storage().remove(folder));
            }
        });
        self.writer.flush();
    }
}

impl Writer {
    /// Makes the folder and its lock again, if someone has deleted them.
    fn mend_folder(&mut self) -> io::Result<()> {
        let (storage, lock) = (self.background.storage(), self.folder.join(LOCK));
        if !storage.exists(&lock) {
            let _turn = take_turn(storage, &self.state.join(ROOT))?;
            storage.create_folder(&self.folder)?;
            self.lock = Some(storage.lock(&lock)?);
        }
        Ok(())
    }

    fn keep(&mut self, id: TabId, puzzle: Puzzle, tab: &SessionTab) -> Result<(), String> {
        let text = formats::to_ron(&puzzle);
        // While the board is held here, an edit must copy it.
        drop(puzzle);
        self.mend_folder().map_err(|error| failure_at(&self.background, &self.folder, &error))?;
        self.write_place(id, tab)?;
        self.write(id, "ron", &text)
    }

    fn write_place(&self, id: TabId, tab: &SessionTab) -> Result<(), String> {
        // A path that is not Unicode cannot be stored, and then the copy comes back untitled.
        self.write(id, "tab", &ron::to_string(tab).unwrap_or_default())
    }

    fn write(&self, id: TabId, extension: &str, text: &str) -> Result<(), String> {
        let path = file(&self.folder, id, extension);
        let written = self.background.storage().write(&path, text.as_bytes());
        written.map_err(|error| failure_at(&self.background, &path, &error))
    }
}

fn copies(storage: &dyn Storage, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut copies = storage.list(folder)?;
    copies.retain(|path| path.extension() == Some("ron".as_ref()));
    copies.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(copies)
}

fn adopt(
    workspace: &mut Workspace,
    other: &Path,
    own: &Path,
    recovered: &mut Vec<Recovered>,
) -> io::Result<()> {
    let storage = workspace.background.storage();
    if storage.try_lock(&other.join(LOCK))?.is_none() {
        return Ok(());
    }
    let mut unreadable = None;
    for copy in copies(storage, other)? {
        let loaded = formats::load(storage, &copy, workspace.kinds, &Hints::default());
        match loaded.map(|mut loaded| loaded.cases.pop()) {
            Ok(Some(puzzle)) => {
                let id = workspace.tabs.new_id();
                let tab =
                    formats::load_bytes(storage, &copy.with_extension("tab")).unwrap_or_default();
                // It holds only the tab's place, so a full disk must not keep the puzzle back.
                drop(storage.write(&file(own, id, "tab"), &tab));
                storage.rename(&copy, &file(own, id, "ron"))?;
                let tab = ron::de::from_bytes(&tab).unwrap_or_default();
                recovered.push(Recovered { id, puzzle, tab });
            }
            Ok(None) => {}
            Err(error) => unreadable = Some(io::Error::other(error.to_string())),
        }
    }
    unreadable.map_or_else(|| storage.remove(other), Err)
}
