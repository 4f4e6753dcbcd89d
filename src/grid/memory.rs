use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use memmap2::MmapMut;

/// A value for every cell of a board, which a run visits in no helpful order.
pub enum Memory<T> {
    Heap(Vec<T>),
    /// With ordinary pages each row of a large board has its own, and a frontier touches more of
    /// them than the processor can keep track of. A mapping can ask for huge pages.
    Mapped(MmapMut),
}

impl<T: Pod> Memory<T> {
    const MAP_FROM_BYTES: usize = 4 << 20;

    pub fn zeroed(len: usize) -> Self {
        let bytes = len * size_of::<T>();
        // A browser has no mappings.
        let map = (bytes >= Self::MAP_FROM_BYTES).then(|| MmapMut::map_anon(bytes));
        let Some(Ok(map)) = map else { return Self::Heap(bytemuck::zeroed_vec(len)) };
        // It is only advice, so a refusal does no harm.
        #[cfg(target_os = "linux")]
        map.advise(memmap2::Advice::HugePage).ok();
        Self::Mapped(map)
    }
}

impl<T: Pod> Deref for Memory<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        match self {
            Self::Heap(values) => values,
            Self::Mapped(map) => bytemuck::cast_slice(map),
        }
    }
}

impl<T: Pod> DerefMut for Memory<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        match self {
            Self::Heap(values) => values,
            Self::Mapped(map) => bytemuck::cast_slice_mut(map),
        }
    }
}
