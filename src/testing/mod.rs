//! What the unit tests share: the case files, real programs, and seeded random deals.

pub mod mutate;
pub mod programs;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::game::{Deal, Rules};

pub fn cases(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(format!("{}/tests/cases/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let cases: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}

pub fn values(list: &Value) -> Vec<u8> {
    serde_json::from_value(list.clone()).unwrap()
}

/// The deal of a case.
pub fn deal_of(case: &Value) -> Deal {
    deal(&values(&case["a"]), &values(&case["b"]))
}

pub fn deal(a: &[u8], b: &[u8]) -> Deal {
    Deal::from_values(a, b).unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(2412), failure_persistence: None, ..ProptestConfig::default() }
}

/// Hands of up to `most` cards. Few ranks make for captures and cycles, so the lowest rank varies.
pub fn any_deal(most: usize) -> impl Strategy<Value = Deal> {
    (0..12u8).prop_flat_map(move |low| {
        let hand = prop::collection::vec(low..14, 1..=most);
        (hand.clone(), hand).prop_map(|(a, b)| deal(&a, &b))
    })
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    prop::sample::select(Rules::all())
}
