//! Which pixels make up each cell.
//!
//! Cells meet where many pixels in a line change between dark and light. If those lines are
//! spaced as walls and corridors are, and every cell between them is of one shade, they are the
//! lattice. Otherwise the cells are the largest squares that lose nothing, which may be pixels.
//! A picture that was resized has no such lines, and its cells follow a [`Rhythm`] instead.

use std::ops::Range;

use super::ink::{self, Ink};
use super::rhythm::Rhythm;
use crate::formats::gaps;
use crate::grid::{Grid, Point, Pos, Rect};

type Spans = Vec<Range<i32>>;

pub struct PixelLattice {
    pub rows: Spans,
    pub cols: Spans,
    /// The side of a cell in pixels, where the user gave it.
    side: Option<f32>,
}

impl PixelLattice {
    /// `is_smooth` says that the picture has shades between its inks.
    pub fn of(inks: &Grid<Ink>, is_smooth: bool) -> Self {
        let (drawn, cells) = (Self::as_drawn(inks), |it: &Self| it.rows.len() * it.cols.len());
        // A JPEG has many shades, yet its edges may be as sharp as they were drawn.
        let side = drawn.rows[0].len();
        let is_sharp = side > 1 && drawn.rows.iter().chain(&drawn.cols).all(|it| it.len() == side);
        Self::resized(inks, is_smooth && !is_sharp)
            .filter(|it| cells(it) < cells(&drawn))
            .unwrap_or(drawn)
    }

    /// Each axis by itself, since the picture may have been stretched.
    fn resized(inks: &Grid<Ink>, is_smooth: bool) -> Option<Self> {
        let (dark_rows, dark_cols) = darkness(inks);
        let (rows, cols) = (between_outer_walls(&dark_rows)?, between_outer_walls(&dark_cols)?);
        let corner = |row: usize, col: usize| Pos::new(row as i32, col as i32);
        let frame =
            Rect::spanning(corner(rows.start, cols.start), corner(rows.end - 1, cols.end - 1));
        let frame = Some(frame).filter(|frame| is_walled(inks, *frame))?;
        let axis = |changes: &[u32], darkness: &[u32], origin: i32| {
            let rhythm = Rhythm::of(changes).filter(|it| is_smooth || it.is_exact(changes))?;
            let bounds = rhythm.bounds(darkness);
            let spans: Spans = bounds.windows(2).map(|it| origin + it[0]..origin + it[1]).collect();
            spans.iter().all(|span| !span.is_empty()).then_some((spans, rhythm.blur()))
        };
        let (down, across) = changes(inks, frame);
        let (rows, row_blur) = axis(&down, &dark_rows[rows], frame.origin.row)?;
        let (cols, col_blur) = axis(&across, &dark_cols[cols], frame.origin.col)?;
        let inset = |side: i32| row_blur.max(col_blur).min((side + 1) / 4);
        Some(Self { rows, cols, side: None }).filter(|lattice| lattice.fits(inks, inset))
    }

    fn as_drawn(inks: &Grid<Ink>) -> Self {
        let frame = frame(inks);
        let (down, across) = changes(inks, frame);
        let (top, left) = (frame.origin.row, frame.origin.col);
        let (row_lines, col_lines) = (strong_lines(&down), strong_lines(&across));
        // An axis with too few lines to show its own pattern has that of the other.
        let axis = |lines: &[i32], others: &[i32], origin: i32| {
            [lines, others].into_iter().find_map(|model| spans(lines, widths(model)?, origin))
        };
        let regular = axis(&row_lines, &col_lines, top).zip(axis(&col_lines, &row_lines, left));
        let regular = regular.map(|(rows, cols)| Self { rows, cols, side: None });
        let fits = |lattice: &Self| {
            let blur = 1 + lattice.rows[0].len().min(lattice.cols[0].len()) as i32 / 2;
            lattice.fits(inks, |side| blur.min((side - 1) / 2))
        };
        regular.filter(fits).unwrap_or_else(|| {
            let side = lines(&down, 1).chain(lines(&across, 1)).fold(0, gcd);
            let squares =
                |pixels: Range<i32>| pixels.step_by(side as usize).map(|at| at..at + side);
            Self {
                rows: squares(frame.rows()).collect(),
                cols: squares(frame.cols()).collect(),
                side: None,
            }
        })
    }

