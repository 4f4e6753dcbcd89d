//! Version 2 of the puzzle file.

use std::io::Cursor;

use proptest::prelude::*;

use super::*;
use crate::grid::{Board, Point, Pos, Size};
use crate::progress::Progress;
use crate::puzzle::{Annotation, Fact, Scale, Terrain, Underlay};
use crate::recording::Rgb;

const CAVE: &str = r##"Puzzle(
    version: 2,
    kind: "maze",
    title: "Cave",
    author: "",
    notes: "",
    solver: "astar",
    settings: {"order": "RULD", "moves": "4", "heuristic": "auto", "weight": "1"},
    compare: ["bfs"],
    scale: 0.5,
    tiles: [
        (symbol: "~", name: "水", colour: "#6DB1F0", cost: 120),
        (symbol: "T", name: "Tree", colour: "#226622", blocks: true),
    ],
    standing: {"s": "S9", "x": "X~"},
    labels: [
        (at: (0, 1), text: "Bob's \"den\""),
        (from: (0, 0), to: (1, 2)),
    ],
    rows: [
        "sTx",
        ".~.",
    ],
)
"##;

fn reopened(text: &str) -> Puzzle {
    load(text).unwrap().cases.pop().unwrap()
}

fn cost(puzzle: &Puzzle) -> Fact {
    puzzle.answer(&Progress::default()).unwrap().fact("cost").unwrap().clone()
}

fn png(side: u32) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let noise = |x: u32, y: u32| image::Luma([(x * x * 31 + y * y * y * 17) as u8]);
    image::GrayImage::from_fn(side, side, noise)
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

#[test]
fn a_file_opens_with_all_that_it_says_and_saves_as_it_was() {
    let cave = reopened(CAVE);
    assert_eq!(to_ron(&cave), CAVE);
    assert_eq!(*cave.plain_board(), Board::from_picture("S#X/.9."));
    assert_eq!(cave.details.annotations.len(), 2);
    assert_eq!(cost(&cave), Fact::Number(Some(1.0 + 120.0 + 1.0 + 120.0)));
}

#[test]
fn every_solver_heeds_own_tiles_and_replays_them() {
    let mut cave = reopened(CAVE);
    for &solver in cave.kind.solvers.iter().filter(|solver| solver.name != "jps") {
        cave.details.solver = solver;
        assert_eq!(cost(&cave), Fact::Number(Some(242.0)), "{solver:?}");
        testing::assert_replay_is_sound(&cave);
    }
}

#[test]
fn a_marker_leaves_the_ground_as_it_found_it() {
    let mut maze = puzzle(&maze::KIND, "S97X", "");
    let before = to_ron(&maze);
    maze.set("goal", "0,2").unwrap();
    assert_eq!(cost(&maze), Fact::Number(Some(16.0)));
    for (key, at) in [("start", "0,1"), ("start", "0,2"), ("goal", "0,3"), ("start", "0,0")] {
        maze.set(key, at).unwrap();
        assert_eq!(reopened(&to_ron(&maze)), maze);
    }
    assert_eq!(to_ron(&maze), before);
    assert!(before.contains("version: 1,"));
}

#[test]
fn cells_follow_their_terrain_when_another_is_removed() {
    let mut cave = reopened(CAVE);
    let [water, tree]: [Terrain; 2] = cave.tiles.terrains().collect::<Vec<_>>().try_into().unwrap();
    cave.set_terrains(&[tree.clone(), water]).unwrap();
    assert!(to_ron(&cave).contains("\"sTx\",\n        \".~.\""));
    cave.set_terrains(&[tree]).unwrap();
    assert!(to_ron(&cave).contains("\"sTX\",\n        \"...\""));
}

#[test]
fn a_symbol_can_be_mapped_to_any_cost() {
    let hints = Hints { symbols: vec![("~".into(), "cost:250".into())], ..Hints::default() };
    let maze = load_as("a.txt", "#S~E#\n", &hints).unwrap().cases.pop().unwrap();
    assert_eq!(cost(&maze), Fact::Number(Some(251.0)));
    assert!(to_ron(&maze).contains("\"#S~X#\""));
    assert_eq!(losses(&maze, Format::Csv), ["the costs of your own tiles and under markers"]);
}

