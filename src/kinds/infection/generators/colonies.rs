//! On a map of random hills, the virus holds the slopes and humans the tops and the valleys.

use rand::RngExt;

use crate::grid::{Board, Dir, Pos};
use crate::kinds::infection::tiles::{HUMAN, VIRUS};
use crate::kinds::noise;
use crate::progress::Progress;
use crate::puzzle::{Form, Generator, Maker, Recipe, Setting, Work};
use crate::words::phrase;

const COVER: Setting = Setting::new(
    "cover",
    phrase!("Cover"),
    phrase!("The percentage of the board that the colonies take, with their pockets."),
    "40",
    Form::Count { min: 1, max: 100 },
);
const GAPS: Setting = Setting::new(
    "gaps",
    phrase!("Gaps"),
    phrase!("The percentage of virus cells left out. A gap may save a whole pocket."),
    "1",
    Form::Count { min: 0, max: 100 },
);

pub(super) static GENERATOR: Generator = Generator {
    name: "colonies",
    title: phrase!("Colonies"),
    summary: phrase!("Rings of virus around pockets of humans, some of them with a gap."),
    pseudocode: &[],
    settings: &[COVER, GAPS],
    maker: Maker::instant(make),
};

fn make(recipe: &Recipe, progress: &Progress) -> Work<Board> {
    let (size, random) = (recipe.size, &mut recipe.random());
    let cover: u32 = recipe.settings.number(&COVER);
    let gaps: u32 = recipe.settings.number(&GAPS);
    let mut heights = noise::hills(size, (size.rows.min(size.cols) / 8).clamp(2, 12), random);
    progress.check()?;
    // The ground falls away towards the border, so that colonies close before they reach it.
    for pos in size.positions() {
        let inset = pos.row.min(pos.col).min(size.rows - 1 - pos.row).min(size.cols - 1 - pos.col);
        heights[pos] = heights[pos] / 4 * [0, 3, 4][inset.min(2) as usize];
    }
    let slope = noise::contour(&heights, cover).max(1);
    let top = noise::contour(&heights, cover / 2).max(1);
    progress.check()?;
    let is_pocket = |pos: Pos| heights.get(pos).is_some_and(|height| height >= top);
    Ok(Board::from_fn(size, |pos| {
        let is_ring = heights[pos] >= slope || Dir::ALL.iter().any(|&dir| is_pocket(pos.step(dir)));
        if is_ring && !is_pocket(pos) && !random.random_ratio(gaps, 100) { VIRUS } else { HUMAN }
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kinds::generated::{recipe, small_sizes};
    use crate::kinds::infection::KIND;

    #[test]
    fn without_gaps_there_is_a_pocket_wherever_one_fits() {
        let progress = &Progress::default();
        for (seed, size) in (0..).zip(small_sizes().filter(|size| size.rows.min(size.cols) >= 3)) {
            let puzzle = recipe(&KIND, "colonies", size, seed, "gaps=0").make(progress).unwrap();
            assert!(puzzle.output(progress).unwrap().board.count(b'I') > 0, "{:?}", puzzle.board);
        }
    }
}
