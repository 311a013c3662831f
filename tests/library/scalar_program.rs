//! What a program must give: each instruction as the scalar operation, one element at a time. The
//! fuzzer shares this.

use std::array::from_fn;
use tnx_fixed::ffi::{self, RawMask, RawProgram};
use tnx_fixed::field::program::{FIRST_CONSTANT, FIRST_TEMPORARY, Instruction, Opcode};
use tnx_fixed::*;

fn results(opcode: Opcode, raw: [i32; 8], dt: Step) -> Vec<i32> {
    use Opcode::*;
    let ([a, b, c, ..], [u, v, w, ..]) =
        (raw.map(Fixed32::from_bits), raw.map(FixedUnit::from_bits));
    let ([i, j, k, l, ..], angle) = (raw, Angle::from_bits(raw[0] as u32));
    let vector = |at: usize| Vec3::from_array(from_fn(|n| Fixed32::from_bits(raw[at + n])));
    let direction = Vec3::from_array(from_fn(|n| FixedUnit::from_bits(raw[3 + n])));
    let numbers = |values: &[Fixed32]| values.iter().map(|value| value.to_bits()).collect();
    let units = |values: &[FixedUnit]| values.iter().map(|value| value.to_bits()).collect();
    let (number, unit) = (|value| numbers(&[value]), |value| units(&[value]));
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
        LeftOut => vec![i.wrapping_sub((a * dt).share().to_bits().wrapping_mul(dt.hz() as i32))],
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
        Rotate => {
            let rotation = Quat::from_array(from_fn(|n| FixedUnit::from_bits(raw[3 + n])));
            numbers(&rotation.rotate(vector(0)).to_array())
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
    pub hz: u32,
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
            let mut raw = [0; 8];
            for (value, &input) in raw.iter_mut().zip(inputs) {
                *value = values[usize::from(input)].ok_or(Error::MalformedProgram)?;
            }
            if !places.iter().all(is_writable)
                || (1..places.len()).any(|i| places[..i].contains(&places[i]))
                || !inputs[shape.inputs.into()..].iter().all(|input| constants.contains(input))
            {
                return Err(Error::MalformedProgram);
            }
            for (&place, result) in places.iter().zip(results(opcode, raw, dt)) {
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
        let (dt, mut arrays) = (Step::new(self.hz, self.tick), self.arrays.clone());
        let steps = |instruction: &Instruction| {
            Opcode::from_byte(instruction.opcode).is_some_and(|opcode| opcode.shape().uses_step)
        };
        if let Err(error) = self.run_element(&mut self.values(|_| 0), dt) {
            return (error as i32, arrays, 0);
        } else if self.hz == 0 && self.code.iter().any(steps) {
            return (Error::ZeroRate as i32, arrays, 0);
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
            overwrites_idle: 0,
        };
        let mask = self.flags.as_ref().map(|flags| RawMask { flags: flags.as_ptr(), active: 1 });
        let mask = mask.as_ref().map_or(std::ptr::null(), std::ptr::from_ref);
        let (starts, constants) = (starts.as_ptr(), self.constants.as_ptr());
        reset_saturations();
        // SAFETY: each pointer has as many elements as the call says.
        let status = unsafe {
            ffi::tnx_field_run(&raw const program, starts, constants, self.hz, self.tick, n, mask)
        };
        (status, arrays, saturations())
    }
}
