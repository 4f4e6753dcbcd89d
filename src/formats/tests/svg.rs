use super::pictures::encoded;
use super::*;

const WALLS: &str = r#"<path d="M3 1H5V5M3 5H1V1M3 1V3" fill="none" stroke="black" stroke-width="0.4" stroke-linecap="square"/>"#;
const MAZE: &str = "maze #S###/#.#.#/#.#.#/#...#/###X#";

fn svg(contents: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 6 6">{contents}</svg>"#)
}

#[test]
fn an_svg_opens_as_a_picture() {
    let prolog =
        "\u{FEFF}<?xml version=\"1.0\"?>\n<!-- <b> -->\n<!DOCTYPE svg PUBLIC \"a\" \"b.dtd\">\n";
    assert_eq!(sketch(load(prolog.to_owned() + &svg(WALLS))), MAZE);
}

#[test]
fn its_links_are_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    let (png, inner) = (folder.path().join("black.png"), folder.path().join("black.svg"));
    std::fs::write(&png, encoded(&image::RgbaImage::new(4, 4), "png")).unwrap();
    std::fs::write(&inner, svg(r#"<rect id="all" width="6" height="6"/>"#)).unwrap();
    let (png, inner) = (png.display(), inner.display());
    let links = format!(
        r#"<image href="{png}" width="6" height="6"/><image href="{inner}" width="6" height="6"/><use href="{inner}#all"/>"#
    );
    let loaded = load(svg(&(links + WALLS))).unwrap();
    assert!(loaded.notices.concat().contains("without its text, images, links"));
    assert_eq!(sketch(Ok(loaded)), MAZE);

    let entity = format!("<!DOCTYPE svg [\n<!ENTITY more SYSTEM \"{inner}\">]>{}", svg("&more;"));
    assert_refused(&[(&entity, (2, 1), "entities"), ("<svg>\n<g></svg>", (2, 4), "this SVG")]);
}

#[test]
fn what_would_take_too_long_is_refused_or_left_out() {
    let doubling =
        |n: usize| format!(r##"<g id="g{}"><use href="#g{n}"/><use href="#g{n}"/></g>"##, n + 1);
    let square = r#"<rect id="g0" width="6" height="6"/>"#.to_owned();
    for contents in [
        square.clone() + &(0..28).map(doubling).collect::<String>(),
        square.repeat(5000),
        "<g>".repeat(20_000) + &"</g>".repeat(20_000),
        r#"<pattern id="p" width="9000" height="9000" patternUnits="userSpaceOnUse"><rect width="1" height="1"/></pattern><rect width="6" height="6" fill="url(#p)"/>"#.into(),
    ] {
        assert!(sketch(load(svg(&contents))).contains("too intricate"), "{contents:.60}");
    }
    let flood = r#"<filter id="f"><feFlood/></filter><g style="filter: url(#f) !important">"#;
    assert_eq!(sketch(load(svg(&format!("{flood}{WALLS}</g>")))), MAZE);
    let vast = r#"<svg xmlns="http://www.w3.org/2000/svg" width="1e9" height="1e6"/>"#;
    let (underlay, _) = SourcePicture::decode(vast.as_bytes())
        .unwrap()
        .under(crate::grid::Size::new(1, 1))
        .unwrap();
    assert_eq!(underlay.picture.size().cols, 4096);
}
