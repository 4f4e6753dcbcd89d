//! Telling the text around a grid from its rows. A row that is merely short or mistyped must stay
//! a row, so that it is reported rather than dropped.

use std::collections::BTreeSet;

use super::legend::Legend;
use crate::formats::Format;
use crate::formats::text::lines::{self, Lines, is_number, is_numbers, is_padding, span, words};
use crate::puzzle::Word;

const SAMPLE_LINES: usize = 24;
pub const MOST_TITLE_LINES: usize = 4;

/// It knows prose by what the rows look like, as far as the first lines show.
pub struct Prose<'t> {
    text: &'t str,
    /// Where the first line that is no title begins.
    top: usize,
    /// The user has said that there is some.
    is_expected: bool,
    legends: &'t [Legend],
    /// The lines of the commonest length, and all without words.
    sample: Vec<&'t str>,
    /// One of the commonest length.
    pub model: &'t str,
}

fn signs(line: &str) -> impl Iterator<Item = char> {
    lines::opening(line).chars().filter(|&c| !is_padding(c)).map(|c| c.to_ascii_uppercase())
}

fn length(line: &str) -> usize {
    lines::opening(line).trim_matches(is_padding).chars().count()
}

fn is_one_word(line: &str) -> bool {
    words(line).nth(1).is_none()
}

pub fn has_word(line: &str) -> bool {
    lines::opening(line).split(|c: char| !c.is_alphabetic()).any(|word| word.len() >= 2)
}

/// Counted rows of digits are never cut short, as any of them may look like a header.
pub fn is_unlike_rows(line: &str, first_row: &str, are_counted: bool) -> bool {
    let may_look_like_header = || first_row.contains(|c: char| c.is_ascii_digit());
    line.len() != first_row.len() && !(are_counted && may_look_like_header())
}

pub fn is_title(line: &str) -> bool {
    has_word(line) || is_underline(line)
}

fn is_underline(line: &str) -> bool {
    signs(line).all(|c| c == '=' || c == '-') && !line.trim().contains(' ')
}

impl<'t> Prose<'t> {
    pub fn new(text: &'t str, lines: Lines<'t>, legends: &'t [Legend], is_expected: bool) -> Self {
        let top = lines.clone().take(8).find(|line| !is_title(line));
        let top = top.map_or(0, |line| span(line, text).start);
        let mut prose = Self { text, top, is_expected, legends, sample: Vec::new(), model: "" };
        let first: Vec<(&str, usize, bool)> =
            lines.take(SAMPLE_LINES).map(|it| (it, length(it), prose.is_wordy(it))).collect();
        // The headers of many small cases may outnumber the rows of any one width.
        let signs = first.iter().filter(|it| !it.2 && !is_numbers(it.0) && !is_underline(it.0));
        let has_signs = 3 * signs.count() > first.len();
        let weight = |&&(line, length, is_wordy): &&(&str, usize, bool)| {
            let alike = first.iter().filter(|other| other.1 == length).count();
            let is_top = alike > 2 && line.as_ptr() == first[0].0.as_ptr();
            let is_header = (has_signs || is_top) && lines::is_spaced_numbers(line);
            (!is_header, alike, !is_wordy, !is_underline(line), !is_numbers(line))
        };
        let (model, width, _) = first.iter().max_by_key(weight).copied().unwrap_or_default();
        prose.model = model;
        prose.sample = first.iter().filter(|it| it.1 == width || !it.2).map(|it| it.0).collect();
        prose
    }

    /// Whether the line is a title, under `earlier` ones and above a part that begins with `next`.
    pub fn is_title_above(&self, line: &str, earlier: usize, next: &Word) -> bool {
        let may_be = self.is_expected || (earlier < MOST_TITLE_LINES && is_title(line));
        match next {
            // An exact word cannot be mistaken, whatever comes before it.
            Word::Literal(_) => true,
            Word::Grid => may_be && self.is_aside(line, self.is_expected),
            // Between cases, a word may well be a row too many.
            _ => {
                may_be
                    && (self.is_expected
                        || span(line, self.text).start < self.top
                        || self.is_aside(line, false))
            }
        }
    }

    /// Whether the rows have ended where these lines begin.
    pub fn is_below_rows(&self, mut rest: Lines<'_>) -> bool {
        let Some(line) = rest.next() else { return true };
        let is_apart = lines::follows_blank(line, self.text);
        let is_amid_rows =
            !is_apart && self.is_as_wide(line) && has_word(line) && rest.next().is_some();
        !is_amid_rows && self.is_aside(line, self.is_expected || (is_apart && is_one_word(line)))
    }

