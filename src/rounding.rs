//! Wide integer division and shifts that round to nearest, ties away from zero.

/// `magnitude`, negated if `negative`.
#[inline(always)]
pub const fn signed(magnitude: u128, negative: bool) -> i128 {
    if negative { (magnitude as i128).wrapping_neg() } else { magnitude as i128 }
}

/// `floor(n / d)`, or 0 if `d` is. Takes the far quicker 64-bit division where `n` allows.
#[inline(always)]
pub const fn div_floor(n: u128, d: u64) -> u128 {
    if d == 0 {
        0
    } else if n >> 64 == 0 {
        (n as u64 / d) as u128
    } else {
        n / d as u128
    }
}

/// `n / d` to nearest, for `d != 0`.
#[inline(always)]
pub const fn div_nearest(n: i128, d: i64) -> i128 {
    let divisor = d.unsigned_abs();
    signed(div_floor(n.unsigned_abs() + (divisor / 2) as u128, divisor), (n < 0) != (d < 0))
}

/// `n / 2^bits` to nearest, for `bits` in 1..127. Wraps within 2^bits of `i128::MAX`.
#[inline(always)]
pub const fn shift_nearest(n: i128, bits: u32) -> i128 {
    // Taking one off a negative value's half sends its ties down.
    n.wrapping_add((1 << (bits - 1)) + (n >> 127)) >> bits
}

/// `n / scale` to nearest, for a constant `scale` above 1 and `n` as for [`shift_nearest`].
#[inline(always)]
pub const fn unscale(n: i128, scale: i64) -> i128 {
    if scale.count_ones() == 1 {
        shift_nearest(n, scale.trailing_zeros())
    } else {
        div_nearest(n, scale)
    }
}

/// [`unscale`] in 64 bits. Wraps within `scale` of either end of the range.
#[inline(always)]
pub const fn unscale_narrow(n: i64, scale: i64) -> i64 {
    let (half, negative) = (scale / 2, n >> 63);
    if scale.count_ones() == 1 {
        n.wrapping_add(half + negative) >> scale.trailing_zeros()
    } else {
        n.wrapping_add((half ^ negative) - negative) / scale
    }
}

/// The top 64 bits of a 128-bit product.
#[inline(always)]
pub const fn mul_high(a: u64, b: u64) -> u64 {
    ((a as u128 * b as u128) >> 64) as u64
}
