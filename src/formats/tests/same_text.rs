//! A puzzle is written back as the text that it came in.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::grid::{Board, Pos, Size};
use crate::kinds::grid;

fn source(puzzle: &Puzzle) -> String {
    to_text(puzzle.clone(), Format::Source).unwrap()
}

fn only(text: &str) -> Puzzle {
    load(text).unwrap().cases.pop().unwrap()
}

fn redrawn(text: &str, picture: &str) -> Puzzle {
    Puzzle { board: Board::from_picture(picture).into(), ..only(text) }
}

#[test]
fn every_sort_of_text_comes_back_byte_for_byte() {
    let odd = [
        "\u{FEFF}Level {1}\r\n\r\n  #S# \r\n  #.E\r\n\r\nbest: 2",
        "#####\nS   #\n# #\n#####\n",
        " - -\n|S  |\n\n| |E|\n - -\n",
        "{\"start\": [0, 0], \"maze\": [[0, 1], // top\n  [0,0]], \"end\": [1, 1]}",
        "  1.0  0.0\n  0.0  1.0\n",
        "\"#\",\"S\"\n\"E\",\".\"\n",
        "█S█\n█ E\n",
        &("1\t".repeat(99) + "0\n"),
    ];
    let all = [MAZE, INFECTION, WATER, RPS, TYPED, PACMAN, DRAWING, MOVING_AI, ARRAY, TILED];
    for text in all.into_iter().chain(odd) {
        let cases = load(text).unwrap().cases;
        assert_eq!(to_text(cases.clone(), Format::Source).unwrap(), text);
        let mut first = cases.first().unwrap().clone();
        assert_eq!(losses(&first, Format::Source), [""; 0], "{text}");
        assert!(to_ron(&first).contains("version: 1"));
        first.details.layout.set_saved(true);
        assert_eq!(only(&to_ron(&first)), first);
    }
}

#[test]
fn a_stray_quote_in_csv_comes_back() {
    let grid = of_kind(&grid::KIND);
    for text in [
        "a,b\"\nc,d\n",
        "a,\"\nc,d\n",
        "a,\"b\nc,d\n",
        "\"a\"x,b\nc,d\n",
        "\"a,b\",c\nd, \"\"\"\"\n",
        "\"a\",5\"\n\"c\",\"d\"\n",
    ] {
        let puzzle = load_as("a", text, &grid).unwrap().cases.pop().unwrap();
        assert_eq!((puzzle.size(), &*source(&puzzle)), (Size::new(2, 2), text));
    }
}

#[test]
fn a_program_is_given_the_text_without_what_was_copied_along() {
    let input = "2 3\n#A.\n..B\n";
    for (text, layout, wanted) in [
        (format!("Sample Input\n\n{input}"), "", input.to_owned()),
        (format!("\u{FEFF}Input {{1}}\n=====\n{input}Sample Output\n2\n"), "", input.to_owned()),
        (format!("```text\n{input}```\n"), "", input.to_owned()),
        (format!("Input\n1\n{input}Output\n2\n"), "", format!("1\n{input}")),
        (format!("Input\n{input}0 0\nOutput\n2\n"), "", format!("{input}0 0\n")),
        (format!("Input\n7 7 7\n{input}"), "... / rows columns / grid", format!("7 7 7\n{input}")),
        (format!("A map\n{MOVING_AI}"), "", MOVING_AI.to_owned()),
        (format!("{input}move left\n"), "", format!("{input}move left\n")),
    ] {
        let hints = Hints { outline: layout.parse().ok(), ..Hints::default() };
        let cases = load_as("a", &text, &hints).unwrap().cases;
        assert_eq!(to_input(cases.clone()).unwrap(), wanted);
        assert_eq!(to_text(cases, Format::Source).unwrap(), text);
    }
}

