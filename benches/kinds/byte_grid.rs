//! The peer for one day of rock-paper-scissors: a byte a cell, with no branch in its loop.

use gridstep::grid::{Board, Letter};
use multiversion::multiversion;

/// Two boards, each with a frame of one empty cell.
pub struct ByteGrid {
    today: Board,
    tomorrow: Board,
}

impl ByteGrid {
    pub fn new(board: &Board) -> Self {
        let today = board.window(board.size().rect().grown(1), 0);
        Self { tomorrow: today.clone(), today }
    }

    pub fn board(&self) -> Board {
        self.today.window(self.today.size().rect().grown(-1), 0)
    }

    pub fn advance(&mut self) {
        for row in 1..self.today.size().rows - 1 {
            let rows = [row - 1, row, row + 1].map(|row| self.today.row(row));
            advance_row(rows, self.tomorrow.row_mut(row));
        }
        std::mem::swap(&mut self.today, &mut self.tomorrow);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn advance_row(rows: [&[Letter]; 3], out: &mut [Letter]) {
    let cols = out.len() - 2;
    let [above, here, below] = rows.map(|row| &row[1..][..cols]);
    let (left, right, out) = (&rows[1][..cols], &rows[1][2..][..cols], &mut out[1..][..cols]);
    for col in 0..cols {
        let tile = here[col];
        let foe = if tile == b'S' { b'R' } else { b'P' + u8::from(tile == b'P') * (b'S' - b'P') };
        let is_beaten =
            (above[col] == foe) | (below[col] == foe) | (left[col] == foe) | (right[col] == foe);
        out[col] = if is_beaten { foe } else { tile };
    }
}
