use std::path::PathBuf;
use std::sync::Arc;

use egui_kittest::kittest::NodeT;

use super::*;
use crate::grid::Size;

impl User {
    pub(super) fn click_once_enabled(&mut self, label: &str) {
        self.wait_until(|user| !user.find(label).accesskit_node().is_disabled());
        self.click(label);
    }
}

#[test]
fn a_new_puzzle_is_named_and_resized() {
    let mut user = User::editing_maze("SX", "");
    user.press(Modifiers::COMMAND, Key::N);
    user.click("Infection");
    user.click("Create");
    user.keys(&[Key::F2]);
    user.write("病毒感染");
    user.keys(&[Key::Enter]);
    assert!(user.sees("病毒感染, unsaved"));

    user.press(Modifiers::COMMAND, Key::R);
    user.click("Rows");
    user.write("10");
    assert!(user.sees("This cuts 105 cells"));
    user.0.get_by_role_and_label(Role::Button, "Resize").click();
    user.wait();
    let puzzle = user.editor().tab().puzzle();
    assert_eq!((puzzle.kind.name, puzzle.size()), ("infection", Size::new(10, 21)));
}

#[test]
fn the_palette_runs_a_command_by_its_name() {
    let mut user = User::editing_maze("S.#X", "");
    user.press(Modifiers::COMMAND, Key::K);
    user.write("flip left");
    user.keys(&[Key::Enter]);
    assert_eq!(user.picture(), "X#.S");
}

#[test]
fn a_sample_opens_from_the_gallery() {
    let mut user = User::editing_maze("SX", "");
    user.click("File");
    user.click("Samples…");
    let sample = crate::editor::read_sample(&maze::KIND.samples[0], kinds::ALL).unwrap();
    user.click(&sample.details.title);
    assert_eq!(*user.editor().tab().puzzle(), sample);
}

#[test]
fn a_generator_can_be_replayed() {
    let mut user = User::editing_maze("SX", "");
    user.press(Modifiers::COMMAND, Key::G);
    user.click("Try another");
    user.wait_until(|user| !user.find("Create").accesskit_node().is_disabled());
    user.find("Watch it being made").click();
    user.wait_until(|user| user.editor().tab().step() > 1 && user.sees("Solve it"));
    assert!(user.editor().tab().name().ends_with("seed 2"));
    user.click("Solve it");
    assert!(user.sees("A way out"));
}

#[test]
fn a_dropped_file_with_several_cases_lets_one_be_picked() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            Err("the editor reads by path".to_owned())
        }
    }

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cases.txt");
    std::fs::write(&path, "2\n1 2 1\nRS\n1 3 4\nPPS\n").unwrap();
    let mut user = User::editing_maze("SX", "");
    user.0.input_mut().dropped_files.push(Arc::new(Dropped(path)));
    user.wait();
    user.click("Case 2: 1×3, days 4");
    user.click("Open");
    assert_eq!(user.picture(), "PPS");
}

#[test]
fn an_exported_replay_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.html");
    let mut user = User::editing_maze("S.#/..X", "");
    user.press(Modifiers::COMMAND, Key::E);
    user.click("Export…");
    user.write(path.to_str().unwrap());
    user.keys(&[Key::Enter]);
    user.drag(&[(0, 1)]);
    user.press(Modifiers::COMMAND, Key::O);
    user.write(path.to_str().unwrap());
    user.keys(&[Key::Enter]);
    assert_eq!((user.editor().tabs().len(), user.picture().as_str()), (3, "S.#/..X"));
}

#[test]
fn a_dialog_keeps_to_its_tab_when_another_opens() {
    let mut user = User::editing_maze("S.X", "");
    user.keys(&[Key::F2]);
    user.write("Mine");
    user.editor_mut().run(FileCommand::OpenUnsaved(testing::puzzle(&maze::KIND, "SX", ""), None));
    user.keys(&[Key::Enter]);
    assert_eq!((user.editor().tab().name().as_str(), user.picture().as_str()), ("Mine", "S.X"));
}

#[test]
fn resizing_names_the_markers_that_it_cuts() {
    let mut user = User::editing_maze("S..X/X.../....", "");
    user.press(Modifiers::COMMAND, Key::R);
    user.click("Columns");
    user.write("3");
    user.wait_until(|user| user.sees("This cuts 3 cells, with these markers: exit."));
}
