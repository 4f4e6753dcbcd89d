//! Making layers of the variables that lie on the board.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use super::guess::{self, Candidates};
use super::placement::{Corrections, GridMapping, Guess, fields_of};
use super::records::{Container, Record, RecordKind, Records, Variable};
use crate::trace::layer_log::{CellChange, Deed, Discipline, QueueEntry};
use crate::trace::summary::usual_values;
use crate::trace::{Fault, NO_LAYER, Trace, Value};
use crate::words::tr;

pub fn place(records: Records, corrections: &Corrections, trace: &mut Trace) {
    let variables: Vec<Variable> = records.variables.into_values().collect();
    let candidates = variables.iter().map(|variable| {
        let correction = corrections.get(&variable.name).copied().unwrap_or_default();
        Candidates::of(variable, correction, &trace.board, &trace.words)
    });
    let candidates: Vec<Candidates> = candidates.collect();
    let chosen = variables.iter().zip(&candidates).zip(guess::choose(&candidates));
    let placed: Vec<_> =
        chosen.filter_map(|((it, all), best)| Some((it, all.fields, best?))).collect();

    // Where scopes share a name, it goes to the global, or else to the busiest.
    let mut owners: HashMap<&str, &Variable> = HashMap::new();
    for &(variable, ..) in &placed {
        let claim = |it: &Variable| (it.scope.is_empty(), it.records.len());
        let owner = owners.entry(&variable.name).or_insert(variable);
        if claim(variable) > claim(owner) {
            *owner = variable;
        }
    }
    let mut placer = Placer { printed: trace.layers.len(), trace };
    for &(variable, fields, placement) in &placed {
        let (name, owner) = (&variable.name, owners[variable.name.as_str()]);
        let is_owner = owner.scope == variable.scope;
        let full_name = if is_owner { name.clone() } else { format!("{}.{name}", variable.scope) };
        placer.add(variable, &full_name, placement);
        if std::ptr::eq(owner, variable) {
            let is_array = variable.form == Container::Array;
            placer.trace.guesses.push(Guess {
                variable: name.clone(),
                placement,
                fields,
                is_array,
            });
        }
    }
    let first_own = placer.printed;
    for name in corrections.keys().filter(|name| !owners.contains_key(name.as_str())) {
        let notice =
            tr!("No variable {name} has such fields, so what was said of it is unused.", name);
        trace.notices.push(notice);
    }
    trace.layers[first_own..]
        .iter_mut()
        .for_each(|it| it.changes.sort_by_key(|change| change.step));
    trace.faults.sort_by_key(|(step, _)| *step);
    if trace.steps.contains(&NO_LAYER) {
        drop_idle_steps(trace);
    }
}

struct Placer<'a> {
    trace: &'a mut Trace,
    /// How many layers came from lines that the program printed itself.
    printed: usize,
}

