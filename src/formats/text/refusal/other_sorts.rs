//! Mazes that are written down, but not as a symbol for each cell.

use std::collections::BTreeSet;

use crate::formats::error::{Fault, Parsed};
use crate::formats::text::cells::Census;
use crate::formats::text::{Text, lines, numbers};
use crate::words::tr;

const SAMPLE_ROWS: usize = 64;

/// Says so, where the rows are a maze of some other sort, which no hint would help to read.
pub fn not_a_grid(text: &Text<'_>) -> Option<String> {
    if !text.hints.symbols.is_empty()
        || text.hints.outline.is_some()
        || text.hints.takes_any_symbol()
    {
        return None;
    }
    let rows: Vec<&str> = match &text.array {
        Some(array) => array.rows.iter().copied().take(SAMPLE_ROWS).map(lines::opening).collect(),
        None => text.lines().take(SAMPLE_ROWS).map(lines::opening).collect(),
    };
    let most =
        |test: fn(&str) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let is_beyond_binary = || rows.iter().flat_map(|row| integers(row)).any(|it| it > 1);

    if rows.len() >= 3 && most(is_position) && is_beyond_binary() {
        Some(tr!(
            "this is not a grid: it seems to list positions, and Gridstep needs a symbol for every cell"
        ))
    } else if most(|row| codes(row).is_some() || is_position(row)) && are_wall_codes(&rows) {
        Some(tr!(
            "this is not a grid of walls and floor: it seems to give a code for the walls of each room"
        ))
    } else if most(|row| row.contains('_') && row.chars().all(|c| "_| .".contains(c))) {
        Some(tr!(
            "this is not a grid: its underscores share a line with the rooms; draw thin walls as +--+"
        ))
    } else if most(is_sentence) {
        Some(tr!("this is not a grid: it seems to be prose"))
    } else if most(|row| row.contains("\":") || row.contains("':")) {
        Some(tr!("this is not a grid: it holds named fields, and no rows of symbols"))
    } else {
        None
    }
}

/// Refuses an array such as `[[2, 3], [4, 5], …]`, whose positions would pass for costs.
pub fn check_array<'t>(census: &Census<'_>, text: &Text<'_>) -> Parsed<'t, ()> {
    let is_long = text.array.as_ref().is_some_and(|array| array.rows.len() > 4);
    if is_long
        && census.iter().all(|tally| tally.symbol.parse::<u8>().is_ok())
        && let Some(message) = not_a_grid(text)
    {
        return Err(Fault::anywhere(message));
    }
    Ok(())
}

fn integers(row: &str) -> impl Iterator<Item = u32> {
    row.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// `3 4`, or a passage such as `(3, 4) (3, 5)`.
fn is_position(row: &str) -> bool {
    let count = integers(row).count();
    (count == 2 || (count == 4 && row.contains(['(', '[']))) && !row.contains(['#', '.', '-'])
}

fn is_sentence(row: &str) -> bool {
    row.contains(' ') && row.chars().filter(char::is_ascii_lowercase).count() > row.len() / 2
}

/// One hexadecimal digit a room, or a number below 16.
fn codes(row: &str) -> Option<Vec<u32>> {
    let number = |it: &str| it.parse().or(u32::from_str_radix(it, 16)).ok().filter(|&it| it < 16);
    let codes: Option<Vec<u32>> = match numbers::values(row).nth(1) {
        Some(_) => numbers::values(row).map(number).collect(),
        None => row.trim().chars().map(|c| c.to_digit(16)).collect(),
    };
    codes.filter(|codes| codes.len() > 2)
}

/// Whether the codes' four bits can be given sides, so that each room agrees with the next on the
/// wall between them. Heights and costs do not.
fn are_wall_codes(rows: &[&str]) -> bool {
    let mut rooms: Vec<Vec<u32>> = rows.iter().filter_map(|row| codes(row)).collect();
    let width = rooms.last().map(Vec::len);
    rooms.retain(|row| Some(row.len()) == width);

    let agree = |own: u32, next: u32, [near, far]: [u32; 2]| (own >> near) & 1 == (next >> far) & 1;
    let across =
        |bits| rooms.iter().flat_map(|row| row.windows(2)).all(|it| agree(it[0], it[1], bits));
    let down = |bits| {
        rooms.windows(2).flat_map(|it| it[0].iter().zip(&it[1])).all(|(&a, &b)| agree(a, b, bits))
    };
    // Every order of the four bits.
    let ways = (0..256_u32).map(|way| [0, 2, 4, 6].map(|shift| (way >> shift) & 3));
    let mut ways = ways.filter(|bits| (0..4).all(|bit| bits.contains(&bit)));
    BTreeSet::from_iter(rooms.iter().flatten()).len() >= 5
        && rooms.len() > 1
        && ways.any(|[east, west, south, north]| across([east, west]) && down([south, north]))
}
