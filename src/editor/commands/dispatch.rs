//! Which part of the editor each command goes to.

use super::{AnyCommand, Command, DialogId, Preference};
use crate::editor::tabs::Edit;
use crate::editor::{
    EditName, Editor, FileCommand, Play, Playback, Reply, Request, ScreenCommand, TabView,
    TaskCommand, Then, Tool, Way, Workspace,
};
use crate::formats::Format;
use crate::words::tr;

const ZOOM_STEP: f32 = 1.4;

impl Editor {
    /// A named command does nothing where [`Editor::can`] says no.
    pub fn run(&mut self, command: impl Into<AnyCommand>) {
        let command = command.into();
        if matches!(command, AnyCommand::Reply(_)) {
            self.workspace.outbox.end_prompt();
        }
        if matches!(
            command,
            AnyCommand::Screen(_)
                | AnyCommand::Task(_)
                | AnyCommand::Preference(Preference::WindowSize(_))
        ) {
            self.perform(command);
        } else {
            self.queue.push(command);
            self.run_waiting();
        }
    }

    pub(in crate::editor) fn run_waiting(&mut self) {
        while let Some(command) = self.queue.next(self.workspace.tabs.active()) {
            self.perform(command);
            self.follow_up();
        }
    }

    /// Passes on what one part has left for another.
    pub(in crate::editor) fn follow_up(&mut self) {
        self.clipboard.take_results(&mut self.workspace);
        self.queue.push_front(std::mem::take(&mut self.workspace.passed_on));
        if self.files.go_on_quitting(&mut self.workspace) {
            self.checks.stop_program();
            if self.checks.program().is_none() {
                self.files.finish_quitting(&mut self.workspace);
            }
        }
        self.workspace.tabs.active_mut().catch_up();
        self.screen.follow_kind(self.workspace.tabs.active().kind());
    }

    fn perform(&mut self, command: AnyCommand) {
        let workspace = &mut self.workspace;
        match command {
            AnyCommand::Named(command) => self.perform_named(command),
            AnyCommand::Tab(command) => {
                command.perform(workspace, &mut self.toolbox, &mut self.screen);
            }
            AnyCommand::File(command) => self.files.run(command, workspace),
            AnyCommand::Check(command) => self.checks.run(command, workspace),
            AnyCommand::Clipboard(command) => {
                let centre = self.screen.cell_to_paste_at(workspace.tabs.active());
                self.clipboard.run(command, centre, workspace);
            }
            AnyCommand::Screen(command) => self.screen.run(command, workspace.tabs.active_mut()),
            AnyCommand::Task(command) => {
                let task = match command {
                    TaskCommand::CancelSlow => self.slow_task().filter(|it| it.can_be_cancelled()),
                    TaskCommand::CancelProgram => self.checks.program(),
                };
                task.into_iter().for_each(|task| task.progress.cancel());
            }
            AnyCommand::Preference(Preference::BrushWidth(width)) => self.toolbox.set_width(width),
            AnyCommand::Preference(Preference::WindowSize(size)) => {
                workspace.session.window = Some(size);
            }
            AnyCommand::Reply(Reply::CopyText(puzzle, format)) => {
                self.clipboard.copy_lossy_text(*puzzle, format, workspace);
            }
            AnyCommand::Reply(reply) => self.files.reply(reply, workspace),
        }
    }

