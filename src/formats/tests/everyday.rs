//! The forms that real maze files take.

use super::*;

const WANTED: &str = "maze #####/#S..#/###X#";
const ROWS: &str = "#####\n#S..#\n###E#\n";

fn with(text: &str, layout: &str, symbols: &[(&str, &str)]) -> Result<Loaded, ReadError> {
    let symbols = symbols.iter().map(|&(from, to)| (from.to_owned(), to.to_owned())).collect();
    load_as("a", text, &Hints { outline: layout.parse().ok(), symbols, ..Hints::default() })
}

fn offers(text: &str) -> Vec<Hints> {
    match load(text).unwrap_err().remedy {
        Some(Remedy::Offers(offers)) => offers,
        other => panic!("{text:?} has the remedy {other:?}"),
    }
}

#[test]
fn headers_and_text_around_the_grid() {
    let heads = [
        "5 3\n",
        "3\n5\n",
        "5\n3\n",
        "3\n",
        "1\n3 5\n",
        "1\n5 3\n",
        "1\n",
        "Level 1\n5,3\n",
        "test\n",
    ];
    let tails = ["", "\nexpected: 3 steps.\n", "Answer\n#####\n#***#\n", "\n3\n"];
    for (head, tail) in heads.into_iter().chain([""]).flat_map(|it| tails.map(|tail| (it, tail))) {
        assert_opens(&[(&format!("{head}{ROWS}{tail}"), WANTED)]);
    }
    assert_opens(&[
        (&format!("3x5\n{ROWS}-----\nok\n"), WANTED),
        ("3\nS..\n.#.\n..G\n", "maze S../.#./..X"),
        ("3\n# #\n#S#\n#E\n", "maze #.#/#S#/#X."),
        ("2 2\n# #\nS E\n", "maze ##/SX"),
        ("2\n1 2\nSE\n\n2 1\nS\nE\n", "maze SX, maze S/X"),
        ("2\n2\nS.\n#E\n2\nS#\n.E\n", "maze S./#X, maze S#/.X"),
        ("2\n1 2\nSE\nCase two\n2 1\nS\nE\n", "maze SX, maze S/X"),
        ("MAZE\nXXXE\n.XS.\n\n7\n", "maze ###X/.#S."),
        ("111\n", "maze ###"),
        ("1\n2 3\nS 0 1\n1 0 E\n", "maze S.#/#.X"),
    ]);
}

#[test]
fn lines_of_markers_are_read_if_only_one_way_fits() {
    let rows = "#####\n#...#\n###.#\n";
    assert_opens(&[
        (&format!("5 3\n1 1\n2 3\n{rows}"), WANTED),
        (&format!("Start: 1 1\nEnd: 2 3\n{rows}"), WANTED),
        (&format!("3 5\n{rows}1 1\n3 2\n"), WANTED),
        (&format!("{rows}(2, 2)\n(3, 4)\n"), WANTED),
    ]);
    let open = "3 3\n1 1\n2 2\n..#\n...\n...\n";
    let firsts: Vec<_> = offers(open).iter().map(|offer| offer.counts_from).collect();
    assert_eq!(firsts, [None, Some(1)]);
    assert_refused(&[("3 3\n1 2\n0 1\n##.\n..#\n###\n", (2, 1), "1,2 is a wall")]);
    let said = "rows columns / start-row start-column / goal-row goal-column / grid";
    assert_eq!(sketch(with(open, said, &[])), "maze ..#/.S./..X");
    assert!(sketch(with(&open.replace("2 2", "3 2"), said, &[])).contains("3,2 is off the 3×3"));
}

