//! Vector mathematics on arrays of `N <= 3` components, for every number type. Each result is the
//! exact value rounded once, unless its comment gives a bound.

use super::quat::unit_length;
use crate::math::cut::Uncut;
use crate::math::root::{isqrt, isqrt_nearest};
use crate::math::vector;
use crate::number::{Raw, product, sum_over, to_lanes};
use crate::rounding::{div_floor, signed};
use crate::saturation::Outcome;
use crate::{Angle, Number};
use core::array::from_fn;

/// A squared length in raw units squared, as 128 bits. It never overflows, so use it to compare
/// lengths of one number type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(C)]
pub struct WideSquare {
    /// The upper 64 bits.
    pub high: u64,
    /// The lower 64 bits.
    pub low: u64,
}

impl WideSquare {
    /// The square of a length, such as a radius.
    #[inline]
    pub fn of<T: Number>(length: T) -> Self {
        Self::sum([length])
    }

    #[inline(always)]
    pub(super) fn sum<T: Raw, const N: usize>(v: [T; N]) -> Self {
        let square = sum_of_squares(magnitudes(v));
        Self { high: (square >> 64) as u64, low: square as u64 }
    }
}

#[inline(always)]
fn magnitudes<T: Raw, const N: usize>(v: [T; N]) -> [u64; N] {
    v.map(|component| component.raw().unsigned_abs())
}

#[inline(always)]
pub fn sum_of_squares<const N: usize>(magnitudes: [u64; N]) -> u128 {
    magnitudes.iter().map(|&magnitude| u128::from(magnitude) * u128::from(magnitude)).sum()
}

#[inline(always)]
pub fn dot<T: Raw, U: Raw, const N: usize>(a: [T; N], b: [U; N]) -> T {
    sum_over::<T, N>(from_fn(|i| product(a[i], b[i])), U::ONE_RAW)
}

/// `a[0]·b[1] - a[1]·b[0]`.
#[inline(always)]
pub fn determinant<T: Raw, U: Raw>(a: [T; 2], b: [U; 2]) -> T {
    sum_over([product(a[0], b[1]), -product(a[1], b[0])], U::ONE_RAW)
}

#[inline(always)]
pub fn length<T: Raw, const N: usize>(v: [T; N]) -> T {
    T::saturating(isqrt_nearest(sum_of_squares(magnitudes(v))) as i128)
}

/// The length of the vector with these magnitudes, or about 2^64 if it is more.
#[inline(always)]
pub fn length_of_gaps<const N: usize>(gaps: [u64; N]) -> i128 {
    let squares = gaps.map(|gap| u128::from(gap) * u128::from(gap));
    isqrt_nearest(squares.into_iter().fold(0, u128::saturating_add)) as i128
}

#[inline(always)]
pub fn distance<T: Raw, const N: usize>(a: [T; N], b: [T; N]) -> T {
    T::saturating(length_of_gaps::<N>(from_fn(|i| a[i].raw().abs_diff(b[i].raw()))))
}

/// Each component is within 1 unit.
#[inline(always)]
pub fn normalize<T: Number, const N: usize>(v: [T; N]) -> Option<[T::Direction; N]> {
    let bits = T::Direction::ONE_RAW.trailing_zeros();
    if T::IS_FINE {
        let unit = unit_length(v.map(|component| component.raw().into()), bits)?;
        return Some(unit.map(|raw| T::Direction::saturating(raw.into())));
    }
    let (unit, zero) = vector::normalize(to_lanes(v.map(T::raw)), bits, &mut Uncut);
    (zero.0 == 0).then(|| unit.map(|lane| T::Direction::saturating(lane.0.into())))
}

