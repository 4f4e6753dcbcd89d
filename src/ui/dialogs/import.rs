//! Input that needs the user's help: which case to open, or what its symbols mean.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use super::preview::{Preview, board_pixels};
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm, kind_row};
use crate::editor::{Editor, FileCommand, Unread};
use crate::formats::{self, Hints, LAYER_PREFIX, Loaded, ReadError, Remedy};
use crate::puzzle::{Kinds, Puzzle};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::{self, grouped, sentences, tr};

const SIDE: f32 = 300.0;
const LAYER_WIDTH: f32 = 140.0;
/// Text with more symbols than this is not a grid.
const MOST_SYMBOLS: usize = 64;

pub struct Cases {
    loaded: Loaded,
    path: Option<PathBuf>,
    chosen: usize,
    preview: Preview<Puzzle, ()>,
}

impl Cases {
    pub fn new(loaded: Loaded, path: Option<PathBuf>) -> Self {
        let chosen = loaded.cases.first_with_cells().unwrap_or(0);
        Self { loaded, path, chosen, preview: Preview::new(true) }
    }
}

impl Dialog for Cases {
    fn title(&self, _: &Editor) -> String {
        tr!("This input holds {n} case" | "This input holds {n} cases" % self.loaded.cases.len())
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let cases = &self.loaded.cases;
        let rect = beside(ui, SIDE, |ui| {
            ScrollArea::vertical().id_salt("cases").max_height(SIDE).show_rows(
                ui,
                CONTROL_HEIGHT,
                cases.len(),
                |ui, rows| {
                    for (index, case) in rows.filter_map(|index| Some((index, cases.get(index)?))) {
                        let carried = case
                            .kind
                            .settings
                            .iter()
                            .filter(|setting| case.kind.judge.carries(setting));
                        let values: String = carried
                            .map(|setting| format!(", {} {}", setting.key, case.setting(setting)))
                            .collect();
                        let text = tr!(
                            "Case {number}: {size}{values}",
                            values,
                            number = index + 1,
                            size = case.size()
                        );
                        let is_on = Some(index == self.chosen);
                        let button = ui.add_enabled_ui(case.size().area() > 0, |ui| {
                            widgets::text_button(ui, &text, ui.available_width(), is_on)
                        });
                        if button
                            .inner
                            .on_disabled_hover_text(tr!("This case has no cells"))
                            .clicked()
                        {
                            self.chosen = index;
                        }
                    }
                },
            );
        });
        let Some(chosen) = cases.get(self.chosen) else { return Flow::Stay };
        self.preview.follow(ui, editor.background(), &chosen, |case, _| match case.size().area() {
            0 => Err(tr!("This case has no cells.")),
            _ => Ok(((), board_pixels(&case))),
        });
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, &tr!("Open"), true, || {
            let (loaded, path) = (self.loaded.clone(), self.path.clone());
            editor.run(FileCommand::OpenLoaded { loaded, case: Some(self.chosen), path });
        })
    }
}

pub struct Import {
    bytes: Arc<[u8]>,
    path: Option<PathBuf>,
    error: ReadError,
    /// Each with its count.
    symbols: Vec<(String, usize)>,
    hints: Hints,
    preview: Preview<Hints, Loaded>,
}

impl Import {
    pub fn new(unread: Unread, path: Option<PathBuf>, kinds: Kinds) -> Self {
        let Unread { bytes, error, symbols } = unread;
        // With a kind chosen from the start, so can the tiles be.
        let kind = kinds.iter().next().filter(|_| matches!(error.remedy, Some(Remedy::MapSymbols)));
        Self {
            bytes,
            path,
            error,
            symbols,
            hints: Hints { kind, ..Hints::default() },
            preview: Preview::new(true),
        }
    }

    fn is_tiled_map(&self) -> bool {
        self.symbols.first().is_some_and(|(symbol, _)| symbol.starts_with(LAYER_PREFIX))
    }

    fn controls(&mut self, ui: &mut Ui, editor: &Editor) {
        let is_map = self.is_tiled_map();
        let kinds = match &self.error.remedy {
            Some(Remedy::ChooseKind(kinds)) => kinds.clone(),
            _ => editor.kinds().iter().collect(),
        };
        if let Some(kind) = kind_row(ui, kinds.into_iter(), self.hints.kind) {
            self.hints = Hints { kind: Some(kind), ..Hints::default() };
        }
        ui.add_enabled_ui(self.hints.kind.is_some(), |ui| {
            for (index, (symbol, count)) in self.symbols.iter().take(MOST_SYMBOLS).enumerate() {
                let (label, width) = match symbol.strip_prefix(LAYER_PREFIX) {
                    Some(layer) => (words::one_line(layer, 18).to_string(), LAYER_WIDTH),
                    None if is_map => (
                        tr!("Tile {symbol}  ×{count}", symbol, count = grouped(*count as u64)),
                        LAYER_WIDTH,
                    ),
                    None if symbol.trim().is_empty() => {
                        (tr!("Space  ×{count}", count = grouped(*count as u64)), LABEL_WIDTH)
                    }
                    None => (
                        format!("{}  ×{}", words::shortened(symbol, 6), grouped(*count as u64)),
                        LABEL_WIDTH,
                    ),
                };
                ui.push_id(index, |ui| {
                    widgets::row(ui, &label, width, |ui| choose_tile(ui, symbol, &mut self.hints))
                });
            }
        });
    }
}

fn choose_tile(ui: &mut Ui, symbol: &str, hints: &mut Hints) {
    let Hints { kind, symbols, .. } = hints;
    let mapped = symbols.iter().find(|(known, _)| known == symbol);
    let tile = mapped.zip(*kind).and_then(|((_, id), kind)| kind.tiles.by_id(id));
    let shown = tile.map_or(tr!("Automatic"), |tile| tile.label.to_string());
    let name = tr!("Tile for {symbol}", symbol = words::shortened(symbol, 48));
    widgets::choice(ui, &name, &shown, ui.available_width(), |ui| {
        for offered in kind.iter().flat_map(|kind| kind.tiles.paintable()) {
            if widgets::option(ui, Some(offered) == tile, &offered.label.to_string(), "") {
                symbols.retain(|(known, _)| known != symbol);
                symbols.push((symbol.to_owned(), offered.id.to_string()));
            }
        }
    });
}

impl Dialog for Import {
    fn title(&self, _: &Editor) -> String {
        if self.is_tiled_map() {
            tr!("What blocks the way?")
        } else {
            tr!("What do these symbols mean?")
        }
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let (bytes, path, kinds) = (self.bytes.clone(), self.path.clone(), editor.kinds());
        let advice = if self.is_tiled_map() {
            let guesses =
                self.preview.value().into_iter().flat_map(|loaded| loaded.notices.clone());
            sentences(
                [tr!("Choose a tile for a whole layer, or for one of the map's tiles.")]
                    .into_iter()
                    .chain(guesses),
            )
        } else {
            tr!("Choose the puzzle, and then a tile for each symbol that it does not know.")
        };
        widgets::quiet(ui, advice);
        let rect = beside(ui, SIDE, |ui| self.controls(ui, editor));
        self.preview.follow(ui, editor.background(), &self.hints, move |hints, _| {
            let loaded = formats::read_bytes(&bytes, path.as_deref(), kinds, &hints);
            let loaded = loaded.map_err(|error| ReadError { file: None, ..error }.to_string())?;
            let first = loaded.cases.first_with_cells().and_then(|case| loaded.cases.get(case));
            let pixels = board_pixels(&first.ok_or(tr!("It has no cells."))?);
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
