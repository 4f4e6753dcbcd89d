//! A maze with state, read once from its puzzle. `rules` says what may be done in it.

use super::holdings::{HeldSets, Item};
use super::state::{Packing, State};
use crate::grid::{Dir, Letter, Pos, Size};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::rules::Maze;
use crate::kinds::maze::settings::{self, BREAKS, FACING, TURN};
use crate::kinds::maze::tiles::{self, EXIT, GEM, ICE, NUMBERED, OUTSIDE};
use crate::puzzle::{Puzzle, Tile, Tileset};

/// What entering a cell does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Floor,
    Wall,
    Outside,
    Ice,
    OneWay(Dir),
    Key(u8),
    Door(u8),
    Gem,
    Portal(u8),
}

impl Rule {
    pub fn of(tile: &Tile) -> Self {
        let letter = tile.on.unwrap_or(tile.letter);
        let number = |of: fn(u8) -> Letter| (1..=NUMBERED).find(|&number| of(number) == letter);
        match letter {
            ICE => Self::Ice,
            GEM => Self::Gem,
            OUTSIDE => Self::Outside,
            _ if let Some(number) = number(tiles::key) => Self::Key(number),
            _ if let Some(number) = number(tiles::door) => Self::Door(number),
            _ if let Some(number) = number(tiles::portal) => Self::Portal(number),
            _ if let Some(&dir) = Dir::SIDES.iter().find(|&&it| tiles::one_way(it) == letter) => {
                Self::OneWay(dir)
            }
            _ if tile.cost.is_none() => Self::Wall,
            _ => Self::Floor,
        }
    }
}

/// What a tile means to a search.
#[derive(Clone, Copy)]
pub struct Meaning {
    pub rule: Rule,
    pub toll: u16,
    pub is_exit: bool,
}

/// In [`StateMaze::walls_around`], a cell on or beside which there is more than floor and walls.
pub const INTRICATE: u8 = 1 << 4;

#[derive(Clone)]
pub struct StateMaze {
    /// The start, the exits and the directions. Its doors are walls.
    pub plain: Maze,
    pub packing: Packing,
    /// By place: the board, with a margin of `OUTSIDE`.
    letters: Vec<Letter>,
    stride: usize,
    meanings: [Meaning; 256],
    /// By place, a bit for each of the four directions, as they are tried, that meets a wall.
    pub walls_around: Vec<u8>,
    /// What those directions add to a state.
    pub offsets: [i64; 4],
    /// The places of the gems, in order, and those of each pair of portals.
    pub gems: Vec<u32>,
    pub portals: Vec<(u8, [usize; 2])>,
    /// Bit `n` is set if key `n` is on the board.
    pub keys: u32,
    pub has_exit: bool,
    pub has_ice: bool,
    pub breaks: u8,
    pub facing: Option<Dir>,
    /// As it was set, and in the units of a search.
    pub turn: f64,
    pub turn_cost: Cost,
    /// How many of those units make one of a plain maze's. A small `turn` needs fine ones.
    pub fineness: u64,
    pub is_uniform: bool,
}

impl StateMaze {
    /// The puzzle lacks nothing, except perhaps its start.
    pub fn new(puzzle: &Puzzle) -> Self {
        let (plain, size, settings) = (Maze::new(puzzle), puzzle.size(), &puzzle.details.settings);
        let stride = size.cols as usize + 2;
        let mut letters = vec![OUTSIDE; stride * (size.rows as usize + 2)];
        for (line, row) in letters.chunks_exact_mut(stride).skip(1).zip(puzzle.board.rows()) {
            line[1..stride - 1].copy_from_slice(row);
        }
        let places = |letter: Letter| memchr::memchr_iter(letter, &letters);
        let (mut gems, mut portals, mut keys, mut has_ice) = (Vec::new(), Vec::new(), 0, false);
        for (rule, letter) in super::special_tiles(puzzle) {
            match (rule, places(letter).next(), places(letter).next_back()) {
                (Rule::Gem, ..) => gems = places(letter).map(|place| place as u32).collect(),
                (Rule::Key(number), ..) => keys |= 1 << number,
                (Rule::Portal(number), Some(one), Some(other)) => {
                    portals.push((number, [one, other]))
                }
                _ => has_ice |= rule == Rule::Ice,
            }
        }
        let (breaks, turn): (u8, f64) = (settings.number(&BREAKS), settings.number(&TURN));
        // With this, four decimals are exact.
        let fineness = if turn > 0.0 && turn < 100.0 { 625 } else { 1 };
        let turn_cost = ((Cost::STRAIGHT * fineness).0 as f64 * turn).round().max(turn.ceil());
        let has_exit = plain.exits().next().is_some();
        let mut maze = Self {
            packing: Packing::new(letters.len(), breaks, has_ice || turn > 0.0),
            meanings: meanings(&puzzle.tiles),
            walls_around: Vec::new(),
            offsets: [0; 4],
            facing: settings::side(puzzle.setting(&FACING)),
            turn_cost: Cost(turn_cost as u64),
            is_uniform: plain.is_uniform() && turn == 0.0,
            plain,
            letters,
            stride,
            gems,
            portals,
            keys,
            has_exit,
            has_ice,
            breaks,
            turn,
            fineness,
        };
        maze.offsets = [0, 1, 2, 3].map(|it| maze.packing.offset(maze.reach(maze.plain.order[it])));
        maze.walls_around = maze.find_walls_around();
        maze
    }

