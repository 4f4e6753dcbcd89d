//! A written map, as Tiled itself draws it and saves it.

use std::fs;

use assert_cmd::Command;

const DUNGEON: &str = r##"Puzzle(version: 2, kind: "maze", title: "Crypt <1>", scale: 1.5,
    tiles: [(symbol: "~", name: "Water & ice", colour: "#8FC1EE", cost: 10)],
    standing: {"x": "X~"},
    labels: [(at: (2, 2), text: "地牢 <b>"), (from: (3, 0), to: (3, 4))],
    rows: ["#...#", "S.~~x", ".....", "....."])"##;

#[test]
#[ignore = "needs Tiled"]
fn tiled_draws_a_written_map_and_what_it_saves_is_the_same_puzzle() {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &str, arguments: &[&str]| {
        let mut command = Command::new(program);
        command.current_dir(&folder).env("HOME", folder.path()).env("QT_QPA_PLATFORM", "offscreen");
        command.args(arguments).assert().success().get_output().stdout.clone()
    };
    let convert =
        |from: &str, to: &str| run(env!("CARGO_BIN_EXE_gridstep"), &["convert", from, to]);
    fs::write(folder.path().join("a.ron"), DUNGEON).unwrap();
    convert("a.ron", "my crypt.tmx");

    run("tmxrasterizer", &["my crypt.tmx", "drawn.png"]);
    let drawn = image::open(folder.path().join("drawn.png")).unwrap().into_rgb8();
    let middle = |row: u32, col: u32| drawn.get_pixel(32 * col + 16, 32 * row + 16).0;
    let [wall, start, water, exit] =
        [(0, 0), (1, 0), (1, 2), (1, 4)].map(|(row, col)| middle(row, col));
    assert_eq!([wall, water], [[0x39, 0x41, 0x5A], [0x8F, 0xC1, 0xEE]]);
    assert_eq!([start, exit], [[0xC2, 0x37, 0x0C], [0x00, 0x87, 0x5F]]);

    for (format, saved) in [("tmx", "saved.tmx"), ("json", "saved.tmj")] {
        run("tiled", &["--export-map", format, "my crypt.tmx", saved]);
        assert_eq!(convert(saved, "-"), convert("a.ron", "-"), "{saved}");
    }
}
