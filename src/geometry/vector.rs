use super::components::{self, WideSquare, determinant};
use crate::math::precise;
use crate::number::{Raw, sum_over, text};
use crate::rounding::unscale_narrow;
use crate::{Angle, Error, FixedUnit, Number};
use core::fmt;
use core::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

/// A vector in the plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Vec2<T> {
    /// The first component.
    pub x: T,
    /// The second component.
    pub y: T,
}

/// A vector in space.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Vec3<T> {
    /// The first component.
    pub x: T,
    /// The second component.
    pub y: T,
    /// The third component.
    pub z: T,
}

macro_rules! vector_operators {
    ($name:ident $axes:tt, $($kind:ident $trait:ident::$method:ident $assign:ident::$assign_method:ident),*) => {$(
        vector_operators!($kind $name $axes $trait::$method);

        impl<T: Copy, Rhs> $assign<Rhs> for $name<T> where Self: $trait<Rhs, Output = Self> {
            #[inline]
            fn $assign_method(&mut self, other: Rhs) {
                *self = (*self).$method(other);
            }
        }
    )*};
    (pairwise $name:ident [$($axis:ident),*] $trait:ident::$method:ident) => {
        /// With a vector of the same type, or of its per-tick quantities.
        impl<T: $trait<U>, U> $trait<$name<U>> for $name<T> {
            type Output = $name<T::Output>;
            #[inline]
            fn $method(self, other: $name<U>) -> Self::Output {
                $name { $($axis: self.$axis.$method(other.$axis)),* }
            }
        }
    };
    (scaling $name:ident [$($axis:ident),*] $trait:ident::$method:ident) => {
        /// By a number, an integer, a time step or a per-tick quantity: whatever a component takes.
        impl<T: $trait<By>, By: Copy> $trait<By> for $name<T> {
            type Output = $name<<T as $trait<By>>::Output>;
            #[inline]
            fn $method(self, by: By) -> Self::Output {
                $name { $($axis: $trait::<By>::$method(self.$axis, by)),* }
            }
        }
    };
}

macro_rules! vector {
    ($name:ident, $len:literal, [$($axis:ident),*]) => {
        impl<T: Copy> $name<T> {
            /// The vector with these components.
            #[inline]
            pub const fn new($($axis: T),*) -> Self {
                Self { $($axis),* }
            }

            /// The vector with these components.
            #[inline]
            pub const fn from_array([$($axis),*]: [T; $len]) -> Self {
                Self { $($axis),* }
            }

            /// The components in order.
            #[inline]
            pub const fn to_array(self) -> [T; $len] {
                [$(self.$axis),*]
            }
        }

        /// Unless a method gives a bound, it rounds the exact value once, to nearest, and is right
        /// whenever the answer fits. `U` is the vector's own number type or [`FixedUnit`].
        impl<T: Number> $name<T> {
            /// The same vector in another number type.
            #[inline]
            pub fn convert<To: Number>(self) -> $name<To> {
                $name::from_array(self.to_array().map(T::convert))
            }

            /// Reads numbers between commas, semicolons or blanks, as in `(1, -2.5)`. The brackets may
            /// be of any kind or left out, and a number may have its axis as a label: `x=1 y=-2.5`.
            pub fn parse(text: &[u8]) -> Result<Self, Error> {
                text::components::parse(text).map(Self::from_array)
            }

            /// The dot product.
            #[inline]
            pub fn dot<U: Number>(self, other: $name<U>) -> T where T: Mul<U, Output = T> {
                components::dot(self.to_array(), other.to_array())
            }

            /// The length.
            #[inline]
            pub fn length(self) -> T {
                components::length(self.to_array())
            }

            /// The length squared. A `Fixed32` holds it up to a length of 463.
            #[inline]
            pub fn length_squared(self) -> T {
                self.dot(self)
            }

            /// The length squared, exactly.
            #[inline]
            pub fn length_squared_wide(self) -> WideSquare {
                WideSquare::sum(self.to_array())
            }

            /// The distance between two points.
            #[inline]
            pub fn distance(self, other: Self) -> T {
                components::distance(self.to_array(), other.to_array())
            }

            /// `self + (to - self)·t`.
            #[inline]
            pub fn lerp(self, to: Self, t: T) -> Self {
                Self { $($axis: crate::number::lerp(self.$axis, to.$axis, t)),* }
            }

            /// The smaller of each component.
            #[inline]
            pub fn min(self, other: Self) -> Self {
                Self { $($axis: self.$axis.min(other.$axis)),* }
            }

            /// The larger of each component.
            #[inline]
            pub fn max(self, other: Self) -> Self {
                Self { $($axis: self.$axis.max(other.$axis)),* }
            }

            /// `self.max(low).min(high)`.
            #[inline]
            pub fn clamp(self, low: Self, high: Self) -> Self {
                self.max(low).min(high)
            }

            /// The magnitude of each component.
            #[inline]
            pub fn abs(self) -> Self {
                self.max(-self)
            }

            /// Each component times that of `other`, rounded as `*` rounds.
            #[inline]
            pub fn mul_each<U: Number>(self, other: $name<U>) -> Self where T: Mul<U, Output = T> {
                Self { $($axis: Mul::<U>::mul(self.$axis, other.$axis)),* }
            }

            /// The direction, with each component within 1 unit, or `None` for the zero vector.
            #[inline]
            pub fn normalize(self) -> Option<$name<T::Direction>> {
                components::normalize(self.to_array()).map($name::from_array)
            }

            /// The part along the unit vector `normal`.
            #[inline]
            pub fn project_onto<U: Number>(self, normal: $name<U>) -> Self where T: Mul<U, Output = T> {
                Self::from_array(components::mix_with_projection(self.to_array(), normal.to_array(), 0, 1))
            }

            /// What is left without the part along the unit vector `normal`.
            #[inline]
            pub fn slide_along<U: Number>(self, normal: $name<U>) -> Self where T: Mul<U, Output = T> {
                Self::from_array(components::mix_with_projection(self.to_array(), normal.to_array(), 1, -1))
            }

            /// The mirror image in a surface with the unit vector `normal`.
            #[inline]
            pub fn reflect<U: Number>(self, normal: $name<U>) -> Self where T: Mul<U, Output = T> {
                Self::from_array(components::mix_with_projection(self.to_array(), normal.to_array(), 1, -2))
            }

            /// Shortens it to at most `limit`, cutting each component toward zero. A negative limit
            /// gives the zero vector, counted.
            #[inline]
            pub fn clamp_length(self, limit: T) -> Self {
                Self::from_array(components::clamp_length(self.to_array(), limit))
            }

            /// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
            #[inline]
            pub fn angle_between(self, other: Self) -> Angle {
                let in_space = |v: Self| core::array::from_fn(|i| v.to_array().get(i).copied().unwrap_or_default());
                components::angle_between(in_space(self), in_space(other))
            }
        }

        impl<T: Number> core::str::FromStr for $name<T> {
            type Err = Error;
            fn from_str(text: &str) -> Result<Self, Error> {
                Self::parse(text.as_bytes())
            }
        }

        /// Such as `(1, -2.5)`. A width or a precision applies to each component.
        impl<T: fmt::Display> fmt::Display for $name<T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                for (before, component) in ["(", ", ", ", "].into_iter().zip([$(&self.$axis),*]) {
                    f.write_str(before)?;
                    component.fmt(f)?;
                }
                f.write_str(")")
            }
        }

        impl<T: Neg<Output = T>> Neg for $name<T> {
            type Output = Self;
            #[inline]
            fn neg(self) -> Self {
                Self { $($axis: -self.$axis),* }
            }
        }

        vector_operators!(
            $name [$($axis),*],
            pairwise Add::add AddAssign::add_assign,
            pairwise Sub::sub SubAssign::sub_assign,
            scaling Mul::mul MulAssign::mul_assign,
            scaling Div::div DivAssign::div_assign
        );
    };
}

