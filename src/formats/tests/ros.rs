use std::fs;

use super::*;
use crate::host::Disk;

const YAML: &str =
    "image: map.pgm # the picture\nresolution: 0.05\norigin: [-1.0, 2, 0]\nnegate: 0\n";

/// Opens one of the two files of a map of one row.
fn open(file: &str, yaml: Option<&str>, shades: &[u8]) -> Result<Loaded, ReadError> {
    let folder = tempfile::tempdir().unwrap();
    let header = format!("P5\n# CREATOR: map_saver\n{} 1\n255\n", shades.len());
    fs::write(folder.path().join("map.pgm"), [header.as_bytes(), shades].concat()).unwrap();
    yaml.into_iter().for_each(|yaml| fs::write(folder.path().join("map.yaml"), yaml).unwrap());
    crate::formats::load(&Disk, &folder.path().join(file), ALL, &Hints::default())
}

#[test]
fn either_file_opens_the_map_with_its_scale() {
    for (file, yaml) in [("map.yaml", Some(YAML)), ("map.pgm", Some(YAML)), ("map.pgm", None)] {
        let loaded = open(file, yaml, &[205, 0, 254, 254, 205]).unwrap();
        let scale = loaded.cases.first().unwrap().details.scale;
        assert_eq!(scale.map(|it| it.metres()), yaml.map(|_| 0.05));
        assert_eq!(loaded.notices[1], "Unexplored grey blocks the way (2 pixels).");
        assert_eq!(sketch(Ok(loaded)), "maze ##..#");
    }
    assert_eq!(sketch(load("P2 3 1 15\n0 15 15\n")), "maze #..");
}

#[test]
fn the_yaml_says_what_the_shades_mean() {
    let with = |more: &str| {
        sketch(open("map.yaml", Some(&format!("{YAML}{more}")), &[0, 100, 195, 205, 254]))
    };
    assert_eq!(with(""), "maze ####.");
    assert_eq!(with("free_thresh: 0.25"), "maze ##.#.");
    assert_eq!(with("negate: true"), "maze .####");
    assert_eq!(with("mode: raw"), "maze .####");
    assert_eq!(with("image: \"/on/the/robot/map.pgm\""), "maze ####.");
}

#[test]
fn a_bad_description_is_refused_with_its_place() {
    for (yaml, wanted) in [
        ("image: map.pgm\nresolution: fine", "map.yaml:2:13: a cell is from"),
        ("resolution: 1\nfree_thresh: 7", "map.yaml:2:14: free_thresh is a number from 0 to 1"),
        ("image: [map.pgm", "this is not YAML"),
        ("image: map.pgm", "gives its scale"),
        ("resolution: 1", "names its picture"),
        ("image: lost.pgm\nresolution: 1", "lost.pgm: cannot read it"),
        ("image: map.yaml\nresolution: 1", "not a picture"),
    ] {
        let found = sketch(open("map.yaml", Some(yaml), &[0, 254]));
        assert!(found.contains(wanted), "{found}");
    }
    assert!(sketch(load(YAML)).contains("open it as a file"));
    assert!(sketch(load(b"P5 9 9 255\n\xFE")).contains("cannot read this picture"));
}
