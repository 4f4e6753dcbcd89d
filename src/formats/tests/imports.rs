use super::*;
use crate::grid::{Pos, Size};

#[test]
fn typed_mazes() {
    assert_opens(&[
        (TYPED, "maze ####X#/#....#/..##.#/S#####"),
        ("#S#\n#.E\n", "maze #S#/#.X"),
        ("# S #\n# . G\n", "maze #S#/#.X"),
        ("S01\n10E\n", "maze S.#/#.X"),
        ("S 0 1\n1 0 X\n", "maze S.#/#.X"),
        ("1111\n1001\n1001\n1111\n", "maze ####/#X.#/#.S#/####"),
        ("█S█\n█ E\n", "maze #S#/#.X"),
        ("＃Ｓ＃\n＃．Ｅ\n", "maze #S#/#.X"),
        ("#.9\n2.#\n", "maze #.9/2.#"),
        ("SXX\n", "maze SXX"),
        ("# #\n# #\n", "maze #.#/#.#"),
        ("### \n A#B\n", "maze ###./.S#X"),
        ("  #A#\n     \n  #B#\n", "maze #S#/.../#X#"),
        ("3 3\n #A\n # \n #B\n", "maze .#S/.#./.#X"),
        ("#,S,#\n,,\n#,,E\n", "maze #S#/.../#.X"),
        ("#\tS\t#\n\t\tE\n", "maze #S#/..X"),
        (PACMAN, "maze #####/#..S#/#X#.#/#####"),
        (TILED, "maze .#./#.#"),
        ("−1,３９５\n3.95E+02,-1.0\n", "maze .#/#."),
        ("-1,395,-1,\n0,-1,12\n", "maze .#./#.#"),
        ("7,7,7,\n7,-1,7,\n7,7,7\n", "maze ###/#.#/###"),
        ("-1E+00,395\n0E+00,-1\n", "maze .#/#."),
        ("1.000e+00 0.000e+00\n1.000e+00 1.000e+00\n", "maze #./##"),
    ]);
    assert_refused(&[
        ("#####\n#A.#\n###B#\n", (2, 5), "4 cells, but others have 5"),
        ("####\n#A  #\n##B#\n", (2, 5), "5 cells, but others have 4"),
        ("#S#\n#S.\n#E#\n", (2, 2), "a second start"),
        ("#S#\n#E.\n#G#\n", (3, 2), "\"G\""),
        ("  #A?\n  # B\n", (1, 5), "\"?\""),
    ]);
}

#[test]
fn a_blank_line_is_a_row_of_floor_between_rows_or_where_a_header_counts_it() {
    assert_opens(&[
        ("#S#\n   \n#E#\n", "maze #S#/.../#X#"),
        ("#,S,#\n,,\n#,E,#\n", "maze #S#/.../#X#"),
        ("#,S,.\n,,\n#,E,#\n", "maze #S./#X#"),
        ("3 3\n   \nS#E\n###\n", "maze .../S#X/###"),
        ("```\n3 3\nS#E\n\n###\n   \n```\n", "maze S#X/###/..."),
        ("4,3\r\n,,\r\nS,#,E\r\n,,\r\n#,#,#\r\n", "maze .../S#X/.../###"),
    ]);
    assert_refused(&[("3 3\n   \nS#E\n###\n   \n", (1, 1), "3 rows, but the grid has 2")]);
    for (text, side) in [
        ("   \nS#E\n###\n", Some("above")),
        ("S,#,E\n#,#,#\n,,\n", Some("below")),
        ("```\n \nS#E\n###\n\n```\n", None),
        (",,\nS,.,E\n#,#,#\n", None),
    ] {
        let loaded = load(text).unwrap();
        let notice = loaded.notices.iter().find_map(|it| it.strip_prefix("Skipped a blank line "));
        assert_eq!(notice.map(|it| &it[..5]), side, "{text:?}");
        assert_eq!(loaded.cases.first().unwrap().size(), Size::new(2, 3));
    }
}

