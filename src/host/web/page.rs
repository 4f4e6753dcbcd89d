//! The page around the editor: what it is asked to do, and what it tells.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use wasm_bindgen::prelude::*;

use super::Browser;
use super::files::GivenFile;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    pub fn canvas() -> JsValue;

    pub(super) fn address() -> String;

    /// The page's whole address, if it carries something after `#`, which is then taken off.
    #[wasm_bindgen(js_name = takeLink)]
    pub fn take_link() -> Option<String>;

    /// Keeps the browser from acting on these shortcuts too.
    #[wasm_bindgen(js_name = claimKeys)]
    pub fn claim_keys(shortcuts: Vec<String>);

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(title: &str);

    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(code: &str);

    #[wasm_bindgen(js_name = setFullscreen)]
    pub fn set_fullscreen(is_on: bool);

    #[wasm_bindgen(js_name = requestPaste)]
    pub fn request_paste();

    /// Shows why the editor cannot go on.
    pub fn fail(error: JsValue);

    #[wasm_bindgen(js_name = listen)]
    fn listen_with(
        link: JsValue,
        files: JsValue,
        paste: JsValue,
        back_up: JsValue,
        news: Vec<JsValue>,
    );
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub(super) fn milliseconds() -> f64;
}

#[derive(Clone)]
pub enum PageEvent {
    /// One that was followed while the page was open.
    Link(String),
    /// They were dropped or pasted.
    Files(Vec<PathBuf>),
    /// What the clipboard held when it was asked.
    Text(String),
    ClipboardRefused,
    CatalogueCame,
    /// The browser keeps the Escape key that does this.
    LeftFullscreen,
}

/// `back_up` is called when the page may be about to go, and says whether nothing would be lost.
pub fn listen(
    host: Arc<Browser>,
    hear: impl Fn(PageEvent) + 'static,
    back_up: impl Fn() -> bool + 'static,
) {
    let hear = Rc::new(hear);
    let news = [PageEvent::CatalogueCame, PageEvent::LeftFullscreen].map(|event| {
        let hear = hear.clone();
        Closure::<dyn Fn()>::new(move || hear(event.clone())).into_js_value()
    });
    let [link, files, paste] = [hear.clone(), hear.clone(), hear];
    let link = move |address| link(PageEvent::Link(address));
    let files = move |given| files(PageEvent::Files(host.files.receive(given)));
    let paste =
        move |text: Option<_>| paste(text.map_or(PageEvent::ClipboardRefused, PageEvent::Text));
    listen_with(
        Closure::<dyn Fn(String)>::new(link).into_js_value(),
        Closure::<dyn Fn(Vec<GivenFile>)>::new(files).into_js_value(),
        Closure::<dyn Fn(Option<String>)>::new(paste).into_js_value(),
        Closure::<dyn Fn() -> bool>::new(back_up).into_js_value(),
        news.into(),
    );
}
