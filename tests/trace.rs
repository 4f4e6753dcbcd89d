//! Programs in many styles, traced by the real binary. They need Python with NumPy, and g++.
//! `GRIDSTEP_PYTHON` names another interpreter than `python3`.

mod support;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

const SMALL: &str = "3 4\nM.*.\n..*.\n...E\n";

fn python() -> String {
    std::env::var("GRIDSTEP_PYTHON").unwrap_or("python3".to_owned())
}

fn program(name: &str) -> PathBuf {
    Path::new("tests/programs/traced").join(name)
}

fn run(command: &mut Command, input: &str) -> Output {
    let streams = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = streams.spawn().unwrap();
    // A program that crashes may not read it.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

/// Also checks that the program's output and status are as they are without Gridstep.
fn traced(board: &str, options: &[&str], command: &[&str]) -> Value {
    let mut tracing = support::gridstep();
    let ran =
        run(tracing.args(["trace", "-", "--json"]).args(options).arg("--").args(command), board);
    let errors = String::from_utf8_lossy(&ran.stderr);
    let trace: Value = serde_json::from_slice(&ran.stdout).expect(&errors);
    if trace["ending"] == "exited" {
        let alone = run(Command::new(command[0]).args(&command[1..]), board);
        assert_eq!(trace["output"], *String::from_utf8_lossy(&alone.stdout), "{command:?}");
        assert_eq!(trace["status"], json!(alone.status.code()), "{command:?}");
    }
    trace
}

fn traced_source(source: &str, options: &[&str]) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("sol.py");
    std::fs::write(&script, source).unwrap();
    traced(SMALL, options, &[&python(), script.to_str().unwrap()])
}

