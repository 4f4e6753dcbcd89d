//! The slider, which shows the shape of each run.

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{
    Align2, Event, EventFilter, Id, Key, Mesh, Painter, PointerButton, Pos2, Rect, Response, Sense,
    Stroke, Ui, WidgetInfo, pos2,
};

use crate::editor::{Command, Editor, Heading, Playback, TabCommand};
use crate::recording::RunOutline;
use crate::render::round_interval;
use crate::ui::theme::{self, Colours, colour};
use crate::ui::widgets;
use crate::words::{grouped, tr};

const TICKS_HEIGHT: f32 = 18.0;
/// Phases are marked while they are this many points apart on average.
const CLOSEST_PHASES: f32 = 3.0;

/// From steps to the screen and back.
#[derive(Clone, Copy)]
struct Axis {
    rect: Rect,
    steps: u64,
}

impl Axis {
    fn x(self, step: u64) -> f32 {
        let share = step.min(self.steps) as f64 / self.steps.max(1) as f64;
        self.rect.left() + share as f32 * self.rect.width()
    }

    fn step(self, x: f32) -> u64 {
        let share = f64::from((x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0);
        (share * self.steps as f64).round() as u64
    }
}

pub fn id() -> Id {
    Id::unique("timeline")
}

pub fn show(ui: &mut Ui, editor: &mut Editor, area: Rect, has_ticks: bool) {
    let rect = area.with_max_y(area.bottom() - if has_ticks { TICKS_HEIGHT } else { 0.0 });
    let axis = Axis { rect, steps: editor.tab().extent().slider };
    let is_enabled = editor.can(Command::First);
    // If it sensed clicks too, a drag that moves and ends within one slow frame would be neither.
    let sense = if is_enabled { Sense::drag() } else { Sense::hover() };
    let response = ui.interact(rect, id(), sense);
    if is_enabled {
        steer(&response, editor, axis);
    }
    let (tab, colours, painter) = (editor.tab(), Colours::of(ui), ui.painter());
    response.widget_info(|| WidgetInfo::slider(is_enabled, tab.step() as f64, tr!("Timeline")));
    ui.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(tab.extent().last as f64);
        [Action::SetValue, Action::Increment, Action::Decrement]
            .into_iter()
            .for_each(|action| node.add_action(action));
    });

    painter.rect_filled(rect, 5, colours.track);
    let Some(snapshot) = editor.snapshot().filter(|_| is_enabled) else { return };
    let head = axis.x(tab.step());
    let past = rect.with_max_x(head);
    let height = rect.height() / snapshot.runs.len() as f32;
    for (index, run) in snapshot.runs.iter().enumerate() {
        let top = rect.top() + index as f32 * height;
        let band = Rect::from_x_y_ranges(
            rect.x_range(),
            top + height / 12.0..=top + height - height / 16.0,
        );
        if let Some(run) = &run.current {
            let painter = painter.with_clip_rect(if tab.conceals() { past } else { rect });
            shape(&painter, &run.outline, Axis { rect: band, ..axis }, colours);
        }
    }
    painter.rect_filled(rect.with_min_x(head), 0, colours.track.gamma_multiply(0.62));
    if has_ticks && !tab.conceals() {
        ticks(painter, axis, tab.extent().last, colours);
    }
    let ink = if response.has_focus() { colours.accent_text } else { colours.text };
    painter.vline(head, rect.y_range().expand(3.0), Stroke::new(2.0, ink));
    painter.circle_filled(
        pos2(head, rect.top()),
        if response.has_focus() { 7.0 } else { 6.0 },
        ink,
    );
    if let Some(pointer) = response.hover_pos().filter(|_| !response.dragged() && !tab.conceals()) {
        response.on_hover_ui_at_pointer(|ui| {
            ui.label(tr!("Step {step}", step = grouped(axis.step(pointer.x))));
            widgets::quiet(ui, tr!("Drag to scrub  (Comma and Period step)"));
            let measure =
                snapshot.lead().current.as_ref().map(|run| run.outline.caption.to_string());
            if let Some(measure) = measure.filter(|measure| !measure.is_empty()) {
                widgets::quiet(ui, tr!("Height: {measure}", measure));
            }
        });
    }
}

