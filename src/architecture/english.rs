//! Tests that every sentence for a person goes through translation.

use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// What these are given is translated, or is only seen after a bug.
const TRANSLATING: &[&str] = &["tr", "phrase", "phrases"];
const FOR_PROGRAMMERS: &[&str] = &[
    "expect",
    "assert",
    "assert_eq",
    "debug_assert",
    "panic",
    "unreachable",
    "debug_tuple",
    "fixed",
];

/// The names of keys and of the program, which are the same in every language.
const NAMES: &[&str] =
    &["Backspace", "Ctrl", "Delete", "End", "Escape", "Gridstep", "Home", "Space", "Tab"];
/// What these write is for programs, or they are only for tests. The help is clap's, in English.
const EXEMPT: &[&str] =
    &["cli/scenarios.rs", "ron_file/additions.rs", "cli/mod.rs", "kinds/generated.rs"];

/// Two words, or one with a capital.
fn is_english(literal: &str) -> bool {
    let mut text = String::new();
    for (index, part) in literal.split(['{', '}']).enumerate() {
        text += if index % 2 == 0 { part } else { "_" };
    }
    let words: Vec<&str> =
        text.split(' ').map(|it| it.trim_matches(['"', '.', ',', ':'])).collect();
    let is_word = |word: &&str| {
        word.len() > 1 && !NAMES.contains(word) && word.chars().skip(1).all(char::is_lowercase)
    };
    let is_markup = text.contains(['<', '=', '/']) && !text.contains(". ");
    let mut words = words.iter().filter(|word| is_word(word));
    literal.starts_with('"')
        && !is_markup
        && (words.clone().count() > 1 || words.any(|word| word.starts_with(char::is_uppercase)))
}

/// The English literals outside translation, and the translated ones that cannot be filled in.
fn faults(tokens: TokenStream, is_translated: bool, found: &mut Vec<String>) {
    let mut before: Vec<String> = Vec::new();
    for token in tokens {
        let caller = before.iter().rfind(|it| *it != "!").map_or("", String::as_str);
        match &token {
            TokenTree::Group(group) => {
                let is_attribute = caller == "#" && group.delimiter() == Delimiter::Bracket;
                let is_error = is_attribute && group.stream().to_string().starts_with("error");
                let is_tests = before.ends_with(&["mod".to_owned(), "tests".to_owned()]);
                if !(is_tests || is_attribute && !is_error || FOR_PROGRAMMERS.contains(&caller)) {
                    faults(group.stream(), TRANSLATING.contains(&caller), found);
                }
            }
            TokenTree::Literal(literal) => {
                let text = literal.to_string();
                let mut values = text.split('{').skip(1).filter_map(|it| it.split_once('}'));
                let is_unnamed = |(name, _): (&str, &str)| name.is_empty() || name.contains(':');
                if if is_translated { values.any(is_unnamed) } else { is_english(&text) } {
                    found.push(text);
                }
            }
            _ => {}
        }
        before.push(if let TokenTree::Group(_) = token {
            String::new()
        } else {
            token.to_string()
        });
    }
}

fn faults_in(code: &str) -> Vec<String> {
    let mut found = Vec::new();
    faults(code.parse().unwrap(), false, &mut found);
    found
}

#[test]
fn english_is_told_from_ids_and_from_what_is_translated() {
    let code = r#"
        /// Some words.
        fn f() { label("Save"); format!("{n} cells left"); id("start-row"); x.expect("it is there");
            tr!("Go to {pos}", pos = g("Far away")); tr!("{:.1} m"); phrases!["One", "Two"]; }"#;
    assert_eq!(
        faults_in(code),
        [r#""Save""#, r#""{n} cells left""#, r#""Far away""#, r#""{:.1} m""#]
    );
}

#[test]
fn every_sentence_goes_through_translation() {
    let (mut found, mut exempted): (Vec<String>, usize) = (Vec::new(), 0);
    super::each_source(|_, path: &Path, _| {
        if EXEMPT.iter().any(|exempt| path.ends_with(exempt)) {
            exempted += 1;
            return;
        }
        let code = std::fs::read_to_string(path.with_extension("rs")).unwrap();
        found.extend(faults_in(&code).iter().map(|text| format!("{}: {text}", path.display())));
    });
    assert!(found.is_empty(), "use tr!, phrase! or words::fixed for:\n{}", found.join("\n"));
    assert_eq!(exempted, EXEMPT.len(), "an exempt file is gone");
}
