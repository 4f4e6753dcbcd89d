use super::finish::{BRAID_LINE, SETTINGS, TERRAIN_LINE};
use super::narration::{CARVED, Script, TRAIL};
use super::site::{Method, Site};
use crate::grid::{Dir, Grid, Letter};
use crate::kinds::maze::tiles::WALL;
use crate::puzzle::{Generator, Work};
use crate::recording::{Gauge, Recorder};

pub(super) static GENERATOR: Generator = Generator {
    name: "backtracker",
    title: "Backtracker",
    summary: "Digs on until it is stuck, then backs up. Long winding corridors.",
    pseudocode: &[
        "start in any room",
        "while the trail is not empty:",
        "  new room next door? dig into it",
        "  otherwise go back one room",
        BRAID_LINE,
        TERRAIN_LINE,
    ],
    settings: SETTINGS,
    maker: Backtracker::MAKER,
};

struct Backtracker;

impl Method for Backtracker {
    const GROUND: Letter = WALL;
    const SCRIPT: Script = Script {
        opening: "Solid rock. The digger starts in a random room.",
        beat: "Run",
        gauge: Gauge::Standing("Trail length", &[TRAIL]),
        figure: ("Trail", &[TRAIL]),
        tell: |step| match step.mark {
            TRAIL => (2, format!("Dig into {}.", step.pos)),
            _ => (3, format!("Nothing new lies beside {}: go back.", step.pos)),
        },
    };

    fn build(site: &mut Site<'_, impl Recorder>) -> Work<()> {
        let mut dug = Grid::filled(site.lattice.rooms, false);
        let mut room = site.lattice.random_room(site.random);
        let mut trail: Vec<Dir> = Vec::new();
        let mut was_digging = true;
        dug[room] = true;
        site.beat();
        site.paint_room(room, TRAIL)?;
        loop {
            let onward = site.pick_side(|_, dir| dug.get(room.step(dir)) == Some(false));
            if onward.is_some() != was_digging {
                was_digging = onward.is_some();
                site.beat();
            }
            if let Some(dir) = onward {
                site.paint_door(room, dir, TRAIL)?;
                room = room.step(dir);
                dug[room] = true;
                site.paint_room(room, TRAIL)?;
                trail.push(dir);
            } else {
                site.paint_room(room, CARVED)?;
                let Some(back) = trail.pop().map(Dir::opposite) else { return Ok(()) };
                site.paint_door(room, back, CARVED)?;
                room = room.step(back);
            }
        }
    }
}
