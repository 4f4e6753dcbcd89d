use super::EditName;
use crate::grid::{Board, Letter, Size};
use crate::puzzle::{Mapping, Tileset};

/// A change to a whole board or piece that can be taken back without a copy of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipLeftRight,
    FlipTopBottom,
    RotateClockwise,
    RotateAnticlockwise,
    Invert,
}

impl Transform {
    pub fn name(self) -> EditName {
        match self {
            Self::FlipLeftRight | Self::FlipTopBottom => EditName::Flip,
            Self::RotateClockwise | Self::RotateAnticlockwise => EditName::Rotate,
            Self::Invert => EditName::Invert,
        }
    }

    pub fn inverse(self) -> Self {
        match self {
            Self::RotateClockwise => Self::RotateAnticlockwise,
            Self::RotateAnticlockwise => Self::RotateClockwise,
            own_inverse => own_inverse,
        }
    }

    pub fn size_after(self, size: Size) -> Size {
        let turns = matches!(self, Self::RotateClockwise | Self::RotateAnticlockwise);
        if turns { Size::new(size.cols, size.rows) } else { size }
    }

    /// Where it takes the cells of a board of `size`.
    pub fn mapping(self, size: Size) -> Mapping {
        match self {
            Self::FlipLeftRight => Mapping::flip_left_right(size),
            Self::FlipTopBottom => Mapping::flip_top_bottom(size),
            Self::RotateClockwise => Mapping::rotate_clockwise(size),
            Self::RotateAnticlockwise => Mapping::rotate_anticlockwise(size),
            Self::Invert => Mapping::NONE,
        }
    }

    pub fn apply(self, tiles: &Tileset, board: &Board) -> Board {
        let moved = self.moved(tiles, board);
        match tiles.turned(|dir| self.mapping(board.size()).direction(dir)) {
            Some(turned) => moved.map(|letter| turned[usize::from(letter)]),
            None => moved,
        }
    }

    fn moved(self, tiles: &Tileset, board: &Board) -> Board {
        match self {
            Self::FlipLeftRight => board.flipped_left_right(),
            Self::FlipTopBottom => board.flipped_top_bottom(),
            Self::RotateClockwise => board.rotated_clockwise(),
            Self::RotateAnticlockwise => board.rotated_anticlockwise(),
            Self::Invert => board.map(|letter: Letter| match letter {
                _ if letter == tiles.blank => tiles.solid,
                _ if letter == tiles.solid => tiles.blank,
                other => other,
            }),
        }
    }
}
