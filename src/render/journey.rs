//! A route that does more than go from here to there: it doubles back, picks things up, jumps
//! through portals, slides or breaks walls.

use std::collections::HashMap;

use super::text::Font;
use super::{Holdings, MarkedBoard, Point, Route, Shape, Swatch};
use crate::grid::{Dir, Pos, Rect};
use crate::recording::{Glyph, Rgb, colour};

/// How far to the right of the middle a line runs, the first and later times that it goes one way
/// along a corridor that it passes more than once. In cells, as are the rest.
const LANES: [f32; 3] = [0.11, 0.26, 0.39];
const LANE_WIDTH: f32 = 0.1;
const TAG: Font = Font { size: 0.3, bold: true };

/// The part of a route that is in view.
pub struct Journey {
    strokes: Vec<Stroke>,
    /// From one portal to the other.
    jumps: Vec<([Pos; 2], Rgb)>,
    /// What is held from a cell on.
    tags: Vec<(Pos, String, Rgb)>,
    broken_walls: Vec<Pos>,
    /// How often the route goes from a cell to its neighbour.
    passes: HashMap<[Pos; 2], usize>,
}

/// A straight stretch in one colour.
struct Stroke {
    from: Pos,
    step: Pos,
    length: i32,
    colour: Rgb,
    /// The most times that any of it has been gone along before.
    lane: usize,
}

impl Journey {
    /// `None` where one line through the middles of its cells would show the route as well.
    pub fn of(route: &Route, marked: &MarkedBoard<'_>, window: Rect) -> Option<Self> {
        let (strokes, jumps, tags, broken_walls, passes) = Default::default();
        let mut journey = Self { strokes, jumps, tags, broken_walls, passes };
        let mut slides = false;
        let (near, glyph_at) = (window.grown(1), marked.glyphs());
        let (mut holdings, mut colour) = (Holdings::default(), route.colour);
        for pair in route.cells.windows(2) {
            let (from, to, glyph) = (pair[0], pair[1], glyph_at(pair[1]));
            // A route lists only the portal that it comes out of.
            let entered = match glyph {
                Glyph::Portal(_) => (Dir::ALL.into_iter().map(|dir| from.step(dir)))
                    .find(|&pos| pos != to && glyph_at(pos) == glyph),
                _ => None,
            };
            let reached = entered.unwrap_or(to);
            if near.contains(from) && near.contains(reached) && from != reached {
                journey.go(from, reached, colour);
                if marked.board.get(to) == Some(marked.tiles.solid) {
                    journey.broken_walls.push(to);
                }
            }
            slides |= glyph == Glyph::Ice;
            journey.jumps.extend(entered.map(|entered| ([entered, to], colour)));
            if holdings.pick_up(to, glyph) {
                colour = match glyph {
                    _ if route.colour != colour::ROUTE => route.colour,
                    // Gems are all alike, so the stretches between them take turns.
                    Glyph::Gem => colour::of_pair(1 + ((holdings.gems() - 1) % 4) as u8),
                    _ => Swatch::of_tile(marked.tiles, marked.board[to]).ink,
                };
                if near.contains(to) {
                    journey.tags.push((to, holdings.tag(), colour));
                }
            }
        }
        let is_plain = !slides
            && holdings.is_empty()
            && journey.jumps.is_empty()
            && journey.broken_walls.is_empty()
            && !journey.doubles_back();
        (!is_plain).then_some(journey)
    }

    fn doubles_back(&self) -> bool {
        self.strokes.iter().any(|stroke| self.offset(stroke) > 0.0)
    }

    fn go(&mut self, from: Pos, to: Pos, colour: Rgb) {
        let passes = self.passes.entry([from, to]).or_default();
        let (step, lane) = (to - from, std::mem::replace(passes, *passes + 1));
        match self.strokes.last_mut() {
            Some(last)
                if (last.at(last.length), last.step, last.colour) == (from, step, colour) =>
            {
                (last.length, last.lane) = (last.length + 1, last.lane.max(lane));
            }
            _ => self.strokes.push(Stroke { from, step, length: 1, colour, lane }),
        }
    }

