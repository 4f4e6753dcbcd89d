//! Colours, fonts and spacing.

use std::sync::Arc;

use eframe::egui::epaint::text::{FontTweak, VariationCoords};
use eframe::egui::{
    self, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Margin, Stroke,
    Style, TextStyle, Ui, vec2,
};
use epaint_default_fonts::{EGUI_ICONS, HACK_REGULAR};

use crate::puzzle::Tone;
use crate::recording::Rgb;

pub const ROUNDING: u8 = 6;
pub const CONTROL_HEIGHT: f32 = 28.0;
pub const PANEL_MARGIN: i8 = 16;

pub struct Colours {
    pub canvas: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub hover: Color32,
    /// Behind code and the judge's output.
    pub well: Color32,
    /// Behind the timeline, whose bars are in the board's colours.
    pub track: Color32,
    pub text: Color32,
    pub quiet: Color32,
    pub accent: Color32,
    /// The accent, where it must be read.
    pub accent_text: Color32,
    pub accent_fill: Color32,
    good: [Color32; 2],
    bad: [Color32; 2],
}

const fn hex(value: u32) -> Color32 {
    colour(Rgb::hex(value))
}

pub const fn colour(Rgb([red, green, blue]): Rgb) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// For text and icons on the accent colour.
pub const ON_ACCENT: Color32 = hex(0x12151A);

const DARK: Colours = Colours {
    canvas: hex(0x12151A),
    panel: hex(0x1B1F26),
    control: hex(0x262C36),
    hover: hex(0x333B49),
    well: hex(0x12151A),
    track: hex(0x12151A),
    text: hex(0xE6E9EE),
    quiet: hex(0x98A2B0),
    accent: hex(0xF2A324),
    accent_text: hex(0xF2A324),
    accent_fill: hex(0x45361C),
    good: [hex(0x6EE7B7), hex(0x14352A)],
    bad: [hex(0xFF9F88), hex(0x3F201C)],
};

const LIGHT: Colours = Colours {
    canvas: hex(0xDADEE6),
    panel: hex(0xF8F9FB),
    control: hex(0xE7EAF0),
    hover: hex(0xD8DDE6),
    well: hex(0xEDEFF4),
    track: hex(0x9099AB),
    text: hex(0x1B1F26),
    quiet: hex(0x566071),
    accent: hex(0xF2A324),
    accent_text: hex(0x8A5000),
    accent_fill: hex(0xFCE8C0),
    good: [hex(0x0A6647), hex(0xD8F1E5)],
    bad: [hex(0xA52A08), hex(0xFBE2DA)],
};

impl Colours {
    pub fn of(ui: &Ui) -> &'static Self {
        if ui.visuals().dark_mode { &DARK } else { &LIGHT }
    }

    /// The colour of the text, and that of the card behind it.
    pub fn toned(&self, tone: Tone) -> [Color32; 2] {
        match tone {
            Tone::Good => self.good,
            Tone::Neutral => [self.text, self.control],
            Tone::Bad => self.bad,
        }
    }

    pub fn error(&self) -> Color32 {
        self.bad[0]
    }
}

pub fn regular(size: f32) -> FontId {
    FontId::proportional(size)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

/// Takes effect from the next frame.
pub fn install(ctx: &egui::Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("code", HACK_REGULAR), ("icons", EGUI_ICONS)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    fonts.families.insert(FontFamily::Monospace, vec!["code".to_owned(), "icons".to_owned()]);
    for (name, weight, family) in
        [("regular", 400.0, regular(1.0).family), ("bold", 600.0, bold(1.0).family)]
    {
        let tweak =
            FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let font = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.to_owned(), Arc::new(font));
        fonts.families.insert(family, vec![name.to_owned(), "icons".to_owned()]);
    }
    ctx.set_fonts(fonts);
    ctx.style_mut_of(egui::Theme::Dark, |style| dress(style, &DARK));
    ctx.style_mut_of(egui::Theme::Light, |style| dress(style, &LIGHT));
    // Those keys zoom the board.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn dress(style: &mut Style, colours: &Colours) {
    style.text_styles = [
        (TextStyle::Small, regular(11.5)),
        (TextStyle::Body, regular(13.0)),
        (TextStyle::Button, regular(13.0)),
        (TextStyle::Heading, regular(17.0)),
        (TextStyle::Monospace, FontId::monospace(11.5)),
    ]
    .into();
    style.interaction.selectable_labels = false;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(8.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(CONTROL_HEIGHT, CONTROL_HEIGHT);
    spacing.menu_margin = Margin::same(6);
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 8.0;
    spacing.tooltip_width = 320.0;
    spacing.combo_height = 420.0;
    spacing.scroll.dormant_handle_opacity = 0.22;
    spacing.scroll.floating_width = 4.0;

    let visuals = &mut style.visuals;
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.panel;
    visuals.window_stroke = Stroke::new(1.0, colours.hover);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.extreme_bg_color = colours.well;
    visuals.text_edit_bg_color = Some(colours.control);
    visuals.weak_text_color = Some(colours.quiet);
    visuals.error_fg_color = colours.error();
    visuals.selection.bg_fill = colours.accent_fill;
    visuals.selection.stroke = Stroke::new(1.0, colours.accent_text);
    visuals.text_cursor.stroke.color = colours.text;
    // A blinking cursor would keep an idle window drawing.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, colours.panel, Stroke::new(1.0, colours.control)),
        (&mut widgets.inactive, colours.control, Stroke::NONE),
        (&mut widgets.hovered, colours.hover, Stroke::NONE),
        (&mut widgets.active, colours.hover, Stroke::new(1.0, colours.accent_text)),
        (&mut widgets.open, colours.hover, Stroke::NONE),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, outline);
        widget.fg_stroke = Stroke::new(1.5, colours.text);
        widget.corner_radius = CornerRadius::same(ROUNDING);
        widget.expansion = 0.0;
    }
    // An empty check box has only this to show it.
    widgets.inactive.bg_fill = colours.hover.lerp_to_gamma(colours.quiet, 0.2);
    widgets.hovered.bg_fill = colours.hover.lerp_to_gamma(colours.quiet, 0.35);
}
