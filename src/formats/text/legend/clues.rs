//! Many small grids fit several kinds: `..` is a maze and a flood. These clues tell them apart.

use super::Legend;
use crate::formats::Hints;
use crate::formats::text::cells::Census;
use crate::formats::text::outline::Proposal;
use crate::formats::text::prefer;
use crate::puzzle::{Form, Kind, Setting, Split};

pub struct Clues<'a> {
    pub census: &'a Census<'a>,
    pub split: Split,
    pub proposal: &'a Proposal,
    pub hints: &'a Hints,
}

impl Clues<'_> {
    /// Each clue keeps the legends that it speaks for, if there are any, so the first counts most.
    pub fn keep_likeliest(&self, legends: &mut Vec<&Legend>) {
        prefer(legends, |legend| self.has_said_marker(legend.kind));
        prefer(legends, |legend| self.has_start_of_header(legend));
        prefer(legends, |legend| self.is_more_than_walls(legend));
        // `X0X` is an infection, and not a maze with walls of `X`.
        prefer(legends, |legend| !legend.is_fallback);
        let needing_least = self.kinds_that_need_least_mapping(legends);
        prefer(legends, |legend| needing_least.contains(&legend.kind));
        prefer(legends, |legend| self.has_own_header_and_symbols(legend));
        prefer(legends, |legend| self.is_more_than_markers(legend));
        prefer(legends, |legend| self.has_named_setting(legend.kind));
    }

    /// `--set start=0,0` makes a grid of `0` a maze.
    fn has_said_marker(&self, kind: &Kind) -> bool {
        let is_marker = |setting: &&Setting| matches!(setting.form, Form::Place(_));
        kind.settings.iter().filter(is_marker).any(|setting| self.is_said(setting))
    }

    /// So do coordinates in its header.
    fn has_start_of_header(&self, legend: &Legend) -> bool {
        self.proposal.outline.has_ends() && legend.tiles.uniques().next().is_some()
    }

    /// `*.*` is a maze. It is a flood only with that judge's header, in CSV, or with a man or a leak.
    fn is_more_than_walls(&self, legend: &Legend) -> bool {
        let has_walls = self.census.iter().any(|it| legend.usual_id(&it.symbol) == Some("wall"));
        !has_walls
            || legend.kind.judge.header.is_empty()
            || self.proposal.has_header_of(legend.kind)
            || matches!(self.split, Split::Fields(_))
            || legend.shows_markers(self.census)
    }

    /// `*.E` stays a flood under `--map *=wall`, as a flood knew all three already.
    fn kinds_that_need_least_mapping(&self, legends: &[&Legend]) -> Vec<&'static Kind> {
        if self.hints.symbols.is_empty() {
            return Vec::new();
        }
        let mut best = legends.to_vec();
        prefer(&mut best, |legend| self.symbols_known_to(legend));
        best.iter().map(|legend| legend.kind).collect()
    }

    /// `..` under `1 2` is a flood, whose judge has that header.
    fn has_own_header_and_symbols(&self, legend: &Legend) -> bool {
        self.proposal.has_header_of(legend.kind)
            && self.symbols_known_to(legend) == self.census.len()
    }

    /// `XX` is all virus, and not all exits.
    fn is_more_than_markers(&self, legend: &Legend) -> bool {
        legend.tiles_in(self.census).any(|tile| !tile.is_marker())
    }

    /// `--set exit=edge`, or `exit` in the layout, makes a grid of `.` a flood.
    fn has_named_setting(&self, kind: &Kind) -> bool {
        kind.settings.iter().any(|it| self.is_said(it) || self.proposal.outline.names(it.key))
    }

    fn is_said(&self, setting: &Setting) -> bool {
        self.hints.settings.iter().any(|key| setting.key.eq_ignore_ascii_case(key))
    }

    /// Without the user's help.
    fn symbols_known_to(&self, legend: &Legend) -> usize {
        self.census.iter().filter(|tally| legend.usual_id(&tally.symbol).is_some()).count()
    }
}
