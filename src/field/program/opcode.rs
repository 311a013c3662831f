//! The operations of a program, and the operands of each.

/// What an instruction does, with the bits and the count of the scalar operation. Its operands are
/// one result, unless it says otherwise, and then the inputs `a`, `b` and so on. An operation that
/// names no type serves both 32-bit number types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u32)]
#[non_exhaustive]
pub enum Opcode {
    /// `a`.
    Copy,
    /// `a + b`.
    Add,
    /// `a - b`.
    Sub,
    /// The magnitude of `a`.
    Abs,
    /// `-a`, but the lowest value gives the largest without counting.
    Opposite,
    /// `a + b`, wrapped, as for angles.
    WrappingAdd,
    /// `a - b`, wrapped.
    WrappingSub,
    /// The product of the raw values, wrapped.
    WrappingMul,
    /// The smaller of `a` and `b`.
    Min,
    /// The larger of `a` and `b`.
    Max,
    /// The smaller of `a` and the larger of `b` and `c`.
    MinOfMax,
    /// The condition `a < b`: -1 where it holds, else 0.
    Less,
    /// The condition `a == b`.
    Equal,
    /// The opposite condition: `~a`.
    Not,
    /// `a & b`.
    And,
    /// `a | b`.
    Or,
    /// `a` where the condition `c` is negative, else `b`.
    Select,
    /// `a` where `c < d`, else `b`.
    SelectLess,
    /// `a * b` of Fixed32.
    Mul,
    /// `a * b`, where `b` is a FixedUnit.
    MulUnit,
    /// `a * k` of Fixed32, where `k` is a constant.
    Scale,
    /// `a + b * k`, likewise.
    AddScaled,
    /// `a - b * k`, likewise.
    SubScaled,
    /// `a / b` of Fixed32.
    Div,
    /// `a / b` of FixedUnit.
    DivUnit,
    /// `a % b`.
    Rem,
    /// A Fixed32 as a FixedUnit.
    ToUnit,
    /// A FixedUnit as a Fixed32.
    FromUnit,
    /// -1, 0 or 1, of Fixed32.
    Sign,
    /// -1, 0 or 1, of FixedUnit.
    SignUnit,
    /// The floor, of Fixed32.
    Floor,
    /// The floor, of FixedUnit.
    FloorUnit,
    /// The ceiling, of Fixed32.
    Ceil,
    /// The ceiling, of FixedUnit.
    CeilUnit,
    /// The nearest whole number, of Fixed32.
    Round,
    /// The nearest whole number, of FixedUnit.
    RoundUnit,
    /// The square root, of Fixed32.
    Sqrt,
    /// The square root, of FixedUnit.
    SqrtUnit,
    /// `a + (b - a) * c`, of Fixed32.
    Lerp,
    /// `a + (b - a) * c`, of FixedUnit.
    LerpUnit,
    /// `a * dt`.
    Step,
    /// `a - a * dt * hz` of the raw value, wrapped: what this tick's share leaves out.
    LeftOut,
    /// `a + b * dt`.
    AddStep,
    /// `a - b * dt`.
    SubStep,
    /// `a + b * k * dt` of Fixed32, where `k` is a constant.
    AddScaledStep,
    /// `a - b * k * dt`, likewise.
    SubScaledStep,
    /// Two results: `a + b * dt` and `b - b * k * dt`, where `k` is a constant.
    Advance,
    /// Two results: `a + b * dt` and `b * k`, likewise.
    AdvanceScaled,
    /// `exp_rate` of Fixed32, at the step's rate.
    ExpRate,
    /// `pow_rate` of Fixed32, at the step's rate.
    PowRate,
    /// `1 / sqrt(a)`. This and the next thirteen take Fixed32.
    Rsqrt,
    /// `e^a`.
    Exp,
    /// `2^a`.
    Exp2,
    /// The natural logarithm.
    Log,
    /// The base-2 logarithm.
    Log2,
    /// `a^b`.
    Pow,
    /// The sine of radians, as a FixedUnit.
    Sin,
    /// The cosine, likewise.
    Cos,
    /// Two results: the sine and the cosine.
    SinCos,
    /// The tangent.
    Tan,
    /// The arc sine.
    Asin,
    /// The arc cosine.
    Acos,
    /// The radians of the point `(b, a)`.
    Atan2,
    /// The length of `(a, b)`.
    Hypot,
    /// The sine of an Angle, as a FixedUnit.
    AngleSin,
    /// The cosine, likewise.
    AngleCos,
    /// Two results: the sine and the cosine.
    AngleSinCos,
    /// The Angle of the point `(b, a)`.
    AngleAtan2,
    /// The length of a vector. Each vector is three operands.
    Length,
    /// The distance between two points.
    Distance,
    /// The dot product of Fixed32 vectors.
    Dot,
    /// The dot product with a FixedUnit vector.
    DotUnit,
    /// The cross product of Fixed32 vectors.
    Cross,
    /// The cross product with a FixedUnit vector.
    CrossUnit,
    /// The direction, as FixedUnit. The zero vector stays zero.
    Normalize,
    /// A vector rotated by a quaternion, which is four constants.
    Rotate,
}

