//! The outlines that are tried on a text whose layout nobody has said.

use std::sync::LazyLock;

use super::Standing::{self, Doubtful, Known, Usual};
use super::prose::{has_word, is_title};
use super::{Proposal, separators};
use crate::formats::Format;
use crate::formats::text::lines::{self, is_numbers};
use crate::formats::text::{Context, cells};
use crate::puzzle::{Outline, Split, Word};
use crate::words::fixed;

type When = fn(&Top) -> bool;
const ALWAYS: When = |_| true;

/// A judge has this header, but so many other texts do that it shows no kind.
const SIZE_LINE: &str = fixed("rows columns / grid");

/// The likeliest first, after the judges' own. A word in capitals stands for each of its [`FORMS`].
const TABLE: [(&str, Standing, When); 22] = [
    (SIZE_LINE, Usual, ALWAYS),
    ("rows columns k / grid", Known, |top| top.takes_any_symbol && !top.is_over_numbers),
    // Where any symbol will do, a lone number would always pass for a short row.
    ("grid", Usual, |top| {
        top.may_be_row || top.width > 3 || (top.width == 1 && !top.takes_any_symbol)
    }),
    ("columns rows / grid", Known, ALWAYS),
    ("size / grid", Known, ALWAYS),
    ("rows / columns / grid", Known, ALWAYS),
    ("columns / rows / grid", Known, ALWAYS),
    ("cases / SIZE / grid", Known, ALWAYS),
    ("cases / rows columns k / grid", Known, |top| top.takes_any_symbol),
    ("rows columns / grid / repeat / 0 0", Known, |top| top.has_zeros_below),
    ("columns rows / grid / repeat / 0 0", Known, |top| top.has_zeros_below),
    ("size / grid / repeat / 0", Known, |top| top.has_zeros_below),
    // These check so little that a short first row would pass for their header.
    ("rows / grid", Known, |top| !top.may_be_row),
    ("columns / grid", Known, |top| !top.may_be_row),
    ("cases / grid", Known, |top| !top.may_be_row),
    ("grid", Usual, |top| top.takes_any_symbol && !top.may_be_row && top.heads_a_column),
    ("SIZE / ENDS / grid", Doubtful, ALWAYS),
    ("SIZE / grid / ENDS", Doubtful, ALWAYS),
    ("SIDES ENDS / grid", Doubtful, ALWAYS),
    ("ENDS / grid", Doubtful, ALWAYS),
    ("grid / ENDS", Doubtful, ALWAYS),
    ("SIDES / grid / repeat", Doubtful, |top| !top.may_be_row),
];
const FORMS: [(&str, &[&str]); 3] = [
    ("SIZE", &["SIDES", "size"]),
    ("SIDES", &[fixed("rows columns"), fixed("columns rows")]),
    (
        "ENDS",
        &[
            "start-row start-column / goal-row goal-column",
            "start-column start-row / goal-column goal-row",
            "start-row start-column goal-row goal-column",
            "start-column start-row goal-column goal-row",
            r#""start" start-row start-column / "end" goal-row goal-column"#,
            r#""start" start-row start-column / "goal" goal-row goal-column"#,
        ],
    ),
];
const MOVING_AI: [&str; 2] = [
    r#""type" "octile" / "height" rows / "width" columns / "map" / grid"#,
    r#""type" "octile" / "width" columns / "height" rows / "map" / grid"#,
];

/// The table with its forms filled in, and with markers counted from 0 and from 1.
static PROPOSALS: LazyLock<Vec<(Proposal, When)>> = LazyLock::new(|| {
    let mut all = Vec::new();
    for (lines, standing, when) in TABLE {
        for outline in filled(lines).iter().map(|lines| parsed(lines)) {
            let has_ends = outline.has(&Word::StartRow);
            // A lone line of four numbers is too like a short row, unless a size is given as well.
            if !has_ends || outline.lines.len() > 2 || outline.has(&Word::Rows) {
                let plain = Proposal::new(outline, Format::Typed, standing);
                let counting = |counts_from| (Proposal { counts_from, ..plain.clone() }, when);
                all.extend((0..=has_ends.into()).map(counting));
            }
        }
    }
    all
});

fn filled(lines: &str) -> Vec<String> {
    match FORMS.iter().find(|(name, _)| lines.contains(name)) {
        Some((name, forms)) => {
            forms.iter().flat_map(|it| filled(&lines.replace(name, it))).collect()
        }
        None => vec![lines.to_owned()],
    }
}

fn parsed(lines: &str) -> Outline {
    lines.parse().expect("the proposed outlines are valid")
}

/// What the first line shows, or the first under a title.
pub struct Top {
    /// In words.
    width: usize,
    is_numbers: bool,
    is_zero: bool,
    names_start: bool,
    /// It could be the top of a grid, even if it holds only numbers.
    pub may_be_row: bool,
    /// The next line has numbers other than 0 and 1, each by itself.
    is_over_numbers: bool,
    /// The first lines are a number each.
    heads_a_column: bool,
    /// A line near the end has nothing but zeros.
    has_zeros_below: bool,
    takes_any_symbol: bool,
}

