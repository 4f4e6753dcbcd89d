//! The options that would help, added to an error or given in a note.

use crate::formats::{self, Format, Hints, Loaded, ReadError, Remedy};
use crate::grid::Size;
use crate::puzzle::{Form, Puzzle, Setting, SolveError};
use crate::words::{alternatives, tr};

pub(super) fn with_remedy(error: &ReadError, given: &Hints) -> String {
    let options: Vec<String> = match &error.remedy {
        Some(Remedy::ChooseKind(kinds)) => {
            kinds.iter().map(|kind| format!("--kind {}", kind.name)).collect()
        }
        Some(Remedy::MapSymbols) => {
            vec![tr!("--map 'SYMBOL=TILE'; `gridstep list` shows the tiles")]
        }
        Some(Remedy::Offers(offers)) => offers.iter().map(|it| spelt(it, given)).collect(),
        None => Vec::new(),
    };
    with_advice(error.to_string(), &options)
}

fn with_advice(message: String, options: &[String]) -> String {
    if options.is_empty() {
        return message;
    }
    tr!("{message}\nhelp: use {options}", message, options = alternatives(options))
}

/// For a puzzle that cannot be solved.
pub(super) fn with_way_out(message: String, puzzle: &Puzzle, error: &SolveError) -> String {
    let kind = puzzle.kind;
    let options: Vec<String> = match error {
        SolveError::Unfinished(_) => {
            let places = kind.settings.iter().filter(|one| matches!(one.form, Form::Place(_)));
            let lacks_marker = places.clone().any(|setting| would_help(puzzle, setting));
            let places = places.filter(|_| lacks_marker);
            let places = places.map(|setting| tr!("--set {key}=ROW,COLUMN", key = setting.key));
            places.chain(finishing_options(puzzle)).collect()
        }
        SolveError::Unsuited(_) => {
            let able = kind.solvers.iter().filter(|solver| solver.accepts(puzzle).is_ok());
            vec![format!("--solver {}", alternatives(able.map(|solver| solver.name)))]
        }
        SolveError::TooLarge(_) | SolveError::Limit(_) | SolveError::Cancelled(_) => Vec::new(),
    };
    let message = with_advice(message, &options);
    match formats::may_be_other_problem(puzzle) {
        true => tr!("{message}\nhelp: if it is some other problem, use --kind grid", message),
        false => message,
    }
}

/// The choices of a setting under which the puzzle lacks nothing, such as `exit=edge`.
fn finishing_options(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    let choices = puzzle.kind.settings.iter().flat_map(|setting| {
        let choices = if let Form::Choice(choices) = setting.form { choices } else { &[] };
        choices.iter().map(|&(value, ..)| (setting.key, value))
    });
    choices.filter_map(|(key, value)| {
        let mut changed = puzzle.clone();
        (changed.set(key, value).is_ok() && changed.lacks().is_none())
            .then(|| format!("--set {key}={value}"))
    })
}

/// Whether placing a marker on open ground changes what the puzzle lacks.
fn would_help(puzzle: &Puzzle, place: &Setting) -> bool {
    let (mut changed, ground) = (puzzle.clone(), puzzle.board.find(puzzle.tiles.blank));
    ground.is_none_or(|pos| {
        changed.set(place.key, &pos.to_string()).is_err() || changed.lacks() != puzzle.lacks()
    })
}

/// The options that say what `offer` adds to the hints that were `given`.
fn spelt(offer: &Hints, given: &Hints) -> String {
    let kind =
        offer.kind.filter(|_| offer.kind != given.kind).map(|it| format!("--kind {}", it.name));
    let outline = offer.outline.as_ref().filter(|_| offer.outline != given.outline);
    let outline = outline.map(|outline| format!("--layout {}", argument(&outline.to_string())));
    let first = offer.counts_from.unwrap_or(0);
    let first = (first != given.counts_from.unwrap_or(0)).then(|| format!("--count-from {first}"));
    let symbols = offer.symbols.iter().filter(|pair| !given.symbols.contains(pair));
    let symbols = symbols.map(|(symbol, tile)| map_option(symbol, tile));
    kind.into_iter().chain(outline).chain(first).chain(symbols).collect::<Vec<String>>().join(" ")
}

fn map_option(symbol: &str, tile: &str) -> String {
    let symbol = if symbol == " " { "space" } else { symbol };
    format!("--map {}", argument(&format!("{symbol}={tile}")))
}

/// Quoted for a shell, and safe to print on a terminal.
fn argument(text: &str) -> String {
    shell_words::quote(&text.replace(char::is_control, "?")).into_owned()
}

/// The symbol of the tile with this id, in the text that the puzzle came from.
fn symbol<'a>(puzzle: &'a Puzzle, id: &str) -> Option<&'a str> {
    let symbols = &puzzle.details.layout.get()?.symbols;
    symbols.iter().find(|(_, known)| known == id).map(|(symbol, _)| symbol.as_str())
}

/// For a marker that was put on a wall, where the text may mean the reverse by its digits.
pub(super) fn inversion(puzzle: &Puzzle) -> Option<String> {
    let (wall, floor) = (symbol(puzzle, "wall")?, symbol(puzzle, "floor")?);
    let options = format!("{} {}", map_option(wall, "floor"), map_option(floor, "wall"));
    let are_digits = [wall, floor].iter().all(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    are_digits.then(|| tr!("if {wall} is open in this text, use {options}", wall, options))
}

/// How else the text might have been meant, where it has many exits.
pub(super) fn note_on_exits(loaded: &Loaded, given: &Hints) -> Option<String> {
    let puzzle = loaded.cases.first()?;
    let (exit, tile) = (symbol(puzzle, "exit")?, puzzle.tiles.by_id("exit")?);
    let is_said = given.symbols.iter().any(|(said, _)| said == exit);
    let moves_goal = given.settings.iter().any(|key| key.eq_ignore_ascii_case("goal"));
    let may_matter = !is_said && (loaded.format == Format::Pacman || moves_goal);
    let count = may_matter.then(|| puzzle.board.count(tile.letter)).filter(|&count| count > 1)?;
    Some(if moves_goal {
        let option = map_option(exit, "wall");
        tr!(
            "The goal replaces {count} exits, which become floor. If they are walls, use {option}.",
            count,
            option
        )
    } else {
        let option = map_option(exit, "gem");
        tr!(
            "Reaching any of the {count} dots solves it. To eat them all, use {option}.",
            count,
            option
        )
    })
}

/// For a bare matrix, which may well not be meant for the judge, unless it has the judge's size and
/// nothing is said of it.
pub(super) fn note_on_solver(puzzle: &Puzzle, given: &Hints) -> Option<String> {
    // Finding the preferred solver takes a pass over the board.
    let own = Some(puzzle.details.solver).filter(|&own| own == puzzle.kind.judge_solver())?;
    let preferred = puzzle.kind.preferred_solver?(puzzle);
    let has_judges_size =
        puzzle.kind.judge.fold.is_some_and(|it| puzzle.size() == Size::new(it, it));
    (own != preferred && !(has_judges_size && *given == Hints::default())).then(|| {
        tr!(
            "This is the judge's {own}, whose route may not be the shortest. For that, use --solver {preferred}.",
            own = own.name,
            preferred = preferred.name
        )
    })
}
