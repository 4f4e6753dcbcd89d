use super::*;
use crate::formats::{Address, LinkView, to_link};
use crate::kinds::{maze, rps};
use crate::testing::puzzle;

const EDITOR: &str = "https://example.org/gridstep/";

fn link(view: LinkView) -> String {
    let maze = puzzle(&maze::KIND, "S.#/..X", "solver=astar");
    to_link(&maze, &Address::parse(EDITOR).unwrap(), view).unwrap()
}

#[test]
fn a_link_gives_back_its_puzzle_and_its_view_however_it_travelled() {
    for (step, play) in [(None, false), (Some(0), false), (Some(12), true), (None, true)] {
        let (view, link) = (LinkView { step, play }, link(LinkView { step, play }));
        assert_eq!(link.split_once('#').unwrap().0, EDITOR);
        let lines = link.as_bytes().chunks(11).map(|it| String::from_utf8_lossy(it));
        let quoted = lines.collect::<Vec<_>>().join("\r\n> ");
        for text in [format!("Try #4: <{link}>."), link.replace('&', "&amp;"), quoted, link] {
            let opened = load(&text).unwrap().cases.pop().unwrap();
            assert_eq!(opened, puzzle(&maze::KIND, "S.#/..X", "solver=astar"), "{text}");
            assert_eq!(LinkView::find(&text), Ok(view), "{text}");
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_that_it_is_damaged() {
    let link = link(LinkView { step: Some(12), play: true });
    for end in EDITOR.len() + 1..link.len() {
        let message = load(&link[..end]).unwrap_err().message;
        assert!(message.contains("damaged"), "{}: {message}", &link[..end]);
    }
    assert!(load(EDITOR).unwrap_err().message.contains("holds no puzzle"));
    assert!(LinkView::find(&link.replace("=12", "=1x")).is_err());
}

#[test]
fn an_address_is_taken_as_people_give_it() {
    for (typed, address) in [
        (" example.org/a b/ ", Some("https://example.org/a%20b/")),
        ("http://localhost:8000/x/?a=1#old", Some("http://localhost:8000/x/?a=1")),
        ("HTTPS://Example.org", Some("HTTPS://Example.org")),
        ("", None),
        ("https://", None),
        ("my editor", None),
        ("ftp://example.org", None),
    ] {
        assert_eq!(Address::parse(typed).ok().as_ref().map(Address::as_str), address, "{typed}");
    }
}

#[test]
fn only_a_puzzle_that_can_be_played_is_linked_as_a_game() {
    let (address, view) = (Address::parse(EDITOR).unwrap(), LinkView { step: None, play: true });
    assert!(to_link(&puzzle(&rps::KIND, "RS", ""), &address, view).is_err());
}
