use std::fmt;
use std::sync::Arc;

use rand::SeedableRng;

use super::{Kind, Puzzle, Setting, Settings, Work};
use crate::grid::{Board, Size};
use crate::progress::Progress;
use crate::recording::{Counter, Narrator, Recorder, RunContext};
use crate::words::Phrase;

/// Gives the same stream on every platform, as long as no `usize` is drawn from it.
pub type Random = rand_chacha::ChaCha8Rng;

/// One way to make puzzles of a kind.
pub struct Generator {
    pub name: &'static str,
    pub title: Phrase,
    pub summary: Phrase,
    pub pseudocode: &'static [Phrase],
    pub settings: &'static [Setting],
    pub maker: Maker,
}

/// All that decides a generated puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    pub kind: &'static Kind,
    pub generator: &'static Generator,
    pub size: Size,
    pub seed: u64,
    /// Values for the generator's settings.
    pub settings: Settings,
}

/// A generator that tells its steps to whatever recorder it is given.
pub trait Generate {
    /// The board that the steps are drawn over.
    fn backdrop(recipe: &Recipe) -> Board;

    fn generate(recipe: &Recipe, random: &mut Random, recorder: &mut impl Recorder) -> Work<Board>;

    fn narrator(recipe: &Recipe) -> Box<dyn Narrator>;
}

/// The code of a generator.
#[derive(Clone, Copy)]
pub struct Maker {
    make: fn(&Recipe, &Progress) -> Work<Board>,
    record: Option<Record>,
    review: Option<Review>,
}

type Record = fn(&Recipe, &mut RunContext<'_>) -> Work<Board>;
type Review = fn(&Recipe, &Puzzle, &Progress) -> Work<Option<String>>;

impl Maker {
    /// One that can be replayed on the timeline.
    pub const fn logged<G: Generate>() -> Self {
        Self {
            make: |recipe, progress| {
                G::generate(recipe, &mut recipe.random(), &mut Counter::new(progress))
            },
            record: Some(|recipe, context| {
                let (backdrop, narrator) = (Arc::new(G::backdrop(recipe)), G::narrator(recipe));
                let random = &mut recipe.random();
                Ok(context.log(backdrop, narrator, |log| G::generate(recipe, random, log))?.0)
            }),
            review: None,
        }
    }

    /// One with nothing to replay.
    pub const fn instant(make: fn(&Recipe, &Progress) -> Work<Board>) -> Self {
        Self { make, record: None, review: None }
    }

    /// For one that cannot always do as it is asked. See [`Recipe::shortfall`].
    pub const fn with_review(self, review: Review) -> Self {
        Self { review: Some(review), ..self }
    }
}

impl Recipe {
    pub fn new(kind: &'static Kind, generator: &'static Generator, size: Size, seed: u64) -> Self {
        Self { kind, generator, size, seed, settings: Settings::default() }
    }

    pub fn random(&self) -> Random {
        Random::seed_from_u64(self.seed)
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.settings.set(Setting::find(self.generator.settings, key)?, value)
    }

    pub fn make(&self, progress: &Progress) -> Work<Puzzle> {
        let mut puzzle = Puzzle::new(self.kind, (self.generator.maker.make)(self, progress)?);
        puzzle.details.title =
            format!("{}, seed {}", self.generator.title.english(), self.seed).into();
        Ok(puzzle.with_preferred_solver())
    }

    /// A sentence on how the puzzle that it `made` falls short of its settings.
    pub fn shortfall(&self, made: &Puzzle, progress: &Progress) -> Work<Option<String>> {
        self.generator.maker.review.map_or(Ok(None), |review| review(self, made, progress))
    }

    pub fn can_be_replayed(&self) -> bool {
        self.generator.maker.record.is_some()
    }

    /// Makes the same board, and publishes a replay of the work if it has one.
    pub fn record(&self, context: &mut RunContext<'_>) -> Work<Board> {
        match self.generator.maker.record {
            Some(record) => record(self, context),
            None => (self.generator.maker.make)(self, context.progress),
        }
    }
}

impl PartialEq for Generator {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}