vector!(Vec2, 2, [x, y]);
vector!(Vec3, 3, [x, y, z]);

impl<T: Number> Vec2<T> {
    /// The z component of the cross product: positive if `other` is counter-clockwise.
    #[inline]
    pub fn cross<U: Number>(self, other: Vec2<U>) -> T
    where
        T: Mul<U, Output = T>,
    {
        determinant(self.to_array(), other.to_array())
    }

    /// A quarter turn counter-clockwise, exactly.
    #[inline]
    pub fn perpendicular(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// Counter-clockwise by `angle`, over its [`FixedUnit`] sine and cosine. For
    /// [`FixedFine`](crate::FixedFine) it is within 1 unit plus 2^-48 of the length.
    #[inline]
    pub fn rotate(self, angle: Angle) -> Self {
        if T::IS_FINE {
            let (sin, cos) = precise::sin_cos(u64::from(angle.to_bits()) << 32);
            return self.rotate_wide::<{ 1 << 62 }>(sin, cos);
        }
        let (sin, cos) = angle.sin_cos::<FixedUnit>();
        let [x, y] = self.to_array().map(T::raw);
        // Short of 2^41 units, which is any `Fixed32`, the sums fit 64 bits.
        if [x, y].iter().all(|&component| component << 22 >> 22 == component) {
            let sums = [x * cos.raw() - y * sin.raw(), x * sin.raw() + y * cos.raw()];
            return Self::from_array(
                sums.map(|sum| T::saturating(unscale_narrow(sum, FixedUnit::ONE_RAW).into())),
            );
        }
        self.rotate_wide::<{ FixedUnit::ONE_RAW }>(sin.raw(), cos.raw())
    }

    /// Kept apart, so that it does not crowd the registers of a loop over `rotate`.
    #[cold]
    #[inline(never)]
    fn rotate_wide<const ONE: i64>(self, sin: i64, cos: i64) -> Self {
        let [x, y, sin, cos] = [self.x.raw(), self.y.raw(), sin, cos].map(i128::from);
        Self::new(sum_over([x * cos, -y * sin], ONE), sum_over([x * sin, y * cos], ONE))
    }
}

impl<T: Number> Vec3<T> {
    /// The cross product, right-handed.
    #[inline]
    pub fn cross<U: Number>(self, other: Vec3<U>) -> Self
    where
        T: Mul<U, Output = T>,
    {
        Self::new(
            determinant([self.y, self.z], [other.y, other.z]),
            determinant([self.z, self.x], [other.z, other.x]),
            determinant([self.x, self.y], [other.x, other.y]),
        )
    }
}
