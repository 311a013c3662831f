use super::Point;
use super::exact::{Int, Ints, Narrow, Wide, moved, offset, size};
use crate::math::root::isqrt;
use crate::number::Raw;
use crate::{Fixed32, Vec3};

/// The straight way between two points, which may be the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Segment {
    /// One end.
    pub a: Vec3<Fixed32>,
    /// The other.
    pub b: Vec3<Fixed32>,
}

impl Segment {
    /// To nearest.
    #[inline]
    pub fn closest_point(self, point: Vec3<Fixed32>) -> Vec3<Fixed32> {
        moved(point, self.way_from(point, 0))
    }

    /// The shortest segment with its `a` on this one and its `b` on `other`, each to nearest. Where
    /// parallel segments have many, it is the one nearest to this one's `a`.
    #[inline]
    pub fn closest_points(self, other: Self) -> Self {
        exactly!(self.is_small_with(other, 0), closest_points(self, other))
    }

    /// The least distance between them, to nearest, saturated and counted.
    #[inline]
    pub fn distance(self, other: Self) -> Fixed32 {
        exactly!(self.is_small_with(other, 0), distance(self, other))
    }

    /// The way to the closest point, with this many bits below the unit.
    #[inline(always)]
    pub(super) fn way_from(self, point: Point, bits: u32) -> Ints<i128> {
        let (from, edge) = (offset(self.a, point), self.edge());
        exactly!(size([from, edge], 0) <= 30, foot(from, edge, bits))
    }

    #[inline(always)]
    pub(super) fn reaches_point(self, point: Point, reach: i64) -> bool {
        let (from, edge) = (offset(self.a, point), self.edge());
        exactly!(size([from, edge], reach) <= 29, reaches_point(from, edge, reach))
    }

    #[inline(always)]
    pub(super) fn reaches(self, other: Self, reach: i64) -> bool {
        exactly!(self.is_small_with(other, reach), reaches(self, other, reach))
    }

    #[inline(always)]
    pub(super) fn edge(self) -> Ints<i64> {
        offset(self.a, self.b)
    }

    /// The largest value is four times the square of a volume that both edges and the gap span.
    #[inline(always)]
    fn is_small_with(self, other: Self, reach: i64) -> bool {
        let edges = size([self.edge(), other.edge()], 0);
        let all = size([offset(self.a, other.a)], reach).max(edges);
        all <= 29 && 2 * edges + all <= 59
    }
}

/// A squared distance, as a fraction.
#[derive(Clone, Copy)]
pub struct Square<W> {
    numerator: W,
    denominator: W,
}

impl<W: Wide> Square<W> {
    #[inline(always)]
    fn of<N: Narrow<Wide = W>>(gap: Ints<N>) -> Self
    where
        W: From<N>,
    {
        Self { numerator: gap.square().wide(), denominator: 1i64.into() }
    }

    #[inline(always)]
    pub fn is_within(self, reach: i64) -> bool {
        self.numerator <= self.denominator * reach.times(reach).into()
    }
}

/// From the point `from` to the line through zero along `edge`, or to zero if that is no line.
#[inline(always)]
pub fn square_to_line<N: Narrow>(from: Ints<N>, edge: Ints<N>) -> Square<N::Wide> {
    let (along, length) = (from.dot(edge), edge.square());
    if length == N::ZERO {
        return Square::of(from);
    }
    Square {
        numerator: from.square().times(length) - along.times(along),
        denominator: length.wide(),
    }
}

/// From the point `from` to the segment from zero to `edge`.
#[inline(always)]
fn square_to_segment<N: Narrow>(from: Ints<N>, edge: Ints<N>) -> Square<N::Wide> {
    match from.dot(edge) {
        along if along <= N::ZERO => Square::of(from),
        along if along >= edge.square() => Square::of(from - edge),
        _ => square_to_line(from, edge),
    }
}

