//! One run that is on show, from its start until the next replaces it.

use std::sync::Arc;

use super::latest_picture::{Latest, LatestPicture, Shown};
use super::{LayerStrip, LayerView, Query, RunSnapshot, Source, Status, StepSnapshot};
use crate::editor::Playback;
use crate::editor::background::guarded;
use crate::grid::Pos;
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::recording::{Curve, Extent, Moment, Run, RunOutline, Story, Waiting};
use crate::render::{Annotations, MarkedBoard};
use crate::words::tr;

const WAITING_SHOWN: usize = 12;

pub(super) struct LiveRun {
    source: Arc<dyn Source>,
    code: Arc<[String]>,
    status: Status,
    /// Its thread has not ended. It may have answered already.
    is_working: bool,
    run: Option<Box<dyn Run>>,
    /// Its marks stay on show while the answer is ahead of the recording.
    earlier: Option<Box<dyn Run>>,
    /// The stack or queue as it is at step 0, which names it at no cost.
    empty_waiting: Option<Waiting>,
    latest_picture: LatestPicture,
    overview: Memo<Extent, (Arc<RunOutline>, Arc<Vec<Curve>>)>,
    current: Memo<(u64, Extent, bool, bool), StepSnapshot>,
    story: Memo<(u64, Extent, Pos), Arc<Story>>,
    /// The layer of a name, among so many.
    found_layer: Memo<(String, usize), Option<usize>>,
    strip: Memo<(u64, Extent, LayerView), Option<Arc<LayerStrip>>>,
}

/// The last value that was worked out, with what it was for.
struct Memo<K, V>(Option<(K, V)>);

impl<K: PartialEq, V: Clone> Memo<K, V> {
    fn known(&self, key: &K) -> Option<V> {
        self.0.as_ref().filter(|(old, _)| old == key).map(|(_, value)| value.clone())
    }

    fn get(&mut self, key: K, work: impl FnOnce() -> V) -> V {
        self.known(&key).unwrap_or_else(|| self.0.insert((key, work())).1.clone())
    }
}

impl Memo<(String, usize), Option<usize>> {
    /// The layer that a run with layers should keep to. One that it has already stays chosen at
    /// steps before it is reached.
    fn chosen_in(&mut self, run: &dyn Run, view: &LayerView) -> Option<Option<usize>> {
        let layers = run.layers()?;
        Some(view.chosen.as_ref().and_then(|name| {
            let kept = run.chosen_layer().filter(|&layer| layers.name(layer) == *name);
            kept.or_else(|| self.get((name.clone(), layers.count()), || layers.find(name)))
        }))
    }
}

impl LiveRun {
    pub fn new(source: Arc<dyn Source>, puzzle: &Puzzle, progress: Progress) -> Self {
        Self {
            code: source.code(puzzle).into(),
            source,
            status: Status::Working(progress),
            is_working: true,
            run: None,
            earlier: None,
            empty_waiting: None,
            latest_picture: LatestPicture::default(),
            overview: Memo(None),
            current: Memo(None),
            story: Memo(None),
            found_layer: Memo(None),
            strip: Memo(None),
        }
    }

    pub fn status(&self) -> &Status {
        &self.status
    }

    pub fn is_working(&self) -> bool {
        self.is_working
    }

    pub fn has_begun(&self) -> bool {
        self.run.is_some()
    }

    /// Whether it is known how the run ends.
    pub fn has_ended(&self) -> bool {
        !matches!(self.status, Status::Working(_))
    }

    /// Whether it can show `step`, or never will.
    pub fn has_reached(&self, step: u64) -> bool {
        !self.is_working || self.run.as_ref().is_some_and(|run| run.extent().last >= step)
    }

    pub fn begin(&mut self, run: Box<dyn Run>, foreseen: Option<Status>) {
        foreseen.into_iter().for_each(|status| self.status = status);
        self.empty_waiting = guarded(|| run.waiting(0)).unwrap_or_default();
        self.run = Some(run);
    }

    pub fn end(&mut self, status: Status) {
        self.run.take_if(|_| matches!(status, Status::Failed(_)));
        (self.status, self.is_working, self.earlier) = (status, false, None);
    }

    /// Takes the place of `old` on the screen.
    pub fn follow(&mut self, old: &mut Self) {
        if self.is_working && self.has_ended() && !old.source.has_own_board() {
            self.earlier = old.earlier.take().or_else(|| old.run.take());
            self.latest_picture.inherit(&mut old.latest_picture);
        }
    }

