//! Adding, changing and removing a puzzle's own tiles.

use eframe::egui::{DragValue, Ui, vec2};

use super::colour_choice::colour_choice;
use super::{Dialog, Flow, confirm, rule_tiles};
use crate::editor::{Editor, TabCommand};
use crate::grid::Letter;
use crate::puzzle::{Terrain, Tileset};
use crate::recording::Rgb;
use crate::ui::icons::Icon;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::tr;

pub struct TilesDialog {
    /// As the puzzle has them now.
    tiles: Tileset,
    terrains: Vec<Terrain>,
    extras: Vec<Letter>,
}

impl TilesDialog {
    pub fn new(editor: &Editor) -> Self {
        let tiles = editor.tab().puzzle().tiles.clone();
        let extras = rule_tiles::first_of_each_bundle(tiles.extras());
        let extras = extras.into_iter().map(|(_, letter)| letter).collect();
        Self { terrains: tiles.terrains().collect(), extras, tiles }
    }

    /// Never with the symbol of one that was just removed, whose cells it would take over.
    fn add(&mut self, terrain: Terrain) {
        let wished = char::from(terrain.symbol).to_string();
        let is_free = |symbol: &u8| self.terrains.iter().all(|known| known.symbol != *symbol);
        let symbol = self.tiles.free_symbols(&wished).find(is_free);
        self.terrains.extend(symbol.map(|symbol| Terrain { symbol, ..terrain }));
    }

    fn offers(&mut self, ui: &mut Ui) {
        let own =
            |symbol, name, colour, cost| Terrain { symbol, name, colour: Rgb::hex(colour), cost };
        let others = [
            own(b'T', tr!("Obstacle"), 0x3F7A4F, None),
            own(b'a', tr!("Other"), 0xD9B8E0, Some(3)),
        ];
        let offers: Vec<Terrain> = Terrain::usual().into_iter().chain(others).collect();
        let gap = ui.spacing().item_spacing.x;
        let width = (ui.available_width() + gap) / offers.len() as f32 - gap;
        ui.horizontal(|ui| {
            for offer in offers {
                let tip = offer.cost.map_or(tr!("Adds a tile that blocks the way"), |cost| {
                    tr!("Adds a tile that costs {cost} to enter", cost)
                });
                if widgets::text_button(ui, &offer.name, width, None).on_hover_text(tip).clicked() {
                    self.add(offer);
                }
            }
        });
    }
}

/// Says whether it is to be kept.
fn row(ui: &mut Ui, terrain: &mut Terrain) -> bool {
    let name = terrain.name.clone();
    colour_choice(ui, &tr!("Colour of {name}", name), &mut terrain.colour);
    ui.add(widgets::field(&mut terrain.name, 170.0).char_limit(Terrain::LONGEST_NAME))
        .on_hover_text(tr!("Name of the tile"))
        .accessible_name(tr!("Name of the tile"));
    let (mut cost, mut blocks) = (terrain.cost.unwrap_or(1), terrain.cost.is_none());
    let value = DragValue::new(&mut cost).range(1..=Terrain::HIGHEST_COST).speed(0.1);
    ui.add_enabled(!blocks, value.prefix(tr!("Cost") + " ").min_size(vec2(84.0, CONTROL_HEIGHT)))
        .accessible_name(tr!("Cost of {name}", name))
        .on_hover_text(tr!("What a move onto it costs, from 1 to 999. Floor costs 1"));
    ui.checkbox(&mut blocks, tr!("it bars the way" => "Blocks"))
        .on_hover_text(tr!("No route can enter it"));
    terrain.cost = (!blocks).then_some(cost);
    !widgets::icon_button(ui, Icon::Close, &tr!("Remove {name}", name), CONTROL_HEIGHT)
        .on_hover_text(tr!("Remove this tile. Its cells become floor, or wall if it blocks"))
        .clicked()
}

impl Dialog for TilesDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("Add or edit tiles")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        rule_tiles::show(ui, editor.tab().kind().tiles, &mut self.extras);
        widgets::quiet(
            ui,
            tr!("Click one to add it. Then change its colour, name or cost if you like."),
        );
        ui.add_enabled_ui(self.terrains.len() < Terrain::MOST, |ui| self.offers(ui));
        ui.add_space(6.0);
        self.terrains.retain_mut(|terrain| {
            ui.push_id(terrain.symbol, |ui| ui.horizontal(|ui| row(ui, terrain)).inner).inner
        });
        if let Err(fault) = editor.tab().kind().tiles.with_terrains(&self.terrains) {
            widgets::error(ui, &fault);
        }
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let is_valid = editor.tab().kind().tiles.with_terrains(&self.terrains).is_ok();
        confirm(ui, &tr!("Done"), is_valid, || {
            editor.run(TabCommand::SetTiles(self.terrains.clone(), self.extras.clone()))
        })
    }
}
