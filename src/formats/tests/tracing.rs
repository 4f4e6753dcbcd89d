//! Plans turned into walls, and pictures put under a board.

use image::{ExtendedColorType, ImageEncoder, Rgba, RgbaImage, imageops};
use proptest::prelude::*;

use super::pictures::{drawn, encoded};
use super::*;
use crate::grid::{Board, Dir, Pos, Size};
use crate::puzzle::{Alignment, Underlay};

struct Plan(RgbaImage);

impl Plan {
    fn new(width: u32, height: u32) -> Self {
        Self(RgbaImage::from_pixel(width, height, Rgba([255; 4])))
    }

    /// Left, top, width and height.
    fn fill(&mut self, [x, y, width, height]: [u32; 4], shade: u8) -> &mut Self {
        let block = RgbaImage::from_pixel(width, height, Rgba([shade, shade, shade, 255]));
        imageops::replace(&mut self.0, &block, x.into(), y.into());
        self
    }

    fn room(&mut self, [x, y, width, height]: [u32; 4], wall: u32) -> &mut Self {
        self.fill([x, y, width, height], 0);
        self.fill([x + wall, y + wall, width - 2 * wall, height - 2 * wall], 255)
    }

    /// A hairline through the points that `curve` gives from 0 to 1.
    fn curve(&mut self, curve: impl Fn(f32) -> (f32, f32)) -> &mut Self {
        for (x, y) in (0..=2000).map(|step| curve(step as f32 / 2000.0)) {
            self.0[(x as u32, y as u32)] = Rgba([0, 0, 0, 255]);
        }
        self
    }

    fn source(&self) -> SourcePicture {
        SourcePicture::from_rgba(self.0.width(), self.0.height(), self.0.to_vec()).unwrap()
    }

    fn traced(&self, tracing: Tracing) -> Puzzle {
        self.source().trace(tracing, ALL).unwrap().cases.pop().unwrap()
    }

    fn walls(&self, cell_size: f32) -> Board {
        self.traced(sized(cell_size)).take_board()
    }
}

fn sized(cell_size: f32) -> Tracing {
    Tracing { cell_size: Some(cell_size), ..Tracing::default() }
}

/// How many parts the floor falls into, for someone who moves in these directions.
fn rooms(board: &Board, dirs: &[Dir]) -> usize {
    let mut open = board.map(|letter| letter != b'#');
    let mut flood = |first: &Pos| {
        let (was_open, mut waiting) = (open[*first], vec![*first]);
        while let Some(pos) = waiting.pop() {
            if open.get(pos) == Some(true) {
                open[pos] = false;
                waiting.extend(dirs.iter().map(|&dir| pos.step(dir)));
            }
        }
        was_open
    };
    board.size().positions().filter(|pos| flood(pos)).count()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn thin_walls_never_leak_and_doors_stay_open(
        cell in 6_u32..20, wall in 1_u32..9, x in 60_u32..90, y in 60_u32..90,
        door in 0.6_f32..2.0, door_at in 0_u32..30,
    ) {
        let mut plan = Plan::new(170, 170);
        plan.room([3, 5, 160, 160], wall).room([3, 5, x + wall, y + wall], wall);
        prop_assert_eq!(rooms(&plan.walls(cell as f32), &Dir::ALL), 2);
        plan.fill([3 + x, 20 + door_at / 2, wall, (door * cell as f32).ceil() as u32], 255);
        let board = plan.walls(cell as f32);
        prop_assert_eq!(rooms(&board, &Dir::SIDES), 1, "{}", board.to_text(false));
        prop_assert!(board.size().border().all(|pos| board[pos] == b'#'));
    }

    #[test]
    fn a_round_or_slanted_hairline_holds(cell in 4.0_f32..13.0, lean in -25.0_f32..25.0) {
        let mut plan = Plan::new(240, 120);
        plan.room([0, 0, 240, 120], 1).curve(|t| (180.0 + lean * (t - 0.5), 119.0 * t));
        plan.curve(|t| (70.0 + 35.0 * (7.0 * t).cos(), 60.0 + 35.0 * (7.0 * t).sin()));
        let board = plan.walls(cell);
        prop_assert_eq!(rooms(&board, &Dir::ALL), 3, "{}", board.to_text(false));
    }
}

#[test]
fn a_thin_wall_is_one_cell_thick_and_a_crack_is_no_door() {
    let mut plan = Plan::new(90, 70);
    plan.room([10, 10, 70, 50], 2).fill([39, 10, 3, 50], 0).fill([39, 30, 3, 1], 255);
    assert_eq!(format!("{:?}", plan.walls(10.0)), "#######/#..#..#/#..#..#/#..#..#/#######");
}

