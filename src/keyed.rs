//! The names that enums have in links, flags, JSON and page attributes.

use strum::VariantArray;

/// Any enum that derives strum's `IntoStaticStr` and `VariantArray`.
pub(crate) trait Keyed: Copy + Into<&'static str> + VariantArray {
    fn key(self) -> &'static str {
        self.into()
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }
}

impl<T: Copy + Into<&'static str> + VariantArray> Keyed for T {}
