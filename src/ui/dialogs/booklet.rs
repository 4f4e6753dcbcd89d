//! Choosing what goes into a booklet, with a preview of each page.

use eframe::egui::{Checkbox, DragValue, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::parts::{buttons_row, paper_row};
use super::preview::{self, Preview};
use super::{Dialog, Flow, LABEL_WIDTH, beside, confirm};
use crate::editor::{Editor, ExportChoices, FileCommand};
use crate::host::fonts;
use crate::puzzle::{Puzzle, Series};
use crate::render::export::{Booklet, Contents, PER_PAGE, Paper};
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::words::{one_line, sentences, tr};

const PREVIEW_SIDE: f32 = 380.0;
const MOST_TITLE_LETTERS: usize = 200;

pub struct BookletDialog {
    choices: Choices,
    /// The open tabs, each with its name.
    tabs: Vec<(String, Puzzle)>,
    /// It holds the page's notices.
    preview: Preview<Choices, Vec<String>>,
}

#[derive(Clone, PartialEq)]
struct Choices {
    title: String,
    uses_tabs: bool,
    /// Whether each tab goes in.
    ticks: Vec<bool>,
    /// There is none if no kind can make one.
    series: Option<Series>,
    per_page: usize,
    paper: Paper,
    solutions: bool,
    /// The one in the preview, from 0.
    page: usize,
}

impl BookletDialog {
    pub fn new(editor: &Editor) -> Self {
        let tabs = Vec::from_iter(editor.tabs().iter().map(|tab| {
            let mut puzzle = tab.shown_puzzle();
            if puzzle.details.title.is_empty() && tab.file().origin().path().is_some() {
                puzzle.details.title = tab.name().into();
            }
            (tab.name(), puzzle)
        }));
        let series = editor.kinds().iter().find_map(Series::of);
        let choices = Choices {
            title: String::new(),
            uses_tabs: series.is_none(),
            ticks: vec![true; tabs.len()],
            series,
            per_page: 1,
            paper: editor.session().export.paper,
            solutions: true,
            page: 0,
        };
        Self { choices, tabs, preview: Preview::smooth() }
    }

    fn booklet(&self) -> Booklet {
        let Choices { ref title, ref ticks, per_page, paper, solutions, .. } = self.choices;
        let ticked = self.tabs.iter().zip(ticks).filter(|(_, is_ticked)| **is_ticked);
        let contents = match self.choices.series.filter(|_| !self.choices.uses_tabs) {
            Some(series) => Contents::Series(series),
            None => Contents::Puzzles(ticked.map(|((_, puzzle), _)| puzzle.clone()).collect()),
        };
        Booklet { title: title.clone(), contents, per_page, paper, solutions }
    }

    fn controls(&mut self, ui: &mut Ui) {
        let choices = &mut self.choices;
        if let Some(Series { count, .. }) = choices.series {
            let new = tr!("{n} maze, easy to hard" | "{n} mazes, easy to hard" % count);
            let sources = [
                (false, new, tr!("New mazes, each larger and harder than the last")),
                (
                    true,
                    tr!("Open tabs"),
                    tr!("The puzzles that are open, in the order of their tabs"),
                ),
            ];
            buttons_row(ui, &tr!("Puzzles"), &mut choices.uses_tabs, sources);
        }
        match &mut choices.series {
            Some(series) if !choices.uses_tabs => series_controls(ui, series),
            _ => tab_list(ui, &self.tabs, &mut choices.ticks),
        }
        ui.separator();
        widgets::row(ui, &tr!("Title"), LABEL_WIDTH, |ui| {
            let field = widgets::field(&mut choices.title, ui.available_width());
            ui.add(field.char_limit(MOST_TITLE_LETTERS).hint_text(tr!("None")))
                .on_hover_text(tr!("Written over the first page, and at the foot of each"));
        });
        let counts = PER_PAGE.map(|count| {
            (
                count,
                count.to_string(),
                tr!("{n} puzzle on each page" | "{n} puzzles on each page" % count),
            )
        });
        buttons_row(ui, &tr!("On a page"), &mut choices.per_page, counts);
        paper_row(ui, &mut choices.paper);
        ui.checkbox(&mut choices.solutions, tr!("Solutions at the back"))
            .on_hover_text(tr!("After the last puzzle, each again with its answer"));
        if let Some(notices) = self.preview.value().filter(|it| !it.is_empty()) {
            widgets::quiet(ui, sentences(notices));
        }
    }

    /// The buttons that turn the preview's pages.
    fn pager(&mut self, ui: &mut Ui, rect: Rect, count: usize) {
        let (page, last) = (&mut self.choices.page, count.saturating_sub(1));
        *page = last.min(*page);
        let turns = [
            (rect.left(), tr!("Previous"), tr!("Show the page before"), page.saturating_sub(1)),
            (rect.right() - 84.0, tr!("Next"), tr!("Show the page after"), last.min(*page + 1)),
        ];
        for (left, name, tip, to) in turns {
            let mut ui = ui.new_child(UiBuilder::new().max_rect(rect.with_min_x(left)));
            if to == *page {
                ui.disable();
            }
            if widgets::text_button(&mut ui, &name, 84.0, None).on_hover_text(tip).clicked() {
                *page = to;
            }
        }
        let text = tr!("Page {page} of {count}", page = count.min(*page + 1), count);
        let mut middle = ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(84.0, 0.0))));
        middle.centered_and_justified(|ui| widgets::quiet(ui, text));
    }
}

