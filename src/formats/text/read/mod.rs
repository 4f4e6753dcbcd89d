//! Reading a whole text as a proposal says: [`walk`] finds each case's lines, a [`Sheet`] holds
//! its rows as cells, and [`puzzles`] gives those their tiles.

mod drawing;
pub mod ends;
mod margins;
mod puzzles;
mod ragged;
mod sheet;
mod walk;

use super::Context;
use super::case::Case;
use super::propose::doubts::Cut;
use super::propose::legend::Legend;
use super::propose::{Proposal, Standing, choice, doubts, separators};
use super::symbols::Tally;
use crate::formats::error::{Fault, Parsed};
use crate::formats::{Hints, Loaded, Remedy};
use crate::puzzle::Split;
use crate::words::tr;
use puzzles::Builder;
pub use sheet::Sheet;
use walk::Trail;

const MOST_SYMBOLS: usize = 1000;

/// The first attempt that settles the matter, or else all that failed.
pub fn first_fit<'t>(
    context: &'t Context<'t>,
    proposals: &'t [Proposal],
) -> Result<Attempt<'t>, Vec<Attempt<'t>>> {
    let mut failures = Vec::new();
    let is_doubtful = |proposal: &Proposal| proposal.standing == Standing::Doubtful;
    for rivals in proposals.chunk_by(|a, b| is_doubtful(a) && is_doubtful(b)) {
        let mut fits: Vec<Attempt<'t>> = Vec::new();
        for attempt in rivals.iter().map(|proposal| Attempt::new(context, proposal)) {
            match &attempt.result {
                Ok(loaded) if fits.iter().any(|fit| fit.gave(loaded)) => {}
                Ok(_) => fits.push(attempt),
                // No other layout would settle the kind.
                Err(Fault { remedy: Some(Remedy::ChooseKind(_)), .. }) => return Ok(attempt),
                Err(_) => failures.push(attempt),
            }
        }
        if fits.len() > 1 {
            let hints = context.input.hints;
            let offers: Vec<Hints> = fits.iter().map(|it| it.proposal.as_hints(hints)).collect();
            let message = tr!("the numbers of this text can be read in several ways; say which");
            fits[0].result = Err(Fault::anywhere(message).remedy(Remedy::Offers(offers)));
        }
        if let Some(first) = fits.into_iter().next() {
            return Ok(first);
        }
    }
    Err(failures)
}

/// How far a proposal got.
pub struct Attempt<'t> {
    pub proposal: &'t Proposal,
    pub trail: Trail<'t>,
    /// Of all the cases, once they have all been cut into cells.
    pub census: Vec<Tally<'t>>,
    /// Of the first case, likewise.
    pub split: Option<Split>,
    /// The one that was used, or else the nearest.
    pub legend: Option<Legend>,
    pub result: Parsed<'t, Loaded>,
}

impl<'t> Attempt<'t> {
    fn new(context: &'t Context<'t>, proposal: &'t Proposal) -> Self {
        let (trail, result) = (Trail::default(), Err(Fault::anywhere("")));
        let mut attempt =
            Self { proposal, trail, census: Vec::new(), split: None, legend: None, result };
        attempt.result = attempt.read(context);
        attempt
    }

    fn read(&mut self, context: &'t Context<'t>) -> Parsed<'t, Loaded> {
        let only = self.survey(context)?;
        let split = self.split.unwrap_or(Split::Letters);
        let (legend, fit) = choice::legend(context, self.proposal, &self.census, split);
        self.legend = legend.cloned();
        let legend = match fit {
            _ if self.trail.cases == 0 => &context.legends[0],
            fit => fit.map(|()| legend.expect("a legend fits"))?,
        };
        let legend = legend.clone().completed(&self.census).map_err(Fault::anywhere)?;
        let result = self.build(context, &legend, only);
        if result.is_err()
            && let Some(second) = choice::second_guess(&legend, self.proposal)
            && let Ok(loaded) = self.build(context, &second, None)
        {
            self.legend = Some(second);
            return Ok(loaded);
        }
        result
    }

    /// Takes the census. It gives the case if there is just one, as there may be a million.
    fn survey(&mut self, context: &Context<'t>) -> Parsed<'t, Option<(Case<'t>, Sheet<'t>)>> {
        let (mut only, mut census, mut split) = (None, Vec::<Tally<'t>>::new(), None);
        walk::cases(context, &self.proposal.outline, &mut self.trail, |case| {
            let sheet = sheet(&case, self.proposal, context)?;
            for tally in &sheet.census {
                match census.iter().position(|known| known.symbol == tally.symbol) {
                    Some(at) => census[at].count += tally.count,
                    None if census.len() < MOST_SYMBOLS => census.push(tally.clone()),
                    None => return Err(Fault::at(tally.at, ragged::too_many_symbols())),
                }
            }
            let is_only = case.is_last && split.is_none();
            split.get_or_insert(sheet.split);
            only = is_only.then_some((case, sheet));
            Ok(())
        })?;
        (self.census, self.split) = (census, split);
        Ok(only)
    }

    fn build(
        &self,
        context: &'t Context<'t>,
        legend: &Legend,
        only: Option<(Case<'t>, Sheet<'t>)>,
    ) -> Parsed<'t, Loaded> {
        let mut builder = Builder::new(context, self, legend);
        match only {
            Some((case, sheet)) => builder.add(&case, sheet)?,
            None => walk::cases(context, &self.proposal.outline, &mut Trail::default(), |case| {
                builder.add(&case, sheet(&case, self.proposal, context)?)
            })?,
        }
        Ok(builder.finish())
    }

    fn gave(&self, loaded: &Loaded) -> bool {
        self.result.as_ref().is_ok_and(|own| own.cases.iter().eq(loaded.cases.iter()))
    }

    /// How many cells have a symbol of no known meaning.
    pub fn unknown_cells(&self) -> usize {
        self.legend.iter().flat_map(|it| it.unknown(&self.census)).map(|it| it.count).sum()
    }
}

fn sheet<'t>(case: &Case<'t>, proposal: &Proposal, context: &Context<'t>) -> Parsed<'t, Sheet<'t>> {
    let sheet = Sheet::cut(case, separators::of(case, proposal, context))?;
    let Sheet { ref rows, split, is_trimmed, .. } = sheet;
    doubts::check(Cut { rows, split, is_trimmed }, proposal, context).map(|()| sheet)
}
