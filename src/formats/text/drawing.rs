//! Mazes drawn with thin walls, as `+---+` or `o---o`. Posts, walls and rooms each become a cell.

use super::lines::{self, is_space};
use super::ragged::Ragged;
use super::sheet::Sheet;
use super::split;
use super::symbols::EMPTY;
use crate::formats::error::{Fault, Parsed};
use crate::puzzle::Split;
use crate::words::tr;

const POSTS: [char; 3] = ['+', 'o', 'O'];
const SAMPLE_ROWS: usize = 64;

/// The split of a drawing, or `None` if the rows are none.
pub fn measure(rows: &[&str]) -> Option<Split> {
    let top = lines::opening(rows.first()?).trim_matches(is_space);
    let has = |wall: char| rows.iter().take(5).any(|row| row.contains(wall));
    let is_top = top.starts_with(POSTS) || top.chars().all(|c| "-+".contains(c) || is_space(c));
    if !is_top || !has('-') || !has('|') {
        return None;
    }
    let post = top.chars().find(|c| POSTS.contains(c)).unwrap_or(' ');
    let pitch_of = |rows: &[&str]| {
        let columns = rows.iter().take(SAMPLE_ROWS).flat_map(|row| joints(row, post));
        let left = columns.clone().min()?;
        let pitch = columns.map(|column| column.abs_diff(left)).fold(0, common_divisor);
        u8::try_from(pitch).ok().filter(|&pitch| pitch > 1)
    };
    // If the rows disagree, the first is taken as right, so that the fault is found in the other.
    let pitch = pitch_of(rows).or_else(|| pitch_of(&rows[..1]).filter(|_| post != ' '))?;
    let is_drawing = post != ' ' || rows.last().is_some_and(|row| !row.contains('|'));
    is_drawing.then_some(Split::Rooms { pitch, post })
}

/// The columns at which posts stand, or would: those of upright walls, and beside level ones.
fn joints(row: &str, post: char) -> impl Iterator<Item = isize> + Clone + use<> {
    let signs: Vec<char> = lines::opening(row).chars().collect();
    let is_level = signs.contains(&'-') || !signs.contains(&'|');
    let is_cut = lines::opening(row).len() < row.len();
    let count = signs.len() as isize;
    (-1..=count - 2 * isize::from(is_cut)).filter(move |&column| {
        let at = |column: isize| usize::try_from(column).ok().and_then(|it| signs.get(it).copied());
        match at(column).filter(|&c| !is_space(c)) {
            Some(sign) => sign == '|' || (sign == post && is_level),
            None => at(column - 1) == Some('-') || at(column + 1) == Some('-'),
        }
    })
}

fn common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

pub fn sheet<'t>(lines: &[&'t str], split: Split, text: &'t str) -> Parsed<'t, Sheet<'t>> {
    let has_posts = !matches!(split, Split::Rooms { post: ' ', .. });
    let indent = |line: &&str| line.chars().take_while(|&c| is_space(c)).count();
    let indent = lines.iter().map(indent).min().unwrap_or(0);
    let mut rows: Vec<&str> = Vec::new();
    for (index, &line) in lines.iter().enumerate() {
        // Lines of walls and of rooms take turns, and without posts either may be blank.
        let above = lines[..index].last().filter(|it| it.contains('-') == line.contains('-'));
        let gap = above.filter(|it| !has_posts || !(it.contains(POSTS) || line.contains(POSTS)));
        rows.extend(gap.and_then(|above| lines::blank_line_in(lines::between(above, line, text))));
        rows.push(line);
    }
    let unindented =
        |row: &'t str| &row[row.char_indices().nth(indent).map_or(row.len(), |it| it.0)..];
    let mut ragged = Ragged::read(rows.into_iter().map(unindented).collect(), split)?;
    let takes_turns = ragged.rows.iter().skip(1).step_by(2).all(|row| !row.contains(['-', '+']));
    check_alignment(&ragged, takes_turns)?;

    let width = ragged.lengths.iter().max().map_or(0, |widest| widest | 1);
    let (mut notices, last) = (Vec::new(), ragged.rows.len() - 1);
    for (row, text) in ragged.rows.iter().enumerate().filter(|it| ragged.lengths[it.0] < width) {
        let is_walls = if takes_turns { row % 2 == 0 } else { text.contains(POSTS) };
        if is_walls && has_posts && (row == last || !takes_turns) {
            return Sheet::of(ragged, None);
        } else if !is_walls && notices.len() < 3 {
            notices.push(tr!("Row {row} has no wall at its right, so it is open there.", row));
        }
    }
    ragged.relay(ragged.ranges(), width);
    let posts = ragged.cells.chunks_mut(width).step_by(2).flat_map(|it| it.iter_mut().step_by(2));
    posts.filter(|post| takes_turns && **post == EMPTY).for_each(|post| *post = b'+');
    Ok(Sheet { notices, is_trimmed: true, ..Sheet::of(ragged, None)? })
}

fn check_alignment<'t>(ragged: &Ragged<'t>, takes_turns: bool) -> Parsed<'t, ()> {
    for row in &ragged.rows {
        let cells = || split::cells(ragged.split, row);
        let mut rooms = cells().skip(1).step_by(2).filter_map(|it| it.matches(['|', '+']).next());
        let mut walls = cells().step_by(2).filter(|cell| *cell == "-");
        let is_rooms = row.contains('|') && !takes_turns;
        if let Some(stray) = rooms.next().or_else(|| walls.next().filter(|_| is_rooms)) {
            return Err(Fault::at(
                stray,
                tr!("this is not in line with the posts of the first row"),
            ));
        }
    }
    match ragged.rows.last().filter(|row| row.contains('|') && !row.contains('-')) {
        Some(last) => Err(Fault::after(last, tr!("the drawing ends without its bottom wall"))),
        None => Ok(()),
    }
}
