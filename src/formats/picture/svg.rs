//! An SVG as pixels. Nothing outside the file is ever read.

use image::RgbaImage;
use resvg::usvg::{self, ImageHrefResolver, Resolvers, roxmltree};
use tiny_skia::{Color, Pixmap, Transform};

use super::source::SourcePicture;
use super::svg_cost;
use crate::formats::error::Fault;
use crate::formats::{ReadError, decode_text};
use crate::puzzle::Underlay;
use crate::words::tr;

const MOST_BYTES: usize = 16 << 20;
/// A smaller drawing is enlarged, so that its finest lines are whole pixels.
const LEAST_SIDE: f32 = 800.0;
/// These can take any time to draw, and none of them makes a wall.
const LEFT_OUT: &str =
    "* { filter: none !important; mask: none !important; marker: none !important }";
const NO_CLIPS: &str = "* { clip-path: none !important }";

/// Whether the first element is `svg`.
pub fn is_svg(bytes: &[u8]) -> bool {
    let opening = decode_text(&bytes[..bytes.len().min(16 << 10)]);
    let mut rest = opening.trim_start();
    let is_xml = rest.starts_with('<');
    while is_xml && let Some((_, tag)) = rest.split_once('<') {
        rest = match tag.strip_prefix("!--") {
            Some(comment) => comment.split_once("-->").map_or("", |(_, after)| after),
            None if tag.starts_with(['?', '!']) => tag,
            None => return tag.starts_with("svg"),
        };
    }
    false
}

pub fn draw(bytes: &[u8]) -> Result<SourcePicture, ReadError> {
    let too_much = || ReadError::new(tr!("this SVG is too intricate to draw; save it as a PNG"));
    if bytes.len() > MOST_BYTES {
        return Err(too_much());
    }
    let text = decode_text(bytes);
    let document = parse(&text)?;
    let sheets = svg_cost::style_sheets(&document);
    svg_cost::check_reading(&document, &sheets).ok_or_else(too_much)?;
    // What a style sheet refers to has not been counted.
    let more = if sheets.contains("url(") { NO_CLIPS } else { "" };
    let options =
        usvg::Options { style_sheet: Some([LEFT_OUT, more].concat()), ..Default::default() };
    let image_href = ImageHrefResolver {
        resolve_data: Box::new(|_, _, _, _| None),
        resolve_string: Box::new(|_, _, _| None),
    };
    let tree = usvg::Tree::from_xmltree(&document, &options, &Resolvers { image_href })
        .map_err(|cause| ReadError::new(tr!("cannot read this SVG: {cause}", cause)))?;

    let longest = tree.size().width().max(tree.size().height());
    let enlarged = (LEAST_SIDE / longest).log2().ceil().max(0.0).exp2();
    let density = enlarged.min(Underlay::LONGEST_SIDE as f32 / longest);
    let pixels = |length: f32| ((length * density).round() as u32).clamp(1, Underlay::LONGEST_SIDE);
    let (width, height) = (pixels(tree.size().width()), pixels(tree.size().height()));
    let transform = Transform::from_scale(density, density);
    svg_cost::check_drawing(tree.root(), transform, [width, height]).ok_or_else(too_much)?;
    let mut pixmap = Pixmap::new(width, height).ok_or_else(too_much)?;
    pixmap.fill(Color::WHITE);
    resvg::render(&tree, transform, &mut pixmap.as_mut());
    let pixels = RgbaImage::from_raw(width, height, pixmap.take()).ok_or_else(too_much)?;

    let is_left_out = |node: roxmltree::Node<'_, '_>| {
        matches!(node.tag_name().name(), "text" | "image" | "filter" | "mask" | "marker")
    };
    let notice = (document.descendants().any(is_left_out))
        .then(|| tr!("Drew the SVG's shapes, without its text, images, links or effects."));
    Ok(SourcePicture {
        density,
        notices: notice.into_iter().collect(),
        ..SourcePicture::of(pixels)
    })
}

fn parse(text: &str) -> Result<roxmltree::Document<'_>, ReadError> {
    const MOST_NODES: u32 = 1_000_000;
    // An entity may name a file, or expand without end.
    if let Some(at) = text.find("<!ENTITY") {
        let message = tr!("entities are not followed; save this as a plain SVG, or as a PNG");
        return Err(Fault::at(&text[at..], message).placed_in(text));
    }
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MOST_NODES,
        ..Default::default()
    };
    roxmltree::Document::parse_with_options(text, options).map_err(|cause| {
        let roxmltree::TextPos { row, col } = cause.pos();
        ReadError::new(tr!("cannot read this SVG: {cause}", cause)).at(row as usize, col as usize)
    })
}
