//! As much of the runs as fits in a page.

use super::data::{PageBar, PageStep, Replay, RunSteps};
use super::steps::StepEncoder;
use super::styles::Styles;
use super::{scales, stops};
use crate::progress::Progress;
use crate::puzzle::{Tone, Work};
use crate::recording::colour;
use crate::render::export::recordings::{NamedRun, position};
use crate::render::export::{Options, Recordings};
use crate::render::{Rulers, detail};
use crate::words::{grouped, tr};

// What keeps a page quick to make and light enough for a phone. All count every run together.
const MOST_STEPS: u64 = 20_000;
const MOST_CELLS_SHOWN: usize = 512 * 512;
const MOST_CELLS_READ: u64 = 1 << 29;
const MOST_BYTES: usize = 16 << 20;

/// In stops a second.
const SPEEDS: [u32; 10] = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const LEAST_USUAL_SPEED: u32 = 5;
const USUAL_SECONDS: u32 = 20;

/// Also gives the sentences that say which steps it skips, and so how long the run is.
pub fn build(
    recordings: &mut Recordings,
    options: &Options,
    progress: &Progress,
) -> Work<(Replay, Vec<String>)> {
    let (size, count, end) = (recordings.puzzle().size(), recordings.runs.len(), recordings.end());
    let fits = |&stride: &i32| count * size.in_blocks(stride).area() <= MOST_CELLS_SHOWN;
    let stride = (1..detail::LONGEST_STRIDE).find(fits).unwrap_or(detail::LONGEST_STRIDE);
    let detailed =
        if stride == 1 { scales::detailed_rooms(recordings.puzzle()) } else { Vec::new() };
    let mut moves = (MOST_STEPS.min(MOST_CELLS_READ / size.area() as u64) / count as u64).max(1);
    let (stops, styles, steps) = loop {
        let mut stops = recordings.longest().run().map_or(vec![0], |it| stops::choose(it, moves));
        stops.push(end);
        stops.dedup();
        let mut styles = Styles::new(options, &detailed);
        let limit = if moves > 1 { MOST_BYTES } else { usize::MAX };
        match encode(recordings, &stops, stride, &mut styles, limit, progress)? {
            Encoded::Whole(steps) => break (stops, styles, steps),
            Encoded::Overran { stops } => moves = (moves.min(stops as u64) * 2 / 3).max(1),
        }
    };

    let (longest, puzzle) = (recordings.longest(), recordings.puzzle());
    let outline = longest.run().map(|run| run.outline()).unwrap_or_default();
    let bars = outline.bars.into_iter().map(|bar| PageBar {
        end: bar.end as f32 / longest.extent().slider.max(1) as f32,
        parts: bar.parts.into_iter().map(|(colour, part)| (colour.to_string(), part)).collect(),
    });
    let hide_answer = puzzle.details.hide_answer;
    let opening = if hide_answer { 0 } else { options.step.unwrap_or(end) };
    let least_speed = LEAST_USUAL_SPEED.max(stops.len() as u32 / USUAL_SECONDS);
    let ruler_room = [Rulers::TEXT + 7.0, Rulers::width(puzzle) + 8.0];
    let (ruling, strength) = detail::RULING;
    let replay = Replay {
        rows: size.in_blocks(stride).rows,
        cols: size.in_blocks(stride).cols,
        stride,
        spaced: puzzle.kind.judge.spaced,
        hide_answer,
        concealed_verdict: tr!("The answer shows at the end."),
        answer: String::new(),
        positions: stops.iter().map(|&it| position(it, end, hide_answer && it < end)).collect(),
        opening: stops.partition_point(|&step| step <= opening) - 1,
        phases: longest.run().map_or(Vec::new(), |run| stops::phases(run, &stops)),
        speeds: SPEEDS.map(|speed| (speed, tr!("{speed}/s", speed))).to_vec(),
        speed: SPEEDS.into_iter().find(|&it| it >= least_speed).unwrap_or(SPEEDS[SPEEDS.len() - 1]),
        scales: scales::scales(&recordings.runs[0], &detailed, options),
        largest_cell: scales::LARGEST_CELL,
        ruler_room: if options.parts.rulers { ruler_room } else { [0.0; 2] },
        ruling_colour: format!("{ruling}{:02X}", strength * 255 / 100),
        route_colour: colour::ROUTE.to_string(),
        underlay: None,
        legend: styles.legend(),
        styles: styles.styles,
        caption: outline.caption.to_string(),
        bars: bars.collect(),
        runs: recordings.runs.iter().zip(steps).map(|(run, steps)| described(run, steps)).collect(),
    };
    Ok((replay, skips(longest.extent().slider, &stops)))
}

enum Encoded {
    /// The steps of each run.
    Whole(Vec<Vec<PageStep>>),
    /// The bytes ran out after so many stops.
    Overran { stops: usize },
}

fn encode(
    recordings: &mut Recordings,
    stops: &[u64],
    stride: i32,
    styles: &mut Styles<'_>,
    most_bytes: usize,
    progress: &Progress,
) -> Work<Encoded> {
    let start = |run: &NamedRun| (StepEncoder::new(run.puzzle.size(), stride), Vec::new());
    let mut encoded: Vec<(StepEncoder, Vec<PageStep>)> =
        recordings.runs.iter().map(start).collect();
    let mut bytes = 0;
    for (done, &stop) in stops.iter().enumerate() {
        progress.report(done as u64, Some(stops.len() as u64))?;
        for (run, (encoder, steps)) in recordings.runs.iter_mut().zip(&mut encoded) {
            if done == 0 || !run.is_over() {
                run.seek(stop);
                let step = encoder.step(run, styles);
                bytes += step.bytes();
                steps.push(step);
            }
        }
        if bytes > most_bytes {
            return Ok(Encoded::Overran { stops: done });
        }
    }
    Ok(Encoded::Whole(encoded.into_iter().map(|(_, steps)| steps).collect()))
}

fn described(run: &NamedRun, steps: Vec<PageStep>) -> RunSteps {
    let verdict = run.verdict().map(|verdict| {
        let tone = match verdict.tone {
            Tone::Good => "good",
            Tone::Neutral => "neutral",
            Tone::Bad => "bad",
        };
        (tone, verdict.headline.clone(), verdict.detail.clone())
    });
    RunSteps {
        title: run.title.clone(),
        board_name: tr!("The board of {solver}", solver = run.title),
        verdict,
        pseudocode: run.code.clone(),
        labels: run.moment().figures.iter().map(|figure| figure.label.to_string()).collect(),
        queue_title: run.run().and_then(|run| run.waiting(0)).map(|it| it.title.to_string()),
        steps,
    }
}

fn skips(slider: u64, stops: &[u64]) -> Vec<String> {
    let mut sentences = Vec::new();
    let kept = stops.partition_point(|&step| step <= slider);
    let steps = grouped(slider);
    if kept as u64 <= slider {
        sentences.push(tr!(
            "The run is too long for one page, so it plays by phases: {n} stop for {steps} steps."
                | "The run is too long for one page, so it plays by phases: {n} stops for {steps} steps."
                    % kept - 1,
            steps
        ));
    }
    if kept < stops.len() {
        sentences.push(tr!("After step {steps} it only repeats, so it skips to the end.", steps));
    }
    sentences
}
