//! Thousands of random clicks, drags and keys.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::editor::{CheckCommand, Prompt, Status, TabCommand};
use crate::grid::Size;
use crate::puzzle::{Kind, Random};

const WINDOW: Vec2 = Vec2::new(900.0, 600.0);
const ACTIONS_A_KIND: u32 = 750;

fn random_events(random: &mut Random) -> Vec<Event> {
    let modifiers = *[
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::SHIFT,
        Modifiers::COMMAND,
        Modifiers::ALT,
    ]
    .choose(random)
    .unwrap();
    let mut point = || {
        Pos2::new(
            random.random_range(-20.0..WINDOW.x + 20.0),
            random.random_range(-20.0..WINDOW.y + 20.0),
        )
    };
    let (from, to) = (point(), point());
    let button = *[
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
        PointerButton::Middle,
    ]
    .choose(random)
    .unwrap();
    let click = |pos, pressed| Event::PointerButton { pos, button, pressed, modifiers };
    let key =
        |key, pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    let stroke = |pressed: Key| vec![key(pressed, true), key(pressed, false)];
    let navigation =
        [Key::Escape, Key::Escape, Key::Enter, Key::Tab, Key::ArrowDown, Key::ArrowRight];
    let events = match random.random_range(0..20) {
        0..5 => vec![Event::PointerMoved(from), click(from, true), click(from, false)],
        5..7 => vec![Event::PointerMoved(from), click(from, true), Event::PointerMoved(to)],
        7..9 => vec![Event::PointerMoved(to), click(to, false)],
        9..12 => stroke(*navigation.choose(random).unwrap()),
        12..18 => {
            stroke(*Key::ALL.iter().take(100).collect::<Vec<_>>().choose(random).copied().unwrap())
        }
        18 => vec![Event::Zoom(random.random_range(0.3..3.0))],
        _ => {
            let text =
                ["#.\nS#", "RS", "*M", "X0", "1 2\nME", "??"].choose(random).unwrap().to_string();
            vec![[Event::Copy, Event::Cut, Event::Paste(text)].choose(random).unwrap().clone()]
        }
    };
    [vec![Event::ModifiersChanged(modifiers)], events].concat()
}

#[test]
fn random_input_causes_no_panic() {
    std::thread::scope(|scope| {
        for (seed, kind) in (0..).zip(kinds::ALL.iter()) {
            scope.spawn(move || play_at_random(kind, seed));
        }
    });
}

fn play_at_random(kind: &'static Kind, seed: u64) {
    let mut user = User::with(kinds::ALL, Puzzle::fresh(kind, Size::new(9, 12)), WINDOW);
    let random = &mut Random::seed_from_u64(seed);
    let mut has_edited = false;
    for _ in 0..ACTIONS_A_KIND {
        user.0.input_mut().events.extend(random_events(random));
        user.0.step();
        // The monkey may neither write files nor run programs.
        let window = user.0.state_mut().as_mut().unwrap();
        window.editor.run(CheckCommand::SetProgram(String::new()));
        if user.0.query_all_by_label("Path").next().is_some() {
            let window = user.0.state_mut().as_mut().unwrap();
            window.dialogs.close(&mut window.editor);
        }
        let editor = user.editor();
        has_edited |= editor.tab().is_unsaved();
        // A panic on another thread is caught, and shows as one of these.
        let runs = editor.snapshot().into_iter().flat_map(|snapshot| &snapshot.runs);
        runs.for_each(|run| assert!(!matches!(run.status, Status::Failed(_)), "{:?}", run.status));
        if let Some(Prompt::Question(question)) = editor.prompt() {
            assert!(!question.title.ends_with("failed"), "{}", question.text);
        }
    }
    assert!(has_edited);
    user.editor_mut().run(TabCommand::Pause);
    user.wait();
}
