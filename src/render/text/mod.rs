//! Text as lines of shaped glyphs: in the window's typeface, or a system font for what it lacks.

mod outlines;
mod writable;

use std::ops::Range;
use std::sync::{Arc, LazyLock, Mutex};

use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, Language};
use parley::{
    FontContext, FontData, FontFamilyName, FontWeight, GenericFamily, Glyph, Layout, LayoutContext,
    OverflowWrap, PositionedLayoutItem, Run, StyleProperty,
};
use skrifa::instance::NormalizedCoord;

use crate::{host, words};

pub use outlines::{Stencil, missing_letters};
pub use writable::{name_of, plain};

/// From the middle of a capital letter down to its baseline, as a share of the font's size.
pub const BASELINE: f32 = 0.364;
/// No line of a picture holds more, so the rest of a huge text is never shaped.
const MOST_LETTERS_A_LINE: usize = 500;
/// Our own name for the built-in font, so that no installed Inter is taken for it.
const FAMILY: &str = "Gridstep";
/// The font that the host fetches where there are no system fonts.
const FETCHED_FAMILY: &str = "Gridstep fetched";

static FONTS: LazyLock<Mutex<(FontContext, LayoutContext<()>)>> = LazyLock::new(|| {
    let mut collection = Collection::new(CollectionOptions::default());
    register(&mut collection, FAMILY, damascene_fonts_inter::INTER_VARIABLE);
    Mutex::new((FontContext { collection, source_cache: Default::default() }, LayoutContext::new()))
});

fn register(collection: &mut Collection, family: &str, font: &'static [u8]) {
    let named = FontInfoOverride { family_name: Some(family), ..FontInfoOverride::default() };
    collection.register_fonts(Blob::new(Arc::new(font)), Some(named));
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub size: f32,
    pub bold: bool,
}

/// One line, which starts at 0,0 on its baseline.
pub struct Line {
    pub font: Font,
    pub width: f32,
    pub parts: Vec<FontGlyphs>,
}

/// Glyphs from one font file.
pub struct FontGlyphs {
    pub file: FontData,
    /// Where a variable font is set on each of its axes.
    pub axes: Vec<NormalizedCoord>,
    pub glyphs: Vec<Glyph>,
    /// The bytes of the text that each glyph stands for.
    pub letters: Vec<Range<usize>>,
}

impl Font {
    pub fn scaled(self, factor: f32) -> Self {
        Self { size: self.size * factor, ..self }
    }

    pub fn line_height(self) -> f32 {
        (1.4 * self.size).round()
    }

    /// The text on one line, however wide.
    pub fn line(self, text: &str) -> Line {
        self.styled_line(text, &[])
    }

