//! Passes over every cell of a board, which a short search spends most of its time on.

/// What one instruction can work on.
const BLOCK: usize = 32;

/// Sets each of `out` from the values at its place in `a` and `b`.
///
/// The last block overlaps the one before, because a loop over the odd cells would take longer than
/// all the blocks of a short row.
#[inline(always)]
pub(super) fn set_each(out: &mut [u8], a: &[u8], b: &[u8], value: impl Fn(u8, u8) -> u8) {
    let len = out.len();
    let (a, b) = (&a[..len], &b[..len]);
    if len < BLOCK {
        return (0..len).for_each(|at| out[at] = value(a[at], b[at]));
    }
    let mut first = 0;
    while first < len - BLOCK {
        set_block(&mut out[first..], &a[first..], &b[first..], &value);
        first += BLOCK;
    }
    set_block(&mut out[len - BLOCK..], &a[len - BLOCK..], &b[len - BLOCK..], &value);
}

#[inline(always)]
fn set_block(out: &mut [u8], a: &[u8], b: &[u8], value: &impl Fn(u8, u8) -> u8) {
    let (a, b, mut block) = (&a[..BLOCK], &b[..BLOCK], [0; BLOCK]);
    for at in 0..BLOCK {
        block[at] = value(a[at], b[at]);
    }
    out[..BLOCK].copy_from_slice(&block);
}
