//! Labels, arrows and the scale, in scenes and in each medium.

use super::*;
use crate::puzzle::Annotation;
use crate::render::{Framing, Labels, Point, Scene, Subject, Tick};
use crate::testing::{arrow, label};

fn map(size: Size, annotations: &[Annotation]) -> Puzzle {
    let mut map = Puzzle::new(&maze::KIND, Board::filled(size, b'#'));
    map.details.annotations = annotations.into();
    map
}

fn scene(puzzle: &Puzzle, cell: f32) -> Scene {
    Scene::new(&Subject::bare(puzzle), &Framing::new(puzzle.size().rect(), cell))
}

#[test]
fn every_medium_shows_labels_and_arrows_and_keeps_text_as_text() {
    let markup = "</text><script>{{code}}&";
    for kind in kinds::ALL.iter() {
        let bare = Puzzle::fresh(kind, Size::new(9, 15));
        for annotation in [label(4, 7, markup), arrow((2, 2), (6, 9))] {
            let mut marked = bare.clone();
            marked.details.annotations = [annotation].into();
            for (medium, print) in [
                (Medium::Png, false),
                (Medium::Png, true),
                (Medium::Svg, true),
                (Medium::Gif, false),
            ] {
                let options = Options { print, seconds: Some(0.5), ..small() };
                let [with, without] =
                    [&marked, &bare].map(|it| exported(it, medium, &options).bytes);
                assert!(with != without, "{kind:?} {medium:?} {print}");
            }
        }
    }
    let marked = map(Size::new(9, 30), &[label(4, 7, markup)]);
    assert!(
        labels(&marked, &Options::default())
            .contains(&"&lt;/text&gt;&lt;script&gt;{{code}}&amp;".to_owned())
    );
    let page = text(&marked, Medium::Html, &Options::default());
    assert!(!page.contains(markup));
    for scale in replay(&page)["scales"].as_array().unwrap() {
        let texts = scale["pins"].as_array().unwrap().iter().filter_map(|it| it["text"].as_str());
        assert_eq!(texts.collect::<String>(), markup);
        assert!(scale["pins"].as_array().unwrap().iter().any(|it| it["room"].is_f64()));
    }
}

#[test]
fn texts_keep_a_legible_size_on_the_board_and_apart_from_each_other() {
    let long = "word ".repeat(39);
    let texts = [
        label(0, 0, "Corner"),
        label(300, 300, "One"),
        label(300, 301, "Two"),
        label(599, 599, &long),
    ];
    let map = map(Size::new(600, 600), &texts);
    for cell in [0.5, 3.0, 20.0, 200.0] {
        let Labels { plates, shapes, .. } = scene(&map, cell).labels;
        for shape in shapes {
            if let crate::render::Shape::Text { size, .. } = shape {
                assert!((11.9..26.1).contains(&(size * cell)), "{size} at {cell}");
            }
        }
        for plate in &plates {
            for (centre, half) in [(plate.centre.x, plate.half.x), (plate.centre.y, plate.half.y)] {
                assert!(centre - half > -0.01 && centre + half < 600.01, "{plate:?} at {cell}");
            }
        }
        let (one, two) = (plates[1], plates[2]);
        assert!(
            two.centre.x - one.centre.x >= one.half.x + two.half.x
                || (two.centre.y - one.centre.y).abs() >= one.half.y + two.half.y
        );
    }
}

#[test]
fn a_text_steps_off_a_marker_and_is_found_where_it_is_drawn() {
    let mut map = map(Size::new(99, 99), &[label(50, 50, "Start"), arrow((10, 10), (10, 90))]);
    map.board_mut()[Pos::new(50, 50)] = b'S';
    let labels = scene(&map, 4.0).labels;
    let found = |x, y| labels.cell_at(Point { x, y });
    assert_eq!(found(50.5, 50.5), None);
    assert_eq!(found(53.0, labels.plates[0].centre.y), Some(Pos::new(50, 50)));
    assert_eq!(
        [found(89.5, 11.5), found(30.5, 11.5)],
        [Some(Pos::new(10, 90)), Some(Pos::new(10, 30))]
    );
}

#[test]
fn with_a_scale_rulers_and_verdicts_are_in_metres() {
    let mut mud =
        puzzle(&maze::KIND, "S9999999/#######9/#######X", "solver=dijkstra moves=8 corners=cut");
    mud.details.scale = "0.3".parse().ok();
    let ticks = scene(&mud, 40.0).rulers.cols;
    assert_eq!(
        ticks.iter().map(|it| &*it.text).collect::<Vec<_>>(),
        ["0 m", "0.5 m", "1 m", "1.5 m", "2 m"]
    );
    assert_eq!(ticks[3], Tick { at: 5.0, text: "1.5 m".to_owned() });
    // Seven straight moves and a diagonal, whatever they cost.
    let said = labels(&mud, &Options::default());
    assert!(said.contains(&"A way out in 8 moves (2.52\u{A0}m)".to_owned()), "{said:?}");
    assert!(said.contains(&"2 m".to_owned()), "{said:?}");
    let page = replay(&text(&mud, Medium::Html, &Options::default()));
    assert_eq!(page["scales"][0]["rulers"][1][0][1], "0 m");
}
