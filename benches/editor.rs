//! The editor at its largest: what a click waits for, the window's thread, files, fills and undo.
//!
//! A group runs alone as `cargo bench --bench editor -- stroke/`.

#[path = "editing/screen.rs"]
mod screen;
mod support;

use std::cell::LazyCell;
use std::path::Path;
use std::time::Duration;

use gridstep::editor::{
    Command, Document, EditName, Editor, Press, Snapshot, TabCommand, Tool, Transform, Way,
};
use gridstep::formats::{self, Hints};
use gridstep::grid::{Board, Pos, Size, shapes};
use gridstep::kinds;
use gridstep::progress::Progress;
use gridstep::puzzle::{Kind, Puzzle, Recipe, Reshape};
use screen::{FRAME, Screen};
use support::{Bench, TENTH_SIDE, Target, median, report, timed};

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn generated(kind: &'static Kind, generator: &str, side: i32) -> Puzzle {
    let generator = kind.generator(generator).expect("the kind has that generator");
    let recipe = Recipe::new(kind, generator, Size::new(side, side), 1);
    recipe.make(&Progress::default()).expect("nothing cancels it")
}

fn frames(bench: &mut Bench) {
    type Activity = fn(&mut Screen) -> Duration;
    let activities: [(&str, Activity); 2] =
        [("playing", Screen::play), ("painting", Screen::paint_a_stroke)];
    for (kind, generator) in [(&kinds::maze::KIND, "random"), (&kinds::rps::KIND, "noise")] {
        for (view, is_zoomed) in [("fitted", false), ("zoomed in", true)] {
            let name = |activity: &str| format!("frame/{} {activity}, {view}", kind.name);
            let [small, large] = [256, 4096].map(|side| {
                let mut screen = None;
                activities.map(|(activity, act)| {
                    let start = || Screen::new(generated(kind, generator, side), is_zoomed);
                    bench.measure(&format!("{} {side}", name(activity)), || {
                        act(screen.get_or_insert_with(start))
                    })
                })
            });
            for (index, (activity, _)) in activities.iter().enumerate() {
                report(&name(activity), large[index], small[index], Target::Within(2.0));
            }
        }
    }
}

/// From a click to the picture that shows it, on all threads.
fn strokes(bench: &mut Bench) {
    let (maze, rps) = (&kinds::maze::KIND, &kinds::rps::KIND);
    let cases = [(maze, "caves", false), (maze, "caves", true), (rps, "noise", false)];
    for (kind, generator, is_zoomed) in cases {
        let name =
            format!("stroke/{}, {}", kind.name, if is_zoomed { "zoomed in" } else { "fitted" });
        let [large, small] = [4096, 256].map(|side| {
            let mut screen = None;
            move || {
                let start = || Screen::new(generated(kind, generator, side), is_zoomed);
                screen.get_or_insert_with(start).click_until(|_| true)
            }
        });
        let (large, small) = bench.compare(&name, large, small);
        report(&name, large, small, Target::Within(2.0));
    }
}

/// From a click to the picture of the new route, beside the new verdict.
fn verdicts(bench: &mut Bench) {
    for (generator, solver) in [("caves", "astar"), ("caves", "bfs"), ("random", "astar")] {
        let puzzle = LazyCell::new(|| {
            let mut puzzle = generated(&kinds::maze::KIND, generator, 4096);
            puzzle.details.solver = puzzle.kind.solver(solver).expect("a maze has that solver");
            puzzle
        });
        let (name, mut screen) = (format!("verdict/{solver}, {generator}"), None);
        let is_answered = |it: &Snapshot| !it.is_stale && it.lead().answer().is_some();
        let (shown, search) = bench.compare(
            &name,
            || {
                screen
                    .get_or_insert_with(|| Screen::new(puzzle.clone(), false))
                    .click_until(is_answered)
            },
            || timed(|| puzzle.answer(&Progress::default())),
        );
        report(&name, shown, search, Target::Within(1.5));
    }
}

fn drag(editor: &mut Editor, tool: Tool, from: Pos, to: Pos) {
    editor.run(Command::Tool(tool));
    editor.run(TabCommand::ChooseTile(b'5'));
    editor.run(TabCommand::Press(from, Press::default()));
    editor.run(TabCommand::Drag { to, constrain: false });
    editor.run(TabCommand::Release);
}

