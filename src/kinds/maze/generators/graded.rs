//! Mazes for a booklet, from easy to hard.

use super::settings::{DIFFICULTY, ENDS, GAPS};
use super::{backtracker, kruskal};
use crate::grid::Size;
use crate::kinds::maze::KIND;
use crate::progress::Progress;
use crate::puzzle::{Grade, Puzzle, Recipe, Work, cells_for};
use crate::words::tr;

pub(in crate::kinds::maze) fn make(grade: Grade, progress: &Progress) -> Work<Puzzle> {
    // As it comes, the backtracker winds a long way with few turnings, which suits a small child.
    let (generator, difficulty, title) = match grade.level {
        ..0.33 => (&backtracker::GENERATOR, "any", tr!("Easy")),
        ..0.67 => (&kruskal::GENERATOR, "medium", tr!("Medium")),
        _ => (&kruskal::GENERATOR, "hard", tr!("Hard")),
    };
    let side = |factor: f32| (grade.rooms * factor).round().max(2.0) as i32;
    let rooms = Size::new(side(grade.shape.sqrt()), side(grade.shape.sqrt().recip()));
    let mut recipe = Recipe::new(&KIND, generator, cells_for(rooms), grade.seed);
    let settings =
        [(DIFFICULTY, difficulty), (ENDS, "corners"), (GAPS, "yes"), (Recipe::THIN, "yes")];
    for (setting, value) in settings {
        recipe.set(setting.key, value).expect("both generators make perfect mazes");
    }
    let mut puzzle = recipe.make(progress)?;
    puzzle.details.title = title.into();
    Ok(puzzle)
}
