//! [Guesses](super::estimate) for the functions of quaternions, in the order x, y, z, w.
//!
//! A component of 2 or more, which no rotation has, is left to the scalar function. Below that,
//! sums of products of components are exact.

use super::estimate::{Guesses, Real, angle_of_point, any_reaches};
use super::step::Share;
use super::tier::Tier;
use super::vector::Products;
use super::{SCALE, UNIT_BITS};
use crate::lanes::{LaneMask, Lanes, Wide};

/// Rotation matrices are scaled by 2^28, which holds that of any components within ±1.
pub const MATRIX_BITS: u32 = 28;
/// A rotation's components saturate at ±1.25, which keeps every entry of its matrix within ±8.
pub const LARGEST_COMPONENT: i32 = 5 * ONE / 4;

const ONE: i32 = 1 << UNIT_BITS;

type Reals<L> = [Real<L>; 4];

#[inline(always)]
fn is_odd<L: Lanes>(q: [L; 4]) -> L::Mask {
    any_reaches(q, UNIT_BITS + 1)
}

#[inline(always)]
fn hamilton<L: Lanes>([ax, ay, az, aw]: Reals<L>, [bx, by, bz, bw]: Reals<L>) -> Reals<L> {
    [
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    ]
}

/// `a·p + b·q`.
#[inline(always)]
fn mix<L: Lanes>(mut a: Reals<L>, p: Real<L>, b: Reals<L>, q: Real<L>) -> Reals<L> {
    for i in 0..4 {
        a[i] = a[i] * p + b[i] * q;
    }
    a
}

/// `v` with the length 2^20, and where it had none.
#[inline(always)]
fn unit_length<L: Lanes, const N: usize>(v: [Real<L>; N]) -> ([Real<L>; N], L::Mask) {
    let (square, least) = (Real::dot(v, v), Real::binary(1, 40));
    ((Real::whole(ONE.into()) / square.max(least).sqrt()).times(v), square.le(least))
}

/// The scalar functions round components that are good to 2^-39.
#[inline(always)]
fn rounded<L: Lanes>(q: Reals<L>) -> Guesses<L, 4> {
    Guesses::nearest(q, Real::binary(1, 17))
}

#[inline(always)]
fn along<L: Lanes>(direction: Reals<L>) -> Guesses<L, 4> {
    let (unit, is_zero) = unit_length(direction);
    rounded(unit).doubting(is_zero)
}

/// Scaled to unit length. All zeros stay.
#[inline(always)]
pub fn normalize<L: Lanes>(q: [L; 4]) -> Guesses<L, 4> {
    rounded(unit_length(Real::of_each(q)).0)
}

/// Normalizes a length that is between 2 and 1024 units from 1.
#[inline(always)]
fn without_drift<L: Lanes>(q: Guesses<L, 4>) -> Guesses<L, 4> {
    let reals = Real::of_each(q.values);
    let drift = (Real::dot(reals, reals) - Real::whole(1 << (2 * UNIT_BITS))).abs();
    let (least, most) = (2 << (UNIT_BITS + 1), (1024 << (UNIT_BITS + 1)) - 1);
    let has_drifted = Real::whole(least).le(drift) & drift.le(Real::whole(most));
    if !has_drifted.any() {
        return q;
    }
    normalize(q.values).except(!has_drifted, q.values).doubting(q.doubt)
}

/// `a * b`.
#[inline(always)]
pub fn mul<L: Lanes>(a: [L; 4], b: [L; 4]) -> Guesses<L, 4> {
    let product = hamilton(Real::of_each(a), Real::of_each(b));
    without_drift(rounded(Real::binary(1, UNIT_BITS).times(product)))
        .doubting(is_odd(a) | is_odd(b))
}

/// Adds the step's share of `rates`, which are in raw units a second.
#[inline(always)]
fn changed<L: Lanes>(
    q: [L; 4],
    mut rates: Guesses<L, 4>,
    dt: Share,
    tier: &mut impl Tier<L>,
) -> Guesses<L, 4> {
    for (value, component) in rates.values.iter_mut().zip(q) {
        *value = component + dt.of(*value, tier);
    }
    without_drift(rates).doubting(is_odd(q))
}

