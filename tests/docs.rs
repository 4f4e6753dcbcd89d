//! Runs every `console` block of the README and the manual, and compares what it prints.
//!
//! A block holds `$ gridstep ...` lines, each followed by its output. `...` alone on a line skips
//! any lines. Each page has a scratch folder of its own, which holds a copy of `saves`. A page's
//! `python` block is there as `sol.py`, changed by each `diff` block that has come so far.

mod support;

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Stdio;

struct Example<'a> {
    line: usize,
    command: &'a str,
    output: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    let mut lines = (1..).zip(page.lines());
    while let Some((_, fence)) = lines.find(|(_, text)| text.trim() == "```console") {
        let indent = &fence[..fence.find('`').unwrap()];
        for (line, text) in lines.by_ref().take_while(|(_, text)| text.trim() != "```") {
            let text = text.strip_prefix(indent).unwrap_or(text);
            match text.strip_prefix("$ ") {
                Some(command) => examples.push(Example { line, command, output: Vec::new() }),
                None => examples.last_mut().expect("a block opens with $").output.push(text),
            }
        }
    }
    examples
}

/// Standard output and standard error together, as a terminal shows them.
fn run(command: &str, folder: &Path) -> String {
    let words = shell_words::split(command).unwrap();
    assert_eq!(words[0], "gridstep", "only gridstep can be run: put `{command}` in a sh block");
    let (mut reader, writer) = io::pipe().unwrap();
    let mut child = support::gridstep()
        .args(&words[1..])
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(writer.try_clone().unwrap())
        .stderr(writer)
        .spawn()
        .unwrap();
    let mut output = String::new();
    reader.read_to_string(&mut output).unwrap();
    assert!(matches!(child.wait().unwrap().code(), Some(0..=2)), "`{command}` crashed: {output}");
    output
}

fn agrees(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| agrees(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && agrees(rest, &actual[1..]),
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

fn program_at(page: &str, line: usize) -> Option<String> {
    let read = page.lines().take(line).collect::<Vec<_>>().join("\n");
    let blocks = |fence: &'static str| {
        read.split(fence).skip(1).map(|rest| rest.split("```").next().unwrap())
    };
    let mut program = blocks("```python\n").next()?.to_owned();
    for diff in blocks("```diff\n-") {
        let (old, new) = diff.trim_end().split_once("\n+").unwrap();
        program = program.replace(old, new);
    }
    Some(program)
}

#[test]
fn every_command_in_the_docs_prints_what_they_say() {
    check_pages(|page| !page.contains("```python"));
}

#[test]
#[ignore = "needs Python"]
fn so_do_those_that_run_a_python_program() {
    check_pages(|page| page.contains("```python"));
}

fn check_pages(is_wanted: fn(&str) -> bool) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let pages = files_in(root).chain(files_in(&root.join("docs")));
    let (mut count, mut faults) = (0, Vec::new());
    for page in pages.filter(|path| path.extension().is_some_and(|ending| ending == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        if !is_wanted(&text) {
            continue;
        }
        let scratch = tempfile::tempdir().unwrap();
        let saves = scratch.path().join("saves");
        fs::create_dir(&saves).unwrap();
        for file in files_in(&root.join("saves")).filter(|path| path.is_file()) {
            fs::copy(&file, saves.join(file.file_name().unwrap())).unwrap();
        }
        for Example { line, command, output } in examples(&text) {
            if let Some(program) = program_at(&text, line) {
                fs::write(scratch.path().join("sol.py"), program).unwrap();
            }
            let actual = run(command, scratch.path());
            if !agrees(&output, &actual.lines().collect::<Vec<_>>()) {
                faults.push(format!("{}:{line}: `{command}` printed:\n{actual}", page.display()));
            }
            count += 1;
        }
    }
    assert!(count > 0, "no console block was found");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_ellipsis_skips_lines_and_nothing_else_does() {
    assert!(agrees(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(agrees(&["a", "..."], &["a"]));
    assert!(!agrees(&["a", "...", "c"], &["a", "b", "c", "d"]));
    assert!(!agrees(&["a"], &["a", "b"]));
}
