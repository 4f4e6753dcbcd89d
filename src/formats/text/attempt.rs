//! Reading a whole text with one proposed layout.

use super::legend::Legend;
use super::proposal::{Proposal, Standing};
use super::puzzles::Builder;
use super::ragged::too_many_symbols;
use super::symbols::Tally;
use super::walk::{Case, Value, Walk};
use super::{Context, choice};
use crate::formats::Loaded;
use crate::formats::error::{Fault, Parsed};
use crate::puzzle::{Split, Word};

const MOST_SYMBOLS: usize = 1000;

/// How far it got.
pub struct Attempt<'t> {
    pub proposal: &'t Proposal<'t>,
    pub labels: Vec<Value<'t>>,
    /// The values that come before all the cases.
    head: Vec<Value<'t>>,
    /// Of all the cases, once they have all been cut into cells.
    pub census: Vec<Tally<'t>>,
    pub split: Option<Split>,
    /// The one that was used, or else the nearest.
    pub legend: Option<Legend>,
    pub result: Parsed<'t, Loaded>,
}

impl<'t> Attempt<'t> {
    pub fn new(context: &'t Context<'t>, proposal: &'t Proposal<'t>) -> Self {
        let (labels, census, result) = (Vec::new(), Vec::new(), Err(Fault::anywhere("")));
        let mut attempt =
            Self { proposal, labels, head: Vec::new(), census, split: None, legend: None, result };
        attempt.result = attempt.read(context);
        attempt
    }

    fn read(&mut self, context: &'t Context<'t>) -> Parsed<'t, Loaded> {
        let mut walk = Walk::new(context, self.proposal);
        let only = self.survey(&mut walk);
        (self.labels, self.head) = (walk.labels, walk.head);
        let only = only?;
        let split = self.split.unwrap_or(Split::Letters);
        let (legend, fit) = choice::legend(context, self.proposal, &self.census, split);
        self.legend = legend.cloned();
        let legend = match fit {
            _ if walk.count == 0 => &context.legends[0],
            fit => fit.map(|()| legend.expect("a legend fits"))?,
        };
        let legend = legend.clone().completed(&self.census).map_err(Fault::anywhere)?;
        let result = self.build(context, &legend, only);

        // Ends that stand on 1 show that 1 is open.
        let has_ends =
            self.proposal.outline.has(&Word::StartRow) && self.proposal.outline.has(&Word::GoalRow);
        if result.is_err()
            && has_ends
            && self.proposal.standing != Standing::Doubtful
            && legend.usual("1").is_some()
            && let Some(inverted) = legend.inverted()
            && let Ok(loaded) = self.build(context, &inverted, None)
        {
            self.legend = Some(inverted);
            return Ok(loaded);
        }
        result
    }

    /// Takes the census. It gives the case if there is just one, as there may be a million.
    fn survey(&mut self, walk: &mut Walk<'t>) -> Parsed<'t, Option<Case<'t>>> {
        let (mut only, mut census, mut split) = (None, Vec::<Tally<'t>>::new(), None);
        while let Some(case) = walk.case()? {
            for tally in &case.sheet.census {
                match census.iter().position(|known| known.symbol == tally.symbol) {
                    Some(at) => census[at].count += tally.count,
                    None if census.len() < MOST_SYMBOLS => census.push(tally.clone()),
                    None => return Err(Fault::at(tally.at, too_many_symbols())),
                }
            }
            split.get_or_insert(case.sheet.split);
            only = (walk.count == 1).then_some(case);
        }
        (self.census, self.split) = (census, split);
        Ok(only)
    }

    fn build(
        &self,
        context: &'t Context<'t>,
        legend: &Legend,
        only: Option<Case<'t>>,
    ) -> Parsed<'t, Loaded> {
        let mut builder = Builder::new(context, self, legend);
        let mut walk = Walk::new(context, self.proposal);
        if let Some(case) = only {
            builder.add(case, &self.head, true)?;
            return Ok(builder.finish());
        }
        while let Some(case) = walk.case()? {
            builder.add(case, &walk.head, builder.len() as u64 + 1 == walk.count)?;
        }
        Ok(builder.finish())
    }

    /// How many cells have a symbol of no known meaning.
    pub fn unknown_cells(&self) -> usize {
        self.legend.iter().flat_map(|it| it.unknown(&self.census)).map(|it| it.count).sum()
    }
}
