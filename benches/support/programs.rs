//! Whole processes: ours, and the textbook's in C.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::timed;

/// Compiles a file of the baseline into `folder`, or says that its ratios are skipped.
pub fn textbook(file: &str, folder: &Path) -> Option<PathBuf> {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/baseline").join(file);
    let (program, mut compiler) = (folder.join("textbook"), Command::new("cc"));
    compiler.args(["-O3", "-march=native"]).arg(&source).arg("-o").arg(&program);
    if !compiler.status().is_ok_and(|status| status.success()) {
        println!("skipped: the whole-process ratios need cc and {}", source.display());
        return None;
    }
    Some(program)
}

/// The time of one run, whose output goes to a file.
pub fn time(command: &mut Command) -> Duration {
    command.stdout(tempfile::tempfile().expect("a scratch file"));
    timed(|| assert!(command.status().expect("the program starts").success()))
}
