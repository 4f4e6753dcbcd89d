use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgba, RgbaImage};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::grid::{Board, Pos, Size};

use crate::puzzle::{Random, Recipe};

const ROOMS: &str = "#S#######/#.....#.#/#.###.#.#/#.#...#.#/#.#.###.#/#.#.....#/#######X#";
const BLACK: Rgba<u8> = Rgba([0, 0, 0, 255]);
const WHITE: Rgba<u8> = Rgba([255; 4]);

fn painted(rows: &str, wall: usize, corridor: usize, margin: usize) -> RgbaImage {
    let board = Board::from_picture(rows);
    let axis = |cells: i32| -> Vec<i32> {
        let inside = (0..cells).flat_map(|at| vec![at; if at % 2 == 0 { wall } else { corridor }]);
        [vec![-1; margin], inside.collect(), vec![-1; margin]].concat()
    };
    let (rows, cols) = (axis(board.size().rows), axis(board.size().cols));
    RgbaImage::from_fn(cols.len() as u32, rows.len() as u32, |x, y| {
        match board.get(Pos::new(rows[y as usize], cols[x as usize])) {
            Some(b'#') => BLACK,
            Some(b'g') => Rgba([0, 200, 0, 255]),
            Some(b'r') => Rgba([255, 0, 0, 255]),
            _ => WHITE,
        }
    })
}

pub fn drawn(wall: usize, corridor: usize, margin: usize) -> RgbaImage {
    painted(ROOMS, wall, corridor, margin)
}

pub fn encoded(picture: &RgbaImage, extension: &str) -> Vec<u8> {
    let (mut bytes, format) = (Cursor::new(Vec::new()), ImageFormat::from_extension(extension));
    DynamicImage::from(picture.clone()).to_rgb8().write_to(&mut bytes, format.unwrap()).unwrap();
    bytes.into_inner()
}

fn pasted(picture: &RgbaImage) -> String {
    let source = SourcePicture::from_rgba(picture.width(), picture.height(), picture.to_vec());
    sketch(source.and_then(|source| source.trace(Tracing::default(), ALL)))
}

#[test]
fn a_picture_is_reduced_to_its_cells() {
    let wanted = format!("maze {ROOMS}");
    for (wall, corridor) in [(1, 1), (1, 2), (1, 9), (2, 14), (3, 3), (5, 5), (4, 7), (6, 2)] {
        for margin in [0, 1, 7] {
            assert_eq!(
                pasted(&drawn(wall, corridor, margin)),
                wanted,
                "{wall} {corridor} {margin}"
            );
        }
    }
    for extension in ["png", "jpg", "bmp"] {
        assert_eq!(sketch(load(encoded(&drawn(2, 10, 5), extension))), wanted, "{extension}");
    }
}

#[test]
fn a_resized_or_transparent_picture_gives_the_same_maze() {
    let wanted = format!("maze {ROOMS}");
    for (picture, scale) in [(drawn(2, 14, 4), 1.37), (drawn(3, 12, 0), 0.9), (drawn(1, 1, 1), 7.3)]
    {
        let [width, height] =
            [picture.width(), picture.height()].map(|it| (it as f32 * scale) as u32);
        let filter = if scale > 2.0 { FilterType::Nearest } else { FilterType::Triangle };
        assert_eq!(pasted(&imageops::resize(&picture, width, height, filter)), wanted, "{scale}");
    }
    let mut clear = drawn(2, 8, 3);
    clear.pixels_mut().filter(|pixel| **pixel == WHITE).for_each(|pixel| *pixel = Rgba([0; 4]));
    assert_eq!(pasted(&clear), wanted);
}

#[test]
fn a_map_that_is_no_lattice_keeps_every_cell() {
    for rows in [
        "######/#....#/#....#/#....#/######",
        "......./..##.../......./.....#.",
        "###########/#....#....#/#.........#/#....#....#/#....#....#/##.#####.##/#....#....#/\
         #....#....#/#....#....#/#....#....#/###########",
    ] {
        for scale in [1, 4] {
            assert_eq!(pasted(&painted(rows, scale, scale, 0)), format!("maze {rows}"), "{scale}");
        }
    }
}

