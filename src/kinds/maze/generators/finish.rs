//! Loops and costs, which can be added to any generated maze.

use rand::RngExt;

use super::narration::{BRAIDED, cost_mark};
use super::site::Site;
use crate::grid::{Dir, Pos};
use crate::kinds::maze::tiles::{OPEN, WALL};
use crate::kinds::noise;
use crate::puzzle::{Form, Setting, Work};
use crate::recording::Recorder;
use crate::words::{Phrase, phrase};

const PERCENT: Form = Form::Count { min: 0, max: 100 };
pub(super) const BRAID: Setting = Setting::new(
    "braid",
    phrase!("Loops, %"),
    phrase!("The percentage of dead ends to open into loops."),
    "0",
    PERCENT,
);
pub(super) const TERRAIN: Setting = Setting::new(
    "terrain",
    phrase!("Terrain, %"),
    phrase!("The percentage of the board under patches that cost 2 to 9."),
    "0",
    PERCENT,
);
pub(super) const SETTINGS: &[Setting] = &[BRAID, TERRAIN];

/// The last two lines of every generator's pseudocode.
pub(super) const BRAID_LINE: Phrase = phrase!("braid: open some dead ends");
pub(super) const TERRAIN_LINE: Phrase = phrase!("terrain: lay patches of cost");

pub(super) fn braid(site: &mut Site<'_, impl Recorder>) -> Work<()> {
    let percent: u32 = site.settings.number(&BRAID);
    if percent == 0 {
        return Ok(());
    }
    site.beat();
    let is_open =
        |site: &Site<'_, _>, pos: Pos| site.board().get(pos).is_some_and(|tile| tile != WALL);
    for pos in site.lattice.inside.positions() {
        let ways = Dir::SIDES.into_iter().filter(|&dir| is_open(site, pos.step(dir)));
        if !is_open(site, pos) || ways.count() != 1 || !site.random.random_ratio(percent, 100) {
            continue;
        }
        let through_thin_wall = site.pick_side(|site, dir| {
            !is_open(site, pos.step(dir)) && is_open(site, pos.step(dir).step(dir))
        });
        if let Some(dir) = through_thin_wall {
            site.paint(pos.step(dir), BRAIDED)?;
        }
    }
    Ok(())
}

/// Covers the highest ground of some random hills. The higher it is, the more it costs.
pub(super) fn lay_terrain(site: &mut Site<'_, impl Recorder>) -> Work<()> {
    let percent: u32 = site.settings.number(&TERRAIN);
    if percent == 0 {
        return Ok(());
    }
    site.beat();
    let size = site.board().size();
    let heights = noise::hills(size, (size.rows.max(size.cols) / 5).clamp(3, 24), site.random);
    let (foot, peak) = (noise::contour(&heights, percent), noise::contour(&heights, 1));
    for pos in size.positions() {
        if site.board()[pos] == OPEN && heights[pos] >= foot {
            let rise = u32::from(heights[pos].min(peak) - foot) * 8 / (u32::from(peak - foot) + 1);
            site.paint(pos, cost_mark(2 + rise as u8))?;
        }
    }
    Ok(())
}
