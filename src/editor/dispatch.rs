//! What each command does.

use super::{
    Command, Editor, Heading, Play, Playback, Purpose, Request, Sheet, Then, Tool, Toolbox, Way,
};
use crate::puzzle::{Solver, Variant};

const ZOOM_STEP: f32 = 1.4;

impl Editor {
    /// Does nothing where [`Editor::can`] says no.
    pub fn run(&mut self, command: Command) {
        use Command as C;
        if !self.can(command) {
            return;
        }
        if command != C::Quit {
            self.returning.untouched = None;
        }
        if command.edits() || matches!(command, C::Tool(_) | C::Show(_)) {
            self.tab_mut().release();
        }
        let (active, count) = (self.active, self.tabs.len());
        let tab = &mut self.tabs[active];
        let (id, extent, toolbox) = (tab.id, tab.extent, &mut self.toolbox);
        let sign = |heading: Heading| if heading == Heading::Forwards { 1 } else { -1 };
        match command {
            C::Show(sheet) => {
                if !matches!(sheet, Sheet::Palette | Sheet::Shortcuts | Sheet::Rules) {
                    tab.settle();
                }
                self.request(Request::Show(sheet));
            }
            C::Open => self.choose_files(false),
            C::OpenByPath => self.choose_files(true),
            C::Save => self.save(id, Then::Stay),
            C::SaveAs => self.save_as(id, Then::Stay),
            C::CloseTab => self.close(id),
            C::NextTab => self.activate((active + 1) % count),
            C::PreviousTab => self.activate((active + count - 1) % count),
            C::Quit => self.quit(),

            C::Undo if let Some(play) = &mut tab.play => play.take_back(),
            C::Undo => tab.travel(Way::Undo),
            C::Redo => tab.travel(Way::Redo),
            C::Cut => {
                self.copy_piece();
                self.tab_mut().clear_selection("Cut");
            }
            C::Copy => self.copy_piece(),
            C::Paste => self.request(Request::Paste),
            C::Delete => tab.clear_selection("Delete"),
            C::SelectAll => {
                toolbox.tool = Tool::Select;
                tab.select(tab.puzzle().size().rect());
            }
            C::Escape => self.escape(),
            C::PlacePiece => tab.put_down(),
            C::OpenPiece => self.open_piece(),
            C::Transform(transform) => tab.transform(transform),
            C::AddBorder => {
                if let Err(error) = tab.add_border() {
                    self.fail("Cannot add a border", error);
                }
            }
            C::Crop => tab.crop(),

            C::Tool(tool) => {
                toolbox.tool = tool;
                if tool != Tool::Select {
                    tab.deselect();
                }
            }
            C::Tile(entry) => {
                tab.choose_tile(entry.into());
                self.take_up_brush();
            }
            C::WiderBrush => toolbox.width = (toolbox.width + 1).min(Toolbox::WIDEST),
            C::NarrowerBrush => toolbox.width = (toolbox.width - 1).max(1),
            C::ToggleFilled => toolbox.filled ^= true,
            C::MirrorLeftRight => toolbox.mirror.left_right ^= true,
            C::MirrorTopBottom => toolbox.mirror.top_bottom ^= true,

            C::ZoomIn => self.zoom(ZOOM_STEP, [0.0, 0.0]),
            C::ZoomOut => self.zoom(1.0 / ZOOM_STEP, [0.0, 0.0]),
            C::Fit => tab.camera = None,
            C::Theme(theme) => self.session.theme = theme,
            C::Present => self.panes.presenting ^= true,
            C::FocusBoard => self.request(Request::FocusBoard),

            C::Play(heading) => tab.playback.toggle(heading, extent),
            C::Step(heading) => tab.playback.step_by(sign(heading).into(), extent),
            C::Beat(heading) => {
                tab.playback.playing = None;
                tab.playback.beats_owed += sign(heading);
            }
            C::First => tab.go_to(0),
            C::Last => tab.go_to(Playback::END),
            C::Loop => tab.playback.looping ^= true,
            C::Faster => tab.playback.change_speed(true, extent),
            C::Slower => tab.playback.change_speed(false, extent),
            C::Stop => self.runs.stop(),

            C::Compare if tab.rivals.is_empty() => self.add_rival(),
            C::Compare => tab.rivals.clear(),
            C::AddRival => self.add_rival(),
            C::Why => {
                (self.panes.why, self.panes.testing) = (!self.panes.why, false);
                tab.pointer = None;
            }
            C::HideAnswer => {
                tab.settle();
                tab.document
                    .change_details("Hide the answer", |details| details.hide_answer ^= true);
                tab.catch_up();
            }
            C::PlayByHand if tab.play.is_some() => tab.play = None,
            C::PlayByHand => self.start_game(),
            C::JumpToCell => {
                let step = self.reaching_step().unwrap_or_default();
                self.tab_mut().go_to(step);
            }
            C::RestartGame => tab.play.iter_mut().for_each(Play::restart),
            C::TestProgram => self.panes.testing ^= true,
            C::TryProgram => self.try_program(true),
            C::Hunt => self.hunt(),

            C::CopyOutput => self.copy_output(),
            C::CopyJudgeInput => self.copy_judge_input(),
            C::CopyFrameText => self.copy_frame_text(),
            C::CopyPicture => self.copy_picture(),
            C::CopyShareCode => self.copy_share_code(),
        }
    }

