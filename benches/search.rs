//! The maze solvers against their peers, and what recording them costs.

mod searches {
    pub mod large;
    pub mod memory;
    pub mod peers;
    pub mod scenarios;
}
mod support;

use searches::{large, memory, scenarios};

fn main() {
    if memory::run_as_child() {
        return;
    }

    scenarios::against_peers(&mut support::Bench::from_args());
    large::measure();
    memory::peaks();
}
