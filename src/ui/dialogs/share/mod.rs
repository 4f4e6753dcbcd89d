//! Sending a puzzle to someone: as a page, as a link or as a share code.

mod link;

use eframe::egui::{Ui, vec2};

use super::export::{ExportPreview, Plan};
use super::parts::buttons_row;
use super::{Dialog, Flow, beside, close_button, confirm, default_button};
use crate::editor::{Command, Editor, ExportChoices, ExportTarget, FileCommand};
use crate::formats::{self, Format};
use crate::puzzle::Tone;
use crate::ui::widgets;
use crate::words::{shortened, tr};
use link::Link;

const PICTURE_SIDE: f32 = 300.0;
/// What a dialog's title, buttons and margins take.
const FRAME_HEIGHT: f32 = 172.0;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Page,
    Link,
    Code,
}

pub struct ShareDialog {
    way: Way,
    page: Plan,
    preview: ExportPreview,
    link: Link,
    /// The QR code alone fills the window.
    is_large: bool,
}

impl ShareDialog {
    pub fn new(editor: &Editor) -> Self {
        let (tab, link) = (editor.tab(), Link::new(editor));
        let mut page = Plan::new(tab, ExportChoices::default());
        let is_to_play = tab.kind().game.is_some() && tab.rivals().is_empty();
        page.choices.target = if is_to_play { ExportTarget::Game } else { ExportTarget::Replay };
        // A link needs a hosted editor, which most people do not have.
        let way = if link.has_address() { Way::Link } else { Way::Page };
        Self { way, page, preview: ExportPreview::new(tab), link, is_large: false }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let ways = [
            (Way::Page, tr!("A page"), tr!("A file for anyone who has a browser")),
            (Way::Link, tr!("A link"), tr!("With a QR code. It needs the editor on a web site")),
            (Way::Code, tr!("A share code"), tr!("A line of text, for someone who has Gridstep")),
        ];
        buttons_row(ui, &tr!("Send as"), &mut self.way, ways);
        match self.way {
            Way::Page => self.page_controls(ui),
            Way::Link => self.link.controls(ui),
            Way::Code => {
                ui.label(tr!(
                    "A share code is the whole puzzle in one line of text. Put it in a message. Whoever has Gridstep pastes it there, and the puzzle opens."
                ));
                if let Some(note) = formats::note(self.preview.puzzle(), Format::ShareCode) {
                    widgets::quiet(ui, note);
                }
            }
        }
    }

    fn page_controls(&mut self, ui: &mut Ui) {
        if self.preview.puzzle().kind.game.is_some() {
            let uses = [
                (
                    ExportTarget::Game,
                    tr!("A game"),
                    tr!(
                        "The reader walks the puzzle by keys, mouse or touch, and gets the replay on giving up"
                    ),
                ),
                (ExportTarget::Replay, tr!("The replay"), tr!("The page opens on the replay")),
            ];
            buttons_row(ui, &tr!("It opens"), &mut self.page.choices.target, uses);
        }
        ui.label(tr!(
            "Save the page, and attach it to a mail or a message. It is one file that works offline, on a phone or a computer, with nothing to install."
        ));
        widgets::quiet(
            ui,
            tr!(
                "If a phone shows only a preview of it, open it in a browser, or put it on any web site."
            ),
        );
    }

    fn link_buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        if default_button(ui, &tr!("Copy link"), self.link.is_made()) {
            self.link.copy(editor);
            return Flow::Close;
        }
        let flow = close_button(ui, &tr!("Close"));
        let button = ui.add_enabled_ui(self.link.has_code() || self.is_large, |ui| {
            widgets::text_button(ui, &tr!("Large code"), 0.0, Some(self.is_large))
        });
        let tip = tr!("Fill the window with the QR code, for a projector");
        self.is_large ^= button.inner.on_hover_text(tip).clicked();
        flow
    }
}

/// So that nobody sends a friend a level that cannot be won, without knowing it.
fn warn_of_no_way(ui: &mut Ui, editor: &Editor) {
    let tab = editor.tab();
    let answer = editor.snapshot().and_then(|snapshot| snapshot.lead().answer());
    let is_lost = answer.is_some_and(|answer| answer.verdict.tone == Tone::Bad);
    if let Some(lack) = tab.puzzle().lacks() {
        widgets::error(ui, &lack);
    } else if is_lost && tab.kind().game.is_some() && !tab.conceals() {
        widgets::error(ui, &tr!("As it is now, the solver finds no way to win it."));
    }
}

impl Dialog for ShareDialog {
    fn title(&self, editor: &Editor) -> String {
        match self.is_large {
            true => tr!("Scan to open {name}", name = shortened(&editor.tab().name(), 60)),
            false => tr!("Share"),
        }
    }

    fn width(&self) -> f32 {
        if self.is_large { f32::INFINITY } else { 700.0 }
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let rect = if self.is_large {
            let height = (ui.content_rect().height() - FRAME_HEIGHT).max(PICTURE_SIDE / 2.0);
            ui.allocate_space(vec2(ui.available_width(), height)).1
        } else {
            beside(ui, PICTURE_SIDE, |ui| {
                self.controls(ui);
                warn_of_no_way(ui, editor);
            })
        };
        match self.way {
            Way::Link => self.link.paint_code(ui, rect, editor),
            Way::Page | Way::Code => self.preview.paint(ui, rect, editor, &self.page),
        }
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        match self.way {
            Way::Page => confirm(ui, &tr!("Save the page…"), true, || {
                editor.run(FileCommand::Export(self.page.export(editor.tab())));
            }),
            Way::Link => self.link_buttons(ui, editor),
            Way::Code => {
                confirm(ui, &tr!("Copy share code"), true, || editor.run(Command::CopyShareCode))
            }
        }
    }
}
