use super::{Dir, Field, Pos, Size};

/// The move by which a search entered each cell.
pub struct Footprints(Field<u8>);

impl Footprints {
    pub fn new(size: Size) -> Self {
        Self(Field::zeroed(size))
    }

    #[inline]
    pub fn enter(&mut self, pos: Pos, by: Dir) {
        self.0[pos] = by as u8 + 1;
    }

    #[inline]
    pub fn entered_by(&self, pos: Pos) -> Option<Dir> {
        Dir::ALL.get(usize::from(self.0[pos]).wrapping_sub(1)).copied()
    }

    /// The walk that ends at `end`, from the cell that no move entered.
    pub fn route_to(&self, end: Pos) -> Vec<Pos> {
        let back = |&pos: &Pos| Some(pos - self.entered_by(pos)?.delta());
        let mut route: Vec<Pos> = std::iter::successors(Some(end), back).collect();
        route.reverse();
        route
    }
}
