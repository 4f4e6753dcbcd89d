//! The window, with no display and a scripted hand.

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use eframe::egui::{Context, Event, Modifiers, PointerButton, Pos2, RawInput, Rect, pos2};
use gridstep::editor::{
    Camera, Command, Editor, FileCommand, Heading, ScreenCommand, Snapshot, Speed, TabCommand,
};
use gridstep::kinds;
use gridstep::puzzle::Puzzle;
use gridstep::ui::Window;

use crate::support::timed;

pub const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES_A_SAMPLE: u32 = 12;

/// The whole window, up to the triangles that it hands to the GPU.
pub struct Screen {
    ctx: Context,
    window: Window,
    started: Instant,
    strokes: u32,
    /// The longest that a frame has taken on the clock.
    longest_frame: Duration,
}

impl Screen {
    pub fn new(puzzle: Puzzle, is_zoomed: bool) -> Self {
        let ctx = Context::default();
        let mut window = Window::new(&ctx, kinds::ALL, None, gridstep::host::native());
        window.editor.run(FileCommand::New(puzzle));
        let mut screen = Self {
            ctx,
            window,
            started: Instant::now(),
            strokes: 0,
            longest_frame: Duration::ZERO,
        };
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

    fn draw(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1360.0, 840.0)));
        let (time, start) = (Some(self.started.elapsed().as_secs_f64()), Instant::now());
        let input = RawInput { screen_rect, time, events, ..RawInput::default() };
        let mut output = self.ctx.run_ui(input, |ui| self.window.show(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        self.longest_frame = self.longest_frame.max(start.elapsed());
    }

    /// Draws, and waits for the display. Gives the processor time that this thread spent.
    fn frame(&mut self, events: Vec<Event>) -> Duration {
        let (wall, processor) = (Instant::now(), ThreadTime::now());
        self.draw(events);
        let spent = processor.elapsed();
        std::thread::sleep(FRAME.saturating_sub(wall.elapsed()));
        spent
    }

    /// The time from a click that changes a cell to the end of the first frame that draws a
    /// snapshot of the changed board which `is_done`. Clicks paint and erase by turns.
    /// It leaves nothing running.
    pub fn click_until(&mut self, is_done: fn(&Snapshot) -> bool) -> Duration {
        loop {
            let button = self.next_button();
            let at = pos2(420.0 + (self.strokes / 2 * 53 % 380) as f32, 300.0);
            self.frame(vec![Event::PointerMoved(at)]);
            self.settle();
            let (before, start) = (self.window.editor.tab().document().edition(), Instant::now());
            self.draw(click(at, button));
            let edition = self.window.editor.tab().document().edition();
            if edition != before {
                self.draw_when(|snapshot| {
                    snapshot.query.plan.edition == edition && is_done(snapshot)
                });
                let time = start.elapsed();
                self.settle();
                return time;
            }
        }
    }

    /// Draws as soon as such a snapshot comes, as a window that is woken does, and meanwhile at
    /// the display's rate.
    fn draw_when(&mut self, is_done: impl Fn(&Snapshot) -> bool) {
        let mut last_frame = Instant::now();
        while !self.window.editor.snapshot().is_some_and(&is_done) {
            std::thread::sleep(Duration::from_micros(100));
            if last_frame.elapsed() > FRAME {
                self.draw(Vec::new());
                last_frame = Instant::now();
            }
            self.window.editor.begin_frame();
        }
        self.draw(Vec::new());
    }

    /// The time to give the commands of an edit, plus the longest frame until all has settled.
    /// Then the same for undoing it.
    pub fn longest_frames(&mut self, edit: fn(&mut Editor)) -> [Duration; 2] {
        [edit, |editor| editor.run(Command::Undo)].map(|change| {
            let before = self.window.editor.tab().document().edition();
            let commands = timed(|| change(&mut self.window.editor));
            self.longest_frame = Duration::ZERO;
            self.settle();
            assert_ne!(self.window.editor.tab().document().edition(), before);
            commands + self.longest_frame
        })
    }

    fn next_button(&mut self) -> PointerButton {
        self.strokes += 1;
        if self.strokes.is_multiple_of(2) {
            PointerButton::Primary
        } else {
            PointerButton::Secondary
        }
    }

    pub fn paint_a_stroke(&mut self) -> Duration {
        let button = self.next_button();
        let y = 120.0 + (self.strokes * 37 % 480) as f32;
        let at = |frame: u32| pos2(400.0 + 30.0 * frame as f32, y + 2.0 * frame as f32);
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

    pub fn play(&mut self) -> Duration {
        let editor = &mut self.window.editor;
        if editor.tab().playback().playing.is_none() {
            editor.run(TabCommand::SetSpeed(Speed::WholeRun(3)));
            editor.run(Command::Play(Heading::Forwards));
        }
        (0..FRAMES_A_SAMPLE).map(|_| self.frame(Vec::new())).sum::<Duration>() / FRAMES_A_SAMPLE
    }
}

fn click(pos: Pos2, button: PointerButton) -> Vec<Event> {
    let event = |pressed| Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE };
    vec![event(true), event(false)]
}
