//! From keys and clipboard events to commands.

use eframe::egui::{
    Context, Event, Key, KeyboardShortcut, Memory, ModifierNames, Modifiers, Popup,
};

use crate::editor::{Command, Editor, Sheet, command};

fn parse(keys: &str) -> Option<KeyboardShortcut> {
    let (keys, command) = keys.strip_prefix("Ctrl+").map_or((keys, false), |rest| (rest, true));
    let (key, shift) = keys.strip_prefix("Shift+").map_or((keys, false), |rest| (rest, true));
    Some(KeyboardShortcut::new(
        Modifiers { command, shift, ..Modifiers::NONE },
        Key::from_name(key)?,
    ))
}

/// The command's main keys as this platform names them, or nothing.
pub fn shown(ctx: &Context, command: Command) -> String {
    let Some(keys) = command.spec().keys.first() else { return String::new() };
    let names = ModifierNames::NAMES;
    keys.replace("Ctrl", if ctx.os().is_mac() { names.mac_cmd } else { names.ctrl })
        .replace("Escape", "Esc")
        .replace('.', "Period")
        .replace(',', "Comma")
}

pub fn command_for(key: Key, modifiers: Modifiers) -> Option<Command> {
    let matches = |keys: &&str| {
        parse(keys)
            .is_some_and(|keys| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
    };
    command::specs().find(|spec| spec.keys.iter().any(matches)).map(|spec| spec.command)
}

/// Whether a text field has no use for the keys, so that they may run the command.
fn works_while_typing(command: Command, key: Key) -> bool {
    use Command::{Open, Present, Quit, Save, SaveAs, Show};
    matches!(key, Key::PageUp | Key::PageDown)
        || matches!(
            command,
            Save | SaveAs | Open | Quit | Present | Show(Sheet::Palette | Sheet::New)
        )
}

/// Runs the commands whose keys were pressed, and takes those keys out of the input. A command
/// from inside a text field is given back, to be run once the field has handed over its text.
pub fn dispatch(ctx: &Context, editor: &mut Editor) -> Option<Command> {
    let mut after_typing = None;
    let is_typing = ctx.text_edit_focused();
    let is_in_menu = Popup::is_any_open(ctx);
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    events.retain(|event| {
        match event {
            &Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                // With Shift, some layouts turn a key into one that has no command.
                let by_place = || physical_key.and_then(|key| command_for(key, modifiers));
                let Some(command) = command_for(key, modifiers).or_else(by_place) else {
                    return true;
                };
                if is_typing && !works_while_typing(command, key)
                    || is_in_menu && !modifiers.command
                {
                    return true;
                }
                if is_typing && !command.moves_playhead() {
                    after_typing = Some(command);
                } else if !repeat || command.repeats() {
                    editor.run(command);
                }
            }
            _ if is_typing => return true,
            Event::Copy => editor.run(Command::Copy),
            Event::Cut => editor.run(Command::Cut),
            Event::Paste(text) => editor.paste(text.clone()),
            Event::PasteImage(image) => {
                editor.open_picture(
                    image.width() as u32,
                    image.height() as u32,
                    image.as_raw().to_vec(),
                );
            }
            _ => return true,
        }
        false
    });
    ctx.input_mut(|input| input.events = events);
    after_typing.inspect(|_| ctx.memory_mut(Memory::stop_text_input))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_parses_and_none_clashes() {
        for spec in command::specs() {
            for keys in spec.keys {
                let shortcut = parse(keys).unwrap_or_else(|| panic!("{keys} does not parse"));
                assert_eq!(
                    command_for(shortcut.logical_key, shortcut.modifiers),
                    Some(spec.command),
                    "{keys}"
                );
            }
        }
    }

    #[test]
    fn a_mac_is_shown_its_own_command_key() {
        let ctx = Context::default();
        ctx.set_os(eframe::egui::os::OperatingSystem::Mac);
        assert_eq!(shown(&ctx, Command::Save), "Cmd+S");
        assert_eq!(
            command_for(Key::S, Modifiers::MAC_CMD | Modifiers::COMMAND),
            Some(Command::Save)
        );
    }
}
