//! Playing the runs through, and keeping what changes from stop to stop.

use std::collections::HashMap;

use super::data::{Bar, Film, Reel, Shot, Style};
use super::stops;
use crate::grid::{Letter, Pos, Size};
use crate::progress::Progress;
use crate::puzzle::{Tone, Work};
use crate::recording::{Glyph, Rgb, colour};
use crate::render::export::Options;
use crate::render::export::panel::{coarsened, extend_legend, pinned_markers};
use crate::render::export::run::Run;
use crate::render::{LegendEntry, Shape, Swatch, route_shapes};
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
    let fits = |&stride: &i32| count * blocks(size, stride).area() <= MOST_CELLS_SHOWN;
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
            Take::Overran { stops } => moves = (stops as u64 * 2 / 3).clamp(1, moves * 2 / 3),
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
        legend: camera.legend.iter().map(|entry| (entry.name, unlettered(entry.swatch))).collect(),
        styles: camera.styles,
        route_colour: colour::ROUTE.to_string(),
        caption: outline.caption,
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

fn blocks(size: Size, stride: i32) -> Size {
    Size::new((size.rows + stride - 1) / stride, (size.cols + stride - 1) / stride)
}

enum Take {
    Whole(Vec<Reel>),
    /// The bytes ran out after so many stops.
    Overran {
        stops: usize,
    },
}

/// How a cell is drawn, and how it is printed.
type Cell = (Swatch, Letter);

/// What the page shows of one run before the next shot.
struct Screen {
    cells: Vec<(Option<Cell>, u32)>,
    routes: Vec<Vec<usize>>,
}

struct Camera {
    shown: Size,
    stride: i32,
    hide_route: bool,
    styles: Vec<Style>,
    /// Indexes into `styles`, by fill.
    known: HashMap<Rgb, Vec<(Cell, u32)>>,
    legend: Vec<LegendEntry>,
}

impl Camera {
    fn new(size: Size, stride: i32, hide_route: bool) -> Self {
        let (styles, known, legend) = Default::default();
        Self { shown: blocks(size, stride), stride, hide_route, styles, known, legend }
    }

    fn index(&self, pos: Pos) -> usize {
        self.shown.index(Pos::new(pos.row / self.stride, pos.col / self.stride))
    }

    fn reels(
        &mut self,
        runs: &mut [Run],
        steps: &[u64],
        most_bytes: usize,
        progress: &Progress,
    ) -> Work<Take> {
        let blank = || Screen { cells: vec![(None, 0); self.shown.area()], routes: Vec::new() };
        let mut takes: Vec<(Reel, Screen)> = runs.iter().map(|run| (reel(run), blank())).collect();
        let mut bytes = 0;
        for (stop, &step) in steps.iter().enumerate() {
            progress.report(stop as u64, Some(steps.len() as u64))?;
            for (run, (reel, screen)) in runs.iter_mut().zip(&mut takes) {
                if stop == 0 || !run.is_over() {
                    run.seek(step);
                    let shot = self.shot(run, screen);
                    bytes += shot.bytes();
                    reel.shots.push(shot);
                }
            }
            if bytes > most_bytes {
                return Ok(Take::Overran { stops: stop });
            }
        }
        Ok(Take::Whole(takes.into_iter().map(|(reel, _)| reel).collect()))
    }

    fn shot(&mut self, run: &Run, screen: &mut Screen) -> Shot {
        extend_legend(&mut self.legend, &run.frame());
        let (mut changes, mut last_change) = (Vec::new(), 0);
        for ((index, cell), (old, style)) in (0..).zip(self.cells(run)).zip(&mut screen.cells) {
            if old.replace(cell) != Some(cell) {
                let before = std::mem::replace(style, self.style(cell));
                changes.extend([index - last_change, before ^ *style]);
                last_change = index;
            }
        }
        let routes = if self.hide_route { Vec::new() } else { run.routes() };
        let routes: Vec<Vec<usize>> = routes.iter().map(|route| self.corners(route)).collect();
        let earlier = std::mem::replace(&mut screen.routes, routes);
        let routes = screen.routes.iter().enumerate().map(|(index, route)| {
            let earlier = earlier.get(index).into_iter().flatten();
            let kept = earlier.zip(route).take_while(|(old, new)| old == new).count();
            (kept, route[kept..].to_vec())
        });
        let moment = run.moment();
        Shot {
            step: grouped(run.step()),
            sentence: moment.sentence,
            aside: moment.aside,
            beat: moment.beat,
            line: moment.line,
            focus: moment.focus.map(|pos| self.index(pos)),
            figures: moment.figures.iter().map(|figure| grouped(figure.value)).collect(),
            changes,
            routes: routes.collect(),
        }
    }

    fn cells(&self, run: &Run) -> Vec<Cell> {
        let (frame, all) = (run.frame(), run.puzzle.size().rect());
        if self.stride > 1 {
            // Rounding keeps the number of styles in the thousands.
            let block = |Rgb(channels): &Rgb| {
                let fill = Rgb(channels.map(|channel| channel.saturating_add(4) & !7));
                (Swatch { fill, glyph: Glyph::None, ink: fill }, b' ')
            };
            return frame.pixels(all, self.stride, true).cells().iter().map(block).collect();
        }
        let (kind, printed) = (frame.kind, frame.kind.printed_letters());
        let letters = match run.replay() {
            Some(replay) => kind.printed_frame(replay),
            None => frame.board.map(|letter| printed[usize::from(letter)]),
        };
        frame.swatches(all).cells().iter().copied().zip(letters.cells().iter().copied()).collect()
    }

    fn style(&mut self, cell: Cell) -> u32 {
        let alike = self.known.entry(cell.0.fill).or_default();
        if let Some(&(_, index)) = alike.iter().find(|(known, _)| *known == cell) {
            return index;
        }
        let index = self.styles.len() as u32;
        alike.push((cell, index));
        self.styles.push(Style::new(cell.0, cell.1));
        index
    }

    fn corners(&self, route: &[Pos]) -> Vec<usize> {
        let (route, mut line) = (coarsened(route, self.stride), Vec::new());
        route_shapes(&route, self.shown.rect(), 0.0, colour::ROUTE, &mut line);
        match line.pop() {
            Some(Shape::Line { points, .. }) => {
                points.iter().map(|point| self.shown.index(point.cell())).collect()
            }
            _ => Vec::new(),
        }
    }
}

/// With no shots yet.
fn reel(run: &Run) -> Reel {
    let verdict = run.verdict().map(|verdict| {
        let tone = match verdict.tone {
            Tone::Good => "good",
            Tone::Neutral => "neutral",
            Tone::Bad => "bad",
        };
        (tone, verdict.headline.clone(), verdict.detail.clone())
    });
    Reel {
        title: run.title.clone(),
        verdict,
        pseudocode: run.puzzle.details.solver.pseudocode,
        labels: run.moment().figures.iter().map(|figure| figure.label).collect(),
        shots: Vec::new(),
    }
}
