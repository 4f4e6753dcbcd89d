//! When the water and the man could each get to every cell, and what follows from that.
//!
//! Neighbours flood at most one round apart. So if a shortest walk ends on a cell before the
//! water does, it was ahead of the water all the way, and only its last cells need checking.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use super::house::{ExitRule, House, ORDER};
use super::marks::FLOODED;
use super::tiles::{EXIT, LEAK, WALL};
use crate::grid::{Board, Field, Letter, Pos, route_back};
use crate::progress::Progress;
use crate::puzzle::Work;
use crate::recording::{Counter, Recorder};

/// The round of something that does not happen.
pub(super) const NEVER: u32 = u32::MAX;

/// The round in which each cell gets wet: 0 for a leak.
pub(super) fn flood_rounds(house: &House, recorder: &mut impl Recorder) -> Work<Field<u32>> {
    let leaks = house.board.find_all(LEAK).collect();
    flood(&house.board, leaks, |tile| house.can_flood(tile), recorder)
}

fn flood(
    board: &Board,
    mut front: VecDeque<Pos>,
    enters: impl Fn(Letter) -> bool,
    recorder: &mut impl Recorder,
) -> Work<Field<u32>> {
    let mut rounds = Field::filled(board.size(), NEVER);
    let mut open = Field::of(board, |tile| u8::from(enters(tile)));
    front.iter().for_each(|&source| (rounds[source], open[source]) = (0, 0));
    let mut round: u32 = 0;
    while let Some(from) = front.pop_front() {
        if rounds[from] == round {
            round += 1;
            recorder.phase();
        }
        for to in ORDER.map(|dir| from.step(dir)) {
            if std::mem::take(&mut open[to]) != 0 {
                rounds[to] = round;
                front.push_back(to);
                recorder.mark(to, FLOODED)?;
            }
        }
    }
    Ok(rounds)
}

/// Filled in after the search, so that a long run can be watched from its first moment.
pub(super) type LateForecast = Arc<OnceLock<Forecast>>;

pub(super) struct Forecast {
    pub floods_in: Field<u32>,
    /// The moves to each cell but an exit, if there were no water.
    pub moves_to: Field<u32>,
    pub prospect: Prospect,
}

/// How the man stands, by the way out that leaves him the most time.
pub(super) enum Prospect {
    /// Walls part him from every way out.
    WalledIn,
    /// The water never gets to his route.
    Unhurried { route: Vec<Pos> },
    /// He could wait `slack` rounds. With one more, the water would stop him at `pinch`.
    InTime { route: Vec<Pos>, slack: u32, pinch: Pos },
    /// The water stops him on the last cell of `route`. He would get out with a head start of
    /// `too_late` rounds, which is `None` where a leak itself is on his way.
    CutOff { route: Vec<Pos>, too_late: Option<u64> },
}

/// The last move of an escape.
#[derive(Clone, Copy)]
struct Door {
    from: Pos,
    /// `None` where he steps off the grid.
    exit: Option<Pos>,
}

impl Forecast {
    pub fn new(house: &House, progress: &Progress) -> Work<Self> {
        let counter = &mut Counter::new(progress);
        let floods_in = flood_rounds(house, counter)?;
        let is_walkable = |tile: Letter| tile != WALL && tile != EXIT;
        let moves_to = flood(&house.board, [house.man].into(), is_walkable, counter)?;
        let mut forecast = Self { floods_in, moves_to, prospect: Prospect::WalledIn };
        if let Some(door) = forecast.best_door(house) {
            forecast.prospect = forecast.prospect_by(door);
        }
        Ok(forecast)
    }

    fn best_door(&self, house: &House) -> Option<Door> {
        let exits = house.board.find_all(EXIT);
        let to_exits =
            exits.flat_map(|exit| ORDER.map(|dir| Door { from: exit.step(dir), exit: Some(exit) }));
        let border = house.board.size().border().filter(|_| house.rule == ExitRule::Edge);
        let doors = to_exits.chain(border.map(|from| Door { from, exit: None }));
        doors
            .filter(|door| self.moves_to[door.from] != NEVER)
            .min_by_key(|&door| (Reverse(self.margin(door)), self.moves_to[door.from]))
    }

    /// The round in which the water shuts `door`.
    fn shuts_in(&self, door: Door) -> u32 {
        self.floods_in[door.from].min(door.exit.map_or(NEVER, |exit| self.floods_in[exit]))
    }

    /// The rounds that he has to spare at `door`, or below 0 if he is late.
    fn margin(&self, door: Door) -> i64 {
        i64::from(self.shuts_in(door)) - 1 - i64::from(self.moves_to[door.from])
    }

    fn prospect_by(&self, door: Door) -> Prospect {
        let mut route = self.walk_to(door.from);
        route.extend(door.exit);
        // He must outlast his round on the floor, but need only begin it on an exit.
        let stop_after = |wait: u32| {
            let is_late = |(moves, &pos): (usize, &Pos)| {
                self.floods_in[pos] < wait + moves as u32 + u32::from(Some(pos) != door.exit)
            };
            route.iter().enumerate().position(is_late).expect("the water shuts this door")
        };
        match u32::try_from(self.margin(door)) {
            _ if self.shuts_in(door) == NEVER => Prospect::Unhurried { route },
            Ok(slack) => Prospect::InTime { slack, pinch: route[stop_after(slack + 1)], route },
            Err(_) => {
                let is_open = route.iter().all(|&pos| self.floods_in[pos] != 0);
                let too_late = is_open.then(|| self.margin(door).unsigned_abs());
                Prospect::CutOff { route: route[..=stop_after(0)].to_vec(), too_late }
            }
        }
    }

    /// A shortest walk from the man to `end`, heedless of the water.
    fn walk_to(&self, end: Pos) -> Vec<Pos> {
        route_back(end, |pos| {
            let nearer = self.moves_to[pos].checked_sub(1)?;
            let mut neighbours = ORDER.into_iter().map(|dir| pos.step(dir));
            neighbours.rfind(|&from| self.moves_to[from] == nearer)
        })
    }

    /// How many rounds he could wait and still escape, where there is such a limit.
    pub fn slack(&self) -> Option<u64> {
        match self.prospect {
            Prospect::InTime { slack, .. } => Some(slack.into()),
            _ => None,
        }
    }
}
