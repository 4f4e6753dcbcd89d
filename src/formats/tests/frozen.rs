//! Files that every later release must open. Add to them, and never change one.

use super::*;

macro_rules! frozen {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../../tests/frozen/", $name)))),*]
    };
}

pub const FILES: [(&str, &str); 6] = frozen![
    "v1-maze.ron",
    "v1-maze-start-on-exit.ron",
    "v1-infection.ron",
    "v1-water.ron",
    "v1-water.code",
    "v1-rps.ron"
];

#[test]
fn version_1_files_open_as_they_always_did() {
    let rows = "#######/#S.29X#/#.#..X#/#######";
    let mut maze = puzzle(&maze::KIND, rows, "solver=bfs order=DLUR moves=8 corners=cut");
    maze.details.title = "迷宮 \"one\"".into();
    maze.details.author = "A. Student".into();
    maze.details.notes = "Two lines,\nand a back\\slash.".into();
    maze.details.hide_answer = true;
    let mut water = puzzle(&water::KIND, "M...E/.**.W", "solver=arrival-times exit=dry");
    water.details.title = "A dry exit".into();
    let wanted = [
        maze,
        puzzle(&maze::KIND, "#B./#.#", ""),
        puzzle(&infection::KIND, "XXX0/X0X0/XXXX", "solver=regions"),
        water.clone(),
        water,
        puzzle(&rps::KIND, "RPS/SRP", "days=10^18"),
    ];
    for ((name, text), wanted) in FILES.into_iter().zip(wanted) {
        assert_eq!(load_as(name, text, &Hints::default()).unwrap().cases, [wanted], "{name}");
    }
}

#[test]
fn a_page_of_the_first_release_opens_even_with_a_zero_in_its_title() {
    let [(name, page)] = frozen!["v1-water-nul.html"];
    let mut water = puzzle(&water::KIND, "M...E/.**.W", "solver=arrival-times exit=dry");
    water.details.title = "A\0dry <exit>".into();
    assert_eq!(load_as(name, page, &Hints::default()).unwrap().cases, [water]);
}
