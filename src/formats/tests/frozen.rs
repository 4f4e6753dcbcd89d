//! Files that every later release must open. Add to them, and never change one.

use super::*;
use crate::grid::Size;
use crate::kinds::grid;
use crate::puzzle::{Details, Fact, Scale, Terrain};
use crate::recording::Rgb;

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

#[track_caller]
fn opened([(name, text)]: [(&str, &str); 1]) -> Puzzle {
    let mut cases = load_as(name, text, &Hints::default()).unwrap().cases;
    assert_eq!(cases.len(), 1, "{name}");
    cases.pop().unwrap()
}

/// A text for each row, with the id of each cell. Letters in memory may change, and ids may not.
fn ids(puzzle: &Puzzle) -> Vec<String> {
    let tiles = &puzzle.tiles;
    let id = |letter| &*tiles.tile(letter).unwrap().id;
    let cell = |&letter: &u8| match (tiles.marker(letter), tiles.ground(letter)) {
        (Some(marker), ground) if ground != tiles.blank => format!("{}+{}", id(marker), id(ground)),
        _ => id(letter).to_owned(),
    };
    puzzle.board.rows().map(|row| Vec::from_iter(row.iter().map(cell)).join(" ")).collect()
}

/// The solver, and the settings that are not at their defaults.
fn rules(puzzle: &Puzzle) -> String {
    let changed = puzzle.kind.settings.iter().filter(|it| !puzzle.details.settings.is_default(it));
    let add = |text, setting: &crate::puzzle::Setting| {
        format!("{text} {}={}", setting.key, puzzle.setting(setting))
    };
    changed.fold(puzzle.details.solver.name.to_owned(), add)
}

#[test]
fn a_map_of_version_2_keeps_its_terrain_labels_scale_and_underlay() {
    let map = opened(frozen!["v2-maze.ron"]);
    assert_eq!(ids(&map), ["start+cost:9 own:T own:~ exit+own:~", "wall floor own:T cost:3"]);
    assert_eq!(rules(&map), "astar moves=8 corners=always");
    let terrain = |symbol, name: &str, colour, cost| Terrain {
        symbol,
        name: name.to_owned(),
        colour: Rgb::hex(colour),
        cost,
    };
    let terrains =
        [terrain(b'~', "水", 0x8FC1EE, Some(120)), terrain(b'T', "Tree", 0x2E6B3A, None)];
    assert_eq!(Vec::from_iter(map.tiles.terrains()), terrains);

    let Details { title, author, notes, annotations, compared, underlay, .. } = &map.details;
    let texts = ["渡口 \"two\"", "A. Teacher", "Which way?\nAnswer: over the water."];
    assert_eq!([title, author, notes].map(|text| &**text), texts);
    assert_eq!(
        **annotations,
        [testing::label(0, 2, "Bob's <ford>"), testing::arrow((1, 0), (1, 3))]
    );
    assert_eq!(Vec::from_iter(compared.iter().map(|it| it.name)), ["bfs", "greedy"]);
    assert_eq!((map.details.hide_answer, map.details.scale), (true, Scale::new(0.5).ok()));

    let underlay = underlay.as_ref().unwrap();
    assert_eq!((underlay.opacity, underlay.is_hidden), (40, true));
    assert_eq!(underlay.corners.map(|it| [it.y, it.x]), [[0.0, 0.5], [0.0, 4.0], [2.0, 0.5]]);
    assert_eq!(underlay.picture.size(), Size::new(1, 2));
    let pixels = image::load_from_memory(underlay.picture.file()).unwrap().into_rgb8();
    assert_eq!(pixels.into_raw(), [255, 0, 0, 0, 0, 255]);
}

#[test]
fn a_level_of_version_2_keeps_its_added_tiles_and_rules() {
    let level = opened(frozen!["v2-keys.ron"]);
    let rows = [
        "key:1 floor start door:1 key:26 portal:1 outside",
        "outside outside outside outside outside outside outside",
        "portal:1 ice ice right gem door:26 exit",
        "outside outside outside outside up left down",
        "outside outside outside outside outside outside shaded",
    ];
    assert_eq!(ids(&level), rows);
    assert_eq!(rules(&level), "dijkstra breaks=1 turn=0.5 facing=L");
    // Thirteen moves, and one reversal at the first key.
    assert_eq!(testing::answer(&level).fact("cost"), Some(&Fact::Number(Some(14.0))));
}

#[test]
fn thin_walls_of_version_2_stay_thin() {
    let mut wanted = puzzle(&maze::KIND, "#####/#S..#/###.#/#X..#/#####", "solver=bfs");
    wanted.details.thin_walls = true;
    assert_eq!(opened(frozen!["v2-thin-walls.ron"]), wanted);
}

#[test]
fn a_grid_of_version_2_keeps_its_symbols() {
    let found = opened(frozen!["v2-grid.ron"]);
    assert_eq!(found.kind, &grid::KIND);
    assert_eq!(ids(&found), ["0 -1 牆", "0 0 10"]);
    assert_eq!(rules(&found), "spread from=10 open=0,-1 moves=8");
    let symbols = found.tiles.symbols().into_iter();
    let symbols = symbols.map(|it| format!("{} {} {}", it.text, it.colour, it.name));
    assert_eq!(
        Vec::from_iter(symbols),
        ["0 #F4F1EA ", "-1 #39415A Empty box", "10 #D1603D ", "牆 #3F8FD2 "]
    );
}

#[test]
fn a_layout_of_version_2_gives_back_its_text() {
    let array = "[[\"1\", \"1\", \"1\", \"1\"],\n [\"1\", \"0\", \"0\", \"1\"],\n \
                 [\"1\", \"0\", \"0\", \"1\"],\n [\"1\", \"1\", \"1\", \"1\"]]\n";
    for (file, board, text) in [
        (frozen!["v2-layout-header.ron"], "S.#/#.X", "1\r\n3 2 5\r\n1 1 2 3\r\n0 0 1\r\n1 0 0\r\n"),
        (frozen!["v2-layout-pacman.ron"], "######/#X..S#/######", "%%%%%%\n%. GP%\n%%%%%%\n"),
        (
            frozen!["v2-layout-drawing.ron"],
            "#S###/#...#/###X#",
            "+   +---+\n|       |\n+---+   +\n",
        ),
        (frozen!["v2-layout-array.ron"], "####/#..#/#..#/####", array),
    ] {
        let found = opened(file);
        assert_eq!(format!("{:?}", found.board), board);
        assert_eq!(to_text(found, Format::Source).unwrap(), text);
    }
}

#[test]
fn codes_links_and_pages_of_version_2_hold_what_their_files_do() {
    let (mut map, level) = (opened(frozen!["v2-maze.ron"]), opened(frozen!["v2-keys.ron"]));
    assert_eq!(opened(frozen!["v2-maze.html"]), map);
    map.details.underlay = None;
    assert_eq!(opened(frozen!["v2-maze.code"]), map);

    assert_eq!(opened(frozen!["v2-keys-play.html"]), level);
    let link @ [(_, text)] = frozen!["v2-keys.link"];
    assert_eq!(opened(link), level);
    assert_eq!(LinkView::find(text), Ok(LinkView { step: Some(12), play: true }));
}
