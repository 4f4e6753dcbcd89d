//! Going through a text's lines just as an outline says. What no outline says, it asks of `prose`:
//! which lines `...` stands for, and where rows that nobody counted end.

use crate::formats::error::{Fault, Parsed};
use crate::formats::text::Context;
use crate::formats::text::case::{Case, Value, find};
use crate::formats::text::lines::{self, Lines, span, whole_number};
use crate::formats::text::propose::prose::is_unlike_rows;
use crate::grid::MAX_SIDE;
use crate::puzzle::{Outline, Template, Word};
use crate::words::{grouped, listed, quoted, tr};

const MOST_CASES: u64 = 1_000_000;
/// Enough to label the lines that anyone will look at.
const MOST_LABELS: usize = 1000;

/// Some lines of the outline.
type Part<'t> = &'t [Vec<Word>];

/// What a walk has seen, even if it failed.
#[derive(Default)]
pub struct Trail<'t> {
    /// What the first values, rows and other lines were taken for.
    pub labels: Vec<Value<'t>>,
    /// How many values come before all the cases.
    pub head: usize,
    pub cases: u64,
    /// The line after the last case, where they repeat.
    pub closing: Option<&'t str>,
}

/// Gives each case to `take`, and the last only if the text ends where it should.
pub fn cases<'t>(
    context: &Context<'t>,
    outline: &'t Outline,
    trail: &mut Trail<'t>,
    mut take: impl FnMut(Case<'t>) -> Parsed<'t, ()>,
) -> Parsed<'t, ()> {
    if let Some(array) = context.array {
        trail.cases = 1;
        return take(array.case(outline, &mut trail.labels)?);
    }
    let [head, body, tail] = outline.parts();
    let (lines, last) = (context.lines.clone(), &context.input.text[..0]);
    let mut walk = Walk { context, lines, last, closing: tail.first().map(Vec::as_slice), trail };
    let once = walk.follow(head, body, Case::default())?;
    let counter = find(&once.values, &Word::Cases);
    let count =
        counter.map(said_count).or((!outline.has(&Word::Repeat)).then_some(Ok(1))).transpose()?;
    walk.trail.head = once.values.len();

    let mut case = Case { is_last: count == Some(0), ..Case::default() };
    while !case.is_last {
        let found = walk.trail.cases;
        if let Some(count) = count.filter(|_| walk.lines.peek().is_none()) {
            let said = tr!("{n} case" | "{n} cases" % count);
            let message = tr!("this says {said}, but the text holds {found}", said, found);
            return Err(Fault::at(counter.unwrap_or(walk.last), message));
        } else if found == MOST_CASES {
            return Err(too_many_cases(walk.last));
        }
        let is_counted_last = count == Some(found + 1);
        case = walk.follow(body, if is_counted_last { &[] } else { body }, once.clone())?;
        case.size = walk.size(&case)?;
        case.is_last = is_counted_last || (count.is_none() && !walk.repeats(&body[0]));
        walk.trail.cases += 1;
        if !case.is_last {
            take(std::mem::take(&mut case))?;
        }
    }

    walk.trail.closing = walk.lines.peek().filter(|_| count.is_none());
    walk.follow(tail, &[], Case::default())?;
    let Some(extra) = walk.lines.peek() else {
        return if count == Some(0) { Ok(()) } else { take(case) };
    };
    let is_case = counter.is_some() && (count == Some(0) || matched(&body[0], extra).is_some());
    let said = match count {
        None => return Err(Fault::at(extra, tr!("the text goes on after its last case"))),
        Some(count) if is_case => tr!("{n} case" | "{n} cases" % count),
        Some(_) => tr!("{n} row" | "{n} rows" % case.rows.len()),
    };
    Err(Fault::at(extra, tr!("the header says {said}, but the text goes on", said)))
}

struct Walk<'a, 't> {
    context: &'a Context<'t>,
    lines: Lines<'t>,
    /// The line that was read last.
    last: &'t str,
    /// What the outline has after `repeat`.
    closing: Option<&'t [Word]>,
    trail: &'a mut Trail<'t>,
}

