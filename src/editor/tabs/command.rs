//! What the pointer, the panels and the dialogs do to the visible tab.

use std::sync::Arc;

use super::{Edit, Piece, Play, Press, Speed, Tab, TabId};
use crate::editor::{
    EditName, Highlight, LayerView, OverlayChoice, Screen, ScreenCommand, Tool, Toolbox, Workspace,
};
use crate::grid::{Dir, Letter, Pos};
use crate::puzzle::{
    Annotation, Fix, Insight, KeptLayout, Reshape, Scale, Solver, Symbol, Terrain, Underlay,
    Variant,
};
use crate::words::tr;

pub enum TabCommand {
    /// Shows another tab.
    Activate(TabId),

    Press(Pos, Press),
    /// With `constrain`, as when Shift is held, it keeps to a straight line or a square.
    Drag {
        to: Pos,
        constrain: bool,
    },
    Release,
    /// The keyboard's click. One paints a cell; a shape or a move takes a second to end it.
    PressAtCursor,
    /// Moves the cell cursor, and with it a floating piece or the gesture under way.
    MoveCursor(Pos),
    /// Floats a piece around a cell.
    Paste(Piece, Pos),
    ChooseTile(Letter),
    /// All of the puzzle's own tiles, and a letter from each bundle of extra tiles that it is to have.
    SetTiles(Vec<Terrain>, Vec<Letter>),
    /// All of a grid's symbols.
    SetSymbols(Vec<Symbol>),
    ApplyFix(Fix),
    /// The whole text, so far, of the label that is being typed.
    TypeLabel(String),
    FinishLabel,
    Resize(Reshape),
    SetScale(Option<Scale>),
    SetDetails {
        title: Arc<str>,
        author: Arc<str>,
        notes: Arc<str>,
    },
    SetLayout(KeptLayout),
    /// By its place among the layout's values.
    SetKeptValue(usize, String),
    /// By its key.
    SetSetting(&'static str, String),
    ChooseSolver(&'static Solver),
    /// Shows the underlay changed, until it is dropped.
    DragUnderlay(Underlay),
    DropUnderlay,

    SetRivals(Vec<Variant>),
    SetOverlay(OverlayChoice),
    ViewLayers(LayerView),
    /// By its name.
    ChooseLayer(String),
    Pin(Option<Pos>),
    /// Shows the cells, the route and the step that an explanation speaks of.
    PointOut(Insight),
    /// Plays one of the kind's tours from its start, in place of the solver's run.
    Tour(&'static Solver),
    /// Leaves a game or a generator.
    LeaveMode,
    /// In a game.
    MovePlayer(Dir),

    GoTo(u64),
    /// Where a setting is the run's length, a later step raises it.
    GoToTyped(u64),
    SetSpeed(Speed),
    Pause,
}

impl TabCommand {
    pub(in crate::editor) fn perform(
        self,
        workspace: &mut Workspace,
        toolbox: &mut Toolbox,
        screen: &mut Screen,
    ) {
        let Workspace { tabs, outbox, background, .. } = workspace;
        let tab = tabs.active_mut();
        match self {
            Self::Activate(id) => tabs.activate(id),

            Self::Press(pos, press) if let Some(play) = tab.play_mut() => {
                if press.erase {
                    play.take_back()
                } else {
                    play.walk_towards(pos)
                }
                follow_player(tab, screen);
            }
            Self::Press(pos, press) => {
                tab.press(Some(pos), press, *toolbox, background);
                if toolbox.tool == Tool::Pick && !press.erase {
                    toolbox.take_up_brush(tab);
                }
            }
            Self::Drag { to, constrain } => tab.edit(Edit::Drag { to, constrain }, background),
            Self::Release => tab.release(),
            Self::PressAtCursor => tab.press(None, Press::default(), *toolbox, background),
            Self::MoveCursor(by) => {
                let cursor = tab.puzzle().size().clamp(tab.cursor() + by);
                tab.edit(Edit::MoveCursor(by), background);
                screen.run(ScreenCommand::BringIntoView(cursor), tab);
            }
            Self::Paste(piece, centre) => {
                if tab.puzzle().details.annotations.len() + piece.annotations.len()
                    > Annotation::MOST
                {
                    outbox.notify(Annotation::too_many());
                }
                if !tab.puzzle().tiles.has_room_for(&piece.tiles) {
                    outbox.notify(tr!("A puzzle has at most {most} tiles of its own. Any more are pasted as the nearest built-in tile.", most = Terrain::MOST));
                }
                toolbox.tool = Tool::Select;
                tab.edit(Edit::Paste(piece, centre), background);
            }
            Self::ChooseTile(letter) => {
                tab.choose_tile(letter);
                toolbox.take_up_brush(tab);
            }
            Self::SetTiles(terrains, extras) => {
                let checked = tab.kind().tiles.with_terrains(&terrains);
                change_tiles(checked.map(|_| Edit::Tiles(terrains, extras)), workspace, toolbox);
            }
            Self::SetSymbols(symbols) => {
                let checked = tab.kind().tiles.with_symbols(&symbols);
                change_tiles(checked.map(|_| Edit::Symbols(symbols)), workspace, toolbox);
            }
            Self::ApplyFix(fix) => tab.edit(Edit::Fix(fix), background),
            Self::TypeLabel(text) => tab.edit(Edit::TypeLabel(text), background),
            Self::FinishLabel => tab.finish_label(),
            Self::SetScale(scale) => tab.change_details(EditName::Scale, |it| it.scale = scale),
            Self::Resize(reshape) => {
                if let Err(error) = tab.reshape(EditName::Resize, reshape, background) {
                    outbox.inform(tr!("Cannot resize"), error);
                }
            }
            Self::SetDetails { title, author, notes } => {
                tab.change_details(EditName::Details, |details| {
                    (details.title, details.author, details.notes) = (title, author, notes);
                });
            }
            Self::SetLayout(layout) => {
                tab.change_details(EditName::Layout, |it| it.layout = layout)
            }
            Self::SetKeptValue(index, value) => {
                let mut puzzle = tab.puzzle().clone();
                // What the user has typed is theirs to keep.
                puzzle.details.layout.set_saved(true);
                match puzzle.set_kept_value(index, &value) {
                    Ok(()) => {
                        tab.change_details(EditName::Layout, |it| it.layout = puzzle.details.layout)
                    }
                    Err(error) => outbox.notify(error),
                }
            }
            Self::SetSetting(key, value) => {
                tab.change_setting(key, &value).unwrap_or_else(|error| outbox.notify(error));
            }
            Self::DragUnderlay(underlay) => tab.drag_underlay(underlay),
            Self::DropUnderlay => tab.drop_underlay(),
            Self::ChooseSolver(solver) => {
                outbox.withdraw_notice();
                tab.choose_solver(solver);
            }

            Self::SetRivals(rivals) => tab.set_rivals(rivals),
            Self::SetOverlay(overlay) => tab.set_overlay(overlay),
            Self::ViewLayers(view) => tab.view_layers(view),
            Self::ChooseLayer(name) => tab.choose_layer(Some(name)),
            Self::Pin(cell) => tab.pin(cell),
            Self::PointOut(Insight { cells, route, step, .. }) => {
                if let Some(&first) = cells.first() {
                    screen.run(ScreenCommand::BringIntoView(first), tab);
                }
                tab.point_at(Highlight { cells, route }, None);
                step.into_iter().for_each(|step| tab.go_to(step));
            }
            Self::Tour(tour) => tab.replay_tour(tour),
            Self::LeaveMode => tab.leave_mode(),
            Self::MovePlayer(dir) => {
                let Some(play) = tab.play_mut() else { return };
                play.try_move(dir);
                follow_player(tab, screen);
            }

            Self::GoTo(step) => tab.go_to(step),
            Self::GoToTyped(step) => {
                tab.go_to_typed(step).unwrap_or_else(|error| outbox.notify(error));
            }
            Self::SetSpeed(speed) => tab.playback_mut().speed = speed,
            Self::Pause => tab.playback_mut().playing = None,
        }
    }
}

fn change_tiles(checked: Result<Edit, String>, workspace: &mut Workspace, toolbox: &mut Toolbox) {
    let tab = workspace.tabs.active_mut();
    match checked {
        Ok(edit) => {
            toolbox.take_up_brush(tab);
            tab.edit(edit, &workspace.background);
        }
        Err(fault) => workspace.outbox.inform(tr!("Cannot change the tiles"), fault),
    }
}

fn follow_player(tab: &mut Tab, screen: &mut Screen) {
    if let Some(player) = tab.play().and_then(Play::player) {
        screen.run(ScreenCommand::BringIntoView(player), tab);
    }
}
