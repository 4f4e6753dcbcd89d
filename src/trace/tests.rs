use std::sync::Arc;

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::formats::{self, Hints};
use crate::grid::Pos;
use crate::kinds::{self, maze};
use crate::progress::Progress;
use crate::recording::{Note, Run};
use crate::testing::{puzzle, with_hedge};

const BOARD: &str = "S.#./..#./...X";

fn read_in_pieces(text: &[u8], piece: usize) -> Trace {
    let mut reader = Reader::new(puzzle(&maze::KIND, BOARD, "").board);
    text.chunks(piece).for_each(|bytes| reader.read(bytes).unwrap());
    reader.finish(End::Exited(0), &Corrections::new())
}

fn read(text: &str) -> Trace {
    read_in_pieces(text.as_bytes(), 1 << 16)
}

/// Records of the Python tracer, with `|` between them and spaces for tabs.
fn read_records(records: &str) -> Trace {
    let lines = records.split('|').map(|record| format!("\x1E{}\n", record.replace(' ', "\t")));
    Trace { source: vec![String::new(); 9], ..read(&lines.collect::<String>()) }
}

fn run_at(trace: Trace, step: u64) -> Box<dyn Run> {
    let board = trace.board.clone();
    let mut run = Arc::new(trace).recording(board).replay;
    run.seek(step);
    run
}

fn layer(trace: &Trace, name: &str) -> serde_json::Value {
    let (_, values) = trace.final_layers().find(|layer| layer.0 == name).unwrap();
    json!(values.rows().collect::<Vec<_>>())
}

fn waiting(run: &dyn Run) -> Vec<String> {
    run.waiting(9).unwrap().entries.iter().map(|(pos, remark)| format!("{pos} {remark}")).collect()
}

#[test]
fn each_form_of_line_is_a_step_however_the_bytes_arrive() {
    let text = "@ 0 1\r\n@ 0 1\n@d 0 0 -17\n@d  0 1\t1.5 \n@d 0 2 牆\n@d 0 3\nhello\n@q 1 0\n@q 1 1\n@-q 1 0";
    for piece in [1, 3, 999] {
        let trace = read_in_pieces(text.as_bytes(), piece);
        assert_eq!((trace.steps(), &trace.notices[..]), (9, &[][..]));
        assert_eq!(layer(&trace, "visits")[0], json!([null, 2, null, null]));
        assert_eq!(layer(&trace, "d")[0], json!([-17, 1.5, "牆", true]));
        assert_eq!(layer(&trace, "q")[1], json!([null, true, null, null]));
        assert_eq!(run_at(trace, 6).describe().aside, "hello");
    }
}

#[test]
fn a_malformed_line_is_told_by_its_number_and_loses_nothing_else() {
    for line in
        ["@", "@ 1", "@ 1 x", "@ 1 2 3", "@d 1 2 3 4", "@- 1 2", "@-d 1 2 3", "@1 2 3", "@ 1,"]
    {
        let trace = read(&format!("@ 0 0\ntext.\n{line}\n@ 0 1\n"));
        assert_eq!((trace.steps(), trace.notices.len()), (2, 1), "{line}");
        assert!(trace.notices[0].starts_with("Line 3 "), "{:?}", trace.notices);
    }
}

#[test]
fn a_huge_line_and_a_flood_of_text_are_cut_and_later_steps_kept() {
    let flood = ("x".repeat(399) + "\n").repeat(MOST_TEXT_BYTES / 400 + 9);
    let trace = read(&format!("@ 0 0\n{}\n{flood}@ 0 1\n", "y".repeat(LONGEST_LINE + 1)));
    assert_eq!(trace.steps(), 2);
    assert!(trace.notices[0].starts_with("Line 2 ") && trace.notices[1].contains("16 MiB"));
    assert!(trace.said.bytes() < MOST_TEXT_BYTES + 999);
}

