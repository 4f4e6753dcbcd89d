//! What the symbols of a grid mean: by a kind's own tiles or a convention, and as the user says.

use std::path::Path;
use std::sync::LazyLock;

use super::conventions::{self, Convention, Family, Meanings, Needs, PACMAN, has, has_walls_of_x};
use crate::formats::text::lines::{is_number, narrowed};
use crate::formats::text::symbols::{OTHER_NUMBERS_NAME, Tally};
use crate::formats::{Format, Hints, MapTiles, tile_names};
use crate::puzzle::{Kind, Kinds, Tile, Tileset};
use crate::words::{listed, quoted, tr};

/// How many symbols a message names.
pub const MOST_NAMED: usize = 8;

static CONVENTIONS: LazyLock<Vec<(&Convention, Meanings)>> = LazyLock::new(|| {
    conventions::ALL
        .iter()
        .flat_map(|it| it.meanings().map(move |meanings| (it, meanings)))
        .collect()
});

#[derive(Clone, Debug)]
pub struct Legend {
    pub kind: &'static Kind,
    /// The kind's, and any that the user's symbols call for.
    pub tiles: Tileset,
    pub format: Format,
    /// Each symbol with its tile's id.
    pub meanings: Meanings,
    /// The user's own, which come first.
    pub mapped: Vec<(String, String)>,
    families: &'static [Family],
    pub needs: Needs,
    pub is_fallback: bool,
}

/// Every legend that the hints allow. Among those of one kind, the likeliest comes first.
pub fn all(file: Option<&Path>, kinds: Kinds, hints: &Hints) -> Result<Vec<Legend>, String> {
    let is_wanted = |kind: &&Kind| hints.kind.map_or(!kind.tiles.takes_symbols, |it| it == *kind);
    let map = MapTiles::among(kinds).map(|map| map.kind).filter(is_wanted);
    let of = |(convention, meanings): (&Convention, Meanings)| {
        Some(Legend::of(convention, meanings, map?))
    };
    let named = Convention { needs: |census, _| has(census, "%"), ..PACMAN };
    let named = named.meanings().map(|it| (&named, it)).filter(|_| Format::Pacman.names(file));
    let mut legends: Vec<Legend> = named.filter_map(of).collect();
    legends.extend(kinds.iter().filter(is_wanted).flat_map(Legend::own));
    legends.extend(CONVENTIONS.iter().cloned().filter_map(of));

    type Said = Vec<(String, String)>;
    let mut kinds: Vec<(&Kind, Tileset, Said)> =
        kinds.iter().filter(is_wanted).map(|kind| (kind, kind.tiles.clone(), Vec::new())).collect();
    for (symbol, name) in hints.symbols.iter().filter(|_| !legends[0].tiles.takes_symbols) {
        let (symbol, among) =
            (spelt(symbol), kinds.iter().map(|it| it.0.tiles).collect::<Vec<_>>());
        let mut kept = Vec::new();
        for (kind, mut tiles, mut mapped) in kinds {
            let letter = tile_names::find_or_add(&mut tiles, &symbol, name)?;
            if let Some(tile) = letter.and_then(|letter| tiles.tile(letter)) {
                mapped.insert(0, (symbol.clone(), tile.id.to_string()));
                kept.push((kind, tiles, mapped));
            }
        }
        kinds = Some(kept)
            .filter(|it| !it.is_empty())
            .ok_or_else(|| tile_names::unknown(name, among))?;
    }
    let with_mapped = |legend: Legend| {
        let (_, tiles, mapped) = kinds.iter().find(|it| it.0 == legend.kind)?.clone();
        let legend = Legend { tiles, mapped, ..legend };
        Some(legend.is_told_to_invert().then(|| legend.inverted()).flatten().unwrap_or(legend))
    };
    Ok(legends.into_iter().filter_map(with_mapped).collect())
}

/// A symbol that the user typed, as a census has it.
pub fn spelt(symbol: &str) -> String {
    let is_empty = symbol.trim().is_empty() || symbol.eq_ignore_ascii_case("space");
    narrowed(if is_empty { " " } else { symbol.trim() }).into_owned()
}

impl Legend {
    /// The judge's symbols, and the letters that files and the editor's clipboard hold.
    fn own(kind: &'static Kind) -> [Self; 2] {
        let entry = |symbol: u8, tile: &Tile| (char::from(symbol).to_string(), tile.id.to_string());
        let judge = kind
            .judge
            .symbols
            .iter()
            .filter_map(|&(symbol, it)| Some(entry(symbol, kind.tiles.tile(it)?)));
        let stored = kind.tiles.iter().map(|tile| entry(tile.symbol, tile));
        let legend = |format, meanings| Self {
            kind,
            tiles: kind.tiles.clone(),
            format,
            meanings,
            mapped: Vec::new(),
            families: &[],
            needs: match MapTiles::of(kind) {
                Some(_) => |census, _| !has_walls_of_x(census),
                None => |_, _| true,
            },
            is_fallback: false,
        };
        [legend(Format::Judge, judge.collect()), legend(Format::Typed, stored.collect())]
    }

    fn of(convention: &Convention, meanings: Meanings, kind: &'static Kind) -> Self {
        let &Convention { format, families, needs, is_fallback, .. } = convention;
        let (tiles, mapped) = (kind.tiles.clone(), Vec::new());
        Self { kind, tiles, format, meanings, mapped, families, needs, is_fallback }
    }