    fn perform_named(&mut self, command: Command) {
        use Command as C;
        if !self.can(command) {
            return;
        }
        if command != C::Quit {
            self.files.note_command();
        }
        let reaching_step = self.reaching_step();
        let layer =
            if let C::Layer(heading) = command { self.layer_towards(heading) } else { None };
        let answer = self.snapshot().and_then(|snapshot| snapshot.lead().answer()).cloned();
        let Self { workspace, toolbox, screen, files, checks, clipboard, .. } = self;
        let Workspace { tabs, outbox, background, session, .. } = workspace;
        let (tab, panes) = (tabs.active_mut(), screen.panes_mut());
        if command.edits() || matches!(command, C::Tool(_) | C::Show(_)) {
            tab.release();
        }
        if tab.is_aligning() && matches!(command, C::Tool(_) | C::Tile(_)) {
            tab.leave_mode();
        }
        if command.moves_playhead() || command == C::Projector && !panes.projector {
            tab.set_view(TabView::Replay);
        }
        let (id, extent) = (tab.id(), tab.extent());
        match command {
            C::Show(sheet) => {
                if !matches!(sheet, DialogId::Palette | DialogId::Shortcuts | DialogId::Rules) {
                    tab.settle();
                }
                outbox.request(Request::Show(sheet));
            }
            C::Open => files.run(FileCommand::ChooseToOpen { typed: false }, workspace),
            C::ImportText => files.run(FileCommand::ImportText, workspace),
            C::OpenByPath => files.run(FileCommand::ChooseToOpen { typed: true }, workspace),
            C::Save => files.reply(Reply::Save(id, Then::Stay), workspace),
            C::SaveAs => files.reply(Reply::SaveAs(id, Then::Stay), workspace),
            C::CloseTab => files.run(FileCommand::Close(id), workspace),
            C::NextTab => tabs.activate_neighbour(1),
            C::PreviousTab => tabs.activate_neighbour(-1),
            C::Quit => files.quit(workspace),

            C::Undo if let Some(play) = tab.play_mut() => play.take_back(),
            C::Undo => tab.edit(Edit::Travel(Way::Undo), background),
            C::Redo => tab.edit(Edit::Travel(Way::Redo), background),
            C::Cut => {
                clipboard.copy_piece(tab, background);
                tab.edit(Edit::Clear(EditName::Cut), background);
            }
            C::Copy => clipboard.copy_piece(tab, background),
            C::Paste => outbox.request(Request::Paste),
            C::Delete if toolbox.tool == Tool::Label => tab.edit(Edit::DeleteLabel, background),
            C::Delete => tab.edit(Edit::Clear(EditName::Delete), background),
            C::SelectAll => {
                toolbox.tool = Tool::Select;
                tab.select(tab.puzzle().size().rect());
            }
            C::Escape => panes.projector &= tab.back_out(background),
            C::PlacePiece => tab.put_down(),
            C::OpenPiece => clipboard.open_piece(tab, background),
            C::Transform(transform) => tab.edit(Edit::Transform(transform), background),
            C::Picture(action) => files.run(FileCommand::Picture(action), workspace),
            C::AddBorder => tab.add_border(background, outbox),
            C::ThinWalls => tab.toggle_thin_walls(outbox),
            C::Crop => tab.crop(background),

            C::Tool(tool) => toolbox.take_up(tool, tab),
            C::Tile(entry) => {
                tab.choose_palette_entry(entry.into());
                toolbox.take_up_brush(tab);
            }
            C::WiderBrush => toolbox.set_width(toolbox.width + 1),
            C::NarrowerBrush => toolbox.set_width(toolbox.width - 1),
            C::ToggleFilled => toolbox.filled ^= true,
            C::MirrorLeftRight => toolbox.mirror.left_right ^= true,
            C::MirrorTopBottom => toolbox.mirror.top_bottom ^= true,

            C::View(view) => tab.set_view(view),
            C::Analysis => tab.toggle_analysis(),
            C::ZoomIn => screen.run(ScreenCommand::Zoom(ZOOM_STEP, [0.0, 0.0]), tab),
            C::ZoomOut => screen.run(ScreenCommand::Zoom(1.0 / ZOOM_STEP, [0.0, 0.0]), tab),
            C::Fit => tab.set_camera(None),
            C::Theme(theme) => session.theme = theme,
            C::Language(language) => session.language = language,
            C::Projector => panes.projector ^= true,
            C::FocusBoard => outbox.request(Request::FocusBoard),

            C::Play(heading) => tab.playback_mut().toggle(heading, extent),
            C::Step(heading) => tab.playback_mut().step_by(heading.sign().into(), extent),
            C::Phase(heading) => tab.playback_mut().owe_phase(heading),
            C::First => tab.go_to(0),
            C::Last => tab.go_to(Playback::END),
            C::Layer(_) | C::FollowLayers => tab.choose_layer(layer),
            C::Loop => tab.playback_mut().looping ^= true,
            C::Faster => tab.playback_mut().change_speed(true, extent),
            C::Slower => tab.playback_mut().change_speed(false, extent),
            C::Stop => self.runs.stop(),

            C::Compare if !tab.rivals().is_empty() => tab.set_rivals(Vec::new()),
            C::Compare if let kept @ [_, ..] = &tab.puzzle().rivals()[..] => {
                tab.set_rivals(kept.to_vec())
            }
            C::Compare | C::AddRival => tab.add_rival(),
            C::KeepComparison => tab.toggle_kept_comparison(),
            C::Tour => tab.replay_tour(tab.kind().tours[0]),
            C::Why => {
                (panes.why, panes.checks) = (!panes.why, false);
                tab.clear_highlight();
            }
            C::HideAnswer => {
                tab.change_details(EditName::HideAnswer, |details| details.hide_answer ^= true);
            }
            C::PlayByHand if tab.play().is_some() => tab.leave_mode(),
            C::PlayByHand => {
                tab.prepare_game(background);
                panes.checks = false;
            }
            C::JumpToCell => tab.go_to(reaching_step.unwrap_or_default()),
            C::Hint => tab.seek_hint(background),
            C::RestartGame => tab.play_mut().into_iter().for_each(Play::restart),
            C::TestProgram => panes.checks ^= true,
            C::TryProgram | C::Hunt
                if session.reference.trim().is_empty() && checks.needs_reference(tab) =>
            {
                panes.checks = true;
                outbox.notify(tr!("Choose a reference first, such as your brute force."));
            }
            C::TryProgram => {
                panes.checks = true;
                checks.try_program(workspace);
            }
            C::WatchProgram if session.program.trim().is_empty() => {
                panes.checks = true;
                outbox.notify(tr!("Choose your program first."));
            }
            C::WatchProgram => {
                panes.checks = false;
                tab.turn_to_traces();
                checks.start_watching(workspace);
            }
            C::StopWatching => checks.stop_watching(tab),
            C::Hunt => {
                panes.checks = true;
                checks.hunt(workspace);
            }

            C::CopyOutput => answer.into_iter().for_each(|it| clipboard.copy_output(it, workspace)),
            C::CopyJudgeInput => clipboard.copy_text(Format::Judge, workspace),
            C::CopySource => clipboard.copy_text(Format::Source, workspace),
            C::CopyFrameText => clipboard.copy_frame_text(workspace),
            C::CopyPicture => clipboard.copy_picture(workspace),
            C::CopyTable => clipboard.copy_table(workspace),
            C::CopyShareCode => clipboard.copy_share_code(workspace),
        }
    }
}
