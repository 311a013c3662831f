use tnx_fixed::{Fixed32, Step, field, fixed32};

fn main() -> Result<(), tnx_fixed::Error> {
    let (mut speeds, gravity) = ([Fixed32::ZERO; 100], [fixed32!(-9.81); 100]);
    for tick in 0..512 {
        field::integrate(&mut speeds, &gravity, Step::new(512, tick), None)?;
    }
    println!("fixed {}", speeds[99]);
    Ok(())
}
