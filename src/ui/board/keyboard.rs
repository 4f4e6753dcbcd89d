//! The arrows and Enter, while the board has the focus.

use eframe::egui::{Event, EventFilter, FocusDirection, Key, Memory, Modifiers, Response};

use crate::editor::{Command, Editor, Heading, Press, ScreenCommand, TabCommand, Tool};
use crate::grid::{Dir, Pos};
use crate::ui::timeline;

/// How far an arrow goes with the command key.
const LEAP: i32 = 8;

#[derive(Default)]
pub struct Keyboard {
    /// A gesture that lasts for as long as Shift is held.
    is_sweeping: bool,
}

fn arrow(key: Key) -> Option<Dir> {
    match key {
        Key::ArrowRight => Some(Dir::Right),
        Key::ArrowUp => Some(Dir::Up),
        Key::ArrowLeft => Some(Dir::Left),
        Key::ArrowDown => Some(Dir::Down),
        _ => None,
    }
}

/// One step, or with Shift one phase. A lecturer's clicker may send either pair of arrows.
fn step(editor: &mut Editor, dir: Dir, modifiers: Modifiers) {
    let is_onward = matches!(dir, Dir::Right | Dir::Down);
    let heading = if is_onward { Heading::Forwards } else { Heading::Backwards };
    editor.run(if modifiers.shift { Command::Phase(heading) } else { Command::Step(heading) });
}

impl Keyboard {
    pub fn handle(&mut self, response: &Response, editor: &mut Editor, is_blocked: bool) {
        let ctx = &response.ctx;
        let (events, shift) = ctx.input(|input| (input.events.clone(), input.modifiers.shift));
        let presses = events.iter().filter_map(|event| match *event {
            Event::Key { key, pressed: true, modifiers, .. } => Some((key, modifiers)),
            _ => None,
        });
        let steps = editor.panes().projector && editor.tab().play().is_none();
        // In the projector view the arrows step wherever the focus is. The timeline does so itself.
        let is_free = ctx.memory(Memory::focused).is_none_or(|id| steps && id != timeline::id());
        if !is_blocked && is_free {
            let wants_keys = editor.tab().is_floating() || editor.tab().play().is_some();
            if wants_keys || presses.clone().any(|(key, _)| arrow(key).is_some()) {
                response.request_focus();
            }
        }
        if response.gained_focus()
            && response.focused_via().is_some_and(|via| via != FocusDirection::None)
        {
            editor.run(ScreenCommand::UseCursor(!steps));
        }
        if !response.has_focus() {
            editor.run(ScreenCommand::UseCursor(false));
        } else if !is_blocked {
            let filter = EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: true,
                tab: false,
            };
            ctx.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
            for (key, modifiers) in presses {
                if let Some(dir) = arrow(key) {
                    // Until the filter holds, egui would also hand the focus on.
                    ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
                    if steps {
                        step(editor, dir, modifiers)
                    } else {
                        self.go(editor, dir, modifiers)
                    }
                } else if key == Key::Enter && !steps {
                    if !editor.tab().is_floating() {
                        editor.run(ScreenCommand::UseCursor(true));
                    }
                    editor.run(TabCommand::PressAtCursor);
                }
            }
        }
        if !shift {
            self.end_sweep(editor);
        }
    }

    fn end_sweep(&mut self, editor: &mut Editor) {
        if std::mem::take(&mut self.is_sweeping) {
            editor.run(TabCommand::Release);
        }
    }

    fn go(&mut self, editor: &mut Editor, dir: Dir, modifiers: Modifiers) {
        if editor.tab().play().is_some() {
            // With Shift, each arrow turns an eighth anticlockwise, which gives the diagonals.
            let dir = if modifiers.shift { Dir::DIAGONALS[dir as usize] } else { dir };
            return editor.run(TabCommand::MovePlayer(dir));
        }
        if !modifiers.shift {
            self.end_sweep(editor);
        }
        let (tab, was_hidden) = (editor.tab(), !editor.screen().uses_cursor());
        let is_under_way = tab.is_gesturing() || tab.is_floating();
        let can_sweep = !matches!(editor.toolbox().tool, Tool::Fill | Tool::Pick | Tool::Inspect);
        if modifiers.shift && can_sweep && !is_under_way && !(self.is_sweeping && tab.is_busy()) {
            editor.run(TabCommand::Press(tab.cursor(), Press::default()));
            self.is_sweeping = true;
        }
        editor.run(ScreenCommand::UseCursor(true));
        // The first arrow only shows where the cursor is.
        if was_hidden && !is_under_way && !self.is_sweeping {
            editor.run(ScreenCommand::BringIntoView(editor.tab().cursor()));
        } else {
            let (Pos { row, col }, cells) = (dir.delta(), if modifiers.command { LEAP } else { 1 });
            editor.run(TabCommand::MoveCursor(Pos::new(row * cells, col * cells)));
        }
    }
}