fn series_controls(ui: &mut Ui, series: &mut Series) {
    let number = |ui: &mut Ui, name: &str, value: DragValue<'_>, tip: String| {
        widgets::number(ui, name, value.speed(0.1), 60.0).on_hover_text(tip);
    };
    let name = tr!("How many");
    widgets::row(ui, &name, LABEL_WIDTH, |ui| {
        let count = DragValue::new(&mut series.count).range(Series::COUNTS);
        number(ui, &name, count, tr!("The number of mazes"));
        let button = widgets::text_button(ui, &tr!("Other mazes"), 0.0, None);
        if button.on_hover_text(tr!("Make a different set")).clicked() {
            series.seed += 1;
        }
    });
    let name = tr!("Largest");
    widgets::row(ui, &name, LABEL_WIDTH, |ui| {
        let rooms = DragValue::new(&mut series.rooms).range(Series::ROOMS);
        number(ui, &name, rooms, tr!("About 10 suits a small child, and 40 an adult"));
        widgets::quiet(ui, tr!("rooms a side"));
    });
}

fn tab_list(ui: &mut Ui, tabs: &[(String, Puzzle)], ticks: &mut [bool]) {
    ScrollArea::vertical().max_height(150.0).auto_shrink([false, true]).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for ((name, _), tick) in tabs.iter().zip(ticks) {
            ui.add(Checkbox::new(tick, one_line(name, 36)))
                .on_hover_text(tr!("Put this puzzle in the booklet"));
        }
    });
}

impl Dialog for BookletDialog {
    fn title(&self, _: &Editor) -> String {
        tr!("Make a booklet")
    }

    fn width(&self) -> f32 {
        760.0
    }

    fn body(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let rect = beside(ui, PREVIEW_SIDE, |ui| self.controls(ui));
        let (picture, pager) = rect.split_top_bottom_at_y(rect.bottom() - CONTROL_HEIGHT);
        let (booklet, paper) = (self.booklet(), self.choices.paper);
        self.pager(ui, pager, booklet.page_count());
        if paper != editor.session().export.paper {
            let choices = ExportChoices { paper, ..editor.session().export.clone() };
            editor.run(FileCommand::RememberExport(choices));
        }
        self.preview.follow(ui, editor.background(), &self.choices, move |choices, progress| {
            let drawn = fonts::with_fetched(progress, || booklet.picture(choices.page, progress));
            let (notices, pixels) = drawn.map_err(|error| error.to_string())?;
            Ok((notices, preview::shrunk(&pixels, 2 * PREVIEW_SIDE as i32)))
        });
        self.preview.paint(ui, picture.with_max_y(picture.bottom() - 6.0));
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, editor: &mut Editor) -> Flow {
        let booklet = self.booklet();
        confirm(ui, &tr!("Save PDF…"), booklet.page_count() > 0, || {
            editor.run(FileCommand::MakeBooklet(booklet));
        })
    }
}
