//! Outlines, drawn routes, kept drawings, gaps and difficulty.

use super::PERFECT;
use crate::grid::{Board, Dir, Grid, Pos, Size};
use crate::kinds::generated::{recipe, small_sizes};
use crate::kinds::maze::KIND;
use crate::kinds::maze::tiles::{EXIT, OUTSIDE, START, WALL};
use crate::progress::Progress;
use crate::puzzle::{Fact, Guide, Mask, MaskShape, Puzzle, Recipe};
use crate::recording::RunContext;

const GUIDED: [&str; 4] = ["backtracker", "prim", "kruskal", "wilson"];

fn following(name: &str, guide: &Guide, seed: u64, settings: &str) -> Result<Recipe, String> {
    recipe(&KIND, name, guide.usual_size(), seed, settings).following(guide)
}

fn made(recipe: &Recipe) -> Puzzle {
    recipe.make(&Progress::default()).unwrap()
}

fn drawn(picture: &str) -> Puzzle {
    Puzzle::new(&KIND, Board::from_picture(picture))
}

fn fact(puzzle: &Puzzle, name: &str) -> Fact {
    let facts = KIND.analyse.unwrap()(puzzle, &Progress::default()).unwrap().facts;
    facts.into_iter().find(|fact| fact.0 == name).unwrap().1
}

fn route(puzzle: &Puzzle) -> Vec<Pos> {
    puzzle.answer(&Progress::default()).unwrap().route.unwrap()
}

#[track_caller]
fn assert_perfect(puzzle: &Puzzle) {
    assert_eq!(fact(puzzle, "perfect"), Fact::Flag(true), "{:?}", puzzle.board);
    assert_eq!(puzzle.lacks(), None);
}

/// A ring, a bar and a dot.
fn pieces() -> Mask {
    let picture = Board::from_picture("#####..##./#...#..##./#...#..##./#####...../.........#");
    let mut mask = Mask::new(String::new(), picture.map(|it| it == b'#'));
    mask.usual_size = Size::new(21, 42);
    mask
}

#[test]
fn the_room_round_an_outline_makes_no_difference() {
    use crate::formats::SourcePicture;
    let painted = |picture| Mask::of_painted(&crate::testing::puzzle(&KIND, picture, "")).unwrap();
    assert_eq!(painted("..../.##./...."), painted("......./....##./......./......."));
    let dark = |text: &str| SourcePicture::decode(text.as_bytes()).unwrap().mask();
    assert_eq!(dark("P1 3 1\n1 1 0\n"), dark("P1 5 2\n0 0 0 0 0\n0 0 1 1 0\n"));
}

#[test]
fn an_outline_holds_one_perfect_maze_that_is_walled_off_from_the_outside() {
    for (seed, mask) in (0..).zip(MaskShape::ALL.map(MaskShape::mask).into_iter().chain([pieces()]))
    {
        let (rooms, guide) = (mask.rooms(mask.usual_size).unwrap(), Guide::Inside(mask));
        for name in GUIDED {
            let maze = made(&following(name, &guide, seed, "").unwrap());
            assert_perfect(&maze);
            let is_open =
                |pos: Pos| maze.board.get(pos).is_some_and(|it| it != WALL && it != OUTSIDE);
            let inside = rooms.size().positions().filter(|&room| rooms[room]);
            assert!(inside.into_iter().all(|room| is_open(room + room + Pos::new(1, 1))));
            let beside = |pos: Pos| Dir::ALL.map(|dir| pos.step(dir));
            assert!(!maze.board.find_all(OUTSIDE).flat_map(beside).any(is_open));
            assert!(maze.board.count(OUTSIDE) > maze.size().area() / 8);
        }
    }
}

#[test]
fn a_guide_that_will_not_do_says_what_to_change() {
    let refusal = |name: &str, guide: Guide| following(name, &guide, 1, "").unwrap_err();
    let heart = Guide::Inside(MaskShape::Heart.mask());
    assert!(refusal("division", heart).ends_with("use backtracker, prim, kruskal or wilson"));
    let blank = Mask::new(String::new(), Grid::filled(Size::new(9, 9), false));
    assert!(refusal("prim", Guide::Inside(blank)).contains("outline is empty"));
    assert!(
        Mask::of_painted(&Puzzle::fresh(&KIND, Size::new(9, 9))).unwrap_err().contains("paint")
    );
    for (picture, message) in [
        ("#######/#S...##/###..##/####.##/####.X#/#######", "touches itself or branches at 1,3"),
        ("#######/#...###/#.#.###/#...###/#######", "touches itself"),
        ("#######/#S..###/#######/###..X#/#######", "broken between 1,3 and 3,3"),
        ("#######/#X....#/#.....#/#....S#/#######", "no path is drawn"),
        ("S.X", "too small"),
    ] {
        let found = refusal("prim", Guide::Route(drawn(picture)));
        assert!(found.contains(message), "{picture}: {found}");
    }
}

