//! What the Generate dialog asks for, and what comes of it.

use super::shape::ShapeChoice;
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::{Fact, Puzzle, Recipe};
use crate::render::Pixels;
use crate::ui::dialogs::preview::board_pixels;
use crate::words::tr;

#[derive(Clone, PartialEq)]
pub struct Order {
    pub recipe: Recipe,
    pub shape: ShapeChoice,
    /// Until the user sets a size, an outline has the one that suits it.
    pub is_sized: bool,
}

pub struct Made {
    pub recipe: Recipe,
    pub puzzle: Puzzle,
    /// How it falls short of the settings.
    pub shortfall: Option<String>,
    /// From 0 to 100, where its kind has a measure.
    pub difficulty: Option<u64>,
}

impl Made {
    /// With a title in the reader's language. Only someone who watches it being made is told of
    /// the generator, since any other may print it for a child.
    pub fn titled(&self, is_watched: bool) -> Puzzle {
        let (Recipe { kind, generator, seed, .. }, mut puzzle) =
            (&self.recipe, self.puzzle.clone());
        if *puzzle.details.title == self.recipe.title_in_files() {
            let title = match is_watched {
                true => tr!("{generator}, seed {seed}", generator = generator.title, seed),
                false => tr!("{kind} no. {seed}", kind = kind.title, seed),
            };
            puzzle.details.title = title.into();
        }
        puzzle
    }
}

impl Order {
    /// `drawn` is the puzzle that is open.
    pub fn make(self, drawn: &Puzzle, progress: &Progress) -> Result<(Made, Pixels), String> {
        /// Past this, an analysis would hold up the preview.
        const MOST_ANALYSED: Size = Size::new(512, 512);
        let mut recipe = self.recipe;
        if let Some(guide) = self.shape.guide(drawn)? {
            recipe.size = if self.is_sized { recipe.size } else { guide.usual_size() };
            recipe = recipe.following(&guide)?;
        }
        let puzzle = recipe.make(progress).map_err(|cancelled| cancelled.to_string())?;
        let shortfall = recipe.shortfall(&puzzle, progress).map_err(|it| it.to_string())?;
        let analyse = puzzle.kind.analyse.filter(|_| puzzle.size().area() <= MOST_ANALYSED.area());
        let analysis = analyse.and_then(|analyse| analyse(&puzzle, progress).ok());
        let difficulty = analysis.into_iter().flat_map(|it| it.facts).find_map(|fact| match fact {
            ("difficulty", Fact::Count(difficulty)) => difficulty,
            _ => None,
        });
        let pixels = board_pixels(&puzzle);
        Ok((Made { recipe, puzzle, shortfall, difficulty }, pixels))
    }
}
