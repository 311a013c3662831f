//! Shorthand for writing a backend as a table of intrinsics.

// Each target uses only its own backend's.
#![allow(unused_macros)]

/// Implements binary operators for a backend type, one `Trait::method => expression` each.
macro_rules! operators {
    ($type:ty, |$a:ident, $b:ident| $($trait:ident::$method:ident => $body:expr,)*) => {$(
        impl core::ops::$trait for $type {
            type Output = Self;
            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $body
            }
        }
    )*};
}

/// Implements trait methods that are one expression of intrinsics each.
macro_rules! primitives {
    ($(fn $name:ident($($argument:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($argument)*) -> $result {
            intrinsics!($body)
        }
    )*};
}

/// Lets a vector serve as its own mask, which holds in the lanes whose sign bit is set. The
/// backend supplies `select`, `any` and `count`.
macro_rules! sign_bit_mask {
    ($type:ty { $($primitives:tt)* }) => {
        impl core::ops::Not for $type {
            type Output = Self;
            primitives! { fn not(self) -> Self = self ^ <Self as Lanes>::splat(-1); }
        }

        impl super::LaneMask<$type> for $type {
            primitives! {
                fn every(holds: bool) -> Self = Self::splat(-i32::from(holds));
                // After a comparison this folds away, which a shift does not on NEON.
                fn to_lanes(self) -> Self = self.lt(Self::zero());
                $($primitives)*
            }
        }
    };
}

/// Evaluates intrinsics that work on registers alone.
macro_rules! intrinsics {
    ($body:expr) => {{
        #[allow(unused_unsafe)]
        // SAFETY: these intrinsics touch no memory and need only their CPU feature, which the
        // dispatcher has found: see the contract of `Lanes`.
        let result = unsafe { $body };
        result
    }};
}

/// Applies an intrinsic to both halves of types that span two registers.
macro_rules! halves {
    ($intrinsic:expr, $($pair:expr),*) => {
        intrinsics!(Self($intrinsic($($pair.0),*), $intrinsic($($pair.1),*)))
    };
}

/// `leading_zeros` by way of a float's exponent, for backends with no such
/// instruction. `to_float_bits` is the signed conversion to `f32`.
macro_rules! leading_zeros_by_float {
    ($lanes:expr, $to_float_bits:expr) => {{
        // Clearing the bit below the top one stops any rounding mode from carrying into the
        // exponent. A lane with its sign bit set gives a negative count, which becomes 0.
        let sparse = $lanes ^ ($lanes & $lanes.shr(1));
        (Self::splat(158) - $to_float_bits(sparse).shr(23)).max(Self::zero())
    }};
}
