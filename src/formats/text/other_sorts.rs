//! Mazes that are written down, but not as a symbol for each cell.

use super::lines;
use crate::words::tr;

/// Says so, where the rows are a maze of some other sort, which no hint would help to read.
pub fn not_a_grid(rows: &[&str]) -> Option<String> {
    let rows: Vec<&str> = rows.iter().take(64).map(|row| lines::opening(row)).collect();
    let most =
        |test: &dyn Fn(&str) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let numbers = |row: &str| -> Vec<u32> {
        row.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
    };
    let is_position = |row: &str| {
        let count = numbers(row).len();
        (count == 2 || (count == 4 && row.contains(['(', '[']))) && !row.contains(['#', '.', '-'])
    };
    // One hexadecimal digit a room, or a number below 16.
    let codes = |row: &str| -> Option<Vec<u32>> {
        match lines::values(row).nth(1) {
            Some(_) => lines::values(row)
                .map(|it| {
                    it.parse().ok().or(u32::from_str_radix(it, 16).ok()).filter(|&it| it < 16)
                })
                .collect(),
            None => row.trim().chars().map(|c| c.to_digit(16)).collect(),
        }
    };
    let mut all: Vec<u32> = rows.iter().filter_map(|row| codes(row)).flatten().collect();
    all.sort_unstable();
    all.dedup();
    let has_codes = all.len() >= 5 && all.last() >= Some(&10);
    if rows.len() >= 3
        && most(&is_position)
        && rows.iter().flat_map(|row| numbers(row)).any(|it| it > 1)
    {
        Some(tr!(
            "this is not a grid: it seems to list positions, and Gridstep needs a symbol for every cell"
        ))
    } else if has_codes
        && most(&|row| codes(row).is_some_and(|it| it.len() > 2) || is_position(row))
    {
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
