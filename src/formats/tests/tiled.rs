//! Tiled's maps.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::{GzEncoder, ZlibEncoder};
use proptest::prelude::*;

use super::*;
use crate::grid::{Board, Pos, Size};
use crate::puzzle::Annotation;

/// The second wall is flipped.
const WALLS: [u32; 6] = [7, 0, 0xA000_0007, 0, 0, 9];

fn tmx(layers: &str) -> String {
    format!(
        r#"<?xml version="1.0"?><!DOCTYPE map SYSTEM "map.dtd">
<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="8">
<tileset firstgid="1" source="missing.tsx"/>{layers}</map>"#
    )
}

fn layer(name: &str, csv: &str) -> String {
    format!(
        r#"<layer name="{name}" width="3" height="2"><data encoding="csv">{csv}</data></layer>"#
    )
}

fn tmj(layer: &str) -> String {
    format!(
        r#"{{"width":3,"height":2,"tilewidth":16,"tileheight":8,"layers":[{{"name":"a","width":3,"height":2,{layer}}}]}}"#
    )
}

fn mapped(text: &str, symbols: &[(&str, &str)]) -> String {
    let symbols = symbols.iter().map(|&(symbol, tile)| (symbol.into(), tile.into())).collect();
    sketch(load_as("a.tmx", text, &Hints { symbols, ..Hints::default() }))
}

