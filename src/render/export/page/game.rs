//! What a page needs for its reader to play: the board, and every move that the rules allow.
//! `assets/replay/game.d.ts` describes it from the other side.

use std::collections::{BTreeMap, HashMap};

use indexmap::IndexSet;
use serde::Serialize;

use super::data::{LegendItem, Style};
use super::steps::StepEncoder;
use super::styles::Styles;
use super::{game_words, scales};
use crate::grid::{Dir, Pos};
use crate::progress::Progress;
use crate::puzzle::{Game, Puzzle, RoomPart, Stage, Tile, moves_between_rooms};
use crate::recording::{Look, Mark, Marks};
use crate::render::export::{ExportError, Options};
use crate::render::holdings::Pickup;
use crate::render::{Holdings, MarkedBoard, Sign, Subject, Swatch, legend};
use crate::words::{grouped, tr};

// What keeps a page light enough for a phone.
const MOST_STATES: usize = 500_000;
const LONGEST_SIDE: i32 = 512;
const MOST_CELLS_READ: usize = 1 << 29;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameData {
    styles: Vec<Style>,
    /// The board at the start, and what each move changes, as a replay's steps have it.
    rounds: Vec<Vec<u32>>,
    legend: Vec<LegendItem>,
    items: Vec<Item>,
    /// How each kind of key, and a gem, shows once it is held.
    holdables: Vec<LegendItem>,
    directions: Vec<Direction>,
    /// These three have an entry for each state, the start first: the player's cell, which of
    /// the captions it has, and how many moves leave it.
    cells: Vec<usize>,
    caption_of: Vec<usize>,
    exits: Vec<u8>,
    captions: Vec<Caption>,
    /// In threes, state by state: the direction, how much higher the next state's number is, and
    /// which of the costs it has.
    moves: Vec<i64>,
    costs: Vec<f64>,
    best: Option<Best>,
    words: BTreeMap<&'static str, String>,
}

/// A key, a door or a gem.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    cell: usize,
    /// Picking up one of a group spends them all.
    group: usize,
    /// Which of the holdables it is, if it can be picked up.
    held: Option<usize>,
    spent_style: u32,
}

#[derive(Serialize)]
struct Direction {
    by: [i32; 2],
    name: String,
    /// As a browser names them, in lower case.
    keys: &'static [&'static str],
}

#[derive(Serialize)]
struct Caption {
    tone: &'static str,
    headline: String,
    inventory: String,
    /// The move that led here is made again, if it can be.
    onward: bool,
    /// It lies between two rooms, so passing through does not count as a move.
    doorway: bool,
}

#[derive(Serialize)]
struct Best {
    moves: usize,
    cost: f64,
}

/// The marks of a game after so many moves.
struct Round<'a>(&'a dyn Game, usize);

impl Marks for Round<'_> {
    fn looks(&self) -> &[Look] {
        self.0.looks()
    }

    fn read(&self, start: Pos, out: &mut [Mark]) {
        self.0.read(self.1, start, out);
    }
}

impl GameData {
    pub fn new(
        puzzle: &Puzzle,
        options: &Options,
        progress: &Progress,
    ) -> Result<Self, ExportError> {
        let game = start(puzzle, progress)?;
        let graph = game.explore(MOST_STATES, progress)?.ok_or_else(too_many_states)?;
        let detailed = scales::detailed_rooms(puzzle);
        let mut styles = Styles::new(options, &detailed);
        let rounds = rounds(puzzle, &*game, graph.depth(), &mut styles, progress)?;
        let last = Round(&*game, rounds.len());
        let marked =
            MarkedBoard { marks: Some(&last), ..MarkedBoard::bare(&puzzle.tiles, &puzzle.board) };
        let contents = marked.contents(puzzle.size().rect());
        styles.legend_indexes(legend::legend(&Subject::new(marked), &contents));
        let (items, holdables) = items(puzzle, &mut styles);

        let (mut captions, mut costs) = (IndexSet::new(), IndexSet::new());
        let is_doorway = |pos| puzzle.details.thin_walls && RoomPart::of(pos) != RoomPart::Room;
        let caption_of = (graph.situations.iter().zip(graph.traps()))
            .map(|(it, is_trap)| {
                captions.insert_full((&it.stage, &it.inventory, is_doorway(it.pos), is_trap)).0
            })
            .collect();
        let (mut exits, mut moves) = (vec![0; graph.situations.len()], Vec::new());
        for next in &graph.moves {
            exits[next.from as usize] += 1;
            let cost = costs.insert_full(next.cost.to_bits()).0 as i64;
            moves.extend([next.dir as i64, i64::from(next.to) - i64::from(next.from), cost]);
        }
        let moves_in = |route: &[Pos]| match puzzle.details.thin_walls {
            true => moves_between_rooms(route),
            false => route.len() - 1,
        };
        let directions = &Dir::ALL[..if game.has_diagonals() { 8 } else { 4 }];
        Ok(Self {
            rounds,
            legend: styles.legend(),
            styles: styles.styles,
            items,
            holdables,
            directions: directions.iter().map(|&dir| direction(dir)).collect(),
            cells: graph.situations.iter().map(|it| puzzle.size().index(it.pos)).collect(),
            caption_of,
            exits,
            captions: captions
                .into_iter()
                .map(|(stage, held, door, trap)| caption(stage, held, door, trap))
                .collect(),
            moves,
            costs: costs.into_iter().map(f64::from_bits).collect(),
            best: graph.best(progress)?.map(|(route, cost)| Best { moves: moves_in(&route), cost }),
            words: game_words::for_script(),
        })
    }
}

