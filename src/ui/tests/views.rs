use super::*;

#[test]
fn the_mouse_goes_from_the_draw_view_to_the_replay_and_back() {
    let mut user = User::editing(Puzzle::fresh(&maze::KIND, Editor::NEW_SIZE));
    assert!(user.sees("A way out in") && !user.sees("THIS STEP"));
    user.scrub_to_middle();
    assert!(
        user.sees("THIS STEP") && user.editor().tab().step() < user.editor().tab().extent().last
    );
    user.click("Draw view");
    assert!(!user.sees("THIS STEP"));
    user.click("Replay view");
    assert!(user.sees("THIS STEP"));
}

#[test]
fn a_plan_with_no_start_names_its_worst_place() {
    let user = User::editing_maze("X...#.", "");
    assert!(user.sees("The worst place is 3 moves from an exit"));
    assert!(user.sees("The room at 0,5 has no way out.") && user.sees("Up to 3 cells"));
}

#[test]
fn a_drag_on_the_timeline_counts_however_its_events_fall_into_frames() {
    for frames in [[3, 0, 0], [1, 2, 0], [2, 1, 0], [1, 1, 1]] {
        let mut user = User::editing_maze("S.......X", "");
        user.keys(&[Key::Home]);
        let (track, button) = (user.find("Timeline").rect(), PointerButton::Primary);
        let (from, to) = (track.right_center() - Vec2::X * 5.0, track.center());
        let click = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let mut events = [click(from, true), Event::PointerMoved(to), click(to, false)].into_iter();
        user.0.input_mut().events.push(Event::PointerMoved(from));
        for count in frames {
            user.0.input_mut().events.extend(events.by_ref().take(count));
            user.0.step();
        }
        assert_eq!(user.editor().tab().step(), 4, "{frames:?}");
    }
}
