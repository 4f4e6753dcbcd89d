use eframe::egui::Ui;

use super::{Dialog, Flow, default_button};
use crate::editor::{Editor, Question, Reply};
use crate::ui::widgets;

pub struct Ask {
    question: Question,
    reply: Reply,
}

impl Ask {
    pub fn new(question: Question) -> Self {
        Self { question, reply: Reply::Dismiss }
    }
}

impl Dialog for Ask {
    fn title(&self, _: &Editor) -> String {
        self.question.title.clone()
    }

    fn width(&self) -> f32 {
        (112.0 * self.question.replies.len() as f32).max(420.0)
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Editor) -> Flow {
        widgets::announce(&ui.label(widgets::sentence(&self.question.text)));
        Flow::Stay
    }

    fn buttons(&mut self, ui: &mut Ui, _: &mut Editor) -> Flow {
        for (index, (text, reply)) in self.question.replies.iter().enumerate() {
            let is_chosen = match index {
                0 => default_button(ui, text, true),
                _ => widgets::text_button(ui, text, 0.0, None).clicked(),
            };
            if is_chosen {
                self.reply = reply.clone();
                return Flow::Close;
            }
        }
        Flow::Stay
    }

    fn reply(&self) -> Reply {
        self.reply.clone()
    }
}
