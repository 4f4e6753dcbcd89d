//! What people read follows the language, and what programs read does not.

mod support;

use std::fs;
use std::path::Path;

const SAVES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/saves");
const HOUSE: &str = "2 5\nM...E\nW****\n";

/// Standard output and standard error, on a system whose locale is `locale`.
fn run(folder: &Path, locale: &str, line: &str) -> (String, String) {
    let mut gridstep = support::gridstep();
    // Only there is the system's language in the environment.
    match cfg!(target_os = "linux") {
        true => gridstep.env_remove("GRIDSTEP_LANGUAGE").env("LANGUAGE", locale),
        false => gridstep.env("GRIDSTEP_LANGUAGE", locale),
    };
    let words = line.split(' ').map(|word| word.replace("SAVES", SAVES));
    let ran = gridstep.current_dir(folder).args(words).output().unwrap();
    (String::from_utf8_lossy(&ran.stdout).into(), String::from_utf8(ran.stderr).unwrap())
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("house.txt", HOUSE), ("wrong.txt", "No escape!\n"), ("bad.ron", "Puzzle(")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

#[test]
fn standard_output_is_the_same_in_every_language() {
    let mut lines: Vec<String> = [
        "list",
        "list --json",
        "check house.txt wrong.txt",
        "generate maze --seed 3 --size 9x9",
        "generate maze --seed 3 --size 9x9 --format ron",
        "solve SAVES/maze-greedy-trap.ron --table",
        "analyse SAVES/maze-greedy-trap.ron",
        "analyse SAVES/maze-greedy-trap.ron --json",
        "convert SAVES/maze-greedy-trap.ron - --format tmx",
    ]
    .map(String::from)
    .into();
    for sample in fs::read_dir(SAVES).unwrap() {
        let name = sample.unwrap().file_name().into_string().unwrap();
        if !name.starts_with("rps") || name.contains("judge") {
            lines.push(format!("solve SAVES/{name} --json"));
        }
    }
    let folder = folder();
    for line in &lines {
        let (english, error) = run(folder.path(), "en_GB", line);
        assert_ne!(english, "", "{line}: {error}");
        assert_eq!(run(folder.path(), "zh_TW", line).0, english, "{line}");
    }
}

#[test]
fn an_error_is_in_the_language_of_the_system_or_the_one_asked_for() {
    let folder = folder();
    for (locale, line, expected) in [
        ("zh_TW.UTF-8", "solve bad.ron", "錯誤："),
        ("zh_CN.UTF-8", "solve bad.ron", "错误："),
        ("zh_CN.UTF-8", "solve bad.ron --language en", "error: "),
        ("en_US.UTF-8", "--language zh-Hant solve bad.ron", "錯誤："),
        ("zh_TW.UTF-8", "generate maze --size big", "列"),
        ("en_US.UTF-8", "--language fr list", "use en, zh-Hant or zh-Hans"),
    ] {
        let (_, error) = run(folder.path(), locale, line);
        assert!(error.contains(expected), "{locale}, {line}: {error}");
    }
}

#[test]
fn a_page_and_a_figure_are_in_the_region_s_script() {
    let folder = folder();
    for (locale, code, step) in [("zh_HK", "zh-Hant", "步驟"), ("zh_SG", "zh-Hans", "步骤")] {
        for (file, word) in [("a.html", step), ("a.svg", "出口")] {
            run(
                folder.path(),
                locale,
                &format!("export SAVES/maze-greedy-trap.ron {file} --solver bfs"),
            );
            let written = fs::read_to_string(folder.path().join(file)).unwrap();
            assert!(written.contains(&format!("lang=\"{code}\"")), "{file} in {code}");
            assert!(written.contains(word), "{file} in {code} lacks {word}");
        }
    }
}
