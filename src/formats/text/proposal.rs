//! The layouts that are tried on a text whose layout nobody has said.

use std::sync::LazyLock;

use super::array::Array;
use super::lines::{self, is_numbers};
use super::{Context, prose, split};
use crate::formats::Format;
use crate::puzzle::{Outline, Split, Word};

/// People put this above any grid.
const SIZE: &str = "rows columns / grid";
const MOVING_AI: [&str; 2] = [
    r#""type" "octile" / "height" rows / "width" columns / "map" / grid"#,
    r#""type" "octile" / "width" columns / "height" rows / "map" / grid"#,
];
const OTHER_SIZES: [&str; 7] = [
    "columns rows / grid",
    "size / grid",
    "rows / columns / grid",
    "columns / rows / grid",
    "cases / rows columns / grid",
    "cases / columns rows / grid",
    "cases / size / grid",
];
/// These check so little that a short first row would pass for their header.
const LOOSE_SIZES: [&str; 3] = ["rows / grid", "columns / grid", "cases / grid"];
/// `ENDS` stands for each of [`ENDS`].
const WITH_ENDS: [&str; 10] = [
    "rows columns / ENDS / grid",
    "columns rows / ENDS / grid",
    "size / ENDS / grid",
    "rows columns / grid / ENDS",
    "columns rows / grid / ENDS",
    "size / grid / ENDS",
    "rows columns ENDS / grid",
    "columns rows ENDS / grid",
    "ENDS / grid",
    "grid / ENDS",
];
const ENDS: [&str; 6] = [
    "start-row start-column / goal-row goal-column",
    "start-column start-row / goal-column goal-row",
    "start-row start-column goal-row goal-column",
    "start-column start-row goal-column goal-row",
    r#""start" start-row start-column / "end" goal-row goal-column"#,
    r#""start" start-row start-column / "goal" goal-row goal-column"#,
];

/// Those above, parsed.
struct Outlines {
    size: Outline,
    other_sizes: [Outline; OTHER_SIZES.len()],
    loose_sizes: [Outline; LOOSE_SIZES.len()],
    with_ends: Vec<Outline>,
}

static OUTLINES: LazyLock<Outlines> = LazyLock::new(|| {
    let filled =
        WITH_ENDS.iter().flat_map(|form| ENDS.map(|it| outline(&form.replace("ENDS", it))));
    Outlines {
        size: outline(SIZE),
        other_sizes: OTHER_SIZES.map(outline),
        loose_sizes: LOOSE_SIZES.map(outline),
        // A lone line of four numbers is too like a short row, unless a size is given as well.
        with_ends: filled.filter(|it| it.lines.len() > 2 || it.has(&Word::Rows)).collect(),
    }
});

#[derive(Clone, Debug)]
pub struct Proposal<'t> {
    pub outline: Outline,
    pub counts_from: u8,
    /// `Judge` where only a judge has such a header, and `Typed` where any text may.
    pub format: Format,
    pub standing: Standing,
    /// Its rows and values, where they are not laid out in lines.
    pub array: Option<&'t Array<'t>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The user gave it.
    Said,
    /// Nobody needs telling that it was used.
    Usual,
    /// It is used if it is the first to fit.
    Known,
    /// It is used only if those beside it that fit give the same puzzle.
    Doubtful,
}

fn outline(text: &str) -> Outline {
    text.parse().expect("the proposed outlines are valid")
}

impl<'t> Proposal<'t> {
    fn new(outline: Outline, format: Format, standing: Standing, context: &Context<'_>) -> Self {
        let counts_from = context.hints.counts_from.unwrap_or(0);
        Self { outline, counts_from, format, standing, array: None }
    }

    /// With `...` before it, after it, or both.
    fn amid_text(&self, above: bool, below: bool) -> Self {
        let any = |wanted: bool| wanted.then(|| vec![Word::Any]);
        let lines = any(above).into_iter().chain(self.outline.lines.iter().cloned());
        Self { outline: Outline { lines: lines.chain(any(below)).collect() }, ..self.clone() }
    }

    pub fn has_size_alone(&self) -> bool {
        self.outline.core() == OUTLINES.size
    }

    /// One for each way of counting that the hints allow.
    fn counting(self, context: &Context<'_>) -> impl Iterator<Item = Self> + use<'t> {
        let said = context.hints.counts_from;
        (said.unwrap_or(0)..=said.unwrap_or(1))
            .map(move |counts_from| Self { counts_from, ..self.clone() })
    }
}

/// All of them, the likeliest first.
pub fn all<'t>(context: &Context<'t>) -> Vec<Proposal<'t>> {
    if let Some(array) = context.array {
        return for_array(array, context);
    }
    let is_type = |line: &str| {
        let mut words = lines::values(line);
        ["type", "octile"]
            .iter()
            .all(|it| words.next().is_some_and(|word| word.eq_ignore_ascii_case(it)))
    };
    let moving_ai = context.lines.clone().take(5).position(is_type);
    let format = moving_ai.map_or(Format::Typed, |_| Format::MovingAi);
    if let Some(said) = &context.hints.outline {
        return vec![Proposal::new(said.clone(), format, Standing::Said, context)];
    }
    if let Some(line) = moving_ai {
        let plain =
            MOVING_AI.map(|it| Proposal::new(outline(it), format, Standing::Usual, context));
        return plain.iter().map(|proposal| proposal.amid_text(line > 0, false)).collect();
    }

    let first = context.lines.peek().unwrap_or_default();
    let titles: &[bool] = match (prose::has_word(first), context.rows.is_prose(first)) {
        (false, _) => &[false],
        (true, true) if !context.rows.is_as_wide(first) && !names_start(first) => &[true, false],
        (true, _) => &[false, true],
    };
    let mut all = Vec::new();
    for below in [false, true] {
        for &above in titles {
            let plain = for_lines(top(context, above), context);
            all.extend(plain.iter().map(|proposal| proposal.amid_text(above, below)));
        }
    }
    all
}

