//! How far a proposal gets. Its steps are taken again, so that reading need keep no notes.

use crate::formats::Format;
use crate::formats::text::Text;
use crate::formats::text::cells::{Census, Sheets};
use crate::formats::text::legend::{self, Legend};
use crate::formats::text::outline::{Proposal, Walk};
use crate::puzzle::Split;

pub struct Findings<'t> {
    pub proposal: &'t Proposal,
    /// At its end, or at the fault.
    pub walk: Walk<'t>,
    /// `None`, and the census is empty, unless all the rows were cut into cells.
    pub split: Option<Split>,
    pub census: Census<'t>,
    /// The one that fits, or else the nearest.
    pub legend: Option<Legend>,
}

impl<'t> Findings<'t> {
    pub fn of(text: &'t Text<'t>, proposal: &'t Proposal) -> Self {
        let mut walk = Walk::new(text, &proposal.outline);
        let Ok(sheets) = Sheets::cut(&mut walk, proposal, text) else {
            return Self { proposal, walk, split: None, census: Census::default(), legend: None };
        };
        let nearest = || legend::nearest(&sheets, proposal, text).cloned();
        let legend = legend::choose(&sheets, proposal, text).ok().or_else(nearest);
        Self { proposal, walk, split: Some(sheets.split()), census: sheets.census, legend }
    }

    /// How many cells have a symbol of no known meaning.
    pub fn unknown_cells(&self) -> usize {
        self.legend.as_ref().map_or(0, |legend| legend.unknown_cells(&self.census))
    }

    /// The header has the shape of a judge's, but most of the cells are not that judge's.
    pub fn has_foreign_header(&self) -> bool {
        self.proposal.format == Format::Judge && 2 * self.unknown_cells() > self.census.cells()
    }
}
