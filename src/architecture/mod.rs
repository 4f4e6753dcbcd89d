//! Tests that the layers import one way only.

mod catalogues;
mod english;

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up. Modules on one line may not import each other.
const LAYERS: &[&[&str]] = &[
    &["words"],
    &["progress"],
    &["host"],
    &["grid"],
    &["recording"],
    &["puzzle"],
    &["kinds", "formats", "trace"],
    &["render"],
    &["judge"],
    &["editor"],
    &["cli", "ui"],
    &["start"],
];

fn level(module: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| layer.contains(&module))
}

/// The code of a module's files, without its tests and comments.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|stem| stem.to_string_lossy().ends_with("tests")) {
        return Vec::new();
    }
    if let Ok(entries) = fs::read_dir(path) {
        let is_code = |path: &PathBuf| path.is_dir() || is_source(path);
        let paths = entries.map(|entry| entry.unwrap().path()).filter(is_code);
        return paths.flat_map(|path| sources(&path)).collect();
    }
    let text = fs::read_to_string(path.with_extension("rs")).unwrap();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    vec![(path.to_owned(), lines.filter(|line| !line.trim_start().starts_with("//")).collect())]
}

/// Not what an editor or a file manager leaves, such as `.DS_Store` or `._mod.rs`.
fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap().to_string_lossy();
    name.ends_with(".rs") && !name.starts_with('.')
}

fn is_not_name(letter: char) -> bool {
    !letter.is_alphanumeric() && letter != '_'
}

fn each_source(mut check: impl FnMut(&str, &Path, &str)) {
    for module in LAYERS.concat() {
        for (path, code) in sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module))
        {
            check(module, &path, &code);
        }
    }
}

/// The top-level modules that the code names, alone or in a group.
fn imports(code: &str) -> Vec<&str> {
    let named = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(group) => group.split(';').next().unwrap().split(is_not_name).collect(),
        None => vec![rest.split(is_not_name).next().unwrap()],
    });
    named.filter(|name| level(name).is_some()).collect()
}

#[test]
fn imports_are_found() {
    assert_eq!(imports("use crate::{ui, words::x}; crate::grid::Pos"), ["ui", "words", "grid"]);
}

#[test]
fn stray_files_are_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.rs", ".DS_Store", "Thumbs.db", "._a.rs", "a.rs~"] {
        fs::write(folder.path().join(name), "code").unwrap();
    }
    assert_eq!(sources(folder.path()), [(folder.path().join("a.rs"), "code".to_owned())]);
}

#[test]
fn imports_run_down_the_layers() {
    each_source(|module, path, code| {
        for import in imports(code) {
            assert!(import == module || level(import) < level(module), "{path:?} imports {import}");
        }
    });
}

#[test]
fn the_steps_of_reading_a_text_know_nothing_of_explaining_it() {
    let steps = ["outline", "cells", "legend", "puzzles"].map(|it| format!("formats/text/{it}"));
    let mut checked = 0;
    each_source(|_, path, code| {
        if path.parent().is_some_and(|folder| steps.iter().any(|it| folder.ends_with(it))) {
            let later = first_of(&["refusal", "text::inspect", "best_attempt"], code);
            assert_eq!(later, None, "{}", path.display());
            checked += 1;
        }
    });
    assert!(checked > 0);
}

#[test]
fn nothing_but_the_kinds_knows_a_kind() {
    each_source(|module, path, code| {
        if module != "kinds" {
            assert!(!imports(code).contains(&"kinds"), "{path:?} imports the kinds");
        }
        // A reader may know "maze" as a word that people's files use.
        if level(module) > level("formats") {
            for kind in crate::kinds::ALL.iter() {
                assert!(!code.contains(&format!("\"{}\"", kind.name)), "{path:?} names {kind:?}");
            }
        }
    });
}

/// The first of `ways` that the code has, other than as the end of a longer name.
fn first_of<'a>(ways: &[&'a str], code: &str) -> Option<&'a str> {
    ways.iter().copied().find(|way| {
        let stands_alone = |at: usize| !code[..at].ends_with(|letter| !is_not_name(letter));
        code.match_indices(way).any(|(at, _)| way.starts_with('.') || stands_alone(at))
    })
}

#[test]
fn ways_to_the_machine_are_found() {
    let found = ["std::fs::read", "bfs::flood", "path.exists()", "storage.exists(path)"];
    let found = found.map(|code| first_of(&["fs::", ".exists()"], code));
    assert_eq!(found, [Some("fs::"), None, Some(".exists()"), None]);
}

#[test]
fn only_the_host_reaches_the_machine() {
    const THREADS_AND_PROCESSES: &[&str] = &["thread::", "process::", "process_wrap::", "rayon::"];
    #[rustfmt::skip]
    const CLOCK_AND_FILES: &[&str] = &[
        "Instant", "SystemTime", "fs::", "File::", "tempfile::", "directories::", "env::",
        ".exists()", ".is_dir()", ".is_file()", ".metadata()", ".canonicalize()", ".read_dir()",
    ];
    const THIS_MACHINE: &[&str] = &["Disk", "Native::", "native()"];
    each_source(|module, path, code| {
        let barred = match module {
            "host" => Vec::new(),
            "cli" => THREADS_AND_PROCESSES.to_vec(),
            "start" => [THREADS_AND_PROCESSES, CLOCK_AND_FILES].concat(),
            _ => [THREADS_AND_PROCESSES, CLOCK_AND_FILES, THIS_MACHINE].concat(),
        };
        let code = code.replace("process::ExitCode", "").replace("env::consts::", "");
        assert_eq!(first_of(&barred, &code), None, "{path:?}");
    });
}

#[test]
fn only_the_window_names_egui() {
    each_source(|module, path, code| {
        let names_egui = (code.split(is_not_name))
            .any(|name| name.starts_with("egui") || name == "eframe" || name == "rfd");
        assert!(["ui", "start"].contains(&module) || !names_egui, "{path:?} names egui");
    });
}

/// `assets/web/assemble.mjs` leaves them unable to pause, which keeps the download small.
#[test]
fn the_formats_never_check_progress() {
    each_source(|module, path, code| {
        assert!(module != "formats" || !imports(code).contains(&"progress"), "{path:?}");
    });
}

/// A browser's build has neither.
#[test]
fn only_the_command_line_names_its_libraries() {
    each_source(|module, path, code| {
        assert!(
            module == "cli" || first_of(&["clap::", "indicatif::"], code).is_none(),
            "{path:?}"
        );
    });
}

#[test]
fn only_the_host_and_the_start_know_what_they_are_built_for() {
    each_source(|module, path, code| {
        let asks = ["target_arch", "target_family"].iter().any(|key| code.contains(key));
        assert!(["host", "start"].contains(&module) || !asks, "{path:?}");
    });
}
