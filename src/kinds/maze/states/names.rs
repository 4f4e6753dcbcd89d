//! States in words.

use super::holdings::{Held, HeldSets, bits};
use super::maze::{Rule, StateMaze};
use super::state::State;
use crate::grid::Dir;
use crate::kinds::maze::tiles::{door_name, key_name};
use crate::words::{listed, tr, with_commas};

/// "a b"
fn keys(set: u32) -> String {
    bits(set).map(|number| key_name(number).to_string()).collect::<Vec<String>>().join(" ")
}

/// "gems 1–4 7", counted in reading order.
fn gems(gems: &[u32]) -> String {
    let run = |run: &[u32]| match run {
        [first, _, .., last] => format!("{}–{}", first + 1, last + 1),
        _ => run.iter().map(|gem| (gem + 1).to_string()).collect::<Vec<String>>().join(" "),
    };
    let numbers = gems.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<String>>().join(" ");
    if gems.len() == 1 { tr!("gem {numbers}", numbers) } else { tr!("gems {numbers}", numbers) }
}

/// What sets a layer apart, with its keys as `of_keys` has them. Empty where a maze has one layer.
fn parts(
    maze: &StateMaze,
    holdings: &HeldSets,
    (held, broken): (Held, u8),
    of_keys: fn(u32) -> String,
) -> Vec<String> {
    let key_set = holdings.keys(held);
    let parts = [
        (key_set != 0).then(|| of_keys(key_set)),
        (holdings.gem_count(held) > 0).then(|| gems(&holdings.gems(held))),
        (broken > 0).then(|| tr!("{n} wall broken" | "{n} walls broken" % broken)),
    ];
    if parts.iter().any(Option::is_some) {
        return parts.into_iter().flatten().collect();
    }
    Vec::from_iter(match () {
        _ if maze.keys != 0 => Some(tr!("no keys")),
        _ if !maze.gems.is_empty() => Some(tr!("no gems")),
        _ => (maze.breaks > 0).then(|| tr!("no walls broken")),
    })
}

/// "no keys", "a b", "a, 2 walls broken"
pub fn layer(maze: &StateMaze, holdings: &HeldSets, layer: (Held, u8)) -> String {
    with_commas(parts(maze, holdings, layer, keys))
}

/// "3,4 with keys a b, facing right"
pub fn state(maze: &StateMaze, holdings: &HeldSets, state: State) -> String {
    let of_keys = |set: u32| match set.count_ones() {
        1 => tr!("key {names}", names = keys(set)),
        _ => tr!("keys {names}", names = keys(set)),
    };
    let (pos, it) = (maze.pos_of(state), maze.packing.unpack(state));
    let held = listed(parts(maze, holdings, (it.held, it.broken), of_keys));
    match (held.is_empty(), it.facing.map(Dir::name)) {
        (true, None) => pos.to_string(),
        (true, Some(way)) => tr!("{pos} facing {way}", pos, way),
        (false, None) => tr!("{pos} with {held}", pos, held),
        (false, Some(way)) => tr!("{pos} facing {way} with {held}", pos, way, held),
    }
}

/// What a move did besides moving, if anything.
pub fn event(maze: &StateMaze, from: State, to: State) -> Option<String> {
    let (place, is_richer) =
        (maze.packing.place(to), maze.packing.held(from) != maze.packing.held(to));
    Some(match maze.at(place).rule {
        Rule::Key(number) if is_richer => tr!("That picks up key {name}.", name = key_name(number)),
        Rule::Gem if is_richer => tr!("That picks up a gem."),
        Rule::Door(number) => {
            tr!("Key {key} opens door {door}.", key = key_name(number), door = door_name(number))
        }
        Rule::Portal(_) => {
            tr!("The portal at {entry} leads there.", entry = maze.pos(maze.landing(place)))
        }
        Rule::Wall => tr!("That breaks a wall."),
        _ => return None,
    })
}
