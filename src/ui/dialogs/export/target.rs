//! What can be exported, and what each thing is for.

use crate::editor::ExportTarget as Target;
use crate::puzzle::Puzzle;
use crate::words::{Phrase, phrase};

/// By where they will be used.
pub const GROUPS: [(Phrase, &[Target]); 4] = [
    (phrase!("Picture"), &[Target::Png, Target::Svg, Target::Gif]),
    (phrase!("Browser"), &[Target::Game, Target::Replay]),
    (phrase!("On paper"), &[Target::Pdf, Target::Worksheet]),
    (phrase!("Data"), &[Target::Source, Target::Judge, Target::Csv, Target::Tiled]),
];

/// Its name, and what it is for.
pub fn words(target: Target) -> (Phrase, Phrase) {
    match target {
        Target::Game => (
            phrase!("Page to play"),
            phrase!(
                "One HTML file in which the reader walks the puzzle by touch or by keys, in any browser and offline."
            ),
        ),
        Target::Replay => (
            phrase!("Replay page"),
            phrase!(
                "One HTML file that replays the run, in any browser and offline. It carries the puzzle, so Gridstep opens it too."
            ),
        ),
        Target::Png => (phrase!("PNG"), phrase!("A picture for a document, a slide or a message.")),
        Target::Svg => (phrase!("SVG"), phrase!("A picture that stays sharp at any size.")),
        Target::Gif => (phrase!("GIF"), phrase!("An animation of the run, or of part of it.")),
        Target::Pdf => (phrase!("PDF"), phrase!("A page that is ready to print.")),
        Target::Worksheet => (
            phrase!("Worksheet"),
            phrase!(
                "A PDF for a class: the board with a blank table of the cell taken and the queue after it, and then the key. A comparison gives a sheet for each solver."
            ),
        ),
        Target::Source => (
            phrase!("Text, as it came"),
            phrase!(
                "The board as it is now, in the layout and symbols of the text that it came from."
            ),
        ),
        Target::Judge => (
            phrase!("Judge input"),
            phrase!(
                "Plain text to test your own program on, in the form that a programming contest's judge gives it."
            ),
        ),
        Target::Csv => (phrase!("CSV"), phrase!("The cells, for a spreadsheet.")),
        Target::Tiled => (
            phrase!("Tiled map"),
            phrase!(
                "A .tmx level for Tiled, the map editor whose files most game engines read. A picture of its tiles is saved beside it."
            ),
        ),
    }
}

pub fn suits(target: Target, puzzle: &Puzzle) -> bool {
    match target {
        Target::Game => puzzle.kind.game.is_some(),
        Target::Source => puzzle.details.layout.get().is_some(),
        _ => true,
    }
}
