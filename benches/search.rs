//! The maze solvers against their peers, and what recording them costs.
//!
//! A filter such as `peers/astar`, `recorded`, `large/bfs` or `memory` runs only those.

mod searches {
    pub mod large;
    pub mod memory;
    pub mod peers;
    pub mod scenarios;
}
#[allow(dead_code, reason = "the runs here take turns in loops of their own")]
mod support;

use searches::{large, memory, scenarios};

fn main() {
    if memory::run_as_child() {
        return;
    }

    scenarios::against_peers();
    large::measure();
    memory::peaks();
}
