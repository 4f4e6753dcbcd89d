//! What goes to and comes from the rest of the system.

use eframe::egui::{ColorImage, OutputCommand, Theme};

use super::*;
use crate::editor::{Command, DialogId, TabCommand};
use crate::render::OverlayChoice;

impl User {
    /// What a command puts on the clipboard.
    fn copied(&mut self, command: Command) -> OutputCommand {
        self.editor_mut().run(command);
        let deadline = Instant::now() + Duration::from_secs(60);
        while self.0.output().platform_output.commands.is_empty() {
            assert!(Instant::now() < deadline, "nothing was copied");
            self.0.step();
        }
        let copied = self.0.output().platform_output.commands[0].clone();
        self.wait();
        copied
    }
}

#[test]
fn the_input_the_output_and_a_step_are_copied_as_text() {
    let mut user = User::editing(testing::puzzle(&kinds::rps::KIND, "RSS", "days=2"));
    user.keys(&[Key::Comma]);
    for (command, text) in [
        (Command::CopyJudgeInput, "1\n1 3 2\nRSS\n"),
        (Command::CopyFrameText, "RRS\n"),
        (Command::CopyOutput, "RRR\n"),
    ] {
        assert_eq!(user.copied(command), OutputCommand::CopyText(text.to_owned()));
    }
}

#[test]
fn a_share_code_carries_the_comparison_on_show() {
    let mut user = User::editing_maze("S.#/..X", "");
    user.editor_mut().run(Command::Compare);
    let (tab, rivals) = (user.editor().tab().id(), user.editor().tab().savable_rivals());
    let OutputCommand::CopyText(code) = user.copied(Command::CopyShareCode) else { panic!() };
    user.paste(&code);
    user.wait_until(|user| user.editor().tab().id() != tab);
    assert!(!rivals.is_empty() && user.editor().tab().savable_rivals() == rivals);
}

#[test]
fn a_step_is_copied_as_a_picture() {
    let mut user = User::editing_maze("S.#/..X", "");
    let OutputCommand::CopyImage(image) = user.copied(Command::CopyPicture) else { panic!() };
    let route = crate::ui::theme::colour(crate::recording::colour::ROUTE);
    assert!(image.width() > 600 && image.pixels().contains(&route));
}

#[test]
fn a_pasted_picture_of_a_maze_opens() {
    let mut user = User::editing_maze("SX", "");
    let walls = "#.####...####.#";
    let shades: Vec<u8> = walls.bytes().map(|cell| if cell == b'#' { 0 } else { 255 }).collect();
    user.0.event(Event::PasteImage(ColorImage::from_gray([5, 3], &shades).into()));
    user.wait_for_preview();
    user.keys(&[Key::Enter]);
    assert_eq!(user.picture().replace(['S', 'X'], "."), "#.###/#...#/###.#");
}

#[test]
fn a_closed_file_opens_again_from_the_recent_ones() {
    let folder = tempfile::tempdir().unwrap();
    let mut user = User::editing_maze("S.#X", "");
    user.save_as(&folder.path().join("mine.ron"));
    user.press(Modifiers::COMMAND, Key::W);
    user.click("File");
    user.0.get_by_label_contains("Open recent").click();
    user.wait();
    user.click("mine.ron");
    assert_eq!(user.picture(), "S.#X");
}

#[test]
fn the_theme_follows_the_system_until_one_is_chosen() {
    let mut user = User::editing_maze("SX", "");
    for theme in [Theme::Light, Theme::Dark] {
        user.0.input_mut().system_theme = Some(theme);
        user.wait();
        assert_eq!(user.0.ctx.theme(), theme);
    }
    user.editor_mut().run(Command::Theme(crate::editor::Theme::Light));
    user.wait();
    assert_eq!(user.0.ctx.theme(), Theme::Light);
}

#[test]
fn the_export_dialog_remembers_its_choices_and_exports_the_numbers_on_show() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("maze.svg");
    let mut user = User::editing_maze("S../..X", "solver=astar");
    user.editor_mut().run(TabCommand::SetOverlay(OverlayChoice::Named("h".into())));
    user.editor_mut().run(Command::Show(DialogId::Export));
    user.wait();
    user.click("SVG");
    user.click("Rulers");
    user.keys(&[Key::Escape]);
    user.press(Modifiers::COMMAND, Key::E);
    user.click("Export…");
    user.write(path.to_str().unwrap());
    user.keys(&[Key::Enter]);
    let svg = std::fs::read_to_string(path).unwrap();
    assert!(svg.contains(">In the cells: h<") && !svg.contains(r#"text-anchor="end""#));
}

#[test]
fn a_hidden_answer_is_kept_out_of_the_notes_and_the_export_dialog_says_so() {
    let mut maze = testing::puzzle(&kinds::maze::KIND, "S.X", "");
    (maze.details.notes, maze.details.hide_answer) = ("Guess.\nAnswer: east.".into(), true);
    let mut user = User::editing(maze);
    assert!(user.sees("Guess.") && !user.sees("east."));
    user.press(Modifiers::COMMAND, Key::E);
    user.click("PNG");
    user.wait_until(|user| user.sees("any final route"));
    user.keys(&[Key::Escape, Key::End]);
    assert!(user.sees("east."));
}

#[test]
fn a_tiled_map_opens_once_the_user_has_seen_what_blocks() {
    let layer = |name: &str, data: &str| {
        format!(r#"{{"name":"{name}","width":3,"height":1,"data":[{data}]}}"#)
    };
    let layers = [layer("Trees", "5,0,0"), layer("Walls", "0,0,9")].join(",");
    let mut user = User::editing_maze("SX", "");
    user.paste(&format!(
        r#"{{"width":3,"height":1,"tilewidth":8,"tileheight":8,"layers":[{layers}]}}"#
    ));
    user.wait_until(|user| user.sees("Read the layer \"Trees\" as floor."));
    user.choose("Tile for layer:Trees", "Cost 3");
    user.wait_until(|user| user.sees("\"Walls\" as wall.") && !user.sees("as floor."));
    user.click("Import");
    assert_eq!(user.picture(), "3.#");
}

#[test]
fn a_pasted_sample_is_copied_out_in_its_own_form_with_a_kept_value() {
    let mut user = User::editing_maze("S.X", "");
    user.paste("3 2\n#A.\n..B\n");
    user.wait_until(|user| user.picture() == "#S./..X");
    assert!(user.editor().tab().puzzle().details.layout.saved().is_some());
    user.drag(&[(1, 0), (1, 1)]);
    let copied = |text: &str| OutputCommand::CopyText(text.to_owned());
    assert_eq!(user.copied(Command::CopySource), copied("3 2\n#A.\n##B\n"));

    let mut puzzle = user.editor().tab().puzzle().clone();
    crate::formats::set_outline(&mut puzzle, "rows columns k / grid".parse().unwrap(), 0);
    user.editor_mut().run(TabCommand::SetLayout(puzzle.details.layout));
    user.editor_mut().run(TabCommand::SetKeptValue(0, "7".to_owned()));
    assert_eq!(user.copied(Command::CopySource), copied("2 3 7\n#A.\n##B\n"));
    user.editor_mut().run(Command::Undo);
    assert_eq!(user.copied(Command::CopySource), copied("2 3 0\n#A.\n##B\n"));
}
