use std::collections::BTreeMap;
use std::str::FromStr;

use super::Puzzle;
use crate::grid::{Letter, Pos};
use crate::words::{self, Phrase, phrase, tr};

/// A value that changes the rules, a solver or a generator. The fronts build their controls and
/// their help from this.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub key: &'static str,
    pub label: Phrase,
    pub help: Phrase,
    pub default: &'static str,
    pub form: Form,
    /// Saved only when changed.
    pub advanced: bool,
    /// Kept under a fold in the window, as all advanced ones are.
    pub is_folded: bool,
    /// The solvers that read it. Empty where it is a rule for all.
    pub solvers: &'static [&'static str],
    /// Whether the puzzle's other settings leave it any effect.
    pub applies: fn(&Puzzle) -> bool,
    /// It is the number of steps in a run, so going to a later step raises it.
    pub is_length: bool,
    /// It bounds a run's work. So it decides whether there is an answer, but never which.
    pub is_limit: bool,
    /// Whether a value other than the default is one that version 1 of the puzzle file lacks.
    pub needs_version_2: fn(&str) -> bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Form {
    /// Each value, with its label and what more there is to say of it.
    Choice(&'static [(&'static str, Phrase, Phrase)]),
    Count {
        min: u64,
        max: u64,
    },
    Decimal {
        min: f64,
        max: f64,
    },
    /// Each of [`Form::SIDE_LETTERS`] once.
    Directions,
    /// Some of a grid's symbols, as a list with commas. The function gives those in force, which it
    /// chooses itself while the list is empty.
    Symbols(fn(&Puzzle) -> Vec<Letter>),
    /// A position, which is not kept: the function moves a marker there.
    Place(fn(&mut Puzzle, Pos) -> Result<(), String>),
}

impl Form {
    pub const YES_OR_NO: Self =
        Self::Choice(&[("no", phrase!("No"), Phrase::NONE), ("yes", phrase!("Yes"), Phrase::NONE)]);
    /// Right, up, left and down.
    pub const SIDE_LETTERS: [char; 4] = ['R', 'U', 'L', 'D'];

    pub fn is_yes_or_no(self) -> bool {
        matches!(self, Self::Choice([("no", ..), ("yes", ..)]))
    }

    /// Every value of [`Form::Directions`].
    pub fn orders_of_sides() -> impl Iterator<Item = String> {
        let word = |code: usize| [6, 4, 2, 0].map(|shift| Self::SIDE_LETTERS[code >> shift & 3]);
        let has_all = |word: &[char; 4]| Self::SIDE_LETTERS.iter().all(|it| word.contains(it));
        (0..256).map(word).filter(has_all).map(String::from_iter)
    }
}

impl Setting {
    pub const fn new(
        key: &'static str,
        label: Phrase,
        help: Phrase,
        default: &'static str,
        form: Form,
    ) -> Self {
        Self {
            key,
            label,
            help,
            default,
            form,
            advanced: false,
            is_folded: false,
            solvers: &[],
            applies: |_| true,
            is_length: false,
            is_limit: false,
            needs_version_2: |_| false,
        }
    }

    pub const fn advanced(self) -> Self {
        Self { advanced: true, ..self.folded() }
    }

    pub const fn folded(self) -> Self {
        Self { is_folded: true, ..self }
    }

    pub const fn only_for(self, solvers: &'static [&'static str]) -> Self {
        Self { solvers, ..self }
    }

    pub const fn only_where(self, applies: fn(&Puzzle) -> bool) -> Self {
        Self { applies, ..self }
    }

    pub const fn in_version_2(self, needs_version_2: fn(&str) -> bool) -> Self {
        Self { needs_version_2, ..self }
    }

    pub const fn length(self) -> Self {
        Self { is_length: true, ..self }
    }

    pub const fn limit(self) -> Self {
        Self { is_limit: true, ..self.advanced() }
    }

    pub fn find(among: &'static [Self], key: &str) -> Result<&'static Self, String> {
        words::named(phrase!("setting"), key, among, |setting| setting.key)
    }

    /// The value in its one stored spelling, or what is wrong with it.
    pub fn canonical(&self, value: &str) -> Result<String, String> {
        let value = value.trim();
        let checked = match self.form {
            Form::Choice(choices) => {
                let mut names = choices.iter().map(|&(name, ..)| name);
                let known = words::alternatives(names.clone());
                let found = names.find(|name| name.eq_ignore_ascii_case(value));
                found.map(str::to_owned).ok_or_else(|| tr!("expected {known}", known))
            }
            Form::Count { min, max } => words::parse_count(value)
                .filter(|count| (min..=max).contains(count))
                .map(|count| count.to_string())
                .ok_or_else(|| {
                    tr!(
                        "expected a whole number from {min} to {max}",
                        min,
                        max = words::grouped(max)
                    )
                }),
            Form::Decimal { min, max } => (value.parse::<f64>().ok())
                .filter(|number| (min..=max).contains(number))
                .map(|number| (number + 0.0).to_string())
                .ok_or_else(|| tr!("expected a number from {min} to {max}", min, max)),
            Form::Directions => Form::orders_of_sides()
                .find(|order| order.eq_ignore_ascii_case(value))
                .ok_or_else(|| tr!("expected each of R, U, L and D once, such as RULD")),
            Form::Symbols(_) => Ok(value.to_owned()),
            Form::Place(_) => value.parse::<Pos>().map(|pos| pos.to_string()),
        };
        checked.map_err(|fault| format!("{}={}: {fault}", self.key, words::excerpt(value)))
    }
}

/// The values that differ from their defaults, so that equal settings compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(BTreeMap<&'static str, String>);

impl Settings {
    pub fn get(&self, setting: &Setting) -> &str {
        // There are few, and most keys differ in length, which is quicker to see than their order.
        let changed = self.0.iter().find(|&(&key, _)| key == setting.key);
        changed.map_or(setting.default, |(_, value)| value)
    }

    /// The value as a number. It was checked when it was set.
    pub fn number<T: FromStr + Default>(&self, setting: &Setting) -> T {
        self.get(setting).parse().unwrap_or_default()
    }

    pub fn is_default(&self, setting: &Setting) -> bool {
        !self.0.contains_key(setting.key)
    }

    pub fn reset(&mut self, setting: &Setting) {
        self.0.remove(setting.key);
    }

    pub fn set(&mut self, setting: &Setting, value: &str) -> Result<(), String> {
        let value = setting.canonical(value)?;
        if value == setting.default {
            self.reset(setting);
        } else {
            self.0.insert(setting.key, value);
        }
        Ok(())
    }
}