/// Where a drag ended that also began in this frame, which a `Response` does not report.
fn end_of_flick(response: &Response) -> Option<Pos2> {
    let at = |event: &Event, is_press: bool| match *event {
        Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. }
            if pressed == is_press =>
        {
            Some(pos)
        }
        _ => None,
    };
    let events = response.ctx.input(|input| input.events.clone());
    let mut events = events.iter();
    let start = events.find_map(|event| at(event, true))?;
    let is_ours = response.rect.contains(start)
        && response.ctx.layer_id_at(start).is_none_or(|layer| layer == response.layer_id);
    events.find_map(|event| at(event, false)).filter(|_| is_ours)
}

fn steer(response: &Response, editor: &mut Editor, axis: Axis) {
    let ctx = &response.ctx;
    if let Some(pointer) = response.interact_pointer_pos().or_else(|| end_of_flick(response)) {
        response.request_focus();
        let step = axis.step(pointer.x);
        editor.run(TabCommand::GoTo(if step == axis.steps { Playback::END } else { step }));
    }
    let mut moves = Vec::new();
    ctx.input(|input| {
        for request in input.accesskit_action_requests(response.id, Action::SetValue) {
            if let Some(ActionData::NumericValue(step)) = request.data {
                editor.run(TabCommand::GoTo(step as u64));
            }
        }
        for (heading, key, action) in [
            (Heading::Forwards, Key::ArrowRight, Action::Increment),
            (Heading::Backwards, Key::ArrowLeft, Action::Decrement),
        ] {
            let command = if input.modifiers.shift {
                Command::Phase(heading)
            } else {
                Command::Step(heading)
            };
            moves.push((
                command,
                input.num_presses(key),
                input.num_accesskit_action_requests(response.id, action),
            ));
        }
    });
    if response.has_focus() {
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
    }
    for (command, presses, requests) in moves {
        (0..requests + if response.has_focus() { presses } else { 0 })
            .for_each(|_| editor.run(command));
    }
}

fn shape(painter: &Painter, outline: &RunOutline, axis: Axis, colours: &Colours) {
    let total = |parts: &[(_, f32)]| parts.iter().map(|&(_, height)| height).sum::<f32>();
    let tallest = outline.bars.iter().map(|bar| total(&bar.parts)).fold(1.0, f32::max);
    let (mut mesh, mut left) = (Mesh::default(), axis.rect.left());
    for bar in &outline.bars {
        let (right, mut foot) = (axis.x(bar.end), axis.rect.bottom());
        // A bar narrower than a pixel is covered by the next.
        if (right - left) * painter.pixels_per_point() < 1.0 {
            continue;
        }
        for &(rgb, height) in &bar.parts {
            // Even an empty front gets a sliver, so that every step can be seen.
            let least = if bar.parts.len() == 1 { 3.0 } else { 0.0 };
            let top = foot - (height / tallest * axis.rect.height()).max(least);
            mesh.add_colored_rect(Rect::from_x_y_ranges(left..=right, top..=foot), colour(rgb));
            foot = top;
        }
        left = right;
    }
    painter.add(mesh);
    if outline.phases.len() as f32 * CLOSEST_PHASES <= left - axis.rect.left() {
        for &phase in &outline.phases {
            painter.vline(axis.x(phase), axis.rect.y_range(), Stroke::new(1.0, colours.track));
        }
    }
}

fn ticks(painter: &Painter, axis: Axis, last: u64, colours: &Colours) {
    let (font, y) = (theme::regular(10.5), axis.rect.bottom() + 4.0);
    let mut limit = axis.rect.right() - 12.0;
    if last > axis.steps {
        let text = tr!("repeats until {step}", step = grouped(last));
        limit = painter
            .text(pos2(axis.rect.right(), y), Align2::RIGHT_TOP, text, font.clone(), colours.quiet)
            .left()
            - 30.0;
    }
    let interval =
        round_interval(axis.steps as f64 * 110.0 / f64::from(axis.rect.width().max(1.0)));
    for step in
        (0..=axis.steps / interval).map(|n| n * interval).filter(|&step| axis.x(step) < limit)
    {
        let align = if step == 0 { Align2::LEFT_TOP } else { Align2::CENTER_TOP };
        painter.text(pos2(axis.x(step), y), align, grouped(step), font.clone(), colours.quiet);
    }
}
