//! Opening files and pasted text in tabs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileState, Offer, Origin, file_name};
use crate::editor::background::Tasks;
use crate::editor::{Prompt, Purpose, Question, Reply, Tab, Task, Workspace};
use crate::formats::{self, Format, Hints, LinkView, Loaded, ReadError, SourcePicture};
use crate::host::{Stamp, Storage};
use crate::puzzle::Kinds;
use crate::words::tr;

/// Text that could not be read without the user's help.
#[derive(Clone)]
pub struct Unread {
    pub bytes: Arc<[u8]>,
    /// What is known of it already.
    pub hints: Hints,
    /// If it is a Tiled map, its layers and tiles, each with its count.
    pub map_parts: Vec<(String, usize)>,
}

enum Failure {
    Text(Box<Unread>),
    /// There is nothing to show but why.
    Other(ReadError),
}

impl Failure {
    fn of_text(bytes: Vec<u8>, hints: Hints) -> Self {
        let map_parts = formats::map_parts(&bytes);
        Self::Text(Box::new(Unread { bytes: bytes.into(), hints, map_parts }))
    }

    fn new(error: ReadError, bytes: Vec<u8>) -> Self {
        if formats::is_text(&bytes) {
            Self::of_text(bytes, Hints::default())
        } else {
            Self::Other(error)
        }
    }
}

enum Reading {
    Puzzle { loaded: Result<Loaded, Failure>, path: Option<PathBuf>, stamp: Option<Stamp> },
    Picture(Offer),
    Link(Result<(Loaded, LinkView), ReadError>),
}

impl Reading {
    /// A file comes with the storage that holds it.
    fn of(
        bytes: Vec<u8>,
        file: Option<(&dyn Storage, &Path)>,
        stamp: Option<Stamp>,
        kinds: Kinds,
    ) -> Self {
        let (path, hints) = (file.map(|(_, path)| path), Hints::default());
        let loaded = match file {
            _ if SourcePicture::is_in(&bytes) => match SourcePicture::decode(&bytes) {
                Ok(picture) => return Self::Picture(Offer::new(picture, path)),
                Err(error) => Err(ReadError { file: path.map(Path::to_owned), ..error }),
            },
            Some((storage, path)) => {
                formats::read_with_neighbours(storage, &bytes, path, kinds, &hints)
            }
            None => formats::read_bytes(&bytes, None, kinds, &hints),
        };
        let loaded = match loaded {
            Ok(loaded) if loaded.format == Format::ShareCode && file.is_none() => {
                let view = LinkView::find(&formats::decode_text(&bytes));
                return Self::Link(view.map(|view| (loaded, view)));
            }
            Err(error) if str::from_utf8(&bytes).is_ok_and(formats::is_link) => {
                return Self::Link(Err(error));
            }
            // The fault is in a file that this one names, so this one's text would not help.
            Err(error) if error.file.is_some() && error.file.as_deref() != path => {
                Err(Failure::Other(error))
            }
            Ok(loaded) if loaded.is_guess() => Err(Failure::of_text(bytes, hints)),
            loaded => loaded.map_err(|error| Failure::new(error, bytes)),
        };
        Self::Puzzle { loaded, path: path.map(Path::to_owned), stamp }
    }
}

/// The inputs that are being read.
#[derive(Default)]
pub(super) struct Opener(Tasks<Reading>);