    /// A stroke keeps to the middle unless it shares some of its way.
    fn offset(&self, stroke: &Stroke) -> f32 {
        let count = |ends: [Pos; 2]| self.passes.get(&ends).copied().unwrap_or(0);
        let is_shared = |[a, b]: [Pos; 2]| count([a, b]) + count([b, a]) > 1;
        let shares = (0..stroke.length).any(|n| is_shared([stroke.at(n), stroke.at(n + 1)]));
        if shares { LANES[stroke.lane % LANES.len()] } else { 0.0 }
    }

    /// What goes under the markers, with lines that are `width` wide where there is room.
    pub fn lines(&self, width: f32) -> Vec<Shape> {
        let doubles_back = self.doubles_back();
        let width = if doubles_back { width.min(LANE_WIDTH) } else { width };
        let mut shapes: Vec<Shape> =
            self.broken_walls.iter().flat_map(|&pos| breach(pos)).collect();
        let mut ends: Vec<[Point; 2]> =
            self.strokes.iter().map(|stroke| stroke.ends(self.offset(stroke))).collect();
        for (index, pair) in self.strokes.windows(2).enumerate() {
            let (before, after, corner) = (&pair[0], &pair[1], pair[1].from);
            if before.at(before.length) != corner {
                continue;
            }
            let (arrival, departure) = (ends[index][1], ends[index + 1][0]);
            if before.step.row * after.step.row + before.step.col * after.step.col == 0 {
                // At a right angle, each goes on to meet the other.
                let middle = Point::centre_of(corner);
                let meeting = arrival.moved(departure.x - middle.x, departure.y - middle.y);
                (ends[index][1], ends[index + 1][0]) = (meeting, meeting);
            } else if arrival != departure {
                let points = vec![arrival, departure];
                shapes.push(Shape::Line { points, width, colour: after.colour });
            }
        }
        for (stroke, ends) in self.strokes.iter().zip(ends) {
            let colour = stroke.colour;
            shapes.push(Shape::Line { points: ends.to_vec(), width, colour });
            // A square end leaves a notch at a corner.
            shapes.push(Shape::Disc { centre: ends[1], radius: width / 2.0, colour });
            if stroke.length > 1 {
                shapes.push(stroke.arrowhead(ends, width));
            }
        }
        shapes.extend(self.jumps.iter().flat_map(|&(ends, colour)| dotted(ends, width, colour)));
        shapes
    }

    /// What goes over the markers, on a board with so many columns.
    pub fn tags(&self, cols: i32) -> Vec<Shape> {
        let tag = |(pos, text, colour): &(Pos, String, Rgb)| {
            let (width, colour) = (TAG.room_for(text) + 0.2, *colour);
            let Point { x, y } = Point::centre_of(*pos);
            let x = x.min(cols as f32 - width / 2.0).max(width / 2.0);
            let centre = Point { x, y: if pos.row == 0 { y + 0.56 } else { y - 0.56 } };
            let plate = |edge: f32, colour| Shape::Rectangle {
                centre,
                width: width + edge,
                height: 0.36 + edge,
                rounding: 0.12,
                colour,
            };
            let Font { size, bold } = TAG;
            let text = Shape::Text { centre, text: text.clone(), size, bold, colour };
            [plate(0.07, colour), plate(0.0, colour::WHITE), text]
        };
        // Among many gems, the tags would hide the board.
        let every = self.tags.len().div_ceil(26).max(1);
        self.tags.iter().rev().step_by(every).rev().flat_map(tag).collect()
    }
}

impl Stroke {
    fn at(&self, moves: i32) -> Pos {
        self.from + Pos::new(self.step.row * moves, self.step.col * moves)
    }

    /// One cell long.
    fn heading(&self) -> Point {
        let (x, y) = (self.step.col as f32, self.step.row as f32);
        Point { x: x / x.hypot(y), y: y / x.hypot(y) }
    }

    fn ends(&self, offset: f32) -> [Point; 2] {
        let Point { x, y } = self.heading();
        [0, self.length].map(|it| Point::centre_of(self.at(it)).moved(-y * offset, x * offset))
    }

