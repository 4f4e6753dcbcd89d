//! Sets of keys and gems. Each set is stored once and known by its number, so a state stays one
//! word however many gems there are, and only the sets that a search meets take memory.

use super::large_vec::LargeVec;
use super::numbering::Numbering;

/// The number of a set in its [`HeldSets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Held(pub u32);

impl Held {
    pub const NOTHING: Self = Self(0);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// From 1.
    Key(u8),
    /// From 0, in reading order.
    Gem(u32),
}

const GEMS_A_LEAF: u32 = u32::BITS;

pub struct HeldSets {
    /// A bit for each key, and a tree of gems.
    sets: Numbering,
    /// The halves of each tree that is more than a leaf, which is a bit for each gem. Sets that
    /// differ by one gem share nearly all of their trees.
    halves: Numbering,
    height: u32,
    gem_counts: LargeVec<u32>,
}

impl HeldSets {
    pub fn new(gems: usize) -> Self {
        let height = (gems as u32).div_ceil(GEMS_A_LEAF).next_power_of_two().ilog2();
        let mut gem_counts = LargeVec::new();
        gem_counts.push(0);
        Self { sets: Numbering::new(), halves: Numbering::new(), height, gem_counts }
    }

    /// Bit `n` stands for key `n`.
    #[inline]
    pub fn keys(&self, held: Held) -> u32 {
        self.sets.pair(held.0)[0]
    }

    #[inline]
    pub fn gem_count(&self, held: Held) -> usize {
        self.gem_counts[held.0 as usize] as usize
    }

    pub fn has(&self, held: Held, item: Item) -> bool {
        let [keys, tree] = self.sets.pair(held.0);
        match item {
            Item::Key(number) => keys >> number & 1 == 1,
            Item::Gem(gem) => {
                let down = |tree, level| self.halves.pair(tree)[half(gem, level)];
                (0..self.height).rev().fold(tree, down) >> (gem % GEMS_A_LEAF) & 1 == 1
            }
        }
    }

    pub fn with(&mut self, held: Held, item: Item) -> Held {
        if self.has(held, item) { held } else { self.toggled(held, item) }
    }

    /// With `item` if the set lacks it, and otherwise without.
    pub fn toggled(&mut self, held: Held, item: Item) -> Held {
        let ([keys, tree], count) = (self.sets.pair(held.0), self.gem_count(held) as u32);
        let (set, count) = match item {
            Item::Key(number) => ([keys ^ 1 << number, tree], count),
            Item::Gem(gem) => {
                let count = if self.has(held, item) { count - 1 } else { count + 1 };
                ([keys, self.toggled_in(tree, self.height, gem)], count)
            }
        };
        let number = self.sets.number(set);
        if number == self.gem_counts.count() {
            self.gem_counts.push(count);
        }
        Held(number)
    }

    fn toggled_in(&mut self, tree: u32, height: u32, gem: u32) -> u32 {
        let Some(level) = height.checked_sub(1) else { return tree ^ 1 << (gem % GEMS_A_LEAF) };
        let (mut halves, side) = (self.halves.pair(tree), half(gem, level));
        halves[side] = self.toggled_in(halves[side], level, gem);
        self.halves.number(halves)
    }

    /// In order.
    pub fn gems(&self, held: Held) -> Vec<u32> {
        let mut leaves = vec![(0, self.sets.pair(held.0)[1])];
        for _ in 0..self.height {
            let split = |(at, tree): (u32, u32)| (2 * at..).zip(self.halves.pair(tree));
            leaves = leaves.into_iter().flat_map(split).filter(|&(_, tree)| tree != 0).collect();
        }
        let gems =
            |(at, leaf): (u32, u32)| bits(leaf).map(move |it| at * GEMS_A_LEAF + u32::from(it));
        leaves.into_iter().flat_map(gems).collect()
    }

    /// Frees what only making a set needs.
    pub fn close(&mut self) {
        self.sets.close();
        self.halves.close();
    }

    pub fn bytes(&self) -> usize {
        self.sets.bytes() + self.halves.bytes() + self.gem_counts.bytes()
    }
}

fn half(gem: u32, level: u32) -> usize {
    ((gem / GEMS_A_LEAF) >> level & 1) as usize
}

/// The bits that are set, lowest first.
pub fn bits(mut set: u32) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_has_one_number_in_whatever_order_it_was_gathered() {
        let mut holdings = HeldSets::new(1000);
        let mut gather = |gems: [u32; 4]| {
            gems.into_iter().fold(Held::NOTHING, |held, gem| holdings.with(held, Item::Gem(gem)))
        };
        let (one, other) = (gather([999, 0, 32, 0]), gather([32, 0, 999, 999]));
        assert_eq!(one, other);
        assert_eq!((holdings.gems(one), holdings.gem_count(one)), (vec![0, 32, 999], 3));
        let fewer = holdings.toggled(one, Item::Gem(32));
        assert_eq!((holdings.gems(fewer), holdings.gem_count(fewer)), (vec![0, 999], 2));
    }
}
