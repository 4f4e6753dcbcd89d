//! A link that opens the puzzle in a browser, and its QR code.

use eframe::egui::{Label, Rect, RichText, Ui};

use crate::editor::{ClipboardCommand, Editor, FileCommand};
use crate::formats::{self, Address, Format, LinkView};
use crate::puzzle::Puzzle;
use crate::render::{Pixels, QrCode};
use crate::ui::dialogs::parts::{LABEL_WIDTH, buttons_row, focus_at_first};
use crate::ui::dialogs::preview::{Preview, message};
use crate::ui::theme::Colours;
use crate::ui::widgets;
use crate::words::{grouped, shortened, tr};

pub struct Link {
    puzzle: Puzzle,
    /// As typed. The editor in a browser knows its own.
    address: String,
    is_hosted: bool,
    has_had_focus: bool,
    step: u64,
    view: LinkView,
    preview: Preview<(Address, LinkView), Made>,
}

struct Made {
    link: String,
    /// What must be said of its code, or why it has none.
    code: Result<Option<String>, String>,
}

impl Link {
    pub fn new(editor: &Editor) -> Self {
        let (tab, own) = (editor.tab(), editor.background().host().address());
        let is_hosted = own.is_some();
        let address = own.unwrap_or_else(|| editor.session().address.clone());
        let play = tab.play().is_some();
        Self {
            puzzle: tab.shared_puzzle(),
            has_had_focus: !address.is_empty(),
            address,
            is_hosted,
            step: tab.step(),
            view: LinkView { step: None, play },
            preview: Preview::crisp(),
        }
    }

    fn made(&self) -> Option<&Made> {
        self.preview.value().filter(|_| self.has_address())
    }

    pub fn has_address(&self) -> bool {
        Address::parse(&self.address).is_ok()
    }

    pub fn is_made(&self) -> bool {
        self.made().is_some()
    }

    pub fn copy(&self, editor: &mut Editor) {
        if let Some(made) = self.made() {
            editor.run(ClipboardCommand::CopyLink(made.link.clone()));
        }
    }

    pub fn has_code(&self) -> bool {
        self.made().is_some_and(|made| made.code.is_ok())
    }

    pub fn controls(&mut self, ui: &mut Ui) {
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
        let note = formats::note(&self.puzzle, Format::ShareCode);
        let notices = note.into_iter().chain(code.clone().ok().flatten());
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
            "A link opens in the web edition of Gridstep. If you or your school host one, give its address. If not, send a page instead."
        );
        match Address::parse(&self.address) {
            Ok(_) => {}
            Err(_) if self.address.is_empty() => drop(widgets::quiet(ui, help)),
            Err(fault) => drop(widgets::error(ui, &fault)),
        }
    }

    fn follow(&mut self, ui: &Ui, editor: &mut Editor) {
        let Ok(address) = Address::parse(&self.address) else { return };
        if !self.is_hosted && editor.session().address != address.as_str() {
            editor.run(FileCommand::RememberAddress(address.as_str().to_owned()));
        }
        let (puzzle, choices) = (self.puzzle.clone(), (address, self.view));
        self.preview.follow(ui, editor.background(), &choices, move |(address, view), _| {
            make(&puzzle, &address, view)
        });
    }

    pub fn paint_code(&mut self, ui: &mut Ui, rect: Rect, editor: &mut Editor) {
        self.follow(ui, editor);
        let colours = Colours::of(ui);
        match self.made().map(|made| &made.code) {
            Some(Err(why)) => message(ui, rect, widgets::sentence(why), colours.error()),
            _ if self.has_address() => self.preview.paint(ui, rect),
            _ => message(ui, rect, tr!("The QR code will show here."), colours.quiet),
        }
    }
}

fn make(
    puzzle: &Puzzle,
    address: &Address,
    view: LinkView,
) -> Result<(Made, Option<Pixels>), String> {
    let link = formats::to_link(puzzle, address, view)?;
    let code = QrCode::new(&link);
    let pixels = code.as_ref().ok().map(QrCode::pixels);
    Ok((Made { link, code: code.map(|code| code.notice()) }, pixels))
}
