//! Refuses a file that holds more than any puzzle, before the much slower parser has to read it.

use crate::formats::error::{Fault, Parsed};
use crate::grid::MAX_SIDE;
use crate::words::tr;

const MOST_VALUES: usize = 1 << 17;
/// For a row or a setting, with every letter escaped. The notes may be of any length.
const LONGEST_LISTED_TEXT: usize = 1 << 16;

pub fn check(text: &str) -> Parsed<'_, ()> {
    let bytes = text.as_bytes();
    let (mut at, mut values, mut lists): (usize, usize, usize) = (0, 0, 0);
    while at < bytes.len() {
        let rest = &bytes[at..];
        let length = match rest {
            [b'"', ..] => string_length(rest),
            [b'r', b'"' | b'#', ..] => raw_string_length(rest),
            [b'/', b'/', ..] => Some(memchr::memchr(b'\n', rest).unwrap_or(rest.len())),
            [b'/', b'*', ..] => comment_length(rest),
            _ => Some(1),
        };
        let Some(length) = length else {
            let message = tr!("the file ends too soon; it was cut off, or is not a puzzle file");
            return Err(Fault::after(text, message));
        };
        match rest[0] {
            b'[' | b'{' => lists += 1,
            b']' | b'}' => lists = lists.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
        if values > MOST_VALUES || lists > 0 && rest[0] != b'/' && length > LONGEST_LISTED_TEXT {
            let message = tr!(
                "this is more than a puzzle holds; a board has at most {side} rows and columns",
                side = MAX_SIDE
            );
            return Err(Fault::at(&text[at..], message));
        }
        at += length;
    }
    Ok(())
}

fn string_length(text: &[u8]) -> Option<usize> {
    let mut at = 1;
    loop {
        match text.get(at)? {
            b'"' => return Some(at + 1),
            b'\\' => at += 2,
            _ => at += memchr::memchr2(b'"', b'\\', &text[at..])?,
        }
    }
}

fn raw_string_length(text: &[u8]) -> Option<usize> {
    let opening = 1 + text[1..].iter().take_while(|&&byte| byte == b'#').count();
    if text.get(opening) != Some(&b'"') {
        return Some(opening);
    }
    let closing = [b"\"", &text[1..opening]].concat();
    Some(opening + 1 + memchr::memmem::find(&text[opening + 1..], &closing)? + closing.len())
}

/// Comments nest.
fn comment_length(text: &[u8]) -> Option<usize> {
    let (mut at, mut depth): (usize, usize) = (2, 1);
    while depth > 0 {
        (at, depth) = match text.get(at..at + 2)? {
            b"/*" => (at + 2, depth + 1),
            b"*/" => (at + 2, depth - 1),
            _ => (at + 1, depth),
        };
    }
    Some(at)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refused_at(text: &str) -> Option<usize> {
        check(text).err().map(|fault| text.len() - fault.at.unwrap().len())
    }

    #[test]
    fn a_flood_of_values_is_refused_where_it_passes_the_limit() {
        let text = format!("(rows:[{}])", "\".\",".repeat(2 * MOST_VALUES));
        assert_eq!(refused_at(&text), Some("(rows:[\".\"".len() + 4 * MOST_VALUES));
        assert_eq!(refused_at(&format!("(rows:[\"{}\"])", "\\n".repeat(40_000))), Some(7));
    }

    #[test]
    fn text_and_comments_may_hold_anything() {
        let flood = ",[".repeat(2 * MOST_VALUES);
        for form in ["\"\\\"@\\\\\"", "r##\"\"#@\"##", "r\"@\\\"", "// \"@\n", "/* /* \" */ @ */"] {
            let text = format!("(notes: {}, rows: [\".\"])", form.replace('@', &flood));
            assert_eq!(refused_at(&text), None, "{form}");
        }
    }
}
