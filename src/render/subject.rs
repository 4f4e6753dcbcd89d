//! What a scene is made from.

use super::{Holdings, Journey, MarkedBoard, OverlayChoice, ROUTE_WIDTH};
use crate::grid::{Grid, Pos, Rect};
use crate::puzzle::{Analysis, Answer, Details, Puzzle, Underlay};
use crate::recording::{Note, Overlay, Rgb, Run, colour};
use crate::words::{Label, phrase};

/// All that is on a board at one step, whatever the size at which it is shown.
#[derive(Clone)]
pub struct Subject<'a> {
    pub marked: MarkedBoard<'a>,
    pub underlay: Option<&'a Underlay>,
    /// From back to front.
    pub routes: Vec<Route>,
    /// The tiles that these have spent are drawn faded.
    pub holdings: Holdings,
    /// Where the solver or the player stands.
    pub focus: Option<Pos>,
    /// A cell that is ringed, and what is written beside it.
    pub callout: Option<(Pos, &'a str)>,
    /// Its overlays are what can be written in the cells.
    pub run: Option<&'a dyn Run>,
    /// Its labels are written over the board, and its scale is that of the rulers.
    pub details: Option<&'a Details>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Each is next to the one before, unless it is a portal.
    pub cells: Vec<Pos>,
    pub colour: Rgb,
    /// In cells.
    pub width: f32,
    pub name: Label,
}

impl Route {
    pub fn new(cells: Vec<Pos>) -> Self {
        Self { cells, colour: colour::ROUTE, width: ROUTE_WIDTH, name: phrase!("Route").into() }
    }
}

impl<'a> Subject<'a> {
    /// The marked board, with nothing over it.
    pub fn new(marked: MarkedBoard<'a>) -> Self {
        Self {
            marked,
            underlay: None,
            routes: Vec::new(),
            holdings: Holdings::default(),
            focus: None,
            callout: None,
            run: None,
            details: None,
        }
    }

    /// The puzzle as it was drawn.
    pub fn bare(puzzle: &'a Puzzle) -> Self {
        Self {
            details: Some(&puzzle.details),
            underlay: puzzle.details.shown_underlay(),
            ..Self::new(MarkedBoard::bare(&puzzle.tiles, &puzzle.board))
        }
    }

    /// With an answer's route, and nothing of the search that found it.
    pub fn answered(mut self, answer: Option<&Answer>) -> Self {
        self.routes.extend(answer.and_then(|answer| answer.route.clone()).map(Route::new));
        self
    }

    /// With an analysis's shading, and its worst place with the way out from there.
    pub fn analysed(mut self, analysis: Option<&'a Analysis>) -> Self {
        self.marked = self.marked.shaded(analysis);
        if let Some(worst) = analysis.and_then(|analysis| analysis.worst.as_ref()) {
            let name = phrase!("Worst way out").into();
            self.routes.push(Route { name, ..Route::new(worst.route.clone()) });
            self.callout = Some((worst.route[0], &worst.label));
        }
        self
    }

    /// The step of `run` that was last sought.
    pub fn of(puzzle: &'a Puzzle, run: &'a dyn Run) -> Self {
        let extent = run.extent();
        let is_over = extent.finished && run.step() == extent.last;
        let marked = MarkedBoard::of(&puzzle.tiles, run);
        // A finished route passes through many layers, so nothing along it has faded.
        let layers = run.layers().filter(|_| !is_over || run.chosen_layer().is_some());
        let collected = layers.map(|it| it.collected(run.chosen_layer().unwrap_or(it.current())));
        let is_elsewhere =
            layers.zip(run.chosen_layer()).is_some_and(|(all, it)| it != all.current());
        Self {
            marked,
            holdings: Holdings::of(&marked, &collected.unwrap_or_default()),
            underlay: puzzle.details.shown_underlay(),
            routes: run.routes().into_iter().map(Route::new).collect(),
            focus: if is_over || is_elsewhere { None } else { run.describe().focus },
            callout: None,
            run: Some(run),
            details: Some(&puzzle.details),
        }
    }

    /// The chosen overlay, if the run has any, and what it writes in the cells of `window`.
    pub(super) fn notes(
        &self,
        choice: &OverlayChoice,
        window: Rect,
    ) -> Option<(&'a Overlay, Grid<Option<Note>>)> {
        let run = self.run?;
        let overlay = choice.among(run.overlays())?;
        let mut notes = run.overlay(&overlay.id, window);
        // A route points the way itself, and numbers would break up one that is hard to follow.
        for route in &self.routes {
            let is_journey = Journey::of(route, &self.marked, window).is_some();
            for &pos in route.cells.iter().filter(|&&pos| window.contains(pos)) {
                notes[pos - window.origin].take_if(|it| is_journey || matches!(it, Note::Arrow(_)));
            }
        }
        Some((overlay, notes))
    }
}
