//! Choosing what to export, with a preview.

mod input;
mod target;

use std::sync::Arc;

use eframe::egui::{Checkbox, DragValue, Grid, Ui, vec2};

use super::parts::{buttons_row, paper_row};
use super::preview::{self, Preview};
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm, keep_left};
use crate::editor::{Command, Editor, Export, ExportChoices, FileCommand, TabView};
use crate::render::export::{self, Medium, Options, Parts};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::{Phrase, sentences, tr};
use input::ExportInput;
use target::{TARGETS, Target};

const PREVIEW_SIDE: f32 = 340.0;
/// A preview is drawn at the export's own size up to this, so that it has the same detail.
const MOST_PREVIEW_PIXELS: u32 = 2040;

pub struct ExportDialog {
    choices: ExportChoices,
    /// A still picture shows the search. It starts as the tab's view has it.
    has_search: bool,
    /// The last step that may be shown.
    last: u64,
    step: u64,
    range: (u64, u64),
    source: Arc<ExportInput>,
    /// By its options and whether it is of a PDF. It holds the picture's notices.
    preview: Preview<(Options, bool), Vec<String>>,
}

impl Drop for ExportDialog {
    fn drop(&mut self) {
        self.source.stop_solving();
    }
}

impl ExportDialog {
    pub fn new(editor: &Editor) -> Self {
        let (tab, extent) = (editor.tab(), editor.tab().extent());
        let last = if tab.conceals() { tab.step() } else { extent.last };
        let (mut choices, has_search) =
            (editor.session().export.clone(), tab.view() == TabView::Replay);
        if !has_search
            && [Medium::Html, Medium::Gif].iter().any(|it| it.extension() == choices.extension)
        {
            choices.extension = Medium::Png.extension().to_owned();
        }
        Self {
            choices,
            has_search,
            last,
            step: tab.step(),
            range: (0, extent.slider.min(last)),
            source: Arc::new(ExportInput::new(tab.shown_puzzle())),
            preview: Preview::new(false),
        }
    }

    pub fn for_printing(editor: &Editor) -> Self {
        let mut dialog = Self::new(editor);
        // Most people print a puzzle for someone to solve.
        dialog.choices.parts.route &= dialog.choices.print;
        dialog.choices.print = true;
        Target::Media(Medium::Pdf).choose(&mut dialog.choices);
        dialog
    }

    pub fn for_a_class(editor: &Editor) -> Self {
        let mut dialog = Self::new(editor);
        Target::Worksheet.choose(&mut dialog.choices);
        dialog
    }

    fn target(&self) -> (Target, Phrase, Phrase) {
        let chosen = TARGETS.into_iter().find(|it| it.0.is_chosen(&self.choices));
        chosen.unwrap_or(TARGETS[0])
    }

    fn is_printed_pdf(&self) -> bool {
        self.choices.print && self.target().0 == Target::Media(Medium::Pdf)
    }

    fn has_solution_page(&self) -> bool {
        self.choices.solution && self.is_printed_pdf()
    }

    fn side(&self) -> u32 {
        self.choices.side.unwrap_or(export::usual_side(self.source.puzzle.size()))
    }

    fn options(&self, editor: &Editor) -> Options {
        let (tab, choices) = (editor.tab(), &self.choices);
        let common = Options { parts: choices.parts, calm: false, ..tab.export_options() };
        match self.target().0 {
            Target::Media(Medium::Gif) => Options {
                range: Some(self.range),
                side: Some(choices.gif_side),
                seconds: Some(choices.seconds),
                ..common
            },
            Target::Worksheet => {
                Options { worksheet: true, paper: choices.paper, parts: Parts::default(), ..common }
            }
            Target::Media(medium @ (Medium::Png | Medium::Svg | Medium::Pdf)) => Options {
                step: (self.step < tab.extent().last && (!choices.print || tab.conceals()))
                    .then_some(self.step),
                print: choices.print,
                solution: self.has_solution_page(),
                parts: Parts {
                    route: choices.parts.route && !self.has_solution_page(),
                    ..choices.parts
                },
                calm: !self.has_search,
                side: (medium != Medium::Pdf).then(|| self.side()),
                paper: choices.paper,
                ..common
            },
            Target::Media(Medium::Html) if self.is_for_playing() => {
                Options { play: true, rivals: Vec::new(), ..common }
            }
            Target::Media(Medium::Html) | Target::Text(_) => common,
        }
    }

