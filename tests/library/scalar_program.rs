//! What a program must give: each instruction as the scalar operation, one element at a time. The
//! fuzzer shares this.

use std::array::from_fn;
use tnx_fixed::ffi::{self, Operands, RawMask, RawProgram, Table};
use tnx_fixed::field::program::{FIRST_CONSTANT, FIRST_TEMPORARY, Instruction, Opcode};
use tnx_fixed::*;

/// An integer result, saturated and counted.
fn fitted(exact: i64) -> Vec<i32> {
    vec![
        i32::try_from(exact)
            .unwrap_or_else(|_| counted(if exact < 0 { i32::MIN } else { i32::MAX })),
    ]
}

fn counted(stand_in: i32) -> i32 {
    tnx_on_saturation(1);
    stand_in
}

fn results(opcode: Opcode, raw: [i32; 10], table: &[i32], dt: Step) -> Vec<i32> {
    use Opcode::*;
    let ([a, b, c, ..], [u, v, w, ..]) =
        (raw.map(Fixed32::from_bits), raw.map(FixedUnit::from_bits));
    let ([i, j, k, l, ..], angle) = (raw, Angle::from_bits(raw[0] as u32));
    let vector = |at: usize| Vec3::from_array(from_fn(|n| Fixed32::from_bits(raw[at + n])));
    let direction = Vec3::from_array(from_fn(|n| FixedUnit::from_bits(raw[3 + n])));
    let numbers = |values: &[Fixed32]| values.iter().map(|value| value.to_bits()).collect();
    let units = |values: &[FixedUnit]| values.iter().map(|value| value.to_bits()).collect();
    let (number, unit) = (|value| numbers(&[value]), |value| units(&[value]));
    let quat = |at: usize| Quat::from_array(from_fn(|n| FixedUnit::from_bits(raw[at + n])));
    let turn = |at: usize| Angle::from_bits(raw[at] as u32);
    let spin =
        |at: usize| Spin::from_bits(i64::from(raw[at + 1]) << 32 | i64::from(raw[at] as u32));
    let (rotation, heading) = (|q: Quat| units(&q.to_array()), |a: Angle| vec![a.to_bits() as i32]);
    let words = |raw: i64| vec![raw as i32, (raw >> 32) as i32];
    let scaled = |by: Fixed64| words((Fixed64::from_bits(spin(0).to_bits()) * by).to_bits());
    let ([m, n], [p, q]) = ([i, j].map(i64::from), [i as u32, j as u32]);
    match opcode {
        Copy => vec![i],
        Add => number(a + b),
        Sub => number(a - b),
        Abs => number(a.abs()),
        Opposite => vec![i.saturating_neg()],
        WrappingAdd => vec![i.wrapping_add(j)],
        WrappingSub => vec![i.wrapping_sub(j)],
        WrappingMul => vec![i.wrapping_mul(j)],
        Min => vec![i.min(j)],
        Max => vec![i.max(j)],
        MinOfMax => vec![i.min(j.max(k))],
        Less => vec![-i32::from(i < j)],
        Equal => vec![-i32::from(i == j)],
        Not => vec![!i],
        And => vec![i & j],
        Or => vec![i | j],
        Select => vec![if k < 0 { i } else { j }],
        SelectLess => vec![if k < l { i } else { j }],
        Mul | Scale => number(a * b),
        MulUnit => number(a * v),
        AddScaled => number(a + b * c),
        SubScaled => number(a - b * c),
        Div => number(a / b),
        DivUnit => unit(u / v),
        Rem => number(a % b),
        ToUnit => unit(a.convert()),
        FromUnit => number(u.convert()),
        Sign => number(a.signum()),
        SignUnit => unit(u.signum()),
        Floor => number(a.floor()),
        FloorUnit => unit(u.floor()),
        Ceil => number(a.ceil()),
        CeilUnit => unit(u.ceil()),
        Round => number(a.round()),
        RoundUnit => unit(u.round()),
        Sqrt => number(a.sqrt()),
        SqrtUnit => unit(u.sqrt()),
        Lerp => number(a.lerp(b, c)),
        LerpUnit => unit(u.lerp(v, w)),
        Opcode::Step => number((a * dt).share()),
        LeftOut => {
            let taken = i64::from((a * dt).share().to_bits()) * i64::from(dt.hz());
            vec![(m * i64::from(dt.ticks()) - taken) as i32]
        }
        AddStep => number(a + b * dt),
        SubStep => number(a - b * dt),
        AddScaledStep => number(a + b * c * dt),
        SubScaledStep => number(a - b * c * dt),
        Advance => numbers(&[a + b * dt, b - b * c * dt]),
        AdvanceScaled => numbers(&[a + b * dt, b * c]),
        ExpRate => number(a.exp_rate(dt.hz())),
        PowRate => number(a.pow_rate(b, dt.hz())),
        Rsqrt => number(a.rsqrt()),
        Exp => number(a.exp()),
        Exp2 => number(a.exp2()),
        Log => number(a.log()),
        Log2 => number(a.log2()),
        Pow => number(a.pow(b)),
        Sin => unit(a.sin()),
        Cos => unit(a.cos()),
        SinCos => units(&[a.sin(), a.cos()]),
        Tan => number(a.tan()),
        Asin => number(a.asin()),
        Acos => number(a.acos()),
        Atan2 => number(a.atan2(b)),
        Hypot => number(a.hypot(b)),
        AngleSin => unit(angle.sin()),
        AngleCos => unit(angle.cos()),
        AngleSinCos => units(&[angle.sin(), angle.cos()]),
        AngleAtan2 => vec![Angle::atan2(a, b).to_bits() as i32],
        Length => number(vector(0).length()),
        Distance => number(vector(0).distance(vector(3))),
        Dot => number(vector(0).dot(vector(3))),
        DotUnit => number(vector(0).dot(direction)),
        Cross => numbers(&vector(0).cross(vector(3)).to_array()),
        CrossUnit => numbers(&vector(0).cross(direction).to_array()),
        Normalize => units(&vector(0).normalize().unwrap_or_default().to_array()),
        Rotate | RotateEach => numbers(&quat(3).rotate(vector(0)).to_array()),
        Determinant => number(Vec2::new(a, b).cross(Vec2::new(c, Fixed32::from_bits(l)))),
        DeterminantUnit => number(Vec2::new(a, b).cross(Vec2::new(w, FixedUnit::from_bits(l)))),
        Longer => {
            vec![-i32::from(
                vector(0).length_squared_wide() > WideSquare::of(Fixed32::from_bits(l)),
            )]
        }
        ClampLength => numbers(&vector(0).clamp_length(Fixed32::from_bits(l)).to_array()),
        ProjectOnto => numbers(&vector(0).project_onto(direction).to_array()),
        SlideAlong => numbers(&vector(0).slide_along(direction).to_array()),
        Reflect => numbers(&vector(0).reflect(direction).to_array()),
        AngleBetween => heading(vector(0).angle_between(vector(3))),
        QuatMul => rotation(quat(0) * quat(4)),
        QuatNormalize => rotation(quat(0).normalize().unwrap_or(quat(0))),
        FromAxisAngle => rotation(Quat::from_axis_angle(vector(0), turn(3))),
        FromEuler => rotation(Quat::from_euler(turn(0), turn(1), turn(2))),
        Integrate => rotation(quat(0).integrate(vector(4), dt)),
        Nlerp => rotation(quat(0).nlerp(quat(4), FixedUnit::from_bits(raw[8]))),
        Slerp => rotation(quat(0).slerp(quat(4), FixedUnit::from_bits(raw[8]))),
        NlerpStep | SlerpStep => {
            let (base, rate) = (Fixed32::from_bits(raw[8]), Fixed32::from_bits(raw[9]));
            rotation(match (opcode, raw[8]) {
                (NlerpStep, 0) => quat(0).nlerp_step(quat(4), rate * dt),
                (NlerpStep, 10_000) => quat(4).nlerp_step(quat(0), -rate * dt),
                (NlerpStep, _) => quat(0).nlerp(quat(4), (base + rate * dt).convert()),
                (_, 0) => quat(0).slerp_step(quat(4), rate * dt),
                (_, 10_000) => quat(4).slerp_step(quat(0), -rate * dt),
                _ => quat(0).slerp(quat(4), (base + rate * dt).convert()),
            })
        }
        SpinFromDegrees => words(Spin::from_degrees(a).to_bits()),
        SpinFromRadians => words(Spin::from_radians(a).to_bits()),
        SpinMul => scaled(c.convert()),
        SpinMulUnit => scaled(w.convert()),
        SpinStep => heading((spin(0) * dt).angle()),
        TurnToward => heading(angle.turn_toward(turn(1), turn(2))),
        TurnTowardStep => heading(angle.turn_toward_step(turn(1), spin(2) * dt)),
        RotateStep => numbers(&Vec2::new(a, b).rotate_step(spin(2) * dt).to_array()),
        MulWhole => fitted(m * n),
        DivWhole if j == 0 => vec![counted([i32::MIN, 0, i32::MAX][(i.signum() + 1) as usize])],
        DivWhole => fitted(m / n),
        AddWhole => number(a + n),
        SubWhole => number(a - n),
        WholeSub => number(n - a),
        CompareWhole => vec![m.cmp(&(n * 10_000)) as i32],
        ToInt => vec![a.to_int()],
        RoundToInt => vec![a.round_to_int()],
        NotNegative => vec![if i < 0 { counted(j) } else { i }],
        DivUnsigned if q == 0 => vec![counted(-i32::from(p != 0)), 0],
        DivUnsigned => vec![(p / q) as i32, (p % q) as i32],
        LessUnsigned => vec![-i32::from(p < q)],
        Xor => vec![i ^ j],
        ShiftLeft => vec![p.checked_shl(q).unwrap_or(0) as i32],
        ShiftRight => vec![p.checked_shr(q).unwrap_or(0) as i32],
        ShiftRightSigned => vec![i >> q.min(31)],
        Gather => {
            vec![table.get(p as usize).filter(|_| j == 0).copied().unwrap_or_else(|| counted(0))]
        }
        _ => panic!("no scalar form for {opcode:?}"),
    }
}

