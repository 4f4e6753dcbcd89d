//! What a page to play says, so that its template and its script hold no English.

use std::collections::BTreeMap;

use crate::grid::Dir;
use crate::words::tr;

pub fn for_template() -> Vec<(&'static str, String)> {
    vec![
        ("moves", tr!("how many were made" => "Moves")),
        ("cost", tr!("Cost")),
        ("best", tr!("best")),
        ("held", tr!("You hold")),
        ("nothing-held", tr!("You hold nothing yet.")),
        ("undo", tr!("Undo")),
        ("undo-hint", tr!("Take back a move (Z)")),
        ("restart", tr!("Restart")),
        ("restart-hint", tr!("Go back to the start (R)")),
        ("whole", tr!("Whole board")),
        ("whole-hint", tr!("Show the whole board, or the part around you (M)")),
        ("give-up-hint", tr!("Watch the computer solve it")),
        ("play-again", tr!("Back to my game")),
    ]
}

pub fn for_script() -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("howTo", tr!("Use the arrows, swipe, or tap the way to go.")),
        ("refused", tr!("You cannot go that way.")),
        ("best", tr!("Nobody can do better.")),
        ("notBest", tr!("There is a better way. Can you find it?")),
        ("lost", tr!("Undo, and try another way.")),
        ("hopeless", tr!("There was no way out.")),
        ("giveUp", tr!("Give up")),
        ("watch", tr!("Watch the replay")),
        ("place", tr!("The board. Your row and column:")),
    ])
}

/// Its button's name, and its keys.
pub fn of_direction(dir: Dir) -> (String, &'static [&'static str]) {
    match dir {
        Dir::Right => (tr!("Right (→ or D)"), &["arrowright", "d", "6"]),
        Dir::Up => (tr!("Up (↑ or W)"), &["arrowup", "w", "8"]),
        Dir::Left => (tr!("Left (← or A)"), &["arrowleft", "a", "4"]),
        Dir::Down => (tr!("Down (↓ or S)"), &["arrowdown", "s", "2"]),
        Dir::UpRight => (tr!("Up and right (9)"), &["9", "pageup"]),
        Dir::UpLeft => (tr!("Up and left (7)"), &["7", "home"]),
        Dir::DownLeft => (tr!("Down and left (1)"), &["1", "end"]),
        Dir::DownRight => (tr!("Down and right (3)"), &["3", "pagedown"]),
    }
}
