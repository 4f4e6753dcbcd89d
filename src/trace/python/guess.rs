//! Guessing which fields of a variable are the row and the column, and how it is padded.
//!
//! Every likely placement gets a score, roughly the logarithm of how well it explains the keys: they
//! lie on the board, on different cells, and on some tiles rather than others, as a search keeps off
//! the walls.

use std::collections::{HashMap, HashSet};

use super::placement::{Correction, GridMapping, fields_of};
use super::records::{Container, RecordKind, Variable};
use crate::grid::{Board, Pos};
use crate::trace::summary::usual_values;
use crate::trace::{Value, Words};

const MOST_KEYS_WEIGHED: usize = 20_000;
const MOST_PADDING: i32 = 2;
const OFF_THE_BOARD: f64 = -3.0;
/// What it takes to believe in the less usual way.
const SWAPPED: f64 = -4.0;
const SWAPPED_ARRAY: f64 = -8.0;
const FLAT: f64 = -4.0;
const PADDED: f64 = -3.0;
const PADDED_UNEVENLY: f64 = -5.0;
/// For an array that the padding makes exactly the board's size.
const EXACT: f64 = 8.0;
/// For doing as the program's other variables do.
const HABIT: f64 = 5.0;

/// The placements that a variable might have, each with its score.
pub(super) struct Candidates {
    scored: Vec<(GridMapping, f64)>,
    is_array: bool,
    /// How many fields its keys have.
    pub fields: usize,
}

struct Key {
    fields: Vec<Option<i64>>,
    /// The program picked it out, rather than filling it along with the rest.
    is_picked: bool,
    first_and_last: [Value; 2],
}

impl Candidates {
    /// There are none if the variable does not lie on the board.
    pub fn of(variable: &Variable, correction: Correction, board: &Board, words: &Words) -> Self {
        let (keys, is_array) = (keys(variable, words), variable.form == Container::Array);
        let fields = keys.iter().map(|key| key.fields.len()).max().unwrap_or(0);
        let is_corrected = correction != Correction::default();
        if !is_corrected && is_list_of_moves(variable, &keys) {
            return Self { scored: Vec::new(), is_array, fields };
        }
        let pairs = match correction.fields {
            Some(pair) => vec![pair],
            None => {
                let pairs = (1..fields).flat_map(|field| [[field - 1, field], [field, field - 1]]);
                pairs.chain((0..fields).filter(|_| !is_array).map(|field| [field; 2])).collect()
            }
        };
        let paddings = match correction.padding {
            Some(padding) => vec![padding],
            None if is_array => {
                let each = 0..=MOST_PADDING;
                each.clone()
                    .flat_map(|row| each.clone().map(move |col| Pos::new(row, col)))
                    .collect()
            }
            None => vec![Pos::new(0, 0), Pos::new(1, 1)],
        };
        let mut shares = [0.0; 256];
        let each_cell = 1.0 / board.size().area() as f64;
        board.cells().iter().for_each(|&letter| shares[usize::from(letter)] += each_cell);
        let mut scored = Vec::new();
        for (&fields, &padding) in
            pairs.iter().flat_map(|it| paddings.iter().map(move |by| (it, by)))
        {
            let placement = GridMapping { fields, padding };
            let fit = if is_array {
                array_fit(&variable.shape, placement, board)
            } else if placement.is_flat() {
                flat_fit(&keys, placement, board)
            } else {
                keys_fit(&keys, placement, board)
            };
            let is_forced = is_corrected
                && keys.iter().any(|key| placement.pos(&key.fields, board.size()).is_some());
            if let Some(fit) = fit.or(is_forced.then_some(-1e6)) {
                let values = if is_array { agreement(&keys, placement, board) } else { 0.0 };
                scored.push((placement, fit + values + spread(&keys, placement, board, &shares)));
            }
        }
        Self { scored, is_array, fields }
    }

    fn best_score(&self, wanted: impl Fn(GridMapping) -> bool) -> Option<f64> {
        self.scored.iter().filter(|it| wanted(it.0)).map(|it| it.1).reduce(f64::max)
    }