#[test]
fn printed_boards_are_steps_in_any_spacing_and_under_any_title() {
    for text in [
        "S.#.\n..#.\n...X\nSo#.\no.#.\n...X\n",
        "day0\nS.#.\n..#.\n...X\nday1\nSo#.\no.#.\n...X\n",
        "S.#.\n..#.\n...X\n----\nSo#.\no.#.\n...X\n----\n",
        "S . # . \n. . # . \n. . . X \n\nS o # . \no . # . \n. . . X \n",
        "S.#.\n..#.\n...X\n['S', 'o', '#', '.']\n['o', '.', '#', '.']\n['.', '.', '.', 'X']\n",
    ] {
        let trace = read(text);
        assert_eq!(
            (trace.steps(), &layer(&trace, "board")[1]),
            (2, &json!(["o", ".", "#", "."])),
            "{text}"
        );
        let run = run_at(trace, 2);
        let marked = |pos: &Pos| run.mark(*pos).look(run.looks()).is_some();
        assert_eq!(run.base_board().size().positions().filter(marked).count(), 2, "{text}");
    }
    assert_eq!(read("S.#.\n..#.\n").steps(), 0);
}

#[test]
fn a_write_off_the_board_is_a_step_that_says_so() {
    let trace = read("@ 0 0\n@d -1 2 5\n@d 0 99999999999 5\n");
    let remark = &trace.remarks()[0];
    assert_eq!((remark.step, remark.cell), (2, Some(Pos::new(0, 2))));
    assert_eq!(remark.text, "d gets -1,2, which is off the board. 1 later step is like it.");
}

#[test]
fn a_queue_is_listed_in_the_order_in_which_it_is_emptied() {
    let pushes = "@q 0 0\n@q 0 1\n@q 1 0\n";
    assert_eq!(
        waiting(&*run_at(read(&format!("{pushes}@-q 0 0\n@-q 0 1\n")), 3)),
        ["0,0 ", "0,1 ", "1,0 "]
    );
    assert_eq!(
        waiting(&*run_at(read(&format!("{pushes}@-q 1 0\n@-q 0 1\n")), 3)),
        ["1,0 ", "0,1 ", "0,0 "]
    );
    let heap = read_records("W 1|V 1 queue  h |O 1 least|+ 1 10,0,1 0|+ 1 9,2,3 0|+ 1 9,2,0 0");
    assert_eq!(waiting(&*run_at(heap, 1)), ["2,0 9", "2,3 9", "0,1 10"]);
}

#[test]
fn a_long_queue_is_counted_and_listed_at_any_step() {
    let turn = |turn: i32| format!("@q 0 {}\n@-q 0 {}\n", (turn + 1) % 4, turn % 4);
    let text = format!("@q 0 0\n{}", (0..600).map(turn).collect::<String>());
    for (step, cells) in
        [(0, vec![]), (1, vec!["0,0 "]), (1030, vec!["0,2 ", "0,3 "]), (1201, vec!["0,0 "])]
    {
        let run = run_at(read(&text), step);
        assert_eq!(
            (run.waiting(0).unwrap().total, waiting(&*run)),
            (cells.len() as u64, cells.iter().map(|it| it.to_string()).collect())
        );
    }
}

#[test]
fn a_cell_that_is_queued_twice_is_counted() {
    let trace = read("@q 1 1\n@q 1 1\n@-q 1 1\n@seen 1 1\n@seen 0 1\n");
    assert_eq!(trace.remarks()[0].step, 2);
    let run = run_at(trace, 5);
    assert_eq!(
        run.overlay("values", run.base_board().size().rect())[Pos::new(1, 1)],
        Some(Note::word("×2"))
    );
    let events = run.story(Pos::new(1, 1)).events;
    assert_eq!(
        Vec::from_iter(events.iter().map(|it| &it.what)),
        ["into q", "into q", "out of q", "into seen"]
    );
}

#[test]
fn a_wall_that_is_written_on_does_not_look_like_the_floor() {
    let trace = read("@d 0 1 5\n@d 0 2 5\n");
    let run = run_at(Trace { walls: maze::KIND.tiles.walls(), ..trace }, 2);
    let name = |row, col| Some(run.mark(Pos::new(row, col)).look(run.looks())?.name.to_string());
    assert_eq!(
        [name(0, 1), name(0, 2), name(1, 2)],
        [Some("5".into()), Some("On a wall".into()), None]
    );
}

