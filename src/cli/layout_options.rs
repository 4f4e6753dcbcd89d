//! The options that say how a text is laid out, and the advice that names them.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::formats::{self, Format, Hints, Loaded, named_layouts};
use crate::grid::Size;
use crate::host::Disk;
use crate::puzzle::{Kinds, Puzzle, Split};
use crate::words::tr;

#[derive(clap::Args)]
pub(super) struct LayoutOptions {
    /// What the text holds, line by line, as in 'columns rows / grid'; or a saved layout's name
    #[arg(long, value_name = "LINES", allow_hyphen_values = true)]
    layout: Option<String>,
    /// The number that the text's header gives the first row and column
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u8).range(0..=1))]
    count_from: Option<u8>,
    /// What stands between the cells, where the text does not show it
    #[arg(long, value_parser = separators())]
    separator: Option<Split>,
    /// Store the text's layout in any puzzle file or share code that is written, as --layout does
    #[arg(long)]
    keep_layout: bool,
    /// Save the text's layout and symbols under this name, for --layout and for the window
    #[arg(long, value_name = "NAME")]
    save_layout: Option<String>,
}

fn separators() -> impl TypedValueParser<Value = Split> {
    PossibleValuesParser::new(Split::NAMED.map(|(name, _)| name))
        .try_map(|name| Split::NAMED.iter().find(|it| it.0 == name).map(|it| it.1).ok_or(name))
}

impl LayoutOptions {
    pub(super) fn hints(&self, kinds: Kinds) -> Result<Hints, String> {
        let hints = match self.layout.as_deref() {
            Some(name) if named_layouts::is_name(name) => named_layouts::hints(&Disk, name, kinds)
                .map_err(|fault| {
                    tr!(
                        "{fault}\nhelp: a layout says where the grid is, as in 'size / grid'",
                        fault
                    )
                })?,
            Some(lines) => {
                let outline = lines.parse().map_err(|fault| format!("--layout: {fault}"))?;
                Hints { outline: Some(outline), ..Hints::default() }
            }
            None => Hints::default(),
        };
        let (counts_from, split) =
            (self.count_from.or(hints.counts_from), self.separator.or(hints.split));
        Ok(Hints { counts_from, split, ..hints })
    }

    pub(super) fn changes(&self) -> bool {
        self.layout.is_some() || self.keep_layout
    }

    /// A puzzle that came from no text takes the layout, to be written in.
    pub(super) fn apply(
        &self,
        puzzle: &mut Puzzle,
        format: Format,
        kinds: Kinds,
    ) -> Result<(), String> {
        if let Some(layout) = self.layout.as_deref().filter(|_| !format.is_grid_text()) {
            self.give(layout, puzzle, kinds)?;
        }
        if self.keep_layout {
            puzzle.details.layout.set_saved(true);
        }
        Ok(())
    }

    /// `layout` is a name, or lines.
    pub(super) fn give(
        &self,
        layout: &str,
        puzzle: &mut Puzzle,
        kinds: Kinds,
    ) -> Result<(), String> {
        if named_layouts::is_name(layout) {
            puzzle.details.layout = named_layouts::layout_for(puzzle, &Disk, layout, kinds)?.into();
        } else {
            formats::set_outline(puzzle, layout.parse()?, self.count_from.unwrap_or(0));
        }
        Ok(())
    }

    pub(super) fn save(&self, puzzle: Option<&Puzzle>) -> Result<(), String> {
        let Some((name, puzzle)) = self.save_layout.as_ref().zip(puzzle) else { return Ok(()) };
        named_layouts::save(&Disk, name, puzzle)?;
        super::console::note(&tr!("Saved the layout. Use it with --layout {name}.", name));
        Ok(())
    }
}

/// The options that say what `offer` adds to the hints that were `given`.
pub(super) fn spelt(offer: &Hints, given: &Hints) -> String {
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
    format!("'{}'", text.replace('\'', r"'\''").replace(char::is_control, "?"))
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
pub(super) fn note_on_solver(loaded: &Loaded, given: &Hints) -> Option<String> {
    let puzzle = loaded.cases.first().filter(|_| loaded.format.is_grid_text())?;
    let (own, preferred) = (puzzle.details.solver, puzzle.kind.preferred_solver?(puzzle));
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
