//! Pictures on their way to becoming walls or an underlay.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{PathPurpose, paths};
use crate::editor::background::Tasks;
use crate::editor::{EditName, Prompt, Purpose, Request, TabId, Task, Workspace};
use crate::formats::{self, ReadError, SourcePicture, Tracing};
use crate::puzzle::{Mask, Underlay};
use crate::words::{sentences, tr};

/// The named commands that are about pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureAction {
    /// Asks for one to turn into walls.
    Trace,
    /// Asks for one to put under the board.
    Choose,
    /// Asks for one to generate a maze in.
    Outline,
    Align,
    Fit,
    Hide,
    Remove,
    /// Turns the one that is under the board into walls.
    TraceUnderlay,
}

/// A picture that waits for the user to say what becomes of it.
#[derive(Clone)]
pub struct Offer {
    pub picture: Arc<SourcePicture>,
    pub suggested: Tracing,
    pub path: Option<PathBuf>,
}

impl Offer {
    pub(super) fn new(picture: SourcePicture, path: Option<&Path>) -> Self {
        let (suggested, path) = (picture.suggested_tracing(), path.map(Path::to_owned));
        Self { picture: picture.into(), suggested, path }
    }
}

enum Ready {
    Offer(Offer),
    Outline(Mask),
    Underlay(TabId, Underlay, Vec<String>),
}

#[derive(Default)]
pub(super) struct Pictures(Tasks<Result<Ready, ReadError>>);

impl Pictures {
    pub fn tasks(&self) -> impl Iterator<Item = &Task> {
        self.0.iter()
    }

    pub fn perform(&mut self, action: PictureAction, workspace: &mut Workspace) {
        use PictureAction as A;
        let tab = workspace.tabs.active_mut();
        let (id, board) = (tab.id(), tab.puzzle().size());
        match (action, tab.underlay().cloned()) {
            (A::Trace, _) => paths::choose_to_open(workspace, false),
            (A::Choose, _) => paths::choose_input(workspace, PathPurpose::Underlay(id)),
            (A::Outline, _) => paths::choose_input(workspace, PathPurpose::Outline),
            (_, None) => {}
            (A::Align, _) if tab.is_aligning() => tab.leave_mode(),
            (A::Align, _) => tab.align_underlay(),
            (A::Fit, Some(old)) => {
                let corners = Underlay::fitted(old.picture.clone(), board).corners;
                tab.set_underlay(EditName::AdjustPicture, Some(Underlay { corners, ..old }));
            }
            (A::Hide, Some(old)) => {
                let is_hidden = !old.is_hidden;
                tab.set_underlay(EditName::HidePicture, Some(Underlay { is_hidden, ..old }));
            }
            (A::Remove, _) => tab.set_underlay(EditName::RemovePicture, None),
            (A::TraceUnderlay, Some(old)) => {
                self.offer(workspace, move || SourcePicture::decode(old.picture.file()));
            }
        }
    }

    pub fn offer(
        &mut self,
        workspace: &Workspace,
        read: impl FnOnce() -> Result<SourcePicture, ReadError> + Send + 'static,
    ) {
        self.start(workspace, || Ok(Ready::Offer(Offer::new(read()?, None))));
    }

    pub fn read_outline(&mut self, workspace: &Workspace, path: PathBuf) {
        let host = workspace.background.host().clone();
        self.start(workspace, move || {
            Ok(Ready::Outline(formats::load_picture(host.storage(), &path)?.mask()))
        });
    }

    pub fn put_file_under(&mut self, workspace: &Workspace, id: TabId, path: PathBuf) {
        let host = workspace.background.host().clone();
        self.put_under(workspace, id, move || {
            formats::load_picture(host.storage(), &path).map(Arc::new)
        });
    }

    pub fn put_under(
        &mut self,
        workspace: &Workspace,
        id: TabId,
        read: impl FnOnce() -> Result<Arc<SourcePicture>, ReadError> + Send + 'static,
    ) {
        let Some(tab) = workspace.tabs.all().iter().find(|tab| tab.id() == id) else { return };
        let board = tab.puzzle().size();
        self.start(workspace, move || {
            let (underlay, notices) = read()?.under(board)?;
            Ok(Ready::Underlay(id, underlay, notices))
        });
    }

    fn start(
        &mut self,
        workspace: &Workspace,
        read: impl FnOnce() -> Result<Ready, ReadError> + Send + 'static,
    ) {
        self.0.start(&workspace.background, tr!("Reading the picture"), Purpose::Other, |_| read());
    }

    pub fn take_results(&mut self, workspace: &mut Workspace) {
        let Workspace { tabs, outbox, .. } = workspace;
        for ready in self.0.take_results(outbox) {
            match ready {
                Ok(Ready::Offer(offer)) => _ = outbox.add_prompt(Prompt::Picture(offer)),
                Ok(Ready::Outline(mask)) => outbox.request(Request::GenerateIn(mask)),
                Ok(Ready::Underlay(id, underlay, notices)) => {
                    if tabs.activate_where(|tab| tab.id() == id) {
                        tabs.active_mut().set_underlay(EditName::AddPicture, Some(underlay));
                        tabs.active_mut().align_underlay();
                    }
                    if !notices.is_empty() {
                        outbox.notify(sentences(notices));
                    }
                }
                Err(error) => outbox.inform(tr!("Cannot use this picture"), error),
            }
        }
    }
}
