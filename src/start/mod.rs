//! Where the program starts: it chooses a host, and wraps the window for a desktop or a page.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
mod desktop;
#[cfg(all(feature = "gui", not(target_arch = "wasm32")))]
mod file_dialog;

#[cfg(target_arch = "wasm32")]
pub use browser::run;

#[cfg(not(target_arch = "wasm32"))]
pub fn run(kinds: crate::puzzle::Kinds) -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let window: Option<crate::cli::OpenWindow> = Some(desktop::open);
    #[cfg(not(feature = "gui"))]
    let window = None;
    crate::cli::run(kinds, window)
}
