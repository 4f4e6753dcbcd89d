fn main() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let window: Option<gridstep::cli::OpenWindow> = Some(gridstep::ui::open);
    #[cfg(not(feature = "gui"))]
    let window = None;
    gridstep::cli::run(gridstep::kinds::ALL, window)
}
