//! Sixteen cards in one register, and the few things that a turn does with them.

pub type Bytes = [u8; 16];

pub trait Vector: Copy {
    fn load(bytes: &Bytes) -> Self;
    fn store(self) -> Bytes;
    /// Byte `i` of the result is byte `order[i]` of `self`. Every index is below 16.
    fn shuffle(self, order: Self) -> Self;
    /// The index of the first byte that equals the last one.
    fn first_like_last(self) -> u16;
    fn equals(self, other: Self) -> bool;
    fn last_is(self, byte: u8) -> bool;
}

impl Vector for Bytes {
    #[inline(always)]
    fn load(bytes: &Bytes) -> Self {
        *bytes
    }

    #[inline(always)]
    fn store(self) -> Bytes {
        self
    }

    #[inline(always)]
    fn shuffle(self, order: Self) -> Self {
        order.map(|index| self[usize::from(index & 15)])
    }

    #[inline(always)]
    fn first_like_last(self) -> u16 {
        const ONES: u128 = u128::MAX / 255;
        // Equal bytes become zero, and the lowest zero byte is the first to borrow.
        let differences = u128::from_le_bytes(self) ^ u128::from_le_bytes([self[15]; 16]);
        ((differences.wrapping_sub(ONES) & !differences & (ONES << 7)).trailing_zeros() / 8) as u16
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        self == other
    }

    #[inline(always)]
    fn last_is(self, byte: u8) -> bool {
        self[15] == byte
    }
}

#[cfg(target_arch = "x86_64")]
pub mod native {
    use std::arch::x86_64::*;
    use std::mem::transmute;

    use super::{Bytes, Vector};

    /// Used only under `Kernel::fastest`, which has checked for SSSE3. That makes every block below sound.
    #[derive(Clone, Copy)]
    pub struct Simd(__m128i);

    impl Vector for Simd {
        #[inline(always)]
        fn load(bytes: &Bytes) -> Self {
            Self(unsafe { transmute::<Bytes, __m128i>(*bytes) })
        }

        #[inline(always)]
        fn store(self) -> Bytes {
            unsafe { transmute::<__m128i, Bytes>(self.0) }
        }

        #[inline(always)]
        fn shuffle(self, order: Self) -> Self {
            Self(unsafe { _mm_shuffle_epi8(self.0, order.0) })
        }

        #[inline(always)]
        fn first_like_last(self) -> u16 {
            let last = self.shuffle(Self::load(&[15; 16]));
            let equal = unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, last.0)) };
            equal.trailing_zeros() as u16
        }

        #[inline(always)]
        fn equals(self, other: Self) -> bool {
            unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(self.0, other.0)) == 0xffff }
        }

        #[inline(always)]
        fn last_is(self, byte: u8) -> bool {
            self.store()[15] == byte
        }
    }
}

#[cfg(target_arch = "wasm32")]
pub mod native {
    use std::arch::wasm32::*;
    use std::mem::transmute;

    use super::{Bytes, Vector};

    #[derive(Clone, Copy)]
    pub struct Simd(v128);

    impl Vector for Simd {
        #[inline(always)]
        fn load(bytes: &Bytes) -> Self {
            // SAFETY: any 16 bytes are a v128, and the reverse.
            Self(unsafe { transmute::<Bytes, v128>(*bytes) })
        }

        #[inline(always)]
        fn store(self) -> Bytes {
            // SAFETY: as in `load`.
            unsafe { transmute::<v128, Bytes>(self.0) }
        }

        #[inline(always)]
        fn shuffle(self, order: Self) -> Self {
            Self(u8x16_swizzle(self.0, order.0))
        }

        #[inline(always)]
        fn first_like_last(self) -> u16 {
            let last = u8x16_swizzle(self.0, u8x16_splat(15));
            u32::from(u8x16_bitmask(u8x16_eq(self.0, last))).trailing_zeros() as u16
        }

        #[inline(always)]
        fn equals(self, other: Self) -> bool {
            !v128_any_true(v128_xor(self.0, other.0))
        }

        #[inline(always)]
        fn last_is(self, byte: u8) -> bool {
            u8x16_extract_lane::<15>(self.0) == byte
        }
    }
}
