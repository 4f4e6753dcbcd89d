//! What to do with a source file, going by its extension.

use std::path::Path;

use crate::words::fixed;

/// How a compiled program, and Python, are started on this system.
pub const COMPILED: &str = if cfg!(windows) { r".\a.exe" } else { "./a.out" };
pub const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

#[derive(Clone, Copy)]
pub(super) enum Language {
    /// With the command that is given the file.
    Interpreted(&'static str),
    /// With the compiler, and the options that follow the file.
    Compiled(&'static str, &'static [&'static str]),
    /// The user must compile it.
    Other,
}

const LANGUAGES: &[(&[&str], Language)] = &[
    (&["py"], Language::Interpreted(PYTHON)),
    (&["java"], Language::Interpreted("java")),
    (&["js"], Language::Interpreted("node")),
    (&["go"], Language::Interpreted(fixed("go run"))),
    (&["rb"], Language::Interpreted("ruby")),
    (&["c"], Language::Compiled("gcc", &["-O2", "-w", "-Wfatal-errors", "-lm"])),
    (
        &["cc", "cpp", "cxx"],
        Language::Compiled("g++", &["-O2", "-w", "-Wfatal-errors", "-std=gnu++2a"]),
    ),
    (&["rs"], Language::Compiled("rustc", &["-O", "-Awarnings", "--edition=2021"])),
    (&["cs", "hs", "kt", "pas"], Language::Other),
];

impl Language {
    pub fn of(file: &Path) -> Option<Self> {
        let extension = file.extension()?;
        let is_known = |known: &[&str]| known.iter().any(|it| extension.eq_ignore_ascii_case(it));
        LANGUAGES.iter().find(|(known, _)| is_known(known)).map(|&(_, language)| language)
    }
}
