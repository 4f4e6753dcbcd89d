use super::*;
use crate::grid::Size;

#[test]
fn each_judges_text_shows_its_kind_and_is_written_back_the_same() {
    for (text, wanted) in [
        (MAZE, "maze #####/#X..#/##.S#/#####"),
        (INFECTION, "infection XXX0/X0X0/XXXX"),
        (WATER, "water M...E/**.*./W...."),
        (RPS, "rps RRP/RSR, rps SP"),
    ] {
        assert_eq!(sketch(load(text)), wanted);
        let Loaded { cases, format, notices } = load(text).unwrap();
        assert_eq!((format, notices), (Format::Judge, vec![]));
        let first = cases.first().unwrap();
        assert_eq!(first.details.solver, first.kind.judge_solver());
        assert_eq!(to_text(cases, Format::Judge).unwrap(), text);
    }
    assert_eq!(load(RPS).unwrap().cases.get(1).unwrap(), puzzle(&rps::KIND, "SP", "days=7"));
}

#[test]
fn however_it_was_saved_a_text_gives_the_same_puzzle() {
    let each_line = |text: &str, change: &dyn Fn(&str) -> String| {
        text.lines().map(|line| change(line) + "\n").collect::<String>()
    };
    let full_width = |c: char| match c {
        '!'..='~' => char::from_u32(c as u32 - '!' as u32 + '！' as u32).unwrap(),
        _ => c,
    };
    for clean in [MAZE, INFECTION, WATER, RPS, TYPED, PACMAN, DRAWING, MOVING_AI, ARRAY, TILED] {
        let utf16 = || "\u{FEFF}".encode_utf16().chain(clean.encode_utf16());
        let mut texts = vec![
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', "\n\n"),
            format!("\u{FEFF}{clean}"),
            format!("\n \n{clean}\n\t\n\u{1A}"),
            format!("```text\n{clean}```\n"),
            clean.trim_end().to_owned(),
            clean.to_lowercase(),
            clean.replace(' ', "\u{A0}"),
            clean.replace(' ', "\u{3000}"),
            clean.chars().map(full_width).collect(),
            each_line(clean, &|line| format!("    {line}")),
            each_line(clean, &|line| format!("\t{line}")),
            each_line(clean, &|line| format!("{line}  ")),
        ];
        for title in [
            "Maze 1",
            "Sample Input\n=====",
            "# My level, v1.2",
            "範例輸入",
            "Puzzle (easy)",
            "Puzzle (level: 2)",
            "Maze (rows: 2)",
            "Gridstep 2026-01-05",
            "From Gridstep 2025-2026",
        ] {
            texts.push(format!("{title}\n{clean}"));
        }
        if [MAZE, INFECTION, WATER, RPS].contains(&clean) {
            let spread = |line: &str| match line.contains(|c: char| c.is_ascii_digit()) {
                true => line.to_owned(),
                false => {
                    line.replace(' ', "").chars().map(String::from).collect::<Vec<_>>().join(" ")
                }
            };
            for gap in [" ", "  ", "\t", ",", ";", ", ", "\",\""] {
                let quote = if gap.contains('"') { "\"" } else { "" };
                let row = |line: &str| format!("{quote}{}{quote}", spread(line).replace(' ', gap));
                texts.push(each_line(clean, &row));
            }
            texts.push(each_line(&format!("Week 3\n\n{clean}"), &|line| {
                line.replace(' ', ",") + ",,"
            }));
        }
        let mut saved: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
        saved.push(utf16().flat_map(u16::to_le_bytes).collect());
        saved.push(utf16().flat_map(u16::to_be_bytes).collect());
        let wanted = load(clean).map(|loaded| loaded.cases).unwrap();
        for bytes in saved {
            let found = load(&bytes).map(|loaded| loaded.cases);
            assert_eq!(found, Ok(wanted.clone()), "{:?}", decode_text(&bytes));
        }
    }
}

