//! From keys and clipboard events to commands.

use eframe::egui::{
    Context, Event, Key, KeyboardShortcut, Memory, ModifierNames, Modifiers, Popup,
};

use super::space_bar::SpaceBar;
use super::widgets;
use crate::editor::{ClipboardCommand, Command, DialogId, Editor, FileCommand, commands};
use crate::host::TAKEN_KEYS;
use crate::words::{self, tr};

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
    let usable = command.spec().keys.iter().find(|keys| !TAKEN_KEYS.contains(keys));
    let Some(keys) = usable else { return String::new() };
    let names = ModifierNames::NAMES;
    keys.replace("Ctrl", if ctx.os().is_mac() { names.mac_cmd } else { names.ctrl })
        .replace("Escape", &tr!("Esc"))
        .replace('.', &tr!("the key" => "Period"))
        .replace(',', &tr!("Comma"))
}

fn command_for(key: Key, modifiers: Modifiers) -> Option<Command> {
    let matches = |keys: &&str| {
        parse(keys)
            .is_some_and(|keys| keys.logical_key == key && modifiers.matches_exact(keys.modifiers))
    };
    commands::specs().find(|spec| spec.keys.iter().any(matches)).map(|spec| spec.command)
}

/// `key` is what the layout made of the press, and `place` is that key on a US keyboard. For a
/// sign that egui does not know, the two are the same.
pub fn command_for_press(key: Key, place: Option<Key>, modifiers: Modifiers) -> Option<Command> {
    let is_one = |key: Key, test: fn(&u8) -> bool| matches!(key.symbol_or_name().as_bytes(), [only] if test(only));
    let is_sign = key == Key::Minus || is_one(key, u8::is_ascii_punctuation);
    // Shift or Option that went into typing a sign or a digit is no part of the shortcut.
    let typed = (is_one(key, u8::is_ascii_digit) || is_sign && place != Some(key))
        .then_some((key, Modifiers { shift: false, alt: modifiers.alt && !is_sign, ..modifiers }));
    let meant = match (key, place) {
        _ if is_one(key, u8::is_ascii_alphabetic) => None,
        // Shift turns the comma and the period into signs that differ by layout.
        (_, Some(Key::Comma | Key::Period)) if modifiers.shift => place,
        (Key::Questionmark, Some(Key::M)) => Some(Key::Comma),
        // Some layouts have signs on the row of digits.
        _ => place.filter(|&place| is_one(place, u8::is_ascii_digit)),
    };
    let exact = Some((key, modifiers));
    // Without its place, nothing says that a sign needed Shift.
    let readings = if place.is_some() { [typed, exact] } else { [exact, typed] };
    let mut readings = readings.into_iter().flatten().chain(meant.map(|key| (key, modifiers)));
    readings.find_map(|(key, modifiers)| command_for(key, modifiers))
}

/// Whether a text field has no use for the keys, so that they may run the command.
fn works_while_typing(command: Command, key: Key) -> bool {
    use Command::{Open, Projector, Quit, Save, SaveAs, Show};
    matches!(key, Key::PageUp | Key::PageDown)
        || matches!(command, Command::TryProgram | Command::Hunt | Command::WatchProgram)
        || matches!(
            command,
            Save | SaveAs | Open | Quit | Projector | Show(DialogId::Palette | DialogId::New)
        )
}

