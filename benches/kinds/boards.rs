//! The square puzzles that are measured. They are the same on every run.

use gridstep::grid::{Board, Letter, Pos, Rect, Size};
use gridstep::kinds::{infection, maze, rps, water};
use gridstep::puzzle::{Puzzle, Random};
use rand::{RngExt, SeedableRng};

/// Takes the length of a side.
pub type MakePuzzle = fn(i32) -> Puzzle;

pub fn random() -> Random {
    Random::seed_from_u64(7)
}

/// A letter that is given twice is twice as likely.
fn noise(side: i32, letters: &[Letter]) -> Board {
    let mut random = random();
    let count = letters.len() as u32;
    Board::from_fn(Size::new(side, side), |_| letters[random.random_range(0..count) as usize])
}

/// One corridor that winds from side to side, inside a wall. It begins at 1,1.
fn serpentine(side: i32, open: Letter, wall: Letter) -> Board {
    let size = Size::new(side, side);
    Board::from_fn(size, |pos| {
        let turn = if pos.row % 4 == 0 { 1 } else { side - 2 };
        if !size.on_border(pos) && (pos.row % 2 == 1 || pos.col == turn) { open } else { wall }
    })
}

pub fn lasting(mut puzzle: Puzzle, days: &str) -> Puzzle {
    puzzle.set("days", days).expect("the days are within the limit");
    puzzle
}

pub fn rps_noise(side: i32) -> Puzzle {
    lasting(Puzzle::new(&rps::KIND, noise(side, b"RPS")), "200")
}

/// One spiral, which takes thousands of days to fill the board.
pub fn rps_spiral(side: i32) -> Puzzle {
    lasting(Puzzle::fresh(&rps::KIND, Size::new(side, side)), "10^18")
}

/// 25% walls, with the markers where the judge has them.
pub fn maze_noise(side: i32) -> Puzzle {
    let mut board = noise(side, b"#...");
    for (marker, pos) in [(b'X', Pos::new(1, 1)), (b'S', Pos::new(side - 2, side - 2))] {
        Rect::spanning(pos, pos).grown(1).positions().for_each(|pos| board[pos] = b'.');
        board[pos] = marker;
    }
    Puzzle::new(&maze::KIND, board)
}

/// 35% virus.
pub fn infection_noise(side: i32) -> Puzzle {
    Puzzle::new(&infection::KIND, noise(side, b"XXXXXXX0000000000000"))
}

pub fn infection_serpentine(side: i32) -> Puzzle {
    let mut board = serpentine(side, b'0', b'X');
    board[Pos::new(0, 1)] = b'0';
    Puzzle::new(&infection::KIND, board)
}

/// 25% walls, with a clearing round each marker so that none is walled in.
fn house(side: i32, markers: [(Letter, i32, i32); 3]) -> Puzzle {
    let mut board = noise(side, b"*...");
    for (marker, row, col) in markers {
        let pos = Pos::new(row, col);
        Rect::spanning(pos, pos).grown(4).positions().for_each(|pos| board[pos] = b'.');
        board[pos] = marker;
    }
    Puzzle::new(&water::KIND, board)
}

/// The man and the water start in opposite corners, and each crosses half of the house.
pub fn water_race(side: i32) -> Puzzle {
    let far = side - 5;
    house(side, [(b'M', 4, 4), (b'W', far, far), (b'E', far - 64, 4)])
}

/// The water follows the man across the whole house.
pub fn water_chase(side: i32) -> Puzzle {
    let far = side - 5;
    house(side, [(b'M', 32, 32), (b'W', 4, 4), (b'E', far, far)])
}

pub fn water_serpentine(side: i32) -> Puzzle {
    let mut board = serpentine(side, b'.', b'*');
    board[Pos::new(1, 1)] = b'W';
    board[Pos::new(1, 5)] = b'M';
    board[Pos::new((side - 3) | 1, side / 2)] = b'E';
    Puzzle::new(&water::KIND, board)
}
