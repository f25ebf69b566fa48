//! `cat-fishing census`.

use serde_json::json;

use crate::support::*;

#[test]
fn every_census_case_is_counted_exactly() {
    for case in cases("census") {
        let arguments = format!(
            "census --json --cards {} --ranks {} --rules {}",
            case["cards"],
            case["ranks"],
            case["rules"].as_str().unwrap()
        );
        let mut expected = case["expect"].clone();
        expected["undecided"] = json!(0);
        assert_eq!(parsed(&stdout(&arguments, ""))[0], expected);
    }
}

#[test]
fn a_census_is_the_same_on_any_number_of_threads() {
    let report = |threads| stdout(&format!("census --cards 5 --ranks 10 --threads {threads}"), "");
    assert_eq!(report(1), report(5));
    assert!(report(2).contains("50.043%   5,004,252,900  A wins"));
    assert!(refusal("census --cards 9 --ranks 3", "").contains("1..=8"));
    assert!(refusal("census --cards 2 --ranks 14", "").contains("1..=13"));
}
