//! The colours and the glyph of one cell.

use crate::grid::Letter;
use crate::puzzle::Tileset;
use crate::recording::{Glyph, Look, Rgb, colour};

/// How a cell, or an entry of the legend, is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swatch {
    pub fill: Rgb,
    pub glyph: Glyph,
    pub ink: Rgb,
    /// The tile's [`Glyph::Corner`], which stays in its corner beside any other glyph.
    pub corner: Option<char>,
}

impl Swatch {
    /// A tile with nothing on it.
    pub fn of_tile(tiles: &Tileset, letter: Letter) -> Self {
        Self::of_cell(tiles, letter, None, 0)
    }

    pub fn plain(fill: Rgb) -> Self {
        Self { fill, glyph: Glyph::None, ink: fill.ink(), corner: None }
    }

    pub(super) fn of_look(look: &Look) -> Self {
        Self { glyph: look.glyph, ..Self::plain(look.colour) }
    }

    /// A tile under a look that has faded by so many percent.
    pub fn of_cell(tiles: &Tileset, letter: Letter, look: Option<&Look>, fade: u32) -> Self {
        let is_covered =
            look.is_some_and(|look| look.covers_terrain) && tiles.marker(letter).is_none();
        let letter = if is_covered { tiles.blank } else { letter };
        let colour_of =
            |letter: Letter| tiles.tile(letter).map_or(colour::FLOOR, |tile| tile.colour);
        let tile = tiles.tile(letter);
        let marker = tile.filter(|tile| tile.is_marker() || tile.glyph.is_object());
        let ground = colour_of(marker.map_or(letter, |marker| marker.on.unwrap_or(tiles.blank)));
        let own_glyph = tile.map_or(Glyph::None, |tile| tile.glyph);
        let corner = if let Glyph::Corner(digit) = own_glyph { Some(digit) } else { None };
        // Terrain shades a mark as it shades blank ground, so that a search does not hide it.
        let is_terrain = own_glyph.is_terrain() || marker.is_some_and(|marker| marker.on.is_some());
        let shaded = |look: &Look| {
            // Ice has its glints, and its blue would muddy the marks.
            if is_terrain && own_glyph != Glyph::Ice {
                darkened(look.colour, colour_of(tiles.blank), ground)
            } else {
                look.colour
            }
        };
        let fill = look.map_or(ground, |look| shaded(look).mixed(ground, fade));
        if let Glyph::Disc(letter) | Glyph::Plaque(letter) = own_glyph
            && look.is_some_and(|look| look.shrinks_markers)
        {
            return Self {
                glyph: Glyph::Corner(letter),
                corner: Some(letter),
                ..Self::plain(fill)
            };
        }
        let glyph = match look {
            _ if marker.is_some() || fade > 50 => own_glyph,
            _ if own_glyph.is_terrain() && corner.is_none() => own_glyph,
            Some(look) if look.glyph != Glyph::None => look.glyph,
            Some(_) if !is_terrain && !matches!(own_glyph, Glyph::Text(_)) => Glyph::None,
            _ => own_glyph,
        };
        Self { fill, glyph, corner, ink: marker.map_or(fill.ink(), |marker| marker.colour) }
    }

    /// The one colour of a cell that is too small for its glyph.
    pub fn flat(self) -> Rgb {
        if self.is_marker() { self.ink } else { self.fill }
    }

    /// A note takes the place of a mere dot or ring, and gives way to any other glyph.
    pub fn has_room_for_note(self) -> bool {
        matches!(
            self.glyph,
            Glyph::None | Glyph::Dot | Glyph::Ring | Glyph::Corner(_) | Glyph::Text(_) | Glyph::Ice
        )
    }

    pub fn is_marker(self) -> bool {
        matches!(self.glyph, Glyph::Disc(_) | Glyph::Plaque(_)) || self.glyph.is_object()
    }
}

/// `colour`, made darker by as much as `dark` is darker than `light`.
fn darkened(Rgb(colour): Rgb, Rgb(light): Rgb, Rgb(dark): Rgb) -> Rgb {
    Rgb([0, 1, 2].map(|n| (f32::from(colour[n]) * f32::from(dark[n]) / f32::from(light[n])) as u8))
}
