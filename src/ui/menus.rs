//! The menus, made from the command list.

use std::path::PathBuf;

use eframe::egui::{Button, Response, Role, ScrollArea, TextWrapMode, Ui, vec2};

use super::icons::Icon;
use super::theme::Colours;
use super::{keys, window_size};
use crate::editor::{
    Command as C, DialogId, Editor, FileCommand, Heading, PictureAction as P, TabCommand, TabView,
    Theme, Tool, Transform,
};
use crate::words::{Language, Phrase, phrase, tr};

#[derive(Clone, Copy)]
enum Item {
    Run(C),
    Gap,
    Sub(Phrase, &'static [Item]),
    Recent,
    Overlays,
    Languages,
}

use Item::{Gap, Run, Sub};

#[rustfmt::skip]
const MENUS: &[(Phrase, &[Item])] = &[
    (phrase!("File"), &[
        Run(C::Show(DialogId::New)), Run(C::Show(DialogId::Shaped)), Run(C::Show(DialogId::Samples)), Run(C::Open), Run(C::OpenByPath), Run(C::ImportText), Item::Recent,
        Run(C::Picture(P::Trace)),
        Gap, Run(C::Save), Run(C::SaveAs),
        Gap, Run(C::Show(DialogId::Export)), Run(C::Show(DialogId::Print)),
        Run(C::Show(DialogId::Worksheet)), Run(C::Show(DialogId::Booklet)), Run(C::Show(DialogId::Link)),
        Sub(phrase!("Copy as"), &[Run(C::CopyShareCode), Run(C::CopySource), Run(C::CopyJudgeInput), Run(C::CopyOutput), Run(C::CopyFrameText), Run(C::CopyTable), Run(C::CopyPicture)]),
        Gap, Run(C::CloseTab), Run(C::Quit),
    ]),
    (phrase!("Edit"), &[
        Run(C::Undo), Run(C::Redo),
        Gap, Run(C::Cut), Run(C::Copy), Run(C::Paste), Run(C::Delete), Run(C::SelectAll),
        Gap, Run(C::Transform(Transform::FlipLeftRight)), Run(C::Transform(Transform::FlipTopBottom)),
        Run(C::Transform(Transform::RotateClockwise)), Run(C::Transform(Transform::RotateAnticlockwise)),
        Run(C::Transform(Transform::Invert)),
        Gap, Run(C::AddBorder), Run(C::Crop), Run(C::Show(DialogId::Resize)),
    ]),
    (phrase!("View"), &[
        Run(C::View(TabView::Draw)), Run(C::View(TabView::Replay)), Run(C::Analysis),
        Gap, Run(C::ZoomIn), Run(C::ZoomOut), Run(C::Fit),
        Gap, Item::Overlays, Run(C::FocusBoard), Run(C::Projector),
        Sub(phrase!("Replay"), &[
            Run(C::Play(Heading::Forwards)), Run(C::Play(Heading::Backwards)), Run(C::Loop),
            Gap, Run(C::Phase(Heading::Forwards)), Run(C::Phase(Heading::Backwards)),
            Gap, Run(C::Faster), Run(C::Slower), Run(C::Show(DialogId::GoTo)),
            Gap, Run(C::Layer(Heading::Forwards)), Run(C::Layer(Heading::Backwards)), Run(C::FollowLayers),
        ]),
        Gap, Sub(phrase!("Theme"), &[Run(C::Theme(Theme::System)), Run(C::Theme(Theme::Light)), Run(C::Theme(Theme::Dark))]),
        Item::Languages,
    ]),
    (phrase!("Puzzle"), &[
        Run(C::Show(DialogId::Details)), Run(C::Show(DialogId::Layout)), Run(C::Show(DialogId::Generate)), Run(C::Show(DialogId::ChangeKind)),
        Gap, Run(C::ThinWalls), Run(C::Show(DialogId::Tiles)), Run(C::Tool(Tool::Label)), Run(C::Show(DialogId::Scale)),
        Sub(phrase!("Picture"), &[
            Run(C::Picture(P::Choose)), Gap, Run(C::Picture(P::Align)), Run(C::Picture(P::Fit)), Run(C::Picture(P::Hide)),
            Run(C::Picture(P::TraceUnderlay)), Run(C::Picture(P::Remove)),
        ]),
        Gap, Run(C::Compare), Run(C::KeepComparison), Run(C::Why), Run(C::PlayByHand), Run(C::HideAnswer),
        Gap, Run(C::TestProgram), Run(C::WatchProgram),
    ]),
    (phrase!("Help"), &[Run(C::Show(DialogId::Rules)), Run(C::Show(DialogId::Shortcuts)), Run(C::Show(DialogId::Palette))]),
];

/// Room for a tick before every entry.
const INDENT: &str = "     ";

pub fn show(ui: &mut Ui, editor: &mut Editor) {
    let mut menus = |ui: &mut Ui| {
        for (title, items) in MENUS {
            ui.menu_button(*title, |ui| scrolling_list(ui, editor, items));
        }
    };
    if window_size::is_narrow(ui) { drop(ui.menu_button(tr!("Menu"), menus)) } else { menus(ui) }
}

fn scrolling_list(ui: &mut Ui, editor: &mut Editor, items: &[Item]) {
    let room = ui.content_rect().height() - 60.0;
    let area = ScrollArea::vertical().max_height(room).min_scrolled_height(room);
    area.show(ui, |ui| list(ui, editor, items));
}

fn entry(ui: &mut Ui, label: &str, keys: String, is_enabled: bool, is_on: bool) -> Response {
    let keys = if window_size::is_narrow(ui) { String::new() } else { keys };
    let button = Button::new(format!("{INDENT}{label}")).shortcut_text(format!("{INDENT}{keys}"));
    let response = ui.add_enabled(is_enabled, button).accessible_name(label);
    ui.accesskit_node_builder(response.id, |node| {
        node.set_role(if is_on { Role::MenuItemCheckBox } else { Role::MenuItem });
        if is_on {
            node.set_toggled(true.into());
        }
    });
    if is_on {
        let centre = response.rect.left_center() + vec2(10.0, 0.0);
        Icon::Tick.paint(ui.painter(), centre, 14.0, Colours::of(ui).accent_text);
    }
    if response.clicked() {
        ui.close();
    }
    response
}

fn submenu(ui: &mut Ui, label: &str, is_enabled: bool, contents: impl FnOnce(&mut Ui)) {
    ui.add_enabled_ui(is_enabled, |ui| {
        let shown = ui.menu_button(format!("{INDENT}{label}"), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            contents(ui);
        });
        shown.response.accessible_name(label);
    });
}

