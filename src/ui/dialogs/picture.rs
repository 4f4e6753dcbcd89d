//! What becomes of a picture that was opened, dropped or pasted.

use eframe::egui::{DragValue, Rect, Slider, Ui};

use super::parts::{buttons_row, explained_row};
use super::preview::{Preview, board_pixels};
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm, thin_walls_box};
use crate::editor::{Editor, FileCommand, Offer};
use crate::formats::{Format, Loaded, ReadError, SourcePicture, Tracing};
use crate::puzzle::{Kinds, Puzzle};
use crate::ui::board::UnderlayTexture;
use crate::ui::paint::Placement;
use crate::ui::widgets;
use crate::words::{Phrase, phrase, sentences, tr};

const SIDE: f32 = 380.0;
const USUAL_THRESHOLD: u8 = 50;

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Walls,
    NewBoard,
    ThisBoard,
}

const USES: [(Use, Phrase, Phrase); 3] = [
    (
        Use::Walls,
        phrase!("Turn into walls"),
        phrase!("Its dark lines become the walls of a new maze."),
    ),
    (Use::NewBoard, phrase!("Draw over it"), phrase!("It lies under a new, empty board.")),
    (
        Use::ThisBoard,
        phrase!("Under this board"),
        phrase!("It lies under the puzzle that is open, and you can then align it."),
    ),
];

/// All that a preview depends on.
#[derive(Clone, PartialEq)]
enum Wanted {
    /// With whether to show them as thin walls.
    Walls(Tracing, bool),
    NewBoard(f32),
    ThisBoard(Box<Puzzle>),
}

impl Wanted {
    fn make(self, picture: &SourcePicture, kinds: Kinds) -> Result<Loaded, ReadError> {
        match self {
            Self::Walls(tracing, are_thin) => {
                let mut loaded = picture.trace(tracing, kinds)?;
                if let Some(puzzle) = loaded.cases.first_mut() {
                    puzzle.details.thin_walls = are_thin && puzzle.suits_thin_walls();
                }
                Ok(loaded)
            }
            Self::NewBoard(cell_size) => picture.under_blank_board(cell_size, kinds),
            Self::ThisBoard(mut puzzle) => {
                let (underlay, notices) = picture.under(puzzle.size())?;
                puzzle.details.underlay = Some(underlay);
                Ok(Loaded { cases: (*puzzle).into(), format: Format::Picture, notices })
            }
        }
    }
}

pub struct PictureDialog {
    offer: Offer,
    chosen: Use,
    tracing: Tracing,
    /// It is kept while the cells are found automatically.
    cell_size: f32,
    preview: Preview<Wanted, Loaded>,
    texture: UnderlayTexture,
    thin_walls: bool,
}

