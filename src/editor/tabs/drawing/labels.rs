//! The Label tool: a click types a text, a drag draws an arrow, and either can be dragged again.

use super::{Drawing, Edit, Press};
use crate::editor::{EditName, Tool};
use crate::grid::{Pos, shapes};
use crate::puzzle::Annotation;

/// What the Label tool is in the middle of. All of it lives in the document's draft.
#[derive(Clone, Copy, Debug)]
pub(super) enum Labelling {
    Holding { grip: Grip, from: Pos, has_moved: bool },
    Typing(Pos),
}

/// What was pressed. A number is a place among the puzzle's annotations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Grip {
    Nothing,
    Text(usize),
    /// The arrow, and which of its two ends.
    End(usize, usize),
    Shaft(usize),
}

impl Grip {
    /// A text comes before an arrow's end, and that before the rest of an arrow.
    fn at(pos: Pos, all: &[Annotation]) -> Self {
        let grips = all.iter().enumerate().rev().filter_map(|(index, it)| match *it {
            Annotation::Text { at, .. } => (at == pos).then_some((0, Self::Text(index))),
            _ if let Some(end) = it.ends().iter().position(|&end| end == pos) => {
                Some((1, Self::End(index, end)))
            }
            Annotation::Arrow { from, to } => {
                let is_on = it.bounds().contains(pos) && shapes::line(from, to).contains(&pos);
                is_on.then_some((2, Self::Shaft(index)))
            }
        });
        grips.min_by_key(|&(rank, _)| rank).map_or(Self::Nothing, |(_, grip)| grip)
    }

    fn index(self) -> Option<usize> {
        match self {
            Self::Nothing => None,
            Self::Text(index) | Self::End(index, _) | Self::Shaft(index) => Some(index),
        }
    }
}

impl Drawing {
    fn annotations(&self) -> &[Annotation] {
        &self.puzzle().details.annotations
    }

    /// What a press of the Label tool at `pos` would take hold of.
    pub fn label_at(&self, pos: Pos) -> Option<&Annotation> {
        self.annotations().get(Grip::at(pos, self.annotations()).index()?)
    }

    /// The cell whose text is being typed.
    pub fn typing(&self) -> Option<Pos> {
        if let Some(Labelling::Typing(at)) = self.labelling { Some(at) } else { None }
    }

    pub fn is_holding_label(&self) -> bool {
        matches!(self.labelling, Some(Labelling::Holding { .. }))
    }

    /// Says whether the pointer or the keys were at work with this tool. Any other edit first
    /// ends what they began.
    pub(super) fn apply_to_labels(&mut self, edit: &Edit) -> bool {
        let is_under_way = self.labelling.is_some();
        match *edit {
            Edit::Press(pos, press, toolbox) if toolbox.tool == Tool::Label => {
                self.press_label(pos, press);
            }
            Edit::PressAtCursor(toolbox) if toolbox.tool == Tool::Label => {
                self.press_label(self.cursor, Press::default());
                self.release_label();
            }
            Edit::Drag { to, .. } if is_under_way => self.drag_label(to),
            Edit::MoveCursor(by) if is_under_way => self.drag_label(self.cursor + by),
            Edit::CancelGesture if is_under_way => {
                self.labelling = None;
                self.document.drop_draft();
            }
            Edit::TypeLabel(_) => return false,
            _ => {
                self.finish_label();
                return false;
            }
        }
        true
    }

    /// With Alt, it takes hold of nothing, so that an arrow can start at a text.
    fn press_label(&mut self, pos: Pos, press: Press) {
        self.put_down();
        self.cursor = pos;
        if press.erase {
            self.delete_label(pos);
        } else if self.puzzle().size().contains(pos) {
            let grip = if press.pick { Grip::Nothing } else { Grip::at(pos, self.annotations()) };
            self.labelling = Some(Labelling::Holding { grip, from: pos, has_moved: false });
        }
    }

    fn drag_label(&mut self, to: Pos) {
        let Some(Labelling::Holding { grip, from, has_moved }) = self.labelling else { return };
        let size = self.puzzle().size();
        let mut all = self.document.annotations_before_draft().to_vec();
        let mut to = size.clamp(to);
        let changed = match grip {
            Grip::Nothing => Annotation::Arrow { from, to },
            Grip::End(index, end) => {
                let mut ends = all[index].ends();
                ends[end] = to;
                Annotation::Arrow { from: ends[0], to: ends[1] }
            }
            Grip::Text(index) | Grip::Shaft(index) => {
                for end in all[index].ends() {
                    to = from + (size.clamp(end + (to - from)) - end);
                }
                all[index].moved(|end| end + (to - from))
            }
        };
        match grip.index() {
            _ if changed.check(size).is_err() => {}
            Some(index) => all[index] = changed,
            None => all.push(changed),
        }
        self.document.annotate(all);
        self.cursor = to;
        self.labelling =
            Some(Labelling::Holding { grip, from, has_moved: has_moved || to != from });
    }

    /// A press that went nowhere begins a text, unless it was to choose an arrow.
    pub(super) fn release_label(&mut self) {
        match self.labelling {
            Some(Labelling::Holding { grip, from, has_moved: false })
                if !matches!(grip, Grip::Shaft(_)) =>
            {
                self.labelling = Some(Labelling::Typing(from));
            }
            Some(Labelling::Holding { .. }) => self.finish_label(),
            Some(Labelling::Typing(_)) | None => {}
        }
    }

    /// An empty text removes the label.
    pub(super) fn type_label(&mut self, text: &str) {
        if let Some(at) = self.typing().filter(|&at| self.puzzle().size().contains(at)) {
            let mut all = self.document.annotations_before_draft().to_vec();
            let text: String = text.trim().chars().take(Annotation::LONGEST_TEXT).collect();
            Annotation::write(&mut all, at, &text);
            self.document.annotate(all);
        }
    }

    pub fn finish_label(&mut self) {
        let name = match self.labelling.take() {
            Some(Labelling::Typing(_)) => EditName::Label,
            Some(Labelling::Holding { grip: Grip::Nothing, .. }) => EditName::Arrow,
            Some(Labelling::Holding { .. }) => EditName::Move,
            None => return,
        };
        self.document.commit(name);
    }

    pub(super) fn delete_label(&mut self, pos: Pos) {
        self.settle();
        if let Some(index) = Grip::at(pos, self.annotations()).index() {
            let mut all = self.annotations().to_vec();
            all.remove(index);
            self.document.annotate(all);
            self.document.commit(EditName::Delete);
        }
    }
}
