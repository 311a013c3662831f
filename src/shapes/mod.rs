//! Rays, closest points and overlaps, right at every size and anywhere in `Fixed32`'s range.
//!
//! ```
//! use tnx_fixed::shapes::{Ray, Sphere};
//! use tnx_fixed::{Fixed32, Vec3, fixed32};
//!
//! let center = Vec3::new(fixed32!(18), Fixed32::ZERO, fixed32!(24));
//! let ray = Ray { origin: Vec3::default(), direction: center.normalize().unwrap() };
//! let hit = Sphere { center, radius: fixed32!(0.15) }.raycast(ray).unwrap();
//! assert_eq!(hit.distance, fixed32!(29.85));
//! ```
//!
//! - Hit or miss, and overlap, are exact for the numbers given. Touching counts.
//! - Spheres, boxes and capsules are solid. A point inside is its own closest point, and a ray
//!   that starts inside hits at once: see [`Hit`].
//! - A negative radius, or a box whose `min` is above its `max`, is an empty shape. Nothing hits or
//!   overlaps it. Asked for a closest point, it gives back the point, counted.
//! - A segment may be a point, and a triangle a segment.
//! - Bounds are in units of the last place, for each component. Mirroring the inputs mirrors the
//!   result exactly, and moving them all together moves it exactly.

#[macro_use]
mod exact;
mod big;
mod root;

mod ray;

mod aabb;
mod capsule;
mod plane;
mod segment;
mod sphere;
mod triangle;

pub use aabb::Aabb;
pub use capsule::Capsule;
pub use plane::Plane;
pub use ray::{Hit, Ray};
pub use segment::Segment;
pub use sphere::Sphere;
pub use triangle::Triangle;

type Point = crate::Vec3<crate::Fixed32>;
type Direction = crate::Vec3<crate::FixedUnit>;

/// Positions on the way to a result keep this many bits below the unit.
const FINE_BITS: u32 = 8;

macro_rules! limited_raycasts {
    ($($shape:ty),*) => {$(
        impl $shape {
            /// [`Self::raycast`], but a hit beyond `max_distance` is a miss.
            #[inline]
            pub fn raycast_within(self, ray: Ray, max_distance: crate::Fixed32) -> Option<Hit> {
                self.raycast(ray).filter(|hit| hit.distance <= max_distance)
            }
        }
    )*};
}

limited_raycasts!(Plane, Sphere, Aabb, Triangle, Capsule);
