//! A text with holes for what a puzzle fills in: `{rows} {columns} {k=5}\n{grid}\n`.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::Word;
use crate::words::tr;

/// A kept value stays in its hole, after `=`. The text's own `{` is written twice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Template(Arc<str>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<'t> {
    Text(&'t str),
    Hole(Word),
    Value { name: &'t str, value: &'t str },
}

impl Template {
    /// With a space between words, and 0 for each name that is not a setting.
    pub fn plain(lines: &[Vec<Word>], is_setting: impl Fn(&str) -> bool) -> Self {
        let mut pieces = Vec::new();
        for line in lines.iter().filter(|line| **line != [Word::Any]) {
            for (index, word) in line.iter().enumerate() {
                pieces.push(match word {
                    Word::Literal(text) => Piece::Text(text),
                    Word::Named(name) if !is_setting(name) => Piece::Value { name, value: "0" },
                    _ => Piece::Hole(word.clone()),
                });
                pieces.push(Piece::Text(if index + 1 < line.len() { " " } else { "\n" }));
            }
        }
        pieces.into_iter().collect()
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        parse(&self.0).map_while(Result::ok)
    }

    /// With only a part of the text before its first hole, and of the text after its last.
    pub fn trimmed(&self, start: impl Fn(&str) -> &str, end: impl Fn(&str) -> &str) -> Self {
        let pieces: Vec<Piece<'_>> = self.pieces().collect();
        let is_hole = |piece: &Piece<'_>| !matches!(piece, Piece::Text(_));
        let first = pieces.iter().position(is_hole).unwrap_or(0);
        let last = pieces.iter().rposition(is_hole).map_or(0, |at| at + 1);
        let [before, after] = [&pieces[..first], &pieces[last..]].map(|pieces| {
            let texts = pieces.iter().map(|it| if let Piece::Text(text) = it { *text } else { "" });
            texts.collect::<String>()
        });
        let (before, after) = ([Piece::Text(start(&before))], [Piece::Text(end(&after))]);
        before.iter().chain(&pieces[first..last]).chain(&after).cloned().collect()
    }

    pub fn can_hold(value: &str) -> bool {
        let is_foreign = |c: char| c.is_whitespace() || c.is_control() || ",;\"{}".contains(c);
        !value.is_empty() && !value.contains(is_foreign)
    }
}

fn parse(mut rest: &str) -> impl Iterator<Item = Result<Piece<'_>, String>> {
    std::iter::from_fn(move || {
        let (piece, length) = match rest.find('{') {
            _ if rest.is_empty() => return None,
            Some(0) if rest.starts_with("{{") => (Ok(Piece::Text("{")), 2),
            Some(0) => match rest.find('}') {
                Some(end) => (hole(&rest[1..end]), end + 1),
                None => (Err(tr!("a hole in the layout's text is not closed")), rest.len()),
            },
            end => {
                let end = end.unwrap_or(rest.len());
                (Ok(Piece::Text(&rest[..end])), end)
            }
        };
        rest = &rest[length..];
        Some(piece)
    })
}

fn hole(inside: &str) -> Result<Piece<'_>, String> {
    match inside.split_once('=') {
        Some((name, value)) => Ok(Piece::Value { name, value }),
        None => inside.parse().map(Piece::Hole),
    }
}

impl<'t> FromIterator<Piece<'t>> for Template {
    fn from_iter<I: IntoIterator<Item = Piece<'t>>>(pieces: I) -> Self {
        let mut all = String::new();
        for piece in pieces {
            match piece {
                Piece::Text(text) if text.contains('{') => all += &text.replace('{', "{{"),
                Piece::Text(text) => all += text,
                Piece::Hole(word) => all.extend(["{", word.name(), "}"]),
                Piece::Value { name, value } => all.extend(["{", name, "=", value, "}"]),
            }
        }
        Self(all.into())
    }
}

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        parse(text).try_for_each(|piece| piece.map(drop)).map(|()| Self(text.into()))
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