    /// How much better it does with `habit` than without, where it could do either.
    fn leaning(&self, habit: fn(GridMapping) -> bool) -> Option<f64> {
        Some(self.best_score(habit)? - self.best_score(|it| !habit(it))?)
    }
}

/// The best placement of each. A variable with little to go on follows one that is sure.
pub(super) fn choose(all: &[Candidates]) -> Vec<Option<GridMapping>> {
    let is_padded: fn(GridMapping) -> bool = |it| it.padding != Pos::default();
    let has_habit = |habit, with_arrays: bool| {
        let voters = all.iter().filter(|it| with_arrays || !it.is_array);
        let surest =
            voters.filter_map(|it| it.leaning(habit)).max_by(|a, b| a.abs().total_cmp(&b.abs()));
        surest.is_some_and(|leaning| leaning > 0.0)
    };
    // `grid[y][x]` with `(x, y)` is common, so arrays have no say in the order of a tuple.
    let (pads, swaps) = (has_habit(is_padded, true), has_habit(GridMapping::is_swapped, false));
    let best = |candidates: &Candidates| {
        let score = |&(placement, score): &(GridMapping, f64)| {
            let follows_swap = !candidates.is_array && placement.is_swapped() == swaps;
            score
                + HABIT * f64::from(u8::from(is_padded(placement) == pads) + u8::from(follows_swap))
        };
        // Of equals, the first is the most usual.
        let best = candidates.scored.iter().rev().max_by(|a, b| score(a).total_cmp(&score(b)));
        best.map(|&(placement, _)| placement)
    };
    all.iter().map(best).collect()
}

fn keys(variable: &Variable, words: &Words) -> Vec<Key> {
    let (mut keys, mut index_of) = (Vec::<Key>::new(), HashMap::new());
    // An array is filled from its first row, and that may be far from what is written later.
    let mut room = [MOST_KEYS_WEIGHED; 2];
    for record in variable.records.iter().filter(|record| record.sign != RecordKind::Removes) {
        let is_picked = !record.is_whole || variable.form != Container::Array;
        if let Some(&index) = index_of.get(&record.key) {
            let key: &mut Key = &mut keys[index];
            (key.is_picked, key.first_and_last[1]) = (key.is_picked || is_picked, record.value);
        } else if let Some(left) = room[usize::from(is_picked)].checked_sub(1) {
            room[usize::from(is_picked)] = left;
            index_of.insert(record.key, keys.len());
            let fields = fields_of(words.letters(record.key));
            keys.push(Key { fields, is_picked, first_and_last: [record.value; 2] });
        }
    }
    keys
}

/// Such as `[(0, 1), (1, 0), (0, -1), (-1, 0)]`.
fn is_list_of_moves(variable: &Variable, keys: &[Key]) -> bool {
    let numbers = || keys.iter().flat_map(|key| key.fields.iter().flatten());
    variable.form != Container::Array
        && variable.records.iter().all(|record| record.is_whole)
        && numbers().any(|&number| number < 0)
        && numbers().all(|number| number.abs() <= 2)
}

fn prior(placement: GridMapping, swapped: f64) -> f64 {
    let Pos { row, col } = placement.padding;
    let cost = |is_so: bool, cost: f64| if is_so { cost } else { 0.0 };
    cost(placement.is_swapped(), swapped)
        + PADDED * f64::from(row.max(col))
        + cost(row != col, PADDED_UNEVENLY)
}

fn array_fit(shape: &[i64], placement: GridMapping, board: &Board) -> Option<f64> {
    let (size, padding) = (board.size(), placement.padding);
    let spare =
        |axis: usize, length: i32| Some(shape.get(placement.fields[axis])? - i64::from(length));
    let sides = [
        (spare(0, size.rows)?, i64::from(padding.row)),
        (spare(1, size.cols)?, padding.col.into()),
    ];
    let is_exact =
        sides.iter().all(|&(spare, padding)| spare == 2 * padding || (spare, padding) == (1, 1));
    let covers = sides.iter().all(|(spare, padding)| spare >= padding);
    covers.then(|| prior(placement, SWAPPED_ARRAY) + if is_exact { EXACT } else { 0.0 })
}

