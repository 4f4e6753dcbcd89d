use super::additions::{self, Written};
use super::symbols::Symbols;
use super::values::literal;
use crate::grid::Board;
use crate::puzzle::{Form, Puzzle};
use crate::words::fixed;

/// The same puzzle always gives the same text.
pub fn to_ron(puzzle: &Puzzle) -> String {
    let mut text = fixed("Puzzle(\n").to_owned();
    for (name, value) in fields(puzzle, true) {
        match value {
            Written::Line(value) => text.extend(["    ", name, ": ", &value, ",\n"]),
            Written::List(entries) => {
                text.extend(["    ", name, ": [\n"]);
                entries.iter().for_each(|entry| text.extend(["        ", entry, ",\n"]));
                text += "    ],\n";
            }
        }
    }
    text.extend(puzzle.details.underlay.iter().map(additions::write_underlay));
    text + ")\n"
}

/// The same as [`to_ron`] to a reader, without layout or defaults.
pub fn to_compact_ron(puzzle: &Puzzle) -> String {
    let field = |(name, value): (&str, Written)| match value {
        Written::Line(value) => format!("{name}:{value}"),
        Written::List(entries) => format!("{name}:[{}]", entries.join(",")),
    };
    let underlay = puzzle.details.underlay.iter().map(additions::write_underlay);
    let fields: Vec<String> =
        fields(puzzle, false).into_iter().map(field).chain(underlay).collect();
    format!("({})", fields.join(","))
}

/// All but the underlay, as RON.
fn fields(puzzle: &Puzzle, with_defaults: bool) -> Vec<(&'static str, Written)> {
    let (kind, details) = (puzzle.kind, &puzzle.details);
    let plain_rows = |board: &Board| board.rows().map(row_literal).collect();
    let (version, added, rows, placed): (u64, _, Vec<String>, _) = if additions::are_used(puzzle) {
        let symbols = Symbols::of(puzzle);
        let rows = puzzle.board.rows().map(|row| row_literal(&symbols.show(row))).collect();
        (2, additions::write(puzzle, &symbols), rows, Vec::new())
    } else if let Some(stowed) = kind.stow.and_then(|stow| stow(&puzzle.board)) {
        (1, Vec::new(), plain_rows(&stowed.board), stowed.settings)
    } else {
        (1, Vec::new(), plain_rows(&puzzle.board), Vec::new())
    };
    let entries = kind.settings.iter().filter_map(|setting| {
        let value = if matches!(setting.form, Form::Place(_)) {
            &placed.iter().find(|(key, _)| *key == setting.key)?.1
        } else if !details.settings.is_default(setting) || (with_defaults && !setting.advanced) {
            puzzle.setting(setting)
        } else {
            return None;
        };
        Some(format!("{}: {}", literal(setting.key), literal(value)))
    });
    let mut fields = vec![
        ("version", version.to_string()),
        ("kind", literal(kind.name)),
        ("title", literal(&details.title)),
        ("author", literal(&details.author)),
        ("notes", literal(&details.notes)),
        ("solver", literal(details.solver.name)),
        ("settings", format!("{{{}}}", entries.collect::<Vec<String>>().join(", "))),
    ];
    fields.retain(|(_, value)| with_defaults || !matches!(value.as_str(), "\"\"" | "{}"));
    fields.extend(details.hide_answer.then(|| ("hide_answer", "true".to_owned())));
    let rows = ("rows", Written::List(rows));
    let lines = fields.into_iter().map(|(name, value)| (name, Written::Line(value)));
    lines.chain(added).chain([rows]).collect()
}

/// Escaping a character at a time would be most of the time that a large board takes to save.
fn row_literal(row: &[u8]) -> String {
    let text = String::from_utf8_lossy(row);
    if memchr::memchr2(b'"', b'\\', row).is_some() { literal(&text) } else { format!("\"{text}\"") }
}