#[test]
fn a_drawn_path_is_the_only_route_however_it_is_drawn() {
    // It keeps to no lattice, and starts on the border.
    let corners =
        [(0, 2), (4, 2), (4, 9), (7, 9), (7, 3), (11, 3), (11, 14)].map(|it| Pos::new(it.0, it.1));
    let mut path: Vec<Pos> =
        corners.windows(2).flat_map(|pair| crate::grid::shapes::line(pair[0], pair[1])).collect();
    path.dedup();
    for (ground, line) in [(b'#', b'.'), (b'.', b'#'), (b'.', b'5')] {
        let mut board = Board::filled(Size::new(14, 17), ground);
        path.iter().for_each(|&pos| board[pos] = line);
        (board[path[0]], board[path[path.len() - 1]]) = (START, EXIT);
        let guide = Guide::Route(Puzzle::new(&KIND, board));
        for (seed, name) in (0..).zip(GUIDED) {
            for settings in ["", "difficulty=hard"] {
                let maze = made(&following(name, &guide, seed, settings).unwrap());
                assert_perfect(&maze);
                assert_eq!(route(&maze), path);
                assert!(maze.board.count(b'.') > 2 * path.len(), "{:?}", maze.board);
            }
        }
    }
}

#[test]
fn rooms_and_walls_that_were_drawn_stay_and_the_rest_is_filled() {
    let mut plan = Puzzle::fresh_rooms(&KIND, Size::new(8, 8), false);
    let hall = crate::grid::Rect::spanning(Pos::new(4, 4), Pos::new(10, 8));
    let walls = hall.size.border().map(|pos| hall.origin + pos);
    walls.chain((8..16).map(|col| Pos::new(12, col))).for_each(|it| plan.board_mut()[it] = WALL);
    plan.board_mut()[Pos::new(5, 4)] = b'.';
    for (seed, name) in (0..).zip(GUIDED) {
        let recipe = following(name, &Guide::Around(plan.clone()), seed, "").unwrap();
        let maze = made(&recipe);
        let is_same = |pos: Pos| maze.board[pos] == plan.board[pos];
        assert!(hall.positions().all(is_same) && plan.board.find_all(WALL).all(is_same));
        assert_eq!(fact(&maze, "unreachable"), Fact::Count(Some(0)));
        assert_eq!(recipe.shortfall(&maze, &Progress::default()), Ok(None));
        // With the hall filled in, no loop is left.
        let mut without = maze.clone();
        hall.positions().for_each(|pos| without.board_mut()[pos] = WALL);
        assert_perfect(&without);
    }

    plan.board_mut()[Pos::new(5, 4)] = WALL;
    let recipe = following("prim", &Guide::Around(plan), 1, "").unwrap();
    let maze = made(&recipe);
    assert_eq!(fact(&maze, "unreachable"), Fact::Count(Some(0)));
    assert!(
        recipe.shortfall(&maze, &Progress::default()).unwrap().unwrap().starts_with("Your wall")
    );
}

#[test]
fn what_was_carved_in_rock_stays_open() {
    let plan = drawn("#########/#########/##....###/#####.###/#####.###/#########/#########");
    let maze = made(&following("kruskal", &Guide::Around(plan.clone()), 1, "").unwrap());
    assert_perfect(&maze);
    assert!(plan.board.find_all(b'.').all(|pos| maze.board[pos] != WALL));
}

#[test]
fn a_part_behind_a_thick_wall_is_reached_by_a_tunnel() {
    let mut plan = Puzzle::fresh(&KIND, Size::new(13, 13));
    let corner = crate::grid::Rect::spanning(Pos::new(8, 8), Pos::new(12, 12)).positions();
    corner.filter(|&pos| pos != Pos::new(11, 11)).for_each(|pos| plan.board_mut()[pos] = WALL);
    let recipe = following("backtracker", &Guide::Around(plan), 1, "").unwrap();
    let maze = made(&recipe);
    assert_perfect(&maze);
    assert!(recipe.shortfall(&maze, &Progress::default()).unwrap().unwrap().starts_with("3 of"));
}

#[test]
fn a_part_that_the_outside_cuts_off_is_named() {
    let mut plan = drawn("###########/#S..#######/###########/#########.#/####X######");
    (0..5).for_each(|row| plan.board_mut()[Pos::new(row, 7)] = OUTSIDE);
    plan.add_used_extras();
    let recipe = following("prim", &Guide::Around(plan), 1, "").unwrap();
    let shortfall = recipe.shortfall(&made(&recipe), &Progress::default()).unwrap().unwrap();
    assert!(shortfall.contains("The part at 3,9 could not be joined"), "{shortfall}");
}

