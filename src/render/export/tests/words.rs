//! Titles, notes, captions, rulers, numbers and legends.

use super::*;
use crate::render::OverlayChoice;

#[test]
fn what_people_write_stays_text() {
    let mut maze = puzzle(&maze::KIND, ROOMS, "");
    let markup = "</script><b>\"&{{script}}\u{1}";
    (maze.details.title, maze.details.author, maze.details.notes) =
        (markup.into(), markup.into(), markup.into());
    for medium in [Medium::Svg, Medium::Html] {
        let text = text(&maze, medium, &Options::default());
        assert!(text.contains("&lt;/script&gt;&lt;b&gt;") && text.contains("&amp;{{script}}"));
        assert!(!text.contains("</script><b>"));
    }
}

#[test]
fn any_character_leaves_a_page_that_reopens_and_an_svg_that_is_xml() {
    let is_xml =
        |it: char| it == '\n' || !it.is_control() && !matches!(it, '\u{FFFE}' | '\u{FFFF}');
    let odd = "\u{FEFF}\u{FFFD}\u{FFFE}\u{FFFF}\u{2028}\u{202E}\u{10FFFF}";
    let every: String = ('\0'..='\u{A0}').chain(odd.chars()).collect();
    for words in [&every, odd, "\0", r#"name="gridstep-puzzle" content="x""#, "<!--", "]]>"] {
        let mut maze = puzzle(&maze::KIND, ROOMS, "");
        let details = &mut maze.details;
        (details.title, details.author, details.notes) = (words.into(), words.into(), words.into());
        let [page, svg] =
            [Medium::Html, Medium::Svg].map(|it| text(&maze, it, &Options::default()));
        assert!(page.chars().chain(svg.chars()).all(is_xml), "{words:?}");
        assert!(!svg.contains("<!--") && !svg.contains("]]>"));
        let opened = formats::read_bytes(page.as_bytes(), None, kinds::ALL, &Hints::default());
        assert_eq!(opened.unwrap().cases, [maze]);
    }
}

#[test]
fn only_the_start_of_a_huge_text_is_set() {
    let mut maze = puzzle(&maze::KIND, ROOMS, "");
    let (details, huge) = (&mut maze.details, "word ".repeat(100_000));
    [details.title, details.author, details.notes] = [&*huge; 3].map(Into::into);
    let cut = labels(&maze, &Options::default()).into_iter().filter(|it| it.ends_with('…'));
    assert_eq!(cut.count(), 2);
    for medium in [Medium::Svg, Medium::Html] {
        assert!(exported(&maze, medium, &Options::default()).bytes.len() < 100_000);
    }
}

fn titled(title: &str) -> Puzzle {
    let mut maze = puzzle(&maze::KIND, ROOMS, "");
    maze.details.title = title.into();
    maze
}

fn worded() -> Options {
    Options { side: Some(320), range: Some((0, 0)), ..Options::default() }
}

#[test]
fn a_letter_that_no_font_has_is_mentioned() {
    for medium in [Medium::Png, Medium::Gif] {
        assert!(exported(&titled("Лабиринт"), medium, &worded()).notices.is_empty());
        let notices = exported(&titled("Maze \u{5FFFD}"), medium, &worded()).notices;
        assert!(notices[0].contains("no installed font"));
    }
}

#[test]
#[ignore = "needs a system font with Chinese"]
fn a_chinese_title_is_drawn() {
    for medium in [Medium::Png, Medium::Gif] {
        let [one, other] =
            ["老鼠走迷宮", "小猫走迷宫"].map(|it| exported(&titled(it), medium, &worded()));
        assert!(one.notices.is_empty() && other.notices.is_empty() && one.bytes != other.bytes);
    }
}

#[test]
fn a_picture_has_each_part_unless_it_is_left_out() {
    let mut maze = puzzle(&maze::KIND, OPEN, "solver=bfs");
    maze.details.notes = "Mind the gap.".into();
    let has = |parts: Parts| {
        let labels = labels(&maze, &Options { parts, ..Options::default() });
        // No ruler reaches 6, and no cell but the start is at a distance of 0.
        ["6", "0", "Mind the gap.", "Start"].map(|text| labels.iter().any(|it| it == text))
    };
    assert_eq!(has(Parts::default()), [true; 4]);
    for (left_out, parts) in each_left_out().into_iter().enumerate() {
        assert_eq!(has(parts), [0, 1, 2, 3].map(|part| part != left_out));
    }
}

#[test]
fn each_board_of_a_comparison_has_its_own_legend_and_its_cost() {
    let maze = puzzle(&maze::KIND, "S9X/...", "solver=astar");
    let overlay = OverlayChoice::Named("g".into());
    let labels = labels(&maze, &Options { overlay, ..compared("bfs") });
    let count = |start: &str| labels.iter().filter(|it| it.starts_with(start)).count();
    assert_eq!(["Start", "Exit", "Route"].map(count), [2; 3], "{labels:?}");
    let own = ["In the cells: g", "In the cells: Distance", "It costs 4", "It costs 10"];
    assert_eq!(own.map(count), [1; 4], "{labels:?}");
}

#[test]
fn a_hidden_answer_stays_out_of_a_picture_until_every_run_is_over() {
    let mut maze = puzzle(&maze::KIND, OPEN, "solver=greedy");
    (maze.details.notes, maze.details.hide_answer) = ("Guess.\nAnswer: it is near.".into(), true);
    let early = maze.answer(&Progress::default()).unwrap().steps;
    let at = |step| Options { step, ..compared("bfs") };
    let tells = |step| {
        let all = labels(&maze, &at(step)).join("\n");
        ["Guess.", "it is near", "A way out"].map(|words| all.contains(words))
    };
    assert_eq!((tells(Some(early)), tells(None)), ([true, false, false], [true; 3]));
    let notices = |step| exported(&maze, Medium::Svg, &at(step)).notices;
    assert!(notices(Some(1))[0].contains("final route") && notices(None).is_empty());
    let gif = Options { range: Some((0, 1)), ..small() };
    assert!(exported(&maze, Medium::Gif, &gif).notices[0].contains("final route"));
}
