//! Running someone's program on a puzzle, and recording what it does on the board.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::against::first_difference;
use super::program::MOST_SOURCE_BYTES;
use super::toolchain::{Toolchain, python_script};
use super::{JudgeError, Judged, Program};
use crate::formats::{self, Format};
use crate::host::Ending;
use crate::progress::Progress;
use crate::puzzle::{Puzzle, Tone, Verdict};
use crate::trace::{Corrections, End, Reader, TRACER, Trace};
use crate::words::{self, tr};

const MOST_OUTPUT_BYTES: u64 = 64 << 20;

/// A program to trace, and perhaps a reference whose distances are taken as right.
#[derive(Clone)]
pub struct TraceRequest {
    pub program: Program,
    pub reference: Option<Program>,
    pub corrections: Corrections,
    /// Cancelling this ends the programs, but keeps their steps so far.
    pub stop: Progress,
}

impl TraceRequest {
    /// The program's trace, then the reference's if it finished and has any steps.
    pub fn run(&self, puzzle: &Puzzle, progress: &Progress) -> Judged<Vec<Arc<Trace>>> {
        if puzzle.size().area() == 0 {
            return Err(JudgeError::Refused(tr!("a trace cannot show a board with no cells")));
        }
        let mut own = self.trace(&self.program, &self.corrections, puzzle, progress)?;
        let reference = self.reference.as_ref().filter(|_| own.end != End::Stopped);
        let reference = reference.map(|it| self.trace(it, &Corrections::new(), puzzle, progress));
        let mut reference = reference.transpose()?;
        // Its distances are half done, so agreeing with them would prove little.
        if let Some(failed) = reference.take_if(|trace| trace.has_failed()) {
            let cause = failed.verdict().headline;
            own.notices
                .push(tr!("The reference did not finish ({cause}), so it is left out.", cause));
        }
        let finished = reference.as_ref().filter(|_| !own.has_failed());
        own.against_reference = finished.map(|it| compared(&own.output, &it.output));
        let reference = reference.filter(|trace| trace.steps() > 0);
        match &reference {
            Some(reference) if reference.has_distances() => own.hold_against(reference),
            _ => own.hold_against_solvers(puzzle, progress),
        }
        Ok([own].into_iter().chain(reference).map(Arc::new).collect())
    }

    fn trace(
        &self,
        program: &Program,
        corrections: &Corrections,
        puzzle: &Puzzle,
        progress: &Progress,
    ) -> Judged<Trace> {
        let input = formats::to_input(puzzle.clone()).map_err(JudgeError::Refused)?;
        let (mut traced, mut source) = (program.runnable(progress)?, Vec::new());
        let script = python_script(&program.arguments);
        let tracer =
            script.map(|_| program.processes()?.lend_files(TRACER).map_err(JudgeError::from));
        let tracer = tracer.transpose()?;
        if let Some((at, folder)) = script.zip(tracer.as_ref()) {
            source = program.source(Path::new(&program.arguments[at]))?;
            let (start, size) = ((**folder).as_ref().join(TRACER[0].0), puzzle.size());
            let own = [start.into(), size.rows.to_string().into(), size.cols.to_string().into()];
            traced.arguments.splice(at..at, own);
        }

        let (mut reader, mut cut_short) = (Reader::new(puzzle.board.clone()), None);
        let mut hear = |bytes: &[u8]| {
            cut_short = match reader.read(bytes) {
                Err(limit) => Some(End::CutOff(limit)),
                Ok(()) => self.stop.check().err().map(|_| End::Stopped),
            };
            // The host sees for itself whether this has been cancelled.
            let _ = progress.report(reader.steps(), None);
            if cut_short.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let launch = traced.launch(&input, MOST_OUTPUT_BYTES);
        let ran = program.processes()?.listen(&launch, progress, &mut hear);
        let ran = ran.map_err(|error| program.explain(error))?;
        let end = cut_short.unwrap_or_else(|| match ran.ending {
            Ending::Exited(status) => {
                status.code().map_or(End::Killed(status.to_string()), End::Exited)
            }
            Ending::TimedOut => End::TimedOut,
            Ending::Endless => End::CutOff(tr!(
                "The program printed over {most} MiB, and was stopped.",
                most = MOST_OUTPUT_BYTES >> 20
            )),
        });
        let mut trace = reader.finish(end, corrections);
        (trace.title, trace.source) = (program.title(), source);
        trace.walls = puzzle.tiles.walls();
        trace.output = formats::decode_text(&ran.output).into_owned();
        if let lost @ [_, ..] = &formats::losses(puzzle, Format::Source)[..] {
            let lost = words::listed(lost);
            trace
                .notices
                .push(tr!("The input's text cannot tell your program about {lost}.", lost));
        }
        Ok(trace)
    }
}

fn compared(output: &str, expected: &str) -> Verdict {
    match first_difference(output, expected) {
        Some(detail) => Verdict::new(Tone::Bad, tr!("The outputs differ"), detail),
        None => {
            let detail = tr!("It prints what the reference prints.");
            Verdict::new(Tone::Good, tr!("The outputs agree"), detail)
        }
    }
}

impl Program {
    /// The files that change when the user saves or builds it.
    pub fn own_files(&self) -> Vec<PathBuf> {
        let script = python_script(&self.arguments);
        let is_own = |&(at, path): &(usize, &Path)| {
            at == 0 || script == Some(at) || Toolchain::of(path).is_some()
        };
        let paths = self.arguments.iter().map(Path::new).enumerate().filter(is_own);
        paths.map(|(_, path)| path.to_owned()).collect()
    }

    pub(super) fn title(&self) -> String {
        let last = self.own_files().pop().unwrap_or_default();
        words::one_line(&last.file_name().unwrap_or_default().to_string_lossy(), 60)
    }

    fn source(&self, script: &Path) -> Judged<Vec<String>> {
        let bytes = self.host.storage().read(script, MOST_SOURCE_BYTES).map_err(|error| {
            JudgeError::Refused(tr!(
                "could not read {file}: {error}",
                file = script.display(),
                error
            ))
        })?;
        let line = |line: &str| line.replace('\t', "    ").replace(char::is_control, " ");
        Ok(formats::decode_text(&bytes).lines().map(line).collect())
    }
}
