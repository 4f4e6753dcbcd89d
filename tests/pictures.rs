//! Tracing and underlays on the command line.

mod support;

use std::fs;
use std::path::Path;

/// The exit status, and all that was printed.
fn gridstep(folder: &Path, line: &str) -> (Option<i32>, String) {
    let mut command = support::gridstep();
    let output = command.args(line.split(' ')).current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_plan_is_traced_aligned_and_shared() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| gridstep(folder.path(), line);
    let is_dark = |x, y| x % 49 == 0 || y % 29 == 0 || (x, y) == (25, 15);
    let plan =
        image::GrayImage::from_fn(50, 30, |x, y| [if is_dark(x, y) { 150 } else { 255 }].into());
    plan.save(folder.path().join("plan.png")).unwrap();

    assert_eq!(
        run("convert plan.png a.ron --cell-size 10 --threshold 70 --clean --underlay").0,
        Some(0)
    );
    let saved = fs::read_to_string(folder.path().join("a.ron")).unwrap();
    assert!(saved.contains("\"#...#\"") && saved.contains("(0.0, 5.0), (3.0, 0.0)"), "{saved}");
    let (_, moved) = run("convert a.ron - --align -1,2,4,8 --opacity 25");
    assert!(
        moved.contains("opacity: 25, corners: [(-1.0, 2.0), (-1.0, 10.0), (3.0, 2.0)]"),
        "{moved}"
    );

    assert_eq!(run("convert a.ron bare.ron --no-underlay").0, Some(0));
    assert_eq!(run("convert bare.ron - --under plan.png").1, saved);
    for line in ["share a.ron", "convert a.ron - --format code"] {
        let (status, output) = run(line);
        assert!(status == Some(0) && output.contains("leaves out the picture"), "{output}");
    }
    assert!(!run("share bare.ron").1.contains("leaves out"));
    for line in [
        "convert bare.ron - --opacity 5",
        "convert plan.png - --cell-size nan",
        "solve a.ron --clean",
    ] {
        assert_eq!(run(line).0, Some(2), "{line}");
    }
}
