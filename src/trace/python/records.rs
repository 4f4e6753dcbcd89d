//! What the tracer writes. A record is a line that starts with [`MARK`], with tabs between its parts.
//!
//! | Record | Means |
//! |---|---|
//! | `S line name=number…` | A step begins |
//! | `W line name=number…` | A step begins in which a whole container was looked at |
//! | `V id form scope name shape` | A variable is an `array`, is `keyed` or is a `queue` |
//! | `X id` | It was only a list that was still being built |
//! | `O id order` | Its next entry out is the `first`, the `last` or the `least` |
//! | `+ id key value` | A new key. For a queue's entry, the value is its rank. |
//! | `= id key value` | An item of an array, or an old key, is written |
//! | `- id key rank` | A key or an entry leaves |
//! | `! id kind item` | An index `wraps`, or is `outside` |
//! | `E exception` | The program raised it |

use std::collections::BTreeMap;

use crate::trace::layer_log::Discipline;
use crate::trace::value::whole_number;
use crate::trace::{Fault, NO_LAYER, Trace, Value};

pub const MARK: u8 = 0x1E;
/// Past this, a step keeps its line but not its numbers.
const MOST_BYTES_OF_NUMBERS: usize = 512 << 20;

#[derive(Default)]
pub struct Records {
    pub(super) variables: BTreeMap<i64, Variable>,
    is_whole: bool,
    count: usize,
}

pub(super) struct Variable {
    pub form: Container,
    pub scope: String,
    pub name: String,
    /// An array's length along each axis.
    pub shape: Vec<i64>,
    pub order: Option<Discipline>,
    pub records: Vec<Record>,
    pub faults: Vec<(u32, Fault)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Container {
    Array,
    Keyed,
    Queue,
}

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub step: u32,
    pub sign: RecordKind,
    pub is_whole: bool,
    /// A word: the fields, with commas.
    pub key: Value,
    pub value: Value,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RecordKind {
    Adds,
    Writes,
    Removes,
}

impl Records {
    pub fn len(&self) -> usize {
        self.count
    }

    /// One that makes no sense is passed over, since any program might print the mark.
    pub fn read(&mut self, record: &[u8], trace: &mut Trace) {
        let _ = self.try_read(record, trace);
    }

    fn try_read(&mut self, record: &[u8], trace: &mut Trace) -> Option<()> {
        let [letter, b'\t', rest @ ..] = record else { return None };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace(char::is_control, " ");
        let mut parts = rest.split(|&byte| byte == b'\t');
        let step = trace.steps.len() as u32;
        match letter {
            b'S' | b'W' => {
                self.is_whole = *letter == b'W';
                trace.steps.push(NO_LAYER);
                let is_full = trace.places.bytes() > MOST_BYTES_OF_NUMBERS;
                let line = parts.next().filter(|line| whole_number(line).is_some())?;
                trace
                    .places
                    .add(step + 1, &String::from_utf8_lossy(if is_full { line } else { rest }));
                return None;
            }
            _ if trace.steps.last() != Some(&NO_LAYER) => return None,
            b'E' => {
                trace.faults.push((step, Fault::Raises(text(rest).into())));
                return None;
            }
            _ => {}
        }
        let (id, first) = (whole_number(parts.next()?)?, parts.next().unwrap_or_default());
        self.count += 1;
        let sign = match letter {
            b'+' => RecordKind::Adds,
            b'=' => RecordKind::Writes,
            b'-' => RecordKind::Removes,
            b'V' => {
                let form = match first {
                    b"array" => Container::Array,
                    b"queue" => Container::Queue,
                    _ => Container::Keyed,
                };
                let (scope, name) = (text(parts.next()?), text(parts.next()?));
                let (shape, records, faults) = Default::default();
                let new = Variable { form, scope, name, shape, order: None, records, faults };
                let lengths = parts.next()?.split(|&byte| byte == b',').filter_map(whole_number);
                self.variables.entry(id).or_insert(new).shape = lengths.take(3).collect();
                return None;
            }
            b'X' => return self.variables.remove(&id).map(drop),
            b'O' => {
                self.variables.get_mut(&id)?.order = Some(match first {
                    b"first" => Discipline::FirstIn,
                    b"last" => Discipline::LastIn,
                    _ => Discipline::Least,
                });
                return None;
            }
            b'!' => {
                let item = text(parts.next()?).into();
                let fault =
                    if first == b"wraps" { Fault::Wraps(item) } else { Fault::OutsideArray(item) };
                self.variables.get_mut(&id)?.faults.push((step, fault));
                return None;
            }
            _ => return None,
        };
        let value = match parts.next().unwrap_or_default() {
            [] => Value::NONE,
            [b'\'', word @ ..] => trace.words.word(word),
            other => trace.words.read(other),
        };
        let record =
            Record { step, sign, is_whole: self.is_whole, key: trace.words.word(first), value };
        self.variables.get_mut(&id)?.records.push(record);
        Some(())
    }
}
