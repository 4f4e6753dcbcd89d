//! The command that starts someone's program.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use super::toolchain::{COMPILED, Toolchain};
use super::{Builds, JudgeError};
use crate::formats;
use crate::host::{Ending, Host, Launch, ProcessError, Processes};
use crate::progress::Progress;
use crate::words::tr;

/// A list of arguments, which no shell ever sees, and the host that runs them.
#[derive(Clone)]
pub struct Program {
    pub(super) host: Arc<dyn Host>,
    /// Never empty.
    pub(super) arguments: Vec<OsString>,
    pub(super) timeout: Duration,
    pub(super) builds: Builds,
}

/// What a program did with one input.
pub(super) struct ProgramResult {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

pub(super) const MOST_SOURCE_BYTES: u64 = 4 << 20;

pub(super) fn words_of(command_line: &str) -> Result<Vec<OsString>, String> {
    // A backslash is part of a Windows path, not an escape. No argument can hold a NUL.
    let words = shell_words::split(&command_line.replace('\\', "\0"))
        .map_err(|_| tr!("the command has a quote that is not closed"))?;
    if let Some(word) = words.iter().find(|word| ["<", ">", "|", "&&"].contains(&word.as_str())) {
        return Err(tr!(
            "there is no shell, so {word} means nothing; give only the program and its arguments",
            word
        ));
    }
    Ok(words.iter().map(|word| word.replace('\0', "\\").into()).collect())
}

/// What follows `#!` on the first line of a script that may be run.
fn interpreter_named_in(script: &Path, host: &dyn Host) -> Option<String> {
    host.processes().filter(|it| it.is_runnable_script(script))?;
    let bytes = host.storage().read(script, MOST_SOURCE_BYTES).ok()?;
    Some(String::from_utf8_lossy(&bytes).lines().next()?.strip_prefix("#!")?.to_owned())
}

impl Program {
    /// Long enough for a right answer in a slow language.
    pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

    /// A source file alone will do, in the languages that we know.
    pub fn new(host: &Arc<dyn Host>, mut arguments: Vec<OsString>) -> Result<Self, String> {
        let Some(name) = arguments.first().map(Path::new) else {
            return Err(tr!(
                "give the command that runs your program, such as {compiled}",
                compiled = COMPILED
            ));
        };
        match Toolchain::of(name) {
            Some(Toolchain::Other) => {
                return Err(tr!(
                    "{name} is a source file; compile it, then give the program, such as {compiled}",
                    name = name.display(),
                    compiled = COMPILED
                ));
            }
            Some(Toolchain::Interpreted(usual)) => {
                let named = interpreter_named_in(name, &**host);
                let interpreter = named.as_deref().unwrap_or(usual).split_whitespace();
                arguments.splice(..0, interpreter.map(OsString::from));
            }
            Some(Toolchain::Compiled(..)) | None => {}
        }
        let (timeout, builds) = (Self::DEFAULT_TIMEOUT, Builds::default());
        Ok(Self { host: host.clone(), arguments, timeout, builds })
    }

    /// From words parted by spaces, with quotes round any that hold a space.
    pub fn from_line(host: &Arc<dyn Host>, command_line: &str) -> Result<Self, String> {
        Self::new(host, words_of(command_line)?)
    }