    fn escape(&mut self) {
        let tab = &mut self.tabs[self.active];
        if tab.is_gesturing() {
            tab.cancel_gesture();
        } else if tab.selection.is_some() {
            tab.drop_selection();
        } else if tab.play.is_some() || tab.watching.is_some() {
            (tab.play, tab.watching) = (None, None);
        } else if tab.pinned.is_some() || tab.pointer.is_some() {
            (tab.pinned, tab.pointer) = (None, None);
        } else {
            self.panes.presenting = false;
        }
    }

    /// Choosing a tile means to paint with it, so a tool that cannot gives way to the brush.
    pub fn take_up_brush(&mut self) {
        if !self.toolbox.tool.paints() || self.toolbox.tool == Tool::Erase {
            self.run(Command::Tool(Tool::Brush));
        }
    }

    /// The step that first reached the inspected cell, unless it is concealed.
    pub(super) fn reaching_step(&self) -> Option<u64> {
        let step = self.story()?.1.events.first()?.step;
        (!self.tab().conceals() || step <= self.tab().step()).then_some(step)
    }

    pub fn choose_solver(&mut self, solver: &'static Solver) {
        let tab = self.tab_mut();
        tab.settle();
        (tab.watching, tab.stand_in_solver) = (None, None);
        tab.document.change_details("Solver", |details| details.solver = solver);
    }

    /// Adds a solver that suits the puzzle. Kin stand together in a kind's list, so the nearest
    /// makes the most telling rival.
    fn add_rival(&mut self) {
        let tab = self.tab_mut();
        let puzzle = &tab.shown_puzzle();
        let mut solvers: Vec<(usize, &'static Solver)> =
            puzzle.kind.solvers.iter().copied().enumerate().collect();
        let own =
            solvers.iter().position(|&(_, solver)| solver == puzzle.details.solver).unwrap_or(0);
        solvers.sort_by_key(|&(index, _)| (index > own, index.abs_diff(own)));
        let is_new = |solver: &&'static Solver| {
            *solver != puzzle.details.solver
                && tab.rivals.iter().all(|rival| rival.solver != *solver)
        };
        let mut candidates = solvers.iter().map(|&(_, solver)| solver).filter(is_new);
        let suited = candidates.clone().find(|solver| solver.accepts(puzzle).is_ok());
        if let Some(solver) = suited.or_else(|| candidates.next()) {
            tab.rivals.push(Variant::of(solver));
            (tab.watching, tab.play) = (None, None);
        }
    }

    /// Goes to a typed step. Where a setting is the run's length, a later step raises it.
    pub fn go_to_typed(&mut self, step: u64) -> Result<(), String> {
        let tab = self.tab_mut();
        match tab
            .length_setting()
            .filter(|length| step > tab.puzzle().details.settings.number(length))
        {
            Some(length) => {
                tab.change_setting(length.key, &step.to_string())?;
                tab.go_to(Playback::END);
            }
            None => tab.go_to(step),
        }
        Ok(())
    }

    fn start_game(&mut self) {
        let tab = self.tab_mut();
        tab.put_down();
        let (id, edition, puzzle) = (tab.id, tab.document.edition(), tab.puzzle().clone());
        let Some(start) = puzzle.kind.game else { return };
        let prepare = move |progress: &_| match puzzle.lacks() {
            Some(lack) => Err(lack),
            None => Play::new(start(&puzzle, progress).map_err(|cancelled| cancelled.to_string())?),
        };
        self.spawn("Preparing the game", Purpose::Other, prepare, move |editor, play| match play {
            Ok(play) if editor.tab().id == id && editor.tab().document.edition() == edition => {
                let tab = editor.tab_mut();
                tab.settle();
                (tab.play, tab.watching, tab.playback.playing) = (Some(play), None, None);
                tab.rivals.clear();
                editor.panes.testing = false;
                editor.request(Request::FocusBoard);
            }
            Ok(_) => {}
            Err(lack) => editor.notify(lack),
        });
    }
}
