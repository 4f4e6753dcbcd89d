//! The lines and words of a text, without what editors and spreadsheets leave around them.

use std::borrow::Cow;

use crate::formats::error::offset_of;
use crate::grid::MAX_SIDE;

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
            // Markdown's fence, copied along with the grid, and Excel's `sep=;`.
            let is_for_excel = after.starts_with(b"sep=") && end == first + 5;
            if !after.starts_with(b"```") && !is_for_excel {
                return Some(&text[start..end]);
            }
        }
    }
}

/// A board's worth of a long text's lines, found once, since every proposal goes over them.
pub struct LineIndex<'t> {
    found: Vec<&'t str>,
    rest: &'t str,
}

impl<'t> LineIndex<'t> {
    pub fn of(text: &'t str) -> Self {
        let count = if text.len() > 1 << 20 { MAX_SIDE as usize + 100 } else { 0 };
        let mut lines = Lines::new(text);
        let found = lines.by_ref().take(count).collect();
        Self { found, rest: lines.rest }
    }

    pub fn lines(&self) -> Lines<'_> {
        Lines { found: &self.found, rest: self.rest }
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

/// Enough of a line to tell what sort it is, however long it runs. It ends between words if it can.
pub fn opening(line: &str) -> &str {
    let start = &line[..line.floor_char_boundary(512)];
    match start.rsplit_once(' ') {
        Some((words, cut)) if start.len() < line.len() && cut.len() < 32 => words,
        _ => start,
    }
}
