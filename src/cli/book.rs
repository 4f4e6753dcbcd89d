use std::path::PathBuf;
use std::sync::LazyLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::{self, ExitKind, Outcome};
use super::input::InputOptions;
use super::output;
use crate::puzzle::{Kinds, Series};
use crate::render::export::{Booklet, Contents, Medium, PER_PAGE, Paper};
use crate::words::tr;

/// Write a PDF booklet of puzzles, with their solutions at the back
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep book heart.ron star.ron -o mazes.pdf
  gridstep book *.ron -o class.pdf --per-page 4 --paper letter --no-solutions
  gridstep book --mazes 8 --title 'Mazes for Mia' -o mia.pdf")]
pub(super) struct BookArgs {
    /// The puzzles, in order, in any format that `list` shows; each case of a file is one
    #[arg(value_name = "FILE", required_unless_present = "mazes")]
    files: Vec<PathBuf>,
    /// Ends in .pdf
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Puzzles on each page
    #[arg(long, value_name = "N", default_value = "1", value_parser = per_page())]
    per_page: usize,
    /// The size of the paper
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    paper: Paper,
    /// Leave out the solutions
    #[arg(long)]
    no_solutions: bool,
    /// Written over the first page, and at the foot of each
    #[arg(long, value_name = "WORDS")]
    title: Option<String>,
    /// Make N new mazes, from easy to hard, instead of reading files
    #[arg(long, value_name = "N", conflicts_with_all = ["files", "set", "solver"], value_parser = mazes())]
    mazes: Option<u16>,
    /// About how many rooms a side the last of the new mazes has [default: 24]
    #[arg(long, value_name = "N", requires = "mazes", conflicts_with = "files", value_parser = rooms())]
    rooms: Option<u32>,
    /// The same seed gives the same new mazes [default: 1]
    #[arg(long, value_name = "N", requires = "mazes", conflicts_with = "files")]
    seed: Option<u64>,
    #[command(flatten)]
    input: InputOptions,
}

fn per_page() -> impl TypedValueParser<Value = usize> {
    static NAMES: LazyLock<[String; PER_PAGE.len()]> =
        LazyLock::new(|| PER_PAGE.map(|count| count.to_string()));
    PossibleValuesParser::new(NAMES.iter().map(String::as_str))
        .try_map(|count| count.parse::<usize>())
}

fn mazes() -> impl TypedValueParser<Value = u16> {
    let (least, most) = Series::COUNTS.into_inner();
    clap::value_parser!(u16).range(least as i64..=most as i64)
}

fn rooms() -> impl TypedValueParser<Value = u32> {
    let (least, most) = Series::ROOMS.into_inner();
    clap::value_parser!(u32).range(i64::from(least)..=i64::from(most))
}

impl BookArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        if Medium::for_path(&self.output) != Ok(Medium::Pdf) {
            let path = self.output.display();
            return Err(tr!("{path}: the name of a booklet must end in .pdf", path));
        }
        let booklet = Booklet {
            title: self.title.clone().unwrap_or_default(),
            contents: self.contents(kinds)?,
            per_page: self.per_page,
            paper: self.paper,
            solutions: !self.no_solutions,
        };
        let made = console::with_progress(tr!("Making the booklet"), |it| booklet.pdf(it));
        output::save_export(made, &self.output)?;
        Ok(ExitKind::Done)
    }

    fn contents(&self, kinds: Kinds) -> Result<Contents, String> {
        if let Some((count, mut series)) = self.mazes.zip(kinds.iter().find_map(Series::of)) {
            series.count = count.into();
            series.rooms = self.rooms.unwrap_or(series.rooms);
            series.seed = self.seed.unwrap_or(series.seed);
            return Ok(Contents::Series(series));
        }
        let mut puzzles = Vec::new();
        for file in &self.files {
            puzzles.extend(self.input.read_all(file, kinds)?.each().map(|case| case.puzzle));
        }
        Ok(Contents::Puzzles(puzzles.into()))
    }
}
