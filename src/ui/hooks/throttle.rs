//! Spaces out writes to the address, since Safari throws after 100 in 30 seconds.

use std::time::Duration;

/// A burst of this many, then one each interval, stays under Safari's limit.
const BURST: u32 = 20;
const INTERVAL: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct Throttle {
    /// When the allowance will be whole again.
    rested_at: Duration,
}

impl Throttle {
    /// Books a write, and says how long it must wait.
    pub fn book(&mut self, now: Duration) -> Duration {
        self.rested_at = self.rested_at.max(now) + INTERVAL;
        (self.rested_at - now).saturating_sub(BURST * INTERVAL)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn writing_as_fast_as_allowed_stays_under_safaris_limit() {
        let mut throttle = Throttle::default();
        let mut now = Duration::ZERO;
        let mut times = Vec::new();
        for _ in 0..400 {
            now += throttle.book(now);
            times.push(now);
        }
        assert_eq!(times[19], Duration::ZERO);
        assert!(times.windows(100).all(|hundred| hundred[99] - hundred[0] > Duration::from_secs(30)));
        assert_eq!(throttle.book(now + Duration::from_secs(8)), Duration::ZERO);
    }
}