    /// The command line that runs a file.
    pub fn line_for(file: &Path) -> String {
        let path = file.to_string_lossy();
        // A backslash escapes nothing in these lines, so each kind of quote is put in the other.
        match path.contains([' ', '\'', '"', '#']) {
            true => format!("\"{}\"", path.replace('"', r#""'"'""#)),
            false => path.into_owned(),
        }
    }

    /// The time allowed for each run.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub(super) fn execute(
        &self,
        input: &str,
        most_output_bytes: u64,
        progress: &Progress,
    ) -> Result<ProgramResult, JudgeError> {
        let runnable = self.runnable(progress)?;
        let launch = runnable.launch(input, most_output_bytes);
        let ran = self.processes()?.run(&launch, progress).map_err(|error| self.explain(error))?;
        let text = |bytes: &[u8]| formats::decode_text(bytes).into_owned();
        Ok(ProgramResult {
            ending: ran.ending,
            output: text(&ran.output),
            errors: text(&ran.errors),
        })
    }

    /// Gives it each text as a file, whose path follows its own arguments.
    pub(super) fn execute_on_files(
        &self,
        files: &[(&str, &str)],
        progress: &Progress,
    ) -> Result<ProgramResult, JudgeError> {
        const MOST_OUTPUT_BYTES: u64 = 1 << 20;
        let folder = self.processes()?.lend_files(files)?;
        let mut program = self.clone();
        program
            .arguments
            .extend(files.iter().map(|(name, _)| (*folder).as_ref().join(name).into()));
        program.execute("", MOST_OUTPUT_BYTES, progress)
    }

    pub(super) fn launch<'a>(&'a self, input: &'a str, most_output_bytes: u64) -> Launch<'a> {
        Launch {
            program: Path::new(&self.arguments[0]),
            arguments: &self.arguments[1..],
            input: input.as_bytes(),
            timeout: self.timeout,
            most_output_bytes,
        }
    }

    pub(super) fn explain(&self, error: ProcessError) -> JudgeError {
        match error {
            ProcessError::NotStarted(cause) => JudgeError::Refused(self.failure_to_start(&cause)),
            ProcessError::Io(cause) => cause.into(),
            ProcessError::Cancelled(cancelled) => cancelled.into(),
        }
    }

    pub(super) fn processes(&self) -> Result<&dyn Processes, JudgeError> {
        self.host.processes().ok_or_else(|| JudgeError::Refused(tr!("programs cannot be run here")))
    }

    fn failure_to_start(&self, error: &io::Error) -> String {
        let name = Path::new(&self.arguments[0]);
        let storage = self.host.storage();
        let is_file = storage.exists(name) && !storage.is_folder(name);
        let (shown, here) = (name.display(), Path::new(".").join(name));
        if is_file && name.components().count() == 1 {
            tr!(
                "could not start {name}: {error}; for the file in this folder, write {path}",
                name = shown,
                error,
                path = here.display()
            )
        } else {
            tr!(
                "could not start {name}: {error}; check its path, and that it is a program",
                name = shown,
                error
            )
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::native;
    use crate::judge::toolchain::PYTHON;

    #[test]
    fn a_command_line_keeps_its_backslashes_and_quoted_spaces() {
        let program =
            Program::from_line(&native(), r#"C:\bin\py.exe "C:\My Files\a.py" '\\host\x' $HOME"#);
        let words = [r"C:\bin\py.exe", r"C:\My Files\a.py", r"\\host\x", "$HOME"];
        assert_eq!(program.unwrap().arguments, words);
    }

    #[test]
    fn a_chosen_file_gives_a_command_that_runs_it() {
        for name in ["sol.py", "my work/it's.py", "a\"b.py", r"C:\My Files\sol.py"] {
            let program = Program::from_line(&native(), &Program::line_for(Path::new(name)));
            assert_eq!(program.unwrap().arguments, [PYTHON, name]);
        }
        let alone = Program::from_line(&native(), "sol.py 7").unwrap();
        assert_eq!(alone.arguments, [PYTHON, "sol.py", "7"]);
        assert_eq!(alone.title(), "sol.py");
    }

    #[test]
    fn what_cannot_run_is_refused_with_the_way_out() {
        for (line, advice) in [
            ("  ", COMPILED),
            ("sol.KT", "compile it"),
            ("./a.out < in.txt", "no shell"),
            ("\"./a.out", "not closed"),
        ] {
            let error = Program::from_line(&native(), line).err().unwrap();
            assert!(error.contains(advice), "{line}: {error}");
        }
    }
}
