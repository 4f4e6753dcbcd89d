//! Playing a puzzle by hand.

use std::fmt;
use std::sync::Arc;

use crate::grid::{Dir, Pos};
use crate::progress::Progress;
use crate::puzzle::{Game, Puzzle, RoomPart, Turn, Work};
use crate::recording::{Look, Mark, Marks};
use crate::render::{Holdings, MarkedBoard};

#[derive(Clone)]
pub struct Play {
    game: Arc<dyn Game>,
    /// A key then goes on from room to room.
    has_thin_walls: bool,
    moves: Vec<Dir>,
    /// How many moves there were before each key or click, which may make several.
    choices: Vec<usize>,
    pub turn: Arc<Turn>,
    /// Why the last move tried was not allowed.
    pub refusal: Option<String>,
    /// Once it has been asked for here: the way to go, or why there is none.
    pub hint: Option<Result<Dir, String>>,
}

impl Play {
    pub fn new(game: Box<dyn Game>, puzzle: &Puzzle) -> Result<Self, String> {
        let turn = Arc::new(game.turn(&[])?);
        let (moves, choices, refusal, hint) = Default::default();
        let has_thin_walls = puzzle.details.thin_walls;
        Ok(Self { game: game.into(), has_thin_walls, moves, choices, turn, refusal, hint })
    }

    pub fn moves(&self) -> usize {
        self.moves.len()
    }

    pub fn has_diagonals(&self) -> bool {
        self.game.has_diagonals()
    }

    pub fn player(&self) -> Option<Pos> {
        self.turn.route.last().copied()
    }

    /// The keys and gems that the player has picked up.
    pub fn holdings(&self, puzzle: &Puzzle) -> Holdings {
        Holdings::of(&MarkedBoard::bare(&puzzle.tiles, &puzzle.board), &self.turn.route)
    }

    /// The cell that the hint points at.
    pub fn hinted_cell(&self) -> Option<Pos> {
        Some(self.player()?.step(*self.hint.as_ref()?.as_ref().ok()?))
    }

    /// With the slide that follows.
    pub fn try_move(&mut self, dir: Dir) {
        self.choose(dir, |_| false);
    }

    /// Goes straight towards a cell, until level with it or stopped. It finds no way round,
    /// since that would solve the puzzle.
    pub fn walk_towards(&mut self, cell: Pos) {
        let Some(from) = self.player() else { return };
        let Pos { row, col } = cell - from;
        let step = match row.abs().cmp(&col.abs()) {
            std::cmp::Ordering::Equal if self.has_diagonals() => {
                Pos::new(row.signum(), col.signum())
            }
            std::cmp::Ordering::Greater => Pos::new(row.signum(), 0),
            _ => Pos::new(0, col.signum()),
        };
        let Some(dir) = Dir::ALL.into_iter().find(|dir| dir.delta() == step) else { return };
        self.choose(dir, |route| {
            let [.., before, here] = *route else { return false };
            let left = cell - here;
            here == before.step(dir) && left.row * step.row + left.col * step.col > 0
        });
    }

    /// One move, and more the same way for as long as the route so far `goes_on`.
    fn choose(&mut self, dir: Dir, goes_on: impl Fn(&[Pos]) -> bool) {
        let before = self.moves.len();
        let mut next = Some(dir);
        while let Some(dir) = next.filter(|_| !self.turn.over) {
            if let Err(refusal) = self.go_through([&self.moves[..], &[dir]].concat()) {
                self.refusal = (self.moves.len() == before).then_some(refusal);
                break;
            }
            let is_between_rooms = self.has_thin_walls
                && self.player().is_some_and(|pos| RoomPart::of(pos) != RoomPart::Room);
            next = self
                .turn
                .sliding
                .or((is_between_rooms || goes_on(&self.turn.route)).then_some(dir));
        }
        self.choices.extend((self.moves.len() > before).then_some(before));
    }

    /// All that the last key or click did.
    pub(in crate::editor) fn take_back(&mut self) {
        let kept = self.choices.pop().unwrap_or(0);
        self.refusal = self.go_through(self.moves[..kept].to_vec()).err();
    }

    pub(in crate::editor) fn restart(&mut self) {
        self.choices.clear();
        self.take_back();
    }

    /// The same with its hint, which may take a search of the whole puzzle.
    pub(in crate::editor) fn hinted(self, progress: &Progress) -> Work<Self> {
        Ok(Self { hint: Some(self.game.hint(&self.moves, progress)?), refusal: None, ..self })
    }

    fn go_through(&mut self, moves: Vec<Dir>) -> Result<(), String> {
        self.turn = Arc::new(self.game.turn(&moves)?);
        (self.moves, self.refusal, self.hint) = (moves, None, None);
        Ok(())
    }
}

impl Marks for Play {
    fn looks(&self) -> &[Look] {
        self.game.looks()
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        self.game.read(self.moves.len(), start, out);
    }
}

impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.turn, &other.turn) && self.hint == other.hint
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Play").field(&self.moves).finish()
    }
}
