//! Whatever is done to an input, it gives a sound puzzle or an error that points into it.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;

const PIECES: &[&str] = &[
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    "\"",
    "'",
    "[",
    "]",
    "(",
    ")",
    "{",
    "-",
    "+",
    "|",
    "#",
    "%",
    ".",
    "S",
    "X",
    "M",
    "0",
    "1",
    "7",
    "4097",
    "99999999999999999999",
    "牆",
    "\u{3000}",
    "\u{200B}",
    "\\",
    "//",
    "/*",
    "\0",
    "Title\n",
];

fn mutated(mut bytes: Vec<u8>, edits: &[(u8, Index, Index)]) -> Vec<u8> {
    for (how, at, other) in edits {
        let (at, to) = (at.index(bytes.len() + 1), other.index(bytes.len() + 1));
        let (end, piece) = ((at + 1).min(bytes.len()), other.get(PIECES).bytes());
        let removed: Vec<u8> = match how {
            0 => bytes.splice(at..at, piece).collect(),
            1 => bytes.splice(at..end, piece).collect(),
            2 => bytes.splice(at..end, [other.index(256) as u8]).collect(),
            3 => bytes.drain(at..end).collect(),
            _ => bytes.drain(at.min(to)..at.max(to)).collect(),
        };
        if *how == 5 {
            bytes.extend(removed.repeat(2));
        }
    }
    bytes
}

fn assert_sound(bytes: &[u8], hints: &Hints) {
    match read_bytes(bytes, None, ALL, hints) {
        Ok(loaded) => {
            for case in loaded.cases.into_iter().filter(|case| case.size().area() > 0) {
                assert_eq!(load(to_ron(&case)).unwrap().cases, [case]);
            }
        }
        Err(error) => {
            let lines = decode_text(bytes).split(['\n', '\r']).count();
            assert!(error.place.is_none_or(|it| (1..=lines).contains(&it.line)), "{error}");
            assert!(error.message.len() < 1000, "{error}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_reader_survives_mutated_input(
        edits in prop::collection::vec((0..6_u8, any::<Index>(), any::<Index>()), 1..4),
        kind in prop::option::weighted(0.2, prop::sample::select(ALL.0)),
    ) {
        let texts = [MAZE, INFECTION, WATER, RPS, TYPED, PACMAN, DRAWING, MOVING_AI, ARRAY, TILED];
        let files = [0, 1, 4].map(|index| frozen::FILES[index].1);
        let inputs = texts.into_iter().chain(files).map(|text| text.as_bytes().to_vec());
        // A bitmap has no checksum, so its changes reach our own code.
        for input in inputs.chain([pictures::encoded(&pictures::drawn(1, 3, 1), "bmp")]) {
            assert_sound(&mutated(input, &edits), &Hints { kind, ..Hints::default() });
        }
        for scenario in parse_scenarios(&mutated(SCENARIOS.into(), &edits)).unwrap_or_default() {
            prop_assert!(scenario.tolerance.is_finite() && scenario.agrees_with(scenario.length));
        }
    }
}