impl Placer<'_> {
    fn layer(&mut self, name: &str) -> Option<usize> {
        match self.trace.layers.iter().position(|layer| layer.name == name) {
            Some(taken) if taken < self.printed => self.layer(&format!("{name}'")),
            known => known.or_else(|| self.trace.add_layer(name)),
        }
    }

    /// A step is about the first layer that it changes.
    fn claim(&mut self, step: u32, layer: usize) {
        let about = &mut self.trace.steps[step as usize - 1];
        if *about == NO_LAYER {
            *about = layer as u16;
        }
    }

    fn add(&mut self, variable: &Variable, name: &str, placement: GridMapping) {
        let (size, form) = (self.trace.board.size(), variable.form);
        let border = self.border_value(variable, placement);
        // An array with a third index has a layer for each value of that.
        let third = (0..variable.shape.len()).find(|axis| !placement.fields.contains(axis));
        let position_fields = if placement.is_flat() { 1 } else { 2 };
        let mut layers: HashMap<Option<i64>, Option<usize>> = HashMap::new();
        let mut keys_in: HashMap<usize, u32> = HashMap::new();
        for record in &variable.records {
            let fields = fields_of(self.trace.words.letters(record.key));
            let Some(pos) = placement.pos(&fields, size) else { continue };
            let plane = third.and_then(|axis| *fields.get(axis)?);
            let layer = *layers.entry(plane).or_insert_with(|| match plane {
                Some(plane) => self.layer(&format!("{name}[{plane}]")),
                None => self.layer(name),
            });
            let Some(layer) = layer else { continue };
            if !size.contains(pos) {
                if !record.is_whole
                    && record.sign != RecordKind::Removes
                    && Some(record.value) != border
                {
                    self.claim(record.step, layer);
                    self.trace.faults.push((record.step, Fault::OffBoard(pos)));
                }
                continue;
            }
            let cell = size.index(pos);
            let mut value = if form == Container::Queue { Value::TRUE } else { record.value };
            let mut deed = if record.is_whole { Deed::Fill } else { Deed::Write };
            match record.sign {
                RecordKind::Writes => {}
                RecordKind::Adds => *keys_in.entry(cell).or_default() += 1,
                RecordKind::Removes => {
                    let left = keys_in.entry(cell).or_default();
                    *left = left.saturating_sub(1);
                    match (*left, form) {
                        (0, _) => value = Value::NONE,
                        (_, Container::Queue) => {}
                        _ => continue,
                    }
                    deed = if record.is_whole { deed } else { Deed::Leave };
                }
            }
            self.claim(record.step, layer);
            let log = &mut self.trace.layers[layer];
            log.starts_full = form == Container::Array;
            log.has_states |= form == Container::Keyed && fields.len() > position_fields;
            log.changes.push(CellChange::new(record.step, cell, deed, value));
        }
        self.trace.faults.extend(variable.faults.iter().cloned());
        if let (Container::Queue, Some(&Some(layer))) = (form, layers.get(&None)) {
            let entries = self.entries(variable, placement);
            let log = &mut self.trace.layers[layer];
            log.order = variable.order.or(log.order);
            log.entries.extend(entries);
        }
    }

    /// What an array is given all round the board. That is its padding, and no slip.
    fn border_value(&self, variable: &Variable, placement: GridMapping) -> Option<Value> {
        let size = self.trace.board.size();
        let is_off = |record: &&Record| {
            let fields = || fields_of(self.trace.words.letters(record.key));
            let is_written = variable.form == Container::Array && !record.is_whole;
            is_written && placement.pos(&fields(), size).is_some_and(|pos| !size.contains(pos))
        };
        let outside: HashSet<_> =
            variable.records.iter().filter(is_off).map(|it| (it.key, it.value)).collect();
        let (usual, count) = usual_values(outside.into_iter().map(|(_, value)| (0, value)));
        (count > (size.rows + size.cols) as usize).then(|| usual[0])
    }

    fn entries(&mut self, variable: &Variable, placement: GridMapping) -> Vec<QueueEntry> {
        let (size, words) = (self.trace.board.size(), &mut self.trace.words);
        let mut entries: Vec<(Value, QueueEntry)> = Vec::new();
        let mut waiting: HashMap<(Value, Value), Vec<usize>> = HashMap::new();
        for &Record { step, sign, key, value, .. } in &variable.records {
            if sign == RecordKind::Removes {
                let left = waiting.get_mut(&(key, value)).and_then(Vec::pop);
                left.into_iter().for_each(|index| entries[index].1.steps.end = step);
                continue;
            }
            let text = words.letters(key);
            let Some(pos) = placement.pos(&fields_of(text), size).filter(|&pos| size.contains(pos))
            else {
                continue;
            };
            let others =
                text.split(',').enumerate().filter(|(at, _)| !placement.fields.contains(at));
            let remark = others.map(|(_, field)| field).collect::<Vec<_>>().join(", ");
            let rank = value.as_whole().unwrap_or(0);
            let rank = if variable.order == Some(Discipline::LastIn) { -rank } else { rank };
            waiting.entry((key, value)).or_default().push(entries.len());
            let (cell, remark) = (size.index(pos) as u32, words.word(remark.as_bytes()));
            entries.push((key, QueueEntry { cell, steps: step..u32::MAX, rank, remark }));
        }
        if variable.order == Some(Discipline::Least) {
            entries.sort_by(|a, b| as_python_orders(words.letters(a.0), words.letters(b.0)));
            (0..).zip(&mut entries).for_each(|(rank, (_, entry))| entry.rank = rank);
        }
        entries.into_iter().map(|(_, entry)| entry).collect()
    }
}

/// Field by field, with numbers by their value.
fn as_python_orders(a: &str, b: &str) -> Ordering {
    let fields =
        a.split(',').zip(b.split(',')).map(|(a, b)| match (a.parse::<f64>(), b.parse::<f64>()) {
            (Ok(a), Ok(b)) => a.total_cmp(&b),
            (first, second) => (first.is_err(), a).cmp(&(second.is_err(), b)),
        });
    fields
        .into_iter()
        .find(|order| order.is_ne())
        .unwrap_or_else(|| a.split(',').count().cmp(&b.split(',').count()))
}

/// Leaves out the steps that changed only variables which are not on the board.
fn drop_idle_steps(trace: &mut Trace) {
    let mut faults = trace.faults.iter().map(|(step, _)| *step).peekable();
    // For each old step, the new number of the last that is kept.
    let mut numbers = vec![0_u32];
    let (mut steps, mut places) = (Vec::new(), crate::trace::TextByStep::default());
    for (step, &layer) in (1..).zip(&trace.steps) {
        let faults_here = std::iter::from_fn(|| faults.next_if_eq(&step)).count();
        if layer != NO_LAYER || faults_here > 0 {
            steps.push(layer);
            places.add(steps.len() as u32, trace.places.get(step));
        }
        numbers.push(steps.len() as u32);
    }
    let number = |step: u32| numbers.get(step as usize).copied().unwrap_or(u32::MAX);
    (trace.steps, trace.places) = (steps, places);
    trace.said.renumber(number);
    trace.faults.iter_mut().for_each(|(step, _)| *step = number(*step));
    for layer in &mut trace.layers {
        layer.changes.iter_mut().for_each(|change| change.step = number(change.step));
        layer
            .entries
            .iter_mut()
            .for_each(|it| it.steps = number(it.steps.start)..number(it.steps.end));
    }
}
