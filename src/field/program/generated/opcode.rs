// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

use crate::field::program::Shape;

/// What an instruction does, with the bits and the count of the scalar operation. Its operands are
/// one result, unless it says otherwise, and then the inputs `a`, `b` and so on. An operation that
/// names no type serves both 32-bit number types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum Opcode {
    /// `a`.
    Copy = 0,
    /// `a + b`.
    Add = 1,
    /// `a - b`.
    Sub = 2,
    /// The magnitude of `a`.
    Abs = 3,
    /// `-a`, but the lowest value gives the largest without counting.
    Opposite = 4,
    /// `a + b`, wrapped, as for angles.
    WrappingAdd = 5,
    /// `a - b`, wrapped.
    WrappingSub = 6,
    /// The product of the raw values, wrapped.
    WrappingMul = 7,
    /// The smaller of `a` and `b`.
    Min = 8,
    /// The larger of `a` and `b`.
    Max = 9,
    /// The smaller of `a` and the larger of `b` and `c`.
    MinOfMax = 10,
    /// The condition `a < b`: -1 where it holds, else 0.
    Less = 11,
    /// The condition `a == b`.
    Equal = 12,
    /// The opposite condition: `~a`.
    Not = 13,
    /// `a & b`.
    And = 14,
    /// `a | b`.
    Or = 15,
    /// `a` where the condition `c` is negative, else `b`.
    Select = 16,
    /// `a` where `c < d`, else `b`.
    SelectLess = 17,
    /// `a * b` of Fixed32.
    Mul = 18,
    /// `a * b`, where `b` is a FixedUnit.
    MulUnit = 19,
    /// `a * k` of Fixed32, where `k` is a constant.
    Scale = 20,
    /// `a + b * k`, likewise.
    AddScaled = 21,
    /// `a - b * k`, likewise.
    SubScaled = 22,
    /// `a / b` of Fixed32.
    Div = 23,
    /// `a / b` of FixedUnit.
    DivUnit = 24,
    /// `a % b`.
    Rem = 25,
    /// A Fixed32 as a FixedUnit.
    ToUnit = 26,
    /// A FixedUnit as a Fixed32.
    FromUnit = 27,
    /// -1, 0 or 1, of Fixed32.
    Sign = 28,
    /// -1, 0 or 1, of FixedUnit.
    SignUnit = 29,
    /// The floor, of Fixed32.
    Floor = 30,
    /// The floor, of FixedUnit.
    FloorUnit = 31,
    /// The ceiling, of Fixed32.
    Ceil = 32,
    /// The ceiling, of FixedUnit.
    CeilUnit = 33,
    /// The nearest whole number, of Fixed32.
    Round = 34,
    /// The nearest whole number, of FixedUnit.
    RoundUnit = 35,
    /// The square root, of Fixed32.
    Sqrt = 36,
    /// The square root, of FixedUnit.
    SqrtUnit = 37,
    /// `a + (b - a) * c`, of Fixed32.
    Lerp = 38,
    /// `a + (b - a) * c`, of FixedUnit.
    LerpUnit = 39,
    /// `a * dt`.
    Step = 40,
    /// `a * ticks - a * dt * hz` of the raw value, wrapped: what this step's share leaves out.
    LeftOut = 41,
    /// `a + b * dt`.
    AddStep = 42,
    /// `a - b * dt`.
    SubStep = 43,
    /// `a + b * k * dt` of Fixed32, where `k` is a constant.
    AddScaledStep = 44,
    /// `a - b * k * dt`, likewise.
    SubScaledStep = 45,
    /// Two results: `a + b * dt` and `b - b * k * dt`, where `k` is a constant.
    Advance = 46,
    /// Two results: `a + b * dt` and `b * k`, likewise.
    AdvanceScaled = 47,
    /// `exp_rate` of Fixed32, at the step's `hz`.
    ExpRate = 48,
    /// `pow_rate` of Fixed32, at the step's `hz`.
    PowRate = 49,
    /// `1 / sqrt(a)`, of Fixed32.
    Rsqrt = 50,
    /// `e^a`, of Fixed32.
    Exp = 51,
    /// `2^a`, of Fixed32.
    Exp2 = 52,
    /// The natural logarithm, of Fixed32.
    Log = 53,
    /// The base-2 logarithm, of Fixed32.
    Log2 = 54,
    /// `a^b`, of Fixed32.
    Pow = 55,
    /// The sine of Fixed32 radians, as a FixedUnit.
    Sin = 56,
    /// The cosine, likewise.
    Cos = 57,
    /// Two results: the sine and the cosine.
    SinCos = 58,
    /// The tangent, of Fixed32.
    Tan = 59,
    /// The arc sine, of Fixed32.
    Asin = 60,
    /// The arc cosine, of Fixed32.
    Acos = 61,
    /// The radians of the point `(b, a)`, as a Fixed32.
    Atan2 = 62,
    /// The length of `(a, b)`.
    Hypot = 63,
    /// The sine of an Angle, as a FixedUnit.
    AngleSin = 64,
    /// The cosine, likewise.
    AngleCos = 65,
    /// Two results: the sine and the cosine.
    AngleSinCos = 66,
    /// The Angle of the point `(b, a)`.
    AngleAtan2 = 67,
    /// The length of a vector. Each vector is three operands.
    Length = 68,
    /// The distance between two points.
    Distance = 69,
    /// The dot product of Fixed32 vectors.
    Dot = 70,
    /// The dot product with a FixedUnit vector.
    DotUnit = 71,
    /// The cross product of Fixed32 vectors.
    Cross = 72,
    /// The cross product with a FixedUnit vector.
    CrossUnit = 73,
    /// The direction, as FixedUnit. The zero vector stays zero.
    Normalize = 74,
    /// A vector rotated by a quaternion, which is four constants.
    Rotate = 75,
    /// Likewise by each element's own quaternion.
    RotateEach = 76,
    /// The cross product of Fixed32 vectors in the plane.
    Determinant = 77,
    /// Likewise with a FixedUnit vector.
    DeterminantUnit = 78,
    /// The condition that a vector is longer than the magnitude of `limit`.
    Longer = 79,
    /// A vector shortened to at most `limit`.
    ClampLength = 80,
    /// The part of a vector along a FixedUnit normal.
    ProjectOnto = 81,
    /// What is left of it without that part.
    SlideAlong = 82,
    /// Its mirror image in a surface with that normal.
    Reflect = 83,
    /// The Angle between two vectors.
    AngleBetween = 84,
    /// The product of quaternions. Each is four operands.
    QuatMul = 85,
    /// A quaternion at unit length. All zeros stay.
    QuatNormalize = 86,
    /// The quaternion about an axis of any length.
    FromAxisAngle = 87,
    /// The quaternion of three Angles.
    FromEuler = 88,
    /// A quaternion turned by one step of a Fixed32 angular velocity.
    Integrate = 89,
    /// `nlerp` by a FixedUnit.
    Nlerp = 90,
    /// `slerp` by a FixedUnit.
    Slerp = 91,
    /// `nlerp` by `base + rate * dt` of Fixed32. From a base of 0 or 1 it goes by the rate.
    NlerpStep = 92,
    /// `slerp`, likewise.
    SlerpStep = 93,
    /// The Spin of Fixed32 degrees a second. A Spin is two operands: its low and its high word.
    SpinFromDegrees = 94,
    /// Likewise of radians.
    SpinFromRadians = 95,
    /// A Spin times a Fixed32, by way of a Fixed64.
    SpinMul = 96,
    /// Likewise times a FixedUnit.
    SpinMulUnit = 97,
    /// The Angle `spin * dt`.
    SpinStep = 98,
    /// An Angle turned to `target` by at most `limit`.
    TurnToward = 99,
    /// Likewise by at most `spin * dt`.
    TurnTowardStep = 100,
    /// A vector in the plane turned by `spin * dt`.
    RotateStep = 101,
    /// `a * b`, where `b` is a whole number.
    MulWhole = 102,
    /// `a / b`, likewise.
    DivWhole = 103,
    /// `a + b` of a Fixed32 and a whole number, exactly.
    AddWhole = 104,
    /// `a - b`, likewise.
    SubWhole = 105,
    /// `b - a`, likewise.
    WholeSub = 106,
    /// The sign of `a - b`, likewise, as a whole number.
    CompareWhole = 107,
    /// The whole part of a Fixed32.
    ToInt = 108,
    /// The nearest whole number to a Fixed32.
    RoundToInt = 109,
    /// `a`, but `b`, counted, where `a` is negative.
    NotNegative = 110,
    /// Two results: the unsigned quotient and remainder.
    DivUnsigned = 111,
    /// The condition `a < b`, unsigned.
    LessUnsigned = 112,
    /// `a ^ b`.
    Xor = 113,
    /// `a << b`. Any `b` outside 0..31 shifts every bit out.
    ShiftLeft = 114,
    /// `a >> b`, unsigned, likewise.
    ShiftRight = 115,
    /// `a >> b`, signed, likewise.
    ShiftRightSigned = 116,
    /// Element `a` of the table with that number. A bad index or number gives 0, counted.
    Gather = 117,
}