    /// With wall and floor exchanged, if each has one symbol.
    pub fn inverted(&self) -> Option<Self> {
        let only = |id: &str| {
            let mut found = (0..self.meanings.len()).filter(|&at| self.meanings[at].1 == id);
            found.next().filter(|_| found.next().is_none())
        };
        let (wall, floor, mut meanings) = (only("wall")?, only("floor")?, self.meanings.to_vec());
        meanings[wall].1 = "floor".to_owned();
        meanings[floor].1 = "wall".to_owned();
        Some(Self { meanings: meanings.into(), ..self.clone() })
    }

    /// `1=floor` would leave no wall, so it says `0=wall` too.
    fn is_told_to_invert(&self) -> bool {
        [("wall", "floor"), ("floor", "wall")].into_iter().any(|(was, is)| {
            self.mapped.iter().any(|(symbol, id)| id == is && self.usual(symbol) == Some(was))
                && self.mapped.iter().all(|(_, id)| id != was)
        })
    }

    /// The id of the symbol's tile. Case matters only where both cases have a meaning.
    pub fn id<'a>(&'a self, symbol: &'a str) -> Option<&'a str> {
        if self.tiles.takes_symbols {
            return Some(symbol);
        }
        let all = || self.mapped.iter().chain(self.meanings.iter());
        let exact = all().find(|(known, _)| known == symbol);
        let found = exact.or_else(|| all().find(|(known, _)| known.eq_ignore_ascii_case(symbol)));
        let is_wall = self.families.contains(&Family::TileNumbers)
            && (is_number(symbol) || symbol == OTHER_NUMBERS_NAME);
        found.map(|(_, id)| id.as_str()).or(is_wall.then_some("wall"))
    }

    /// The same, had the user said nothing.
    pub fn usual(&self, symbol: &str) -> Option<&str> {
        let found = self.meanings.iter().find(|(known, _)| known.eq_ignore_ascii_case(symbol));
        found.map(|(_, id)| id.as_str())
    }

    /// It need not be among the tiles yet.
    pub fn tile(&self, symbol: &str) -> Option<&Tile> {
        let id = self.id(symbol)?;
        self.tiles.by_id(id).or_else(|| self.tiles.extra(id))
    }

    /// Whether the character is a symbol, or part of one. Keys do not count, as any word has them.
    pub fn mentions(&self, c: char) -> bool {
        let usual = self.meanings.iter().filter(|_| !self.families.contains(&Family::KeysAndDoors));
        let mut known = usual.chain(&self.mapped).flat_map(|(symbol, _)| symbol.chars());
        known.any(|known| known.eq_ignore_ascii_case(&c))
    }

    pub fn unknown<'a, 't>(&self, census: &'a [Tally<'t>]) -> impl Iterator<Item = &'a Tally<'t>> {
        let is_known = |it: &Tally<'_>| self.tiles.takes_symbols || self.tile(&it.symbol).is_some();
        census.iter().filter(move |tally| !is_known(tally))
    }

    pub fn shows_markers(&self, census: &[Tally<'_>]) -> bool {
        census.iter().filter_map(|tally| self.tile(&tally.symbol)).any(Tile::is_marker)
    }

    /// With all the tiles that these symbols stand for.
    pub fn completed(mut self, census: &[Tally<'_>]) -> Result<Self, String> {
        self.tiles = if self.tiles.takes_symbols && !census.is_empty() {
            self.tiles
                .of_symbols(&census.iter().map(|it| (&it.symbol, it.count)).collect::<Vec<_>>())?
        } else {
            self.tiles
                .with_extras(census.iter().filter_map(|it| Some(self.tile(&it.symbol)?.letter)))
        };
        Ok(self)
    }

    /// How the symbols were read, unless a published format settles that.
    pub fn notice(&self, census: &[Tally<'_>]) -> Option<String> {
        if self.format == Format::MovingAi || self.tiles.takes_symbols {
            return None;
        }
        // Keys, doors and arrows are each told together.
        let mut groups: Vec<(String, Vec<String>)> = Vec::new();
        for tile in self.tiles.iter() {
            let found = census.iter().filter(|tally| self.tile(&tally.symbol) == Some(tile));
            let mut names: Vec<String> = found.map(|tally| name(&tally.symbol)).collect();
            let is_plain =
                tile.bundle.is_none() && tile.family.is_some() && names == [name(&tile.text())];
            let label =
                if tile.bundle.is_some() { tile.family_label() } else { tile.label.clone() };
            let label = label.to_string().to_lowercase();
            match groups.iter_mut().find(|(known, _)| *known == label) {
                _ if names.is_empty() || is_plain => {}
                Some((_, earlier)) => earlier.append(&mut names),
                None => groups.push((label, names)),
            }
        }
        let readings = listed(groups.into_iter().map(|(tile, names)| {
            let many = names.len();
            let names =
                if many > MOST_NAMED { tr!("{many} symbols", many) } else { names.join(" ") };
            tr!("{names} as {tile}", names, tile)
        }));
        (!readings.is_empty()).then(|| tr!("Read {readings}.", readings))
    }
}

pub fn name(symbol: &str) -> String {
    if symbol == " " { tr!("a space") } else { quoted(symbol) }
}
