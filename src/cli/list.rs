use std::io::{self, Write};

use serde_json::{Value, json};

use super::console::{self, ExitKind, Outcome};
use crate::formats::Format;
use crate::puzzle::{Form, Generator, Kind, Kinds, Setting, Solver, Tile};
use crate::words::{Phrase, grouped, tr};

/// List the kinds of puzzle with their solvers, generators and settings, and the formats
#[derive(clap::Args)]
pub(super) struct ListArgs {
    /// Only this kind
    kind: Option<String>,
    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

impl ListArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let (kinds, formats): (Vec<&Kind>, &[Format]) = match &self.kind {
            Some(name) => (vec![kinds.find(name)?], &[]),
            None => (kinds.iter().collect(), &Format::ALL),
        };
        console::print(|out| {
            if self.json {
                let formats = each(formats, format_json);
                return writeln!(
                    out,
                    "{}",
                    json!({ "kinds": each(kinds, kind_json), "formats": formats })
                );
            }
            for (index, kind) in kinds.iter().enumerate() {
                write!(out, "{}", if index > 0 { "\n" } else { "" })?;
                write_kind(out, kind)?;
            }
            write_table(
                out,
                &format!("\n{}", tr!("Formats")),
                formats.iter().map(format_row).collect(),
            )
        })?;
        Ok(ExitKind::Done)
    }
}

type Row = (String, String);

fn write_kind(out: &mut dyn Write, kind: &Kind) -> io::Result<()> {
    match kind.judge.source {
        "" => writeln!(out, "{}: {}", kind.name, kind.summary)?,
        source => writeln!(out, "{}: {} ({source})", kind.name, kind.summary)?,
    }
    let tile = |tile: &Tile| format!("{} {}", char::from(tile.letter), tile.label.lowercase());
    let tiles = kind.tiles.paintable().map(tile).collect::<Vec<String>>().join(", ");
    let tiles = if kind.tiles.takes_symbols { tr!("any characters or words") } else { tiles };
    writeln!(out, "  {}", tr!("Tiles: {tiles}", tiles))?;
    let id = |tile: &Tile| {
        tile.id.split_once(':').map_or(tile.id.to_string(), |it| format!("{}:N", it.0))
    };
    let mut extras: Vec<String> = (kind.tiles.on_offer)().iter().map(id).collect();
    extras.dedup();
    if !extras.is_empty() {
        writeln!(out, "  {}", tr!("More tiles, for --map: {tiles}", tiles = extras.join(", ")))?;
    }
    let row = |name: &str, summary: Phrase| (name.to_owned(), summary.to_string());
    let tables: [(String, Vec<Row>); 4] = [
        (tr!("Solvers"), kind.solvers.iter().map(|one| row(one.name, one.summary)).collect()),
        (tr!("Settings"), kind.settings.iter().map(|one| setting_row(one, one.solvers)).collect()),
        (tr!("Generators"), kind.generators.iter().map(|one| row(one.name, one.summary)).collect()),
        (tr!("Generator settings"), generator_setting_rows(kind)),
    ];
    tables
        .into_iter()
        .try_for_each(|(heading, rows)| write_table(out, &format!("  {heading}"), rows))
}

/// Each setting once, with the generators that take it unless all do.
fn generator_setting_rows(kind: &Kind) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for setting in kind.generators.iter().flat_map(|generator| generator.settings) {
        let takers =
            kind.generators.iter().filter(|one| Setting::find(one.settings, setting.key).is_ok());
        let takers: Vec<&str> = takers.map(|generator| generator.name).collect();
        let row =
            setting_row(setting, if takers.len() < kind.generators.len() { &takers } else { &[] });
        if !rows.contains(&row) {
            rows.push(row);
        }
    }
    rows
}

fn setting_row(setting: &Setting, only_for: &[&str]) -> Row {
    let mut text = setting.help.to_string();
    if let Some(values) = values(setting) {
        text += &format!(" [{values}]");
    }
    if !only_for.is_empty() {
        text += &format!(" ({})", tr!("{names} only", names = only_for.join(", ")));
    }
    let value = if matches!(setting.form, Form::Place(_)) { "R,C" } else { setting.default };
    (format!("{}={value}", setting.key), text)
}

fn values(setting: &Setting) -> Option<String> {
    match setting.form {
        Form::Choice(choices) => {
            Some(choices.iter().map(|&(name, ..)| name).collect::<Vec<&str>>().join("|"))
        }
        Form::Count { min, max } => Some(tr!("{min} to {max}", min, max = grouped(max))),
        Form::Decimal { min, max } => Some(tr!("{min} to {max}", min, max)),
        Form::Directions | Form::Symbols(_) | Form::Place(_) => None,
    }
}

fn format_row(format: &Format) -> Row {
    let endings: Vec<String> =
        format.extensions().iter().map(|ending| format!(".{ending}")).collect();
    let way = if format.can_write() { tr!("in, out") } else { tr!("in") };
    (
        endings.join(" "),
        format!("{way:<9}{}. {}", format.name().english(), format.summary().english()),
    )
}

/// Nothing at all where there are no rows.
fn write_table(out: &mut dyn Write, heading: &str, rows: Vec<Row>) -> io::Result<()> {
    let Some(width) = rows.iter().map(|(name, _)| name.len()).max() else { return Ok(()) };
    writeln!(out, "{heading}")?;
    rows.iter().try_for_each(|(name, text)| writeln!(out, "    {name:width$}  {text}"))
}

fn each<T>(items: impl IntoIterator<Item = T>, describe: impl Fn(T) -> Value) -> Value {
    items.into_iter().map(describe).collect()
}

fn kind_json(kind: &Kind) -> Value {
    let tile = |tile: &Tile| json!({ "id": tile.id, "letter": char::from(tile.letter), "name": tile.label.untranslated().to_lowercase() });
    let solver = |one: &&Solver| json!({ "name": one.name, "summary": one.summary.english(), "promise": one.promise.english() });
    let generator = |one: &&Generator| json!({ "name": one.name, "summary": one.summary.english(), "settings": each(one.settings, setting_json) });
    json!({
        "name": kind.name,
        "title": kind.title.english(),
        "summary": kind.summary.english(),
        "judge": kind.judge.source,
        "tiles": each(kind.tiles.paintable(), tile),
        "solvers": each(kind.solvers, solver),
        "generators": each(kind.generators, generator),
        "settings": each(kind.settings, setting_json),
    })
}

fn setting_json(setting: &Setting) -> Value {
    let Setting { key, help, default, solvers, .. } = setting;
    let mut object =
        json!({ "key": key, "help": help.english(), "default": default, "only_for": solvers });
    match setting.form {
        Form::Choice(choices) => object["choices"] = each(choices, |&(name, ..)| name.into()),
        Form::Count { min, max } => object["range"] = json!([min, max]),
        Form::Decimal { min, max } => object["range"] = json!([min, max]),
        Form::Directions | Form::Symbols(_) | Form::Place(_) => {}
    }
    object
}

fn format_json(format: &Format) -> Value {
    json!({
        "name": format.name().english(),
        "summary": format.summary().english(),
        "extensions": format.extensions(),
        "writes": format.can_write(),
    })
}
