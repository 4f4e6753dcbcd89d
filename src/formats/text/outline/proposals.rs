//! The outlines that are tried, and their order. A new form of header is a row in one of these lists.

use std::sync::LazyLock;

use super::first_line::{FirstLine, starts_with, top_line};
use super::{Proposal, prose, walk};
use crate::formats::Format;
use crate::formats::text::Text;
use crate::puzzle::{Kind, Outline, Word};
use crate::words::fixed;

const NO_HEADER: &[&str] = &["grid"];
const USUAL_SIZE: &[&str] = &["rows columns / grid"];
const OTHER_SIZES: &[&str] = &[
    "columns rows / grid",
    "size / grid",
    "rows / columns / grid",
    "columns / rows / grid",
    "cases / rows columns / grid",
    "cases / columns rows / grid",
    "cases / size / grid",
    "rows columns / grid / repeat / 0 0",
    "columns rows / grid / repeat / 0 0",
    "size / grid / repeat / 0",
];
/// These check so little that a short first row would pass for their header.
const WEAK_HEADERS: &[&str] = &["rows / grid", "columns / grid", "cases / grid"];
/// For a grid of symbols. In any other kind, `k` may change the answer, so the user is asked.
const WITH_A_VALUE: &[&str] = &["rows columns k / grid", "cases / rows columns k / grid"];
const MOVING_AI: &[&str] = &[
    r#""type" "octile" / "height" rows / "width" columns / "map" / grid"#,
    r#""type" "octile" / "width" columns / "height" rows / "map" / grid"#,
];

// The rest are doubtful: nothing in `2 3` says which is the row, or that it is a size at all.
const UNCOUNTED_CASES: &[&str] = &["rows columns / grid / repeat", "columns rows / grid / repeat"];
const ENDS_ON_TWO_LINES: [&str; 4] = [
    "start-row start-column / goal-row goal-column",
    "start-column start-row / goal-column goal-row",
    r#""start" start-row start-column / "end" goal-row goal-column"#,
    r#""start" start-row start-column / "goal" goal-row goal-column"#,
];
/// Too like a short row, unless a size is given as well.
const ENDS_ON_ONE_LINE: [&str; 2] =
    ["start-row start-column goal-row goal-column", "start-column start-row goal-column goal-row"];

/// The outlines to try on a text, the likeliest first. There is always one.
pub fn proposals(text: &Text<'_>) -> Vec<Proposal> {
    let is_moving_ai = text.lines().take(5).any(begins_moving_ai);
    let format = match &text.array {
        Some(_) => Format::Array,
        None if is_moving_ai => Format::MovingAi,
        None => Format::Typed,
    };
    let mut all = match (&text.hints.outline, &text.array) {
        (Some(said), _) => vec![Proposal::new(said.clone(), format)],
        (None, Some(array)) => array.proposals(),
        (None, None) if is_moving_ai => of_moving_ai(text),
        (None, None) => of_lines(text),
    };
    if let Some(said) = text.hints.counts_from {
        all.retain(|proposal| proposal.counts_from == 0);
        all.iter_mut().for_each(|proposal| proposal.counts_from = said);
    }
    all
}

/// Each header that suits: with and without a title above, and then all again with remarks below.
fn of_lines(text: &Text<'_>) -> Vec<Proposal> {
    let first = text.lines().peek().unwrap_or_default();
    let plain = headers(text, false);
    let titled = || headers(text, true).iter().map(with_title).collect();
    // It is tried as a title first, unless it could be a row, or is `Start: 1 1`.
    let is_likely_title = || {
        prose::is_prose(first, text)
            && !text.sample.is_as_wide(first)
            && !starts_with(first, &["start"])
    };
    let mut all = if !prose::has_word(first) {
        plain
    } else if is_likely_title() {
        [titled(), plain].concat()
    } else {
        [plain, titled()].concat()
    };
    all.extend(all.clone().iter().map(with_remarks));
    all
}

