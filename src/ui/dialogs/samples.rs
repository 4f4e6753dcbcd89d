//! The gallery of built-in puzzles.

use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{Color32, FontId, Ui, vec2};

use super::preview::Preview;
use super::{Dialog, Flow};
use crate::editor::{Editor, FileCommand, read_sample};
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Sample};
use crate::render::{Framing, Pixels, Scene, Subject};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets;
use crate::words::tr;

const NARROWEST_CARD: f32 = 196.0;
const PICTURE_HEIGHT: f32 = 100.0;

struct Card {
    sample: &'static Sample,
    puzzle: Puzzle,
    thumbnail: Preview<Puzzle, ()>,
}

pub struct Gallery(Vec<Card>);

/// The puzzle partway through its run, where there is most to see.
fn thumbnail(puzzle: Puzzle, progress: &Progress) -> Result<((), Pixels), String> {
    let mut replay = puzzle.record(progress).map_err(|error| error.to_string())?.replay;
    replay.seek(replay.extent().slider * 3 / 4);
    let framing = Framing { fine: 0.0, ..Framing::new(puzzle.size().rect(), 1.0) };
    Ok(((), Scene::new(&Subject::of(&puzzle, &*replay), &framing).cells))
}

impl Gallery {
    pub fn new(editor: &Editor) -> Self {
        let card = |sample: &'static Sample| {
            Some(Card {
                sample,
                puzzle: read_sample(sample, editor.kinds())?,
                thumbnail: Preview::crisp(),
            })
        };
        Self(editor.kinds().iter().flat_map(|kind| kind.samples).filter_map(card).collect())
    }
}

impl Dialog for Gallery {
    fn title(&self, _: &Editor) -> String {
        tr!("Samples")
    }

    fn width(&self) -> f32 {
        1240.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let mut flow = Flow::Stay;
        let across = (ui.available_width() / NARROWEST_CARD).floor().max(1.0);
        let width = (ui.available_width() + 8.0) / across - 8.1;
        for of_kind in self.0.chunk_by_mut(|a, b| a.puzzle.kind == b.puzzle.kind) {
            widgets::heading(ui, &of_kind[0].puzzle.kind.title.to_string());
            for row in of_kind.chunks_mut(across as usize) {
                ui.horizontal(|ui| {
                    for card in row {
                        if card.show(ui, editor, width) {
                            editor.run(FileCommand::OpenSample(card.sample));
                            flow = Flow::Close;
                        }
                    }
                });
            }
        }
        flow
    }
}

impl Card {
    /// Says whether it was chosen.
    fn show(&mut self, ui: &mut Ui, editor: &Editor, width: f32) -> bool {
        let (details, colours) = (&self.puzzle.details, Colours::of(ui));
        let (response, ink) = widgets::face(
            ui,
            vec2(width, PICTURE_HEIGHT + 78.0),
            &details.title,
            None,
            Color32::TRANSPARENT,
        );
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let inner = response.rect.shrink(6.0);
        self.thumbnail.follow(ui, editor.background(), &self.puzzle, thumbnail);
        self.thumbnail.paint(ui, inner.with_max_y(inner.top() + PICTURE_HEIGHT));
        let write = |text: &str, font: FontId, ink: Color32, max_rows: usize, down: f32| {
            let mut job = LayoutJob::simple(text.to_owned(), font, ink, inner.width());
            job.wrap = TextWrapping { max_rows, ..job.wrap };
            ui.painter().galley(
                inner.min + vec2(0.0, PICTURE_HEIGHT + down),
                ui.painter().layout_job(job),
                ink,
            );
        };
        write(&details.title, theme::bold(13.0), ink, 1, 6.0);
        write(
            details.notes.split_inclusive(". ").next().unwrap_or_default(),
            theme::regular(11.5),
            colours.quiet,
            3,
            25.0,
        );
        response.on_hover_text(details.notes_shown(true).trim_end()).clicked()
    }
}
