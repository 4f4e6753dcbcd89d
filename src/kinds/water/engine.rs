//! Turns a search into a solver: its answer, in facts and in words, and its recording.

use std::sync::Arc;

use super::forecast::{Forecast, LateForecast, Prospect};
use super::house::{ExitRule, House};
use super::narrator::{WaterNarrator, Wording};
use super::quick;
use super::tiles::LEAK;
use crate::grid::{Board, Pos};
use crate::progress::Progress;
use crate::puzzle::{Answer, Engine, Fact, Output, Puzzle, Tone, Verdict, Work};
use crate::recording::{Counter, Recorder, RunContext};
use crate::words::{fixed, grouped, tr};

pub(super) const ESCAPE_LINE: &str = fixed("Great!Only water!");
/// The judge's own text for this verdict is not known.
pub(super) const NO_ESCAPE_LINE: &str = fixed("No escape!");

pub(super) trait WaterSearch {
    const WORDING: Wording;

    fn run(house: &House, recorder: &mut impl Recorder) -> Work<Race>;
}

pub(super) struct Race {
    /// The last frame, as text shows it.
    pub cells: Board,
    pub route: Option<Vec<Pos>>,
}

/// For a search that follows the rules, so that the forecast holds for it.
pub(super) const fn exact<S: WaterSearch>() -> Engine {
    Engine {
        answer: |puzzle, progress| Ok(count::<S>(puzzle, Some(Arc::default()), progress)?),
        record: |puzzle, context| Ok(record::<S>(puzzle, Some(Arc::default()), context)?),
        router: None,
        quick: Some(quick::output),
    }
}

/// For a search that gets the rules wrong.
pub(super) const fn mistaken<S: WaterSearch>() -> Engine {
    Engine {
        answer: |puzzle, progress| Ok(count::<S>(puzzle, None, progress)?),
        record: |puzzle, context| Ok(record::<S>(puzzle, None, context)?),
        router: None,
        quick: None,
    }
}

fn count<S: WaterSearch>(
    puzzle: &Puzzle,
    forecast: Option<LateForecast>,
    progress: &Progress,
) -> Work<Answer> {
    let mut counter = Counter::new(progress);
    let answer = solve::<S>(&House::of(puzzle), forecast, progress, &mut counter)?;
    Ok(Answer { steps: counter.steps, ..answer })
}

fn record<S: WaterSearch>(
    puzzle: &Puzzle,
    forecast: Option<LateForecast>,
    context: &mut RunContext<'_>,
) -> Work<Answer> {
    let (house, progress) = (House::of(puzzle), context.progress);
    let narrator = Box::new(WaterNarrator::new(house.clone(), S::WORDING, forecast.clone()));
    let (answer, steps) = context
        .log(puzzle.board.clone(), narrator, |log| solve::<S>(&house, forecast, progress, log))?;
    Ok(Answer { steps, ..answer })
}

fn solve<S: WaterSearch>(
    house: &House,
    forecast: Option<LateForecast>,
    progress: &Progress,
    recorder: &mut impl Recorder,
) -> Work<Answer> {
    let race = S::run(house, recorder)?;
    let Some(late) = forecast else { return Ok(answer(house, race, None)) };
    let forecast = Forecast::new(house, progress)?;
    Ok(answer(house, race, Some(late.get_or_init(|| forecast))))
}

pub(super) fn judge_line(escapes: bool) -> Option<std::borrow::Cow<'static, str>> {
    Some(if escapes { ESCAPE_LINE } else { NO_ESCAPE_LINE }.into())
}

fn answer(house: &House, race: Race, forecast: Option<&Forecast>) -> Answer {
    let length = race.route.as_deref().map(|route| house.moves_in(route));
    let detail = forecast.map(|forecast| reason(house, forecast)).unwrap_or_default();
    let verdict = match length {
        Some(moves) => Verdict::new(
            Tone::Good,
            tr!("Escapes in {n} move" | "Escapes in {n} moves" % moves),
            detail,
        ),
        None => Verdict::new(Tone::Bad, tr!("No escape"), detail),
    };
    let facts = vec![
        ("solved", Fact::Flag(length.is_some())),
        ("length", Fact::Count(length)),
        ("path", Fact::Route),
        ("slack", Fact::Count(forecast.and_then(Forecast::slack))),
    ];
    let output = Output { line: judge_line(length.is_some()), board: race.cells };
    Answer { route: race.route, facts, ..Answer::new(verdict, output) }
}

/// One sentence on how near a thing it is.
pub(super) fn reason(house: &House, forecast: &Forecast) -> String {
    match &forecast.prospect {
        Prospect::WalledIn if house.rule == ExitRule::Edge => {
            tr!("Walls shut him off from the edge.")
        }
        Prospect::WalledIn => tr!("Walls shut him off from every exit."),
        Prospect::Unhurried { .. } if house.board.find(LEAK).is_none() => {
            tr!("There is no leak, so he could wait for ever.")
        }
        Prospect::Unhurried { .. } => {
            tr!("The water never gets to him, so he could wait for ever.")
        }
        Prospect::InTime { slack: 0, .. } => tr!("He has not one round to spare."),
        Prospect::InTime { slack, .. } => {
            tr!("He could wait {n} round and still get out."
                | "He could wait {n} rounds and still get out." % (*slack))
        }
        Prospect::CutOff { route, .. } => {
            let stop = route[route.len() - 1];
            match forecast.floods_in[stop] {
                0 => tr!("The leak at {stop} is in his way.", stop),
                round => {
                    tr!(
                        "The water cuts him off at {stop} in round {round}.",
                        stop,
                        round = grouped(round.into())
                    )
                }
            }
        }
    }
}
