//! Which halls of a dungeon are joined, and where its doors and keys go.
//!
//! The halls grow as a tree, one zone after another. Door N is the only way into zone N, and key N
//! lies in zone N - 1. So the keys can always be fetched, and only in order. No move is one-way,
//! so there is no trap.

use rand::RngExt;

use crate::grid::{Dir, Grid, Pos, Size};
use crate::puzzle::Random;

/// Places are those of plots, each of which holds a hall.
pub(super) struct DungeonPlan {
    pub start: Pos,
    /// In the order in which they are dug. Each leads to a new hall.
    pub links: Vec<HallLink>,
    /// Between halls of one zone, so that there is more than one way round.
    pub loops: Vec<HallLink>,
    /// Where key 1 lies, then key 2, and so on. The last is the exit.
    pub goals: Vec<Pos>,
}

#[derive(Clone, Copy)]
pub(super) struct HallLink {
    pub from: Pos,
    pub dir: Dir,
    /// Of the hall that it leads to.
    pub zone: u8,
    pub has_door: bool,
}

#[derive(Clone, Copy)]
struct Hall {
    zone: u8,
    /// The links between it and the start.
    depth: u32,
    /// The way to the hall that it was dug from.
    back: Option<Dir>,
    is_dead_end: bool,
}

struct Growth {
    halls: Grid<Option<Hall>>,
    links: Vec<HallLink>,
    /// Sides of halls that may still face rock: those of the newest zone, and the others.
    newest: Vec<(Pos, Dir)>,
    older: Vec<(Pos, Dir)>,
}

/// The start and the first key need a hall each, and so does every later zone.
pub(super) fn most_keys(plots: Size) -> usize {
    plots.area().saturating_sub(2)
}

impl DungeonPlan {
    pub fn new(plots: Size, keys: u8, random: &mut Random) -> Self {
        let start = Pos::new(plots.rows - 1, random.random_range(0..plots.cols));
        let (links, newest, older) = Default::default();
        let mut growth = Growth { halls: Grid::filled(plots, None), links, newest, older };
        growth.add(start, Hall { zone: 0, depth: 0, back: None, is_dead_end: true });
        for zone in 0..=keys {
            let left = plots.area() - growth.links.len() - 1;
            let share = (left / usize::from(keys - zone + 1)).max(1);
            if zone > 0 {
                growth.older.append(&mut growth.newest);
                growth.dig(false, Some(zone), random);
            }
            // A zone that is hemmed in stays small, and the later ones are larger for it.
            for _ in usize::from(zone > 0)..share {
                if !growth.dig(true, None, random) {
                    break;
                }
            }
        }
        while growth.dig(true, None, random) || growth.dig(false, None, random) {}
        let goals = growth.goals(keys, start);
        Self { start, loops: growth.loops(&goals, random), goals, links: growth.links }
    }
}

impl Growth {
    fn add(&mut self, plot: Pos, hall: Hall) {
        self.halls[plot] = Some(hall);
        self.newest.extend(Dir::SIDES.map(|dir| (plot, dir)));
    }

    /// Digs from a random hall to a new one, through a door if that `opens` a zone. False where
    /// no such hall faces rock.
    fn dig(&mut self, from_newest: bool, opens: Option<u8>, random: &mut Random) -> bool {
        let sides = if from_newest { &mut self.newest } else { &mut self.older };
        while !sides.is_empty() {
            let (from, dir) =
                sides.swap_remove(random.random_range(0..sides.len() as u32) as usize);
            let is_rock = matches!(self.halls.get(from.step(dir)), Some(None));
            let Some(hall) = self.halls[from].as_mut().filter(|_| is_rock) else { continue };
            hall.is_dead_end = false;
            let (zone, depth) = (opens.unwrap_or(hall.zone), hall.depth + 1);
            self.links.push(HallLink { from, dir, zone, has_door: opens.is_some() });
            self.add(
                from.step(dir),
                Hall { zone, depth, back: Some(dir.opposite()), is_dead_end: true },
            );
            return true;
        }
        false
    }

    /// In each zone the deepest hall, and a dead end if it has one, so that a key is out of the way.
    fn goals(&self, keys: u8, start: Pos) -> Vec<Pos> {
        let mut best = vec![((false, 0), start); usize::from(keys) + 1];
        for (plot, hall) in self.halls.size().positions().zip(self.halls.cells().iter().flatten()) {
            let best = &mut best[usize::from(hall.zone)];
            *best = ((hall.is_dead_end, hall.depth), plot).max(*best);
        }
        best.into_iter().map(|(_, plot)| plot).collect()
    }

    fn loops(&self, goals: &[Pos], random: &mut Random) -> Vec<HallLink> {
        let possible = self.halls.size().links().filter_map(|(from, dir)| {
            let (here, there) = (self.halls[from]?, self.halls[from.step(dir)]?);
            let is_joined = here.back == Some(dir) || there.back == Some(dir.opposite());
            let reaches_goal = [from, from.step(dir)].contains(&goals[usize::from(here.zone)]);
            let link = HallLink { from, dir, zone: here.zone, has_door: false };
            (here.zone == there.zone && !is_joined && !reaches_goal).then_some(link)
        });
        possible.filter(|_| random.random_ratio(1, 4)).collect()
    }
}
