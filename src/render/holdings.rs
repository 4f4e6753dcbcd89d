//! What a route picks up, as far as the pictures on the tiles tell.

use std::collections::BTreeSet;

use super::{MarkedBoard, Swatch};
use crate::grid::Pos;
use crate::recording::Glyph;
use crate::words::tr;

/// Something that a route can pick up. Keys sort first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Pickup {
    /// In lower case. Keys of one letter are all the same key.
    Key(char),
    Gem(Pos),
}

impl Pickup {
    /// What lies in a cell with this glyph.
    #[inline]
    pub fn lying(pos: Pos, glyph: Glyph) -> Option<Self> {
        match glyph {
            Glyph::Key(letter) => Some(Self::Key(letter.to_ascii_lowercase())),
            Glyph::Gem => Some(Self::Gem(pos)),
            _ => None,
        }
    }

    /// What is held once such a cell has been emptied, or opened.
    pub fn spending(pos: Pos, glyph: Glyph) -> Option<Self> {
        Self::lying(pos, if let Glyph::Door(letter) = glyph { Glyph::Key(letter) } else { glyph })
    }
}

/// Keys and gems that have been picked up.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Holdings(BTreeSet<Pickup>);

impl Holdings {
    /// From the keys and gems among `cells`.
    pub fn of(marked: &MarkedBoard<'_>, cells: &[Pos]) -> Self {
        let glyph_at = marked.glyphs();
        Self(cells.iter().filter_map(|&pos| Pickup::lying(pos, glyph_at(pos))).collect())
    }

    /// Says whether that is something new.
    #[inline]
    pub(super) fn pick_up(&mut self, pos: Pos, glyph: Glyph) -> bool {
        Pickup::lying(pos, glyph).is_some_and(|pickup| self.0.insert(pickup))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has_key(&self, letter: char) -> bool {
        self.keys().any(|key| key.eq_ignore_ascii_case(&letter))
    }

    fn keys(&self) -> impl Iterator<Item = char> {
        self.0
            .iter()
            .map_while(|it| if let Pickup::Key(letter) = *it { Some(letter) } else { None })
    }

    pub fn gems(&self) -> u64 {
        (self.0.len() - self.keys().count()) as u64
    }

    /// Whether the tile at `pos` has been taken, or opened.
    pub(super) fn has_spent(&self, pos: Pos, glyph: Glyph) -> bool {
        Pickup::spending(pos, glyph).is_some_and(|pickup| self.0.contains(&pickup))
    }

    /// The swatch of the cell at `pos`, which is pale if its tile is spent.
    pub(super) fn shown(&self, pos: Pos, swatch: Swatch) -> Swatch {
        let pale = Swatch { ink: swatch.ink.mixed(swatch.fill, 55), ..swatch };
        if self.has_spent(pos, swatch.glyph) { pale } else { swatch }
    }

    /// Short enough for a tag on a route: "a b", "a–f", "2 gems".
    pub(super) fn tag(&self) -> String {
        let keys: Vec<char> = self.keys().collect();
        let in_a_row = keys.chunk_by(|&a, &b| u32::from(a) + 1 == u32::from(b));
        let names = in_a_row.flat_map(|keys| match keys {
            [first, _, _, .., last] => vec![format!("{first}–{last}")],
            _ => keys.iter().map(char::to_string).collect(),
        });
        let gems = (self.gems() > 0).then(|| tr!("{n} gem" | "{n} gems" % self.gems()));
        names.chain(gems).collect::<Vec<_>>().join(" ")
    }
}
