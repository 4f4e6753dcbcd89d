//! Numbers as people and programs write them.

use super::lines::{is_padding, opening, words};

const TIMES: [char; 2] = ['x', '×'];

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

/// Whether it holds several, parted as cells could be.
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

/// Whether none of the line's numbers is other than 0 or 1.
pub fn is_binary(line: &str) -> bool {
    values(line).filter_map(whole_number).all(|number| number == "0" || number == "1")
}
