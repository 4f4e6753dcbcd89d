//! The text, with what each line and each number of a header is taken for.

use std::ops::Range;

use eframe::egui::{Align2, FontId, Popup, Rect, Response, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::relabel::{self, Labelled, Part};
use crate::formats::{LabelledLine, LineRole, TrialImport};
use crate::puzzle::{Form, Outline, Word};
use crate::ui::icons::Icon;
use crate::ui::theme::{self, Colours};
use crate::ui::{paint, widgets};
use crate::words::{self, Phrase, phrase, tr};

const HEIGHT: f32 = 20.0;
const NUMBER_WIDTH: f32 = 28.0;
const PART_WIDTH: f32 = 74.0;
const FONT: FontId = FontId::monospace(12.5);

/// Each with its name in the margin and in the menu.
const PARTS: [(Part, Phrase, Phrase); 3] = [
    (Part::Values, phrase!("Numbers"), phrase!("Numbers, such as the size")),
    (Part::Row, phrase!("Grid"), phrase!("A row of the grid")),
    (Part::Kept, phrase!("Text"), phrase!("Other text, kept as it is")),
];

/// Gives the outline that the user has asked for, if they have. `is_new` brings a fault into view.
pub fn show(ui: &mut Ui, room: Rect, trial: &TrialImport, is_new: bool) -> Option<Outline> {
    let (lines, outline) = (&trial.inspection.lines, &trial.inspection.outline);
    let fault = trial.error().and_then(|error| error.place);
    let (labelled, mut asked) = (Labelled::new(lines, outline), None);
    let has_parts = lines.iter().any(|line| line.role != LineRole::Kept);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(room.shrink(6.0)));
    ui.spacing_mut().item_spacing = vec2(6.0, 1.0);
    ui.spacing_mut().interact_size.y = HEIGHT;
    let mut area = ScrollArea::both().id_salt("lines").auto_shrink(false);
    if is_new
        && let Some(index) =
            fault.and_then(|it| lines.iter().position(|line| line.number == it.line))
    {
        area = area
            .vertical_scroll_offset((index as f32 * (HEIGHT + 1.0) - room.height() * 0.7).max(0.0));
    }
    area.show_rows(&mut ui, HEIGHT, lines.len(), |ui, shown| {
        for (index, line) in shown.map(|index| (index, &lines[index])) {
            let column = fault.filter(|it| it.line == line.number).map(|it| it.column);
            ui.horizontal(|ui| {
                number(ui, line.number, column.is_some());
                if has_parts && let Some(part) = part(ui, line, labelled.can_change(index)) {
                    asked = Some(labelled.with(index, part));
                }
                match &line.role {
                    LineRole::Values(each) => {
                        asked = values(ui, line, each, trial).or(asked.take())
                    }
                    role => plain(ui, &line.text, *role == LineRole::Row || !has_parts, column),
                }
            });
        }
    });
    asked
}

fn number(ui: &mut Ui, number: usize, is_faulty: bool) {
    let (rect, colours) = (ui.allocate_space(vec2(NUMBER_WIDTH, HEIGHT)).1, Colours::of(ui));
    let ink = if is_faulty { colours.error() } else { colours.quiet };
    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, number, theme::regular(11.0), ink);
}

/// A small button that opens a list.
fn chip(ui: &mut Ui, name: &str, width: f32) -> Response {
    let (response, _) = widgets::face(ui, vec2(width, HEIGHT), name, None, Colours::of(ui).control);
    let arrow = response.rect.right_center() - vec2(9.0, 0.0);
    Icon::Unfolded.paint(ui.painter(), arrow, 11.0, Colours::of(ui).quiet);
    response
}

fn part(ui: &mut Ui, line: &LabelledLine, can_change: bool) -> Option<Part> {
    let (own, name, _) = PARTS.into_iter().find(|it| it.0 == Part::of(line))?;
    let (mut chosen, quiet) = (None, Colours::of(ui).quiet);
    let rect = if can_change {
        let button = chip(ui, &tr!("What line {number} is", number = line.number), PART_WIDTH);
        Popup::menu(&button).show(|ui| {
            for (part, _, text) in PARTS {
                if widgets::option(ui, part == own, &text.to_string(), "") && part != own {
                    chosen = Some(part);
                }
            }
        });
        button.on_hover_text(tr!("Say what this line is")).rect
    } else {
        ui.allocate_space(vec2(PART_WIDTH, HEIGHT)).1
    };
    let place = rect.left_center() + vec2(6.0, 0.0);
    ui.painter().text(place, Align2::LEFT_CENTER, name, theme::regular(11.0), quiet);
    chosen
}

