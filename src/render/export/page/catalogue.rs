//! Listing once what a page would otherwise repeat.

use std::collections::HashMap;
use std::hash::Hash;

/// Values that are listed once each, however often they come up.
pub struct Catalogue<K, V> {
    numbers: HashMap<K, usize>,
    pub values: Vec<V>,
}

impl<K, V> Default for Catalogue<K, V> {
    fn default() -> Self {
        Self { numbers: HashMap::new(), values: Vec::new() }
    }
}

impl<K: Hash + Eq, V> Catalogue<K, V> {
    /// The place of the value with this key, which is added if it is new.
    pub fn number(&mut self, key: K, value: impl FnOnce() -> V) -> usize {
        *self.numbers.entry(key).or_insert_with(|| {
            self.values.push(value());
            self.values.len() - 1
        })
    }
}
