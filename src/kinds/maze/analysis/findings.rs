use super::difficulty::WrongTurns;
use super::remarks;
use super::rooms::{Rooms, SEALED_LOOK};
use crate::grid::Pos;
use crate::puzzle::{Analysis, Fact, Puzzle, Shading, ground_length};

/// What is asked of every maze, with state or without.
pub(in crate::kinds::maze) struct Findings {
    pub has_start: bool,
    pub traps: Vec<Pos>,
    /// The way out of the cell that is dearest to leave from, and its cost.
    pub farthest: Option<(Vec<Pos>, f64)>,
    pub rooms: Rooms,
    pub turns: Option<WrongTurns>,
}

impl Findings {
    /// The facts and remarks, and a shading of what is sealed off.
    pub fn report(self, puzzle: &Puzzle) -> (Analysis, Shading) {
        let Self { has_start, traps, farthest, rooms, turns } = self;
        let count = |count: usize| Fact::Count(Some(count as u64));
        let of_turns = |figure: fn(&WrongTurns) -> u64| Fact::Count(turns.as_ref().map(figure));
        let mut facts = vec![
            ("unreachable", Fact::Count(has_start.then_some(rooms.sealed_cells as u64))),
            ("traps", Fact::Cells(has_start.then_some(traps))),
            (
                "farthest",
                farthest.as_ref().map_or(Fact::Cells(None), |(way, _)| Fact::Cell(way[0])),
            ),
            ("farthest_cost", Fact::Number(farthest.as_ref().map(|&(_, cost)| cost))),
            ("dead_ends", count(rooms.dead_ends)),
            ("perfect", Fact::Flag(rooms.is_perfect)),
            ("difficulty", of_turns(WrongTurns::difficulty)),
            ("wrong_turns", of_turns(WrongTurns::count)),
            ("deepest_wrong_turn", of_turns(WrongTurns::deepest)),
            ("sealed_cells", count(rooms.sealed_cells)),
            ("sealed_rooms", count(rooms.sealed_rooms)),
            ("sealed_at", Fact::Cells(Some(rooms.sealed_at.clone()))),
        ];
        if let Some(scale) = puzzle.details.scale {
            let metres = farthest.map(|(way, _)| scale.metres_in(ground_length(&way)));
            facts.push(("farthest_metres", Fact::Number(metres)));
        }
        let mut remarks = Vec::from_iter(remarks::sealed(puzzle, &rooms, has_start));
        remarks.extend(turns.as_ref().and_then(remarks::difficulty));
        let shading =
            Shading { board: puzzle.board.clone(), marks: rooms.marks, looks: vec![SEALED_LOOK] };
        (Analysis { facts, remarks, shading: None, worst: None }, shading)
    }
}
