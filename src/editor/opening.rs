//! Opening files, samples and pasted text in tabs.

use std::fs;
use std::path::{self, Path, PathBuf};

use super::store::Stamp;
use super::{Editor, Origin, Prompt, Purpose, Unread};
use crate::formats::{self, Format, Hints, Loaded, ReadError};
use crate::puzzle::{Kinds, Puzzle, Recipe, Sample};

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(super) fn is_same_file(a: &Path, b: &Path) -> bool {
    a == b || fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}

pub fn read_sample(sample: &Sample, kinds: Kinds) -> Option<Puzzle> {
    let loaded = formats::read_bytes(
        sample.text.as_bytes(),
        Some(sample.file.as_ref()),
        kinds,
        &Hints::default(),
    );
    loaded.ok()?.cases.pop()
}

type Reading = Result<Loaded, Box<Unread>>;

fn read(bytes: Vec<u8>, path: Option<&Path>, kinds: Kinds) -> Reading {
    formats::read_bytes(&bytes, path, kinds, &Hints::default())
        .map_err(|error| unread(error, bytes, kinds))
}

fn unread(error: ReadError, bytes: Vec<u8>, kinds: Kinds) -> Box<Unread> {
    let symbols = if error.remedy.is_some() { formats::survey(&bytes, kinds) } else { Vec::new() };
    Box::new(Unread { error, bytes: bytes.into(), symbols })
}

impl Editor {
    /// The files take the place of the first start's sample.
    pub fn open_at_start(&mut self, files: &[PathBuf]) {
        if !files.is_empty()
            && self.session.window.is_none()
            && matches!(self.tabs[..], [ref only] if matches!(only.origin, Origin::Sample(_)))
        {
            self.stand_in = Some(self.tab().id);
        }
        files.iter().for_each(|file| self.open(file));
    }

    pub fn open(&mut self, path: &Path) {
        let path = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if self.activate_file(&path) {
            return;
        }
        let (kinds, source) = (self.kinds, path.clone());
        let work = move |_: &_| {
            // Taken first, so that a change during the read is noticed later.
            let stamp = Stamp::of(&source);
            formats::contents(&source).map(|bytes| (read(bytes, Some(&source), kinds), stamp))
        };
        self.spawn(
            format!("Opening {}", file_name(&path)),
            Purpose::Other,
            work,
            |editor, result| match result {
                Ok((reading, stamp)) => editor.take_reading(reading, Some(path), stamp),
                Err(error) => {
                    editor.fail(format!("Cannot open {}", file_name(&path)), error.to_string())
                }
            },
        );
    }

    /// Shows the tab that holds this puzzle file, if one does.
    fn activate_file(&mut self, file: &Path) -> bool {
        let holds = |origin: &Origin| matches!(origin, Origin::File { path, .. } if is_same_file(path, file));
        let found = self.tabs.iter().position(|tab| holds(&tab.origin));
        found.inspect(|&index| self.activate(index)).is_some()
    }

    pub(super) fn open_text(&mut self, text: String) {
        let kinds = self.kinds;
        let work = move |_: &_| read(text.into_bytes(), None, kinds);
        self.spawn("Reading the clipboard", Purpose::Other, work, |editor, reading| {
            editor.take_reading(reading, None, None);
        });
    }

    pub fn open_picture(&mut self, width: u32, height: u32, rgba: Vec<u8>) {
        let kinds = self.kinds;
        let work = move |_: &_| {
            formats::read_rgba(width, height, &rgba, kinds)
                .map_err(|error| unread(error, Vec::new(), kinds))
        };
        self.spawn("Reading the picture", Purpose::Other, work, |editor, reading| {
            editor.take_reading(reading, None, None);
        });
    }

    fn take_reading(&mut self, reading: Reading, path: Option<PathBuf>, stamp: Option<Stamp>) {
        let what = path.as_deref().map_or("what was pasted".to_owned(), file_name);
        match (reading, path) {
            (Ok(mut loaded), Some(path)) if loaded.format == Format::Ron => {
                if let (false, Some(puzzle)) = (self.activate_file(&path), loaded.cases.pop()) {
                    self.session.remember(&path);
                    self.add_tab(puzzle, Origin::File { path, stamp });
                }
            }
            (Ok(loaded), path) => self.open_loaded(loaded, path),
            (Err(unread), path) if !unread.symbols.is_empty() => {
                self.prompts.push_back(Prompt::Import { unread: *unread, path });
            }
            (Err(unread), _) => self.fail(format!("Cannot open {what}"), unread.error.to_string()),
        }
    }

    /// Opens an import, after asking which case if it holds several.
    pub fn open_loaded(&mut self, loaded: Loaded, path: Option<PathBuf>) {
        if loaded.cases.len() > 1 {
            self.prompts.push_back(Prompt::Cases { loaded, path });
        } else {
            self.open_case(&loaded, 0, path);
        }
    }

    /// Opens one case of an import. With no `path` to read it from again, it counts as unsaved.
    pub fn open_case(&mut self, loaded: &Loaded, case: usize, path: Option<PathBuf>) {
        let Some(puzzle) = loaded.cases.get(case).filter(|puzzle| puzzle.size().area() > 0) else {
            return self
                .fail("Nothing to open", "This input has no cells, so there is no board to show.");
        };
        match path {
            Some(path) => {
                self.session.remember(&path);
                self.add_tab(puzzle.clone(), Origin::Imported { path, case });
            }
            None => self.add_unsaved(puzzle.clone()),
        }
        self.tab_mut().case = (loaded.cases.len() > 1).then_some((case, loaded.cases.len()));
        if !loaded.notices.is_empty() {
            self.notify(loaded.notices.join(" · "));
        }
    }

    pub fn open_sample(&mut self, sample: &Sample) {
        let origin = Origin::Sample(sample.file.to_owned());
        let untouched =
            self.tabs.iter().position(|tab| tab.origin == origin && !tab.document.is_unsaved());
        match (untouched, read_sample(sample, self.kinds)) {
            (Some(index), _) => self.activate(index),
            (None, Some(puzzle)) => self.add_tab(puzzle, origin),
            (None, None) => self.fail("Cannot open the sample", sample.file),
        }
    }

    /// Opens what a recipe has made, and if asked, replays the making.
    pub fn open_generated(&mut self, puzzle: Puzzle, watch: Option<Recipe>) {
        self.add_unsaved(puzzle);
        if watch.is_some() {
            let tab = self.tab_mut();
            tab.watching = watch;
            tab.go_to(0);
            tab.playback.playing = Some(super::Heading::Forwards);
        }
    }
}
