use super::*;
use crate::formats::{self, Hints};
use crate::grid::{Pos, Size};
use crate::kinds::{self, maze};
use crate::puzzle::{Puzzle, Series, Terrain};
use crate::recording::Rgb;
use crate::render::export::{Medium, export};
use crate::testing::{answer, puzzle};

fn words(page: &Page) -> Vec<&str> {
    page.words.labels.iter().map(|label| label.text.as_str()).collect()
}

fn worksheet(puzzle: &Puzzle) -> (Vec<Page>, Vec<String>) {
    let (progress, mut notices) = (&Progress::default(), Vec::new());
    let options = Options { worksheet: true, ..Options::default() };
    let mut recordings = Recordings::of(puzzle, &options, progress).unwrap();
    (recordings.pages(&options, progress, &mut notices).unwrap(), notices)
}

fn booklet(count: usize, per_page: usize) -> Booklet {
    let contents = Contents::Puzzles(vec![puzzle(&maze::KIND, "S.#/..X", ""); count].into());
    Booklet { title: "Mia".into(), contents, per_page, paper: Paper::A4, solutions: true }
}

fn assert_within_the_paper(page: &Page, what: &str) {
    let (width, height) = (page.words.width as f32, page.words.height as f32);
    let is_inside = |x: f32, y: f32| x > 30.0 && y > 30.0 && x < width - 30.0 && y < height - 30.0;
    for label in &page.words.labels {
        let length = label.font.line(&label.text).width;
        let (left, y) = (label.at.x - label.anchor.share() * length, label.at.y);
        assert!(is_inside(left, y) && is_inside(left + length, y), "{what}: {}", label.text);
    }
    for page::Placed { sheet, origin, scale } in &page.boards {
        let end = origin.moved(scale * sheet.width as f32, scale * sheet.height as f32);
        assert!(*scale > 0.0 && is_inside(origin.x, origin.y) && is_inside(end.x, end.y), "{what}");
    }
}

#[test]
fn a_worksheet_is_blank_and_its_key_is_filled() {
    let (pages, notices) = worksheet(&puzzle(&maze::KIND, "S./.X", "solver=astar"));
    let [blank, key] = [0, 1].map(|page| words(&pages[page]).join("|"));
    let headings = "#|Cell taken|g|h|f|Priority queue after it|";
    assert!(blank.ends_with(&format!("{headings}1|2|3")), "{blank}");
    assert!(key.contains(&format!("{headings}1|0,0|0|2|2|0,1 (f=2, h=1)   1,0 (")), "{key}");
    assert!(blank.replace('|', " ").contains("h is the rows plus the columns"), "{blank}");
    assert!(pages.len() == 2 && notices.is_empty());
}

#[test]
fn a_worksheet_has_the_notes_but_not_their_answer() {
    let mut maze = puzzle(&maze::KIND, "S./.X", "solver=astar");
    maze.details.notes = "Guess first.\nAnswer: By the east.".into();
    for page in worksheet(&maze).0 {
        let boards = page.boards.iter().flat_map(|board| &board.sheet.labels);
        let text = words(&page).concat() + &String::from_iter(boards.map(|it| it.text.as_str()));
        assert!(text.contains("Guess first.") && !text.contains("east"), "{text}");
    }
}

#[test]
fn a_comparison_gives_a_worksheet_for_each_solver_and_then_the_keys() {
    let (progress, maze) = (&Progress::default(), puzzle(&maze::KIND, "S./.X", "solver=astar"));
    let rival = crate::puzzle::Variant::of(maze::KIND.solver("greedy").unwrap());
    let titles = [maze.details.solver.title.to_string(), rival.title()];
    let options = Options { worksheet: true, rivals: vec![rival], ..Options::default() };
    let mut recordings = Recordings::of(&maze, &options, progress).unwrap();
    let pages = recordings.pages(&options, progress, &mut Vec::new()).unwrap();
    let heads = Vec::from_iter(pages.iter().map(|page| [words(page)[1], words(page)[2]]));
    let [own, other] = titles.each_ref().map(String::as_str);
    assert_eq!(heads, [["Name", own], ["Name", other], ["Key", own], ["Key", other]]);
}

#[test]
fn a_print_may_have_its_solution_on_a_second_page() {
    let (progress, parts) = (&Progress::default(), Parts { route: false, ..Parts::default() });
    let options = Options { print: true, solution: true, parts, ..Options::default() };
    let mut recordings =
        Recordings::of(&puzzle(&maze::KIND, "S.#/..X", ""), &options, progress).unwrap();
    let pages = recordings.pages(&options, progress, &mut Vec::new()).unwrap();
    let shapes = |page: &Page| page.boards[0].sheet.layers.last().unwrap().shapes.len();
    assert!(pages.len() == 2 && shapes(&pages[1]) > shapes(&pages[0]));
    assert_eq!(words(&pages[1])[0], "Solution: Maze");
}

#[test]
fn the_key_of_thin_walls_counts_cells_as_its_table_does() {
    let (pages, _) = worksheet(&Puzzle::fresh_rooms(&maze::KIND, Size::new(2, 2), false));
    assert!(words(&pages[1]).contains(&"A way out in 4 moves"), "{:?}", words(&pages[1]));
}

#[test]
fn the_key_of_a_map_counts_cells_rather_than_metres() {
    let mut map = puzzle(&maze::KIND, "S..X", "");
    map.details.scale = crate::puzzle::Scale::new(0.5).ok();
    let (pages, _) = worksheet(&map);
    assert!(words(&pages[1]).contains(&"A way out in 3 moves"), "{:?}", words(&pages[1]));
}

