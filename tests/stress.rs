//! Hunts for the mistakes planted in `programs`, which share no code with Gridstep.

mod support;

use std::ffi::OsString;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use gridstep::grid::Size;
use gridstep::judge::{self, JudgeError, Program, StressOptions, Trial, TrialEnd};
use gridstep::progress::Progress;
use gridstep::puzzle::Puzzle;
use gridstep::{host, kinds};

static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| compiled("student"));
static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| compiled("contestant"));

fn compiled(program: &str) -> PathBuf {
    // A runner may start a process for each test, so each builds aside and then moves into place.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/programs/{program}.rs"));
    let built = Command::new("rustc")
        .args(["--edition=2024", "-Copt-level=1", "-o"])
        .args([folder.path().join(&name), source])
        .status();
    assert!(built.unwrap().success());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(&name);
    std::fs::rename(folder.path().join(&name), &path).unwrap();
    path
}

fn student(arguments: &[&str]) -> Program {
    let arguments = arguments.iter().map(OsString::from);
    let program = Program::new(
        &host::native(),
        [STUDENT.clone().into()].into_iter().chain(arguments).collect(),
    );
    program.unwrap().with_timeout(Duration::from_secs(15))
}

fn hunt(kind: &str, program: &Program, options: StressOptions) -> Option<Trial> {
    judge::stress(
        kinds::ALL.find(kind).unwrap(),
        program,
        &options,
        &Progress::default(),
        &Progress::default(),
    )
    .unwrap()
}

fn try_once(program: &Program, side: i32, progress: &Progress) -> Result<Trial, JudgeError> {
    let puzzle = Puzzle::fresh(kinds::ALL.find("infection").unwrap(), Size::new(side, side));
    judge::try_program(program, &[puzzle], progress)
}

/// The kind, the switch, part of the mistake's title, and the most cells after shrinking.
const PLANTED: [(&str, &str, &str, usize); 10] = [
    ("rps", "in-place", "in place", 4),
    ("rps", "day-more", "too many", 4),
    ("rps", "day-less", "too few", 4),
    ("rps", "wrap", "wrap", 4),
    ("maze", "order", "order udlr", 100),
    ("maze", "unmarked", "unmarked", 100),
    ("infection", "diagonal", "diagonal", 49),
    ("water", "water-first", "first", 12),
    ("water", "dry-man", "cover", 12),
    ("water", "one-leak", "leak", 12),
];

fn assert_each_mistake_is_found(seed: u64) {
    for (kind, switch, title, most_cells) in PLANTED {
        let options = StressOptions { seed, cases: 200, size: None };
        let trial = hunt(kind, &student(&[kind, switch]), options);
        let trial = trial.unwrap_or_else(|| panic!("{switch} was not caught with seed {seed}"));
        let TrialEnd::Answered(report) = &trial.outcome else { panic!("{trial:?}") };
        let named = report.mistakes.iter().any(|it| it.title().to_lowercase().contains(title));
        assert!(named, "{switch}, seed {seed}: {report:?}");
        let cells: usize = trial.cases.iter().map(|case| case.size().area()).sum();
        assert!(cells <= most_cells, "{switch}, seed {seed}:\n{}", trial.input);
    }
}

fn assert_correct_programs_pass(cases: u64, size: Option<Size>) {
    for kind in kinds::ALL.iter().filter(|kind| kind.test_plan.is_some()) {
        let trial = hunt(kind.name, &student(&[kind.name]), StressOptions { seed: 1, cases, size });
        assert!(trial.is_none(), "{trial:?}");
    }
}

#[test]
fn each_planted_mistake_is_caught_named_and_shrunk() {
    assert_each_mistake_is_found(1);
}

#[test]
fn correct_programs_pass_at_another_size() {
    assert_correct_programs_pass(60, Some(Size::new(9, 12)));
}

#[test]
#[ignore = "slow in a debug build"]
fn correct_programs_pass_a_thousand_cases_and_no_seed_hides_a_mistake() {
    assert_correct_programs_pass(1000, None);
    (2..=10).for_each(assert_each_mistake_is_found);
}

#[test]
fn a_fault_between_cases_keeps_the_cases_that_it_needs() {
    for (switch, fault, input) in [
        ("blank-line", "a blank line after the last case", 1),
        ("no-blank-line", "no blank line between cases", 2),
    ] {
        let trial = hunt("rps", &student(&["rps", switch]), StressOptions::default()).unwrap();
        assert_eq!(trial.headline(), format!("Presentation error: {fault}"));
        assert_eq!(
            trial.cases.iter().map(|case| case.size().area()).collect::<Vec<_>>(),
            vec![1; input]
        );
    }
}

