//! The lines and words of a text, without what editors and spreadsheets leave around them.

use std::borrow::Cow;

use crate::formats::error::offset_of;
use crate::grid::MAX_SIDE;

const TIMES: [char; 2] = ['x', '×'];

/// The lines that hold something, whatever ends them. A clone is a bookmark.
#[derive(Clone, Debug)]
pub struct Lines<'t> {
    found: &'t [&'t str],
    /// What lies after those.
    rest: &'t str,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { found: &[], rest: text }
    }

    /// Finds a board's worth of a long text's lines ahead, since every proposal goes over them.
    pub fn indexed(text: &'t str, index: &'t mut Vec<&'t str>) -> Self {
        let mut lines = Self::new(text);
        if text.len() > 1 << 20 {
            index.extend(lines.by_ref().take(MAX_SIDE as usize + 100));
        }
        Self { found: index, rest: lines.rest }
    }

    pub fn peek(&self) -> Option<&'t str> {
        self.clone().next()
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        if let Some(line) = self.found.split_off_first() {
            return Some(line);
        }
        loop {
            let text = std::mem::take(&mut self.rest);
            let blank = text.len() - past_blank_lines(text).len();
            let first = blank + text[blank..].find(|c: char| !is_padding(c))?;
            let (before, after) = text.as_bytes().split_at(first);
            let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
            let end = first + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
            self.rest = &text[end..];
            // Markdown's fence, copied along with the grid.
            if !after.starts_with(b"```") {
                return Some(&text[start..end]);
            }
        }
    }
}

pub fn is_blank(text: &str) -> bool {
    Lines::new(text).next().is_none()
}

/// Passes over most of any white space at the start, at the speed of memory.
pub fn past_blank_lines(text: &str) -> &str {
    const BLOCK: usize = 64;
    let is_blank = |byte: u8| (byte == b' ') | (byte.wrapping_sub(b'\t') < 5);
    let blocks = text.as_bytes().as_chunks::<BLOCK>().0.iter();
    let blank = blocks.take_while(|block| {
        is_blank(block[0])
            && is_blank(block[1])
            && block.iter().fold(true, |all, &it| all & is_blank(it))
    });
    &text[BLOCK * blank.count()..]
}

/// Where `part`, a slice of `text`, begins and ends.
pub fn span(part: &str, text: &str) -> std::ops::Range<usize> {
    let start = offset_of(part, text).expect("the part is a slice of the text");
    start..start + part.len()
}

/// What `text` has after one of its slices and before a later one.
pub fn between<'t>(earlier: &str, later: &str, text: &'t str) -> &'t str {
    &text[span(earlier, text).end..span(later, text).start]
}

/// Whether an empty line comes before this line of `text`.
pub fn follows_blank(line: &str, text: &str) -> bool {
    let before = &text[..span(line, text).start];
    let gap = &before[before.trim_end_matches(is_padding).len()..];
    gap.find(['\n', '\r']).is_some_and(|at| blank_line_in(&gap[at..]).is_some())
}

/// The first empty line between two lines.
pub fn blank_line_in(gap: &str) -> Option<&str> {
    let rest = gap.strip_prefix("\r\n").or(gap.get(1..))?;
    Some(&rest[..rest.find(['\n', '\r'])?])
}

/// Without the full-width forms of a Chinese keyboard. Each character keeps its line and column.
pub fn narrowed(text: &str) -> Cow<'_, str> {
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '−' => '-',
        _ => c,
    };
    if text.is_ascii() || text.chars().all(|c| narrow(c) == c) {
        text.into()
    } else {
        text.chars().map(narrow).collect()
    }
}

/// Left by web pages, by joined files and by DOS.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{FEFF}' | '\u{1A}')
}

pub fn is_space(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// What a spreadsheet or an editor leaves around cells.
pub fn is_padding(c: char) -> bool {
    is_space(c) || matches!(c, ',' | ';' | '"')
}

pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_padding).filter(|word| !word.is_empty())
}

/// The words of a header, as in `7 11`, `7x11` or `start: (1, 2)`.
pub fn values(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_side = |side: &str| is_number(side.trim()) && !side.trim().starts_with('0');
    let line = opening(line);
    let is_product = line.split_once(TIMES).is_some_and(|(a, b)| is_side(a) && is_side(b));
    let is_gap = move |c| is_padding(c) || "()[]".contains(c) || (is_product && TIMES.contains(&c));
    line.split(is_gap).map(|word| word.trim_end_matches([':', '='])).filter(|word| !word.is_empty())
}

/// Whether the line holds whole numbers and nothing else.
pub fn is_numbers(line: &str) -> bool {
    values(line).next().is_some() && values(line).all(|word| whole_number(word).is_some())
}

/// Whether it holds several, as a header does.
pub fn is_spaced_numbers(line: &str) -> bool {
    is_numbers(line) && words(opening(line)).nth(1).is_some()
}

pub fn is_number(word: &str) -> bool {
    let digits = word.strip_prefix('-').unwrap_or(word);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The digits of `12` or of `12.0`.
pub fn whole_number(word: &str) -> Option<&str> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    (is_number(whole) && fraction.bytes().all(|digit| digit == b'0')).then_some(whole)
}

/// A whole number as NumPy and spreadsheets may write it: `1.`, `1.0`, `1.00e+00` or `1E+00`.
pub fn written_as_decimal(word: &str) -> Option<i32> {
    let number: f64 = word.contains(['.', '+']).then(|| word.parse().ok())??;
    (f64::from(number as i32) == number).then_some(number as i32)
}

/// Enough of a line to tell what sort it is, however long it runs. It ends between words if it can.
pub fn opening(line: &str) -> &str {
    let start = &line[..line.floor_char_boundary(512)];
    start
        .rsplit_once(' ')
        .filter(|(_, cut)| start.len() < line.len() && cut.len() < 32)
        .map_or(start, |(words, _)| words)
}