#[test]
fn a_said_layout_sets_settings_and_keeps_the_rest() {
    let text = format!("2\nCase 1\n3 5 8 x\n{ROWS}Case 2\n1 2 4 7\nSE\n1 2 3\n");
    let cases = with(&text, "cases / ... / rows columns moves k / grid / ...", &[]).unwrap().cases;
    let header = |case: Puzzle| {
        let moves = case.setting(case.kind.settings.iter().find(|it| it.key == "moves").unwrap());
        format!("{moves} {:?}", case.details.layout.get().unwrap().values())
    };
    assert_eq!(
        cases.iter().map(header).collect::<Vec<_>>(),
        [r#"8 [("k", "x")]"#, r#"4 [("k", "7")]"#]
    );
    assert_eq!(to_text(cases, Format::Source).unwrap(), text);
    assert_eq!(sketch(with(&format!("7 7 7\n{ROWS}9\n"), "... / grid / ...", &[])), WANTED);
    assert_eq!(sketch(with(&format!("{ROWS}3 5\n"), "grid / rows columns", &[])), WANTED);
    for wrong in [
        "cases / grid / repeat",
        "grid / repeat / k",
        "repeat / grid",
        "repeat",
        "rows",
        "grid / grid",
        "rows grid",
        "start-row / grid",
        "grid / cases",
        "size rows / grid",
    ] {
        assert!(wrong.parse::<crate::puzzle::Outline>().is_err(), "{wrong}");
    }
}

#[test]
fn spaces_are_floor_even_where_they_look_like_separators_or_were_trimmed() {
    assert_opens(&[
        ("%%%%%\n% % %\n% % %\n%. P%\n%%%%%\n", "maze #####/#.#.#/#.#.#/#X.S#/#####"),
        ("#####\nS   #\n# #\n#####\n", "maze #####/S...#/#.#.X/#####"),
        ("S  #\n #\n   E\n", "maze S..#/.#../...X"),
    ]);
    assert_refused(&[
        ("# . #\n# .\n# S #\n", (2, 4), "2 cells"),
        ("####\n#S#\n#E##\n", (2, 4), "3 cells"),
    ]);
    for gap in ["\t", ";"] {
        let line = ["1"; 100].join(gap);
        assert_eq!(load(line).unwrap().cases.first().unwrap().size().rows, 10);
    }
}

#[test]
fn other_walls_starts_and_ends() {
    assert_opens(&[
        ("XXXXX\nXS  X\nXXXEX\n", WANTED),
        ("xxxxx\nxP..x\nxxxGx\n", WANTED),
        ("*****\n*S  *\n***E*\n", WANTED),
        ("#####\n#P  #\n###E#\n", WANTED),
        ("#####\n#P  #\n###.#\n", WANTED),
        ("X XXX\nX   X\nXXX X\n", "maze #S###/#...#/###X#"),
        ("#.###\n#...#\n###.#\n", "maze #S###/#...#/###X#"),
        ("*.***\n*...*\n***.*\n", "maze #S###/#...#/###X#"),
        ("┌───┐\n│S  │\n└──E┘\n", WANTED),
        ("#.###\n#S..#\n###.#\n", "maze #.###/#S..#/###X#"),
        ("S..\n.#.\n..#\n", "maze S../.#./..#"),
        ("S..X\n...X\n", "maze S..X/...X"),
    ]);
}

#[test]
fn an_array_takes_its_ends_from_the_text_around_it() {
    let walls = "[[1,1,1,1,1],[1,0,0,0,1],[1,1,1,0,1]]";
    assert_opens(&[
        (&format!(r#"{{"start": [1, 1], "end": [2, 3], "maze": {walls}}}"#), WANTED),
        (
            &format!(
                r#"{{"grid": {walls}, "goal": {{"x": 3, "y": 2}}, "start": {{"x": 1, "y": 1}}}}"#
            ),
            WANTED,
        ),
        (&format!("maze = {walls}\nstart = (1, 1)\nend = (3, 2)\n"), WANTED),
        (r#"{"start": [0, 0], "end": [1, 1], "maze": [[1, 1, 0], [0, 1, 0]]}"#, "maze S.#/#X#"),
    ]);
}

#[test]
fn thin_walls_may_lack_posts() {
    let wanted = "maze #####/#S..#/#.#.#/#.#X#/#####";
    assert_opens(&[
        (" - - \n|S  |\n     \n| |E|\n - - \n", wanted),
        (" - -\n|S  |\n\n| |E|\n - -\n", wanted),
        (" --- ---\n| S     |\n\n|   | E |\n --- ---\n", wanted),
        ("+-------+\n| S     |\n|   +   |\n|   | E |\n+---+---+\n", wanted),
        ("+--+--+\n|S    |\n+     +\n|  |E |\n+--+--+\n", wanted),
    ]);
}

#[test]
fn keys_doors_and_arrows_open_with_a_note() {
    for (text, ids) in [
        ("#b.A@a#\n", "wall key:2 floor door:1 start key:1 wall"),
        ("@vV\n", "start key:22 door:22"),
        ("S>v\n^<E\n", "start right down up left exit"),
    ] {
        let Loaded { cases, notices, .. } = load(text).unwrap();
        let maze = cases.first().unwrap();
        let id = |&letter: &u8| &*maze.tiles.tile(letter).unwrap().id;
        assert_eq!(maze.board.cells().iter().map(id).collect::<Vec<_>>().join(" "), ids);
        assert!(notices[0].starts_with("Read "), "{notices:?}");
    }
}

#[test]
fn saying_a_symbol_does_not_change_the_kind() {
    let text = "2 3\n011\n010\n";
    assert_eq!(sketch(with(text, "", &[("1", "floor"), ("0", "wall")])), "maze #../#.#");
    assert_eq!(sketch(with(text, "", &[("1", "floor")])), "maze #../#.#");
    assert_eq!(sketch(with("2 2\n@.\n..\n", "", &[("@", "wall")])), "maze #./..");
    assert_eq!(sketch(with("1 3\nM@E\n", "", &[("@", "wall")])), "water M*E");
    let moving = |key: &str| Hints { settings: vec![key.to_owned()], ..Hints::default() };
    assert_eq!(sketch(load_as("a", "0 0\n0 0\n", &moving("start"))), "maze S./.X");
    assert_eq!(sketch(load_as("a", INFECTION, &moving("moves"))), sketch(load(INFECTION)));
}

#[test]
fn a_refusal_offers_what_would_read_the_text() {
    for (text, wanted) in [
        ("#S-#\n#-E#\n", "maze #S.#/#.X#"),
        ("~~~\n@_$\n~_~\n", "maze ###/S.X/#.#"),
        ("1 0 -1\n0 0 1\n", "maze #S#/.X#"),
        ("1 2\n+-+-+\n|S E|\n+-+-+\n", "maze #####/#S.X#/#####"),
        (
            "2 3\n - - - \n|S . .|\n   - - \n|. . E|\n - - - \n",
            "maze #######/#S....#/#.#####/#....X#/#######",
        ),
        ("818\n291\n", "maze 8.8/29."),
        (&format!("3 5 7 9\n{ROWS}"), WANTED),
        (&format!("1\n3 5 7\n{ROWS}"), WANTED),
        ("2\n2 3 6\nA#.\n..B\n1 3 6\nA.B\n", "maze S#./..X, maze S.X"),
        ("4 2 9\n#S-#\n#-E#\n", "maze #S.#/#.X#"),
    ] {
        let offers = offers(text);
        assert_eq!(sketch(load_as("a", text, &offers[0])), wanted, "{text:?}");
        assert!(offers.iter().all(|offer| load_as("a", text, offer).is_ok()));
    }
    assert!(load("ooooo\n@###%\nooooo\n").is_err(), "so many are no keys");
    assert_eq!(offers("abc\ndef\n").last().unwrap().kind.unwrap().name, "grid");
}

#[test]
fn what_is_no_grid_or_no_utf_8_is_called_so() {
    for text in [
        r#"{"walls": [[0, 0], [0, 1], [1, 0], [2, 10]]}"#,
        r#"{"walls": [[2, 2], [2, 3], [3, 2], [4, 5], [5, 5]]}"#,
        r#"[{"x": 1, "y": 2}, {"x": 1, "y": 3}, {"x": 2, "y": 3}]"#,
        "[[[0, 0], [0, 1]], [[1, 0], [1, 1]]]",
        " _ _\n|_  |\n|_ _|\n",
        "10 10\n0 1\n0 2\n3 4\n",
        "B913\nAC2A\nC56E\n\n0,0\n3,2\n",
        "9 5 3\n10 13 6\n12 5 7\n",
    ] {
        assert!(sketch(load(text)).contains("not a grid"), "{text}: {}", sketch(load(text)));
    }
    for heights in ["1 12 3\n4 15 6\n7 8 10\n", "0 1 2 3\n9 10 11 4\n8 7 6 5\n", "1AF3\nB07C\n"] {
        assert!(!sketch(load(heights)).contains("not a grid"), "{heights}");
    }
    let big5 = b"\xA1\xBD\xA1\xBD\n\xA1\xBDS\n";
    assert!(load(big5).unwrap_err().message.contains("UTF-8"));
    let as_grid = read_bytes(b"\xA1.\n.\xA2\n", None, ALL, &of_kind(&crate::kinds::grid::KIND));
    assert!(as_grid.unwrap_err().message.contains("UTF-8"));
}

#[test]
fn an_inspection_labels_the_lines_even_of_a_text_that_is_refused() {
    let found = inspect(b"Maze 1\n\n3 2\n#S?\n#.E\n", None, ALL, &Hints::default());
    let size = LineRole::Values(vec![
        (0..1, crate::puzzle::Word::Columns),
        (2..3, crate::puzzle::Word::Rows),
    ]);
    let lines: Vec<_> = found.lines.into_iter().map(|line| (line.number, line.role)).collect();
    assert_eq!(lines, [(1, LineRole::Kept), (3, size), (4, LineRole::Row), (5, LineRole::Row)]);
    let unknown = found.symbols.iter().filter(|symbol| symbol.tile.is_none());
    assert_eq!(unknown.map(|symbol| &*symbol.symbol).collect::<Vec<_>>(), ["?"]);
}

#[test]
fn a_lone_number_above_any_symbols_is_a_header() {
    for (text, sizes) in [
        ("3\nab.\n.ab\nb.a\n", vec!["3×3"]),
        ("3\n110\n011\n101\n", vec!["3×3"]),
        ("2\n3 4\n1100\n0010\n1001\n2 2\n10\n01\n", vec!["3×4", "2×2"]),
        ("forest lake\nsea mountain\n", vec!["2×2"]),
        ("5\n3\n7\n", vec!["3×1"]),
    ] {
        let cases = load_as("a", text, &of_kind(&crate::kinds::grid::KIND)).unwrap().cases;
        assert_eq!(Vec::from_iter(cases.iter().map(|it| it.size().to_string())), sizes, "{text}");
    }
}

fn sizes(loaded: Result<Loaded, ReadError>) -> String {
    let size = |case: Puzzle| case.size().to_string();
    loaded.map_or("refused".into(), |it| Vec::from_iter(it.cases.iter().map(size)).join(" "))
}

#[test]
fn cases_repeat_until_zeros_or_the_end_of_the_text() {
    for (text, wanted) in [
        ("1 2\nSE\n2 1\nS\nE\n0 0\n", "1×2 2×1"),
        ("2 1\nSE\n\n1 2\nS\nE\n\n0 0", "1×2 2×1"),
        ("2\nS.\n#E\n3\nS..\n...\n..E\n0\n", "2×2 3×3"),
        ("1 2\nSE\n2 1\nS\nE\n", "1×2 2×1"),
        ("2 2\nS 0\n1 E\n1 3\nS 0 E\n0 0\n", "2×2 1×3"),
        ("Sample Input\n1 2\nSE\n1 3\nS.E\n0 0\nSample Output\n1\n2\n", "1×2 1×3"),
    ] {
        assert_eq!(sizes(load(text)), wanted, "{text:?}");
        assert_eq!(to_text(load(text).unwrap().cases, Format::Source).unwrap(), text);
    }
    let mut first = load("1 2\nSE\n2 1\nS\nE\n0 0\n").unwrap().cases.get(0).unwrap();
    first.details.layout.set_saved(true);
    let saved = load(to_ron(&first)).unwrap().cases;
    assert_eq!(to_text(saved, Format::Source).unwrap(), "1 2\nSE\n0 0\n");

    assert_eq!(sizes(with("SE\n\nS\nE\nEND\n", r#"grid / repeat / "END""#, &[])), "1×2 2×1");
    let other = "1 2 7 7\nSE\n1 3 7 7\nS.E\n0 0 0 0\n";
    assert_eq!(sizes(load_as("a", other, &offers(other)[0])), "1×2 1×3");
    assert_refused(&[("2\n1 3 1\nRPS\nRPS\n1 1 1\nS\n", (4, 1), "check the number of rows")]);
    assert_refused(&[("1 2\nSE\n2 2\nS.\nE\n0 0\n", (5, 2), "the header says 2")]);
}

#[test]
fn a_header_is_never_read_as_cells_of_any_symbols() {
    let grid = of_kind(&crate::kinds::grid::KIND);
    for (text, wanted) in [
        ("1 1\n*\n2 3\n*@*\n@@*\n0 0\n", "1×1 2×3"),
        ("2 3\n101\n010\n1 3\n111\n0 0\n", "2×3 1×3"),
        ("2 5 7\nab.ab\nab.ab\n", "2×5"),
        ("2 3 7\n1 0 1\n0 1 0\n", "2×3"),
        ("2 3 7\n4 5 6\n7 8 9\n", "3×3"),
        ("9 9 7\n10100\n01011\n", "refused"),
        ("9 9 7\nab.ab\nab.ab\n", "refused"),
        ("ab.\nab.\nab.\nab.\nab.\n1 3\nbb.\n", "refused"),
        ("111\n1 1\n111\n", "3×3"),
        ("1 2 0\n", "1×3"),
    ] {
        assert_eq!(sizes(load_as("a", text, &grid)), wanted, "{text:?}");
    }
    let oil = "2 3\n*@*\n@@*\n1 3\n@@*\n0 0\n";
    assert!(offers(oil).iter().all(|offer| sizes(load_as("a", oil, offer)) == "2×3 1×3"));
}

#[test]
fn symbols_that_fit_a_puzzle_by_chance_are_a_guess() {
    assert!(load("2 3\nW.W\n..W\n").unwrap().is_guess());
    assert!([WATER, "#..\n.#.\n"].iter().all(|text| !load(text).unwrap().is_guess()));
}

#[test]
fn a_family_of_tiles_is_numbered_as_it_is_named() {
    let symbols = [("1", "portal"), ("2", "portal"), ("k", "key")];
    let maze = with("S12k\nE21#\n", "", &symbols).unwrap().cases.pop().unwrap();
    let ids = maze.board.row(0).iter().map(|&letter| &*maze.tiles.tile(letter).unwrap().id);
    assert_eq!(Vec::from_iter(ids), ["start", "portal:1", "portal:2", "key:1"]);
    let message = with("S1E\n", "", &[("1", "lava")]).unwrap_err().message;
    assert!(message.contains("portal") && message.len() < 140, "{message}");
}

#[test]
fn rows_as_programs_print_them_and_spreadsheets_save_them() {
    let texts = [
        "My maze (easy)\n[1, 1, 1, 1, 1]\n[1, 'S', 0, 0, 1]\n[1, 1, 1, 'E', 1]\n",
        "{'#','#','#','#','#'},\n{'#','S',' ',' ','#'},\n{'#','#','#','E','#'}\n",
        "-1 -1 -1 -1 -1\n-1 S 0 0 -1\n-1 -1 -1 E -1\n",
        "1,1,1,1,1\n1,S,,,1\n1,1,1,E,1\n",
        "sep=;\n#;#;#;#;#\n#;S;.;.;#\n#;#;#;E;#\n",
        "WWWWW\nWS..W\nWWWEW\n",
        "╭───╮\n│S  │\n╰─╴E╵\n",
    ];
    assert_opens(&texts.map(|text| (text, WANTED)));
    for text in texts {
        assert_eq!(to_text(load(text).unwrap().cases, Format::Source).unwrap(), text);
    }
}

#[test]
fn no_row_or_case_is_dropped_as_a_remark() {
    let levels = "Level 1\nS.E\n...\n\nLevel 2\nS#\n.E\n";
    assert_opens(&[
        (levels, "maze S.X/..., maze S#/.X"),
        ("Case 9:\n1 2\nSE\nCase 10:\n2 1\nS\nE\n", "maze SX, maze S/X"),
    ]);
    assert_eq!(to_text(load(levels).unwrap().cases, Format::Source).unwrap(), levels);
    assert_refused(&[
        ("S#E\n.#.\n... <- way\n", (3, 1), "not a row"),
        (&levels.replace(".E\n", ".E#\n").replace("S.E#", "S.E"), (6, 3), "cells"),
    ]);
    for faulty in [
        "2\n2 3\nS..\n..E\n2 3\nS#.\n.E\n",
        "3\n2 3\nS..\n..E\n1 2\nSE\n",
        "1\n2 3\nS..\n..E\n1 2\nSE\n",
        "2\n2 3\n1 0 1\n0 0 1\n2 4\n1 0 0 1\n1 0 1\n",
    ] {
        assert_eq!(load(faulty).unwrap_err().remedy, None, "{faulty:?}");
    }
    let pacman = offers("1 1\n1 3\n3 5\n%%%%%\n%P-.%\n%%%%%\n").remove(0);
    assert_eq!(pacman.outline.unwrap().to_string(), "a b / c d / rows columns / grid");
    let ended = "1 2\nSE\n1 3\nS.E\n-1 -1\n";
    assert_eq!(sizes(load_as("a", ended, &offers(ended)[0])), "1×2 1×3");
}

#[test]
fn whatever_is_left_out_gets_a_notice() {
    for (text, part) in [
        (&b"0 0 0 1\n1 0 0 0\nstart 0 0\nend 4 3\n"[..], "neither was placed"),
        (b"Start: 9 9\nEnd: 0 0\n#..\n...\n", "neither was placed"),
        (b"S,,\n#,#,\nE,,\n", "an empty column"),
        (b"Labyrinthe \xE9t\xE9\nS..\n.#E\n", "not UTF-8"),
    ] {
        let notices = load(text).unwrap().notices;
        assert!(notices.iter().any(|notice| notice.contains(part)), "{notices:?}");
    }
}

#[test]
fn one_stray_symbol_is_not_offered_as_the_start() {
    let floor = ("O".to_owned(), "floor".to_owned());
    assert_eq!(offers("1 1 1\n1 O 1\n1 0 1\n")[0].symbols, [floor]);
}

#[test]
fn the_import_dialog_goes_on_with_the_likeliest_kind() {
    for (text, kind) in [("...\n...\n", "maze"), ("10 11 12\n13 14 15\n", "grid")] {
        let trial = TrialImport::new(text.as_bytes(), None, ALL, &Hints::default());
        assert_eq!(trial.loaded().unwrap().cases.first().unwrap().kind.name, kind);
    }
}
