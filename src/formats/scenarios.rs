//! Moving AI's `.scen` files: searches on one map, each with its published length.

use std::path::Path;
use std::str::FromStr;

use super::error::{Fault, Parsed};
use super::{Format, Hints, ReadError, decode_text, load_bytes, read_bytes};
use crate::grid::{Pos, Size};
use crate::host::Storage;
use crate::puzzle::{Kinds, Puzzle};
use crate::words::{quoted, tr};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// In the file, from 1.
    pub line: usize,
    /// Of the map that it was made for. Either end may be off it.
    pub size: Size,
    pub start: Pos,
    pub goal: Pos,
    pub length: f64,
    /// How far `length` may be from the true one, by the digits that the file prints.
    pub tolerance: f64,
}

impl Scenario {
    pub fn agrees_with(&self, length: f64) -> bool {
        (length - self.length).abs() <= self.tolerance
    }
}

pub fn load_scenarios(storage: &dyn Storage, path: &Path) -> Result<Vec<Scenario>, ReadError> {
    parse_scenarios(&load_bytes(storage, path)?).map_err(|error| error.in_file(Some(path)))
}

/// A Moving AI map with its water, `W`, as floor, unless the hints say what that is. `None` for
/// any other input.
pub fn read_with_water(bytes: &[u8], kinds: Kinds, mut hints: Hints) -> Option<Puzzle> {
    hints.symbols.insert(0, ("W".to_owned(), "floor".to_owned()));
    let mut loaded = read_bytes(bytes, None, kinds, &hints).ok()?;
    loaded.cases.pop().filter(|_| loaded.format == Format::MovingAi)
}

pub fn parse_scenarios(bytes: &[u8]) -> Result<Vec<Scenario>, ReadError> {
    let text = decode_text(bytes);
    scenarios(&text).map_err(|fault| fault.placed_in(&text))
}

fn scenarios(text: &str) -> Parsed<'_, Vec<Scenario>> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    let mut lines = (1..).zip(lines).filter(|(_, line)| fields(line).next().is_some());
    let first = lines.next().map_or(text, |(_, line)| line);
    let mut words = fields(first);
    if !words.next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
        || words.next().and_then(|word| word.parse().ok()) != Some(1.0)
    {
        return Err(Fault::at(first, tr!("a scenario file begins with \"version 1\"")));
    }
    let found: Vec<(Scenario, Digits)> =
        lines.map(|(number, line)| scenario(number, line)).collect::<Result<_, _>>()?;
    let Some(digits) = Digits::of_file(found.iter().map(|&(_, digits)| digits)) else {
        return Err(Fault::after(first, tr!("no scenarios follow")));
    };
    let finish = |(scenario, _): (Scenario, _)| Scenario {
        tolerance: digits.tolerance(scenario.length),
        ..scenario
    };
    Ok(found.into_iter().map(finish).collect())
}

fn fields(line: &str) -> impl DoubleEndedIterator<Item = &str> {
    line.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

fn scenario(number: usize, line: &str) -> Parsed<'_, (Scenario, Digits)> {
    // From the right, because the map's name may hold spaces.
    let found: Vec<&str> = fields(line).rev().take(9).collect();
    let &[length, goal_y, goal_x, start_y, start_x, height, width, _, _] = &found[..] else {
        let message = tr!(
            "a scenario has nine fields: bucket, map, width, height, start x, start y, goal x, \
             goal y and length"
        );
        return Err(Fault::after(line, message));
    };
    let size = Size::checked(value(height)?, value(width)?).map_err(|why| Fault::at(width, why))?;
    let start = Pos::new(value(start_y)?, value(start_x)?);
    let goal = Pos::new(value(goal_y)?, value(goal_x)?);
    let (text, length) = (length, value::<f64>(length)?);
    if !(0.0..f64::INFINITY).contains(&length) {
        return Err(Fault::at(text, tr!("{text} is not a length", text = quoted(text))));
    }
    let scenario = Scenario { line: number, size, start, goal, length, tolerance: 0.0 };
    Ok((scenario, Digits::of(text)))
}

fn value<T: FromStr>(field: &str) -> Parsed<'_, T> {
    let fault = |_| Fault::at(field, tr!("expected a number, not {text}", text = quoted(field)));
    field.parse().map_err(fault)
}

/// How precisely a length is printed.
#[derive(Clone, Copy)]
struct Digits {
    decimals: i32,
    significant: i32,
}

impl Digits {
    /// The least that published files give, of each sort.
    const USUAL: Self = Self { decimals: 2, significant: 6 };

