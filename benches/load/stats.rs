//! Summing up samples.

use std::time::{Duration, Instant};

pub fn quantile(samples: impl IntoIterator<Item = f64>, fraction: f64) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * fraction).round() as usize]
}

/// The median, with the least and the greatest.
pub fn spread(samples: impl IntoIterator<Item = f64> + Clone, decimals: usize) -> String {
    let [median, least, most] = [0.5, 0.0, 1.0].map(|at| quantile(samples.clone(), at));
    format!("{median:.decimals$} ({least:.decimals$}-{most:.decimals$})")
}

/// Of samples in milliseconds.
pub fn latencies(samples: &[f64]) -> String {
    let [median, high, worst] = [0.5, 0.99, 1.0].map(|at| quantile(samples.iter().copied(), at));
    let count = samples.len();
    format!("median {median:.3} ms, 99th percentile {high:.3} ms, worst {worst:.3} ms, of {count}")
}

pub fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

/// In milliseconds.
pub fn time<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    work();
    millis(start.elapsed())
}
