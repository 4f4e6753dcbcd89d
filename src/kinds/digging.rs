//! The way out through the fewest walls, for a puzzle that has no other.

use std::collections::VecDeque;

use crate::grid::{Dir, Footprints, Grid, Pos, Size};
use crate::progress::Progress;
use crate::puzzle::Work;

/// What a place is to someone who digs. It may be just off the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ground {
    Open,
    Wall,
    /// Not even digging gets through.
    Barrier,
    WayOut,
}

pub(super) struct Digging {
    /// To the way out, or to the edge if that is off the board.
    pub route: Option<Vec<Pos>>,
    pub is_behind_no_wall: Grid<bool>,
    pub footprints: Footprints,
}

/// Floods through no wall, then one, then two, until it meets a way out.
pub(super) fn dig(
    size: Size,
    start: Pos,
    directions: &[Dir],
    ground: impl Fn(Pos) -> Ground,
    progress: &Progress,
) -> Work<Digging> {
    let (mut footprints, mut is_behind_no_wall) =
        (Footprints::new(size), Grid::filled(size, false));
    let (mut open, mut walls, mut has_dug) = (VecDeque::from([start]), VecDeque::new(), false);
    while let Some(from) = open.pop_front() {
        progress.check()?;
        is_behind_no_wall[from] = !has_dug;
        for &dir in directions {
            let to = from.step(dir);
            let queue = match ground(to) {
                Ground::Open => &mut open,
                Ground::Wall => &mut walls,
                Ground::Barrier => continue,
                Ground::WayOut => {
                    let mut route = footprints.route_to(from);
                    route.extend(size.contains(to).then_some(to));
                    return Ok(Digging { route: Some(route), is_behind_no_wall, footprints });
                }
            };
            if footprints.entered_by(to).is_none() && to != start {
                footprints.enter(to, dir);
                queue.push_back(to);
            }
        }
        if open.is_empty() {
            (open, walls, has_dug) = (walls, open, true);
        }
    }
    Ok(Digging { route: None, is_behind_no_wall, footprints })
}