#[test]
fn the_exit_leaves_room_for_its_number_but_not_for_a_flag() {
    for (line, has_room) in [("@d 2 3 5\n", true), ("@seen 2 3\n", false)] {
        let (run, exit) = (run_at(read(line), 1), Pos::new(2, 3));
        let look = run.mark(exit).look(run.looks());
        assert_eq!(look.unwrap().shrinks_markers, has_room, "{line}");
    }
}

#[test]
fn a_traceback_is_no_board() {
    let trace = read("\x1ES\t1\n\x1EE\tIndexError\n~~^^\n~~^^\n~^^^\n");
    assert_eq!((trace.steps(), trace.layer_names().count()), (1, 0));
}

#[test]
fn greater_numbers_are_darker() {
    let run = run_at(read("@d 0 0 0\n@d 0 1 5\n@d 1 0 11\n@d 1 1 -1\n"), 4);
    let look = |row, col| run.mark(Pos::new(row, col)).look(run.looks());
    let green = [(0, 0), (0, 1), (1, 0)].map(|(row, col)| look(row, col).unwrap().colour.0[1]);
    assert!(green[0] > green[1] && green[1] > green[2]);
    assert_eq!((look(0, 1).unwrap().name.to_string().as_str(), look(1, 1)), ("4 to 5", None));
}

#[test]
fn a_python_step_has_its_line_and_numbers_and_a_list_of_moves_is_no_layer() {
    let trace = read_records(
        "W 1|V 1 queue  moves |+ 1 0,1 0|+ 1 -1,0 1|W 2|V 2 keyed f seen |+ 2 0,0 true|S 7 x=3 y=1|+ 2 3,1 true|S 7|+ 2 3,0 true",
    );
    assert_eq!((trace.steps(), Vec::from_iter(trace.layer_names())), (3, vec!["seen"]));
    assert_eq!(trace.guesses[0].pattern(), "seen: (column, row)");
    let moment = run_at(trace, 2).describe();
    assert_eq!(
        (moment.line, &*moment.aside, &*moment.sentence),
        (Some(6), "x=3   y=1", "Adds 1,3 to seen.")
    );
}

#[test]
fn the_first_wrong_cell_is_the_first_whose_last_value_is_wrong() {
    let against_ours = |last: &str| {
        let mut trace =
            read(&format!("@d 0 0 1\n@d 0 1 9\n@d 0 1 2\n@d 1 0 2\n@d 1 1 3\n{last}\n"));
        trace.walls = maze::KIND.tiles.walls();
        trace.hold_against_solvers(&puzzle(&maze::KIND, BOARD, ""), &Progress::default());
        trace.wrong_cell.map(|wrong| (wrong.step, wrong.cell, wrong.expected))
    };
    assert_eq!(against_ours("@d 2 0 3"), None);
    assert_eq!(against_ours("@d 2 0 3\n@d 0 2 3"), Some((7, Pos::new(0, 2), None)));
    assert_eq!(against_ours("@d 2 0 5\n@d 2 1 6"), Some((6, Pos::new(2, 0), Some(3.0))));
}

#[test]
fn a_number_on_terrain_that_blocks_is_on_a_wall() {
    let hedge = Pos::new(0, 2);
    let maze = with_hedge(puzzle(&maze::KIND, BOARD, ""), hedge);
    let mut reader = Reader::new(maze.board.clone());
    reader.read(b"@d 0 0 0\n@d 0 1 1\n@d 1 0 1\n@d 1 1 2\n@d 0 2 2\n").unwrap();
    let mut trace = reader.finish(End::Exited(0), &Corrections::new());
    trace.walls = maze.tiles.walls();
    trace.hold_against_solvers(&maze, &Progress::default());
    assert_eq!(trace.wrong_cell.as_ref().map(|wrong| wrong.cell), Some(hedge));
    let run = run_at(trace, 5);
    assert_eq!(run.mark(hedge).look(run.looks()).unwrap().name.to_string(), "On a wall");
    assert!(kinds::grid::KIND.tiles.walls().is_empty());
}

