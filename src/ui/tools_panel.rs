//! The left panel: what you draw.

use eframe::egui::{
    Align, Align2, Button, Color32, CursorIcon, DragValue, Layout, Rect, RichText, Ui, Vec2, vec2,
};

use super::icons::Icon;
use super::theme::{self, CONTROL_HEIGHT, Colours};
use super::{paint, picture_panel, settings, symbols, text_panel, widgets, window_size};
use crate::editor::{Command, DialogId, Editor, Preference, TabCommand, Tool, Toolbox, palette};
use crate::puzzle::{Form, Setting, Tile};
use crate::render::Swatch;
use crate::words::{phrase, tr};

pub const WIDTH: f32 = 196.0;
pub(super) const LABEL_WIDTH: f32 = 58.0;
const GAP: f32 = 4.0;

/// `corner` may add something beside the first heading.
pub fn show(ui: &mut Ui, editor: &mut Editor, corner: impl FnOnce(&mut Ui)) {
    widgets::scrolling_page(ui, "tools", |ui| {
        if editor.tab().is_aligning() {
            return picture_panel::aligning(ui, editor);
        }
        corner(ui);
        ui.add_enabled_ui(editor.tab().play().is_none(), |ui| {
            let is_compact = window_size::is_low(ui);
            if is_compact {
                ui.spacing_mut().item_spacing.y = GAP;
            }
            widgets::heading(ui, &tr!("Tools"));
            tools(ui, editor, is_compact);
            tool_options(ui, editor);
            let tiles = editor.tab().puzzle().tiles.clone();
            if tiles.takes_terrain {
                let link = if tiles.terrains().next().is_some() || tiles.has_extras() {
                    tr!("Add or edit")
                } else {
                    tr!("Add tile")
                };
                linked_heading(ui, editor, &tr!("Tiles"), DialogId::Tiles, &link);
            } else if tiles.takes_symbols {
                linked_heading(ui, editor, &tr!("Symbols"), DialogId::Tiles, &tr!("Add or edit"));
            } else {
                widgets::heading(ui, &tr!("Tiles"));
            }
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                if symbols::palette(ui, editor) {
                    return;
                }
                for (entry, family) in (0..).zip(palette(&tiles)) {
                    tile(ui, editor, entry, family, if is_compact { 25.0 } else { 32.0 });
                }
            });
            picture_panel::section(ui, editor);
            text_panel::section(ui, editor);
            puzzle(ui, editor);
        });
    });
}

/// The tool for labels appears with its first use.
pub(super) fn shown_tools(editor: &Editor) -> Vec<Tool> {
    let has_labels = editor.toolbox().tool == Tool::Label
        || !editor.tab().puzzle().details.annotations.is_empty();
    Tool::ALL.iter().copied().filter(|&tool| tool != Tool::Label || has_labels).collect()
}

fn tools(ui: &mut Ui, editor: &mut Editor, is_compact: bool) {
    let (across, height): (usize, f32) = if is_compact { (5, 29.0) } else { (3, 48.0) };
    let size = vec2((ui.available_width() + GAP) / across as f32 - GAP, height);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        for row in shown_tools(editor).chunks(across) {
            // A tool that is alone in its row has the whole of it.
            let size = if row.len() == 1 { vec2(ui.available_width(), height) } else { size };
            ui.horizontal(|ui| {
                for &tool in row {
                    widgets::command(ui, editor, Command::Tool(tool), |ui, name, is_on| {
                        let colours = Colours::of(ui);
                        let (response, ink) = widgets::face(ui, size, name, is_on, colours.control);
                        let lift = vec2(0.0, if is_compact { 0.0 } else { 7.0 });
                        Icon::Tool(tool).paint(
                            ui.painter(),
                            response.rect.center() - lift,
                            18.0,
                            ink,
                        );
                        if !is_compact {
                            let ink = if is_on == Some(true) { ink } else { colours.quiet };
                            let foot = response.rect.center_bottom() - vec2(0.0, 4.0);
                            ui.painter().text(
                                foot,
                                Align2::CENTER_BOTTOM,
                                name,
                                theme::regular(11.0),
                                ink,
                            );
                        }
                        response
                    });
                }
            });
        }
    });
}

