//! From keys and clipboard events to commands.

use eframe::egui::{
    Context, Event, Key, KeyboardShortcut, Memory, ModifierNames, Modifiers, Popup,
};

use crate::editor::{Command, Editor, Sheet, command};

fn parse(keys: &str) -> Option<KeyboardShortcut> {
    // A Mac keeps Cmd+Tab for itself, so with Tab it is the real Control key.
    let ctrl = keys.starts_with("Ctrl+") && keys.ends_with("Tab");
    let (keys, command) = keys.strip_prefix("Ctrl+").map_or((keys, false), |rest| (rest, true));
    let (key, shift) = keys.strip_prefix("Shift+").map_or((keys, false), |rest| (rest, true));
    Some(KeyboardShortcut::new(
        Modifiers { ctrl, command: command && !ctrl, shift, ..Modifiers::NONE },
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

fn command_for(key: Key, modifiers: Modifiers) -> Option<Command> {
    let matches = |keys: &&str| {
        parse(keys)
            .is_some_and(|keys| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
    };
    command::specs().find(|spec| spec.keys.iter().any(matches)).map(|spec| spec.command)
}

/// Shift turns the comma and the period into signs that differ by layout, and some layouts have
/// signs on the row of digits. There the key's place decides.
pub fn command_for_press(key: Key, place: Option<Key>, modifiers: Modifiers) -> Option<Command> {
    let is_letter = key.name().len() == 1 && key.name().as_bytes()[0].is_ascii_alphabetic();
    let decides = |place: &Key| match place {
        Key::Comma | Key::Period => modifiers.shift && !is_letter,
        _ => place.name().parse::<u8>().is_ok(),
    };
    let by_place = || command_for(place.filter(decides)?, modifiers);
    command_for(key, modifiers).or_else(by_place)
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
                let Some(command) = command_for_press(key, physical_key, modifiers) else {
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
    fn a_key_of_another_layout_does_not_run_the_command_of_its_place() {
        assert_eq!(command_for_press(Key::Quote, Some(Key::Q), Modifiers::COMMAND), None);
        assert_eq!(command_for_press(Key::Semicolon, Some(Key::Z), Modifiers::NONE), None);
        assert_eq!(
            command_for_press(Key::Quote, Some(Key::Num4), Modifiers::NONE),
            Some(Command::Tile(3))
        );
        assert_eq!(command_for_press(Key::V, Some(Key::Period), Modifiers::SHIFT), None);
        assert_eq!(
            command_for_press(Key::Colon, Some(Key::Period), Modifiers::SHIFT),
            Some(Command::Beat(crate::editor::Heading::Forwards))
        );
    }

    #[test]
    fn control_and_tab_changes_tabs_on_every_system() {
        for modifiers in [Modifiers::CTRL, Modifiers::CTRL | Modifiers::COMMAND] {
            assert_eq!(command_for(Key::Tab, modifiers), Some(Command::NextTab));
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
