//! The buttons around the track, whichever way the timeline is laid out.

use eframe::egui::{
    Align, Align2, Button, Layout, RichText, Role, Sense, Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use crate::editor::{Command, DialogId, Editor, Heading, Speed, TabCommand, TabView};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets;
use crate::words::{grouped, tr};

const HEIGHT: f32 = 24.0;

/// Play, which is `side` wide, between the steps and the ends.
pub fn transport(ui: &mut Ui, editor: &mut Editor, side: f32) {
    use Heading::{Backwards, Forwards};
    const SMALL: f32 = 27.0;
    ui.spacing_mut().item_spacing.x = 4.0;
    widgets::command_icon(ui, editor, Command::First, Icon::End(Backwards), SMALL);
    widgets::command_icon(ui, editor, Command::Step(Backwards), Icon::Step(Backwards), SMALL);
    let playing = editor.tab().playback().playing;
    widgets::command(ui, editor, Command::Play(playing.unwrap_or(Forwards)), |ui, name, _| {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), name));
        let radius = side / 2.0 - if response.hovered() { 0.0 } else { 1.0 };
        ui.painter().circle_filled(rect.center(), radius, Colours::of(ui).accent);
        let icon = if playing.is_some() { Icon::Pause } else { Icon::Play(Forwards) };
        icon.paint(ui.painter(), rect.center(), 0.475 * side, theme::ON_ACCENT);
        widgets::focus_ring(ui, &response, rect.expand(2.0));
        response
    });
    widgets::command_icon(ui, editor, Command::Step(Forwards), Icon::Step(Forwards), SMALL);
    widgets::command_icon(ui, editor, Command::Last, Icon::End(Forwards), SMALL);
}

pub fn speed(ui: &mut Ui, editor: &mut Editor) {
    let speed = editor.tab().playback().speed;
    let response = widgets::choice(ui, &tr!("Speed"), &speed.label(), 114.0, |ui| {
        for option in Speed::ALL {
            if widgets::option(ui, option == speed, &option.label(), "") {
                editor.run(TabCommand::SetSpeed(option));
            }
        }
    });
    response.on_hover_text(tr!("How fast it plays  (- and =)"));
}

/// It goes to `view`, and is as wide for either.
pub fn view(ui: &mut Ui, editor: &mut Editor, view: TabView) {
    let font = theme::regular(12.5);
    let width = |view| widgets::text_width(ui, &editor.label(Command::View(view)), font.clone());
    let size =
        vec2(width(TabView::Draw).max(width(TabView::Replay)) + 20.0, ui.spacing().interact_size.y);
    widgets::command(ui, editor, Command::View(view), |ui, name, _| {
        let (response, ink) = widgets::face(ui, size, name, None, Colours::of(ui).control);
        ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, name, font, ink);
        response
    });
}

fn position_text(editor: &Editor, step: u64) -> String {
    let tab = editor.tab();
    let (step, last) = (grouped(step), grouped(tab.extent().last));
    match editor.snapshot().and_then(|snapshot| snapshot.lead().current.as_ref()) {
        None => tr!("No steps"),
        _ if tab.conceals() => tr!("Step {step}", step),
        _ if tab.extent().finished => tr!("Step {step} of {last}", step, last),
        _ => tr!("Step {step} of {last} so far", step, last),
    }
}

pub fn position(ui: &mut Ui, editor: &mut Editor) {
    let text = RichText::new(position_text(editor, editor.tab().step())).font(theme::bold(13.0));
    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.spacing_mut().button_padding.x = 4.0;
    widgets::command(ui, editor, Command::Show(DialogId::GoTo), |ui, _, _| {
        ui.add(Button::new(text).frame_when_inactive(false).truncate())
    });
}

/// In room for the last step, up to `widest`, so that what follows keeps still as it plays.
pub fn steady_position(ui: &mut Ui, editor: &mut Editor, widest: f32) {
    let last = grouped(editor.tab().extent().last).replace(|sign: char| sign.is_ascii_digit(), "0");
    let longest = tr!("Step {step} of {last}", step = &last, last);
    let width = widgets::text_width(ui, &longest, theme::bold(13.0)) + 12.0;
    let (_, room) = ui.allocate_space(vec2(width.min(widest), HEIGHT));
    let room = UiBuilder::new().max_rect(room).layout(Layout::left_to_right(Align::Center));
    position(&mut ui.new_child(room), editor);
}
