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
    /// Sixteen lanes on x86-64.
    Avx512,
    #[cfg(feature = "__test_lanes")]
    #[doc(hidden)]
    Portable16,
}

impl Backend {
    /// Every backend, whether or not it can run here.
    pub const ALL: [Self; 5] = [Self::Scalar, Self::Avx2, Self::Avx512, Self::Neon, Self::Simd128];

    /// `scalar`, `avx2`, `avx512`, `neon` or `simd128`.
    pub const fn name(self) -> &'static CStr {
        match self {
            Self::Scalar => c"scalar",
            Self::Avx2 => c"avx2",
            Self::Avx512 => c"avx512",
            Self::Neon => c"neon",
            Self::Simd128 => c"simd128",
            #[cfg(feature = "__test_lanes")]
            Self::Portable16 => c"portable16",
        }
    }

    /// Whether this CPU and this build can run it.
    pub fn is_supported(self) -> bool {
        self == Self::Scalar || is_detected(self)
    }

    /// The backend that field calls use: the fastest supported, until another is activated.
    #[inline]
    pub fn active() -> Self {
        vector_backend(decided_state()).unwrap_or(Self::Scalar)
    }

    /// Makes all threads use this backend. Calls under way may change over, with the same result.
    pub fn activate(self) -> Result<(), Error> {
        if !self.is_supported() {
            return Err(Error::UnsupportedBackend);
        }
        STATE.store(self as u8, Relaxed);
        Ok(())
    }

    /// Whether it is supported, and faster than those before it in [`Self::ALL`].
    fn is_worthwhile(self) -> bool {
        // The first CPUs with AVX-512, Skylake-X to Cooper Lake, lower their clock to run it. They
        // lack VBMI2, which Ice Lake, Zen 4 and their successors have.
        #[cfg(target_arch = "x86_64")]
        if self == Self::Avx512 && !std::arch::is_x86_feature_detected!("avx512vbmi2") {
            return false;
        }
        self.is_supported()
    }
}

/// `UNDECIDED`, or a supported backend as a number.
static STATE: AtomicU8 = AtomicU8::new(UNDECIDED);
const UNDECIDED: u8 = u8::MAX;

#[inline(always)]
fn decided_state() -> u8 {
    if STATE.load(Relaxed) == UNDECIDED {
        decide();
    }
    STATE.load(Relaxed)
}

#[cold]
#[inline(never)]
fn decide() {
    let best = Backend::ALL.into_iter().rfind(|backend| backend.is_worthwhile());
    // Losing this race means that another thread has decided, which stands.
    let _ =
        STATE.compare_exchange(UNDECIDED, best.unwrap_or(Backend::Scalar) as u8, Relaxed, Relaxed);
}

/// Work that is generic over the backend.
pub trait Job {
    type Output;

    /// At least the length of the call. Short calls run on a narrower backend, and if this is a
    /// constant, the wider one needs no code for the job.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    fn most_elements(&self) -> usize;

    /// Must be `#[inline(always)]`.
    fn run<L: Lanes>(&self) -> Self::Output;
}

/// Runs `job` on the active backend.
#[inline(always)]
pub fn dispatch<J: Job>(job: &J) -> J::Output {
    // SAFETY: the value comes from `STATE`.
    unsafe { run_on_vectors(STATE.load(Relaxed), job) }.unwrap_or_else(|| run_scalar_or_first(job))
}

#[inline(never)]
fn run_scalar_or_first<J: Job>(job: &J) -> J::Output {
    // SAFETY: the value comes from `STATE`.
    match unsafe { run_on_vectors(decided_state(), job) } {
        Some(output) => output,
        None => job.run::<Scalar>(),
    }
}

/// Takes a row for each vector backend: the builds that have it, its type and module, the x86
/// features that it needs, and any narrower backend that it hands short jobs to.
macro_rules! vector_backends {
    ($(
        #[$cfg:meta] $backend:ident in $module:ident needs [$($feature:tt),*]
        $(, below $least:literal elements $narrower:ident)?;
    )*) => {
        $(#[$cfg]
        mod $module {
            /// # Safety
            /// The CPU must have the features.
            #[inline(never)]
            $(#[target_feature(enable = $feature)])*
            pub unsafe fn run<J: super::Job>(job: &J) -> J::Output {
                $(if job.most_elements() < $least {
                    // SAFETY: the row's features include those of the narrower backend.
                    return unsafe { super::$narrower::run(job) };
                })?
                job.run::<crate::lanes::$module::$backend>()
            }
        })*

        fn is_detected(backend: Backend) -> bool {
            match backend {
                $(#[$cfg] Backend::$backend => true $(&& std::arch::is_x86_feature_detected!($feature))*,)*
                _ => false,
            }
        }

        #[inline(always)]
        fn vector_backend(state: u8) -> Option<Backend> {
            match state {
                $(#[$cfg] _ if state == Backend::$backend as u8 => Some(Backend::$backend),)*
                _ => None,
            }
        }

        /// Runs `job`, unless `state` is undecided or the scalar backend.
        ///
        /// # Safety
        /// `state` must come from `STATE`.
        #[inline(always)]
        #[allow(unused_variables)] // Some targets have no vector backend.
        unsafe fn run_on_vectors<J: Job>(state: u8, job: &J) -> Option<J::Output> {
            $(#[$cfg]
            if state == Backend::$backend as u8 {
                // SAFETY: only a backend whose features have been detected gets into `STATE`.
                return Some(unsafe { $module::run(job) });
            })*
            None
        }
    };
}

vector_backends! {
    #[cfg(target_arch = "x86_64")]
    Avx2 in avx2 needs ["avx2", "popcnt"];
    #[cfg(target_arch = "x86_64")]
    Avx512 in avx512 needs ["avx2", "popcnt", "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl"],
        below 32 elements avx2;
    #[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
    Neon in neon needs [];
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128 in simd128 needs [];
    #[cfg(feature = "__test_lanes")]
    Portable16 in portable16 needs [];
}
