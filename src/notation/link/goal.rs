//! What the finder is asked to look for.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Goal {
    /// The shortest games with a capture that would read differently from the other end.
    #[default]
    Order,
    #[strum(serialize = "a")]
    AWins,
    #[strum(serialize = "b")]
    BWins,
    Ends,
    Comeback,
    Endless,
}