/// Most keys must be on the board, or next to it, as a search's are before it checks them.
fn keys_fit(keys: &[Key], placement: GridMapping, board: &Board) -> Option<f64> {
    let cells = || keys.iter().filter_map(|key| placement.pos(&key.fields, board.size()));
    let near = cells().filter(|&pos| board.size().rect().grown(1).contains(pos)).count();
    let unplaced = (keys.len() - cells().count()) as f64;
    let fits = 3 * near >= 2 * keys.len() && cells().any(|pos| board.size().contains(pos));
    fits.then(|| prior(placement, SWAPPED) + OFF_THE_BOARD * unplaced)
}

/// Any small numbers lie on the board, so these must also touch as the cells of a search do, and
/// not merely count up as labels do.
fn flat_fit(keys: &[Key], placement: GridMapping, board: &Board) -> Option<f64> {
    let size = board.size();
    let cell = |key: &Key| placement.pos(&key.fields, size).filter(|&pos| size.contains(pos));
    let in_order: Vec<Pos> = keys.iter().map(cell).collect::<Option<_>>()?;
    let counts_up = in_order.is_sorted_by_key(|&pos| size.index(pos));
    let cells: HashSet<Pos> = in_order.into_iter().collect();
    let has = |pos: Pos, row, col| cells.contains(&(pos + Pos::new(row, col)));
    let touches = |pos: &&Pos| [-1, 1].into_iter().any(|by| has(**pos, by, 0) || has(**pos, 0, by));
    let most_touch = 2 * cells.iter().filter(touches).count() > cells.len();
    let has_rows = cells.iter().any(|&pos| has(pos, 1, 0));
    (most_touch && has_rows && !counts_up).then(|| FLAT + prior(placement, SWAPPED))
}

/// For the keys that were picked out: on the board, apart, and on some tiles more than chance has it.
fn spread(keys: &[Key], placement: GridMapping, board: &Board, shares: &[f64; 256]) -> f64 {
    let picked = keys.iter().filter(|key| key.is_picked);
    let cells: HashSet<Pos> =
        picked.filter_map(|key| placement.pos(&key.fields, board.size())).collect();
    let mut counts = [0.0; 256];
    cells.iter().filter_map(|&pos| board.get(pos)).for_each(|it| counts[usize::from(it)] += 1.0);
    let on_board: f64 = counts.iter().sum();
    let each_letter = counts.iter().zip(shares).filter(|(count, _)| **count > 0.0);
    let surprise: f64 =
        each_letter.map(|(count, share)| count * (count / on_board / share).ln()).sum();
    // To keep wholly off a common tile is stronger evidence than to be seldom on it.
    let touched: f64 = counts.iter().zip(shares).filter(|it| *it.0 > 0.0).map(|it| it.1).sum();
    let avoidance = -on_board * touched.max(0.5).ln();
    on_board + surprise + avoidance + OFF_THE_BOARD * (cells.len() as f64 - on_board)
}

/// For an array's values going with the tiles, as a copy of the board's do.
fn agreement(keys: &[Key], placement: GridMapping, board: &Board) -> f64 {
    let at_end = |end: usize| {
        let cell = |key: &Key| {
            Some((board.get(placement.pos(&key.fields, board.size())?)?, key.first_and_last[end]))
        };
        let cells: Vec<_> = keys.iter().filter_map(cell).collect();
        let agreeing = usual_values(cells.iter().copied()).1;
        let gain = (agreeing - usual_values(cells.iter().map(|&(_, value)| (0, value))).1) as f64;
        let by_chance = if agreeing == cells.len() { 0.0 } else { (cells.len() as f64).sqrt() };
        2.0 * (gain - by_chance).max(0.0)
    };
    at_end(0).max(at_end(1))
}
