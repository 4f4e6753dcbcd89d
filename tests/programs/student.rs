//! Solutions to the four judges' problems, written from their statements alone, each with
//! mistakes that can be switched on. `student KIND [MISTAKE]`; `tests/stress.rs` compiles it.

use std::io::{self, Read, Write};
use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

type Grid = Vec<Vec<u8>>;
type Cell = (usize, usize);

const SIDES: [(isize, isize); 4] = [(0, 1), (-1, 0), (0, -1), (1, 0)];
const CORNERS: [(isize, isize); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let mistake = arguments.get(1).map_or("", String::as_str);
    let solve = match arguments[0].as_str() {
        "maze" => maze,
        "infection" => infection,
        "water" => water,
        "rps" => rps,
        habit => return misbehave(habit, mistake),
    };
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    print!("{}", solve(&input, mistake));
}

fn misbehave(habit: &str, file: &str) {
    let doze = || thread::sleep(Duration::from_secs(20));
    match habit {
        "crash" => panic!("index out of bounds"),
        "sleep" => doze(),
        "babble" => while io::stdout().write_all(&[b'x'; 4096]).is_ok() {},
        "deaf" => println!("hello"),
        // The child holds a lock on the file for as long as it lives.
        "lock" => {
            let lock = fs::File::create(file).unwrap();
            lock.lock().unwrap();
            fs::write(format!("{file}.held"), "").unwrap();
            doze();
        }
        "abandon" | "chaperone" => {
            Command::new(env::current_exe().unwrap()).args(["lock", file]).spawn().unwrap();
            while !fs::exists(format!("{file}.held")).unwrap() {
                thread::sleep(Duration::from_millis(1));
            }
            if habit == "chaperone" {
                doze();
            }
        }
        _ => panic!("unknown habit {habit}"),
    }
}

fn cells(grid: &Grid) -> Vec<Cell> {
    (0..grid.len()).flat_map(|r| (0..grid[r].len()).map(move |c| (r, c))).collect()
}

fn around(grid: &Grid, (r, c): Cell, moves: &[(isize, isize)]) -> Vec<Cell> {
    let step = |&(dr, dc): &(isize, isize)| r.checked_add_signed(dr).zip(c.checked_add_signed(dc));
    moves.iter().filter_map(step).filter(|&(r, c)| r < grid.len() && c < grid[r].len()).collect()
}

fn read_spaced(input: &str) -> Grid {
    input.lines().map(|line| line.bytes().filter(|&byte| byte != b' ').collect()).collect()
}

fn written(grid: &Grid, gap: &str) -> String {
    let line = |row: &Vec<u8>| -> Vec<String> { row.iter().map(|&b| (b as char).into()).collect() };
    grid.iter().map(|row| line(row).join(gap) + "\n").collect()
}

fn maze(input: &str, mistake: &str) -> String {
    fn walk(grid: &mut Grid, at: Cell, moves: &[(isize, isize)]) -> bool {
        grid[at.0][at.1] = b'G';
        for next in around(grid, at, moves) {
            if grid[next.0][next.1] == b'0' && (next == (1, 1) || walk(grid, next, moves)) {
                return true;
            }
        }
        grid[at.0][at.1] = b'D';
        false
    }
    let mut grid = read_spaced(input);
    let start = (grid.len() - 2, grid[0].len() - 2);
    let up_down_left_right = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    let found =
        walk(&mut grid, start, if mistake == "order" { &up_down_left_right } else { &SIDES });
    (grid[start.0][start.1], grid[1][1]) = (b'S', b'X');
    let text = written(&grid, " ");
    let text = if mistake == "unmarked" { text.replace('D', "0") } else { text };
    format!("{}\n{text}", if found { "YES" } else { "NO" })
}

fn infection(input: &str, mistake: &str) -> String {
    let mut grid = read_spaced(&input.replace(['0', 'O'], "I"));
    let moves = if mistake == "diagonal" { [SIDES, CORNERS].concat() } else { SIDES.to_vec() };
    let mut stack = cells(&grid);
    stack.retain(|&cell| around(&grid, cell, &SIDES).len() < 4);
    while let Some((r, c)) = stack.pop() {
        if grid[r][c] == b'I' {
            grid[r][c] = b'0';
            stack.extend(around(&grid, (r, c), &moves));
        }
    }
    written(&grid, " ")
}

fn water(input: &str, mistake: &str) -> String {
    let mut grid: Grid = input.lines().skip(1).map(|line| line.into()).collect();
    let holding = |grid: &Grid, letter: u8| -> Vec<Cell> {
        cells(grid).into_iter().filter(|&(r, c)| grid[r][c] == letter).collect()
    };
    let (mut man, mut wet) = (holding(&grid, b'M'), holding(&grid, b'W'));
    if mistake == "one-leak" {
        wet.truncate(1);
    }
    let floodable: &[u8] = if mistake == "dry-man" { b".E" } else { b".EM" };
    let spread = |grid: &mut Grid, front: &[Cell], over: &[u8], letter: u8| {
        let mut reached = Vec::new();
        for &cell in front {
            for (r, c) in around(grid, cell, &SIDES) {
                if over.contains(&grid[r][c]) {
                    grid[r][c] = letter;
                    reached.push((r, c));
                }
            }
        }
        reached
    };
    if mistake == "water-first" {
        wet = spread(&mut grid, &wet, floodable, b'W');
    }
    while !man.is_empty() {
        man.retain(|&(r, c)| grid[r][c] == b'M');
        let mut next_door = man.iter().flat_map(|&cell| around(&grid, cell, &SIDES));
        if next_door.any(|(r, c)| grid[r][c] == b'E') {
            return "Great!Only water!\n".into();
        }
        man = spread(&mut grid, &man, b".", b'M');
        wet = spread(&mut grid, &wet, floodable, b'W');
    }
    "He drowns.\n".into()
}

fn rps(input: &str, mistake: &str) -> String {
    let mut words = input.split_whitespace();
    let mut answers = Vec::new();
    for _ in 0..words.next().unwrap().parse().unwrap() {
        let [rows, cols, days] = [(); 3].map(|()| words.next().unwrap().parse::<usize>().unwrap());
        let lines = if cols == 0 { 0 } else { rows };
        let mut grid: Grid = words.by_ref().take(lines).map(|word| word.into()).collect();
        let days = match mistake {
            "day-more" => days + 1,
            "day-less" => days.saturating_sub(1),
            _ => days,
        };
        let (wraps, in_place) = (mistake == "wrap", mistake == "in-place");
        for _ in 0..days {
            let before = grid.clone();
            for (r, c) in cells(&before) {
                let seen = if in_place { &grid } else { &before };
                let winner = match seen[r][c] {
                    b'R' => b'P',
                    b'P' => b'S',
                    _ => b'R',
                };
                let beaten = (wraps || r > 0) && seen[(r + rows - 1) % rows][c] == winner
                    || (wraps || c > 0) && seen[r][(c + cols - 1) % cols] == winner
                    || (wraps || r + 1 < rows) && seen[(r + 1) % rows][c] == winner
                    || (wraps || c + 1 < cols) && seen[r][(c + 1) % cols] == winner;
                if beaten {
                    grid[r][c] = winner;
                }
            }
        }
        answers.push(written(&grid, ""));
    }
    match mistake {
        "blank-line" => answers.join("\n") + "\n",
        "no-blank-line" => answers.concat(),
        _ => answers.join("\n"),
    }
}