impl<'t> Walk<'_, 't> {
    /// Adds to `case` what these lines of the outline hold. Those of `then` will follow them.
    fn follow(
        &mut self,
        part: Part<'t>,
        then: Part<'t>,
        mut case: Case<'t>,
    ) -> Parsed<'t, Case<'t>> {
        for (index, line) in part.iter().enumerate() {
            let after: Vec<&[Word]> =
                part[index + 1..].iter().chain(then).map(Vec::as_slice).collect();
            match &line[..] {
                [Word::Any] => self.keep(after.into_iter().find(|words| **words != [Word::Any])),
                [Word::Grid] => self.grid(&after, &mut case)?,
                words => case.values.extend(self.values(words)?),
            }
        }
        Ok(case)
    }

    /// `...` runs up to the `next` part, or to the end.
    fn keep(&mut self, next: Option<&'t [Word]>) {
        let prose = &self.context.prose;
        let Some(next) = next else {
            if prose.are_remarks(self.lines.clone()) {
                self.take(&Word::Any);
                self.lines = Lines::new("");
            }
            return;
        };
        for earlier in 0.. {
            let line =
                self.lines.peek().filter(|it| matched(next, it).is_none() && !self.closes(it));
            if !line.is_some_and(|line| prose.is_title_above(line, earlier, &next[0])) {
                return;
            }
            self.take(&Word::Any);
        }
    }

    /// `grid` has as many rows as the header says, unless the part after it begins sooner.
    fn grid(&mut self, after: &[&'t [Word]], case: &mut Case<'t>) -> Parsed<'t, ()> {
        let (text, [said, columns]) = (self.context.input.text, self.size(case)?);
        let (start, longest) = (span(self.last, text).end, MAX_SIDE as usize + 1);
        let is_fixed = after.iter().all(|words| !words[0].fills_lines());
        let most = match said {
            _ if columns == Some(0) => 0,
            Some(rows) => rows,
            None if is_fixed => self.lines.clone().skip(after.len()).take(longest).count(),
            None => longest,
        };
        let next = after.iter().copied().find(|words| said.is_none() || **words != [Word::Any]);
        while let Some(line) = self.lines.peek().filter(|_| case.rows.len() < most) {
            let begins_next = |first: &&str| match next {
                None => false,
                Some([Word::Any]) => self.context.prose.is_below_rows(self.lines.clone()),
                Some([Word::Grid]) => {
                    said.is_none() && (lines::follows_blank(line, text) || self.closes(line))
                }
                Some(words) => {
                    (said.is_some() || !is_fixed)
                        && is_unlike_rows(line, first, said.is_some())
                        && (matched(words, line).is_some() || self.closes(line))
                }
            };
            if case.rows.first().is_some_and(begins_next) {
                break;
            }
            case.rows.extend(self.take(&Word::Grid));
        }
        let end = self.lines.peek().map_or(text.len(), |next| span(next, text).start);
        case.around = Some(&text[start..end]);
        Ok(())
    }

    fn values(&mut self, words: &'t [Word]) -> Parsed<'t, Vec<Value<'t>>> {
        let names = || listed(words.iter().map(Word::name));
        let ended = || tr!("the text ends before a line of {names}", names = names());
        self.last = self.lines.next().ok_or_else(|| Fault::after(self.last, ended()))?;
        let values = matched(words, self.last);
        // A line that does not fit what the user said is labelled too, for them to correct.
        if values.is_some() || self.context.input.hints.outline.is_some() {
            words.iter().zip(lines::values(self.last)).for_each(|value| self.label(value));
        }
        let unexpected = || match self.trail.cases {
            0 => tr!("expected a line of {names}", names = names()),
            _ => tr!(
                "expected a header of {names}; check the number of rows in the case above",
                names = names()
            ),
        };
        let values = values.ok_or_else(|| Fault::at(self.last, unexpected()))?;
        Ok(values.into_iter().filter(|(word, _)| !matches!(word, Word::Literal(_))).collect())
    }

    fn take(&mut self, word: &'t Word) -> Option<&'t str> {
        self.last = self.lines.next()?;
        self.label((word, self.last));
        Some(self.last)
    }

    fn label(&mut self, value: Value<'t>) {
        self.trail.labels.extend((self.trail.labels.len() < MOST_LABELS).then_some(value));
    }

    fn size(&self, case: &Case<'t>) -> Parsed<'t, [Option<usize>; 2]> {
        // A counted case may have no cells if it has something else, as it may for a judge.
        let has_more = case.values.iter().any(|(word, _)| matches!(word, Word::Named(_)));
        let may_be_empty =
            self.trail.head > 0 && (has_more || self.context.input.hints.outline.is_some());
        let (least, most) = (usize::from(!may_be_empty), MAX_SIDE as usize);
        let checked = |text: &'t str| {
            let fault = || {
                tr!("a board has 1 to {most} cells a side, not {found}", most, found = quoted(text))
            };
            text.parse()
                .ok()
                .filter(|it| (least..=most).contains(it))
                .ok_or_else(|| Fault::at(text, fault()))
        };
        let side = |word| find(&case.values, word).or(find(&case.values, &Word::Size)).map(checked);
        Ok([side(&Word::Rows).transpose()?, side(&Word::Columns).transpose()?])
    }

    fn closes(&self, line: &'t str) -> bool {
        self.closing.is_some_and(|words| matched(words, line).is_some())
    }

    /// Whether another case comes. Where any lines may end them, it must begin with `first`.
    fn repeats(&self, first: &'t [Word]) -> bool {
        let must_match =
            self.closing.is_some_and(|it| it[0] == Word::Any) && !first[0].fills_lines();
        let begins = |line| !must_match || matched(first, line).is_some();
        self.lines.peek().is_some_and(|line| !self.closes(line) && begins(line))
    }
}

/// The line's values, if it has these words.
fn matched<'t>(words: &'t [Word], line: &'t str) -> Option<Vec<Value<'t>>> {
    let value = |(word, text): Value<'t>| match word {
        Word::Literal(wanted) => wanted.eq_ignore_ascii_case(text).then_some((word, text)),
        Word::Named(_) => {
            Template::can_hold(text).then(|| (word, whole_number(text).unwrap_or(text)))
        }
        _ => Some((word, whole_number(text).filter(|_| !word.fills_lines())?)),
    };
    let texts = lines::values(line);
    let is_whole = lines::opening(line.trim()).len() == line.trim().len();
    let fits = is_whole && texts.clone().take(words.len() + 1).count() == words.len();
    fits.then(|| words.iter().zip(texts).map(value).collect())?
}

fn said_count(text: &str) -> Parsed<'_, u64> {
    text.parse().ok().filter(|&count| count <= MOST_CASES).ok_or_else(|| too_many_cases(text))
}

fn too_many_cases(at: &str) -> Fault<'_> {
    Fault::at(at, tr!("expected at most {most} cases", most = grouped(MOST_CASES)))
}
