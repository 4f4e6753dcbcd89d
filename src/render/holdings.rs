//! What a route picks up, as far as the pictures on the tiles tell.

use std::collections::{BTreeSet, HashSet};

use super::{Frame, Swatch};
use crate::grid::Pos;
use crate::recording::Glyph;
use crate::words::tr;

/// Keys and gems that have been picked up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holdings {
    cells: HashSet<Pos>,
    /// In lower case.
    keys: BTreeSet<char>,
    gems: u64,
}

impl Holdings {
    /// From the keys and gems among `cells`.
    pub fn of(frame: &Frame<'_>, cells: &[Pos]) -> Self {
        let (mut holdings, glyph_at) = (Self::default(), frame.glyphs());
        for &pos in cells {
            holdings.pick_up(pos, glyph_at(pos));
        }
        holdings
    }

    /// Says whether that is something new.
    #[inline]
    pub(super) fn pick_up(&mut self, pos: Pos, glyph: Glyph) -> bool {
        match glyph {
            Glyph::Key(letter) => {
                self.cells.insert(pos) && self.keys.insert(letter.to_ascii_lowercase())
            }
            Glyph::Gem if self.cells.insert(pos) => {
                self.gems += 1;
                true
            }
            _ => false,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    pub fn has_key(&self, letter: char) -> bool {
        self.keys.contains(&letter.to_ascii_lowercase())
    }

    pub fn gems(&self) -> u64 {
        self.gems
    }

    /// Whether the tile at `pos` has been taken, or opened.
    pub fn has_spent(&self, pos: Pos, glyph: Glyph) -> bool {
        match glyph {
            Glyph::Key(letter) | Glyph::Door(letter) => self.has_key(letter),
            Glyph::Gem => self.cells.contains(&pos),
            _ => false,
        }
    }

    /// The swatch of the cell at `pos`, which is pale if its tile is spent.
    pub(super) fn shown(&self, pos: Pos, swatch: Swatch) -> Swatch {
        let pale = Swatch { ink: swatch.ink.mixed(swatch.fill, 55), ..swatch };
        if self.has_spent(pos, swatch.glyph) { pale } else { swatch }
    }

    /// Short enough for a tag on a route: "a b", "a–f", "2 gems".
    pub(super) fn tag(&self) -> String {
        let keys: Vec<char> = self.keys.iter().copied().collect();
        let in_a_row = keys.chunk_by(|&a, &b| u32::from(a) + 1 == u32::from(b));
        let names = in_a_row.flat_map(|keys| match keys {
            [first, _, _, .., last] => vec![format!("{first}–{last}")],
            _ => keys.iter().map(char::to_string).collect(),
        });
        let gems = (self.gems > 0).then(|| tr!("{n} gem" | "{n} gems" % self.gems));
        names.chain(gems).collect::<Vec<_>>().join(" ")
    }
}