fn tool_options(ui: &mut Ui, editor: &mut Editor) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let width = ui.available_width() - 2.0 * (CONTROL_HEIGHT + GAP);
        let tool = editor.toolbox().tool;
        if tool.has_inside() {
            widgets::command_button(ui, editor, Command::ToggleFilled, &tr!("Filled"), width);
        } else {
            let mut cells = editor.toolbox().width;
            let value = DragValue::new(&mut cells).range(1..=Toolbox::WIDEST).speed(0.1);
            let value = value.prefix(tr!("Width") + " ").min_size(vec2(width, CONTROL_HEIGHT));
            let response =
                ui.add_enabled(tool.has_width(), value).accessible_name(tr!("Brush width"));
            if response.changed() {
                editor.run(Preference::BrushWidth(cells));
            }
            response
                .on_hover_text(tr!("The width of the brush, the line and the eraser  ([ and ])"));
        }
        let mirrors = [
            (Command::MirrorLeftRight, Icon::MirrorLeftRight),
            (Command::MirrorTopBottom, Icon::MirrorTopBottom),
        ];
        for (command, icon) in mirrors {
            widgets::command(ui, editor, command, |ui, name, is_on| {
                let (response, ink) = widgets::face(
                    ui,
                    Vec2::splat(CONTROL_HEIGHT),
                    name,
                    is_on,
                    Colours::of(ui).control,
                );
                icon.paint(ui.painter(), response.rect.center(), 16.0, ink);
                response
            });
        }
    });
}

fn tile(ui: &mut Ui, editor: &mut Editor, entry: u8, family: &[Tile], height: f32) {
    let (tiles, colours) = (editor.tab().puzzle().tiles.clone(), Colours::of(ui));
    let chosen = family.iter().find(|tile| tile.letter == editor.tab().tile());
    let shown = chosen.unwrap_or(&family[0]);
    let name = &shown.family_label().to_string();
    let size = vec2(ui.available_width(), height);
    let (response, _) = widgets::face(ui, size, name, Some(chosen.is_some()), Color32::TRANSPARENT);
    let (rect, painter) = (response.rect, ui.painter());
    let square =
        Rect::from_center_size(rect.left_center() + vec2(17.0, 0.0), Vec2::splat(height - 8.0));
    paint::swatch(painter, square, Swatch::of_tile(&tiles, shown.letter));
    let text = widgets::elided(ui, name, theme::regular(13.5), colours.text, rect.width() - 60.0);
    paint::galley(painter, rect.left_center() + vec2(38.0, 0.0), Align2::LEFT_CENTER, text);
    let key = if entry < 9 { (entry + 1).to_string() } else { String::new() };
    painter.text(
        rect.right_center() - vec2(10.0, 0.0),
        Align2::RIGHT_CENTER,
        &key,
        theme::regular(11.5),
        colours.quiet,
    );
    if response.on_hover_text(tile_tip(shown, entry)).clicked() {
        editor.run(TabCommand::ChooseTile(shown.letter));
    }
    if family.len() > 1 && chosen.is_some() {
        // A cost is told by its digit, and the members of other families by their pictures.
        let across = if shown.bundle.is_some() { 6 } else { family.len() };
        let width = ui.available_width() / across as f32;
        for row in family.chunks(across) {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                row.iter().for_each(|tile| family_member(ui, editor, tile, width, &key));
            });
        }
    }
}

/// What the tile does, and the digit of its `entry` in the palette.
pub(super) fn tile_tip(tile: &Tile, entry: u8) -> String {
    let name = tile.family_label();
    let tip = match tile.terrain().map(|terrain| terrain.cost) {
        Some(Some(cost)) => tr!("{name} costs {cost} to enter", name, cost),
        Some(None) => tr!("{name} blocks the way", name),
        None => tile.bundle.map_or(tr!("Paint with this tile"), |it| it.rule.to_string()),
    };
    if entry < 9 { format!("{tip}  ({})", entry + 1) } else { tip }
}

fn family_member(ui: &mut Ui, editor: &mut Editor, tile: &Tile, width: f32, key: &str) {
    let size = vec2(width, if tile.bundle.is_some() { width } else { 24.0 });
    let (name, is_on) = (tile.label.to_string(), Some(tile.letter == editor.tab().tile()));
    let (response, ink) = widgets::face(ui, size, &name, is_on, Color32::TRANSPARENT);
    if tile.bundle.is_some() {
        let swatch = Swatch::of_tile(&editor.tab().puzzle().tiles, tile.letter);
        paint::swatch(ui.painter(), response.rect.shrink(3.0), swatch);
    } else {
        let (centre, value) = (response.rect.center(), char::from(tile.symbol));
        ui.painter().text(centre, Align2::CENTER_CENTER, value, theme::regular(12.5), ink);
    }
    let tip = if key.is_empty() {
        name
    } else {
        tr!("{tile}  ({key} again for the next)", tile = name, key)
    };
    if response.on_hover_text(tip).clicked() {
        editor.run(TabCommand::ChooseTile(tile.letter));
    }
}