#[test]
fn green_and_red_marks_are_markers_but_a_drawn_route_is_not() {
    let marked = "#.###/#g#r#/#.#.#/#...#/###.#";
    assert_eq!(pasted(&painted(marked, 2, 8, 3)), "maze #.###/#S#X#/#.#.#/#...#/###.#");
    let solved = "#r###/#r#.#/#r#.#/#rrr#/###r#";
    assert_eq!(pasted(&painted(solved, 2, 8, 3)), "maze #S###/#.#.#/#.#.#/#...#/###X#");
}

#[test]
fn pictures_that_cannot_be_mazes_are_refused() {
    assert!(pasted(&RgbaImage::from_pixel(9, 9, WHITE)).contains("one shade"));
    let wide = RgbaImage::from_fn(4097, 1, |x, _| if x % 2 == 0 { BLACK } else { WHITE });
    assert!(pasted(&wide).contains("4096"));
    assert!(SourcePicture::from_rgba(2, 2, vec![0; 15]).is_err());

    let mut bomb = encoded(&drawn(1, 1, 0), "bmp");
    bomb[18..26].copy_from_slice(&[30_000_u32.to_le_bytes(); 2].concat());
    assert!(load(bomb).unwrap_err().message.contains("30000 by 30000 pixels"));
    let png = encoded(&drawn(1, 1, 0), "png");
    assert!(load(&png[..png.len() / 2]).unwrap_err().message.contains("cannot read this picture"));
}

#[test]
fn a_picture_that_was_stretched_is_read_at_its_own_size() {
    let (generator, mut random) = (maze::KIND.generators[0], Random::seed_from_u64(17));
    for round in 0..24 {
        let [rows, cols] = [(); 2].map(|()| 2 * random.random_range(3..7) + 1);
        let recipe = Recipe::new(&maze::KIND, generator, Size::new(rows, cols), round);
        let board = recipe.make(&Default::default()).unwrap().board;
        let rows = format!("{:?}", board.map(|cell| if cell == b'#' { cell } else { b'.' }));
        let (wall, corridor) = [(2, 10), (3, 12), (5, 5)][round as usize % 3];
        let picture = painted(&rows, wall, corridor, 4);
        let mut size = [picture.width(), picture.height()];
        let side = &mut size[round as usize % 2];
        *side = (f64::from(*side) * random.random_range(0.8..2.2)) as u32;
        let filters = [
            FilterType::Nearest,
            FilterType::Triangle,
            FilterType::CatmullRom,
            FilterType::Lanczos3,
        ];
        let stretched = imageops::resize(&picture, size[0], size[1], filters[round as usize / 6]);
        assert_eq!(pasted(&stretched), format!("maze {rows}"), "round {round}");
    }
}

#[test]
fn a_photo_is_read_upright_in_each_of_its_eight_orientations() {
    let upright = DynamicImage::from(drawn(2, 10, 5));
    // How a camera stores a picture that each orientation turns upright.
    let stored = [
        upright.clone(),
        upright.fliph(),
        upright.rotate180(),
        upright.flipv(),
        upright.rotate90().fliph(),
        upright.rotate270(),
        upright.rotate270().fliph(),
        upright.rotate90(),
    ];
    for (orientation, picture) in (1..).zip(stored) {
        let exif = [
            &b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..],
            &[orientation, 0, 0, 0, 0, 0, 0, 0],
        ];
        let mut file = Vec::new();
        let mut encoder = JpegEncoder::new(&mut file);
        encoder.set_exif_metadata(exif.concat()).unwrap();
        picture.to_rgb8().write_with_encoder(encoder).unwrap();
        assert_eq!(sketch(load(file)), format!("maze {ROOMS}"), "orientation {orientation}");
    }
}
