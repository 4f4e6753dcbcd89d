//! Telling the user what was assumed about a text, a sentence each.

use super::Builder;
use crate::formats::Format;
use crate::formats::text::cells::Census;
use crate::formats::text::legend::{Legend, MOST_NAMED, name};
use crate::formats::text::lines::is_padding;
use crate::formats::text::outline::{Array, Proposal, Walk};
use crate::puzzle::{HeaderField, Word};
use crate::words::{listed, quoted, tr};

/// `walk` has come to the end of the text.
pub fn notices(builder: &Builder<'_>, census: &Census<'_>, walk: &Walk<'_>) -> Vec<String> {
    let Builder { legend, proposal, text, .. } = builder;
    let mut all = Vec::new();
    if text.hints.outline.is_none() {
        all.extend(skipped_lines(walk));
        let unread = || unread(text.array.as_ref()?, legend, census);
        all.extend(unusual_layout(proposal).or_else(unread));
    }
    if are_symbols_in_doubt(builder) {
        all.extend(symbols(legend, census));
    }
    for field in legend.kind.judge.header {
        if let HeaderField::Setting(key) = field
            && !proposal.outline.names(key)
        {
            all.push(tr!("The text does not give \"{key}\", so that has its default.", key));
        }
    }
    all
}

fn skipped_lines(walk: &Walk<'_>) -> Vec<String> {
    let mut notices = Vec::new();
    let mut is_title = true;
    for &(word, line) in &walk.labels {
        is_title &= *word == Word::Any;
        let text = || quoted(line.trim_matches(is_padding));
        if is_title {
            notices.push(tr!("Skipped the title {title}.", title = text()));
        } else if *word == Word::Any {
            notices.push(tr!("Skipped the text below the grid, from {text}.", text = text()));
        }
    }
    notices
}

fn unusual_layout(proposal: &Proposal) -> Option<String> {
    let layout = proposal.outline.core();
    if layout.is_plain() || matches!(proposal.format, Format::Judge | Format::MovingAi) {
        None
    } else if proposal.counts_from == 0 {
        Some(tr!("Read it in the layout '{layout}'.", layout))
    } else {
        Some(tr!("Read it in the layout '{layout}', counting from 1.", layout))
    }
}

/// What was around an array that was read by itself.
fn unread(array: &Array<'_>, legend: &Legend, census: &Census<'_>) -> Option<String> {
    if !array.ends.is_empty() && !legend.shows_markers(census) {
        Some(tr!(
            "The start or the end that the text gives is not an open cell, so neither was placed."
        ))
    } else if !array.after.is_empty() {
        Some(tr!("Skipped {after} after the array.", after = quoted(array.after)))
    } else {
        None
    }
}

/// A published format settles them. But many use the 0 and 1 of the maze's judge the other way round.
fn are_symbols_in_doubt(&Builder { legend, is_judges, .. }: &Builder<'_>) -> bool {
    match legend.format {
        _ if legend.tiles.takes_symbols => false,
        Format::MovingAi => false,
        Format::Judge if legend.usual_id("0") == Some("wall") => true,
        Format::Judge => !is_judges && legend.kind.judge.place_markers.is_some(),
        _ => true,
    }
}

/// `Read "#" as wall and "A" as start.`
fn symbols(legend: &Legend, census: &Census<'_>) -> Option<String> {
    // Keys, doors and arrows are each told together.
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for tile in legend.tiles.iter() {
        let found = census.iter().filter(|tally| legend.tile(&tally.symbol) == Some(tile));
        let mut names: Vec<String> = found.map(|tally| name(&tally.symbol)).collect();
        // That "5" costs 5 needs no telling.
        let is_plain =
            tile.bundle.is_none() && tile.family.is_some() && names == [name(&tile.text())];
        if names.is_empty() || is_plain {
            continue;
        }
        let label = if tile.bundle.is_some() { tile.family_label() } else { tile.label.clone() };
        let label = label.to_string().to_lowercase();
        match groups.iter_mut().find(|(known, _)| *known == label) {
            Some((_, earlier)) => earlier.append(&mut names),
            None => groups.push((label, names)),
        }
    }
    let readings = listed(groups.into_iter().map(|(tile, names)| {
        let many = names.len();
        let names = if many > MOST_NAMED { tr!("{many} symbols", many) } else { names.join(" ") };
        tr!("{names} as {tile}", names, tile)
    }));
    (!readings.is_empty()).then(|| tr!("Read {readings}.", readings))
}
