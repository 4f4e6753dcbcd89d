use crate::grid::Dir;

/// Later than any step. The limit of memory keeps a log shorter than this.
pub const NEVER: u32 = (1 << 26) - 1;

/// One stay of a state in the queue, or on a walk's stack.
#[derive(Clone, Copy)]
pub struct Visit {
    pub place: usize,
    pub facing: Option<Dir>,
    pub began: u32,
    /// When it was taken, replaced by a cheaper one, or backed out of.
    pub ended: u32,
}

/// A [`Visit`] in ten bytes, which sort by its place and then by when it began.
#[derive(Clone, Copy, Default)]
#[repr(C, packed(2))]
pub struct PackedVisit {
    high: u64,
    low: u16,
}

impl PackedVisit {
    pub fn new(Visit { place, facing, began, ended }: Visit) -> Self {
        let high = (place as u64) << 39
            | u64::from(began) << 13
            | u64::from(Dir::code(facing)) << 10
            | u64::from(ended >> 16);
        Self { high, low: ended as u16 }
    }

    #[inline]
    pub fn unpacked(self) -> Visit {
        let Self { high, low } = self;
        Visit {
            place: (high >> 39) as usize,
            facing: Dir::from_code((high >> 10) as u8 & 7),
            began: (high >> 13) as u32 & NEVER,
            ended: ((high as u32) << 16 | u32::from(low)) & NEVER,
        }
    }

    pub fn end(&mut self, step: usize) {
        *self = Self::new(Visit { ended: step as u32, ..self.unpacked() });
    }

    pub fn order(self) -> u64 {
        self.high
    }
}
