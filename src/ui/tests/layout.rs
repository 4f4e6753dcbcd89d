//! No text runs into other text, or is cut off at its side, in any panel or dialog.

use eframe::egui::{Rect, Shape};

use super::*;
use crate::editor::{Command, DialogId, Tool, commands, read_sample};

impl User {
    pub(super) fn run(&mut self, commands: &[Command]) {
        for &command in commands {
            self.editor_mut().run(command);
            self.wait();
        }
    }

    /// Of what is not behind a dialog.
    pub(super) fn faults_of_layout(&self) -> Vec<String> {
        let (screen, shapes) = (self.0.ctx.content_rect(), &self.0.output().shapes);
        let is_backdrop =
            |shape: &Shape| matches!(shape, Shape::Rect(rect) if rect.rect.contains_rect(screen));
        let first = shapes.iter().rposition(|clipped| is_backdrop(&clipped.shape)).unwrap_or(0);
        let (mut seen, mut faults) = (Vec::<(Rect, &str)>::new(), Vec::new());
        for clipped in &shapes[first..] {
            let Shape::Text(shape) = &clipped.shape else { continue };
            let (whole, text) = (shape.visual_bounding_rect().shrink(1.0), shape.galley.text());
            let shown = whole.intersect(clipped.clip_rect).intersect(screen);
            // Listings scroll sideways, and the board's letters leave with their cells.
            if !shown.is_positive() || text.contains('\n') || text.chars().count() < 2 {
                continue;
            }
            if shown.width() < whole.width() - 0.5 {
                faults.push(format!("{text:?} is cut off"));
            }
            let under =
                seen.iter().filter(|(rect, _)| rect.expand2(Vec2::X * 4.0).intersects(shown));
            faults.extend(under.map(|(_, other)| format!("{text:?} runs into {other:?}")));
            seen.push((shown, text));
        }
        faults
    }
}

fn faults(sample: Puzzle, size: Vec2, scale: f32) -> Vec<String> {
    tour(User::at_scale(kinds::ALL, sample, size, scale), User::faults_of_layout)
}

/// What `look` finds in every panel and dialog.
pub(super) fn tour(mut user: User, look: fn(&User) -> Vec<String>) -> Vec<String> {
    use Command as C;
    let mut faults = Vec::new();
    let mut visit = |enter: &[Command], leave: &[Command]| {
        user.run(enter);
        faults.extend(look(&user).iter().map(|fault| format!("{enter:?}: {fault}")));
        user.keys(&[Key::Escape]);
        user.run(leave);
    };
    visit(&[C::Last], &[]);
    visit(&[C::Why], &[C::Why]);
    visit(&[C::Tool(Tool::Inspect), C::FocusBoard], &[C::Tool(Tool::Brush)]);
    visit(&[C::Compare, C::AddRival, C::AddRival], &[C::Compare]);
    visit(&[C::HideAnswer], &[C::Undo, C::Last]);
    visit(&[C::PlayByHand], &[]);
    visit(&[C::TestProgram], &[C::TestProgram]);
    for spec in commands::specs() {
        if matches!(spec.command, C::Show(sheet) if sheet != DialogId::Samples) {
            visit(&[spec.command], &[]);
        }
    }
    visit(&[C::SelectAll, C::Delete], &[]);
    visit(&[C::Quit], &[]);
    visit(&[C::Show(DialogId::Samples)], &[]);
    faults
}

/// A tiling window manager pays no heed to a window's least size.
#[test]
fn a_window_that_is_far_too_small_stays_up() {
    for size in [Vec2::new(200.0, 150.0), Vec2::new(40.0, 30.0)] {
        let sample = read_sample(&maze::KIND.samples[0], kinds::ALL).unwrap();
        assert!(!faults(sample, size, 1.0).is_empty(), "nothing could fit in {size}");
    }
}

#[test]
#[ignore = "it lays out every panel and dialog many times"]
fn no_text_is_covered_or_cut() {
    let mut all = Vec::new();
    for kind in kinds::ALL.iter() {
        for size in [Vec2::new(900.0, 600.0), Vec2::new(1920.0, 1080.0)] {
            for (scale, sample) in [1.0, 2.0].into_iter().zip(kind.samples) {
                let faults = faults(read_sample(sample, kinds::ALL).unwrap(), size, scale);
                let place =
                    |fault: &String| format!("{} at {size} × {scale}, {fault}", sample.file);
                all.extend(faults.iter().map(place));
            }
        }
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}

#[test]
#[ignore = "it lays out every panel and dialog twice"]
fn no_text_is_covered_or_cut_on_a_phone() {
    for size in super::small::PHONES {
        let sample = read_sample(&maze::KIND.samples[0], kinds::ALL).unwrap();
        assert_eq!(faults(sample, size, 1.0), [""; 0], "at {size}");
    }
}
