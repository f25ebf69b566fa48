/// What a stage stands beside, which its caption must suit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Venue {
    Play,
    Code,
    Check,
    Embed,
}
