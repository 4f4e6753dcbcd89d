//! Booklets, worksheets and links, as the window makes them.

use eframe::egui::OutputCommand;

use super::*;
use crate::editor::{Command, DialogId, FileCommand, TabCommand};
use crate::formats::{self, Address, LinkView};

impl User {
    fn show_dialog(&mut self, dialog: DialogId) {
        self.editor_mut().run(Command::Show(dialog));
        self.wait();
    }

    fn pages_from(&mut self, button: &str) -> usize {
        self.text_from(button, "out.pdf").matches("/MediaBox").count()
    }

    /// Presses the button, and gives the file that it writes.
    fn text_from(&mut self, button: &str, name: &str) -> String {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        self.click(button);
        self.write(path.to_str().unwrap());
        self.keys(&[Key::Enter]);
        String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()
    }
}

fn link(view: LinkView) -> String {
    let maze = testing::puzzle(&kinds::maze::KIND, "S../..X", "solver=bfs");
    formats::to_link(&maze, &Address::parse("example.org/e/").unwrap(), view).unwrap()
}

#[test]
fn a_booklet_is_made_from_new_mazes_or_from_the_ticked_tabs() {
    let mut user = User::editing_maze("S.#/..X", "");
    user.show_dialog(DialogId::Booklet);
    assert!(user.sees("8 mazes, easy to hard") && user.sees("Page 1 of 16"));
    user.click("Open tabs");
    let tabs = user.editor().tabs().len();
    user.click("Next");
    assert!(user.sees(&format!("Page 2 of {}", 2 * tabs)));
    user.click("Solutions at the back");
    assert_eq!(user.pages_from("Save PDF…"), tabs);
}

#[test]
fn a_print_is_one_page_and_a_worksheet_two() {
    let mut user = User::editing_maze("S.#/..X", "solver=astar");
    user.show_dialog(DialogId::Worksheet);
    assert_eq!(user.pages_from("Export…"), 2);
    user.show_dialog(DialogId::Print);
    assert_eq!(user.pages_from("Save PDF…"), 1);
    user.show_dialog(DialogId::Print);
    user.click("On a second page");
    assert_eq!(user.pages_from("Save PDF…"), 2);
    assert!(!user.editor().session().export.print, "the next picture would be black and white");
}

#[test]
fn someone_who_hosts_no_editor_shares_a_page_to_play() {
    let mut user = User::editing_maze("S.#/..X", "");
    user.show_dialog(DialogId::Link);
    assert!(user.text_from("Save the page…", "out.html").contains(r#"id="give-up""#));
}

#[test]
fn a_pasted_text_is_exported_as_it_came() {
    let mut user = User::editing_maze("S.X", "");
    user.show_dialog(DialogId::Export);
    assert!(!user.sees("Text, as it came"));
    user.keys(&[Key::Escape]);
    user.paste("3 2\n#A.\n..B\n");
    user.wait_until(|user| user.picture() == "#S./..X");
    user.drag(&[(1, 0), (1, 1)]);
    user.show_dialog(DialogId::Export);
    user.click("Text, as it came");
    user.wait_until(|user| user.sees("##B"));
    assert_eq!(user.text_from("Export…", "out.txt"), "3 2\n#A.\n##B\n");
}

#[test]
fn an_export_says_what_the_text_has_no_place_for() {
    let mut user = User::editing_maze("S.X", "");
    user.paste("3 2\n#A.\n..B\n");
    user.wait_until(|user| user.picture() == "#S./..X");
    let mut puzzle = user.editor().tab().puzzle().clone();
    puzzle.set("moves", "8").unwrap();
    user.editor_mut().run(FileCommand::New(puzzle));
    user.show_dialog(DialogId::Export);
    user.click("Text, as it came");
    user.wait_until(|user| user.sees("has no place for moves=8"));
    user.text_from("Export…", "out.txt");
    assert!(user.sees("Exported out.txt") && user.sees("has no place for moves=8"));
}

#[test]
fn a_link_is_copied_once_the_address_is_known_and_that_is_remembered() {
    let mut user = User::editing_maze("S../..X", "solver=bfs");
    user.editor_mut().run(TabCommand::GoTo(3));
    user.show_dialog(DialogId::Link);
    user.click("A link");
    user.write("example.org/e/");
    user.click("Step 3");
    user.wait_until(|user| user.sees("#step=3&"));
    assert_eq!(user.editor().session().address, "https://example.org/e/");
    user.find("Copy link").click();
    let copied = (0..20).find_map(|_| {
        user.0.step();
        user.0.output().platform_output.commands.first().cloned()
    });
    let expected = link(LinkView { step: Some(3), play: false });
    assert_eq!(copied, Some(OutputCommand::CopyText(expected)));
}

#[test]
fn a_puzzle_that_is_too_large_for_a_qr_code_still_has_its_link() {
    let mut maze = testing::puzzle(&kinds::maze::KIND, "S.X", "");
    let noise = (0..2000_u32).map(|it| crc32fast::hash(&it.to_be_bytes()).to_string());
    maze.details.author = noise.collect::<String>().into();
    let mut user = User::editing(maze);
    user.editor_mut().run(FileCommand::RememberAddress("https://example.org/".into()));
    user.show_dialog(DialogId::Link);
    user.wait_until(|user| user.sees("too large for a QR code") && user.sees("example.org/#"));
}

#[test]
fn a_pasted_link_opens_a_new_tab_at_its_step_or_in_play() {
    let mut user = User::editing_maze("S.#X", "");
    let tabs = user.editor().tabs().len();
    user.paste(&link(LinkView { step: Some(4), play: false }));
    assert_eq!((user.picture().as_str(), user.editor().tab().step()), ("S../..X", 4));
    user.paste(&link(LinkView { step: None, play: true }));
    assert!(user.editor().tab().play().is_some());
    let damaged = link(LinkView::default());
    user.paste(&damaged[..damaged.len() - 5]);
    assert!(user.sees("Cannot open the link") && user.sees("damaged"));
    assert_eq!(user.editor().tabs().len(), tabs + 2);
}

#[test]
fn print_offers_a_legend_only_where_there_is_one() {
    for (picture, has_legend) in [("#####/#S.X#/#####", false), ("#####/#S5X#/#####", true)] {
        let mut user = User::editing_maze(picture, "");
        user.show_dialog(DialogId::Print);
        assert_eq!(user.sees("Legend"), has_legend, "{picture}");
    }
}