    /// Squares of this side, or of a pixel. The last row and column take what is left of the frame.
    pub fn even(frame: Rect, side: f32) -> Self {
        let side = side.max(1.0);
        let spans = |pixels: Range<i32>| {
            let count = (pixels.len() as f32 / side).round().max(1.0) as i32;
            let edge = |at: i32| match at == count {
                true => pixels.end,
                false => pixels.start + (f64::from(at) * f64::from(side)) as i32,
            };
            (0..count).map(|at| edge(at)..edge(at + 1)).collect()
        };
        Self { rows: spans(frame.rows()), cols: spans(frame.cols()), side: Some(side) }
    }

    pub fn is_of_pixels(&self) -> bool {
        self.rows.iter().chain(&self.cols).all(|span| span.len() == 1)
    }

    /// Where a pixel's top left corner falls on the board. If walls are thinner than corridors,
    /// that is right only on average.
    pub fn point(&self, pixel: Pos) -> Point {
        let along = |spans: &Spans, at: i32| {
            let (start, end) = (spans[0].start, spans[spans.len() - 1].end);
            (at - start) as f32 / self.side.unwrap_or((end - start) as f32 / spans.len() as f32)
        };
        Point { x: along(&self.cols, pixel.col), y: along(&self.rows, pixel.row) }
    }

    pub fn centre(&self, cell: Pos) -> Pos {
        Pos::new(middle(&self.rows[cell.row as usize]), middle(&self.cols[cell.col as usize]))
    }

    /// The cell nearest to a pixel.
    pub fn cell(&self, pixel: Pos) -> Pos {
        let index = |spans: &Spans, at: i32| {
            spans.partition_point(|span| span.end <= at).min(spans.len() - 1) as i32
        };
        Pos::new(index(&self.rows, pixel.row), index(&self.cols, pixel.col))
    }

    /// Whether each cell is of one shade, but for a blurred or rounded edge, whose depth `inset`
    /// gives from the cell's side.
    fn fits(&self, inks: &Grid<Ink>, inset: impl Fn(i32) -> i32) -> bool {
        let core = |span: &Range<i32>| {
            let inset = inset(span.len() as i32);
            span.start + inset..span.end - inset
        };
        let is_dark = |row: i32, col: i32| inks[Pos::new(row, col)] == Ink::Dark;
        self.rows.iter().map(core).all(|rows| {
            self.cols.iter().map(core).all(|cols| {
                let first = is_dark(rows.start, cols.start);
                rows.clone().all(|row| cols.clone().all(|col| is_dark(row, col) == first))
            })
        })
    }
}

pub fn middle(span: &Range<i32>) -> i32 {
    span.start.midpoint(span.end - 1)
}

/// The picture without its margin. Only what lies outside an outer wall is a margin.
fn frame(inks: &Grid<Ink>) -> Rect {
    ink::bounds(inks, Ink::Dark).filter(|&it| is_walled(inks, it)).unwrap_or(inks.size().rect())
}

fn is_walled(inks: &Grid<Ink>, bounds: Rect) -> bool {
    let rim = gaps::rim(bounds.size);
    let dark = rim.iter().filter(|&&pos| inks[bounds.origin + pos] == Ink::Dark).count();
    5 * dark > 3 * rim.len()
}

/// For each row, then for each column, how many of its pixels are dark.
fn darkness(inks: &Grid<Ink>) -> (Vec<u32>, Vec<u32>) {
    let mut cols = vec![0; inks.size().cols as usize];
    let rows = inks.rows().map(|pixels| {
        let dark = pixels.iter().map(|&ink| u32::from(ink == Ink::Dark));
        cols.iter_mut().zip(dark.clone()).for_each(|(count, dark)| *count += dark);
        dark.sum()
    });
    (rows.collect(), cols)
}

