//! From a run to its picture, with no more work than the change since the last one needs.

use std::sync::Arc;

use super::{Picture, Query};
use crate::editor::{Edition, Play};
use crate::grid::shapes::Span;
use crate::puzzle::{Analysis, Answer, Puzzle, Tileset};
use crate::recording::{Look, Run, colour};
use crate::render::{Framing, Holdings, MarkedBoard, Route, Scene, Subject};
use crate::words::{phrase, tr};

/// How far a run that hides the tiles fades while the user draws, in percent.
const FADE: u32 = 88;

/// The puzzle as it is now.
#[derive(Clone, Copy)]
pub(super) struct Latest<'a> {
    pub puzzle: &'a Puzzle,
    /// Where it is on show.
    pub analysis: Option<&'a Analysis>,
    /// The runs on show began before it was last edited, or are not those that are asked for.
    pub is_stale: bool,
    /// The cells that were edited since the last snapshot, or `None` for everything.
    pub changed: Option<&'a [Span]>,
}

/// What a run has to show.
#[derive(Clone, Copy)]
pub(super) struct Shown<'a> {
    pub run: Option<&'a dyn Run>,
    pub has_own_board: bool,
    /// Its route is drawn in place of the run's.
    pub answer: Option<&'a Answer>,
    /// The answer is ahead of its recording. The run is then the one from before the edit.
    pub is_foreseen: bool,
}

/// All but the puzzle that the cells of a picture depend on.
#[derive(PartialEq)]
struct Key {
    position: Option<(u64, bool)>,
    layer: Option<usize>,
    /// By its address, since it may be as large as the board.
    analysis: Option<usize>,
    fade: u32,
    framing: Framing,
    minimap: bool,
    play: Option<Play>,
}

struct Drawn {
    key: Key,
    edition: Edition,
    /// These two change only the routes, so they are no part of the key.
    has_answer: bool,
    is_foreseen: bool,
    picture: Arc<Picture>,
    /// The scene without its routes. It is kept where cells have no glyphs, and so may be millions.
    ground: Option<Scene>,
}

/// One board's latest picture.
#[derive(Default)]
pub(super) struct LatestPicture {
    last: Option<Drawn>,
    /// That of the run before, over which a foreseen route is drawn.
    inherited: Option<Drawn>,
}

impl LatestPicture {
    pub fn inherit(&mut self, old: &mut Self) {
        self.inherited = old.last.take();
    }

    pub fn draw(&mut self, shown: Shown<'_>, latest: Latest<'_>, query: &Query) -> Arc<Picture> {
        let Latest { puzzle, analysis, is_stale, changed } = latest;
        let (framing, edition) = (&query.framing, query.edition);
        let run = shown.run.filter(|_| query.play.is_none());
        let (has_answer, is_foreseen) = (shown.answer.is_some(), shown.is_foreseen);
        let hides_puzzle = !shown.has_own_board
            && run.is_some_and(|run| run.step() > 0 && hides_tiles(&puzzle.tiles, run.looks()));
        let key = Key {
            position: run.map(|run| (run.step(), run.extent().finished)),
            layer: run.and_then(Run::chosen_layer),
            analysis: analysis.map(|analysis| std::ptr::from_ref(analysis).addr()),
            fade: if hides_puzzle && query.reveal { FADE } else { 0 },
            framing: framing.clone(),
            minimap: query.wants_minimap,
            play: query.play.clone(),
        };
        let marked =
            MarkedBoard { fade: key.fade, ..marked_board(puzzle, run, is_stale || is_foreseen) }
                .shaded(analysis);
        let (details, underlay) = (Some(&puzzle.details), puzzle.details.shown_underlay());
        let hint = tr!("This way");
        let subject = || {
            Subject { details, underlay, ..subject(marked, puzzle, shown, query, &hint) }
                .analysed(analysis)
        };

        let inherited = self.inherited.take().filter(|old| is_foreseen && old.key == key);
        let last = self.last.take().filter(|old| {
            old.key == key && old.has_answer == has_answer && old.is_foreseen == is_foreseen
        });
        let updated = |scene: &Scene| {
            let (changed, mut scene) = (changed?, scene.clone());
            scene.update(&marked, framing, changed);
            Some(scene)
        };
        let ground_of = |old: &Drawn| updated(old.ground.as_ref()?);
        let (scene, ground) = match last {
            Some(same) if same.edition == edition => return self.last.insert(same).picture.clone(),
            _ if framing.has_glyphs() || framing.suiting(details).geometry.is_thin() => {
                (Scene::new(&subject(), framing), None)
            }
            Some(old) if let Some(scene) = updated(&old.picture.scene) => (scene, ground_of(&old)),
            _ => with_routes(inherited.as_ref().and_then(ground_of), subject(), framing),
        };
        let picture = Arc::new(Picture::new(scene, &marked, key.minimap, hides_puzzle));
        self.last
            .insert(Drawn { key, edition, has_answer, is_foreseen, picture, ground })
            .picture
            .clone()
    }
}

/// The subject's scene, and the same without its routes, which may be known already.
fn with_routes(
    ground: Option<Scene>,
    mut subject: Subject<'_>,
    framing: &Framing,
) -> (Scene, Option<Scene>) {
    let routes = std::mem::take(&mut subject.routes);
    let ground = ground.unwrap_or_else(|| Scene::new(&subject, framing));
    let mut scene = ground.clone();
    routes.iter().for_each(|route| scene.add_route(route, &subject.marked, framing));
    (scene, Some(ground))
}

/// The puzzle under the marks of the run. Those of an earlier board stay off its edited cells.
fn marked_board<'a>(
    puzzle: &'a Puzzle,
    run: Option<&'a dyn Run>,
    is_earlier: bool,
) -> MarkedBoard<'a> {
    match run {
        Some(run) if is_earlier => MarkedBoard {
            board: &puzzle.board,
            marks_made_for: Some(run.base_board()),
            ..MarkedBoard::of(&puzzle.tiles, run)
        },
        Some(run) => MarkedBoard::of(&puzzle.tiles, run),
        None => MarkedBoard::bare(&puzzle.tiles, &puzzle.board),
    }
}

fn subject<'a>(
    marked: MarkedBoard<'a>,
    puzzle: &'a Puzzle,
    shown: Shown<'a>,
    query: &'a Query,
    hint: &'a str,
) -> Subject<'a> {
    match (&query.play, shown.answer, shown.run) {
        (Some(play), ..) => {
            let (colour, name) = (colour::EXIT, phrase!("Best route").into());
            let best = Route { colour, name, ..Route::new(play.turn.best.clone()) };
            Subject {
                routes: vec![best, Route::new(play.turn.route.clone())],
                holdings: Holdings::of(&marked, &play.turn.route),
                focus: play.player(),
                callout: play
                    .hinted_cell()
                    .filter(|&it| puzzle.size().contains(it))
                    .map(|it| (it, hint)),
                ..Subject::new(MarkedBoard { marks: Some(play), ..marked })
            }
        }
        (None, None, Some(run)) => {
            let numbers = Some(run).filter(|_| marked.fade == 0);
            Subject { marked, run: numbers, ..Subject::of(puzzle, run) }
        }
        (None, answer, _) => Subject::new(marked).answered(answer),
    }
}

/// Whether the looks pass for tiles, so that a stroke under them could not be seen.
fn hides_tiles(tiles: &Tileset, looks: &[Look]) -> bool {
    looks.iter().any(|look| look.letter.is_some_and(|letter| tiles.tile(letter).is_some()))
}
