//! Every action, with its name and its keys. Menus, shortcuts, the palette and the tests all
//! read this one list.

use super::{Heading, Theme, Tool, Transform};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Show(Sheet),
    Open,
    OpenByPath,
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

    Tool(Tool),
    /// An entry of the palette, from 0.
    Tile(u8),
    WiderBrush,
    NarrowerBrush,
    ToggleFilled,
    MirrorLeftRight,
    MirrorTopBottom,

    ZoomIn,
    ZoomOut,
    Fit,
    Theme(Theme),
    Present,
    FocusBoard,

    Play(Heading),
    Step(Heading),
    Beat(Heading),
    First,
    Last,
    Loop,
    Faster,
    Slower,
    Stop,

    Compare,
    AddRival,
    Why,
    HideAnswer,
    PlayByHand,
    RestartGame,
    JumpToCell,
    TestProgram,
    TryProgram,
    Hunt,

    CopyOutput,
    CopyJudgeInput,
    CopyFrameText,
    CopyPicture,
    CopyShareCode,
}

/// A dialog that the front shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    New,
    Samples,
    Generate,
    Export,
    Resize,
    Details,
    GoTo,
    Rules,
    Palette,
    Shortcuts,
}

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub command: Command,
    pub label: &'static str,
    /// The first is the one shown. `Ctrl` stands for the platform's command key.
    pub keys: &'static [&'static str],
    /// What it does, where the label does not say it all.
    pub hint: &'static str,
}

const fn spec(
    command: Command,
    label: &'static str,
    keys: &'static [&'static str],
    hint: &'static str,
) -> Spec {
    Spec { command, label, keys, hint }
}

