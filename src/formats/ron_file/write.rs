use std::sync::Arc;

use super::VERSION;
use crate::grid::{Board, Letter};
use crate::puzzle::{Form, Puzzle};
use crate::words::fixed;

/// The same puzzle always gives the same text.
pub fn to_ron(puzzle: &Puzzle) -> String {
    let (fields, board) = stored(puzzle, true);
    let mut text = String::from(fixed("Puzzle(\n"));
    text.extend(fields.iter().map(|(name, value)| format!("    {name}: {value},\n")));
    text += "    rows: [\n";
    text.extend(board.rows().map(|row| format!("        {},\n", row_literal(row))));
    text + "    ],\n)\n"
}

/// The same as [`to_ron`] to a reader, without layout or defaults.
pub fn to_compact_ron(puzzle: &Puzzle) -> String {
    let (fields, board) = stored(puzzle, false);
    let fields: String = fields.iter().map(|(name, value)| format!("{name}:{value},")).collect();
    let rows: Vec<String> = board.rows().map(row_literal).collect();
    format!("({fields}rows:[{}])", rows.join(","))
}

/// The fields before the rows, as RON, and the board for the rows.
fn stored(puzzle: &Puzzle, with_defaults: bool) -> (Vec<(&'static str, String)>, Arc<Board>) {
    let (kind, details) = (puzzle.kind, &puzzle.details);
    let (board, placed) = match kind.stow.and_then(|stow| stow(&puzzle.board)) {
        Some(stowed) => (Arc::new(stowed.board), stowed.settings),
        None => (Arc::clone(&puzzle.board), Vec::new()),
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
        ("version", VERSION.to_string()),
        ("kind", literal(kind.name)),
        ("title", literal(&details.title)),
        ("author", literal(&details.author)),
        ("notes", literal(&details.notes)),
        ("solver", literal(details.solver.name)),
        ("settings", format!("{{{}}}", entries.collect::<Vec<String>>().join(", "))),
    ];
    fields.retain(|(_, value)| with_defaults || !matches!(value.as_str(), "\"\"" | "{}"));
    fields.extend(details.hide_answer.then(|| ("hide_answer", "true".to_owned())));
    (fields, board)
}

fn literal(text: &str) -> String {
    let written = ron::to_string(text).expect("any string can be written as RON");
    // Every apostrophe comes with a backslash of its own, which a string does not need.
    written.replace("\\'", "'")
}

/// Escaping a character at a time would be most of the time that a large board takes to save.
fn row_literal(row: &[Letter]) -> String {
    let text = String::from_utf8_lossy(row);
    if memchr::memchr2(b'"', b'\\', row).is_some() { literal(&text) } else { format!("\"{text}\"") }
}
