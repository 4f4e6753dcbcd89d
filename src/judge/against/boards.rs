//! Making boards that follow a [`Pattern`], and telling whether one does.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Interval, Pattern};
use crate::formats::layout_of;
use crate::grid::{Board, Letter, Pos, Size};
use crate::judge::cuts::Gap;
use crate::judge::header;
use crate::puzzle::{Placing, Puzzle, Random, Word};

/// Small boards are often too small for what each must hold.
const MOST_DRAWS: usize = 200;

impl Pattern {
    /// A board of at most `most_cells`, unless none was found.
    pub(super) fn random_case(&self, most_cells: usize, random: &mut Random) -> Option<Puzzle> {
        (0..MOST_DRAWS).find_map(|_| {
            let rows = self.rows.pick(random);
            let cols = if self.is_square { rows } else { self.cols.pick(random) };
            let size =
                Some(Size::new(rows as i32, cols as i32)).filter(|it| it.area() <= most_cells)?;
            let mut case = self.sample[0].clone();
            case.board = self.random_board(size, random)?.into();
            for (name, _) in &self.values {
                let number = self.interval_of(name, &case)?.pick(random);
                case.set_value(name, &number.to_string()).ok()?;
            }
            self.allows(&case).then_some(case)
        })
    }

    fn random_board(&self, size: Size, random: &mut Random) -> Option<Board> {
        // From the sample's own mix to one in which any symbol may be rare or nearly all.
        let is_like_sample = random.random_ratio(1, 3);
        let mut weight = |count: usize| match is_like_sample {
            true => count as f64,
            false => random.random_range(0.1..1.0_f64).powi(2) * (count as f64).sqrt(),
        };
        let free = self.symbols.iter().filter(|rule| rule.each.is_none());
        let mix: Vec<(Letter, f64)> = free.map(|rule| (rule.letter, weight(rule.count))).collect();
        let mut board = Board::from_fn(size, |pos| match self.fixed(size, pos) {
            Some(letter) => letter,
            None => mix.choose_weighted(random, |it| it.1).map_or(mix[0].0, |it| it.0),
        });
        let mut places: Vec<Pos> = size.positions().collect();
        places.shuffle(random);
        for rule in &self.symbols {
            for _ in board.count(rule.letter)..rule.each.unwrap_or(0) {
                let pos = places.iter().find(|&&pos| self.has_room(&board, pos, rule.letter))?;
                board[*pos] = rule.letter;
            }
        }
        Some(board)
    }

    /// What the outer wall or a kept corner puts at a place.
    fn fixed(&self, size: Size, pos: Pos) -> Option<Letter> {
        let sample = &self.sample[0].board;
        let corner = self.corners(size).iter().position(|&it| self.keeps_corners && it == pos);
        let kept = corner.map(|corner| sample[self.corners(sample.size())[corner]]);
        kept.or(self.wall().filter(|_| size.on_border(pos)))
    }

    /// Whether a symbol of fixed number may stand there. One that is a gap in the sample's wall
    /// is a gap in every wall.
    fn may_stand(&self, size: Size, pos: Pos, letter: Letter) -> bool {
        if self.has_wall && self.rule(letter).is_some_and(|rule| rule.is_on_border) {
            let at_end = [(pos.row, size.rows), (pos.col, size.cols)]
                .map(|(at, side)| at == 0 || at == side - 1);
            return at_end[0] != at_end[1];
        }
        self.fixed(size, pos).is_none_or(|fixed| fixed == letter)
    }

    fn has_room(&self, board: &Board, pos: Pos, letter: Letter) -> bool {
        !self.is_numbered(board[pos]) && self.may_stand(board.size(), pos, letter)
    }

    fn is_numbered(&self, letter: Letter) -> bool {
        self.rule(letter).is_some_and(|rule| rule.each.is_some())
    }

    /// A coordinate that the header keeps for the program stays on the board.
    pub(super) fn interval_of(&self, name: &str, case: &Puzzle) -> Option<Interval> {
        let side = match name.parse() {
            Ok(Word::StartRow | Word::GoalRow) => case.size().rows,
            Ok(Word::StartColumn | Word::GoalColumn) => case.size().cols,
            _ => return self.values.iter().find(|it| it.0 == name).map(|it| it.1),
        };
        let first = i64::from(layout_of(case).counts_from);
        Some(Interval::new(first, first + i64::from(side) - 1))
    }

    pub(super) fn allows(&self, case: &Puzzle) -> bool {
        let (board, size) = (&case.board, case.size());
        let is_in_place = |pos: Pos| match board[pos] {
            letter if self.is_numbered(letter) => self.may_stand(size, pos, letter),
            letter => self.fixed(size, pos).is_none_or(|fixed| fixed == letter),
        };
        let is_within = |(name, number): &(String, i64)| {
            self.interval_of(name, case).is_some_and(|interval| interval.contains(*number))
        };
        self.rows.contains(size.rows.into())
            && self.cols.contains(size.cols.into())
            && (!self.is_square || size.rows == size.cols)
            && self
                .symbols
                .iter()
                .all(|it| it.each.is_none_or(|each| board.count(it.letter) == each))
            && size.positions().all(is_in_place)
            && header::numbers(case).iter().all(is_within)
    }

    /// The commonest symbol that is open ground, or else the commonest.
    pub(super) fn plain(&self) -> Letter {
        let free =
            || self.symbols.iter().filter(|rule| rule.each.is_none()).map(|rule| rule.letter);
        let blank = free().find(|&letter| letter == self.sample[0].tiles.blank);
        let inner = free().find(|&letter| Some(letter) != self.wall());
        blank.or(inner).unwrap_or(self.symbols[0].letter)
    }

    /// What must stay on the board moves out of the gap, to the nearest cell that has room.
    pub(super) fn without(&self, case: &Puzzle, gap: &Gap) -> Option<Puzzle> {
        let lines = if gap.rows.is_empty() { &gap.cols } else { &gap.rows };
        let square = Gap { rows: lines.clone(), cols: lines.clone() };
        let gap = if self.is_square { &square } else { gap };
        let mut board = gap.closed(&case.board)?;
        let is_lost = |pos: &Pos| gap.rows.contains(&pos.row) || gap.cols.contains(&pos.col);
        for lost in case.size().positions().filter(is_lost) {
            let (letter, aim) = (case.board[lost], gap.moved(lost));
            if self.is_numbered(letter) {
                let places =
                    board.size().positions().filter(|&it| self.has_room(&board, it, letter));
                let pos = places.min_by_key(|it| it.moves_to(aim))?;
                board[pos] = letter;
            }
        }
        Some(Puzzle { board: board.into(), ..case.clone() })
    }
}

/// With the markers that a judge's statement places, as it would be if its text were opened.
pub(super) fn as_opened(mut case: Puzzle) -> Puzzle {
    let place = case.kind.judge.place_markers;
    if let Some(place) = place.filter(|_| layout_of(&case).placing == Placing::AsJudge) {
        place(case.board_mut());
    }
    case
}
