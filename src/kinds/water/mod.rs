//! Rising water: a man must reach an exit before the flood does.

mod arrival_times;
mod engine;
mod forecast;
mod game;
mod generators;
mod house;
mod marks;
mod mistakes;
mod narrator;
mod quick;
mod reach;
mod samples;
mod test_plan;
#[cfg(test)]
mod tests;
mod tiles;
mod two_fronts;
mod why;

use crate::grid::{Board, Pos, Size};
use crate::puzzle::{HeaderField, JudgeFormat, Kind, Tileset};
use crate::words::{fixed, phrase, phrases};

pub static KIND: Kind = Kind {
    name: "water",
    title: phrase!("Rising water"),
    summary: phrase!("Get the man to an exit before the water cuts him off."),
    rules: phrases![
        "Each round has two halves. First the man moves one cell right, down, left or up, onto dry floor. Stepping onto a dry exit wins at once.",
        "Then the water spreads one cell from every leak and every wet cell, into all but walls. It covers the man and the exits too.",
        "He has lost when he has nowhere left to go, or when the last exit is under water.",
    ],
    settings: &[house::EXIT_RULE],
    solvers: &[&two_fronts::SOLVER, &arrival_times::SOLVER],
    tiles: &Tileset::new(tiles::TILES, tiles::FLOOR, tiles::WALL),
    generators: generators::ALL,
    samples: samples::ALL,
    columns: &[("length", phrase!("Length")), ("slack", phrase!("Slack"))],
    judge: JudgeFormat {
        source: fixed("Luogu U294688"),
        header: &[HeaderField::Rows, HeaderField::Columns],
        symbols: &[
            (b'*', tiles::WALL),
            (b'.', tiles::FLOOR),
            (b'W', tiles::LEAK),
            (b'M', tiles::MAN),
            (b'E', tiles::EXIT),
        ],
        prints_board: false,
        ..JudgeFormat::BARE
    },
    fresh_board,
    lacks: house::lacks,
    conventions: |_| vec![super::conventions::order(&house::ORDER)],
    why: Some(why::explain),
    game: Some(game::start),
    test_plan: Some(&test_plan::TEST_PLAN),
    ..Kind::BARE
};

/// A walled room, where there is space for the walls.
fn fresh_board(size: Size) -> Board {
    let inside = size.rect().grown(-1).size;
    if inside.rows < 3 || inside.cols < 3 {
        return open_room(size);
    }
    open_room(inside).window(inside.rect().grown(1), tiles::WALL)
}

/// An empty room, with as many of the man, an exit and a leak as have a corner to themselves.
fn open_room(size: Size) -> Board {
    let mut board = Board::filled(size, tiles::FLOOR);
    let (bottom, right) = (size.rows - 1, size.cols - 1);
    // The exit is nearer to the man than to the leak, whichever way the room lies.
    let far_corner = Pos::new(bottom, right);
    let exit = if size.rows > 1 && size.cols > 1 {
        board[far_corner] = tiles::LEAK;
        if size.rows > size.cols { Pos::new(0, right) } else { Pos::new(bottom, 0) }
    } else {
        far_corner
    };
    board[exit] = tiles::EXIT;
    board[Pos::new(0, 0)] = tiles::MAN;
    board
}
