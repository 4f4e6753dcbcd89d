//! Mazes that are written down, but not as a symbol for each cell.

use std::collections::BTreeSet;

use crate::formats::text::{Context, lines};
use crate::words::tr;

/// Says so, where the rows are a maze of some other sort, which no hint would help to read.
pub fn not_a_grid(context: &Context<'_>) -> Option<String> {
    let hints = context.input.hints;
    if !hints.symbols.is_empty()
        || hints.outline.is_some()
        || context.legends[0].tiles.takes_symbols
    {
        return None;
    }
    let rows: Vec<&str> = match context.array {
        Some(array) => array.rows.iter().copied().take(64).map(lines::opening).collect(),
        None => context.lines.clone().take(64).map(lines::opening).collect(),
    };
    let most =
        |test: &dyn Fn(&str) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let numbers = |row: &str| -> Vec<u32> {
        row.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    };
    let is_position = |row: &str| {
        let count = numbers(row).len();
        (count == 2 || (count == 4 && row.contains(['(', '[']))) && !row.contains(['#', '.', '-'])
    };
    let mut rooms: Vec<Vec<u32>> = rows.iter().filter_map(|row| codes(row)).collect();
    let width = rooms.last().map(Vec::len);
    rooms.retain(|row| Some(row.len()) == width);
    if rows.len() >= 3
        && most(&is_position)
        && rows.iter().flat_map(|row| numbers(row)).any(|it| it > 1)
    {
        Some(tr!(
            "this is not a grid: it seems to list positions, and Gridstep needs a symbol for every cell"
        ))
    } else if most(&|row| codes(row).is_some() || is_position(row)) && share_walls(&rooms) {
        Some(tr!(
            "this is not a grid of walls and floor: it seems to give a code for the walls of each room"
        ))
    } else if most(&|row| row.contains('_') && row.chars().all(|c| "_| .".contains(c))) {
        Some(tr!(
            "this is not a grid: its underscores share a line with the rooms; draw thin walls as +--+"
        ))
    } else if most(&|row| {
        row.contains(' ') && row.chars().filter(char::is_ascii_lowercase).count() > row.len() / 2
    }) {
        Some(tr!("this is not a grid: it seems to be prose"))
    } else if most(&|row| row.contains("\":") || row.contains("':")) {
        Some(tr!("this is not a grid: it holds named fields, and no rows of symbols"))
    } else {
        None
    }
}

/// One hexadecimal digit a room, or a number below 16.
fn codes(row: &str) -> Option<Vec<u32>> {
    let number = |it: &str| it.parse().or(u32::from_str_radix(it, 16)).ok().filter(|&it| it < 16);
    let codes: Option<Vec<u32>> = match lines::values(row).nth(1) {
        Some(_) => lines::values(row).map(number).collect(),
        None => row.trim().chars().map(|c| c.to_digit(16)).collect(),
    };
    codes.filter(|codes| codes.len() > 2)
}

/// Whether the four bits can be given sides, so that each room agrees with the next on the wall
/// between them. Heights and costs do not.
fn share_walls(rooms: &[Vec<u32>]) -> bool {
    let agree = |own: u32, next: u32, [near, far]: [u32; 2]| (own >> near) & 1 == (next >> far) & 1;
    let across =
        |bits| rooms.iter().flat_map(|row| row.windows(2)).all(|it| agree(it[0], it[1], bits));
    let down = |bits| {
        rooms.windows(2).flat_map(|it| it[0].iter().zip(&it[1])).all(|(&a, &b)| agree(a, b, bits))
    };
    let ways = (0..256_u32).map(|way| [0, 2, 4, 6].map(|shift| (way >> shift) & 3));
    let mut ways = ways.filter(|bits| (0..4).all(|bit| bits.contains(&bit)));
    BTreeSet::from_iter(rooms.iter().flatten()).len() >= 5
        && rooms.len() > 1
        && ways.any(|[east, west, south, north]| across([east, west]) && down([south, north]))
}
