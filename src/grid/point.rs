use std::ops::{Add, Mul, Sub};

use super::Pos;

/// A place on the board, in cells from its top left corner. The difference between two is a
/// vector.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn centre_of(pos: Pos) -> Self {
        Self { x: pos.col as f32 + 0.5, y: pos.row as f32 + 0.5 }
    }

    pub fn moved(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub fn cell(self) -> Pos {
        Pos::new(self.y.floor() as i32, self.x.floor() as i32)
    }

    pub fn length(self) -> f32 {
        self.y.hypot(self.x)
    }

    pub fn dot(self, other: Self) -> f32 {
        self.y * other.y + self.x * other.x
    }

    /// The area of their parallelogram, which is positive if `other` is clockwise of this.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}
