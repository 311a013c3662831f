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

/// Evaluates intrinsics that work on registers alone.
macro_rules! intrinsics {
    ($body:expr) => {{
        #[allow(unused_unsafe)]
        // SAFETY: these intrinsics touch no memory and need only their CPU feature. A backend's
        // types are private to the crate, and only the dispatcher names them, after it has found
        // that feature.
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
