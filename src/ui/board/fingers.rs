//! Two fingers on the board, which pan and zoom. One finger is the pointer, and draws.

use eframe::egui::{Pos2, TouchId, TouchPhase, Vec2};

use crate::editor::{Editor, ScreenCommand};

/// The fingers that came down on the board.
#[derive(Default)]
pub struct Fingers {
    down: Vec<(TouchId, Pos2)>,
    /// There have been two since the board was last untouched, so the last to leave draws nothing.
    pub are_steering: bool,
}

impl Fingers {
    /// `middle` is that of the board's view that the finger is in, if it is in one.
    pub fn follow(
        &mut self,
        editor: &mut Editor,
        id: TouchId,
        phase: TouchPhase,
        pos: Pos2,
        middle: Option<Pos2>,
    ) {
        let before = self.span();
        match phase {
            TouchPhase::Start => {
                self.down.retain(|finger| finger.0 != id);
                self.down.extend(middle.map(|_| (id, pos)));
            }
            TouchPhase::Move => {
                self.down.iter_mut().filter(|it| it.0 == id).for_each(|it| it.1 = pos)
            }
            TouchPhase::End | TouchPhase::Cancel => self.down.retain(|finger| finger.0 != id),
        }
        self.are_steering = self.down.len() > 1 || self.are_steering && !self.down.is_empty();
        if let (TouchPhase::Move, Some((from, old)), Some((to, new)), Some(middle)) =
            (phase, before, self.span(), middle)
        {
            editor.run(ScreenCommand::MoveCamera(editor.camera().panned((to - from).into())));
            let offset: Vec2 = to - middle;
            editor.run(ScreenCommand::Zoom(new / old, offset.into()));
        }
    }

    /// The point between the first two, and how far apart they are.
    fn span(&self) -> Option<(Pos2, f32)> {
        let [(_, one), (_, other), ..] = self.down[..] else { return None };
        Some((one.lerp(other, 0.5), one.distance(other).max(1.0)))
    }
}
