//! Loops and costs, which can be added to any generated maze.

use rand::RngExt;

use super::narration::{BRAIDED, cost_mark};
use super::recorded_board::RecordedBoard;
use super::settings::{BRAID, TERRAIN};
use crate::kinds::maze::tiles::{OPEN, WALL};
use crate::kinds::noise;
use crate::puzzle::Work;
use crate::recording::Recorder;
use crate::words::{Phrase, phrase};

/// The last two lines of every generator's pseudocode.
pub(super) const BRAID_LINE: Phrase = phrase!("braid: open some dead ends");
pub(super) const TERRAIN_LINE: Phrase = phrase!("terrain: lay patches of cost");

pub(super) fn braid(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
    let percent: u32 = maze.recipe.settings.number(&BRAID);
    if percent == 0 {
        return Ok(());
    }
    maze.phase();
    for pos in maze.lattice.inside.positions() {
        let ways = pos.sides().into_iter().filter(|&it| maze.is_open(it));
        if !maze.is_open(pos) || ways.count() != 1 || !maze.random.random_ratio(percent, 100) {
            continue;
        }
        let through_thin_wall = maze.pick_side(|maze, dir| {
            maze.board().get(pos.step(dir)) == Some(WALL) && maze.is_open(pos.step(dir).step(dir))
        });
        if let Some(dir) = through_thin_wall {
            maze.paint(pos.step(dir), BRAIDED)?;
        }
    }
    Ok(())
}

/// Covers the highest ground of some random hills. The higher it is, the more it costs.
pub(super) fn lay_terrain(maze: &mut RecordedBoard<'_, impl Recorder>) -> Work<()> {
    let percent: u32 = maze.recipe.settings.number(&TERRAIN);
    if percent == 0 {
        return Ok(());
    }
    maze.phase();
    let size = maze.board().size();
    let heights = noise::hills(size, (size.longest_side() / 5).clamp(3, 24), maze.random);
    let (foot, peak) = (noise::contour(&heights, percent), noise::contour(&heights, 1));
    for pos in size.positions() {
        if maze.board()[pos] == OPEN && heights[pos] >= foot {
            let rise = u32::from(heights[pos].min(peak) - foot) * 8 / (u32::from(peak - foot) + 1);
            maze.repaint(pos, cost_mark(2 + rise as u8))?;
        }
    }
    Ok(())
}
