//! What each tile and setting does to a move. The solvers, the game and the analysis all ask here.

use super::holdings::{Held, HeldSets, Item};
use super::maze::{INTRICATE, Rule, StateMaze};
use super::state::{State, StateParts};
use crate::grid::{Dir, Pos};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::refusal::Refusal;

impl StateMaze {
    pub fn start(&self, holdings: &mut HeldSets) -> State {
        self.start_at(holdings, self.plain.start)
    }

    /// As if the start stood on that cell.
    pub fn start_at(&self, holdings: &mut HeldSets, pos: Pos) -> State {
        self.arrive(
            holdings,
            StateParts {
                place: self.place(pos),
                held: Held::NOTHING,
                broken: 0,
                facing: self.facing,
            },
        )
    }

    #[inline]
    pub fn is_won(&self, holdings: &HeldSets, state: State) -> bool {
        // Most states are nowhere near an exit, and need no closer look.
        let place = self.packing.place(state);
        (self.walls_around[place] & INTRICATE != 0 || !self.has_exit) && self.wins(holdings, state)
    }

    fn wins(&self, holdings: &HeldSets, state: State) -> bool {
        let held = self.packing.held(state);
        let has_ended = match self.has_exit {
            true => self.at(self.packing.place(state)).is_exit,
            false => holdings.keys(held) == self.keys,
        };
        has_ended && holdings.gem_count(held) == self.gems.len()
    }

    /// The state after one move.
    pub fn step(&self, holdings: &mut HeldSets, from: State, dir: Dir) -> Result<State, Refusal> {
        let from = self.packing.unpack(from);
        if let Some(only) = self.only_way(holdings, from).filter(|&only| only != dir) {
            let is_ice = self.at(from.place).rule == Rule::Ice;
            return Err(if is_ice { Refusal::Sliding(only) } else { Refusal::OnArrow(only) });
        }
        let broken = from.broken + u8::from(self.entered(holdings, from, dir)? == Rule::Wall);
        let place = self.landing(self.beside(from.place, dir));
        Ok(self.arrive(holdings, StateParts { place, held: from.held, broken, facing: Some(dir) }))
    }

    /// Picks up what lies there, and forgets the way faced unless it will matter.
    fn arrive(&self, holdings: &mut HeldSets, mut parts: StateParts) -> State {
        if let Some(item) = self.item_at(parts.place) {
            parts.held = holdings.with(parts.held, item);
        }
        if self.turn == 0.0 && self.at(parts.place).rule != Rule::Ice {
            parts.facing = None;
        }
        self.packing.pack(parts)
    }

    /// The direction in which a one-way or ice makes the player leave.
    pub fn only_way(&self, holdings: &HeldSets, from: StateParts) -> Option<Dir> {
        let is_free =
            |&dir: &Dir| self.entered(holdings, from, dir).is_ok_and(|it| it != Rule::Wall);
        match self.at(from.place).rule {
            Rule::OneWay(arrow) => Some(arrow),
            Rule::Ice => from.facing.filter(is_free),
            _ => None,
        }
    }

    /// The rule of the next cell in that direction, if it can be entered.
    pub fn entered(
        &self,
        holdings: &HeldSets,
        from: StateParts,
        dir: Dir,
    ) -> Result<Rule, Refusal> {
        let is_locked = |number| !holdings.has(from.held, Item::Key(number));
        let rule = self.at(self.beside(from.place, dir)).rule;
        match rule {
            Rule::Outside => return Err(Refusal::Outside),
            Rule::Wall if self.breaks == 0 => return Err(Refusal::Wall),
            Rule::Wall if from.broken == self.breaks => return Err(Refusal::NoBreakLeft),
            Rule::Door(number) if is_locked(number) => return Err(Refusal::Locked(number)),
            Rule::OneWay(arrow) if arrow == dir.opposite() => return Err(Refusal::AgainstArrow),
            _ if !dir.is_diagonal() => return Ok(rule),
            _ => {}
        }
        let is_open = |side: Pos| match self.rule_at(side) {
            Rule::Outside | Rule::Wall => false,
            Rule::Door(number) => !is_locked(number),
            _ => true,
        };
        self.plain.diagonals.check(self.pos(from.place), dir, is_open).map(|()| rule)
    }