#[test]
fn a_square_that_lost_its_line_breaks_is_folded() {
    let size = |text: String| load(text).unwrap().cases.first().unwrap().size();
    assert_eq!(size("1 0 ".repeat(50)), Size::new(10, 10));
    assert_eq!(size("X ".repeat(49)), Size::new(7, 7));
    assert_eq!(size("1 ".repeat(49)), Size::new(1, 49));
    assert_eq!(size("X,".repeat(49)), Size::new(1, 49));
}

#[test]
fn small_and_uniform_grids_are_not_mistaken_for_headers() {
    assert_opens(&[
        ("1 1\n1 1\n", "maze ##/##"),
        ("1\n0\n1\n", "maze #/./#"),
        ("1 0 1\n", "maze #.#"),
        ("1 1 1\n1 0 1\n1 1 1\n", "maze ###/#B#/###"),
        ("0 0\n0 X\n", "infection 00/0X"),
        ("X X\nX X\n", "infection XX/XX"),
        ("S\n", "rps S"),
        ("SS\nSS\n", "rps SS/SS"),
        ("1 1\nM\n", "water M"),
        ("1 2\n..\n", "water .."),
        ("1\n1 1 1\nS\n", "rps S"),
        ("2 2 5\nRP\nSS\n", "rps RP/SS"),
        ("2 3\n#S#\n#.E\n", "maze #S#/#.X"),
        ("2 3\n1 0 1\n1 1 1\n", "maze #S#/###"),
        ("1.0 1.0\n0.0 1.0\n", "maze ##/.#"),
        ("2.0 3.0\nM.E\n***\n", "water M.E/***"),
        ("1.0,,\n1.0,2.0,5.0\nR,P,\n", "rps RP"),
    ]);
}

#[test]
fn text_that_fits_two_kinds_asks_which() {
    for (text, kinds) in [
        ("0 0 0\n0 0 0\n", vec![&maze::KIND, &infection::KIND]),
        ("...\n...\n", vec![&maze::KIND, &water::KIND]),
    ] {
        assert_eq!(load(text).unwrap_err().remedy, Some(Remedy::ChooseKind(kinds.clone())));
        for kind in kinds {
            assert_eq!(
                load_as("a", text, &of_kind(kind)).unwrap().cases.first().unwrap().kind,
                kind
            );
        }
    }
}

#[test]
fn counted_input_may_have_empty_cases_or_none() {
    let text = "3\n0 0 3\n2 0 1\n1 1 0\nR\n";
    let cases = load(text).unwrap().cases;
    let sizes: Vec<Size> = cases.iter().map(|case| case.size()).collect();
    assert_eq!(sizes, [Size::new(0, 0), Size::new(2, 0), Size::new(1, 1)]);
    assert_eq!(to_text(cases.clone(), Format::Judge).unwrap(), text);
    assert!(to_text(cases.get(0).unwrap(), Format::Ron).unwrap_err().contains("no cells"));
    assert!(to_text(cases, Format::Csv).unwrap_err().contains("3 cases"));
    assert_eq!(load("1\n0 0 1\n").unwrap().cases.len(), 1);
    assert_eq!(load_as("a", "0\n", &of_kind(&rps::KIND)).unwrap().cases, []);
}

