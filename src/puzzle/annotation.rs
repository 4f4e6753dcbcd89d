//! What an author writes on a board. No rule looks at it.

use crate::grid::{Pos, Size};
use crate::words::{self, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Annotation {
    /// Centred on its cell.
    Text {
        at: Pos,
        text: String,
    },
    Arrow {
        from: Pos,
        to: Pos,
    },
}

impl Annotation {
    pub const MOST: usize = 2000;
    pub const LONGEST_TEXT: usize = 200;

    /// The cells that it is tied to. A text has its one cell twice.
    pub fn ends(&self) -> [Pos; 2] {
        match *self {
            Self::Text { at, .. } => [at, at],
            Self::Arrow { from, to } => [from, to],
        }
    }

    pub fn is_on(&self, size: Size) -> bool {
        self.ends().iter().all(|&end| size.contains(end))
    }

    /// Tied to where its cells have gone.
    pub fn moved(&self, place: impl Fn(Pos) -> Pos) -> Self {
        match self {
            Self::Text { at, text } => Self::Text { at: place(*at), text: text.clone() },
            Self::Arrow { from, to } => Self::Arrow { from: place(*from), to: place(*to) },
        }
    }

    /// Says what is wrong with it, on a board of this size.
    pub fn check(&self, size: Size) -> Result<(), String> {
        match self {
            _ if let Some(pos) = self.ends().into_iter().find(|&end| !size.contains(end)) => {
                Err(tr!("{pos} is off the {size} board", pos, size))
            }
            Self::Text { text, .. }
                if text.trim().is_empty() || words::is_longer(text, Self::LONGEST_TEXT) =>
            {
                Err(tr!("a label has 1 to {most} letters", most = Self::LONGEST_TEXT))
            }
            Self::Arrow { from, to } if from == to => {
                Err(tr!("an arrow needs two different cells"))
            }
            _ => Ok(()),
        }
    }
}