fn names_start(line: &str) -> bool {
    lines::values(line).next().is_some_and(|word| word.eq_ignore_ascii_case("start"))
}

pub fn is_title(line: &str) -> bool {
    prose::has_word(line) || prose::is_underline(line)
}

/// Those that can begin with the line `top`.
fn for_lines<'t>(top: &str, context: &Context<'t>) -> Vec<Proposal<'t>> {
    let (width, may_be_row) = (lines::values(top).count(), may_be_row(top, context));
    let has_numbers = is_numbers(top);
    let suits = |it: &&Outline| match &it.lines[0][..] {
        [Word::Grid] => true,
        [Word::Literal(_), ..] => names_start(top),
        words => has_numbers && words.len() == width,
    };
    let with =
        |format, standing| move |it: &Outline| Proposal::new(it.clone(), format, standing, context);
    let Outlines { size, other_sizes, loose_sizes, with_ends } = &*OUTLINES;
    let kinds = context.kinds.iter().filter(|&kind| context.hints.kind.is_none_or(|it| it == kind));
    let judges = kinds.map(|kind| &kind.judge).filter(|judge| !judge.header.is_empty());
    let judges =
        judges.flat_map(|it| [it.counted, false].map(|count| Outline::of_judge(it, count)));
    let judges: Vec<Outline> = judges.filter(|it| it != size).collect();

    let mut all: Vec<Proposal<'t>> =
        judges.iter().filter(suits).map(with(Format::Judge, Standing::Usual)).collect();
    all.extend([size].into_iter().filter(suits).map(with(Format::Typed, Standing::Usual)));
    // Where any symbol will do, a lone number would always pass for a short row.
    let is_lone_header = width == 1 && !may_be_row && context.legends[0].tiles.takes_symbols;
    if !is_lone_header && (may_be_row || all.is_empty() || width == 1) {
        let at = if may_be_row && Format::Csv.names(context.file) { 0 } else { all.len() };
        all.insert(at, with(Format::Typed, Standing::Usual)(&Outline::bare()));
    }
    let known = other_sizes.iter().chain(loose_sizes.iter().filter(|_| !may_be_row));
    all.extend(known.filter(suits).map(with(Format::Typed, Standing::Known)));
    let is_lone_number = |line: &str| is_numbers(line) && lines::values(line).count() == 1;
    if is_lone_header && context.lines.clone().take(8).all(is_lone_number) {
        all.push(with(Format::Typed, Standing::Usual)(&Outline::bare()));
    }
    let doubtful = with_ends.iter().filter(suits).map(with(Format::Typed, Standing::Doubtful));
    all.extend(doubtful.flat_map(|proposal| proposal.counting(context)));
    all
}

/// Whether a first line could be the top of a grid, even if it holds only numbers.
fn may_be_row(top: &str, context: &Context<'_>) -> bool {
    let (row, width) = (context.rows.model, lines::words(top).take(100).count());
    let numbers = || lines::values(top).filter_map(lines::whole_number);
    let is_binary = || numbers().all(|number| number == "0" || number == "1");
    if !is_numbers(top) {
        return true;
    } else if context.lines.clone().nth(1).is_none() {
        // Numbers alone are a header whose grid was cut off, unless they came from a spreadsheet.
        return is_binary() || top.contains(',');
    }
    let split = split::measure(&[row], None, context.hints);
    // Tiled ends its rows with a comma, and has -1 for floor.
    let is_as_wide = split::cells(split, row).take(width + 1).count() == width
        || lines::words(row).take(width + 1).count() == width;
    match split {
        Split::Words | Split::Fields(_) => {
            is_binary() || is_as_wide || numbers().any(|it| it == "-1")
        }
        _ => {
            width == 1
                && context.lines.clone().take(2).all(|it| it.trim().len() == row.trim().len())
        }
    }
}

/// Whether the text opens with numbers that must be a header.
pub fn has_header(context: &Context<'_>) -> bool {
    !may_be_row(top(context, true), context)
}

/// The first line, or the first under any title.
fn top<'t>(context: &Context<'t>, skips_title: bool) -> &'t str {
    context.lines.clone().take(8).find(|line| !skips_title || !is_title(line)).unwrap_or("-")
}

/// With the ends as the text names them, then with rows for columns, and last without them.
fn for_array<'t>(array: &'t Array<'t>, context: &Context<'t>) -> Vec<Proposal<'t>> {
    let proposal = |outline, standing| Proposal {
        array: Some(array),
        ..Proposal::new(outline, Format::Array, standing, context)
    };
    if let Some(said) = &context.hints.outline {
        return vec![proposal(said.clone(), Standing::Said)];
    }
    let with_ends = |swaps: bool| {
        let mut lines: Vec<Vec<Word>> = Vec::new();
        for pair in array.ends.chunks(2) {
            lines.push(pair.iter().map(|(word, _)| word.clone()).collect());
            lines.last_mut().into_iter().for_each(|line| line.rotate_left(swaps.into()));
        }
        Outline { lines: lines.into_iter().chain([vec![Word::Grid]]).collect() }
    };
    let outlines = [false, true].map(with_ends).into_iter().filter(|_| !array.ends.is_empty());
    let mut all: Vec<Proposal<'t>> =
        outlines.flat_map(|it| proposal(it, Standing::Known).counting(context)).collect();
    all.sort_by_key(|proposal| proposal.counts_from);
    all.push(proposal(Outline::bare(), Standing::Usual));
    all
}
