//! The editor at its largest: the window's thread, files, fills and undo.

mod support;

use std::cell::LazyCell;
use std::path::Path;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use eframe::egui::{Context, Event, Modifiers, PointerButton, RawInput, Rect, pos2};
use gridstep::editor::{
    Camera, Command, Document, EditName, FileCommand, Heading, ScreenCommand, Speed, TabCommand,
    Way,
};
use gridstep::formats::{self, Hints};
use gridstep::grid::{Pos, Size, shapes};
use gridstep::kinds;
use gridstep::progress::Progress;
use gridstep::puzzle::{Kind, Puzzle, Recipe};
use gridstep::ui::Window;
use support::{Bench, Target, report, timed};

const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES_A_SAMPLE: u32 = 12;

#[global_allocator]
static MEMORY: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn generated(kind: &'static Kind, generator: &str, side: i32) -> Puzzle {
    let generator = kind.generator(generator).expect("the kind has that generator");
    let recipe = Recipe::new(kind, generator, Size::new(side, side), 1);
    recipe.make(&Progress::default()).expect("nothing cancels it")
}

/// The whole window, up to the triangles that it hands to the GPU.
struct Screen {
    ctx: Context,
    window: Window,
    started: Instant,
    strokes: u32,
}

impl Screen {
    fn new(puzzle: Puzzle, is_zoomed: bool) -> Self {
        let ctx = Context::default();
        let mut window = Window::new(&ctx, kinds::ALL, None, gridstep::host::native());
        window.editor.run(FileCommand::New(puzzle));
        let mut screen = Self { ctx, window, started: Instant::now(), strokes: 0 };
        screen.settle();
        if is_zoomed {
            let editor = &mut screen.window.editor;
            editor.run(ScreenCommand::Zoom(Camera::NATURAL / editor.camera().zoom, [0.0, 0.0]));
            screen.settle();
        }
        screen
    }

    fn settle(&mut self) {
        self.frame(Vec::new());
        while !self.window.editor.is_settled() {
            self.frame(Vec::new());
        }
    }

    /// Gives the processor time that this thread spent on the frame.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1360.0, 840.0)));
        let time = Some(self.started.elapsed().as_secs_f64());
        let (wall, processor) = (Instant::now(), ThreadTime::now());
        let input = RawInput { screen_rect, time, events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.window.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        let spent = processor.elapsed();
        std::thread::sleep(FRAME.saturating_sub(wall.elapsed()));
        spent
    }

    fn paint_a_stroke(&mut self) -> Duration {
        self.strokes += 1;
        let y = 120.0 + (self.strokes * 37 % 480) as f32;
        let at = |frame: u32| pos2(400.0 + 30.0 * frame as f32, y + 2.0 * frame as f32);
        let button = if self.strokes.is_multiple_of(2) {
            PointerButton::Primary
        } else {
            PointerButton::Secondary
        };
        let frames = (0..FRAMES_A_SAMPLE).map(|frame| {
            let mut events = vec![Event::PointerMoved(at(frame))];
            if frame == 0 || frame == FRAMES_A_SAMPLE - 1 {
                let (pos, pressed, modifiers) = (at(frame), frame == 0, Modifiers::NONE);
                events.push(Event::PointerButton { pos, button, pressed, modifiers });
            }
            self.frame(events)
        });
        frames.sum::<Duration>() / FRAMES_A_SAMPLE
    }

    fn play(&mut self) -> Duration {
        let editor = &mut self.window.editor;
        if editor.tab().playback().playing.is_none() {
            editor.run(TabCommand::SetSpeed(Speed::WholeRun(3)));
            editor.run(Command::Play(Heading::Forwards));
        }
        (0..FRAMES_A_SAMPLE).map(|_| self.frame(Vec::new())).sum::<Duration>() / FRAMES_A_SAMPLE
    }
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

/// The time of `work`, and the most memory that it took at once.
fn measured<T>(peak: &mut usize, work: impl FnOnce() -> T) -> Duration {
    MEMORY.reset_peak_usage();
    let before = MEMORY.current_usage();
    let time = timed(work);
    *peak = MEMORY.peak_usage().saturating_sub(before);
    time
}

fn fill(document: &mut Document) {
    let board = &document.puzzle().board;
    let seed = board.find(b'S').map(|start| start + Pos::new(0, -1));
    let seed = seed.filter(|&pos| board.get(pos) == Some(b'.')).or_else(|| board.find(b'.'));
    let region = shapes::region(board, seed.expect("a cave has a floor"));
    document.paint(&region, b'5');
    document.commit(EditName::Fill);
}

/// Does one of the jobs that must grow in step with the board, and notes its `peak` of memory.
fn do_job(job: &str, puzzle: &Puzzle, path: &Path, peak: &mut usize) -> Duration {
    let save = || {
        let text = formats::to_ron(puzzle);
        formats::write_file(path, |out| out.write_all(text.as_bytes())).expect("it saves");
    };
    let load = || formats::read_file(path, kinds::ALL, &Hints::default()).expect("it loads");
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
    // 4096² has ten times the cells of 1295².
    let [large, small] = [4096, 1295]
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
}
