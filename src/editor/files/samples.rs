//! The built-in samples, in the reader's language.

use super::{FileState, Origin, SessionTab};
use crate::editor::{Edition, Workspace};
use crate::formats::{self, Hints};
use crate::puzzle::{Kinds, Puzzle, Sample};
use crate::words::{self, tr};

pub fn read_sample(sample: &Sample, kinds: Kinds) -> Option<Puzzle> {
    let (bytes, file) = (sample.text.as_bytes(), Some(sample.file.as_ref()));
    let mut puzzle =
        formats::read_bytes(bytes, file, kinds, &Hints::default()).ok()?.cases.pop()?;
    for text in [&mut puzzle.details.title, &mut puzzle.details.notes] {
        *text = text.split('\n').map(words::translated).collect::<Vec<&str>>().join("\n").into();
    }
    if puzzle.tiles.takes_symbols {
        let mut symbols = puzzle.tiles.symbols();
        symbols.iter_mut().for_each(|it| it.name = words::translated(&it.name).to_owned());
        puzzle.set_symbols(&symbols).ok()?;
    }
    Some(puzzle)
}

pub(super) fn read_named(file: &str, kinds: Kinds) -> Option<Puzzle> {
    let mut samples = kinds.iter().flat_map(|kind| kind.samples);
    read_sample(samples.find(|sample| sample.file == file)?, kinds)
}

pub(super) fn open(workspace: &mut Workspace, sample: &Sample) {
    let origin = Origin::Sample(sample.file.to_owned());
    if workspace.tabs.activate_where(|tab| *tab.file().origin() == origin && !tab.is_unsaved()) {
        return;
    }
    match read_sample(sample, workspace.kinds) {
        Some(puzzle) => _ = workspace.tabs.add(puzzle, FileState::stored(origin)),
        None => workspace.outbox.inform(tr!("Cannot open the sample"), sample.file),
    }
}

/// Reads the open samples again, but for those that the user has made their own.
pub(in crate::editor) fn translate_samples(workspace: &mut Workspace) {
    for id in workspace.tabs.ids() {
        let new_id = workspace.tabs.new_id();
        let Some(tab) = workspace.tabs.get_mut(id) else { continue };
        let is_in_use = tab.is_unsaved() || tab.play().is_some() || !tab.traces().is_empty();
        if let Origin::Sample(file) = tab.file().origin()
            && tab.document().edition() == Edition::default()
            && !is_in_use
            && let Some(puzzle) = read_named(file, workspace.kinds)
        {
            let file = FileState::stored(tab.file().origin().clone());
            *tab = SessionTab::of(tab).restore(new_id, puzzle, file);
        }
    }
}