/// From the first line that is mostly wall to the last, which leaves out the bumps of a blur.
fn between_outer_walls(darkness: &[u32]) -> Option<Range<usize>> {
    let darkest = darkness.iter().max()?;
    let is_wall = |dark: &u32| 3 * dark > 2 * darkest;
    Some(darkness.iter().position(is_wall)?..darkness.iter().rposition(is_wall)? + 1)
}

/// For each row of the frame, then for each column, how many of its pixels differ from the last's.
fn changes(inks: &Grid<Ink>, frame: Rect) -> (Vec<u32>, Vec<u32>) {
    let differ = |a: &Ink, b: &Ink| u32::from((*a == Ink::Dark) != (*b == Ink::Dark));
    let line = |row: i32| &inks.row(row)[frame.origin.col as usize..frame.end().col as usize];
    let mut across = vec![0; frame.size.cols as usize];
    let down = frame.rows().map(|row| {
        let (pixels, above) = (line(row), line((row - 1).max(frame.origin.row)));
        for (count, pair) in across[1..].iter_mut().zip(pixels.windows(2)) {
            *count += differ(&pair[0], &pair[1]);
        }
        pixels.iter().zip(above).map(|(a, b)| differ(a, b)).sum()
    });
    (down.collect(), across)
}

/// Both ends, and the lines between with at least so many changes.
fn lines(changes: &[u32], least: u32) -> impl Iterator<Item = i32> {
    let strong = (0..).zip(changes).filter(move |(_, count)| **count >= least).map(|(at, _)| at);
    [0].into_iter().chain(strong).chain([changes.len() as i32])
}

/// Leaves out the few changes that a blurred corner makes.
fn strong_lines(changes: &[u32]) -> Vec<i32> {
    lines(changes, 1 + changes.iter().max().unwrap_or(&0) / 6).collect()
}

fn bands(lines: &[i32]) -> impl ExactSizeIterator<Item = i32> + Clone {
    lines.windows(2).map(|pair| pair[1] - pair[0])
}

/// Of a wall and of a corridor. Fewer than two corridors is a plain box, not a pattern.
fn widths(lines: &[i32]) -> Option<[f64; 2]> {
    let bands = bands(lines);
    (bands.len() >= 5)
        .then(|| [0, 1].map(|parity| usual_width(bands.clone().skip(parity).step_by(2))))
}

/// The cells along one axis, if walls and corridors of these widths alternate along it.
fn spans(lines: &[i32], widths: [f64; 2], origin: i32) -> Option<Spans> {
    // In a picture this fine, a pixel's difference is another cell, not rounding.
    let is_coarse = widths[1] >= 4.0;
    let mut spans: Spans = Vec::new();
    for (&start, band) in lines.iter().zip(bands(lines)) {
        // A band is several cells where nothing happens to change between them.
        let (band, mut covered, mut ends) = (f64::from(band), 0.0, Vec::new());
        while let width = widths[(spans.len() + ends.len()) % 2]
            && (ends.is_empty() || covered + width / 2.0 < band)
        {
            covered += width;
            ends.push(covered);
        }
        let slack = if is_coarse { 1.0 + band / 10.0 } else { 0.0 };
        if (covered - band).abs() > slack {
            return None;
        }
        let mut from = origin + start;
        for end in ends {
            let to = origin + start + (end * band / covered).round() as i32;
            spans.push(from..to);
            from = to;
        }
    }
    spans.iter().all(|span| !span.is_empty()).then_some(spans)
}

/// The mean width of the bands that are one cell wide.
fn usual_width(bands: impl Iterator<Item = i32> + Clone) -> f64 {
    let narrowest = bands.clone().min().unwrap_or(1);
    let single = bands.filter(|&band| band <= narrowest + 1 + narrowest / 5);
    single.clone().map(f64::from).sum::<f64>() / single.count() as f64
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 { a } else { gcd(b, a % b) }
}
