use std::borrow::Cow;

use super::Bundle;
use crate::grid::Letter;
use crate::recording::{Glyph, Look, Rgb};
use crate::words::{Label, Phrase};

/// Something that a cell can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    /// As `--map` and the readers spell it, in any language: `wall`, `cost:5`.
    pub id: Cow<'static, str>,
    /// As a board holds it.
    pub letter: Letter,
    /// As a puzzle file shows it. For a tile that every puzzle of its kind has, this is its letter.
    pub symbol: u8,
    /// The built-in tile that stands in for it where only those are known.
    pub plain: Letter,
    /// The ground under a marker, unless it is blank.
    pub on: Option<Letter>,
    /// As the judge's output prints it.
    pub printed: Letter,
    pub label: Label,
    pub colour: Rgb,
    pub glyph: Glyph,
    pub role: Role,
    /// What entering it costs, where the kind counts costs. `None` blocks the way.
    pub cost: Option<u16>,
    /// Tiles of one family are offered as one tile with a value, which is their letter.
    pub family: Option<Phrase>,
    /// Makes it an extra tile, which a puzzle has only once it is added.
    pub bundle: Option<Bundle>,
    /// It is a grid's [`Symbol`](super::Symbol), whose text is its id.
    pub is_symbol: bool,
    /// It is blank ground in another colour, which only makes a shape stand out.
    pub is_tint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Fills its cell.
    Ground,
    /// Stands on the ground, shows through a replay, and can be dragged.
    Marker,
    /// A marker of which a board has at most one.
    Unique,
    /// A marker of which a finished board has two or none.
    Pair,
    /// Two markers on one cell. It cannot be painted, and leaves `other` behind when `unique` is
    /// placed elsewhere.
    Both { unique: Letter, other: Letter },
}

impl Tile {
    pub const fn new(letter: Letter, id: &'static str, label: Phrase, colour: Rgb) -> Self {
        let (glyph, role) = (Glyph::None, Role::Ground);
        let (id, label) = (Cow::Borrowed(id), Label::Ours(label));
        Self {
            id,
            letter,
            symbol: letter,
            plain: letter,
            on: None,
            printed: letter,
            label,
            colour,
            glyph,
            role,
            cost: Some(1),
            family: None,
            bundle: None,
            is_symbol: false,
            is_tint: false,
        }
    }

    /// A symbol of one ASCII character.
    pub const fn of_symbol(text: &'static str, colour: Rgb) -> Self {
        let letter = text.as_bytes()[0];
        let mut tile = Self::new(letter, text, Phrase::new(text), colour);
        tile.glyph = Glyph::Text([letter as char, ' ', ' ', ' ']);
        tile.is_symbol = true;
        tile
    }

    pub const fn blocking(mut self) -> Self {
        self.cost = None;
        self
    }

    pub const fn costing(mut self, cost: u16) -> Self {
        self.cost = Some(cost);
        self
    }

    pub const fn printed(mut self, printed: Letter) -> Self {
        self.printed = printed;
        self
    }

    pub const fn glyph(mut self, glyph: Glyph) -> Self {
        self.glyph = glyph;
        self
    }

    pub const fn role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    pub const fn family(mut self, family: Phrase) -> Self {
        self.family = Some(family);
        self
    }

    /// For a run that turns cells into this built-in tile.
    pub const fn look(&self) -> Look {
        let name = match self.label {
            Label::Ours(name) => name,
            Label::OneOf(..) | Label::Theirs(_) => Phrase::NONE,
        };
        let family = if let Some(family) = self.family { family } else { name };
        Look::new(family, name, self.colour).glyph(self.glyph).letter(self.letter)
    }

    /// What a palette or a legend calls it, together with the rest of its family.
    pub fn family_label(&self) -> Label {
        self.family.map_or_else(|| self.label.clone(), Label::Ours)
    }

    pub fn holds(&self, marker: Letter) -> bool {
        match self.role {
            Role::Ground => false,
            Role::Both { unique, other } => [unique, other, self.plain].contains(&marker),
            Role::Marker | Role::Unique | Role::Pair => self.plain == marker,
        }
    }

    pub fn is_marker(&self) -> bool {
        self.role != Role::Ground
    }

    pub fn is_paintable(&self) -> bool {
        self.on.is_none() && !matches!(self.role, Role::Both { .. })
    }

    /// The one-of-a-kind marker that this tile is or holds.
    pub fn unique(&self) -> Option<Letter> {
        match self.role {
            Role::Unique => Some(self.plain),
            Role::Both { unique, .. } => Some(unique),
            Role::Ground | Role::Marker | Role::Pair => None,
        }
    }
}