#[test]
fn a_redrawn_board_is_written_in_the_same_form_with_its_header_updated() {
    for (text, picture, wanted) in [
        ("3 2\r\n#A.\r\n..B\r\n", "S#/../#X", "2 3\r\nA#\r\n..\r\n#B\r\n"),
        (PACMAN, "#####/#S..#/#X#.#/#####", "%%%%%\n%P  %\n%.%G%\n%%%%%\n"),
        (DRAWING, "###/#S#/#.#/#X#/###", "+---+\n| S |\n+   +\n| G |\n+---+\n"),
        (MOVING_AI, "#./..", "type octile\nheight 2\nwidth 2\nmap\n@.\n..\n"),
        (
            "start = (0, 0)\nend = (1, 1)\n[[0, 1], [0, 0]]",
            "#.S/X.#",
            "start = (0, 2)\nend = (1, 0)\n[[1, 0, 0], [0, 0, 1]]",
        ),
        ("1 3\nW*.\n", "WME", "1 3\nWME\n"),
        (RPS, "R/P", "1\n2 1 7\nR\nP\n"),
    ] {
        assert_eq!(source(&redrawn(text, picture)), wanted);
    }
    let square = to_text(redrawn("2\nS.\n#E\n", "S.X"), Format::Source);
    assert!(square.unwrap_err().contains("must be square"));
}

#[test]
fn what_a_layout_has_no_symbol_or_place_for_is_named() {
    let lost = |text, picture| losses(&redrawn(text, picture), Format::Source);
    assert_eq!(lost("S01\n10E\n", "S5X"), ["the cost tiles"]);
    assert_eq!(lost("#.###\n#...#\n###.#\n", "#S###/#...#/###X#"), [""; 0]);
    assert_eq!(lost("#.###\n#...#\n###.#\n", "#.###/#..S#/###X#"), ["the start at 1,3"]);
    assert_eq!(lost("start = (0, 0)\nend = (1, 1)\n[[0, 1], [0, 0]]", "SXX"), ["the exit at 0,2"]);
    let unplaced = redrawn("#..\n...\n", "#S./...");
    assert!(note(&unplaced, Format::Source).unwrap().contains("the start"));
}

#[test]
fn a_kept_value_can_be_changed_and_is_saved() {
    let hints = Hints { outline: "size k / grid".parse().ok(), ..Hints::default() };
    let mut puzzle = load_as("a", "2  5\nA.\n#B\n", &hints).unwrap().cases.pop().unwrap();
    assert!(puzzle.set_kept_value(0, "1 2").is_err());
    puzzle.set_kept_value(0, "12").unwrap();
    assert_eq!(source(&only(&to_share_code(&puzzle))), "2  12\nA.\n#B\n");
}

#[test]
fn a_grid_of_two_hundred_words_comes_back() {
    let row = |row: i32| {
        (0..20).map(|col| (row * 20 + col - 1).to_string()).collect::<Vec<_>>().join(" ")
    };
    let text: String = (0..10).map(|it| row(it) + "\n").collect();
    let mut puzzle = load_as("a", &text, &of_kind(&grid::KIND)).unwrap().cases.pop().unwrap();
    assert_eq!((puzzle.tiles.len(), source(&puzzle)), (200, text.clone()));
    puzzle.board_mut()[Pos::new(0, 0)] = puzzle.tiles.by_id("77").unwrap().letter;
    assert_eq!(source(&puzzle), text.replacen("-1", "77", 1));
}

#[test]
fn the_layout_of_one_text_reads_another() {
    let pairs = [("~", "wall"), ("_", "cost:40"), ("@", "start")];
    let symbols = pairs.map(|(symbol, tile)| (symbol.to_owned(), tile.to_owned())).into();
    let said = Hints { outline: "k columns / grid".parse().ok(), symbols, ..Hints::default() };
    let sample = load_as("a", "7 3\n~_@\n", &said).unwrap().cases.pop().unwrap();
    let (hints, other) = (Hints::of(&only(&to_ron(&sample))).unwrap(), "9 2\n@_\n~~\n");
    let read = |hints| load_as("a", other, hints).unwrap().cases.pop().unwrap();
    assert_eq!((read(&hints).board, read(&hints).tiles), (read(&said).board, read(&said).tiles));
}

