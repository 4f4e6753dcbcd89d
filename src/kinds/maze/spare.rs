//! Memory that one search leaves to the next, since a short search takes less time than setting up.

use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard};

use crate::grid::Size;

pub(super) struct Spare<T>(Mutex<T>);

pub(super) enum Loan<T: 'static> {
    Kept(MutexGuard<'static, T>),
    /// It ends with this search.
    Fresh(T),
}

impl<T: Default> Spare<T> {
    /// The largest board for which memory is kept.
    const MOST_CELLS: usize = 1 << 20;

    pub const fn new(empty: T) -> Self {
        Self(Mutex::new(empty))
    }

    /// Searches that run side by side do not wait for each other: the later ones start afresh.
    #[inline]
    pub fn lend(&'static self, size: Size) -> Loan<T> {
        let kept = if size.area() <= Self::MOST_CELLS { self.0.try_lock().ok() } else { None };
        kept.map_or_else(|| Loan::Fresh(T::default()), Loan::Kept)
    }
}

impl<T> Deref for Loan<T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        match self {
            Self::Kept(value) => value,
            Self::Fresh(value) => value,
        }
    }
}

impl<T> DerefMut for Loan<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut T {
        match self {
            Self::Kept(value) => value,
            Self::Fresh(value) => value,
        }
    }
}