/// A call of `tnx_field_run`.
#[derive(Clone, Debug)]
pub struct Call {
    pub code: Vec<Instruction>,
    pub outputs: usize,
    pub arrays: Vec<Vec<i32>>,
    pub constants: Vec<i32>,
    pub flags: Option<Vec<u32>>,
    pub table: Vec<i32>,
    pub hz: u32,
    pub ticks: u32,
    pub tick: u64,
}

impl Call {
    /// Runs one element, or gives the status that the program deserves.
    fn run_element(&self, values: &mut [Option<i32>; 256], dt: Step) -> Result<(), Error> {
        let constants = FIRST_CONSTANT..FIRST_TEMPORARY;
        let is_writable = |&operand: &u8| {
            usize::from(operand) < self.outputs || (FIRST_TEMPORARY..160).contains(&operand)
        };
        for instruction in &self.code {
            let opcode = Opcode::from_byte(instruction.opcode).ok_or(Error::MalformedProgram)?;
            let shape = opcode.shape();
            let (places, rest) = instruction.operands.split_at(shape.results.into());
            let inputs = &rest[..usize::from(shape.inputs + shape.constants)];
            let mut raw = [0; 10];
            for (value, &input) in raw.iter_mut().zip(inputs) {
                *value = values[usize::from(input)].ok_or(Error::MalformedProgram)?;
            }
            if !places.iter().all(is_writable)
                || (1..places.len()).any(|i| places[..i].contains(&places[i]))
                || !inputs[shape.inputs.into()..].iter().all(|input| constants.contains(input))
            {
                return Err(Error::MalformedProgram);
            }
            for (&place, result) in places.iter().zip(results(opcode, raw, &self.table, dt)) {
                values[usize::from(place)] = Some(result);
            }
        }
        Ok(())
    }

