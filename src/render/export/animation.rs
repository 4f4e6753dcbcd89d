//! A run as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::layout::Layout;
use super::run::Run;
use super::{ExportError, Options, raster};
use crate::grid::{Pos, Rect};
use crate::progress::Progress;
use crate::recording::Rgb;
use crate::render::Pixels;
use crate::words::grouped;

/// In hundredths of a second, as a GIF counts time.
const SHORTEST_DELAY: u64 = 5;
const LONGEST_PAUSE_AT_END: u64 = 150;
const MOST_FRAMES: u64 = 1000;
/// The cells and pixels of all the frames together, which is what takes the time.
const MOST_WORK: u64 = 1 << 30;

pub fn write(
    title: &str,
    runs: &mut [Run],
    options: &Options,
    progress: &Progress,
    notices: &mut Vec<String>,
) -> Result<Vec<u8>, ExportError> {
    let side = options.side.unwrap_or(super::USUAL_GIF_SIDE);
    let (first, last) = span(runs, options, notices);
    let work = (runs.len() * runs[0].puzzle.size().area()) as u64 + u64::from(side).pow(2);
    let cues = schedule(first, last, options.seconds, MOST_WORK / work);
    if (cues.len() as u64) <= last - first {
        let (shown, all) = (grouped(cues.len() as u64 - 1), grouped(last - first));
        notices.push(format!("The GIF shows {shown} of {all} steps, evenly spaced."));
    }

    let layout = Layout::new(title, runs, options, side);
    let sheet = layout.sheet(runs);
    let mut encoder = Encoder::new(Vec::new(), sheet.width as u16, sheet.height as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown: Option<Pixels> = None;
    for (done, cue) in cues.iter().enumerate() {
        progress.report(done as u64, Some(cues.len() as u64))?;
        runs.iter_mut().for_each(|run| run.seek(cue.step));
        let pixels = raster::draw(&layout.sheet(runs), progress)?;
        encoder.write_frame(&Frame { delay: cue.delay, ..difference(shown.as_ref(), &pixels) })?;
        shown = Some(pixels);
    }
    Ok(encoder.into_inner()?)
}

/// The first and last steps to show.
fn span(runs: &[Run], options: &Options, notices: &mut Vec<String>) -> (u64, u64) {
    let end = runs.iter().map(|run| run.extent().last).max().unwrap_or(0);
    if let Some((first, last)) = options.range {
        if first > end {
            let (first, end) = (grouped(first), grouped(end));
            notices.push(format!(
                "The run ends at step {end}, before step {first}, so the GIF shows only its end."
            ));
        }
        return (first.min(end), last.min(end));
    }
    let last = Run::longest(runs).extent().slider;
    if last < end {
        notices.push(format!("The GIF stops at step {}: the rest only repeats.", grouped(last)));
    }
    (0, last)
}

#[derive(Debug, PartialEq, Eq)]
struct Cue {
    step: u64,
    delay: u16,
}

/// Evenly spaced steps, whose delays add up to the length asked for.
fn schedule(first: u64, last: u64, seconds: Option<f32>, affordable: u64) -> Vec<Cue> {
    let steps = last - first;
    let seconds = seconds.unwrap_or((1.5 + steps as f32 / 6.0).min(12.0));
    let length = (seconds * 100.0).round() as u64;
    let pause = if steps == 0 { length } else { (length / 3).min(LONGEST_PAUSE_AT_END) };
    let moving = length - pause;
    let moves = steps.min(moving / SHORTEST_DELAY).min(affordable.clamp(2, MOST_FRAMES) - 1);
    let share = |of: u64, done: u64| (u128::from(of) * u128::from(done) / u128::from(moves)) as u64;
    let cues = (0..moves).map(|done| Cue {
        step: first + share(steps, done),
        delay: (share(moving, done + 1) - share(moving, done)) as u16,
    });
    cues.chain([Cue { step: last, delay: pause as u16 }]).collect()
}

/// A frame that turns `shown` into `next`, and is transparent where they agree.
fn difference(shown: Option<&Pixels>, next: &Pixels) -> Frame<'static> {
    const UNCHANGED: u8 = 0;
    let change = |pos: Pos| Some(next[pos]).filter(|&new| shown.is_none_or(|old| old[pos] != new));
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    let mut corners: Option<(Pos, Pos)> = None;
    for (pos, colour) in next.size().positions().filter_map(|pos| Some((pos, change(pos)?))) {
        *counts.entry(colour).or_default() += 1;
        let (min, max) = corners.get_or_insert((pos, pos));
        (min.col, max.col, max.row) = (min.col.min(pos.col), max.col.max(pos.col), pos.row);
    }
    let (min, max) = corners.unwrap_or_default();
    let changed = Rect::spanning(min, max);
    let (palette, indexes) = palette(counts);
    let index = |pos: Pos| change(pos).map_or(UNCHANGED, |colour| 1 + indexes[&colour]);
    Frame {
        left: changed.origin.col as u16,
        top: changed.origin.row as u16,
        width: changed.size.cols as u16,
        height: changed.size.rows as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNCHANGED),
        palette: Some([Rgb::default()].iter().chain(&palette).flat_map(|it| it.0).collect()),
        buffer: changed.positions().map(index).collect(),
        ..Frame::default()
    }
}

/// The commonest colours, and the nearest of them to each colour. A quantiser would shift the
/// cells' own colours a little differently in each frame, which shows as patches.
fn palette(counts: HashMap<Rgb, usize>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut colours: Vec<Rgb> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (Reverse(counts[colour]), colour.0));
    let palette = &colours[..colours.len().min(usize::from(u8::MAX))];
    let nearest = |colour: Rgb| {
        let distance = |other: &Rgb| -> u32 {
            colour.0.iter().zip(other.0).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let indexed = palette.iter().zip(0..u8::MAX);
        indexed.min_by_key(|(other, _)| distance(other)).map_or(0, |(_, index)| index)
    };
    (palette.to_vec(), colours.iter().map(|&colour| (colour, nearest(colour))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_run_is_fitted_to_the_length_asked_for() {
        for (first, last) in [(0, 0), (0, 1), (5, 9), (0, 1000), (1, 10_u64.pow(18))] {
            for seconds in [0.5, 3.0, 300.0] {
                let cues = schedule(first, last, Some(seconds), 40);
                let length: u64 = cues.iter().map(|cue| u64::from(cue.delay)).sum();
                assert_eq!(length as f32, seconds * 100.0);
                assert_eq!((cues[0].step, cues[cues.len() - 1].step), (first, last));
                assert!(cues.len() <= 40 && cues.is_sorted_by(|a, b| a.step < b.step));
                assert!(cues.iter().all(|cue| u64::from(cue.delay) >= SHORTEST_DELAY));
            }
        }
    }
}
