use std::path::PathBuf;

use super::console::{self, ExitKind, Outcome};
use super::input::InputOptions;
use super::{output, values};
use crate::judge;
use crate::puzzle::{Kinds, Puzzle, SolveError, Variant};
use crate::render::OverlayChoice;
use crate::render::export::{ExportError, Medium, Options, Paper, Parts, export_checked};
use crate::words::{self, phrase, tr};

/// Write a picture of a puzzle, or a replay of its run
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridstep export house.ron house.html
  gridstep export house.ron game.html --play
  gridstep export house.ron house.png --step 40
  gridstep export maze.ron costs.png --solver astar --numbers g --no-notes
  gridstep export maze.ron handout.pdf --print --no-route
  gridstep export maze.ron quiz.pdf --solver astar --worksheet
  gridstep export maze.ron race.gif --solver bfs --compare astar --seconds 8")]
pub(super) struct ExportArgs {
    /// The puzzle, in any format that `list` shows; - is standard input
    file: PathBuf,
    /// Ends in .png or .svg for a picture, .pdf for paper, or .gif or .html for a replay
    out: PathBuf,
    /// Show the board after N steps; a GIF ends there [default: the end]
    #[arg(long, value_name = "N", value_parser = values::count)]
    step: Option<u64>,
    /// The step at which a GIF starts
    #[arg(long, value_name = "N", value_parser = values::count)]
    from: Option<u64>,
    /// Show another solver beside it, or a mistake that `check` named; repeatable
    /// [default: those that the file keeps]
    #[arg(long, value_name = "NAME")]
    compare: Vec<String>,
    /// Leave out the comparison that the file keeps
    #[arg(long, conflicts_with = "compare")]
    no_compare: bool,
    /// As the Draw view shows it: the map, the route and the verdict, without the search
    #[arg(long, conflicts_with_all = ["step", "numbers"])]
    calm: bool,
    /// Shade neither the distances of a map with no start, nor sealed rooms
    #[arg(long)]
    no_analysis: bool,
    /// Black on white, with thin walls where the maze allows
    #[arg(long)]
    print: bool,
    /// Write a page on which the reader walks the puzzle, and gets the replay on giving up
    #[arg(long, conflicts_with_all = ["step", "compare"])]
    play: bool,
    /// Leave out the route's line; with --print, the whole answer
    #[arg(long)]
    no_route: bool,
    /// What is written in the cells, such as g or parents [default: the solver's first]
    #[arg(long, value_name = "NAME", conflicts_with_all = ["no_numbers", "print"])]
    numbers: Option<String>,
    /// Keep to one layer of the run, such as "a b" for those keys held [default: each step's own]
    #[arg(long, value_name = "NAME", conflicts_with = "calm")]
    layer: Option<String>,
    /// Write no numbers or arrows in the cells
    #[arg(long)]
    no_numbers: bool,
    /// Leave out the numbers of rows and columns
    #[arg(long)]
    no_rulers: bool,
    /// Leave out the title and the verdict, for a figure that has a caption of its own
    #[arg(long, conflicts_with_all = ["print", "worksheet", "solution"])]
    no_title: bool,
    /// Leave out the puzzle's notes
    #[arg(long)]
    no_notes: bool,
    /// Leave out the legend
    #[arg(long)]
    no_legend: bool,
    /// Leave out the picture under the board
    #[arg(long)]
    no_underlay: bool,
    /// The most pixels along the longest side
    #[arg(long, value_name = "PIXELS")]
    side: Option<u32>,
    /// The length of a GIF
    #[arg(long)]
    seconds: Option<f32>,
    /// A PDF for a class: the board and a blank table of each run, then the keys
    #[arg(long, conflicts_with_all = ["step", "calm", "print", "side", "no_rulers"])]
    worksheet: bool,
    /// A PDF to hand out: the bare puzzle as --print has it, then its solution on the next page
    #[arg(long, conflicts_with_all = ["step", "compare", "numbers", "worksheet"])]
    solution: bool,
    /// The size of a PDF's paper [default: a4]
    #[arg(long, value_enum, ignore_case = true)]
    paper: Option<Paper>,
    #[command(flatten)]
    input: InputOptions,
}

