//! The sizes of window at which the layout changes.

use eframe::egui::Context;

/// As a phone that is held upright.
pub fn is_narrow(ctx: &Context) -> bool {
    ctx.content_rect().width() < 700.0
}

/// As a phone that is held on its side.
pub fn is_short(ctx: &Context) -> bool {
    ctx.content_rect().height() < 420.0
}

pub fn is_small(ctx: &Context) -> bool {
    is_narrow(ctx) || is_short(ctx)
}

/// Two whole side panels would leave the board less than half of the window.
pub fn is_slim(ctx: &Context) -> bool {
    ctx.content_rect().width() < 1100.0
}

/// As a small laptop, where height matters more than the tools' names or the timeline's shape.
pub fn is_low(ctx: &Context) -> bool {
    ctx.content_rect().height() < 740.0
}
