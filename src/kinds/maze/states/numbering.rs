use hashbrown::HashTable;

/// Numbers pairs from 0, in the order in which they are first seen.
#[derive(Clone)]
pub struct Numbering {
    pub pairs: Vec<[u32; 2]>,
    numbers: HashTable<u32>,
}

impl Numbering {
    /// The pair of zeros has the number 0.
    pub fn new() -> Self {
        let mut numbering = Self { pairs: Vec::new(), numbers: HashTable::new() };
        numbering.number([0, 0]);
        numbering
    }

    pub fn number(&mut self, pair: [u32; 2]) -> u32 {
        let Self { pairs, numbers } = self;
        let of = |[high, low]: [u32; 2]| hash(u64::from(high) << 32 | u64::from(low));
        let entry =
            numbers.entry(of(pair), |&it| pairs[it as usize] == pair, |&it| of(pairs[it as usize]));
        let entry = entry.or_insert_with(|| {
            pairs.push(pair);
            pairs.len() as u32 - 1
        });
        *entry.get()
    }

    /// Frees what only [`Self::number`] needs.
    pub fn close(&mut self) {
        self.numbers = HashTable::new();
        self.pairs.shrink_to_fit();
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.pairs[..]) + self.numbers.allocation_size()
    }
}

/// Every bit of the word reaches both ends of the hash.
#[inline]
pub fn hash(word: u64) -> u64 {
    let product = u128::from(word) * 0x9E37_79B9_7F4A_7C15;
    product as u64 ^ (product >> 64) as u64
}
