use memmap2::MmapMut;

/// Bytes for a whole board, which a run visits in no helpful order.
pub enum Memory {
    Heap(Vec<u8>),
    /// With ordinary pages each row of a large board has its own, and a frontier touches more of
    /// them than the processor can keep track of. A mapping can ask for huge pages.
    Mapped(MmapMut),
}

impl Memory {
    const MAP_FROM: usize = 4 << 20;

    pub fn zeroed(len: usize) -> Self {
        if len < Self::MAP_FROM {
            return Self::Heap(vec![0; len]);
        }
        let map = MmapMut::map_anon(len).expect("out of memory");
        // It is only advice, so a refusal does no harm.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Self::Mapped(map)
    }

    #[inline]
    pub fn bytes(&self) -> &[u8] {
        match self {
            Self::Heap(bytes) => bytes,
            Self::Mapped(map) => map,
        }
    }

    #[inline]
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Self::Heap(bytes) => bytes,
            Self::Mapped(map) => map,
        }
    }
}