impl PictureDialog {
    pub fn new(offer: Offer) -> Self {
        Self {
            chosen: Use::Walls,
            tracing: offer.suggested,
            cell_size: offer.picture.usual_cell_size(),
            preview: Preview::crisp(),
            texture: UnderlayTexture::default(),
            thin_walls: false,
            offer,
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        match self.chosen {
            Use::Walls => self.tracing_controls(ui),
            Use::NewBoard => self.cell_size(ui),
            Use::ThisBoard => {}
        }
        let Some(loaded) = self.preview.latest() else { return };
        if let Some(puzzle) = loaded.cases.first().filter(|_| self.chosen == Use::Walls) {
            thin_walls_box(ui, puzzle, &mut self.thin_walls);
        }
        ui.add_space(6.0);
        if let Some(puzzle) = loaded.cases.first().filter(|_| self.chosen == Use::NewBoard) {
            widgets::quiet(ui, tr!("The board has {size} cells.", size = puzzle.size()));
        }
        widgets::quiet(ui, sentences(&loaded.notices));
    }

    fn tracing_controls(&mut self, ui: &mut Ui) {
        let mut is_found = self.tracing.cell_size.is_none();
        let sorts = [
            (false, tr!("A floor plan"), tr!("Or any drawing. You choose the size of a cell")),
            (
                true,
                tr!("A maze on a grid"),
                tr!("Its cells are found from the spacing of its lines"),
            ),
        ];
        buttons_row(ui, &tr!("It shows"), &mut is_found, sorts);
        if !is_found {
            self.cell_size(ui);
        }
        self.tracing.cell_size = (!is_found).then_some(self.cell_size);

        widgets::row(ui, &tr!("Threshold"), LABEL_WIDTH, |ui| {
            let mut percent = self.tracing.threshold.unwrap_or(USUAL_THRESHOLD);
            ui.spacing_mut().slider_width = ui.available_width() - 64.0;
            let slider = ui.add(Slider::new(&mut percent, 1..=99).suffix("%"));
            if slider.on_hover_text(tr!("Raise it to make paler lines walls")).changed() {
                self.tracing.threshold = Some(percent);
            }
        });
        widgets::quiet(
            ui,
            tr!("Raise it if walls have gaps. Lower it if furniture becomes walls."),
        );
        ui.checkbox(&mut self.tracing.clean, tr!("Remove specks and lettering"))
            .on_hover_text(tr!("Small marks, words and the swings of doors do not become walls"));
        ui.checkbox(&mut self.tracing.underlay, tr!("Keep the picture underneath"))
            .on_hover_text(tr!("It is saved with the puzzle, and can be hidden or removed"));
    }

    fn cell_size(&mut self, ui: &mut Ui) {
        let most = self.offer.picture.longest_side().max(1.0);
        let help = tr!("pixels of the picture. Keep it below the width of a door.");
        explained_row(ui, &tr!("Cell size"), help, |ui| {
            let field = DragValue::new(&mut self.cell_size).range(1.0..=most).speed(0.1);
            widgets::number(ui, &tr!("Cell size"), field.max_decimals(1), 64.0)
                .on_hover_text(tr!("Drag, or type"));
        });
    }

    fn paint_underlay(&mut self, ui: &Ui, room: Rect) {
        let Some(puzzle) = self.preview.latest().and_then(|it| it.cases.first()) else { return };
        let place = Placement::fitting(puzzle.size(), room.shrink(8.0));
        let shape = self.texture.shape(ui, place, puzzle.details.underlay.as_ref());
        ui.painter_at(place.block(puzzle.size().rect())).add(shape);
    }
}

impl Dialog for PictureDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("Use this picture")
    }

    fn width(&self) -> f32 {
        800.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let room = beside(ui, SIDE, |ui| {
            let width = (ui.available_width() - 16.0) / 3.0;
            ui.horizontal(|ui| {
                for (it, name, summary) in USES {
                    let button =
                        widgets::text_button(ui, &name.to_string(), width, Some(it == self.chosen));
                    if button.on_hover_text(summary).clicked() {
                        self.chosen = it;
                    }
                }
            });
            widgets::quiet(ui, USES[self.chosen as usize].2);
            ui.add_space(6.0);
            self.controls(ui);
        });
        let wanted = match self.chosen {
            Use::Walls => Wanted::Walls(self.tracing, self.thin_walls),
            Use::NewBoard => Wanted::NewBoard(self.cell_size),
            Use::ThisBoard => Wanted::ThisBoard(editor.tab().puzzle().clone().into()),
        };
        let (picture, kinds) = (self.offer.picture.clone(), editor.kinds());
        self.preview.follow(ui, editor.background(), &wanted, move |wanted, _| {
            let loaded = wanted.make(&picture, kinds).map_err(|error| error.to_string())?;
            let pixels = loaded.cases.first().map(board_pixels);
            Ok((loaded, pixels))
        });
        self.preview.paint(ui, room);
        self.paint_underlay(ui, room);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        if self.chosen == Use::ThisBoard {
            return confirm(ui, &tr!("Put it under"), editor.tab().play().is_none(), || {
                editor.run(FileCommand::PutUnder(self.offer.picture.clone()));
            });
        }
        let loaded = self.preview.value();
        confirm(ui, &tr!("Open"), loaded.is_some(), || {
            // The file alone gives this puzzle again only if nothing was chosen.
            let is_plain =
                self.chosen == Use::Walls && self.tracing == Tracing::default() && !self.thin_walls;
            let path = self.offer.path.clone().filter(|_| is_plain);
            if let Some(loaded) = loaded.cloned() {
                editor.run(FileCommand::OpenLoaded { loaded, case: None, path });
            }
        })
    }
}
