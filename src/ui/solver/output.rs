//! What the judge would be sent.

use eframe::egui::{RichText, Ui};

use crate::editor::{Command, Editor, Snapshot};
use crate::grid::Size;
use crate::puzzle::Output;
use crate::ui::theme::Colours;
use crate::ui::widgets;
use crate::words::{phrase, tr};

/// More than a listing shows, so that it still ends a cut line with an ellipsis.
const CORNER: Size = Size::new(62, 162);

pub fn show(ui: &mut Ui, editor: &mut Editor, snapshot: &Snapshot) {
    let (puzzle, colours) = (editor.tab().shown_puzzle(), Colours::of(ui));
    let Some(answer) = snapshot.lead().answer().filter(|_| !editor.tab().conceals()) else {
        return;
    };
    let tab = editor.tab();
    let is_from_judge = tab.is_from_judge() && !editor.checks().needs_reference(tab);
    let (title, tip) = if is_from_judge {
        let source = puzzle.kind.judge.source;
        let tip =
            tr!("What a program must print for {source}, a problem on an online judge", source);
        (phrase!("Judge's output"), tip)
    } else {
        (phrase!("Output"), tr!("The answer as text, as a program would print it"))
    };
    if !widgets::remembered_fold(ui, title, tip, is_from_judge) {
        return;
    }
    let (board, judge) = (&answer.output.board, &puzzle.kind.judge);
    let corner = CORNER.rect().intersection(board.size().rect()).unwrap_or_default();
    widgets::listing(
        ui,
        "output",
        &Output { line: answer.output.line.clone(), board: board.window(corner, b' ') }.text(judge),
    );
    widgets::command_button(ui, editor, Command::CopyOutput, &tr!("Copy"), 0.0);
    if is_from_judge && snapshot.follow_up.differs_from_judge {
        let solver = puzzle.kind.judge_solver();
        let is_default = puzzle.settings_unknown_to_judge().next().is_none();
        let text = match (puzzle.details.solver == solver, is_default) {
            (true, _) => tr!("Not what the judge expects: it uses the default settings."),
            (false, true) => {
                tr!("Not what the judge expects: it uses {solver}.", solver = solver.title)
            }
            (false, false) => tr!(
                "Not what the judge expects: it uses {solver} with the default settings.",
                solver = solver.title
            ),
        };
        ui.label(RichText::new(text).size(12.5).color(colours.accent_text));
    }
}
