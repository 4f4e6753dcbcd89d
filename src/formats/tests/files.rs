//! Puzzle files and share codes.

use std::io::{self, Read};

use rand::{RngExt, SeedableRng};

use super::*;
use crate::grid::{Board, Size};

const FILE: &str = r#"Puzzle(
    version: 1,
    kind: "water",
    title: "A leak in the cellar",
    author: "",
    notes: "",
    solver: "two-fronts",
    settings: {"exit": "floods"},
    rows: [
        "M..E",
        "*W*.",
    ],
)
"#;

fn cellar() -> Puzzle {
    load(FILE).unwrap().cases.pop().unwrap()
}

#[test]
fn a_file_is_laid_out_for_people() {
    assert_eq!(to_ron(&cellar()), FILE);
}

#[test]
fn only_the_version_the_kind_and_the_rows_are_needed() {
    let typed =
        "// Mine.\n(rows: [/* top */ \"RP\"], kind: \"rps\", version: 1, settings: {\"days\": 5})";
    assert_eq!(load(typed).unwrap().cases, [puzzle(&rps::KIND, "RP", "days=5")]);
}

#[test]
fn every_fault_in_a_file_has_its_line_and_column() {
    let with = |from: &str, to: &str| FILE.replacen(from, to, 1);
    assert_refused(&[
        (&with("title", "titel"), (4, 5), "did you mean \"title\""),
        (&with("water", "watter"), (3, 11), "did you mean \"water\""),
        (&with("two-fronts", "bfs"), (7, 13), "unknown solver"),
        (&with("exit", "exot"), (8, 16), "did you mean \"exit\""),
        (&with("floods", "wet"), (8, 24), "exit=wet"),
        (&with("\"floods\"", "\"dry\", \"exit\": \"edge\""), (8, 31), "twice"),
        (&with("*W*.", "*W#."), (11, 12), "\"#\" is not a letter of water"),
        (&with("*W*.", "*W牆."), (11, 12), "\"牆\""),
        (&with("*W*.", "*W*"), (11, 13), "3 cells"),
        (&with("*W*.", "*WM."), (11, 12), "a second man"),
        (&with("\"*W*.\"", "7"), (11, 9), "quotes"),
        (&with("M..E", ""), (10, 9), "1 to 4096"),
        (&with("M..E", &".".repeat(4097)), (10, 9), "1 to 4096"),
        (&with("version: 1", "version: 0"), (2, 14), "should be"),
        (&with("version: 1", "version: 3"), (2, 14), "newer Gridstep"),
        (&with("version: 1", "layers: [(a: 1)],\n version: 3"), (3, 11), "newer Gridstep"),
    ]);
    let many_rows = with("\"M..E\",", &"\"....\",".repeat(4097));
    for (text, part) in [(many_rows, "4096"), (with("kind: \"water\",", ""), "\"kind\" is missing")]
    {
        assert!(
            load(text).is_err_and(|error| error.place.is_some() && error.message.contains(part))
        );
    }
    let latin = [&FILE.as_bytes()[..60], b"\xE9", &FILE.as_bytes()[60..]].concat();
    assert!(load(latin).unwrap_err().message.contains("not UTF-8"));
    assert!(load_as("a.ron", FILE, &of_kind(&maze::KIND)).is_err());
}

#[test]
fn a_file_cut_off_at_any_byte_gives_an_error_or_the_whole_puzzle() {
    for (_, text) in frozen::FILES {
        let whole = load(text).unwrap().cases;
        for length in 0..text.len() {
            let cut = &text.as_bytes()[..length];
            let found = load(cut).map(|loaded| loaded.cases);
            if length >= text.trim_end().len() {
                assert_eq!(found, Ok(whole.clone()));
            } else if text.starts_with("Puzzle") {
                // A remedy would mean that it was taken for a grid.
                assert!(found.is_err_and(|error| error.remedy.is_none()), "{:?}", decode_text(cut));
            } else {
                assert!(found.is_err(), "{:?}", decode_text(cut));
            }
        }
    }
}

#[test]
fn input_past_the_limit_is_refused() {
    let error = read_limited(io::repeat(b'R').take(u64::MAX), None).unwrap_err();
    assert!(error.message.contains("128 MiB"));
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((128 << 20) + 1).unwrap();
    assert!(
        crate::formats::load(&crate::host::Disk, file.path(), ALL, &Hints::default())
            .unwrap_err()
            .message
            .contains("128 MiB")
    );
}

#[test]
fn a_share_code_of_a_31_by_31_maze_fits_a_chat_message() {
    // Noise, which compresses worse than any real maze.
    let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let board = Board::from_fn(Size::new(31, 31), |_| if random.random() { b'#' } else { b'.' });
    let code = to_share_code(&Puzzle::new(&maze::KIND, board));
    assert!(code.len() < 500, "{}", code.len());
    assert!(code.chars().all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_'));
}

#[test]
fn a_share_code_survives_mail_and_a_replay_page() {
    let code = to_share_code(&cellar());
    let wrapped = |width: usize, join: &str| {
        code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join(join)
    };
    for text in [
        wrapped(40, "\r\n"),
        wrapped(5, "\n"),
        format!("> Try this: {}.\n> Bye", wrapped(30, "\n> ")),
        format!(
            "<!DOCTYPE html><title>gridstep1-1-A</title><meta name=\"gridstep-puzzle\" content=\"{code}\">"
        ),
    ] {
        assert_eq!(load(&text).map(|loaded| loaded.cases), Ok(cellar().into()), "{text}");
    }
    assert!(load("<html></html>").unwrap_err().message.contains("no puzzle"));
}

#[test]
fn a_damaged_share_code_says_so() {
    let code = to_share_code(&cellar());
    for at in "gridstep1".len()..code.len() {
        let (before, after) = (&code[..at], &code[at + 1..]);
        let other = if code[at..].starts_with('A') { 'B' } else { 'A' };
        for damaged in
            [before.to_owned(), format!("{before}{after}"), format!("{before}{other}{after}")]
        {
            assert!(load(&damaged).unwrap_err().message.contains("damaged"), "{damaged}");
        }
    }
    assert!(load(code.replace("gridstep1", "gridstep2")).unwrap_err().message.contains("newer"));
    assert!(!sketch(load("Gridstep\n2026-01-05\n#S#\n#.E\n")).contains("share code"));
}

#[test]
fn a_flood_of_bytes_that_are_not_text_is_refused_undecoded() {
    let error = load(vec![0xFF; 20 << 20]).unwrap_err();
    assert_eq!((error.place, error.message.contains("UTF-8")), (None, true));
    assert_eq!(sketch(load(b"Caf\xE9 maze\n#S.E#\n#####\n")), "maze #S.X#/#####");
}