    fn arrowhead(&self, [from, to]: [Point; 2], line: f32) -> Shape {
        let Point { x, y } = self.heading();
        let tip = from.moved((to.x - from.x) / 2.0, (to.y - from.y) / 2.0);
        let barb = |side: f32| tip.moved(line * (side * y - 1.7 * x), -line * (side * x + 1.7 * y));
        let points = vec![barb(1.3), tip, barb(-1.3)];
        Shape::Line { points, width: 0.7 * line, colour: self.colour }
    }
}

/// A hole in a wall, with cracks round it.
fn breach(pos: Pos) -> [Shape; 3] {
    let (centre, colour) = (Point::centre_of(pos), colour::FLOOR);
    let crack = |x: f32| {
        let points = vec![centre.moved(-x, -0.36), centre.moved(x, 0.36)];
        Shape::Line { points, width: 0.07, colour }
    };
    [Shape::Disc { centre, radius: 0.29, colour }, crack(0.36), crack(-0.36)]
}

/// A row of dots, for a jump. They are white-edged, so that they show on walls too.
pub(super) fn dotted(ends: [Pos; 2], width: f32, colour: Rgb) -> impl Iterator<Item = Shape> {
    let [from, to] = ends.map(Point::centre_of);
    let (x, y) = (to.x - from.x, to.y - from.y);
    let count = (x.hypot(y) / (3.0 * width)).clamp(1.0, 400.0) as u32;
    (1..count).flat_map(move |dot| {
        let share = dot as f32 / count as f32;
        let centre = from.moved(x * share, y * share);
        [(0.75, colour::WHITE), (0.5, colour)].map(|(part, colour)| Shape::Disc {
            centre,
            radius: part * width,
            colour,
        })
    })
}

/// The parts of a route between its jumps.
pub(super) fn walks(route: &[Pos]) -> impl Iterator<Item = &[Pos]> {
    route.chunk_by(|a, b| (a.row - b.row).abs() <= 1 && (a.col - b.col).abs() <= 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::maze;
    use crate::testing;

    fn journey(picture: &str, settings: &str) -> Option<Journey> {
        let mut puzzle = testing::puzzle(&maze::KIND, picture, &format!("solver=bfs {settings}"));
        puzzle.add_used_extras();
        let route = Route::new(testing::answer(&puzzle).route.unwrap());
        Journey::of(&route, &MarkedBoard::bare(&puzzle.tiles, &puzzle.board), puzzle.size().rect())
    }

    #[test]
    fn a_route_that_only_turns_is_plain() {
        assert!(journey("S.#/#.X", "").is_none());
    }

    #[test]
    fn the_way_there_and_the_way_back_lie_apart_and_differ_in_colour() {
        let journey = journey("*..S....X", "").unwrap();
        let [there, back] = &journey.strokes[..] else { panic!("two strokes") };
        let [above, below] = [there, back].map(|it| it.ends(journey.offset(it))[0].y);
        assert!(below - above > 2.0 * LANE_WIDTH && there.colour != back.colour);
        assert_eq!(journey.tags, [(Pos::new(0, 0), "1 gem".to_owned(), back.colour)]);
    }

    #[test]
    fn a_route_goes_into_one_portal_and_comes_out_of_the_other() {
        let journey = journey("S.@#@.X", "").unwrap();
        assert_eq!(journey.jumps[0].0, [Pos::new(0, 2), Pos::new(0, 4)]);
        let spans = journey.strokes.iter().map(|it| (it.from.col, it.length));
        assert_eq!(Vec::from_iter(spans), [(0, 2), (4, 2)]);
    }

    #[test]
    fn a_broken_wall_is_shown() {
        assert_eq!(journey("S#X", "breaks=1").unwrap().broken_walls, [Pos::new(0, 1)]);
    }

    #[test]
    fn tags_name_keys_in_order_and_shorten_long_rows() {
        let tags = journey("Sbacdf.X", "").unwrap().tags.into_iter().map(|(_, text, _)| text);
        assert_eq!(Vec::from_iter(tags), ["b", "a b", "a b c", "a–d", "a–d f"]);
    }
}
