//! Cells as rectangles, for a geometry in which they are not the squares that a medium draws.

use super::detail::RULING;
use super::{Geometry, Pixels, Point, Shape};
use crate::grid::{Dir, Pos, Rect, Size};
use crate::recording::{Rgb, colour};

/// The cells of `window` in their `colours`, for drawing over a ground of `floor`.
pub(super) fn cells(
    geometry: Geometry,
    window: Rect,
    colours: &Pixels,
    [floor, wall]: [Rgb; 2],
) -> Vec<Shape> {
    let mut shapes = Vec::new();
    // Stretches overlap both ways, so that no seam shows where a medium smooths their edges.
    for pos in colours.size().positions().filter(|&pos| colours[pos] != floor) {
        let is_alike = |other: &Pos| colours.get(*other) == Some(colours[pos]);
        let is_alone = !Dir::SIDES.into_iter().any(|dir| is_alike(&pos.step(dir)));
        for dir in [Dir::Right, Dir::Down].into_iter().take(if is_alone { 1 } else { 2 }) {
            if is_alike(&pos.step(dir.opposite())) {
                continue;
            }
            let onward = std::iter::successors(Some(pos.step(dir)), |pos| Some(pos.step(dir)));
            if let Some(last) = onward.take_while(is_alike).last().or(is_alone.then_some(pos)) {
                let block = Rect::spanning(window.origin + pos, window.origin + last);
                shapes.push(rectangle(geometry.corners(block), colours[pos]));
            }
        }
    }
    // Walls go on top, or a medium that rounds to its pixels would paint them over.
    shapes.sort_by_key(|shape| matches!(shape, Shape::Rectangle { colour, .. } if *colour == wall));
    shapes
}

/// What the outer wall leaves of the board's edge, which is paper.
pub(super) fn margin(geometry: Geometry, board: Size) -> impl Iterator<Item = Shape> {
    let ([first, last], [origin, end]) =
        (geometry.corners(board.rect()), Geometry::Squares.corners(board.rect()));
    let strips = [
        [origin, Point { y: first.y, ..end }],
        [origin, Point { x: first.x, ..end }],
        [Point { y: last.y, ..origin }, end],
        [Point { x: last.x, ..origin }, end],
    ];
    let strips = strips.into_iter().filter(|[from, to]| from.x < to.x && from.y < to.y);
    strips.map(|corners| rectangle(corners, colour::WHITE))
}

/// A line `width` wide along each open side, where a wall could be drawn.
pub(super) fn guides(
    geometry: Geometry,
    open: impl Iterator<Item = (Pos, Rgb)>,
    width: f32,
) -> Vec<Shape> {
    let guide = |(pos, fill): (Pos, Rgb)| {
        let ([from, to], middle) =
            (geometry.corners(Rect::spanning(pos, pos)), Point::centre_of(pos));
        let corners = if pos.row % 2 == 0 {
            [Point { y: middle.y, ..from }, Point { y: middle.y + width, ..to }]
        } else {
            [Point { x: middle.x, ..from }, Point { x: middle.x + width, ..to }]
        };
        rectangle(corners, fill.mixed(RULING.0, RULING.1))
    };
    open.map(guide).collect()
}

fn rectangle([from, to]: [Point; 2], colour: Rgb) -> Shape {
    let centre = Point { x: from.x.midpoint(to.x), y: from.y.midpoint(to.y) };
    Shape::Rectangle { centre, width: to.x - from.x, height: to.y - from.y, rounding: 0.0, colour }
}
