//! The strip of small boards under the board, one for each layer of the run.

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Align2, Color32, Layout, Rect, Slider, TextureHandle, Ui, UiBuilder, Vec2, vec2,
};

use crate::editor::{Command, Editor, Heading, LayerStrip, LayerView, SmallBoard, TabCommand};
use crate::ui::icons::Icon;
use crate::ui::paint::{self, Placement};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets;
use crate::words::{grouped, tr};

const HEADER: f32 = 24.0;
const GAP: f32 = 4.0;

#[derive(Default)]
pub struct Strip {
    /// One for each place.
    textures: Vec<Option<TextureHandle>>,
}

impl Strip {
    /// At the foot of `room`, if a run on show has layers. Gives the room that is left.
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, room: Rect) -> Rect {
        let Some(strip) = editor.snapshot().and_then(|it| it.layer_strip().cloned()) else {
            return room;
        };
        let least = if room.height() < 520.0 { vec2(74.0, 62.0) } else { vec2(92.0, 78.0) };
        let (rest, area) = room.split_top_bottom_at_y(room.bottom() - HEADER - least.y - 3.0 * GAP);
        let area = area.shrink2(vec2(12.0, 0.0));
        let places = ((area.width() + GAP) / (least.x + GAP)).max(1.0) as usize;
        let size = vec2((area.width() + GAP) / places as f32 - GAP, least.y);
        let mut view = LayerView { room: places, ..editor.tab().layer_view().clone() };
        self.textures.resize(places.max(strip.boards.len()), None);

        let ui = &mut ui.new_child(UiBuilder::new().max_rect(area));
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        ui.spacing_mut().interact_size.y = HEADER;
        ui.horizontal(|ui| header(ui, editor, &strip, &mut view));
        ui.horizontal(|ui| {
            for (board, texture) in strip.boards.iter().zip(&mut self.textures).take(places) {
                if small_board(ui, size, &strip, board, texture) {
                    let is_new = view.chosen.as_ref() != Some(&board.name);
                    view.chosen = is_new.then(|| board.name.clone());
                    view.scrolled_to = is_new.then_some(strip.boards[0].layer);
                }
            }
        });
        if view != *editor.tab().layer_view() {
            editor.run(TabCommand::ViewLayers(view));
        }
        rest
    }
}

fn header(ui: &mut Ui, editor: &mut Editor, strip: &LayerStrip, view: &mut LayerView) {
    widgets::heading_label(ui, &strip.title);
    let first = strip.boards.first().map_or(0, |board| board.layer);
    let last_first = strip.count.saturating_sub(view.room);
    if last_first > 0 {
        let [first, last, count] =
            [first + 1, first + strip.boards.len(), strip.count].map(|it| grouped(it as u64));
        widgets::quiet(ui, tr!("{first}–{last} of {count}", first, last, count));
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if last_first > 0 {
            let pages = [
                (Heading::Forwards, tr!("Later layers"), last_first.min(first + view.room)),
                (Heading::Backwards, tr!("Earlier layers"), first.saturating_sub(view.room)),
            ];
            for (heading, name, to) in pages {
                let button = widgets::icon_button(ui, Icon::Step(heading), &name, HEADER);
                if button.on_hover_text(name).clicked() {
                    view.scrolled_to = Some(to);
                }
            }
        }
        if editor.can(Command::FollowLayers) {
            let button = widgets::command(ui, editor, Command::FollowLayers, |ui, name, _| {
                let (button, ink) =
                    widgets::face(ui, vec2(60.0, HEADER), name, None, Colours::of(ui).control);
                let (centre, font) = (button.rect.center(), theme::regular(12.5));
                ui.painter().text(centre, Align2::CENTER_CENTER, tr!("Follow"), font, ink);
                button
            });
            if button.clicked() {
                view.clone_from(editor.tab().layer_view());
            }
        }
        if last_first > 2 * view.room && ui.available_width() > 50.0 {
            let mut place = view.scrolled_to.unwrap_or(first).min(last_first);
            ui.spacing_mut().slider_width = (ui.available_width() - 12.0).min(160.0);
            let slider = ui.add(Slider::new(&mut place, 0..=last_first).show_value(false));
            let name = tr!("Scroll through the layers");
            if slider.accessible_name(&name).on_hover_text(name).changed() {
                view.scrolled_to = Some(place);
            }
        }
    });
}

/// Says whether it was clicked.
fn small_board(
    ui: &mut Ui,
    size: Vec2,
    strip: &LayerStrip,
    board: &SmallBoard,
    texture: &mut Option<TextureHandle>,
) -> bool {
    let (name, is_shown) = (&board.name, board.layer == strip.shown);
    let (button, ink) = widgets::face(ui, size, name, Some(is_shown), Color32::TRANSPARENT);
    let inside = button.rect.shrink2(vec2(2.0, GAP));
    let font = if board.layer == strip.current { theme::bold(11.0) } else { theme::regular(11.0) };
    // A long name takes a second line from its picture.
    let mut job = LayoutJob::simple(name.clone(), font, ink, inside.width());
    (job.wrap.max_rows, job.halign) = (2, Align::Center);
    let text = ui.painter().layout_job(job);
    let (picture, foot) = inside.split_top_bottom_at_y(inside.bottom() - text.size().y);
    ui.painter().galley(foot.center_top() + vec2(0.0, 2.0), text, ink);
    let picture = picture.shrink2(vec2(2.0, 0.0));
    paint::upload(ui, &board.bitmap, texture);
    if let Some(texture) = texture {
        let cells = board.bitmap.size;
        paint::stretch(
            ui.painter(),
            texture,
            Placement::fitting(cells, picture).block(cells.rect()),
        );
    }
    button.on_hover_text(tr!("{name}\nClick to keep this layer on show", name)).clicked()
}
