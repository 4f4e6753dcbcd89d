//! The part of a program's source that is around the lit line.

use std::ops::Range;

/// The rows that are shown, and the letters that one holds at a size that can be read.
const ROWS: usize = 11;
const LETTERS: usize = 40;

pub struct Excerpt {
    pub rows: Vec<String>,
    pub lit: Range<usize>,
}

/// `first` is the first line shown. It moves only when it must, so that a loop stays in place.
pub fn excerpt(lines: &[String], lit: Option<usize>, first: &mut usize) -> Excerpt {
    *first = (*first).min(lines.len().saturating_sub(1));
    let Some(line) = lit else { return from_line(lines, *first, None) };
    let tries = [*first, line.saturating_sub(5), line.saturating_sub(2)];
    let shows_it = |&start: &usize| (1..ROWS).contains(&from_line(lines, start, lit).lit.end);
    *first = tries.into_iter().find(shows_it).unwrap_or(line);
    from_line(lines, *first, lit)
}

/// With numbers, less indentation, and long lines wrapped.
fn from_line(lines: &[String], first: usize, lit: Option<usize>) -> Excerpt {
    let shown = &lines[first..lines.len().min(first + ROWS)];
    let indent = |line: &String| line.len() - line.trim_start().len();
    let least = shown.iter().filter(|line| !line.trim().is_empty()).map(indent).min().unwrap_or(0);
    let digits = lines.len().to_string().len();
    let mut excerpt = Excerpt { rows: Vec::new(), lit: 0..0 };
    for (index, line) in (first..).zip(shown) {
        let margin = (indent(line).saturating_sub(least).div_ceil(2) + 1).min(LETTERS / 3);
        let (start, mut rest) = (excerpt.rows.len(), line.trim());
        let mut lead = format!("{:>digits$}{:margin$}", index + 1, "");
        while excerpt.rows.len() == start || !rest.is_empty() && excerpt.rows.len() < ROWS {
            let room = rest.char_indices().nth(LETTERS - lead.len()).map(|(end, _)| end);
            let end = room.map_or(rest.len(), |room| rest[..room].rfind(' ').unwrap_or(room));
            excerpt.rows.push(format!("{lead}{}", &rest[..end]));
            (rest, lead) = (rest[end..].trim_start(), " ".repeat(digits + margin + 2));
        }
        if lit == Some(index) {
            excerpt.lit = start..excerpt.rows.len();
        }
    }
    excerpt.rows.resize(ROWS, String::new());
    // The letters are sized by the longest row, and must not change size from step to step.
    excerpt.rows[0] = format!("{:LETTERS$}", excerpt.rows[0]);
    excerpt
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lit_line_is_always_whole_and_a_loop_stays_in_place() {
        let mut lines = vec!["        x = 1".to_owned(); 50];
        lines[30] = format!("            total = {}", "alpha + ".repeat(9));
        let mut first = 0;
        let far = excerpt(&lines, Some(30), &mut first);
        assert_eq!((first, far.lit.clone(), far.rows[4].as_str()), (25, 5..8, "30 x = 1"));
        assert_eq!(far.rows[far.lit].concat().matches("alpha").count(), 9);
        assert!(far.rows.iter().all(|row| row.len() <= LETTERS));
        assert_eq!((excerpt(&lines, Some(27), &mut first).lit, first), (2..3, 25));
    }
}
