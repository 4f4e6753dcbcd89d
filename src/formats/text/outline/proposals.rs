//! The outlines that are tried, and their order. A new form of header is a row in one of these lists.
//!
//! Only those are tried whose header has the shape of the text's first lines. The tests below show them.

use std::sync::LazyLock;

use super::first_line::{FirstLine, starts_with};
use super::titles::TitleSort;
use super::{Proposal, walk};
use crate::formats::Format;
use crate::formats::text::Text;
use crate::formats::text::lines::Lines;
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
/// For a grid of symbols. In any other kind, `k` may change the answer, so the user is asked.
const WITH_A_VALUE: &[&str] = &["rows columns k / grid", "cases / rows columns k / grid"];
const MOVING_AI: &[&str] = &[
    r#""type" "octile" / "height" rows / "width" columns / "map" / grid"#,
    r#""type" "octile" / "width" columns / "height" rows / "map" / grid"#,
];

// The rest are doubtful: nothing in `2 3` says which is the row, or that it is a size at all.
/// These check so little that a short first row would pass for their header.
const WEAK_HEADERS: &[&str] = &[
    "rows / grid",
    "columns / grid",
    "cases / grid",
    "rows columns / grid / repeat",
    "columns rows / grid / repeat",
];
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

/// Each header that suits, under any title, and then all again with remarks below.
fn of_lines(text: &Text<'_>) -> Vec<Proposal> {
    let untitled = || headers(text.lines(), text);
    let titled = || Vec::from_iter(headers(text.below_title(), text).iter().map(with_title));
    let all = match text.title.sort {
        TitleSort::None => untitled(),
        TitleSort::Possible => [untitled(), titled()].concat(),
        TitleSort::Likely => [titled(), untitled()].concat(),
        // Here nothing is tried as remarks, which would drop the later cases.
        TitleSort::OfEachCase => return titled().iter().map(with_more_cases).collect(),
    };
    [all.clone(), all.iter().map(with_remarks).collect()].concat()
}

/// The outlines whose header has the shape of the first of these lines.
fn headers(lines: Lines<'_>, text: &Text<'_>) -> Vec<Proposal> {
    let none = || parsed(NO_HEADER);
    let usual = || usual_headers(text);
    let groups = match FirstLine::of(lines.clone(), text) {
        FirstLine::Row => vec![none()],
        FirstLine::RowOrHeader => vec![none(), usual(), parsed(OTHER_SIZES)],
        FirstLine::HeaderOrRow => vec![usual(), none(), parsed(OTHER_SIZES)],
        FirstLine::Header => {
            let weak = parsed(WEAK_HEADERS).into_iter().map(doubtful).collect();
            vec![usual(), parsed(OTHER_SIZES), weak]
        }
    };
    let has_shape = |it: &&Proposal| {
        let header = it.outline.lines.iter().take_while(|words| **words != [Word::Grid]);
        header.zip(lines.clone()).all(|(words, line)| walk::has_words(line, words))
    };
    let mut all: Vec<Proposal> =
        groups.iter().flatten().chain(&*WITH_ENDS).filter(has_shape).cloned().collect();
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
    if text.hints.takes_any_symbol() {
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

/// With a title between one case and the next.
fn with_more_cases(proposal: &Proposal) -> Proposal {
    let mut lines = with_remarks(proposal).outline.lines.to_vec();
    if !proposal.outline.has_cases() {
        lines.push(vec![Word::Repeat]);
    }
    Proposal { outline: Outline { lines: lines.into() }, ..proposal.clone() }
}

fn with_remarks(proposal: &Proposal) -> Proposal {
    let lines = [&*proposal.outline.lines, &[vec![Word::Any]]].concat().into();
    Proposal { outline: Outline { lines }, ..proposal.clone() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Hints;
    use crate::formats::text::Input;

    /// The first few outlines that are tried on a text.
    fn tried(text: &str, count: usize) -> Vec<String> {
        let (kinds, hints) = (crate::kinds::ALL, &Hints::default());
        let input = Input {
            text,
            has_byte_order_mark: false,
            is_malformed: false,
            file: None,
            kinds,
            hints,
        };
        let all = proposals(&Text::new(input).unwrap());
        all.iter().take(count).map(|proposal| proposal.outline.to_string()).collect()
    }

    #[test]
    fn a_text_that_begins_with_a_row_is_tried_bare() {
        assert_eq!(tried("#S#\n#.E\n", 1), ["grid"]);
    }

    #[test]
    fn numbers_that_could_be_cells_are_tried_as_a_usual_header_first() {
        assert_eq!(tried("1 0 1\n0 0 1\n", 2), ["rows columns days / grid", "grid"]);
        assert_eq!(
            tried("2 2\n1 0\n0 1\n", 3),
            ["rows columns / grid", "grid", "columns rows / grid"]
        );
    }

    #[test]
    fn numbers_unlike_the_rows_are_only_tried_as_a_header() {
        let wanted = ["... / rows columns / grid", "... / columns rows / grid"];
        assert_eq!(tried("Level 1\n3 2\nA#.\n..B\n", 2), wanted);
    }
}