#[test]
fn with_thin_walls_messages_count_and_number_rooms() {
    let mut plan = Puzzle::fresh_rooms(&KIND, Size::new(4, 4), true);
    for (row, col) in [(3, 2), (3, 4), (2, 3)] {
        plan.board_mut()[Pos::new(row, col)] = b'.';
    }
    let remarks = KIND.analyse.unwrap()(&plan, &Progress::default()).unwrap().remarks;
    assert_eq!(remarks[0].text, "15 rooms cannot be reached from the start; the first is at 0,0.");
    let refusal = following("prim", &Guide::Route(plan), 1, "").unwrap_err();
    assert!(refusal.contains("branches at 1,1;"), "{refusal}");
}

#[test]
fn no_two_gaps_have_a_longer_route_than_those_chosen() {
    for name in PERFECT {
        let maze = made(&recipe(&KIND, name, Size::new(9, 11), 2, "gaps=yes"));
        assert_perfect(&maze);
        let (longest, size) = (route(&maze), maze.size());
        let open: Vec<Pos> = size.border().filter(|&pos| maze.board[pos] != WALL).collect();
        assert!(open.len() == 2 && open.iter().all(|gap| longest.contains(gap)));
        let mut shut = maze.clone();
        open.iter().for_each(|&gap| shut.board_mut()[gap] = WALL);
        let sides: Vec<Pos> = size.border().filter(|pos| (pos.row + pos.col) % 2 == 1).collect();
        for (index, &one) in sides.iter().enumerate() {
            for &other in &sides[..index] {
                let mut rival = shut.clone();
                (rival.board_mut()[one], rival.board_mut()[other]) = (START, EXIT);
                assert!(route(&rival).len() <= longest.len());
            }
        }
    }
}

#[test]
fn every_size_takes_every_setting() {
    for (seed, size) in (0..).zip(small_sizes().filter(|size| size.area() < 100)) {
        let name = PERFECT[seed as usize % PERFECT.len()];
        for settings in
            ["thin=yes", "gaps=yes difficulty=easy", "thin=yes gaps=yes", "ends=longest"]
        {
            let maze = made(&recipe(&KIND, name, size, seed, settings));
            assert_eq!((maze.size(), maze.details.thin_walls), (size, settings.contains("thin")));
            assert_perfect(&maze);
        }
    }
}

#[test]
fn the_easiest_hard_maze_is_well_above_the_hardest_easy_one() {
    for name in PERFECT {
        let [easy, medium, hard] = ["easy", "medium", "hard"].map(|level| {
            let mut found = [1, 2, 3].map(|seed| {
                let settings = format!("difficulty={level}");
                let maze = made(&recipe(&KIND, name, Size::new(21, 21), seed, &settings));
                assert_perfect(&maze);
                let Fact::Count(Some(difficulty)) = fact(&maze, "difficulty") else { panic!() };
                difficulty
            });
            found.sort_unstable();
            found
        });
        let is_apart = easy[2] < medium[0] && medium[2] < hard[0] && easy[2] + 20 < hard[0];
        assert!(is_apart, "{name}: {easy:?} {medium:?} {hard:?}");
    }
}

#[test]
fn thin_walls_count_moves_between_rooms_and_find_empty_ones_easy() {
    let empty = Puzzle::fresh_rooms(&KIND, Size::new(12, 12), false);
    let answer = empty.answer(&Progress::default()).unwrap();
    assert_eq!(answer.verdict.headline, "A way out in 22 moves between rooms");
    assert_eq!(answer.fact("length"), Some(&Fact::Count(Some(44))));
    assert!(matches!(fact(&empty, "wrong_turns"), Fact::Count(Some(1 | 2))));
}

#[test]
fn the_replay_of_a_guided_maze_ends_on_it() {
    let (printed, progress) = (
        made(&following("prim", &Guide::Inside(pieces()), 1, "").unwrap()).tiles.printed_letters(),
        &Progress::default(),
    );
    let path = drawn("#########/#S..#####/###.#####/###....X#/#########/#########/#########");
    for guide in [Guide::Inside(pieces()), Guide::Route(path)] {
        for name in GUIDED {
            let recipe = following(name, &guide, 5, "gaps=yes difficulty=easy").unwrap();
            let (board, replay) =
                RunContext::capture(progress, 0, |context| recipe.record(context).unwrap());
            let (maze, mut replay) = (made(&recipe), replay.unwrap());
            assert_eq!(board, *maze.board);
            replay.seek(u64::MAX);
            assert_eq!(
                maze.tiles.printed_frame(&*replay),
                board.map(|it| printed[usize::from(it)])
            );
        }
    }
}
