//! A run as one web page. The page holds what each step looked like, and no solver.

mod camera;
mod data;
mod film;
mod stops;

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use html_escape::encode_double_quoted_attribute as escaped;

use super::run::Run;
use super::{ExportError, Options};
use crate::formats;
use crate::progress::Progress;
use crate::puzzle::Puzzle;

const TEMPLATE: &str = include_str!("../../../../assets/replay/page.html");
const STYLE: &str = include_str!("../../../../assets/replay/page.css");
const SCRIPTS: [&str; 3] = [
    include_str!("../../../../assets/replay/board.js"),
    include_str!("../../../../assets/replay/timeline.js"),
    include_str!("../../../../assets/replay/player.js"),
];

pub fn write(
    puzzle: &Puzzle,
    runs: &mut [Run],
    options: &Options,
    progress: &Progress,
    notices: &mut Vec<String>,
) -> Result<String, ExportError> {
    let earlier = notices.len();
    let film = film::shoot(runs, options, progress, notices)?;
    let mut packer = GzEncoder::new(Vec::new(), Compression::new(3));
    packer.write_all(&serde_json::to_vec(&film).map_err(std::io::Error::from)?)?;
    let packed = BASE64_STANDARD.encode(packer.finish()?);
    progress.check()?;

    let (kind, details) = (puzzle.kind, &puzzle.details);
    let title = if details.title.is_empty() { &kind.title.to_string() } else { &details.title };
    let facts: [&str; 3] = [&kind.title.to_string(), &puzzle.size().to_string(), &details.author];
    let facts: Vec<&str> = facts.into_iter().filter(|it| !it.is_empty() && *it != title).collect();
    let notice = puzzle.lacks().unwrap_or_else(|| notices[earlier..].join(" "));
    Ok(filled(&[
        ("title", &escaped(title)),
        ("byline", &escaped(&facts.join(" · "))),
        ("notes", &escaped(&details.notes)),
        ("notice", &escaped(&notice)),
        (
            "rules",
            &escaped(
                &kind.rules.iter().map(ToString::to_string).collect::<Vec<String>>().join("\n\n"),
            ),
        ),
        ("code", &escaped(&formats::to_share_code(puzzle))),
        ("style", STYLE),
        ("film", &packed),
        ("script", &SCRIPTS.join("\n")),
    ]))
}

/// The template with each `{{name}}` replaced, in one pass, so that a value is never searched.
fn filled(values: &[(&str, &str)]) -> String {
    let mut page = String::new();
    for piece in TEMPLATE.split("{{") {
        let (name, rest) = piece.split_once("}}").unwrap_or(("", piece));
        page.extend(values.iter().filter(|(key, _)| *key == name).map(|(_, value)| *value));
        page.push_str(rest);
    }
    page
}
