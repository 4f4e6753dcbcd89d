//! Typed words as an outline to generate in.

use super::text::{Line, Stencil, plain};
use crate::grid::{Grid, Pos, Size};
use crate::puzzle::Mask;
use crate::words::{quoted, tr};

const MOST_LETTERS: usize = 100;
/// The font's size, in pixels.
const EM: f32 = 96.0;
/// A line is broken between words once it is longer, so that the letters stay large on paper.
const LONGEST_LINE: f32 = 4.5 * EM;
const BETWEEN_LINES: i32 = (0.2 * EM) as i32;

pub fn text_mask(text: &str) -> Result<Mask, String> {
    if text.chars().nth(MOST_LETTERS).is_some() {
        return Err(tr!(
            "the text does not fit in a maze; shorten it to {most} letters",
            most = MOST_LETTERS
        ));
    }
    let text = plain(text, MOST_LETTERS);
    let lines: Vec<Line> = text.lines().flat_map(wrapped).map(|it| Line::heavy(&it, EM)).collect();
    if !lines.iter().all(Line::is_drawable) {
        let is_lacking = |letter: &char| !Line::heavy(&letter.to_string(), EM).is_drawable();
        let letter = text.chars().filter(|it| !it.is_whitespace()).find(is_lacking);
        return Err(tr!(
            "no installed font has an outline for {letter}; leave it out, or install a font that has it",
            letter = quoted(&letter.map_or(text.clone(), String::from))
        ));
    }
    let stencils: Vec<Stencil> = lines.iter().filter_map(|it| Stencil::new(it, 0.0)).collect();
    let size_of = |it: &Stencil| Size::new(it.cover.height() as i32, it.cover.width() as i32);
    let Some(width) = stencils.iter().map(|it| size_of(it).cols).max() else {
        return Err(tr!("the text is empty; type a name or a few words"));
    };
    let height = stencils.iter().map(|it| size_of(it).rows + BETWEEN_LINES).sum();
    let (mut pixels, mut top) = (Grid::filled(Size::new(height, width), false), 0);
    let mut breaks = Vec::new();
    for stencil in &stencils {
        breaks.extend((top > 0).then_some(top - BETWEEN_LINES / 2));
        let size = size_of(stencil);
        let corner = Pos::new(top, (width - size.cols) / 2);
        for (pos, &cover) in size.positions().zip(stencil.cover.data()) {
            pixels[corner + pos] = cover > u8::MAX / 2;
        }
        top += size.rows + BETWEEN_LINES;
    }
    Ok(Mask::of_lettering(text.replace('\n', " "), pixels, &breaks))
}

fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let longer = lines.last().map(|line| format!("{line} {word}"));
        match longer.filter(|line| Line::heavy(line, EM).width <= LONGEST_LINE) {
            Some(longer) => *lines.last_mut().expect("it was made from the last") = longer,
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
