//! Input that needs the user's help: which case to open, or what its symbols mean.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{ScrollArea, Ui};

use super::preview::{Preview, board_pixels};
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm, kind_row};
use crate::editor::{Editor, FileCommand, Unread};
use crate::formats::{self, Hints, Loaded, ReadError, Remedy};
use crate::puzzle::{Kinds, Puzzle};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::{self, tr};

const SIDE: f32 = 300.0;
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
        format!("This input holds {}", words::counted(self.loaded.cases.len() as u64, "case"))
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
                        let text = format!("Case {}: {}{values}", index + 1, case.size());
                        let is_on = Some(index == self.chosen);
                        let button = ui.add_enabled_ui(case.size().area() > 0, |ui| {
                            widgets::text_button(ui, &text, ui.available_width(), is_on)
                        });
                        if button.inner.on_disabled_hover_text("This case has no cells").clicked() {
                            self.chosen = index;
                        }
                    }
                },
            );
        });
        let Some(chosen) = cases.get(self.chosen) else { return Flow::Stay };
        self.preview.follow(ui, editor.background(), &chosen, |case, _| match case.size().area() {
            0 => Err("This case has no cells.".to_owned()),
            _ => Ok(((), board_pixels(&case))),
        });
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, "Open", true, || {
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
            hints: Hints { kind, symbols: Vec::new() },
            preview: Preview::new(true),
        }
    }

    fn controls(&mut self, ui: &mut Ui, editor: &Editor) {
        let kinds = match &self.error.remedy {
            Some(Remedy::ChooseKind(kinds)) => kinds.clone(),
            _ => editor.kinds().iter().collect(),
        };
        if let Some(kind) = kind_row(ui, kinds.into_iter(), self.hints.kind) {
            self.hints = Hints { kind: Some(kind), symbols: Vec::new() };
        }
        ui.add_enabled_ui(self.hints.kind.is_some(), |ui| {
            for (symbol, count) in self.symbols.iter().take(MOST_SYMBOLS) {
                let name = if symbol.trim().is_empty() {
                    "Space".to_owned()
                } else {
                    symbol.chars().take(6).collect()
                };
                let mapped = self.hints.symbols.iter().position(|(known, _)| known == symbol);
                let tile = mapped
                    .and_then(|index| self.hints.kind?.tiles.by_id(&self.hints.symbols[index].1));
                let shown = tile.map_or(tr!("Automatic"), |tile| tile.label.to_string());
                widgets::row(
                    ui,
                    &format!("{name}  ×{}", words::grouped(*count as u64)),
                    LABEL_WIDTH,
                    |ui| {
                        widgets::choice(
                            ui,
                            &format!("Tile for {symbol}"),
                            &shown,
                            ui.available_width(),
                            |ui| {
                                for offered in
                                    self.hints.kind.iter().flat_map(|kind| kind.tiles.paintable())
                                {
                                    if widgets::option(
                                        ui,
                                        Some(offered) == tile,
                                        &offered.label.to_string(),
                                        "",
                                    ) {
                                        self.hints.symbols.retain(|(known, _)| known != symbol);
                                        self.hints
                                            .symbols
                                            .push((symbol.clone(), offered.id.to_string()));
                                    }
                                }
                            },
                        );
                    },
                );
            }
        });
    }
}

impl Dialog for Import {
    fn title(&self, _: &Editor) -> String {
        "What do these symbols mean?".to_owned()
    }

    fn width(&self) -> f32 {
        620.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let (bytes, path, kinds) = (self.bytes.clone(), self.path.clone(), editor.kinds());
        widgets::quiet(
            ui,
            "Choose the puzzle, and then a tile for each symbol that it does not know.",
        );
        let rect = beside(ui, SIDE, |ui| self.controls(ui, editor));
        self.preview.follow(ui, editor.background(), &self.hints, move |hints, _| {
            let loaded = formats::read_bytes(&bytes, path.as_deref(), kinds, &hints);
            let loaded = loaded.map_err(|error| ReadError { file: None, ..error }.to_string())?;
            let first = loaded.cases.first_with_cells().and_then(|case| loaded.cases.get(case));
            let pixels = board_pixels(&first.ok_or("It has no cells.")?);
            Ok((loaded, pixels))
        });
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let loaded = self.preview.value();
        confirm(ui, "Import", loaded.is_some(), || {
            if let Some(loaded) = loaded.cloned() {
                editor.run(FileCommand::OpenLoaded { loaded, case: None, path: None });
            }
        })
    }
}
