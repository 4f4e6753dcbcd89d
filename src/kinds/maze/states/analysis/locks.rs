//! What is amiss with a maze's keys and doors.

use std::collections::HashSet;

use super::survey::Survey;
use crate::grid::Pos;
use crate::kinds::maze::states::holdings::Item;
use crate::kinds::maze::states::maze::{Rule, StateMaze};
use crate::kinds::maze::states::route::StateRoute;
use crate::kinds::maze::states::strategy::Best;
use crate::kinds::maze::tiles::{self, NUMBERED, door_name, key_name};
use crate::progress::Progress;
use crate::puzzle::{Insight, Work};
use crate::words::{alternatives, tr};

/// More cells than this are not pointed at.
pub const MOST_CELLS: usize = 1000;

/// Why no play opens a door.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shut {
    NoKey,
    KeyBehindIt,
    KeyOutOfReach,
}

pub fn cells(maze: &StateMaze, letter: u8) -> Vec<Pos> {
    maze.cells_of(letter).take(MOST_CELLS).collect()
}

fn doors(maze: &StateMaze) -> impl Iterator<Item = u8> {
    (1..=NUMBERED).filter(|&number| maze.cells_of(tiles::door(number)).next().is_some())
}

/// `is_reached` has the places that play reaches.
pub fn shut_doors(
    maze: &StateMaze,
    is_reached: &[bool],
    progress: &Progress,
) -> Work<Vec<(u8, Shut)>> {
    let reaches =
        |places: &[bool], letter| maze.cells_of(letter).any(|pos| places[maze.place(pos)]);
    let mut shut = Vec::new();
    for number in doors(maze).filter(|&number| !reaches(is_reached, tiles::key(number))) {
        if maze.keys >> number & 1 == 0 {
            shut.push((number, Shut::NoKey));
            continue;
        }
        // The key is behind its door if it could be fetched by someone who already had it.
        let gifted = Survey::of_play(maze, Some(Item::Key(number)), Best::MOST_STATES, progress);
        let is_behind = gifted.is_ok_and(|mut it| {
            it.go_past_wins().ok();
            reaches(&it.places(), tiles::key(number))
        });
        progress.check()?;
        shut.push((number, if is_behind { Shut::KeyBehindIt } else { Shut::KeyOutOfReach }));
    }
    Ok(shut)
}

pub fn shut_door(maze: &StateMaze, (number, why): (u8, Shut)) -> Insight {
    let (key, door) = (key_name(number), door_name(number));
    let cells =
        [tiles::key(number), tiles::door(number)].map(|letter| cells(maze, letter)).concat();
    let at = cells[0];
    let text = match why {
        Shut::NoKey => {
            tr!("Door {door} at {at} never opens: there is no key {key}.", door, at, key)
        }
        Shut::KeyBehindIt => {
            tr!("Key {key} at {at} is behind its own door, {door}.", key, at, door)
        }
        Shut::KeyOutOfReach => {
            tr!("Key {key} at {at} cannot be reached, so door {door} never opens.", key, at, door)
        }
    };
    Insight { cells, ..Insight::new(text) }
}

/// The keys and the doors that a best route could do without. It may walk over such a key.
pub struct Unneeded {
    pub keys: Vec<u8>,
    /// Each door's number and cell, by number.
    doors: Vec<(u8, Pos)>,
    /// A bit for each number of which the route opens some door.
    opened: u32,
}

impl Unneeded {
    pub fn by(maze: &StateMaze, best: &StateRoute) -> Self {
        let door =
            |&pos: &Pos| if let Rule::Door(number) = maze.rule_at(pos) { 1 << number } else { 0 };
        let opened = best.cells.iter().map(door).fold(0_u32, |all, one| all | one);
        let spare = maze.keys & !maze.wanted_keys() & !opened;
        let passed: HashSet<Pos> =
            best.cells.iter().copied().filter(|pos| door(pos) != 0).collect();
        let places =
            |number| cells(maze, tiles::door(number)).into_iter().map(move |pos| (number, pos));
        Self {
            opened,
            keys: (1..=NUMBERED).filter(|number| spare >> number & 1 == 1).collect(),
            doors: doors(maze).flat_map(places).filter(|(_, pos)| !passed.contains(pos)).collect(),
        }
    }

    pub fn cells(&self, maze: &StateMaze) -> [Vec<Pos>; 2] {
        [
            self.keys.iter().flat_map(|&it| cells(maze, tiles::key(it))).collect(),
            self.doors.iter().map(|&(_, pos)| pos).collect(),
        ]
    }

    pub fn remark(&self, maze: &StateMaze, best: &StateRoute) -> Option<Insight> {
        let keys = self.keys.iter().map(|&it| tr!("key {names}", names = key_name(it)));
        let doors = self.doors.chunk_by(|a, b| a.0 == b.0).map(|alike| {
            let (number, pos) = alike[0];
            match self.opened >> number & 1 {
                0 => tr!("door {name}", name = door_name(number)),
                _ => tr!("door {name} at {pos}", name = door_name(number), pos),
            }
        });
        let things = Some(alternatives(keys.chain(doors))).filter(|it| !it.is_empty())?;
        let text = tr!("The best route never needs {things}.", things);
        Some(Insight {
            cells: self.cells(maze).concat(),
            route: best.cells.clone(),
            ..Insight::new(text)
        })
    }
}
