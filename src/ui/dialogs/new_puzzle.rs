use eframe::egui::{Align2, Ui, vec2};

use super::{Dialog, Flow, buttons_row, confirm, keep_left, rooms_row, size_row};
use crate::editor::{Command, DialogId, Editor, FileCommand, Origin};
use crate::grid::Size;
use crate::puzzle::{Kind, Puzzle, cells_for, rooms_in};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets;
use crate::words::tr;

pub struct NewPuzzle {
    kind: &'static Kind,
    size: Size,
    walls: Walls,
}

#[derive(Clone, Copy, PartialEq)]
enum Walls {
    Thick,
    Thin,
    /// Every room is walled in.
    ToCarve,
}

const USUAL_ROOMS: Size = Size::new(12, 12);

impl NewPuzzle {
    pub fn new(editor: &Editor) -> Self {
        // A sample says nothing of what its reader draws, and the first kind is the best known.
        let is_sample = matches!(editor.tab().file().origin(), Origin::Sample(_));
        let first = editor.kinds().iter().next().filter(|_| is_sample);
        Self {
            kind: first.unwrap_or(editor.tab().kind()),
            size: Editor::NEW_SIZE,
            walls: Walls::Thick,
        }
    }

    /// Rooms make sense only where there are walls to put between them.
    fn has_rooms(&self) -> bool {
        let tiles = self.kind.tiles;
        tiles.tile(tiles.solid).is_some_and(|solid| solid.cost.is_none())
    }

    fn walls_row(&mut self, ui: &mut Ui) {
        let choices = [
            (Walls::Thick, tr!("Blocks"), tr!("A wall fills a whole cell")),
            (
                Walls::Thin,
                tr!("Thin, to draw"),
                tr!("Empty rooms. Drag along the lines to add walls"),
            ),
            (
                Walls::ToCarve,
                tr!("Thin, to carve"),
                tr!("Every room is walled in. Drag through rooms to open a way"),
            ),
        ];
        let was_thin = self.is_thin();
        buttons_row(ui, &tr!("Walls"), &mut self.walls, choices);
        if self.is_thin() && !was_thin {
            self.size = cells_for(USUAL_ROOMS);
        }
    }

    fn is_thin(&self) -> bool {
        self.has_rooms() && self.walls != Walls::Thick
    }

    fn puzzle(&self) -> Puzzle {
        match self.is_thin() {
            true => {
                Puzzle::fresh_rooms(self.kind, rooms_in(self.size), self.walls == Walls::ToCarve)
            }
            false => Puzzle::fresh(self.kind, self.size),
        }
    }
}

impl Dialog for NewPuzzle {
    fn title(&self, _: &Editor) -> String {
        tr!("New puzzle")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        kind_cards(ui, editor.kinds().iter(), &mut self.kind);
        ui.add_space(6.0);
        if self.has_rooms() {
            self.walls_row(ui);
        }
        if self.is_thin() {
            rooms_row(ui, &mut self.size)
        } else {
            size_row(ui, &mut self.size)
        }
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let flow =
            confirm(ui, &tr!("Create"), true, || editor.run(FileCommand::New(self.puzzle())));
        keep_left(ui, 96.0 + 140.0 + ui.spacing().item_spacing.x);
        let shaped = Command::Show(DialogId::Shaped);
        widgets::command_button(ui, editor, shaped, &tr!("Shape or name…"), 140.0);
        widgets::command_button(
            ui,
            editor,
            Command::Show(DialogId::Samples),
            &tr!("Samples…"),
            96.0,
        );
        flow
    }
}

pub struct ChangeKind {
    kind: &'static Kind,
}

impl ChangeKind {
    pub fn new(editor: &Editor) -> Self {
        let own = editor.tab().kind();
        let others = editor.kinds().iter().filter(|&kind| kind != own);
        let shared =
            |kind: &&Kind| kind.tiles.iter().filter(|it| own.tiles.by_id(&it.id).is_some()).count();
        Self { kind: others.max_by_key(shared).unwrap_or(own) }
    }
}

impl Dialog for ChangeKind {
    fn title(&self, _: &Editor) -> String {
        tr!("Change the kind")
    }

    fn width(&self) -> f32 {
        480.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        kind_cards(
            ui,
            editor.kinds().iter().filter(|&kind| kind != editor.tab().kind()),
            &mut self.kind,
        );
        widgets::quiet(
            ui,
            tr!(
                "It opens in a new tab, with the same walls and labels, and the markers that it knows."
            ),
        );
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        confirm(ui, &tr!("Change"), true, || {
            editor.run(FileCommand::OpenUnsaved(editor.tab().puzzle().as_kind(self.kind), None));
        })
    }
}

fn kind_cards(ui: &mut Ui, kinds: impl Iterator<Item = &'static Kind>, chosen: &mut &'static Kind) {
    let colours = Colours::of(ui);
    for kind in kinds {
        let width = ui.available_width();
        let summary = ui.painter().layout(
            kind.summary.to_string(),
            theme::regular(12.0),
            colours.quiet,
            width - 24.0,
        );
        let size = vec2(width, 36.0 + summary.size().y);
        let (response, ink) = widgets::face(
            ui,
            size,
            &kind.title.to_string(),
            Some(kind == *chosen),
            colours.control,
        );
        let corner = response.rect.min + vec2(12.0, 8.0);
        ui.painter().text(corner, Align2::LEFT_TOP, kind.title, theme::bold(13.5), ink);
        ui.painter().galley(corner + vec2(0.0, 19.0), summary, colours.quiet);
        if response.clicked() {
            *chosen = kind;
        }
    }
}
