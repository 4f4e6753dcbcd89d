//! The reasons for an answer, and the plot of a whole run.

use eframe::egui::{Role, Sense, TextStyle, Ui, WidgetInfo, vec2};
use egui_plot::{AxisHints, GridInput, GridMark, Line, Plot, PlotPoints, VLine};

use crate::editor::{Command, Editor, RunSnapshot, Snapshot, StepSnapshot, TabCommand};
use crate::puzzle::Insight;
use crate::recording::{Rgb, colour as board_colour};
use crate::render::round_interval;
use crate::ui::theme::{self, Colours, colour};
use crate::ui::widgets;
use crate::words::{grouped, tr};

/// What can be asked of an answer.
pub fn buttons(ui: &mut Ui, editor: &mut Editor, snapshot: &Snapshot) {
    // A pasted problem has a program to test, even where our solvers have no answer.
    let is_pasted = editor.can(Command::WatchProgram)
        && editor.tab().puzzle().details.layout.get().is_some()
        && editor.checks().needs_reference(editor.tab());
    let has_answer = snapshot.lead().answer().is_some();
    if editor.tab().conceals() || !has_answer && !is_pasted {
        return;
    }
    ui.horizontal(|ui| {
        if has_answer && editor.can(Command::Why) {
            widgets::command_button(ui, editor, Command::Why, &tr!("Why?"), 84.0);
        }
        let text = if is_pasted { tr!("Test my program…") } else { tr!("Check my answer…") };
        widgets::command_button(ui, editor, Command::TestProgram, &text, ui.available_width());
    });
}

pub fn insights(ui: &mut Ui, editor: &mut Editor, snapshot: &Snapshot) {
    if !editor.panes().why || !editor.can(Command::Why) || snapshot.lead().answer().is_none() {
        return;
    }
    widgets::heading(ui, &tr!("Why"));
    match &snapshot.insights {
        Some(insights) if insights.is_empty() => {
            drop(widgets::quiet(ui, tr!("There is no more to it than the verdict.")))
        }
        Some(insights) => insights.iter().enumerate().for_each(|(index, each)| {
            ui.push_id(index, |ui| insight(ui, editor, each));
        }),
        None => drop(widgets::quiet(ui, tr!("Working it out…"))),
    }
}

/// What the analysis has to say, if anything.
pub fn remarks(ui: &mut Ui, editor: &mut Editor, snapshot: &Snapshot) {
    let Some(analysis) = snapshot.analysis.as_ref().filter(|it| !it.remarks.is_empty()) else {
        return;
    };
    widgets::heading(ui, &tr!("Analysis"));
    for (index, remark) in analysis.remarks.iter().enumerate() {
        ui.push_id(("remark", index), |ui| insight(ui, editor, remark));
    }
}

fn insight(ui: &mut Ui, editor: &mut Editor, insight: &Insight) {
    ui.label(&insight.text);
    let has_place =
        !insight.cells.is_empty() || !insight.route.is_empty() || insight.step.is_some();
    if !has_place && insight.fix.is_none() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        if has_place
            && widgets::text_button(ui, &tr!("Show"), 0.0, None)
                .on_hover_text(tr!("Point it out  (Esc clears it)"))
                .clicked()
        {
            editor.run(TabCommand::PointOut(insight.clone()));
        }
        if let Some(tour) = insight.replay
            && widgets::text_button(ui, &tr!("Replay"), 0.0, None)
                .on_hover_text(tr!("Play it step by step  (Esc ends it)"))
                .clicked()
        {
            editor.run(TabCommand::Tour(tour));
        }
        if let Some(fix) = &insight.fix
            && widgets::text_button(ui, &fix.label, 0.0, None)
                .on_hover_text(tr!("Changes the puzzle. Undo takes it back"))
                .clicked()
        {
            editor.run(TabCommand::ApplyFix(fix.clone()));
        }
    });
    ui.add_space(2.0);
}

/// A board's colour, moved if it would not show on the plot's background.
fn legible(rgb: Rgb, is_dark: bool) -> Rgb {
    match (rgb, is_dark) {
        (board_colour::WALL, true) => rgb.mixed(board_colour::WHITE, 38),
        (board_colour::FLOOR, false) => rgb.mixed(board_colour::BLACK, 35),
        _ => rgb,
    }
}

pub fn plot(ui: &mut Ui, editor: &mut Editor, run: &RunSnapshot) {
    if let Some(run) = run.current.as_ref().filter(|run| !run.series.is_empty()) {
        widgets::heading(ui, &run.outline.caption.to_string());
        ui.scope(|ui| series(ui, editor, run));
    }
}

fn series(ui: &mut Ui, editor: &mut Editor, run: &StepSnapshot) {
    let (ink, is_dark, slider) =
        (Colours::of(ui).text, ui.visuals().dark_mode, run.extent.slider as f64);
    let limit = if editor.tab().conceals() { run.step as f64 } else { f64::INFINITY };
    let plot = Plot::new("series")
        .height(130.0)
        .include_y(0.0)
        .include_x(0.0)
        .include_x(1.0)
        .sense(Sense::CLICK | Sense::DRAG);
    let plot = plot
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false);
    let marks = |input: GridInput| {
        let interval = round_interval((input.bounds.1 - input.bounds.0) / 4.0) as f64;
        let values =
            (0..).map(|n| f64::from(n) * interval).take_while(|&value| value <= input.bounds.1);
        values.map(|value| GridMark { value, step_size: interval }).collect()
    };
    let axis = |axis: AxisHints<'static>| {
        vec![axis.label_spacing(1.0..=2.0).formatter(|mark, _| grouped(mark.value as u64))]
    };
    let plot = plot.x_grid_spacer(marks).y_grid_spacer(marks);
    let plot = plot.custom_x_axes(axis(AxisHints::new_x())).custom_y_axes(axis(AxisHints::new_y()));
    ui.style_mut().text_styles.insert(TextStyle::Body, theme::regular(11.0));
    let shown = plot.show_grid(false).show(ui, |plot| {
        for series in run.series.iter() {
            let points: PlotPoints<'_> =
                series.points.iter().copied().filter(|point| point[0] <= limit).collect();
            plot.line(
                Line::new(&series.name, points)
                    .color(colour(legible(series.colour, is_dark)))
                    .width(2.0),
            );
        }
        plot.vline(VLine::new(tr!("This step"), (run.step as f64).min(slider)).color(ink));
    });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Figure, true, tr!("Plot")));
    if let Some(pointer) = shown.response.interact_pointer_pos() {
        let step = shown.transform.value_from_position(pointer).x.clamp(0.0, slider);
        editor.run(TabCommand::GoTo(step.round() as u64));
    }
    ui.horizontal(|ui| {
        for series in run.series.iter() {
            let (dash, _) = ui.allocate_exact_size(vec2(12.0, 3.0), Sense::hover());
            ui.painter().rect_filled(dash, 1, colour(legible(series.colour, is_dark)));
            widgets::quiet(ui, &series.name);
        }
    });
}
