//! Where an underlay lies, in the numbers that a person would give.

use super::Spot;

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
    pub fn of([origin, right, below]: [Spot; 3]) -> Self {
        let (across, down) = (right - origin, below - origin);
        let (width, height) = (across.length(), down.length());
        let middle = (right + below) * 0.5;
        Self {
            top: middle.row - height / 2.0,
            left: middle.col - width / 2.0,
            height,
            width,
            // Adding zero turns -0 into 0.
            turn: (-down.col).atan2(down.row).to_degrees() + 0.0,
            is_mirrored: across.cross(down) < 0.0,
        }
    }

    pub fn corners(self) -> [Spot; 3] {
        let (sin, cos) = self.turn.to_radians().sin_cos();
        let width = if self.is_mirrored { -self.width } else { self.width };
        let (across, down) =
            (Spot { row: sin, col: cos } * width, Spot { row: cos, col: -sin } * self.height);
        let middle = Spot { row: self.top + self.height / 2.0, col: self.left + self.width / 2.0 };
        let origin = middle - (across + down) * 0.5;
        [origin, origin + across, origin + down]
    }
}

/// Where the corners go when one of the four, counted clockwise from the top left, is dragged `to`
/// a spot, and the opposite one stays. Unless it `stretches`, the picture keeps its proportions.
pub fn drag_corner(corners: [Spot; 3], corner: usize, to: Spot, stretches: bool) -> [Spot; 3] {
    const LEAST_FACTOR: f32 = 0.02;
    let all = all_corners(corners);
    let [held, one, fixed, other] = [0, 1, 2, 3].map(|on| all[(corner + on) % 4]);
    let (a, b, diagonal) = (one - fixed, other - fixed, held - fixed);
    let shares =
        |spot: Spot| [(spot - fixed).cross(b), a.cross(spot - fixed)].map(|it| it / a.cross(b));
    let even = (to - fixed).dot(diagonal) / diagonal.dot(diagonal);
    let factors = if stretches { shares(to) } else { [even; 2] }.map(|it| it.max(LEAST_FACTOR));
    corners.map(|spot| {
        let [of_a, of_b] = shares(spot);
        fixed + a * (of_a * factors[0]) + b * (of_b * factors[1])
    })
}

/// Clockwise from the top left.
pub fn all_corners([origin, right, below]: [Spot; 3]) -> [Spot; 4] {
    [origin, right, right + below - origin, below]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spots(places: [(f32, f32); 3]) -> [Spot; 3] {
        places.map(|(row, col)| Spot { row, col })
    }

    #[track_caller]
    fn assert_near(found: [Spot; 3], wanted: [Spot; 3]) {
        assert!((0..3).all(|at| (found[at] - wanted[at]).length() < 1e-4), "{found:?}");
    }

    #[test]
    fn numbers_give_back_the_corners_however_they_are_flipped_or_turned() {
        let plain = spots([(1.0, 2.0), (1.0, 10.0), (5.0, 2.0)]);
        let numbers =
            Alignment { top: 1.0, left: 2.0, height: 4.0, width: 8.0, ..Default::default() };
        assert_eq!(Alignment::of(plain), numbers);
        let turned = spots([(-1.0, 8.0), (7.0, 8.0), (-1.0, 4.0)]);
        assert_near(Alignment { turn: 90.0, ..numbers }.corners(), turned);
        let flipped = spots([(5.0, 2.0), (5.0, 10.0), (1.0, 2.0)]);
        for corners in [plain, turned, flipped, Alignment { turn: -3.5, ..numbers }.corners()] {
            assert_near(Alignment::of(corners).corners(), corners);
        }
    }

    #[test]
    fn a_dragged_corner_leaves_the_opposite_one_where_it_is() {
        let corners = spots([(0.0, 0.0), (0.0, 8.0), (4.0, 0.0)]);
        let drag = |corner, row, col, stretches| {
            drag_corner(corners, corner, Spot { row, col }, stretches)
        };
        assert_near(drag(2, 8.0, 16.0, false), spots([(0.0, 0.0), (0.0, 16.0), (8.0, 0.0)]));
        assert_near(drag(0, 2.0, 4.0, false), spots([(2.0, 4.0), (2.0, 8.0), (4.0, 4.0)]));
        assert_near(drag(1, 3.0, 9.0, true), spots([(3.0, 0.0), (3.0, 9.0), (4.0, 0.0)]));
        assert!(Alignment::of(drag(2, -5.0, -5.0, false)).width > 0.0);
    }
}
