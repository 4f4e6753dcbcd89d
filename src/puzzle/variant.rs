use std::fmt;
use std::sync::Arc;

use super::{Puzzle, Solver};

/// Another way to run a puzzle: a rival in a comparison, or a classic mistake.
#[derive(Clone)]
pub struct Variant {
    /// The same in every language, and on every puzzle, though its settings may differ.
    pub id: String,
    /// It need not be one that the kind lists.
    pub solver: &'static Solver,
    pub settings: Vec<(&'static str, String)>,
    /// The title and the note. A variant outlives a change of language, so it keeps no text.
    pub wording: Arc<dyn Fn() -> [String; 2] + Send + Sync>,
}

impl Variant {
    pub fn of(solver: &'static Solver) -> Self {
        let wording = Arc::new(move || [solver.title, solver.summary].map(String::from));
        Self { id: solver.name.to_owned(), solver, settings: Vec::new(), wording }
    }

    /// "Updating in place"
    pub fn title(&self) -> String {
        let [title, _] = (self.wording)();
        title
    }

    /// What it does differently, and for a mistake, how to mend it.
    pub fn note(&self) -> String {
        let [_, note] = (self.wording)();
        note
    }

    pub fn applied_to(&self, puzzle: &Puzzle) -> Result<Puzzle, String> {
        let mut changed = puzzle.clone();
        changed.details.solver = self.solver;
        self.settings.iter().try_for_each(|(key, value)| changed.set(key, value))?;
        Ok(changed)
    }
}

impl PartialEq for Variant {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id && self.solver == other.solver && self.settings == other.settings
    }
}

impl fmt::Debug for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.id)
    }
}
