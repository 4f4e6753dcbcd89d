//! The words of an array literal.

use super::lines::is_space;

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
pub const QUOTES: [char; 2] = ['"', '\''];

pub fn unquoted(token: &str) -> &str {
    let inside = |quote: &char| token.strip_prefix(*quote)?.strip_suffix(*quote);
    QUOTES.iter().find_map(inside).unwrap_or(token)
}

/// Brackets, strings and bare words, without commas, spaces and comments.
#[derive(Clone)]
pub struct Tokens<'t> {
    pub rest: &'t str,
}

impl<'t> Iterator for Tokens<'t> {
    type Item = &'t str;

    fn next(&mut self) -> Option<&'t str> {
        let is_gap = |c: char| is_space(c) || c == ',' || c == ';';
        let is_bracket = |c: char| OPENERS.contains(&c) || CLOSERS.contains(&c);
        loop {
            let rest = self.rest.trim_start_matches(is_gap);
            let past = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len());
            let line = || rest.find(['\n', '\r']).unwrap_or(rest.len());
            let (length, is_comment) = match rest.as_bytes() {
                [] => return None,
                [b'/', b'/', ..] => (line(), true),
                [b'#', b' ', next, ..] if next.is_ascii_alphanumeric() => (line(), true),
                [b'/', b'*', ..] => (past("*/"), true),
                [b'"' | b'\'', ..] => (past(&rest[..1]), false),
                _ => {
                    (rest.find(|c| is_gap(c) || is_bracket(c)).unwrap_or(rest.len()).max(1), false)
                }
            };
            self.rest = &rest[length..];
            if !is_comment {
                return Some(&rest[..length]);
            }
        }
    }
}
