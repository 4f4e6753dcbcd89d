//! Reading the file that an argument names, where `-` is standard input.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::advice::with_remedy;
use super::console;
use crate::formats::{self, Hints, Loaded};
use crate::host::Disk;
use crate::puzzle::Kinds;
use crate::words::tr;

pub(super) fn load(file: &Path, kinds: Kinds, hints: &Hints) -> Result<Loaded, String> {
    let loaded = if is_standard_stream(file) {
        if io::stdin().is_terminal() {
            console::note(&match cfg!(windows) {
                true => tr!("Type or paste the puzzle, then press Ctrl+Z and Enter."),
                false => tr!("Type or paste the puzzle, then press Ctrl+D."),
            });
        }
        formats::read_stream(io::stdin().lock(), &name_of(file), kinds, hints)
    } else {
        formats::load(&Disk, file, kinds, hints)
    };
    loaded.map_err(|error| with_remedy(&error, hints))
}

/// The same from its [bytes](bytes_of), for a command that may read them twice. A pipe gives them
/// only once.
pub(super) fn read(
    bytes: &[u8],
    file: &Path,
    kinds: Kinds,
    hints: &Hints,
) -> Result<Loaded, String> {
    let loaded = if is_standard_stream(file) {
        formats::read_bytes(bytes, Some(&name_of(file)), kinds, hints)
    } else {
        formats::read_with_neighbours(&Disk, bytes, file, kinds, hints)
    };
    loaded.map_err(|error| with_remedy(&error, hints))
}

pub(super) fn bytes_of(file: &Path) -> Result<Vec<u8>, String> {
    let bytes = if is_standard_stream(file) {
        formats::read_limited(io::stdin().lock(), Some(&name_of(file)))
    } else {
        formats::load_bytes(&Disk, file)
    };
    bytes.map_err(|error| error.to_string())
}

pub(super) fn is_standard_stream(file: &Path) -> bool {
    file == Path::new("-")
}

pub(super) fn name_of(file: &Path) -> PathBuf {
    if is_standard_stream(file) { "<stdin>".into() } else { file.to_owned() }
}

pub(super) fn holds_nothing(file: &Path) -> String {
    tr!("{file} holds 0 cases", file = name_of(file).display())
}