#[test]
fn every_encoding_gives_the_same_board() {
    let bytes: Vec<u8> = WALLS.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let all = |reader: &mut dyn Read| {
        let mut packed = Vec::new();
        reader.read_to_end(&mut packed).map(|_| packed).unwrap()
    };
    let zstd =
        ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest);
    let packings = [
        ("", bytes.clone()),
        ("zlib", all(&mut ZlibEncoder::new(&bytes[..], Compression::fast()))),
        ("gzip", all(&mut GzEncoder::new(&bytes[..], Compression::fast()))),
        ("zstd", zstd),
    ];
    let data =
        |data: String| tmx(&format!(r#"<layer name="a" width="3" height="2">{data}</layer>"#));
    let csv = WALLS.map(|gid| gid.to_string()).join(",\r\n");
    let mut texts = vec![
        tmx(&layer("a", &csv)),
        data(format!(
            "<data>{}</data>",
            WALLS.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat().replace(" gid=\"0\"", "")
        )),
        data(
            r#"<data encoding="csv"><chunk x="-2" y="5" width="2" height="2">7,0,0,0</chunk>
            <chunk x="0" y="5" width="1" height="2">7,9</chunk></data>"#
                .to_owned(),
        ),
        tmj(&format!("\"data\":[{csv}]")),
    ];
    for (name, packed) in packings {
        let text = BASE64_STANDARD.encode(packed);
        texts.push(data(format!(
            "<data encoding=\"base64\" compression=\"{name}\">\n {text}\n</data>"
        )));
        texts.push(tmj(&format!(r#""encoding":"base64","compression":"{name}","data":"{text}""#)));
    }
    for text in texts {
        assert_eq!(sketch(load(&text)), "maze #.#/..#", "{text}");
    }
}

#[test]
fn layers_block_by_their_names_or_their_cover_unless_the_user_says() {
    let (ground, trees) = (layer("Ground", "1,1,2,1,1,1"), layer("Trees", "0,5,0,0,0,0"));
    let plain = tmx(&format!("{ground}<group>{trees}</group>"));
    let named = tmx(&[ground.clone(), trees, layer("Collisions", "0,0,0,9,0,0")].concat());
    assert_eq!(mapped(&plain, &[]), "maze .#./...");
    assert_eq!(
        load(&plain).unwrap().notices,
        [r#"Read the layer "Trees" as wall."#, r#"Read the layer "Ground" as floor."#]
    );
    assert_eq!(
        mapped(&plain.replace("<group>", "<group visible=\"0\">"), &[("2", "wall")]),
        "maze ..#/..."
    );
    assert_eq!(mapped(&named, &[]), "maze .../#..");
    assert_eq!(
        mapped(&named, &[("layer:trees", "cost:4"), ("2", "exit"), ("9", "floor")]),
        "maze .4X/..."
    );
    assert!(mapped(&named, &[("layer:Roofs", "wall")]).contains("no layer \"Roofs\""));
    assert_eq!(load(tmx(&ground)).unwrap_err().remedy, Some(Remedy::MapSymbols));
    let symbols = [("layer:Trees", 1), ("layer:Ground", 6), ("1", 5), ("2", 1), ("5", 1)];
    assert_eq!(
        map_parts(plain.as_bytes()),
        symbols.map(|(symbol, count)| (symbol.to_owned(), count))
    );
}

#[test]
fn objects_become_markers_labels_and_walls() {
    let text = tmx(
        r#"<objectgroup name="Things"><object name="Player" x="20" y="3"><point/></object>
        <object class="goal" gid="3" x="32" y="16" width="16" height="8"/><object name="Spawn" x="0" y="0"/>
        <object x="0" y="0" width="16" height="8"><text>A &amp; B</text></object></objectgroup>
        <objectgroup name="Walls"><object x="1" y="7" width="30" height="9"/></objectgroup>"#,
    );
    let mut loaded = load(&text).unwrap();
    assert!(loaded.notices[1].starts_with("Left out 1 marker"));
    let maze = loaded.cases.pop().unwrap();
    assert_eq!(*maze.board, Board::from_picture(".S./##X"));
    assert_eq!(
        *maze.details.annotations,
        [Annotation::Text { at: Pos::new(0, 0), text: "A & B".into() }]
    );
}

#[test]
fn a_damaged_map_says_what_is_wrong() {
    let whole = tmx(&layer("a", "1,0,0,0,0,0"));
    let huge = layer("a", "").replace("\"3\"", "\"4096\"").replace("\"2\"", "\"4096\"");
    for (text, part) in [
        (whole.replace("1,0,", ""), "\"a\" is damaged: it has 4 of its 6 cells"),
        (whole.replace("1,0,", "1,x,"), "\"x\" is not a tile's number"),
        (whole.replace("</map>", ""), "line 3, column 129: the map ends too soon"),
        (whole.replace("</layer>", ""), "not valid XML"),
        (whole.replace("orthogonal", "hexagonal"), "square cells"),
        (whole.replace("width=\"3\"", "width=\"9999\""), "4096 cells a side"),
        (tmx(&"<group>".repeat(100_000)), "too many"),
        (tmx(&huge.repeat(9)), "too many"),
        (tmj("\"data\":[1,-2]"), "line 1, column 107: not a valid Tiled map"),
    ] {
        assert!(sketch(load(&text)).contains(part), "{part}: {:.200}", sketch(load(&text)));
    }
}

fn through_tiled(puzzle: &Puzzle) -> Puzzle {
    let mut loaded = load(to_text(puzzle.clone(), Format::Tiled).unwrap()).unwrap();
    assert_eq!(loaded.notices, [""; 0]);
    loaded.cases.pop().unwrap()
}

#[test]
fn every_sample_comes_back_and_so_do_countless_markers() {
    let samples = ALL.iter().flat_map(|kind| kind.samples);
    let samples = samples.map(|sample| load(sample.text).unwrap().cases.pop().unwrap());
    let exits = Puzzle::new(&maze::KIND, Board::filled(Size::new(101, 100), b'X'));
    for puzzle in samples.chain([exits, Puzzle::fresh(&maze::KIND, Size::new(1, 1))]) {
        assert_eq!(through_tiled(&puzzle), puzzle);
    }
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn a_written_map_reopens_as_the_same_puzzle(mut maze in version_2::any_puzzle()) {
        let is_xml = |label: &&Annotation| !matches!(label, Annotation::Text { text, .. } if text.contains(|c: char| c < ' ' && c != '\n'));
        maze.details.annotations = maze.details.annotations.iter().filter(is_xml).cloned().collect();
        prop_assert_eq!(through_tiled(&maze), maze);
    }
}
