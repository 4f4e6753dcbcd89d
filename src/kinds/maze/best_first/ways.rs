//! The cheapest way that a search knows to each cell.

use crate::grid::{Dir, Field, Indexing, Pos, Size};
use crate::kinds::maze::cell::Cell;
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::spare::{Loan, Spare};

/// A way to a cell, packed so that a better one is a greater number. From the top: the number of
/// its search (4 bits), whether the cell is taken (1), the cost inverted (55), the last move (4).
#[derive(Clone, Copy)]
pub(in crate::kinds::maze) struct Way(u64);

impl Way {
    const ONE_SEARCH: u64 = 1 << 60;
    const TAKEN: u64 = 1 << 59;
    const COST: u64 = (Self::TAKEN - 1) & !Self::MOVE;
    const MOVE: u64 = 0xF;

    /// This way with one more move.
    #[inline]
    pub fn then(self, by: Dir, cost: Cost) -> Self {
        Self(self.dearer_by(cost) + u64::from(Dir::code(Some(by))))
    }

    /// Whether going on from here at this cost is cheaper than another way, which is not final.
    #[inline]
    pub fn beats(self, other: Self, cost: Cost) -> bool {
        self.dearer_by(cost) > other.0
    }

    #[inline]
    fn dearer_by(self, cost: Cost) -> u64 {
        (self.0 & !(Self::TAKEN | Self::MOVE)) - (cost.0 << 4)
    }

    #[inline]
    pub fn g(self) -> Cost {
        Cost((!self.0 & Self::COST) >> 4)
    }

    /// The last move.
    #[inline]
    pub fn by(self) -> Option<Dir> {
        Dir::from_code(self.last_move_code())
    }

    #[inline]
    pub fn last_move_code(self) -> u8 {
        (self.0 & Self::MOVE) as u8
    }
}

/// A [`Way`] for every cell. It borrows its memory, so that a search has a plain slice at hand.
pub(in crate::kinds::maze) struct Ways<'a> {
    words: &'a mut [u64],
    /// So narrow that the compiler can drop most checks of bounds.
    stride: u32,
    /// Any lower word is left from an earlier search.
    lowest: u64,
}

impl Ways<'_> {
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        Cell::new(pos, Indexing { stride: self.stride as usize })
    }

    /// Makes a cell free to reach.
    #[inline]
    pub fn start_at(&mut self, cell: Cell) {
        self.set(cell, Way(self.lowest | Way::COST));
    }

    /// One that any way beats, if the cell has not been reached.
    #[inline]
    pub fn to(&self, cell: Cell) -> Way {
        Way(self.words[cell.place()])
    }

    /// Says whether it is the first way to that cell.
    #[inline]
    pub fn set(&mut self, cell: Cell, way: Way) -> bool {
        std::mem::replace(&mut self.words[cell.place()], way.0) < self.lowest
    }

    /// Makes the way to a cell final, as it leaves the queue.
    #[inline]
    pub fn take(&mut self, cell: Cell) -> Way {
        let way = self.to(cell);
        self.set(cell, Way(way.0 | Way::TAKEN));
        way
    }

    /// A test of whether a cell that was reached is still to be taken.
    #[inline]
    pub fn untaken(&self) -> impl Fn(Cell) -> bool + Copy {
        let words = &*self.words;
        move |cell: Cell| words[cell.place()] & Way::TAKEN == 0
    }

    /// The cost of a cell, if it has been taken.
    #[inline]
    pub fn settled(&self, pos: Pos) -> Option<Cost> {
        Some(self.to(self.cell(pos))).filter(|way| way.0 >= self.lowest | Way::TAKEN).map(Way::g)
    }

    /// The ways to a cell's eight neighbours, in the order of `Dir::ALL`.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> [Way; 8] {
        let stride = self.stride as usize;
        let rows = &self.words[cell.place() - stride - 1..][..2 * stride + 3];
        let line = |row: usize| [0, 1, 2].map(|col| Way(rows[row * stride + col]));
        let [up_left, up, up_right] = line(0);
        let [left, _, right] = line(1);
        let [down_left, down, down_right] = line(2);
        [right, up, left, down, up_right, up_left, down_left, down_right]
    }
}

/// Room for [`Ways`]. Clearing it takes longer than a short search, so one search leaves it to the
/// next, whose higher number makes all that is in it count as unknown.
#[derive(Default)]
pub(in crate::kinds::maze) struct WayMemory(Option<Used>);

struct Used {
    words: Field<u64>,
    lowest: u64,
}

impl WayMemory {
    pub fn obtain(size: Size) -> Loan<Self> {
        static SPARE: Spare<WayMemory> = Spare::new(WayMemory(None));
        SPARE.lend(size)
    }

    /// With no way known to any cell.
    #[inline]
    pub fn ways(&mut self, size: Size) -> Ways<'_> {
        self.0.take_if(|used| used.words.size() != size);
        let used = self.0.get_or_insert_with(|| Used { words: Field::zeroed(size), lowest: 0 });
        if used.lowest.checked_add(Way::ONE_SEARCH).is_none() {
            used.words.cells_mut().fill(0);
            used.lowest = 0;
        }
        used.lowest += Way::ONE_SEARCH;
        Ways {
            stride: used.words.indexing().stride as u32,
            lowest: used.lowest,
            words: used.words.cells_mut(),
        }
    }
}
