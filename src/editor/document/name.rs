use super::Way;
use crate::words::{Phrase, phrase};

/// What an entry of the history did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditName {
    Brush,
    Line,
    Box,
    Ellipse,
    Fill,
    Erase,
    MoveMarker,
    Move,
    Label,
    Arrow,
    Scale,
    ThinWalls,
    Tiles,
    Cut,
    Paste,
    Delete,
    Flip,
    Rotate,
    Invert,
    AddBorder,
    Crop,
    Resize,
    Fix,
    Setting,
    Solver,
    Details,
    Layout,
    HideAnswer,
    Comparison,
    Reload,
    AddPicture,
    AdjustPicture,
    HidePicture,
    RemovePicture,
}

impl EditName {
    /// As the Edit menu offers it.
    pub fn label(self, way: Way) -> Phrase {
        let (undo, redo) = match self {
            Self::Brush => (phrase!("Undo Brush"), phrase!("Redo Brush")),
            Self::Layout => (phrase!("Undo Layout"), phrase!("Redo Layout")),
            Self::Line => (phrase!("Undo Line"), phrase!("Redo Line")),
            Self::Box => (phrase!("Undo Box"), phrase!("Redo Box")),
            Self::Ellipse => (phrase!("Undo Ellipse"), phrase!("Redo Ellipse")),
            Self::Fill => (phrase!("Undo Fill"), phrase!("Redo Fill")),
            Self::Erase => (phrase!("Undo Erase"), phrase!("Redo Erase")),
            Self::MoveMarker => (phrase!("Undo Move marker"), phrase!("Redo Move marker")),
            Self::Move => (phrase!("Undo Move"), phrase!("Redo Move")),
            Self::Label => (phrase!("Undo Label"), phrase!("Redo Label")),
            Self::Arrow => (phrase!("Undo Arrow"), phrase!("Redo Arrow")),
            Self::Scale => (phrase!("Undo Scale"), phrase!("Redo Scale")),
            Self::ThinWalls => (phrase!("Undo Thin walls"), phrase!("Redo Thin walls")),
            Self::Tiles => (phrase!("Undo Tiles"), phrase!("Redo Tiles")),
            Self::Cut => (phrase!("Undo Cut"), phrase!("Redo Cut")),
            Self::Paste => (phrase!("Undo Paste"), phrase!("Redo Paste")),
            Self::Delete => (phrase!("Undo Delete"), phrase!("Redo Delete")),
            Self::Flip => (phrase!("Undo Flip"), phrase!("Redo Flip")),
            Self::Rotate => (phrase!("Undo Rotate"), phrase!("Redo Rotate")),
            Self::Invert => (phrase!("Undo Invert"), phrase!("Redo Invert")),
            Self::AddBorder => (phrase!("Undo Add border"), phrase!("Redo Add border")),
            Self::Crop => (phrase!("Undo Crop"), phrase!("Redo Crop")),
            Self::Resize => (phrase!("Undo Resize"), phrase!("Redo Resize")),
            Self::Fix => (phrase!("Undo Fix"), phrase!("Redo Fix")),
            Self::Setting => (phrase!("Undo Setting"), phrase!("Redo Setting")),
            Self::Solver => (phrase!("Undo Solver"), phrase!("Redo Solver")),
            Self::Details => (phrase!("Undo Title and notes"), phrase!("Redo Title and notes")),
            Self::HideAnswer => (phrase!("Undo Hide the answer"), phrase!("Redo Hide the answer")),
            Self::AddPicture => (phrase!("Undo Add picture"), phrase!("Redo Add picture")),
            Self::AdjustPicture => (phrase!("Undo Adjust picture"), phrase!("Redo Adjust picture")),
            Self::HidePicture => {
                (phrase!("Undo Hide or show picture"), phrase!("Redo Hide or show picture"))
            }
            Self::RemovePicture => (phrase!("Undo Remove picture"), phrase!("Redo Remove picture")),
            Self::Comparison => {
                (phrase!("Undo Saved comparison"), phrase!("Redo Saved comparison"))
            }
            Self::Reload => (phrase!("Undo Reload"), phrase!("Redo Reload")),
        };
        if way == Way::Undo { undo } else { redo }
    }
}
