//! The rules once more, on a picture and as plainly as possible. It shares no code with the engine.

use std::collections::{BTreeSet, HashSet};

use pathfinding::prelude::{bfs_reach, dijkstra};

use crate::grid::{Board, Pos};

#[derive(Clone, Debug)]
pub struct Model {
    pub picture: Board,
    pub breaks: u8,
    pub turn: f64,
    pub facing: Option<Pos>,
    /// With diagonals, how many of the cells beside one must be open.
    pub open_sides: Option<usize>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Player {
    pub pos: Pos,
    facing: Option<Pos>,
    broken: u8,
    keys: BTreeSet<u8>,
    gems: BTreeSet<Pos>,
}

fn arrow(cell: u8) -> Option<Pos> {
    let index = b">^<v".iter().position(|&it| it == cell)?;
    Some([Pos::new(0, 1), Pos::new(-1, 0), Pos::new(0, -1), Pos::new(1, 0)][index])
}

impl Model {
    pub fn player_at(&self, pos: Pos) -> Player {
        let (keys, gems) = Default::default();
        self.picking_up(Player { pos, facing: self.facing, broken: 0, keys, gems })
    }

    fn picking_up(&self, mut player: Player) -> Player {
        match self.picture[player.pos] {
            key @ (b'a' | b'c') => _ = player.keys.insert(key),
            b'*' => _ = player.gems.insert(player.pos),
            _ => {}
        }
        player
    }

    pub fn has_won(&self, player: &Player) -> bool {
        let holds = |key: &u8| self.picture.find(*key).is_none() || player.keys.contains(key);
        player.gems.len() == self.picture.count(b'*')
            && match self.picture.find(b'X') {
                Some(_) => self.picture[player.pos] == b'X',
                None => b"ac".iter().all(holds),
            }
    }

    /// Each with its cost in millionths.
    fn moves(&self, player: &Player) -> Vec<(Player, u64)> {
        let cell = |by: Pos| self.picture.get(player.pos + by).unwrap_or(b'-');
        let is_open = |by: Pos| match cell(by) {
            b'#' | b'-' => false,
            door @ (b'A' | b'C') => player.keys.contains(&door.to_ascii_lowercase()),
            other => arrow(other) != Some(Pos::default() - by),
        };
        let here = cell(Pos::default());
        let only = arrow(here).or(player.facing.filter(|&by| here == b'~' && is_open(by)));
        let allows = |&by: &Pos| {
            let sides =
                [Pos::new(by.row, 0), Pos::new(0, by.col)].into_iter().filter(|&it| is_open(it));
            by != Pos::default()
                && only.is_none_or(|only| only == by)
                && (is_open(by) || cell(by) == b'#' && player.broken < self.breaks)
                && (by.row * by.col == 0 || self.open_sides.is_some_and(|it| sides.count() >= it))
        };
        let make = |by: Pos| {
            let mut pos = player.pos + by;
            if b"@&".contains(&cell(by)) {
                pos = self.picture.find_all(cell(by)).find(|&other| other != pos).unwrap();
            }
            let toll = u64::from(char::from(cell(by)).to_digit(10).unwrap_or(1));
            let turns = player.facing.map_or(0, |it| 1 - (it.row * by.row + it.col * by.col));
            let cost = toll * if by.row * by.col == 0 { 1_000_000 } else { 1_414_214 };
            let broken = player.broken + u8::from(cell(by) == b'#');
            let facing = self.open_sides.is_none().then_some(by);
            let next = self.picking_up(Player { pos, broken, facing, ..player.clone() });
            (next, cost + (f64::from(turns) * self.turn * 1e6).round() as u64)
        };
        let around = (-1..=1).flat_map(|row| (-1..=1).map(move |col| Pos::new(row, col)));
        around.filter(allows).filter(|_| !self.has_won(player)).map(make).collect()
    }

    pub fn cheapest(&self, from: &Player) -> Option<f64> {
        dijkstra(from, |it| self.moves(it), |it| self.has_won(it))
            .map(|(_, cost)| cost as f64 / 1e6)
    }

    pub fn start(&self) -> Player {
        self.player_at(self.picture.find(b'S').unwrap())
    }

    pub fn traps(&self) -> Vec<Pos> {
        let onward = |it: &Player| self.moves(it).into_iter().map(|(next, _)| next);
        let mut losing: Vec<Player> = bfs_reach(self.start(), onward).collect();
        let mut winning = HashSet::new();
        while let before = losing.len()
            && before > 0
        {
            losing.reverse();
            losing.retain(|it| {
                let wins = self.has_won(it) || onward(it).any(|next| winning.contains(&next));
                !(wins && winning.insert(it.clone()))
            });
            if losing.len() == before {
                break;
            }
        }
        let cells: BTreeSet<Pos> = losing.iter().map(|it| it.pos).collect();
        if winning.is_empty() { Vec::new() } else { cells.into_iter().collect() }
    }
}
