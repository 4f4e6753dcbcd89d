use proptest::prelude::*;

use super::*;
use crate::grid::Pos;
use crate::kinds::{self, infection, maze, rps, water};
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::testing::{puzzle, seeded};

const YARD: &str = "#####/#X..#/#...#/#..S#/#####";
const YARD_ANSWER: &str = "YES\n1 1 1 1 1\n1 X G G 1\n1 0 0 G 1\n1 0 0 S 1\n1 1 1 1 1\n";

fn checked(cases: &[Puzzle], answer: &str) -> Report {
    check(cases, answer, &CheckOptions::default(), &Progress::default()).unwrap()
}

fn yard() -> [Puzzle; 1] {
    [puzzle(&maze::KIND, YARD, "solver=bfs")]
}

fn two_cases() -> [Puzzle; 2] {
    [puzzle(&rps::KIND, "RS", "days=1"), puzzle(&rps::KIND, "RSS", "days=1")]
}

#[test]
fn line_ends_and_trailing_spaces_are_forgiven() {
    let answers = [YARD_ANSWER, YARD_ANSWER.trim_end(), &YARD_ANSWER.replace('\n', " \t\r\n")];
    for answer in answers {
        assert_eq!(checked(&yard(), answer).ruling, Ruling::Accepted, "{answer:?}");
    }
}

#[test]
fn a_presentation_error_says_which_it_is() {
    for (answer, fault, line) in [
        ("RR\n\nRRS\n\n", "a blank line after the last case", 4),
        ("RR\nRRS\n", "no blank line between cases", 2),
        ("RR\n\n\nRRS\n", "an extra blank line", 3),
        ("RR\n\nrrs\n", "letter case", 3),
        ("R R\n\nR R S\n", "spacing", 1),
        (" RR\n\nRRS\n", "spacing", 1),
        ("R\nR\n\nRRS\n", "line breaks", 1),
    ] {
        let report = checked(&two_cases(), answer);
        assert_eq!(report.ruling, Ruling::Presentation, "{answer:?}");
        assert_eq!(report.headline, format!("Presentation error: {fault}"));
        assert!(report.detail.starts_with(&format!("Line {line} ")), "{}", report.detail);
    }
}

#[test]
fn output_of_the_wrong_shape_is_described() {
    for (answer, case, detail) in [
        ("", 0, "The output is empty."),
        ("RR\n", 1, "The output ends at line 1, before row 0 of the board."),
        ("RR\n\nRR\n", 1, "Line 3, \"RR\", has 2 cells. Row 0 has 3."),
        ("RR\n\nRRS\ndone\n", 1, "The output should end before line 4, \"done\"."),
    ] {
        let report = checked(&two_cases(), answer);
        assert_eq!((report.ruling, report.case, &*report.detail), (Ruling::Wrong, case, detail));
    }
}

#[test]
fn an_answer_to_another_judge_is_not_called_wrong() {
    let others =
        ["4\n", "-1\n", "YES\n4\nUULL\n", "true\n", "Escaped in 4 minute(s).\n", "(3,3)\n(2,3)\n"];
    let drawn = [
        "#####\n#X**#\n#..*#\n#..S#\n#####\n",
        "1 1 1 1 1\n1 2 2 2 1\n1 0 0 2 1\n1 0 0 2 1\n1 1 1 1 1\n",
    ];
    for answer in others.into_iter().chain(drawn) {
        let report = checked(&yard(), answer);
        assert_eq!(
            (report.ruling, &*report.headline),
            (Ruling::Foreign, "Not this judge's format"),
            "{answer}"
        );
    }
    assert!(checked(&yard(), "YES\n4\nUULL\n").detail.contains("After \"YES\""));
    assert_eq!(checked(&[puzzle(&water::KIND, "MEW", "")], "1\n").ruling, Ruling::Foreign);
    for answer in [
        YARD_ANSWER.replace("YES\n", ""),
        YARD_ANSWER.replace("YES", "NO"),
        YARD_ANSWER.replace("X G G", "0 0 0").replace("G 1", "0 1").replace("S 1", "0 1"),
    ] {
        assert_eq!(checked(&yard(), &answer).ruling, Ruling::Wrong, "{answer}");
    }
}

#[test]
fn a_wrong_cell_leads_to_the_step_that_decided_it() {
    let report = checked(&yard(), &YARD_ANSWER.replace("X G G", "X D D"));
    assert_eq!(report.cells, [Pos::new(1, 2), Pos::new(1, 3)]);
    assert_eq!(report.detail, "2 cells differ. The first is 1,2: you print D, but it should be G.");
    assert_eq!(report.step, Some(3));
    assert!(report.sentence.contains("1,2"), "{}", report.sentence);
}

#[test]
fn a_mistake_is_named_only_if_it_explains_every_case() {
    let report = checked(&two_cases(), "RR\n\nRRR\n");
    assert_eq!((report.case, &*report.headline), (1, "Wrong answer in case 2 of 2"));
    assert!(report.mistakes.iter().any(|mistake| mistake.title().contains("in place")));
    for mistake in &report.mistakes {
        let mistaken = mistake.applied_to(&two_cases()[1]).unwrap();
        assert_eq!(mistaken.output(&Progress::default()).unwrap().board.cells(), b"RRR");
    }
    assert_eq!(checked(&two_cases(), "RS\n\nRRR\n").mistakes, []);
}

