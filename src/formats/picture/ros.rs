//! A robot's map, as ROS saves it: a grey picture, and a YAML file that says what the greys mean.

use std::path::Path;

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::Marker;

use super::ink::Ink;
use super::lattice::PixelLattice;
use super::source::{SourcePicture, is_netpbm};
use super::{Tracing, map_tiles};
use crate::formats::{Format, Loaded, ReadError, decode_text, load_bytes};
use crate::grid::Grid;
use crate::host::Storage;
use crate::puzzle::{Kinds, Puzzle, Scale};
use crate::words::{quoted, tr};

const MOST_YAML_BYTES: usize = 64 << 10;
/// What ROS writes where the robot has not looked. ROS 2 writes thresholds that would call it free.
const UNEXPLORED: u8 = 205;

pub fn is_pgm(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'2' | b'5', ..]) && is_netpbm(bytes)
}

pub fn is_yaml(bytes: &[u8], file: Option<&Path>) -> bool {
    let lines = || bytes[..bytes.len().min(MOST_YAML_BYTES)].split(|&byte| byte == b'\n');
    let keys = [&b"image:"[..], b"resolution:"].into_iter();
    let found = keys.filter(|key| lines().any(|line| line.starts_with(key))).count();
    found + usize::from(Format::Ros.names(file)) >= 2
}

/// What the YAML file says.
pub struct Description {
    image: Option<String>,
    /// The metres in a pixel.
    resolution: Option<f64>,
    negate: bool,
    /// The values are percentages, not shades.
    is_raw: bool,
    occupied: f64,
    free: f64,
}

impl Default for Description {
    fn default() -> Self {
        let (image, resolution, negate, is_raw) = Default::default();
        Self { image, resolution, negate, is_raw, occupied: 0.65, free: 0.196 }
    }
}

/// Reads a map from either of its files. `None` if `bytes`, which are those of `path`, are neither.
pub fn load(
    storage: &dyn Storage,
    path: &Path,
    bytes: &[u8],
    tracing: Tracing,
    kinds: Kinds,
) -> Option<Result<Loaded, ReadError>> {
    let described = |yaml: &Path, bytes: &[u8]| {
        Description::parse(bytes).map_err(|error| error.in_file(Some(yaml)))
    };
    let read_in = |file: &Path, bytes: &[u8], description: &Description| {
        read(bytes, description, tracing, kinds).map_err(|error| error.in_file(Some(file)))
    };
    if is_pgm(bytes) {
        let mut beside = ["yaml", "yml"].map(|ending| path.with_extension(ending)).into_iter();
        let yaml = beside.find(|yaml| yaml != path && storage.exists(yaml))?;
        let description = load_bytes(storage, &yaml).and_then(|text| described(&yaml, &text));
        return Some(description.and_then(|description| read_in(path, bytes, &description)));
    }
    is_yaml(bytes, Some(path)).then(|| {
        let description = described(path, bytes)?;
        let image = Path::new(description.image.as_deref().ok_or_else(|| {
            ReadError::new(tr!("a ROS map names its picture, as in \"image: map.pgm\""))
                .in_file(Some(path))
        })?);
        // ROS often writes a path that holds only on the robot.
        let named = path.parent().unwrap_or(path).join(image);
        let beside = image.file_name().map(|name| path.with_file_name(name));
        let file =
            beside.filter(|it| !storage.exists(&named) && storage.exists(it)).unwrap_or(named);
        read_in(&file, &load_bytes(storage, &file)?, &description)
    })
}