#[test]
fn an_import_says_how_it_was_read_and_starts_on_the_preferred_solver() {
    let loaded = load(TYPED).unwrap();
    let notice = r##"Read "#" as wall, a space as floor, "A" as start and "B" as exit."##;
    assert_eq!((loaded.format, loaded.notices), (Format::Typed, vec![notice.to_owned()]));
    assert_eq!(loaded.cases.first().unwrap().details.solver.name, "bfs");
    for (text, format) in [
        (PACMAN, Format::Pacman),
        (DRAWING, Format::Drawing),
        (MOVING_AI, Format::MovingAi),
        (ARRAY, Format::Array),
        (TILED, Format::Csv),
    ] {
        assert_eq!(load(text).unwrap().format, format);
    }
}

#[test]
fn the_extension_settles_what_a_dot_is() {
    assert_eq!(sketch(load("%%%\n%.%\n")), "maze ###/#.#");
    assert_eq!(sketch(load_as("A.LAY", "%%%\n%.%\n", &Hints::default())), "maze ###/#X#");
    assert_eq!(sketch(load_as("a.csv", "2,2\nS,.\n.,X\n", &Hints::default())), "maze 22/S./.X");
}

#[test]
fn a_tiled_layer_may_use_any_number_of_tiles() {
    let row: Vec<String> = (-1..400).map(|tile: i32| tile.to_string()).collect();
    assert_eq!(sketch(load(row.join(","))), format!("maze .{}", "#".repeat(400)));
}

#[test]
fn thin_walls() {
    assert_opens(&[
        (DRAWING, "maze #####/#S..#/###.#/#X..#/#####"),
        ("o--o--o\n|S  G |\no--o--o\n", "maze #####/#S.X#/#####"),
        ("+ +-+\n|   |\n+-+ +\n", "maze #S###/#...#/###X#"),
        ("+--+--+\n      |\n+--+  +\n|\n+--+--+\n", "maze #####/S...#/###.#/#...X/#####"),
    ]);
    assert_refused(&[
        ("+--+--+\n| |   |\n+--+--+\n", (2, 3), "not in line"),
        ("+--+--+\n|     |\n+--+\n", (3, 5), "3 cells"),
        ("+--+--+\n|     |\n", (2, 8), "bottom wall"),
        ("+--+--+\n|S  ? |\n+--+--+\n", (2, 5), "\"?\""),
    ]);
}