/// Runs the commands whose keys were pressed, and takes those keys out of the input. A command
/// from inside a text field is given back, to be run once the field has handed over its text.
pub fn dispatch(ctx: &Context, editor: &mut Editor, space: &mut SpaceBar) -> Option<Command> {
    let mut after_typing = None;
    let is_typing = ctx.text_edit_focused();
    let is_in_menu = Popup::is_any_open(ctx);
    let mut events = ctx.input_mut(|input| std::mem::take(&mut input.events));
    events.retain_mut(|event| {
        space.follow(event).into_iter().for_each(|tap| editor.run(tap));
        match &*event {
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
                } else if key == Key::Space && !repeat {
                    space.hold(command);
                } else if !repeat || command.repeats() {
                    editor.run(command);
                }
            }
            _ if is_typing => return true,
            Event::Copy => editor.run(Command::Copy),
            Event::Cut => editor.run(Command::Cut),
            Event::Paste(text) => editor.run(ClipboardCommand::Paste(text.clone())),
            Event::PasteImage(image) => {
                editor.run(FileCommand::OpenPicture(
                    image.width() as u32,
                    image.height() as u32,
                    image.as_raw().to_vec(),
                ));
            }
            _ => return true,
        }
        false
    });
    ctx.input_mut(|input| input.events = events);
    if !ctx.input(|input| input.key_down(Key::Space)) {
        space.forget();
    }
    after_typing.inspect(|_| ctx.memory_mut(Memory::stop_text_input))
}

/// Keeps from the text fields what they could not lay out.
pub fn refuse_long_pastes(ctx: &Context, editor: &mut Editor) {
    let most_letters = widgets::MOST_LETTERS_IN_A_FIELD;
    let is_too_long = |event: &mut Event| matches!(event, Event::Paste(text) if words::is_longer(text, most_letters));
    if ctx.input_mut(|input| input.events.extract_if(.., is_too_long).count()) > 0 {
        editor.run(ClipboardCommand::RefusePaste { most_letters });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_parses_and_none_clashes() {
        for spec in commands::specs() {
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
            Some(Command::Phase(crate::editor::Heading::Forwards))
        );
    }

    #[test]
    fn a_sign_runs_its_command_whatever_it_takes_to_type_it() {
        use Key::*;

        use crate::editor::Heading::{Backwards, Forwards};
        let (none, shift, ctrl) = (Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND);
        let sheet = Some(Command::Show(DialogId::Shortcuts));
        for (press, key, place, modifiers, command) in [
            ("US Ctrl+/", Slash, Slash, ctrl, sheet),
            ("US >", Period, Period, shift, Some(Command::Phase(Forwards))),
            ("US _", Minus, Minus, shift, None),
            ("US +", Plus, Equals, shift, Some(Command::Faster)),
            ("German Ctrl+/", Slash, Num7, ctrl | shift, sheet),
            ("German /", Slash, Num7, shift, None),
            ("German =", Equals, Num0, shift, Some(Command::Faster)),
            ("German Ctrl+=", Equals, Num0, ctrl | shift, Some(Command::ZoomIn)),
            ("German ;", Semicolon, Comma, shift, Some(Command::Phase(Backwards))),
            ("German *", CloseBracket, CloseBracket, shift, None),
            ("German Mac ]", CloseBracket, Num6, Modifiers::ALT, Some(Command::WiderBrush)),
            ("French Ctrl+/", Slash, Period, ctrl | shift, sheet),
            ("French .", Period, Comma, shift, Some(Command::Step(Forwards))),
            ("French ,", Comma, M, none, Some(Command::Step(Backwards))),
            ("French ?", Questionmark, M, shift, Some(Command::Phase(Backwards))),
            ("French /", Slash, Period, shift, Some(Command::Phase(Forwards))),
            ("French Ctrl+.", Period, Comma, ctrl | shift, Some(Command::Stop)),
            ("French -", Minus, Num6, none, Some(Command::Slower)),
            ("French 6", Num6, Num6, shift, Some(Command::Tile(5))),
            ("French Ctrl+0", Num0, Num0, ctrl | shift, Some(Command::Fit)),
            ("French Shift+M", M, Semicolon, shift, Some(Command::MirrorTopBottom)),
            ("Swiss +", Plus, Num1, shift, Some(Command::Faster)),
        ] {
            assert_eq!(command_for_press(key, Some(place), modifiers), command, "{press}");
        }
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
