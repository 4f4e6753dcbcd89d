/// How many buckets a ring holds.
pub(super) const BUCKETS: u64 = 32;
/// Ends a list.
const END: u32 = u32::MAX;

/// Any [`BUCKETS`] buckets in a row, as linked lists that share their slots. With a vector each, a
/// short search would spend its time allocating.
pub(super) struct Ring<T> {
    slots: Vec<T>,
    /// For each slot, the next in its list. Apart from the values, it stays in the cache.
    links: Vec<u32>,
    heads: [u32; BUCKETS as usize],
    /// The list of slots that can be used again.
    free: u32,
}

impl<T: Copy> Ring<T> {
    #[inline]
    pub fn new() -> Self {
        let (slots, links) = (Vec::with_capacity(256), Vec::with_capacity(256));
        Self { slots, links, heads: [END; BUCKETS as usize], free: END }
    }

    #[inline(always)]
    pub fn push(&mut self, bucket: u64, value: T) {
        let (head, slot) = (&mut self.heads[(bucket % BUCKETS) as usize], self.free);
        if let Some(link) = self.links.get_mut(slot as usize) {
            self.free = std::mem::replace(link, std::mem::replace(head, slot));
            self.slots[slot as usize] = value;
        } else {
            self.links.push(std::mem::replace(head, self.slots.len() as u32));
            self.slots.push(value);
        }
    }

    /// The lowest bucket that holds anything, given that none is below `first`.
    #[inline]
    pub fn first_from(&self, first: u64) -> Option<u64> {
        (first..first + BUCKETS).find(|bucket| self.heads[(bucket % BUCKETS) as usize] != END)
    }

    /// Empties a bucket, the latest value first.
    #[inline(always)]
    pub fn drain(&mut self, bucket: u64, mut take: impl FnMut(T)) {
        let mut slot = std::mem::replace(&mut self.heads[(bucket % BUCKETS) as usize], END);
        let (links, mut free) = (&mut self.links[..], self.free);
        let slots = &self.slots[..links.len()];
        while let Some(link) = links.get_mut(slot as usize) {
            take(slots[slot as usize]);
            (slot, free) = (std::mem::replace(link, free), slot);
        }
        self.free = free;
    }
}
