//! `--solver` and `--set`.

use super::values::Pair;
use super::{advice, console};
use crate::puzzle::{Puzzle, Setting};
use crate::words::{alternatives, tr};

/// What the user wants different from the puzzle as it was read or made.
#[derive(clap::Args)]
pub(super) struct Changes {
    /// A solver that `list` shows for the kind
    #[arg(long, value_name = "NAME")]
    pub solver: Option<String>,
    /// Change a setting that `list` shows, such as moves=8; repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub set: Vec<Pair>,
}

impl Changes {
    /// A puzzle that `names_solver` keeps it. Any other gets the one that suits its new settings.
    pub(super) fn apply(&self, mut puzzle: Puzzle, names_solver: bool) -> Result<Puzzle, String> {
        self.set.iter().try_for_each(|pair| set(&mut puzzle, pair))?;
        match &self.solver {
            Some(name) => puzzle.details.solver = puzzle.kind.solver(name)?,
            None if !names_solver && !self.set.is_empty() => {
                puzzle = puzzle.with_preferred_solver()
            }
            None => {}
        }
        let solver = puzzle.details.solver.name;
        for pair in &self.set {
            let Ok(Setting { key, solvers, .. }) = Setting::find(puzzle.kind.settings, &pair.name)
            else {
                continue;
            };
            if !solvers.is_empty() && !solvers.contains(&solver) {
                let readers = alternatives(*solvers);
                console::note(&tr!(
                    "{solver} ignores {key}; it is for --solver {readers}.",
                    solver,
                    key,
                    readers
                ));
            }
        }
        Ok(puzzle)
    }
}

/// Changes a setting, or a value that the puzzle's layout keeps.
fn set(puzzle: &mut Puzzle, Pair { name, value }: &Pair) -> Result<(), String> {
    puzzle.set_value(name, value).map_err(|fault| {
        let cell = value.parse().ok().and_then(|pos| puzzle.board.get(pos));
        match advice::inversion(puzzle).filter(|_| cell == Some(puzzle.tiles.solid)) {
            Some(help) => tr!("{fault}\nhelp: {help}", fault, help),
            None => fault,
        }
    })
}
