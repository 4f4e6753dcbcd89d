use crate::grid::Letter;
use crate::recording::{Glyph, Rgb};

/// Something that a cell can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// As a puzzle file stores it.
    pub letter: Letter,
    /// As the judge's output prints it.
    pub printed: Letter,
    pub name: &'static str,
    pub colour: Rgb,
    pub glyph: Glyph,
    pub role: Role,
    /// Tiles of one family are offered as one tile with a value, which is their letter.
    pub family: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Fills its cell.
    Ground,
    /// Stands on blank ground, shows through a replay, and can be dragged.
    Marker,
    /// A marker of which a board has at most one.
    Unique,
    /// Two markers on one cell. It cannot be painted, and leaves `other` behind when `unique` is
    /// placed elsewhere.
    Both { unique: Letter, other: Letter },
}

impl Tile {
    pub const fn new(letter: Letter, name: &'static str, colour: Rgb) -> Self {
        let (glyph, role) = (Glyph::None, Role::Ground);
        Self { letter, printed: letter, name, colour, glyph, role, family: None }
    }

    pub const fn printed(self, printed: Letter) -> Self {
        Self { printed, ..self }
    }

    pub const fn glyph(self, glyph: Glyph) -> Self {
        Self { glyph, ..self }
    }

    pub const fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub const fn family(self, family: &'static str) -> Self {
        Self { family: Some(family), ..self }
    }

    pub fn is_marker(&self) -> bool {
        self.role != Role::Ground
    }

    pub fn is_paintable(&self) -> bool {
        !matches!(self.role, Role::Both { .. })
    }

    /// The one-of-a-kind marker that this tile is or holds.
    pub fn unique(&self) -> Option<Letter> {
        match self.role {
            Role::Unique => Some(self.letter),
            Role::Both { unique, .. } => Some(unique),
            Role::Ground | Role::Marker => None,
        }
    }
}