fn list(ui: &mut Ui, editor: &mut Editor, items: &[Item]) {
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);
    ui.spacing_mut().item_spacing.y = 0.0;
    if window_size::is_low(ui) && !window_size::is_small(ui) {
        ui.spacing_mut().interact_size.y = 25.0;
        ui.spacing_mut().button_padding.y = 2.0;
    }
    for &item in items {
        match item {
            Run(command) if !editor.offers(command) => {}
            Run(command) => {
                let (label, is_on) = (editor.label(command), editor.is_on(command) == Some(true));
                let mut response =
                    entry(ui, &label, keys::shown(ui, command), editor.can(command), is_on);
                if !command.spec().hint.is_empty() {
                    response = response.on_hover_text(command.spec().hint);
                }
                if response.clicked() {
                    editor.run(command);
                }
            }
            Gap => drop(ui.separator()),
            Sub(label, items) => {
                submenu(ui, &label.to_string(), true, |ui| list(ui, editor, items))
            }
            Item::Recent => {
                submenu(ui, &tr!("Open recent"), !editor.session().recent.is_empty(), |ui| {
                    recent(ui, editor)
                })
            }
            Item::Overlays => overlays(ui, editor),
            Item::Languages => submenu(ui, &tr!("Language"), true, |ui| languages(ui, editor)),
        }
    }
}

fn recent(ui: &mut Ui, editor: &mut Editor) {
    let paths: Vec<PathBuf> = editor.session().recent.clone();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if entry(ui, &name, String::new(), true, false)
            .on_hover_text(crate::host::shown_path(&path))
            .clicked()
        {
            editor.run(FileCommand::Open(path.clone()));
        }
    }
}

fn overlays(ui: &mut Ui, editor: &mut Editor) {
    let choices = editor.overlay_choices();
    submenu(ui, &tr!("In the cells"), !choices.is_empty(), |ui| {
        for (name, overlay, is_on) in choices {
            if entry(ui, &name, String::new(), true, is_on).clicked() {
                editor.run(TabCommand::SetOverlay(overlay));
            }
        }
    });
}

fn languages(ui: &mut Ui, editor: &mut Editor) {
    list(ui, editor, &[Run(C::Language(None)), Gap]);
    for language in Language::ALL {
        let is_on = editor.session().language == Some(language);
        if entry(ui, language.own_name(), String::new(), true, is_on).clicked() {
            editor.run(C::Language(Some(language)));
        }
    }
}