/// `kept·v + along·n·dot(v, n)`, for `kept` 0 or 1 and `along` from -2 to 1.
#[inline(always)]
pub fn mix_with_projection<T: Raw, U: Raw, const N: usize>(
    v: [T; N],
    n: [U; N],
    kept: i64,
    along: i64,
) -> [T; N] {
    let products: [i128; N] = from_fn(|i| product(v[i], n[i]));
    let Some(scale) = U::ONE_RAW.checked_mul(U::ONE_RAW) else {
        return mix_over_two_words(v, n, products, kept, along);
    };
    // As in `sum_over`, a sum that wraps is still far too large for the quick path.
    let dot = products.iter().fold(0i128, |sum, &product| sum.wrapping_add(product));
    let projected: [i128; N] = if i128::from((dot as i64) << 2 >> 2) == dot {
        n.map(|n| i128::from(dot as i64 * along) * i128::from(n.raw()))
    } else {
        // Whatever is cut off here would saturate the result anyway.
        let dot = products.into_iter().fold(0, i128::saturating_add);
        n.map(|n| {
            dot.saturating_mul(i128::from(n.raw()) * i128::from(along)).clamp(-1 << 126, 1 << 126)
        })
    };
    // A loop, since the compiler leaves `from_fn` out of line here.
    let mut mixed = v;
    for (component, projected) in mixed.iter_mut().zip(projected) {
        let own = i128::from(component.raw()) * i128::from(kept * scale);
        *component = T::nearest(own + projected, scale);
    }
    mixed
}

/// The same for a fine `n`, whose 1.0 squared is 2^64. The dot product is split at that point, so
/// that its products with `n` fit.
#[inline]
fn mix_over_two_words<T: Raw, U: Raw, const N: usize>(
    v: [T; N],
    n: [U; N],
    products: [i128; N],
    kept: i64,
    along: i64,
) -> [T; N] {
    let total =
        |part: fn(i128) -> i128| products.map(part).iter().sum::<i128>() * i128::from(along);
    let low = total(|product| (product as u64).into());
    let high = total(|product| product >> 64) + (low >> 64);
    from_fn(|i| {
        let n = i128::from(n[i].raw());
        let rest = i128::from(low as u64) * n;
        // Whatever is cut off here would saturate the result anyway.
        let floor = high.saturating_mul(n).clamp(-1 << 126, 1 << 126)
            + (rest >> 64)
            + i128::from(v[i].raw() * kept);
        T::saturating(floor + i128::from(rest as u64 >= (1 << 63) + u64::from(floor < 0)))
    })
}

/// The result is never longer than `limit`. Each component is within 1 unit plus 2^-63 of itself.
#[inline]
pub fn clamp_length<T: Raw, const N: usize>(v: [T; N], limit: T) -> [T; N] {
    let Ok(limit) = u64::try_from(limit.raw()) else {
        return Outcome::stand_in([T::saturating(0); N]).counted();
    };
    let square = sum_of_squares(magnitudes(v));
    if square <= u128::from(limit) * u128::from(limit) {
        return v;
    }
    // Dividing by a length that is rounded up, and cutting the quotient, keeps it inside the limit.
    let spare_bits = square.leading_zeros() / 2;
    let length = isqrt((square << (2 * spare_bits)) - 1).saturating_add(1);
    v.map(|component| {
        let scaled = u128::from(component.raw().unsigned_abs() << spare_bits);
        T::saturating(signed(div_floor(scaled * u128::from(limit), length), component.raw() < 0))
    })
}

/// From 0 to half a turn, within 2^-24 turn.
#[inline]
pub fn angle_between<T: Raw>(a: [T; 3], b: [T; 3]) -> Angle {
    let [a, b] = [a, b].map(|v| to_lanes(v.map(T::raw)).map(|lane| i128::from(lane.0)));
    let cross =
        [(1, 2), (2, 0), (0, 1)].map(|(i, j)| (a[i] * b[j] - a[j] * b[i]).unsigned_abs() as u64);
    let dot: i128 = (0..3).map(|i| a[i] * b[i]).sum();
    // Scale the larger side to 48 bits: small vectors need that for the root's precision.
    let all = cross.iter().fold(dot.unsigned_abs() as u64 | 1, |all, side| all | side);
    let scaled = |side: u64| side << all.leading_zeros() >> 16;
    let sin = isqrt(sum_of_squares(cross.map(scaled)));
    Angle::of_point(sin as i64, signed(scaled(dot.unsigned_abs() as u64).into(), dot < 0) as i64)
}