fn start(puzzle: &Puzzle, progress: &Progress) -> Result<Box<dyn Game>, ExportError> {
    let size = puzzle.size();
    Err(ExportError::Refused(match (puzzle.kind.game, puzzle.lacks()) {
        (None, _) => tr!(
            "{kind} cannot be played by hand; export its replay instead",
            kind = puzzle.kind.title
        ),
        (_, Some(lack)) => tr!("the puzzle is unfinished, so it cannot be played: {lack}", lack),
        _ if size.longest_side() > LONGEST_SIDE => {
            tr!(
                "a page to play has at most {most} cells a side, and this board is {size}",
                most = LONGEST_SIDE,
                size
            )
        }
        (Some(start), None) => return Ok(start(puzzle, progress)?),
    }))
}

fn too_many_states() -> ExportError {
    ExportError::Refused(tr!(
        "a page to play holds at most {most} states, and this puzzle has more; make it smaller or simpler",
        most = grouped(MOST_STATES as u64)
    ))
}

/// Up to the move after which the board no longer changes, or no game lasts.
fn rounds(
    puzzle: &Puzzle,
    game: &dyn Game,
    most_moves: usize,
    styles: &mut Styles<'_>,
    progress: &Progress,
) -> Result<Vec<Vec<u32>>, ExportError> {
    let (mut encoder, mut rounds) = (StepEncoder::new(puzzle.size(), 1), Vec::new());
    for moves in 0..=most_moves {
        progress.check()?;
        if moves * puzzle.size().area() > MOST_CELLS_READ {
            return Err(too_many_states());
        }
        let (round, mut subject) = (Round(game, moves), Subject::bare(puzzle));
        subject.marked.marks = Some(&round);
        match encoder.changes(&subject, Vec::new(), styles) {
            changes if changes.is_empty() => break,
            changes => rounds.push(changes),
        }
    }
    Ok(rounds)
}

/// With the holdables that they name.
fn items(puzzle: &Puzzle, styles: &mut Styles<'_>) -> (Vec<Item>, Vec<LegendItem>) {
    let (bare, size) = (Subject::bare(puzzle), puzzle.size());
    let glyph_at = bare.marked.glyphs();
    let everywhere: Vec<Pos> = size.positions().collect();
    let spent = Subject { holdings: Holdings::of(&bare.marked, &everywhere), ..bare.clone() };
    let (mut holdables, mut spent_styles) = (IndexSet::new(), HashMap::new());
    let mut groups = IndexSet::new();
    let item = |pos: Pos| {
        let (letter, cell) = (puzzle.board[pos], size.index(pos));
        let group = groups.insert_full(Pickup::spending(pos, glyph_at(pos))?).0;
        let tile = puzzle.tiles.tile(puzzle.tiles.marker(letter)?)?;
        let held = Pickup::lying(pos, glyph_at(pos)).map(|_| holdables.insert_full(tile.letter).0);
        let style = spent_styles.entry((letter, RoomPart::of(pos) as u8));
        let spent_style =
            *style.or_insert_with(|| styles.add_cell(&spent, pos, tile.printed, false));
        Some(Item { cell, group, held, spent_style })
    };
    let items = size.positions().filter_map(item).collect();
    let holdable = |tile: &Tile| {
        LegendItem::new(Sign::Cell(Swatch::of_tile(&puzzle.tiles, tile.letter)), &tile.label)
    };
    (items, holdables.into_iter().filter_map(|it| puzzle.tiles.tile(it)).map(holdable).collect())
}

fn caption(stage: &Stage, inventory: &str, is_doorway: bool, is_trap: bool) -> Caption {
    let (tone, headline) = match stage {
        _ if is_trap => ("bad", tr!("You are trapped")),
        Stage::Playing | Stage::Sliding => ("neutral", tr!("Your move")),
        Stage::Won => ("good", tr!("You made it")),
        Stage::Lost(headline) => ("bad", headline.clone()),
    };
    let onward = is_doorway || *stage == Stage::Sliding;
    Caption { tone, headline, inventory: inventory.to_owned(), onward, doorway: is_doorway }
}

fn direction(dir: Dir) -> Direction {
    let (name, keys) = game_words::of_direction(dir);
    Direction { by: [dir.delta().row, dir.delta().col], name, keys }
}
