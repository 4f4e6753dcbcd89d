//! Which layers and tiles of a Tiled map block the way.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Ui;

use super::preview::{Preview, board_pixels};
use super::{Dialog, Flow, beside, confirm, kind_choice};
use crate::editor::{Editor, FileCommand, Unread};
use crate::formats::{self, Hints, LAYER_PREFIX, Loaded, ReadError};
use crate::puzzle::Kinds;
use crate::ui::widgets;
use crate::words::{self, grouped, sentences, tr};

const SIDE: f32 = 300.0;
const NAME_WIDTH: f32 = 130.0;
const MOST_LISTED: usize = 64;

pub struct TiledDialog {
    bytes: Arc<[u8]>,
    path: Option<PathBuf>,
    /// The layers and then the tile numbers, each with its count.
    parts: Vec<(String, usize)>,
    hints: Hints,
    preview: Preview<Hints, Loaded>,
}

impl TiledDialog {
    pub fn new(unread: Unread, path: Option<PathBuf>, kinds: Kinds) -> Self {
        let hints = Hints { kind: kinds.iter().next(), ..Hints::default() };
        Self {
            bytes: unread.bytes,
            path,
            parts: unread.map_parts,
            hints,
            preview: Preview::crisp(),
        }
    }

    fn controls(&mut self, ui: &mut Ui, editor: &Editor) {
        widgets::row(ui, &tr!("Puzzle"), NAME_WIDTH, |ui| {
            let kinds = editor.kinds().iter().filter(|kind| !kind.tiles.takes_symbols);
            if let Some(kind) = kind_choice(ui, kinds, self.hints.kind, ui.available_width()) {
                self.hints = Hints { kind: Some(kind), ..Hints::default() };
            }
        });
        for (index, (part, count)) in self.parts.iter().take(MOST_LISTED).enumerate() {
            let label = match part.strip_prefix(LAYER_PREFIX) {
                Some(layer) => words::one_line(layer, 18),
                None => tr!("Tile {part}  ×{count}", part, count = grouped(*count as u64)),
            };
            ui.push_id(index, |ui| {
                widgets::row(ui, &label, NAME_WIDTH, |ui| choose_tile(ui, part, &mut self.hints))
            });
        }
    }
}

fn choose_tile(ui: &mut Ui, part: &str, hints: &mut Hints) {
    let Hints { kind, symbols, .. } = hints;
    let mapped = symbols.iter().find(|(known, _)| known == part);
    let tile = mapped.zip(*kind).and_then(|((_, id), kind)| kind.tiles.by_id(id));
    let shown = tile.map_or(tr!("Automatic"), |tile| tile.label.to_string());
    let name = tr!("Tile for {symbol}", symbol = words::shortened(part, 48));
    widgets::choice(ui, &name, &shown, ui.available_width(), |ui| {
        for offered in kind.iter().flat_map(|kind| kind.tiles.paintable()) {
            if widgets::option(ui, Some(offered) == tile, &offered.label.to_string(), "") {
                symbols.retain(|(known, _)| known != part);
                symbols.push((part.to_owned(), offered.id.to_string()));
            }
        }
    })
    .on_hover_text(name);
}

impl Dialog for TiledDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("What blocks the way?")
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let (bytes, path, kinds) = (self.bytes.clone(), self.path.clone(), editor.kinds());
        let advice = tr!("Choose a tile for a whole layer, or for one of the map's tiles.");
        let guesses = self.preview.value().into_iter().flat_map(|loaded| &loaded.notices);
        widgets::quiet(ui, sentences([&advice].into_iter().chain(guesses)));
        let rect = beside(ui, SIDE, |ui| self.controls(ui, editor));
        self.preview.follow(ui, editor.background(), &self.hints, move |hints, _| {
            let loaded = formats::read_bytes(&bytes, path.as_deref(), kinds, &hints);
            let loaded = loaded.map_err(|error| ReadError { file: None, ..error }.to_string())?;
            let pixels = board_pixels(loaded.cases.first().ok_or(tr!("It has no cells."))?);
            Ok((loaded, pixels))
        });
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let loaded = self.preview.value();
        confirm(ui, &tr!("Import"), loaded.is_some(), || {
            if let Some(loaded) = loaded.cloned() {
                editor.run(FileCommand::OpenLoaded { loaded, case: None, path: None });
            }
        })
    }
}
