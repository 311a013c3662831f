// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

/// Completes a `match` with an arm for each opcode that has a kernel in the table. `$run!` runs a
/// kernel, and `$raw(place)` is the constant that is the operand in that place.
macro_rules! with_plain_arms {
    ($run:ident, $raw:ident, $dt:ident, match $opcode:ident { $($first_arms:tt)* }) => {{
        let dt = $dt;
        match $opcode {
            $($first_arms)*
            Opcode::Copy => $run!(Same {}),
            Opcode::Add => $run!(Add {}),
            Opcode::Sub => $run!(Sub {}),
            Opcode::Abs => $run!(Abs {}),
            Opcode::Opposite => $run!(Opposite {}),
            Opcode::WrappingAdd => $run!(WrappingAdd {}),
            Opcode::WrappingSub => $run!(WrappingSub {}),
            Opcode::WrappingMul => $run!(WrappingMul {}),
            Opcode::Min => $run!(Min {}),
            Opcode::Max => $run!(Max {}),
            Opcode::MinOfMax => $run!(MinOfMax {}),
            Opcode::Less => $run!(Less {}),
            Opcode::Equal => $run!(Equal {}),
            Opcode::Not => $run!(Not {}),
            Opcode::And => $run!(And {}),
            Opcode::Or => $run!(Or {}),
            Opcode::Select => $run!(Select {}),
            Opcode::SelectLess => $run!(SelectLess {}),
            Opcode::Mul => $run!(Mul {}),
            Opcode::MulUnit => $run!(MulUnit {}),
            Opcode::Scale => {
                let k = $raw(2);
                $run!(Scale { k: Factor::new(k) })
            }
            Opcode::AddScaled => {
                let k = $raw(3);
                $run!(AddScaled { k: Factor::new(k) })
            }
            Opcode::SubScaled => {
                let k = $raw(3);
                $run!(SubScaled { k: Factor::new(k) })
            }
            Opcode::Div => $run!(Div {}),
            Opcode::DivUnit => $run!(DivUnit {}),
            Opcode::Rem => $run!(Rem {}),
            Opcode::ToUnit => $run!(ToUnit {}),
            Opcode::FromUnit => $run!(FromUnit {}),
            Opcode::Sign => $run!(Signum { one: SCALE }),
            Opcode::SignUnit => $run!(Signum { one: FixedUnit::SCALE }),
            Opcode::Floor => $run!(ToWhole { biases: FLOOR.biases(SCALE) }),
            Opcode::FloorUnit => $run!(ToWholeUnit { biases: FLOOR.biases(FixedUnit::SCALE) }),
            Opcode::Ceil => $run!(ToWhole { biases: CEILING.biases(SCALE) }),
            Opcode::CeilUnit => $run!(ToWholeUnit { biases: CEILING.biases(FixedUnit::SCALE) }),
            Opcode::Round => $run!(ToWhole { biases: NEAREST.biases(SCALE) }),
            Opcode::RoundUnit => $run!(ToWholeUnit { biases: NEAREST.biases(FixedUnit::SCALE) }),
            Opcode::Sqrt => $run!(Sqrt {}),
            Opcode::SqrtUnit => $run!(SqrtUnit {}),
            Opcode::Lerp => $run!(Lerp {}),
            Opcode::LerpUnit => $run!(LerpUnit {}),
            Opcode::Step => $run!(Step { dt }),
            Opcode::LeftOut => $run!(LeftOut { dt }),
            Opcode::AddStep => $run!(AddStep { dt }),
            Opcode::SubStep => $run!(SubStep { dt }),
            Opcode::Advance => {
                let k = $raw(4);
                $run!(Advance { k: Factor::new(k), dt })
            }
            Opcode::AdvanceScaled => {
                let k = $raw(4);
                $run!(AdvanceScaled { k: Factor::new(k), dt })
            }
            Opcode::ExpRate => $run!(ExpRate { hz: dt.hz() }),
            Opcode::PowRate => $run!(PowRate { hz: dt.hz() }),
            Opcode::Rsqrt => $run!(Rsqrt {}),
            Opcode::Exp => $run!(Exp {}),
            Opcode::Exp2 => $run!(Exp2 {}),
            Opcode::Log => $run!(Log {}),
            Opcode::Log2 => $run!(Log2 {}),
            Opcode::Pow => $run!(Pow {}),
            Opcode::Sin => $run!(Sin {}),
            Opcode::Cos => $run!(Cos {}),
            Opcode::SinCos => $run!(SinCos {}),
            Opcode::Tan => $run!(Tan {}),
            Opcode::Asin => $run!(Asin {}),
            Opcode::Acos => $run!(Acos {}),
            Opcode::Atan2 => $run!(Atan2 {}),
            Opcode::Hypot => $run!(Hypot {}),
            Opcode::AngleSin => $run!(AngleSin {}),
            Opcode::AngleCos => $run!(AngleCos {}),
            Opcode::AngleSinCos => $run!(AngleSinCos {}),
            Opcode::AngleAtan2 => $run!(AngleAtan2 {}),
            Opcode::Length => $run!(Length {}),
            Opcode::Distance => $run!(Distance {}),
            Opcode::Dot => $run!(Dot {}),
            Opcode::DotUnit => $run!(DotUnit {}),
            Opcode::Cross => $run!(Cross {}),
            Opcode::CrossUnit => $run!(CrossUnit {}),
            Opcode::Normalize => $run!(Normalize {}),
            Opcode::Rotate => {
                let qx = $raw(6);
                let qy = $raw(7);
                let qz = $raw(8);
                let qw = $raw(9);
                $run!(Rotate { matrix: Quat::from_array([qx, qy, qz, qw].map(FixedUnit)).matrix() })
            }
            Opcode::RotateEach => $run!(RotateEach {}),
            Opcode::Determinant => $run!(Determinant {}),
            Opcode::DeterminantUnit => $run!(DeterminantUnit {}),
            Opcode::Longer => $run!(Longer {}),
            Opcode::ClampLength => $run!(ClampLength {}),
            Opcode::ProjectOnto => $run!(Projection { kept: 0, along: 1 }),
            Opcode::SlideAlong => $run!(Projection { kept: 1, along: -1 }),
            Opcode::Reflect => $run!(Projection { kept: 1, along: -2 }),
            Opcode::AngleBetween => $run!(AngleBetween {}),
            Opcode::QuatMul => $run!(QuatMul {}),
            Opcode::QuatNormalize => $run!(QuatNormalize {}),
            Opcode::FromAxisAngle => $run!(FromAxisAngle {}),
            Opcode::FromEuler => $run!(FromEuler {}),
            Opcode::Nlerp => $run!(Blend { is_spherical: false }),
            Opcode::Slerp => $run!(Blend { is_spherical: true }),
            Opcode::SpinFromDegrees => $run!(SpinFromNumber { turns: spin::PER_DEGREE }),
            Opcode::SpinFromRadians => $run!(SpinFromNumber { turns: spin::PER_RADIAN }),
            Opcode::SpinMul => $run!(SpinMul { by_unit: false }),
            Opcode::SpinMulUnit => $run!(SpinMul { by_unit: true }),
            Opcode::SpinStep => $run!(SpinStep { dt }),
            Opcode::TurnToward => $run!(TurnToward {}),
            Opcode::MulWhole => $run!(MulWhole {}),
            Opcode::DivWhole => $run!(DivWhole {}),
            Opcode::AddWhole => $run!(Weighted { p: 1, q: SCALE }),
            Opcode::SubWhole => $run!(Weighted { p: 1, q: -SCALE }),
            Opcode::WholeSub => $run!(Weighted { p: -1, q: SCALE }),
            Opcode::CompareWhole => $run!(CompareWhole {}),
            Opcode::ToInt => $run!(WholePart { bias: 0 }),
            Opcode::RoundToInt => $run!(WholePart { bias: SCALE / 2 }),
            Opcode::NotNegative => $run!(NotNegative {}),
            Opcode::DivUnsigned => $run!(DivUnsigned {}),
            Opcode::LessUnsigned => $run!(LessUnsigned {}),
            Opcode::Xor => $run!(Xor {}),
            Opcode::ShiftLeft => $run!(ShiftLeft {}),
            Opcode::ShiftRight => $run!(ShiftRight { fill: 0 }),
            Opcode::ShiftRightSigned => $run!(ShiftRight { fill: -1 }),
        }
    }};
}
pub(crate) use with_plain_arms;
