//! What an author is told of traps.

use super::INTO_A_TRAP;
use crate::grid::Pos;
use crate::kinds::maze::states::maze::{Rule, StateMaze};
use crate::kinds::maze::tiles::key_name;
use crate::puzzle::Insight;
use crate::words::{listed, sentences, tr};

pub fn remark(maze: &StateMaze, traps: &[Pos], way_in: &[Pos], best: &[Pos]) -> Insight {
    let end = way_in[way_in.len() - 1];
    let text = sentences([
        tr!("The player can be trapped for good on {n} cell."
            | "The player can be trapped for good on {n} cells." % traps.len()),
        tr!(
            "The shortest way in takes {n} move, to {end}."
                | "The shortest way in takes {n} moves, to {end}." % way_in.len() - 1,
            end
        ),
        cause(maze, way_in, best).unwrap_or_default(),
    ]);
    let replay = Some(&INTO_A_TRAP);
    Insight { cells: vec![end], route: way_in.to_vec(), replay, ..Insight::new(text) }
}

/// Why a cell that the `best` route crosses is a trap to someone who comes by the `way_in`.
fn cause(maze: &StateMaze, way_in: &[Pos], best: &[Pos]) -> Option<String> {
    let arrival = best.iter().position(|pos| Some(pos) == way_in.last())?;
    let key =
        |&pos: &Pos| if let Rule::Key(number) = maze.rule_at(pos) { Some(number) } else { None };
    let mut lacking: Vec<u8> = best[..arrival].iter().filter_map(key).collect();
    lacking.sort_unstable();
    lacking.dedup();
    lacking.retain(|&number| way_in.iter().all(|pos| key(pos) != Some(number)));
    let names = listed(lacking.iter().map(|&number| key_name(number)));
    (!lacking.is_empty()).then(|| {
        tr!(
            "It gets there without key {names}, which the best route fetches first."
                | "It gets there without keys {names}, which the best route fetches first."
                    % lacking.len(),
            names
        )
    })
}

/// For a maze that can be won and has no trap, if it has a tile that could have made one.
pub fn all_clear(maze: &StateMaze) -> Option<Insight> {
    let has_no_way_back = |pos| matches!(maze.rule_at(pos), Rule::OneWay(_) | Rule::Ice);
    let could_trap = maze.size().positions().any(has_no_way_back);
    could_trap.then(|| Insight::new(tr!("No trap: wherever the player goes, they can still win.")))
}