/// The way from the point `from` to the segment from zero to `edge`, times 2^`bits`, to nearest.
#[inline(always)]
pub fn foot<N: Narrow>(from: Ints<i64>, edge: Ints<i64>, bits: u32) -> Ints<i128> {
    let (along, length) = (from.to::<N>().dot(edge.to()), edge.to::<N>().square());
    let (from, edge) = (from * (1 << bits), edge * (1 << bits));
    if along <= N::ZERO {
        -from.wide()
    } else if along >= length {
        (edge - from).wide()
    } else {
        let way =
            edge.to::<N>().zip(from.to::<N>(), |edge, from| edge.times(along) - from.times(length));
        way.over_nearest(length.wide())
    }
}

#[inline(always)]
fn reaches_point<N: Narrow>(from: Ints<i64>, edge: Ints<i64>, reach: i64) -> bool {
    square_to_segment::<N>(from.to(), edge.to()).is_within(reach)
}

/// Where two segments come closest.
enum Closest<W> {
    /// At this end of the first.
    FirstEnd(Point),
    /// At this end of the second.
    SecondEnd(Point),
    /// At these parts of `whole` along each.
    Between { parts: [W; 2], whole: W },
}

#[inline(always)]
fn closest<N: Narrow>(first: Segment, second: Segment) -> Closest<N::Wide> {
    let (u, v) = (first.edge().to::<N>(), second.edge().to::<N>());
    let gap = offset(second.a, first.a).to::<N>();
    let (uu, uv, vv, u_gap, v_gap) = (u.square(), u.dot(v), v.square(), u.dot(gap), v.dot(gap));
    // Take the point of the first that is closest to the second's line. If what faces it there lies
    // beyond an end of the second, that end is the answer.
    let (whole, part) = (uu.times(vv) - uv.times(uv), uv.times(v_gap) - vv.times(u_gap));
    let (found, facing, length) = if part <= Int::ZERO {
        (Closest::FirstEnd(first.a), v_gap.wide(), vv.wide())
    } else if part >= whole {
        (Closest::FirstEnd(first.b), (v_gap + uv).wide(), vv.wide())
    } else {
        let facing = uu.times(v_gap) - uv.times(u_gap);
        (Closest::Between { parts: [part, facing], whole }, facing, whole)
    };
    if facing <= Int::ZERO {
        Closest::SecondEnd(second.a)
    } else if facing >= length {
        Closest::SecondEnd(second.b)
    } else {
        found
    }
}

#[inline(always)]
fn closest_points<N: Narrow>(first: Segment, second: Segment) -> Segment {
    match closest::<N>(first, second) {
        Closest::FirstEnd(a) => Segment { a, b: second.closest_point(a) },
        Closest::SecondEnd(b) => Segment { a: first.closest_point(b), b },
        Closest::Between { parts, whole } => {
            let at = |on: Segment, part| moved(on.a, (on.edge().to() * part).over_nearest(whole));
            Segment { a: at(first, parts[0]), b: at(second, parts[1]) }
        }
    }
}

#[inline(always)]
fn square_between<N: Narrow>(first: Segment, second: Segment) -> Square<N::Wide> {
    let (end, other) = match closest::<N>(first, second) {
        Closest::FirstEnd(end) => (end, second),
        Closest::SecondEnd(end) => (end, first),
        Closest::Between { whole, .. } => {
            let across = first.edge().to::<N>().cross(second.edge().to());
            let volume = across.dot(offset(first.a, second.a).to());
            return Square { numerator: volume.times(volume), denominator: whole };
        }
    };
    square_to_segment::<N>(offset(other.a, end).to(), other.edge().to())
}

#[inline(always)]
fn distance<N: Narrow>(first: Segment, second: Segment) -> Fixed32 {
    let Square { numerator, denominator } = square_between::<N>(first, second);
    let twice = isqrt((numerator << 2).over(denominator) as u128);
    Fixed32::saturating(twice.div_ceil(2).into())
}

#[inline(always)]
fn reaches<N: Narrow>(first: Segment, second: Segment, reach: i64) -> bool {
    square_between::<N>(first, second).is_within(reach)
}
