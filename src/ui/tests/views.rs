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