pub fn read(
    picture: &[u8],
    description: &Description,
    tracing: Tracing,
    kinds: Kinds,
) -> Result<Loaded, ReadError> {
    let (map, picture) = (map_tiles(kinds)?, SourcePicture::decode(picture)?);
    let mut unexplored = 0_u64;
    let inks = picture.colours().iter().map(|&colour| {
        let is_free = description.is_free(colour, tracing.threshold);
        unexplored += u64::from(is_free.is_none());
        if is_free == Some(true) { Ink::Light } else { Ink::Dark }
    });
    let mut inks = Grid::from_cells(picture.size(), inks.collect());
    let (lattice, board) = picture
        .reduce(&mut inks, tracing, map, |inks| PixelLattice::even(inks.size().rect(), 1.0))?;

    let (cells, mut puzzle) = (board.size(), Puzzle::new(map.kind, board));
    let side = f64::from(tracing.cell_size.unwrap_or(1.0).max(1.0));
    let metres = description.resolution.map(|metres| (metres * side * 1e6).round() / 1e6);
    puzzle.details.scale = metres.map(Scale::new).transpose().map_err(ReadError::new)?;
    let mut notices = vec![match metres {
        Some(metres) => {
            tr!("Read a ROS map of {cells} cells, each {metres} m wide.", cells, metres)
        }
        None => tr!("Read a ROS map of {cells} cells, with no .yaml to give its scale.", cells),
    }];
    if unexplored > 0 {
        notices.push(tr!("Unexplored grey blocks the way ({n} pixel)."
            | "Unexplored grey blocks the way ({n} pixels)." % unexplored));
    }
    let loaded = picture.finish(puzzle, &lattice, tracing.underlay, notices)?;
    Ok(Loaded { format: Format::Ros, ..loaded })
}

impl Description {
    /// `None` where it is unexplored. The user's `threshold` overrules the file's.
    fn is_free(&self, [red, green, blue, alpha]: [u8; 4], threshold: Option<u8>) -> Option<bool> {
        let shade = (f64::from(red) + f64::from(green) + f64::from(blue)) / 3.0;
        let occupancy = match self {
            Self { is_raw: true, .. } => shade / 100.0,
            Self { negate: true, .. } => shade / 255.0,
            _ => 1.0 - shade / 255.0,
        };
        let is_marked = alpha < u8::MAX || !self.negate && shade == f64::from(UNEXPLORED);
        match threshold {
            Some(percent) => Some(1.0 - occupancy > f64::from(percent) / 100.0),
            None if is_marked || occupancy > 1.0 => None,
            None if occupancy > self.occupied => Some(false),
            None => (occupancy < self.free).then_some(true),
        }
    }

    /// Takes the plain values of the outermost mapping, so aliases are never expanded.
    fn parse(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > MOST_YAML_BYTES {
            return Err(ReadError::new(tr!("this is too long to describe a ROS map")));
        }
        let text = decode_text(bytes);
        let at = |marker: Marker, message: String| {
            ReadError::new(message).at(marker.line(), marker.col() + 1)
        };
        let (mut parser, mut description) = (Parser::new_from_str(&text), Self::default());
        let (mut depth, mut key) = (0, None);
        loop {
            let (event, marker) = parser.next_token().map_err(|fault| {
                at(*fault.marker(), tr!("this is not YAML: {cause}", cause = fault.info()))
            })?;
            match event {
                Event::StreamEnd | Event::DocumentEnd => break,
                Event::MappingStart(..) | Event::SequenceStart(..) => depth += 1,
                Event::MappingEnd | Event::SequenceEnd => (depth, key) = (depth - 1, None),
                Event::Scalar(word, ..) if depth == 1 => match key.take() {
                    None => key = Some(word),
                    Some(key) => description.set(&key, word).map_err(|fault| at(marker, fault))?,
                },
                _ => key = None,
            }
        }
        let lacks = || ReadError::new(tr!("a ROS map gives its scale, as in \"resolution: 0.05\""));
        description.resolution.ok_or_else(lacks).map(|_| description)
    }

    fn set(&mut self, key: &str, value: String) -> Result<(), String> {
        let number = value.parse::<f64>().ok();
        let share = || {
            number.filter(|it| (0.0..=1.0).contains(it)).ok_or_else(|| {
                tr!("{key} is a number from 0 to 1, not {value}", key, value = quoted(&value))
            })
        };
        match (key, value.to_ascii_lowercase().as_str()) {
            ("image", _) => self.image = Some(value.clone()),
            ("resolution", _) => {
                self.resolution = Some(Scale::new(number.unwrap_or(f64::NAN))?.metres());
            }
            ("occupied_thresh", _) => self.occupied = share()?,
            ("free_thresh", _) => self.free = share()?,
            ("mode", mode) => self.is_raw = mode == "raw",
            ("negate", word @ ("true" | "false")) => self.negate = word == "true",
            ("negate", _) => self.negate = share()? > 0.0,
            _ => {}
        }
        Ok(())
    }
}
