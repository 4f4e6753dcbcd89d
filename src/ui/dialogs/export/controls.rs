//! The controls of an export. Only those that bear on the chosen target are shown.

use eframe::egui::{DragValue, Ui};

use super::plan::Plan;
use super::target::{self, GROUPS};
use crate::editor::{ExportChoices, ExportTarget as Target, PrintedSolution};
use crate::puzzle::Puzzle;
use crate::render::export;
use crate::ui::dialogs::LABEL_WIDTH;
use crate::ui::dialogs::parts::{buttons_row, paper_row, ticks_row};
use crate::ui::widgets;
use crate::words::tr;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Map,
    Search,
    BlackAndWhite,
}

pub fn targets(ui: &mut Ui, chosen: &mut Target, puzzle: &Puzzle) {
    for (label, targets) in GROUPS {
        let offered = targets.iter().filter(|&&it| target::suits(it, puzzle)).map(|&it| {
            let (name, summary) = target::words(it);
            (it, name.to_string(), summary.to_string())
        });
        buttons_row(ui, &label.to_string(), chosen, offered);
    }
    ui.separator();
    widgets::quiet(ui, target::words(*chosen).1);
}

pub fn of_target(ui: &mut Ui, plan: &mut Plan, puzzle: &Puzzle) {
    match plan.choices.target {
        Target::Png | Target::Svg | Target::Pdf => {
            style(ui, plan);
            still(ui, plan, puzzle);
        }
        Target::Gif => {
            animation(ui, plan);
            parts(ui, &mut plan.choices, puzzle, true);
        }
        Target::Replay => parts(ui, &mut plan.choices, puzzle, true),
        Target::Worksheet => paper_row(ui, &mut plan.choices.paper),
        Target::Game | Target::Source | Target::Judge | Target::Csv | Target::Tiled => {}
    }
}

fn style(ui: &mut Ui, plan: &mut Plan) {
    let mut style = match (plan.choices.print, plan.has_search) {
        (true, _) => Style::BlackAndWhite,
        (false, true) => Style::Search,
        (false, false) => Style::Map,
    };
    let styles = [
        (Style::Map, tr!("The map"), tr!("Only the map, the route and the verdict")),
        (Style::Search, tr!("The search"), tr!("The map with the solver's work, at any step")),
        (
            Style::BlackAndWhite,
            tr!("Black and white"),
            tr!("Only the board, black on white, with thin walls where the maze allows"),
        ),
    ];
    buttons_row(ui, &tr!("Style"), &mut style, styles);
    plan.choices.print = style == Style::BlackAndWhite;
    if !plan.choices.print {
        plan.has_search = style == Style::Search;
    }
}

/// All that a picture or a PDF has, but its style.
pub fn still(ui: &mut Ui, plan: &mut Plan, puzzle: &Puzzle) {
    let is_pdf = plan.choices.target == Target::Pdf;
    if plan.choices.print {
        solution(ui, plan, is_pdf);
    } else if plan.has_search {
        let (step, unit) = (DragValue::new(&mut plan.step), of_steps(plan.last));
        number(ui, tr!("Step"), step.range(0..=plan.last), unit);
    }
    if is_pdf {
        paper_row(ui, &mut plan.choices.paper);
    } else {
        let mut side = plan.side();
        size(ui, &mut side);
        if side != plan.side() {
            plan.choices.side = Some(side);
        }
    }
    if !plan.choices.print {
        parts(ui, &mut plan.choices, puzzle, plan.has_search);
    } else if is_pdf && (plan.has_printed_legend || !puzzle.details.notes.is_empty()) {
        ticks_row(ui, &tr!("Show"), |ui| {
            notes_and_legend(ui, &mut plan.choices, puzzle, plan.has_printed_legend)
        });
    }
}

fn solution(ui: &mut Ui, plan: &mut Plan, is_pdf: bool) {
    let places = [
        (PrintedSolution::LeftOut, tr!("Left out"), tr!("The bare puzzle, for someone to solve")),
        (PrintedSolution::OnTheBoard, tr!("Drawn in"), tr!("The puzzle with its answer on it")),
        (
            PrintedSolution::SecondPage,
            tr!("On a second page"),
            tr!("The bare puzzle to hand out, then one with its answer"),
        ),
    ];
    let places = places.into_iter().filter(|it| is_pdf || it.0 != PrintedSolution::SecondPage);
    let mut chosen = plan.printed_solution();
    buttons_row(ui, &tr!("Solution"), &mut chosen, places);
    if chosen != plan.printed_solution() {
        plan.choices.printed_solution = chosen;
    }
}

fn animation(ui: &mut Ui, plan: &mut Plan) {
    let (first, last) = &mut plan.range;
    number(ui, tr!("From step"), DragValue::new(first).range(0..=*last), String::new());
    number(ui, tr!("To step"), DragValue::new(last).range(*first..=plan.last), of_steps(plan.last));
    let seconds = DragValue::new(&mut plan.choices.seconds).range(export::SECONDS);
    number(ui, tr!("in time" => "Length"), seconds.speed(0.1), tr!("seconds"));
    size(ui, &mut plan.choices.gif_side);
}

fn of_steps(last: u64) -> String {
    tr!("of {n} step" | "of {n} steps" % last)
}

fn size(ui: &mut Ui, side: &mut u32) {
    let value = DragValue::new(side).range(export::SIDES);
    number(ui, tr!("Size"), value, tr!("pixels along the longest side"));
}

fn number(ui: &mut Ui, name: String, value: DragValue<'_>, unit: String) {
    widgets::row(ui, &name, LABEL_WIDTH, |ui| {
        widgets::number(ui, &name, value, 80.0).on_hover_text(tr!("Drag, or type"));
        widgets::quiet(ui, unit);
    });
}

fn parts(ui: &mut Ui, choices: &mut ExportChoices, puzzle: &Puzzle, has_search: bool) {
    ticks_row(ui, &tr!("Show"), |ui| {
        if choices.target != Target::Replay {
            ui.checkbox(&mut choices.heading, tr!("Title")).on_hover_text(tr!(
                "The title and the verdict. A figure with a caption needs neither"
            ));
        }
        let parts = &mut choices.parts;
        ui.checkbox(&mut parts.route, tr!("Route")).on_hover_text(tr!("The route's line"));
        if has_search {
            ui.checkbox(&mut parts.numbers, tr!("Numbers")).on_hover_text(tr!(
                "What the window writes in the cells, where they are large enough"
            ));
        }
        ui.checkbox(&mut parts.rulers, tr!("Rulers"))
            .on_hover_text(tr!("The numbers of rows and columns"));
        if puzzle.details.underlay.is_some() {
            ui.checkbox(&mut parts.underlay, tr!("Picture"))
                .on_hover_text(tr!("The picture under the board"));
        }
        notes_and_legend(ui, choices, puzzle, true);
    });
}

fn notes_and_legend(ui: &mut Ui, choices: &mut ExportChoices, puzzle: &Puzzle, has_legend: bool) {
    if !puzzle.details.notes.is_empty() {
        ui.checkbox(&mut choices.parts.notes, tr!("Notes"))
            .on_hover_text(tr!("The puzzle's notes, under its title"));
    }
    if has_legend {
        ui.checkbox(&mut choices.parts.legend, tr!("Legend"))
            .on_hover_text(tr!("What the colours and markers mean"));
    }
}