    fn styled_line(self, text: &str, styles: &[StyleProperty<'_, ()>]) -> Line {
        let layout = self.layout(text, None, styles);
        let items = layout.lines().take(1).flat_map(|line| line.items());
        let parts = items.filter_map(|item| {
            let PositionedLayoutItem::GlyphRun(part) = item else { return None };
            let axes = part.run().normalized_coords().iter();
            let lowered = |glyph: Glyph| Glyph { y: glyph.y - part.baseline(), ..glyph };
            Some(FontGlyphs {
                file: part.run().font().clone(),
                axes: axes.map(|axis| NormalizedCoord::from_bits(axis.to_bits())).collect(),
                glyphs: part.positioned_glyphs().map(lowered).collect(),
                letters: letters(part.run()),
            })
        });
        Line { font: self, width: layout.width(), parts: parts.collect() }
    }

    /// The room for a line. Letters that no font here has may be as wide as high elsewhere.
    pub fn room_for(self, text: &str) -> f32 {
        const SIZE: f32 = 16.0;
        let line = Self { size: SIZE, ..self }.line(text);
        self.size * if line.is_drawable() { line.width / SIZE } else { text.chars().count() as f32 }
    }

    /// The width that words are held to where the reader's own font draws them, so that a wide
    /// one does not run off a label's plate. A number or a single letter has room to spare.
    pub fn held_width(self, text: &str) -> Option<f32> {
        let is_words = text.chars().nth(1).is_some() && text.chars().any(char::is_alphabetic);
        is_words.then(|| self.room_for(text))
    }

    /// Someone's text as one paragraph of this width. An ellipsis ends it if it is cut short.
    pub fn wrapped(self, text: &str, width: f32, most_lines: usize) -> Vec<String> {
        let text = plain(text, most_lines * MOST_LETTERS_A_LINE);
        let text = text.split(['\n', '\u{2028}', '\u{2029}']).collect::<Vec<&str>>().join(" ");
        let breaks = self.breaks(&text, width);
        let line = |(index, range): (usize, &Range<usize>)| {
            let line = text[range.clone()].trim_end();
            if index + 1 < most_lines || index + 1 == breaks.len() {
                return line.to_owned();
            }
            let fits = self.breaks(line, width - self.size).into_iter().next().unwrap_or_default();
            format!("{}…", line[fits].trim_end())
        };
        breaks.iter().enumerate().take(most_lines).map(line).collect()
    }

    fn breaks(self, text: &str, width: f32) -> Vec<Range<usize>> {
        let layout = self.layout(text, Some(width.max(self.size)), &[]);
        let ranges = layout.lines().map(|line| line.text_range());
        ranges.filter(|range| text.get(range.clone()).is_some_and(|it| !it.is_empty())).collect()
    }

    fn layout(
        self,
        text: &str,
        width: Option<f32>,
        styles: &[StyleProperty<'_, ()>],
    ) -> Layout<()> {
        let (fonts, scratch) = &mut *host::lock(&FONTS);
        if let Some(font) = host::fonts::fetched_for(text)
            && fonts.collection.family_id(FETCHED_FAMILY).is_none()
        {
            register(&mut fonts.collection, FETCHED_FAMILY, font);
        }
        let mut builder = scratch.ranged_builder(fonts, text, 1.0, false);
        let [own, fetched] = [FAMILY, FETCHED_FAMILY].map(FontFamilyName::named);
        builder.push_default(&[own, fetched, GenericFamily::SansSerif.into()][..]);
        builder.push_default(StyleProperty::FontSize(self.size));
        builder.push_default(FontWeight::new(if self.bold { 650.0 } else { 400.0 }));
        builder.push_default(StyleProperty::Locale(
            Language::parse(words::language().font_locale()).ok(),
        ));
        builder.push_default(OverflowWrap::Anywhere);
        styles.iter().for_each(|style| builder.push_default(style.clone()));
        let mut layout = builder.build(text);
        layout.break_all_lines(width);
        layout
    }
}

/// A ligature stands for all its letters, and the further glyphs of one letter for none.
fn letters(run: &Run<'_, ()>) -> Vec<Range<usize>> {
    let mut groups: Vec<(Range<usize>, usize)> = Vec::new();
    for cluster in run.clusters() {
        match (cluster.glyphs().count(), groups.last_mut()) {
            (0, Some((range, _))) => range.end = cluster.text_range().end,
            (count, _) => groups.push((cluster.text_range(), count)),
        }
    }
    if run.is_rtl() {
        groups.reverse();
    }
    let each = |(range, count): (Range<usize>, usize)| {
        std::iter::once(range).chain(std::iter::repeat(0..0)).take(count)
    };
    groups.into_iter().flat_map(each).collect()
}

impl Line {
    /// In fat letters that stand well apart, unless their script joins them.
    pub fn heavy(text: &str, size: f32) -> Self {
        let is_joined = text.chars().any(|letter| matches!(letter, '\u{600}'..='\u{DFF}'));
        let styles = [
            StyleProperty::FontWeight(FontWeight::EXTRA_BOLD),
            StyleProperty::LetterSpacing(if is_joined { 0.0 } else { 0.08 * size }),
        ];
        Font { size, bold: true }.styled_line(text, &styles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FONT: Font = Font { size: 20.0, bold: false };

    #[test]
    fn letters_are_kerned_and_marks_join_them() {
        let width = |text| FONT.line(text).width;
        assert!(width("AV") < width("A") + width("V") - 0.5);
        assert_eq!(width("e\u{301}"), width("é"));
        assert!(Font { bold: true, ..FONT }.line("Maze").width > width("Maze"));
    }

    #[test]
    fn text_wraps_at_words_and_ends_in_an_ellipsis_where_it_is_cut() {
        let width = FONT.line("three four").width + 1.0;
        let wrapped = |lines| FONT.wrapped("one\ntwo three four five", width, lines);
        assert_eq!(wrapped(3), ["one two", "three four", "five"]);
        assert_eq!(wrapped(2), ["one two", "three…"]);
        assert!(FONT.wrapped(" \0\n", width, 2).is_empty());
    }

    #[test]
    fn any_text_keeps_to_its_room() {
        for piece in ["W", "迷宮", "متاهة ", "a\u{301}\u{301}", "\u{202E}x\u{2028}", "👩‍👩‍👧"]
        {
            let lines = FONT.wrapped(&piece.repeat(100_000), 200.0, 2);
            assert!(lines.len() == 2 && lines[1].ends_with('…'), "{lines:?}");
            assert!(lines.iter().all(|line| FONT.line(line).width <= 201.0), "{lines:?}");
        }
    }
}