/// Its text, and each cell's distance from the man, by the `pathfinding` crate.
fn house(rows: usize, cols: usize, seed: u64) -> (String, Vec<Vec<Option<usize>>>) {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let mut cell = || if random.random_bool(0.25) { '*' } else { '.' };
    let mut grid: Vec<Vec<char>> = (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
    (grid[1][2], grid[1][3], grid[rows - 1][cols - 1]) = ('M', '.', 'E');
    let beside = |&(r, c): &(usize, usize)| {
        let cells = [(r + 1, c), (r.wrapping_sub(1), c), (r, c + 1), (r, c.wrapping_sub(1))];
        cells
            .into_iter()
            .filter(|&(r, c)| r < rows && c < cols && grid[r][c] != '*')
            .map(|it| (it, 1))
    };
    let reached = pathfinding::prelude::dijkstra_all(&(1, 2), beside);
    let distance = |r, c| reached.get(&(r, c)).map(|it| it.1).or(((r, c) == (1, 2)).then_some(0));
    let text: String = grid.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    (
        format!("{rows} {cols}\n{text}"),
        (0..rows).map(|r| (0..cols).map(|c| distance(r, c)).collect()).collect(),
    )
}

type Spelling = fn(Option<usize>) -> Value;
const OR_NULL: Spelling = |distance| json!(distance);
const OR_MINUS_ONE: Spelling = |distance| distance.map_or(json!(-1), |it| json!(it));
const AS_FLAG: Spelling = |distance| json!(distance.map(|_| true));
const ONCE: Spelling = |distance| json!(distance.map(|_| 1));

fn assert_right(command: &[&str], layer: &str, spelling: Spelling) {
    for (rows, cols, seed) in [(7, 11, 1), (9, 9, 2), (12, 5, 3), (30, 30, 4)] {
        let (board, distances) = house(rows, cols, seed);
        let trace = traced(&board, &[], command);
        let expected: Vec<Vec<Value>> =
            distances.iter().map(|row| row.iter().copied().map(spelling).collect()).collect();
        assert_eq!(
            trace["layers"][layer],
            json!(expected),
            "{command:?} on\n{board}{}",
            trace["guesses"]
        );
        assert_eq!(
            (&trace["wrong_cell"], &trace["notices"]),
            (&json!(null), &json!([])),
            "{command:?}"
        );
        // The changes were seen as they were made, and not only at the end.
        assert!(
            trace["steps"].as_u64()
                >= distances.concat().into_iter().flatten().max().map(|it| it as u64)
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn python_in_any_style_gives_the_right_layers() {
    for (name, layer, spelling) in [
        ("plain.py", "dist", OR_MINUS_ONE),
        ("padded.py", "dist", OR_NULL),
        ("fixed.py", "dist", OR_MINUS_ONE),
        ("flat.py", "dist", OR_MINUS_ONE),
        ("heap.py", "dist", OR_NULL),
        ("recursive.py", "seen", AS_FLAG),
        ("objects.py", "dist", OR_NULL),
        ("sets.py", "seen", AS_FLAG),
        ("nested.py", "dist", OR_NULL),
        ("numbered.py", "dist", OR_NULL),
        ("numbered.py", "seen", AS_FLAG),
        ("planes.py", "dist[0]", OR_MINUS_ONE),
    ] {
        assert_right(&[&python(), program(name).to_str().unwrap()], layer, spelling);
    }
}

#[test]
#[ignore = "needs Python and NumPy"]
fn numpy_gives_the_right_layers() {
    assert_right(&[&python(), program("arrays.py").to_str().unwrap()], "dist", OR_MINUS_ONE);
}

#[test]
#[ignore = "needs g++"]
fn compiled_programs_give_the_right_layers() {
    let folder = tempfile::tempdir().unwrap();
    let built = folder.path().join("a.out");
    for (name, layer, spelling) in [
        ("queue.cpp", "dist", OR_NULL),
        ("visits.cpp", "visits", ONCE),
        ("boards.cpp", "board", OR_MINUS_ONE),
    ] {
        let mut compiler = Command::new("g++");
        compiler.args(["-Wall", "-Wextra", "-Werror", "-o"]).arg(&built).arg(program(name));
        assert!(compiler.status().unwrap().success());
        assert_right(&[built.to_str().unwrap()], layer, spelling);
    }
}

const ZEROS: &str = "a = [[0] * 4 for _ in range(3)]\n";

#[test]
#[ignore = "needs Python"]
fn the_steps_before_any_ending_are_kept() {
    for (ending, how, status) in [
        ("a[3][0] = 1", "exited", json!(1)),
        ("def f(): f()\nf()", "exited", json!(1)),
        ("import os; os._exit(7)", "exited", json!(7)),
        ("import os; os.abort()", "killed", json!(null)),
        ("while True: pass", "timed-out", json!(null)),
        ("while True: print('x' * 99999)", "cut-off", json!(null)),
    ] {
        let trace = traced_source(&format!("{ZEROS}a[1][2] = 5\n{ending}\n"), &["--timeout", "4"]);
        assert_eq!((&trace["ending"], &trace["status"]), (&json!(how), &status), "{ending}");
        assert_eq!(trace["layers"]["a"][1], json!([0, 0, 5, 0]), "{ending}");
    }
}

#[test]
#[ignore = "needs Python"]
fn slips_are_pointed_out() {
    for (slip, remark) in [
        ("r = -1\na[r][2] = 1", "a[-1] has a negative index"),
        ("c = -1\nprint(a[0][c])", "a[0][-1] has a negative index"),
        ("a[0][4] = 1", "a[0][4], which is outside"),
        (
            "s = {(0, 0), (0, 1), (1, 1), (2, 2)}\ns.add((1, 4))",
            "s gets 1,4, which is off the board",
        ),
    ] {
        let remarks = traced_source(&format!("{ZEROS}{slip}\n"), &[])["remarks"].to_string();
        assert!(remarks.contains(remark), "{slip}: {remarks}");
    }
    assert_eq!(traced_source(&format!("{ZEROS}a[-1][-1] = 1\n"), &[])["remarks"], json!([]));
    let shared_rows = traced_source("import os\na = [[0] * 4] * 3\na[0][1] = 7\nos._exit(0)", &[]);
    assert_eq!(shared_rows["layers"]["a"], json!(vec![[0, 7, 0, 0]; 3]));
}

#[test]
#[ignore = "needs Python"]
fn the_program_cannot_tell_that_it_is_traced() {
    let source = r#"
"Its docstring."
import heapq, pickle, sys
from collections import defaultdict
class Odd(list):
    push = heapq.heappush
    def __setitem__(self, i, v): print("set", i); super().__setitem__(i, v)
    def __repr__(self): print("repr"); return ""
    @property
    def pop(self): print("property"); return 5
def noisy(x): print("eval", x); return x
a: "list" = [Odd([0] * 4) for _ in range(3)]
a[noisy(0)][noisy(1)] += noisy(2)
a[0][0], (a[1][1], *rest) = 1, (2, 3)
for a[2][2] in range(2): pass
d = defaultdict(int); d[1, 2]; del d[1, 2]
h = []; Odd().push(h, (1, 2))
print(a[0].pop, type(a), type(h), h, rest, len(d), (n := 3), f"{a[0][n]=}", __doc__, __name__)
print(pickle.loads(pickle.dumps(noisy)) is noisy, len(sys.argv), [k for k in globals() if k[0] != "_"])
"#;
    assert_eq!(traced_source(source, &[])["layers"]["a"][0], json!([1, 2, 0, 0]));
    assert_eq!(traced_source("print(1", &[])["status"], 1);
}

#[test]
#[ignore = "needs Python"]
fn plain_numbers_are_cells_only_where_they_behave_as_cells() {
    let source = "
stack, sizes = [divmod(0, 4)[0]], {}
for at in 4, 5, 1, 9: stack.append(at)
while stack: stack.pop()
for label in range(1, 9): sizes[label] = 2
";
    let layers = &traced_source(source, &[])["layers"];
    assert_eq!(layers.as_object().unwrap().keys().collect::<Vec<_>>(), ["stack"]);
}

#[test]
#[ignore = "needs Python"]
fn of_several_cases_in_any_symbols_the_first_is_traced() {
    let echo = [&*python(), "-c", "print(open(0).read(), end='')"].map(String::from);
    let input = "2\n2 3\n1 2 3\n4 5 7\n1 2\n8 9\n";
    let ran = run(support::gridstep().args(["trace", "-", "--"]).args(echo), input);
    assert_eq!(String::from_utf8_lossy(&ran.stdout), "1\n2 3\n1 2 3\n4 5 7\n");
    assert!(String::from_utf8_lossy(&ran.stderr).contains("case 1 of 2"));
}

#[test]
#[ignore = "needs Python"]
fn a_guess_can_be_changed() {
    let source = "s = {(0, 1)}\ns.add((1, 1))\n";
    assert_eq!(traced_source(source, &[])["layers"]["s"][0], json!([null, true, null, null]));
    let swapped = traced_source(source, &["--fields", "s=1,0"]);
    assert_eq!(swapped["layers"]["s"][1], json!([true, true, null, null]));
    let padded = traced_source(source, &["--padding", "s=0,1", "--fields", "s=0,1"]);
    assert_eq!(padded["layers"]["s"][1], json!([true, null, null, null]));
}

#[test]
#[ignore = "needs Python"]
fn the_first_wrong_cell_is_found_against_a_reference() {
    let right = program("plain.py");
    let wrong = std::fs::read_to_string(&right)
        .unwrap()
        .replace("dist[r][c] + 1", "dist[r][c] + 1 + (r == 2)");
    let trace = traced_source(&wrong, &["--against", &format!("{} {}", python(), right.display())]);
    let wrong_cell = &trace["wrong_cell"];
    assert_eq!(
        (&wrong_cell["cell"], &wrong_cell["found"], &wrong_cell["expected"]),
        (&json!([2, 2]), &json!(5.0), &json!(4.0))
    );
}

#[test]
#[ignore = "needs Python"]
fn a_reference_that_crashes_halfway_is_not_taken_as_right() {
    let right = std::fs::read_to_string(program("plain.py")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let crashing = folder.path().join("brute.py");
    let source = right.replace("dist[r][c] + 1", "dist[r][c] + 1 + 0 // (dist[r][c] - 3)");
    std::fs::write(&crashing, source).unwrap();
    let trace =
        traced_source(&right, &["--against", &format!("{} {}", python(), crashing.display())]);
    assert_eq!(trace["wrong_cell"], Value::Null);
    assert_eq!(trace["notices"][0], "The reference did not finish (Crash), so it is left out.");
}
