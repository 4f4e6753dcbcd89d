//! Other people's puzzles, against their published answers.

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;

fn corpus(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/corpus").join(path)
}

/// With any extension, if `extension` is empty.
fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(corpus(folder)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.to_string_lossy().ends_with(extension)).collect()
}

fn gridstep(subcommand: &str) -> Command {
    let mut command = Command::from(support::gridstep());
    command.arg(subcommand);
    command
}

fn json(command: &mut Command) -> Value {
    serde_json::from_slice(&command.arg("--json").assert().success().get_output().stdout).unwrap()
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn every_judges_output_is_printed_byte_for_byte() {
    let inputs = [files("statements", ".in"), files("judges", ".in")].concat();
    assert!(inputs.len() >= 8);
    for input in inputs {
        let expected = fs::read_to_string(input.with_extension("out")).unwrap();
        gridstep("solve").arg(&input).assert().success().stdout(expected.clone()).stderr("");
        gridstep("solve").pipe_stdin(&input).unwrap().assert().success().stdout(expected);
    }
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn every_solver_gives_the_published_answers_to_sister_problems() {
    let cases = fs::read_to_string(corpus("judges/cases.jsonl")).unwrap();
    assert!(cases.lines().count() >= 54);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let kind = gridstep::kinds::ALL.find(case["kind"].as_str().unwrap()).unwrap();
        for solver in kind.solvers {
            let mut command = gridstep("solve");
            command.args(["--kind", kind.name, "--solver", solver.name]);
            for (key, value) in case["settings"].as_object().unwrap() {
                command.arg(format!("--set={key}={}", value.as_str().unwrap()));
            }
            let answer = json(command.write_stdin(case["input"].as_str().unwrap()));
            for (field, expected) in case["expect"].as_object().unwrap() {
                assert_eq!(answer.get(field), Some(expected), "{field}, {solver:?}: {line}");
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn every_maze_opens_and_has_its_shortest_route() {
    let lengths = [
        ("tinyMaze.lay", 8),
        ("mediumMaze.lay", 68),
        ("cs50-maze1.txt", 10),
        ("alljapan-033-2012-exp-fin.txt", 138),
        ("japan2019hef.txt", 362),
        ("16MM2019CX.maze", 150),
        ("tiny.png", 15),
        ("small.png", 44),
        ("mazegenerator-20x20.png", 154),
    ];
    for (name, length) in lengths {
        assert_eq!(
            json(gridstep("solve").arg(corpus("mazes").join(name)))["length"],
            length,
            "{name}"
        );
    }
    // One more has no markers, so it opens but cannot be solved.
    let all = files("mazes", "");
    assert!(all.len() > lengths.len());
    for file in all {
        let ron = gridstep("convert").arg(&file).arg("-").assert().success().get_output().clone();
        assert!(String::from_utf8_lossy(&ron.stdout).contains("kind: \"maze\""), "{file:?}");
    }
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn the_optimal_solvers_find_every_published_length() {
    let maps = files("movingai", ".map");
    assert_eq!(maps.len(), 4);
    for map in maps {
        for solver in ["astar", "dijkstra", "bidirectional", "jps"] {
            let mut command = gridstep("scenarios");
            command.arg(&map).arg(map.with_extension("map.scen")).args(["--solver", solver]);
            let report = command.assert().success().get_output().stdout.clone();
            assert!(report.starts_with(b"No difference"));
        }
    }
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn every_maze_with_state_has_its_cost_and_its_traps() {
    let cases = fs::read_to_string(corpus("judges/quests.jsonl")).unwrap();
    assert!(cases.lines().count() >= 120);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let run = |subcommand: &str, options: &[&str]| {
            let args = case["args"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
            let input = case["input"].as_str().unwrap();
            json(gridstep(subcommand).args(args).args(options).write_stdin(input))
        };
        for options in [&[][..], &["--solver=dijkstra"], &["--solver=astar"]] {
            let cost = run("solve", options)["cost"].as_f64();
            assert_eq!(cost, case["expect"]["cost"].as_f64(), "{options:?}: {line}");
        }
        assert_eq!(run("analyse", &[])["traps"], case["expect"]["traps"], "{line}");
    }
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn pacman_eats_every_dot_in_berkeleys_published_number_of_moves() {
    for (name, moves) in [("mazes/tinyCorners.lay", 28), ("mazes/trickySearch.lay", 60)] {
        for solver in ["bfs", "dijkstra", "astar"] {
            let mut command = gridstep("solve");
            command.arg(corpus(name)).args(["--map", ".=gem", "--solver", solver]);
            assert_eq!(json(&mut command)["length"], moves, "{name}, {solver}");
        }
    }
}

#[test]
#[ignore = "needs the corpus in ../shared"]
fn everyday_files_give_their_answers_or_an_error_that_helps() {
    let cases = fs::read_to_string(corpus("everyday/cases.jsonl")).unwrap();
    assert!(cases.lines().count() >= 29);
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let file = corpus("everyday").join(case["file"].as_str().unwrap());
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let solve = |more: &[&str]| {
            gridstep("solve").arg(&file).args(args.clone()).args(more).output().unwrap()
        };
        let output = solve(&["--json"]);
        let said = String::from_utf8_lossy(&output.stderr);
        let says = |field: &str| case[field].as_str().map(|words| said.contains(words));
        if !output.status.success() {
            assert_eq!(says("or_error_has"), Some(true), "{case}: {said}");
            continue;
        }
        assert_ne!(says("note_has"), Some(false), "{case}: {said}");
        let answers = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
        let answers: Vec<Value> = answers.map(Result::unwrap).collect();
        for (field, wanted) in case["expect"].as_object().unwrap() {
            let found: Value = match field.as_str() {
                "lengths" => answers.iter().map(|answer| answer["length"].clone()).collect(),
                "size" => {
                    let board = String::from_utf8(solve(&["--step", "0"]).stdout).unwrap();
                    let columns = board.lines().next().unwrap().split(' ').count();
                    vec![board.lines().count(), columns].into()
                }
                field => answers[0][field].clone(),
            };
            let is_near =
                found.as_f64().zip(wanted.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-3);
            assert!(is_near || found == *wanted, "{case}: {field} is {found}");
        }
    }
}
