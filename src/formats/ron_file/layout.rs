//! The `layout` field: the form of the text that the puzzle came from.

use ron::value::RawValue;
use serde::Deserialize;

use super::values::{literal, source, value};
use crate::formats::error::{Fault, Parsed};
use crate::puzzle::{Kind, Layout, Piece, Placing, Spacing, Split, Template, Word};
use crate::words::tr;

/// In bytes. A file's lists hold no longer texts, once they are escaped.
const LONGEST_ROW: usize = 10_000;
const LONGEST_SYMBOL: usize = 200;

/// Only `lines` and `symbols` are needed. The rest is left out where it is plain.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    lines: String,
    #[serde(default)]
    counts_from: u8,
    split: Option<Split>,
    symbols: Vec<(String, String)>,
    #[serde(default)]
    markers: Placing,
    head: Option<String>,
    text: Option<String>,
    tail: Option<String>,
    spacing: Option<Spacing>,
    #[serde(default)]
    rows: Vec<(String, String)>,
}

pub fn read<'t>(raw: &'t RawValue, kind: &Kind) -> Parsed<'t, Layout> {
    layout(value(raw)?, kind).map_err(|message| Fault::at(source(raw), message))
}

fn layout(stored: Stored, kind: &Kind) -> Result<Layout, String> {
    let plain = Layout::plain(stored.lines.parse()?, stored.split.unwrap_or(Split::Letters), kind);
    let template =
        |text: Option<String>, plain: &Template| text.map_or(Ok(plain.clone()), |it| it.parse());
    let (head, case) = (template(stored.head, &plain.head)?, template(stored.text, &plain.case)?);
    let tail = template(stored.tail, &plain.tail)?;
    let holes = [&head, &case, &tail]
        .into_iter()
        .flat_map(Template::pieces)
        .filter(|it| matches!(it, Piece::Hole(_)));
    let holes: Vec<Piece<'_>> = holes.take(plain.outline.words().count() + 1).collect();
    let grids = holes.iter().filter(|hole| **hole == Piece::Hole(Word::Grid)).count();
    let spacing = stored.spacing.map_or(plain.spacing.clone(), Into::into);
    if grids != 1 || holes.len() > plain.outline.words().count() {
        return Err(tr!(
            "the layout's text needs one hole for the grid, and no more holes than its lines have words"
        ));
    } else if stored.counts_from > 1 {
        return Err(tr!("a layout counts from 0 or from 1"));
    } else if !spacing.is_short()
        || stored.symbols.iter().any(|it| !(1..=LONGEST_SYMBOL).contains(&it.0.len()))
    {
        return Err(tr!("a symbol of the layout, or the space between two, is empty or too long"));
    }
    drop(holes);
    let (counts_from, placing) = (stored.counts_from, stored.markers);
    let (symbols, rows_as_read) = (stored.symbols.into(), stored.rows.into());
    Ok(Layout {
        counts_from,
        symbols,
        placing,
        head,
        case,
        tail,
        spacing,
        rows_as_read,
        is_saved: true,
        ..plain
    })
}

pub fn write(layout: &Layout, kind: &Kind) -> String {
    let plain = Layout::plain(layout.outline.clone(), layout.split, kind);
    let pair =
        |(first, second): &(String, String)| format!("({}, {})", literal(first), literal(second));
    let symbols = layout.symbols.iter().filter(|(symbol, _)| symbol.len() <= LONGEST_SYMBOL);
    let symbols: Vec<String> = symbols.map(pair).collect();
    let rows: String =
        layout.rows_as_read.iter().map(|it| format!("            {},\n", pair(it))).collect();
    let rows_fit = layout.rows_as_read.iter().all(|it| it.0.len().max(it.1.len()) <= LONGEST_ROW);
    let fields = [
        ("lines", true, literal(&layout.outline.to_string())),
        ("counts_from", layout.counts_from > 0, layout.counts_from.to_string()),
        ("split", layout.split != Split::Letters, ron_of(&layout.split)),
        ("symbols", true, format!("[{}]", symbols.join(", "))),
        ("markers", layout.placing != Placing::Nowhere, ron_of(&layout.placing)),
        ("head", layout.head != plain.head, literal(&layout.head.to_string())),
        ("text", layout.case != plain.case, literal(&layout.case.to_string())),
        ("tail", layout.tail != plain.tail, literal(&layout.tail.to_string())),
        ("spacing", layout.spacing != plain.spacing, ron_of(&*layout.spacing)),
        ("rows", !rows.is_empty() && rows_fit, format!("[\n{rows}        ]")),
    ];
    let needed = fields.iter().filter(|(_, is_needed, _)| *is_needed);
    let lines: String =
        needed.map(|(name, _, value)| format!("        {name}: {value},\n")).collect();
    format!("(\n{lines}    )")
}

fn ron_of(value: &impl serde::Serialize) -> String {
    let style = ron::ser::PrettyConfig::new().compact_structs(true);
    ron::ser::to_string_pretty(value, style).expect("these hold only text and numbers")
}
