//! What we know of each language: how its source file is run, and how to tell Python's command.

use std::ffi::{OsStr, OsString};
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

fn is_python_file(path: &Path) -> bool {
    path.extension().is_some_and(|it| it.eq_ignore_ascii_case("py"))
}

/// Which argument is the script, if the command is Python's on a file.
pub(super) fn python_script(arguments: &[OsString]) -> Option<usize> {
    let is_python = |word: &OsStr| {
        let name = Path::new(word).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = name
            .trim_end_matches(".exe")
            .trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
        ["python", "pythonw", "pypy", "py"].contains(&name)
    };
    // An interpreter of any other name is known by its script.
    let Some(interpreter) = arguments.iter().position(|word| is_python(word)) else {
        return arguments.get(1).filter(|word| is_python_file(Path::new(word))).map(|_| 1);
    };
    let mut at = interpreter + 1;
    loop {
        match arguments.get(at)?.to_string_lossy().as_ref() {
            "-X" | "-W" => at += 2,
            option if option == "-" || option.starts_with("-c") || option.starts_with("-m") => {
                return None;
            }
            option if option.starts_with('-') => at += 1,
            _ => return Some(at),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::program::words_of;

    #[test]
    fn the_script_is_found_in_any_command_of_pythons() {
        for (line, script) in [
            ("python3 sol.py", Some(1)),
            ("/opt/bin/python3.12 -u -X utf8 sol 5", Some(4)),
            ("py.exe -3 sol.py", Some(2)),
            ("env A=1 pypy3 sol.py", Some(3)),
            ("graalpy sol.py", Some(1)),
            ("python3 -c print(1)", None),
            ("python3 -m sol", None),
            ("./a.out", None),
        ] {
            assert_eq!(python_script(&words_of(line).unwrap()), script, "{line}");
        }
    }
}
