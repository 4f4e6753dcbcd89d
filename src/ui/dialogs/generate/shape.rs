//! The choice of what a maze is generated in, or round.

use eframe::egui::Ui;

use crate::editor::Editor;
use crate::grid::Rect;
use crate::puzzle::{Guide, Mask, MaskShape, Puzzle};
use crate::render::text_mask;
use crate::ui::dialogs::{LABEL_WIDTH, focus_at_first};
use crate::ui::widgets;
use crate::words::{Phrase, phrase, tr};

#[derive(Clone, PartialEq)]
pub enum ShapeChoice {
    Rectangle,
    BuiltIn(MaskShape),
    Text(String),
    /// With none, it has yet to be chosen.
    Picture(Option<Mask>),
    Selection(Option<Rect>),
    Painted,
    Route,
    Around,
}

impl ShapeChoice {
    /// Its name and what it does.
    fn words(&self) -> (Phrase, Phrase) {
        match self {
            Self::Rectangle => (phrase!("Rectangle"), phrase!("Fills the whole board")),
            Self::BuiltIn(shape) => (shape.title(), phrase!("A maze in this shape")),
            Self::Text(_) => (phrase!("A name or words"), phrase!("The letters are the maze")),
            Self::Picture(_) => (phrase!("A picture"), phrase!("What is dark in it is the maze")),
            Self::Selection(_) => {
                (phrase!("The selection"), phrase!("A maze there, and nothing outside it"))
            }
            Self::Painted => (
                phrase!("The area I painted"),
                phrase!("What is painted on the board, or drawn round, is the maze"),
            ),
            Self::Route => (
                phrase!("The solution I drew"),
                phrase!("The path on the board becomes the only way through"),
            ),
            Self::Around => (
                phrase!("Around my drawing"),
                phrase!("Keeps the rooms and walls on the board, and fills the rest"),
            ),
        }
    }

    /// Whether the maze has the size of the board that it was drawn on.
    pub fn is_on_board(&self) -> bool {
        matches!(self, Self::Route | Self::Around)
    }

    pub fn guide(&self, drawn: &Puzzle) -> Result<Option<Guide>, String> {
        Ok(Some(match self {
            Self::Rectangle => return Ok(None),
            Self::BuiltIn(shape) => Guide::Inside(shape.mask()),
            Self::Text(text) => Guide::Inside(text_mask(text)?),
            Self::Picture(Some(mask)) => Guide::Inside(mask.clone()),
            Self::Picture(None) => return Err(tr!("choose a picture of a dark shape")),
            Self::Selection(Some(block)) => Guide::Inside(Mask::of_block(drawn.size(), *block)),
            Self::Selection(None) => {
                return Err(tr!("nothing is selected; first drag a block with the Select tool"));
            }
            Self::Painted => Guide::Inside(Mask::of_painted(drawn)?),
            Self::Route => Guide::Route(drawn.clone()),
            Self::Around => Guide::Around(drawn.clone()),
        }))
    }

    /// Gives another, if the user has chosen one.
    pub fn row(&self, ui: &mut Ui, editor: &Editor) -> Option<Self> {
        let selected = editor.tab().selection().map(|selection| selection.rect());
        let others = [Self::Picture(None), Self::Selection(selected)];
        let all = [Self::Rectangle, Self::Text(String::new())]
            .into_iter()
            .chain(MaskShape::ALL.map(Self::BuiltIn));
        let all = all.chain(others).chain([Self::Painted, Self::Route, Self::Around]);
        let (label, (shown, tip), mut chosen) = (tr!("Shape"), self.words(), None);
        widgets::row(ui, &label, LABEL_WIDTH, |ui| {
            let list =
                widgets::choice(ui, &label, &shown.to_string(), ui.available_width(), |ui| {
                    for other in all {
                        let (name, tip) = other.words();
                        let is_current = name == shown;
                        if widgets::option(ui, is_current, &name.to_string(), &tip.to_string()) {
                            chosen = Some(other).filter(|_| !is_current);
                        }
                    }
                });
            list.on_hover_text(tip);
        });
        chosen
    }

    /// The field for words, or the button for a picture. Says whether that was pressed.
    pub fn details(&mut self, ui: &mut Ui, has_had_focus: &mut bool) -> bool {
        match self {
            Self::Text(text) => widgets::row(ui, &tr!("Text"), LABEL_WIDTH, |ui| {
                let field =
                    widgets::field(text, ui.available_width()).hint_text(tr!("Type a name"));
                let field = ui.add(field).accessible_name(tr!("Text of the maze"));
                focus_at_first(&field, has_had_focus);
                field.on_hover_text(tr!("In any script. Capitals are easiest to read"));
                false
            }),
            Self::Picture(_) => widgets::row(ui, "", LABEL_WIDTH, |ui| {
                let button = widgets::text_button(ui, &tr!("Choose a picture…"), 0.0, None);
                button.on_hover_text(tr!("A PNG, JPEG or SVG of a dark shape")).clicked()
            }),
            Self::Selection(_) | Self::Painted | Self::Route | Self::Around => {
                widgets::quiet(ui, self.words().1);
                false
            }
            Self::Rectangle | Self::BuiltIn(_) => false,
        }
    }
}
