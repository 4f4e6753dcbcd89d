//! What to do with a source file, going by its extension.

use std::path::Path;

use crate::words::fixed;

/// How a compiled program, and Python, are started on this system.
pub const COMPILED: &str = if cfg!(windows) { r".\a.exe" } else { "./a.out" };
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Clone, Copy)]
pub(super) enum Toolchain {
    /// With the command that is given the file.
    Interpreted(&'static str),
    /// With the compiler, and the options that follow the file.
    Compiled(&'static str, &'static [&'static str]),
    /// The user must compile it.
    Other,
}

const TOOLCHAINS: &[(&[&str], Toolchain)] = &[
    (&["py"], Toolchain::Interpreted(PYTHON)),
    (&["java"], Toolchain::Interpreted("java")),
    (&["js"], Toolchain::Interpreted("node")),
    (&["go"], Toolchain::Interpreted(fixed("go run"))),
    (&["rb"], Toolchain::Interpreted("ruby")),
    (&["c"], Toolchain::Compiled("gcc", &["-O2", "-w", "-Wfatal-errors", "-lm"])),
    (
        &["cc", "cpp", "cxx"],
        Toolchain::Compiled("g++", &["-O2", "-w", "-Wfatal-errors", "-std=gnu++2a"]),
    ),
    (&["rs"], Toolchain::Compiled("rustc", &["-O", "-Awarnings", "--edition=2021"])),
    (&["cs", "hs", "kt", "pas"], Toolchain::Other),
];

impl Toolchain {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?;
        let is_known = |known: &[&str]| known.iter().any(|it| extension.eq_ignore_ascii_case(it));
        TOOLCHAINS.iter().find(|(known, _)| is_known(known)).map(|&(_, toolchain)| toolchain)
    }
}