    fn preview_options(&self, editor: &Editor) -> Options {
        let options = self.options(editor);
        let step = match self.target().0 {
            Target::Text(_) => {
                return Options {
                    calm: true,
                    no_analysis: true,
                    side: Some(MOST_PREVIEW_PIXELS / 2),
                    ..Options::default()
                };
            }
            Target::Media(Medium::Pdf) | Target::Worksheet => return options,
            Target::Media(Medium::Gif) => Some(self.range.1),
            Target::Media(Medium::Html) => (options.play || editor.tab().conceals()).then_some(0),
            Target::Media(_) => options.step,
        };
        let side = options.side.unwrap_or(MOST_PREVIEW_PIXELS / 2).min(MOST_PREVIEW_PIXELS);
        Options { step, side: Some(side), range: None, seconds: None, ..options }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let (chosen, _, summary) = self.target();
        for row in TARGETS.chunks(5) {
            ui.horizontal_wrapped(|ui| {
                for &(target, name, summary) in row {
                    let button =
                        widgets::text_button(ui, &name.to_string(), 0.0, Some(target == chosen));
                    if button.on_hover_text(summary.to_string()).clicked() {
                        target.choose(&mut self.choices);
                    }
                }
            });
        }
        widgets::quiet(ui, summary);
        ui.add_space(4.0);
        match chosen {
            Target::Media(medium) => {
                self.measures(ui, medium);
                self.parts(ui, chosen.is_still());
                if self.is_printed_pdf() {
                    ui.checkbox(&mut self.choices.solution, tr!("Solution on a second page"))
                        .on_hover_text(tr!(
                            "The bare puzzle to hand out, then one with its answer"
                        ));
                }
            }
            Target::Worksheet => paper_row(ui, &mut self.choices.paper),
            Target::Text(_) => return,
        }
        // A page is previewed as a picture, whose notices are not its own.
        let is_page = chosen == Target::Media(Medium::Html);
        let notices = self.preview.value().filter(|it| !is_page && !it.is_empty());
        if let Some(notices) = notices {
            widgets::quiet(ui, sentences(notices));
        }
    }

