//! Mazes drawn with thin walls, as `+---+` or `o---o`. Posts, walls and rooms each become a cell.

use super::ragged::Ragged;
use super::sheet::Sheet;
use crate::formats::error::{Fault, Parsed};
use crate::formats::text::cells;
use crate::formats::text::lines::{self, is_space};
use crate::formats::text::propose::separators::POSTS;
use crate::formats::text::symbols::EMPTY;
use crate::puzzle::Split;
use crate::words::tr;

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
        let cells = || cells::of(ragged.split, row);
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
