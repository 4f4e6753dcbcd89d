//! Moving AI's `.scen` files: searches on one map, each with its published length.

use std::path::Path;
use std::str::FromStr;

use super::contents;
use super::error::{Fault, Parsed};
use super::{ReadError, decode_text};
use crate::grid::{Pos, Size};
use crate::words::quoted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// In the file, from 1.
    pub line: usize,
    /// Of the map that it was made for.
    pub size: Size,
    pub start: Pos,
    pub goal: Pos,
    pub length: f64,
}

pub fn read_scenarios(path: &Path) -> Result<Vec<Scenario>, ReadError> {
    parse_scenarios(&contents(path)?).map_err(|error| error.in_file(Some(path)))
}

pub fn parse_scenarios(bytes: &[u8]) -> Result<Vec<Scenario>, ReadError> {
    let text = decode_text(bytes);
    scenarios(&text).map_err(|fault| fault.placed_in(&text))
}

fn scenarios(text: &str) -> Parsed<'_, Vec<Scenario>> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(lines).filter(|(_, line)| fields(line).next().is_some());
    let first = lines.next().map_or(text, |(_, line)| line);
    let mut words = fields(first);
    if !words.next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
        || words.next().and_then(|word| word.parse().ok()) != Some(1.0)
    {
        return Err(Fault::at(first, "a scenario file begins with \"version 1\""));
    }
    let found: Vec<Scenario> =
        lines.map(|(number, line)| scenario(number, line)).collect::<Result<_, _>>()?;
    if found.is_empty() { Err(Fault::after(first, "no scenarios follow")) } else { Ok(found) }
}

fn fields(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

fn scenario(number: usize, line: &str) -> Parsed<'_, Scenario> {
    // From the right, because the map's name may hold spaces.
    let found: Vec<&str> = fields(line).rev().take(9).collect();
    let &[length, goal_y, goal_x, start_y, start_x, height, width, _, _] = &found[..] else {
        let wanted = "bucket, map, width, height, start x, start y, goal x, goal y and length";
        return Err(Fault::after(line, format!("a scenario has nine fields: {wanted}")));
    };
    let size = Size::checked(value(height)?, value(width)?).map_err(|why| Fault::at(width, why))?;
    let (start, goal) = (position(start_x, start_y, size)?, position(goal_x, goal_y, size)?);
    match value::<f64>(length)? {
        length @ 0.0..f64::INFINITY => Ok(Scenario { line: number, size, start, goal, length }),
        _ => Err(Fault::at(length, format!("{} is not a length", quoted(length)))),
    }
}

fn position<'t>(x: &'t str, y: &'t str, size: Size) -> Parsed<'t, Pos> {
    let pos = Pos::new(value(y)?, value(x)?);
    let off = || Fault::at(x, format!("x {}, y {} is off the {size} map", pos.col, pos.row));
    size.contains(pos).then_some(pos).ok_or_else(off)
}

fn value<T: FromStr>(field: &str) -> Parsed<'_, T> {
    field.parse().map_err(|_| Fault::at(field, format!("expected a number, not {}", quoted(field))))
}
