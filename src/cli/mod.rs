//! The command line. Knows nothing of any one kind, or of the window.

mod advice;
mod analyse;
mod book;
mod changes;
mod check;
mod completions;
mod console;
mod convert;
mod export;
mod files;
mod generate;
mod guide;
mod input;
mod json;
mod layout_options;
mod list;
mod map_options;
mod open;
mod output;
mod picture;
mod reports;
mod scenarios;
mod share;
mod solve;
mod stress;
mod trace;
mod trace_json;
mod values;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use self::console::{ExitKind, Outcome};
use crate::host;
use crate::puzzle::Kinds;
use crate::words::{self, Language, tr};

/// Opens the editor on some files, or says why it cannot.
pub type OpenWindow = fn(Kinds, Vec<PathBuf>) -> Result<(), String>;

/// Draw a grid puzzle, pick a solver, and drag a timeline through its steps.
#[derive(Parser)]
#[command(name = "gridstep", version, override_usage = USAGE, after_help = AFTER_HELP)]
struct Arguments {
    #[command(subcommand)]
    command: Option<CliCommand>,
    /// Puzzles to open in the editor
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The language of messages and exports, in place of the system's: en, zh-Hant or zh-Hans.
    /// Standard output is always in English
    #[arg(long, global = true, env = "GRIDSTEP_LANGUAGE", hide_env_values = true)]
    #[arg(value_name = "CODE", value_parser = language, display_order = 900)]
    language: Option<Language>,
}

fn language(code: &str) -> Result<Language, String> {
    let codes = Language::ALL.map(Language::code);
    Language::of_locale(code).ok_or_else(|| tr!("use {codes}", codes = words::alternatives(codes)))
}

const USAGE: &str = "gridstep [OPTIONS] [FILE]...\n       gridstep <COMMAND>";
const AFTER_HELP: &str = "\
Examples:
  gridstep                       Open the editor
  gridstep solve sample.txt      Print what the judge expects
  gridstep generate maze --size 21x31 -o maze.ron
  gridstep help solve            Options and examples for one command

Exit status: 0 for an answer, 1 for a difference found, 2 for bad input or usage.";

#[derive(Subcommand)]
enum CliCommand {
    Solve(solve::SolveArgs),
    Analyse(analyse::AnalyseArgs),
    List(list::ListArgs),
    Convert(convert::ConvertArgs),
    Generate(generate::GenerateArgs),
    Export(export::ExportArgs),
    Book(book::BookArgs),
    Share(share::ShareArgs),
    Scenarios(scenarios::ScenariosArgs),
    Check(check::CheckArgs),
    Stress(stress::StressArgs),
    Trace(trace::TraceArgs),
    Completions(completions::CompletionsArgs),
}

impl CliCommand {
    fn run(self, kinds: Kinds) -> Outcome {
        match self {
            Self::Solve(command) => command.run(kinds),
            Self::Analyse(command) => command.run(kinds),
            Self::List(command) => command.run(kinds),
            Self::Convert(command) => command.run(kinds),
            Self::Generate(command) => command.run(kinds),
            Self::Export(command) => command.run(kinds),
            Self::Book(command) => command.run(kinds),
            Self::Share(command) => command.run(kinds),
            Self::Scenarios(command) => command.run(kinds),
            Self::Check(command) => command.run(kinds),
            Self::Stress(command) => command.run(kinds),
            Self::Trace(command) => command.run(kinds),
            Self::Completions(command) => command.run(kinds, Arguments::command()),
        }
    }
}

fn speak(asked: Option<Language>) {
    words::set_system_language(asked.unwrap_or_else(|| Language::among(host::locales())));
    host::speak(words::system_language());
}

pub fn run(kinds: Kinds, window: Option<OpenWindow>) -> ExitCode {
    let Arguments { command, files, language } = Arguments::try_parse().unwrap_or_else(|_| {
        // What is wrong with a value is said while parsing, so the language must be known first.
        let so_far = Arguments::command().ignore_errors(true).try_get_matches().ok();
        speak(so_far.and_then(|matches| matches.get_one("language").copied()));
        Arguments::parse()
    });
    speak(language);
    let outcome = match command {
        Some(command) => command.run(kinds),
        None => open::run(kinds, window, files, &Arguments::command()),
    };
    match outcome {
        Ok(ExitKind::Done) => ExitCode::SUCCESS,
        Ok(ExitKind::Differs) => ExitCode::from(1),
        Err(message) => {
            console::complain(&tr!("error: {message}", message));
            ExitCode::from(2)
        }
    }
}