#[test]
fn a_grid_has_no_wall_on_which_a_number_is_surely_wrong() {
    let hints = Hints { kind: Some(&kinds::grid::KIND), ..Hints::default() };
    let loaded =
        formats::read_bytes(b"2 1 1 1 1\n1 0 0 0 0\n0 1 0 0 0\n", None, kinds::ALL, &hints);
    let oranges = loaded.unwrap().cases.pop().unwrap();
    let wrong_cell = |last: &str| {
        let mut reader = Reader::new(oranges.board.clone());
        let lines = format!("@d 0 0 0\n@d 0 1 1\n@d 1 0 1\n@d 0 2 2\n@d 0 3 3\n{last}\n");
        reader.read(lines.as_bytes()).unwrap();
        let mut trace = reader.finish(End::Exited(0), &Corrections::new());
        trace.walls = oranges.tiles.walls();
        trace.hold_against_solvers(&oranges, &Progress::default());
        trace.wrong_cell.map(|wrong| wrong.cell)
    };
    // Its problem may allow the step across a corner, which our spread does not take.
    assert_eq!(wrong_cell("@d 2 1 2\n@d 0 4 4"), None);
    assert_eq!(wrong_cell("@d 0 4 5"), Some(Pos::new(0, 4)));
}

#[test]
fn a_cell_with_several_states_is_as_near_as_the_nearest() {
    let keyed = read_records(
        "W 1|V 1 keyed  d |+ 1 0,0,0 0|S 1|+ 1 0,1,0 1|S 1|+ 1 0,2,1 2|S 1|+ 1 0,3,1 3|S 1|+ 1 0,1,1 3",
    );
    let planes = read("@d[0] 0 0 0\n@d[0] 0 1 1\n@d[1] 0 2 2\n@d[1] 0 3 3\n@d[1] 0 1 3\n");
    for reference in [keyed, planes] {
        let wrong_with = |last: u8| {
            let mut trace = read(&format!("@d 0 0 0\n@d 0 1 1\n@d 0 2 2\n@d 0 3 {last}\n"));
            trace.hold_against(&reference);
            trace.wrong_cell.map(|wrong| (wrong.cell, wrong.expected))
        };
        assert_eq!((wrong_with(3), wrong_with(7)), (None, Some((Pos::new(0, 3), Some(3.0)))));
    }
}

#[test]
fn our_solvers_do_not_judge_a_problem_whose_header_has_a_value_of_its_own() {
    let is_faulted = |outline: &str| {
        let mut maze = puzzle(&maze::KIND, BOARD, "");
        formats::set_outline(&mut maze, outline.parse().unwrap(), 0);
        let mut trace = read("@d 0 0 0\n@d 0 1 1\n@d 1 0 1\n@d 1 1 2\n@d 0 2 2\n");
        trace.walls = maze::KIND.tiles.walls();
        trace.hold_against_solvers(&maze, &Progress::default());
        trace.wrong_cell.is_some()
    };
    assert!(is_faulted("rows columns / grid") && !is_faulted("rows columns k / grid"));
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn any_lines_give_a_run_that_looks_the_same_from_either_direction(
        lines in prop::collection::vec(
            "@-?[ab]? -?[0-4] [0-4]( [0-9x])?|[.#x]{4}|\x1E[SWE]\t[0-9]|\x1EV\t[12]\t(array|queue|keyed)\t\tv\t[345],4|\x1E[-+=O!]\t[12]\t[0-3],[0-3]\t[0-2]|\x1EX\t1",
            0..60,
        ),
        step in 0..30_u64,
    ) {
        let seen = |run: &dyn Run| {
            let marks = run.base_board().size().positions().map(|pos| (run.mark(pos), run.story(pos)));
            (Vec::from_iter(marks), run.describe(), run.waiting(9), run.outline())
        };
        let mut backwards = run_at(read(&lines.join("\n")), u64::MAX);
        backwards.seek(step);
        prop_assert_eq!(seen(&*backwards), seen(&*run_at(read(&lines.join("\n")), step)));
    }
}
