//! The maze solvers against their peers, and what recording them costs.
//!
//! A filter such as `peers/astar`, `recorded`, `states/c`, `memory` or `browser` runs only those.

mod searches {
    pub mod browser;
    pub mod large;
    pub mod mazes;
    pub mod memory;
    pub mod peers;
    pub mod scenarios;
    pub mod states;
}
mod support;

use searches::{browser, large, memory, scenarios, states};

fn main() {
    if memory::run_as_child() {
        return;
    }

    scenarios::against_peers();
    large::measure();
    states::measure();
    memory::peaks();
    browser::measure();
}
