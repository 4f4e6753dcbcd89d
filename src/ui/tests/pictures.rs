//! Tracing a picture, and drawing over one.

use eframe::egui::ColorImage;

use super::*;
use crate::editor::{Command, PictureAction, Request};
use crate::puzzle::Alignment;

const ROOM: &str = "S......./......../......../.......X";

impl User {
    /// A box of 40 by 20 pixels.
    fn paste_picture(&mut self) {
        let shade = |at: usize| {
            if [0, 39].contains(&(at % 40)) || !(40..760).contains(&at) { 0 } else { 255 }
        };
        let shades: Vec<u8> = (0..800).map(shade).collect();
        self.0.event(Event::PasteImage(ColorImage::from_gray([40, 20], &shades).into()));
        self.wait_for_preview();
    }

    pub(super) fn wait_for_preview(&mut self) {
        self.wait_until(|user| {
            user.0.query_by_label("Open").is_some_and(|it| !it.accesskit_node().is_disabled())
        });
    }

    fn type_number(&mut self, name: &str, number: &str) {
        self.0.get_by_role_and_label(Role::SpinButton, name).focus();
        self.wait();
        self.write(number);
        self.keys(&[Key::Tab]);
    }

    /// Top, left, height and width of the picture that is on show.
    fn underlay(&self) -> Option<[f32; 4]> {
        let shown = self.editor().snapshot()?.lead().picture.scene.underlay.as_ref()?;
        let Alignment { top, left, height, width, .. } = Alignment::of(shown.corners);
        Some([top, left, height, width].map(|it| (it * 10.0).round() / 10.0))
    }
}

#[test]
fn a_picture_is_traced_with_the_options_of_its_dialog() {
    let mut user = User::editing_maze(ROOM, "");
    user.paste_picture();
    user.click("A floor plan");
    user.type_number("Cell size", "5");
    user.click("Keep the picture underneath");
    user.wait_for_preview();
    user.click("Open");
    assert_eq!(user.picture(), "########/#......#/#......#/########");
    assert_eq!(user.underlay(), Some([0.0, 0.0, 4.0, 8.0]));
    assert!(user.editor().tab().is_unsaved());

    user.editor_mut().run(Command::Picture(PictureAction::TraceUnderlay));
    user.wait_for_preview();
    user.click("Draw over it");
    user.type_number("Cell size", "10");
    user.wait_for_preview();
    user.click("Open");
    assert_eq!(
        (user.picture().as_str(), user.underlay()),
        ("..../....", Some([0.0, 0.0, 2.0, 4.0]))
    );
}

#[test]
fn a_picture_is_put_under_aligned_drawn_over_hidden_and_removed_and_all_is_undone() {
    let mut user = User::editing_maze(ROOM, "");
    assert!(!user.sees("PICTURE"));
    user.paste_picture();
    user.click("Under this board");
    user.click("Put it under");
    let mut seen = vec![None, user.underlay()];
    assert_eq!(seen[1], Some([0.0, 0.0, 4.0, 8.0]));
    let mut expect = |user: &User, wanted| {
        assert_eq!(user.underlay(), wanted);
        seen.push(wanted);
    };

    user.drag(&[(1, 1), (1, 2), (2, 3)]);
    expect(&user, Some([1.0, 2.0, 4.0, 8.0]));
    assert_eq!(user.picture(), ROOM);
    let place = user.window().panels.board.panes[0].place;
    user.flick(
        PointerButton::Primary,
        &[(1, 2), (3, 6)].map(|(row, col)| place.cell(Pos::new(row, col)).min),
    );
    expect(&user, Some([3.0, 6.0, 2.0, 4.0]));
    user.type_number("Width", "6");
    expect(&user, Some([3.0, 6.0, 3.0, 6.0]));
    user.click("Fit to the board");
    expect(&user, Some([0.0, 0.0, 4.0, 8.0]));
    user.click("Done");
    user.type_number("Opacity", "30");
    assert_eq!(user.editor().tab().underlay().unwrap().opacity, 30);
    expect(&user, Some([0.0, 0.0, 4.0, 8.0]));
    user.drag(&[(1, 1), (1, 2)]);
    assert_eq!(user.picture(), "S......./.##...../......../.......X");
    expect(&user, Some([0.0, 0.0, 4.0, 8.0]));
    user.click("Hide");
    expect(&user, None);
    user.click("Remove");
    assert!(!user.sees("PICTURE"));

    for wanted in seen.into_iter().rev() {
        user.editor_mut().run(Command::Undo);
        user.wait();
        assert_eq!(user.underlay(), wanted);
    }
    assert!(!user.editor().can(Command::Undo));
}

#[test]
fn a_chosen_file_goes_under_the_board_and_a_share_code_says_that_it_lacks_it() {
    let folder = tempfile::tempdir().unwrap();
    let (picture, text) = (folder.path().join("a.png"), folder.path().join("a.txt"));
    image::GrayImage::new(4, 4).save(&picture).unwrap();
    std::fs::write(&text, "S.X").unwrap();
    let mut user = User::editing_maze(ROOM, "");
    let mut choose = |path: &Path| {
        user.editor_mut().run(Command::Picture(PictureAction::Choose));
        let Some(Request::ChoosePath(request)) = user.editor_mut().take_requests().pop() else {
            panic!("no path is being asked for");
        };
        let paths = vec![path.to_owned()];
        user.editor_mut().run(FileCommand::PathsChosen { request, paths, confirmed: true });
        user.wait();
    };
    choose(&picture);
    choose(&text);
    assert!(user.sees("is not a picture"));
    user.keys(&[Key::Enter]);
    assert_eq!(user.underlay(), Some([0.0, 2.0, 4.0, 4.0]));
    user.editor_mut().run(Command::CopyShareCode);
    user.wait();
    assert!(user.sees("leaves out the picture"));
}
