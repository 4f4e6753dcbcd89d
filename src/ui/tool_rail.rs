//! The left panel in a slim window: the tools and tiles in one column, until it is unfolded.

use eframe::egui::{
    Align, Color32, Frame, Layout, Margin, Rect, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};

use super::icons::Icon;
use super::{paint, tools_panel, widgets};
use crate::editor::{Command, Editor, Heading, TabCommand, palette};
use crate::puzzle::Tile;
use crate::render::Swatch;
use crate::words::tr;

const WIDTH: f32 = 44.0;
const BUTTON: Vec2 = vec2(32.0, 27.0);

#[derive(Default)]
pub struct ToolRail {
    is_unfolded: bool,
}

impl ToolRail {
    pub fn width(&self, editor: &Editor) -> f32 {
        if self.is_unfolded || editor.tab().is_aligning() { tools_panel::WIDTH } else { WIDTH }
    }

    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor) {
        if editor.tab().is_aligning() {
            tools_panel::show(ui, editor, |_| {});
        } else if self.is_unfolded {
            tools_panel::show(ui, editor, |ui| self.fold_button(ui));
        } else {
            ScrollArea::vertical().id_salt("rail").auto_shrink(false).show(ui, |ui| {
                Frame::new().inner_margin(Margin::same(6)).show(ui, |ui| self.column(ui, editor))
            });
        }
    }

    /// At the end of the panel's first heading.
    fn fold_button(&mut self, ui: &mut Ui) {
        let place =
            Rect::from_min_size(ui.cursor().min + vec2(0.0, 4.0), vec2(ui.available_width(), 24.0));
        let place = UiBuilder::new().max_rect(place).layout(Layout::right_to_left(Align::Min));
        let (icon, name) = (Icon::Phase(Heading::Backwards), tr!("Fold the panel"));
        let button = widgets::icon_button(&mut ui.new_child(place), icon, &name, 22.0);
        self.is_unfolded &= !button.on_hover_text(name).clicked();
    }

    fn column(&mut self, ui: &mut Ui, editor: &mut Editor) {
        ui.spacing_mut().item_spacing.y = 1.0;
        let name = tr!("More tools, tiles and settings");
        let button = widgets::icon_button(ui, Icon::Phase(Heading::Forwards), &name, BUTTON.x);
        self.is_unfolded |= button.on_hover_text(name).clicked();
        ui.add_enabled_ui(editor.tab().play().is_none(), |ui| {
            ui.separator();
            for tool in tools_panel::shown_tools(editor) {
                widgets::command(ui, editor, Command::Tool(tool), |ui, name, is_on| {
                    let (button, ink) =
                        widgets::face(ui, BUTTON, name, is_on, Color32::TRANSPARENT);
                    Icon::Tool(tool).paint(ui.painter(), button.rect.center(), 18.0, ink);
                    button
                });
            }
            ui.separator();
            let tiles = editor.tab().puzzle().tiles.clone();
            (0..).zip(palette(&tiles)).for_each(|(entry, family)| tile(ui, editor, entry, family));
        });
    }
}

/// A click on the chosen family takes its next member, as its digit does.
fn tile(ui: &mut Ui, editor: &mut Editor, entry: u8, family: &[Tile]) {
    let chosen = family.iter().position(|tile| tile.letter == editor.tab().tile());
    let shown = &family[chosen.unwrap_or(0)];
    let name = shown.family_label().to_string();
    let (button, _) =
        widgets::face(ui, BUTTON, &name, Some(chosen.is_some()), Color32::TRANSPARENT);
    let square = Rect::from_center_size(button.rect.center(), Vec2::splat(19.0));
    paint::swatch(
        ui.painter(),
        square,
        Swatch::of_tile(&editor.tab().puzzle().tiles, shown.letter),
    );
    let button = button.on_hover_ui(|ui| {
        ui.label(shown.label.to_string());
        widgets::quiet(ui, tools_panel::tile_tip(shown, entry));
        if family.len() > 1 {
            widgets::quiet(ui, tr!("Click again for the next"));
        }
    });
    if button.clicked() {
        let next = chosen.map_or(0, |index| (index + 1) % family.len());
        editor.run(TabCommand::ChooseTile(family[next].letter));
    }
}