    pub fn snapshot(&mut self, latest: Latest<'_>, query: &Query) -> RunSnapshot {
        guarded(|| self.try_snapshot(latest, query)).unwrap_or_else(|panic| {
            self.end(Status::Failed(panic));
            self.try_snapshot(latest, query)
        })
    }

    fn try_snapshot(&mut self, latest: Latest<'_>, query: &Query) -> RunSnapshot {
        let awaits_end = self.is_working && query.step == Playback::END;
        let foreseen = self.status.answer().filter(|_| awaits_end).cloned();
        let current = self.step_snapshot(query, foreseen.is_some(), latest.is_stale);
        let run = if foreseen.is_some() { self.earlier.as_deref() } else { self.run.as_deref() };
        let outcome = self.status.answer().filter(|_| !query.conceals);
        let shown = Shown {
            run: run.filter(|_| !query.is_calm),
            has_own_board: self.source.has_own_board(),
            answer: if query.is_calm { outcome } else { foreseen.as_ref() }.map(Arc::as_ref),
            is_foreseen: foreseen.is_some(),
        };
        let picture = self.latest_picture.draw(shown, latest, query);

        let (scene, mut annotations) = (&picture.scene, Annotations::default());
        let story = current.as_ref().and_then(|current| current.story.as_ref());
        if let Some(story) = story.filter(|_| query.traces_inspected) {
            annotations.add_route(scene, &story.route, tr!("Way to this cell"));
        }
        if let Some(highlight) = &query.highlight {
            annotations.add_route(scene, &highlight.route, tr!("Route pointed out"));
            annotations.add_cells(scene, &highlight.cells, tr!("Pointed out"));
        }
        let tiles = &latest.puzzle.tiles;
        if let Some(pos) = query.inspect {
            annotations.join_portals(scene, &MarkedBoard::bare(tiles, &latest.puzzle.board), pos);
        }
        let run = shown.run.filter(|_| query.play.is_none());
        let strip = run.and_then(|run| {
            let key = (run.step(), run.extent(), query.layers.clone());
            self.strip.get(key, || LayerStrip::of(run, tiles, &query.layers).map(Arc::new))
        });
        let cell_layers = story.zip(self.run.as_ref().and_then(|run| run.layers()));
        let cell_layers = cell_layers.map_or(Vec::new(), |(story, layers)| {
            story.layers.iter().map(|entry| (layers.name(entry.layer), entry.clone())).collect()
        });
        let (title, code, status) = (self.source.title(), self.code.clone(), self.status.clone());
        RunSnapshot { title, code, status, picture, annotations, current, strip, cell_layers }
    }

    /// A run whose end is `foreseen` is not sought, so that its recording has the machine.
    fn step_snapshot(
        &mut self,
        query: &Query,
        is_foreseen: bool,
        is_stale: bool,
    ) -> Option<StepSnapshot> {
        let run = self.run.as_mut()?;
        // A run that was stopped has ended too, though its log does not know.
        let mut extent = run.extent();
        extent.finished |= matches!(self.status, Status::Stopped | Status::Limited(_));
        let step = query.step.min(extent.last);
        if !is_foreseen && self.current.known(&(step, extent, false, query.wants_waiting)).is_none()
        {
            run.seek(step);
        }
        if let Some(layer) = self.found_layer.chosen_in(&**run, &query.layers)
            && layer != run.chosen_layer()
        {
            run.choose_layer(layer);
            (self.current, self.story) = (Memo(None), Memo(None));
        }
        let (outline, series) =
            self.overview.get(extent, || (Arc::new(run.outline()), Arc::new(run.series())));
        let key = (step, extent, is_foreseen, query.wants_waiting);
        let current = self.current.get(key, || StepSnapshot {
            step,
            extent,
            moment: match run.describe() {
                Moment { figures, .. } if is_foreseen => {
                    Moment { sentence: tr!("Recording the steps…"), figures, ..Moment::default() }
                }
                moment => moment,
            },
            phase_before: run.phase_before(step),
            phase_after: run.phase_after(step),
            outline,
            series,
            overlays: run.overlays().to_vec(),
            story: None,
            waiting: if query.wants_waiting && !is_foreseen {
                run.waiting(WAITING_SHOWN)
            } else {
                self.empty_waiting.clone()
            },
        });
        // A story is a search of the whole run, and a stroke must not wait for one of an old run.
        let story =
            query.inspect.filter(|_| !is_foreseen).and_then(|pos| match (step, extent, pos) {
                key if is_stale => self.story.known(&key),
                key => Some(self.story.get(key, || Arc::new(run.story(pos)))),
            });
        Some(StepSnapshot { story, ..current })
    }
}
