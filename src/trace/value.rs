//! What a program puts in a cell.

use std::collections::HashMap;
use std::sync::Arc;

/// Nothing, a flag, a whole number, or one of a trace's [`Words`]. The low two bits say which.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Value(i64);

impl Value {
    pub const NONE: Self = Self(0);
    pub const FALSE: Self = Self(4);
    pub const TRUE: Self = Self(8);
    /// Any number with no more digits than this fits.
    const MOST_DIGITS: usize = 18;

    #[inline]
    pub fn whole(number: i64) -> Self {
        Self(number << 2 | 1)
    }

    #[inline]
    pub fn as_whole(self) -> Option<i64> {
        (self.0 & 3 == 1).then_some(self.0 >> 2)
    }

    #[inline]
    fn word(self) -> Option<usize> {
        (self.0 & 3 == 2).then_some((self.0 >> 2) as usize)
    }
}

/// Digits with perhaps a minus before them, few enough to be a [`Value::whole`].
#[inline]
pub(super) fn whole_number(text: &[u8]) -> Option<i64> {
    let (sign, digits) = text.strip_prefix(b"-").map_or((1, text), |digits| (-1, digits));
    if digits.is_empty() || digits.len() > Value::MOST_DIGITS {
        return None;
    }
    let more =
        |sum: i64, digit: &u8| digit.is_ascii_digit().then(|| sum * 10 + i64::from(digit & 15));
    digits.iter().try_fold(0, more).map(|number| sign * number)
}

/// Every value that is too long to be held in a [`Value`] itself, once each.
#[derive(Default)]
pub(super) struct Words {
    /// Each with its value, if it is a number.
    all: Vec<(Arc<str>, Option<f64>)>,
    known: [HashMap<Arc<str>, Value>; 2],
    bytes: usize,
}

impl Words {
    const LONGEST: usize = 200;
    const MOST_BYTES: usize = 512 << 20;
    /// About what the tables take for a word, apart from its letters.
    const BYTES_EACH: usize = 96;

    pub fn is_full(&self) -> bool {
        self.bytes > Self::MOST_BYTES
    }

    /// A number or a flag if it reads as one, and otherwise a word.
    #[inline]
    pub fn read(&mut self, text: &[u8]) -> Value {
        whole_number(text).map_or_else(|| self.read_other(text), Value::whole)
    }

    fn read_other(&mut self, text: &[u8]) -> Value {
        match text {
            _ if text.eq_ignore_ascii_case(b"true") => Value::TRUE,
            _ if text.eq_ignore_ascii_case(b"false") => Value::FALSE,
            _ => {
                let text = String::from_utf8_lossy(text);
                self.add(&text, text.parse().ok().filter(|number: &f64| !number.is_nan()))
            }
        }
    }

    /// Text, even if it looks like a number.
    pub fn word(&mut self, text: &[u8]) -> Value {
        self.add(&String::from_utf8_lossy(text), None)
    }

    fn add(&mut self, text: &str, number: Option<f64>) -> Value {
        let text = &text[..text.floor_char_boundary(Self::LONGEST)];
        let known = &mut self.known[usize::from(number.is_some())];
        if let Some(&value) = known.get(text) {
            return value;
        }
        let (text, value) = (Arc::<str>::from(text), Value((self.all.len() as i64) << 2 | 2));
        self.bytes += text.len() + Self::BYTES_EACH;
        known.insert(text.clone(), value);
        self.all.push((text, number));
        value
    }

    #[inline]
    pub fn number(&self, value: Value) -> Option<f64> {
        value.as_whole().map(|whole| whole as f64).or_else(|| self.all[value.word()?].1)
    }

    /// Empty for a value that is not one of these words.
    pub fn letters(&self, value: Value) -> &str {
        value.word().map_or("", |word| &self.all[word].0)
    }

    /// Safe to show.
    pub fn text(&self, value: Value) -> String {
        match value.word() {
            Some(_) => self.letters(value).replace(char::is_control, "\u{FFFD}"),
            None => self.json(value).to_string(),
        }
    }

    /// JSON has no infinity, so that stays a word.
    pub fn json(&self, value: Value) -> serde_json::Value {
        match (value.as_whole(), value.word().map(|word| &self.all[word])) {
            (Some(whole), _) => whole.into(),
            (_, Some((text, _))) if self.number(value).is_some_and(f64::is_finite) => {
                let exact = text.parse::<serde_json::Number>().map(Into::into);
                exact.unwrap_or_else(|_| self.number(value).into())
            }
            (_, Some((text, _))) => (**text).into(),
            _ if value == Value::NONE => serde_json::Value::Null,
            _ => (value == Value::TRUE).into(),
        }
    }
}
