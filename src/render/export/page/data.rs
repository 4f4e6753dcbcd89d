//! What the page's script is given. `assets/replay/film.d.ts` describes it from the other side.

use serde::Serialize;

use crate::recording::Rgb;
use crate::render::export::panel::lone_glyph;
use crate::render::{Point, Shape, Swatch};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Film {
    /// Of the board as shown, in which a cell stands for `stride` by `stride` of the puzzle's.
    pub rows: i32,
    pub cols: i32,
    pub stride: i32,
    /// Whether the board as text has spaces.
    pub spaced: bool,
    pub hide_answer: bool,
    /// The step at each place of the slider, as text, because a script's numbers are too small.
    pub stops: Vec<String>,
    /// These two index `stops`.
    pub opening: usize,
    pub beats: Vec<usize>,
    pub styles: Vec<Style>,
    /// Markers to enlarge where cells are small, each with its cell.
    pub pins: Vec<(usize, Style)>,
    pub legend: Vec<(String, Style)>,
    pub route_colour: String,
    pub caption: String,
    pub bars: Vec<Bar>,
    pub reels: Vec<Reel>,
}

/// One run.
#[derive(Serialize)]
pub struct Reel {
    pub title: String,
    /// The tone, the headline and the detail.
    pub verdict: Option<(&'static str, String, String)>,
    pub pseudocode: Vec<String>,
    pub labels: Vec<String>,
    /// One for each stop, until the run ends.
    pub shots: Vec<Shot>,
}

/// One step of a run, as a change from the shot before.
#[derive(Serialize)]
pub struct Shot {
    pub step: String,
    pub sentence: String,
    pub aside: String,
    pub beat: String,
    pub line: Option<usize>,
    pub focus: Option<usize>,
    pub figures: Vec<String>,
    /// Pairs: the cells since the last change, and the old style XOR the new. Applying a shot
    /// twice undoes it, so the page can go either way.
    pub changes: Vec<u32>,
    /// For each route: how many corners it keeps from the shot before, and those that follow.
    pub routes: Vec<(usize, Vec<usize>)>,
}

impl Shot {
    /// About how long it is as JSON.
    pub fn bytes(&self) -> usize {
        let corners: usize = self.routes.iter().map(|(_, added)| added.len()).sum();
        150 + self.sentence.len() + self.aside.len() + 3 * self.changes.len() + 6 * corners
    }
}

#[derive(Serialize)]
pub struct Bar {
    /// From 0 to 1 along the timeline.
    pub end: f32,
    pub parts: Vec<(String, f32)>,
}

/// How a cell is drawn and printed.
#[derive(Serialize)]
pub struct Style {
    fill: String,
    flat: String,
    letter: char,
    marker: bool,
    glyph: Vec<Drawing>,
}

impl Style {
    pub fn new(swatch: Swatch, letter: u8) -> Self {
        Self {
            fill: swatch.fill.to_string(),
            flat: swatch.flat().to_string(),
            letter: letter.into(),
            marker: swatch.is_marker(),
            glyph: lone_glyph(swatch).into_iter().map(Drawing::of).collect(),
        }
    }
}

/// A [`Shape`], in the terms of a canvas.
#[derive(Serialize)]
#[serde(untagged)]
enum Drawing {
    /// An SVG path, which is filled if `width` is 0.
    Path {
        path: String,
        width: f32,
        colour: String,
    },
    Text {
        text: String,
        x: f32,
        y: f32,
        size: f32,
        bold: bool,
        colour: String,
    },
}

impl Drawing {
    fn of(shape: Shape) -> Self {
        let path = |path: String, width: f32, colour: Rgb| Self::Path {
            path,
            width,
            colour: colour.to_string(),
        };
        // A circle is a square that is all corners.
        let rounded = |Point { x, y }: Point, reach: f32, r: f32| {
            let (side, arc) = (2.0 * (reach - r), format!("a{r} {r} 0 0 1"));
            let (left, top) = (x - reach + r, y - reach);
            format!(
                "M{left} {top}h{side}{arc} {r} {r}v{side}{arc} -{r} {r}\
                 h-{side}{arc} -{r} -{r}v-{side}{arc} {r} -{r}z"
            )
        };
        match shape {
            Shape::Disc { centre, radius, colour } => {
                path(rounded(centre, radius, radius), 0.0, colour)
            }
            Shape::Ring { centre, radius, width, colour } => {
                path(rounded(centre, radius, radius), width, colour)
            }
            Shape::Square { centre, side, rounding, colour } => {
                path(rounded(centre, side / 2.0, rounding), 0.0, colour)
            }
            Shape::Line { points, width, colour } => {
                let points: Vec<String> =
                    points.iter().map(|Point { x, y }| format!("{x} {y}")).collect();
                path(format!("M{}", points.join("L")), width, colour)
            }
            Shape::Text { centre: Point { x, y }, text, size, bold, colour } => {
                Self::Text { text, x, y, size, bold, colour: colour.to_string() }
            }
        }
    }
}
