use super::Ranking;
use super::bands::Bands;
use super::queue::PriorityQueue;
use crate::grid::{Dir, Pos};
use crate::kinds::maze::cost::Cost;
use crate::kinds::maze::moves::{MoveTable, Moves};
use crate::kinds::maze::rules::Maze;

/// The cells that wait to be expanded, and the best way known to every cell.
pub(in crate::kinds::maze) struct OpenList<'a> {
    ranking: &'a Ranking,
    queue: PriorityQueue,
    labels: Bands,
}

/// A cell that has left the queue.
pub(in crate::kinds::maze) struct Taken {
    pub pos: Pos,
    pub g: Cost,
    pub priority: Cost,
    /// The move that reached it.
    pub by: Option<Dir>,
}

/// The best way known to a cell, packed so that a better one is a greater number and an unseen
/// cell is 0. From the top: whether it is taken, its cost inverted, and four bits for its last move.
#[derive(Clone, Copy)]
struct Label(u64);

impl Label {
    const TAKEN: u64 = 1 << 63;
    const FREE: u64 = (Self::TAKEN - 1) & !0xF;

    #[inline]
    fn new(g: Cost, by: Option<Dir>) -> Self {
        Self(Self::FREE - (g.0 << 4) + u64::from(Dir::code(by)))
    }

    #[inline]
    fn is_beaten_by(self, g: Cost) -> bool {
        Self::new(g, None).0 > self.0
    }

    #[inline]
    fn is_taken(self) -> bool {
        self.0 >= Self::TAKEN
    }

    #[inline]
    fn g(self) -> Cost {
        Cost((!self.0 & Self::FREE) >> 4)
    }

    #[inline]
    fn by(self) -> Option<Dir> {
        Dir::from_code(self.0 as u8 & 0xF)
    }
}

impl<'a> OpenList<'a> {
    pub fn new(maze: &Maze, ranking: &'a Ranking) -> Self {
        let dearest_move = Cost::DIAGONAL * if maze.has_costs { 9 } else { 1 };
        let estimate_rise =
            if matches!(ranking, Ranking::Cost) { Cost::ZERO } else { Cost::DIAGONAL };
        let queue = PriorityQueue::new(dearest_move + estimate_rise);
        Self { ranking, queue, labels: Bands::new(maze.size()) }
    }

    /// Whether `g` beats the best way known to `pos`. Nothing beats that of a cell already taken.
    #[inline]
    pub fn improves(&self, pos: Pos, g: Cost) -> bool {
        Label(self.labels[pos]).is_beaten_by(g)
    }

    /// The moves from a cell that costs `g` which [improve](Self::improves) on what is known.
    #[inline(always)]
    pub fn cheaper_ways<'m>(
        &self,
        maze: &Maze,
        moves: &'m MoveTable,
        from: Pos,
        g: Cost,
    ) -> Moves<'m> {
        let around = self.labels.around(from);
        let improves = |dir: Dir, cost: Cost| Label(around[dir as usize]).is_beaten_by(g + cost);
        if maze.has_costs {
            let entered = |dir: Dir| maze.size().clamp(from.step(dir));
            moves.from(from).keeping(|dir| improves(dir, maze.cost(entered(dir), dir)))
        } else {
            moves.from(from).keeping(|dir| improves(dir, Cost::of(dir)))
        }
    }

    /// Says whether the cell is new. If not, its old entry stays behind, to be skipped.
    #[inline(always)]
    pub fn push(&mut self, pos: Pos, g: Cost, by: Option<Dir>) -> bool {
        let old = std::mem::replace(&mut self.labels[pos], Label::new(g, by).0);
        self.queue.push(self.ranking.rank(pos, g), pos);
        old == 0
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Taken> {
        let (pos, priority) = self.queue.pop(|pos| !Label(self.labels[pos]).is_taken())?;
        let label = Label(self.labels[pos]);
        self.labels[pos] = label.0 | Label::TAKEN;
        Some(Taken { pos, g: label.g(), priority, by: label.by() })
    }

    /// The `g` of a cell that has been taken.
    #[inline]
    pub fn settled(&self, pos: Pos) -> Option<Cost> {
        Some(Label(self.labels[pos])).filter(|label| label.is_taken()).map(Label::g)
    }
}
