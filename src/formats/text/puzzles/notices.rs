//! Telling the user what was assumed about a text, a sentence each.

use super::Builder;
use crate::formats::Format;
use crate::formats::text::cells::Census;
use crate::formats::text::legend::{Legend, MOST_NAMED, name};
use crate::formats::text::lines::is_padding;
use crate::formats::text::numbers;
use crate::formats::text::outline::{Proposal, Walk, starts_with, titles};
use crate::puzzle::{HeaderField, Word};
use crate::words::{listed, quoted, tr};

/// `walk` has come to the end of the text.
pub(super) fn all(builder: &Builder<'_>, census: &Census<'_>, walk: &Walk<'_>) -> Vec<String> {
    let Builder { legend, proposal, text, .. } = builder;
    let mut all = Vec::new();
    if text.hints.outline.is_none() {
        all.extend(skipped_lines(walk));
        all.extend(unusual_layout(proposal));
        let array = text.array.as_ref().filter(|_| proposal.outline.is_plain());
        let has_unplaced_ends =
            has_skipped_start(walk) || array.is_some_and(|it| !it.ends.is_empty());
        if has_unplaced_ends && !legend.shows_markers(census) {
            all.push(tr!("The start or the end that the text gives is not an open cell, so neither was placed."));
        } else if let Some(after) = array.map(|it| it.after).filter(|it| !it.is_empty()) {
            all.push(tr!("Skipped {after} after the array.", after = quoted(after)));
        }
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

/// The first few titles, and the first of any remarks.
fn skipped_lines(walk: &Walk<'_>) -> Vec<String> {
    let shown = |line: &str| quoted(line.trim_matches(is_padding));
    let titles = title_lines(walk).take(titles::MOST_LINES);
    let titles = titles.map(|line| tr!("Skipped the title {title}.", title = shown(line)));
    let remarks = walk
        .remarks
        .map(|it| tr!("Skipped the text below the grid, from {text}.", text = shown(it)));
    titles.chain(remarks).collect()
}

fn title_lines<'t>(walk: &Walk<'t>) -> impl Iterator<Item = &'t str> {
    let skipped = walk.labels.iter().filter(|(word, _)| **word == Word::Any).map(|&(_, line)| line);
    skipped.filter(|line| walk.remarks.is_none_or(|first| line.as_ptr() < first.as_ptr()))
}

/// Whether a line such as `start 4 3` was skipped, as no outline put it on an open cell.
fn has_skipped_start(walk: &Walk<'_>) -> bool {
    let gives_start = |line| starts_with(line, &["start"]) && numbers::values(line).count() == 3;
    title_lines(walk).chain(walk.remarks).any(gives_start)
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
        let label = label.lowercase();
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
