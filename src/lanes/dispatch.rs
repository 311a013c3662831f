//! Picks the backend at run time.

use super::{Lanes, Scalar};
use crate::Error;
use core::ffi::CStr;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

/// A set of instructions that field calls can run on. Every backend gives the same bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// One element at a time, on any CPU.
    Scalar,
    /// Eight lanes on x86-64.
    Avx2,
    /// Four lanes on aarch64.
    Neon,
    /// Four lanes on wasm32, when built with `-C target-feature=+simd128`.
    Simd128,
}

impl Backend {
    /// Every backend, whether or not it can run here.
    pub const ALL: [Self; 4] = [Self::Scalar, Self::Avx2, Self::Neon, Self::Simd128];

    /// `scalar`, `avx2`, `neon` or `simd128`.
    pub const fn name(self) -> &'static CStr {
        match self {
            Self::Scalar => c"scalar",
            Self::Avx2 => c"avx2",
            Self::Neon => c"neon",
            Self::Simd128 => c"simd128",
        }
    }

    /// Whether this CPU and this build can run it.
    pub fn is_supported(self) -> bool {
        self == Self::Scalar || (self == vector::BACKEND && vector::detected())
    }

    /// The backend that field calls use: the fastest supported, until another is activated.
    #[inline]
    pub fn active() -> Self {
        if STATE.load(Relaxed) == UNDECIDED {
            decide();
        }
        if STATE.load(Relaxed) == VECTOR { vector::BACKEND } else { Self::Scalar }
    }

    /// Makes all threads use this backend. Calls under way may change over, with the same result.
    pub fn activate(self) -> Result<(), Error> {
        if !self.is_supported() {
            return Err(Error::UnsupportedBackend);
        }
        STATE.store(if self == Self::Scalar { SCALAR } else { VECTOR }, Relaxed);
        Ok(())
    }
}

// A target has at most one vector backend. `VECTOR` is stored only once it has been detected.
const UNDECIDED: u8 = 0;
const SCALAR: u8 = 1;
const VECTOR: u8 = 2;
static STATE: AtomicU8 = AtomicU8::new(UNDECIDED);

#[cold]
#[inline(never)]
fn decide() {
    let best = if vector::detected() { VECTOR } else { SCALAR };
    // Losing this race means that another thread has decided, which stands.
    let _ = STATE.compare_exchange(UNDECIDED, best, Relaxed, Relaxed);
}

/// Work that is generic over the backend.
pub trait Job {
    type Output;
    /// Must be `#[inline(always)]`.
    fn run<L: Lanes>(&self) -> Self::Output;
}

/// Runs `job` on the active backend.
#[inline(always)]
pub fn dispatch<J: Job>(job: &J) -> J::Output {
    if STATE.load(Relaxed) == VECTOR {
        // SAFETY: `VECTOR` means that the CPU has the backend's features.
        unsafe { vector::run(job) }
    } else {
        run_scalar_or_first(job)
    }
}

#[inline(never)]
fn run_scalar_or_first<J: Job>(job: &J) -> J::Output {
    if Backend::active() == Backend::Scalar {
        job.run::<Scalar>()
    } else {
        // SAFETY: only a detected backend becomes active.
        unsafe { vector::run(job) }
    }
}

/// Defines the module `vector` for the targets that match `cfg`.
macro_rules! vector_backend {
    (#[$cfg:meta] $(#[$features:meta])? $backend:ident, $lanes:ty, $detected:expr) => {
        #[$cfg]
        mod vector {
            use super::{Backend, Job};
            pub const BACKEND: Backend = Backend::$backend;

            pub fn detected() -> bool {
                $detected
            }

            /// # Safety
            /// `detected()` must be true.
            #[inline(never)]
            $(#[$features])?
            pub unsafe fn run<J: Job>(job: &J) -> J::Output {
                job.run::<$lanes>()
            }
        }
    };
}

vector_backend! {
    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,popcnt")]
    Avx2, crate::lanes::avx2::Avx2,
    std::arch::is_x86_feature_detected!("avx2") && std::arch::is_x86_feature_detected!("popcnt")
}
vector_backend! {
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon, crate::lanes::neon::Neon, true
}
vector_backend! {
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128, crate::lanes::simd128::Simd128, true
}
vector_backend! {
    #[cfg(not(any(
        target_arch = "x86_64",
        all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
        all(target_arch = "wasm32", target_feature = "simd128"),
    )))]
    Scalar, crate::lanes::Scalar, false
}