    fn of(number: &str) -> Self {
        let (digits, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
        let fraction = digits.split_once('.').map_or("", |(_, fraction)| fraction);
        let significant = digits.bytes().filter(u8::is_ascii_digit).skip_while(|&it| it == b'0');
        Self {
            decimals: (fraction.len() as i32).saturating_sub(exponent.parse().unwrap_or(0)),
            significant: significant.count() as i32,
        }
    }

    /// A file has a fixed number of decimals, or of significant digits, and may drop trailing
    /// zeros. So `3` may mean 3.00000, and only the longest lengths show how precise all are.
    fn of_file(mut lengths: impl Iterator<Item = Self> + Clone) -> Option<Self> {
        let decimals = lengths.clone().map(|it| it.decimals).max()?;
        let significant = lengths.clone().map(|it| it.significant).max()?;
        let keeps_zeros = decimals > 0 && lengths.all(|it| it.decimals == decimals);
        Some(Self {
            decimals: if keeps_zeros { decimals } else { decimals.max(Self::USUAL.decimals) },
            significant: significant.max(Self::USUAL.significant),
        })
    }

    /// Half of the last digit's worth, and a little for the publisher's own arithmetic.
    fn tolerance(self, length: f64) -> f64 {
        let whole_digits = length.max(1.0).log10().floor() as i32 + 1;
        let decimals = self.decimals.min(self.significant - whole_digits);
        0.5 * 0.1_f64.powi(decimals) + (length * 1e-6).min(0.001)
    }
}

#[cfg(test)]
mod tests {
    use std::f64::consts::SQRT_2;

    use super::*;

    fn file(lengths: impl IntoIterator<Item = impl std::fmt::Display>) -> Vec<Scenario> {
        let line = |length| format!("0 a.map 9 9 0 0 1 1 {length}\n");
        let text: String = lengths.into_iter().map(line).collect();
        parse_scenarios(format!("version 1\n{text}").as_bytes()).unwrap()
    }

    fn without_zeros(number: String) -> String {
        number.trim_end_matches('0').trim_end_matches('.').to_owned()
    }

    #[test]
    fn a_length_agrees_to_its_printed_digits_and_no_further() {
        let moves = (0..14).flat_map(|power| [0, 1, 3, 1 << power].map(|it| (1 << power, it)));
        let truths: Vec<f64> = moves.map(|(a, b)| f64::from(a) + f64::from(b) * SQRT_2).collect();
        let significant = |length: f64| 5 - length.log10() as usize;
        type Decimals = fn(f64) -> usize;
        let styles: [(Decimals, bool); 7] = [
            (|_| 1, false),
            (|_| 2, false),
            (|_| 2, true),
            (|_| 4, true),
            (|_| 8, false),
            (significant, false),
            (significant, true),
        ];
        for (decimals, drops_zeros) in styles {
            let printed = truths.iter().map(|&truth| format!("{truth:.*}", decimals(truth)));
            let scenarios =
                file(printed.map(|it| if drops_zeros { without_zeros(it) } else { it }));
            for (scenario, &truth) in scenarios.iter().zip(&truths) {
                let too_far = 0.1_f64.powi(decimals(truth) as i32) + truth * 2e-6;
                assert!(scenario.agrees_with(truth), "{scenario:?}");
                assert!(!scenario.agrees_with(scenario.length + too_far), "{scenario:?}");
                assert!(!scenario.agrees_with(scenario.length - too_far), "{scenario:?}");
            }
        }
    }

    #[test]
    fn dropped_zeros_excuse_no_wrong_length() {
        for (lengths, found, agrees) in [
            (&["3"][..], 2.0 + SQRT_2, false),
            (&["3", "12"], 3.02, false),
            (&["3.4", "12"], 2.0 + SQRT_2, false),
            (&["3.41", "2.82843"], 2.0 + SQRT_2, false),
            (&["3.41", "12"], 2.0 + SQRT_2, true),
            (&["1234.5", "2.83"], 1234.52, false),
            (&["1.23457e+06", "2.82843"], 1_234_567.0, true),
            (&["1.23457e+06", "2.82843"], 1_234_560.0, false),
            (&["0", "2.82843"], 0.0, true),
            (&["0e-2147483648"], 1.0, false),
        ] {
            assert_eq!(file(lengths)[0].agrees_with(found), agrees, "{lengths:?}");
        }
    }

    #[test]
    fn only_a_moving_ai_map_has_water() {
        let read = |text: &str, symbols| {
            let puzzle = read_with_water(
                text.as_bytes(),
                crate::kinds::ALL,
                Hints { symbols, ..Hints::default() },
            );
            puzzle.map(|puzzle| format!("{:?}", puzzle.board))
        };
        let map = "type octile\nheight 1\nwidth 4\nmap\n.W@T\n";
        assert_eq!(read(map, Vec::new()).as_deref(), Some("..##"));
        assert_eq!(read(map, vec![("W".into(), "wall".into())]).as_deref(), Some(".###"));
        assert_eq!(read("S.W\n#.X\n", Vec::new()), None);
    }
}
