//! As much of the runs as fits in a page.

use super::camera::{Camera, Take};
use super::data::{Bar, Film, Style};
use super::stops;
use crate::progress::Progress;
use crate::puzzle::Work;
use crate::recording::colour;
use crate::render::Swatch;
use crate::render::export::Options;
use crate::render::export::panel::pinned_markers;
use crate::render::export::run::Run;
use crate::words::grouped;

// What keeps a page quick to make and light enough for a phone. All count every run together.
const MOST_SHOTS: u64 = 20_000;
const MOST_CELLS_SHOWN: usize = 512 * 512;
const MOST_CELLS_READ: u64 = 1 << 29;
const MOST_BYTES: usize = 16 << 20;

pub fn shoot(
    runs: &mut [Run],
    options: &Options,
    progress: &Progress,
    notices: &mut Vec<String>,
) -> Work<Film> {
    let (size, count) = (runs[0].puzzle.size(), runs.len());
    let fits = |&stride: &i32| count * size.in_blocks(stride).area() <= MOST_CELLS_SHOWN;
    let stride = (1..256).find(fits).unwrap_or(256);
    let affordable = MOST_SHOTS.min(MOST_CELLS_READ / size.area() as u64) / count as u64;
    let mut moves = affordable.max(1);
    let end = runs.iter().map(|run| run.extent().last).max().unwrap_or(0);
    let (camera, steps, reels) = loop {
        let mut steps = Run::longest(runs).replay().map_or(vec![0], |it| stops::choose(it, moves));
        steps.push(end);
        steps.dedup();
        let mut camera = Camera::new(size, stride, options.hide_route);
        let limit = if moves > 1 { MOST_BYTES } else { usize::MAX };
        match camera.reels(runs, &steps, limit, progress)? {
            Take::Whole(reels) => break (camera, steps, reels),
            Take::Overran { stops } => moves = (stops as u64 * 2 / 3).min(moves * 2 / 3).max(1),
        }
    };

    let longest = Run::longest(runs);
    notices.extend(reductions(longest.extent().slider, &steps, stride));
    let outline = longest.replay().map(|replay| replay.outline()).unwrap_or_default();
    let bars = outline.bars.into_iter().map(|bar| Bar {
        end: bar.end as f32 / longest.extent().slider.max(1) as f32,
        parts: bar.parts.into_iter().map(|(colour, part)| (colour.to_string(), part)).collect(),
    });
    let (puzzle, unlettered) = (&runs[0].puzzle, |swatch: Swatch| Style::new(swatch, b' '));
    let hide_answer = puzzle.details.hide_answer;
    let opening = if hide_answer { 0 } else { options.step.unwrap_or(end) };
    let pins = pinned_markers(&runs[0].frame()).into_iter();
    Ok(Film {
        rows: camera.shown.rows,
        cols: camera.shown.cols,
        stride,
        spaced: puzzle.kind.judge.spaced,
        hide_answer,
        stops: steps.iter().copied().map(grouped).collect(),
        opening: steps.partition_point(|&step| step <= opening) - 1,
        beats: longest.replay().map_or(Vec::new(), |replay| stops::beats(replay, &steps)),
        pins: pins.map(|(pos, swatch)| (camera.index(pos), unlettered(swatch))).collect(),
        legend: camera
            .legend
            .iter()
            .map(|entry| (entry.name.to_string(), unlettered(entry.swatch)))
            .collect(),
        styles: camera.styles,
        route_colour: colour::ROUTE.to_string(),
        caption: outline.caption.to_string(),
        bars: bars.collect(),
        reels,
    })
}

/// How the page falls short of the run, in sentences.
fn reductions(slider: u64, steps: &[u64], stride: i32) -> Vec<String> {
    let mut sentences = Vec::new();
    let kept = steps.partition_point(|&step| step <= slider);
    if kept as u64 <= slider {
        let (kept, all) = (grouped(kept as u64 - 1), grouped(slider));
        sentences.push(format!(
            "The run is too long for one page, so it plays by beats: {kept} stops for {all} steps."
        ));
    }
    if kept < steps.len() {
        let slider = grouped(slider);
        sentences.push(format!("After step {slider} it only repeats, so it skips to the end."));
    }
    if stride > 1 {
        sentences.push(format!("Each square shows the mean colour of {stride}×{stride} cells."));
    }
    sentences
}
