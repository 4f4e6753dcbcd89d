//! Where an underlay lies, in the numbers that a person would give.

use crate::grid::Point;

/// A rectangle on the board, in cells, which is then turned about its middle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Alignment {
    pub top: f32,
    pub left: f32,
    pub height: f32,
    pub width: f32,
    /// Clockwise, in degrees.
    pub turn: f32,
    /// Left and right have changed places.
    pub is_mirrored: bool,
}

impl Alignment {
    /// Corners that are not those of a rectangle lose their slant.
    pub fn of([origin, right, below]: [Point; 3]) -> Self {
        let (across, down) = (right - origin, below - origin);
        let (width, height) = (across.length(), down.length());
        let middle = (right + below) * 0.5;
        Self {
            top: middle.y - height / 2.0,
            left: middle.x - width / 2.0,
            height,
            width,
            // Adding zero turns -0 into 0.
            turn: (-down.x).atan2(down.y).to_degrees() + 0.0,
            is_mirrored: across.cross(down) < 0.0,
        }
    }

    pub fn corners(self) -> [Point; 3] {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        let width = if self.is_mirrored { -self.width } else { self.width };
        let (across, down) =
            (Point { x: cos, y: sin } * width, Point { x: -sin, y: cos } * self.height);
        let middle = Point { x: self.left + self.width / 2.0, y: self.top + self.height / 2.0 };
        let origin = middle - (across + down) * 0.5;
        [origin, origin + across, origin + down]
    }
}

/// Where the corners go when one of the four, counted clockwise from the top left, is dragged `to`
/// a point, and the opposite one stays. Unless it `stretches`, the picture keeps its proportions.
pub fn drag_corner(corners: [Point; 3], corner: usize, to: Point, stretches: bool) -> [Point; 3] {
    const LEAST_FACTOR: f32 = 0.02;
    let all = all_corners(corners);
    let [held, one, fixed, other] = [0, 1, 2, 3].map(|on| all[(corner + on) % 4]);
    let (a, b, diagonal) = (one - fixed, other - fixed, held - fixed);
    let shares =
        |point: Point| [(point - fixed).cross(b), a.cross(point - fixed)].map(|it| it / a.cross(b));
    let even = (to - fixed).dot(diagonal) / diagonal.dot(diagonal);
    let factors = if stretches { shares(to) } else { [even; 2] }.map(|it| it.max(LEAST_FACTOR));
    corners.map(|point| {
        let [of_a, of_b] = shares(point);
        fixed + a * (of_a * factors[0]) + b * (of_b * factors[1])
    })
}

/// Clockwise from the top left.
pub fn all_corners([origin, right, below]: [Point; 3]) -> [Point; 4] {
    [origin, right, right + below - origin, below]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(places: [(f32, f32); 3]) -> [Point; 3] {
        places.map(|(row, col)| Point { x: col, y: row })
    }

    #[track_caller]
    fn assert_near(found: [Point; 3], wanted: [Point; 3]) {
        assert!((0..3).all(|at| (found[at] - wanted[at]).length() < 1e-4), "{found:?}");
    }

    #[test]
    fn numbers_give_back_the_corners_however_they_are_flipped_or_turned() {
        let plain = points([(1.0, 2.0), (1.0, 10.0), (5.0, 2.0)]);
        let numbers =
            Alignment { top: 1.0, left: 2.0, height: 4.0, width: 8.0, ..Default::default() };
        assert_eq!(Alignment::of(plain), numbers);
        let turned = points([(-1.0, 8.0), (7.0, 8.0), (-1.0, 4.0)]);
        assert_near(Alignment { turn: 90.0, ..numbers }.corners(), turned);
        let flipped = points([(5.0, 2.0), (5.0, 10.0), (1.0, 2.0)]);
        for corners in [plain, turned, flipped, Alignment { turn: -3.5, ..numbers }.corners()] {
            assert_near(Alignment::of(corners).corners(), corners);
        }
    }

    #[test]
    fn a_dragged_corner_leaves_the_opposite_one_where_it_is() {
        let corners = points([(0.0, 0.0), (0.0, 8.0), (4.0, 0.0)]);
        let drag = |corner, row, col, stretches| {
            drag_corner(corners, corner, Point { x: col, y: row }, stretches)
        };
        assert_near(drag(2, 8.0, 16.0, false), points([(0.0, 0.0), (0.0, 16.0), (8.0, 0.0)]));
        assert_near(drag(0, 2.0, 4.0, false), points([(2.0, 4.0), (2.0, 8.0), (4.0, 4.0)]));
        assert_near(drag(1, 3.0, 9.0, true), points([(3.0, 0.0), (3.0, 9.0), (4.0, 0.0)]));
        assert!(Alignment::of(drag(2, -5.0, -5.0, false)).width > 0.0);
    }
}
