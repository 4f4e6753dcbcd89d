//! What each pixel is drawn in.

use crate::grid::{Grid, Pos, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Light,
    Dark,
    Green,
    Red,
}

/// Dark and light part at `percent` of white, or else halfway between the picture's extremes.
/// `None` if those are too close.
pub fn classify(size: Size, pixels: &[[u8; 4]], percent: Option<u8>) -> Option<Grid<Ink>> {
    let given = percent.map(|percent| i32::from(percent) * 255 / 100);
    let colours = pixels.iter().map(on_white);
    let plain = colours.clone().filter(|&colour| tint(colour).is_none());
    if let Some(middle) = threshold(plain) {
        let middle = given.unwrap_or(middle);
        let inks = colours.map(|colour| tint(colour).unwrap_or(shade(colour, middle)));
        return Some(Grid::from_cells(size, inks.collect()));
    }
    // The walls themselves are red or green.
    let middle = given.or_else(|| threshold(colours.clone()))?;
    Some(Grid::from_cells(size, colours.map(|colour| shade(colour, middle)).collect()))
}

pub fn on_white(&[red, green, blue, alpha]: &[u8; 4]) -> [i32; 3] {
    let over = |channel: u8| 255 - (255 - i32::from(channel)) * i32::from(alpha) / 255;
    [over(red), over(green), over(blue)]
}

pub fn brightness([red, green, blue]: [i32; 3]) -> i32 {
    (3 * red + 6 * green + blue) / 10
}

pub fn threshold(colours: impl Iterator<Item = [i32; 3]>) -> Option<i32> {
    const LEAST_CONTRAST: i32 = 32;
    let widen = |(low, high): (i32, i32), level: i32| (low.min(level), high.max(level));
    let (low, high) = colours.map(brightness).fold((255, 0), widen);
    (high - low >= LEAST_CONTRAST).then(|| low.midpoint(high))
}

fn shade(colour: [i32; 3], middle: i32) -> Ink {
    if brightness(colour) <= middle { Ink::Dark } else { Ink::Light }
}

fn tint([red, green, blue]: [i32; 3]) -> Option<Ink> {
    const LEAD: i32 = 70;
    if green - red.max(blue) > LEAD {
        Some(Ink::Green)
    } else {
        (red - green.max(blue) > LEAD).then_some(Ink::Red)
    }
}

/// The smallest block that holds all of one ink.
pub fn bounds(inks: &Grid<Ink>, ink: Ink) -> Option<Rect> {
    let ends = (0..).zip(inks.rows()).filter_map(|(row, pixels)| {
        let first = pixels.iter().position(|&found| found == ink)?;
        let last = pixels.iter().rposition(|&found| found == ink)?;
        Some([first, last].map(|col| Pos::new(row, col as i32)))
    });
    Rect::around(ends.flatten())
}
