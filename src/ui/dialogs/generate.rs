use eframe::egui::{DragValue, Ui, vec2};

use super::preview::{Preview, board_pixels};
use super::{Dialog, Flow, LABEL_WIDTH, beside, close_button, default_button, kind_row, size_row};
use crate::editor::{Editor, FileCommand};
use crate::grid::Size;
use crate::puzzle::{Kind, Puzzle, Recipe};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::{settings, widgets};
use crate::words::tr;

/// A board smaller than this has no room to show what a generator does.
const SMALLEST_START: i32 = 15;

pub struct Generate {
    /// There is none if no kind has a generator.
    recipe: Option<Recipe>,
    preview: Preview<Recipe, Made>,
}

struct Made {
    puzzle: Puzzle,
    /// How it falls short of the settings.
    shortfall: Option<String>,
}

fn first_recipe(kind: &'static Kind, size: Size, seed: u64) -> Option<Recipe> {
    Some(Recipe::new(kind, kind.generators.first()?, size, seed))
}

impl Generate {
    pub fn new(editor: &Editor) -> Self {
        let Size { rows, cols } = editor.tab().puzzle().size();
        let size = Size::new(rows.max(SMALLEST_START), cols.max(SMALLEST_START));
        let mut kinds = [editor.tab().kind()].into_iter().chain(editor.kinds().iter());
        Self {
            recipe: kinds.find_map(|kind| first_recipe(kind, size, 1)),
            preview: Preview::new(true),
        }
    }
}

fn controls(ui: &mut Ui, editor: &Editor, recipe: &mut Recipe) {
    let kinds = editor.kinds().iter().filter(|kind| !kind.generators.is_empty());
    let other = kind_row(ui, kinds, Some(recipe.kind))
        .and_then(|kind| first_recipe(kind, recipe.size, recipe.seed));
    other.into_iter().for_each(|other| *recipe = other);
    let (name, shown) = (tr!("Generator"), recipe.generator.title.to_string());
    widgets::row(ui, &name, LABEL_WIDTH, |ui| {
        widgets::choice(ui, &name, &shown, ui.available_width(), |ui| {
            for &generator in recipe.kind.generators {
                let (title, tip) = (generator.title.to_string(), generator.summary.to_string());
                if widgets::option(ui, generator == recipe.generator, &title, &tip) {
                    recipe.generator = generator;
                }
            }
        });
    });
    widgets::quiet(ui, recipe.generator.summary);
    size_row(ui, &mut recipe.size);
    for setting in recipe.generator.settings {
        if let Some(value) =
            settings::control(ui, setting, recipe.settings.get(setting), LABEL_WIDTH, None)
        {
            recipe.set(setting.key, &value).expect("the control has checked the value");
        }
    }
    widgets::row(ui, &tr!("Seed"), LABEL_WIDTH, |ui| {
        let seed = DragValue::new(&mut recipe.seed)
            .range(0..=u32::MAX)
            .min_size(vec2(80.0, CONTROL_HEIGHT));
        ui.add(seed)
            .accessible_name(tr!("Seed"))
            .on_hover_text(tr!("The same seed always gives the same puzzle"));
        if widgets::text_button(ui, &tr!("Reroll"), 0.0, None)
            .on_hover_text(tr!("Try the next seed"))
            .clicked()
        {
            recipe.seed += 1;
        }
    });
}

impl Dialog for Generate {
    fn title(&self, _: &Editor) -> String {
        tr!("Generate a puzzle")
    }

    fn width(&self) -> f32 {
        700.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let Some(recipe) = &mut self.recipe else { return Flow::Close };
        let rect = beside(ui, 340.0, |ui| {
            controls(ui, editor, recipe);
            if let Some(shortfall) = self.preview.value().and_then(|made| made.shortfall.as_ref()) {
                widgets::error(ui, shortfall);
            }
        });
        self.preview.follow(ui, editor.background(), recipe, |recipe, progress| {
            let puzzle = recipe.make(progress).map_err(|cancelled| cancelled.to_string())?;
            let pixels = board_pixels(&puzzle);
            let shortfall =
                recipe.shortfall(&puzzle, progress).map_err(|cancelled| cancelled.to_string())?;
            Ok((Made { puzzle, shortfall }, pixels))
        });
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let puzzle = self.preview.value().map(|made| &made.puzzle);
        let creates = default_button(ui, &tr!("Create"), puzzle.is_some());
        let replayable = self.recipe.clone().filter(Recipe::can_be_replayed);
        let replays = replayable.is_some() && {
            let button = ui.add_enabled_ui(puzzle.is_some(), |ui| {
                widgets::text_button(ui, &tr!("Watch it being made"), 0.0, None)
            });
            button
                .inner
                .on_hover_text(tr!("Creates it, and replays the generator on the timeline"))
                .clicked()
        };
        match puzzle.filter(|_| creates || replays) {
            Some(puzzle) => {
                editor
                    .run(FileCommand::OpenUnsaved(puzzle.clone(), replayable.filter(|_| replays)));
                Flow::Close
            }
            None => close_button(ui, &tr!("Cancel")),
        }
    }
}
