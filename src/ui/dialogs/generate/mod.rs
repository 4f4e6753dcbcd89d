mod order;
mod recipe_rows;
mod shape;

use eframe::egui::Ui;

use super::preview::Preview;
use super::{
    Dialog, Flow, beside, close_button, default_button, in_proportion, kind_row, rooms_row,
    size_row,
};
use crate::editor::{Command, DialogId, Editor, FileCommand, PictureAction};
use crate::grid::Size;
use crate::puzzle::{Kind, Mask, MaskShape, Recipe};
use crate::ui::widgets;
use crate::words::tr;
use order::{Made, Order};
use shape::ShapeChoice;

/// A board smaller than this has no room to show what a generator does.
const SMALLEST_START: i32 = 15;

pub struct Generate {
    /// There is none if no kind has a generator.
    order: Option<Order>,
    preview: Preview<Order, Made>,
    text_has_had_focus: bool,
}

fn first_order(kind: &'static Kind, size: Size, seed: u64) -> Option<Order> {
    let recipe = Recipe::new(kind, kind.generators.first()?, size, seed);
    Some(Order { recipe, shape: ShapeChoice::Rectangle, is_sized: false })
}

fn has_shapes(kind: &Kind) -> bool {
    kind.generators.iter().any(|generator| generator.takes_a_guide())
}

impl Generate {
    pub fn new(editor: &Editor) -> Self {
        Self::among(editor, |_| true)
    }

    /// For a maze to print: in the outline of a picture, or with none, a heart to begin with.
    pub fn shaped(editor: &Editor, picture: Option<Mask>) -> Self {
        let mut dialog = Self::among(editor, has_shapes);
        let shape = match picture {
            Some(_) => ShapeChoice::Picture(picture),
            None => ShapeChoice::BuiltIn(MaskShape::Heart),
        };
        dialog.order.iter_mut().for_each(|order| reshape(order, shape.clone()));
        dialog
    }

    fn among(editor: &Editor, is_wanted: fn(&Kind) -> bool) -> Self {
        let puzzle = editor.tab().puzzle();
        let Size { rows, cols } = puzzle.size();
        let size = Size::new(rows.max(SMALLEST_START), cols.max(SMALLEST_START));
        let kinds = [puzzle.kind].into_iter().chain(editor.kinds().iter());
        let mut order =
            kinds.filter(|kind| is_wanted(kind)).find_map(|it| first_order(it, size, 1));
        if let Some(order) = order.as_mut().filter(|_| puzzle.details.thin_walls) {
            order.recipe.set(Recipe::THIN.key, "yes").ok();
        }
        Self { order, preview: Preview::crisp(), text_has_had_focus: false }
    }

    /// Says whether a picture is wanted.
    fn controls(&mut self, ui: &mut Ui, editor: &Editor) -> bool {
        let Some(order) = &mut self.order else { return false };
        let kinds = editor.kinds().iter().filter(|kind| !kind.generators.is_empty());
        let other = kind_row(ui, kinds, Some(order.recipe.kind))
            .and_then(|kind| first_order(kind, order.recipe.size, order.recipe.seed));
        other.into_iter().for_each(|other| *order = other);
        if has_shapes(order.recipe.kind)
            && let Some(shape) = order.shape.row(ui, editor)
        {
            reshape(order, shape);
            self.text_has_had_focus = false;
        }
        let wants_picture = order.shape.details(ui, &mut self.text_has_had_focus);
        if !order.shape.is_on_board() {
            let is_own = order.is_sized || order.shape == ShapeChoice::Rectangle;
            let made = self.preview.latest().filter(|_| !is_own);
            let mut size = made.map_or(order.recipe.size, |made| made.recipe.size);
            let before = size;
            if order.recipe.has_thin_walls() {
                rooms_row(ui, &mut size)
            } else {
                size_row(ui, &mut size)
            }
            if size != before {
                // An outline keeps its shape, so changing one side alone would only add a margin.
                let follows = order.shape != ShapeChoice::Rectangle;
                order.recipe.size =
                    if follows { in_proportion(before, before, size, 2) } else { size };
                order.is_sized = true;
            }
        }
        recipe_rows::show(ui, &mut order.recipe);
        wants_picture
    }
}

/// An outline is mostly for paper, so the first one brings all that a printed maze has.
fn reshape(order: &mut Order, shape: ShapeChoice) {
    if order.shape == ShapeChoice::Rectangle && !shape.is_on_board() {
        let switches = order.recipe.generator.settings.iter().filter(|it| it.form.is_yes_or_no());
        switches.for_each(|it| order.recipe.set(it.key, "yes").expect("it is one of the choices"));
    }
    (order.shape, order.is_sized) = (shape, false);
}

impl Dialog for Generate {
    fn title(&self, _: &Editor) -> String {
        tr!("Generate a puzzle")
    }

    fn width(&self) -> f32 {
        800.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let mut wants_picture = false;
        let rect = beside(ui, 380.0, |ui| {
            wants_picture = self.controls(ui, editor);
            if let Some(shortfall) = self.preview.value().and_then(|made| made.shortfall.as_ref()) {
                widgets::error(ui, shortfall);
            }
        });
        let Some(order) = &self.order else { return Flow::Close };
        let drawn = editor.tab().puzzle().clone();
        self.preview.follow(ui, editor.background(), order, move |order, progress| {
            order.make(&drawn, progress)
        });
        self.preview.paint(ui, rect);
        if wants_picture {
            editor.run(Command::Picture(PictureAction::Outline));
        }
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let made = self.preview.value();
        let creates = default_button(ui, &tr!("Create"), made.is_some());
        let can_replay = self.order.as_ref().is_some_and(|order| order.recipe.can_be_replayed());
        let replays = can_replay && {
            let button = ui.add_enabled_ui(made.is_some(), |ui| {
                widgets::text_button(ui, &tr!("Watch it being made"), 0.0, None)
            });
            button
                .inner
                .on_hover_text(tr!("Creates it, and replays the generator on the timeline"))
                .clicked()
        };
        let is_for_paper = self.preview.latest().is_some_and(|it| it.puzzle.details.thin_walls);
        let prints = is_for_paper && {
            let button = ui.add_enabled_ui(made.is_some(), |ui| {
                widgets::text_button(ui, &tr!("Print…"), 0.0, None)
            });
            button.inner.on_hover_text(tr!("Creates it, and makes a page of it")).clicked()
        };
        if let Some(made) = made.filter(|_| creates || replays || prints) {
            let watched = replays.then(|| made.recipe.clone());
            editor.run(FileCommand::OpenUnsaved(made.titled(replays), watched));
            if prints {
                editor.run(Command::Show(DialogId::Print));
            }
            return Flow::Close;
        }
        let flow = close_button(ui, &tr!("Cancel"));
        if let Some(difficulty) = self.preview.latest().and_then(|made| made.difficulty) {
            ui.add_space(8.0);
            widgets::quiet(ui, tr!("Difficulty {difficulty} of 100", difficulty)).on_hover_text(
                tr!("Measured from the wrong turns that leave the route, and their depth"),
            );
        }
        flow
    }
}
