//! What the boards of a problem have in common, as far as its sample shows.

use super::Interval;
use crate::formats::layout_of;
use crate::grid::{Letter, MAX_SIDE, Pos, Size};
use crate::judge::header;
use crate::judge::{Trial, TrialEnd};
use crate::puzzle::{Placing, Puzzle, Role, Word};
use crate::words::{self, listed, phrase, quoted, tr};

/// Boards are made up to the sample's size, but within these sides: a brute force is slow.
const USUAL_SIDES: [i32; 2] = [8, 40];
/// A board with more different numbers than this is a table of values, not a map with markers.
const MOST_NUMBERS_OF_A_MAP: usize = 4;

/// What the user says of the boards, in place of what the sample suggests.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Wishes {
    /// By name: `rows`, `columns`, `size` or a value of the header. The last of a name counts.
    pub intervals: Vec<(String, Interval)>,
    /// Each symbol, with whether a board has exactly one.
    pub singles: Vec<(String, bool)>,
    pub has_wall: Option<bool>,
    pub keeps_corners: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern {
    /// Without the markers that its text does not show.
    pub(super) sample: Vec<Puzzle>,
    pub rows: Interval,
    pub cols: Interval,
    pub is_square: bool,
    /// A program cannot be told another size, so it may count on the sample's.
    states_size: bool,
    pub values: Vec<(String, Interval)>,
    /// The commonest first.
    pub symbols: Vec<SymbolRule>,
    /// What the sample's border is made of, if of one thing.
    pub border: Option<Letter>,
    pub has_wall: bool,
    /// The first and the last cell inside any wall stay as they are in the sample.
    pub keeps_corners: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SymbolRule {
    pub letter: Letter,
    pub text: String,
    /// How many cells of the sample hold it.
    pub count: usize,
    /// How many every board has, where that is fixed.
    pub each: Option<usize>,
    /// Otherwise it is a marker that the header or a gap in the wall places, with no symbol.
    pub is_written: bool,
    /// The sample has it on its border.
    pub(super) is_on_border: bool,
}

impl Pattern {
    /// More cases of a sample than this tell nothing new.
    pub const MOST_CASES: usize = 20;

    pub fn new(sample: &[Puzzle], largest: Option<Size>, wishes: &Wishes) -> Result<Self, String> {
        let mut pattern = Self::of(sample)?;
        for (symbol, is_single) in &wishes.singles {
            let known = pattern.written().map(|it| &it.text);
            let index = pattern.symbols.iter().position(|it| it.is_written && it.text == *symbol);
            let index = index.ok_or_else(|| words::unknown(phrase!("symbol"), symbol, known))?;
            pattern.symbols[index].each = is_single.then_some(1);
        }
        if pattern.symbols.iter().all(|symbol| symbol.each.is_some()) {
            pattern.symbols[0].each = None;
        }
        pattern.find_wall(wishes);
        if let Some(Size { rows, cols }) = largest {
            let cols = if pattern.is_square { rows.min(cols) } else { cols };
            pattern.set_interval("rows", Interval::new(1, rows.into()))?;
            pattern.set_interval("columns", Interval::new(1, cols.into()))?;
        }
        wishes
            .intervals
            .iter()
            .try_for_each(|(name, interval)| pattern.set_interval(name, *interval))?;
        Ok(pattern)
    }

    fn of(sample: &[Puzzle]) -> Result<Self, String> {
        let sample: Vec<Puzzle> =
            sample.iter().filter(|case| case.size().area() > 0).map(as_written).collect();
        let first = sample.first().ok_or_else(|| tr!("the sample has no cells"))?;
        let outline = layout_of(first).outline.clone();
        let sides = |side: fn(Size) -> i32| {
            let longest = sample.iter().map(|case| side(case.size())).max().unwrap_or_default();
            Interval::new(1, longest.clamp(USUAL_SIDES[0], USUAL_SIDES[1]).into())
        };
        let mut values: Vec<(String, Interval)> = Vec::new();
        for (name, number) in sample.iter().flat_map(header::numbers) {
            match values.iter_mut().find(|(known, _)| *known == name) {
                Some((_, interval)) => {
                    *interval = Interval::new(interval.low.min(number), interval.high.max(number))
                }
                None => values.push((name, Interval::new(number.min(1), number))),
            }
        }
        Ok(Self {
            rows: sides(|size| size.rows),
            cols: sides(|size| size.cols),
            is_square: outline.has(&Word::Size),
            states_size: [Word::Size, Word::Rows].iter().any(|word| outline.has(word)),
            values,
            symbols: symbol_rules(&sample),
            border: None,
            has_wall: false,
            keeps_corners: false,
            sample,
        })
    }

    fn find_wall(&mut self, wishes: &Wishes) {
        let is_free = |letter: &Letter| self.rule(*letter).is_some_and(|it| it.each.is_none());
        let cells = self.sample.iter().flat_map(|it| it.size().border().map(|pos| it.board[pos]));
        let mut letters = cells.filter(is_free);
        let has_inside = self.sample.iter().all(|case| Size::new(3, 3).fits_in(case.size()));
        let border = letters.next().filter(|&first| has_inside && letters.all(|it| it == first));
        drop(letters);
        // A rim of open ground round a small sample is chance.
        let is_ground =
            |letter| self.rule(letter).is_some_and(|it| [".", " "].contains(&&*it.text));
        let tiles = &self.sample[0].tiles;
        let is_wall = |letter| !is_ground(letter) && letter != tiles.blank;
        self.has_wall = border.is_some_and(|letter| wishes.has_wall.unwrap_or(is_wall(letter)));
        self.border = border;
        let is_judges = self.has_wall && layout_of(&self.sample[0]).placing == Placing::AsJudge;
        self.keeps_corners = wishes.keeps_corners.unwrap_or(is_judges);
        if self.has_wall {
            (self.rows.low, self.cols.low) = (3, 3);
        }
    }

    fn set_interval(&mut self, name: &str, interval: Interval) -> Result<(), String> {
        let word: Word = name.parse()?;
        if matches!(word, Word::Rows | Word::Columns | Word::Size) {
            let least = if self.has_wall { 3 } else { 1 };
            if interval.high < least || interval.high > MAX_SIDE.into() {
                let most = MAX_SIDE;
                return Err(tr!(
                    "{name}={span}: a side is from {least} to {most}",
                    name,
                    span = interval,
                    least,
                    most
                ));
            }
            let interval = Interval::new(interval.low.max(least), interval.high);
            (self.rows, self.cols) = match word {
                Word::Rows if !self.is_square => (interval, self.cols),
                Word::Columns if !self.is_square => (self.rows, interval),
                _ => (interval, interval),
            };
            return Ok(());
        }
        let Some(index) = self.values.iter().position(|it| it.0.eq_ignore_ascii_case(name)) else {
            let values = self.values.iter().map(|(name, _)| name.as_str());
            let known = ["rows", "columns"].into_iter().chain(values);
            return Err(words::unknown(phrase!("value"), name, known));
        };
        let (name, own) = &mut self.values[index];
        *own = interval;
        let mut trial = self.sample[0].clone();
        [interval.low, interval.high]
            .iter()
            .try_for_each(|&end| trial.set_value(name, &end.to_string()))
    }

    /// The symbols that the text shows, the commonest first.
    pub fn written(&self) -> impl DoubleEndedIterator<Item = &SymbolRule> {
        self.symbols.iter().filter(|rule| rule.is_written)
    }

    pub(super) fn rule(&self, letter: Letter) -> Option<&SymbolRule> {
        self.symbols.iter().find(|rule| rule.letter == letter)
    }

    pub(super) fn wall(&self) -> Option<Letter> {
        self.border.filter(|_| self.has_wall)
    }

    /// The first and the last cell inside any wall.
    pub(super) fn corners(&self, size: Size) -> [Pos; 2] {
        let rim = i32::from(self.has_wall);
        [Pos::new(rim, rim), Pos::new(size.rows - 1 - rim, size.cols - 1 - rim)]
    }

    /// Why a failure may be the board's fault.
    pub fn doubt(&self, trial: &Trial, has_checker: bool) -> Option<String> {
        let size = self.sample[0].size();
        if !self.states_size && trial.cases.iter().any(|case| case.size() != size) {
            return Some(tr!(
                "The input does not state its size. If it is always {size}, set the ranges of rows and columns to that.",
                size
            ));
        }
        let is_answered = matches!(trial.outcome, TrialEnd::Answered(_));
        (is_answered && !has_checker && may_be_equally_good(&trial.actual, &trial.expected)).then(|| {
            tr!("The two answers have the same length. If the problem accepts any of several, such as any shortest route, give a checker: under Boards to try, or with --checker.")
        })
    }

    /// In a few sentences.
    pub fn description(&self) -> String {
        let sides = [("rows", self.rows), ("columns", self.cols)].map(|(a, b)| (a.to_owned(), b));
        let intervals =
            sides.iter().chain(&self.values).map(|(name, interval)| format!("{name}={interval}"));
        let singles = self.written().filter(|rule| rule.each == Some(1));
        let singles: Vec<String> = singles.map(|rule| quoted(&rule.text)).collect();
        let wall = self.wall().and_then(|letter| self.rule(letter));
        let sentences = [
            Some(tr!("Boards have {ranges}.", ranges = listed(intervals))),
            (!singles.is_empty())
                .then(|| tr!("Each has exactly one of {symbols}.", symbols = listed(&singles))),
            self.symbols.iter().any(|rule| !rule.is_written).then(|| {
                tr!("The start and the goal move too, and are never on a wall or on one cell.")
            }),
            wall.map(|it| tr!("Each has an outer wall of {symbol}.", symbol = quoted(&it.text))),
            self.keeps_corners.then(|| tr!("The first and the last cell stay as in the sample.")),
        ];
        words::sentences(sentences.into_iter().flatten())
    }
}

/// Without the markers that a judge's statement places.
pub(super) fn as_written(puzzle: &Puzzle) -> Puzzle {
    let mut written = puzzle.clone();
    if layout_of(puzzle).placing == Placing::AsJudge {
        written.board = puzzle.board.map(|letter| puzzle.tiles.ground(letter)).into();
    }
    written
}

fn symbol_rules(sample: &[Puzzle]) -> Vec<SymbolRule> {
    let (tiles, spellings) = (&sample[0].tiles, layout_of(&sample[0]).symbols.clone());
    let used: Vec<[bool; 256]> = sample.iter().map(|case| case.board.letters_used()).collect();
    let tiles = tiles.iter().filter(|tile| used.iter().any(|used| used[usize::from(tile.letter)]));
    let rules = tiles.map(|tile| {
        let (letter, each) = (tile.letter, if tile.role == Role::Pair { 2 } else { 1 });
        let counts: Vec<usize> = sample.iter().map(|case| case.board.count(letter)).collect();
        let spelling = spellings.iter().find(|(_, id)| *id == tile.id);
        let text = spelling.map_or_else(|| tile.text().to_string(), |(symbol, _)| symbol.clone());
        SymbolRule {
            letter,
            text,
            count: counts.iter().sum(),
            each: counts.iter().all(|&count| count == each).then_some(each),
            is_written: spelling.is_some() || !tile.is_marker(),
            is_on_border: sample[0].size().border().any(|pos| sample[0].board[pos] == letter),
        }
    });
    let mut rules: Vec<SymbolRule> = rules.collect();
    let is_number = |rule: &SymbolRule| rule.text.parse::<f64>().is_ok();
    if rules.iter().filter(|rule| is_number(rule)).count() > MOST_NUMBERS_OF_A_MAP {
        rules.iter_mut().filter(|rule| is_number(rule)).for_each(|rule| rule.each = None);
    }
    rules.sort_by_key(|rule| std::cmp::Reverse(rule.count));
    rules
}

/// They have the same numbers, and other words of the same lengths, as two shortest routes do.
pub(super) fn may_be_equally_good(one: &str, other: &str) -> bool {
    fn shape(word: &str) -> Result<i64, usize> {
        word.parse().map_err(|_| word.len())
    }
    one.split_whitespace().map(shape).eq(other.split_whitespace().map(shape))
}
