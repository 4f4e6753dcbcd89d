//! Criterion measures; this module prints what it measured as ratios within the run.

#![allow(dead_code, reason = "each benchmark uses a part of this")]

pub mod programs;

use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};

/// Criterion counts the making of a board in its estimate, and would then ask for single runs,
/// each on caches that the other side has just emptied.
const SHORTEST_TURN: Duration = Duration::from_millis(100);
const LONGEST_TURN: Duration = Duration::from_millis(600);

/// A square of this side has a tenth of the largest board's cells.
pub const TENTH_SIDE: i32 = 1295;

pub struct Bench(Criterion);

/// What a ratio should be.
#[derive(Clone, Copy)]
pub enum Target {
    /// The peer's time over ours is at least this.
    Faster(f64),
    /// Our time over the peer's is at most this.
    Within(f64),
}

/// The time of one call, less the time to drop its result.
pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    let result = std::hint::black_box(work());
    let elapsed = start.elapsed();
    drop(result);
    elapsed
}

impl Bench {
    pub fn from_args() -> Self {
        let criterion = Criterion::default()
            .sample_size(10)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_secs(2));
        Self(criterion.configure_from_args())
    }

    /// The median of the times that `run` reports, or `None` if the filter leaves `name` out.
    pub fn measure(&mut self, name: &str, run: impl FnMut() -> Duration) -> Option<Duration> {
        self.measure_between(name, run, |_| {})
    }

    /// The same for two that take turns, so that both meet the machine's slow spells alike.
    pub fn compare(
        &mut self,
        name: &str,
        ours: impl FnMut() -> Duration,
        mut peer: impl FnMut() -> Duration,
    ) -> (Option<Duration>, Option<Duration>) {
        let mut times: Vec<Duration> = Vec::new();
        let ours = self.measure_between(name, ours, |turn| {
            let start = Instant::now();
            times.push(peer());
            while start.elapsed() < turn.min(LONGEST_TURN) {
                times.push(peer());
            }
        });
        (ours, median(times))
    }

    /// After each sample, `between` is told how long that took.
    fn measure_between(
        &mut self,
        name: &str,
        mut run: impl FnMut() -> Duration,
        mut between: impl FnMut(Duration),
    ) -> Option<Duration> {
        let mut times: Vec<Duration> = Vec::new();
        let (group, function) = name.split_once('/').unwrap_or((name, "time"));
        let mut group = self.0.benchmark_group(group);
        group.sampling_mode(SamplingMode::Flat).bench_function(function, |bencher| {
            bencher.iter_custom(|rounds| {
                let (first, start) = (times.len(), Instant::now());
                while times.len() - first < rounds as usize || start.elapsed() < SHORTEST_TURN {
                    times.push(run());
                }
                between(start.elapsed());
                let sample = &times[first..];
                sample.iter().sum::<Duration>().mul_f64(rounds as f64 / sample.len() as f64)
            });
        });
        group.finish();
        median(times)
    }
}

pub fn median(mut times: Vec<Duration>) -> Option<Duration> {
    times.sort_unstable();
    times.get(times.len() / 2).copied()
}

/// Prints a line that begins with `ratio:`, if both were measured.
pub fn report(name: &str, ours: Option<Duration>, peer: Option<Duration>, target: Target) {
    let (Some(ours), Some(peer)) = (ours, peer) else { return };
    let share = ours.as_secs_f64() / peer.as_secs_f64();
    let (ratio, unit, goal, met) = match target {
        Target::Faster(goal) => (1.0 / share, "faster", goal, 1.0 / share >= goal),
        Target::Within(goal) => (share, "the time", goal, share <= goal),
    };
    let outcome = if met { "met" } else { "MISSED" };
    println!("ratio: {name}: {ratio:.2}× {unit} ({ours:.2?} to {peer:.2?}); {goal}× is {outcome}");
}

/// As [`report`], for what is not a time.
pub fn report_size(name: &str, size: f64, unit: &str, most: f64) {
    let outcome = if size <= most { "met" } else { "MISSED" };
    println!("ratio: {name}: {size:.1} {unit}; {most} is {outcome}");
}

/// Whether `cargo bench` was asked for this, for runs that take turns in a loop of their own.
pub fn is_wanted(name: &str) -> bool {
    let (flags, filters): (Vec<String>, Vec<String>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    flags.iter().any(|flag| flag == "--bench") && filters.iter().all(|filter| name.contains(filter))
}
