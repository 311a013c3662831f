//! The operations of a program, and the operands of each. `operations/programs.toml` lists them.

pub use super::generated::opcode::Opcode;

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
    /// The opcode with this number.
    #[inline(always)]
    pub fn from_byte(number: u8) -> Option<Self> {
        Self::ALL.get(usize::from(number)).copied()
    }
}
