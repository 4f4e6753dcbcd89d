//! The puzzles in `saves`, and what their notes say of them.

use std::fs;
use std::path::Path;

use gridstep::formats::{self, Hints};
use gridstep::grid::Pos;
use gridstep::kinds::ALL;
use gridstep::progress::Progress;
use gridstep::puzzle::{Answer, Fact, Puzzle, Sample};

fn samples() -> impl Iterator<Item = &'static Sample> {
    ALL.iter().flat_map(|kind| kind.samples)
}

fn open(name: &str) -> Puzzle {
    let sample = samples().find(|sample| sample.file == name).expect(name);
    formats::read_bytes(sample.text.as_bytes(), None, ALL, &Hints::default())
        .unwrap()
        .cases
        .pop()
        .unwrap()
}

fn solve(puzzle: &Puzzle) -> Answer {
    puzzle.answer(&Progress::default()).unwrap()
}

#[test]
fn the_folder_and_the_lists_agree() {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("saves")).unwrap();
    let mut saved: Vec<_> = folder.map(|entry| entry.unwrap().file_name()).collect();
    let mut listed: Vec<_> = samples().map(|sample| sample.file).collect();
    saved.sort();
    listed.sort();
    assert_eq!(saved, listed);
}

#[test]
fn every_sample_is_described_solvable_and_saved_as_the_program_saves_it() {
    for kind in ALL.iter() {
        let puzzles: Vec<Puzzle> = kind.samples.iter().map(|sample| open(sample.file)).collect();
        for (sample, puzzle) in kind.samples.iter().zip(&puzzles) {
            assert_eq!(puzzle.kind, kind);
            assert_eq!(formats::to_ron(puzzle), sample.text.replace("\r\n", "\n"));
            assert!(!puzzle.details.title.is_empty() && solve(puzzle).steps > 0, "{}", sample.file);
            let (pitch, _) = puzzle.details.notes.split_once(". ").expect(sample.file);
            assert!(pitch.len() <= 75, "{}: the first sentence must fit a line", sample.file);
        }
        if kind.judge.source.is_empty() {
            continue;
        }
        let credited =
            puzzles.iter().filter(|one| one.details.notes.contains(kind.judge.source)).count();
        assert!(credited >= 1 && puzzles.len() - credited >= 3, "{kind:?}");
    }
}

#[test]
fn the_figures_in_the_notes_are_the_solvers() {
    let claims = [
        ("maze-greedy-trap", "greedy", "length", "box in # moves"),
        ("maze-greedy-trap", "astar", "length", "outside in # moves"),
        ("maze-river", "astar", "cost", "for a cost of # in"),
        ("maze-river", "astar", "length", "in # moves"),
        ("maze-river", "bfs", "length", "only # moves"),
        ("maze-river", "bfs", "cost", "at a cost of #."),
        ("maze-hedges", "dfs", "length", "same # moves"),
        ("maze-island", "bfs", "length", "in # moves"),
        ("maze-caves", "jps", "expanded", "It expands # cells"),
        ("maze-caves", "astar", "expanded", "A* expands # cells"),
        ("maze-keys", "bfs", "length", "in # moves"),
        ("maze-portals", "astar", "length", "in # moves"),
        ("maze-one-way", "bfs", "length", "in # moves"),
        ("maze-ice", "bfs", "length", "takes # moves"),
        ("maze-gems", "astar", "length", "takes # moves"),
        ("maze-breaks", "bfs", "length", "leaves # moves"),
        ("maze-turns", "dijkstra", "length", "takes # moves"),
        ("maze-judge", "dfs", "length", "in # moves"),
        ("infection-rings", "regions", "infected", "so # humans"),
        ("infection-diamonds", "regions", "infected", "lose # humans"),
        ("water-cellar", "two-fronts", "length", "in # moves"),
        ("water-cellar", "two-fronts", "slack", "with # rounds"),
        ("water-only-just", "two-fronts", "length", "in # moves"),
        ("water-only-just", "two-fronts", "slack", "with # rounds"),
        ("water-round-tower", "two-fronts", "length", "takes # moves"),
        ("water-round-tower", "two-fronts", "slack", "with # round"),
        ("water-judge", "two-fronts", "length", "in # moves"),
        ("grid-islands", "regions", "regions", "are # islands"),
        ("grid-islands", "regions", "largest", "has # cells"),
        ("grid-oranges", "spread", "rounds", "for # rounds"),
        ("grid-oranges", "spread", "unreached", "and # orange stays"),
        ("rps-spirals", "simulate", "cycle_start", "day # it"),
        ("rps-spirals", "simulate", "period", "every # days"),
        ("rps-pinwheel", "simulate", "cycle_start", "day # the"),
        ("rps-pinwheel", "simulate", "period", "every # days"),
        ("rps-noise", "simulate", "cycle_start", "day # the"),
        ("rps-noise", "simulate", "period", "every # days"),
    ];
    for (name, solver, fact, phrase) in claims {
        let mut puzzle = open(&format!("{name}.ron"));
        puzzle.details.solver = puzzle.kind.solver(solver).unwrap();
        let figure = match solve(&puzzle).fact(fact) {
            Some(Fact::Count(Some(count))) => count.to_string(),
            Some(Fact::Number(Some(number))) => format!("{number:.1}"),
            other => panic!("{name}: {fact} is {other:?}"),
        };
        assert!(
            puzzle.details.notes.contains(&phrase.replace('#', &figure)),
            "{name}: {fact} is {figure}"
        );
    }
}

#[test]
fn the_edits_that_the_notes_suggest_do_what_they_say() {
    let escapes_with_leak_at = |name: &str, leak: Pos| {
        let mut puzzle = open(name);
        let old = puzzle.board.find(b'W').unwrap();
        puzzle.board_mut()[old] = b'.';
        puzzle.board_mut()[leak] = b'W';
        solve(&puzzle).route.is_some()
    };
    assert!(!escapes_with_leak_at("water-only-just.ron", Pos::new(2, 25)));
    assert!(solve(&open("water-cut-off.ron")).route.is_none());
    assert!([9, 15].iter().all(|&col| escapes_with_leak_at("water-cut-off.ron", Pos::new(1, col))));
    assert!(solve(&open("maze-island.ron")).route.is_none());

    let mut ripples = open("rps-ripples.ron");
    ripples.set("days", "60").unwrap();
    assert_eq!(solve(&ripples).output.board.count(b'S'), ripples.size().area());
    ripples.board_mut().row_mut(22).fill(b'R');
    assert!(solve(&ripples).output.board.count(b'R') > 0);
}

#[test]
fn hiding_the_answer_hides_what_the_notes_give_away() {
    for sample in samples() {
        let puzzle = open(sample.file);
        let question = puzzle.details.notes_shown(true).replace(puzzle.kind.judge.source, "");
        // The days to try are the one number that is no answer.
        let question = question.replace("days to 60", "");
        assert!(!question.contains(|it: char| it.is_ascii_digit()), "{}: {question}", sample.file);
        let has_answer = puzzle.details.notes_shown(true) != puzzle.details.notes_shown(false);
        assert_eq!(has_answer, sample.file != "infection-colonies.ron", "{}", sample.file);
    }
}