    fn measures(&mut self, ui: &mut Ui, medium: Medium) {
        let number = |ui: &mut Ui, name: String, value: DragValue<'_>, unit: String| {
            widgets::row(ui, &name, LABEL_WIDTH, |ui| {
                ui.add(value.min_size(vec2(80.0, CONTROL_HEIGHT))).accessible_name(&name);
                widgets::quiet(ui, unit);
            });
        };
        let longest_side = |ui: &mut Ui, side: &mut u32| {
            number(
                ui,
                tr!("Longest side"),
                DragValue::new(side).range(export::SIDES),
                tr!("pixels"),
            );
        };
        match medium {
            Medium::Gif => {
                let (first, last) = &mut self.range;
                number(ui, tr!("From step"), DragValue::new(first).range(0..=*last), String::new());
                let to = DragValue::new(last).range(*first..=self.last);
                number(ui, tr!("To step"), to, String::new());
                let seconds = DragValue::new(&mut self.choices.seconds).range(export::SECONDS);
                number(ui, tr!("in time" => "Length"), seconds.speed(0.1), tr!("seconds"));
                longest_side(ui, &mut self.choices.gif_side);
            }
            Medium::Png | Medium::Svg | Medium::Pdf => {
                let mut side = self.side();
                let views = [(TabView::Draw, tr!("Draw")), (TabView::Replay, tr!("Replay"))];
                let views = views.map(|(view, name)| {
                    (view == TabView::Replay, name, Command::View(view).spec().hint.to_string())
                });
                buttons_row(ui, &tr!("View"), &mut self.has_search, views);
                let step = DragValue::new(&mut self.step).range(0..=self.last);
                ui.add_enabled_ui(!self.choices.print && self.has_search, |ui| {
                    number(ui, tr!("Step"), step, String::new())
                });
                if medium == Medium::Pdf {
                    return paper_row(ui, &mut self.choices.paper);
                }
                longest_side(ui, &mut side);
                if side != self.side() {
                    self.choices.side = Some(side);
                }
            }
            Medium::Html => self.page_use(ui),
        }
    }

    fn is_for_playing(&self) -> bool {
        self.choices.play && self.source.puzzle.kind.game.is_some()
    }

    fn page_use(&mut self, ui: &mut Ui) {
        if self.source.puzzle.kind.game.is_none() {
            return;
        }
        let uses = [
            (false, tr!("To watch"), tr!("The page opens on the replay")),
            (
                true,
                tr!("To play"),
                tr!(
                    "The reader walks the puzzle by keys, mouse or touch, and gets the replay on giving up"
                ),
            ),
        ];
        buttons_row(ui, &tr!("A page"), &mut self.choices.play, uses);
    }

    fn parts(&mut self, ui: &mut Ui, is_still: bool) {
        let (is_pdf, is_bare) = (self.target().0.is_pdf(), self.has_solution_page());
        let ExportChoices { print, parts, .. } = &mut self.choices;
        let (has_words, was_print) = (!(is_still && *print), *print);
        Grid::new("parts").spacing(vec2(14.0, 2.0)).show(ui, |ui| {
            let tick =
                |ui: &mut Ui, is_enabled: bool, is_on: &mut bool, name: String, tip: String| {
                    let mut off = false;
                    let shown = if is_enabled { is_on } else { &mut off };
                    ui.add_enabled(is_enabled, Checkbox::new(shown, name)).on_hover_text(tip);
                };
            tick(
                ui,
                !is_bare,
                &mut parts.route,
                tr!("Route"),
                tr!("The route's line. Without it, a print is the bare puzzle."),
            );
            tick(
                ui,
                has_words,
                &mut parts.numbers,
                tr!("Numbers"),
                tr!("What the window writes in the cells, where they are large enough"),
            );
            tick(
                ui,
                has_words,
                &mut parts.rulers,
                tr!("Rulers"),
                tr!("The numbers of rows and columns"),
            );
            ui.end_row();
            tick(
                ui,
                has_words || is_pdf,
                &mut parts.notes,
                tr!("Notes"),
                tr!("The puzzle's notes, under its title"),
            );
            tick(
                ui,
                has_words || is_pdf,
                &mut parts.legend,
                tr!("Legend"),
                tr!("What the colours and markers mean"),
            );
            if is_still {
                tick(
                    ui,
                    true,
                    print,
                    tr!("For printing"),
                    tr!("Only the board, black on white, with thin walls where the maze allows"),
                );
            }
            if self.source.puzzle.details.underlay.is_some() {
                ui.end_row();
                tick(
                    ui,
                    has_words,
                    &mut parts.underlay,
                    tr!("Picture"),
                    tr!("The picture under the board"),
                );
            }
        });
        parts.route |= was_print && !*print;
    }
}

impl Dialog for ExportDialog {
    fn title(&self, editor: &Editor) -> String {
        if editor.tab().rivals().is_empty() { tr!("Export") } else { tr!("Export the comparison") }
    }

    fn width(&self) -> f32 {
        700.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let rect = beside(ui, PREVIEW_SIDE, |ui| self.controls(ui));
        if self.choices != editor.session().export {
            editor.run(FileCommand::RememberExport(self.choices.clone()));
        }
        let (source, options) =
            (self.source.clone(), (self.preview_options(editor), self.target().0.is_pdf()));
        self.preview.follow(
            ui,
            editor.background(),
            &options,
            move |(options, is_pdf), progress| {
                let (notices, pixels) =
                    source.draw(&options, is_pdf, progress).map_err(|error| error.to_string())?;
                Ok((notices, preview::shrunk(&pixels, 2 * PREVIEW_SIDE as i32)))
            },
        );
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let export = match self.target().0 {
            Target::Media(medium) => Export::Media(medium, self.options(editor)),
            Target::Worksheet => Export::Media(Medium::Pdf, self.options(editor)),
            Target::Text(format) => Export::Text(format),
        };
        let flow = confirm(ui, &tr!("Export…"), true, || editor.run(FileCommand::Export(export)));
        keep_left(ui, 136.0);
        let name = tr!("Copy share code");
        let copy = widgets::command_button(ui, editor, Command::CopyShareCode, &name, 136.0);
        if copy.clicked() { Flow::Close } else { flow }
    }
}
