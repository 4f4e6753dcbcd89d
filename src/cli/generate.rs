use std::path::PathBuf;

use super::changes::Changes;
use super::console::{self, Outcome};
use super::guide::GuideOptions;
use super::output::OutputOptions;
use super::values::{self, Pair};
use crate::grid::Size;
use crate::puzzle::{Guide, Kind, Kinds, Recipe, Setting, Work};
use crate::words::{self, phrase, tr};

/// Make a puzzle from a seed
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep generate maze --size 21x31 --generator wilson --seed 7 -o maze.ron
  gridstep generate maze --size 40x60 --generator caves --set terrain=30 --set moves=8 -o caves.ron
  gridstep generate maze --shape heart --set thin=yes --set gaps=yes -o heart.ron
  gridstep generate maze --text Emma --set thin=yes --set difficulty=easy -o emma.ron
  gridstep generate water --size 15x21 --set slack=3 -o house.ron
  gridstep generate rps --size 100x100 --generator noise --format txt")]
pub(super) struct GenerateArgs {
    /// A kind that `list` shows
    kind: String,
    /// In cells, from 1x1 to 4096x4096 [default: what suits the outline]
    #[arg(long, value_name = "ROWSxCOLUMNS", required_unless_present = "guide")]
    size: Option<Size>,
    /// A generator that `list` shows for the kind [default: its first]
    #[arg(long, value_name = "NAME")]
    generator: Option<String>,
    /// The same seed gives the same puzzle on every platform
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::count)]
    seed: u64,
    #[command(flatten)]
    changes: Changes,
    /// Ends in .ron, .txt (judge input), .csv or .code; - is standard output
    #[arg(short, long = "output", value_name = "OUT", default_value = "-")]
    out: PathBuf,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    guide: GuideOptions,
    /// Say which tile a symbol of FILE is, such as '*=wall'; repeatable
    #[arg(long, value_name = "SYMBOL=TILE", requires = "guide")]
    map: Vec<Pair>,
}

impl GenerateArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let kind = kinds.find(&self.kind)?;
        let first = kind.generators.first().map(|generator| generator.name);
        let generator = kind.generator(self.generator.as_deref().or(first).unwrap_or_default())?;
        let format = self.output.format_for(&self.out)?;

        let guide = self.guide.read(kinds, &self.map)?;
        let size = self.size.or(guide.as_ref().map(Guide::usual_size)).unwrap_or_default();
        let mut recipe = Recipe::new(kind, generator, size, self.seed);
        let mut for_puzzle: Vec<Pair> = Vec::new();
        for pair in self.changes.set {
            if Setting::find(generator.settings, &pair.name).is_ok() {
                recipe.set(&pair.name, &pair.value)?;
            } else if Setting::find(kind.settings, &pair.name).is_ok() {
                for_puzzle.push(pair);
            } else if let [_, ..] = having(kind, &pair.name)[..] {
                return Err(tr!(
                    "{name} has no setting {key}; it is for --generator {others}",
                    name = generator.name,
                    key = pair.name,
                    others = words::alternatives(having(kind, &pair.name))
                ));
            } else {
                let settings = generator.settings.iter().chain(kind.settings);
                let keys = settings.map(|setting| setting.key);
                return Err(words::unknown(phrase!("setting"), &pair.name, keys));
            }
        }
        if let Some(guide) = &guide {
            recipe = recipe.following(guide)?;
            if recipe.size != size {
                return Err(tr!("the drawing is {size}, so leave out --size", size = recipe.size));
            }
        }
        let made = console::with_progress(tr!("Generating"), |progress| -> Work<_> {
            let puzzle = recipe.make(progress)?;
            Ok((recipe.shortfall(&puzzle, progress)?, puzzle))
        });
        let (shortfall, puzzle) = made.map_err(|error| error.to_string())?;
        let changes = Changes { set: for_puzzle, solver: self.changes.solver };
        let puzzle = changes.apply(puzzle, false)?;
        let objection = puzzle.details.solver.accepts(&puzzle).err();
        let objection = objection.map(|why| tr!("It cannot be solved as it is: {why}", why));
        console::notes(shortfall.into_iter().chain(objection));
        self.output.write(puzzle.into(), &self.out, format)
    }
}

/// The names of the generators that have a setting.
fn having(kind: &Kind, key: &str) -> Vec<&'static str> {
    let generators = kind.generators.iter().filter(|it| Setting::find(it.settings, key).is_ok());
    generators.map(|generator| generator.name).collect()
}
