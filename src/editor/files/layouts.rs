//! Naming a text's layout, and removing one that has a name.

use crate::formats::named_layouts;
use crate::host::Storage;
use crate::puzzle::Puzzle;
use crate::words::tr;

pub enum LayoutCommand {
    /// Looks which there are.
    List,
    /// Keeps the puzzle's layout under this name.
    Save(String, Puzzle),
    Remove(String),
}

/// As the last command left them.
#[derive(Clone, Default)]
pub struct NamedLayouts {
    pub names: Vec<String>,
    /// What there is to say of that command.
    pub outcome: Option<Result<String, String>>,
}

impl LayoutCommand {
    pub(super) fn perform(self, storage: &dyn Storage) -> NamedLayouts {
        let outcome = match self {
            Self::List => None,
            Self::Save(name, puzzle) => {
                let saved = named_layouts::save(storage, &name, &puzzle);
                Some(saved.map(|()| tr!("Saved as {name}.", name)))
            }
            Self::Remove(name) => named_layouts::remove(storage, &name).err().map(Err),
        };
        NamedLayouts { names: named_layouts::list(storage), outcome }
    }
}
