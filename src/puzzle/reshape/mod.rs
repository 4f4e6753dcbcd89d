//! Giving a puzzle another size.

mod stretch;
mod walls;

use std::sync::Arc;

use super::{Annotation, Mapping, Puzzle, RoomPart};
use crate::grid::{Letter, Pos, Rect, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reshape {
    /// Keeps the cells under `window`, which may reach past the board, with `outside` there.
    Frame { window: Rect, outside: Letter },
    /// The same with blank ground outside, and an outer wall goes to the new edge.
    MoveEdges(Rect),
    /// The same map in more cells, or in fewer.
    Stretch(Size),
}

impl Reshape {
    pub fn size(self) -> Size {
        match self {
            Self::Frame { window, .. } | Self::MoveEdges(window) => window.size,
            Self::Stretch(size) => size,
        }
    }
}

impl Puzzle {
    /// With its labels, its underlay and its scale. Neither size may be empty.
    pub fn reshaped(&self, reshape: Reshape) -> Self {
        let (mut details, size) = (self.details.clone(), reshape.size());
        let onto = |window: Rect| Mapping::shift(Pos::default() - window.origin);
        let mut board = match reshape {
            Reshape::Frame { window, outside } => {
                details.follow(onto(window), size);
                self.board.window(window, outside)
            }
            Reshape::MoveEdges(window) if self.has_outer_wall() && walls::has_inside(size) => {
                let place = |pos| walls::place(pos, self.size(), window);
                details.follow(onto(window), size);
                // A label in the wall goes where the wall goes, and one that the wall lands on is cut.
                let is_buried = |label: &&Annotation| matches!(**label, Annotation::Text { at, .. } if !self.size().on_border(at) && size.on_border(place(at)));
                let kept: Vec<Annotation> =
                    self.details.annotations.iter().filter(|it| !is_buried(it)).cloned().collect();
                details.annotations = Annotation::carried(&kept, place, size);
                walls::moved(&self.board, &self.tiles, window)
            }
            Reshape::MoveEdges(window) => {
                return self.reshaped(Reshape::Frame { window, outside: self.tiles.blank });
            }
            Reshape::Stretch(size) => {
                details.follow(Mapping::stretch(self.size(), size), size);
                stretch::stretched(&self.board, &self.tiles, size)
            }
        };
        if let Reshape::Frame { window, .. } | Reshape::MoveEdges(window) = reshape
            && details.thin_walls
        {
            // New rooms need posts, and so do those where the outer wall stood.
            let inner = self.size().rect().grown(-1);
            let new = size.positions().filter(|&pos| !inner.contains(pos + window.origin));
            for post in new.filter(|&pos| RoomPart::of(pos) == RoomPart::Post) {
                if board[post] == self.tiles.blank {
                    board[post] = self.tiles.solid;
                }
            }
        }
        Self { board: Arc::new(board), details, ..self.clone() }
    }
}

#[cfg(test)]
mod tests;
