//! Asking to see the program on the timeline, and the lines that it needs for that.

use eframe::egui::{Id, RichText, Ui, vec2};

use crate::editor::{Command, Editor, TabCommand};
use crate::puzzle::Insight;
use crate::trace::Trace;
use crate::ui::widgets;
use crate::words::{fixed, grouped, phrase, tr};

/// Each sets a cell of the layer `dist`.
const LINES: [(&str, &str); 5] = [
    ("C", fixed(r#"fprintf(stderr, "@dist %d %d %d\n", r, c, d);"#)),
    ("C++", fixed(r#"std::cerr << "@dist " << r << ' ' << c << ' ' << d << '\n';"#)),
    (fixed("Java"), fixed(r#"System.err.println("@dist " + r + " " + c + " " + d);"#)),
    (fixed("Rust"), fixed(r#"eprintln!("@dist {r} {c} {d}");"#)),
    (fixed("Python"), fixed(r#"print("@dist", r, c, d, file=sys.stderr)"#)),
];

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let text = tr!("Watch it on this board");
    widgets::command_button(ui, editor, Command::WatchProgram, &text, ui.available_width());
    line_to_paste(ui, false);
}

/// Links to the steps that are worth a look. Says whether one was followed.
pub fn remarks(ui: &mut Ui, editor: &mut Editor, trace: &Trace) -> bool {
    let mut is_followed = false;
    for (index, remark) in trace.remarks().iter().enumerate() {
        let text = tr!("Step {step}: {what}", step = grouped(remark.step), what = remark.text);
        let link = ui.push_id(index, |ui| ui.link(RichText::new(text).size(12.5)));
        if link.inner.on_hover_text(tr!("Jump to this step")).clicked() {
            let (cells, step) = (remark.cell.into_iter().collect(), Some(remark.step));
            editor.run(TabCommand::PointOut(Insight { cells, step, ..Insight::default() }));
            is_followed = true;
        }
    }
    is_followed
}

pub fn line_to_paste(ui: &mut Ui, is_needed: bool) {
    let (title, tip) = (
        phrase!("Watching C++, Java or Rust"),
        phrase!("How a program in any language tells its steps"),
    );
    if is_needed {
        widgets::heading(ui, &title.to_string());
    } else if !widgets::remembered_fold(ui, title, tip, false) {
        return;
    }
    widgets::quiet(
        ui,
        tr!(
            "Python is watched as it is. In another language, put this line where a cell gets its value."
        ),
    );
    let id = Id::unique("language-of-the-line");
    let chosen: usize = ui.data(|data| data.get_temp(id)).unwrap_or(1);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        for (index, (language, _)) in LINES.into_iter().enumerate() {
            let button = widgets::text_button(ui, language, 0.0, Some(index == chosen));
            if button.on_hover_text(tr!("Show the line for {language}", language)).clicked() {
                ui.data_mut(|data| data.insert_temp(id, index));
            }
        }
    });
    let line = LINES[chosen].1;
    widgets::card(ui, crate::ui::theme::Colours::of(ui).well, |ui| ui.monospace(line));
    let copy = widgets::text_button(ui, &tr!("Copy the line"), 0.0, None);
    if copy.on_hover_text(tr!("It writes on standard error, so your answer is untouched")).clicked()
    {
        ui.ctx().copy_text(line.to_owned());
    }
    widgets::quiet(
        ui,
        tr!(
            "“@ 3 4” counts a visit, “@queue 3 4” adds a cell, and “@-queue 3 4” takes it out. Printing the whole board there works too."
        ),
    );
}
