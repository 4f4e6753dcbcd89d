//! A picture in a dialog, made in the background from the dialog's choices.

use std::time::Duration;

use eframe::egui::{Align2, Color32, Context, Rect, Role, Sense, TextureHandle, Ui, WidgetInfo};

use crate::editor::{Background, Job};
use crate::grid::Size;
use crate::progress::Progress;
use crate::puzzle::Puzzle;
use crate::render::{Geometry, MarkedBoard, Pixels, export, resized};
use crate::ui::paint::{self, Placement};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets;
use crate::words::tr;

const SIDE: i32 = 512;
/// Thin walls are drawn at twice the size of a preview, so that they are even once it is reduced.
const SHARP_SIDE: i32 = 760;
/// From here on, markers have their letters and keys their shapes.
const LEAST_LETTERED_CELL: i32 = 24;

type Made<T> = Result<(T, Option<Pixels>), String>;

/// Holds a `T` made from the choices `K`, with its picture if it has one.
pub struct Preview<K, T> {
    choices: Option<K>,
    job: Option<Job<Made<T>>>,
    made: Option<Result<(T, Option<TextureHandle>), String>>,
    /// The picture has a pixel a cell.
    is_crisp: bool,
}

/// The puzzle without its run.
pub fn board_pixels(puzzle: &Puzzle) -> Pixels {
    let size = puzzle.size();
    let cell = SHARP_SIDE / size.longest_side().max(1);
    if (cell >= LEAST_LETTERED_CELL || Geometry::of(&puzzle.details, cell as f32).is_thin())
        && let Ok(pixels) = export::plain_picture(puzzle, cell as u32)
    {
        return pixels;
    }
    let stride = (size.longest_side() + SIDE - 1) / SIDE;
    MarkedBoard::bare(&puzzle.tiles, &puzzle.board).pixels(size.rect(), stride.max(1), true)
}

/// At most `side` pixels a side, each the mean of a block. A texture would only skip pixels.
pub fn shrunk(pixels: &Pixels, side: i32) -> Pixels {
    let stride = (pixels.size().longest_side() + side - 1) / side;
    resized(pixels, pixels.size().in_blocks(stride))
}

impl<K: Clone + PartialEq + Send + 'static, T: Send + 'static> Preview<K, T> {
    pub fn crisp() -> Self {
        Self { choices: None, job: None, made: None, is_crisp: true }
    }

    pub fn smooth() -> Self {
        Self { is_crisp: false, ..Self::crisp() }
    }

    /// Starts again if the choices have changed. The old picture stays until the new is ready.
    pub fn follow<P: Into<Option<Pixels>>>(
        &mut self,
        ctx: &Context,
        background: &Background,
        choices: &K,
        make: impl FnOnce(K, &Progress) -> Result<(T, P), String> + Send + 'static,
    ) {
        if let Some(made) = self.job.as_ref().and_then(Job::poll) {
            let texture = |pixels: Pixels| paint::texture(ctx, &pixels, self.is_crisp);
            let with_texture = |(value, pixels): (T, Option<Pixels>)| (value, pixels.map(texture));
            (self.made, self.job) = (Some(made.flatten().map(with_texture)), None);
        }
        match &self.job {
            _ if self.choices.as_ref() == Some(choices) => {}
            // One at a time, so that dragging a size does not start a crowd of them.
            Some(job) => job.progress.cancel(),
            None => {
                let theirs = self.choices.insert(choices.clone()).clone();
                self.job = Some(Job::start(background, move |progress| {
                    make(theirs, progress).map(|(value, pixels)| (value, pixels.into()))
                }));
            }
        }
        if let Some(job) = &self.job {
            self.choices.take_if(|_| job.progress.check().is_err());
            ctx.request_repaint_after(Duration::from_millis(100));
        }
    }

    /// What the present choices gave, once it is ready.
    pub fn value(&self) -> Option<&T> {
        self.latest().filter(|_| self.job.is_none())
    }

    /// What the picture is of, even while a newer one is being made.
    pub fn latest(&self) -> Option<&T> {
        self.made.as_ref()?.as_ref().ok().map(|(value, _)| value)
    }

    pub fn paint(&self, ui: &Ui, rect: Rect) {
        let (colours, painter) = (Colours::of(ui), ui.painter());
        let texture = match &self.made {
            Some(Ok((_, Some(texture)))) => texture,
            Some(Err(error)) if self.job.is_none() => {
                return message(ui, rect, widgets::sentence(error), colours.error());
            }
            _ => return message(ui, rect, tr!("Drawing…"), colours.quiet),
        };
        let [cols, rows] = texture.resolution();
        let size = Size::new(rows as i32, cols as i32);
        let place = Placement::fitting(size, rect.shrink(8.0));
        painter.rect_filled(rect, 8, colours.canvas);
        paint::stretch(painter, texture, place.block(size.rect()));
        // The picture of earlier choices fades, if the new one is slow to come.
        let age = ui.animate_bool_with_time(ui.scope_id().with("stale"), self.job.is_some(), 1.0);
        let veil = if self.job.is_some() { (age - 0.3).max(0.0) } else { 0.0 };
        painter.rect_filled(rect, 8, colours.canvas.gamma_multiply(veil));
    }
}

/// Stands where a picture would.
pub fn message(ui: &Ui, rect: Rect, text: String, ink: Color32) {
    ui.painter().rect_filled(rect, 8, Colours::of(ui).canvas);
    let galley = ui.painter().layout(text.clone(), theme::regular(12.5), ink, rect.width() - 32.0);
    let place = paint::galley(ui.painter(), rect.center(), Align2::CENTER_CENTER, galley);
    ui.interact(place, ui.next_auto_id().with("message"), Sense::hover())
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, &text));
}
