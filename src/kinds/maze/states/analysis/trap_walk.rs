//! The shortest way into a trap, as a run of its own.

use super::survey::Survey;
use crate::kinds::maze::states::answer::StateSearchEnd;
use crate::kinds::maze::states::large_vec::LargeVec;
use crate::kinds::maze::states::log::{FullLog, Log, StateAction};
use crate::kinds::maze::states::maze::StateMaze;
use crate::kinds::maze::states::run::{SearchStyle, StateRun};
use crate::kinds::maze::states::search::{Found, MOST_STATES, StateSearch};
use crate::puzzle::{Answer, Engine, Fact, Puzzle, Solved, Solver, Tone, Verdict};
use crate::recording::RunContext;
use crate::words::{fixed, phrase, phrases, tr};

pub static INTO_A_TRAP: Solver = Solver {
    summary: phrase!("Walks the shortest way to where the puzzle can no longer be won."),
    pseudocode: phrases![
        "stand on the start",
        "while there is still a way to win:",
        "  move towards the nearest trap",
        "the player is trapped for good",
    ],
    ..Solver::new(
        "trap",
        phrase!("Into a trap"),
        Engine {
            answer: |puzzle, progress| RunContext::capture(progress, 0, |it| record(puzzle, it)).0,
            record,
            quick: None,
            router: None,
        },
    )
};

fn record(puzzle: &Puzzle, context: &mut RunContext<'_>) -> Solved<Answer> {
    let (maze, progress) = (StateMaze::new(puzzle), context.progress);
    let mut survey = Survey::of_play(&maze, None, MOST_STATES, progress)?;
    survey.price()?;
    let nearest = survey.traps(survey.count()).next();
    let (way, can_win) = (survey.reached.way_to(nearest.unwrap_or(0)), survey.cost(0).is_some());

    let (mut walk, mut words) =
        (StateSearch::new(&maze, FullLog::new(), progress), LargeVec::new());
    walk.holdings = survey.search.holdings;
    way.iter().for_each(|state| words.push(state.0));
    let count = words.count();
    (1..count).for_each(|number| walk.log.step(StateAction::Queue, number));
    let found = Found { count, words, goal: nearest.map(|_| (count - 1, way)) };
    let outcome = StateSearchEnd::of(puzzle, &mut walk, &found, true);
    let verdict = match &outcome.route {
        Some(route) => Verdict::new(
            Tone::Bad,
            tr!("Trapped in {n} move" | "Trapped in {n} moves" % route.moves.len()),
            tr!(
                "At {pos} there is no way left to win. No trap is nearer.",
                pos = route.last_cell()
            ),
        ),
        None if can_win => {
            Verdict::new(Tone::Good, tr!("No trap"), tr!("Every play can still be won."))
        }
        None => {
            Verdict::new(Tone::Neutral, tr!("No trap"), tr!("The puzzle cannot be won at all."))
        }
    };
    (context.publish)(Box::new(StateRun::new(
        puzzle,
        walk,
        found,
        &outcome,
        SearchStyle::IntoTrap,
    )?));
    let mut answer = outcome.into_answer(&maze, verdict);
    answer.output.line =
        Some(if nearest.is_some() { fixed("TRAPPED") } else { fixed("NO TRAP") }.into());
    answer.facts.retain(|(name, _)| matches!(*name, "length" | "path" | "cost"));
    answer.facts.insert(0, ("trapped", Fact::Flag(nearest.is_some())));
    Ok(answer)
}
