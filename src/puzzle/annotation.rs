//! What an author writes on a board. No rule looks at it.

use std::sync::Arc;

use crate::grid::{Pos, Rect, Size, shapes};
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

    /// The least block that holds its cells.
    pub fn bounds(&self) -> Rect {
        let [from, to] = self.ends();
        Rect::spanning(from, to)
    }

    pub fn lies_in(&self, block: Rect) -> bool {
        self.ends().iter().all(|&end| block.contains(end))
    }

    /// What is left of it on a board of `size`. An arrow ends at the edge.
    pub fn clipped(self, size: Size) -> Option<Self> {
        let left = match self {
            Self::Arrow { from, to } if !self.is_on(size) => {
                let mut cells =
                    shapes::line(from, to).into_iter().filter(|&pos| size.contains(pos));
                Self::Arrow { from: cells.next()?, to: cells.next_back()? }
            }
            _ => self,
        };
        left.check(size).is_ok().then_some(left)
    }

    /// What is left of `all`, once their cells have gone to a board of `size`.
    pub fn carried(all: &[Self], place: impl Fn(Pos) -> Pos, size: Size) -> Arc<[Self]> {
        all.iter().filter_map(|it| it.moved(&place).clipped(size)).collect()
    }

    /// Puts `text` on a cell, in place of the last one there. An empty text only removes that.
    pub fn write(all: &mut Vec<Self>, at: Pos, text: &str) {
        let old =
            all.iter().rposition(|it| matches!(it, Self::Text { at: there, .. } if *there == at));
        let new = (!text.is_empty()).then(|| Self::Text { at, text: text.to_owned() });
        all.splice(old.map_or(all.len()..all.len(), |index| index..index + 1), new);
    }

    pub fn too_many() -> String {
        tr!("a puzzle holds at most {n} label or arrow"
            | "a puzzle holds at most {n} labels and arrows" % Self::MOST)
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