impl ExportArgs {
    pub(super) fn run(self, kinds: Kinds) -> Outcome {
        let medium = Medium::for_path(&self.out)?;
        self.refuse_idle_options(medium)?;
        let case = self.input.read_one(&self.file, kinds)?;
        let puzzle = &case.puzzle;
        if let Err(error @ SolveError::Unsuited(_)) = puzzle.details.solver.accepts(puzzle) {
            return Err(case.explain(&error));
        }
        let options = Options {
            step: self.step,
            range: (self.from.or(self.step))
                .map(|_| (self.from.unwrap_or(0), self.step.unwrap_or(u64::MAX))),
            rivals: if self.compare.is_empty() && !self.no_compare && !self.play {
                puzzle.rivals()
            } else {
                self.compare.iter().map(|name| rival(puzzle, name)).collect::<Result<_, _>>()?
            },
            calm: self.calm,
            no_analysis: self.no_analysis,
            print: self.print || self.solution,
            play: self.play,
            parts: Parts {
                route: !self.no_route && !self.solution,
                numbers: !self.no_numbers,
                rulers: !self.no_rulers,
                notes: !self.no_notes,
                legend: !self.no_legend,
                underlay: !self.no_underlay,
            },
            overlay: self.numbers.clone().map_or(OverlayChoice::First, OverlayChoice::Named),
            layer: self.layer.clone(),
            traces: Vec::new(),
            side: self.side,
            seconds: self.seconds,
            no_heading: self.no_title,
            worksheet: self.worksheet,
            solution: self.solution,
            paper: self.paper.unwrap_or_default(),
        };
        options.validate().map_err(|error| error.to_string())?;
        let exported = console::with_progress(tr!("Exporting"), |progress| {
            export_checked(puzzle, medium, &options, progress, &|recordings| {
                self.refuse_unknown_numbers(&recordings.overlays())?;
                recordings.refuse_unknown_layer(&options)
            })
        });
        output::save_export(exported, &self.out)?;
        Ok(ExitKind::Done)
    }

    fn refuse_unknown_numbers(&self, known: &[&str]) -> Result<(), ExportError> {
        match self.numbers.as_deref().filter(|name| !known.contains(name)) {
            Some(name) => {
                Err(ExportError::Refused(words::unknown(phrase!("overlay"), name, known)))
            }
            None => Ok(()),
        }
    }

    fn refuse_idle_options(&self, medium: Medium) -> Result<(), String> {
        let idle = [
            ("--from", self.from.is_some() && medium != Medium::Gif),
            ("--worksheet", self.worksheet && medium != Medium::Pdf),
            ("--solution", self.solution && medium != Medium::Pdf),
            ("--paper", self.paper.is_some() && medium != Medium::Pdf),
            ("--seconds", self.seconds.is_some() && medium != Medium::Gif),
            ("--side", self.side.is_some() && medium == Medium::Html),
            ("--calm", self.calm && matches!(medium, Medium::Gif | Medium::Html)),
            ("--play", self.play && medium != Medium::Html),
            ("--no-title", self.no_title && medium == Medium::Html),
            ("--print", self.print && medium == Medium::Html),
        ];
        idle.iter().find(|(_, is_idle)| *is_idle).map_or(Ok(()), |(option, _)| {
            Err(tr!(
                "{option} does not apply to .{extension}; leave it out",
                option,
                extension = medium.extension()
            ))
        })
    }
}

fn rival(puzzle: &Puzzle, name: &str) -> Result<Variant, String> {
    // A script must not depend on the language of whoever runs it.
    let is_named = |mistake: &Variant| {
        let titles = [mistake.title(), crate::words::in_english(|| mistake.title())];
        titles.iter().any(|title| title.eq_ignore_ascii_case(name.trim()))
    };
    match judge::classic_mistakes(puzzle).into_iter().find(is_named) {
        Some(mistake) => Ok(mistake),
        None => puzzle.kind.solver(name).map(Variant::of),
    }
}
