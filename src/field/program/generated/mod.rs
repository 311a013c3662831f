// Generated from operations.toml by `python3 scripts/generate.py`. Do not edit.

pub mod arms;
pub mod opcode;