    fn values(&self, element: impl Fn(&[i32]) -> i32) -> [Option<i32>; 256] {
        from_fn(|operand| match operand.checked_sub(FIRST_CONSTANT.into()) {
            Some(constant) => self.constants.get(constant).copied(),
            None => self.arrays.get(operand).map(|array| element(array)),
        })
    }

    /// The status, the arrays afterwards and the count, by scalar operations.
    pub fn expected(&self) -> (i32, Vec<Vec<i32>>, u64) {
        let (dt, mut arrays) =
            (Step::new(self.hz, self.tick).every(self.ticks), self.arrays.clone());
        let steps = |instruction: &Instruction| {
            Opcode::from_byte(instruction.opcode).is_some_and(|opcode| opcode.shape().uses_step)
        };
        if let Err(error) = self.run_element(&mut self.values(|_| 0), dt) {
            return (error as i32, arrays, 0);
        } else if dt.hz() == 0 && self.code.iter().any(steps) {
            return (Error::ZeroRate as i32, arrays, 0);
        } else if self.ticks >= self.hz.max(2) && self.code.iter().any(steps) {
            return (Error::StepTooLong as i32, arrays, 0);
        }
        reset_saturations();
        for i in 0..arrays[0].len() {
            if self.flags.as_ref().is_none_or(|flags| flags[i] & 1 != 0) {
                let mut values = self.values(|array| array[i]);
                self.run_element(&mut values, dt).unwrap();
                arrays.iter_mut().zip(values).for_each(|(array, value)| array[i] = value.unwrap());
            }
        }
        (0, arrays, saturations())
    }

    /// The same from the library.
    pub fn found(&self) -> (i32, Vec<Vec<i32>>, u64) {
        let (mut arrays, n) = (self.arrays.clone(), self.arrays[0].len());
        let starts: Vec<_> = arrays.iter_mut().map(Vec::as_mut_ptr).collect();
        let program = RawProgram {
            code: self.code.as_ptr(),
            length: self.code.len(),
            outputs: self.outputs as u32,
            arrays: starts.len() as u32,
            constants: self.constants.len() as u32,
            tables: 1,
        };
        let mask = self.flags.as_ref().map(|flags| RawMask { flags: flags.as_ptr(), active: 1 });
        let mask = mask.as_ref().map_or(std::ptr::null(), std::ptr::from_ref);
        let operands = Operands {
            arrays: starts.as_ptr(),
            constants: self.constants.as_ptr(),
            tables: &Table { elements: self.table.as_ptr(), length: self.table.len() },
            hz: self.hz,
            ticks: self.ticks,
            tick: self.tick,
        };
        reset_saturations();
        // SAFETY: each pointer has as many elements as the call says.
        let status =
            unsafe { ffi::tnx_field_run(&raw const program, &raw const operands, n, mask) };
        (status, arrays, saturations())
    }
}