#[test]
fn array_literals() {
    let maze = "maze #./.#";
    assert_opens(&[
        (ARRAY, "infection X0/0X"),
        ("Input: board = [[\"X\",\"O\"],[\"O\",\"X\"]]", "infection X0/0X"),
        ("[[1,0],[0,1]]", maze),
        ("{\"maze\": [[1,0],[0,1]]}", maze),
        (r#"{"tags": ["a", "b"], "walls": [[1,0],[0,1]]}"#, maze),
        (r##"{"route": [[0,1],[1,0]], "grid": ["#.", ".#"]}"##, maze),
        (r##"{"level": ["#.", ".#"], "path": [[0,1],[1,0]]}"##, maze),
        (r#"{"data": [[1,0],[0,1]], "legend": {"cells": ["floor", "wall"]}}"#, maze),
        ("lines = ['#.', '.#']\ndirs = [(0, 1), (1, 0)]\n", maze),
        ("[[1,0], // a\r[0,1]] # b\r", maze),
        ("[[1 0]\r[0 1]]\rcost = 2\r", maze),
        ("array([[1., 0.],\n       [0., 1.]])", maze),
        ("[[1 0]\n [0 1]]", maze),
        ("int maze[2][2] = {\n  {1, 0}, // top\n  {0, 1},\n};\n", maze),
        ("maze = np.array([\n  [1, 0],  # row 0\n  [0, 1]])\n", maze),
        ("maze = [(1, 0), (0, 1)]", maze),
        ("let maze: [[u8; 2]; 2] = [[1, 0], [0, 1]];", maze),
        ("let maze = vec![vec!['#', ' '], vec![' ', '#']];", maze),
        ("[\"#S \", \" #E\"]", "maze #S./.#X"),
        ("[['S']]", "rps S"),
    ]);
    assert_refused(&[
        ("[[1,0],\n[0],\n[1,1]]", (2, 3), "1 cell,"),
        ("[[1,0],[0,1]", (1, 13), "closing bracket"),
        ("[[1,0,[0,1]]", (1, 7), "close the row"),
        ("[[1,0],[0,\"?\"]]", (1, 12), "\"?\""),
    ]);
}

#[test]
fn moving_ai_maps_open_with_eight_moves() {
    let wanted = puzzle(&maze::KIND, "#.#/..#", "moves=8").with_preferred_solver();
    assert_eq!(load(MOVING_AI).unwrap().cases, [wanted]);
    assert_refused(&[
        (&MOVING_AI.replace("height 2", "height 3"), (2, 8), "3 rows, but the grid has 2"),
        (&MOVING_AI.replace("height 2", "height 1"), (6, 1), "goes on"),
        (&MOVING_AI.replace("width 3", "width 4"), (5, 4), "the header says 4"),
        (&MOVING_AI.replace("width 3", "width 99999"), (3, 7), "4096"),
    ]);
    assert!(load_as("a.map", MOVING_AI, &of_kind(&water::KIND)).is_err());
}

#[test]
fn in_a_scenario_x_is_the_column() {
    let (size, start, goal) = (Size::new(3, 4), Pos::new(2, 1), Pos::new(0, 3));
    let wanted = Scenario { line: 2, size, start, goal, length: 2.82843, tolerance: 0.0 };
    for end in ["\n", "\r\n", "\r"] {
        let found = parse_scenarios(SCENARIOS.replace('\n', end).as_bytes()).unwrap();
        assert_eq!(found, [Scenario { tolerance: found[0].tolerance, ..wanted }]);
    }
    for (from, to, line, part) in [
        ("version 1", "version 2", 1, "version 1"),
        ("\t1\t2\t", "\tx\t2\t", 2, "expected a number"),
        ("2.82843", "NaN", 2, "not a length"),
        ("0\tmy maps/a.map\t", "", 2, "nine fields"),
    ] {
        let error = parse_scenarios(SCENARIOS.replace(from, to).as_bytes()).unwrap_err();
        assert!(error.message.contains(part) && error.place.unwrap().line == line, "{error}");
    }
}

#[test]
fn the_user_can_say_what_each_symbol_is() {
    let mapped = |text: &str, pairs: &[(&str, &str)]| {
        let symbols = pairs.iter().map(|&(from, to)| (from.to_owned(), to.to_owned())).collect();
        sketch(load_as("a", text, &Hints { symbols, ..Hints::default() }))
    };
    let text = "~~@\n~_$\n";
    let error = load(text).unwrap_err();
    assert!(matches!(error.remedy, Some(Remedy::Offers(_))));
    assert!(error.message.starts_with(r#""~", "@", "_" and "$" have no meaning"#), "{error}");

    let all = [("~", "WALL"), ("_", "."), ("@", "start"), ("$", "exit")];
    assert_eq!(mapped(text, &all), "maze ##S/#.X");
    assert_eq!(mapped("#S~\n#.E\n", &[("~", "cost 5")]), "maze #S5/#.X");
    assert_eq!(mapped("1 0 2\n1 1 3\n", &[("2", "S"), ("3", "exit")]), "maze #.S/##X");
    assert_eq!(
        mapped("#J.\n#.F\n", &[("#", "wall"), ("J", "man"), ("F", "leak")]),
        "water *M./*.W"
    );
    assert_eq!(mapped("＠ＳＥ\n", &[("＠", "wall")]), "maze #SX");
    assert_eq!(mapped("aAS\n", &[("a", "wall"), ("A", "floor")]), "maze #.S");
    assert_eq!(mapped("X X\nS E\n", &[("X", "wall"), (" ", "floor")]), "maze #.#/S.X");
    assert_eq!(mapped("tree,S\nE,tree\n", &[("Tree", "wall")]), "maze #S/X#");
    assert!(mapped(text, &[("~", "wal")]).contains("did you mean \"wall\""));
}

#[test]
fn a_title_of_one_word_may_be_as_wide_as_the_grid() {
    let (narrow, wide) = ("####\n#SX#\n####\n", "######\n#S..X#\n######\n");
    for (title, rows) in
        [("MAZE", narrow), ("Map1", narrow), ("LEVEL1", wide), ("input", "RPSRP\nSSRPP\n")]
    {
        let read =
            |text: &str| read_bytes(text.as_bytes(), None, crate::kinds::ALL, &Hints::default());
        assert_eq!(read(&format!("{title}\n{rows}")).unwrap().cases, read(rows).unwrap().cases);
    }
}