/// How long edits of the whole board hold the window, against one frame of a 60 Hz display.
fn holds(bench: &mut Bench) {
    type Edit = fn(&mut Editor);
    let edits: [(&str, Edit); 4] = [
        ("fill", |editor| {
            let floor = cave_floor(&editor.tab().puzzle().board);
            drag(editor, Tool::Fill, floor, floor);
        }),
        ("filled box", |editor| {
            (!editor.toolbox().filled).then(|| editor.run(Command::ToggleFilled));
            drag(editor, Tool::Box, Pos::new(0, 0), Pos::new(4000, 4000));
        }),
        ("rotation", |editor| editor.run(Command::Transform(Transform::RotateClockwise))),
        ("resize", |editor| {
            editor.run(TabCommand::Resize(Reshape::MoveEdges(Size::new(4000, 4000).rect())))
        }),
    ];
    let mut screen = None;
    for (edit_name, edit) in edits {
        let (name, mut undoing) = (format!("hold/{edit_name}"), Vec::new());
        let doing = bench.measure(&name, || {
            let start = || Screen::new(generated(&kinds::maze::KIND, "caves", 4096), false);
            let [done, undone] = screen.get_or_insert_with(start).longest_frames(edit);
            undoing.push(undone);
            done
        });
        report(&name, doing, Some(FRAME), Target::Within(1.0));
        report(&format!("{name}, undone"), median(undoing), Some(FRAME), Target::Within(1.0));
    }
}

/// The time of `work`, and the most memory that it took at once.
fn measured<T>(peak: &mut usize, work: impl FnOnce() -> T) -> Duration {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    let time = timed(work);
    *peak = MEMORY.peak_usage().saturating_sub(before);
    time
}

fn cave_floor(board: &Board) -> Pos {
    let seed = board.find(b'S').map(|start| start + Pos::new(0, -1));
    let seed = seed.filter(|&pos| board.get(pos) == Some(b'.')).or_else(|| board.find(b'.'));
    seed.expect("a cave has a floor")
}

fn fill(document: &mut Document) {
    let board = &document.puzzle().board;
    let region = shapes::region(board, cave_floor(board));
    document.paint(&region, b'5');
    document.commit(EditName::Fill);
}

/// Does one of the jobs that must grow in step with the board, and notes its `peak` of memory.
fn do_job(job: &str, puzzle: &Puzzle, path: &Path, peak: &mut usize) -> Duration {
    let save = || {
        let text = formats::to_ron(puzzle);
        formats::save(&gridstep::host::Disk, path, text.as_bytes()).expect("it saves");
    };
    let load = || {
        formats::load(&gridstep::host::Disk, path, kinds::ALL, &Hints::default()).expect("it loads")
    };
    let mut document = Document::new(Puzzle::new(puzzle.kind, (*puzzle.board).clone()));
    match job {
        "save" => measured(peak, save),
        "load" => {
            save();
            measured(peak, load)
        }
        "solve" => measured(peak, || puzzle.record(&Progress::default()).expect("it is finished")),
        "fill" => measured(peak, || fill(&mut document)),
        _ => {
            fill(&mut document);
            measured(peak, || document.travel(Way::Undo))
        }
    }
}

fn growth(bench: &mut Bench) {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let path = folder.path().join("puzzle.ron");
    let [large, small] = [4096, TENTH_SIDE]
        .map(|side| LazyCell::new(move || generated(&kinds::maze::KIND, "caves", side)));
    for job in ["load", "save", "solve", "fill", "undo"] {
        let (name, mut large_peak, mut small_peak) = (format!("growth/{job}"), 0, 0);
        let (large, small) = bench.compare(
            &name,
            || do_job(job, &large, &path, &mut large_peak),
            || do_job(job, &small, &path, &mut small_peak),
        );
        report(&name, large, small, Target::Within(15.0));
        if large.is_some() {
            println!("memory: {name}: {large_peak} bytes to {small_peak}");
        }
    }
}

fn history() {
    let mut document = Document::new(Puzzle::fresh(&kinds::maze::KIND, Size::new(4096, 4096)));
    let before = MEMORY.current_usage();
    for row in (0..4000).step_by(4) {
        document.paint(&shapes::thick_line(Pos::new(row, 10), Pos::new(row + 20, 60), 3), b'#');
        document.commit(EditName::Brush);
        document.take_update(false);
    }
    println!("memory: 1,000 strokes of history: {} KiB", (MEMORY.current_usage() - before) >> 10);
}

fn main() {
    let mut bench = Bench::from_args();
    history();
    growth(&mut bench);
    frames(&mut bench);
    strokes(&mut bench);
    verdicts(&mut bench);
    holds(&mut bench);
}
