//! A link to the editor in a browser: `ADDRESS#step=12&play&CODE`, where CODE is a share code.
//!
//! A browser sends nothing after `#` to the server. The code comes last, so that its length and
//! checksum give away a link that was cut short anywhere.

use super::{ReadError, share_code, to_share_code};
use crate::puzzle::Puzzle;
use crate::words::{grouped, tr};

const SCHEMES: [&str; 3] = ["https://", "http://", "file://"];
const LONGEST_ADDRESS: usize = 2000;
/// Firefox opens none that is much longer.
const LONGEST_LINK: usize = 1_000_000;

/// Where the editor is hosted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(String);

impl Address {
    /// As a person types it or copies it, perhaps without `https://` or from another link.
    pub fn parse(text: &str) -> Result<Self, String> {
        let text = text.split('#').next().unwrap_or_default().trim();
        let host = |rest: &str| rest.split(['/', '?']).next().unwrap_or_default().to_owned();
        let is_name = |host: &str| {
            let is_allowed = |it: char| it.is_alphanumeric() || "-_.:[]".contains(it);
            host.starts_with(|it: char| it.is_alphanumeric() || it == '[')
                && host.chars().all(is_allowed)
        };
        let scheme = match after_scheme(text) {
            Some(rest) if is_name(&host(rest)) || rest.starts_with('/') => Some(""),
            None if is_name(&host(text)) && host(text).contains('.') => Some(SCHEMES[0]),
            _ => None,
        };
        let is_fit = text.len() <= LONGEST_ADDRESS && !text.contains(char::is_control);
        let address = scheme.filter(|_| is_fit).map(|it| it.to_owned() + &text.replace(' ', "%20"));
        address.map(Self).ok_or_else(|| {
            tr!("that is not a web address; give one such as https://example.org/gridstep/")
        })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// What a link shows first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LinkView {
    pub step: Option<u64>,
    /// Whether it opens as a game.
    pub play: bool,
}

impl LinkView {
    /// Of the link in a message. A bare share code has the default.
    pub fn find(text: &str) -> Result<Self, ReadError> {
        let Some((code, _)) = share_code::find(text)? else { return Ok(Self::default()) };
        let before = text[..text.len() - code.len()].rsplit_once('#').unwrap_or_default().1;
        // A mail client may have wrapped and quoted the line, or escaped it.
        let before = before.replace(|it: char| it.is_whitespace() || it == '>', "");
        let before = before.replace("&amp;", "&").replace("%26", "&").replace("%3D", "=");
        let mut view = Self::default();
        for word in before.strip_suffix('&').into_iter().flat_map(|words| words.split('&')) {
            match word.split_once('=') {
                Some(("step", step)) => view.step = Some(step.parse().map_err(|_| damaged())?),
                None if word == "play" => view.play = true,
                _ => return Err(damaged()),
            }
        }
        Ok(view)
    }
}

pub fn to_link(puzzle: &Puzzle, address: &Address, view: LinkView) -> Result<String, String> {
    let step = view.step.map(|step| format!("step={step}&")).unwrap_or_default();
    let play = if view.play { "play&" } else { "" };
    if view.play && puzzle.kind.game.is_none() {
        return Err(tr!(
            "{kind} cannot be played by hand, so a link cannot open it as a game",
            kind = puzzle.kind.title
        ));
    }
    let link = format!("{}#{step}{play}{}", address.0, to_share_code(puzzle));
    if link.len() > LONGEST_LINK {
        let most = grouped(LONGEST_LINK as u64);
        return Err(tr!(
            "this puzzle is too large for a link, which holds {most} characters; send its file instead",
            most
        ));
    }
    Ok(link)
}

/// Whether the text is a web address and no more. It may hold no puzzle.
pub fn is_link(text: &str) -> bool {
    after_scheme(text.trim()).is_some_and(|rest| !rest.contains(char::is_whitespace))
}

/// Why a link in which no code is found cannot be opened.
pub(super) fn without_code(link: &str) -> ReadError {
    if link.contains('#') {
        return damaged();
    }
    ReadError::new(tr!("this link holds no puzzle; copy all of it, with the part after #"))
}

fn damaged() -> ReadError {
    ReadError::new(tr!(
        "this link is damaged: some of it is changed or missing; copy all of it again"
    ))
}

fn after_scheme(text: &str) -> Option<&str> {
    SCHEMES.iter().find_map(|scheme| {
        let (start, rest) = text.split_at_checked(scheme.len())?;
        start.eq_ignore_ascii_case(scheme).then_some(rest)
    })
}
