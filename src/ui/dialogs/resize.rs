use eframe::egui::{Color32, TextureHandle, Ui, Vec2};

use super::preview::board_pixels;
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm, size_row};
use crate::editor::{Anchor, Editor, Job, TabCommand};
use crate::grid::{Pos, Rect, Size};
use crate::puzzle::{Puzzle, Tile};
use crate::render::{Pixels, Swatch};
use crate::ui::icons::Icon;
use crate::ui::paint::{self, Placement};
use crate::ui::theme::{Colours, colour};
use crate::ui::widgets;
use crate::words::{Phrase, listed, phrase, tr};

const ANCHOR_NAMES: [[Phrase; 3]; 3] = [
    [phrase!("Top left"), phrase!("Top"), phrase!("Top right")],
    [phrase!("Left"), phrase!("Centre"), phrase!("Right")],
    [phrase!("Bottom left"), phrase!("Bottom"), phrase!("Bottom right")],
];

pub struct Resize {
    size: Size,
    anchor: Anchor,
    survey: Job<(Pixels, Vec<Marker>)>,
    texture: Option<TextureHandle>,
    markers: Vec<Marker>,
}

/// One kind of marker that is on the board.
struct Marker {
    name: String,
    /// Of the least block that holds them all.
    corners: [Pos; 2],
}

fn markers(puzzle: &Puzzle) -> Vec<Marker> {
    let widen = |[first, last]: [Pos; 2], [pos, _]: [Pos; 2]| {
        [Pos::new(first.row, first.col.min(pos.col)), Pos::new(pos.row, last.col.max(pos.col))]
    };
    let marker = |tile: &Tile| {
        let corners = puzzle.board.find_all(tile.letter).map(|pos| [pos; 2]).reduce(widen)?;
        Some(Marker { name: tile.label.to_string().to_lowercase(), corners })
    };
    puzzle.tiles.markers().filter_map(marker).collect()
}

impl Resize {
    pub fn new(editor: &Editor) -> Self {
        let puzzle = editor.tab().puzzle().clone();
        let size = puzzle.size();
        let survey =
            Job::start(editor.background(), move |_| (board_pixels(&puzzle), markers(&puzzle)));
        Self { size, anchor: Anchor::default(), survey, texture: None, markers: Vec::new() }
    }

    fn window(&self, editor: &Editor) -> Rect {
        self.anchor.window(editor.tab().puzzle().size(), self.size)
    }

    fn anchors(&mut self, ui: &mut Ui) {
        for (down, names) in (0..).zip(ANCHOR_NAMES) {
            let label = if down == 0 { tr!("Anchor") } else { String::new() };
            widgets::row(ui, &label, LABEL_WIDTH, |ui| {
                for (across, name) in (0..).zip(names.map(String::from)) {
                    let (anchor, colours) = (Anchor { down, across }, Colours::of(ui));
                    let is_on = anchor == self.anchor;
                    let (response, ink) =
                        widgets::face(ui, Vec2::splat(28.0), &name, Some(is_on), colours.control);
                    Icon::Dot.paint(
                        ui.painter(),
                        response.rect.center(),
                        if is_on { 20.0 } else { 7.0 },
                        ink,
                    );
                    if response.on_hover_text(name).clicked() {
                        self.anchor = anchor;
                    }
                }
            });
        }
    }

    /// Says what would be lost, markers first.
    fn losses(&self, ui: &mut Ui, editor: &Editor) {
        let (puzzle, window) = (editor.tab().puzzle(), self.window(editor));
        let kept = window.intersection(puzzle.size().rect()).unwrap_or_default();
        let cut = (puzzle.size().area() - kept.size.area()) as u64;
        if cut == 0 {
            widgets::quiet(ui, tr!("Nothing is cut."));
            return;
        }
        let is_cut = |marker: &&Marker| marker.corners.iter().any(|&pos| !kept.contains(pos));
        let lost: Vec<&str> = self.markers.iter().filter(is_cut).map(|it| &*it.name).collect();
        let warning = if lost.is_empty() {
            tr!("This cuts {n} cell." | "This cuts {n} cells." % cut)
        } else {
            tr!(
                "This cuts {n} cell, with these markers: {markers}."
                    | "This cuts {n} cells, with these markers: {markers}." % cut,
                markers = listed(lost)
            )
        };
        widgets::error(ui, &warning);
    }
}

impl Dialog for Resize {
    fn title(&self, _: &Editor) -> String {
        tr!("Resize")
    }

    fn width(&self) -> f32 {
        640.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        if let Some(Ok((pixels, markers))) = self.survey.poll() {
            (self.texture, self.markers) = (Some(paint::texture(ui, &pixels, true)), markers);
        }
        let room = beside(ui, 280.0, |ui| {
            size_row(ui, &mut self.size);
            self.anchors(ui);
            ui.add_space(4.0);
            self.losses(ui, editor);
        });
        let (puzzle, window, colours) =
            (editor.tab().puzzle(), self.window(editor), Colours::of(ui));
        let old = puzzle.size().rect();
        let both = Size::new(old.size.rows.max(self.size.rows), old.size.cols.max(self.size.cols));
        let mut place = Placement::fitting(both, room.shrink(10.0));
        place.origin -= Vec2::new(window.origin.col.min(0) as f32, window.origin.row.min(0) as f32)
            * place.zoom;

        let (painter, kept) = (ui.painter(), place.block(window));
        painter.rect_filled(room, 8, colours.canvas);
        let Some(texture) = &self.texture else { return Flow::Stay };
        paint::stretch(painter, texture, place.block(old));
        painter.rect_filled(place.block(old), 0, Color32::from_rgba_unmultiplied(160, 30, 10, 165));
        painter.rect_filled(
            kept,
            0,
            colour(Swatch::of_tile(&puzzle.tiles, puzzle.tiles.blank).fill),
        );
        paint::stretch(&painter.with_clip_rect(kept), texture, place.block(old));
        paint::outline(painter, kept, 1.5, colours.accent);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let window = self.window(editor);
        confirm(ui, &tr!("Resize"), true, || editor.run(TabCommand::Resize(window)))
    }
}
