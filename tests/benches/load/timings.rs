//! What is made of many timings.

use std::time::Duration;

#[derive(Default)]
pub struct Timings(pub Vec<Duration>);

impl Timings {
    pub fn median_ms(&self) -> f64 {
        self.percentile_ms(50)
    }

    pub fn percentile_ms(&self, percent: usize) -> f64 {
        percentile(self.0.iter().map(|took| took.as_secs_f64() * 1000.0), percent)
    }
}

pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    percentile(figures, 50)
}

fn percentile(figures: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut figures: Vec<f64> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    figures[figures.len() * percent / 100]
}
