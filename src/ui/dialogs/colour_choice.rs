//! A button that shows a colour, and opens a choice of others.

use eframe::egui::{Popup, PopupCloseBehavior, Response, Ui, vec2};

use crate::recording::Rgb;
use crate::ui::theme::{self, CONTROL_HEIGHT};
use crate::ui::widgets;
use crate::words::tr;

#[rustfmt::skip]
const COLOURS: [[u32; 6]; 3] = [
    [0xD8D2C4, 0xA9D18E, 0x8FC1EE, 0xD9B8E0, 0xF2A880, 0xF0E08A],
    [0xB08D62, 0x6FAE6A, 0x5B9BD5, 0xA583C4, 0xDB6F55, 0xC9A93F],
    [0x6B5138, 0x3F7A4F, 0x2F5F96, 0x654A85, 0x8F3A2B, 0x70757F],
];

fn swatch_button(ui: &mut Ui, name: &str, colour: Rgb) -> Response {
    let (response, _) =
        widgets::face(ui, vec2(36.0, CONTROL_HEIGHT), name, None, theme::Colours::of(ui).control);
    ui.painter().rect_filled(response.rect.shrink(3.0), 4, theme::colour(colour));
    response
}

pub fn colour_choice(ui: &mut Ui, name: &str, colour: &mut Rgb) {
    let button = swatch_button(ui, name, *colour).on_hover_text(tr!("Choose its colour"));
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        for row in COLOURS {
            ui.horizontal(|ui| {
                for offered in row.map(Rgb::hex) {
                    let name = offered.to_string();
                    if swatch_button(ui, &name, offered).on_hover_text(name).clicked() {
                        *colour = offered;
                        ui.close();
                    }
                }
            });
        }
        let (field, typed) =
            widgets::draft_field(ui, button.id.with("typed"), &colour.to_string(), |text| {
                widgets::field(text, 100.0).char_limit(7)
            });
        *colour =
            typed.filter(|_| field.changed()).and_then(|it| it.parse().ok()).unwrap_or(*colour);
        field.accessible_name(tr!("Any colour")).on_hover_text(tr!("Any colour, such as #8FC1EE"));
    });
}
