/// From 0, in round steps.
pub struct Axis {
    pub step: usize,
    steps: usize,
}

impl Axis {
    /// With the smallest of 1, 2, 5, 10, 20… that reaches `value` in at most this many steps.
    pub fn reaching(value: usize, most_steps: usize) -> Self {
        let mut round = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        let step = round.find(|step| step * most_steps >= value).expect("the steps have no end");
        Self { step, steps: value.div_ceil(step).max(1) }
    }

    pub fn end(&self) -> usize {
        self.step * self.steps
    }

    pub fn ticks(&self) -> impl Iterator<Item = usize> {
        (0..=self.end()).step_by(self.step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ticks_are_round_and_reach_the_value() {
        let ticks = |value| Axis::reaching(value, 5).ticks().collect::<Vec<_>>();
        assert_eq!(ticks(0), [0, 1]);
        assert_eq!(ticks(100), [0, 20, 40, 60, 80, 100]);
        assert_eq!(ticks(101), [0, 50, 100, 150]);
    }
}
