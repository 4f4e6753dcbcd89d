//! How each command stands just now: whether it can run, whether it is on, and its name.

use super::{Command, Editor, Purpose, Sheet, Status, Tab, Way, palette};

impl Editor {
    pub fn can(&self, command: Command) -> bool {
        use Command as C;
        let tab = self.tab();
        if let Some(play) = &tab.play {
            match command {
                C::Undo => return play.moves() > 0,
                _ if command.edits() || command.moves_playhead() => return false,
                _ => {}
            }
        }
        let lead = self.snapshot().map(|snapshot| snapshot.lead());
        let has_run = lead.is_some_and(|lead| lead.current.is_some());
        let has_answer = self
            .snapshot()
            .is_some_and(|snapshot| snapshot.lead().answer().is_some() && !snapshot.is_stale);
        match command {
            C::Undo => tab.document.next_change(Way::Undo).is_some() || tab.document.has_draft(),
            C::Redo => tab.document.next_change(Way::Redo).is_some() && !tab.document.has_draft(),
            C::Cut | C::Crop => tab.selection.is_some(),
            C::Delete => tab.selection.is_some() || self.uses_cursor,
            C::OpenPiece => tab.selection.as_ref().is_some_and(|s| s.pasted_piece().is_some()),
            C::Tile(entry) => palette(&tab.puzzle().tiles).count() > usize::from(entry),
            C::NextTab | C::PreviousTab => self.tabs.len() > 1,
            C::Compare => tab.kind().solvers.len() > 1 || !tab.rivals.is_empty(),
            C::AddRival => tab.rivals.len() + 1 < Tab::MOST_RUNS.min(tab.kind().solvers.len()),
            C::Why => tab.kind().why.is_some() && !tab.conceals(),
            C::PlayByHand => tab.kind().game.is_some(),
            C::Stop => self.snapshot().is_some_and(|snapshot| {
                snapshot.runs.iter().any(|run| matches!(run.status, Status::Working(_)))
            }),
            C::CopyFrameText | C::CopyPicture | C::Show(Sheet::Export) => tab.watching.is_none(),
            C::PlacePiece => tab.is_floating(),
            C::RestartGame => tab.play.is_some(),
            C::TryProgram | C::Hunt => {
                let is_ready = !self.session.program.trim().is_empty()
                    && self.task(Purpose::Program).is_none();
                is_ready && (command == C::TryProgram || tab.kind().test_plan.is_some())
            }
            C::Play(heading) if tab.playback.playing == Some(heading) => true,
            C::CopyOutput => has_answer && !tab.conceals(),
            C::JumpToCell => self.reaching_step().is_some(),
            _ => has_run || !command.moves_playhead(),
        }
    }

    /// Whether a command that switches something has it on.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        use Command as C;
        let tab = self.tab();
        Some(match command {
            C::Tool(tool) => self.toolbox.tool == tool,
            C::ToggleFilled => self.toolbox.filled,
            C::MirrorLeftRight => self.toolbox.mirror.left_right,
            C::MirrorTopBottom => self.toolbox.mirror.top_bottom,
            C::Theme(theme) => self.session.theme == theme,
            C::Present => self.panes.presenting,
            C::Loop => tab.playback.looping,
            C::Compare => !tab.rivals.is_empty(),
            C::Why => self.panes.why,
            C::HideAnswer => tab.puzzle().details.hide_answer,
            C::PlayByHand => tab.play.is_some(),
            C::TestProgram => self.panes.testing,
            _ => return None,
        })
    }

    /// The command's name just now: "Undo Fill".
    pub fn label(&self, command: Command) -> String {
        let (tab, label) = (self.tab(), command.spec().label);
        let with_change = |way: Way| match tab.document.next_change(way) {
            Some(name) if !tab.document.has_draft() => format!("{label} {name}"),
            _ => label.to_owned(),
        };
        match command {
            Command::Undo if tab.play.is_some() => "Take back a move".to_owned(),
            Command::Undo => with_change(Way::Undo),
            Command::Redo => with_change(Way::Redo),
            Command::Play(heading) if tab.playback.playing == Some(heading) => "Pause".to_owned(),
            Command::Tile(entry)
                if let Some([tile, ..]) = palette(&tab.puzzle().tiles).nth(entry.into()) =>
            {
                format!("Tile: {}", tile.family_label())
            }
            _ => label.to_owned(),
        }
    }
}
