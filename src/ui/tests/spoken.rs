//! What a screen reader is told.

use eframe::egui::accessibility::is_input;
use eframe::egui::accesskit::Action;

use super::*;
use crate::editor::read_sample;
use crate::ui::ScreenReader;

impl User {
    fn with_screen_reader(puzzle: Puzzle) -> Self {
        let mut user = Self::editing_maze("SX", "");
        user.0.ctx.add_plugin(ScreenReader::default());
        user.editor_mut().run(FileCommand::New(puzzle));
        user.wait();
        user
    }

    /// Controls that lack a name or a role, and dialogs that lack a name.
    pub(super) fn nameless(&self) -> Vec<String> {
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        let faults = nodes.filter_map(|node| {
            let (role, name) = (node.role(), node.label().unwrap_or_default());
            let is_control = is_input(role) || node.data().supports_action(Action::Focus);
            let is_vague =
                name.trim().is_empty() || matches!(role, Role::Unknown | Role::GenericContainer);
            ((is_control || node.is_modal()) && is_vague && !node.is_hidden())
                .then(|| format!("{role:?} {name:?} at {:?}", node.raw_bounds()))
        });
        faults.collect()
    }

    fn focus(&self) -> (Role, String) {
        let node = self.0.get_by(|node| node.is_focused()).accesskit_node();
        (node.role(), node.label().unwrap_or_default())
    }
}

fn listener() -> User {
    User::with_screen_reader(testing::puzzle(&maze::KIND, "S.#/..X", "solver=astar"))
}

#[test]
fn every_control_in_every_panel_and_dialog_has_a_name_and_a_role() {
    let sample = read_sample(&maze::KIND.samples[0], kinds::ALL).unwrap();
    assert_eq!(layout::tour(User::with_screen_reader(sample), User::nameless), [""; 0]);
}

#[test]
fn the_window_its_tabs_and_its_lists_say_what_they_show() {
    let user = listener();
    let title = user.0.root().accesskit_node().label().unwrap();
    assert_eq!(title, format!("{} – Gridstep", user.editor().tab().name()));
    let tabs = user.0.get_all_by_role(Role::Tab).map(|tab| tab.accesskit_node().is_selected());
    assert_eq!(tabs.map(Option::unwrap).collect::<Vec<_>>(), [false, false, true]);
    let solvers = user.0.get_by_role_and_label(Role::ComboBox, "Solver");
    let chosen = solvers.get_by_role(Role::ListBoxOption).accesskit_node();
    assert_eq!((chosen.label(), chosen.is_selected()), (solvers.value(), Some(true)));
}

#[test]
fn a_menu_is_named_after_its_button_and_says_what_is_ticked() {
    let mut user = listener();
    user.click("View");
    user.click("Theme");
    let menu = user.0.get_by_role_and_label(Role::Menu, "Theme");
    menu.get_by_role_and_label(Role::MenuItemCheckBox, "Theme of the system");
    menu.get_by_role_and_label(Role::MenuItem, "Dark theme");
}

#[test]
fn the_focus_enters_a_dialog_and_follows_the_chosen_command() {
    let mut user = listener();
    user.press(Modifiers::COMMAND, Key::N);
    assert_eq!(user.focus(), (Role::Dialog, "New puzzle".to_owned()));
    user.keys(&[Key::Escape]);
    user.press(Modifiers::COMMAND, Key::K);
    user.write("flip");
    assert_eq!(user.focus().1, "Flip left to right");
    user.keys(&[Key::ArrowDown]);
    assert_eq!(user.focus().1, "Flip top to bottom");
}
