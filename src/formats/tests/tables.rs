use crate::formats::{Format, Hints, losses, read_bytes, to_text};
use crate::grid::{Board, Pos, Size};
use crate::kinds::{self, maze, rps};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::export::{TableText, to_table};
use crate::testing::puzzle;

fn table(puzzle: &Puzzle) -> TableText {
    to_table(puzzle, &Progress::default()).unwrap()
}

fn read(ron: &str) -> Puzzle {
    read_bytes(ron.as_bytes(), None, kinds::ALL, &Hints::default()).unwrap().cases.pop().unwrap()
}

fn column(puzzle: &Puzzle, name: &str) -> Vec<String> {
    let text = table(puzzle).csv;
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let index = reader.headers().unwrap().iter().position(|it| it == name).unwrap();
    reader.records().map(|row| row.unwrap()[index].to_owned()).collect()
}

#[test]
fn a_row_has_the_cell_taken_its_figures_and_the_queue_after_it() {
    let expected = r#"step,cell,row,column,tile,g,h,f,waiting,queue
2,"0,0",0,0,Start,0,2,2,2,"0,1 (f = 2, h = 1); 1,0 (f = 2, h = 1)"
5,"0,1",0,1,Floor,1,1,2,2,"1,1 (f = 2, h = 0); 1,0 (f = 2, h = 1)"
7,"1,1",1,1,Exit,2,0,2,1,"1,0 (f = 2, h = 1)"
"#;
    assert_eq!(table(&puzzle(&maze::KIND, "S./.X", "solver=astar")).csv, expected);
}

#[test]
fn the_cell_taken_is_the_head_of_the_queue_before_it() {
    let rows = r##"rows: ["S.3..#.", ".#9#.2.", ".....#.", "4#...5X"]"##;
    for settings in ["", r#""moves": "8""#, r#""breaks": "1""#, r#""turn": "2""#] {
        for solver in ["bfs", "dijkstra", "astar", "greedy"] {
            let maze = read(&format!(
                r#"Puzzle(version: 2, kind: "maze", solver: "{solver}", settings: {{{settings}}}, {rows})"#
            ));
            let (cells, queues) = (column(&maze, "cell"), column(&maze, "queue"));
            let heads: Vec<&str> = queues.iter().map(|it| it.split(' ').next().unwrap()).collect();
            assert_eq!(cells[1..], heads[..heads.len() - 1], "{solver} {settings}");
            assert_eq!([&cells[0], &cells[cells.len() - 1]], ["0,0", "3,6"], "{solver} {settings}");
        }
    }
}

#[test]
fn the_queue_is_the_same_whichever_way_its_step_is_reached() {
    for settings in ["solver=astar", "solver=bidirectional", "solver=dijkstra breaks=1"] {
        let maze = puzzle(&maze::KIND, "S.3..#./.#9#.2./.....#./4#...5X", settings);
        let mut run = maze.record(&Progress::default()).unwrap().replay;
        let steps = 0..=run.extent().last;
        let mut queue = |step| {
            run.seek(step);
            run.waiting(99).unwrap()
        };
        let forwards: Vec<_> = steps.clone().map(&mut queue).collect();
        assert!(forwards.iter().all(|it| it.entries.len() as u64 == it.total), "{settings}");
        assert!(steps.rev().map(queue).eq(forwards.into_iter().rev()), "{settings}");
    }
}

#[test]
fn a_tile_s_name_stays_text_in_a_spreadsheet() {
    for (name, written) in
        [("=1+1", "'=1+1"), ("@A", "'@A"), ("a;-2", "a;'-2"), ("Mud, deep", "Mud, deep")]
    {
        let maze = read(&format!(
            r##"Puzzle(version: 2, kind: "maze", solver: "bfs", rows: ["S~X"],
                tiles: [(symbol: "~", name: "{name}", colour: "#8FC1EE", cost: 3)])"##
        ));
        assert_eq!(column(&maze, "tile")[1], written);
    }
}

#[test]
fn a_run_without_cells_has_a_row_for_each_step() {
    assert_eq!(column(&puzzle(&rps::KIND, "RSS", "days=2"), "rock"), ["2", "3"]);
}

#[test]
fn a_long_queue_is_cut_and_a_notice_says_so() {
    let mut board = Board::filled(Size::new(41, 41), b'.');
    (board[Pos::new(20, 20)], board[Pos::new(20, 38)]) = (b'S', b'X');
    let maze = Puzzle::new(&maze::KIND, board).with_preferred_solver();
    let longest = column(&maze, "queue").iter().map(|it| it.matches('(').count()).max();
    assert_eq!(longest, Some(64));
    assert_eq!(table(&maze).notices, ["A row lists only the first 64 cells of its queue."]);
}

#[test]
fn a_grids_symbols_stay_text_in_a_spreadsheet() {
    let grid = read(
        r##"Puzzle(version: 2, kind: "grid", rows: ["ab=-"], symbols: [
            (symbol: "=SUM(A1)", shown: "a", colour: "#F4F1EA"),
            (symbol: "-1", shown: "b", colour: "#39415A"),
        ])"##,
    );
    assert_eq!(to_text(grid.clone(), Format::Csv).unwrap(), "'=SUM(A1),-1,=,-\n");
    assert!(losses(&grid, Format::Csv).concat().contains("=SUM(A1)"));
}
