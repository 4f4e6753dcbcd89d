//! The commands that have names.

use super::{Spec, specs};
use crate::editor::{Heading, PictureAction, TabView, Theme, Tool, Transform};
use crate::words::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(DialogId),
    Open,
    OpenByPath,
    ImportText,
    Save,
    SaveAs,
    CloseTab,
    NextTab,
    PreviousTab,
    Quit,

    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    /// Backs out of the innermost thing under way.
    Escape,
    PlacePiece,
    OpenPiece,
    Transform(Transform),
    AddBorder,
    Crop,
    ThinWalls,
    Picture(PictureAction),

    Tool(Tool),
    /// An entry of the palette, from 0.
    Tile(u8),
    WiderBrush,
    NarrowerBrush,
    ToggleFilled,
    MirrorLeftRight,
    MirrorTopBottom,

    View(TabView),
    Analysis,
    ZoomIn,
    ZoomOut,
    Fit,
    Theme(Theme),
    /// With none, the system's.
    Language(Option<Language>),
    Projector,
    FocusBoard,

    Play(Heading),
    Step(Heading),
    Phase(Heading),
    First,
    Last,
    Loop,
    Faster,
    Slower,
    Stop,

    Compare,
    AddRival,
    KeepComparison,
    Why,
    /// Plays the first of the kind's tours.
    Tour,
    HideAnswer,
    PlayByHand,
    RestartGame,
    Hint,
    /// Shows the layer beside the one on show.
    Layer(Heading),
    FollowLayers,
    JumpToCell,
    TestProgram,
    TryProgram,
    Hunt,
    WatchProgram,
    StopWatching,

    CopyOutput,
    CopyJudgeInput,
    CopySource,
    CopyFrameText,
    CopyPicture,
    CopyShareCode,
    CopyTable,
}

/// A dialog that the front shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialogId {
    New,
    Samples,
    Generate,
    /// Generate, set up for an outline.
    Shaped,
    Export,
    /// Export, set up for paper.
    Print,
    /// Export, set up for a class.
    Worksheet,
    Booklet,
    Link,
    Resize,
    Scale,
    Tiles,
    ChangeKind,
    Details,
    Layout,
    GoTo,
    Rules,
    Palette,
    Shortcuts,
}

impl Command {
    pub fn spec(self) -> &'static Spec {
        specs().find(|spec| spec.command == self).expect("every command is in the list")
    }

    /// Whether it leads to a change of the puzzle, which playing by hand does not allow.
    pub(in crate::editor) fn edits(self) -> bool {
        use Command::*;
        matches!(
            self,
            Redo | Cut | Delete | SelectAll | Transform(_) | AddBorder | Crop | HideAnswer
        ) || matches!(
            self,
            KeepComparison
                | ThinWalls
                | Picture(_)
                | Show(
                    DialogId::Resize
                        | DialogId::Tiles
                        | DialogId::Scale
                        | DialogId::Details
                        | DialogId::Layout
                )
        )
    }

    pub fn moves_playhead(self) -> bool {
        use Command::*;
        matches!(
            self,
            Play(_) | Step(_) | Phase(_) | First | Last | JumpToCell | Show(DialogId::GoTo)
        )
    }

    /// Whether holding its key down repeats it.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(
            self,
            Undo | Redo | Step(_) | Phase(_) | ZoomIn | ZoomOut | WiderBrush | NarrowerBrush
        )
    }
}