#[test]
fn the_key_says_when_a_short_route_is_not_the_cheapest() {
    let maze = puzzle(&maze::KIND, "S9X/...", "solver=greedy");
    let key = words(&worksheet(&maze).0[1]).join(" ");
    assert!(key.contains("2 moves") && key.contains("cheapest"), "{key}");
}

#[test]
fn a_step_that_takes_no_cell_is_not_said_to() {
    let (pages, _) = worksheet(&puzzle(&crate::kinds::water::KIND, "M..E/W***", ""));
    let text = words(&pages[0]).join(" ");
    assert!(text.contains("Cell changed") && !text.contains("taken"), "{text}");
}

#[test]
fn a_long_run_gives_a_worksheet_of_its_first_rows() {
    let (pages, notices) = worksheet(&Puzzle::fresh(&maze::KIND, Size::new(12, 12)));
    assert!(pages.len() == 2 && notices[0].contains("its first 27 rows"), "{notices:?}");
}

#[test]
fn a_booklet_numbers_its_puzzles_and_pages_and_ends_with_the_solutions() {
    let booklet = booklet(5, 4);
    let page = |number| booklet.page(number, &Progress::default(), &mut Vec::new()).unwrap();
    let pages: Vec<Page> = (0..booklet.page_count()).map(page).collect();
    assert_eq!(pages.iter().map(|it| it.boards.len()).collect::<Vec<_>>(), [4, 1, 4, 1]);
    assert_eq!(words(&pages[1]), ["5. Maze", "Start", "Exit", "Mia", "2"]);
    assert_eq!(words(&pages[2])[..2], ["Solutions", "1. Maze"]);
    let shapes = |page: &Page| page.boards[0].sheet.layers.last().unwrap().shapes.len();
    assert!(shapes(&pages[3]) > shapes(&pages[1]), "only a solution has the route");
    assert_eq!(Booklet { solutions: false, ..booklet.clone() }.page_count(), 2);
}

#[test]
fn every_kind_stays_within_the_paper_whatever_its_words() {
    for sample in kinds::ALL.iter().filter_map(|kind| kind.samples.first()) {
        let (bytes, file) = (sample.text.as_bytes(), Some(sample.file.as_ref()));
        let loaded = formats::read_bytes(bytes, file, kinds::ALL, &Hints::default());
        let mut puzzle = loaded.unwrap().cases.pop().unwrap();
        (puzzle.details.title, puzzle.details.notes) =
            ("W".repeat(300).into(), "a b ".repeat(400).into());
        let contents = Contents::Puzzles(vec![puzzle.clone(); 6].into());
        let booklet =
            Booklet { title: "W ".repeat(99), contents, paper: Paper::Letter, ..booklet(0, 6) };
        let pages = (0..2).map(|it| booklet.page(it, &Progress::default(), &mut vec![]).unwrap());
        pages.chain(worksheet(&puzzle).0).for_each(|it| assert_within_the_paper(&it, sample.file));
    }
}

#[test]
fn a_series_grows_and_a_seed_repeats_it() {
    let series = Series { count: 4, rooms: 12, ..Series::of(&maze::KIND).unwrap() };
    let make = |series: Series, index| series.puzzle(index, 1.2, &Progress::default()).unwrap();
    let mazes = [0, 1, 2, 3].map(|index| make(series, index));
    assert_eq!(mazes.each_ref().map(|it| &*it.details.title), ["Easy", "Medium", "Medium", "Hard"]);
    assert!(mazes.is_sorted_by(|a, b| a.size().area() < b.size().area()));
    assert!(mazes.iter().all(|maze| answer(maze).route.is_some() && maze.details.thin_walls));
    assert!(make(series, 3) == mazes[3] && make(Series { seed: 2, ..series }, 3) != mazes[3]);
}

#[test]
fn a_booklet_counts_its_pages_and_can_be_cancelled() {
    let progress = Progress::default();
    assert!(booklet(3, 1).pdf(&progress).is_ok());
    assert_eq!((progress.done(), progress.total()), (5, Some(6)));
    progress.cancel();
    assert!(matches!(booklet(3, 1).pdf(&progress), Err(ExportError::Cancelled(_))));
    assert!(matches!(booklet(0, 1).pdf(&Progress::default()), Err(ExportError::Refused(_))));
}

#[test]
fn a_pdf_has_paths_and_fonts_and_the_same_bytes_every_time() {
    let maze = puzzle(&maze::KIND, "S.#/..X", "");
    let pdf =
        || export(&maze, Medium::Pdf, &Options::default(), &Progress::default()).unwrap().bytes;
    let text = String::from_utf8_lossy(&pdf()).into_owned();
    assert!(text.starts_with("%PDF-") && text.contains("/ToUnicode") && !text.contains("/Image"));
    assert_eq!(pdf(), pdf());
}

#[test]
fn a_printed_legend_leaves_out_the_floor_but_not_terrain_of_that_name() {
    let mut maze = puzzle(&maze::KIND, "S.#/..X", "");
    let mud =
        Terrain { symbol: b'm', name: "Floor".into(), colour: Rgb::hex(0x886644), cost: Some(3) };
    maze.tiles = maze.tiles.adding(&mud).unwrap();
    maze.board_mut()[Pos::new(1, 0)] = maze.tiles.by_symbol(b'm').unwrap().letter;
    let names = printed_legend(&maze).into_iter().map(|entry| entry.name);
    assert_eq!(Vec::from_iter(names), ["Floor", "Start", "Exit"]);
}