#[test]
fn a_mistake_is_the_same_in_every_language() {
    let all = || [&yard()[0], &two_cases()[1]].map(classic_mistakes).concat();
    let mistakes = all();
    let english: Vec<[String; 2]> = mistakes.iter().map(|it| [it.title(), it.note()]).collect();
    crate::host::speak(crate::words::Language::SimplifiedChinese);
    assert_eq!(mistakes, all());
    for (mistake, [title, note]) in mistakes.iter().zip(english) {
        assert!(mistake.title() != title && mistake.note() != note, "{title}");
        let suspects = mistakes::Suspects::of(vec![mistake.clone()]);
        assert_eq!(all().iter().filter(|it| suspects.include(it)).count(), 1, "{title}");
    }
}

#[test]
fn any_other_line_means_that_the_man_drowns() {
    let (drowns, escapes) = ([puzzle(&water::KIND, "M.EW", "")], [puzzle(&water::KIND, "MEW", "")]);
    let rulings = |answer| [&drowns, &escapes].map(|cases| checked(cases, answer).ruling);
    assert_eq!(rulings("KAKTUS\n"), [Ruling::Accepted, Ruling::Wrong]);
    assert_eq!(rulings("no escape!\n"), [Ruling::Accepted, Ruling::Wrong]);
    assert_eq!(rulings("Great!Only water!\n"), [Ruling::Wrong, Ruling::Accepted]);
    assert_eq!(rulings("Great! Only water!\n"), [Ruling::Wrong, Ruling::Presentation]);
    assert_eq!(rulings("debug\nGreat!Only water!\n"), [Ruling::Wrong; 2]);
    assert_eq!(rulings(""), [Ruling::Wrong; 2]);
    let last = escapes[0].answer(&Progress::default()).unwrap().steps;
    assert_eq!(checked(&escapes, "No\n").step, Some(last));
}

#[test]
fn any_route_accepts_only_what_is_legal_and_shortest() {
    let options = CheckOptions { any_route: true, solver: None };
    let ruling = |line: &str, rows: [&str; 3]| {
        let answer = format!("{line}\n1 1 1 1 1\n1 {} 1\n1 1 1 1 1\n", rows.join(" 1\n1 "));
        check(&yard(), &answer, &options, &Progress::default()).unwrap().ruling
    };
    assert_eq!(ruling("YES", ["X 0 0", "G G 0", "0 G S"]), Ruling::Accepted);
    assert_eq!(ruling("yes", ["X 0 0", "G G 0", "0 G S"]), Ruling::Presentation);
    assert_eq!(ruling("NO", ["X 0 0", "G G 0", "0 G S"]), Ruling::Wrong);
    assert_eq!(ruling("YES", ["X 0 0", "G 0 0", "0 G S"]), Ruling::Wrong);
    assert_eq!(ruling("YES", ["X G G", "G G G", "G G S"]), Ruling::Wrong);
    let routeless = [puzzle(&infection::KIND, "X0", "")];
    assert!(check(&routeless, "X 0\n", &options, &Progress::default()).is_err());
}

#[test]
fn any_route_refuses_a_maze_with_state_and_does_not_call_its_right_answer_wrong() {
    let (options, progress) = (CheckOptions { any_route: true, solver: None }, Progress::default());
    for (picture, settings) in [("a.S\x01X", ""), ("S#X", "breaks=1"), ("S./.X", "turn=2")] {
        let mut cases = [puzzle(&maze::KIND, picture, settings)];
        cases[0].add_used_extras();
        let right = report::Key::new(&cases, None, &progress).unwrap().text();
        assert_eq!(checked(&cases, &right).ruling, Ruling::Accepted);
        let error = check(&cases, &right, &options, &progress).unwrap_err().to_string();
        assert!(error.contains("do not tell which moves were made"), "{error}");
    }
}

#[test]
fn a_program_is_not_run_on_a_puzzle_that_its_input_cannot_describe() {
    let moved = [puzzle(&maze::KIND, YARD, "start=2,2")];
    let program = Program::from_line(&crate::host::native(), "never-started").unwrap();
    let error = try_program(&program, &moved, &Progress::default()).unwrap_err().to_string();
    assert!(error.contains("the start at 2,2"), "{error}");
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_damaged_answer_gets_a_ruling(
        kind in 0..4_usize,
        cut in (0..60_usize, 0..4_usize),
        insert in "[ \n\r\u{0}é01GDSXIRP]{0,4}",
        any_route: bool,
    ) {
        let cases = [puzzle(kinds::ALL.0[kind], [YARD, "XXX/X0X/XXX", "MEW", "RS/PS"][kind], "")];
        let progress = Progress::default();
        let right = cases[0].output(&progress).unwrap().text(&cases[0].kind.judge);
        let start = cut.0 % right.len();
        let mut answer = right.clone();
        answer.replace_range(start..right.len().min(start + cut.1), &insert);

        let options = CheckOptions { any_route: any_route && kind == 0, solver: None };
        let report = check(&cases, &answer, &options, &progress).unwrap();
        prop_assert!(report.cells.iter().all(|&cell| cases[0].size().contains(cell)));
        if !options.any_route {
            let same = answer.split_whitespace().collect::<String>() == right.replace([' ', '\n'], "");
            prop_assert_eq!(matches!(report.ruling, Ruling::Accepted | Ruling::Presentation), same);
        }
    }
}
