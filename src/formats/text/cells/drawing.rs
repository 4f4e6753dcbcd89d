//! Mazes drawn with thin walls, as `+---+` or `o---o`. Posts, walls and rooms each become a cell.

use super::codes::EMPTY;
use super::ragged::{Ragged, Row};
use super::sheet::Sheet;
use super::split;
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::lines::{self, is_space};
use crate::puzzle::Split;
use crate::words::tr;

const POSTS: [char; 3] = ['+', 'o', 'O'];
const NO_POST: char = ' ';
const SAMPLE_ROWS: usize = 64;

/// How the rows are cut, if they are such a drawing.
pub fn split_of(rows: &[&str]) -> Option<Split> {
    let top = lines::opening(rows.first()?).trim_matches(is_space);
    let has = |wall: char| rows.iter().take(5).any(|row| row.contains(wall));
    let is_top = top.starts_with(POSTS) || top.chars().all(|c| "-+".contains(c) || is_space(c));
    if !is_top || !has('-') || !has('|') {
        return None;
    }
    let post = top.chars().find(|c| POSTS.contains(c)).unwrap_or(NO_POST);
    let pitch = match post {
        NO_POST if rows.last()?.contains('|') => None,
        NO_POST => pitch(rows, post),
        // If the rows disagree, the first is taken as right, so that the fault is found in the other.
        _ => pitch(rows, post).or_else(|| pitch(&rows[..1], post)),
    };
    Some(Split::Rooms { pitch: pitch?, post })
}

/// How many characters apart the posts are.
fn pitch(rows: &[&str], post: char) -> Option<u8> {
    let columns: Vec<isize> =
        rows.iter().take(SAMPLE_ROWS).flat_map(|row| post_columns(row, post)).collect();
    let left = *columns.iter().min()?;
    let pitch = columns.iter().map(|column| column.abs_diff(left)).fold(0, common_divisor);
    u8::try_from(pitch).ok().filter(|&pitch| pitch > 1)
}

/// Where posts stand, or would: at upright walls, and beside level ones.
fn post_columns(row: &str, post: char) -> Vec<isize> {
    let signs: Vec<char> = lines::opening(row).chars().collect();
    let at = |column: isize| signs.get(usize::try_from(column).ok()?).copied();
    let is_level = signs.contains(&'-') || !signs.contains(&'|');
    // A wall does not end where a long row was cut short.
    let is_cut = lines::opening(row).len() < row.len();
    let last = signs.len() as isize - if is_cut { 2 } else { 0 };
    let has_post = |&column: &isize| match at(column) {
        Some(sign) if !is_space(sign) => sign == '|' || (sign == post && is_level),
        _ => at(column - 1) == Some('-') || at(column + 1) == Some('-'),
    };
    (-1..=last).filter(has_post).collect()
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

/// The lines lie in `around`.
pub fn sheet<'t>(lines: &[&'t str], split: Split, around: &'t str) -> Parsed<'t, Sheet<'t>> {
    let has_posts = !matches!(split, Split::Rooms { post: NO_POST, .. });
    let mut ragged = Ragged::read(&rows(lines, has_posts, around), split)?;
    // Lines of walls and lines of rooms take turns, unless a room is several lines high.
    let takes_turns = ragged.rows.iter().skip(1).step_by(2).all(|it| !it.text.contains(['-', '+']));
    check_alignment(&ragged, takes_turns)?;

    let width = ragged.rows.iter().map(|row| row.cells.len() | 1).max().unwrap_or(0);
    let mut notices = Vec::new();
    for (row, Row { text, cells }) in ragged.rows.iter().enumerate() {
        let is_walls = if takes_turns { row % 2 == 0 } else { text.contains(POSTS) };
        let must_be_whole = is_walls && has_posts && (row + 1 == ragged.rows.len() || !takes_turns);
        if cells.len() < width && must_be_whole {
            return Sheet::new(ragged, None);
        } else if cells.len() < width && !is_walls && notices.len() < 3 {
            notices.push(tr!("Row {row} has no wall at its right, so it is open there.", row));
        }
    }
    ragged.set_rows(ragged.rows.clone(), width);
    if takes_turns {
        let posts =
            ragged.cells.chunks_mut(width).step_by(2).flat_map(|it| it.iter_mut().step_by(2));
        posts.filter(|post| **post == EMPTY).for_each(|missing| *missing = b'+');
    }
    Ok(Sheet { notices, is_trimmed: true, ..Sheet::new(ragged, None)? })
}

/// The lines without their indentation. A blank line between two of one sort is one of the other.
fn rows<'t>(lines: &[&'t str], has_posts: bool, around: &'t str) -> Vec<&'t str> {
    let mut rows = vec![lines[0]];
    for pair in lines.windows(2) {
        let are_alike = pair[0].contains('-') == pair[1].contains('-');
        let show_posts = has_posts && pair.iter().any(|line| line.contains(POSTS));
        if are_alike && !show_posts {
            rows.extend(lines::blank_line_in(lines::between(pair[0], pair[1], around)));
        }
        rows.push(pair[1]);
    }
    let indents = lines.iter().map(|line| line.chars().take_while(|&c| is_space(c)).count());
    let indent = indents.min().unwrap_or(0);
    let start = |row: &str| row.char_indices().nth(indent).map_or(row.len(), |(at, _)| at);
    rows.into_iter().map(|row| &row[start(row)..]).collect()
}

fn check_alignment<'t>(ragged: &Ragged<'t>, takes_turns: bool) -> Parsed<'t, ()> {
    for &Row { text: row, .. } in &ragged.rows {
        let cells = || split::cells(ragged.split, row);
        let mut stray = cells().skip(1).step_by(2).find_map(|room| room.matches(['|', '+']).next());
        if stray.is_none() && row.contains('|') && !takes_turns {
            stray = cells().step_by(2).find(|post| *post == "-");
        }
        if let Some(stray) = stray {
            return Err(Fault::at(
                stray,
                tr!("this is not in line with the posts of the first row"),
            ));
        }
    }
    match ragged.rows.last() {
        Some(last) if last.text.contains('|') && !last.text.contains('-') => {
            Err(Fault::after(last.text, tr!("the drawing ends without its bottom wall")))
        }
        _ => Ok(()),
    }
}
