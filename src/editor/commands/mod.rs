//! The only way in which a front changes the editor.
//!
//! A [`Command`] has a name and keys, and appears in the menus and the palette. To add one, give
//! it a variant in `named`, a line in `list`, an arm in `dispatch` and, unless it can always run,
//! one in `availability`. Other names for it go in `search_words`. What carries a value from the
//! pointer, a field or a dialog belongs to the part that carries it out, as [`TabCommand`] does.

mod availability;
mod dispatch;
mod list;
mod named;
mod search_words;

use std::collections::VecDeque;

pub use list::{GROUPS, Spec, specs};
pub use named::{Command, DialogId};

use super::{
    CheckCommand, ClipboardCommand, FileCommand, Reply, ScreenCommand, Tab, TabCommand, TaskCommand,
};

macro_rules! any_command {
    ($($variant:ident($inner:ty)),* $(,)?) => {
        /// Whatever [`Editor::run`](super::Editor::run) takes.
        pub enum AnyCommand {
            $($variant($inner)),*
        }

        $(impl From<$inner> for AnyCommand {
            fn from(command: $inner) -> Self {
                Self::$variant(command)
            }
        })*
    };
}

any_command! {
    Named(Command),
    Tab(TabCommand),
    File(FileCommand),
    Check(CheckCommand),
    Clipboard(ClipboardCommand),
    Screen(ScreenCommand),
Task(TaskCommand),
    Preference(Preference),
    Reply(Reply),
}

/// A choice that holds in every tab.
#[derive(Clone, Copy, Debug)]
pub enum Preference {
    BrushWidth(i32),
    /// Width and height, in points, for the next start.
    WindowSize([f32; 2]),
}

/// The commands that wait while the visible tab has a large edit in the background, so that all
/// take effect in the order in which they were given.
#[derive(Default)]
pub(super) struct WaitingCommands(VecDeque<AnyCommand>);

impl WaitingCommands {
    fn push(&mut self, command: AnyCommand) {
        self.0.push_back(command);
    }

    fn push_front(&mut self, commands: Vec<AnyCommand>) {
        commands.into_iter().rev().for_each(|command| self.0.push_front(command));
    }

    /// The next that can run. Where only the end of a drag counts, its other moves are left out.
    fn next(&mut self, tab: &Tab) -> Option<AnyCommand> {
        if tab.is_busy() {
            return None;
        }
        let is_drag = |command: &&_| matches!(command, AnyCommand::Tab(TabCommand::Drag { .. }));
        if !tab.follows_every_move() {
            let drags = self.0.iter().take_while(is_drag).count();
            self.0.drain(..drags.saturating_sub(1));
        }
        self.0.pop_front()
    }
}
