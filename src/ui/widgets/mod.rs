//! The small parts that every panel is made of.

mod buttons;
mod forms;
mod sections;
mod text;

pub use buttons::*;
pub use forms::*;
pub use sections::*;
pub use text::*;
