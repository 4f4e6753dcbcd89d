//! Copies of unsaved work, which outlive a crash.
//!
//! Each running editor has a folder of its own, and holds a lock on a file in it. The system
//! frees the lock however the editor ends, so a folder that can be locked has lost its owner.
//! A copy is `N.ron`, an ordinary puzzle file, with its tab's place and origin in `N.tab`.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::{Session, SessionTab};
use crate::editor::{TabId, Waker};
use crate::formats::{self, Hints};
use crate::puzzle::{Kinds, Puzzle};

const LOCK: &str = "lock";

pub struct Recovered {
    pub id: TabId,
    pub puzzle: Puzzle,
    pub tab: SessionTab,
}

enum Chore {
    Keep(TabId, Box<Puzzle>, SessionTab),
    Forget(TabId),
    Session(Session),
}

/// Writes on a thread of its own. Dropping it waits for what it was asked to write.
pub struct Recovery {
    folder: PathBuf,
    lock: Option<File>,
    chores: Option<Sender<Chore>>,
    writer: Option<JoinHandle<()>>,
    errors: Receiver<String>,
}

fn file(folder: &Path, TabId(number): TabId, extension: &str) -> PathBuf {
    folder.join(format!("{number}.{extension}"))
}

impl Recovery {
    /// Takes a folder in `state`, and moves into it the copies that ended editors left. They get
    /// the first tab numbers. A copy that cannot be read stays where it is, and is reported.
    pub fn start(state: &Path, kinds: Kinds, waker: Waker) -> io::Result<(Self, Vec<Recovered>)> {
        let root = state.join("recovery");
        fs::create_dir_all(&root)?;
        // Starts take turns, so that none sees another's folder before it is locked.
        let turn = File::create(root.join(LOCK))?;
        turn.lock()?;
        let mut others: Vec<PathBuf> =
            fs::read_dir(&root)?.flatten().map(|entry| entry.path()).collect();
        others.sort();
        let folder = tempfile::Builder::new().prefix("editor-").tempdir_in(&root)?.keep();
        let lock = File::create(folder.join(LOCK))?;
        lock.lock()?;

        let (report, errors) = mpsc::channel();
        let mut recovered = Vec::new();
        for other in others.iter().filter(|other| other.is_dir()) {
            if let Err(error) = adopt(other, &folder, kinds, &mut recovered) {
                drop(report.send(format!("A recovery copy could not be opened. {error}")));
            }
        }
        let (chores, inbox) = mpsc::channel();
        let (state, own) = (state.to_owned(), folder.clone());
        let writer = thread::spawn(move || {
            for error in inbox.iter().filter_map(|chore| perform(chore, &state, &own).err()) {
                drop(report.send(format!("Unsaved work is not being backed up. {error}")));
                waker();
            }
        });
        let (lock, chores, writer) = (Some(lock), Some(chores), Some(writer));
        Ok((Self { folder, lock, chores, writer, errors }, recovered))
    }

    fn ask(&self, chore: Chore) {
        if let Some(chores) = &self.chores {
            drop(chores.send(chore));
        }
    }

    pub fn keep(&self, id: TabId, puzzle: Puzzle, tab: SessionTab) {
        self.ask(Chore::Keep(id, Box::new(puzzle), tab));
    }

    pub fn forget(&self, id: TabId) {
        self.ask(Chore::Forget(id));
    }

    pub fn write_session(&self, session: Session) {
        self.ask(Chore::Session(session));
    }

    pub fn take_error(&self) -> Option<String> {
        self.errors.try_recv().ok()
    }
}

impl Drop for Recovery {
    fn drop(&mut self) {
        self.chores = None;
        drop(self.writer.take().map(JoinHandle::join));
        self.lock = None;
        if copies(&self.folder).is_ok_and(|copies| copies.is_empty()) {
            drop(fs::remove_dir_all(&self.folder));
        }
    }
}

fn perform(chore: Chore, state: &Path, folder: &Path) -> Result<(), String> {
    let write = |path: PathBuf, text: String| {
        formats::write_file(&path, |out| out.write_all(text.as_bytes()))
            .map_err(|error| error.to_string())
    };
    match chore {
        Chore::Keep(id, puzzle, tab) => {
            // A path that is not Unicode cannot be stored, and then the copy comes back untitled.
            write(file(folder, id, "tab"), ron::to_string(&tab).unwrap_or_default())?;
            write(file(folder, id, "ron"), formats::to_ron(&puzzle))
        }
        Chore::Forget(id) => {
            ["ron", "tab"]
                .into_iter()
                .for_each(|extension| drop(fs::remove_file(file(folder, id, extension))));
            Ok(())
        }
        // Only the layout is at stake, which is not worth an alarm.
        Chore::Session(session) => session.write(state).or(Ok(())),
    }
}

fn copies(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?.flatten().map(|entry| entry.path());
    let mut copies: Vec<PathBuf> =
        paths.filter(|path| path.extension() == Some("ron".as_ref())).collect();
    copies.sort_by_key(|path| (path.as_os_str().len(), path.clone()));
    Ok(copies)
}

fn adopt(other: &Path, own: &Path, kinds: Kinds, recovered: &mut Vec<Recovered>) -> io::Result<()> {
    if File::create(other.join(LOCK))?.try_lock().is_err() {
        return Ok(());
    }
    let mut unreadable = None;
    for copy in copies(other)? {
        match formats::read_file(&copy, kinds, &Hints::default())
            .map(|mut loaded| loaded.cases.pop())
        {
            Ok(Some(puzzle)) => {
                let id = TabId(recovered.len() as u64);
                let tab = fs::read_to_string(copy.with_extension("tab")).unwrap_or_default();
                fs::write(file(own, id, "tab"), &tab)?;
                fs::rename(&copy, file(own, id, "ron"))?;
                recovered.push(Recovered {
                    id,
                    puzzle,
                    tab: ron::from_str(&tab).unwrap_or_default(),
                });
            }
            Ok(None) => {}
            Err(error) => unreadable = Some(io::Error::other(error.to_string())),
        }
    }
    unreadable.map_or_else(|| fs::remove_dir_all(other), Err)
}
