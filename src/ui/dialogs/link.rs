//! A link that opens the puzzle in a browser, and its QR code.

use eframe::egui::{Label, Rect, RichText, Ui, UiBuilder, vec2};

use super::parts::buttons_row;
use super::preview::Preview;
use super::{Dialog, Flow, LABEL_WIDTH, beside, close_button, default_button, focus_at_first};
use crate::editor::{ClipboardCommand, Editor, FileCommand, Playback};
use crate::formats::{self, Address, LinkView};
use crate::grid::Size;
use crate::puzzle::Puzzle;
use crate::recording::colour;
use crate::render::{Pixels, QrCode};
use crate::ui::theme::Colours;
use crate::ui::widgets;
use crate::words::{grouped, shortened, tr};

const CODE_SIDE: f32 = 300.0;
/// What a dialog's title, buttons and margins take.
const FRAME_HEIGHT: f32 = 172.0;

pub struct LinkDialog {
    puzzle: Puzzle,
    /// As typed. The editor in a browser knows its own.
    address: String,
    is_hosted: bool,
    has_had_focus: bool,
    step: u64,
    view: LinkView,
    /// The code alone fills the window.
    is_large: bool,
    preview: Preview<(Address, LinkView), Made>,
}

struct Made {
    link: String,
    /// What must be said of its code, or why it has none.
    code: Result<Option<String>, String>,
}

impl LinkDialog {
    pub fn new(editor: &Editor) -> Self {
        let (tab, own) = (editor.tab(), editor.background().host().address());
        let is_hosted = own.is_some();
        let address = own.unwrap_or_else(|| editor.session().address.clone());
        let play = tab.play().is_some();
        let has_step = !play && tab.playback().target() != Playback::END;
        Self {
            puzzle: tab.shown_puzzle(),
            has_had_focus: !address.is_empty(),
            address,
            is_hosted,
            step: tab.step(),
            view: LinkView { step: has_step.then_some(tab.step()), play },
            is_large: false,
            preview: Preview::new(true),
        }
    }

    fn made(&self) -> Option<&Made> {
        self.preview.value().filter(|_| Address::parse(&self.address).is_ok())
    }

    fn has_code(&self) -> bool {
        self.made().is_some_and(|made| made.code.is_ok())
    }

    fn controls(&mut self, ui: &mut Ui) {
        if !self.is_hosted {
            self.address_field(ui);
        }
        let (plain, step) = (LinkView::default(), grouped(self.step));
        let mut views = vec![
            (plain, tr!("The puzzle"), tr!("It opens as a file would")),
            (
                LinkView { step: Some(self.step), ..plain },
                tr!("Step {step}", step),
                tr!("It opens at the step that is on show"),
            ),
        ];
        if self.puzzle.kind.game.is_some() {
            let tip = tr!("It opens for the reader to play");
            views.push((LinkView { play: true, ..plain }, tr!("A game"), tip));
        }
        buttons_row(ui, &tr!("It opens"), &mut self.view, views);
        widgets::quiet(ui, tr!("The link holds the whole puzzle, so no server sees it."));
        let Some(Made { link, code }) = self.made() else { return };
        let start = RichText::new(shortened(link, 200)).monospace().size(11.0);
        ui.add(Label::new(start).truncate().selectable(false).show_tooltip_when_elided(false));
        let notices =
            formats::share_note(&self.puzzle).into_iter().chain(code.clone().ok().flatten());
        notices.for_each(|notice| drop(widgets::quiet(ui, notice)));
    }

    fn address_field(&mut self, ui: &mut Ui) {
        widgets::row(ui, &tr!("Editor at"), LABEL_WIDTH, |ui| {
            let field = widgets::field(&mut self.address, ui.available_width());
            let field = ui.add(field.hint_text("https://example.org/gridstep/"));
            focus_at_first(&field, &mut self.has_had_focus);
            field.on_hover_text(tr!("The web address at which the editor is hosted"));
        });
        let help = tr!(
            "A link opens in the web edition of Gridstep. Say where that is hosted, and it is remembered."
        );
        match Address::parse(&self.address) {
            Ok(_) => {}
            Err(_) if self.address.is_empty() => drop(widgets::quiet(ui, help)),
            Err(fault) => drop(widgets::error(ui, &fault)),
        }
    }

    fn paint_code(&self, ui: &mut Ui, rect: Rect) {
        let colours = Colours::of(ui);
        let (text, ink) = match self.made().map(|made| &made.code) {
            Some(Err(why)) => (widgets::sentence(why), colours.error()),
            _ if Address::parse(&self.address).is_ok() => return self.preview.paint(ui, rect),
            _ => (tr!("The QR code will show here."), colours.quiet),
        };
        ui.painter().rect_filled(rect, 8, colours.canvas);
        let mut inside = ui.new_child(UiBuilder::new().max_rect(rect.shrink(16.0)));
        inside.centered_and_justified(|ui| ui.label(RichText::new(text).size(12.5).color(ink)));
    }
}

fn make(puzzle: &Puzzle, address: &Address, view: LinkView) -> Result<(Made, Pixels), String> {
    let link = formats::to_link(puzzle, address, view)?;
    let code = QrCode::new(&link);
    let blank = |_| Pixels::filled(Size::new(1, 1), colour::WHITE);
    let pixels = code.as_ref().map_or_else(blank, QrCode::pixels);
    Ok((Made { link, code: code.map(|code| code.notice()) }, pixels))
}

impl Dialog for LinkDialog {
    fn title(&self, editor: &Editor) -> String {
        match self.is_large {
            true => tr!("Scan to open {name}", name = shortened(&editor.tab().name(), 60)),
            false => tr!("Share a link"),
        }
    }

    fn width(&self) -> f32 {
        if self.is_large { f32::INFINITY } else { 700.0 }
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let rect = if self.is_large {
            let height = (ui.content_rect().height() - FRAME_HEIGHT).max(CODE_SIDE / 2.0);
            ui.allocate_space(vec2(ui.available_width(), height)).1
        } else {
            beside(ui, CODE_SIDE, |ui| self.controls(ui))
        };
        if let Ok(address) = Address::parse(&self.address) {
            if !self.is_hosted && editor.session().address != address.as_str() {
                editor.run(FileCommand::RememberAddress(address.as_str().to_owned()));
            }
            let (puzzle, choices) = (self.puzzle.clone(), (address, self.view));
            self.preview.follow(ui, editor.background(), &choices, move |(address, view), _| {
                make(&puzzle, &address, view)
            });
        }
        self.paint_code(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let link = self.made().map(|made| &made.link);
        if default_button(ui, &tr!("Copy link"), link.is_some())
            && let Some(link) = link
        {
            editor.run(ClipboardCommand::CopyLink(link.clone()));
            return Flow::Close;
        }
        let flow = close_button(ui, &tr!("Close"));
        let button = ui.add_enabled_ui(self.has_code() || self.is_large, |ui| {
            widgets::text_button(ui, &tr!("Large code"), 0.0, Some(self.is_large))
        });
        if button
            .inner
            .on_hover_text(tr!("Fill the window with the QR code, for a projector"))
            .clicked()
        {
            self.is_large ^= true;
        }
        flow
    }
}
