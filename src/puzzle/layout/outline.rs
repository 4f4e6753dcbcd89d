//! What a text holds, line by line: `cases / rows columns days / grid`.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::puzzle::{HeaderField, JudgeFormat};
use crate::words::{quoted, tr};

const MOST_WORDS: usize = 64;
const LONGEST_NAME: usize = 40;

/// It has one grid, and at most one of each size and coordinate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub lines: Arc<[Vec<Word>]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Grid,
    Rows,
    Columns,
    /// Both the rows and the columns.
    Size,
    /// How many times the lines after it repeat.
    Cases,
    /// The lines before it come again and again, until the line after it or the end of the text.
    Repeat,
    StartRow,
    StartColumn,
    GoalRow,
    GoalColumn,
    /// Any lines, kept as they are.
    Any,
    /// A word that the text must have, as `"height"` or `0`.
    Literal(String),
    /// A setting, or else a value that is kept.
    Named(String),
}

impl Word {
    /// What a header's number can be, apart from a named value.
    pub const CHOICES: [Self; 8] = {
        use Word::*;
        [Rows, Columns, Size, Cases, StartRow, StartColumn, GoalRow, GoalColumn]
    };
    /// The row and the column of the start, and of the goal.
    pub const ENDS: [[Self; 2]; 2] =
        [[Self::StartRow, Self::StartColumn], [Self::GoalRow, Self::GoalColumn]];

    pub fn name(&self) -> &str {
        match self {
            Self::Grid => "grid",
            Self::Rows => "rows",
            Self::Columns => "columns",
            Self::Size => "size",
            Self::Cases => "cases",
            Self::Repeat => "repeat",
            Self::StartRow => "start-row",
            Self::StartColumn => "start-column",
            Self::GoalRow => "goal-row",
            Self::GoalColumn => "goal-column",
            Self::Any => "...",
            Self::Literal(name) | Self::Named(name) => name,
        }
    }

    pub fn label(&self) -> String {
        match self {
            Self::Grid => tr!("Grid"),
            Self::Rows => tr!("Rows"),
            Self::Columns => tr!("Columns"),
            Self::Size => tr!("one number for both" => "Rows and columns"),
            Self::Cases => tr!("Number of cases"),
            Self::StartRow => tr!("Start row"),
            Self::StartColumn => tr!("Start column"),
            Self::GoalRow => tr!("Goal row"),
            Self::GoalColumn => tr!("Goal column"),
            Self::Any => tr!("Kept as it is"),
            Self::Repeat | Self::Literal(_) | Self::Named(_) => self.name().to_owned(),
        }
    }

    pub fn is_number(&self) -> bool {
        Self::CHOICES.contains(self)
    }

    pub fn fills_lines(&self) -> bool {
        matches!(self, Self::Grid | Self::Any | Self::Repeat)
    }
}

impl FromStr for Word {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut known = Self::CHOICES.into_iter().chain([Self::Grid, Self::Any, Self::Repeat]);
        if let Some(word) = known.find(|word| word.name().eq_ignore_ascii_case(text)) {
            return Ok(word);
        }
        let literal = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let is_letter = |c: char| !c.is_control() && !c.is_whitespace() && !"{}=\"/".contains(c);
        match literal.unwrap_or(text) {
            "…" => Ok(Self::Any),
            name if !(1..=LONGEST_NAME).contains(&name.len()) || !name.chars().all(is_letter) => {
                Err(tr!("{text} cannot name a value; use a short word", text = quoted(text)))
            }
            name if literal.is_some() || name.parse::<i64>().is_ok() => {
                Ok(Self::Literal(name.to_owned()))
            }
            name => Ok(Self::Named(name.to_owned())),
        }
    }
}

impl Outline {
    pub fn bare() -> Self {
        Self { lines: [vec![Word::Grid]].into() }
    }

    /// The judge's own, or the same for one case copied without the count.
    pub fn of_judge(judge: &JudgeFormat, is_counted: bool) -> Self {
        let word = |field: &HeaderField| match *field {
            HeaderField::Rows => Word::Rows,
            HeaderField::Columns => Word::Columns,
            HeaderField::Setting(key) => Word::Named(key.to_owned()),
        };
        let count = if is_counted { vec![Word::Cases] } else { Vec::new() };
        let lines = [count, judge.header.iter().map(word).collect(), vec![Word::Grid]];
        Self { lines: lines.into_iter().filter(|line| !line.is_empty()).collect() }
    }

    /// Without the lines that are only kept.
    pub fn core(&self) -> Self {
        Self { lines: self.lines.iter().filter(|line| **line != [Word::Any]).cloned().collect() }
    }

    /// The same, and without `repeat` and what follows it.
    pub fn header(&self) -> Self {
        let core = self.core();
        Self { lines: core.lines.iter().take_while(|it| **it != [Word::Repeat]).cloned().collect() }
    }

