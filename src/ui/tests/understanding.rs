use super::*;
use crate::kinds::{rps, water};

#[test]
fn solvers_are_compared_and_follow_each_edit() {
    let mut user = User::editing_maze("S../.../X..", "");
    user.click("Compare");
    user.click("Add a solver");
    assert_eq!(user.window().panels.board.panes.len(), 3);
    assert!(
        user.sees("Depth-first search: Length 6") && user.sees("Breadth-first search: Length 2")
    );
    user.drag(&[(1, 0)]);
    assert!(user.sees("Breadth-first search: Length 4"));
}

#[test]
fn a_solver_that_cannot_cope_says_why_where_it_is_chosen() {
    let mut user = User::editing_maze("S5X", "moves=8");
    let jps = maze::KIND.solver("jps").unwrap();
    let objection = (jps.objects)(user.editor().tab().puzzle()).unwrap();
    user.0.get_by_role_and_label(Role::ComboBox, "Solver").click();
    user.wait();
    assert!(user.sees("NOT FOR THIS PUZZLE"));
    user.click(&jps.title.to_string());
    assert!(user.sees("Choose another solver") && user.sees(&objection));
}

#[test]
fn a_pinned_cell_tells_its_story_and_jumps_to_its_step() {
    let mut user = User::editing_maze("S...X", "");
    user.click("Inspect");
    user.drag(&[(0, 2)]);
    assert_eq!(user.picture(), "S...X");
    assert!(user.sees("Step 2: "));
    user.keys(&[Key::J]);
    assert!(user.sees("Step 2 of 4"));
    user.click("Stack");
    assert!(user.sees("0,1 "));
}

#[test]
fn why_offers_the_walls_to_remove() {
    let mut user = User::editing_maze("S#X/.##", "");
    user.click("Why?");
    let insights = user.editor().snapshot().unwrap().insights.clone().unwrap();
    user.click(&insights.iter().find_map(|insight| insight.fix.clone()).unwrap().label);
    assert_eq!(user.picture(), "S.X/.##");
}

#[test]
fn a_click_on_the_plot_scrubs() {
    let mut user = User::editing(testing::puzzle(&rps::KIND, "RRS/PPS", "days=20"));
    user.click("Plot");
    assert!((5..15).contains(&user.editor().tab().step()));
}

#[test]
fn a_house_is_played_by_hand_with_undo() {
    let mut user = User::editing(testing::puzzle(&water::KIND, "M.E/*..", ""));
    user.click("Puzzle");
    user.click("Play it yourself");
    let play = |user: &User| user.editor().tab().play().cloned().unwrap();
    user.keys(&[Key::ArrowDown]);
    assert!(user.sees(&play(&user).refusal.unwrap()));
    user.keys(&[Key::ArrowRight, Key::ArrowDown]);
    user.press(Modifiers::COMMAND, Key::Z);
    user.drag(&[(0, 2)]);
    assert!(play(&user).turn.over && play(&user).moves() == 2 && user.sees("Best route"));
    user.keys(&[Key::Escape]);
    assert!(user.editor().tab().play().is_none());
    assert_eq!(user.picture(), "M.E/*..");
}

#[test]
fn a_hidden_answer_stays_hidden_until_the_last_step() {
    let mut user = User::editing_maze("S..X", "");
    let headline =
        user.editor().snapshot().unwrap().lead().answer().unwrap().verdict.headline.clone();
    user.click("Output");
    user.keys(&[Key::H]);
    assert!(
        user.sees("The answer is hidden")
            && !user.sees(&headline)
            && !user.sees("YES\n")
            && !user.sees("of 3")
    );
    assert!(crate::formats::to_ron(user.editor().tab().puzzle()).contains("hide_answer: true"));
    user.keys(&[Key::End]);
    assert!(user.sees(&headline) && user.sees("YES\n"));
}

#[test]
fn the_projector_view_keeps_only_the_run() {
    let mut user = User::editing_maze("S..X", "solver=bfs");
    user.keys(&[Key::F11, Key::PageUp]);
    assert!(
        user.sees("Queue") && user.sees("Timeline") && !user.sees("Brush") && !user.sees("YES\n")
    );
    assert_eq!(user.editor().tab().step() + 1, user.editor().tab().extent().last);
    user.keys(&[Key::Escape]);
    assert!(user.sees("Brush"));
}

#[test]
fn a_wrong_answer_is_marked_named_and_replayed() {
    let mut user = User::editing(testing::puzzle(&rps::KIND, "RSSS", "days=1"));
    user.click("Check my answer…");
    user.click("Your output");
    user.write("RRRR");
    user.click("Check");
    assert_eq!(user.editor().tab().highlight().unwrap().cells, [Pos::new(0, 2), Pos::new(0, 3)]);
    assert!(user.sees("in place"));
    user.click("Replay it beside the right run");
    assert_eq!(user.window().panels.board.panes.len(), 2);
}

#[test]
fn a_source_file_is_not_taken_for_a_program() {
    let mut user = User::editing(testing::puzzle(&rps::KIND, "RS", ""));
    user.click("Check my answer…");
    user.click("Command line");
    user.write("solution.cpp");
    user.click("Run on this puzzle");
    assert!(user.sees("source file"));
}

#[test]
fn a_run_at_its_limit_says_how_far_it_got_and_can_keep_going() {
    let wave = crate::testing::puzzle(&rps::KIND, "RSSSSSSSSS", "days=10^18 limit=3072");
    let mut user = User::editing(wave);
    user.wait();
    assert!(user.sees("Stopped at day 3 of 10^18"));
    user.click("Keep going");
    assert!(user.sees("Rock fills the board after 10^18 days"));
}
