//! Keys, doors and the other extra tiles, and their settings, in files.

use super::*;
use crate::grid::{Board, Size};
use crate::puzzle::Terrain;

fn reopened(text: &str) -> Puzzle {
    load(text).unwrap().cases.pop().unwrap()
}

#[test]
fn a_legend_gives_extra_tiles_their_symbols() {
    let text =
        r#"(version: 2, kind: "maze", legend: {"k": "key:2", "门": "door:2"}, rows: ["kS门X"])"#;
    let maze = reopened(text);
    let saved = to_ron(&maze);
    assert!(saved.contains(r#"legend: {"b": "key:2", "&": "door:2"}"#), "{saved}");
    assert!(saved.contains("\"bS&X\""));
    assert_eq!(losses(&maze, Format::Csv), ["the key and door tiles"]);
    assert_refused(&[(&text.replace("key:2", "key:27"), (1, 42), "key:2")]);
}

#[test]
fn every_tile_at_once_survives_a_file_and_a_share_code() {
    let mut all = puzzle(&maze::KIND, "S", "");
    let own = ('a'..='x').map(|symbol| Terrain::costing(20, &symbol.to_string(), &all.tiles));
    all.set_tiles(&own.collect::<Vec<Terrain>>(), &Vec::from_iter(0..128)).unwrap();
    let once = all.tiles.iter().filter(|tile| tile.unique().is_none() || tile.letter == b'S');
    let cells: Vec<u8> = once.map(|tile| tile.letter).collect();
    assert!(cells.len() > 150);
    all.board = Board::from_cells(Size::new(1, cells.len() as i32), cells).into();
    for text in [to_ron(&all), to_share_code(&all)] {
        assert_eq!(reopened(&text), all);
    }
}

#[test]
fn only_a_new_rule_needs_version_2() {
    for (settings, version) in [
        ("moves=8 corners=cut", 1),
        ("corners=always", 2),
        ("breaks=1", 2),
        ("turn=0.5", 2),
        ("facing=R", 2),
    ] {
        let maze = puzzle(&maze::KIND, "S.X", settings);
        assert!(to_ron(&maze).contains(&format!("version: {version}")), "{settings}");
        assert_eq!(reopened(&to_ron(&maze)), maze);
    }
}
