//! A run as an animated GIF.

use std::cmp::Reverse;
use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::measures::Measures;
use super::raster::Painter;
use super::{ExportError, Options, Recordings, compose};
use crate::grid::{Pos, Rect};
use crate::progress::Progress;
use crate::recording::Rgb;
use crate::render::Pixels;
use crate::words::{grouped, tr};

/// In hundredths of a second, as a GIF counts time.
const SHORTEST_DELAY: u64 = 5;
const LONGEST_PAUSE_AT_END: u64 = 150;
const MOST_FRAMES: u64 = 1000;
/// The cells and pixels of all the frames together, which is what takes the time.
const MOST_WORK: u64 = 1 << 30;

pub fn write(
    recordings: &mut Recordings,
    options: &Options,
    progress: &Progress,
    notices: &mut Vec<String>,
) -> Result<Vec<u8>, ExportError> {
    let side = options.side.unwrap_or(super::USUAL_GIF_SIDE);
    let (first, last) = span(recordings, options, notices);
    let cells = recordings.runs.len() * recordings.puzzle().size().area();
    let work = cells as u64 + u64::from(side).pow(2);
    let frames = schedule(first, last, options.seconds, MOST_WORK / work);
    if (frames.len() as u64) <= last - first {
        notices.push(tr!(
            "The GIF shows {shown} of {n} step, evenly spaced."
                | "The GIF shows {shown} of {n} steps, evenly spaced." % last - first,
            shown = grouped(frames.len() as u64 - 1)
        ));
    }

    // The notes stay the same throughout, so they hold back what the first frame must.
    let is_concealed = recordings.puzzle().details.hide_answer && first < recordings.end();
    recordings.seek(last);
    notices.extend(recordings.concealment(options));
    let measures = Measures::new(&recordings.runs, options, side, is_concealed, notices);
    let size = measures.size();
    let mut encoder = Encoder::new(Vec::new(), size.x as u16, size.y as u16, &[])?;
    encoder.set_repeat(Repeat::Infinite)?;
    let (mut painter, mut shown) = (Painter::default(), None);
    for (done, frame) in frames.iter().enumerate() {
        progress.report(done as u64, Some(frames.len() as u64))?;
        recordings.seek(frame.step);
        let sheet = compose::sheet(&measures, &recordings.runs, recordings.conceals());
        let pixels = painter.draw(&sheet, progress)?;
        encoder
            .write_frame(&Frame { delay: frame.delay, ..difference(shown.as_ref(), &pixels) })?;
        shown = Some(pixels);
    }
    notices.extend(painter.notice());
    Ok(encoder.into_inner()?)
}

/// The first and last steps to show.
fn span(recordings: &Recordings, options: &Options, notices: &mut Vec<String>) -> (u64, u64) {
    let end = recordings.end();
    if let Some((first, last)) = options.range {
        if first > end {
            let (first, end) = (grouped(first), grouped(end));
            notices.push(tr!(
                "The run ends at step {end}, before step {first}, so the GIF shows only its end.",
                end,
                first
            ));
        }
        return (first.min(end), last.min(end));
    }
    let last = recordings.longest().extent().slider;
    if last < end {
        let last = grouped(last);
        notices.push(tr!("The GIF stops at step {last}: the rest only repeats.", last));
    }
    (0, last)
}

/// A step, and how long its frame stays up.
#[derive(Debug, PartialEq, Eq)]
struct TimedStep {
    step: u64,
    delay: u16,
}

/// Evenly spaced steps, whose delays add up to the length asked for.
fn schedule(first: u64, last: u64, seconds: Option<f32>, affordable: u64) -> Vec<TimedStep> {
    let steps = last - first;
    let seconds = seconds.unwrap_or((1.5 + steps as f32 / 6.0).min(12.0));
    let length = (seconds * 100.0).round() as u64;
    let pause = if steps == 0 { length } else { (length / 3).min(LONGEST_PAUSE_AT_END) };
    let moving = length - pause;
    let moves = steps.min(moving / SHORTEST_DELAY).min(affordable.clamp(2, MOST_FRAMES) - 1);
    let share = |of: u64, done: u64| (u128::from(of) * u128::from(done) / u128::from(moves)) as u64;
    let frames = (0..moves).map(|done| TimedStep {
        step: first + share(steps, done),
        delay: (share(moving, done + 1) - share(moving, done)) as u16,
    });
    frames.chain([TimedStep { step: last, delay: pause as u16 }]).collect()
}

/// A frame that turns `shown` into `next`, and is transparent where they agree.
fn difference(shown: Option<&Pixels>, next: &Pixels) -> Frame<'static> {
    const UNCHANGED: u8 = 0;
    let change = |pos: Pos| Some(next[pos]).filter(|&new| shown.is_none_or(|old| old[pos] != new));
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    let mut corners: Option<(Pos, Pos)> = None;
    // Most rows are as they were, and comparing them whole is many times quicker.
    let differs = |row: i32| shown.is_none_or(|old| old.row(row) != next.row(row));
    let rows: Vec<bool> = (0..next.size().rows).map(differs).collect();
    for row in (0..next.size().rows).filter(|&row| rows[row as usize]) {
        for pos in (0..next.size().cols).map(|col| Pos::new(row, col)) {
            let Some(colour) = change(pos) else { continue };
            *counts.entry(colour).or_default() += 1;
            let (min, max) = corners.get_or_insert((pos, pos));
            (min.col, max.col, max.row) = (min.col.min(pos.col), max.col.max(pos.col), row);
        }
    }
    let (min, max) = corners.unwrap_or_default();
    let changed = Rect::spanning(min, max);
    let (palette, indexes) = palette(counts);
    let index = |pos: Pos| {
        let colour = if rows[pos.row as usize] { change(pos) } else { None };
        colour.map_or(UNCHANGED, |colour| 1 + indexes[&colour])
    };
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
                let frames = schedule(first, last, Some(seconds), 40);
                let length: u64 = frames.iter().map(|frame| u64::from(frame.delay)).sum();
                assert_eq!(length as f32, seconds * 100.0);
                assert_eq!((frames[0].step, frames[frames.len() - 1].step), (first, last));
                assert!(frames.len() <= 40 && frames.is_sorted_by(|a, b| a.step < b.step));
                assert!(frames.iter().all(|frame| u64::from(frame.delay) >= SHORTEST_DELAY));
            }
        }
    }
}