/// How many operands of each kind an opcode has, in their order.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Arrays or temporaries that it writes.
    pub results: u8,
    /// Operands of any kind that it reads.
    pub inputs: u8,
    /// Further inputs, which must be constants.
    pub constants: u8,
    /// It needs the time step.
    pub uses_step: bool,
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
    ];

    /// The opcode with this number.
    #[inline(always)]
    pub fn from_byte(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }

    /// Its operands.
    #[inline(always)]
    pub const fn shape(self) -> Shape {
        let (results, inputs, constants, uses_step) = match self {
            Self::Copy
            | Self::Abs
            | Self::Opposite
            | Self::Not
            | Self::ToUnit
            | Self::FromUnit
            | Self::Sign
            | Self::SignUnit
            | Self::Floor
            | Self::FloorUnit
            | Self::Ceil
            | Self::CeilUnit
            | Self::Round
            | Self::RoundUnit
            | Self::Sqrt
            | Self::SqrtUnit
            | Self::Rsqrt
            | Self::Exp
            | Self::Exp2
            | Self::Log
            | Self::Log2
            | Self::Sin
            | Self::Cos
            | Self::Tan
            | Self::Asin
            | Self::Acos
            | Self::AngleSin
            | Self::AngleCos => (1, 1, 0, false),
            Self::Add
            | Self::Sub
            | Self::WrappingAdd
            | Self::WrappingSub
            | Self::WrappingMul
            | Self::Min
            | Self::Max
            | Self::Less
            | Self::Equal
            | Self::And
            | Self::Or
            | Self::Mul
            | Self::MulUnit
            | Self::Div
            | Self::DivUnit
            | Self::Rem
            | Self::Pow
            | Self::Atan2
            | Self::Hypot
            | Self::AngleAtan2 => (1, 2, 0, false),
            Self::MinOfMax | Self::Select | Self::Lerp | Self::LerpUnit | Self::Length => {
                (1, 3, 0, false)
            }
            Self::SelectLess => (1, 4, 0, false),
            Self::Scale => (1, 1, 1, false),
            Self::AddScaled | Self::SubScaled => (1, 2, 1, false),
            Self::Step | Self::LeftOut | Self::ExpRate => (1, 1, 0, true),
            Self::AddStep | Self::SubStep | Self::PowRate => (1, 2, 0, true),
            Self::AddScaledStep | Self::SubScaledStep => (1, 2, 1, true),
            Self::Advance | Self::AdvanceScaled => (2, 2, 1, true),
            Self::SinCos | Self::AngleSinCos => (2, 1, 0, false),
            Self::Distance | Self::Dot | Self::DotUnit => (1, 6, 0, false),
            Self::Cross | Self::CrossUnit => (3, 6, 0, false),
            Self::Normalize => (3, 3, 0, false),
            Self::Rotate => (3, 3, 4, false),
        };
        Shape { results, inputs, constants, uses_step }
    }
}
