//! Solutions to problems that Gridstep does not know, each with mistakes that can be switched on.
//! `contestant PROBLEM [MISTAKE]`; `tests/stress.rs` compiles it.

use std::collections::{HashSet, VecDeque};
use std::io::{self, Read};
use std::{env, fs, process};

type Cell = (usize, usize);

struct Input {
    header: Vec<usize>,
    rows: Vec<Vec<String>>,
}

const SIDES: [(isize, isize); 4] = [(0, 1), (-1, 0), (0, -1), (1, 0)];
const CORNERS: [(isize, isize); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let mistake = arguments.get(1).map_or("", String::as_str);
    if arguments[0] == "check-floor" {
        return check_floor(&arguments[1..]);
    }
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let input = Input::read(&text);
    match arguments[0].as_str() {
        "path" => println!("{}", path(&input, mistake)),
        "islands" => println!("{}", islands(&input, mistake)),
        "sources" => println!("{}", sources(&input, mistake)),
        "breaks" => println!("{}", breaks(&input, mistake)),
        "floor" => println!("{}", floor(&input, mistake)),
        problem => panic!("unknown problem {problem}"),
    }
}

impl Input {
    /// The first line is the header. Cells are words if it has a negative one or spaces.
    fn read(text: &str) -> Self {
        let mut lines = text.lines();
        let header = lines.next().unwrap().split(' ').map(|it| it.parse().unwrap()).collect();
        let row = |line: &str| match line.contains([' ', '-']) {
            true => line.split(' ').map(str::to_owned).collect(),
            false => line.chars().map(String::from).collect(),
        };
        Self { header, rows: lines.map(row).collect() }
    }

    fn holding(&self, symbol: &str) -> Vec<Cell> {
        let cells = (0..self.rows.len()).flat_map(|r| (0..self.rows[r].len()).map(move |c| (r, c)));
        cells.filter(|&cell| self.at(cell) == symbol).collect()
    }

    fn at(&self, (r, c): Cell) -> &str {
        &self.rows[r][c]
    }

    fn around(&self, (r, c): Cell, moves: &[(isize, isize)]) -> Vec<Cell> {
        let step =
            |&(dr, dc): &(isize, isize)| r.checked_add_signed(dr).zip(c.checked_add_signed(dc));
        let cells = moves.iter().filter_map(step);
        cells.filter(|&(r, c)| r < self.rows.len() && c < self.rows[r].len()).collect()
    }
}

/// The fewest moves from `A` to `B` round the `#`, or -1.
fn path(input: &Input, mistake: &str) -> i32 {
    let start = input.holding("A")[0];
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), HashSet::from([start]));
    let moves = if mistake == "never-up" { &[SIDES[0], SIDES[2], SIDES[3]][..] } else { &SIDES };
    loop {
        let taken = if mistake == "stack" { queue.pop_back() } else { queue.pop_front() };
        let Some((cell, moves_made)) = taken else { return -1 };
        if input.at(cell) == "B" {
            return moves_made;
        }
        for next in input.around(cell, moves) {
            if input.at(next) != "#" && seen.insert(next) {
                queue.push_back((next, moves_made + 1));
            }
        }
    }
}

/// The number of groups of `L`.
fn islands(input: &Input, mistake: &str) -> usize {
    let moves = match mistake {
        "diagonal" => [SIDES, CORNERS].concat(),
        "never-left" => vec![SIDES[0], SIDES[1], SIDES[3]],
        _ => SIDES.to_vec(),
    };
    let mut seen = HashSet::new();
    let is_new = |&first: &Cell| {
        let (was_new, mut stack) = (!seen.contains(&first), vec![first]);
        while let Some(cell) = stack.pop() {
            if input.at(cell) == "L" && seen.insert(cell) {
                stack.extend(input.around(cell, &moves));
            }
        }
        was_new
    };
    input.holding("L").into_iter().filter(is_new).count()
}

/// The days until each `0` is reached from the `1`s, round the `-1`s, or -1.
fn sources(input: &Input, mistake: &str) -> i32 {
    let (all, mut seen, mut last) = (input.holding("1"), HashSet::new(), 0);
    for group in all.chunks(if mistake == "one-by-one" { 1 } else { usize::MAX }) {
        let mut queue: VecDeque<(Cell, i32)> = group.iter().map(|&cell| (cell, 0)).collect();
        while let Some((cell, day)) = queue.pop_front() {
            last = last.max(day);
            for next in input.around(cell, &SIDES) {
                if input.at(next) == "0" && seen.insert(next) {
                    queue.push_back((next, day + 1));
                }
            }
        }
    }
    if seen.len() == input.holding("0").len() { last } else { -1 }
}

/// The fewest moves from corner to corner, through at most the header's third number of `1`s.
fn breaks(input: &Input, mistake: &str) -> i32 {
    let goal = (input.header[0] - 1, input.header[1] - 1);
    let most = input.header[2] + usize::from(mistake == "one-more");
    let (mut queue, mut seen) = (VecDeque::from([((0, 0), 0, 0)]), HashSet::from([((0, 0), 0)]));
    while let Some((cell, broken, moves_made)) = queue.pop_front() {
        if cell == goal {
            return moves_made;
        }
        for next in input.around(cell, &SIDES) {
            let broken = broken + usize::from(input.at(next) == "1");
            if broken <= most
                && seen.insert((next, if mistake == "cell-only" { 0 } else { broken }))
            {
                queue.push_back((next, broken, moves_made + 1));
            }
        }
    }
    -1
}

/// Any cell that is not `#`.
fn floor(input: &Input, choice: &str) -> String {
    let (row, column) = match choice {
        "corner" => (0, 0),
        "crash" => input.holding(".")[0],
        symbol => input.holding(symbol)[0],
    };
    format!("{row} {column}")
}

/// A checker for [`floor`], with testlib's arguments and exit statuses.
fn check_floor(files: &[String]) {
    let [input, output] = [0, 1].map(|file| fs::read_to_string(&files[file]).unwrap());
    let cell: Vec<usize> = output.split_whitespace().map(|it| it.parse().unwrap()).collect();
    if Input::read(&input).at((cell[0], cell[1])) == "#" {
        eprintln!("that is a wall");
        process::exit(1);
    }
}
