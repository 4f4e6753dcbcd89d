use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::host::Stamp;

/// Where a tab's puzzle came from. Sessions and recovery copies store it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    #[default]
    Untitled,
    /// By its name in `saves`.
    Sample(String),
    /// A file in another format, which is never written to.
    Imported { path: PathBuf, case: usize },
    /// With how the file stood when it was last read or written.
    File { path: PathBuf, stamp: Option<Stamp> },
}

impl Origin {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Imported { path, .. } | Self::File { path, .. } => Some(path),
            Self::Untitled | Self::Sample(_) => None,
        }
    }

    pub(super) fn is_same_source(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::File { path, .. }, Self::File { path: other, .. }) => path == other,
            _ => self == other,
        }
    }
}
