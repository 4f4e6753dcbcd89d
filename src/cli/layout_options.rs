//! The options that say how a text is laid out.

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::formats::{self, Format, Hints, named_layouts};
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
