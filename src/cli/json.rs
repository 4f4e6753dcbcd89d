//! An answer as one line of JSON. Rows and routes are written as they are read, with no copy.

use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::grid::{Board, Pos, Size};
use crate::puzzle::{Answer, Fact, Puzzle, Tileset};

pub(super) fn write(out: &mut dyn io::Write, puzzle: &Puzzle, answer: &Answer) -> io::Result<()> {
    // A buffer of a known type spares a call through `dyn` for every number and comma.
    let mut out = io::BufWriter::new(out);
    let mut serializer = serde_json::Serializer::new(&mut out);
    let mut object = serializer.serialize_map(None)?;
    object.serialize_entry("kind", puzzle.kind.name)?;
    object.serialize_entry("solver", puzzle.details.solver.name)?;
    object.serialize_entry("steps", &answer.steps)?;
    for (name, fact) in &answer.facts {
        object.serialize_entry(name, &Field { fact, route: answer.route.as_deref() })?;
    }
    write_rows(&mut out, &puzzle.tiles, &answer.output.board)?;
    writeln!(out.into_inner()?, "}}")
}

pub(super) fn write_facts(
    out: &mut dyn Write,
    kind: &str,
    facts: &[(&str, Fact)],
) -> io::Result<()> {
    let mut serializer = serde_json::Serializer::new(&mut *out);
    let mut object = serializer.serialize_map(None)?;
    object.serialize_entry("kind", kind)?;
    for (name, fact) in facts {
        object.serialize_entry(name, &Field { fact, route: None })?;
    }
    object.end()?;
    writeln!(out)
}

struct Field<'a> {
    fact: &'a Fact,
    route: Option<&'a [Pos]>,
}

impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = |pos: &Pos| [pos.row, pos.col];
        match (self.fact, self.route) {
            (Fact::Flag(flag), _) => flag.serialize(serializer),
            (Fact::Count(count), _) => count.serialize(serializer),
            (Fact::Number(number), _) => number.serialize(serializer),
            (Fact::Counts(counts), _) => serializer.collect_map(counts.iter().copied()),
            (Fact::Cell(pos), _) => pair(pos).serialize(serializer),
            (Fact::Cells(Some(cells)), _) => serializer.collect_seq(cells.iter().map(pair)),
            (Fact::Route, Some(route)) => serializer.collect_seq(route.iter().map(pair)),
            (Fact::Route, None) | (Fact::Cells(None), _) => serializer.serialize_none(),
        }
    }
}

fn write_rows(out: &mut impl Write, tiles: &Tileset, board: &Board) -> io::Result<()> {
    out.write_all(b",\"rows\":")?;
    match board.size() {
        // A few bytes of input can ask for thousands of empty rows.
        Size { rows: rows @ 1.., cols: 0 } => {
            write!(out, r#"[{}""]"#, r#""","#.repeat(rows as usize - 1))
        }
        _ => {
            let rows = tiles.spelt_rows(board, false);
            Ok(serde_json::Serializer::new(out).collect_seq(rows)?)
        }
    }
}
