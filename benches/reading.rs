//! Reading a 4096×4096 text whose layout is found, against a plain loop that is told it.

mod support;

use gridstep::formats::{self, Hints};
use gridstep::grid::MAX_SIDE;
use gridstep::kinds::ALL;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use support::{Bench, Target, report, timed};

const SIDE: usize = MAX_SIDE as usize;

struct Form {
    name: &'static str,
    header: &'static str,
    symbols: &'static [u8],
    gap: Option<u8>,
}

const FORMS: [Form; 6] = [
    Form { name: "judge", header: "", symbols: b"01", gap: Some(b' ') },
    Form { name: "rps", header: "1\n4096 4096 1\n", symbols: b"RPS", gap: None },
    Form { name: "typed", header: "", symbols: b"#.", gap: None },
    Form { name: "spaces", header: "", symbols: b"# ", gap: None },
    Form { name: "csv", header: "", symbols: b"#.", gap: Some(b',') },
    Form {
        name: "map",
        header: "type octile\nheight 4096\nwidth 4096\nmap\n",
        symbols: b"@.",
        gap: None,
    },
];

impl Form {
    fn text(&self) -> Vec<u8> {
        let (mut text, mut random) =
            (self.header.as_bytes().to_vec(), ChaCha8Rng::seed_from_u64(1));
        for cell in 1..=SIDE * SIDE {
            text.push(self.symbols[random.random_range(0..self.symbols.len())]);
            text.extend(if cell % SIDE == 0 { Some(b'\n') } else { self.gap });
        }
        text
    }

    /// What a contestant would write: a look-up for each byte that is a cell.
    fn read_plainly(&self, text: &[u8]) -> Vec<u8> {
        let tiles: [Option<u8>; 256] = std::array::from_fn(|byte| {
            self.symbols.iter().position(|&symbol| usize::from(symbol) == byte).map(|it| it as u8)
        });
        let mut cells = Vec::with_capacity(SIDE * SIDE);
        cells.extend(text[self.header.len()..].iter().filter_map(|&byte| tiles[usize::from(byte)]));
        assert_eq!(cells.len(), SIDE * SIDE);
        cells
    }
}

fn main() {
    let bench = &mut Bench::from_args();
    for form in FORMS {
        let (name, text) = (format!("reading/{}", form.name), form.text());
        let ours = || formats::read_bytes(&text, None, ALL, &Hints::default()).unwrap();
        let (ours, peer) =
            bench.compare(&name, || timed(ours), || timed(|| form.read_plainly(&text)));
        report(&name, ours, peer, Target::Within(1.0));
    }
}
