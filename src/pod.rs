//! `bytemuck` support: every value type can be cast to and from bytes.

#![allow(unsafe_code)]

use crate::motion::{Damped, DampedAngle, Key};
use crate::shapes::{Aabb, Capsule, Hit, Plane, Ray, Segment, Sphere, Triangle};
use crate::{
    Angle, Fixed32, Fixed64, FixedFine, FixedUnit, Mat3, Quat, Random, Spin, Transform, Vec2, Vec3,
};
use bytemuck::{Pod, Zeroable};

macro_rules! pod {
    ($([$($generics:tt)*] $type:ty),*) => {$(
        // SAFETY: `repr(C)` or transparent over `Pod` fields of one alignment, so it has no
        // padding and no invalid bit pattern.
        unsafe impl<$($generics)*> Zeroable for $type {}
        // SAFETY: as above.
        unsafe impl<$($generics)*> Pod for $type {}
    )*};
}

pod!([] Fixed32, [] FixedUnit, [] Fixed64, [] FixedFine, [] Angle, [] Spin, [] Quat, [] Random, [T: Pod] Vec2<T>, [T: Pod] Vec3<T>);
pod!([] Mat3, [] Transform, [] Ray, [] Hit, [] Plane, [] Sphere, [] Aabb, [] Triangle, [] Capsule, [] Segment);
pod!([V: Pod] Damped<V>, [] DampedAngle, [] Key<Fixed32>, [] Key<Angle>, [] Key<Vec2<Fixed32>>, [] Key<Vec3<Fixed32>>);