impl Opcode {
    /// Every opcode, in the order of their numbers.
    pub const ALL: &'static [Self] = &[
        Self::Copy,
        Self::Add,
        Self::Sub,
        Self::Abs,
        Self::Opposite,
        Self::WrappingAdd,
        Self::WrappingSub,
        Self::WrappingMul,
        Self::Min,
        Self::Max,
        Self::MinOfMax,
        Self::Less,
        Self::Equal,
        Self::Not,
        Self::And,
        Self::Or,
        Self::Select,
        Self::SelectLess,
        Self::Mul,
        Self::MulUnit,
        Self::Scale,
        Self::AddScaled,
        Self::SubScaled,
        Self::Div,
        Self::DivUnit,
        Self::Rem,
        Self::ToUnit,
        Self::FromUnit,
        Self::Sign,
        Self::SignUnit,
        Self::Floor,
        Self::FloorUnit,
        Self::Ceil,
        Self::CeilUnit,
        Self::Round,
        Self::RoundUnit,
        Self::Sqrt,
        Self::SqrtUnit,
        Self::Lerp,
        Self::LerpUnit,
        Self::Step,
        Self::LeftOut,
        Self::AddStep,
        Self::SubStep,
        Self::AddScaledStep,
        Self::SubScaledStep,
        Self::Advance,
        Self::AdvanceScaled,
        Self::ExpRate,
        Self::PowRate,
        Self::Rsqrt,
        Self::Exp,
        Self::Exp2,
        Self::Log,
        Self::Log2,
        Self::Pow,
        Self::Sin,
        Self::Cos,
        Self::SinCos,
        Self::Tan,
        Self::Asin,
        Self::Acos,
        Self::Atan2,
        Self::Hypot,
        Self::AngleSin,
        Self::AngleCos,
        Self::AngleSinCos,
        Self::AngleAtan2,
        Self::Length,
        Self::Distance,
        Self::Dot,
        Self::DotUnit,
        Self::Cross,
        Self::CrossUnit,
        Self::Normalize,
        Self::Rotate,
        Self::RotateEach,
        Self::Determinant,
        Self::DeterminantUnit,
        Self::Longer,
        Self::ClampLength,
        Self::ProjectOnto,
        Self::SlideAlong,
        Self::Reflect,
        Self::AngleBetween,
        Self::QuatMul,
        Self::QuatNormalize,
        Self::FromAxisAngle,
        Self::FromEuler,
        Self::Integrate,
        Self::Nlerp,
        Self::Slerp,
        Self::NlerpStep,
        Self::SlerpStep,
        Self::SpinFromDegrees,
        Self::SpinFromRadians,
        Self::SpinMul,
        Self::SpinMulUnit,
        Self::SpinStep,
        Self::TurnToward,
        Self::TurnTowardStep,
        Self::RotateStep,
        Self::MulWhole,
        Self::DivWhole,
        Self::AddWhole,
        Self::SubWhole,
        Self::WholeSub,
        Self::CompareWhole,
        Self::ToInt,
        Self::RoundToInt,
        Self::NotNegative,
        Self::DivUnsigned,
        Self::LessUnsigned,
        Self::Xor,
        Self::ShiftLeft,
        Self::ShiftRight,
        Self::ShiftRightSigned,
        Self::Gather,
    ];

    /// Its operands.
    #[inline(always)]
    pub const fn shape(self) -> Shape {
        let (results, inputs, constants, uses_step) = match self {
            Self::Copy => (1, 1, 0, false),
            Self::Add => (1, 2, 0, false),
            Self::Sub => (1, 2, 0, false),
            Self::Abs => (1, 1, 0, false),
            Self::Opposite => (1, 1, 0, false),
            Self::WrappingAdd => (1, 2, 0, false),
            Self::WrappingSub => (1, 2, 0, false),
            Self::WrappingMul => (1, 2, 0, false),
            Self::Min => (1, 2, 0, false),
            Self::Max => (1, 2, 0, false),
            Self::MinOfMax => (1, 3, 0, false),
            Self::Less => (1, 2, 0, false),
            Self::Equal => (1, 2, 0, false),
            Self::Not => (1, 1, 0, false),
            Self::And => (1, 2, 0, false),
            Self::Or => (1, 2, 0, false),
            Self::Select => (1, 3, 0, false),
            Self::SelectLess => (1, 4, 0, false),
            Self::Mul => (1, 2, 0, false),
            Self::MulUnit => (1, 2, 0, false),
            Self::Scale => (1, 1, 1, false),
            Self::AddScaled => (1, 2, 1, false),
            Self::SubScaled => (1, 2, 1, false),
            Self::Div => (1, 2, 0, false),
            Self::DivUnit => (1, 2, 0, false),
            Self::Rem => (1, 2, 0, false),
            Self::ToUnit => (1, 1, 0, false),
            Self::FromUnit => (1, 1, 0, false),
            Self::Sign => (1, 1, 0, false),
            Self::SignUnit => (1, 1, 0, false),
            Self::Floor => (1, 1, 0, false),
            Self::FloorUnit => (1, 1, 0, false),
            Self::Ceil => (1, 1, 0, false),
            Self::CeilUnit => (1, 1, 0, false),
            Self::Round => (1, 1, 0, false),
            Self::RoundUnit => (1, 1, 0, false),
            Self::Sqrt => (1, 1, 0, false),
            Self::SqrtUnit => (1, 1, 0, false),
            Self::Lerp => (1, 3, 0, false),
            Self::LerpUnit => (1, 3, 0, false),
            Self::Step => (1, 1, 0, true),
            Self::LeftOut => (1, 1, 0, true),
            Self::AddStep => (1, 2, 0, true),
            Self::SubStep => (1, 2, 0, true),
            Self::AddScaledStep => (1, 2, 1, true),
            Self::SubScaledStep => (1, 2, 1, true),
            Self::Advance => (2, 2, 1, true),
            Self::AdvanceScaled => (2, 2, 1, true),
            Self::ExpRate => (1, 1, 0, true),
            Self::PowRate => (1, 2, 0, true),
            Self::Rsqrt => (1, 1, 0, false),
            Self::Exp => (1, 1, 0, false),
            Self::Exp2 => (1, 1, 0, false),
            Self::Log => (1, 1, 0, false),
            Self::Log2 => (1, 1, 0, false),
            Self::Pow => (1, 2, 0, false),
            Self::Sin => (1, 1, 0, false),
            Self::Cos => (1, 1, 0, false),
            Self::SinCos => (2, 1, 0, false),
            Self::Tan => (1, 1, 0, false),
            Self::Asin => (1, 1, 0, false),
            Self::Acos => (1, 1, 0, false),
            Self::Atan2 => (1, 2, 0, false),
            Self::Hypot => (1, 2, 0, false),
            Self::AngleSin => (1, 1, 0, false),
            Self::AngleCos => (1, 1, 0, false),
            Self::AngleSinCos => (2, 1, 0, false),
            Self::AngleAtan2 => (1, 2, 0, false),
            Self::Length => (1, 3, 0, false),
            Self::Distance => (1, 6, 0, false),
            Self::Dot => (1, 6, 0, false),
            Self::DotUnit => (1, 6, 0, false),
            Self::Cross => (3, 6, 0, false),
            Self::CrossUnit => (3, 6, 0, false),
            Self::Normalize => (3, 3, 0, false),
            Self::Rotate => (3, 3, 4, false),
            Self::RotateEach => (3, 7, 0, false),
            Self::Determinant => (1, 4, 0, false),
            Self::DeterminantUnit => (1, 4, 0, false),
            Self::Longer => (1, 4, 0, false),
            Self::ClampLength => (3, 4, 0, false),
            Self::ProjectOnto => (3, 6, 0, false),
            Self::SlideAlong => (3, 6, 0, false),
            Self::Reflect => (3, 6, 0, false),
            Self::AngleBetween => (1, 6, 0, false),
            Self::QuatMul => (4, 8, 0, false),
            Self::QuatNormalize => (4, 4, 0, false),
            Self::FromAxisAngle => (4, 4, 0, false),
            Self::FromEuler => (4, 3, 0, false),
            Self::Integrate => (4, 7, 0, true),
            Self::Nlerp => (4, 9, 0, false),
            Self::Slerp => (4, 9, 0, false),
            Self::NlerpStep => (4, 10, 0, true),
            Self::SlerpStep => (4, 10, 0, true),
            Self::SpinFromDegrees => (2, 1, 0, false),
            Self::SpinFromRadians => (2, 1, 0, false),
            Self::SpinMul => (2, 3, 0, false),
            Self::SpinMulUnit => (2, 3, 0, false),
            Self::SpinStep => (1, 2, 0, true),
            Self::TurnToward => (1, 3, 0, false),
            Self::TurnTowardStep => (1, 4, 0, true),
            Self::RotateStep => (2, 4, 0, true),
            Self::MulWhole => (1, 2, 0, false),
            Self::DivWhole => (1, 2, 0, false),
            Self::AddWhole => (1, 2, 0, false),
            Self::SubWhole => (1, 2, 0, false),
            Self::WholeSub => (1, 2, 0, false),
            Self::CompareWhole => (1, 2, 0, false),
            Self::ToInt => (1, 1, 0, false),
            Self::RoundToInt => (1, 1, 0, false),
            Self::NotNegative => (1, 2, 0, false),
            Self::DivUnsigned => (2, 2, 0, false),
            Self::LessUnsigned => (1, 2, 0, false),
            Self::Xor => (1, 2, 0, false),
            Self::ShiftLeft => (1, 2, 0, false),
            Self::ShiftRight => (1, 2, 0, false),
            Self::ShiftRightSigned => (1, 2, 0, false),
            Self::Gather => (1, 1, 1, false),
        };
        Shape { results, inputs, constants, uses_step }
    }

    /// Whether no operands make it count a saturation.
    pub const fn never_counts(self) -> bool {
        matches!(
            self,
            Self::Copy
                | Self::Opposite
                | Self::WrappingAdd
                | Self::WrappingSub
                | Self::WrappingMul
                | Self::Min
                | Self::Max
                | Self::MinOfMax
                | Self::Less
                | Self::Equal
                | Self::Not
                | Self::And
                | Self::Or
                | Self::Select
                | Self::SelectLess
                | Self::FromUnit
                | Self::Sign
                | Self::SignUnit
                | Self::FloorUnit
                | Self::Round
                | Self::Step
                | Self::LeftOut
                | Self::Sin
                | Self::Cos
                | Self::SinCos
                | Self::Asin
                | Self::Acos
                | Self::Atan2
                | Self::AngleSin
                | Self::AngleCos
                | Self::AngleSinCos
                | Self::AngleAtan2
                | Self::Normalize
                | Self::Longer
                | Self::AngleBetween
                | Self::QuatNormalize
                | Self::FromEuler
                | Self::SpinFromDegrees
                | Self::SpinFromRadians
                | Self::SpinStep
                | Self::TurnToward
                | Self::CompareWhole
                | Self::ToInt
                | Self::RoundToInt
                | Self::LessUnsigned
                | Self::Xor
                | Self::ShiftLeft
                | Self::ShiftRight
                | Self::ShiftRightSigned
        )
    }
}
