fn main() -> std::process::ExitCode {
    gridstep::cli::run(gridstep::kinds::ALL, None)
}
