use super::*;
use crate::puzzle::Scale;

fn says(puzzle: &Puzzle, options: &Options, text: &str) -> bool {
    labels(puzzle, options).iter().any(|label| label == text)
}

#[test]
fn a_plan_with_no_start_is_a_figure_of_its_worst_place() {
    let mut plan = puzzle(&maze::KIND, "X......#./.......#.", "");
    plan.details.scale = Scale::new(0.5).ok();
    // The rulers would say "3.5 m" too.
    let usual =
        Options { parts: Parts { rulers: false, ..Parts::default() }, ..Options::default() };
    let bare = Options { no_analysis: true, ..usual.clone() };
    for text in ["The worst place is 3.5 m from an exit", "3.5 m", "Up to 0.8 m", "Sealed off"] {
        assert!(says(&plan, &usual, text) && !says(&plan, &bare, text), "{text}");
    }
    assert!(exported(&plan, Medium::Png, &usual).notices.is_empty());
    assert_eq!(exported(&plan, Medium::Png, &bare).notices.len(), 1);

    let page = replay(&text(&plan, Medium::Html, &usual));
    let farthest = Rgb::hex(0x5F8CCB);
    assert!(count(&drawn(&plan, &usual), farthest) > 0);
    assert!(page["styles"].to_string().contains(&farthest.to_string()));
    assert!(page["scales"][0]["pins"].to_string().contains("3.5 m"));
}

#[test]
fn a_calm_picture_has_the_route_and_the_sealed_rooms_but_no_search() {
    let maze = puzzle(&maze::KIND, "S...#./...X#.", "solver=bfs");
    let (usual, calm) = (Options::default(), Options { calm: true, ..Options::default() });
    assert!(count(&drawn(&maze, &usual), colour::VISITED) > 0);
    assert_eq!(count(&drawn(&maze, &calm), colour::VISITED), 0);
    for text in ["Route", "Sealed off", "A way out in 4 moves"] {
        assert!(says(&maze, &calm, text), "{text}");
    }
    assert!(!says(&maze, &usual, "Sealed off"));
}

#[test]
fn a_page_of_a_comparison_reopens_with_it() {
    let page = text(&puzzle(&maze::KIND, ROOMS, ""), Medium::Html, &compared("astar"));
    let loaded = formats::read_bytes(page.as_bytes(), None, kinds::ALL, &Hints::default());
    assert_eq!(loaded.unwrap().cases.pop().unwrap().rivals(), compared("astar").rivals);
}