#[test]
fn a_fault_is_reported_where_it_is() {
    let underlay = |picture: &str| {
        format!(
            "underlay: (opacity: 9, corners: [(0,0),(0,1),(1,0)], picture: [\"{picture}\"]), scale"
        )
    };
    let changes = [
        ("version: 2", "version: 1", (2, 14), "needs version 2"),
        ("version: 2", "version: 3", (2, 14), "newer Gridstep"),
        ("cost: 120", "cost: 1000", (12, 9), "from 1 to 999"),
        ("cost: 120", "cost: -1", (12, 9), "from 1 to 999"),
        ("cost: 120", "cots: 1", (12, 9), "did you mean \"cost\""),
        ("symbol: \"T\"", "symbol: \"S\"", (13, 9), "already stands for Start"),
        ("symbol: \"T\"", "symbol: \"樹\"", (13, 9), "not one ASCII"),
        ("#226622", "green", (13, 9), "such as #"),
        ("blocks: true", "blocks: true, cost: 2", (13, 9), "has no cost"),
        ("\"X~\"", "\"XT\"", (15, 32), "open ground"),
        ("\"x\": ", "\"T\": ", (15, 27), "meaning already"),
        ("at: (0, 1)", "at: (2, 1)", (17, 9), "2,1 is off the 2×3 board"),
        ("to: (1, 2)", "to: (0, 0)", (18, 9), "two different cells"),
        ("to: (1, 2)", "text: \"a\"", (18, 9), "an arrow has"),
        ("0.5", "0", (10, 12), "metres"),
        ("\"bfs\"", "\"bsf\"", (9, 15), "did you mean"),
        (".~.", ".S.", (22, 11), "a second start"),
        ("scale", &underlay("!"), (10, 15), "not Base64"),
        ("scale", &underlay("AAAA"), (10, 15), "PNG or JPEG"),
    ];
    let texts = changes.map(|(old, new, place, part)| (CAVE.replace(old, new), place, part));
    assert_refused(&texts.each_ref().map(|(text, place, part)| (text.as_str(), *place, *part)));
}

pub(super) fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let terrain = ("\\PC{0,8}", any::<[u8; 3]>(), prop::option::of(1..=999_u16));
    let label = (any::<[usize; 2]>(), prop::option::of(any::<String>()));
    let parts = (
        prop::collection::vec(terrain, 0..=Terrain::MOST),
        prop::collection::vec(any::<usize>(), 63),
        prop::collection::vec(label, 0..4),
        prop::option::of(Scale::LEAST..Scale::MOST),
        prop::collection::vec(prop::sample::select(maze::KIND.solvers), 0..=3),
        prop::option::of((0..=100_u8, -99.0_f32..0.0)),
    );
    parts.prop_map(|(terrains, cells, labels, scale, compared, underlay)| {
        let size = Size::new(7, 9);
        let mut maze = Puzzle::fresh(&maze::KIND, size);
        for (name, colour, cost) in terrains {
            let symbol = maze.tiles.free_symbols("sx'").next().unwrap();
            let terrain = Terrain { symbol, name: name + "a", colour: Rgb(colour), cost };
            maze.tiles = maze.tiles.adding(&terrain).unwrap();
        }
        let tiles: Vec<_> = maze.tiles.iter().filter(|tile| tile.unique().is_none()).collect();
        let letters = cells.iter().map(|pick| tiles[pick % tiles.len()].letter);
        maze.board = Board::from_cells(size, letters.collect()).into();
        maze.set("start", "3,3").ok();
        let label = |(ends, text): ([usize; 2], Option<String>)| {
            let [from, to]: [Pos; 2] = ends.map(|end| size.pos(end % size.area()));
            text.map_or(Annotation::Arrow { from, to }, |text| Annotation::Text { at: from, text })
        };
        let labels = labels.into_iter().map(label).filter(|label| label.check(size).is_ok());
        maze.details.annotations = labels.collect();
        maze.details.scale = scale.map(|metres| Scale::new(metres).unwrap());
        maze.details.compared = compared;
        maze.details.underlay = underlay.map(|(opacity, shift)| {
            let corners = [(shift, shift), (shift, 9.1), (7.3, shift)]
                .map(|(row, col)| Point { x: col, y: row });
            Underlay {
                picture: read_underlay(png(70)).unwrap(),
                opacity,
                is_hidden: opacity % 2 == 1,
                corners,
            }
        });
        maze
    })
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn all_of_it_survives_a_file_and_all_but_the_underlay_a_share_code(mut maze in any_puzzle()) {
        prop_assert_eq!(&reopened(&to_ron(&maze)), &maze);
        prop_assert_eq!(&reopened(&to_whole_code(&maze)), &maze);
        let (code, lost) = (to_share_code(&maze), losses(&maze, Format::ShareCode));
        prop_assert_eq!(lost.len(), usize::from(maze.details.underlay.take().is_some()));
        prop_assert_eq!(reopened(&code), maze);
    }
}
