use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A language in which we show code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
pub(crate) enum CodeLanguage {
    #[default]
    C,
    Python,
}
