//! Text that belongs to some of the steps, in one piece of memory.

#[derive(Default)]
pub(super) struct TextByStep {
    text: String,
    /// A step, and where its text starts. The steps never fall.
    starts: Vec<(u32, u32)>,
}

impl TextByStep {
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    /// A step may be given any number of lines, until a later step is given one.
    pub fn add(&mut self, step: u32, line: &str) {
        if self.starts.last().is_none_or(|&(last, _)| last != step) {
            self.starts.push((step, self.text.len() as u32));
        }
        self.text.extend([line, "\n"]);
    }

    pub fn get(&self, step: u32) -> &str {
        let start =
            |index: usize| self.starts.get(index).map_or(self.text.len(), |it| it.1 as usize);
        let first = self.starts.partition_point(|&(other, _)| other < step);
        let end = self.starts.partition_point(|&(other, _)| other <= step);
        self.text[start(first)..start(end)].trim_end()
    }

    /// Steps that get the same number keep their texts, one after another.
    pub fn renumber(&mut self, number: impl Fn(u32) -> u32) {
        self.starts.iter_mut().for_each(|(step, _)| *step = number(*step));
    }
}
