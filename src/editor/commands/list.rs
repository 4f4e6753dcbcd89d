//! Each command's name and keys. Menus, shortcuts, the palette and the tests all read this list.

use super::{Command, DialogId};
use crate::editor::{Heading, PictureAction, TabView, Theme, Tool, Transform};
use crate::words::{Language, Phrase, phrase};

#[derive(Clone, Copy, Debug)]
pub struct Spec {
    pub command: Command,
    pub label: Phrase,
    /// The first is the one shown. `Ctrl` stands for the platform's command key.
    pub keys: &'static [&'static str],
    /// What it does, where the label does not say it all.
    pub hint: Phrase,
}

const NO_HINT: Phrase = Phrase::NONE;

const fn spec(
    command: Command,
    label: Phrase,
    keys: &'static [&'static str],
    hint: Phrase,
) -> Spec {
    Spec { command, label, keys, hint }
}

/// The commands by heading, in the order of the shortcut sheet.
#[rustfmt::skip]
pub const GROUPS: &[(Phrase, &[Spec])] = {
    use {Command as C, Heading::*, Transform::*};
    &[
        (phrase!("File"), &[
            spec(C::Show(DialogId::New), phrase!("New puzzle…"), &["Ctrl+N"], NO_HINT),
            spec(C::Show(DialogId::Samples), phrase!("Samples…"), &["Ctrl+Shift+N"], phrase!("Puzzles worth watching")),
            spec(C::Open, phrase!("Open…"), &["Ctrl+O"], phrase!("A puzzle, a problem's sample input, a text maze or a picture")),
            spec(C::OpenByPath, phrase!("Open by path…"), &["Ctrl+Shift+O"], phrase!("Type a file's path")),
            spec(C::ImportText, phrase!("Import text…"), &[], phrase!("Say what a text's lines and symbols mean: one that you paste, or this puzzle's own")),
            spec(C::Picture(PictureAction::Trace), phrase!("Trace a picture…"), &[], phrase!("Turns an image of a floor plan into walls, or lets you draw over it")),
            spec(C::Save, phrase!("Save"), &["Ctrl+S"], NO_HINT),
            spec(C::SaveAs, phrase!("Save as…"), &["Ctrl+Shift+S"], NO_HINT),
            spec(C::Show(DialogId::Export), phrase!("Export…"), &["Ctrl+E"], phrase!("A replay page, a GIF, a picture, a PDF or text")),
            spec(C::Show(DialogId::Print), phrase!("Print…"), &[], phrase!("Exports a black and white PDF for paper")),
            spec(C::Show(DialogId::Booklet), phrase!("Make a booklet…"), &[], phrase!("A PDF of new mazes or of the open tabs, with solutions at the back")),
            spec(C::Show(DialogId::Worksheet), phrase!("Make a worksheet…"), &[], phrase!("A PDF for a class: the board, a blank table of the run, and the key")),
            spec(C::Show(DialogId::Link), phrase!("Share…"), &[], phrase!("Sends it to someone: as a page to play on any phone, a link or a line of text")),
            spec(C::CopyTable, phrase!("Copy the run as a table"), &[], phrase!("CSV with a row for each cell taken: its figures and the queue after it")),
            spec(C::CopyShareCode, phrase!("Copy share code"), &["Ctrl+Shift+C"], phrase!("One line that opens this puzzle when pasted")),
            spec(C::CopySource, phrase!("Copy as it came"), &[], phrase!("The text in the layout and symbols that it came in, with its header updated")),
            spec(C::CopyJudgeInput, phrase!("Copy as judge input"), &[], phrase!("The puzzle as an online judge gives it to a program")),
            spec(C::CopyOutput, phrase!("Copy the judge's output"), &[], phrase!("The answer as text, as a program prints it for an online judge")),
            spec(C::CopyFrameText, phrase!("Copy this step as text"), &[], NO_HINT),
            spec(C::CopyPicture, phrase!("Copy this step as a picture"), &[], NO_HINT),
            spec(C::NextTab, phrase!("Next tab"), &["Ctrl+PageDown", "Ctrl+Tab"], NO_HINT),
            spec(C::PreviousTab, phrase!("Previous tab"), &["Ctrl+PageUp", "Ctrl+Shift+Tab"], NO_HINT),
            spec(C::CloseTab, phrase!("Close tab"), &["Ctrl+W"], NO_HINT),
            spec(C::Quit, phrase!("Quit"), &["Ctrl+Q"], NO_HINT),
        ]),
        (phrase!("Edit"), &[
            spec(C::Undo, phrase!("Undo"), &["Ctrl+Z"], NO_HINT),
            spec(C::Redo, phrase!("Redo"), &["Ctrl+Shift+Z", "Ctrl+Y"], NO_HINT),
            spec(C::Cut, phrase!("Cut"), &["Ctrl+X"], NO_HINT),
            spec(C::Copy, phrase!("Copy"), &["Ctrl+C"], phrase!("The selection, or the whole board, as rows of text")),
            spec(C::Paste, phrase!("Paste"), &["Ctrl+V"], phrase!("A piece floats; a whole puzzle opens in a tab")),
            spec(C::Delete, phrase!("Delete"), &["Delete", "Backspace"], phrase!("Erases the selection, the chosen label, or the cursor's cell")),
            spec(C::SelectAll, phrase!("Select all"), &["Ctrl+A"], NO_HINT),
            spec(C::Escape, phrase!("Cancel or deselect"), &["Escape"], NO_HINT),
            spec(C::PlacePiece, phrase!("Place the piece"), &[], phrase!("Makes it part of the board. So does Enter")),
            spec(C::OpenPiece, phrase!("Open as puzzle"), &[], phrase!("Opens the pasted piece in a tab of its own")),
            spec(C::Transform(FlipLeftRight), phrase!("Flip left to right"), &["X"], phrase!("The selection, or the whole board")),
            spec(C::Transform(FlipTopBottom), phrase!("Flip top to bottom"), &["Y"], phrase!("The selection, or the whole board")),
            spec(C::Transform(RotateClockwise), phrase!("Rotate clockwise"), &["Z"], phrase!("The selection, or the whole board")),
            spec(C::Transform(RotateAnticlockwise), phrase!("Rotate anticlockwise"), &["Shift+Z"], phrase!("The selection, or the whole board")),
            spec(C::Transform(Invert), phrase!("Invert"), &["Ctrl+I"], phrase!("Swaps solid and blank cells")),
            spec(C::AddBorder, phrase!("Add a border"), &["Ctrl+B"], phrase!("Around the board, or along the selection's edge")),
            spec(C::Crop, phrase!("Crop to selection"), &["Ctrl+Shift+X"], NO_HINT),
        ]),
        (phrase!("Tools"), &[
            spec(C::Tool(Tool::Brush), phrase!("Brush"), &["B"], phrase!("Drag to paint, or to move a marker. Shift keeps it straight, and Shift+click joins it to the last point")),
            spec(C::Tool(Tool::Line), phrase!("Line"), &["L"], phrase!("Shift snaps to 45°")),
            spec(C::Tool(Tool::Box), phrase!("Box"), &["R"], phrase!("Shift makes a square")),
            spec(C::Tool(Tool::Ellipse), phrase!("Ellipse"), &["O"], phrase!("Shift makes a circle")),
            spec(C::Tool(Tool::Fill), phrase!("Fill"), &["F"], phrase!("Paints a whole area of one tile")),
            spec(C::Tool(Tool::Erase), phrase!("Erase"), &["E"], phrase!("The right button erases with any tool")),
            spec(C::Tool(Tool::Select), phrase!("Select"), &["S"], phrase!("Drag a block, then move, copy, flip or rotate it, or paint inside it")),
            spec(C::Tool(Tool::Pick), phrase!("Pick"), &["P"], phrase!("Takes the tile under the pointer. So does Alt with any tool")),
            spec(C::Tool(Tool::Inspect), phrase!("Inspect"), &["I"], phrase!("A click pins a cell's story and changes nothing")),
            spec(C::Tool(Tool::Label), phrase!("Labels and arrows"), &["T"], phrase!("Click to type a text on the map, or drag for an arrow")),
            spec(C::WiderBrush, phrase!("Wider brush"), &["]"], NO_HINT),
            spec(C::NarrowerBrush, phrase!("Narrower brush"), &["["], NO_HINT),
            spec(C::ToggleFilled, phrase!("Filled shapes"), &["Shift+F"], phrase!("Boxes and ellipses are solid")),
            spec(C::MirrorLeftRight, phrase!("Mirror left and right"), &["M"], phrase!("Draws on both sides at once")),
            spec(C::MirrorTopBottom, phrase!("Mirror top and bottom"), &["Shift+M"], phrase!("Draws on both halves at once")),
            spec(C::Tile(0), phrase!("Tile 1"), &["1"], NO_HINT),
            spec(C::Tile(1), phrase!("Tile 2"), &["2"], NO_HINT),
            spec(C::Tile(2), phrase!("Tile 3"), &["3"], NO_HINT),
            spec(C::Tile(3), phrase!("Tile 4"), &["4"], NO_HINT),
            spec(C::Tile(4), phrase!("Tile 5"), &["5"], NO_HINT),
            spec(C::Tile(5), phrase!("Tile 6"), &["6"], NO_HINT),
            spec(C::Tile(6), phrase!("Tile 7"), &["7"], NO_HINT),
            spec(C::Tile(7), phrase!("Tile 8"), &["8"], NO_HINT),
            spec(C::Tile(8), phrase!("Tile 9"), &["9"], NO_HINT),
        ]),
        (phrase!("Replay"), &[
            spec(C::Play(Forwards), phrase!("Play"), &["Space"], NO_HINT),
            spec(C::Play(Backwards), phrase!("Play backwards"), &["Shift+Space"], NO_HINT),
            spec(C::Step(Forwards), phrase!("Next step"), &[".", "PageDown"], NO_HINT),
            spec(C::Step(Backwards), phrase!("Previous step"), &[",", "PageUp"], NO_HINT),
            spec(C::Phase(Forwards), phrase!("Next phase"), &["Shift+.", "Shift+PageDown"], phrase!("A layer, a round or a region at a time")),
            spec(C::Phase(Backwards), phrase!("Previous phase"), &["Shift+,", "Shift+PageUp"], phrase!("A layer, a round or a region at a time")),
            spec(C::First, phrase!("First step"), &["Home"], NO_HINT),
            spec(C::Last, phrase!("Last step"), &["End"], NO_HINT),
            spec(C::Show(DialogId::GoTo), phrase!("Go to step…"), &["G"], NO_HINT),
            spec(C::Layer(Heading::Forwards), phrase!("Next layer"), &["N"], phrase!("Shows the search with other keys held, or another variable")),
            spec(C::Layer(Heading::Backwards), phrase!("Previous layer"), &["Shift+N"], NO_HINT),
            spec(C::FollowLayers, phrase!("Follow the current layer"), &[], phrase!("Shows whichever layer the step is in")),
            spec(C::Loop, phrase!("Loop"), &["Shift+L"], phrase!("Plays the run again and again")),
            spec(C::Faster, phrase!("Faster"), &["=", "+", "Shift++"], NO_HINT),
            spec(C::Slower, phrase!("Slower"), &["-"], NO_HINT),
            spec(C::Stop, phrase!("Stop solving"), &["Ctrl+."], phrase!("Keeps what has been recorded")),
        ]),
        (phrase!("Puzzle"), &[
            spec(C::Show(DialogId::Generate), phrase!("Generate…"), &["Ctrl+G"], phrase!("Makes a puzzle from a seed")),
            spec(C::Show(DialogId::Shaped), phrase!("Maze in a shape or a name…"), &[], phrase!("A heart, a star, a word or a picture, ready to print")),
            spec(C::Picture(PictureAction::Outline), phrase!("Maze in the outline of a picture…"), &[], phrase!("What is dark in the picture becomes the maze")),
            spec(C::ThinWalls, phrase!("Thin walls"), &[], phrase!("Shows and draws the board as rooms with lines between them")),
            spec(C::Show(DialogId::Resize), phrase!("Resize…"), &["Ctrl+R"], phrase!("Adds or cuts cells, or stretches the whole map")),
            spec(C::Show(DialogId::Scale), phrase!("Scale in metres…"), &[], phrase!("Sets the length of a cell, to measure distances on routes and rulers")),
            spec(C::Show(DialogId::Tiles), phrase!("Add or edit tiles…"), &[], phrase!("Keys and doors, portals, one-way arrows, ice and gems, or terrain such as grass, mud or water")),
            spec(C::Show(DialogId::ChangeKind), phrase!("Change the kind…"), &[], phrase!("Converts the same walls into another kind of puzzle")),
            spec(C::Show(DialogId::Layout), phrase!("The text's layout…"), &[], phrase!("See, change or name the form in which the puzzle is written as text")),
            spec(C::Show(DialogId::Details), phrase!("Title and notes…"), &["F2"], NO_HINT),
            spec(C::Picture(PictureAction::Choose), phrase!("Put a picture under the board…"), &[], phrase!("An underlay to trace: a plan, a photo or any background image")),
            spec(C::Picture(PictureAction::Align), phrase!("Align the picture"), &[], phrase!("Move, size and turn the underlay, and set its opacity")),
            spec(C::Picture(PictureAction::Fit), phrase!("Fit the picture to the board"), &[], NO_HINT),
            spec(C::Picture(PictureAction::Hide), phrase!("Hide the picture"), &[], phrase!("It stays in the puzzle")),
            spec(C::Picture(PictureAction::TraceUnderlay), phrase!("Turn the picture into walls…"), &[], phrase!("Traces the underlay, in a new tab")),
            spec(C::Picture(PictureAction::Remove), phrase!("Remove the picture"), &[], NO_HINT),
            spec(C::Compare, phrase!("Compare"), &["C"], phrase!("Runs up to four solvers side by side")),
            spec(C::AddRival, phrase!("Add a solver"), &["Shift+C"], phrase!("One more in the comparison")),
            spec(C::KeepComparison, phrase!("Save the comparison with the puzzle"), &[], phrase!("These solvers run again whenever it is opened, as for a lesson")),
            spec(C::Why, phrase!("Why?"), &["W"], phrase!("Explains the answer")),
            spec(C::Tour, phrase!("Replay the way into a trap"), &[], phrase!("Walks to where the puzzle can no longer be won")),
            spec(C::JumpToCell, phrase!("Jump to when this cell was reached"), &["J"], phrase!("The pinned cell, or the one under the pointer")),
            spec(C::PlayByHand, phrase!("Play it yourself"), &["Ctrl+P"], phrase!("Walk it with the arrows")),
            spec(C::Hint, phrase!("Hint"), &["Shift+H"], phrase!("Points out the best next move of the game")),
            spec(C::RestartGame, phrase!("Restart the game"), &[], phrase!("Goes back to the start")),
            spec(C::HideAnswer, phrase!("Hide the answer"), &["H"], phrase!("For a lesson: the verdict and the later steps stay hidden until the run ends")),
            spec(C::TestProgram, phrase!("Check my answer or program"), &["Ctrl+T"], phrase!("Finds where your own solution goes wrong")),
            spec(C::TryProgram, phrase!("Run my program on this puzzle"), &["F5"], phrase!("Runs it once, and checks its output")),
            spec(C::WatchProgram, phrase!("Watch my program on this board"), &["F6"], phrase!("Traces it, and puts its steps on the timeline")),
            spec(C::StopWatching, phrase!("Stop watching my program"), &[], phrase!("Goes back to the solver")),
            spec(C::Hunt, phrase!("Find a failing puzzle"), &["Shift+F5"], phrase!("Tries many puzzles, and shrinks the first that fails")),
            spec(C::Show(DialogId::Rules), phrase!("Rules of this puzzle"), &["F1"], NO_HINT),
        ]),
        (phrase!("View"), &[
            spec(C::View(TabView::Draw), phrase!("Draw view"), &["D"], phrase!("Only the map, the route and the verdict")),
            spec(C::View(TabView::Replay), phrase!("Replay view"), &["Shift+D"], phrase!("Adds the search, the step, the code and the queue")),
            spec(C::Analysis, phrase!("Analysis"), &["A"], phrase!("Shades sealed rooms, and with no start, each cell's distance to an exit")),
            spec(C::ZoomIn, phrase!("Zoom in"), &["Ctrl+=", "Ctrl++", "Ctrl+Shift++"], NO_HINT),
            spec(C::ZoomOut, phrase!("Zoom out"), &["Ctrl+-"], NO_HINT),
            spec(C::Fit, phrase!("Fit"), &["Ctrl+0"], phrase!("Shows the whole board")),
            spec(C::FocusBoard, phrase!("Cell cursor"), &["K"], phrase!("Arrows move it, Enter paints, Shift with arrows draws or selects")),
            spec(C::Projector, phrase!("Projector view"), &["F11"], phrase!("Large text, with only the board, the code, the queue and the timeline")),
            spec(C::Theme(Theme::System), phrase!("Theme of the system"), &[], NO_HINT),
            spec(C::Theme(Theme::Light), phrase!("Light theme"), &[], NO_HINT),
            spec(C::Theme(Theme::Dark), phrase!("Dark theme"), &[], NO_HINT),
            spec(C::Language(None), phrase!("Language of the system"), &[], NO_HINT),
            spec(C::Language(Some(Language::English)), phrase!("English"), &[], NO_HINT),
            spec(C::Language(Some(Language::TraditionalChinese)), phrase!("Traditional Chinese"), &[], NO_HINT),
            spec(C::Language(Some(Language::SimplifiedChinese)), phrase!("Simplified Chinese"), &[], NO_HINT),
            spec(C::Show(DialogId::Palette), phrase!("Find a command"), &["Ctrl+K"], NO_HINT),
            spec(C::Show(DialogId::Shortcuts), phrase!("Keyboard shortcuts"), &["Ctrl+/"], phrase!("Help with all the keys and the mouse")),
        ]),
    ]
};

pub fn specs() -> impl Iterator<Item = &'static Spec> {
    GROUPS.iter().flat_map(|&(_, specs)| specs)
}
