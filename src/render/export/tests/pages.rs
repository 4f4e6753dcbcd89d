//! What a replay page holds. `tests/browser.rs` tests what it shows.

use super::*;

#[test]
fn a_page_of_each_kind_holds_every_step_and_its_puzzle() {
    let pictures = [ROOMS, "XXX0/X0X0/XXXX", "M..E/W*..", "RSP/PRS"];
    for (kind, picture) in kinds::ALL.iter().zip(pictures) {
        let puzzle = puzzle(kind, picture, "");
        let page = text(&puzzle, Medium::Html, &Options::default());
        assert!(page.contains(&formats::to_share_code(&puzzle)));
        let (data, mut run) = (replay(&page), puzzle.record(&Progress::default()).unwrap().replay);
        let mut cells = vec![0; puzzle.size().area()];
        for (number, step) in (0..).zip(data["runs"][0]["steps"].as_array().unwrap()) {
            let changes: Vec<usize> = serde_json::from_value(step["changes"].clone()).unwrap();
            let mut cell = 0;
            for change in changes.chunks(2) {
                cell += change[0];
                cells[cell] ^= change[1];
            }
            run.seek(number);
            let letter = |&style: &usize| data["styles"][style]["letter"].as_str().unwrap();
            let letters: String = cells.iter().map(letter).collect();
            assert_eq!(letters.as_bytes(), kind.tiles.printed_frame(&*run).cells());
            assert_eq!(step["sentence"], run.describe().sentence);
        }
        assert_eq!(run.step(), run.extent().last);
    }
}

#[test]
fn a_hidden_answer_opens_at_the_start_and_keeps_the_length_of_its_run_secret() {
    let mut maze = puzzle(&maze::KIND, ROOMS, "");
    let options = Options { step: Some(3), ..Options::default() };
    assert_eq!(replay(&text(&maze, Medium::Html, &options))["opening"], 3);
    assert!(text(&maze, Medium::Svg, &options).contains(">Step 3 of "));
    maze.details.hide_answer = true;
    assert!(text(&maze, Medium::Svg, &options).contains(">Step 3<"));
    assert_eq!(replay(&text(&maze, Medium::Html, &options))["opening"], 0);
}

#[test]
fn a_run_that_repeats_for_ever_makes_a_small_page_and_gif() {
    let endless = puzzle(&rps::KIND, "RSP/RPP/SSR", "days=10^18");
    let page = exported(&endless, Medium::Html, &Options::default());
    assert!(page.bytes.len() < 100_000 && page.notices[0].contains("repeats"));
    let stops = replay(&String::from_utf8(page.bytes).unwrap())["positions"].take();
    assert_eq!(stops.as_array().unwrap().last().unwrap(), "Step 10^18 of 10^18");
    let options = Options { seconds: Some(0.5), ..small() };
    assert!(exported(&endless, Medium::Gif, &options).notices[0].contains("repeats"));
}

#[test]
fn a_page_holds_only_the_parts_asked_for() {
    let mut maze = puzzle(&maze::KIND, OPEN, "solver=bfs");
    maze.details.notes = "Mind the gap.".into();
    let holds = |parts: Parts| {
        let page = text(&maze, Medium::Html, &Options { parts, ..Options::default() });
        let data = replay(&page);
        [
            data["styles"].to_string().contains(r#""text":"3""#),
            data["scales"].as_array().unwrap().iter().any(|it| it["rulers"][1][1][1] == "1"),
            page.contains("Mind the gap."),
            data["legend"].to_string().contains("Start"),
        ]
    };
    assert_eq!(holds(Parts::default()), [true; 4]);
    for (left_out, parts) in each_left_out().into_iter().enumerate() {
        assert_eq!(holds(parts), [0, 1, 2, 3].map(|part| part != left_out));
    }
}

#[test]
fn the_template_holds_no_words_and_every_blank_in_it_is_filled() {
    let template = include_str!("../../../../assets/replay/page.html");
    let between_tags =
        template.split('>').filter_map(|piece| Some(piece.split_once('<')?.0.trim()));
    for text in between_tags {
        assert!(text.is_empty() || text.starts_with("{{") && text.ends_with("}}"), "{text}");
    }
    let page = text(&puzzle(&maze::KIND, ROOMS, ""), Medium::Html, &Options::default());
    assert!(!page.contains("=\"\"") && !page.contains("<summary></"));
}

fn last_step(data: &Value) -> &Value {
    data["runs"][0]["steps"].as_array().unwrap().last().unwrap()
}

#[test]
fn a_journey_is_also_plain_lines_for_cells_too_small_for_glyphs() {
    for (floor, has_glyphs) in [(1, true), (100, false)] {
        let picture = format!("S.@#@.X{}", ".".repeat(floor));
        let mut maze = puzzle(&maze::KIND, &picture, "solver=bfs");
        maze.add_used_extras();
        let data = replay(&text(&maze, Medium::Html, &Options::default()));
        let step = last_step(&data);
        assert_eq!(step["routes"].as_array().unwrap().len(), 2, "one each side of the jump");
        assert_eq!(step["plainRoutes"], if has_glyphs { 0 } else { 2 });
        assert_eq!(step["journeys"][0].as_array().unwrap().is_empty(), !has_glyphs);
    }
}

#[test]
fn between_thin_walls_a_journey_is_as_wide_as_in_its_scene() {
    // As squares, so many cells would be too small for glyphs.
    let mut maze = Puzzle::fresh_rooms(&maze::KIND, Size::new(1, 50), false);
    maze.board_mut()[Pos::new(1, 51)] = b'*';
    maze.add_used_extras();
    let maze = maze.with_preferred_solver();
    let data = replay(&text(&maze, Medium::Html, &Options::default()));
    let mut run = maze.record(&Progress::default()).unwrap().replay;
    run.seek(u64::MAX);
    let scene = Scene::new(&Subject::of(&maze, &*run), &Framing::new(maze.size().rect(), 11.0));
    let width = scene.under.iter().find_map(|shape| match shape {
        crate::render::Shape::Line { width, .. } => Some(*width),
        _ => None,
    });
    assert_eq!(last_step(&data)["journeys"][0][0]["width"].as_f64().map(|it| it as f32), width);
    assert!(width > Some(crate::render::ROUTE_WIDTH));
}
