//! What else people call a command, so that the palette finds it by those words too.

use super::{Command, DialogId};
use crate::editor::{Heading, PictureAction, Theme, Tool, Transform};
use crate::words::{Phrase, phrase};

impl Command {
    /// In lower case, with spaces between them. They are never shown.
    #[rustfmt::skip]
    pub fn search_words(self) -> Phrase {
        use {Command as C, Transform::*};
        match self {
            C::Show(DialogId::New) => phrase!("create blank empty file map level"),
            C::Show(DialogId::Samples) => phrase!("examples demos gallery templates"),
            C::Open => phrase!("import load read browse file image png svg csv tiled tmx tmj ros yaml"),
            C::ImportText => phrase!("layout header symbols separator paste read again csv"),
            C::OpenByPath => phrase!("import load file"),
            C::Picture(PictureAction::Trace) => phrase!("import scan photo blueprint"),
            C::Picture(PictureAction::Choose) => phrase!("import reference layer"),
            C::Save => phrase!("write store keep file"),
            C::SaveAs => phrase!("rename duplicate copy file"),
            C::Show(DialogId::Export) => phrase!("download publish convert image png svg html csv tiled tmx tmj video animation figure"),
            C::Show(DialogId::Print) => phrase!("printer printing printable paper pdf worksheet handout"),
            C::CopyShareCode => phrase!("link url send"),
            C::CopyPicture => phrase!("screenshot snapshot image"),
            C::WatchProgram => phrase!("trace debug python code own solution run"),
            C::Quit => phrase!("exit leave close"),
            C::Undo => phrase!("revert back history"),
            C::Redo => phrase!("repeat again history"),
            C::Paste => phrase!("import insert clipboard"),
            C::Delete => phrase!("clear remove"),
            C::Escape => phrase!("unselect select none"),
            C::Transform(FlipLeftRight) => phrase!("horizontally mirror reflect"),
            C::Transform(FlipTopBottom) => phrase!("vertically mirror reflect"),
            C::Transform(RotateClockwise) => phrase!("turn right"),
            C::Transform(RotateAnticlockwise) => phrase!("turn left counterclockwise"),
            C::Transform(Invert) => phrase!("negative reverse"),
            C::AddBorder => phrase!("frame outline outer walls"),
            C::Crop => phrase!("trim"),
            C::Tool(Tool::Brush) => phrase!("pencil pen draw paint stamp"),
            C::Tool(Tool::Box) => phrase!("rectangle square room"),
            C::Tool(Tool::Ellipse) => phrase!("circle oval round"),
            C::Tool(Tool::Fill) => phrase!("paint bucket flood"),
            C::Tool(Tool::Erase) => phrase!("eraser rubber"),
            C::Tool(Tool::Select) => phrase!("selection marquee move mask"),
            C::Tool(Tool::Pick) => phrase!("eyedropper picker pipette"),
            C::Tool(Tool::Label) => phrase!("text annotate annotation caption name measure"),
            C::WiderBrush => phrase!("bigger larger thicker size width"),
            C::NarrowerBrush => phrase!("smaller thinner size width"),
            C::MirrorLeftRight => phrase!("symmetry symmetric horizontal"),
            C::MirrorTopBottom => phrase!("symmetry symmetric vertical"),
            C::Play(Heading::Forwards) => phrase!("play pause run start solve animate"),
            C::Play(Heading::Backwards) => phrase!("rewind reverse"),
            C::Faster | C::Slower => phrase!("speed"),
            C::Show(DialogId::Generate) => phrase!("random generator procedural"),
            C::Show(DialogId::Shaped) => phrase!("heart circle star text letters outline mask"),
            C::ThinWalls => phrase!("rooms lines paper"),
            C::Show(DialogId::Resize) => phrase!("canvas map size dimensions width height rows columns grow shrink"),
            C::Show(DialogId::Scale) => phrase!("meters units measure"),
            C::Show(DialogId::Details) => phrase!("rename author description properties metadata"),
            C::Analysis => phrase!("evacuation escape distance heat map worst sealed difficulty"),
            C::Show(DialogId::Tiles) => phrase!("terrain grass mud water road cost colour color palette symbols"),
            C::Compare => phrase!("race versus algorithms"),
            C::HideAnswer => phrase!("solution spoiler quiz"),
            C::TestProgram => phrase!("test judge verify submit debug"),
            C::Show(DialogId::Rules) => phrase!("help about manual instructions"),
            C::ZoomIn => phrase!("magnify enlarge"),
            C::Fit => phrase!("reset zoom centre center"),
            C::Projector => phrase!("fullscreen full screen presentation slideshow"),
            C::Theme(Theme::Dark) => phrase!("night mode appearance colours colors settings preferences"),
            C::Theme(_) => phrase!("mode appearance colours colors settings preferences"),
            C::Show(DialogId::Shortcuts) => phrase!("help hotkeys keybindings controls pan"),
            _ => Phrase::NONE,
        }
    }
}