    fn find_walls_around(&self) -> Vec<u8> {
        let mut around = vec![INTRICATE; self.places()];
        if self.turn > 0.0 || self.plain.has_diagonals() {
            return around;
        }
        let of_letter = self.meanings.map(|meaning| match meaning.rule {
            _ if meaning.is_exit => INTRICATE,
            Rule::Floor => 0,
            Rule::Wall => INTRICATE - 1,
            _ => INTRICATE,
        });
        let cells: Vec<u8> = self.letters.iter().map(|&it| of_letter[usize::from(it)]).collect();
        let inner = &mut around[self.stride..self.places() - self.stride];
        inner.iter_mut().zip(&cells[self.stride..]).for_each(|(it, cell)| *it = cell & INTRICATE);
        for (rank, &dir) in self.plain.directions().iter().enumerate() {
            let (beside, bits) = (&cells[self.beside(self.stride, dir)..], 1 << rank | INTRICATE);
            inner.iter_mut().zip(beside).for_each(|(it, cell)| *it |= cell & bits);
        }
        around
    }

    pub fn size(&self) -> Size {
        self.plain.size()
    }

    pub fn places(&self) -> usize {
        self.letters.len()
    }

    #[inline]
    pub fn place(&self, pos: Pos) -> usize {
        (pos.row + 1) as usize * self.stride + (pos.col + 1) as usize
    }

    #[inline]
    pub fn pos(&self, place: usize) -> Pos {
        let (place, stride) = (place as u32, self.stride as u32);
        Pos::new((place / stride) as i32 - 1, (place % stride) as i32 - 1)
    }

    pub fn pos_of(&self, state: State) -> Pos {
        self.pos(self.packing.place(state))
    }

    #[inline]
    fn reach(&self, dir: Dir) -> isize {
        dir.delta().row as isize * self.stride as isize + dir.delta().col as isize
    }

    /// `place` is on the board.
    #[inline]
    pub fn beside(&self, place: usize, dir: Dir) -> usize {
        place.wrapping_add_signed(self.reach(dir))
    }

    #[inline]
    pub fn at(&self, place: usize) -> Meaning {
        self.meanings[usize::from(self.letters[place])]
    }

    pub fn rule_at(&self, pos: Pos) -> Rule {
        self.at(self.place(pos)).rule
    }

    /// In reading order.
    pub fn cells_of(&self, letter: Letter) -> impl Iterator<Item = Pos> {
        memchr::memchr_iter(letter, &self.letters).map(|place| self.pos(place))
    }

    /// What lies there to be picked up.
    pub fn item_at(&self, place: usize) -> Option<Item> {
        match self.at(place).rule {
            Rule::Key(number) => Some(Item::Key(number)),
            Rule::Gem => Some(Item::Gem(self.gems.partition_point(|&it| it < place as u32) as u32)),
            _ => None,
        }
    }

    /// Where a move onto `place` ends.
    pub fn landing(&self, place: usize) -> usize {
        let Rule::Portal(number) = self.at(place).rule else { return place };
        let pair = self.portals.iter().find(|it| it.0 == number);
        pair.map_or(place, |&(_, [one, other])| one + other - place)
    }

    /// Those that must be collected. With an exit, a key is only a means.
    pub fn wanted_keys(&self) -> u32 {
        if self.has_exit { 0 } else { self.keys }
    }

    pub fn holdings(&self) -> HeldSets {
        HeldSets::new(self.gems.len())
    }

    /// A cost of this maze's searches, as a plain maze counts it.
    pub fn shown(&self, cost: Cost) -> Cost {
        Cost(cost.0 / self.fineness)
    }
}

fn meanings(tiles: &Tileset) -> [Meaning; 256] {
    let mut meanings = [Meaning { rule: Rule::Outside, toll: 1, is_exit: false }; 256];
    for tile in tiles.iter() {
        meanings[usize::from(tile.letter)] = Meaning {
            rule: Rule::of(tile),
            toll: tile.cost.unwrap_or(1),
            is_exit: tile.holds(EXIT),
        };
    }
    meanings
}
