//! Tests that each catalogue translates every message, and no other.
//!
//! `UPDATE_CATALOGUES=1 cargo test catalogues` adds the new messages and drops the unused ones.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

use polib::catalog::Catalog;
use polib::message::{Message, MessageView};
use polib::po_file;
use proc_macro2::{TokenStream, TokenTree};

use crate::editor::read_sample;
use crate::kinds;
use crate::puzzle::Puzzle;
use crate::words::Language;

const PROJECT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct English {
    context: Option<String>,
    one: String,
    many: Option<String>,
}

impl English {
    fn plain(text: &str) -> Self {
        Self { one: text.to_owned(), ..Self::default() }
    }

    /// From what stands in `tr!` or `phrase!`, before the values.
    fn called(arguments: &[TokenTree]) -> Option<Self> {
        let follows = |at: usize, mark: &str| {
            text_of(arguments.get(at + 1).filter(|_| arguments[at].to_string() == mark)?)
        };
        let first = text_of(arguments.first()?)?;
        Some(match follows(2, ">") {
            Some(one) => Self { context: Some(first), one, many: None },
            None => Self { context: None, one: first, many: follows(1, "|") },
        })
    }

    fn found_in<'a>(&self, catalogue: &'a Catalog) -> Option<&'a dyn MessageView> {
        catalogue.find_message(self.context.as_deref(), &self.one, self.many.as_deref())
    }

    /// What is wrong with its translation.
    fn fault(&self, catalogue: &Catalog) -> Option<&'static str> {
        let forms = self.found_in(catalogue).map(forms).unwrap_or_default();
        let wanted = placeholders(self.many.as_ref().unwrap_or(&self.one));
        if forms.is_empty() || forms.iter().any(String::is_empty) {
            Some("not translated")
        } else {
            forms.iter().any(|form| placeholders(form) != wanted).then_some("other placeholders")
        }
    }
}

fn forms(message: &dyn MessageView) -> Vec<String> {
    let one = message.msgstr().map(|text| vec![text.to_owned()]);
    one.or_else(|_| message.msgstr_plural().cloned()).unwrap()
}

fn text_of(token: &TokenTree) -> Option<String> {
    Some(litrs::StringLit::parse(token.to_string()).ok()?.into_value())
}

fn placeholders(text: &str) -> BTreeSet<String> {
    let name = |rest: &str| rest.split('}').next().unwrap().to_owned();
    text.replace("{{", "").split('{').skip(1).map(name).collect()
}

fn messages_in(tokens: TokenStream) -> Vec<English> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        let before: String =
            tokens[at.saturating_sub(2)..at].iter().map(|it| it.to_string()).collect();
        match before.as_str() {
            "modtests" => continue,
            "tr!" | "phrase!" => found.extend(English::called(&inside)),
            "phrases!" => {
                found.extend(inside.iter().filter_map(text_of).map(|it| English::plain(&it)))
            }
            _ => {}
        }
        found.extend(messages_in(group.stream()));
    }
    found
}

/// Each with the first file that has it.
fn all_messages() -> Vec<(String, English)> {
    let mut all: Vec<(String, English)> = Vec::new();
    super::each_source(|_, path: &Path, _| {
        let path = path.with_extension("rs");
        let code = std::fs::read_to_string(&path).unwrap();
        let file = path.strip_prefix(PROJECT).unwrap().to_string_lossy().replace('\\', "/");
        all.extend(messages_in(code.parse().unwrap()).into_iter().map(|it| (file.clone(), it)));
    });
    for sample in kinds::ALL.iter().flat_map(|kind| kind.samples) {
        let Puzzle { details, tiles, .. } = read_sample(sample, kinds::ALL).unwrap();
        let symbols = tiles.symbols();
        let names = symbols.iter().map(|symbol| symbol.name.as_str());
        let lines = details.title.lines().chain(details.notes.lines()).chain(names);
        all.extend(lines.map(|line| (format!("saves/{}", sample.file), English::plain(line))));
    }
    all.sort_by(|a, b| a.0.cmp(&b.0));
    let mut seen = HashSet::new();
    all.retain(|(_, it)| !it.one.is_empty() && seen.insert(it.clone()));
    all
}

fn updated(old: &Catalog, messages: &[(String, English)]) -> Catalog {
    let mut new = Catalog::new(old.metadata.clone());
    new.preheader = old.preheader.clone();
    for (file, english) in messages {
        let blank = vec![String::new(); old.metadata.plural_rules.nplurals];
        let forms = english.found_in(old).map_or(blank, forms);
        let mut entry = match english.many {
            Some(_) => Message::build_plural(),
            None => Message::build_singular(),
        };
        entry.with_source(file.clone()).with_msgid(english.one.clone());
        entry.with_msgctxt(english.context.clone().unwrap_or_default());
        match &english.many {
            Some(many) => entry.with_msgid_plural(many.clone()).with_msgstr_plural(forms),
            None => entry.with_msgstr(forms[0].clone()),
        };
        new.append_or_update(entry.done());
    }
    new
}

#[test]
fn every_message_is_translated_with_its_own_placeholders() {
    let (messages, mut faults) = (all_messages(), Vec::new());
    for language in Language::ALL.into_iter().filter(|&it| it != Language::English) {
        let code = language.code();
        let path = PathBuf::from(format!("{PROJECT}/assets/languages/{code}.po"));
        let mut catalogue = po_file::parse(&path).unwrap();
        if std::env::var_os("UPDATE_CATALOGUES").is_some() {
            catalogue = updated(&catalogue, &messages);
            po_file::write_to_file(&catalogue, &path).unwrap();
        }
        for (file, english) in &messages {
            let named = |fault| format!("{code}: {fault}: {:?} in {file}", english.one);
            faults.extend(english.fault(&catalogue).map(named));
        }
        if catalogue.count() > messages.len() {
            faults.push(format!("{code}: it has messages that are no longer used"));
        }
    }
    assert!(faults.is_empty(), "see docs/languages.md:\n{}", faults.join("\n"));
}

#[test]
fn a_missing_message_and_a_changed_placeholder_are_found() {
    let code = r#"
        f(tr!("Saved {name}.", name = phrase!("verb" => "Play")), phrases!["Empty", "Absent"]);
        tr!("{n} move" | "{n} moves" % count);
        mod tests { tr!("Only a test") }"#;
    let catalogue = r#"msgid ""
msgstr "Language: zh-Hans\n"

msgid "Saved {name}."
msgstr "已保存{file}。"

msgctxt "verb"
msgid "Play"
msgstr "播放"

msgid "Empty"
msgstr ""

msgid "{n} move"
msgid_plural "{n} moves"
msgstr[0] "{n} 步"
"#;
    let catalogue = po_file::parse_from_reader(catalogue.as_bytes()).unwrap();
    let faults: Vec<Option<&str>> =
        messages_in(code.parse().unwrap()).iter().map(|it| it.fault(&catalogue)).collect();
    let missing = Some("not translated");
    assert_eq!(faults, [Some("other placeholders"), None, missing, missing, None]);
}