const OUTLINES: [&str; 11] = [
    "grid",
    "columns rows / grid",
    "size k / grid / ...",
    "... / rows / columns / grid",
    "cases / rows columns k / grid",
    "k cases / columns rows / start-row start-column / grid",
    "rows columns / grid / start-column start-row goal-column goal-row",
    "goal-row goal-column / start-row start-column / grid",
    "cases / ... / size / grid",
    "rows columns / grid / repeat / 0 0",
    "size k / grid / repeat",
];
/// Wall, floor, start and exit.
const SYMBOLS: [[&str; 4]; 4] =
    [["#", ".", "A", "B"], ["0", "1", "2", "3"], ["*", "-", "@", "$"], ["█", "·", "起", "終"]];

prop_compose! {
    fn mazes()(rows in 2..7, cols in 2..7, is_wall in prop::collection::vec(any::<bool>(), 36), ends in any::<[usize; 2]>()) -> (Size, Vec<bool>, [usize; 2]) {
        (Size::new(rows, cols), is_wall, ends)
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The text is written here, by other code than that which is tested.
    #[test]
    fn random_boards_in_random_layouts_come_back(
        outline in select(&OUTLINES[..]),
        symbols in select(&SYMBOLS[..]),
        gap in select(&["", " ", ",", "\t", "; "][..]),
        end in select(&["\n", "\r\n"][..]),
        first in 0..2_i32,
        mazes in prop::collection::vec(mazes(), 1..4),
    ) {
        let (lines, closing) = outline.split_once(" / repeat").unwrap_or((outline, ""));
        let lines: Vec<&str> = lines.split(" / ").collect();
        let once = usize::from(outline.contains("cases"));
        let (mut text, mut boards) = (String::new(), Vec::new());
        let mazes = &mazes[..if once == 1 || outline.contains("repeat") { mazes.len() } else { 1 }];
        for (index, (size, is_wall, ends)) in mazes.iter().enumerate() {
            let size = if outline.contains("size") { Size::new(size.rows, size.rows) } else { *size };
            let start = ends[0] % size.area();
            let [start, goal] = [start, (start + 1 + ends[1] % (size.area() - 1)) % size.area()].map(|it| size.pos(it));
            let tile = |pos: Pos| if pos == start { 2 } else if pos == goal { 3 } else { usize::from(!is_wall[size.index(pos)]) };
            let is_in_header = |tile: usize| tile > 1 && outline.contains(["start", "goal"][tile - 2]);
            let symbol = |pos| symbols[if is_in_header(tile(pos)) { 1 } else { tile(pos) }];
            let row = |row| (0..size.cols).map(|col| symbol(Pos::new(row, col))).collect::<Vec<_>>().join(gap);
            let word = |word: &str| match word {
                "grid" => (0..size.rows).map(row).collect::<Vec<_>>().join(end),
                "..." => format!("Some remark, number {index}"),
                "cases" => mazes.len().to_string(),
                "rows" | "size" => size.rows.to_string(),
                "columns" => size.cols.to_string(),
                "start-row" => (start.row + first).to_string(),
                "start-column" => (start.col + first).to_string(),
                "goal-row" => (goal.row + first).to_string(),
                "goal-column" => (goal.col + first).to_string(),
                _ => (ends[0] % 1000).to_string(),
            };
            for line in &lines[if index == 0 { 0 } else { once }..] {
                text += &(line.split(' ').map(word).collect::<Vec<_>>().join(" ") + end);
            }
            boards.push(Board::from_fn(size, |pos| b"#.SX"[tile(pos)]));
        }
        text.extend(closing.strip_prefix(" / ").map(|line| line.to_owned() + end));
        let tiles = ["wall", "floor", "start", "exit"].map(str::to_owned);
        let symbols = symbols.map(str::to_owned).into_iter().zip(tiles).collect();
        let hints = Hints { outline: outline.parse().ok(), counts_from: Some(first as u8), symbols, ..Hints::default() };
        let cases = load_as("a", &text, &hints).unwrap().cases;
        prop_assert_eq!(cases.iter().map(|case| Board::clone(&case.board)).collect::<Vec<_>>(), boards);
        let saved = cases.iter().map(|case| only(&to_ron(&case))).collect::<Vec<_>>();
        prop_assert_eq!(&to_text(cases, Format::Source).unwrap(), &text);
        prop_assert_eq!(&to_text(&saved, Format::Source).unwrap(), &text);
    }
}