impl Top {
    pub fn of(context: &Context<'_>, is_under_title: bool) -> Self {
        let mut lines =
            context.lines.clone().take(8).skip_while(|it| is_under_title && is_title(it));
        let (line, text) = (lines.next().unwrap_or("-"), context.input.text);
        let is_zeros = |line: &str| is_numbers(line) && lines::values(line).all(|it| it == "0");
        let is_lone_number = |line: &str| is_numbers(line) && lines::values(line).count() == 1;
        let end = &text[text.ceil_char_boundary(text.len().saturating_sub(2048))..];
        Self {
            width: lines::values(line).count(),
            is_numbers: is_numbers(line),
            is_zero: is_zeros(line),
            names_start: starts_with(line, &["start"]),
            may_be_row: !is_numbers(line) || numbers_may_be_row(line, context),
            is_over_numbers: lines
                .next()
                .is_some_and(|it| lines::is_spaced_numbers(it) && !is_binary(it)),
            heads_a_column: context.lines.clone().take(8).all(is_lone_number),
            has_zeros_below: lines::Lines::new(end).any(is_zeros),
            takes_any_symbol: context.legends[0].tiles.takes_symbols,
        }
    }

    fn can_begin(&self, proposal: &Proposal, context: &Context<'_>) -> bool {
        match &proposal.outline.lines[0][..] {
            [Word::Grid] => true,
            [Word::Literal(_), ..] => self.names_start,
            // A lone 0 is more likely a cell, unless the kind is said and its judge counts cases.
            [Word::Cases] if self.is_zero => {
                self.width == 1 && proposal.standing == Usual && context.input.hints.kind.is_some()
            }
            words => self.is_numbers && words.len() == self.width,
        }
    }
}

/// Each outline that suits the top of the text: as it is, then with remarks below.
pub fn of_lines(context: &Context<'_>) -> Vec<Proposal> {
    let (first, prose) = (context.lines.peek().unwrap_or_default(), &context.prose);
    let is_surely_title =
        || prose.is_prose(first) && !prose.is_as_wide(first) && !starts_with(first, &["start"]);
    let has_title: &[bool] = match has_word(first) {
        false => &[false],
        true if is_surely_title() => &[true, false],
        true => &[false, true],
    };
    let mut all: Vec<Proposal> = Vec::new();
    for &has_title in has_title {
        let suiting = suiting(&Top::of(context, has_title), context).into_iter();
        all.extend(suiting.map(|it| if has_title { amid_text(&it, 0) } else { it }));
    }
    let with_remarks = all.iter().map(|it| amid_text(it, it.outline.lines.len())).collect();
    [all, with_remarks].concat()
}

fn suiting(top: &Top, context: &Context<'_>) -> Vec<Proposal> {
    let (input, size) = (context.input, &parsed(SIZE_LINE));
    let kinds = input.kinds.iter().filter(|&kind| input.hints.kind.is_none_or(|it| it == kind));
    let judges = kinds.map(|kind| &kind.judge).filter(|judge| !judge.header.is_empty());
    let judges =
        judges.flat_map(|it| [it.counted, false].map(|count| Outline::of_judge(it, count)));
    let judges = judges.filter(|it| it != size).map(|it| Proposal::new(it, Format::Judge, Usual));
    let others = PROPOSALS.iter().filter(|(_, when)| when(top)).map(|(it, _)| it.clone());
    let mut all: Vec<Proposal> =
        judges.chain(others).filter(|it| top.can_begin(it, context)).collect();
    if top.may_be_row && Format::Csv.names(input.file) {
        all.sort_by_key(|proposal| proposal.outline != Outline::bare());
    }
    if all.iter().all(|proposal| proposal.standing == Doubtful) {
        all.insert(0, Proposal::new(Outline::bare(), Format::Typed, Usual));
    }
    all
}

pub fn is_moving_ai(context: &Context<'_>) -> bool {
    context.lines.clone().take(5).any(|line| starts_with(line, &["type", "octile"]))
}

pub fn of_moving_ai(context: &Context<'_>) -> Vec<Proposal> {
    let has_title = context.lines.peek().is_some_and(|it| !starts_with(it, &["type", "octile"]));
    let plain = MOVING_AI.map(|lines| Proposal::new(parsed(lines), Format::MovingAi, Usual));
    plain.map(|it| if has_title { amid_text(&it, 0) } else { it }).into()
}

/// With `...` as the line at `index`.
fn amid_text(proposal: &Proposal, index: usize) -> Proposal {
    let mut lines = proposal.outline.lines.to_vec();
    lines.insert(index, vec![Word::Any]);
    Proposal { outline: Outline { lines: lines.into() }, ..proposal.clone() }
}

fn starts_with(line: &str, wanted: &[&str]) -> bool {
    let mut words = lines::values(line);
    wanted.iter().all(|it| words.next().is_some_and(|word| word.eq_ignore_ascii_case(it)))
}

fn is_binary(line: &str) -> bool {
    lines::values(line).filter_map(lines::whole_number).all(|it| it == "0" || it == "1")
}

fn numbers_may_be_row(top: &str, context: &Context<'_>) -> bool {
    if context.lines.clone().nth(1).is_none() {
        // Numbers alone are a header whose grid was cut off, unless they may all be cells.
        return is_binary(top) || top.contains(',') || context.legends[0].tiles.takes_symbols;
    }
    let (row, width) = (context.prose.model, lines::words(top).take(100).count());
    match separators::between_cells(&[row], None, context.input.hints) {
        // Tiled ends its rows with a comma, and has -1 for floor.
        split @ (Split::Words | Split::Fields(_)) => {
            is_binary(top)
                || cells::of(split, row).take(width + 1).count() == width
                || lines::words(row).take(width + 1).count() == width
                || lines::values(top).any(|it| lines::whole_number(it) == Some("-1"))
        }
        _ => {
            width == 1
                && context.lines.clone().take(2).all(|it| it.trim().len() == row.trim().len())
        }
    }
}
