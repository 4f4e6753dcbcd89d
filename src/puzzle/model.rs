use std::sync::Arc;

use super::{
    Annotation, Form, KeptLayout, Kind, Scale, Setting, Settings, Solver, Tileset, Underlay,
    Variant,
};
use crate::grid::{Board, Pos, Size};
use crate::words::{fixed, tr};

/// All that a puzzle file holds. Clones share the board until one of them changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub kind: &'static Kind,
    /// The kind's tiles, and any of the puzzle's own.
    pub tiles: Tileset,
    /// Only the letters of `tiles`, with at most one of each unique marker.
    pub board: Arc<Board>,
    pub details: Details,
}

/// A puzzle apart from its board.
#[derive(Clone, Debug, PartialEq)]
pub struct Details {
    /// The texts may be huge, so the history and the workers share them.
    pub title: Arc<str>,
    pub author: Arc<str>,
    pub notes: Arc<str>,
    pub solver: &'static Solver,
    pub settings: Settings,
    /// Of the text that it came from.
    pub layout: KeptLayout,
    /// The window conceals the verdict and all that lies past the playhead.
    pub hide_answer: bool,
    /// All are on the board.
    pub annotations: Arc<[Annotation]>,
    pub scale: Option<Scale>,
    /// The solvers that run beside the puzzle's own when it is opened.
    pub compared: Vec<&'static Solver>,
    pub underlay: Option<Underlay>,
    /// It is shown and drawn as [rooms](super::RoomPart) with lines between them.
    pub thin_walls: bool,
}

impl Details {
    pub const MOST_COMPARED: usize = 3;

    pub fn too_many_compared() -> String {
        tr!("at most {most} other solvers can be compared", most = Self::MOST_COMPARED)
    }

    pub fn shown_underlay(&self) -> Option<&Underlay> {
        self.underlay.as_ref().filter(|underlay| !underlay.is_hidden)
    }

    /// While the answer is concealed, the notes end before a line that starts with `Answer:`.
    /// Files travel, so that counts in each of our languages, whichever is spoken.
    pub fn notes_shown(&self, is_concealed: bool) -> &str {
        // Nothing shows more of the notes than this, and the window asks in every frame.
        const MOST_BYTES: usize = 100_000;
        if !is_concealed {
            return &self.notes;
        }
        let lines = self.notes[..self.notes.floor_char_boundary(MOST_BYTES)].split_inclusive('\n');
        let marks = [fixed("Answer:"), "答案：", "答案:"];
        let open =
            lines.take_while(|line| !marks.iter().any(|it| line.trim_start().starts_with(it)));
        &self.notes[..open.map(str::len).sum()]
    }
}

impl Puzzle {
    /// With no title, default settings and the judge's solver.
    pub fn new(kind: &'static Kind, board: Board) -> Self {
        let details = Details {
            title: Arc::default(),
            author: Arc::default(),
            notes: Arc::default(),
            solver: kind.judge_solver(),
            settings: Settings::default(),
            layout: KeptLayout::default(),
            hide_answer: false,
            annotations: Arc::default(),
            scale: None,
            compared: Vec::new(),
            underlay: None,
            thin_walls: false,
        };
        Self { kind, tiles: kind.tiles.completed(), board: Arc::new(board), details }
    }

    /// What New Puzzle gives.
    pub fn fresh(kind: &'static Kind, size: Size) -> Self {
        Self::new(kind, (kind.fresh_board)(size)).with_preferred_solver()
    }

    /// For a puzzle that did not come from a judge.
    pub fn with_preferred_solver(mut self) -> Self {
        if let Some(preferred) = self.kind.preferred_solver {
            self.details.solver = preferred(&self);
        }
        self
    }

    pub fn has_preferred_solver(&self) -> bool {
        self.kind.preferred_solver.is_some_and(|preferred| preferred(self) == self.details.solver)
    }

    pub fn size(&self) -> Size {
        self.board.size()
    }

    pub fn board_mut(&mut self) -> &mut Board {
        Arc::make_mut(&mut self.board)
    }

    /// Leaves the puzzle with no board. It is copied only if it is shared.
    pub fn take_board(&mut self) -> Board {
        Arc::unwrap_or_clone(std::mem::take(&mut self.board))
    }

    pub fn setting(&self, setting: &Setting) -> &str {
        self.details.settings.get(setting)
    }

    /// Whether the setting has any effect, with this solver and the other settings.
    pub fn heeds(&self, setting: &Setting) -> bool {
        let is_read =
            setting.solvers.is_empty() || setting.solvers.contains(&self.details.solver.name);
        is_read && (setting.applies)(self)
    }

    /// Changes a setting, or says why not and changes nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let setting = Setting::find(self.kind.settings, key)?;
        let Form::Place(place) = setting.form else {
            return self.details.settings.set(setting, value);
        };
        let pos: Pos = setting.canonical(value)?.parse()?;
        let placed = if self.size().contains(pos) {
            place(self, pos)
        } else {
            Err(tr!("that is off the {size} board", size = self.size()))
        };
        placed.map_err(|fault| format!("{}={pos}: {fault}", setting.key))
    }

    /// The comparison that the puzzle keeps.
    pub fn rivals(&self) -> Vec<Variant> {
        self.details.compared.iter().copied().map(Variant::of).collect()
    }

    /// Those of some rivals that it could keep: the kind's own solvers, and no classic mistake.
    pub fn savable(&self, rivals: &[Variant]) -> Vec<&'static Solver> {
        let listed = |rival: &Variant| {
            self.kind.solvers.iter().copied().find(|&it| Variant::of(it) == *rival)
        };
        rivals.iter().filter_map(listed).take(Details::MOST_COMPARED).collect()
    }

    /// What must be drawn before the puzzle can be solved: "Place the man".
    pub fn lacks(&self) -> Option<String> {
        (self.kind.lacks)(self)
    }

    /// The solver whose answer is the right one. Where there is no judge, that is the puzzle's own.
    pub fn judge_solver(&self) -> &'static Solver {
        if self.kind.judge.is_known() { self.kind.judge_solver() } else { self.details.solver }
    }

    /// As the judge would see it: with its solver, and only the settings that its input carries.
    pub fn as_judged(&self) -> Self {
        let mut judged = self.clone();
        if self.kind.judge.is_known() {
            judged.details.solver = self.kind.judge_solver();
            self.own_rules().for_each(|setting| judged.details.settings.reset(setting));
        }
        judged
    }

    /// The changed settings that the judge's input cannot carry and that may change the answer.
    pub fn settings_unknown_to_judge(&self) -> impl Iterator<Item = &'static Setting> {
        self.own_rules()
            .filter(|setting| !self.details.settings.is_default(setting) && self.heeds(setting))
    }

    fn own_rules(&self) -> impl Iterator<Item = &'static Setting> {
        let settings = self.kind.settings.iter();
        settings.filter(|setting| !self.kind.judge.carries(setting) && !setting.is_limit)
    }

    /// The puzzle whose run ends after `steps` at the latest, where a setting gives its length.
    pub fn ending_at(&self, steps: u64) -> Option<Self> {
        let length = self.kind.settings.iter().find(|setting| setting.is_length)?;
        let steps = steps.min(self.details.settings.number(length));
        let mut shorter = self.clone();
        shorter.set(length.key, &steps.to_string()).ok().map(|()| shorter)
    }
}
