//! Someone's text can be far longer than can be laid out. These take no longer for a longer text.

use std::borrow::Cow;

pub fn is_longer(text: &str, most_letters: usize) -> bool {
    text.chars().nth(most_letters).is_some()
}

/// The start of the text, with an ellipsis if there is more.
pub fn shortened(text: &str, most_letters: usize) -> Cow<'_, str> {
    match text.char_indices().nth(most_letters) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// The start of the first line, with no control characters, which a window's title cannot hold.
pub fn one_line(text: &str, most_letters: usize) -> String {
    let start = shortened(text, most_letters);
    start.lines().next().unwrap_or_default().replace(char::is_control, " ").trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_too_long_is_cut() {
        assert_eq!([2, 3].map(|most| shortened("走迷宮", most)), ["走迷…", "走迷宮"]);
        assert_eq!([2, 3].map(|most| is_longer("走迷宮", most)), [true, false]);
        assert_eq!([4, 9].map(|most| one_line(" a\0bc\r\nd e f", most)), ["a b…", "a bc"]);
    }
}
