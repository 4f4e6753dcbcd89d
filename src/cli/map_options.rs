//! The options with which `convert` changes a map on its way.

use crate::grid::{Pos, Size};
use crate::puzzle::{Annotation, Details, Kinds, Puzzle, Reshape, Scale, Terrain, straight_length};
use crate::words::{excerpt, tr};

#[derive(clap::Args)]
#[command(next_help_heading = "Changing the map (in this order)")]
pub(super) struct MapOptions {
    /// Turn it into another kind of puzzle, with the same walls
    #[arg(long, value_name = "KIND")]
    as_kind: Option<String>,
    /// Add or change a tile of your own, as in '~=Water,#8FC1EE,10' or 'T=Tree,#226622,blocks';
    /// nothing after the = removes it
    #[arg(long, value_name = "SYMBOL=NAME,COLOUR,COST", value_parser = tile, allow_hyphen_values = true)]
    tile: Vec<(u8, Option<Terrain>)>,
    /// Add or cut rows and columns at the bottom and the right; an outer wall moves with the edge
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    resize: Option<Size>,
    /// Stretch the whole map to this size, with its labels, underlay and scale
    #[arg(long, value_name = "ROWSxCOLUMNS")]
    stretch: Option<Size>,
    /// Show it as rooms with thin walls between them
    #[arg(long)]
    thin: bool,
    /// Show every cell as a square
    #[arg(long, conflicts_with = "thin")]
    no_thin: bool,
    /// Remove all labels and arrows
    #[arg(long)]
    no_labels: bool,
    /// Write on a cell, as in 3,4=Kitchen; no text removes its label
    #[arg(long, value_name = "ROW,COLUMN=TEXT", value_parser = label)]
    label: Vec<(Pos, String)>,
    /// Draw an arrow, as in 1,1:3,4
    #[arg(long, value_name = "FROM:TO", value_parser = ends)]
    arrow: Vec<[Pos; 2]>,
    /// The length of a cell (0.5, 50cm), or between two cells' middles (1,1:1,13=6m), or none
    #[arg(long, value_name = "LENGTH", value_parser = scale)]
    scale: Option<NewScale>,
    /// Keep a comparison with this solver, which runs when the file is opened; up to three
    #[arg(long, value_name = "SOLVER")]
    compare: Vec<String>,
    /// Remove the comparison that the file keeps
    #[arg(long, conflicts_with = "compare")]
    no_compare: bool,
}

#[derive(Clone, Copy)]
struct NewScale(Option<Scale>);

fn tile(text: &str) -> Result<(u8, Option<Terrain>), String> {
    let fault = || tr!("expected SYMBOL=NAME,COLOUR,COST, such as ~=Water,#8FC1EE,10");
    let &[symbol, b'=', ..] = text.as_bytes() else { return Err(fault()) };
    let parts: Vec<&str> = text[2..].rsplitn(3, ',').map(str::trim).collect();
    let [cost, colour, name] = parts[..] else {
        return if parts == [""] { Ok((symbol, None)) } else { Err(fault()) };
    };
    let cost = (cost != "blocks").then(|| cost.parse().unwrap_or(0));
    Ok((symbol, Some(Terrain { symbol, name: name.to_owned(), colour: colour.parse()?, cost })))
}

fn label(text: &str) -> Result<(Pos, String), String> {
    let fault = || tr!("expected ROW,COLUMN=TEXT, such as 3,4=Kitchen");
    let (at, text) = text.split_once('=').ok_or_else(fault)?;
    Ok((at.parse()?, text.trim().to_owned()))
}

fn ends(text: &str) -> Result<[Pos; 2], String> {
    let (from, to) =
        text.split_once(':').ok_or_else(|| tr!("expected FROM:TO, such as 1,1:3,4"))?;
    Ok([from.parse()?, to.parse()?])
}

fn scale(text: &str) -> Result<NewScale, String> {
    Ok(NewScale(match text.split_once('=') {
        Some((stretch, length)) => {
            let [from, to] = ends(stretch)?;
            if from == to {
                return Err(tr!("a stretch needs two different cells"));
            }
            Some(Scale::of_stretch(straight_length(from, to), length)?)
        }
        None if text == "none" => None,
        None => Some(text.parse()?),
    }))
}

impl MapOptions {
    /// Whether it adds what only a puzzle file can hold.
    pub(super) fn annotates(&self) -> bool {
        !self.label.is_empty()
            || self.thin
            || !self.compare.is_empty()
            || !self.arrow.is_empty()
            || matches!(self.scale, Some(NewScale(Some(_))))
    }

    pub(super) fn changes_cells(&self) -> bool {
        self.resize.or(self.stretch).is_some() || self.as_kind.is_some() || !self.tile.is_empty()
    }

    pub(super) fn apply(&self, mut puzzle: Puzzle, kinds: Kinds) -> Result<Puzzle, String> {
        if let Some(name) = &self.as_kind {
            puzzle = puzzle.as_kind(kinds.find(name)?);
        }
        for (symbol, terrain) in &self.tile {
            let mut terrains: Vec<Terrain> = puzzle.tiles.terrains().collect();
            let at = terrains.iter().position(|known| known.symbol == *symbol);
            terrains.splice(
                at.map_or(terrains.len()..terrains.len(), |at| at..at + 1),
                terrain.clone(),
            );
            puzzle
                .set_terrains(&terrains)
                .map_err(|fault| format!("--tile {}: {fault}", char::from(*symbol)))?;
        }

        let resize = self.resize.map(|size| Reshape::MoveEdges(size.rect()));
        for reshape in resize.into_iter().chain(self.stretch.map(Reshape::Stretch)) {
            if puzzle.size().area() == 0 {
                return Err(tr!("a board with no cells cannot be resized"));
            }
            puzzle = puzzle.reshaped(reshape);
        }

        puzzle.details.thin_walls = (puzzle.details.thin_walls || self.thin) && !self.no_thin;

        let size = puzzle.size();
        let mut all = if self.no_labels { Vec::new() } else { puzzle.details.annotations.to_vec() };
        for &(at, ref text) in &self.label {
            let placed = |fault| format!("--label {at}={}: {fault}", excerpt(text));
            if !text.is_empty() || !size.contains(at) {
                Annotation::Text { at, text: text.clone() }.check(size).map_err(placed)?;
            }
            Annotation::write(&mut all, at, text);
        }
        for &[from, to] in &self.arrow {
            let arrow = Annotation::Arrow { from, to };
            arrow.check(size).map_err(|fault| format!("--arrow {from}:{to}: {fault}"))?;
            all.push(arrow);
        }
        if all.len() > Annotation::MOST {
            return Err(Annotation::too_many());
        }
        puzzle.details.annotations = all.into();
        puzzle.details.scale = self.scale.map_or(puzzle.details.scale, |NewScale(scale)| scale);
        if self.compare.len() > Details::MOST_COMPARED {
            return Err(Details::too_many_compared());
        }
        if self.no_compare || !self.compare.is_empty() {
            let solvers = self.compare.iter().map(|name| puzzle.kind.solver(name));
            puzzle.details.compared = solvers.collect::<Result<_, _>>()?;
        }
        Ok(puzzle)
    }
}
