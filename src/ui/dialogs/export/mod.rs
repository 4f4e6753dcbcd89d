//! Choosing what to export, with a preview.

mod source;
mod target;

use std::sync::Arc;

use eframe::egui::{Checkbox, DragValue, Grid, Ui, vec2};

use super::preview::{self, Preview};
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm, keep_left};
use crate::editor::{Command, Editor, Export, ExportChoices, FileCommand, TabView};
use crate::render::export::{self, Medium, Options};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::{Phrase, sentences, tr};
use source::Source;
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
    source: Arc<Source>,
    /// It holds the picture's notices.
    preview: Preview<Options, Vec<String>>,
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
            source: Arc::new(Source::new(tab.shown_puzzle())),
            preview: Preview::new(false),
        }
    }

    pub fn for_printing(editor: &Editor) -> Self {
        let mut dialog = Self::new(editor);
        dialog.choices.print = true;
        if !dialog.target().0.is_still() {
            dialog.choices.extension = Medium::Png.extension().to_owned();
        }
        dialog
    }

    fn target(&self) -> (Target, Phrase, Phrase) {
        let chosen = TARGETS.into_iter().find(|it| it.0.extension() == self.choices.extension);
        chosen.unwrap_or(TARGETS[0])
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
            Target::Media(Medium::Png | Medium::Svg) => Options {
                step: (self.step < tab.extent().last && (!choices.print || tab.conceals()))
                    .then_some(self.step),
                print: choices.print,
                calm: !self.has_search,
                side: Some(self.side()),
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
            Target::Media(Medium::Gif) => Some(self.range.1),
            Target::Media(Medium::Html) => (options.play || editor.tab().conceals()).then_some(0),
            Target::Media(_) => options.step,
        };
        let side = options.side.unwrap_or(MOST_PREVIEW_PIXELS / 2).min(MOST_PREVIEW_PIXELS);
        Options { step, side: Some(side), range: None, seconds: None, ..options }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let (chosen, _, summary) = self.target();
        for row in TARGETS.chunks(4) {
            ui.horizontal_wrapped(|ui| {
                for &(target, name, summary) in row {
                    let button =
                        widgets::text_button(ui, &name.to_string(), 0.0, Some(target == chosen));
                    if button.on_hover_text(summary.to_string()).clicked() {
                        self.choices.extension = target.extension().to_owned();
                    }
                }
            });
        }
        widgets::quiet(ui, summary);
        ui.add_space(4.0);
        let Target::Media(medium) = chosen else { return };
        self.measures(ui, medium);
        self.parts(ui, chosen.is_still());
        // A page is previewed as a picture, whose notices are not its own.
        let notices = self.preview.value().filter(|it| medium != Medium::Html && !it.is_empty());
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
                number(ui, tr!("Length"), seconds.speed(0.1), tr!("seconds"));
                longest_side(ui, &mut self.choices.gif_side);
            }
            Medium::Png | Medium::Svg => {
                let mut side = self.side();
                widgets::row(ui, &tr!("View"), LABEL_WIDTH, |ui| {
                    for (view, name) in
                        [(TabView::Draw, tr!("Draw")), (TabView::Replay, tr!("Replay"))]
                    {
                        let has_search = view == TabView::Replay;
                        let button = widgets::text_button(
                            ui,
                            &name,
                            80.0,
                            Some(self.has_search == has_search),
                        );
                        if button.on_hover_text(Command::View(view).spec().hint).clicked() {
                            self.has_search = has_search;
                        }
                    }
                });
                let step = DragValue::new(&mut self.step).range(0..=self.last);
                ui.add_enabled_ui(!self.choices.print && self.has_search, |ui| {
                    number(ui, tr!("Step"), step, String::new())
                });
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
        widgets::row(ui, &tr!("A page"), LABEL_WIDTH, |ui| {
            for (play, name, tip) in uses {
                let button = widgets::text_button(ui, &name, 80.0, Some(self.choices.play == play));
                if button.on_hover_text(tip).clicked() {
                    self.choices.play = play;
                }
            }
        });
    }

    fn parts(&mut self, ui: &mut Ui, is_still: bool) {
        let ExportChoices { print, parts, .. } = &mut self.choices;
        let has_words = !(is_still && *print);
        Grid::new("parts").spacing(vec2(14.0, 2.0)).show(ui, |ui| {
            let tick =
                |ui: &mut Ui, is_enabled: bool, is_on: &mut bool, name: String, tip: String| {
                    let mut off = false;
                    let shown = if is_enabled { is_on } else { &mut off };
                    ui.add_enabled(is_enabled, Checkbox::new(shown, name)).on_hover_text(tip);
                };
            tick(
                ui,
                true,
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
                has_words,
                &mut parts.notes,
                tr!("Notes"),
                tr!("The puzzle's notes, under its title"),
            );
            tick(
                ui,
                has_words,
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
        let (source, options) = (self.source.clone(), self.preview_options(editor));
        self.preview.follow(ui, editor.background(), &options, move |options, progress| {
            let (notices, pixels) =
                source.draw(&options, progress).map_err(|error| error.to_string())?;
            Ok((notices, preview::shrunk(&pixels, 2 * PREVIEW_SIDE as i32)))
        });
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let export = match self.target().0 {
            Target::Media(medium) => Export::Media(medium, self.options(editor)),
            Target::Text(format) => Export::Text(format),
        };
        let flow = confirm(ui, &tr!("Export…"), true, || editor.run(FileCommand::Export(export)));
        keep_left(ui, 136.0);
        let name = tr!("Copy share code");
        let copy = widgets::command_button(ui, editor, Command::CopyShareCode, &name, 136.0);
        if copy.clicked() { Flow::Close } else { flow }
    }
}