/// The outlines that could begin with the text's first line, or its first under a title.
fn headers(text: &Text<'_>, is_under_title: bool) -> Vec<Proposal> {
    let none = || parsed(NO_HEADER);
    let usual = || usual_headers(text);
    let groups = match FirstLine::of(text, is_under_title) {
        FirstLine::Row => vec![none()],
        FirstLine::LikelyRow => vec![none(), usual(), parsed(OTHER_SIZES)],
        FirstLine::LikelyHeader => vec![usual(), none(), parsed(OTHER_SIZES)],
        FirstLine::Header => {
            let uncounted = parsed(UNCOUNTED_CASES).into_iter().map(doubtful).collect();
            vec![usual(), parsed(OTHER_SIZES), parsed(WEAK_HEADERS), uncounted]
        }
    };
    let top = top_line(text, is_under_title);
    let can_begin = |it: &&Proposal| match &it.outline.lines[0][..] {
        [Word::Grid] => true,
        words => walk::has_words(top, words),
    };
    let mut all: Vec<Proposal> =
        groups.iter().flatten().chain(&*WITH_ENDS).filter(can_begin).cloned().collect();
    // No header that we know is like this line, so see what is wrong with it as a row.
    if all.iter().all(|proposal| proposal.is_doubtful) {
        all.splice(0..0, none());
    }
    all
}

/// The judges' own headers, and a plain size.
fn usual_headers(text: &Text<'_>) -> Vec<Proposal> {
    let kinds = text.input.kinds.iter().filter(|&kind| text.hints.kind.is_none_or(|it| it == kind));
    // One judge's header is a plain size, but so many other texts have it that it shows no kind.
    let special = kinds.flat_map(of_judge).filter(|outline| !outline.is_plain());
    let mut all: Vec<Proposal> = special.map(|it| Proposal::new(it, Format::Judge)).collect();
    all.extend(parsed(USUAL_SIZE));
    if text.takes_any_symbol() {
        all.extend(parsed(WITH_A_VALUE));
    }
    all
}

/// If the kind's judge has a header: its outline, and the same for one case copied without the count.
pub(super) fn of_judge(kind: &Kind) -> Vec<Outline> {
    let judge = &kind.judge;
    match (judge.header.is_empty(), judge.counted) {
        (true, _) => Vec::new(),
        (false, false) => vec![Outline::of_judge(judge, false)],
        (false, true) => vec![Outline::of_judge(judge, true), Outline::of_judge(judge, false)],
    }
}

/// The coordinates of the start and the goal, above or below the grid, counted from 0 or from 1.
static WITH_ENDS: LazyLock<Vec<Proposal>> = LazyLock::new(|| {
    let mut forms = Vec::new();
    let sides = [fixed("rows columns"), fixed("columns rows")];
    for size in sides.into_iter().chain(["size"]) {
        for ends in ENDS_ON_TWO_LINES.iter().chain(&ENDS_ON_ONE_LINE) {
            forms.extend([format!("{size} / {ends} / grid"), format!("{size} / grid / {ends}")]);
        }
    }
    for size in sides {
        forms.extend(ENDS_ON_ONE_LINE.map(|ends| format!("{size} {ends} / grid")));
    }
    for ends in ENDS_ON_TWO_LINES {
        forms.extend([format!("{ends} / grid"), format!("grid / {ends}")]);
    }
    let both_ways = |it: Proposal| [0, 1].map(|counts_from| Proposal { counts_from, ..it.clone() });
    parsed(&forms).into_iter().map(doubtful).flat_map(both_ways).collect()
});

fn begins_moving_ai(line: &str) -> bool {
    starts_with(line, &["type", "octile"])
}

fn of_moving_ai(text: &Text<'_>) -> Vec<Proposal> {
    let has_title = !text.lines().peek().is_some_and(begins_moving_ai);
    let plain = parsed(MOVING_AI).into_iter().map(|it| Proposal { format: Format::MovingAi, ..it });
    plain.map(|it| if has_title { with_title(&it) } else { it }).collect()
}

fn parsed(outlines: &[impl AsRef<str>]) -> Vec<Proposal> {
    let outlines = outlines.iter().map(|it| it.as_ref().parse().expect("these outlines are valid"));
    outlines.map(|outline| Proposal::new(outline, Format::Typed)).collect()
}

fn doubtful(proposal: Proposal) -> Proposal {
    Proposal { is_doubtful: true, ..proposal }
}

fn with_title(proposal: &Proposal) -> Proposal {
    let lines = [&[vec![Word::Any]], &*proposal.outline.lines].concat().into();
    Proposal { outline: Outline { lines }, ..proposal.clone() }
}

fn with_remarks(proposal: &Proposal) -> Proposal {
    let lines = [&*proposal.outline.lines, &[vec![Word::Any]]].concat().into();
    Proposal { outline: Outline { lines }, ..proposal.clone() }
}
