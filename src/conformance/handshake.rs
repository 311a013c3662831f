use super::arguments::Trial;
use super::{Operation, operations, scenarios};
use crate::Error;

/// Names the bits of every result. Peers and replays agree if theirs is the same.
pub const NUMERICS_VERSION: u32 = 2;

/// The crate's version as `major << 16 | minor << 8 | patch`.
pub const VERSION: u32 = {
    const fn number(digits: &str) -> u32 {
        match u32::from_str_radix(digits, 10) {
            Ok(number) => number,
            Err(_) => panic!("cargo gives decimal version numbers"),
        }
    }
    number(env!("CARGO_PKG_VERSION_MAJOR")) << 16
        | number(env!("CARGO_PKG_VERSION_MINOR")) << 8
        | number(env!("CARGO_PKG_VERSION_PATCH"))
};

/// What peers exchange before a match, to refuse it if they would disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[repr(C)]
pub struct Handshake {
    /// Computed by running every operation on the active backend.
    pub fingerprint: u64,
    /// The library's version, as `major << 16 | minor << 8 | patch`. Peers may differ in it.
    pub version: u32,
    /// The version of the bits of every result.
    pub numerics_version: u32,
    /// 1 if the caller's `SimFloat` is fixed-point, 0 if it is a float.
    pub deterministic: u32,
    /// Zero. It stands where padding would, so that every byte is defined.
    pub reserved: u32,
}

impl Handshake {
    /// Takes a few milliseconds. This thread's saturation count stays as it is.
    pub fn new(deterministic: bool) -> Self {
        // Results that are floats may follow the rounding mode, so they take part only on the way
        // back to fixed point.
        let round_trip = Operation { name: c"", call: scenarios::float_round_trip };
        let mut all = Trial::new();
        for operation in operations::with_integer_results().chain([round_trip]) {
            all.record(operation.digest_of(8));
        }
        Self {
            fingerprint: all.digest(),
            version: VERSION,
            numerics_version: NUMERICS_VERSION,
            deterministic: deterministic.into(),
            reserved: 0,
        }
    }

    /// Whether the two peers will compute the same bits, and if not, why.
    pub fn check(self, theirs: Self) -> Result<(), Error> {
        if self.deterministic != 1 || theirs.deterministic != 1 {
            Err(Error::NotDeterministic)
        } else if self.numerics_version != theirs.numerics_version {
            Err(Error::NumericsMismatch)
        } else if self.fingerprint != theirs.fingerprint {
            Err(Error::FingerprintMismatch)
        } else {
            Ok(())
        }
    }
}
