//! A phone's window, and its fingers.

use eframe::egui::{Rect, TouchDeviceId, TouchId, TouchPhase};

use super::*;
use crate::editor::read_sample;
use crate::grid::Size;

pub(super) const PHONES: [Vec2; 2] = [Vec2::new(390.0, 720.0), Vec2::new(740.0, 340.0)];

impl User {
    /// As a browser tells it: the first finger is also the pointer.
    fn touch(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        let pointer = match phase {
            TouchPhase::Move => Event::PointerMoved(pos),
            _ => {
                Event::PointerButton { pos, button, pressed: phase == TouchPhase::Start, modifiers }
            }
        };
        let (device_id, id) = (TouchDeviceId(0), TouchId(finger));
        let events = &mut self.0.input_mut().events;
        events.extend((finger == 0).then_some(pointer));
        events.push(Event::Touch { device_id, id, phase, pos, force: None });
        self.wait();
    }
}

#[test]
fn the_board_and_play_stay_in_view_whichever_drawer_is_open() {
    for size in PHONES {
        let sample = read_sample(&maze::KIND.samples[0], kinds::ALL).unwrap();
        let mut user = User::with(kinds::ALL, sample, size);
        let screen = Rect::from_min_size(Pos2::ZERO, size);
        for (drawer, inside) in [("Tools", "Brush"), ("Answer", "Why?"), ("Answer", "Board")] {
            assert!(inside == "Board" || !user.sees(inside), "{inside} shows too soon");
            user.click(drawer);
            assert!(user.sees(inside));
            let view = user.window().panels.board.panes[0].view;
            assert!(screen.contains_rect(view) && view.size().min_elem() > 140.0, "{size}: {view}");
            assert!(screen.contains_rect(user.find("Play").rect()));
        }
    }
}

#[test]
fn the_projector_view_keeps_the_board_in_view() {
    for size in PHONES {
        let sample = read_sample(&maze::KIND.samples[0], kinds::ALL).unwrap();
        let mut user = User::with(kinds::ALL, sample, size);
        user.0.key_press(eframe::egui::Key::F11);
        user.wait();
        let view = user.window().panels.board.panes[0].view;
        assert!(
            user.editor().panes().projector && view.size().min_elem() > 140.0,
            "{size}: {view}"
        );
    }
}

#[test]
fn one_finger_draws_and_two_pan_and_zoom() {
    use TouchPhase::{End, Move, Start};
    let mut user = User::with(kinds::ALL, Puzzle::fresh(&maze::KIND, Size::new(21, 21)), PHONES[0]);
    let walls = |user: &User| user.editor().tab().puzzle().board.count(b'#');
    let before = walls(&user);
    for (phase, cell) in [(Start, (5, 5)), (Move, (5, 8)), (End, (5, 8))] {
        user.touch(0, phase, user.cell(cell));
    }
    assert_eq!(walls(&user), before + 4);

    let ([one, other], zoom) =
        ([(10, 8), (10, 12)].map(|it| user.cell(it)), user.editor().camera().zoom);
    let (wider, shift) = ((other - one) / 2.0, Vec2::new(20.0, 0.0));
    let middle = user.cell((10, 10));
    user.touch(0, Start, one);
    user.touch(1, Start, other);
    user.touch(0, Move, one - wider + shift);
    user.touch(1, Move, other + wider + shift);
    user.touch(1, End, other + wider + shift);
    user.touch(0, Move, one);
    user.touch(0, End, one);
    assert_eq!(walls(&user), before + 4, "the first finger's stroke is taken back");
    assert!((user.editor().camera().zoom / zoom - 2.0).abs() < 0.1);
    assert!((user.cell((10, 10)) - middle - shift).length() < 3.0);
}