/// Turns by one tick of `times` an angular velocity, up to half a radian about each axis. The
/// scalar function's square of that angle errs by `hz / 2^49` of itself.
#[inline(always)]
pub fn integrate<L: Lanes>(
    q: [L; 4],
    velocity: [L; 3],
    times: u32,
    dt: Share,
    tier: &mut impl Tier<L>,
) -> Guesses<L, 4> {
    let hz = Real::whole(dt.hz().into());
    let speeds = velocity[0].abs().max_u(velocity[1].abs()).max_u(velocity[2].abs());
    let most = (u64::from(dt.hz()) * SCALE as u64 / 2).min(i32::MAX as u64) as u32;
    let is_fast = speeds.above(L::splat_u(most / times.max(1)));

    let halved = Real::whole(times.into()) / Real::whole(2 * i64::from(SCALE));
    let half_rates = halved.times(Real::of_each(velocity));
    let square =
        (Real::dot(half_rates, half_rates) * (Real::whole(1) / (hz * hz))).min(Real::whole(1));
    let [x, y, z] = square.alternating_series(2, 8).times(half_rates);
    let w = square * (hz * Real::binary(-1, 1)) * square.alternating_series(3, 8);
    let margin = Real::binary(1, 16) + hz * hz * Real::binary(1, 29);
    let rates = Guesses::nearest(hamilton([x, y, z, w], Real::of_each(q)), margin);
    changed(q, rates, dt, tier).doubting(is_fast).except(speeds.eq(L::zero()), q)
}

/// The two ends of a blend, with `to` on the side that is nearer.
struct Ends<L: Lanes> {
    from: Reals<L>,
    to: Reals<L>,
    doubt: L::Mask,
}

impl<L: Lanes> Ends<L> {
    #[inline(always)]
    fn new(from: [L; 4], mut to: [L; 4]) -> Self {
        let (doubt, from) = (is_odd(from) | is_odd(to), Real::of_each(from));
        let is_near = Real::whole(0).le(Real::dot(from, Real::of_each(to)));
        for component in &mut to {
            *component = is_near.select(*component, L::zero() - *component);
        }
        Self { from, to: Real::of_each(to), doubt }
    }

    /// The point at `part` of the way, from 0 to 1, at some length. A spherical blend needs the very
    /// arc that the scalar function finds from the two chords.
    #[inline(always)]
    fn at(&mut self, part: Real<L>, is_spherical: bool) -> Reals<L> {
        let (one, mut weights) = (Real::whole(1), [Real::whole(1) - part, part]);
        if is_spherical {
            let short = mix(self.from, one, self.to, Real::whole(-1));
            let long = mix(self.from, one, self.to, one);
            let (short, long) = (Real::dot(short, short).sqrt(), Real::dot(long, long).sqrt());
            let half_arc = angle_of_point(short, long, L::Mask::every(false));
            self.doubt = self.doubt | half_arc.doubt | long.le(Real::whole(1 << 16));
            // An arc too short to matter gives the weights of a straight line.
            let arc = Real::of(half_arc.values[0]).max(Real::binary(1, 8));
            for weight in &mut weights {
                *weight = (*weight * arc * (Real::radians_per_unit() * Real::whole(2))).sin();
            }
        }
        mix(self.from, weights[0], self.to, weights[1])
    }
}

/// `nlerp` or `slerp` by a `FixedUnit` from 0 to 1.
#[inline(always)]
pub fn blend<L: Lanes>(from: [L; 4], to: [L; 4], t: L, is_spherical: bool) -> Guesses<L, 4> {
    let (mut ends, within) = (Ends::new(from, to), t.min_u(L::splat(ONE)));
    let point = ends.at(Real::of(within) * Real::binary(1, UNIT_BITS), is_spherical);
    along(point).doubting(ends.doubt | !within.eq(t))
}

/// The same by one tick of `times` a `Fixed32` rate. Between near unit lengths, the scalar
/// function's change is good to 2^-37.
#[inline(always)]
pub fn approach<L: Lanes>(
    [from, to]: [[L; 4]; 2],
    rate: L,
    is_spherical: bool,
    times: u32,
    dt: Share,
    tier: &mut impl Tier<L>,
) -> Guesses<L, 4> {
    let (mut ends, hz) = (Ends::new(from, to), Real::whole(dt.hz().into()));
    let most = (u64::from(dt.hz()) * SCALE as u64).min(i32::MAX as u64) as u32 / times.max(1);
    let within = rate.min_u(L::splat_u(most));
    let part = Real::of(within) * (Real::whole(times.into()) / (hz * Real::whole(SCALE.into())));
    let (start, end) = (unit_length(ends.from).0, unit_length(ends.at(part, is_spherical)).0);
    let shorter = Real::dot(ends.from, ends.from).min(Real::dot(ends.to, ends.to));
    let longer = Real::dot(ends.from, ends.from).max(Real::dot(ends.to, ends.to));
    let is_uneven = shorter.le(Real::whole(15 << 36)) | Real::whole(17 << 36).le(longer);
    let margin = hz * Real::binary(1, 17) + Real::binary(1, 19);
    let rates = Guesses::nearest(mix(end, hz, start, Real::whole(0) - hz), margin);
    changed(from, rates, dt, tier).doubting(ends.doubt | is_uneven | !within.eq(rate))
}

