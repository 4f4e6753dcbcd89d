fn main() -> std::process::ExitCode {
    gridstep::run()
}