    /// Whether it is `grid` or `rows columns / grid`.
    pub fn is_plain(&self) -> bool {
        match &*self.lines {
            [_grid] => true,
            [size, _grid] => *size == [Word::Rows, Word::Columns],
            _ => false,
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &Word> + Clone {
        self.lines.iter().flatten()
    }

    pub fn has(&self, word: &Word) -> bool {
        self.words().any(|own| own == word)
    }

    /// Whether it has a setting or a value of this name.
    pub fn names(&self, name: &str) -> bool {
        self.words().any(|word| matches!(word, Word::Named(own) if own.eq_ignore_ascii_case(name)))
    }

    /// Whether it gives the coordinates of the start or the goal.
    pub fn has_ends(&self) -> bool {
        Word::ENDS.iter().any(|[row, _]| self.has(row))
    }

    /// Whether a text may hold several cases.
    pub fn has_cases(&self) -> bool {
        self.has(&Word::Cases) || self.has(&Word::Repeat)
    }

    /// The lines before the cases (a count, or a title), those of each, and those after `repeat`.
    pub fn parts(&self) -> [&[Vec<Word>]; 3] {
        let line_of = |word: Word| self.lines.iter().position(|line| line.contains(&word));
        let (lines, title) = (&self.lines, self.lines.first().filter(|it| **it == [Word::Any]));
        match (line_of(Word::Cases), line_of(Word::Repeat), usize::from(title.is_some())) {
            (Some(count), ..) => [&lines[..=count], &lines[count + 1..], &[]],
            (None, Some(repeat), title) => {
                [&lines[..title], &lines[title..repeat], &lines[repeat + 1..]]
            }
            (None, None, _) => [&[], lines, &[]],
        }
    }

    /// With `word` in place of the one at `index`, counting all but whole lines. If another
    /// place had that word, the two change places. The result may yet fail its [check](Self::check).
    pub fn with_word(&self, index: usize, word: Word) -> Self {
        let mut lines = self.lines.to_vec();
        let mut places: Vec<&mut Word> =
            lines.iter_mut().flatten().filter(|it| !it.fills_lines()).collect();
        if let Some(old) = places.get(index).map(|old| Word::clone(old)) {
            let twin = places.iter_mut().find(|it| word.is_number() && ***it == word);
            twin.into_iter().for_each(|twin| **twin = old.clone());
            *places[index] = word;
        }
        Self { lines: lines.into() }
    }

    /// Says why no text could be read with it.
    pub fn check(&self) -> Result<(), String> {
        let count = |word: &Word| self.words().filter(|own| *own == word).count();
        let crowded = self.lines.iter().filter(|line| line.len() > 1).flatten();
        let halves = Word::ENDS.iter().find(|[row, column]| self.has(row) != self.has(column));
        let mut closing = self.words().skip_while(|word| **word != Word::Repeat).skip(1);
        Err(if self.words().count() > MOST_WORDS {
            tr!("a layout has at most {most} words", most = MOST_WORDS)
        } else if count(&Word::Grid) != 1 {
            tr!("a layout says once where the grid is, as in 'rows columns / grid'")
        } else if let Some(word) = crowded.into_iter().find(|word| word.fills_lines()) {
            tr!("\"{word}\" stands for whole lines; put a / on each side", word = word.name())
        } else if let Some(word) = Word::CHOICES.iter().find(|word| count(word) > 1) {
            tr!("the layout has \"{word}\" twice", word = word.name())
        } else if let Some([row, column]) = halves {
            tr!("\"{row}\" and \"{column}\" go together", row = row.name(), column = column.name())
        } else if self.has(&Word::Size) && (self.has(&Word::Rows) || self.has(&Word::Columns)) {
            tr!("\"size\" stands for both the rows and the columns, so leave those out")
        } else if self.has(&Word::Cases) && self.has(&Word::Repeat) {
            tr!("cases are either counted or repeated, so leave out \"cases\" or \"repeat\"")
        } else if closing.any(|word| !matches!(word, Word::Literal(_) | Word::Any)) {
            tr!("after \"repeat\" comes only the line that ends the cases, as in 'repeat / 0 0'")
        } else if !self.parts()[1].contains(&vec![Word::Grid]) {
            tr!("\"cases\" comes before the grid that it counts")
        } else {
            return Ok(());
        })
    }
}

impl FromStr for Outline {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let line = |line: &str| -> Result<Vec<Word>, String> {
            let words = line.split(|c: char| c.is_whitespace() || c == ',');
            words.filter(|word| !word.is_empty()).take(MOST_WORDS + 1).map(str::parse).collect()
        };
        let lines = text.split(['/', '\n']).map(line).filter(|it| *it != Ok(Vec::new()));
        let outline = Self { lines: lines.take(MOST_WORDS + 1).collect::<Result<_, _>>()? };
        outline.check().map(|()| outline)
    }
}

impl fmt::Display for Outline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |word: &Word| match word {
            Word::Literal(text) if text.parse::<i64>().is_err() => format!("\"{text}\""),
            _ => word.name().to_owned(),
        };
        let line = |line: &Vec<Word>| line.iter().map(word).collect::<Vec<String>>().join(" ");
        f.write_str(&self.lines.iter().map(line).collect::<Vec<String>>().join(" / "))
    }
}
