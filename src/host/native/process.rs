//! Running a program once, within limits, and leaving nothing of it behind.
//!
//! Its three streams are temporary files, not pipes, so nothing that it or its children do or
//! fail to do can block us. Only a standard error that is listened to is a pipe, with a thread.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::ops::ControlFlow;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::Native;
use crate::host::{Ending, Execution, Launch, LentFolder, ProcessError, Processes};
use crate::progress::Progress;

/// Debugging output is welcome, up to a point. Its end is kept, where a crash explains itself.
const MOST_ERROR_BYTES: u64 = 64 << 20;
const ERROR_BYTES_KEPT: u64 = 8 << 10;
const ENDLESS_BYTES_KEPT: u64 = 2 << 10;
/// How long a pipe is read after the program's end, in case something that escaped holds it open.
const LAST_WORDS: Duration = Duration::from_millis(500);
const LONGEST_NAP: Duration = Duration::from_millis(10);

/// A program and all that it started. Dropping it ends them.
struct ProcessTree {
    child: Box<dyn ChildWrapper>,
    started: Instant,
}

impl ProcessTree {
    fn start(launch: &Launch<'_>, stdout: &File, stderr: Stdio) -> Result<Self, ProcessError> {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(launch.input)?;
        stdin.rewind()?;
        let mut command = Command::new(launch.program);
        command.args(launch.arguments);
        command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        if super::lifetime::LEFT_CONSOLE.get().is_some() {
            // Or each run would open a console of its own.
            use windows::Win32::System::Threading::CREATE_NO_WINDOW;
            command.wrap(process_wrap::std::CreationFlags(CREATE_NO_WINDOW));
        }
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().map_err(ProcessError::NotStarted)?;
        Ok(Self { child, started: Instant::now() })
    }

    /// There is none while it runs within its limits.
    fn ending(&mut self, launch: &Launch<'_>, stdout: &File) -> io::Result<Option<Ending>> {
        // Asked first, so that all it wrote before it exited is counted.
        let status = self.child.try_wait()?;
        if length(stdout)? > launch.most_output_bytes {
            return Ok(Some(Ending::Endless));
        }
        let is_late = self.started.elapsed() > launch.timeout;
        Ok(status.map(Ending::Exited).or(is_late.then_some(Ending::TimedOut)))
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail only where nothing is left to end.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}

impl Processes for Native {
    fn run(&self, launch: &Launch<'_>, progress: &Progress) -> Result<Execution, ProcessError> {
        let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
        let mut tree = ProcessTree::start(launch, &stdout, stderr.try_clone()?.into())?;
        let ending = loop {
            progress.check()?;
            let ending = tree.ending(launch, &stdout)?;
            if length(&stderr)? > MOST_ERROR_BYTES {
                break Ending::Endless;
            } else if let Some(ending) = ending {
                break ending;
            }
            // Most runs take a millisecond, so the first looks come quickly.
            std::thread::sleep(
                (tree.started.elapsed() / 8).clamp(Duration::from_micros(100), LONGEST_NAP),
            );
        };
        drop(tree);

        let kept =
            if ending == Ending::Endless { ENDLESS_BYTES_KEPT } else { launch.most_output_bytes };
        let errors_from = length(&stderr)?.saturating_sub(ERROR_BYTES_KEPT);
        let (output, errors) =
            (read(stdout, 0, kept)?, read(stderr, errors_from, ERROR_BYTES_KEPT)?);
        Ok(Execution { ending, output, errors })
    }

    fn listen(
        &self,
        launch: &Launch<'_>,
        progress: &Progress,
        hear: &mut dyn FnMut(&[u8]) -> ControlFlow<()>,
    ) -> Result<Execution, ProcessError> {
        let (stdout, (stderr, chunks)) = (tempfile::tempfile()?, super::listening::pipe()?);
        let mut tree = ProcessTree::start(launch, &stdout, stderr.into())?;
        let mut is_heard = true;
        let mut ending = loop {
            progress.check()?;
            let chunk = chunks.recv_timeout(LONGEST_NAP);
            if chunk == Err(RecvTimeoutError::Disconnected) {
                std::thread::sleep(LONGEST_NAP / 20);
            }
            is_heard &= hear(&chunk.unwrap_or_default()).is_continue();
            if !is_heard {
                break Ending::Endless;
            } else if let Some(ending) = tree.ending(launch, &stdout)? {
                break ending;
            }
        };
        drop(tree);
        for _ in 0..super::listening::MOST_WAITING * 2 {
            let Some(Ok(chunk)) = is_heard.then(|| chunks.recv_timeout(LAST_WORDS)) else { break };
            if hear(&chunk).is_break() {
                (ending, is_heard) = (Ending::Endless, false);
            }
        }
        let is_flood = length(&stdout)? > launch.most_output_bytes;
        let kept = if is_flood { ENDLESS_BYTES_KEPT } else { launch.most_output_bytes };
        Ok(Execution { ending, output: read(stdout, 0, kept)?, errors: Vec::new() })
    }

    fn lend_files(&self, files: &[(&str, &str)]) -> io::Result<LentFolder> {
        let folder = tempfile::tempdir()?;
        for (name, text) in files {
            let path = folder.path().join(name);
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            std::fs::write(path, text)?;
        }
        Ok(Box::new(folder))
    }

    #[cfg(unix)]
    fn is_runnable_script(&self, path: &Path) -> bool {
        use std::os::unix::fs::PermissionsExt;
        path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
    }

    #[cfg(not(unix))]
    fn is_runnable_script(&self, _path: &Path) -> bool {
        false
    }
}

fn length(file: &File) -> io::Result<u64> {
    Ok(file.metadata()?.len())
}

fn read(mut file: File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
