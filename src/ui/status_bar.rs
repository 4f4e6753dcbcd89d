//! The bottom line: the cell, a hint or a notice, and the zoom.

use eframe::egui::{Align, Button, Label, Layout, Rect, RichText, Ui, UiBuilder};

use super::theme::{self, Colours};
use super::{widgets, window_size};
use crate::editor::{Camera, Command, Editor, TaskCommand, Tool};
use crate::puzzle::{Annotation, rooms_in, straight_length};
use crate::words::tr;

pub const HEIGHT: f32 = 26.0;

/// Whether it has more to show than a hint.
pub fn has_news(editor: &Editor) -> bool {
    editor.notice().is_some() || editor.slow_task().is_some()
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let (whole, colours) = (ui.max_rect(), Colours::of(ui));
    ui.spacing_mut().interact_size.y = 20.0;
    let (rest, right) = whole.split_left_right_at_x(whole.right() - 110.0);
    // A narrow line has room for one thing, and the hints speak of a mouse and keys.
    let is_narrow = window_size::is_narrow(ui);
    let is_full = is_narrow && has_news(editor);
    let rest = if is_full { whole } else { rest };
    let cell_width =
        if is_narrow { 0.0 } else { (whole.width() - 640.0).min(whole.width() * 0.36).max(120.0) };
    let (left, middle) = rest.split_left_right_at_x(whole.left() + cell_width);
    let part = |ui: &mut Ui, rect: Rect, layout: Layout| {
        ui.new_child(UiBuilder::new().max_rect(rect).layout(layout))
    };
    let small = |text: String| RichText::new(text).size(12.0).color(colours.quiet);

    let (line, left) = (cell_line(editor), left.with_max_x((left.right() - 16.0).max(left.left())));

    // A long story takes the hint's place.
    let is_long =
        widgets::elided(ui, &line, theme::regular(12.0), colours.quiet, left.width()).elided;
    let spreads = (is_long || is_narrow) && !has_news(editor);
    let line = if is_narrow && !spreads { String::new() } else { line };
    let cell = part(ui, if spreads { rest } else { left }, Layout::left_to_right(Align::Center))
        .add(Label::new(small(line)).truncate());
    if editor.screen().uses_cursor() {
        widgets::announce(&cell);
    }

    let mut middle = part(ui, middle, Layout::left_to_right(Align::Center));
    if let Some(task) = editor.slow_task() {
        middle.label(small(task.label.clone()).color(colours.text));
        if editor.is_quitting() {
            middle.label(small(tr!("Quitting when it ends")));
        }
        widgets::progress_bar(&mut middle, task.progress.fraction(), 120.0);
        let cancel = Button::new(small(tr!("Cancel")).color(colours.accent_text))
            .frame_when_inactive(false)
            .small();
        if task.can_be_cancelled()
            && middle.add(cancel).on_hover_text(tr!("Stop this work")).clicked()
        {
            editor.run(TaskCommand::CancelSlow);
        }
    } else if let Some(notice) = editor.notice() {
        let text = small(widgets::sentence(notice)).color(colours.accent_text);
        widgets::announce(&middle.add(Label::new(text).truncate()));
    } else if !spreads {
        middle.add(Label::new(small(hint(editor).replace('·', " · "))).truncate());
    }

    if is_full {
        return;
    }
    let mut right = part(ui, right, Layout::right_to_left(Align::Center));
    widgets::command(&mut right, editor, Command::Fit, |ui, name, _| {
        ui.add(Button::new(small(name.to_owned())).frame_when_inactive(false).small())
    });
    let percent = 100.0 * editor.camera().zoom / Camera::NATURAL;
    right.label(small(format!("{percent:.*}%", usize::from(percent < 10.0))));
}

/// The cell under the pointer or the cursor, and what has happened to it.
fn cell_line(editor: &Editor) -> String {
    let tab = editor.tab();
    let cell = editor.pointed_cell().and_then(|pos| Some((pos, editor.cell_heading(pos)?)));
    let selected = tab.selection().map(|selection| match selection.rect().size {
        cells if tab.puzzle().details.thin_walls => {
            tr!("{size} rooms selected", size = rooms_in(cells))
        }
        size => tr!("{size} selected", size),
    });
    let Some((pos, heading)) = cell else { return selected.unwrap_or_default() };
    let facts =
        editor.story().filter(|&(told, _)| told == pos).map(|(_, story)| story.facts.join("  ·  "));
    format!("{heading}   {}", selected.or(facts).unwrap_or_default())
}

fn hint(editor: &Editor) -> String {
    let tab = editor.tab();
    match editor.toolbox().tool {
        _ if tab.play().is_some() => tr!("Arrows move · undo takes a move back · Esc leaves"),
        _ if tab.is_aligning() => {
            tr!("Drag the picture or a corner · wheel to zoom · Esc finishes")
        }
        _ if tab.is_floating() => {
            tr!("Drag or arrows move it · X and Y flip · Z rotates · Enter places it")
        }
        _ if editor.confinement().is_some() && !tab.is_gesturing() => {
            tr!("Only the selection can be painted · Esc lets go of it")
        }
        Tool::Label => label_hint(editor),
        _ if editor.screen().uses_cursor() && tab.is_gesturing() => {
            tr!("Arrows move · Enter finishes · Esc cancels")
        }
        _ if editor.screen().uses_cursor() => {
            tr!("Arrows move · Enter uses the tool · Shift with arrows draws or selects")
        }
        Tool::Brush
            if tab.puzzle().details.thin_walls && tab.tile() == tab.puzzle().tiles.solid =>
        {
            tr!("Click or drag along the lines for walls · drag through rooms to carve")
        }
        Tool::Brush => tr!("Drag to paint · right-drag to erase · wheel to zoom · Space to play"),
        Tool::Line | Tool::Box | Tool::Ellipse => {
            tr!("Drag to draw · Shift constrains · Esc cancels")
        }
        Tool::Fill => tr!("Click an area to fill it · right-click to clear it"),
        Tool::Erase => tr!("Drag to erase · [ and ] change the width"),
        Tool::Select => {
            tr!("Drag to select · drag the selection to move it · X and Y flip · Z rotates")
        }
        Tool::Pick => tr!("Click a cell to take its tile"),
        Tool::Inspect => tr!("Click a cell to pin its story · J jumps to the step that reached it"),
    }
}

fn label_hint(editor: &Editor) -> String {
    let details = &editor.tab().puzzle().details;
    match editor.chosen_label() {
        None if details.annotations.len() == Annotation::MOST => {
            widgets::sentence(&Annotation::too_many())
        }
        _ if editor.tab().typing().is_some() => {
            tr!("Enter finishes · Esc cancels · an empty label is removed")
        }
        Some(&Annotation::Arrow { from, to }) => {
            let cells = straight_length(from, to);
            let in_cells = || tr!("{cells} cells", cells = (10.0 * cells).round() / 10.0);
            let length = details.scale.map_or_else(in_cells, |scale| scale.spell(cells));
            tr!(
                "An arrow of {length} · drag it or an end · Delete or right-click removes it",
                length
            )
        }
        _ if editor.screen().uses_cursor() => {
            tr!("Enter types a label · Shift with arrows moves it or draws an arrow")
        }
        Some(_) => {
            tr!("Click to edit · drag to move · Alt-drag for an arrow · right-click to delete")
        }
        None => tr!("Click to type a label · drag for an arrow · right-click deletes either"),
    }
}
