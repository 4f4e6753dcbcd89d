use std::path::Path;

use crate::words::{self, Phrase, phrase, tr};

/// A way of writing a puzzle down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Ron,
    Judge,
    Csv,
    ShareCode,
    Typed,
    Pacman,
    Drawing,
    Array,
    MovingAi,
    Picture,
    Replay,
    Tiled,
    Ros,
    /// The text that the puzzle came from, in the same layout and symbols.
    Source,
}

impl Format {
    pub const ALL: [Self; 13] = {
        use Format::*;
        [
            Ron, Judge, Csv, ShareCode, Typed, Pacman, Drawing, Array, MovingAi, Picture, Replay,
            Tiled, Ros,
        ]
    };

    const fn about(self) -> (Phrase, &'static [&'static str], Phrase) {
        match self {
            Self::Ron => (
                phrase!("Gridstep puzzle"),
                &["ron"],
                phrase!("The board, title, solver and settings."),
            ),
            Self::Judge => {
                (phrase!("Judge input"), &["txt", "in"], phrase!("The text that a judge gives."))
            }
            Self::Csv => (
                phrase!("CSV"),
                &["csv", "tsv"],
                phrase!("Cells from a spreadsheet or from Tiled."),
            ),
            Self::ShareCode => {
                (phrase!("Share code"), &["code"], phrase!("A whole puzzle in one line."))
            }
            Self::Typed => {
                (phrase!("Typed grid"), &["txt"], phrase!("Rows of symbols, such as # . S E."))
            }
            Self::Pacman => {
                (phrase!("Pacman layout"), &["lay"], phrase!("% wall, P start and . exit."))
            }
            Self::Drawing => (
                phrase!("Thin-wall drawing"),
                &["maze", "txt"],
                phrase!("Rooms of +---+ or o---o."),
            ),
            Self::Array => {
                (phrase!("Array literal"), &["json", "txt"], phrase!("Rows copied from a program."))
            }
            Self::MovingAi => {
                (phrase!("Moving AI map"), &["map"], phrase!("A benchmark map, with eight moves."))
            }
            Self::Picture => (
                phrase!("Picture"),
                &["png", "jpg", "jpeg", "gif", "bmp", "svg"],
                phrase!("Dark walls on a light floor."),
            ),
            Self::Tiled => (
                phrase!("Tiled map"),
                &["tmx", "tmj"],
                phrase!("Layers of tiles, with markers and labels as objects."),
            ),
            Self::Ros => (
                phrase!("ROS map"),
                &["yaml", "yml", "pgm"],
                phrase!("A robot's map, with its scale."),
            ),
            Self::Source => (
                phrase!("Text as it came"),
                &["txt"],
                phrase!("The layout and symbols of the text that the puzzle came from."),
            ),
            Self::Replay => (
                phrase!("Replay page"),
                &["html", "htm"],
                phrase!("A replay that Gridstep exported."),
            ),
        }
    }

    pub const fn name(self) -> Phrase {
        self.about().0
    }

    /// In lower case, without the dot, the usual one first.
    pub const fn extensions(self) -> &'static [&'static str] {
        self.about().1
    }

    pub const fn summary(self) -> Phrase {
        self.about().2
    }

    pub const fn can_write(self) -> bool {
        matches!(
            self,
            Self::Ron | Self::Judge | Self::Csv | Self::ShareCode | Self::Tiled | Self::Source
        )
    }

    /// Whether it is rows of symbols, which have a layout.
    pub const fn is_grid_text(self) -> bool {
        use Format::*;
        matches!(self, Judge | Csv | Typed | Pacman | Drawing | Array | MovingAi | Source)
    }

    /// The format that a file of this name should be written in.
    pub fn for_writing(path: &Path) -> Result<Self, String> {
        let writable = Self::ALL.into_iter().filter(|format| format.can_write());
        // Commas in a `.tsv`, or XML in a `.tmj`, would mislead whatever opens it.
        let misleads = ["tsv", "tmj"].iter().any(|ending| has_extension(path, ending));
        let fits = |format: &Self| format.names(Some(path)) && !misleads;
        writable.clone().find(fits).ok_or_else(|| {
            let endings =
                words::alternatives(writable.map(|it| format!(".{}", it.extensions()[0])));
            tr!(
                "cannot tell a format from {path}; end the name in {endings}",
                endings,
                path = path.display()
            )
        })
    }

    /// Whether the file has one of this format's extensions.
    pub(super) fn names(self, file: Option<&Path>) -> bool {
        file.is_some_and(|file| self.extensions().iter().any(|ending| has_extension(file, ending)))
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}
