//! Where the numbers go on a ruler or an axis.

/// The smallest of 1, 2, 5, 10, 20 and so on that is at least `least`.
pub fn round_interval(least: f64) -> u64 {
    let intervals = (0..19).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    intervals.into_iter().find(|&interval| interval as f64 >= least).unwrap_or(u64::MAX)
}
