use eframe::egui::{DragValue, Ui, vec2};

use super::preview::Preview;
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm};
use crate::editor::{Command, Editor, Export, FileCommand};
use crate::formats::Format;
use crate::puzzle::Puzzle;
use crate::render::export::{self, Medium, Options};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;

const PREVIEW_PIXELS: u32 = 680;

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Media(Medium),
    Text(Format),
}

const TARGETS: [(Target, &str, &str); 6] = [
    (
        Target::Media(Medium::Html),
        "Replay page",
        "One HTML file that plays the run in any browser, offline. It carries the puzzle, so Gridstep opens it too.",
    ),
    (Target::Media(Medium::Gif), "GIF", "An animation of the run, or of part of it."),
    (Target::Media(Medium::Png), "PNG", "A picture of one step."),
    (Target::Media(Medium::Svg), "SVG", "A picture of one step that stays sharp at any size."),
    (Target::Text(Format::Judge), "Judge input", "The puzzle as the judge gives it to a program."),
    (Target::Text(Format::Csv), "CSV", "The cells, for a spreadsheet."),
];

pub struct ExportDialog {
    target: Target,
    /// The last step that may be shown.
    last: u64,
    step: u64,
    range: (u64, u64),
    print: bool,
    shows_route: bool,
    side: u32,
    gif_side: u32,
    seconds: f32,
    preview: Preview<(Puzzle, Options), ()>,
}

impl ExportDialog {
    pub fn new(editor: &Editor) -> Self {
        let (tab, extent) = (editor.tab(), editor.tab().extent());
        let size = tab.puzzle().size();
        let last = if tab.conceals() { tab.step() } else { extent.last };
        Self {
            target: TARGETS[0].0,
            last,
            step: tab.step(),
            range: (0, extent.slider.min(last)),
            print: false,
            shows_route: true,
            side: export::usual_side(size),
            gif_side: export::USUAL_GIF_SIDE,
            seconds: 8.0,
            preview: Preview::new(false),
        }
    }

    fn options(&self, editor: &Editor) -> Options {
        let tab = editor.tab();
        let plain = Options { rivals: tab.rivals().to_vec(), ..Options::default() };
        match self.target {
            Target::Media(Medium::Gif) => Options {
                range: Some(self.range),
                side: Some(self.gif_side),
                seconds: Some(self.seconds),
                ..plain
            },
            Target::Media(Medium::Png | Medium::Svg) => Options {
                step: (self.step < tab.extent().last && (!self.print || tab.conceals()))
                    .then_some(self.step),
                print: self.print,
                hide_route: !self.shows_route,
                side: Some(self.side),
                ..plain
            },
            Target::Media(Medium::Html) | Target::Text(_) => plain,
        }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let width = (ui.available_width() - 16.0) / 3.0;
        for row in TARGETS.chunks(3) {
            ui.horizontal(|ui| {
                for &(target, name, summary) in row {
                    if widgets::text_button(ui, name, width, Some(target == self.target))
                        .on_hover_text(summary)
                        .clicked()
                    {
                        self.target = target;
                    }
                }
            });
        }
        TARGETS
            .iter()
            .filter(|entry| entry.0 == self.target)
            .for_each(|entry| drop(widgets::quiet(ui, entry.2)));
        ui.add_space(4.0);
        let number = |ui: &mut Ui, name: &str, value: DragValue<'_>, unit: &str| {
            widgets::row(ui, name, LABEL_WIDTH, |ui| {
                ui.add(value.min_size(vec2(80.0, CONTROL_HEIGHT))).accessible_name(name);
                widgets::quiet(ui, unit);
            });
        };
        match self.target {
            Target::Media(Medium::Gif) => {
                let (first, last) = &mut self.range;
                number(ui, "From step", DragValue::new(first).range(0..=*last), "");
                number(ui, "To step", DragValue::new(last).range(*first..=self.last), "");
                number(
                    ui,
                    "Length",
                    DragValue::new(&mut self.seconds).range(export::SECONDS).speed(0.1),
                    "seconds",
                );
                number(
                    ui,
                    "Longest side",
                    DragValue::new(&mut self.gif_side).range(export::SIDES),
                    "pixels",
                );
            }
            Target::Media(Medium::Png | Medium::Svg) => {
                ui.add_enabled_ui(!self.print, |ui| {
                    number(ui, "Step", DragValue::new(&mut self.step).range(0..=self.last), "")
                });
                number(
                    ui,
                    "Longest side",
                    DragValue::new(&mut self.side).range(export::SIDES),
                    "pixels",
                );
                ui.checkbox(&mut self.print, "For printing")
                    .on_hover_text("Black on white, with thin walls where the maze allows");
                ui.checkbox(&mut self.shows_route, "Show the route");
            }
            Target::Media(Medium::Html) | Target::Text(_) => {}
        }
    }
}

impl Dialog for ExportDialog {
    fn title(&self, editor: &Editor) -> String {
        if editor.tab().rivals().is_empty() { "Export" } else { "Export the comparison" }.to_owned()
    }

    fn width(&self) -> f32 {
        700.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let rect = beside(ui, 340.0, |ui| self.controls(ui));
        let options = self.options(editor);
        let step = match self.target {
            Target::Text(_) => Some(0),
            Target::Media(Medium::Gif) => Some(self.range.1),
            Target::Media(Medium::Html) => editor.tab().conceals().then_some(0),
            Target::Media(_) => options.step,
        };
        let options =
            Options { step, side: Some(PREVIEW_PIXELS), range: None, seconds: None, ..options };
        self.preview.follow(
            ui,
            editor.background(),
            &(editor.tab().shown_puzzle(), options),
            |(puzzle, options), progress| {
                export::picture(&puzzle, &options, progress)
                    .map(|pixels| ((), pixels))
                    .map_err(|error| error.to_string())
            },
        );
        self.preview.paint(ui, rect);
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let export = match self.target {
            Target::Media(medium) => Export::Media(medium, self.options(editor)),
            Target::Text(format) => Export::Text(format),
        };
        let flow = confirm(ui, "Export…", true, || editor.run(FileCommand::Export(export)));
        ui.add_space(ui.available_width() - 136.0);
        let copied =
            widgets::command_button(ui, editor, Command::CopyShareCode, "Copy share code", 136.0)
                .clicked();
        if copied { Flow::Close } else { flow }
    }
}
