use std::fmt;
use std::sync::Arc;

use rand::SeedableRng;

use super::{Form, Guide, Kind, Puzzle, Setting, Settings, Sketch, Work};
use crate::grid::{Board, Letter, Pos, Size};
use crate::progress::Progress;
use crate::recording::{Counter, Narrator, Recorder, RunContext};
use crate::words::{Phrase, alternatives, phrase, tr};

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
    /// See [`Recipe::following`].
    pub sketch: Option<Sketch>,
}

/// A generator that tells its steps to whatever recorder it is given.
pub trait Generate {
    /// The board that the steps are drawn over.
    fn base_board(recipe: &Recipe) -> Board;

    /// Markers whose places only the finished board shows. A replay has them from its start.
    fn late_markers(_recipe: &Recipe, _progress: &Progress) -> Work<Vec<(Pos, Letter)>> {
        Ok(Vec::new())
    }

    fn generate(recipe: &Recipe, random: &mut Random, recorder: &mut impl Recorder) -> Work<Board>;

    fn narrator(recipe: &Recipe) -> Box<dyn Narrator>;
}

/// The code of a generator.
#[derive(Clone, Copy)]
pub struct Maker {
    make: fn(&Recipe, &Progress) -> Work<Board>,
    record: Option<Record>,
    review: Option<Review>,
    read_guide: Option<ReadGuide>,
}

type Record = fn(&Recipe, &mut RunContext<'_>) -> Work<Board>;
type ReadGuide = fn(&Recipe, &Guide) -> Result<Sketch, String>;
type Review = fn(&Recipe, &Puzzle, &Progress) -> Work<Option<String>>;

impl Maker {
    /// One that can be replayed on the timeline.
    pub const fn logged<G: Generate>() -> Self {
        Self {
            make: |recipe, progress| {
                G::generate(recipe, &mut recipe.random(), &mut Counter::new(progress))
            },
            record: Some(|recipe, context| {
                let mut base_board = G::base_board(recipe);
                for (pos, marker) in G::late_markers(recipe, context.progress)? {
                    base_board[pos] = marker;
                }
                let (base_board, narrator) = (Arc::new(base_board), G::narrator(recipe));
                let random = &mut recipe.random();
                Ok(context.log(base_board, narrator, |log| G::generate(recipe, random, log))?.0)
            }),
            review: None,
            read_guide: None,
        }
    }

    /// One with nothing to replay.
    pub const fn instant(make: fn(&Recipe, &Progress) -> Work<Board>) -> Self {
        Self { make, record: None, review: None, read_guide: None }
    }

    /// For one that can work round what a person gives it.
    pub const fn guided(self, read: ReadGuide) -> Self {
        Self { read_guide: Some(read), ..self }
    }

    /// For one that cannot always do as it is asked. See [`Recipe::shortfall`].
    pub const fn with_review(self, review: Review) -> Self {
        Self { review: Some(review), ..self }
    }
}

impl Generator {
    pub fn takes_a_guide(&self) -> bool {
        self.maker.read_guide.is_some()
    }
}

impl Recipe {
    /// For any generator whose boards are rooms with walls between them.
    pub const THIN: Setting = Setting::new(
        "thin",
        phrase!("Thin walls"),
        phrase!("Walls are lines between rooms, as on paper."),
        "no",
        Form::YES_OR_NO,
    );

    pub fn new(kind: &'static Kind, generator: &'static Generator, size: Size, seed: u64) -> Self {
        Self { kind, generator, size, seed, settings: Settings::default(), sketch: None }
    }

    /// Reads the guide by the size and the settings as they are now, or says what to change.
    pub fn following(self, guide: &Guide) -> Result<Self, String> {
        let Some(read) = self.generator.maker.read_guide else {
            let able = self.kind.generators.iter().filter(|it| it.takes_a_guide());
            let (name, others) = (self.generator.name, Vec::from_iter(able.map(|it| it.name)));
            return Err(match others.is_empty() {
                true => tr!("{name} cannot follow an outline or a drawing; only a maze can", name),
                false => tr!(
                    "{name} cannot follow an outline or a drawing; use {others}",
                    name,
                    others = alternatives(others)
                ),
            });
        };
        let sketch = read(&self, guide)?;
        Ok(Self { size: sketch.puzzle.size(), sketch: Some(sketch), ..self })
    }

    /// The default, where the value is left over from a generator that has this setting.
    pub fn value(&self, setting: &Setting) -> &str {
        let is_read = self.generator.settings.iter().any(|it| it.key == setting.key);
        if is_read { self.settings.get(setting) } else { setting.default }
    }

    pub fn has_thin_walls(&self) -> bool {
        self.value(&Self::THIN) == "yes"
    }

    pub fn random(&self) -> Random {
        Random::seed_from_u64(self.seed)
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        self.settings.set(Setting::find(self.generator.settings, key)?, value)
    }

    pub fn make(&self, progress: &Progress) -> Work<Puzzle> {
        let mut puzzle = Puzzle::new(self.kind, (self.generator.maker.make)(self, progress)?);
        if let Some(Sketch { puzzle: drawn, floor, .. }) = &self.sketch {
            puzzle = Puzzle { board: puzzle.board, ..drawn.clone() };
            let floor = floor.iter().flat_map(|floor| floor.cells());
            for (cell, &floor) in puzzle.board_mut().cells_mut().iter_mut().zip(floor) {
                *cell = if *cell == drawn.tiles.blank { floor } else { *cell };
            }
        }
        puzzle.add_used_extras();
        if puzzle.details.title.is_empty() {
            puzzle.details.title = self.title_in_files().into();
        }
        puzzle.details.thin_walls |= self.has_thin_walls();
        Ok(puzzle.with_preferred_solver())
    }

    /// Of a puzzle that has no other. It is English, so that a seed gives everyone the same bytes.
    pub fn title_in_files(&self) -> String {
        format!("{}, seed {}", self.generator.title.english(), self.seed)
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