#[test]
fn a_crash_a_time_out_and_endless_output_are_told_apart() {
    let crash = hunt("water", &student(&["crash"]), StressOptions::default()).unwrap();
    assert!(matches!(&crash.outcome, TrialEnd::Crashed(how) if how.contains("101")), "{crash:?}");
    assert!(crash.errors.contains("index out of bounds"));

    let sleeper = student(&["sleep"]).with_timeout(Duration::from_millis(30));
    assert_eq!(
        hunt("maze", &sleeper, StressOptions::default()).unwrap().outcome,
        TrialEnd::TimedOut
    );

    let endless = try_once(&student(&["babble"]), 7, &Progress::default()).unwrap();
    assert_eq!(endless.outcome, TrialEnd::Endless);
    assert!(endless.actual.starts_with("xxx") && endless.actual.len() < 10_000);
}

#[test]
fn a_program_need_not_read_its_input() {
    let trial = try_once(&student(&["deaf"]), 300, &Progress::default()).unwrap();
    assert_eq!(
        (trial.headline().as_str(), trial.actual.trim()),
        ("Not this judge's format", "hello")
    );
}

#[test]
fn a_size_too_small_for_the_kind_is_refused() {
    let options = StressOptions { size: Some(Size::new(1, 1)), ..StressOptions::default() };
    for name in ["maze", "water"] {
        let kind = kinds::ALL.find(name).unwrap();
        let result = judge::stress(
            kind,
            &student(&[name]),
            &options,
            &Progress::default(),
            &Progress::default(),
        );
        assert!(result.unwrap_err().to_string().contains("too small"));
    }
}

#[test]
fn a_missing_program_is_an_error_not_a_failure() {
    let error = try_once(
        &Program::from_line(&host::native(), "./no-such-program").unwrap(),
        7,
        &Progress::default(),
    );
    assert!(error.unwrap_err().to_string().starts_with("could not start ./no-such-program"));
}

/// Runs `gridstep stress` on a sample, and gives its exit status and both its outputs.
fn against(
    sample: &str,
    reference: &str,
    program: &str,
    options: &[&str],
) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("sample.txt"), sample).unwrap();
    let mut gridstep = support::gridstep();
    gridstep.current_dir(&folder).args([
        "stress",
        "sample.txt",
        "--against",
        &contestant(reference),
    ]);
    let ran = gridstep
        .args(options)
        .arg("--")
        .arg(&*CONTESTANT)
        .args(program.split(' '))
        .output()
        .unwrap();
    let [out, errors] = [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (ran.status.code().unwrap(), out, errors)
}

fn contestant(arguments: &str) -> String {
    format!("\"{}\" {arguments}", CONTESTANT.display())
}

const LABYRINTH: &str = "5 8\n########\n#.A#...#\n#.##.#B#\n#......#\n########\n";
const FIELD: &str = "3 5\nA..#.\n.#...\n..#.B\n";

/// A problem, its sample and options, and the mistakes that are planted in it.
const OTHER_PROBLEMS: [(&str, &str, &[&str], &[&str]); 5] = [
    ("path", FIELD, &[], &["stack", "never-up"]),
    ("path", LABYRINTH, &[], &["never-up"]),
    ("islands", "3 5\nLLWWL\nWLWWW\nWWWLL\n", &[], &["diagonal", "never-left"]),
    ("sources", "5 3\n1 -1 0 0 0\n0 -1 0 0 0\n0 0 0 -1 1\n", &[], &["one-by-one"]),
    (
        "breaks",
        "4 5 1\n01000\n11100\n10010\n00110\n",
        &[
            "--layout",
            "rows columns k / grid",
            "--range",
            "k=0..3",
            "--keep-corners",
            "--cases",
            "1000",
        ],
        &["one-more", "cell-only"],
    ),
];

fn assert_other_problems_mistakes_are_found(seed: u64) {
    for (problem, sample, options, mistakes) in OTHER_PROBLEMS {
        for mistake in mistakes {
            let (seed, program) = (seed.to_string(), format!("{problem} {mistake}"));
            let (status, out, errors) =
                against(sample, problem, &program, &[options, &["--seed", &seed]].concat());
            let sides = out.lines().nth(1).into_iter().flat_map(|header| header.split(' ').take(2));
            let cells: usize = sides.map(|side| side.parse::<usize>().unwrap()).product();
            let is_caught = status == 1 && out.contains("Wrong answer");
            assert!(is_caught && cells <= 12, "{program}, seed {seed}:\n{out}{errors}");
        }
    }
}