fn puzzle(ui: &mut Ui, editor: &mut Editor) {
    let tab = editor.tab();
    let (kind, size) = (tab.kind(), tab.puzzle().size());
    let solvers: Vec<&str> = tab
        .rivals()
        .iter()
        .map(|rival| rival.solver.name)
        .chain([tab.shown_solver().name])
        .collect();
    let is_read = |setting: &&Setting| {
        !matches!(setting.form, Form::Place(_))
            && (setting.applies)(tab.puzzle())
            && (setting.solvers.is_empty()
                || setting.solvers.iter().any(|name| solvers.contains(name)))
    };
    let (folded, plain): (Vec<&Setting>, Vec<&Setting>) =
        kind.settings.iter().filter(is_read).partition(|setting| setting.is_folded);
    let is_changed = folded.iter().any(|it| !tab.puzzle().details.settings.is_default(it));

    linked_heading(ui, editor, &tr!("Puzzle"), DialogId::Rules, &tr!("Rules"));
    let rooms = editor.tab().puzzle().rooms();
    let (label, size) = rooms.map_or((tr!("Size"), size), |rooms| (tr!("Rooms"), rooms));
    widgets::row(ui, &label, LABEL_WIDTH, |ui| {
        let text = format!("{} × {}", size.rows, size.cols);
        widgets::command(ui, editor, Command::Show(DialogId::Resize), |ui, _, _| {
            widgets::value_button(ui, &text)
        });
    });
    if editor.tab().offers_thin_walls() {
        widgets::row(ui, "", LABEL_WIDTH, |ui| {
            widgets::command(ui, editor, Command::ThinWalls, |ui, name, is_on| {
                ui.checkbox(&mut is_on.unwrap_or_default(), name)
            });
        });
    }
    if let Some(scale) = editor.tab().puzzle().details.scale {
        widgets::row(ui, &tr!("Scale"), LABEL_WIDTH, |ui| {
            widgets::command(ui, editor, Command::Show(DialogId::Scale), |ui, _, _| {
                widgets::value_button(ui, &tr!("{length} a cell", length = scale.spell(1.0)))
            });
        });
    }
    plain.into_iter().for_each(|plain| setting(ui, editor, plain));
    if !kind.generators.is_empty() {
        let (command, width) = (Command::Show(DialogId::Generate), ui.available_width());
        widgets::command_button(ui, editor, command, &tr!("Generate…"), width);
    }
    if !folded.is_empty()
        && widgets::remembered_fold(
            ui,
            phrase!("More settings"),
            phrase!("Settings that few puzzles need"),
            is_changed,
        )
    {
        folded.into_iter().for_each(|folded| setting(ui, editor, folded));
    }
}

fn setting(ui: &mut Ui, editor: &mut Editor, setting: &Setting) {
    let (puzzle, tab) = (editor.tab().puzzle(), Some(editor.tab().id()));
    let chosen = match setting.form {
        Form::Symbols(in_force) => symbols::setting(ui, setting, puzzle, &in_force(puzzle)),
        _ => settings::control(ui, setting, puzzle.setting(setting), LABEL_WIDTH, tab),
    };
    if let Some(value) = chosen {
        editor.run(TabCommand::SetSetting(setting.key, value));
    }
}

pub(super) fn linked_heading(
    ui: &mut Ui,
    editor: &mut Editor,
    heading: &str,
    sheet: DialogId,
    link: &str,
) {
    ui.add_space(8.0);
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        ui.spacing_mut().button_padding = Vec2::ZERO;
        ui.horizontal(|ui| {
            widgets::heading_label(ui, heading);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                widgets::command(ui, editor, Command::Show(sheet), |ui, _, _| {
                    let text = RichText::new(link).size(12.5).color(Colours::of(ui).accent_text);
                    ui.add(Button::new(text).frame(false)).on_hover_cursor(CursorIcon::PointingHand)
                });
            });
        });
    });
}
