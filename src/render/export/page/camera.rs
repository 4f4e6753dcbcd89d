//! Playing the runs through, and keeping what changes from stop to stop.

use std::collections::HashMap;

use super::data::{Reel, Shot, Style};
use crate::grid::{Grid, Pos, Size};
use crate::progress::Progress;
use crate::puzzle::{Tone, Work};
use crate::recording::{Glyph, Mark, Rgb, colour};
use crate::render::export::panel::{LegendEntry, coarsened, extend_legend};
use crate::render::export::run::Run;
use crate::render::{Shape, Swatch, route_shapes};
use crate::words::grouped;

pub enum Take {
    Whole(Vec<Reel>),
    /// The bytes ran out after so many stops.
    Overran {
        stops: usize,
    },
}

/// All that decides how a square is drawn and printed: a cell's tile, printed letter and mark,
/// or a block's colour. The last byte is 1, so that no square is all zeros.
type Square = [u8; 4];

/// What the page shows of one run before the next shot.
struct Screen {
    squares: Vec<Square>,
    styles: Vec<u32>,
    routes: Vec<Vec<usize>>,
    /// Indexes into the camera's styles. A mark means another thing in another run.
    known: HashMap<Square, u32>,
}

pub struct Camera {
    pub shown: Size,
    pub styles: Vec<Style>,
    pub legend: Vec<LegendEntry>,
    stride: i32,
    hide_route: bool,
}

impl Camera {
    pub fn new(size: Size, stride: i32, hide_route: bool) -> Self {
        let (styles, legend) = Default::default();
        Self { shown: size.in_blocks(stride), stride, hide_route, styles, legend }
    }

    pub fn index(&self, pos: Pos) -> usize {
        self.shown.index(Pos::new(pos.row / self.stride, pos.col / self.stride))
    }

    pub fn reels(
        &mut self,
        runs: &mut [Run],
        steps: &[u64],
        most_bytes: usize,
        progress: &Progress,
    ) -> Work<Take> {
        let blank = || Screen {
            squares: vec![[0; 4]; self.shown.area()],
            styles: vec![0; self.shown.area()],
            routes: Vec::new(),
            known: HashMap::new(),
        };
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
        let changes = self.changes(run, screen);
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

    fn changes(&mut self, run: &Run, screen: &mut Screen) -> Vec<u32> {
        let earlier = std::mem::replace(&mut screen.squares, self.squares(run));
        let pairs = screen.squares.iter().zip(&earlier).enumerate();
        let (mut changes, mut last_change) = (Vec::new(), 0);
        for (index, (&square, _)) in pairs.filter(|(_, (new, old))| new != old) {
            let style = *screen.known.entry(square).or_insert_with(|| {
                self.styles.push(self.style(run, square));
                self.styles.len() as u32 - 1
            });
            let before = std::mem::replace(&mut screen.styles[index], style);
            changes.extend([(index - last_change) as u32, before ^ style]);
            last_change = index;
        }
        changes
    }

    fn squares(&self, run: &Run) -> Vec<Square> {
        let (frame, size) = (run.frame(), run.puzzle.size());
        if self.stride > 1 {
            // Rounding keeps the number of styles in the thousands.
            let rounded = |Rgb(channels): &Rgb| {
                let [red, green, blue] = channels.map(|channel| channel.saturating_add(4) & !7);
                [red, green, blue, 1]
            };
            return frame
                .pixels(size.rect(), self.stride, true)
                .cells()
                .iter()
                .map(rounded)
                .collect();
        }
        let (mut marks, printed) = (Grid::filled(size, Mark::NONE), frame.tiles.printed_letters());
        let letters = match run.replay() {
            Some(replay) => {
                (0..size.rows).for_each(|row| replay.read(Pos::new(row, 0), marks.row_mut(row)));
                frame.tiles.printed_frame(replay)
            }
            None => frame.board.map(|tile| printed[usize::from(tile)]),
        };
        let cells = frame.board.cells().iter().zip(letters.cells()).zip(marks.cells());
        cells.map(|((&tile, &letter), mark)| [tile, letter, mark.slot() as u8, 1]).collect()
    }

    fn style(&self, run: &Run, [first, second, third, _]: Square) -> Style {
        if self.stride > 1 {
            let fill = Rgb([first, second, third]);
            return Style::new(Swatch { fill, glyph: Glyph::None, ink: fill }, b' ');
        }
        let (tile, letter, mark) = (first, second, Mark::from_slot(third));
        let look = run.replay().and_then(|replay| mark.look(replay.looks()));
        Style::new(Swatch::of_cell(&run.puzzle.tiles, tile, look, 0), letter)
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
        pseudocode: run.puzzle.details.solver.pseudocode.iter().map(ToString::to_string).collect(),
        labels: run.moment().figures.iter().map(|figure| figure.label.to_string()).collect(),
        shots: Vec::new(),
    }
}
