//! What rotations and shape queries must give, from raw inputs. It shares no code with the library.

mod ratio;
pub mod rotations;
pub mod shapes;

/// A true raw value, before any saturation, and how far from it a result may be.
#[derive(Clone, Copy, Debug)]
pub struct Near {
    pub value: f64,
    pub tolerance: f64,
}

impl Near {
    fn all(values: impl IntoIterator<Item = f64>, tolerance: f64) -> Vec<Self> {
        values.into_iter().map(|value| Self { value, tolerance }).collect()
    }
}

/// Whether each 32-bit result is near its true value, or near the end of the range that this passes.
pub fn accepts(truth: &[Near], results: &[i64]) -> bool {
    let near = |(near, &result): (&Near, &i64)| {
        (near.value.clamp(i32::MIN.into(), i32::MAX.into()) - result as f64).abs() <= near.tolerance
    };
    truth.len() == results.len() && truth.iter().zip(results).all(near)
}

/// How many of the results must saturate, and how many may.
pub fn saturating(truth: &[Near]) -> std::ops::RangeInclusive<u64> {
    let beyond = |side: f64| {
        let beyond =
            |near: &&Near| (near.value + 0.5).abs() + side * near.tolerance > 2f64.powi(31);
        truth.iter().filter(beyond).count() as u64
    };
    beyond(-1.0)..=beyond(1.0)
}
