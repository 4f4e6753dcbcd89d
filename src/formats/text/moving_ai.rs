//! Moving AI's `.map` files: `type octile`, `height H`, `width W`, `map`, then the rows.

use super::layout::Layout;
use super::lines::{self, Lines};
use super::sheet::Sheet;
use super::split::Split;
use crate::formats::Format;
use crate::formats::error::{Fault, Parsed};
use crate::grid::Size;
use crate::words::tr;

/// `None` if the text is no such map.
pub fn read(text: &str) -> Option<Parsed<'_, Layout<'_>>> {
    let mut lines = Lines::new(text);
    let is_type =
        |line: &&str| value_of("type", line).is_some_and(|it| it.eq_ignore_ascii_case("octile"));
    let first = lines.by_ref().take(5).find(is_type)?;
    Some(map(first, lines))
}

fn map<'t>(first: &'t str, mut lines: Lines<'t>) -> Parsed<'t, Layout<'t>> {
    let header: Vec<&str> = lines.by_ref().take(3).collect();
    let side = |key: &str| -> Parsed<'t, (&'t str, u64)> {
        let wanted = || tr!("expected a line such as \"{key} 512\" in the map's header", key);
        let value = header.iter().find_map(|line| value_of(key, line));
        let value = value.ok_or_else(|| Fault::after(first, wanted()))?;
        Ok((value, value.parse().map_err(|_| Fault::at(value, wanted()))?))
    };
    let ((height_text, height), (_, width)) = (side("height")?, side("width")?);
    Size::checked(height, width).map_err(|why| Fault::at(height_text, why))?;
    let last = header.last().copied().unwrap_or(first);
    if !last.trim_matches(lines::is_padding).eq_ignore_ascii_case("map") {
        return Err(Fault::at(last, tr!("expected the line \"map\" before the rows")));
    }

    let text = lines.rest;
    let rows: Vec<&str> = lines.by_ref().take(height as usize).collect();
    if rows.len() < height as usize {
        let message = tr!(
            "the header says {n} row, but the map has {found}"
                | "the header says {n} rows, but the map has {found}" % height,
            found = rows.len()
        );
        return Err(Fault::at(height_text, message));
    }
    if let Some(extra) = lines.next() {
        let message = tr!("the header says {n} row, but the text goes on"
            | "the header says {n} rows, but the text goes on" % height);
        return Err(Fault::at(extra, message));
    }
    let sheet = Sheet::read(rows.into_iter(), Split::Letters, text, Some(width as usize))?;
    Ok(Layout::single(sheet, Format::MovingAi, Vec::new()))
}

fn value_of<'t>(key: &str, line: &'t str) -> Option<&'t str> {
    let mut words = lines::words(lines::opening(line));
    words.next().filter(|word| word.eq_ignore_ascii_case(key)).and(words.next())
}
