//! Halls behind locked doors, whose keys must be fetched in order.

mod narration;
mod plan;

use rand::RngExt;

use super::enclosure;
use super::plots::Plots;
use crate::grid::{Board, Letter, Pos, Rect, Size};
use crate::kinds::maze::markers;
use crate::kinds::maze::tiles::{self, NUMBERED, OPEN, WALL, door_name, key_name};
use crate::progress::Progress;
use crate::puzzle::{Form, Generate, Generator, Maker, Puzzle, Random, Recipe, Setting, Work};
use crate::recording::{Mark, Narrator, Recorder};
use crate::words::{phrase, phrases, tr};
use narration::{DungeonNarrator, EXIT_PLACED, KEY_HIDDEN, LOCKED, LOOPED, carved};
use plan::{DungeonPlan, HallLink};

pub(super) static GENERATOR: Generator = Generator {
    name: "dungeon",
    title: phrase!("Dungeon with keys"),
    summary: phrase!("Halls behind locked doors. Each key lies behind the door before it."),
    pseudocode: phrases![
        "for each zone:",
        "  lock the way into it",
        "  dig halls off its halls",
        "join some halls of one zone",
        "hide each key in the zone before",
        "put the exit in the last zone",
    ],
    settings: &[KEYS],
    maker: Maker::logged::<Dungeon>().with_review(review),
};

const KEYS: Setting = Setting::new(
    "keys",
    phrase!("Keys"),
    phrase!("How many keys there are, each with its door."),
    "3",
    Form::Count { min: 1, max: NUMBERED as u64 },
);

/// The largest plots of which each zone can have a few.
fn plots_for(size: Size, keys: u8) -> Plots {
    let with_pitch = |pitch: i32| Plots::new(enclosure::inside(size), Size::new(pitch, pitch));
    let is_enough = |plots: &Plots| plots.count.area() >= 4 * (usize::from(keys) + 1);
    [6, 5, 4, 3].map(with_pitch).into_iter().find(is_enough).unwrap_or(with_pitch(2))
}

/// Where a dungeon's parts lie.
impl Plots {
    fn middle(self, plot: Pos) -> Pos {
        let Rect { origin, size } = self.cells(plot);
        origin + Pos::new(size.rows / 2, size.cols / 2)
    }

    /// Some of the plot, round its middle.
    fn hall(self, plot: Pos, random: &mut Random) -> Rect {
        let cells = self.cells(plot);
        let mut margin = |side: i32| random.random_range(0..=(side - 1) / 3);
        let Size { rows, cols } = cells.size;
        let [before, after] = [(); 2].map(|()| Pos::new(margin(rows), margin(cols)));
        Rect::spanning(cells.origin + before, cells.last() - after)
    }

    /// From the middle of one hall to that of the other.
    fn corridor(self, HallLink { from, dir, .. }: HallLink) -> impl Iterator<Item = Pos> {
        let end = self.middle(from.step(dir));
        std::iter::successors(Some(self.middle(from)), move |&pos| {
            (pos != end).then(|| pos.step(dir))
        })
    }

    /// Where a corridor crosses the line of wall.
    fn doorway(self, link: HallLink) -> Pos {
        let cells = self.cells(link.from);
        self.corridor(link).find(|&pos| !cells.contains(pos)).expect("it leads to another plot")
    }
}

struct Dungeon {
    plots: Plots,
    plan: DungeonPlan,
}

impl Dungeon {
    fn new(recipe: &Recipe, random: &mut Random) -> Self {
        let wanted: u8 = recipe.settings.number(&KEYS);
        let plots = plots_for(recipe.size, wanted);
        let keys = plan::most_keys(plots.count).min(wanted.into()) as u8;
        Self { plots, plan: DungeonPlan::new(plots.count, keys, random) }
    }

    fn markers(&self) -> Vec<(Pos, Letter)> {
        let Self { plots, plan } = self;
        let (&exit, keys) = plan.goals.split_last().expect("there is a zone");
        let keys = keys.iter().zip(1..).map(|(&plot, key)| (plots.middle(plot), tiles::key(key)));
        let doors = plan.links.iter().filter(|link| link.has_door);
        let doors = doors.map(|&link| (plots.doorway(link), tiles::door(link.zone)));
        keys.chain(doors)
            .chain(markers::ends(plots.middle(plan.start), plots.middle(exit)))
            .collect()
    }
}

impl Generate for Dungeon {
    fn base_board(recipe: &Recipe) -> Board {
        Board::filled(recipe.size, WALL)
    }

    fn late_markers(recipe: &Recipe, _: &Progress) -> Work<Vec<(Pos, Letter)>> {
        Ok(Self::new(recipe, &mut recipe.random()).markers())
    }

    fn generate(recipe: &Recipe, random: &mut Random, recorder: &mut impl Recorder) -> Work<Board> {
        let (dungeon, mut board) = (Self::new(recipe, random), Self::base_board(recipe));
        let Self { plots, plan } = &dungeon;
        carve(&mut board, plots.hall(plan.start, random).positions(), carved(0), recorder)?;
        for &link in &plan.links {
            recorder.phase();
            if link.has_door {
                let pos = plots.doorway(link);
                let door = door_name(link.zone);
                recorder.say(|| {
                    tr!("Door {door} at {pos} is the only way into a new zone.", door, pos)
                });
                carve(&mut board, [pos], LOCKED, recorder)?;
            }
            let hall = plots.hall(link.from.step(link.dir), random).positions();
            carve(&mut board, plots.corridor(link).chain(hall), carved(link.zone), recorder)?;
        }
        for &link in &plan.loops {
            recorder.phase();
            carve(&mut board, plots.corridor(link), LOOPED, recorder)?;
        }
        for (&plot, key) in plan.goals.iter().zip(1..) {
            let (pos, is_key) = (plots.middle(plot), usize::from(key) < plan.goals.len());
            recorder.phase();
            recorder.say(|| match is_key {
                true => tr!(
                    "Key {key} lies at {pos}, in the zone before its door.",
                    key = key_name(key),
                    pos
                ),
                false => tr!("The exit is at {pos}, deep in the last zone.", pos),
            });
            recorder.mark(pos, if is_key { KEY_HIDDEN } else { EXIT_PLACED })?;
        }
        dungeon.markers().into_iter().for_each(|(pos, marker)| board[pos] = marker);
        Ok(board)
    }

    fn narrator(_: &Recipe) -> Box<dyn Narrator> {
        Box::new(DungeonNarrator)
    }
}

fn carve(
    board: &mut Board,
    cells: impl IntoIterator<Item = Pos>,
    mark: Mark,
    recorder: &mut impl Recorder,
) -> Work<()> {
    let mut rock =
        cells.into_iter().filter(|&pos| std::mem::replace(&mut board[pos], OPEN) == WALL);
    rock.try_for_each(|pos| recorder.mark(pos, mark))
}

fn review(recipe: &Recipe, _: &Puzzle, _: &Progress) -> Work<Option<String>> {
    let wanted: u8 = recipe.settings.number(&KEYS);
    let fitting = plan::most_keys(plots_for(recipe.size, wanted).count) as u64;
    Ok((fitting < wanted.into()).then(|| {
        tr!("This board has room for {n} key. Make it larger for more."
            | "This board has room for {n} keys. Make it larger for more." % fitting)
    }))
}
