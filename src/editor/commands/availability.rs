//! How each command stands just now: whether it can run, whether it is on, and its name.

use super::{Command, DialogId};
use crate::editor::{Editor, Heading, PictureAction, Status, Tab, Tool, Way, palette};
use crate::words::tr;

impl Editor {
    /// Whether this machine has the command at all. One that it lacks is listed nowhere.
    pub fn offers(&self, command: Command) -> bool {
        let host = self.background().host();
        match command {
            Command::OpenByPath | Command::Quit => !host.is_in_browser(),
            Command::TryProgram | Command::Hunt | Command::WatchProgram | Command::StopWatching => {
                host.processes().is_some()
            }
            _ => true,
        }
    }

    pub fn can(&self, command: Command) -> bool {
        use Command as C;
        if !self.offers(command) {
            return false;
        }
        let (tab, snapshot) = (self.tab(), self.snapshot());
        if let Some(play) = tab.play() {
            match command {
                C::Undo => return play.moves() > 0,
                _ if command.edits() || command.moves_playhead() => return false,
                _ => {}
            }
        }
        let (kind, document) = (tab.kind(), tab.document());
        let has_run = snapshot.is_some_and(|snapshot| snapshot.lead().current.is_some());
        let has_answer = snapshot
            .is_some_and(|snapshot| snapshot.lead().answer().is_some() && !snapshot.is_stale);
        match command {
            C::Undo => document.next_change(Way::Undo).is_some() || document.has_draft(),
            C::Redo => document.next_change(Way::Redo).is_some() && !document.has_draft(),
            C::Cut | C::Crop => tab.selection().is_some(),
            C::Delete if self.toolbox.tool == Tool::Label => self.chosen_label().is_some(),
            C::Delete => tab.selection().is_some() || self.screen.uses_cursor(),
            C::OpenPiece => tab.selection().is_some_and(|selection| selection.is_pasted()),
            C::Tile(entry) => palette(&tab.puzzle().tiles).count() > usize::from(entry),
            C::Show(DialogId::Tiles) => kind.tiles.takes_terrain || kind.tiles.takes_symbols,
            C::NextTab | C::PreviousTab => self.tabs().len() > 1,
            C::Compare => {
                kind.solvers.len() > 1 || !tab.traces().is_empty() || !tab.rivals().is_empty()
            }
            C::AddRival => {
                tab.runs_on_show() < Tab::MOST_RUNS.min(kind.solvers.len() + tab.traces().len())
            }
            C::KeepComparison => {
                !tab.savable_rivals().is_empty() || !tab.puzzle().details.compared.is_empty()
            }
            C::Analysis => kind.analyse.is_some(),
            C::Tour => !kind.tours.is_empty() && !tab.conceals(),
            C::Why => kind.why.is_some() && !tab.conceals(),
            C::PlayByHand => kind.game.is_some(),
            C::Stop => snapshot.is_some_and(|snapshot| {
                snapshot.runs.iter().any(|run| matches!(run.status, Status::Working(_)))
            }),
            C::CopyFrameText | C::CopyTable if !tab.traces().is_empty() => false,
            C::CopyFrameText
            | C::CopyPicture
            | C::Show(DialogId::Export | DialogId::Print | DialogId::Worksheet) => {
                tab.generator().is_none()
            }
            C::Picture(PictureAction::Trace | PictureAction::Choose | PictureAction::Outline) => {
                true
            }
            C::Picture(_) => tab.underlay().is_some(),
            C::PlacePiece => tab.is_floating(),
            C::Layer(heading) => self.layer_towards(heading).is_some(),
            C::FollowLayers => {
                tab.layer_view().chosen.is_some() || tab.layer_view().scrolled_to.is_some()
            }
            C::Hint => tab.play().is_some_and(|play| !play.turn.over),
            C::RestartGame => tab.play().is_some(),
            C::StopWatching => self.checks.watch(tab).is_some(),
            C::TryProgram | C::Hunt => {
                !self.session().program.trim().is_empty() && self.checks.program().is_none()
            }
            C::Play(heading) if tab.playback().playing == Some(heading) => true,
            C::CopySource => tab.puzzle().details.layout.get().is_some(),
            C::CopyOutput | C::CopyTable => has_answer && !tab.conceals(),
            C::JumpToCell => self.reaching_step().is_some(),
            _ => has_run || !command.moves_playhead(),
        }
    }

    /// The name of the layer beside the one on show.
    pub(super) fn layer_towards(&self, heading: Heading) -> Option<String> {
        let strip = self.snapshot()?.layer_strip()?;
        strip.neighbours[usize::from(heading == Heading::Forwards)].clone()
    }

    /// The step that first reached the inspected cell, unless it is concealed.
    pub(super) fn reaching_step(&self) -> Option<u64> {
        let step = self.story()?.1.events.first()?.step;
        (!self.tab().conceals() || step <= self.tab().step()).then_some(step)
    }

    /// Whether a command that switches something has it on.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        use Command as C;
        let (tab, toolbox, panes) = (self.tab(), self.toolbox, self.panes());
        Some(match command {
            C::Tool(tool) => toolbox.tool == tool,
            C::ToggleFilled => toolbox.filled,
            C::MirrorLeftRight => toolbox.mirror.left_right,
            C::MirrorTopBottom => toolbox.mirror.top_bottom,
            C::Theme(theme) => self.session().theme == theme,
            C::Language(language) => self.session().language == language,
            C::Projector => panes.projector,
            C::Loop => tab.playback().looping,
            C::Compare => !tab.rivals().is_empty(),
            C::KeepComparison => tab.keeps_comparison(),
            C::View(view) => tab.view() == view,
            C::Analysis => tab.shows_analysis() && tab.kind().analyse.is_some(),
            C::Why => panes.why,
            C::ThinWalls => tab.puzzle().details.thin_walls,
            C::HideAnswer => tab.puzzle().details.hide_answer,
            C::PlayByHand => tab.play().is_some(),
            C::Picture(PictureAction::Align) => tab.is_aligning(),
            C::Picture(PictureAction::Hide) => tab.underlay().is_some_and(|it| it.is_hidden),
            C::TestProgram => panes.checks,
            _ => return None,
        })
    }

    /// The command's name just now: "Undo Fill".
    pub fn label(&self, command: Command) -> String {
        let (tab, label) = (self.tab(), command.spec().label);
        let with_change = |way: Way| match tab.document().next_change(way) {
            Some(name) if !tab.document().has_draft() => name.label(way),
            _ => label,
        };
        match command {
            Command::Undo if tab.play().is_some() => tr!("Take back a move"),
            Command::TestProgram if self.background().host().is_in_browser() => {
                tr!("Check my answer")
            }
            Command::Undo => with_change(Way::Undo).into(),
            Command::Redo => with_change(Way::Redo).into(),
            Command::Play(heading) if tab.playback().playing == Some(heading) => tr!("Pause"),
            Command::KeepComparison if self.can(command) && tab.savable_rivals().is_empty() => {
                tr!("Remove the saved comparison")
            }
            Command::Tile(entry)
                if let Some([tile, ..]) = palette(&tab.puzzle().tiles).nth(entry.into()) =>
            {
                tr!("Tile: {name}", name = tile.family_label())
            }
            _ => label.into(),
        }
    }
}