/// `column` is where the reader found a fault.
fn plain(ui: &mut Ui, text: &str, is_read: bool, column: Option<usize>) {
    let colours = Colours::of(ui);
    let ink = if is_read { colours.text } else { colours.quiet };
    let width_of = |text: String| ui.painter().layout_no_wrap(text, FONT, ink).size().x;
    let before = column.map(|column| width_of(text.chars().take(column - 1).collect()));
    let galley = ui.painter().layout_no_wrap(text.to_owned(), FONT, ink);
    let (rect, _) = ui.allocate_exact_size(vec2(galley.size().x + 12.0, HEIGHT), Sense::hover());
    if let Some(before) = before {
        let mark =
            Rect::from_min_size(rect.min + vec2(before - 1.0, 1.0), vec2(10.0, HEIGHT - 2.0));
        ui.painter().rect_filled(mark, 2, colours.error().gamma_multiply(0.45));
    }
    paint::galley(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, galley);
}

fn values(
    ui: &mut Ui,
    line: &LabelledLine,
    each: &[(Range<usize>, Word)],
    trial: &TrialImport,
) -> Option<Outline> {
    let (outline, colours, mut asked) = (&trial.inspection.outline, Colours::of(ui), None);
    for (index, (bytes, word)) in each.iter().enumerate() {
        let text = words::shortened(line.text.get(bytes.clone()).unwrap_or("…"), 12);
        if matches!(word, Word::Literal(_)) {
            plain(ui, &text, false, None);
            continue;
        }
        let value = ui.painter().layout_no_wrap(text.into_owned(), FONT, colours.text);
        let meaning =
            ui.painter().layout_no_wrap(word.label(), theme::regular(11.5), colours.accent_text);
        let name = tr!("Number {place} of line {number}", place = index + 1, number = line.number);
        let button = chip(ui, &name, value.size().x + meaning.size().x + 30.0);
        let mut left = button.rect.left_center() + vec2(6.0, 0.0);
        for galley in [value, meaning] {
            left.x = paint::galley(ui.painter(), left, Align2::LEFT_CENTER, galley).right() + 6.0;
        }
        Popup::menu(&button).show(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (offered, text, tip) in meanings(word, trial) {
                if widgets::option(ui, offered == *word, &text, &tip) {
                    asked = Some(relabel::replacing(outline, word, offered));
                }
            }
        });
        button.on_hover_text(tr!("Say what this number is"));
    }
    // The numbers may be only a part of their line, as in JSON.
    let is_shown = |at: usize| each.iter().any(|(bytes, _)| bytes.contains(&at));
    if line.text.char_indices().any(|(at, sign)| sign.is_alphanumeric() && !is_shown(at)) {
        plain(ui, &line.text, false, None);
    }
    asked
}

/// What a number can be, each with its name and its tooltip.
fn meanings(own: &Word, trial: &TrialImport) -> Vec<(Word, String, String)> {
    let settings = trial.inspection.kind.iter().flat_map(|kind| kind.settings);
    let settings = settings.filter(|it| matches!(it.form, Form::Count { .. }) && !it.is_limit);
    let mut all: Vec<_> =
        Word::CHOICES.into_iter().map(|it| (it.clone(), it.label(), String::new())).collect();
    all.extend(
        settings
            .map(|it| (Word::Named(it.key.to_owned()), it.label.to_string(), it.help.to_string())),
    );
    let is_other = all.iter().all(|(word, ..)| word != own);
    let other = if is_other {
        Some(own.clone())
    } else {
        relabel::free_names(&trial.inspection.outline).next()
    };
    let tip = tr!("It is kept with the puzzle, where you can change it");
    all.extend(other.map(|word| (word, tr!("Something else"), tip)));
    all
}
