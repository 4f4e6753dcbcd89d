//! The browser's storage, its file picker and its downloads.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use crate::host::site_storage::{Site, SiteStorage};
use crate::host::{Choice, Dialogs, FileRequest, Storage, Wanted};
use crate::words::tr;

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// A file that the user has handed over. It has no bytes if it is too large or unreadable.
    pub type GivenFile;

    #[wasm_bindgen(method, getter)]
    fn name(this: &GivenFile) -> String;

    #[wasm_bindgen(method, getter)]
    fn bytes(this: &GivenFile) -> Option<Vec<u8>>;

    #[wasm_bindgen(method, getter, js_name = isTooLarge)]
    fn is_too_large(this: &GivenFile) -> bool;

    /// Calls back with the files, which are none if the user cancels.
    #[wasm_bindgen(js_name = chooseFiles)]
    fn choose_files(several: bool, done: JsValue);

    fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    type StorageError;

    #[wasm_bindgen(method, getter)]
    fn name(this: &StorageError) -> String;

    #[wasm_bindgen(catch)]
    fn keys() -> Result<Vec<String>, StorageError>;

    #[wasm_bindgen(catch)]
    fn get(key: &str) -> Result<Option<String>, StorageError>;

    #[wasm_bindgen(catch)]
    fn set(key: &str, value: &str) -> Result<(), StorageError>;

    #[wasm_bindgen(catch)]
    fn remove(key: &str) -> Result<(), StorageError>;

    #[wasm_bindgen(js_name = newName)]
    fn new_name() -> String;

    #[wasm_bindgen(js_name = pageName)]
    fn page_name() -> String;

    #[wasm_bindgen(js_name = otherPages)]
    fn other_pages() -> Vec<String>;
}

impl From<StorageError> for io::Error {
    fn from(error: StorageError) -> Self {
        Self::other(match error.name().as_str() {
            "QuotaExceededError" => tr!("the browser's storage for this site is full"),
            _ => tr!("the browser does not let this site store anything"),
        })
    }
}

#[derive(Default)]
struct ThisSite;

impl Site for ThisSite {
    fn keys(&self) -> io::Result<Vec<String>> {
        Ok(keys()?)
    }

    fn get(&self, key: &str) -> Option<String> {
        get(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> io::Result<()> {
        Ok(set(key, value)?)
    }

    fn remove(&self, key: &str) {
        drop(remove(key));
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        download(name, bytes);
    }

    fn new_name(&self) -> String {
        new_name()
    }

    fn page_name(&self) -> String {
        page_name()
    }

    fn other_pages(&self) -> Vec<String> {
        other_pages()
    }
}

#[derive(Clone, Default)]
pub struct Files(Arc<SiteStorage<ThisSite>>);

impl Files {
    pub fn storage(&self) -> &dyn Storage {
        &*self.0
    }

    /// Gives the paths at which they can be read.
    pub fn receive(&self, files: Vec<GivenFile>) -> Vec<PathBuf> {
        let folder = self.0.new_folder();
        let receive = |file: GivenFile| {
            let path = folder.join(file.name());
            let fault = match file.is_too_large() {
                true => io::ErrorKind::FileTooLarge,
                false => io::ErrorKind::InvalidInput,
            };
            self.0.hold(&path, file.bytes().ok_or(fault));
            path
        };
        files.into_iter().map(receive).collect()
    }
}

impl Dialogs for Files {
    fn choose(&self, request: FileRequest, answer: Box<dyn FnOnce(Choice) + Send>) {
        if let Wanted::OneToWrite(name) = request.wanted {
            // Where a download goes is for the browser to ask.
            return answer(Choice::Files(vec![self.0.new_folder().join(name)]));
        }
        let files = self.clone();
        let done = move |given: Vec<GivenFile>| match given.is_empty() {
            true => answer(Choice::Cancelled),
            false => answer(Choice::Files(files.receive(given))),
        };
        choose_files(request.wanted == Wanted::SeveralToRead, Closure::once_into_js(done));
    }
}
