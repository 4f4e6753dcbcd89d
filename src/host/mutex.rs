use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks it even after a panic, which is told to the user and must not spread to other work.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
