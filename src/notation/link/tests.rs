use proptest::prelude::*;

use super::*;
use crate::testing::{any_deal, any_rules, deal, seeded};

#[test]
fn released_links_keep_their_meaning() {
    let (link, errors) =
        Link::read("?from=timeline&b=3,1+3&amp;a=K%2C4&turn=99999999999&rules=lanqiao&end=turn&hide=1");
    assert_eq!(errors, []);
    assert_eq!((&link.written.deal, link.cursor.turn, link.hide), (&deal(&[13, 4], &[3, 1, 3]), u32::MAX, true));
    assert_eq!(Link { cursor: Cursor::after(7), ..link }.query(), "?a=K,4&b=3,A,3&turn=7&next=again&end=turn&hide=1");
    assert_eq!(Link::read("").0.query(), "?a=2,4,1,2,5,6&b=3,1,3,5,6,4");
    assert_eq!(Link::new(deal(&[1], &[2]).into(), Preset::Huawei.rules()).query(), "?a=1&b=2&rules=huawei");
}

#[test]
fn the_finder_follows_the_seed_unless_it_has_its_own() {
    let (shared, _) = Link::read("view=explore&seed=5");
    assert_eq!((shared.parameters[Parameter::FindSeed], shared.goal), (5, Goal::Order));
    assert!(shared.query().ends_with("view=explore&seed=5"));
    let own = "view=explore&seed=5&find-seed=1&find-goal=comeback";
    assert!(Link::read(own).0.query().ends_with(own));
}

#[test]
fn a_damaged_link_keeps_what_it_can_and_says_the_rest() {
    let messages = |query| Link::read(query).1.iter().map(|error| error.message(Lang::En)).collect::<Vec<_>>();
    assert_eq!(messages("a=1,2"), ["Hand B is missing: each hand needs at least one card."]);
    assert_eq!(messages("turn=-1"), ["turn cannot be “-1” (it takes 0, 1, 2…), so it is ignored."]);
    assert_eq!(messages("jack=x"), ["jack cannot be “x” (it takes plain / sweep), so it is ignored."]);
    assert_eq!(messages("a=1&b=2&a=3"), ["a has two different values; the first is used."]);
    assert_eq!(Link::read("a=1&b=2&rules=x").0, Link::new(deal(&[1], &[2]).into(), Rules::default()));
    assert_eq!(Link::read("a=1&b=z&turn=5").0, Link::new(Deal::textbook().into(), Rules::default()));
}

#[test]
fn a_link_is_found_among_other_words_but_not_in_source_code() {
    for text in [
        "?a=1,2&b=3",
        "a=1,2&b=3",
        "看https://x.test/?a=1,2&b=3，好吗？",
        "Why? See <x.test/?a=1,2&b=3#top>",
        "代码：？a=1,2&b=3.",
    ] {
        assert_eq!(Link::find_in(text), Some("a=1,2&b=3"), "{text}");
    }
    for text in ["a=[1,2];b=[3]", "a=12 b=3", "scanf(\"%d\",&a);", "1 2?"] {
        assert_eq!(Link::find_in(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn a_link_gives_back_its_deal_rules_and_turn(deal in any_deal(9), rules in any_rules(), turn: u32, view in prop::sample::select(View::VARIANTS), hide: bool) {
        let link = Link { cursor: Cursor::after(turn), hide, view, ..Link::new(deal.into(), rules) };
        prop_assert_eq!(Link::read(&link.query()), (link, vec![]));
    }
}
