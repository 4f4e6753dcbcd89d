//! Turns a search into a solver: its answer, in facts and in words, and its recording.

use std::sync::Arc;

use super::forecast::{Forecast, Prospect};
use super::house::{ExitRule, House};
use super::narrator::{Script, WaterNarrator};
use super::tiles::LEAK;
use crate::grid::{Board, Pos};
use crate::progress::Progress;
use crate::puzzle::{Answer, Engine, Fact, Output, Puzzle, Tone, Verdict, Work};
use crate::recording::{Counter, Recorder, Studio};
use crate::words::{counted, grouped};

pub const ESCAPE_LINE: &str = "Great!Only water!";
/// The judge's own text for this verdict is not known.
pub const NO_ESCAPE_LINE: &str = "No escape!";

pub trait Search {
    const SCRIPT: Script;

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Run>;
}

pub struct Run {
    /// The last frame, as text shows it.
    pub cells: Board,
    pub route: Option<Vec<Pos>>,
}

/// For a search that follows the rules, so that the forecast holds for it.
pub const fn exact<S: Search>() -> Engine {
    Engine {
        answer: |puzzle, progress| {
            let forecast = Forecast::new(&House::of(puzzle), progress)?;
            count::<S>(puzzle, Some(&forecast), progress)
        },
        record: |puzzle, studio| {
            let forecast = Forecast::new(&House::of(puzzle), studio.progress)?;
            record::<S>(puzzle, Some(Arc::new(forecast)), studio)
        },
        quick: None,
    }
    .with_quick(super::quick::output)
}

/// For a search that gets the rules wrong.
pub const fn mistaken<S: Search>() -> Engine {
    Engine {
        answer: |puzzle, progress| count::<S>(puzzle, None, progress),
        record: |puzzle, studio| record::<S>(puzzle, None, studio),
        quick: None,
    }
}

fn count<S: Search>(
    puzzle: &Puzzle,
    forecast: Option<&Forecast>,
    progress: &Progress,
) -> Work<Answer> {
    let (house, mut counter) = (House::of(puzzle), Counter::new(progress));
    let run = S::run(&house, &mut counter)?;
    Ok(answer(&house, run, counter.steps, forecast))
}

fn record<S: Search>(
    puzzle: &Puzzle,
    forecast: Option<Arc<Forecast>>,
    studio: &mut Studio<'_>,
) -> Work<Answer> {
    let house = House::of(puzzle);
    let narrator = Box::new(WaterNarrator::new(house.clone(), S::SCRIPT, forecast.clone()));
    let (run, steps) = studio.log(puzzle.board.clone(), narrator, |log| S::run(&house, log))?;
    Ok(answer(&house, run, steps, forecast.as_deref()))
}

pub fn judge_line(escapes: bool) -> Option<&'static str> {
    Some(if escapes { ESCAPE_LINE } else { NO_ESCAPE_LINE })
}

fn answer(house: &House, run: Run, steps: u64, forecast: Option<&Forecast>) -> Answer {
    let length = run.route.as_deref().map(|route| house.moves_in(route));
    let detail = forecast.map(|forecast| reason(house, forecast)).unwrap_or_default();
    let verdict = match length {
        Some(moves) => {
            Verdict::new(Tone::Good, format!("Escapes in {}", counted(moves, "move")), detail)
        }
        None => Verdict::new(Tone::Bad, "No escape", detail),
    };
    let facts = vec![
        ("solved", Fact::Flag(length.is_some())),
        ("length", Fact::Count(length)),
        ("path", Fact::Route),
        ("slack", Fact::Count(forecast.and_then(Forecast::slack))),
    ];
    let output = Output { line: judge_line(length.is_some()), board: run.cells };
    Answer { verdict, output, steps, route: run.route, facts }
}

/// One sentence on how near a thing it is.
pub fn reason(house: &House, forecast: &Forecast) -> String {
    match &forecast.prospect {
        Prospect::WalledIn if house.rule == ExitRule::Edge => {
            "Walls shut him off from the edge.".to_owned()
        }
        Prospect::WalledIn => "Walls shut him off from every exit.".to_owned(),
        Prospect::Unhurried { .. } if house.board.find(LEAK).is_none() => {
            "There is no leak, so he could wait for ever.".to_owned()
        }
        Prospect::Unhurried { .. } => {
            "The water never gets to him, so he could wait for ever.".to_owned()
        }
        Prospect::InTime { slack: 0, .. } => "He has not one round to spare.".to_owned(),
        Prospect::InTime { slack, .. } => {
            format!("He could wait {} and still get out.", counted((*slack).into(), "round"))
        }
        Prospect::CutOff { route } => {
            let stop = route[route.len() - 1];
            match forecast.floods_in[stop] {
                0 => format!("The leak at {stop} is in his way."),
                round => {
                    format!("The water cuts him off at {stop} in round {}.", grouped(round.into()))
                }
            }
        }
    }
}
