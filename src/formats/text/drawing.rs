//! Mazes drawn with thin walls, as `+---+` or `o---o`. Posts, walls and rooms each become a cell.

use super::layout::Layout;
use super::lines::{self, Lines, is_space};
use super::ragged::Ragged;
use super::sheet::Sheet;
use super::split::Split;
use super::symbols::EMPTY;
use crate::formats::Format;
use crate::formats::error::{Fault, Parsed};
use crate::words::tr;

const POSTS: [char; 3] = ['+', 'o', 'O'];

/// `None` if the text is no such drawing.
pub fn read(lines: Lines<'_>) -> Option<Parsed<'_, Layout<'_>>> {
    let top = lines::opening(lines.peek()?);
    let indent = top.chars().take_while(|&c| is_space(c)).count();
    let mut posts = top.trim_start_matches(is_space).chars();
    let post = posts.next().filter(|c| POSTS.contains(c))?;
    let pitch = 1 + posts.position(|c| c == post)?;
    let has = |wall: char| lines.clone().take(5).any(|line| line.contains(wall));
    (pitch > 1 && has('-') && has('|')).then(|| rooms(lines, indent, pitch))
}

fn rooms(lines: Lines<'_>, indent: usize, pitch: usize) -> Parsed<'_, Layout<'_>> {
    let split = Split::Rooms { indent, pitch };
    let mut ragged = Ragged::read(lines.clone(), split, lines.rest)?;
    for row in &ragged.source.rows {
        let margin = row.matches(|_| true).take(indent).find(|c| !c.starts_with(is_space));
        let walls = split.cells(row).step_by(2).filter(|cell| *cell == "-");
        let rooms = split.cells(row).skip(1).step_by(2).filter(|cell| cell.contains(['|', '+']));
        if let Some(stray) =
            margin.into_iter().chain(rooms).chain(walls.filter(|_| row.contains('|'))).next()
        {
            return Err(Fault::at(
                stray,
                tr!("this is not in line with the posts of the first row"),
            ));
        }
    }
    if let Some(last) = ragged.source.rows.last().filter(|row| row.contains('|')) {
        return Err(Fault::after(last, tr!("the drawing ends without its bottom wall")));
    }
    let notices = pad_open_ends(&mut ragged);
    Ok(Layout::single(Sheet::of(ragged, None)?, Format::Drawing, notices))
}

/// A row of rooms with no wall at its right ends in spaces, which editors remove.
fn pad_open_ends(ragged: &mut Ragged<'_>) -> Vec<String> {
    let width = ragged.lengths[0];
    let (mut end, mut padded) = (0, Vec::new());
    let cells = std::mem::take(&mut ragged.cells);
    for (index, (length, row)) in ragged.lengths.iter_mut().zip(&ragged.source.rows).enumerate() {
        ragged.cells.extend_from_slice(&cells[end..end + *length]);
        end += *length;
        if *length < width && !row.contains(POSTS) {
            ragged.cells.resize(ragged.cells.len() + width - *length, EMPTY);
            *length = width;
            padded.push(index);
        }
    }
    let notice = |row: &usize| tr!("Row {row} has no wall at its right, so it is open there.", row);
    padded.iter().take(3).map(notice).collect()
}
