//! The editor in Chromium, against the same work here. It needs the folder to have been built.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use gridstep::formats;
use gridstep::progress::Progress;

use super::mazes::{maze, rubble};
use crate::support::{Target, is_wanted, median, report, timed};

const NAME: &str = "browser/bfs 1024×1024";
const ROUNDS: usize = 9;

pub fn measure() {
    if !is_wanted(NAME) {
        return;
    }
    let (puzzle, progress) = (maze(rubble(1024), "bfs", "4"), Progress::default());
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, formats::to_ron(&puzzle)).expect("room for the puzzle");
    let mut node = Command::new("node");
    node.arg("benches/searches/browser.mjs").arg(file.path());
    let mut node = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("Node.js");
    let mut lines = BufReader::new(node.stdout.take().expect("a pipe")).lines();

    let [mut solving, mut waited, mut native]: [Vec<Duration>; 3] = Default::default();
    for round in 0..ROUNDS {
        writeln!(node.stdin.as_ref().expect("a pipe"), "{round}").ok();
        let Some(Ok(line)) = lines.next() else { break };
        for (times, time) in [&mut solving, &mut waited].into_iter().zip(line.split(' ')) {
            times.push(Duration::from_secs_f64(time.parse::<f64>().expect("a time") / 1000.0));
        }
        // As the window does on a large board: the answer first, and then its recording.
        native.push(timed(|| (puzzle.answer(&progress), puzzle.record(&progress))));
    }
    assert!(node.wait().expect("it was started").success(), "see docs/install.md");
    println!("ratio: {NAME}, in the solver's own turns: {:.2?}", median(solving));
    report(NAME, median(waited), median(native), Target::Within(2.5));
}
