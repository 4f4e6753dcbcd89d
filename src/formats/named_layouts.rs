//! Layouts that the user has named, for the window and the command line alike. Each is a puzzle
//! file of one cell, in the folder where the program keeps what it remembers.

use std::path::PathBuf;

use super::{Hints, load, to_ron};
use crate::grid::{Board, Size};
use crate::host::Storage;
use crate::puzzle::{Kinds, Layout, Puzzle};
use crate::words::{self, phrase, tr};

const LONGEST_NAME: usize = 40;

/// A name is no outline, and is safe as a file's name on any system.
pub fn is_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || c == '-' || c == '_';
    name.starts_with(char::is_alphanumeric)
        && name.chars().all(is_allowed)
        && !words::is_longer(name, LONGEST_NAME)
        && !name.eq_ignore_ascii_case("grid")
}

fn folder(storage: &dyn Storage) -> Result<PathBuf, String> {
    let folder = storage.state_folder().map(|state| state.join("layouts"));
    folder.ok_or_else(|| tr!("there is no folder in which to keep layouts"))
}

fn file(storage: &dyn Storage, name: &str) -> Result<PathBuf, String> {
    if !is_name(name) {
        let most = LONGEST_NAME;
        return Err(tr!(
            "a layout's name has up to {most} letters, digits and dashes, and is not \"grid\"",
            most
        ));
    }
    Ok(folder(storage)?.join(name.to_lowercase() + ".ron"))
}

/// In order.
pub fn list(storage: &dyn Storage) -> Vec<String> {
    let files = folder(storage).ok().and_then(|it| storage.list(&it).ok()).unwrap_or_default();
    let names = files.iter().filter_map(|file| file.file_name()?.to_str()?.strip_suffix(".ron"));
    let mut names: Vec<String> = names.filter(|name| is_name(name)).map(str::to_owned).collect();
    names.sort();
    names
}

/// Replaces any of the same name.
pub fn save(storage: &dyn Storage, name: &str, puzzle: &Puzzle) -> Result<(), String> {
    let layout = puzzle
        .details
        .layout
        .get()
        .ok_or_else(|| tr!("this puzzle did not come from a text, so it has no layout"))?;
    let board = Board::filled(Size::new(1, 1), puzzle.tiles.blank);
    let mut holder = Puzzle { tiles: puzzle.tiles.clone(), ..Puzzle::new(puzzle.kind, board) };
    holder.details.layout =
        Layout { rows_as_read: [].into(), is_saved: true, ..layout.clone() }.into();
    let (file, folder) = (file(storage, name)?, folder(storage)?);
    let made = storage.create_folder(&folder);
    made.map_err(|cause| tr!("cannot make {folder}: {cause}", folder = folder.display(), cause))?;
    super::save(storage, &file, to_ron(&holder).as_bytes())
}

pub fn remove(storage: &dyn Storage, name: &str) -> Result<(), String> {
    let removed = storage.remove(&file(storage, name)?);
    removed.map_err(|cause| tr!("cannot remove the layout {name}: {cause}", name, cause))
}

fn holder(storage: &dyn Storage, name: &str, kinds: Kinds) -> Result<Puzzle, String> {
    let (file, known) = (file(storage, name)?, list(storage));
    if known.is_empty() {
        return Err(tr!(
            "no layout is named {name}, or has a name yet",
            name = words::quoted(name)
        ));
    } else if !storage.exists(&file) {
        return Err(words::unknown(phrase!("layout"), name, known));
    }
    let mut loaded =
        load(storage, &file, kinds, &Hints::default()).map_err(|error| error.to_string())?;
    let holder = loaded.cases.pop().filter(|holder| holder.details.layout.get().is_some());
    holder.ok_or_else(|| tr!("{file} holds no layout", file = file.display()))
}

/// Those that read a text in this layout.
pub fn hints(storage: &dyn Storage, name: &str, kinds: Kinds) -> Result<Hints, String> {
    Ok(Hints::of(&holder(storage, name, kinds)?).unwrap_or_default())
}

/// For a puzzle that is to be written in it.
pub fn layout_for(
    puzzle: &Puzzle,
    storage: &dyn Storage,
    name: &str,
    kinds: Kinds,
) -> Result<Layout, String> {
    let holder = holder(storage, name, kinds)?;
    let layout = holder.details.layout.get().filter(|_| holder.kind == puzzle.kind);
    layout.cloned().ok_or_else(|| {
        tr!("the layout {name} is for the kind {kind}", name, kind = holder.kind.name)
    })
}
