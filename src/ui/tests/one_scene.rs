//! The window, a PNG and an SVG show the same scene.

use eframe::egui;

use super::*;
use crate::editor::{ScreenCommand, TabCommand};
use crate::kinds::{rps, water};
use crate::progress::Progress;
use crate::render::export::testing::{boards, rasterised};
use crate::render::export::{self, Medium, Options};
use crate::render::{OverlayChoice, Point, Scene, Shape};

/// The texts and the number of other shapes.
type Inventory = (Vec<String>, usize);

fn of_scene(scene: &Scene) -> Inventory {
    let texts = scene.shapes().filter_map(|shape| match shape {
        Shape::Text { text, .. } => Some(text.clone()),
        _ => None,
    });
    let texts: Vec<String> = texts.collect();
    let others = scene.shapes().count() - texts.len();
    (texts, others)
}

/// Of the last group that stands at the board's corner and has cells.
fn of_svg(svg: &str, corner: Point) -> Inventory {
    let opening = format!("<g transform=\"translate({} {})\">\n<path", corner.x, corner.y);
    let group = svg.split_once(&opening).unwrap().1.split_once("</g>").unwrap().0;
    let elements = group.lines().skip(1).filter(|line| !line.starts_with("<path"));
    let (texts, others): (Vec<&str>, Vec<&str>) = elements.partition(|it| it.starts_with("<text"));
    let words = |text: &str| text.split(['>', '<']).nth(2).unwrap().to_owned();
    (texts.into_iter().map(words).collect(), others.len())
}

fn texts_painted_on_the_board(user: &User) -> Vec<String> {
    let size = user.editor().tab().puzzle().size();
    let board = user.window().panels.board.panes[0].place.block(size.rect());
    let texts = user.0.output().shapes.iter().filter_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) if board.contains(text.visual_bounding_rect().center()) => {
            Some(text.galley.text().to_owned())
        }
        _ => None,
    });
    texts.collect()
}

#[test]
fn the_window_a_png_and_an_svg_get_the_same_scene() {
    let muddy = testing::puzzle(&maze::KIND, "S9.3./.29#./..9.X", "solver=astar moves=8");
    let long_hall = format!("{0}/.M{1}E./{0}", ".".repeat(70), ".".repeat(66));
    let cases = [
        (muddy.clone(), u64::MAX, OverlayChoice::Named("fgh".to_owned())),
        (muddy.clone(), 7, OverlayChoice::First),
        (muddy, u64::MAX, OverlayChoice::Off),
        (testing::puzzle(&water::KIND, &long_hall, ""), 40, OverlayChoice::First),
        (testing::puzzle(&rps::KIND, "RRPS/SRPP", "days=3"), 1, OverlayChoice::First),
    ];
    for (index, (puzzle, step, overlay)) in cases.into_iter().enumerate() {
        // At this side a pixel of the picture is a point of the window.
        let options = Options { step: Some(step), overlay, side: Some(800), ..Options::default() };
        let (corner, framing, exported) = boards(&puzzle, &options).remove(0);

        let mut user = User::editing(puzzle.clone());
        let mut camera = user.editor().camera();
        camera.zoom = framing.cell;
        user.editor_mut().run(ScreenCommand::MoveCamera(camera));
        user.editor_mut().run(TabCommand::SetOverlay(options.overlay.clone()));
        user.editor_mut().run(TabCommand::GoTo(step));
        user.wait();
        let scene = user.editor().snapshot().unwrap().lead().picture.scene.clone();
        assert!(scene == exported, "case {index}");
        assert_eq!(texts_painted_on_the_board(&user), of_scene(&scene).0, "case {index}");

        let file =
            |medium| export::export(&puzzle, medium, &options, &Progress::default()).unwrap();
        let svg = String::from_utf8(file(Medium::Svg).bytes).unwrap();
        assert_eq!(of_svg(&svg, corner), of_scene(&scene), "case {index}");
        for entry in &scene.legend {
            assert!(user.sees(&entry.name) && svg.contains(&format!(">{}<", entry.name)));
        }

        let png = image::load_from_memory(&file(Medium::Png).bytes).unwrap().into_rgb8();
        let drawn = rasterised(scene, framing.cell);
        for pos in drawn.size().positions() {
            let pixel = png[(corner.x as u32 + pos.col as u32, corner.y as u32 + pos.row as u32)];
            let is_alike = pixel.0.iter().zip(drawn[pos].0).all(|(a, b)| a.abs_diff(b) <= 40);
            assert!(is_alike, "case {index} at {pos}");
        }
    }
}
