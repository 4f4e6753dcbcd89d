//! The options that give `generate` an outline or a drawing to follow.

use std::path::{Path, PathBuf};

use super::files;
use super::values::Pair;
use crate::formats::{Hints, SourcePicture};
use crate::puzzle::{Guide, Kinds, Mask, MaskShape, Puzzle};
use crate::render::text_mask;
use crate::words::{self, phrase};

#[derive(clap::Args)]
#[group(id = "guide", multiple = false)]
#[command(next_help_heading = "Outlines and drawings")]
pub(super) struct GuideOptions {
    /// An outline: what is dark in a picture, or painted in a puzzle
    #[arg(long, value_name = "FILE")]
    mask: Option<PathBuf>,
    /// An outline: heart, circle or star
    #[arg(long, value_name = "NAME", value_parser = shape)]
    shape: Option<MaskShape>,
    /// An outline: these words, with their letters bridged
    #[arg(long, value_name = "WORDS")]
    text: Option<String>,
    /// The path that is drawn in FILE becomes the only solution
    #[arg(long, value_name = "FILE")]
    route: Option<PathBuf>,
    /// Keep the rooms and walls that are drawn in FILE, and fill the rest
    #[arg(long, value_name = "FILE")]
    around: Option<PathBuf>,
}

fn shape(name: &str) -> Result<MaskShape, String> {
    words::named(phrase!("shape"), name, MaskShape::ALL, |shape| shape.name())
}

impl GuideOptions {
    /// `map` says which tile each symbol of a file is.
    pub(super) fn read(&self, kinds: Kinds, map: &[Pair]) -> Result<Option<Guide>, String> {
        let drawn = |file: &Path| drawing(&files::bytes_of(file)?, file, kinds, map);
        Ok(Some(match self {
            Self { mask: Some(file), .. } => Guide::Inside(mask(file, kinds, map)?),
            Self { shape: Some(shape), .. } => Guide::Inside(words::in_english(|| shape.mask())),
            Self { text: Some(text), .. } => Guide::Inside(text_mask(text)?),
            Self { route: Some(file), .. } => Guide::Route(drawn(file)?),
            Self { around: Some(file), .. } => Guide::Around(drawn(file)?),
            _ => return Ok(None),
        }))
    }
}

fn mask(file: &Path, kinds: Kinds, map: &[Pair]) -> Result<Mask, String> {
    let bytes = files::bytes_of(file)?;
    match SourcePicture::decode(&bytes) {
        Ok(picture) => Ok(picture.mask()),
        Err(error) if SourcePicture::is_in(&bytes) => Err(format!("{}: {error}", file.display())),
        Err(_) => Mask::of_painted(&drawing(&bytes, file, kinds, map)?),
    }
}

/// A drawing need have no markers, so it is read as the first kind if it can be.
fn drawing(bytes: &[u8], file: &Path, kinds: Kinds, map: &[Pair]) -> Result<Puzzle, String> {
    let read = |kind| {
        let symbols = map.iter().map(|pair| (pair.name.clone(), pair.value.clone())).collect();
        files::read(bytes, file, kinds, &Hints { kind, symbols, ..Hints::default() })
    };
    let loaded = read(kinds.iter().next()).or_else(|error| read(None).or(Err(error)))?;
    loaded.cases.first().cloned().ok_or_else(|| files::holds_nothing(file))
}
