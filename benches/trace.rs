//! `gridstep trace`, as a whole process.

mod support;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use support::{Bench, Target, report, timed};

const PRINTER: &str = r#"
#include <stdio.h>
int main(void) {
  static char buffer[1 << 16];
  setvbuf(stderr, buffer, _IOFBF, sizeof buffer);
  for (int i = 0; i < 10000000; i++) {
    int r = i / 200 % 200, c = i % 200;
    if (i % 2) fprintf(stderr, "@ %d %d\n", r, c);
    else fprintf(stderr, "@dist %d %d %d\n", r, c, i / 1000);
  }
}
"#;
const SEARCH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/traced/plain.py");

fn run(command: &mut Command) -> Duration {
    timed(|| {
        assert!(command.stdout(Stdio::null()).stderr(Stdio::null()).status().unwrap().success())
    })
}

/// Traces a program on an open square.
fn tracing(folder: &Path, side: usize, program: &[&str]) -> Command {
    let mut rows = vec![".".repeat(side); side];
    rows[0].replace_range(..1, "M");
    rows[side - 1].replace_range(side - 1.., "E");
    let board = folder.join(format!("{side}.txt"));
    std::fs::write(&board, format!("{side} {side}\n{}\n", rows.join("\n"))).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridstep"));
    command.arg("trace").arg(board).arg("--").args(program);
    command
}

fn main() {
    let (mut bench, folder) = (Bench::from_args(), tempfile::tempdir().unwrap());
    let (source, printer) = (folder.path().join("printer.c"), folder.path().join("printer"));
    std::fs::write(&source, PRINTER).unwrap();
    run(Command::new("cc").arg("-O2").arg(source).arg("-o").arg(&printer));
    let mut reading = tracing(folder.path(), 200, &[printer.to_str().unwrap()]);
    let (ours, peer) =
        bench.compare("lines/read", || run(&mut reading), || run(&mut Command::new(&printer)));
    report("10 million @ lines, against printing them", ours, peer, Target::Within(3.0));

    let [mut large, mut small] =
        [200, 50].map(|side| tracing(folder.path(), side, &["python3", SEARCH]));
    let (large, small) = bench.compare("python/search", || run(&mut large), || run(&mut small));
    report("a Python search, 200×200 against 50×50", large, small, Target::Within(24.0));
}