/// The commands by heading, in the order of the shortcut sheet.
#[rustfmt::skip]
pub const GROUPS: &[(&str, &[Spec])] = {
    use {Command as C, Heading::*, Transform::*};
    &[
        ("File", &[
            spec(C::Show(Sheet::New), "New puzzle…", &["Ctrl+N"], ""),
            spec(C::Show(Sheet::Samples), "Samples…", &["Ctrl+Shift+N"], "Puzzles worth watching"),
            spec(C::Open, "Open…", &["Ctrl+O"], "A puzzle, a judge's input, a text maze or a picture"),
            spec(C::OpenByPath, "Open by path…", &["Ctrl+Shift+O"], "Type a file's path"),
            spec(C::Save, "Save", &["Ctrl+S"], ""),
            spec(C::SaveAs, "Save as…", &["Ctrl+Shift+S"], ""),
            spec(C::Show(Sheet::Export), "Export…", &["Ctrl+E"], "A replay page, a GIF, a picture or text"),
            spec(C::CopyShareCode, "Copy share code", &["Ctrl+Shift+C"], "One line that opens this puzzle when pasted"),
            spec(C::CopyJudgeInput, "Copy as judge input", &[], ""),
            spec(C::CopyOutput, "Copy the judge's output", &[], ""),
            spec(C::CopyFrameText, "Copy this step as text", &[], ""),
            spec(C::CopyPicture, "Copy this step as a picture", &[], ""),
            spec(C::NextTab, "Next tab", &["Ctrl+PageDown", "Ctrl+Tab"], ""),
            spec(C::PreviousTab, "Previous tab", &["Ctrl+PageUp", "Ctrl+Shift+Tab"], ""),
            spec(C::CloseTab, "Close tab", &["Ctrl+W"], ""),
            spec(C::Quit, "Quit", &["Ctrl+Q"], ""),
        ]),
        ("Edit", &[
            spec(C::Undo, "Undo", &["Ctrl+Z"], ""),
            spec(C::Redo, "Redo", &["Ctrl+Shift+Z", "Ctrl+Y"], ""),
            spec(C::Cut, "Cut", &["Ctrl+X"], ""),
            spec(C::Copy, "Copy", &["Ctrl+C"], "The selection, or the whole board, as rows of text"),
            spec(C::Paste, "Paste", &["Ctrl+V"], "A piece floats; a whole puzzle opens in a tab"),
            spec(C::Delete, "Delete", &["Delete", "Backspace"], "Erases the selection, or the cursor's cell"),
            spec(C::SelectAll, "Select all", &["Ctrl+A"], ""),
            spec(C::Escape, "Cancel or deselect", &["Escape"], ""),
            spec(C::PlacePiece, "Place the piece", &[], "Makes it part of the board. So does Enter"),
            spec(C::OpenPiece, "Open as puzzle", &[], "Opens the pasted piece in a tab of its own"),
            spec(C::Transform(FlipLeftRight), "Flip left to right", &["X"], "The selection, or the whole board"),
            spec(C::Transform(FlipTopBottom), "Flip top to bottom", &["Y"], "The selection, or the whole board"),
            spec(C::Transform(RotateClockwise), "Rotate clockwise", &["Z"], "The selection, or the whole board"),
            spec(C::Transform(RotateAnticlockwise), "Rotate anticlockwise", &["Shift+Z"], "The selection, or the whole board"),
            spec(C::Transform(Invert), "Invert", &["Ctrl+I"], "Swaps solid and blank cells"),
            spec(C::AddBorder, "Add a border", &["Ctrl+B"], "Around the board, or along the selection's edge"),
            spec(C::Crop, "Crop to selection", &["Ctrl+Shift+X"], ""),
        ]),
        ("Tools", &[
            spec(C::Tool(Tool::Brush), "Brush", &["B"], "Drag to paint, or to move a marker. Shift keeps it straight"),
            spec(C::Tool(Tool::Line), "Line", &["L"], "Shift snaps to 45°"),
            spec(C::Tool(Tool::Box), "Box", &["R"], "Shift makes a square"),
            spec(C::Tool(Tool::Ellipse), "Ellipse", &["O"], "Shift makes a circle"),
            spec(C::Tool(Tool::Fill), "Fill", &["F"], "Paints a whole area of one tile"),
            spec(C::Tool(Tool::Erase), "Erase", &["E"], "The right button erases with any tool"),
            spec(C::Tool(Tool::Select), "Select", &["S"], "Drag a block, then move, copy, flip or rotate it"),
            spec(C::Tool(Tool::Pick), "Pick", &["P"], "Takes the tile under the pointer. So does Alt with any tool"),
            spec(C::Tool(Tool::Inspect), "Inspect", &["I"], "A click pins a cell's story and changes nothing"),
            spec(C::WiderBrush, "Wider brush", &["]"], ""),
            spec(C::NarrowerBrush, "Narrower brush", &["["], ""),
            spec(C::ToggleFilled, "Filled shapes", &["Shift+F"], "Boxes and ellipses are solid"),
            spec(C::MirrorLeftRight, "Mirror left and right", &["M"], "Draws on both sides at once"),
            spec(C::MirrorTopBottom, "Mirror top and bottom", &["Shift+M"], "Draws on both halves at once"),
            spec(C::Tile(0), "Tile 1", &["1"], ""),
            spec(C::Tile(1), "Tile 2", &["2"], ""),
            spec(C::Tile(2), "Tile 3", &["3"], ""),
            spec(C::Tile(3), "Tile 4", &["4"], ""),
            spec(C::Tile(4), "Tile 5", &["5"], ""),
            spec(C::Tile(5), "Tile 6", &["6"], ""),
            spec(C::Tile(6), "Tile 7", &["7"], ""),
            spec(C::Tile(7), "Tile 8", &["8"], ""),
            spec(C::Tile(8), "Tile 9", &["9"], ""),
        ]),
        ("Replay", &[
            spec(C::Play(Forwards), "Play", &["Space"], ""),
            spec(C::Play(Backwards), "Play backwards", &["Shift+Space"], ""),
            spec(C::Step(Forwards), "Next step", &[".", "PageDown"], ""),
            spec(C::Step(Backwards), "Previous step", &[",", "PageUp"], ""),
            spec(C::Beat(Forwards), "Next beat", &["Shift+.", "Shift+PageDown"], "A layer, a round or a region at a time"),
            spec(C::Beat(Backwards), "Previous beat", &["Shift+,", "Shift+PageUp"], "A layer, a round or a region at a time"),
            spec(C::First, "First step", &["Home"], ""),
            spec(C::Last, "Last step", &["End"], ""),
            spec(C::Show(Sheet::GoTo), "Go to step…", &["G"], ""),
            spec(C::Loop, "Loop", &["Shift+L"], "Plays the run again and again"),
            spec(C::Faster, "Faster", &["=", "+", "Shift++"], ""),
            spec(C::Slower, "Slower", &["-"], ""),
            spec(C::Stop, "Stop solving", &["Ctrl+."], "Keeps what has been recorded"),
        ]),
        ("Puzzle", &[
            spec(C::Show(Sheet::Generate), "Generate…", &["Ctrl+G"], "Makes a puzzle from a seed"),
            spec(C::Show(Sheet::Resize), "Resize…", &["Ctrl+R"], ""),
            spec(C::Show(Sheet::Details), "Title and notes…", &["F2"], ""),
            spec(C::Compare, "Compare", &["C"], "Runs up to four solvers side by side"),
            spec(C::AddRival, "Add a solver", &["Shift+C"], "One more in the comparison"),
            spec(C::Why, "Why?", &["W"], "Explains the answer"),
            spec(C::JumpToCell, "Jump to when this cell was reached", &["J"], "The pinned cell, or the one under the pointer"),
            spec(C::PlayByHand, "Play it yourself", &["Ctrl+P"], "Walk it with the arrows"),
            spec(C::RestartGame, "Restart the game", &[], "Goes back to the start"),
            spec(C::HideAnswer, "Hide the answer", &["H"], "Conceals the verdict and all that lies past the playhead"),
            spec(C::TestProgram, "Check my answer or program", &["Ctrl+T"], "Finds where your own solution goes wrong"),
            spec(C::TryProgram, "Run my program on this puzzle", &["F5"], "Runs it once, and checks its output"),
            spec(C::Hunt, "Find a failing puzzle", &["Shift+F5"], "Tries many puzzles, and shrinks the first that fails"),
            spec(C::Show(Sheet::Rules), "Rules of this puzzle", &["F1"], ""),
        ]),
        ("View", &[
            spec(C::ZoomIn, "Zoom in", &["Ctrl+=", "Ctrl++", "Ctrl+Shift++"], ""),
            spec(C::ZoomOut, "Zoom out", &["Ctrl+-"], ""),
            spec(C::Fit, "Fit", &["Ctrl+0"], "Shows the whole board"),
            spec(C::FocusBoard, "Cell cursor", &["K"], "Arrows move it, Enter paints, Shift with arrows draws or selects"),
            spec(C::Present, "Projector view", &["F11"], "Large text, with only the board, the code, the queue and the timeline"),
            spec(C::Theme(Theme::System), "Theme of the system", &[], ""),
            spec(C::Theme(Theme::Light), "Light theme", &[], ""),
            spec(C::Theme(Theme::Dark), "Dark theme", &[], ""),
            spec(C::Show(Sheet::Palette), "Find a command", &["Ctrl+K"], ""),
            spec(C::Show(Sheet::Shortcuts), "Keyboard shortcuts", &["Ctrl+/"], "Help with all the keys and the mouse"),
        ]),
    ]
};

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    GROUPS.iter().flat_map(|&(_, specs)| specs)
}

impl Command {
    pub fn spec(self) -> &'static Spec {
        specs().find(|spec| spec.command == self).expect("every command is in the list")
    }

    /// Whether it leads to a change of the puzzle, which playing by hand does not allow.
    pub(super) fn edits(self) -> bool {
        use Command::*;
        matches!(
            self,
            Redo | Cut | Delete | SelectAll | Transform(_) | AddBorder | Crop | HideAnswer
        ) || matches!(self, Show(Sheet::Resize | Sheet::Details))
    }

    pub fn moves_playhead(self) -> bool {
        use Command::*;
        matches!(self, Play(_) | Step(_) | Beat(_) | First | Last | JumpToCell | Show(Sheet::GoTo))
    }

    /// Whether holding its key down repeats it.
    pub fn repeats(self) -> bool {
        use Command::*;
        matches!(
            self,
            Undo | Redo | Step(_) | Beat(_) | ZoomIn | ZoomOut | WiderBrush | NarrowerBrush
        )
    }
}
