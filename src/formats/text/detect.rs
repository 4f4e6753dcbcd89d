//! Which layout a text has.

use std::path::Path;

use super::header::{self, Header};
use super::layout::Layout;
use super::legend::Legend;
use super::lines::{self, Lines};
use super::sheet::Sheet;
use super::split::Split;
use super::{array, drawing, moving_ai, title};
use crate::formats::error::Parsed;
use crate::formats::{Format, Hints};
use crate::puzzle::Kind;

pub fn layout<'t>(
    text: &'t str,
    file: Option<&Path>,
    legends: &[Legend],
    hints: &Hints,
) -> Parsed<'t, Layout<'t>> {
    let mut lines = Lines::new(text);
    if let Some(layout) = moving_ai::read(text).or_else(|| array::read(text)) {
        return layout;
    }
    let mut notices = title::skip(&mut lines, legends);
    let mut layout = drawing::read(lines.clone())
        .unwrap_or_else(|| plain(lines, Format::Csv.names(file), legends, hints))?;
    notices.append(&mut layout.notices);
    Ok(Layout { notices, ..layout })
}

/// A first line of numbers may be a header or a row. It is a header if the rest agrees with it.
fn plain<'t>(
    lines: Lines<'t>,
    is_csv: bool,
    legends: &[Legend],
    hints: &Hints,
) -> Parsed<'t, Layout<'t>> {
    let bare = || {
        let split = Split::of(lines.clone(), lines.rest, hints);
        let sheet = Sheet::read(lines.clone(), split, lines.rest, None)?;
        Ok(Layout::single(sheet, Format::Typed, Vec::new()))
    };
    let says_no_cases = |header: &Header| {
        header.counted
            && hints.kind.is_some()
            && lines.peek().and_then(|line| header::numbers(line, 1)).is_some_and(|it| it == ["0"])
    };
    // Two judges' headers may have one shape, and then the first symbol tells them apart.
    let words = lines.clone().take(3).flat_map(|line| lines::words(lines::opening(line)));
    let symbol = words.flat_map(str::chars).find(|c| !c.is_ascii_digit());
    let likely = legends.iter().filter(|it| symbol.is_some_and(|c| it.mentions(c)));
    let mut headers: Vec<Header> =
        likely.chain(legends).flat_map(|it| Header::of(it.kind)).chain([Header::SIZE]).collect();
    headers.dedup();
    let fits = |header: &Header| header.numbers(lines.clone()).is_some() || says_no_cases(header);
    let Some(header) = headers.into_iter().find(fits) else { return bare() };
    let may_be_row = may_be_row(header, lines.clone(), hints);
    if may_be_row
        && is_csv
        && let Ok(layout) = bare()
    {
        return Ok(layout);
    }
    let cases = header.read(lines.clone(), hints);
    if may_be_row && !cases.as_ref().is_ok_and(|cases| cases.clone().all(|case| case.is_ok())) {
        return bare();
    }
    let cases = Box::new(cases?);
    let mut owners: Vec<&'static Kind> = legends.iter().map(|legend| legend.kind).collect();
    owners.retain(|kind| Header::of(kind).any(|own| own == header));
    let format = if header == Header::SIZE { Format::Typed } else { Format::Judge };
    Ok(Layout { cases, format, owners, notices: Vec::new() })
}

/// Whether what has a header's shape could as well be the top of a grid.
fn may_be_row(header: Header, lines: Lines<'_>, hints: &Hints) -> bool {
    let Some(numbers) = header.numbers(lines.clone()) else { return false };
    let width = lines.peek().map_or(0, |line| lines::words(line).count());
    let mut below = lines.clone();
    below.next();
    let is_binary = numbers.iter().all(|&number| number == "0" || number == "1");
    // Numbers alone are a header whose grid was cut off, unless they came from a spreadsheet.
    let Some(next) = below.peek() else { return is_binary || lines.rest.contains(',') };
    let split = Split::of(below.clone().skip(usize::from(header.counted)), below.rest, hints);
    // Tiled ends its rows with a comma, and has -1 for floor.
    let is_as_wide = split.cells(next).take(width + 1).count() == width
        || header::numbers(next, width).is_some();
    matches!(split, Split::Words | Split::Fields(_))
        && (is_binary || is_as_wide || (!header.counted && numbers.contains(&"-1")))
}
