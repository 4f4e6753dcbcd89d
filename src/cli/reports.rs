//! What `check` and `stress` say of someone's output.

use std::io::{self, Write};

use super::console;
use crate::judge::{Culprit, Report, Ruling, Trial, TrialEnd};
use crate::words::{self, grouped, tr};

const MOST_MISTAKES_SHOWN: usize = 3;
/// More than the judges' own boards need.
const MOST_LINES_SHOWN: usize = 120;
const MOST_COLUMNS_SHOWN: usize = 240;

pub(super) fn offer_reference() {
    console::note(&tr!(
        "To test a program for another judge, compare it with your own brute force: gridstep stress SAMPLE --against COMMAND -- PROGRAM"
    ));
}

pub(super) fn write_report(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{}", report.headline)?;
    if report.ruling != Ruling::Accepted {
        writeln!(out, "{}", report.detail)?;
    }
    if let Some(step) = report.step {
        let (step, sentence) = (grouped(step), &report.sentence);
        writeln!(out, "{}", tr!("Step {step} of the right run: {sentence}", step, sentence))?;
    }
    if let Some(caveat) = report.caveat() {
        writeln!(out, "\n{caveat}")?;
    }
    match report.mistakes.len() {
        0 => {}
        1 => writeln!(out, "\n{}", tr!("This mistake gives exactly your output:"))?,
        _ => writeln!(out, "\n{}", tr!("Each of these mistakes gives exactly your output:"))?,
    }
    for mistake in report.mistakes.iter().take(MOST_MISTAKES_SHOWN) {
        writeln!(out, "  {}\n    {}", mistake.title(), mistake.note())?;
    }
    match report.mistakes.len().saturating_sub(MOST_MISTAKES_SHOWN) {
        0 => Ok(()),
        rest => writeln!(
            out,
            "  {}",
            tr!("And {rest} more. `gridstep stress` can tell them apart.", rest)
        ),
    }
}

pub(super) fn write_trial(out: &mut dyn Write, trial: &Trial, seed: u64) -> io::Result<()> {
    write_block(out, &tr!("Input (seed {seed})", seed), &trial.input)?;
    if trial.culprit != Culprit::Reference {
        write_block(out, &tr!("Expected"), &trial.expected)?;
        write_block(out, &tr!("Your output"), &trial.actual)?;
    }
    if !trial.errors.is_empty() {
        write_block(out, &tr!("Standard error"), &trial.errors)?;
    }
    match &trial.outcome {
        TrialEnd::Answered(report) => write_report(out, report),
        _ => writeln!(out, "{}\n{}", trial.headline(), trial.detail()),
    }
}

/// Cut to a size that can be read, and with no control characters to upset a terminal.
fn write_block(out: &mut dyn Write, heading: &str, text: &str) -> io::Result<()> {
    let heading = if text.is_empty() {
        tr!("{heading}: nothing", heading)
    } else {
        tr!("{heading}:", heading)
    };
    writeln!(out, "{heading}")?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(MOST_LINES_SHOWN) {
        let shown = words::shortened(line, MOST_COLUMNS_SHOWN);
        let shown = shown.replace(|letter: char| letter.is_control() && letter != '\t', "\u{FFFD}");
        writeln!(out, "{shown}")?;
    }
    match lines.count() as u64 {
        0 => writeln!(out),
        rest => writeln!(out, "{}\n", tr!("… and {n} more" | "… and {n} more" % rest)),
    }
}
