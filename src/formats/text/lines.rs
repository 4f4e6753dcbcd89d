use std::borrow::Cow;

/// The lines that hold something, whatever ends them. A clone is a bookmark.
#[derive(Clone, Debug)]
pub struct Lines<'t> {
    /// What has not been read yet.
    pub rest: &'t str,
}

impl<'t> Lines<'t> {
    pub fn new(text: &'t str) -> Self {
        Self { rest: text }
    }

    pub fn peek(&self) -> Option<&'t str> {
        self.clone().next()
    }
}

impl<'t> Iterator for Lines<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        loop {
            let first = self.rest.find(|c: char| !is_padding(c))?;
            let (before, after) = self.rest.as_bytes().split_at(first);
            let start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
            let end = first + memchr::memchr2(b'\n', b'\r', after).unwrap_or(after.len());
            let line = &self.rest[start..end];
            self.rest = &self.rest[end..];
            // Markdown's fence, copied along with the grid.
            if !after.starts_with(b"```") {
                return Some(line);
            }
        }
    }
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
