//! Compiling a source file, once for each time that it is saved.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::toolchain::Toolchain;
use super::{JudgeError, Judged, Program, TrialEnd};
use crate::host::{LentFolder, Stamp, lock};
use crate::progress::Progress;
use crate::words::{self, tr};

const TIME_ALLOWED: Duration = Duration::from_secs(60);
const MOST_OUTPUT_BYTES: u64 = 1 << 20;
const MOST_LETTERS_OF_ERRORS: usize = 400;

/// The programs that have been compiled, by source file. They are removed with the last clone.
#[derive(Clone, Default)]
pub struct Builds(Arc<Mutex<HashMap<PathBuf, Build>>>);

struct Build {
    /// Of the source, when it was compiled.
    stamp: Stamp,
    folder: LentFolder,
}

impl Build {
    fn program(&self) -> PathBuf {
        (*self.folder).as_ref().join(if cfg!(windows) { "program.exe" } else { "program" })
    }
}

impl Program {
    /// Shares what has been compiled with other programs.
    pub fn with_builds(self, builds: &Builds) -> Self {
        Self { builds: builds.clone(), ..self }
    }

    /// Itself, or what its source file compiles to now. A later save does not change that.
    pub fn runnable(&self, progress: &Progress) -> Judged<Self> {
        let (source, mut runnable) = (Path::new(&self.arguments[0]), self.clone());
        if let Some(Toolchain::Compiled(compiler, options)) = Toolchain::of(source) {
            runnable.arguments[0] = self.compiled(source, compiler, options, progress)?.into();
        }
        Ok(runnable)
    }

    fn compiled(
        &self,
        source: &Path,
        compiler: &str,
        options: &[&str],
        progress: &Progress,
    ) -> Judged<PathBuf> {
        let file = source.display();
        let stamp = self.host.storage().stamp(source).ok_or_else(|| {
            JudgeError::Refused(tr!("there is no source file {file}; check its path", file))
        })?;
        if let Some(build) = lock(&self.builds.0).get(source).filter(|build| build.stamp == stamp) {
            return Ok(build.program());
        }
        let build = Build { stamp, folder: self.processes()?.lend_files(&[])? };
        let program = build.program();
        let mut arguments: Vec<OsString> =
            vec![compiler.into(), source.into(), "-o".into(), program.clone().into()];
        arguments.extend(options.iter().map(OsString::from));
        let compiling = Self { arguments, timeout: TIME_ALLOWED, ..self.clone() };
        let ran = compiling.execute("", MOST_OUTPUT_BYTES, progress)?;
        if TrialEnd::of_stop(ran.ending).is_some() {
            let errors = ran.errors.trim().replace(|it: char| it.is_control() && it != '\n', " ");
            let errors = words::shortened(&errors, MOST_LETTERS_OF_ERRORS);
            return Err(JudgeError::Refused(tr!(
                "{file} did not compile:\n{errors}",
                file,
                errors
            )));
        }
        lock(&self.builds.0).insert(source.to_owned(), build);
        Ok(program)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::native;

    #[test]
    fn a_source_file_is_compiled_once_for_each_save_and_its_errors_are_told() {
        let (folder, progress) = (tempfile::tempdir().unwrap(), Progress::default());
        let source = folder.path().join("solution.rs");
        let program = Program::new(&native(), vec![source.clone().into()]).unwrap();
        let output = || program.execute("", 100, &progress).map(|ran| ran.output);
        let built = || program.runnable(&progress).unwrap().arguments;
        assert!(output().unwrap_err().to_string().contains("no source file"));

        std::fs::write(&source, r#"fn main() { print!("1") }"#).unwrap();
        let first = built();
        assert_eq!((output().unwrap(), built()), ("1".to_owned(), first));

        std::fs::write(&source, "fn main() { misspelt }").unwrap();
        let error = output().unwrap_err().to_string();
        assert!(error.contains("did not compile") && error.contains("misspelt"), "{error}");
    }
}
