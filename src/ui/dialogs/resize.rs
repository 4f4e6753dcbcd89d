use eframe::egui::{Ui, Vec2};

use super::preview::{Preview, board_pixels};
use super::{
    Dialog, Flow, LABEL_WIDTH, beside, buttons_row, confirm, in_proportion, rooms_row, size_row,
};
use crate::editor::{Anchor, Editor, TabCommand};
use crate::grid::{Pos, Size};
use crate::puzzle::{Puzzle, Reshape, Role, Tile};
use crate::ui::icons::Icon;
use crate::ui::theme::Colours;
use crate::ui::widgets;
use crate::words::{Phrase, listed, phrase, sentences, tr};

const ANCHOR_NAMES: [[Phrase; 3]; 3] = [
    [phrase!("Top left"), phrase!("Top"), phrase!("Top right")],
    [phrase!("Left"), phrase!("Centre"), phrase!("Right")],
    [phrase!("Bottom left"), phrase!("Bottom"), phrase!("Bottom right")],
];

pub struct Resize {
    old: Size,
    size: Size,
    stretches: bool,
    keeps_proportions: bool,
    anchor: Anchor,
    /// Whether the outer wall goes with the edge, if there is one.
    moves_wall: Option<bool>,
    preview: Preview<Reshape, Outcome>,
}

/// What a resize would do, apart from what its picture shows.
#[derive(Clone, Default)]
struct Outcome {
    /// The names of those that there would be fewer of.
    markers: String,
    lost_labels: usize,
    scale: String,
}

fn outcome(old: &Puzzle, new: &Puzzle) -> Outcome {
    let count =
        |puzzle: &Puzzle, tile: &Tile| puzzle.tiles.find_marker(&puzzle.board, tile.letter).count();
    let is_lost = |tile: &&Tile| {
        matches!(tile.role, Role::Marker | Role::Unique)
            && tile.letter == tile.plain
            && count(new, tile) < count(old, tile)
    };
    Outcome {
        markers: listed(old.tiles.iter().filter(is_lost).map(|it| it.label.lowercase())),
        lost_labels: old.details.annotations.len() - new.details.annotations.len(),
        scale: new_scale(old, new),
    }
}

fn new_scale(old: &Puzzle, new: &Puzzle) -> String {
    let (before, after) = (old.size(), new.size());
    // Rounding to whole cells is no change of shape.
    let skew = (after.rows * before.cols - after.cols * before.rows).abs();
    match new.details.scale.filter(|&scale| Some(scale) != old.details.scale) {
        Some(scale) if skew > before.longest_side() => {
            tr!(
                "A cell becomes {length} long on average, so lengths will be rough.",
                length = scale.spell(1.0)
            )
        }
        Some(scale) => tr!("A cell becomes {length} long.", length = scale.spell(1.0)),
        None => String::new(),
    }
}

impl Resize {
    pub fn new(editor: &Editor) -> Self {
        let puzzle = editor.tab().puzzle();
        Self {
            old: puzzle.size(),
            size: puzzle.size(),
            stretches: false,
            keeps_proportions: true,
            anchor: Anchor::default(),
            moves_wall: puzzle.has_outer_wall().then_some(true),
            preview: Preview::crisp(),
        }
    }

    fn reshape(&self, puzzle: &Puzzle) -> Reshape {
        let mut window = self.anchor.window(puzzle.size(), self.size);
        if puzzle.details.thin_walls {
            // The rooms have to stay on odd rows and columns.
            window.origin = Pos::new(window.origin.row & !1, window.origin.col & !1);
        }
        match self.moves_wall {
            _ if self.stretches => Reshape::Stretch(self.size),
            Some(true) => Reshape::MoveEdges(window),
            _ => Reshape::Frame { window, outside: puzzle.tiles.blank },
        }
    }

    fn ways(&mut self, ui: &mut Ui) {
        let ways = [
            (
                false,
                tr!("Add or cut"),
                tr!("Moves the edges, and leaves the map as large as it is"),
            ),
            (
                true,
                tr!("Scale the map"),
                tr!("The same map in more cells or fewer, with its labels"),
            ),
        ];
        buttons_row(ui, &tr!("How"), &mut self.stretches, ways);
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

    fn outcome(&self, ui: &mut Ui) {
        let kept = Size::new(self.old.rows.min(self.size.rows), self.old.cols.min(self.size.cols));
        let Outcome { markers, lost_labels, scale } =
            self.preview.value().cloned().unwrap_or_default();
        let cut = self.old.area() - kept.area();
        let cells = match (self.stretches, markers.is_empty()) {
            _ if cut == 0 => String::new(),
            (true, true) => tr!("Narrow passages may close."),
            (true, false) => {
                tr!("Narrow passages may close, and markers merge: {markers}.", markers)
            }
            (false, true) => tr!("This cuts {n} cell." | "This cuts {n} cells." % cut),
            (false, false) => tr!(
                "This cuts {n} cell, with these markers: {markers}."
                    | "This cuts {n} cells, with these markers: {markers}." % cut,
                markers
            ),
        };
        let labels = (lost_labels > 0).then(|| {
            tr!("{n} label or arrow is lost." | "{n} labels or arrows are lost." % lost_labels)
        });
        match sentences([cells].into_iter().chain(labels)) {
            warning if !warning.is_empty() => widgets::error(ui, &warning),
            _ if self.stretches => widgets::quiet(ui, tr!("Each marker stays one cell.")),
            _ => widgets::quiet(ui, tr!("Nothing is cut.")),
        };
        if !scale.is_empty() {
            widgets::quiet(ui, scale);
        }
    }
}

fn option(ui: &mut Ui, is_on: &mut bool, name: String, tip: String) {
    widgets::row(ui, "", LABEL_WIDTH, |ui| ui.checkbox(is_on, name).on_hover_text(tip));
}

impl Dialog for Resize {
    fn title(&self, _: &Editor) -> String {
        tr!("Resize")
    }

    fn width(&self) -> f32 {
        640.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let room = beside(ui, 280.0, |ui| {
            let before = self.size;
            if editor.tab().puzzle().details.thin_walls {
                rooms_row(ui, &mut self.size);
            } else {
                self.ways(ui);
                size_row(ui, &mut self.size);
            }
            if self.stretches {
                if self.keeps_proportions {
                    self.size = in_proportion(self.old, before, self.size, 1);
                }
                let tip = tr!("Rows and columns change together");
                option(ui, &mut self.keeps_proportions, tr!("Keep proportions"), tip);
            } else {
                self.anchors(ui);
                if let Some(moves_wall) = &mut self.moves_wall {
                    let tip = tr!("The wall round the board goes to the new edge, with its exits");
                    option(ui, moves_wall, tr!("Move the outer wall"), tip);
                }
            }
            let old = editor.tab().puzzle().clone();
            self.preview.follow(ui, editor.background(), &self.reshape(&old), move |reshape, _| {
                let new = old.reshaped(reshape);
                Ok((outcome(&old, &new), board_pixels(&new)))
            });
            ui.add_space(4.0);
            self.outcome(ui);
        });
        self.preview.paint(ui, room);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let reshape = self.reshape(editor.tab().puzzle());
        confirm(ui, &tr!("Resize"), true, || editor.run(TabCommand::Resize(reshape)))
    }
}
