use crate::words::tr;

/// The length of a cell's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(f64);

impl Scale {
    pub const LEAST: f64 = 0.001;
    pub const MOST: f64 = 100_000.0;

    pub fn new(metres: f64) -> Result<Self, String> {
        let (least, most) = (Self::LEAST, Self::MOST);
        if (least..=most).contains(&metres) {
            Ok(Self(metres))
        } else {
            Err(tr!("a cell is from {least} to {most} metres long", least, most))
        }
    }

    pub fn metres(self) -> f64 {
        self.0
    }
}
