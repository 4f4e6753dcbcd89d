//! The board's palette. It is the same in both themes and in exports, and the colours that one
//! puzzle uses stay apart under the common kinds of colour blindness.

use std::fmt;
use std::str::FromStr;

use crate::words::tr;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// This colour moved `percent` of the way to `other`.
    pub const fn mixed(self, other: Self, percent: u32) -> Self {
        const fn channel(from: u8, to: u8, percent: u32) -> u8 {
            ((from as u32 * (100 - percent) + to as u32 * percent) / 100) as u8
        }
        let (Self(a), Self(b)) = (self, other);
        Self([
            channel(a[0], b[0], percent),
            channel(a[1], b[1], percent),
            channel(a[2], b[2], percent),
        ])
    }

    /// From 0 for black to 2550 for white.
    pub fn lightness(self) -> i32 {
        let [red, green, blue] = self.0.map(i32::from);
        3 * red + 6 * green + blue
    }

    /// A colour that reads well on this one.
    pub fn ink(self) -> Self {
        if self.lightness() > 1300 { self.mixed(BLACK, 62) } else { self.mixed(WHITE, 85) }
    }
}

/// As CSS writes it.
impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02X}{green:02X}{blue:02X}")
    }
}

impl FromStr for Rgb {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let digits = text.trim().trim_start_matches('#');
        let is_hex = digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let value = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
        value.map(Self::hex).ok_or_else(|| tr!("expected a colour such as #6DB1F0"))
    }
}

pub const FLOOR: Rgb = Rgb::hex(0xF4F1EA);
pub const WALL: Rgb = Rgb::hex(0x39415A);
pub const VISITED: Rgb = Rgb::hex(0xF9DC9B);
pub const FRONT: Rgb = Rgb::hex(0xF2A324);
pub const ROUTE: Rgb = Rgb::hex(0xC2370C);
pub const DEAD_END: Rgb = Rgb::hex(0xB7B0CC);
pub const EXIT: Rgb = Rgb::hex(0x00875F);
pub const SAFE: Rgb = Rgb::hex(0x7FD1B4);
pub const WATER: Rgb = Rgb::hex(0x6DB1F0);
pub const LEAK: Rgb = Rgb::hex(0x1565C0);
pub const ICE: Rgb = Rgb::hex(0xCDEBF7);
pub const GEM: Rgb = Rgb::hex(0xC2188B);
pub const WHITE: Rgb = Rgb::hex(0xFFFFFF);
pub const BLACK: Rgb = Rgb::hex(0x000000);

/// The colour of the key and door, or the pair of portals, with this number from 1. There are more
/// pairs than colours that can be told apart, so each pair also carries its letter or number.
pub const fn of_pair(number: u8) -> Rgb {
    const COLOURS: [u32; 7] =
        [0x8E24AA, 0x00838F, 0x9A6700, 0x3949AB, 0xC2185B, 0x558B2F, 0x5D4037];
    Rgb::hex(COLOURS[(number as usize + COLOURS.len() - 1) % COLOURS.len()])
}
