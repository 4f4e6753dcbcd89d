//! One run that is on show.

use std::sync::Arc;

use super::picture::{self, Line};
use super::{Detail, Framing, Highlight, Picture, Query, RunSnapshot, Status, StepSnapshot};
use crate::editor::job::guarded;
use crate::editor::{Edition, Play};
use crate::puzzle::{Puzzle, Tileset};
use crate::recording::{Extent, Look, Outline, Run, Series, Waiting, colour};
use crate::render::Frame;
use crate::words::Phrase;

/// How far a replay that hides the tiles fades while the user draws, in percent.
const FADE: u32 = 88;
const WAITING_SHOWN: usize = 12;

pub(super) struct LiveRun {
    pub title: String,
    pub pseudocode: &'static [Phrase],
    pub status: Status,
    pub replay: Option<Box<dyn Run>>,
    /// The stack or queue as it is at step 0, which names it at no cost.
    empty_waiting: Option<Waiting>,
    /// A generator draws over a board of its own.
    is_generator: bool,
    picture: Option<(PictureKey, Arc<Picture>)>,
    overview: Option<(Extent, Arc<Outline>, Arc<Vec<Series>>)>,
}

type PictureKey = (Edition, Option<(u64, bool)>, Framing);

/// Whether the looks pass for tiles, so that a stroke under them could not be seen.
fn hides_tiles(tiles: &Tileset, looks: &[Look]) -> bool {
    looks.iter().any(|look| look.letter.is_some_and(|letter| tiles.tile(letter).is_some()))
}

impl LiveRun {
    pub fn new(
        title: String,
        pseudocode: &'static [Phrase],
        status: Status,
        is_generator: bool,
    ) -> Self {
        Self {
            title,
            pseudocode,
            status,
            replay: None,
            empty_waiting: None,
            is_generator,
            picture: None,
            overview: None,
        }
    }

    pub fn is_working(&self) -> bool {
        matches!(self.status, Status::Working(_))
    }

    /// Whether it can show `step`, or never will.
    pub fn has_reached(&self, step: u64) -> bool {
        !self.is_working() || self.replay.as_ref().is_some_and(|run| run.extent().last >= step)
    }

    /// `is_stale` says that the puzzle has been edited since this run began.
    pub fn snapshot(&mut self, puzzle: &Puzzle, query: &Query, is_stale: bool) -> RunSnapshot {
        guarded(|| self.try_snapshot(puzzle, query, is_stale)).unwrap_or_else(|panic| {
            (self.status, self.replay) = (Status::Failed(panic), None);
            self.try_snapshot(puzzle, query, is_stale)
        })
    }

    fn try_snapshot(&mut self, puzzle: &Puzzle, query: &Query, is_stale: bool) -> RunSnapshot {
        let mut run = self.step_snapshot(query);
        let position = run.as_ref().map(|run| (run.step, run.extent.finished));
        let key = (query.plan.edition, position, query.framing.clone());
        let picture = match self.picture.take() {
            Some((cached, picture)) if cached == key => picture,
            _ => Arc::new(self.draw(puzzle, &query.framing, is_stale)),
        };
        self.picture = Some((key, picture.clone()));

        let mut annotations = Vec::new();
        let story = run.as_mut().and_then(|run| run.story.as_mut());
        let route = story.map(|story| std::mem::take(&mut story.route)).unwrap_or_default();
        let inspected = query.traces_inspected.then_some(Highlight { route, cells: Vec::new() });
        for pointer in [inspected.as_ref(), query.pointer.as_deref()].into_iter().flatten() {
            picture::annotations(pointer, query.framing.window, &mut annotations);
        }
        let (title, status) = (self.title.clone(), self.status.clone());
        RunSnapshot {
            title,
            pseudocode: self.pseudocode,
            status,
            picture,
            annotations,
            current: run,
        }
    }

    fn step_snapshot(&mut self, query: &Query) -> Option<StepSnapshot> {
        let replay = self.replay.as_mut()?;
        if self.overview.is_none() {
            self.empty_waiting = replay.waiting(0);
        }
        // A run that was stopped has ended too, though its log does not know.
        let extent = replay.extent();
        let extent = Extent {
            finished: extent.finished || matches!(self.status, Status::Stopped),
            ..extent
        };
        replay.seek(query.step.min(extent.last));
        let step = replay.step();
        let (_, outline, series) = match self.overview.take() {
            Some(overview) if overview.0 == extent => overview,
            _ => (extent, Arc::new(replay.outline()), Arc::new(replay.series())),
        };
        self.overview = Some((extent, outline.clone(), series.clone()));
        Some(StepSnapshot {
            step,
            extent,
            moment: replay.describe(),
            beat_before: replay.beat_before(step),
            beat_after: replay.beat_after(step),
            outline,
            series,
            overlays: replay.overlays().to_vec(),
            story: query.inspect.map(|pos| replay.story(pos)),
            waiting: if query.wants_waiting {
                replay.waiting(WAITING_SHOWN)
            } else {
                self.empty_waiting.clone()
            },
        })
    }

    fn draw(&self, puzzle: &Puzzle, framing: &Framing, is_stale: bool) -> Picture {
        let bare = Frame::bare(&puzzle.tiles, &puzzle.board);
        if let Some(play) = &framing.play {
            return draw_game(bare, framing, play);
        }
        let Some(replay) = self.replay.as_deref() else {
            return Picture::new(bare, framing, &[], None);
        };
        let mut frame = Frame::of(&puzzle.tiles, replay);
        if is_stale {
            (frame.board, frame.marked_board) = (&*puzzle.board, Some(&**replay.backdrop()));
        }
        let hides_puzzle =
            !self.is_generator && replay.step() > 0 && hides_tiles(&puzzle.tiles, replay.looks());
        if hides_puzzle && framing.reveal {
            frame.fade = FADE;
        }
        let overlay = framing.overlay.among(replay.overlays());
        let overlay = overlay.filter(|_| framing.detail == Detail::Notes && frame.fade == 0);
        let routes = replay.routes();
        let lines: Vec<Line<'_>> = routes.iter().map(|route| (&route[..], colour::ROUTE)).collect();
        let notes = overlay.map(|it| (it.label.clone(), replay.overlay(&it.id, framing.window)));
        Picture { hides_puzzle, ..Picture::new(frame, framing, &lines, notes) }
    }
}

fn draw_game(bare: Frame<'_>, framing: &Framing, play: &Play) -> Picture {
    let lines = [(&play.turn.best[..], colour::EXIT), (&play.turn.route[..], colour::ROUTE)];
    Picture::new(Frame { marks: Some(play), ..bare }, framing, &lines, None)
}
