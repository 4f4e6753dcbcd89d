//! A sheet as SVG.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::sheet::{DrawnBoard, Ground, PAPER, Sheet, TextAnchor, TextLine, rounded};
use super::text::{BASELINE, Font, plain};
use super::underlay::Embedded;
use super::{ExportError, raster};
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::Underlay;
use crate::recording::Rgb;
use crate::render::detail::RULING;
use crate::render::{Point, Shape};
use crate::words;

/// Past this many squares, they are embedded as a PNG, which is smaller and quicker to open.
const MOST_SQUARES: usize = 256 * 256;

pub fn write(sheet: &Sheet) -> Result<String, ExportError> {
    let Sheet { width, height, .. } = sheet;
    let language = words::language().code();
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" xml:lang="{language}" font-family="Inter, 'Segoe UI', Helvetica, Arial, sans-serif" stroke-linecap="round" stroke-linejoin="round">"#
        ),
        format!("<title>{}</title>", escaped(&sheet.name)),
        format!(r#"<rect width="{width}" height="{height}" fill="{PAPER}"/>"#),
    ];
    for layer in &sheet.layers {
        lines.push(format!(r#"<g transform="translate({})">"#, pair(layer.origin)));
        if let Some(ground) = &layer.ground {
            lines.extend(squares(ground)?);
            if let Some(underlay) = &ground.underlay {
                lines.push(image(underlay, layer.cell, ground.extent())?);
            }
        }
        lines.extend(layer.shapes.iter().map(|shape| element(layer, shape)));
        lines.push("</g>".into());
    }
    lines.extend(sheet.labels.iter().map(|label| text(label, None)));
    Ok(lines.join("\n") + "\n</svg>\n")
}

fn escaped(text: &str) -> String {
    quick_xml::escape::partial_escape(plain(text, usize::MAX)).into_owned()
}

fn pair(point: Point) -> String {
    format!("{} {}", rounded(point.x), rounded(point.y))
}

fn squares(ground: &Ground) -> Result<Vec<String>, ExportError> {
    let (Size { rows, cols }, side) = (ground.colours.size(), ground.side as i32);
    let (width, height) = (cols * side, rows * side);
    if ground.colours.size().area() > MOST_SQUARES {
        let png = BASE64_STANDARD.encode(raster::png(&ground.colours, &Progress::default())?);
        return Ok(vec![format!(
            r#"<image width="{width}" height="{height}" style="image-rendering:pixelated" href="data:image/png;base64,{png}"/>"#
        )]);
    }
    let path = |(fill, stretches): (Rgb, Vec<[usize; 3]>)| {
        let outline =
            |[col, row, length]: [usize; 3]| format!("M{col} {row}h{length}v1h-{length}z");
        let path: String = stretches.into_iter().map(outline).collect();
        format!(
            r#"<path transform="scale({side})" shape-rendering="crispEdges" fill="{fill}" d="{path}"/>"#
        )
    };
    let mut elements: Vec<String> = ground.stretches().into_iter().map(path).collect();
    if ground.ruled {
        let across = (1..rows).map(|row| format!("M0 {}.5h{width}", row * side));
        let down = (1..cols).map(|col| format!("M{}.5 0v{height}", col * side));
        let (path, (ink, percent)) = (across.chain(down).collect::<String>(), RULING);
        let opacity = percent as f32 / 100.0;
        elements.push(format!(r#"<path stroke="{ink}" stroke-opacity="{opacity}" d="{path}"/>"#));
    }
    Ok(elements)
}

/// Cut off at the edges of a board of this width and height.
fn image(underlay: &Underlay, cell: f32, [right, bottom]: [f32; 2]) -> Result<String, ExportError> {
    let Embedded { png, width, height, matrix, opacity } = Embedded::new(underlay, cell)?;
    let matrix = matrix.map(|number| (number * cell).to_string()).join(" ");
    Ok(format!(
        r#"<svg width="{right}" height="{bottom}"><image width="{width}" height="{height}" transform="matrix({matrix})" opacity="{opacity}" href="data:image/png;base64,{png}"/></svg>"#
    ))
}

fn element(layer: &DrawnBoard, shape: &Shape) -> String {
    let length = |cells: f32| rounded(cells * layer.cell);
    let place = |point: Point| Point { x: length(point.x), y: length(point.y) };
    let stroked = |width: f32, colour: Rgb| {
        format!(r#"fill="none" stroke="{colour}" stroke-width="{}""#, length(width))
    };
    let circle = |centre: Point, radius: f32, paint: String| {
        let (Point { x, y }, radius) = (place(centre), length(radius));
        format!(r#"<circle cx="{x}" cy="{y}" r="{radius}" {paint}/>"#)
    };
    match *shape {
        Shape::Disc { centre, radius, colour } => {
            circle(centre, radius, format!(r#"fill="{colour}""#))
        }
        Shape::Ring { centre, radius, width, colour } => {
            circle(centre, radius, stroked(width, colour))
        }
        Shape::Rectangle { centre, width, height, rounding, colour } => {
            let Point { x, y } = place(centre.moved(-width / 2.0, -height / 2.0));
            let [width, height, rounding] = [width, height, rounding].map(length);
            format!(
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{rounding}" fill="{colour}"/>"#
            )
        }
        Shape::Line { ref points, width, colour } => {
            let points: Vec<String> = points.iter().map(|&point| pair(place(point))).collect();
            format!(r#"<polyline points="{}" {}/>"#, points.join(" "), stroked(width, colour))
        }
        Shape::Text { centre, text: ref words, size, bold, colour } => {
            let (at, font) = (place(centre), Font { size: length(size), bold });
            let label =
                TextLine { at, anchor: TextAnchor::Middle, text: words.clone(), font, colour };
            text(&label, font.held_width(words))
        }
    }
}

fn text(label: &TextLine, width: Option<f32>) -> String {
    let held =
        |width| format!(r#" textLength="{}" lengthAdjust="spacingAndGlyphs""#, rounded(width));
    let held = width.map(held).unwrap_or_default();
    let anchor = match label.anchor {
        TextAnchor::Start => "start",
        TextAnchor::Middle => "middle",
        TextAnchor::End => "end",
    };
    let (x, y) = (rounded(label.at.x), rounded(label.at.y + BASELINE * label.font.size));
    let (size, weight) = (rounded(label.font.size), if label.font.bold { 600 } else { 400 });
    format!(
        r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" font-weight="{weight}" fill="{}"{held}>{}</text>"#,
        label.colour,
        escaped(&label.text)
    )
}
