// Generated from operations/ by `python3 scripts/generate.py`. Do not edit.

pub mod arms;
pub mod opcode;
