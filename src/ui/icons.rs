//! Icons, drawn as shapes so that they are sharp at any scale and need no font.

use eframe::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use crate::editor::{Heading, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Tool(Tool),
    Play(Heading),
    Pause,
    Step(Heading),
    Phase(Heading),
    End(Heading),
    MirrorLeftRight,
    MirrorTopBottom,
    Plus,
    Close,
    Dot,
    Tick,
    Folded,
    Unfolded,
}

/// Draws in units of a twentieth of the icon's size, from its centre.
struct Pen<'a> {
    painter: &'a Painter,
    centre: Pos2,
    unit: f32,
    /// -1 to draw the icon facing left.
    facing: f32,
    colour: Color32,
}

impl Pen<'_> {
    fn at(&self, [x, y]: [f32; 2]) -> Pos2 {
        self.centre + vec2(x * self.facing, y) * self.unit
    }

    fn stroke(&self) -> Stroke {
        Stroke::new(1.7 * self.unit.max(0.85), self.colour)
    }

    fn line(&self, points: &[[f32; 2]]) {
        self.painter.line(points.iter().map(|&point| self.at(point)).collect(), self.stroke());
    }

    fn outline(&self, points: &[[f32; 2]]) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::closed_line(points, self.stroke()));
    }

    fn solid(&self, points: &[[f32; 2]]) {
        let points = points.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::convex_polygon(points, self.colour, Stroke::NONE));
    }

    fn block(&self, from: [f32; 2], to: [f32; 2]) {
        self.painter.rect_filled(Rect::from_two_pos(self.at(from), self.at(to)), 0.5, self.colour);
    }

    fn disc(&self, centre: [f32; 2], radius: f32) {
        self.painter.circle_filled(self.at(centre), radius * self.unit, self.colour);
    }
}

impl Icon {
    pub fn paint(self, painter: &Painter, centre: Pos2, size: f32, colour: Color32) {
        let faces_left = matches!(
            self,
            Self::Play(Heading::Backwards)
                | Self::Step(Heading::Backwards)
                | Self::Phase(Heading::Backwards)
                | Self::End(Heading::Backwards)
        );
        let pen = Pen {
            painter,
            centre,
            unit: size / 20.0,
            facing: if faces_left { -1.0 } else { 1.0 },
            colour,
        };
        match self {
            Self::Tool(tool) => paint_tool(&pen, tool),
            Self::Play(_) => pen.solid(&[[-5.0, -8.0], [8.0, 0.0], [-5.0, 8.0]]),
            Self::Pause => {
                [-6.0, 2.0].into_iter().for_each(|x| pen.block([x, -7.0], [x + 4.0, 7.0]))
            }
            Self::Step(_) => pen.line(&[[-3.0, -6.5], [3.5, 0.0], [-3.0, 6.5]]),
            Self::Phase(_) => [-6.5, 0.5]
                .into_iter()
                .for_each(|x| pen.line(&[[x, -6.0], [x + 6.0, 0.0], [x, 6.0]])),
            Self::End(_) => {
                pen.solid(&[[-7.0, -7.0], [3.5, 0.0], [-7.0, 7.0]]);
                pen.block([4.5, -7.0], [7.0, 7.0]);
            }
            Self::MirrorLeftRight => {
                pen.solid(&[[-2.5, -7.0], [-2.5, 7.0], [-9.5, 7.0]]);
                pen.outline(&[[3.0, -4.5], [8.5, 6.2], [3.0, 6.2]]);
            }
            Self::MirrorTopBottom => {
                pen.solid(&[[-7.0, -2.5], [7.0, -9.5], [7.0, -2.5]]);
                pen.outline(&[[-4.5, 3.0], [6.2, 3.0], [6.2, 8.5]]);
            }
            Self::Plus => [[[-6.0, 0.0], [6.0, 0.0]], [[0.0, -6.0], [0.0, 6.0]]]
                .iter()
                .for_each(|bar| pen.line(bar)),
            Self::Close => [5.0, -5.0].into_iter().for_each(|y| pen.line(&[[-5.0, -y], [5.0, y]])),
            Self::Dot => pen.disc([0.0, 0.0], 5.0),
            Self::Tick => pen.line(&[[-6.0, 0.5], [-2.0, 4.5], [6.0, -5.0]]),
            Self::Folded => pen.solid(&[[-3.0, -6.0], [5.0, 0.0], [-3.0, 6.0]]),
            Self::Unfolded => pen.solid(&[[-6.0, -3.0], [6.0, -3.0], [0.0, 5.0]]),
        }
    }
}

fn paint_tool(pen: &Pen<'_>, tool: Tool) {
    match tool {
        Tool::Brush => {
            pen.solid(&[[7.0, -9.0], [9.0, -7.0], [0.0, 3.5], [-3.5, 0.0]]);
            pen.disc([-4.8, 4.8], 3.3);
            pen.solid(&[[-7.8, 3.6], [-3.6, 7.8], [-9.5, 9.5]]);
        }
        Tool::Line => pen.line(&[[-8.0, 7.0], [8.0, -7.0]]),
        Tool::Box => {
            let rect = Rect::from_two_pos(pen.at([-8.0, -7.0]), pen.at([8.0, 7.0]));
            pen.painter.rect_stroke(rect, 1.0, pen.stroke(), StrokeKind::Inside);
        }
        Tool::Ellipse => {
            pen.painter.add(Shape::ellipse_stroke(
                pen.centre,
                vec2(8.5, 6.5) * pen.unit,
                pen.stroke(),
            ));
        }
        Tool::Fill => {
            pen.outline(&[[-2.0, -7.0], [5.0, 0.0], [-2.0, 7.0], [-9.0, 0.0]]);
            pen.solid(&[[-9.0, 0.0], [5.0, 0.0], [-2.0, 7.0]]);
            pen.disc([7.5, 6.0], 2.3);
        }
        Tool::Erase => {
            pen.outline(&[[2.0, -7.5], [8.5, -1.0], [0.5, 7.0], [-4.5, 7.0], [-8.5, 3.0]]);
            pen.solid(&[[2.0, -7.5], [8.5, -1.0], [3.5, 4.0], [-3.0, -2.5]]);
        }
        Tool::Select => {
            for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
                pen.line(&[[7.5 * x, 2.5 * y], [7.5 * x, 7.0 * y], [3.0 * x, 7.0 * y]]);
            }
        }
        Tool::Pick => {
            pen.outline(&[[0.5, -4.0], [4.0, -0.5], [-4.0, 7.0], [-8.0, 8.0], [-7.0, 4.0]]);
            pen.line(&[[-1.5, -6.0], [6.0, 1.5]]);
            pen.disc([5.3, -5.3], 3.5);
        }
        Tool::Label => {
            pen.line(&[[-7.0, -4.0], [-7.0, -7.0], [7.0, -7.0], [7.0, -4.0]]);
            pen.line(&[[0.0, -7.0], [0.0, 7.5]]);
            pen.line(&[[-3.5, 7.5], [3.5, 7.5]]);
        }
        Tool::Inspect => {
            pen.painter.circle_stroke(pen.at([-1.5, -1.5]), 6.0 * pen.unit, pen.stroke());
            pen.line(&[[3.0, 3.0], [8.5, 8.5]]);
        }
    }
}
