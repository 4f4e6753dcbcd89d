//! Playing a puzzle by hand.

use std::fmt;
use std::sync::Arc;

use crate::grid::{Dir, Pos};
use crate::puzzle::{Game, Turn};
use crate::recording::{Look, Mark, Marks};

#[derive(Clone)]
pub struct Play {
    game: Arc<dyn Game>,
    moves: Vec<Dir>,
    pub turn: Arc<Turn>,
    /// Why the last move tried was not allowed.
    pub refusal: Option<String>,
}

impl Play {
    pub fn new(game: Box<dyn Game>) -> Result<Self, String> {
        let turn = Arc::new(game.turn(&[])?);
        Ok(Self { game: game.into(), moves: Vec::new(), turn, refusal: None })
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

    pub fn try_move(&mut self, dir: Dir) {
        if !self.turn.over {
            self.go_through([&self.moves[..], &[dir]].concat());
        }
    }

    pub(in crate::editor) fn take_back(&mut self) {
        self.go_through(self.moves[..self.moves.len().saturating_sub(1)].to_vec());
    }

    pub(in crate::editor) fn restart(&mut self) {
        self.go_through(Vec::new());
    }

    fn go_through(&mut self, moves: Vec<Dir>) {
        match self.game.turn(&moves) {
            Ok(turn) => (self.moves, self.turn, self.refusal) = (moves, Arc::new(turn), None),
            Err(refusal) => self.refusal = Some(refusal),
        }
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
        Arc::ptr_eq(&self.turn, &other.turn)
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Play").field(&self.moves).finish()
    }
}