#[test]
fn mistakes_in_other_problems_are_caught_and_shrunk() {
    assert_other_problems_mistakes_are_found(1);
}

#[test]
#[ignore = "slow in a debug build"]
fn no_seed_hides_a_mistake_in_another_problem() {
    (2..=10).for_each(assert_other_problems_mistakes_are_found);
}

#[test]
fn a_right_program_passes_against_its_reference() {
    for (problem, sample, ..) in OTHER_PROBLEMS.into_iter().take(4) {
        let (status, out, errors) = against(sample, problem, problem, &["--cases", "40"]);
        assert_eq!((status, &*out), (0, "Passed 40 cases with seed 1.\n"), "{errors}");
    }
}

#[test]
fn a_failure_of_the_reference_is_not_the_programs() {
    let (status, out, _) = against(FIELD, "floor crash", "floor crash", &[]);
    assert!(
        status == 2 && out.contains("The reference failed") && !out.contains("Your output"),
        "{out}"
    );
    let checker = contestant("check-floor");
    let (status, out, _) = against(FIELD, "floor A", "floor crash", &["--checker", &checker]);
    assert!(status == 1 && out.contains("Crash"), "{out}");
}

#[test]
fn a_checker_rules_where_several_answers_are_right() {
    let checked = |reference: &str, program: &str, checker: &str| {
        against(FIELD, reference, program, &["--cases", "40", "--checker", &contestant(checker)])
    };
    assert_eq!(against(FIELD, "floor A", "floor B", &[]).0, 1);
    assert_eq!(checked("floor A", "floor B", "check-floor").0, 0);
    let (status, out, _) = checked("floor A", "floor corner", "check-floor");
    assert!(status == 1 && out.contains("The checker says: that is a wall"), "{out}");
    for (reference, checker) in [("floor corner", "check-floor"), ("floor A", "unknown")] {
        let (status, out, _) = checked(reference, "floor corner", checker);
        assert!(status == 2 && out.contains("The checker failed"), "{out}");
    }
}

/// Waits for up to ten seconds, which is half as long as the student's child lives by itself.
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let naps = std::iter::repeat_with(|| std::thread::sleep(Duration::from_millis(5)));
    assert!(naps.take(2000).any(|()| holds()), "{what}");
}

/// Calls `run` with the path of a file for the student's child to lock, and a wait for that lock.
fn assert_no_child_survives(run: impl FnOnce(&str, &(dyn Fn() + Sync))) {
    let folder = tempfile::tempdir().unwrap();
    let lock = folder.path().join("lock");
    let held = || eventually("the child never started", || lock.with_extension("held").exists());
    run(lock.to_str().unwrap(), &held);
    held();
    eventually("the child is still running", || File::open(&lock).unwrap().try_lock().is_ok());
}

#[test]
fn children_end_with_their_program() {
    assert_no_child_survives(|lock, _| {
        try_once(&student(&["abandon", lock]), 7, &Progress::default()).unwrap();
    });
}

#[test]
fn children_end_when_the_run_is_cancelled() {
    assert_no_child_survives(|lock, wait_for_child| {
        let (program, progress) = (student(&["chaperone", lock]), Progress::default());
        std::thread::scope(|scope| {
            let running = scope.spawn(|| try_once(&program, 7, &progress));
            wait_for_child();
            progress.cancel();
            assert!(matches!(running.join().unwrap(), Err(JudgeError::Cancelled(_))));
        });
    });
}

#[cfg(unix)]
#[test]
fn children_end_on_ctrl_c() {
    use process_wrap::std::ChildWrapper;
    const SIGINT: i32 = 2;
    assert_no_child_survives(|lock, wait_for_child| {
        let mut gridstep = support::gridstep();
        gridstep.args(["stress", "maze", "--timeout", "15", "--"]).arg(&*STUDENT);
        let mut running = gridstep.args(["chaperone", lock]).spawn().unwrap();
        wait_for_child();
        running.signal(SIGINT).unwrap();
        assert_eq!(running.wait().unwrap().code(), Some(2));
    });
}
