//! Testing a program for any problem: the solution to compare it with, and the boards to try.

use eframe::egui::{DragValue, TextStyle, Ui};

use super::command;
use super::hunt::LABEL_WIDTH;
use crate::editor::{CheckCommand, Edition, Editor, FileCommand, TabId};
use crate::judge::{Interval, Pattern, Wishes};
use crate::ui::widgets;
use crate::words::{quoted, tr};

/// A longer list of symbols would bury the other options.
const MOST_SYMBOLS_SHOWN: usize = 12;

pub fn command_line(ui: &mut Ui, editor: &mut Editor) {
    let (mut line, name) = (editor.session().reference.clone(), tr!("Reference"));
    let hint = tr!("Your brute force");
    let field = command::field(ui, editor, &mut line, &name, &hint, FileCommand::ChooseReference);
    let tip = tr!(
        "The command line of a solution that you trust, such as your brute force. With one, any problem can be tested, on boards like this one."
    );
    let about = if !line.trim().is_empty() {
        tr!("This is the reference: its answers are taken as right.")
    } else if editor.checks().needs_reference(editor.tab()) {
        tr!(
            "Gridstep does not know this problem, so give a solution that you trust. Both run on many boards like this one."
        )
    } else {
        let judge = editor.tab().kind().judge.source;
        tr!("Left empty, the answers must be those of the contest problem {judge}.", judge)
    };
    widgets::quiet(ui, about);
    if field.on_hover_text(tip).changed() {
        editor.run(CheckCommand::SetReference(line));
    }
}

fn checker(ui: &mut Ui, editor: &mut Editor) {
    let (mut line, label) = (editor.session().checker.clone(), tr!("Checker"));
    let tip = tr!(
        "Where several answers are right: a command that is given the input, your output and the reference's as files, as with testlib"
    );
    let response = widgets::row(ui, &label, LABEL_WIDTH, |ui| {
        let field = widgets::field(&mut line, f32::INFINITY).font(TextStyle::Monospace);
        ui.add(field.hint_text(tr!("If answers may differ")))
            .accessible_name(&label)
            .on_hover_text(tip)
    });
    if response.changed() {
        editor.run(CheckCommand::SetChecker(line));
    }
}

/// Keeps the pattern, since finding it reads the whole board.
#[derive(Default)]
pub struct BoardOptions(Option<(Asked, Result<Pattern, String>)>);

type Asked = (TabId, Edition, Wishes);

impl BoardOptions {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        let (tab, checks) = (editor.tab(), editor.checks());
        let key = (tab.id(), tab.document().rules_edition(), checks.wishes(tab));
        self.0.take_if(|(known, _)| *known != key);
        let ((_, _, before), pattern) = self.0.get_or_insert_with(|| {
            let pattern = Pattern::new(std::slice::from_ref(checks.sample(tab)), None, &key.2);
            (key, pattern)
        });
        let mut wishes = before.clone();
        match pattern {
            Ok(pattern) => controls(ui, pattern, &mut wishes),
            Err(error) => drop(widgets::error(ui, error)),
        }
        if wishes != Wishes::default() {
            let reset = widgets::text_button(ui, &tr!("As in the sample"), 0.0, None);
            if reset.on_hover_text(tr!("Forget the changes to these ranges and symbols")).clicked()
            {
                wishes = Wishes::default();
            }
        }
        if wishes != *before {
            editor.run(CheckCommand::SetWishes(wishes));
        }
        checker(ui, editor);
    }
}

fn controls(ui: &mut Ui, pattern: &Pattern, wishes: &mut Wishes) {
    let sides = match pattern.is_square {
        true => vec![("size", tr!("Size"), pattern.rows)],
        false => {
            vec![("rows", tr!("Rows"), pattern.rows), ("columns", tr!("Columns"), pattern.cols)]
        }
    };
    let values =
        pattern.values.iter().map(|(name, interval)| (name.as_str(), name.clone(), *interval));
    for (name, label, interval) in sides.into_iter().chain(values) {
        if let Some(interval) = interval_row(ui, &label, interval) {
            wishes.intervals.retain(|(known, _)| known != name);
            wishes.intervals.push((name.to_owned(), interval));
        }
    }
    let shown = pattern.written().count().saturating_sub(1).min(MOST_SYMBOLS_SHOWN);
    // The rarest are the likeliest markers, and the commonest is the ground.
    for rule in pattern.written().rev().take(shown) {
        let mut is_single = rule.each == Some(1);
        let check =
            ui.checkbox(&mut is_single, tr!("Exactly one {symbol}", symbol = quoted(&rule.text)));
        if check.on_hover_text(tr!("Otherwise a board has any number of them")).changed() {
            wishes.singles.retain(|(known, _)| *known != rule.text);
            wishes.singles.push((rule.text.clone(), is_single));
        }
    }
    let (mut has_wall, mut keeps_corners) = (pattern.has_wall, pattern.keeps_corners);
    if pattern.border.is_some() {
        let check = ui.checkbox(&mut has_wall, tr!("An outer wall"));
        if check.on_hover_text(tr!("Every board has the sample's border")).changed() {
            wishes.has_wall = Some(has_wall);
        }
    }
    let check = ui.checkbox(&mut keeps_corners, tr!("Keep the first and last cell"));
    if check.on_hover_text(tr!("For a route from corner to corner")).changed() {
        wishes.keeps_corners = Some(keeps_corners);
    }
}

/// Gives the interval if it was changed.
fn interval_row(ui: &mut Ui, label: &str, interval: Interval) -> Option<Interval> {
    let Interval { mut low, mut high } = interval;
    widgets::row(ui, label, LABEL_WIDTH, |ui| {
        let (lowest, highest) = (tr!("{label}, lowest", label), tr!("{label}, highest", label));
        ui.add(DragValue::new(&mut low)).accessible_name(&lowest).on_hover_text(lowest);
        ui.label("–");
        ui.add(DragValue::new(&mut high)).accessible_name(&highest).on_hover_text(highest);
    });
    // The end that was moved pushes the other along.
    let changed = if low == interval.low {
        Interval::new(low.min(high), high)
    } else {
        Interval::new(low, high.max(low))
    };
    (changed != interval).then_some(changed)
}
