//! The library against an independent model. One binary, so that cross builds link it once.

#![allow(unsafe_code, clippy::disallowed_types, clippy::float_arithmetic)]

mod exports;
mod inputs;
mod model;
mod scalar_program;
mod truth;

mod backends;
mod bounds;
mod cases;
mod conformance;
mod fields;
mod guesses;
mod lockstep;
mod motion;
mod per_tick;
mod programs;
#[cfg(not(target_family = "wasm"))]
mod properties;
mod rare_products;
mod rotations;
mod shapes;
mod sweeps;
mod text;
mod upload;

use std::sync::{LazyLock, Mutex};
use tnx_fixed::Backend;

/// The backend that the library chose by itself, before any test activated one.
static DEFAULT_BACKEND: LazyLock<Backend> = LazyLock::new(Backend::active);

/// With this, the sixteen-lane paths run on a CPU without AVX-512 too.
const TEST_BACKENDS: &[Backend] = &[
    #[cfg(feature = "__test_lanes")]
    Backend::Portable16,
];

/// Runs `test` on each backend that this CPU has. The choice is global, so such tests take turns.
fn on_each_backend(mut test: impl FnMut(Backend)) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    LazyLock::force(&DEFAULT_BACKEND);
    let supported = Backend::ALL.into_iter().filter(|backend| backend.is_supported());
    for backend in supported.chain(TEST_BACKENDS.iter().copied()) {
        backend.activate().unwrap();
        assert_eq!(Backend::active(), backend);
        test(backend);
    }
}

/// The result of `work`, and how many saturations it counted.
fn counting<T>(work: impl FnOnce() -> T) -> (T, u64) {
    tnx_fixed::reset_saturations();
    (work(), tnx_fixed::saturations())
}
