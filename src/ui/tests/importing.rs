//! The import dialog, and grids of symbols.

use super::*;
use crate::editor::TabCommand;
use crate::formats::{self, Format};
use crate::grid::Size;
use crate::kinds::grid;

impl User {
    fn pasting(text: &str) -> Self {
        let mut user = Self::editing_maze("SX", "");
        user.paste(text);
        user
    }

    /// Opens a list of the dialog once the text has been read, and chooses from it.
    fn say(&mut self, list: &str, entry: &str) {
        self.wait_until(|user| user.sees(list));
        self.click(list);
        self.click(entry);
    }

    fn source(&self) -> String {
        formats::to_text(self.editor().tab().puzzle().clone(), Format::Source).unwrap()
    }

    fn headline(&self) -> String {
        self.editor().snapshot().unwrap().lead().answer().unwrap().verdict.headline.clone()
    }
}

#[test]
fn unknown_symbols_are_given_tiles_and_come_out_again() {
    let text = "3 5\n~~~~~\n~qqz~\n~~~~~\n";
    let mut user = User::pasting(text);
    user.say("Tile for ~", "Wall");
    user.say("Tile for q", "Cost 3");
    user.say("Tile for z", "Start");
    user.click_once_enabled("Import");
    assert_eq!(user.picture(), "#####/#33S#/#####");
    assert_eq!(user.source(), text);
}

#[test]
fn a_number_of_the_header_can_be_given_another_meaning() {
    let mut user = User::pasting("2 3 1\nA#.\n.#B\n");
    user.say("Number 3 of line 1", "Walls to break");
    user.click_once_enabled("Import");
    assert_eq!(
        user.editor().tab().puzzle().details.layout.get().unwrap().outline.to_string(),
        "rows columns breaks / grid"
    );
}

#[test]
fn the_layout_that_is_shown_is_imported_without_a_click_on_its_offer() {
    let mut user = User::pasting("2 3 7 9\nA#.\n..B\n");
    user.click_once_enabled("Import");
    assert_eq!(user.picture(), "S#./..X");
}

#[test]
fn a_table_of_numbers_starts_as_a_grid() {
    let mut user = User::pasting("3 3\n1 2 0\n3 4 0\n0 0 5\n");
    user.click_once_enabled("Import");
    assert_eq!(user.editor().tab().puzzle().kind, &grid::KIND);
}

#[test]
fn a_lake_that_fits_the_water_escape_by_chance_is_offered_as_a_grid() {
    let mut user = User::pasting("2 4\nW..W\n...W\n");
    user.wait_until(|user| user.sees("Open as a grid of symbols"));
    user.click("Open as a grid of symbols");
    assert_eq!(user.headline(), "2 regions");
}

#[test]
fn symbols_that_fit_no_puzzle_open_as_a_grid() {
    let mut user = User::pasting("sea land sea\nsea sea sea\nland land sea\n");
    user.wait_until(|user| user.sees("Open as a grid of symbols"));
    user.click("Open as a grid of symbols");
    assert_eq!(user.headline(), "2 regions");
    user.click("Open ground: sea");
    assert_eq!(user.headline(), "1 region");
    user.click("Open ground: sea");
    user.click("Open ground: land");
    assert_eq!(user.headline(), "0 regions");
}

#[test]
fn a_header_that_no_grid_has_does_not_keep_symbols_from_opening() {
    let mut user = User::pasting("2 3 7\n~q~\n~~q\n");
    user.wait_until(|user| user.sees("Open as a grid of symbols"));
    user.click("Open as a grid of symbols");
    assert_eq!(user.source(), "2 3 7\n~q~\n~~q\n");
}

#[test]
fn a_fault_in_any_text_can_be_mended_in_the_dialog() {
    let mut user = User::pasting("Puzzle(version: 1, kind: \"maze\", rows: [\"S.X\"");
    user.wait_until(|user| user.sees("ends too soon"));
    user.click("Edit the text");
    user.click("The text");
    user.write("Puzzle(version: 1, kind: \"maze\", rows: [\"S..X\"])");
    user.click_once_enabled("Import");
    assert_eq!(user.picture(), "S..X");
}

#[test]
fn a_file_with_no_text_to_show_leads_to_choosing_another() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.bin");
    std::fs::write(&path, [0, 1, 2]).unwrap();
    let mut user = User::editing_maze("SX", "");
    user.editor_mut().run(FileCommand::Open(path));
    user.wait();
    user.click("Choose a file…");
    assert!(user.sees("Type the file's name or its path"));
}

#[test]
fn a_new_symbol_is_drawn_with_at_once_and_survives_sharing() {
    let mut user = User::editing(Puzzle::fresh(&grid::KIND, Size::new(2, 3)));
    user.drag(&[(0, 0)]);
    user.click("Add or edit");
    user.write("é -1");
    user.click("Add");
    user.click("Colour of -1");
    user.click("#3F7A4F");
    user.click("Done");
    user.drag(&[(1, 2)]);
    let puzzle = user.editor().tab().puzzle().clone();
    assert_eq!(puzzle.tiles.spell(&puzzle.board, false), "# . .\n. . -1\n");
    assert_eq!(puzzle.tiles.by_id("-1").unwrap().colour.to_string(), "#3F7A4F");
    for text in [formats::to_ron(&puzzle), formats::to_share_code(&puzzle)] {
        let read = formats::read_bytes(text.as_bytes(), None, kinds::ALL, &Default::default());
        assert_eq!(read.unwrap().cases, crate::puzzle::Cases::from(puzzle.clone()));
    }
}

#[test]
fn a_kept_value_is_written_only_if_it_was_typed() {
    let mut user = User::pasting("2 3 1\nA#.\n.#B\n");
    user.say("Number 3 of line 1", "Something else");
    user.click_once_enabled("Import");
    let layout = user.editor().tab().puzzle().details.layout.clone();
    let name = layout.get().unwrap().values()[0].0;
    user.click(name);
    user.editor_mut().run(TabCommand::SetKeptValue(0, "7".to_owned()));
    user.keys(&[Key::Enter]);
    assert!(user.source().starts_with("2 3 7"));
    user.click(name);
    user.write("8");
    user.keys(&[Key::Enter]);
    assert!(user.source().starts_with("2 3 8"));
}

#[test]
fn the_import_button_stays_put_when_an_offer_is_taken() {
    let mut user = User::pasting("3 3\n1 1\n2 2\n..#\n...\n...\n");
    user.wait_until(|user| user.sees("It could"));
    let before = user.find("Import").rect();
    user.0.get_by_label_contains("rows columns / start-row").click();
    user.wait_until(|user| !user.sees("It could"));
    assert_eq!(user.find("Import").rect(), before);
}

#[test]
fn a_name_that_no_layout_can_have_is_refused_where_it_was_typed() {
    let mut user = User::pasting("2 3 7 9\nA#.\n..B\n");
    user.wait_until(|user| user.sees("Tile for A"));
    user.click("Named layouts…");
    user.click("Name of the layout");
    user.write("a/b");
    user.click("Save");
    assert!(user.sees("letters, digits and dashes"));
}
