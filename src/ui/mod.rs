//! The window. It knows nothing of any one kind, or of whether it is on a desktop or in a page.

mod board;
mod dialogs;
mod drawers;
mod icons;
mod keys;
mod menus;
mod paint;
mod panels;
mod picture_panel;
mod program_panel;
mod screen_reader;
mod settings;
mod solver;
mod space_bar;
mod status_bar;
mod symbols;
mod text_panel;
mod theme;
mod timeline;
mod tool_rail;
mod tools_panel;
mod top_bar;
mod typeahead;
mod widgets;
mod window;
mod window_size;

pub use screen_reader::ScreenReader;
pub use window::Window;

#[cfg(test)]
mod tests;