    /// Of a move that [`Self::step`] allows.
    #[inline]
    pub fn cost(&self, from: State, dir: Dir, to: State) -> Cost {
        if self.is_uniform {
            return Cost::STRAIGHT;
        }
        Cost::of(dir) * (self.toll(to) * self.fineness) + self.turn_cost * self.turns(from, dir)
    }

    #[inline]
    pub fn toll(&self, entered: State) -> u64 {
        self.at(self.packing.place(entered)).toll.into()
    }

    /// A reversal is two.
    #[inline]
    pub fn turns(&self, from: State, dir: Dir) -> u64 {
        match self.packing.unpack(from).facing {
            Some(facing) if facing == dir.opposite() => 2,
            Some(facing) => u64::from(facing != dir),
            None => 0,
        }
    }

    /// Visits every state that [`Self::step`] leads to, as they are tried.
    #[inline(always)]
    pub fn successors(
        &self,
        holdings: &mut HeldSets,
        from: State,
        mut visit: impl FnMut(&HeldSets, Dir, State),
    ) {
        let walls = self.walls_around[self.packing.place(from)];
        if walls & INTRICATE == 0 {
            // Most cells have only floor and walls beside them, and there a move is an addition.
            let blocked = if self.packing.broken(from) == self.breaks { walls } else { 0 };
            // Four calls rather than a loop, so that the processor learns each one's branches.
            self.plain_move(holdings, from, [walls, blocked], 0, &mut visit);
            self.plain_move(holdings, from, [walls, blocked], 1, &mut visit);
            self.plain_move(holdings, from, [walls, blocked], 2, &mut visit);
            self.plain_move(holdings, from, [walls, blocked], 3, &mut visit);
            return;
        }
        for &dir in self.plain.directions() {
            if let Ok(to) = self.step(holdings, from, dir) {
                visit(holdings, dir, to);
            }
        }
    }

    /// `rank` is a direction's place in the order, and its bit in the two sets.
    #[inline(always)]
    fn plain_move(
        &self,
        holdings: &HeldSets,
        from: State,
        [walls, blocked]: [u8; 2],
        rank: usize,
        visit: &mut impl FnMut(&HeldSets, Dir, State),
    ) {
        if blocked >> rank & 1 == 0 {
            let moved = from.0.wrapping_add_signed(self.offsets[rank]);
            visit(holdings, self.plain.order[rank], State(moved + u64::from(walls >> rank & 1)));
        }
    }

    /// Visits every state from which [`Self::step`] leads to `to`, whether or not it can be reached.
    pub fn predecessors(
        &self,
        holdings: &mut HeldSets,
        to: State,
        mut visit: impl FnMut(Dir, State),
    ) {
        let StateParts { place, held, broken, facing: last } = self.packing.unpack(to);
        let broken = broken - u8::from(self.at(place).rule == Rule::Wall);
        let sets = [Some(held), self.item_at(place).map(|item| holdings.toggled(held, item))];
        for &dir in self.plain.directions().iter().filter(|&&dir| last.is_none_or(|it| it == dir)) {
            let place = self.beside(self.landing(place), dir.opposite());
            let rule = self.at(place).rule;
            if rule == Rule::Outside || rule == Rule::Wall && broken == 0 {
                continue;
            }
            let sides = if self.turn > 0.0 || rule == Rule::Ice { &Dir::SIDES[..] } else { &[] };
            for facing in sides.iter().copied().map(Some).chain([None]) {
                for held in sets.into_iter().flatten() {
                    let from = self.packing.pack(StateParts { place, held, broken, facing });
                    if self.step(holdings, from, dir) == Ok(to) {
                        visit(dir, from);
                    }
                }
            }
        }
    }
}
