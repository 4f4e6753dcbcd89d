//! Asking the user for a file, and what is done with the one that they choose.

use std::path::{self, Path, PathBuf};

use super::opening::file_name;
use super::{Editor, PathPurpose, PathRequest, Question, Reply, Request, Tab};

impl Tab {
    /// A file name made from the tab's own file or its title.
    pub(super) fn suggested_name(&self, extension: &str) -> String {
        let words = |text: String| -> Vec<String> {
            let words = text.split(|letter: char| !letter.is_alphanumeric());
            words.filter(|word| !word.is_empty()).take(8).map(str::to_lowercase).collect()
        };
        let stem = match self.origin.path().and_then(Path::file_stem) {
            Some(stem) => stem.to_string_lossy().into_owned(),
            None => words(self.name()).join("-").chars().take(60).collect(),
        };
        format!("{}.{extension}", if stem.is_empty() { self.kind().name } else { &stem })
    }
}

impl Editor {
    /// Where file dialogs start: beside the open file, or in `./saves` where there is one.
    fn folder(&self) -> Option<PathBuf> {
        let beside = self.tab().origin.path().and_then(Path::parent).map(Path::to_owned);
        let folders = beside.into_iter().chain(["saves", "."].map(PathBuf::from));
        folders.filter(|folder| folder.is_dir()).find_map(|folder| path::absolute(folder).ok())
    }

    fn path_request(&self, purpose: PathPurpose, title: &'static str) -> PathRequest {
        PathRequest {
            purpose,
            title,
            folder: self.folder(),
            name: None,
            extension: None,
            typed: false,
        }
    }

    pub(super) fn choose_files(&mut self, typed: bool) {
        let request = PathRequest { typed, ..self.path_request(PathPurpose::Open, "Open") };
        self.request(Request::ChoosePath(request));
    }

    pub fn choose_answer_file(&mut self) {
        self.request(Request::ChoosePath(
            self.path_request(PathPurpose::Answer, "Check my answer"),
        ));
    }

    pub(super) fn choose_output(
        &mut self,
        purpose: PathPurpose,
        title: &'static str,
        name: String,
        extension: &'static str,
    ) {
        let (name, extension) = (Some(name), Some(extension));
        let request = PathRequest { name, extension, ..self.path_request(purpose, title) };
        self.request(Request::ChoosePath(request));
    }

    /// `confirmed` says that the dialog has already asked before replacing a file.
    pub fn paths_chosen(&mut self, request: PathRequest, paths: Vec<PathBuf>, confirmed: bool) {
        for chosen in paths {
            let extension = request.extension.unwrap_or_default();
            let has_extension =
                chosen.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
            let path =
                if has_extension { chosen.clone() } else { chosen.with_added_extension(extension) };
            match request.purpose.clone() {
                PathPurpose::Open => self.open(&chosen),
                PathPurpose::Answer => self.check_answer_file(chosen),
                purpose if path.exists() && !(confirmed && has_extension) => {
                    let text = format!("{} already exists.", path.display());
                    let title = format!("Replace {}?", file_name(&path));
                    self.ask(Question::new(
                        title,
                        text,
                        [Reply::CANCEL, ("Replace", Reply::Write(purpose, path))],
                    ));
                }
                purpose => self.write_to(purpose, path),
            }
        }
    }

    pub(super) fn write_to(&mut self, purpose: PathPurpose, path: PathBuf) {
        match purpose {
            PathPurpose::SaveAs(id, then) => self.write_tab(id, path, then),
            PathPurpose::Export(puzzle, export) => self.write_export(*puzzle, export, path),
            PathPurpose::Open | PathPurpose::Answer => {}
        }
    }
}
