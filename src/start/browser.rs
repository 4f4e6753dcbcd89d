//! The window in a web page.

use std::any::Any;
use std::process::ExitCode;
use std::sync::Arc;

use eframe::egui::epaint::text::{FallbackRequest, FontInsert, FontPriority, InsertFontFamily};
use eframe::egui::{Context, Event, FontData, FullOutput, Plugin, RawInput, Ui, ViewportCommand};
use eframe::{WebOptions, WebRunner};
use wasm_bindgen::JsCast;

use crate::editor::{ClipboardCommand, Command, FileCommand, commands};
use crate::host::web::{Browser, PageEvent, page};
use crate::host::{self, Host, fonts};
use crate::puzzle::Kinds;
use crate::ui::Window;
use crate::words::{self, Language};

struct App {
    window: Window,
    ctx: Context,
    /// What the page has told since the last frame, as if egui had.
    events: Vec<Event>,
    /// What the page was last told.
    language: Option<Language>,
}

impl App {
    fn new(ctx: &Context, kinds: Kinds, host: Arc<Browser>) -> Self {
        ctx.add_plugin(PageRequests);
        fetch_font_when_needed(ctx);
        let state = host.storage().state_folder();
        let mut window = Window::new(ctx, kinds, state.as_deref(), host);
        let link = page::take_link().map(Into::into);
        window.editor.run(FileCommand::OpenAtStart(link.into_iter().collect()));
        let offered = commands::specs().filter(|spec| window.editor.offers(spec.command));
        page::claim_keys(offered.flat_map(|spec| spec.keys).map(|&keys| keys.into()).collect());
        Self { window, ctx: ctx.clone(), events: Vec::new(), language: None }
    }

    fn hear(&mut self, event: PageEvent) {
        let editor = &mut self.window.editor;
        match event {
            PageEvent::Link(link) => editor.run(FileCommand::OpenText(link)),
            PageEvent::Files(paths) => {
                paths.into_iter().for_each(|path| editor.run(FileCommand::Open(path)));
            }
            PageEvent::Text(text) => self.events.push(Event::Paste(text)),
            PageEvent::ClipboardRefused => editor.run(ClipboardCommand::Refused),
            PageEvent::LeftFullscreen if editor.panes().projector => editor.run(Command::Projector),
            // The next frame takes up the language.
            PageEvent::LeftFullscreen | PageEvent::CatalogueCame => {}
        }
        self.ctx.request_repaint();
    }
}

impl eframe::App for App {
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible() == Some(false)) {
            self.window.work_unseen(ctx);
        }
    }

    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        input.events.append(&mut self.events);
        self.window.prepare_input(ctx, &mut input.events);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.window.show(ui);
        if self.language.replace(words::language()) != self.language {
            page::set_language(words::language().code());
            ui.request_repaint();
        }
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn Any> {
        Some(self)
    }
}

/// Passes on to the page what eframe carries out only on a desktop.
struct PageRequests;

impl Plugin for PageRequests {
    fn debug_name(&self) -> &'static str {
        "PageRequests"
    }

    fn output_hook(&mut self, _: &Context, output: &mut FullOutput) {
        for viewport in output.viewport_output.values_mut() {
            viewport.commands.retain(|command| {
                match command {
                    ViewportCommand::Title(title) => page::set_title(title),
                    ViewportCommand::Fullscreen(is_on) => page::set_fullscreen(*is_on),
                    ViewportCommand::RequestPaste => page::request_paste(),
                    _ => return true,
                }
                false
            });
        }
    }
}

fn fetch_font_when_needed(ctx: &Context) {
    ctx.add_font_provider(Arc::new(|request: &FallbackRequest<'_>| {
        fonts::fetched_for(request.cluster);
        None
    }));
    let ctx = ctx.clone();
    fonts::on_arrival(move |font| {
        let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
        let families = ctx.fonts(|fonts| fonts.families()).into_iter().map(last).collect();
        ctx.add_font(FontInsert::new("fetched", FontData::from_static(font), families));
        ctx.request_repaint();
    });
}

/// Starts the editor, which then lives on in the page's callbacks.
pub fn run(kinds: Kinds) -> ExitCode {
    words::set_system_language(Language::among(host::locales()));
    wasm_bindgen_futures::spawn_local(async move {
        let (runner, host) = (WebRunner::new(), Arc::new(Browser::default()));
        let theirs = host.clone();
        let start = move |creation: &eframe::CreationContext<'_>| {
            Ok(Box::new(App::new(&creation.egui_ctx, kinds, theirs)) as Box<dyn eframe::App>)
        };
        let canvas = page::canvas().unchecked_into();
        // There are no gradients to smooth, and a browser may have to draw without a graphics card.
        let options = WebOptions { dithering: false, ..Default::default() };
        if let Err(error) = runner.start(canvas, options, Box::new(start)).await {
            return page::fail(error);
        }
        let leaving = runner.clone();
        page::listen(
            host,
            move |event| {
                if let Some(mut app) = runner.app_mut::<App>() {
                    app.hear(event)
                }
            },
            move || leaving.app_mut::<App>().is_none_or(|mut app| app.window.editor.back_up()),
        );
    });
    ExitCode::SUCCESS
}
