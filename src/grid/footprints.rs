use super::{Dir, Field, Pos, Size};

/// The move by which a search entered each cell.
pub struct Footprints(Field<u8>);

impl Footprints {
    pub fn new(size: Size) -> Self {
        Self(Field::zeroed(size))
    }

    #[inline]
    pub fn enter(&mut self, pos: Pos, by: Dir) {
        self.0[pos] = Dir::code(Some(by));
    }

    #[inline]
    pub fn entered_by(&self, pos: Pos) -> Option<Dir> {
        Dir::from_code(self.0[pos])
    }

    /// The walk that ends at `end`, from the cell that no move entered.
    pub fn route_to(&self, end: Pos) -> Vec<Pos> {
        route_back(end, |pos| Some(pos - self.entered_by(pos)?.delta()))
    }
}

/// The route that ends at `end`, from the cell that has no step back.
#[inline]
pub fn route_back(end: Pos, step_back: impl Fn(Pos) -> Option<Pos>) -> Vec<Pos> {
    let mut route: Vec<Pos> = std::iter::successors(Some(end), |&pos| step_back(pos)).collect();
    route.reverse();
    route
}