impl Opener {
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.0.iter()
    }

    pub fn open_at_start(&mut self, workspace: &mut Workspace, paths: &[PathBuf]) {
        let is_sample = |tab: &Tab| matches!(tab.file().origin(), Origin::Sample(_));
        let is_first_start = workspace.session.window.is_none()
            && matches!(workspace.tabs.all(), [only] if is_sample(only));
        if is_first_start && !paths.is_empty() {
            workspace.tabs.make_placeholder();
        }
        paths.iter().for_each(|path| self.open(workspace, path));
    }

    pub fn open(&mut self, workspace: &mut Workspace, path: &Path) {
        if let Some(link) = path.to_str().filter(|text| formats::is_link(text)) {
            return self.open_text(workspace, link.to_owned());
        }
        let (host, kinds) = (workspace.background.host().clone(), workspace.kinds);
        let path = host.storage().absolute(path).unwrap_or_else(|| path.to_owned());
        if activate_file(workspace, &path) {
            return;
        }
        let label = tr!("Opening {name}", name = file_name(&path));
        self.0.start(&workspace.background, label, Purpose::Other, move |_| {
            // Taken first, so that a change during the read is noticed later.
            let stamp = host.storage().stamp(&path);
            match formats::load_bytes(host.storage(), &path) {
                Ok(bytes) => Reading::of(bytes, Some((host.storage(), &path)), stamp, kinds),
                Err(error) => {
                    let loaded = Err(Failure::Other(error));
                    Reading::Puzzle { loaded, path: Some(path), stamp }
                }
            }
        });
    }

    pub fn open_text(&mut self, workspace: &Workspace, text: String) {
        let (label, kinds) = (tr!("Reading the clipboard"), workspace.kinds);
        self.0.start(&workspace.background, label, Purpose::Other, move |_| {
            Reading::of(text.into_bytes(), None, None, kinds)
        });
    }

    /// Shows the import dialog, with the visible puzzle's text if it came from one.
    pub fn import_text(&mut self, workspace: &Workspace) {
        let puzzle = workspace.tabs.active().puzzle().clone();
        self.0.start(&workspace.background, tr!("Reading the text"), Purpose::Other, |_| {
            let hints = Hints::of(&puzzle);
            let text = hints.as_ref().and_then(|_| formats::to_text(puzzle, Format::Source).ok());
            let unread =
                Failure::of_text(text.unwrap_or_default().into_bytes(), hints.unwrap_or_default());
            Reading::Puzzle { loaded: Err(unread), path: None, stamp: None }
        });
    }

    pub fn take_results(&mut self, workspace: &mut Workspace) {
        for reading in self.0.take_results(&mut workspace.outbox) {
            let (loaded, path, stamp) = match reading {
                Reading::Puzzle { loaded, path, stamp } => (loaded, path, stamp),
                Reading::Picture(offer) => {
                    workspace.outbox.add_prompt(Prompt::Picture(offer));
                    continue;
                }
                Reading::Link(link) => {
                    open_link(workspace, link);
                    continue;
                }
            };
            match (loaded, path) {
                (Ok(mut loaded), Some(path)) if loaded.format == Format::Ron => {
                    if !activate_file(workspace, &path)
                        && let Some(puzzle) = loaded.cases.pop()
                    {
                        workspace.session.remember(&path);
                        workspace.tabs.add(puzzle, FileState::stored(Origin::File { path, stamp }));
                    }
                }
                // Either of its two files reads as the whole map, and people choose or drop both.
                (Ok(map), _) if map.format == Format::Ros && activate_import(workspace, &map) => {}
                (Ok(loaded), path) => open_loaded(workspace, loaded, None, path),
                (Err(Failure::Text(unread)), path) => {
                    workspace.outbox.add_prompt(Prompt::Import { unread: *unread, path });
                }
                (Err(Failure::Other(error)), path) => {
                    let title = match path {
                        Some(path) => tr!("Cannot open {name}", name = file_name(&path)),
                        None => tr!("Cannot open what was pasted"),
                    };
                    offer_another(workspace, title, error);
                }
            }
        }
    }
}

/// Says why something that has no text to show did not open.
fn offer_another(workspace: &mut Workspace, title: String, why: impl ToString) {
    let replies = [(tr!("Choose a file…"), Reply::ChooseFile), (tr!("Close"), Reply::Dismiss)];
    workspace.outbox.ask(Question::new(title, why.to_string(), replies));
}

fn open_link(workspace: &mut Workspace, link: Result<(Loaded, LinkView), ReadError>) {
    let (loaded, view) = match link {
        Ok(link) => link,
        Err(error) => return workspace.outbox.inform(tr!("Cannot open the link"), error),
    };
    let before = workspace.tabs.active().id();
    open_loaded(workspace, loaded, None, None);
    let tab = workspace.tabs.active_mut();
    if tab.id() != before {
        view.step.into_iter().for_each(|step| tab.go_to(step));
        if view.play {
            tab.prepare_game(&workspace.background);
        }
    }
}

/// Shows the tab that holds this puzzle file, if one does.
fn activate_file(workspace: &mut Workspace, file: &Path) -> bool {
    let storage = workspace.background.storage();
    workspace.tabs.activate_where(|tab| {
        matches!(tab.file().origin(), Origin::File { path, .. } if storage.is_same_file(path, file))
    })
}

/// Shows the unedited tab that holds this very import, if one does.
fn activate_import(workspace: &mut Workspace, loaded: &Loaded) -> bool {
    workspace.tabs.activate_where(|tab| {
        let is_import = matches!(tab.file().origin(), Origin::Imported { .. });
        is_import && !tab.is_unsaved() && loaded.cases.first() == Some(tab.puzzle())
    })
}

/// With no `path` to read it from again, the case counts as unsaved.
pub(super) fn open_loaded(
    workspace: &mut Workspace,
    loaded: Loaded,
    case: Option<usize>,
    path: Option<PathBuf>,
) {
    let Some(case) = case.or((loaded.cases.len() <= 1).then_some(0)) else {
        workspace.outbox.add_prompt(Prompt::Cases { loaded, path });
        return;
    };
    let Some(puzzle) = loaded.cases.get(case).filter(|puzzle| puzzle.size().area() > 0) else {
        let text = tr!("This input has no cells, so there is no board to show.");
        return offer_another(workspace, tr!("Nothing to open"), text);
    };
    let Workspace { tabs, outbox, session, .. } = workspace;
    let file = match path {
        Some(path) => {
            session.remember(&path);
            FileState::stored(Origin::Imported { path, case })
        }
        None => FileState::unsaved(Origin::Untitled),
    };
    tabs.add(formats::saving_own_header(puzzle), file.of_case(case, loaded.cases.len()));
    if !loaded.notices.is_empty() {
        outbox.notify(loaded.notices.join(" · "));
    }
}