#[test]
fn cleaning_takes_lettering_specks_and_door_swings_but_no_wall() {
    let mut plan = Plan::new(480, 320);
    plan.room([20, 30, 440, 270], 8).fill([240, 30, 4, 270], 0).fill([240, 150, 4, 36], 255);
    // A pillar, and a thin wall across a corner.
    plan.fill([340, 100, 12, 12], 0).curve(|t| (27.0 + 60.0 * t, 232.0 + 60.0 * t));
    let wanted = plan.walls(8.0);
    assert_eq!(rooms(&wanted, &Dir::ALL), 2);

    plan.curve(|t| (244.0 + 36.0 * (1.6 * t).sin(), 150.0 + 36.0 * (1.6 * t).cos()));
    for x in (90..170).step_by(14) {
        plan.room([x, 120, 10, 14], 2).fill([x, 6, 2, 14], 0).fill([3 * x - 200, 200, 3, 3], 0);
    }
    // A letter that touches a wall.
    plan.room([300, 37, 10, 14], 1);
    assert_ne!(plan.walls(8.0), wanted);
    let cleaned = plan.traced(Tracing { clean: true, ..sized(8.0) });
    assert_eq!(cleaned.board.to_text(false), wanted.to_text(false));
}

#[test]
fn the_threshold_says_which_greys_are_walls() {
    let mut plan = Plan::new(70, 50);
    plan.room([0, 0, 70, 50], 2).fill([34, 2, 2, 46], 170);
    let at = |threshold| rooms(&plan.traced(Tracing { threshold, ..sized(10.0) }).board, &Dir::ALL);
    assert_eq!([at(None), at(Some(60)), at(Some(70))], [1, 1, 2]);
}

#[test]
fn only_a_smooth_picture_without_cells_is_taken_for_a_plan() {
    assert_eq!(Plan(drawn(2, 60, 5)).source().suggested_tracing(), Tracing::default());
    let mut plan = Plan::new(400, 300);
    plan.room([11, 11, 380, 280], 4).curve(|t| (20.0 + 300.0 * t, 20.0 + 200.0 * t));
    assert_eq!(plan.source().suggested_tracing(), Tracing::default());
    (0..20).for_each(|step| _ = plan.fill([100 + step, 200, 1, 5], 10 * step as u8));
    let suggested = plan.source().suggested_tracing();
    assert_eq!(suggested, Tracing { clean: true, underlay: true, ..sized(5.0) });
}

#[test]
fn a_kept_picture_lies_where_its_walls_are_and_is_saved() {
    let mut plan = Plan::new(90, 80);
    let mut puzzle =
        plan.room([5, 20, 70, 50], 2).traced(Tracing { underlay: true, ..sized(10.0) });
    let underlay = puzzle.details.underlay.as_mut().unwrap();
    let place = Alignment { top: -2.0, left: -0.5, height: 8.0, width: 9.0, ..Default::default() };
    assert_eq!(Alignment::of(underlay.corners), place);
    underlay.is_hidden = true;
    assert_eq!(load(to_ron(&puzzle)).unwrap().cases.pop(), Some(puzzle));
}

#[test]
fn a_picture_over_the_limit_is_shrunk_with_a_note() {
    let (underlay, notices) = Plan::new(8192, 4).source().under(Size::new(5, 5)).unwrap();
    assert_eq!(underlay.picture.size(), Size::new(2, Underlay::LONGEST_SIDE as i32));
    assert!(notices[0].contains("4096 by 2 pixels"), "{notices:?}");
    assert_eq!(read_underlay(underlay.picture.file().to_vec()), Ok(underlay.picture));
}

#[test]
fn a_photo_is_turned_upright_and_its_exif_is_not_kept() {
    let (upright, mut jpeg) = (drawn(4, 12, 0), Vec::new());
    let lying = image::DynamicImage::from(imageops::rotate270(&upright)).into_rgb8();
    let mut encoder = image::codecs::jpeg::JpegEncoder::new_with_quality(&mut jpeg, 95);
    let turn_clockwise = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
    encoder.set_exif_metadata(turn_clockwise.to_vec()).unwrap();
    encoder.write_image(&lying, lying.width(), lying.height(), ExtendedColorType::Rgb8).unwrap();
    assert_eq!(sketch(load(&jpeg)), sketch(load(encoded(&upright, "png"))));

    let (underlay, _) = SourcePicture::decode(&jpeg).unwrap().under(Size::new(9, 9)).unwrap();
    assert_eq!(underlay.picture.size().cols as u32, upright.width());
    assert!(!underlay.picture.file().windows(4).any(|it| it == b"Exif"));
}

#[test]
fn tracing_what_is_no_picture_is_refused() {
    let hints = Hints { tracing: sized(4.0), ..Hints::default() };
    assert!(sketch(load_as("a.txt", TYPED, &hints)).contains("not a picture"));
}