#[test]
fn a_fault_is_reported_where_it_is() {
    assert_refused(&[
        ("1 1 1\n1 0\n1 1 1\n", (2, 4), "2 cells, but others have 3"),
        ("1 1 1\r\n\r\n1 0 1 1\r\n1 1 1\r\n", (3, 7), "4 cells"),
        ("1 1\n1 0 1\n1 1 1\n", (1, 4), "2 cells"),
        ("1\n1 0 1\n1 1 1\n", (1, 2), "1 cell,"),
        ("X X\nX 0 X\nX X X\n", (1, 4), "2 cells"),
        ("RP\nRPS\nRPS\n", (1, 3), "2 cells"),
        ("RPQS\nRPSS\nRPSS\n", (1, 3), "\"Q\" has no meaning"),
        ("RQQ\nSSS\n", (1, 2), "\"Q\" has no meaning"),
        ("Sq.\n##E\n", (1, 2), "\"q\" has no meaning"),
        ("ＲＰ\nＳ？\n", (2, 2), "\"?\" has no meaning"),
        ("#VALUE!,1,1\n1,0,1\n1,1,1\n", (1, 1), "#VALUE!"),
        ("NaN,395,-1\n0,-1,12\n", (1, 1), "NaN"),
        ("about -1,395,-1\n0,-1,12\n", (1, 1), "about -1"),
        (",395,-1\n0,-1,12\n", (1, 1), "a space"),
        ("-1,about 7,-1,-1\n-1,7,7,-1\n", (1, 4), "about 7"),
        ("#####oops#########\n#...........#\n#...........#\n", (1, 14), "18 cells"),
        ("1 Q 1\n1 0 1\n", (1, 3), "\"Q\" has no meaning"),
        ("1 1 1\n1 7 1\n", (2, 3), "\"7\""),
        ("1 1 1\n1 10 1\n1 1 1", (2, 3), "\"10\""),
        ("1,1,1\n1,,1\n1,0,1", (2, 3), "a space"),
        ("2 3\nM.E\n.M.\n", (3, 2), "a second man; the first is at 0,0"),
        ("3 3\nM.E\n...\n", (1, 1), "3 rows, but the grid has 2"),
        ("1 3\nM.E\n...\n", (3, 1), "1 row, but the text goes on"),
        ("2 4\nM.E\n...\n", (2, 4), "the header says 4"),
        ("0 3\nM.E\n", (1, 1), "1 to 4096"),
        ("4097 5000\nM.E\n", (1, 1), "1 to 4096"),
        ("2 99999999999999999999\nM.E\n", (1, 3), "1 to 4096"),
        ("4 7\n", (1, 1), "4 rows, but the grid has 0"),
        ("5000 5000\n", (1, 1), "1 to 4096"),
        ("3\n1 1 1\nR\n", (1, 1), "3 cases, but the text holds 1"),
        ("3\n2 3\nS..\n..E\n1 2\nSE\n", (1, 1), "3 cases, but the text holds 2"),
        ("3 2\nS..\n#E\n", (3, 3), "2 cells, but the header says 3"),
        ("2 3\nS..\n#..\n..E\n", (4, 1), "2 rows, but the text goes on"),
        ("1\n1 1 1\nR\n1 1 1\nS\n", (4, 1), "1 case, but"),
        ("2\n2 1 1\nR\n1 1 1\nS\n", (2, 1), "2 rows, but the grid has 1"),
        ("2\n1 1 1\nR\nR\n1 1 1\nS\n", (4, 1), "rows, columns and days"),
        ("1\n1 1 -4\nR\n", (2, 5), "days=-4"),
        ("1\n1 2 4\nR#\n", (3, 2), "\"#\""),
        ("99999999999\n1 1 1\nR\n", (1, 1), "cases"),
        (&"RP\n".repeat(4097), (4097, 1), "4096"),
        (&"R".repeat(4097), (1, 1), "4096"),
        (&"1 ".repeat(9000), (1, 1), "4096"),
    ]);
    assert!(load(" \n").unwrap_err().message.contains("empty"));
    assert!(load(b"PK\x03\x04\0\0").unwrap_err().message.contains("neither text nor a picture"));
    let error = load_as("a.txt", "1 1 1\n1 0\n", &Hints::default()).unwrap_err();
    assert_eq!(error.to_string(), "a.txt:2:4: this row has 2 cells, but others have 3");
}

#[test]
fn a_title_is_skipped_with_a_notice_even_if_it_looks_like_data() {
    for text in ["RPS\n1\n1 3 2\nRPS\n", "Sample 1\nRPS\n"] {
        let loaded = load(text).unwrap();
        assert!(loaded.notices[0].starts_with("Skipped the title"), "{text}");
        assert_eq!(sketch(Ok(loaded)), "rps RPS");
    }
    assert_opens(&[
        ("SE\n..\n##\n", "maze SX/../##"),
        ("ME\n..\n", "water ME/.."),
        ("ＲＲ\nＳＳ\n", "rps RR/SS"),
        ("Ｓ．．\n＃＃Ｅ\n", "maze S../##X"),
        ("Maze\n#S.E\n", "maze #S.X"),
    ]);
}
