//! The window in Chinese.

use egui_system_font_provider::SystemFontProvider;

use super::*;
use crate::editor::{Command, DialogId};
use crate::puzzle::Sample;
use crate::words::Language::{self, English, SimplifiedChinese, TraditionalChinese};

/// Names that Chinese text keeps, and what is typed or printed as it stands.
const KEPT: &str = "Gridstep Dijkstra Tiled Letter Ctrl Shift Space Enter Delete Home PageUp PageDown \
    cases rows columns days grid Great Only water";

impl User {
    fn reading(language: Language, sample: &'static Sample, size: Vec2) -> Self {
        let mut user = Self::with(kinds::ALL, testing::puzzle(&maze::KIND, "SX", ""), size);
        user.editor_mut().run(FileCommand::OpenSample(sample));
        user.wait();
        user.run(&[Command::Language(Some(language))]);
        user
    }

    /// Texts with an English word and no Chinese.
    fn english(&self) -> Vec<String> {
        let nodes = self.0.root().children_recursive().map(|node| node.accesskit_node());
        let texts = nodes.flat_map(|node| [node.label(), node.value()]).flatten();
        let is_english = |word: &str| {
            word.chars().filter(char::is_ascii_lowercase).count() > 2
                && !KEPT.split(' ').any(|kept| kept == word)
        };
        let is_chinese = |text: &str| text.contains(|it| ('一'..='鿿').contains(&it));
        texts
            .filter(|text| text.split(|it: char| !it.is_alphabetic()).any(is_english))
            .filter(|text| !is_chinese(text))
            .collect()
    }
}

#[test]
fn a_choice_in_view_changes_the_menus_the_run_and_the_sample() {
    let mut user = User::reading(English, &maze::KIND.samples[1], Vec2::new(1360.0, 1500.0));
    let before = user.english();
    for label in ["View", "Language", "繁體中文"] {
        user.click(label);
    }
    user.wait();
    assert!(before.len() > 20 && user.sees("檔案") && !user.sees("文件"));
    assert_eq!(user.english(), [""; 0]);
    assert!(!user.editor().tab().is_unsaved());

    user.run(&[Command::Show(DialogId::Palette)]);
    user.write("simplified");
    user.keys(&[Key::Enter]);
    user.wait();
    assert!(user.sees("文件") && !user.sees("檔案"));
}

#[test]
#[ignore = "it needs a Chinese font, and lays out every panel and dialog many times"]
fn no_panel_or_dialog_is_cut_or_left_in_english() {
    let languages = [TraditionalChinese, SimplifiedChinese].into_iter().cycle();
    let mut all = Vec::new();
    for (kind, language) in kinds::ALL.iter().zip(languages) {
        let user = User::reading(language, &kind.samples[0], Vec2::new(900.0, 600.0));
        user.0.ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
        let faults = layout::tour(user, |user| [user.faults_of_layout(), user.english()].concat());
        all.extend(faults.iter().map(|fault| format!("{}: {fault}", kind.name)));
    }
    assert!(all.is_empty(), "{}", all.join("\n"));
}
