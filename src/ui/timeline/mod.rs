//! The bottom panel: when.

mod compact;
mod strip;
mod track;

use eframe::egui::{
    Align, Align2, Button, Label, Layout, Rect, RichText, Role, Sense, Ui, UiBuilder, Vec2,
    WidgetInfo, vec2,
};

pub use track::id;

use super::icons::Icon;
use super::theme::{self, Colours};
use super::{drawers, tools_panel, widgets};
use crate::editor::{Command, DialogId, Editor, Heading, Speed, TabCommand, TabView};
use crate::words::{grouped, tr};

const HEIGHT: f32 = 104.0;
const DRAW_WIDTH: f32 = 84.0;

pub fn height(ui: &Ui, editor: &Editor) -> f32 {
    if drawers::is_small(ui) || editor.tab().view() == TabView::Draw {
        strip::HEIGHT
    } else {
        HEIGHT
    }
}

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    if drawers::is_small(ui) {
        return compact::show(ui, editor);
    } else if editor.tab().view() == TabView::Draw {
        return strip::show(ui, editor);
    }
    let whole = ui.max_rect();
    let (left, right) = whole.split_left_right_at_x(whole.left() + tools_panel::WIDTH);
    let margin = f32::from(theme::PANEL_MARGIN);
    transport(
        &mut ui.new_child(UiBuilder::new().max_rect(left.shrink2(vec2(margin, 14.0)))),
        editor,
    );
    let right = right.shrink2(vec2(margin, 4.0));
    let (header, track) = right.split_top_bottom_at_y(right.top() + 26.0);
    let layout = Layout::left_to_right(Align::Center);
    position(&mut ui.new_child(UiBuilder::new().max_rect(header).layout(layout)), editor);
    track::show(ui, editor, Rect::from_min_max(track.min + vec2(0.0, 4.0), track.max), true);
}

fn transport(ui: &mut Ui, editor: &mut Editor) {
    use Heading::{Backwards, Forwards};
    const PLAY: f32 = 40.0;
    const SMALL: f32 = 27.0;
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), PLAY),
        Layout::left_to_right(Align::Center),
        |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            widgets::command_icon(ui, editor, Command::First, Icon::End(Backwards), SMALL);
            widgets::command_icon(
                ui,
                editor,
                Command::Step(Backwards),
                Icon::Step(Backwards),
                SMALL,
            );
            let playing = editor.tab().playback().playing;
            widgets::command(
                ui,
                editor,
                Command::Play(playing.unwrap_or(Forwards)),
                |ui, name, _| {
                    let (rect, response) =
                        ui.allocate_exact_size(Vec2::splat(PLAY), Sense::click());
                    response
                        .widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
                    let radius = PLAY / 2.0 - if response.hovered() { 0.0 } else { 1.0 };
                    ui.painter().circle_filled(rect.center(), radius, Colours::of(ui).accent);
                    let icon = if playing.is_some() { Icon::Pause } else { Icon::Play(Forwards) };
                    icon.paint(ui.painter(), rect.center(), 19.0, theme::ON_ACCENT);
                    widgets::focus_ring(ui, &response, rect.expand(2.0));
                    response
                },
            );
            widgets::command_icon(ui, editor, Command::Step(Forwards), Icon::Step(Forwards), SMALL);
            widgets::command_icon(ui, editor, Command::Last, Icon::End(Forwards), SMALL);
        },
    );
    ui.add_space(2.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 7.0;
        ui.spacing_mut().icon_spacing = 2.0;
        let speed = editor.tab().playback().speed;
        let response = widgets::choice(ui, &tr!("Speed"), &speed.label(), 114.0, |ui| {
            for option in Speed::ALL {
                if widgets::option(ui, option == speed, &option.label(), "") {
                    editor.run(TabCommand::SetSpeed(option));
                }
            }
        });
        response.on_hover_text(tr!("Speed  (- and =)"));
        widgets::command_button(ui, editor, Command::Loop, &tr!("Loop"), 46.0);
    });
}

fn position(ui: &mut Ui, editor: &mut Editor) {
    let (tab, colours) = (editor.tab(), Colours::of(ui));
    let run = editor
        .snapshot()
        .and_then(|snapshot| snapshot.lead().current.as_ref())
        .filter(|_| tab.play().is_none());
    let (beat, caption) = run.map_or(Default::default(), |run| {
        (run.moment.beat.clone(), run.outline.caption.to_string())
    });
    let (step, last) = (grouped(tab.step()), grouped(tab.extent().last));
    let text = match run {
        _ if tab.play().is_some() => tr!("Playing by hand"),
        None => tr!("No steps"),
        _ if tab.conceals() => tr!("Step {step}", step),
        _ if tab.extent().finished => tr!("Step {step} of {last}", step, last),
        _ => tr!("Step {step} of {last} so far", step, last),
    };
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().button_padding.x = 4.0;
    ui.add_space(-4.0);
    widgets::command(ui, editor, Command::Show(DialogId::GoTo), |ui, _, _| {
        ui.add(Button::new(RichText::new(text).font(theme::bold(13.0))).frame_when_inactive(false))
    });
    ui.add_space(6.0);
    // The buttons at the right keep their room however long the numbers are.
    let room = vec2((ui.available_width() - 108.0 - DRAW_WIDTH).max(0.0), ui.available_height());
    ui.allocate_ui(room, |ui| {
        ui.add(Label::new(RichText::new(beat).color(colours.quiet)).truncate())
    });
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        if !editor.panes().projector {
            widgets::command(ui, editor, Command::View(TabView::Draw), |ui, name, _| {
                let size = vec2(DRAW_WIDTH, 24.0);
                let (response, ink) = widgets::face(ui, size, name, None, colours.control);
                let centre = response.rect.center();
                ui.painter().text(centre, Align2::CENTER_CENTER, name, theme::regular(12.5), ink);
                response
            });
            ui.add_space(6.0);
        }
        let backwards = Command::Play(Heading::Backwards);
        for heading in [Heading::Forwards, Heading::Backwards] {
            widgets::command_icon(ui, editor, Command::Beat(heading), Icon::Beat(heading), 24.0);
        }
        widgets::command(ui, editor, backwards, |ui, _, _| {
            widgets::icon_button(
                ui,
                Icon::Play(Heading::Backwards),
                &backwards.spec().label.to_string(),
                24.0,
            )
        });
        ui.add_space(12.0);
        let text = tr!("Height: {measure}", measure = caption.to_lowercase());
        let text =
            widgets::elided(ui, &text, theme::regular(11.5), colours.quiet, ui.available_width());
        if !caption.is_empty() && !text.elided {
            ui.label(text);
        }
    });
}