/// The sine and the cosine of half an angle, taken the short way.
#[inline(always)]
fn of_half<L: Lanes>(angle: L) -> (Real<L>, Real<L>) {
    // Negated, half a turn converts as positive.
    let half = Real::of(L::zero() - angle) * (Real::radians_per_unit() * Real::binary(-1, 1));
    (half.sin(), half.cos())
}

/// Right-handed about an axis of any length.
#[inline(always)]
pub fn from_axis_angle<L: Lanes>(axis: [L; 3], angle: L) -> Guesses<L, 4> {
    let ((axis, is_zero), (sin, cos)) = (unit_length(Real::of_each(axis)), of_half(angle));
    let [x, y, z] = sin.times(axis);
    rounded([x, y, z, cos * Real::whole(ONE.into())]).doubting(is_zero)
}

/// About the x axis, then the y axis, then the z axis.
#[inline(always)]
pub fn from_euler<L: Lanes>([x, y, z]: [L; 3]) -> Guesses<L, 4> {
    let ((sx, cx), (sy, cy), (sz, cz)) = (of_half(x), of_half(y), of_half(z));
    let (ss, sc, cs, cc) = (sz * sy, sz * cy, cz * sy, cz * cy);
    let q = [cc * sx - ss * cx, cs * cx + sc * sx, sc * cx - cs * sx, cc * cx + ss * sx];
    rounded(Real::whole(ONE.into()).times(q))
}

/// An entry of the matrix, from half of it at the scale of a product.
#[inline(always)]
fn entry<L: Lanes>(half: L::Wide) -> L {
    const DROPPED: u32 = 2 * UNIT_BITS - 1 - MATRIX_BITS;
    (half + L::Wide::splat(1 << (DROPPED - 1)) - half.shr(63)).shr(DROPPED).low()
}

/// The rows of `v + 2w(u × v) + 2u × (u × v)`, and where a component has saturated. It is exact.
#[inline(always)]
pub fn matrix<L: Lanes>(mut q: [L; 4]) -> ([[L; 3]; 3], L::Mask) {
    let mut saturated = L::Mask::every(false);
    for component in &mut q {
        let within = component.min(L::splat(LARGEST_COMPONENT)).max(L::splat(-LARGEST_COMPONENT));
        (saturated, *component) = (saturated | !within.eq(*component), within);
    }
    let ([x, y, z, w], half) = (q, L::Wide::splat(1 << (2 * UNIT_BITS - 1)));
    let (xx, yy, zz) = (x.wide_mul(x), y.wide_mul(y), z.wide_mul(z));
    let (xy, xz, yz) = (x.wide_mul(y), x.wide_mul(z), y.wide_mul(z));
    let (wx, wy, wz) = (w.wide_mul(x), w.wide_mul(y), w.wide_mul(z));
    let rows = [
        [entry::<L>(half - yy - zz), entry::<L>(xy - wz), entry::<L>(xz + wy)],
        [entry::<L>(xy + wz), entry::<L>(half - xx - zz), entry::<L>(yz - wx)],
        [entry::<L>(xz - wy), entry::<L>(yz + wx), entry::<L>(half - xx - yy)],
    ];
    (rows, saturated)
}

/// `v` times a result of [`matrix`], whose saturation counts once for each element.
#[inline(always)]
pub fn rotate<L: Lanes>(
    v: [L; 3],
    (rows, saturated): ([[L; 3]; 3], L::Mask),
    tier: &mut impl Tier<L>,
) -> [L; 3] {
    tier.saturate(saturated, v[0], v[0]);
    let mut rotated = v;
    for (component, row) in rotated.iter_mut().zip(rows) {
        *component = Products::dot(v, row).shift_nearest(MATRIX_BITS, tier);
    }
    rotated
}
