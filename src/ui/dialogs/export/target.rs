//! What can be exported.

use crate::editor::ExportChoices;
use crate::formats::Format;
use crate::render::export::Medium;
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Media(Medium),
    Worksheet,
    Text(Format),
}

/// Each with its name and what it is for.
pub const TARGETS: [(Target, Phrase, Phrase); 9] = [
    (
        Target::Media(Medium::Html),
        phrase!("Replay page"),
        phrase!(
            "One HTML file that replays the run, or lets its reader play, in any browser and offline. It carries the puzzle, so Gridstep opens it too."
        ),
    ),
    (
        Target::Media(Medium::Gif),
        phrase!("GIF"),
        phrase!("An animation of the run, or of part of it."),
    ),
    (Target::Media(Medium::Png), phrase!("PNG"), phrase!("A picture of one step.")),
    (
        Target::Media(Medium::Svg),
        phrase!("SVG"),
        phrase!("A picture of one step that stays sharp at any size."),
    ),
    (Target::Media(Medium::Pdf), phrase!("PDF"), phrase!("A page that is ready to print.")),
    (
        Target::Worksheet,
        phrase!("Worksheet"),
        phrase!(
            "A PDF for a class: the board with a blank table of the cell taken and the queue after it, and the key on the next page."
        ),
    ),
    (
        Target::Text(Format::Judge),
        phrase!("Judge input"),
        phrase!("The puzzle as the judge gives it to a program."),
    ),
    (Target::Text(Format::Csv), phrase!("CSV"), phrase!("The cells, for a spreadsheet.")),
    (
        Target::Text(Format::Tiled),
        phrase!("Tiled map"),
        phrase!("A map for the Tiled editor, with the picture of its tiles beside it."),
    ),
];

impl Target {
    pub fn extension(self) -> &'static str {
        match self {
            Self::Media(medium) => medium.extension(),
            Self::Worksheet => Medium::Pdf.extension(),
            Self::Text(format) => format.extensions()[0],
        }
    }

    pub fn is_still(self) -> bool {
        matches!(self, Self::Media(Medium::Png | Medium::Svg | Medium::Pdf))
    }

    pub fn is_pdf(self) -> bool {
        matches!(self, Self::Media(Medium::Pdf) | Self::Worksheet)
    }

    pub fn is_chosen(self, choices: &ExportChoices) -> bool {
        self.extension() == choices.extension
            && (!self.is_pdf() || choices.worksheet == (self == Self::Worksheet))
    }

    pub fn choose(self, choices: &mut ExportChoices) {
        (choices.extension, choices.worksheet) =
            (self.extension().to_owned(), self == Self::Worksheet);
    }
}
