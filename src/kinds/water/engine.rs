//! Turns a search into a solver: its answer, in facts and in words, and its recording.

use std::sync::Arc;

use super::forecast::{Forecast, LateForecast, Prospect};
use super::house::{ExitRule, House};
use super::narrator::{Script, WaterNarrator};
use super::quick;
use super::tiles::LEAK;
use crate::grid::{Board, Pos};
use crate::progress::Progress;
use crate::puzzle::{Answer, Engine, Fact, Output, Puzzle, Tone, Verdict, Work};
use crate::recording::{Counter, Recorder, Studio};
use crate::words::{counted, grouped};

pub(super) const ESCAPE_LINE: &str = "Great!Only water!";
/// The judge's own text for this verdict is not known.
pub(super) const NO_ESCAPE_LINE: &str = "No escape!";

pub(super) trait Search {
    const SCRIPT: Script;

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Run>;
}

pub(super) struct Run {
    /// The last frame, as text shows it.
    pub cells: Board,
    pub route: Option<Vec<Pos>>,
}

/// For a search that follows the rules, so that the forecast holds for it.
pub(super) const fn exact<S: Search>() -> Engine {
    Engine {
        answer: |puzzle, progress| count::<S>(puzzle, Some(Arc::default()), progress),
        record: |puzzle, studio| record::<S>(puzzle, Some(Arc::default()), studio),
        quick: Some(quick::output),
    }
}

/// For a search that gets the rules wrong.
pub(super) const fn mistaken<S: Search>() -> Engine {
    Engine {
        answer: |puzzle, progress| count::<S>(puzzle, None, progress),
        record: |puzzle, studio| record::<S>(puzzle, None, studio),
        quick: None,
    }
}

fn count<S: Search>(
    puzzle: &Puzzle,
    forecast: Option<LateForecast>,
    progress: &Progress,
) -> Work<Answer> {
    let mut counter = Counter::new(progress);
    let answer = solve::<S>(&House::of(puzzle), forecast, progress, &mut counter)?;
    Ok(Answer { steps: counter.steps, ..answer })
}

fn record<S: Search>(
    puzzle: &Puzzle,
    forecast: Option<LateForecast>,
    studio: &mut Studio<'_>,
) -> Work<Answer> {
    let (house, progress) = (House::of(puzzle), studio.progress);
    let narrator = Box::new(WaterNarrator::new(house.clone(), S::SCRIPT, forecast.clone()));
    let (answer, steps) = studio
        .log(puzzle.board.clone(), narrator, |log| solve::<S>(&house, forecast, progress, log))?;
    Ok(Answer { steps, ..answer })
}

fn solve<S: Search>(
    house: &House,
    forecast: Option<LateForecast>,
    progress: &Progress,
    recorder: &mut impl Recorder,
) -> Work<Answer> {
    let run = S::run(house, recorder)?;
    let Some(late) = forecast else { return Ok(answer(house, run, None)) };
    let forecast = Forecast::new(house, progress)?;
    Ok(answer(house, run, Some(late.get_or_init(|| forecast))))
}

pub(super) fn judge_line(escapes: bool) -> Option<&'static str> {
    Some(if escapes { ESCAPE_LINE } else { NO_ESCAPE_LINE })
}

fn answer(house: &House, run: Run, forecast: Option<&Forecast>) -> Answer {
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
    Answer { route: run.route, facts, ..Answer::new(verdict, output) }
}

/// One sentence on how near a thing it is.
pub(super) fn reason(house: &House, forecast: &Forecast) -> String {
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
        Prospect::CutOff { route, .. } => {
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
