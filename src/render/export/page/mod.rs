//! A run as one web page. The page holds what each step looked like, and no solver.

mod data;
mod game;
mod game_words;
mod replay;
mod scales;
mod shape;
mod steps;
mod stops;
mod styles;

use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use quick_xml::escape::escape;

use super::text::{name_of, plain};
use super::underlay::Embedded;
use super::{ExportError, Options, Recordings};
use crate::formats;
use crate::progress::Progress;
use crate::words::{sentences, tr};
pub(super) use game::GameData;

const TEMPLATE: &str = include_str!("../../../../assets/replay/page.html");
const STYLE: &str = include_str!("../../../../assets/replay/page.css");
const GUARD: &str = include_str!("../../../../assets/replay/guard.js");
const SCRIPTS: [&str; 4] = [
    include_str!("../../../../assets/replay/board.js"),
    include_str!("../../../../assets/replay/timeline.js"),
    include_str!("../../../../assets/replay/view.js"),
    include_str!("../../../../assets/replay/player.js"),
];

const GAME_TEMPLATE: &str = include_str!("../../../../assets/replay/game.html");
const GAME_STYLE: &str = include_str!("../../../../assets/replay/game.css");
const GAME_SCRIPTS: [&str; 2] = [
    include_str!("../../../../assets/replay/walk.js"),
    include_str!("../../../../assets/replay/game.js"),
];

#[derive(serde::Serialize)]
struct Payload<'a> {
    #[serde(flatten)]
    replay: &'a data::Replay,
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<GameData>,
}

/// More would stall a browser. The puzzle that the page carries has them whole.
const MOST_LETTERS_OF_NOTES: usize = 20_000;
const MOST_LETTERS_OF_AUTHOR: usize = 500;

pub fn write(
    recordings: &mut Recordings,
    game: Option<GameData>,
    options: &Options,
    progress: &Progress,
    notices: &mut Vec<String>,
) -> Result<String, ExportError> {
    let (mut replay, skips) = replay::build(recordings, options, progress)?;
    let (puzzle, stride) = (recordings.puzzle(), replay.stride);
    let (kind, details) = (puzzle.kind, &puzzle.details);
    let blocks = (stride > 1)
        .then(|| tr!("Each square shows the mean colour of {stride}×{stride} cells.", stride));
    notices.extend(skips.iter().cloned().chain(blocks.clone()));

    let notes =
        |text: &str| plain(if options.parts.notes { text } else { "" }, MOST_LETTERS_OF_NOTES);
    let keeps_answer_back = details.hide_answer || options.play;
    let open_notes = details.notes_shown(keeps_answer_back);
    let mut skips = sentences(skips);
    if keeps_answer_back {
        let answer = [notes(&details.notes[open_notes.len()..]), std::mem::take(&mut skips)];
        answer.join("\n").trim().clone_into(&mut replay.answer);
    }
    let notice =
        recordings.lack().unwrap_or_else(|| sentences([skips, blocks.unwrap_or_default()]));

    let underlay = details.shown_underlay().filter(|_| options.parts.underlay);
    replay.underlay = underlay.map(|it| Embedded::new(it, scales::LARGEST_CELL)).transpose()?;
    let code = if options.parts.underlay { formats::to_whole_code } else { formats::to_share_code };

    let mut packer = GzEncoder::new(Vec::new(), Compression::new(3));
    let payload = Payload { replay: &replay, game };
    packer.write_all(&serde_json::to_vec(&payload).map_err(std::io::Error::from)?)?;
    let packed = BASE64_STANDARD.encode(packer.finish()?);
    progress.check()?;

    let (title, author) = (name_of(puzzle), plain(&details.author, MOST_LETTERS_OF_AUTHOR));
    let size = puzzle.rooms().unwrap_or(puzzle.size());
    let facts = [kind.title.to_string(), size.to_string(), author];
    let facts: Vec<String> =
        facts.into_iter().filter(|it| !it.is_empty() && *it != title).collect();
    let rules: Vec<String> = kind.rules.iter().map(ToString::to_string).collect();
    let texts = [
        ("title", title),
        ("byline", facts.join(" · ")),
        ("notes", notes(open_notes)),
        ("notice", notice),
        ("rules", rules.join("\n\n")),
        ("code", code(&recordings.carried)),
    ];
    let texts = texts.into_iter().chain(own_words()).chain(game_words::for_template());
    let mut values: Vec<_> = texts.map(|(name, text)| (name, escape(text).into_owned())).collect();
    let (mut style, mut scripts) = (STYLE.to_owned(), SCRIPTS.to_vec());
    if options.play {
        style.push_str(GAME_STYLE);
        scripts.extend(GAME_SCRIPTS);
        values.push(("game", filled(GAME_TEMPLATE, &values)));
    }
    values.extend([
        ("mode", if options.play { "playing" } else { "watching" }.to_owned()),
        ("style", style),
        ("guard", GUARD.to_owned()),
        ("script", scripts.join("\n")),
        ("replay", packed),
    ]);
    Ok(filled(TEMPLATE, &values))
}

/// What the template says, so that it holds no English.
fn own_words() -> Vec<(&'static str, String)> {
    vec![
        ("language", crate::words::language().code().to_owned()),
        (
            "cut-off",
            tr!(
                "This file is cut off, so it cannot play. Download it again, or ask for another copy."
            ),
        ),
        (
            "damaged",
            tr!(
                "This file is damaged, so it cannot play. Download it again, or ask for another copy."
            ),
        ),
        ("old-browser", tr!("This replay needs a browser from 2023 or later.")),
        ("no-script", tr!("This replay needs JavaScript.")),
        ("the-rules", tr!("The rules")),
        ("as-text", tr!("The board as text")),
        ("made-with", tr!("Made with Gridstep. Open this file in it to edit the puzzle.")),
        ("legend", tr!("Legend")),
        ("step", tr!("Step")),
        ("first", tr!("First step")),
        ("first-hint", tr!("First step (Home)")),
        ("back", tr!("Back")),
        ("back-hint", tr!("Back (←; with Shift, one phase)")),
        ("play", tr!("Play")),
        ("play-hint", tr!("Play or pause (Space)")),
        ("forward", tr!("Forward")),
        ("forward-hint", tr!("Forward (→; with Shift, one phase)")),
        ("last", tr!("Last step")),
        ("last-hint", tr!("Last step (End)")),
        ("speed", tr!("Speed")),
        ("speed-hint", tr!("Speed, in moves of the slider a second")),
    ]
}

/// The template with each `{{name}}` replaced, in one pass, so that a value is never searched.
fn filled(template: &str, values: &[(&str, String)]) -> String {
    let mut page = String::new();
    for piece in template.split("{{") {
        let (name, rest) = piece.split_once("}}").unwrap_or(("", piece));
        page.extend(values.iter().filter(|(key, _)| *key == name).map(|(_, value)| value.as_str()));
        page.push_str(rest);
    }
    page
}
