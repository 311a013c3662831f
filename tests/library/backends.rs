//! Which backends the library offers and chooses, so that no other test skips one unseen.

use crate::DEFAULT_BACKEND;
use tnx_fixed::{Backend, Error};

/// The vector backends that this CPU and build must offer, and the one to choose, from CPUID itself.
#[cfg(target_arch = "x86_64")]
fn expected() -> (Vec<Backend>, Backend) {
    use std::arch::x86_64::{__cpuid_count, _xgetbv};
    let has = |word: u32, bits: &[u32]| bits.iter().all(|bit| word >> bit & 1 == 1);
    #[allow(unused_unsafe)]
    // SAFETY: every x86-64 CPU has CPUID. Newer Rust knows that.
    let [highest, basic, extended] = [0, 1, 7].map(|leaf| unsafe { __cpuid_count(leaf, 0) });
    // POPCNT, OSXSAVE and AVX.
    if highest.eax < 7 || !has(basic.ecx, &[23, 27, 28]) {
        return (vec![], Backend::Scalar);
    }
    // SAFETY: OSXSAVE says that it may run. It tells which registers the system saves.
    let saved = unsafe { _xgetbv(0) } as u32;
    let avx2 = has(saved, &[1, 2]) && has(extended.ebx, &[5]);
    // F, DQ, CD, BW and VL.
    let avx512 = has(saved, &[5, 6, 7]) && has(extended.ebx, &[16, 17, 28, 30, 31]);
    let vbmi2 = has(extended.ecx, &[6]);
    match (avx2, avx512, vbmi2) {
        (false, ..) => (vec![], Backend::Scalar),
        (true, false, _) => (vec![Backend::Avx2], Backend::Avx2),
        (true, true, false) => (vec![Backend::Avx2, Backend::Avx512], Backend::Avx2),
        (true, true, true) => (vec![Backend::Avx2, Backend::Avx512], Backend::Avx512),
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn expected() -> (Vec<Backend>, Backend) {
    if cfg!(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little")) {
        (vec![Backend::Neon], Backend::Neon)
    } else if cfg!(all(target_arch = "wasm32", target_feature = "simd128")) {
        (vec![Backend::Simd128], Backend::Simd128)
    } else {
        (vec![], Backend::Scalar)
    }
}

#[test]
fn the_backends_that_this_cpu_can_run_are_supported_and_the_others_refused() {
    for backend in Backend::ALL {
        let can_run = backend == Backend::Scalar || expected().0.contains(&backend);
        assert_eq!(backend.is_supported(), can_run, "{backend:?}");
        if !can_run {
            assert_eq!(backend.activate(), Err(Error::UnsupportedBackend));
        }
    }
}

#[test]
fn the_fastest_backend_is_the_default() {
    assert_eq!(*DEFAULT_BACKEND, expected().1);
    // The test matrix names it too, which shows that its emulator and build flags took effect.
    if let Some(name) = option_env!("TNX_EXPECT_BACKEND") {
        assert_eq!(DEFAULT_BACKEND.name().to_str(), Ok(name));
    }
}