    /// Prose may lead to anything, but numbers with rows after them are another case.
    pub fn are_remarks(&self, rest: Lines<'_>) -> bool {
        let is_apart = rest.peek().is_some_and(|line| lines::follows_blank(line, self.text));
        let mut rest = rest.take(8).take_while(|line| !self.is_prose(line)).enumerate();
        self.is_expected
            || rest.all(|(index, line)| {
                self.is_aside(line, is_one_word(line) && (is_apart || index > 0))
            })
    }

    /// It has a word, which is not just a run of some legend's symbols.
    fn is_wordy(&self, line: &str) -> bool {
        let spells = |legend: &Legend| signs(line).all(|c| legend.mentions(c));
        has_word(line) && !self.legends.iter().any(spells)
    }

    pub fn is_as_wide(&self, line: &str) -> bool {
        let count = |line: &str| words(lines::opening(line)).count();
        match lines::is_spaced_numbers(line) {
            true => count(line) == count(self.model),
            false => length(line) == length(self.model),
        }
    }

    fn others(&self, line: &str) -> impl Iterator<Item = &'t str> {
        self.sample.iter().copied().filter(move |other| other.as_ptr() != line.as_ptr())
    }

    /// Whether it is a title or a remark: words, in signs that the rows mostly do not have.
    pub fn is_prose(&self, line: &str) -> bool {
        if !self.is_wordy(line) || self.is_mistyped(line) {
            return false;
        }
        let usual: BTreeSet<char> = self.others(line).flat_map(signs).collect();
        let mut new: Vec<char> = signs(line).filter(|c| !usual.contains(c)).collect();
        // In a line as wide as a row, one wrong symbol may well be repeated.
        if self.is_as_wide(line) {
            new = BTreeSet::from_iter(new).into_iter().collect();
        }
        let meaningless = |legend: &Legend| {
            new.iter().filter(|&&c| c.is_alphanumeric() && !legend.mentions(c)).count()
        };
        let suits = |it: &&Legend| {
            !it.is_fallback
                && it.format != Format::Drawing
                && signs(self.model).all(|c| it.mentions(c))
        };
        let meaningless =
            self.legends.iter().filter(suits).map(meaningless).min().unwrap_or(new.len());
        let (shared, all) =
            (signs(line).filter(|c| usual.contains(c)).count(), signs(line).count());
        if self.is_as_wide(line) {
            meaningless >= 2 && 2 * shared < all && self.others(line).any(|it| !self.is_wordy(it))
        } else {
            (meaningless >= 1 && 2 * shared < all)
                || (meaningless >= 2 && 4 * shared < 3 * all)
                || (self.is_wordy(self.model) && line.trim().contains(' ') && meaningless >= 1)
        }
    }

    /// As many spaced cells as a row has, most of which the rows also hold.
    fn is_mistyped(&self, line: &str) -> bool {
        let usual: BTreeSet<&str> =
            self.others(line).flat_map(|it| words(lines::opening(it))).collect();
        // In a layer from Tiled, any number is a cell.
        let is_cell =
            |word: &&str| usual.contains(word) || (usual.contains("-1") && is_number(word));
        let cells = words(lines::opening(line));
        let (shared, count) = (cells.clone().filter(is_cell).count(), cells.count());
        2 * shared > count.max(2) && (count > 3 || count == words(self.model).take(4).count())
    }

    /// Whether it is no row: prose, a rule, or numbers beside rows that have none. If
    /// `is_expected`, so is any line of another width that is numbers or mostly other signs.
    pub fn is_aside(&self, line: &str, is_expected: bool) -> bool {
        let is_new = |c: char| !signs(self.model).any(|usual| usual == c);
        if self.is_as_wide(line) {
            self.is_prose(line)
                || (is_underline(line)
                    && self.others(line).flat_map(signs).all(|c| !"=-".contains(c)))
        } else if is_numbers(line) {
            is_expected || !self.model.contains(|c: char| c.is_ascii_digit())
        } else {
            self.is_prose(line)
                || (is_underline(line) && signs(line).all(is_new))
                || (is_expected
                    && 2 * signs(line).filter(|&c| is_new(c)).count() > signs(line).count())
        }
    }
}
