// tnx-fixed: deterministic fixed-point maths. Valid C99 and C++.
// cbindgen writes this file from the Rust source: `python3 scripts/generate.py`.
//
// Conventions
// - A result that is out of range becomes the lowest or the largest value by its true sign, and adds
//   one to this thread's tnx_saturations(). So does an undefined one: x/0 saturates by the sign of
//   x, and 0/0 and x%0 give 0. "To nearest" sends ties away from zero.
// - A function that returns a status other than TNX_OK has written nothing and counted nothing.
// - A null or misaligned pointer is an error, unless its comment allows null or it has no elements.
//   Any other pointer must refer to as many elements as the call says.
// - A field call gives the bits and the count of the scalar loop over the elements that take part:
//   all `n` if `mask` is null. The others keep their value and never count, though the call may
//   store that value again, so no other thread may use any part of an output meanwhile. An output
//   may be the very same array as an input; any other overlap is an error. So is a rate of 0 Hz.
// - A function that writes text terminates it, and stores the size that it needs, terminator
//   included, in `needed` unless that is null. It does so even with TNX_ERROR_BUFFER_TOO_SMALL, so a
//   null buffer with capacity 0 asks for the size.
// - No function allocates, locks or aborts, and any thread may call any of them.

#ifndef TNX_FIXED_H
#define TNX_FIXED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The version of these headers.
#define TNX_VERSION_MAJOR 0
#define TNX_VERSION_MINOR 2
#define TNX_VERSION_PATCH 0
#define TNX_VERSION (TNX_VERSION_MAJOR << 16 | TNX_VERSION_MINOR << 8 | TNX_VERSION_PATCH)

// Names the bits of every result. Peers and replays agree if theirs is the same.
#define TNX_NUMERICS_VERSION 2

// The raw value of 1.0 in each number type.
#define TNX_FIXED32_ONE 10000
#define TNX_FIXED_UNIT_ONE 1048576
#define TNX_FIXED64_ONE 65536
#define TNX_FIXED_FINE_ONE INT64_C(4294967296)

// The side of a cell in units of 0.1 mm.
#define TNX_CELL_SIZE 10000000

// The operands of a field program.
#define TNX_MOST_ARRAYS 64
#define TNX_FIRST_CONSTANT 64
#define TNX_MOST_CONSTANTS 64
#define TNX_FIRST_TEMPORARY 128
#define TNX_MOST_TEMPORARIES 32

// The status of a call that worked.
#define TNX_OK 0

// An empty definition makes the first test `1 - -1`, and counts as on.
#if defined(TNX_DETERMINISM)
#if (1 - TNX_DETERMINISM - 1) != 2 && (TNX_DETERMINISM + 0) == 0
#error "TNX_DETERMINISM is on whenever it is defined: define it as 1, or leave it undefined for floats"
#endif
#endif

// Why a call was refused. A refused call has written nothing.
enum TnxError
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // A required pointer is null.
  TNX_ERROR_NULL_POINTER = 1,
  // A pointer or a stride is not a multiple of its element's alignment.
  TNX_ERROR_MISALIGNED = 2,
  // An output overlaps another output, or part of an input.
  TNX_ERROR_OVERLAP = 3,
  // A length is too large to describe an array.
  TNX_ERROR_TOO_LONG = 4,
  // Fields that are used together differ in length.
  TNX_ERROR_LENGTH_MISMATCH = 5,
  // A time step has a rate of 0 Hz.
  TNX_ERROR_ZERO_RATE = 6,
  // No backend has this name.
  TNX_ERROR_UNKNOWN_BACKEND = 7,
  // This CPU or this build cannot run the backend.
  TNX_ERROR_UNSUPPORTED_BACKEND = 8,
  // An argument is outside the values that the function documents.
  TNX_ERROR_INVALID_ARGUMENT = 9,
  // The result is undefined or does not fit its type.
  TNX_ERROR_OUT_OF_RANGE = 10,
  // The zero vector has no direction.
  TNX_ERROR_ZERO_VECTOR = 11,
  // No element takes part, so there is no smallest or largest.
  TNX_ERROR_EMPTY_FIELD = 12,
  // The caller's buffer is too small.
  TNX_ERROR_BUFFER_TOO_SMALL = 13,
  // The text holds no digits where a number should start.
  TNX_ERROR_TEXT_NO_DIGITS = 14,
  // The text holds a comma, which may be a decimal point or a thousands separator.
  TNX_ERROR_TEXT_COMMA = 15,
  // The text groups its digits with blanks, underscores, apostrophes or further points.
  TNX_ERROR_TEXT_GROUPING = 16,
  // The text is NaN or infinity.
  TNX_ERROR_TEXT_NOT_FINITE = 17,
  // The text has an exponent without digits.
  TNX_ERROR_TEXT_EXPONENT = 18,
  // Something other than blanks follows the number.
  TNX_ERROR_TEXT_TRAILING = 19,
  // The peers' libraries have different numerics versions.
  TNX_ERROR_NUMERICS_MISMATCH = 20,
  // A peer was built without `TNX_DETERMINISM`.
  TNX_ERROR_NOT_DETERMINISTIC = 21,
  // The peers computed different fingerprints.
  TNX_ERROR_FINGERPRINT_MISMATCH = 22,
  // The headers come from another version than the loaded library.
  TNX_ERROR_HEADER_MISMATCH = 23,
  // C++ `FieldProxy`: the run is longer than a `Local` value's tile.
  TNX_ERROR_RUN_TOO_LONG = 24,
  // C++ `FieldProxy`: fields in one expression have different masks.
  TNX_ERROR_MASK_MISMATCH = 25,
  // The caller has moved to another thread, as a fiber can, and saturations are counted per thread.
  TNX_ERROR_THREAD_CHANGED = 26,
  // A field program has an opcode or an operand that it cannot have.
  TNX_ERROR_MALFORMED_PROGRAM = 27,
  // A field call has a step of several ticks that lasts a second or more.
  TNX_ERROR_STEP_TOO_LONG = 28,
  // An index is past the end of the field that it reads from.
  TNX_ERROR_BAD_INDEX = 29,
  // C++ `FieldProxy`: a proxy has not been bound to a field.
  TNX_ERROR_UNBOUND = 30,
  // C++ `FieldProxy`: an update gathers from a field that it also writes.
  TNX_ERROR_GATHERS_WRITTEN = 31,
  // C++ `FieldProxy`: a block or a `Local` stands where a whole field must.
  TNX_ERROR_NOT_WHOLE = 32,
  // The text ends before the vector's last component.
  TNX_ERROR_TEXT_TOO_FEW_COMPONENTS = 33,
  // The text goes on after the vector's last component.
  TNX_ERROR_TEXT_TOO_MANY_COMPONENTS = 34,
  // The brackets in a vector's text are not one pair around all of it.
  TNX_ERROR_TEXT_BRACKETS = 35,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum TnxError TnxError;
#else
typedef int32_t TnxError;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a field comparison tests. The bits 1, 2 and 4 accept less, equal and greater.
enum TnxComparison
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // `a < b`.
  TNX_COMPARISON_LESS = 1,
  // `a == b`.
  TNX_COMPARISON_EQUAL = 2,
  // `a <= b`.
  TNX_COMPARISON_LESS_EQUAL = 3,
  // `a > b`.
  TNX_COMPARISON_GREATER = 4,
  // `a != b`.
  TNX_COMPARISON_NOT_EQUAL = 5,
  // `a >= b`.
  TNX_COMPARISON_GREATER_EQUAL = 6,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum TnxComparison TnxComparison;
#else
typedef uint32_t TnxComparison;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What a field holds, which sets its width and how a report writes its values.
enum TnxElementKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // `Fixed32`.
  TNX_ELEMENT_KIND_FIXED32 = 0,
  // `FixedUnit`.
  TNX_ELEMENT_KIND_FIXED_UNIT = 1,
  // `Fixed64`.
  TNX_ELEMENT_KIND_FIXED64 = 2,
  // `Angle`.
  TNX_ELEMENT_KIND_ANGLE = 3,
  // Signed 32-bit integers.
  TNX_ELEMENT_KIND_INT32 = 4,
  // Unsigned 32-bit integers, such as flags.
  TNX_ELEMENT_KIND_UINT32 = 5,
  // Signed 64-bit integers, such as cell origins.
  TNX_ELEMENT_KIND_INT64 = 6,
  // `FixedFine`.
  TNX_ELEMENT_KIND_FIXED_FINE = 7,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum TnxElementKind TnxElementKind;
#else
typedef uint32_t TnxElementKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// What an instruction does, with the bits and the count of the scalar operation. Its operands are
// one result, unless it says otherwise, and then the inputs `a`, `b` and so on. An operation that
// names no type serves both 32-bit number types.
enum TnxOpcode
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
  // `a`.
  TNX_OPCODE_COPY = 0,
  // `a + b`.
  TNX_OPCODE_ADD = 1,
  // `a - b`.
  TNX_OPCODE_SUB = 2,
  // The magnitude of `a`.
  TNX_OPCODE_ABS = 3,
  // `-a`, but the lowest value gives the largest without counting.
  TNX_OPCODE_OPPOSITE = 4,
  // `a + b`, wrapped, as for angles.
  TNX_OPCODE_WRAPPING_ADD = 5,
  // `a - b`, wrapped.
  TNX_OPCODE_WRAPPING_SUB = 6,
  // The product of the raw values, wrapped.
  TNX_OPCODE_WRAPPING_MUL = 7,
  // The smaller of `a` and `b`.
  TNX_OPCODE_MIN = 8,
  // The larger of `a` and `b`.
  TNX_OPCODE_MAX = 9,
  // The smaller of `a` and the larger of `b` and `c`.
  TNX_OPCODE_MIN_OF_MAX = 10,
  // The condition `a < b`: -1 where it holds, else 0.
  TNX_OPCODE_LESS = 11,
  // The condition `a == b`.
  TNX_OPCODE_EQUAL = 12,
  // The opposite condition: `~a`.
  TNX_OPCODE_NOT = 13,
  // `a & b`.
  TNX_OPCODE_AND = 14,
  // `a | b`.
  TNX_OPCODE_OR = 15,
  // `a` where the condition `c` is negative, else `b`.
  TNX_OPCODE_SELECT = 16,
  // `a` where `c < d`, else `b`.
  TNX_OPCODE_SELECT_LESS = 17,
  // `a * b` of Fixed32.
  TNX_OPCODE_MUL = 18,
  // `a * b`, where `b` is a FixedUnit.
  TNX_OPCODE_MUL_UNIT = 19,
  // `a * k` of Fixed32, where `k` is a constant.
  TNX_OPCODE_SCALE = 20,
  // `a + b * k`, likewise.
  TNX_OPCODE_ADD_SCALED = 21,
  // `a - b * k`, likewise.
  TNX_OPCODE_SUB_SCALED = 22,
  // `a / b` of Fixed32.
  TNX_OPCODE_DIV = 23,
  // `a / b` of FixedUnit.
  TNX_OPCODE_DIV_UNIT = 24,
  // `a % b`.
  TNX_OPCODE_REM = 25,
  // A Fixed32 as a FixedUnit.
  TNX_OPCODE_TO_UNIT = 26,
  // A FixedUnit as a Fixed32.
  TNX_OPCODE_FROM_UNIT = 27,
  // -1, 0 or 1, of Fixed32.
  TNX_OPCODE_SIGN = 28,
  // -1, 0 or 1, of FixedUnit.
  TNX_OPCODE_SIGN_UNIT = 29,
  // The floor, of Fixed32.
  TNX_OPCODE_FLOOR = 30,
  // The floor, of FixedUnit.
  TNX_OPCODE_FLOOR_UNIT = 31,
  // The ceiling, of Fixed32.
  TNX_OPCODE_CEIL = 32,
  // The ceiling, of FixedUnit.
  TNX_OPCODE_CEIL_UNIT = 33,
  // The nearest whole number, of Fixed32.
  TNX_OPCODE_ROUND = 34,
  // The nearest whole number, of FixedUnit.
  TNX_OPCODE_ROUND_UNIT = 35,
  // The square root, of Fixed32.
  TNX_OPCODE_SQRT = 36,
  // The square root, of FixedUnit.
  TNX_OPCODE_SQRT_UNIT = 37,
  // `a + (b - a) * c`, of Fixed32.
  TNX_OPCODE_LERP = 38,
  // `a + (b - a) * c`, of FixedUnit.
  TNX_OPCODE_LERP_UNIT = 39,
  // `a * dt`.
  TNX_OPCODE_STEP = 40,
  // `a * ticks - a * dt * hz` of the raw value, wrapped: what this step's share leaves out.
  TNX_OPCODE_LEFT_OUT = 41,
  // `a + b * dt`.
  TNX_OPCODE_ADD_STEP = 42,
  // `a - b * dt`.
  TNX_OPCODE_SUB_STEP = 43,
  // `a + b * k * dt` of Fixed32, where `k` is a constant.
  TNX_OPCODE_ADD_SCALED_STEP = 44,
  // `a - b * k * dt`, likewise.
  TNX_OPCODE_SUB_SCALED_STEP = 45,
  // Two results: `a + b * dt` and `b - b * k * dt`, where `k` is a constant.
  TNX_OPCODE_ADVANCE = 46,
  // Two results: `a + b * dt` and `b * k`, likewise.
  TNX_OPCODE_ADVANCE_SCALED = 47,
  // `exp_rate` of Fixed32, at the step's `hz`.
  TNX_OPCODE_EXP_RATE = 48,
  // `pow_rate` of Fixed32, at the step's `hz`.
  TNX_OPCODE_POW_RATE = 49,
  // `1 / sqrt(a)`, of Fixed32.
  TNX_OPCODE_RSQRT = 50,
  // `e^a`, of Fixed32.
  TNX_OPCODE_EXP = 51,
  // `2^a`, of Fixed32.
  TNX_OPCODE_EXP2 = 52,
  // The natural logarithm, of Fixed32.
  TNX_OPCODE_LOG = 53,
  // The base-2 logarithm, of Fixed32.
  TNX_OPCODE_LOG2 = 54,
  // `a^b`, of Fixed32.
  TNX_OPCODE_POW = 55,
  // The sine of Fixed32 radians, as a FixedUnit.
  TNX_OPCODE_SIN = 56,
  // The cosine, likewise.
  TNX_OPCODE_COS = 57,
  // Two results: the sine and the cosine.
  TNX_OPCODE_SIN_COS = 58,
  // The tangent, of Fixed32.
  TNX_OPCODE_TAN = 59,
  // The arc sine, of Fixed32.
  TNX_OPCODE_ASIN = 60,
  // The arc cosine, of Fixed32.
  TNX_OPCODE_ACOS = 61,
  // The radians of the point `(b, a)`, as a Fixed32.
  TNX_OPCODE_ATAN2 = 62,
  // The length of `(a, b)`.
  TNX_OPCODE_HYPOT = 63,
  // The sine of an Angle, as a FixedUnit.
  TNX_OPCODE_ANGLE_SIN = 64,
  // The cosine, likewise.
  TNX_OPCODE_ANGLE_COS = 65,
  // Two results: the sine and the cosine.
  TNX_OPCODE_ANGLE_SIN_COS = 66,
  // The Angle of the point `(b, a)`.
  TNX_OPCODE_ANGLE_ATAN2 = 67,
  // The length of a vector. Each vector is three operands.
  TNX_OPCODE_LENGTH = 68,
  // The distance between two points.
  TNX_OPCODE_DISTANCE = 69,
  // The dot product of Fixed32 vectors.
  TNX_OPCODE_DOT = 70,
  // The dot product with a FixedUnit vector.
  TNX_OPCODE_DOT_UNIT = 71,
  // The cross product of Fixed32 vectors.
  TNX_OPCODE_CROSS = 72,
  // The cross product with a FixedUnit vector.
  TNX_OPCODE_CROSS_UNIT = 73,
  // The direction, as FixedUnit. The zero vector stays zero.
  TNX_OPCODE_NORMALIZE = 74,
  // A vector rotated by a quaternion, which is four constants.
  TNX_OPCODE_ROTATE = 75,
  // Likewise by each element's own quaternion.
  TNX_OPCODE_ROTATE_EACH = 76,
  // The cross product of Fixed32 vectors in the plane.
  TNX_OPCODE_DETERMINANT = 77,
  // Likewise with a FixedUnit vector.
  TNX_OPCODE_DETERMINANT_UNIT = 78,
  // The condition that a vector is longer than the magnitude of `limit`.
  TNX_OPCODE_LONGER = 79,
  // A vector shortened to at most `limit`.
  TNX_OPCODE_CLAMP_LENGTH = 80,
  // The part of a vector along a FixedUnit normal.
  TNX_OPCODE_PROJECT_ONTO = 81,
  // What is left of it without that part.
  TNX_OPCODE_SLIDE_ALONG = 82,
  // Its mirror image in a surface with that normal.
  TNX_OPCODE_REFLECT = 83,
  // The Angle between two vectors.
  TNX_OPCODE_ANGLE_BETWEEN = 84,
  // The product of quaternions. Each is four operands.
  TNX_OPCODE_QUAT_MUL = 85,
  // A quaternion at unit length. All zeros stay.
  TNX_OPCODE_QUAT_NORMALIZE = 86,
  // The quaternion about an axis of any length.
  TNX_OPCODE_FROM_AXIS_ANGLE = 87,
  // The quaternion of three Angles.
  TNX_OPCODE_FROM_EULER = 88,
  // A quaternion turned by one step of a Fixed32 angular velocity.
  TNX_OPCODE_INTEGRATE = 89,
  // `nlerp` by a FixedUnit.
  TNX_OPCODE_NLERP = 90,
  // `slerp` by a FixedUnit.
  TNX_OPCODE_SLERP = 91,
  // `nlerp` by `base + rate * dt` of Fixed32. From a base of 0 or 1 it goes by the rate.
  TNX_OPCODE_NLERP_STEP = 92,
  // `slerp`, likewise.
  TNX_OPCODE_SLERP_STEP = 93,
  // The Spin of Fixed32 degrees a second. A Spin is two operands: its low and its high word.
  TNX_OPCODE_SPIN_FROM_DEGREES = 94,
  // Likewise of radians.
  TNX_OPCODE_SPIN_FROM_RADIANS = 95,
  // A Spin times a Fixed32, by way of a Fixed64.
  TNX_OPCODE_SPIN_MUL = 96,
  // Likewise times a FixedUnit.
  TNX_OPCODE_SPIN_MUL_UNIT = 97,
  // The Angle `spin * dt`.
  TNX_OPCODE_SPIN_STEP = 98,
  // An Angle turned to `target` by at most `limit`.
  TNX_OPCODE_TURN_TOWARD = 99,
  // Likewise by at most `spin * dt`.
  TNX_OPCODE_TURN_TOWARD_STEP = 100,
  // A vector in the plane turned by `spin * dt`.
  TNX_OPCODE_ROTATE_STEP = 101,
  // `a * b`, where `b` is a whole number.
  TNX_OPCODE_MUL_WHOLE = 102,
  // `a / b`, likewise.
  TNX_OPCODE_DIV_WHOLE = 103,
  // `a + b` of a Fixed32 and a whole number, exactly.
  TNX_OPCODE_ADD_WHOLE = 104,
  // `a - b`, likewise.
  TNX_OPCODE_SUB_WHOLE = 105,
  // `b - a`, likewise.
  TNX_OPCODE_WHOLE_SUB = 106,
  // The sign of `a - b`, likewise, as a whole number.
  TNX_OPCODE_COMPARE_WHOLE = 107,
  // The whole part of a Fixed32.
  TNX_OPCODE_TO_INT = 108,
  // The nearest whole number to a Fixed32.
  TNX_OPCODE_ROUND_TO_INT = 109,
  // `a`, but `b`, counted, where `a` is negative.
  TNX_OPCODE_NOT_NEGATIVE = 110,
  // Two results: the unsigned quotient and remainder.
  TNX_OPCODE_DIV_UNSIGNED = 111,
  // The condition `a < b`, unsigned.
  TNX_OPCODE_LESS_UNSIGNED = 112,
  // `a ^ b`.
  TNX_OPCODE_XOR = 113,
  // `a << b`. Any `b` outside 0..31 shifts every bit out.
  TNX_OPCODE_SHIFT_LEFT = 114,
  // `a >> b`, unsigned, likewise.
  TNX_OPCODE_SHIFT_RIGHT = 115,
  // `a >> b`, signed, likewise.
  TNX_OPCODE_SHIFT_RIGHT_SIGNED = 116,
  // Element `a` of the table with that number. A bad index or number gives 0, counted.
  TNX_OPCODE_GATHER = 117,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum TnxOpcode TnxOpcode;
#else
typedef uint32_t TnxOpcode;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// TNX_OK, or a TnxError.
typedef int32_t TnxStatus;

// A point in one thread's run from which to count saturations, whatever resets come after it.
typedef struct TnxSaturationMark {
  // Tells threads apart, and means nothing else.
  size_t thread;
  // All that the thread has ever counted.
  uint64_t total;
} TnxSaturationMark;

// Four decimals in an `i32`: 1.0 is 10000, so one unit is 0.1 mm and the range is +-214,748 m.
//
// `*` and `/` round toward zero. A result that does not fit saturates and counts.
typedef int32_t TnxFixed32;

// A value from -1 to 1, such as a sine or part of a direction, in an `i32`: 1.0 is 2^20. It has
// headroom up to +-2048.
//
// `*` and `/` round toward zero. A result that does not fit saturates and counts.
typedef int32_t TnxFixedUnit;

// Q47.16 in an `i64`, for physics that squares things: 1.0 is 65536, the range is +-1.4e14, and
// squares fit up to +-1.2e7.
//
// `*` and `/` round to nearest, ties away from zero. A result that does not fit saturates and
// counts.
typedef int64_t TnxFixed64;

// Q31.32 in an `i64`, for where four decimals are too few: one unit is 2.3e-10, and the range is
// +-2.1e9.
//
// `*` and `/` round to nearest, ties away from zero. A result that does not fit saturates and
// counts.
//
// ```
// use tnx_fixed::{Fixed32, FixedFine, Number, fixed32};
//
// let inverse_mass = 1 / FixedFine::from(fixed32!(12000));
// assert_eq!((inverse_mass * 18_000).convert::<Fixed32>(), fixed32!(1.5));
// ```
typedef int64_t TnxFixedFine;

// A vector in the plane.
typedef struct TnxVec2FixedUnit {
  // The first component.
  TnxFixedUnit x;
  // The second component.
  TnxFixedUnit y;
} TnxVec2FixedUnit;

// A vector in the plane.
typedef struct TnxVec2Fixed64 {
  // The first component.
  TnxFixed64 x;
  // The second component.
  TnxFixed64 y;
} TnxVec2Fixed64;

// A vector in the plane.
typedef struct TnxVec2FixedFine {
  // The first component.
  TnxFixedFine x;
  // The second component.
  TnxFixedFine y;
} TnxVec2FixedFine;

// A direction in a `u32`: a turn is 2^32, so sums wrap exactly and a heading never drifts.
typedef uint32_t TnxAngle;

// A rate of turning in an `i64`: 2^32 is one turn a second. Times a time step, it is that
// tick's angle.
typedef int64_t TnxSpin;

// A vector in space.
typedef struct TnxVec3I64 {
  // The first component.
  int64_t x;
  // The second component.
  int64_t y;
  // The third component.
  int64_t z;
} TnxVec3I64;

// A vector in space.
typedef struct TnxVec3Fixed32 {
  // The first component.
  TnxFixed32 x;
  // The second component.
  TnxFixed32 y;
  // The third component.
  TnxFixed32 z;
} TnxVec3Fixed32;

// A point: an origin in units of 0.1 mm, plus an offset from it.
//
// Cells are centred on multiples of 10,000,000 units and own the offsets from -500 m up to but not
// including 500 m. Any origin and offset spell a valid point, and spellings of one point are equal.
typedef struct TnxWorldPos {
  // Usually the centre of a cell.
  struct TnxVec3I64 origin;
  // From the origin to the point.
  struct TnxVec3Fixed32 offset;
} TnxWorldPos;

// A vector in space.
typedef struct TnxVec3F64 {
  // The first component.
  double x;
  // The second component.
  double y;
  // The third component.
  double z;
} TnxVec3F64;

// Chooses the elements of a field call that take part: those where `(flags[i] & active) != 0`.
typedef struct TnxMask {
  // One word of flags for each element.
  const uint32_t *flags;
  // The bits that make an element take part.
  uint32_t active;
} TnxMask;

// A vector in the plane.
typedef struct TnxVec2Fixed32 {
  // The first component.
  TnxFixed32 x;
  // The second component.
  TnxFixed32 y;
} TnxVec2Fixed32;

// A vector in space.
typedef struct TnxVec3FixedUnit {
  // The first component.
  TnxFixedUnit x;
  // The second component.
  TnxFixedUnit y;
  // The third component.
  TnxFixedUnit z;
} TnxVec3FixedUnit;

// A vector in space.
typedef struct TnxVec3Fixed64 {
  // The first component.
  TnxFixed64 x;
  // The second component.
  TnxFixed64 y;
  // The third component.
  TnxFixed64 z;
} TnxVec3Fixed64;

// A vector in space.
typedef struct TnxVec3FixedFine {
  // The first component.
  TnxFixedFine x;
  // The second component.
  TnxFixedFine y;
  // The third component.
  TnxFixedFine z;
} TnxVec3FixedFine;

// A xoshiro256++ generator, as plain words that a rollback copies. It is not for secrets.
typedef struct TnxRandom {
  // The whole state. Any value is valid.
  uint64_t state[4];
} TnxRandom;

// A rotation, as a unit quaternion in the order x, y, z, w.
typedef struct TnxQuat {
  // The axis's first component, times the sine of half the angle.
  TnxFixedUnit x;
  // Likewise its second.
  TnxFixedUnit y;
  // Likewise its third.
  TnxFixedUnit z;
  // The cosine of half the angle.
  TnxFixedUnit w;
} TnxQuat;

// A vector in space.
typedef struct TnxVec3Angle {
  // The first component.
  TnxAngle x;
  // The second component.
  TnxAngle y;
  // The third component.
  TnxAngle z;
} TnxVec3Angle;

// A rotation as a right-handed turn about an axis.
typedef struct TnxAxisAngle {
  // Of unit length.
  struct TnxVec3FixedUnit axis;
  // From 0 to half a turn.
  TnxAngle angle;
} TnxAxisAngle;

// A rotation matrix, by columns: where each axis points after the rotation.
typedef struct TnxMat3 {
  // Where +X points.
  struct TnxVec3FixedUnit x;
  // Where +Y points.
  struct TnxVec3FixedUnit y;
  // Where +Z points.
  struct TnxVec3FixedUnit z;
} TnxMat3;

// A rotation and then a move: from a body's own frame to that of its parent, or the world.
//
// Each point is within 0.501 unit plus 2^-28 of its length of what the rotation's matrix gives, as
// for [`Quat::rotate`]. Only a result that does not fit saturates, never a step on the way.
typedef struct TnxTransform {
  // Where the body's origin is.
  struct TnxVec3Fixed32 position;
  // How it is turned.
  struct TnxQuat rotation;
} TnxTransform;

// A 4x4 matrix of floats.
typedef struct TnxRenderMatrix {
  // Column by column, so the translation is at 12, 13 and 14.
  float entries[16];
} TnxRenderMatrix;

// Where a ray first meets a shape.
//
// A ray that starts inside a solid, or leaves it from its surface, hits at distance 0, at its own
// origin, with a normal opposite to its direction. A hit whose distance or point is out of range is
// a miss, so a ray toward the horizon never saturates.
typedef struct TnxHit {
  // Along the ray, to nearest.
  TnxFixed32 distance;
  // Within 1/2 + 1/256 unit.
  struct TnxVec3Fixed32 point;
  // Of unit length, on the side that the ray comes from, and within 0.51 unit. On a curved surface
  // it is taken up to 1/256 unit of length early, which turns it by up to that over the radius.
  // With a radius of zero it is opposite to the ray. A plane's normal, or the ray's direction, keeps
  // its length if that is within 2 units of 1.
  struct TnxVec3FixedUnit normal;
} TnxHit;

// What a ray has found.
typedef struct TnxRaycast {
  // Whether it hits.
  bool found;
  // Where, or else all zeros.
  struct TnxHit hit;
} TnxRaycast;

// The points `origin + direction * distance`, for every distance from 0 up.
typedef struct TnxRay {
  // Where it starts.
  struct TnxVec3Fixed32 origin;
  // Of unit length. With any other, distances are in multiples of it, and what is 1/256 unit in
  // the bounds of a [`Hit`] grows with it. A zero direction hits nothing, counted.
  struct TnxVec3FixedUnit direction;
} TnxRay;

// A flat surface without end or thickness. It keeps a point, since its distance from the world's
// origin might not fit.
typedef struct TnxPlane {
  // Any point on it.
  struct TnxVec3Fixed32 point;
  // Of any length but zero, with which a query counts, and finds no hit or gives back its point.
  struct TnxVec3FixedUnit normal;
} TnxPlane;

// The points within `radius` of `center`.
typedef struct TnxSphere {
  // Its middle.
  struct TnxVec3Fixed32 center;
  // With 0 it is a point, and with less it is empty.
  TnxFixed32 radius;
} TnxSphere;

// A box whose edges lie along the axes. For one that is turned, take the query into its frame with a
// [`Transform`](crate::Transform).
typedef struct TnxBox {
  // The least of each coordinate.
  struct TnxVec3Fixed32 min;
  // The greatest. If any is below the least, the box is empty.
  struct TnxVec3Fixed32 max;
} TnxBox;

// The points within `radius` of the segment from `a` to `b`.
typedef struct TnxCapsule {
  // The centre of one round end.
  struct TnxVec3Fixed32 a;
  // That of the other, which may be the same.
  struct TnxVec3Fixed32 b;
  // With 0 it is a segment, and with less it is empty.
  TnxFixed32 radius;
} TnxCapsule;

// A flat triangle with its edges. The order of the corners changes no result.
typedef struct TnxTriangle {
  // The first corner.
  struct TnxVec3Fixed32 a;
  // The second.
  struct TnxVec3Fixed32 b;
  // The third.
  struct TnxVec3Fixed32 c;
} TnxTriangle;

// The straight way between two points, which may be the same.
typedef struct TnxSegment {
  // One end.
  struct TnxVec3Fixed32 a;
  // The other.
  struct TnxVec3Fixed32 b;
} TnxSegment;

// A value that follows a target smoothly.
typedef struct TnxDampedFixed32 {
  // Where it is.
  TnxFixed32 value;
  // Its change a second. Start it at zero.
  TnxFixed32 velocity;
} TnxDampedFixed32;

// An angle that follows a target smoothly, the shortest way round.
typedef struct TnxDampedAngle {
  // Where it points.
  TnxAngle value;
  // In degrees a second. Start it at zero.
  TnxFixed32 velocity;
} TnxDampedAngle;

// A value that a curve passes through.
typedef struct TnxKeyFixed32 {
  // When: or a distance, or whatever else the curve runs over.
  TnxFixed32 time;
  // The value then.
  TnxFixed32 value;
} TnxKeyFixed32;

// A value that a curve passes through.
typedef struct TnxKeyAngle {
  // When: or a distance, or whatever else the curve runs over.
  TnxFixed32 time;
  // The value then.
  TnxAngle value;
} TnxKeyAngle;

// A value that follows a target smoothly.
typedef struct TnxDampedVec2Fixed32 {
  // Where it is.
  struct TnxVec2Fixed32 value;
  // Its change a second. Start it at zero.
  struct TnxVec2Fixed32 velocity;
} TnxDampedVec2Fixed32;

// A value that follows a target smoothly.
typedef struct TnxDampedVec3Fixed32 {
  // Where it is.
  struct TnxVec3Fixed32 value;
  // Its change a second. Start it at zero.
  struct TnxVec3Fixed32 velocity;
} TnxDampedVec3Fixed32;

// A squared length in raw units squared, as 128 bits. It never overflows, so use it to compare
// lengths of one number type.
typedef struct TnxWideSquare {
  // The upper 64 bits.
  uint64_t high;
  // The lower 64 bits.
  uint64_t low;
} TnxWideSquare;

// One operation of a program.
typedef struct TnxInstruction {
  // An opcode.
  uint8_t opcode;
  // Its results and then its inputs. The rest are ignored.
  uint8_t operands[15];
} TnxInstruction;

// A whole field statement: instructions on arrays, constants and temporaries. Operands count the
// arrays from 0, the constants from TNX_FIRST_CONSTANT and the temporaries from TNX_FIRST_TEMPORARY.
typedef struct TnxProgram {
  // The instructions, which run in order.
  const struct TnxInstruction *code;
  // How many there are.
  size_t length;
  // How many of the arrays, from the first, may be written.
  uint32_t outputs;
  // How many arrays there are in all, at most TNX_MOST_ARRAYS.
  uint32_t arrays;
  // How many constants there are, at most TNX_MOST_CONSTANTS.
  uint32_t constants;
  // How many tables there are.
  uint32_t tables;
} TnxProgram;

// An array that TNX_OPCODE_GATHER reads.
typedef struct TnxTable {
  // Its raw values.
  const int32_t *elements;
  // How many there are.
  size_t length;
} TnxTable;

// What a program runs on. Each list has as many entries as the program says.
typedef struct TnxOperands {
  // The outputs and then the inputs.
  int32_t *const *arrays;
  // Raw values.
  const int32_t *constants;
  // No output may overlap one of these.
  const struct TnxTable *tables;
  // The rate of the step. It and the next two matter only if the program has a step.
  uint32_t hz;
  // How many ticks the step lasts: 1, or several that are less than a second.
  uint32_t ticks;
  // The first of those.
  uint64_t tick;
} TnxOperands;

// The positions of entities that share an origin.
typedef struct TnxPositions {
  // In units of 0.1 mm.
  struct TnxVec3I64 origin;
  // The offsets along x.
  const TnxFixed32 *x;
  // The offsets along y.
  const TnxFixed32 *y;
  // The offsets along z.
  const TnxFixed32 *z;
} TnxPositions;

// What to draw, and from where.
typedef struct TnxFrame {
  // The latest tick.
  struct TnxPositions current;
  // The point that becomes (0, 0, 0).
  struct TnxWorldPos camera;
  // The tick before, to interpolate from; or null.
  const struct TnxPositions *previous;
  // How far to go from `previous` toward `current`, from 0 to 1.
  TnxFixedUnit alpha;
} TnxFrame;

// A streaming checksum: XXH3-64 with seed 0 over the elements that take part, each in
// little-endian byte order. It does not depend on how the data is split into calls.
//
// All zeros is the checksum of nothing, so start with `TnxChecksum sum = {0};`. It can be copied
// within a process; store or send only its value.
typedef struct TnxChecksum {
  // Private.
  uint64_t tag;
  // Private.
  uint64_t state[63];
} TnxChecksum;

// Two copies of one named field.
typedef struct TnxFieldPair {
  // A terminated string.
  const char *name;
  // A TnxElementKind.
  uint32_t kind;
  // Our `n` elements.
  const void *ours;
  // Their `n` elements.
  const void *theirs;
  // The length of both.
  size_t n;
  // The elements to compare, or null for all.
  const struct TnxMask *mask;
} TnxFieldPair;

// The first element that differs, by field and then by entity. All zeros if the copies agree.
typedef struct TnxDesync {
  // How many elements differ in all the fields.
  uint64_t differing;
  // The position of its field in the list.
  size_t field;
  // Its index in that field.
  size_t entity;
  // Our raw value.
  int64_t ours;
  // Their raw value.
  int64_t theirs;
} TnxDesync;

// What peers exchange before a match, to refuse it if they would disagree.
typedef struct TnxHandshake {
  // Computed by running every operation on the active backend.
  uint64_t fingerprint;
  // The library's version, as `major << 16 | minor << 8 | patch`. Peers may differ in it.
  uint32_t version;
  // The version of the bits of every result.
  uint32_t numerics_version;
  // 1 if the caller's `SimFloat` is fixed-point, 0 if it is a float.
  uint32_t deterministic;
  // Zero. It stands where padding would, so that every byte is defined.
  uint32_t reserved;
} TnxHandshake;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Adds `count` to this thread's saturation count. Every saturation passes through here, a field
// call's all at once, so a breakpoint on this function stops at the first.
void tnx_on_saturation(uint64_t count);

// A sentence that explains any status. It is never null, and stays valid.
const char *tnx_status_message(TnxStatus status);

// How many results have saturated on this thread since the last reset.
uint64_t tnx_saturations(void);

// Sets this thread's saturation count to zero.
void tnx_saturations_reset(void);

// Forgets what this thread has counted since tnx_saturations() gave `count`. The C++ headers use
// it where float mode borrows a function of the library.
void tnx_saturations_rewind(uint64_t count);

// A point from which to count this thread's saturations, whatever resets come after it.
struct TnxSaturationMark tnx_saturations_mark(void);

// How many results have saturated since `mark`, or TNX_ERROR_THREAD_CHANGED on another thread.
TnxStatus tnx_saturations_since(struct TnxSaturationMark mark, uint64_t *out);

// The backend that field calls use: "scalar", "avx2", "avx512", "neon" or "simd128".
const char *tnx_backend(void);

// Makes all threads use the named backend, unless this CPU cannot run it. No result changes.
TnxStatus tnx_set_backend(const char *name);

// Keeps `status` for tnx_field_error_take, unless an earlier error is waiting on this thread. C++
// FieldProxy's operators, which cannot return a status, report through here.
void tnx_on_field_error(TnxStatus status);

// The first error that FieldProxy has met on this thread since the last call, or TNX_OK.
TnxStatus tnx_field_error_take(void);

// The whole number `n`.
TnxFixed32 tnx_fixed32_from_int(int64_t n);

// `numerator / denominator`, to nearest.
TnxFixed32 tnx_fixed32_from_ratio(int64_t numerator, int64_t denominator);

// The whole part, toward zero.
int32_t tnx_fixed32_to_int(TnxFixed32 a);

// The nearest whole number. It always fits.
int32_t tnx_fixed32_round_to_int(TnxFixed32 a);

// The same value as a TnxFixedUnit, to nearest.
TnxFixedUnit tnx_fixed32_to_fixed_unit(TnxFixed32 a);

// The same value as a TnxFixed64, to nearest.
TnxFixed64 tnx_fixed32_to_fixed64(TnxFixed32 a);

// The same value as a TnxFixedFine, to nearest.
TnxFixedFine tnx_fixed32_to_fixed_fine(TnxFixed32 a);

// `a + b`.
TnxFixed32 tnx_fixed32_add(TnxFixed32 a, TnxFixed32 b);

// `a - b`.
TnxFixed32 tnx_fixed32_sub(TnxFixed32 a, TnxFixed32 b);

// `a * b`, toward zero.
TnxFixed32 tnx_fixed32_mul(TnxFixed32 a, TnxFixed32 b);

// `a / b`, toward zero.
TnxFixed32 tnx_fixed32_div(TnxFixed32 a, TnxFixed32 b);

// `a % b`, with the sign of `a`.
TnxFixed32 tnx_fixed32_rem(TnxFixed32 a, TnxFixed32 b);

// `a * b`, to nearest.
TnxFixed32 tnx_fixed32_mul_nearest(TnxFixed32 a, TnxFixed32 b);

// `a / b`, to nearest.
TnxFixed32 tnx_fixed32_div_nearest(TnxFixed32 a, TnxFixed32 b);

// `a * unit`, toward zero.
TnxFixed32 tnx_fixed32_mul_unit(TnxFixed32 a, TnxFixedUnit unit);

// `a * unit`, toward minus infinity, which is not mirror-symmetric.
TnxFixed32 tnx_fixed32_mul_unit_floor(TnxFixed32 a, TnxFixedUnit unit);

// `a * unit`, to nearest.
TnxFixed32 tnx_fixed32_mul_unit_nearest(TnxFixed32 a, TnxFixedUnit unit);

// `a + n` for any integer, exactly.
TnxFixed32 tnx_fixed32_add_int(TnxFixed32 a, int64_t n);

// `a - n` for any integer, exactly.
TnxFixed32 tnx_fixed32_sub_int(TnxFixed32 a, int64_t n);

// `a * n` for any integer, exactly.
TnxFixed32 tnx_fixed32_mul_int(TnxFixed32 a, int64_t n);

// `a / n` for any integer, toward zero.
TnxFixed32 tnx_fixed32_div_int(TnxFixed32 a, int64_t n);

// `a % n` for any integer, exactly.
TnxFixed32 tnx_fixed32_rem_int(TnxFixed32 a, int64_t n);

// `n - a` for any integer, exactly.
TnxFixed32 tnx_fixed32_int_sub(int64_t n, TnxFixed32 a);

// `n / a` for any integer, toward zero.
TnxFixed32 tnx_fixed32_int_div(int64_t n, TnxFixed32 a);

// `n % a` for any integer, exactly.
TnxFixed32 tnx_fixed32_int_rem(int64_t n, TnxFixed32 a);

// `-a`.
TnxFixed32 tnx_fixed32_neg(TnxFixed32 a);

// The magnitude.
TnxFixed32 tnx_fixed32_abs(TnxFixed32 a);

// -1, 0 or 1.
TnxFixed32 tnx_fixed32_signum(TnxFixed32 a);

// The largest whole number that is not above `a`.
TnxFixed32 tnx_fixed32_floor(TnxFixed32 a);

// The smallest whole number that is not below `a`.
TnxFixed32 tnx_fixed32_ceil(TnxFixed32 a);

// The nearest whole number.
TnxFixed32 tnx_fixed32_round(TnxFixed32 a);

// The square root, rounded down. That of a negative is 0, counted.
TnxFixed32 tnx_fixed32_sqrt(TnxFixed32 a);

// The smaller.
TnxFixed32 tnx_fixed32_min(TnxFixed32 a, TnxFixed32 b);

// The larger.
TnxFixed32 tnx_fixed32_max(TnxFixed32 a, TnxFixed32 b);

// `min(max(a, low), high)`.
TnxFixed32 tnx_fixed32_clamp(TnxFixed32 a, TnxFixed32 low, TnxFixed32 high);

// `a + (b - a) * t`, rounded once to nearest.
TnxFixed32 tnx_fixed32_lerp(TnxFixed32 a, TnxFixed32 b, TnxFixed32 t);

// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
// it exactly. At 0 Hz it is `per_second / 0`.
TnxFixed32 tnx_fixed32_step(TnxFixed32 per_second, uint32_t hz, uint64_t tick);

// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
// Hz.
TnxFixed32 tnx_fixed32_step_every(TnxFixed32 per_second,
                                  uint32_t hz,
                                  uint64_t tick,
                                  uint32_t ticks);

// tnx_fixed32_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_add(TnxFixed32 a, TnxFixed32 b, TnxFixed32 *out);

// tnx_fixed32_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_sub(TnxFixed32 a, TnxFixed32 b, TnxFixed32 *out);

// tnx_fixed32_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_mul(TnxFixed32 a, TnxFixed32 b, TnxFixed32 *out);

// tnx_fixed32_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_div(TnxFixed32 a, TnxFixed32 b, TnxFixed32 *out);

// tnx_fixed32_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_rem(TnxFixed32 a, TnxFixed32 b, TnxFixed32 *out);

// tnx_fixed32_mul_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_mul_nearest(TnxFixed32 a, TnxFixed32 b, TnxFixed32 *out);

// tnx_fixed32_div_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_div_nearest(TnxFixed32 a, TnxFixed32 b, TnxFixed32 *out);

// tnx_fixed32_mul_unit, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_mul_unit(TnxFixed32 a, TnxFixedUnit unit, TnxFixed32 *out);

// tnx_fixed32_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_neg(TnxFixed32 a, TnxFixed32 *out);

// tnx_fixed32_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_abs(TnxFixed32 a, TnxFixed32 *out);

// tnx_fixed32_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_sqrt(TnxFixed32 a, TnxFixed32 *out);

// `1 / sqrt(a)`, rounded down. 0 gives the largest value and a negative gives 0, both counted.
TnxFixed32 tnx_fixed32_rsqrt(TnxFixed32 a);

// The sine, within 0.75 unit for every input.
TnxFixedUnit tnx_fixed32_sin(TnxFixed32 radians);

// The cosine, within 0.75 unit for every input.
TnxFixedUnit tnx_fixed32_cos(TnxFixed32 radians);

// The cosine as `x` and the sine as `y`.
struct TnxVec2FixedUnit tnx_fixed32_sin_cos(TnxFixed32 radians);

// The tangent, within 1 unit or 2^-28 of the result.
TnxFixed32 tnx_fixed32_tan(TnxFixed32 radians);

// The arc sine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
TnxFixed32 tnx_fixed32_asin(TnxFixed32 a);

// The arc cosine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
TnxFixed32 tnx_fixed32_acos(TnxFixed32 a);

// The arc tangent in radians, within 1 unit.
TnxFixed32 tnx_fixed32_atan(TnxFixed32 a);

// `e^a`, within 1 unit or 2^-28 of the result.
TnxFixed32 tnx_fixed32_exp(TnxFixed32 a);

// `2^a`, within 1 unit or 2^-28 of the result.
TnxFixed32 tnx_fixed32_exp2(TnxFixed32 a);

// The natural logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixed32 tnx_fixed32_log(TnxFixed32 a);

// The base-2 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixed32 tnx_fixed32_log2(TnxFixed32 a);

// The base-10 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixed32 tnx_fixed32_log10(TnxFixed32 a);

// The whole part: toward zero.
TnxFixed32 tnx_fixed32_trunc(TnxFixed32 a);

// The magnitude of `a`, negated if `sign` is negative.
TnxFixed32 tnx_fixed32_copy_sign(TnxFixed32 a, TnxFixed32 sign);

// The angle of the point (x, y) in radians, from -pi to pi, within 1 unit. That of the origin is
// 0.
TnxFixed32 tnx_fixed32_atan2(TnxFixed32 y, TnxFixed32 x);

// `sqrt(a*a + b*b)` to nearest, however large the squares.
TnxFixed32 tnx_fixed32_hypot(TnxFixed32 a, TnxFixed32 b);

// `base^exponent`, within 1 unit or 2^-28 of the result. A negative base with a fractional
// exponent gives 0 and `0^negative` the largest value, both counted.
TnxFixed32 tnx_fixed32_pow(TnxFixed32 base, TnxFixed32 exponent);

// The whole number `n`.
TnxFixedUnit tnx_fixed_unit_from_int(int64_t n);

// `numerator / denominator`, to nearest.
TnxFixedUnit tnx_fixed_unit_from_ratio(int64_t numerator, int64_t denominator);

// The whole part, toward zero.
int32_t tnx_fixed_unit_to_int(TnxFixedUnit a);

// The nearest whole number. It always fits.
int32_t tnx_fixed_unit_round_to_int(TnxFixedUnit a);

// The same value as a TnxFixed32, to nearest.
TnxFixed32 tnx_fixed_unit_to_fixed32(TnxFixedUnit a);

// The same value as a TnxFixed64, to nearest.
TnxFixed64 tnx_fixed_unit_to_fixed64(TnxFixedUnit a);

// The same value as a TnxFixedFine, to nearest.
TnxFixedFine tnx_fixed_unit_to_fixed_fine(TnxFixedUnit a);

// `a + b`.
TnxFixedUnit tnx_fixed_unit_add(TnxFixedUnit a, TnxFixedUnit b);

// `a - b`.
TnxFixedUnit tnx_fixed_unit_sub(TnxFixedUnit a, TnxFixedUnit b);

// `a * b`, toward zero.
TnxFixedUnit tnx_fixed_unit_mul(TnxFixedUnit a, TnxFixedUnit b);

// `a / b`, toward zero.
TnxFixedUnit tnx_fixed_unit_div(TnxFixedUnit a, TnxFixedUnit b);

// `a % b`, with the sign of `a`.
TnxFixedUnit tnx_fixed_unit_rem(TnxFixedUnit a, TnxFixedUnit b);

// `a * b`, to nearest.
TnxFixedUnit tnx_fixed_unit_mul_nearest(TnxFixedUnit a, TnxFixedUnit b);

// `a / b`, to nearest.
TnxFixedUnit tnx_fixed_unit_div_nearest(TnxFixedUnit a, TnxFixedUnit b);

// `a + n` for any integer, exactly.
TnxFixedUnit tnx_fixed_unit_add_int(TnxFixedUnit a, int64_t n);

// `a - n` for any integer, exactly.
TnxFixedUnit tnx_fixed_unit_sub_int(TnxFixedUnit a, int64_t n);

// `a * n` for any integer, exactly.
TnxFixedUnit tnx_fixed_unit_mul_int(TnxFixedUnit a, int64_t n);

// `a / n` for any integer, toward zero.
TnxFixedUnit tnx_fixed_unit_div_int(TnxFixedUnit a, int64_t n);

// `a % n` for any integer, exactly.
TnxFixedUnit tnx_fixed_unit_rem_int(TnxFixedUnit a, int64_t n);

// `n - a` for any integer, exactly.
TnxFixedUnit tnx_fixed_unit_int_sub(int64_t n, TnxFixedUnit a);

// `n / a` for any integer, toward zero.
TnxFixedUnit tnx_fixed_unit_int_div(int64_t n, TnxFixedUnit a);

// `n % a` for any integer, exactly.
TnxFixedUnit tnx_fixed_unit_int_rem(int64_t n, TnxFixedUnit a);

// `-a`.
TnxFixedUnit tnx_fixed_unit_neg(TnxFixedUnit a);

// The magnitude.
TnxFixedUnit tnx_fixed_unit_abs(TnxFixedUnit a);

// -1, 0 or 1.
TnxFixedUnit tnx_fixed_unit_signum(TnxFixedUnit a);

// The largest whole number that is not above `a`.
TnxFixedUnit tnx_fixed_unit_floor(TnxFixedUnit a);

// The smallest whole number that is not below `a`.
TnxFixedUnit tnx_fixed_unit_ceil(TnxFixedUnit a);

// The nearest whole number.
TnxFixedUnit tnx_fixed_unit_round(TnxFixedUnit a);

// The square root, rounded down. That of a negative is 0, counted.
TnxFixedUnit tnx_fixed_unit_sqrt(TnxFixedUnit a);

// The smaller.
TnxFixedUnit tnx_fixed_unit_min(TnxFixedUnit a, TnxFixedUnit b);

// The larger.
TnxFixedUnit tnx_fixed_unit_max(TnxFixedUnit a, TnxFixedUnit b);

// `min(max(a, low), high)`.
TnxFixedUnit tnx_fixed_unit_clamp(TnxFixedUnit a, TnxFixedUnit low, TnxFixedUnit high);

// `a + (b - a) * t`, rounded once to nearest.
TnxFixedUnit tnx_fixed_unit_lerp(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit t);

// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
// it exactly. At 0 Hz it is `per_second / 0`.
TnxFixedUnit tnx_fixed_unit_step(TnxFixedUnit per_second, uint32_t hz, uint64_t tick);

// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
// Hz.
TnxFixedUnit tnx_fixed_unit_step_every(TnxFixedUnit per_second,
                                       uint32_t hz,
                                       uint64_t tick,
                                       uint32_t ticks);

// tnx_fixed_unit_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_add(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit *out);

// tnx_fixed_unit_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_sub(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit *out);

// tnx_fixed_unit_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_mul(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit *out);

// tnx_fixed_unit_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_div(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit *out);

// tnx_fixed_unit_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_rem(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit *out);

// tnx_fixed_unit_mul_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_mul_nearest(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit *out);

// tnx_fixed_unit_div_nearest, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_div_nearest(TnxFixedUnit a, TnxFixedUnit b, TnxFixedUnit *out);

// tnx_fixed_unit_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_neg(TnxFixedUnit a, TnxFixedUnit *out);

// tnx_fixed_unit_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_abs(TnxFixedUnit a, TnxFixedUnit *out);

// tnx_fixed_unit_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_sqrt(TnxFixedUnit a, TnxFixedUnit *out);

// The whole part: toward zero.
TnxFixedUnit tnx_fixed_unit_trunc(TnxFixedUnit a);

// The magnitude of `a`, negated if `sign` is negative.
TnxFixedUnit tnx_fixed_unit_copy_sign(TnxFixedUnit a, TnxFixedUnit sign);

// The whole number `n`.
TnxFixed64 tnx_fixed64_from_int(int64_t n);

// `numerator / denominator`, to nearest.
TnxFixed64 tnx_fixed64_from_ratio(int64_t numerator, int64_t denominator);

// The whole part, toward zero.
int64_t tnx_fixed64_to_int(TnxFixed64 a);

// The nearest whole number. It always fits.
int64_t tnx_fixed64_round_to_int(TnxFixed64 a);

// The same value as a TnxFixed32, to nearest.
TnxFixed32 tnx_fixed64_to_fixed32(TnxFixed64 a);

// The same value as a TnxFixedUnit, to nearest.
TnxFixedUnit tnx_fixed64_to_fixed_unit(TnxFixed64 a);

// The same value as a TnxFixedFine, to nearest.
TnxFixedFine tnx_fixed64_to_fixed_fine(TnxFixed64 a);

// `a + b`.
TnxFixed64 tnx_fixed64_add(TnxFixed64 a, TnxFixed64 b);

// `a - b`.
TnxFixed64 tnx_fixed64_sub(TnxFixed64 a, TnxFixed64 b);

// `a * b`, to nearest.
TnxFixed64 tnx_fixed64_mul(TnxFixed64 a, TnxFixed64 b);

// `a / b`, to nearest.
TnxFixed64 tnx_fixed64_div(TnxFixed64 a, TnxFixed64 b);

// `a % b`, with the sign of `a`.
TnxFixed64 tnx_fixed64_rem(TnxFixed64 a, TnxFixed64 b);

// `a * unit`, to nearest.
TnxFixed64 tnx_fixed64_mul_unit(TnxFixed64 a, TnxFixedUnit unit);

// `a + n` for any integer, exactly.
TnxFixed64 tnx_fixed64_add_int(TnxFixed64 a, int64_t n);

// `a - n` for any integer, exactly.
TnxFixed64 tnx_fixed64_sub_int(TnxFixed64 a, int64_t n);

// `a * n` for any integer, exactly.
TnxFixed64 tnx_fixed64_mul_int(TnxFixed64 a, int64_t n);

// `a / n` for any integer, to nearest.
TnxFixed64 tnx_fixed64_div_int(TnxFixed64 a, int64_t n);

// `a % n` for any integer, exactly.
TnxFixed64 tnx_fixed64_rem_int(TnxFixed64 a, int64_t n);

// `n - a` for any integer, exactly.
TnxFixed64 tnx_fixed64_int_sub(int64_t n, TnxFixed64 a);

// `n / a` for any integer, to nearest.
TnxFixed64 tnx_fixed64_int_div(int64_t n, TnxFixed64 a);

// `n % a` for any integer, exactly.
TnxFixed64 tnx_fixed64_int_rem(int64_t n, TnxFixed64 a);

// `-a`.
TnxFixed64 tnx_fixed64_neg(TnxFixed64 a);

// The magnitude.
TnxFixed64 tnx_fixed64_abs(TnxFixed64 a);

// -1, 0 or 1.
TnxFixed64 tnx_fixed64_signum(TnxFixed64 a);

// The largest whole number that is not above `a`.
TnxFixed64 tnx_fixed64_floor(TnxFixed64 a);

// The smallest whole number that is not below `a`.
TnxFixed64 tnx_fixed64_ceil(TnxFixed64 a);

// The nearest whole number.
TnxFixed64 tnx_fixed64_round(TnxFixed64 a);

// The square root, rounded down. That of a negative is 0, counted.
TnxFixed64 tnx_fixed64_sqrt(TnxFixed64 a);

// The smaller.
TnxFixed64 tnx_fixed64_min(TnxFixed64 a, TnxFixed64 b);

// The larger.
TnxFixed64 tnx_fixed64_max(TnxFixed64 a, TnxFixed64 b);

// `min(max(a, low), high)`.
TnxFixed64 tnx_fixed64_clamp(TnxFixed64 a, TnxFixed64 low, TnxFixed64 high);

// `a + (b - a) * t`, rounded once to nearest.
TnxFixed64 tnx_fixed64_lerp(TnxFixed64 a, TnxFixed64 b, TnxFixed64 t);

// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
// it exactly. At 0 Hz it is `per_second / 0`.
TnxFixed64 tnx_fixed64_step(TnxFixed64 per_second, uint32_t hz, uint64_t tick);

// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
// Hz.
TnxFixed64 tnx_fixed64_step_every(TnxFixed64 per_second,
                                  uint32_t hz,
                                  uint64_t tick,
                                  uint32_t ticks);

// tnx_fixed64_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_add(TnxFixed64 a, TnxFixed64 b, TnxFixed64 *out);

// tnx_fixed64_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_sub(TnxFixed64 a, TnxFixed64 b, TnxFixed64 *out);

// tnx_fixed64_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_mul(TnxFixed64 a, TnxFixed64 b, TnxFixed64 *out);

// tnx_fixed64_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_div(TnxFixed64 a, TnxFixed64 b, TnxFixed64 *out);

// tnx_fixed64_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_rem(TnxFixed64 a, TnxFixed64 b, TnxFixed64 *out);

// tnx_fixed64_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_neg(TnxFixed64 a, TnxFixed64 *out);

// tnx_fixed64_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_abs(TnxFixed64 a, TnxFixed64 *out);

// tnx_fixed64_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_sqrt(TnxFixed64 a, TnxFixed64 *out);

// The sine, within 0.55 unit for every input.
TnxFixed64 tnx_fixed64_sin(TnxFixed64 radians);

// The cosine, within 0.55 unit for every input.
TnxFixed64 tnx_fixed64_cos(TnxFixed64 radians);

// The cosine as `x` and the sine as `y`.
struct TnxVec2Fixed64 tnx_fixed64_sin_cos(TnxFixed64 radians);

// The tangent, within 1 unit or 2^-28 of the result.
TnxFixed64 tnx_fixed64_tan(TnxFixed64 radians);

// The arc sine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
TnxFixed64 tnx_fixed64_asin(TnxFixed64 a);

// The arc cosine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
TnxFixed64 tnx_fixed64_acos(TnxFixed64 a);

// The arc tangent in radians, within 1 unit.
TnxFixed64 tnx_fixed64_atan(TnxFixed64 a);

// `e^a`, within 1 unit or 2^-28 of the result.
TnxFixed64 tnx_fixed64_exp(TnxFixed64 a);

// `2^a`, within 1 unit or 2^-28 of the result.
TnxFixed64 tnx_fixed64_exp2(TnxFixed64 a);

// The natural logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixed64 tnx_fixed64_log(TnxFixed64 a);

// The base-2 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixed64 tnx_fixed64_log2(TnxFixed64 a);

// The base-10 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixed64 tnx_fixed64_log10(TnxFixed64 a);

// The whole part: toward zero.
TnxFixed64 tnx_fixed64_trunc(TnxFixed64 a);

// The magnitude of `a`, negated if `sign` is negative.
TnxFixed64 tnx_fixed64_copy_sign(TnxFixed64 a, TnxFixed64 sign);

// The angle of the point (x, y) in radians, from -pi to pi, within 1 unit. That of the origin is
// 0.
TnxFixed64 tnx_fixed64_atan2(TnxFixed64 y, TnxFixed64 x);

// `sqrt(a*a + b*b)` to nearest, however large the squares.
TnxFixed64 tnx_fixed64_hypot(TnxFixed64 a, TnxFixed64 b);

// `base^exponent`, within 1 unit or 2^-28 of the result. A negative base with a fractional
// exponent gives 0 and `0^negative` the largest value, both counted.
TnxFixed64 tnx_fixed64_pow(TnxFixed64 base, TnxFixed64 exponent);

// The whole number `n`.
TnxFixedFine tnx_fixed_fine_from_int(int64_t n);

// `numerator / denominator`, to nearest.
TnxFixedFine tnx_fixed_fine_from_ratio(int64_t numerator, int64_t denominator);

// The whole part, toward zero.
int64_t tnx_fixed_fine_to_int(TnxFixedFine a);

// The nearest whole number. It always fits.
int64_t tnx_fixed_fine_round_to_int(TnxFixedFine a);

// The same value as a TnxFixed32, to nearest.
TnxFixed32 tnx_fixed_fine_to_fixed32(TnxFixedFine a);

// The same value as a TnxFixedUnit, to nearest.
TnxFixedUnit tnx_fixed_fine_to_fixed_unit(TnxFixedFine a);

// The same value as a TnxFixed64, to nearest.
TnxFixed64 tnx_fixed_fine_to_fixed64(TnxFixedFine a);

// `a + b`.
TnxFixedFine tnx_fixed_fine_add(TnxFixedFine a, TnxFixedFine b);

// `a - b`.
TnxFixedFine tnx_fixed_fine_sub(TnxFixedFine a, TnxFixedFine b);

// `a * b`, to nearest.
TnxFixedFine tnx_fixed_fine_mul(TnxFixedFine a, TnxFixedFine b);

// `a / b`, to nearest.
TnxFixedFine tnx_fixed_fine_div(TnxFixedFine a, TnxFixedFine b);

// `a % b`, with the sign of `a`.
TnxFixedFine tnx_fixed_fine_rem(TnxFixedFine a, TnxFixedFine b);

// `a * unit`, to nearest.
TnxFixedFine tnx_fixed_fine_mul_unit(TnxFixedFine a, TnxFixedUnit unit);

// `a + n` for any integer, exactly.
TnxFixedFine tnx_fixed_fine_add_int(TnxFixedFine a, int64_t n);

// `a - n` for any integer, exactly.
TnxFixedFine tnx_fixed_fine_sub_int(TnxFixedFine a, int64_t n);

// `a * n` for any integer, exactly.
TnxFixedFine tnx_fixed_fine_mul_int(TnxFixedFine a, int64_t n);

// `a / n` for any integer, to nearest.
TnxFixedFine tnx_fixed_fine_div_int(TnxFixedFine a, int64_t n);

// `a % n` for any integer, exactly.
TnxFixedFine tnx_fixed_fine_rem_int(TnxFixedFine a, int64_t n);

// `n - a` for any integer, exactly.
TnxFixedFine tnx_fixed_fine_int_sub(int64_t n, TnxFixedFine a);

// `n / a` for any integer, to nearest.
TnxFixedFine tnx_fixed_fine_int_div(int64_t n, TnxFixedFine a);

// `n % a` for any integer, exactly.
TnxFixedFine tnx_fixed_fine_int_rem(int64_t n, TnxFixedFine a);

// `-a`.
TnxFixedFine tnx_fixed_fine_neg(TnxFixedFine a);

// The magnitude.
TnxFixedFine tnx_fixed_fine_abs(TnxFixedFine a);

// -1, 0 or 1.
TnxFixedFine tnx_fixed_fine_signum(TnxFixedFine a);

// The largest whole number that is not above `a`.
TnxFixedFine tnx_fixed_fine_floor(TnxFixedFine a);

// The smallest whole number that is not below `a`.
TnxFixedFine tnx_fixed_fine_ceil(TnxFixedFine a);

// The nearest whole number.
TnxFixedFine tnx_fixed_fine_round(TnxFixedFine a);

// The square root, rounded down. That of a negative is 0, counted.
TnxFixedFine tnx_fixed_fine_sqrt(TnxFixedFine a);

// The smaller.
TnxFixedFine tnx_fixed_fine_min(TnxFixedFine a, TnxFixedFine b);

// The larger.
TnxFixedFine tnx_fixed_fine_max(TnxFixedFine a, TnxFixedFine b);

// `min(max(a, low), high)`.
TnxFixedFine tnx_fixed_fine_clamp(TnxFixedFine a, TnxFixedFine low, TnxFixedFine high);

// `a + (b - a) * t`, rounded once to nearest.
TnxFixedFine tnx_fixed_fine_lerp(TnxFixedFine a, TnxFixedFine b, TnxFixedFine t);

// This tick's share of a per-second quantity. The shares of any `hz` consecutive ticks add up to
// it exactly. At 0 Hz it is `per_second / 0`.
TnxFixedFine tnx_fixed_fine_step(TnxFixedFine per_second, uint32_t hz, uint64_t tick);

// The sum of the shares of `ticks` ticks from this one on. No ticks, or 2^31 and more, act as 0
// Hz.
TnxFixedFine tnx_fixed_fine_step_every(TnxFixedFine per_second,
                                       uint32_t hz,
                                       uint64_t tick,
                                       uint32_t ticks);

// tnx_fixed_fine_add, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_add(TnxFixedFine a, TnxFixedFine b, TnxFixedFine *out);

// tnx_fixed_fine_sub, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_sub(TnxFixedFine a, TnxFixedFine b, TnxFixedFine *out);

// tnx_fixed_fine_mul, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_mul(TnxFixedFine a, TnxFixedFine b, TnxFixedFine *out);

// tnx_fixed_fine_div, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_div(TnxFixedFine a, TnxFixedFine b, TnxFixedFine *out);

// tnx_fixed_fine_rem, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_rem(TnxFixedFine a, TnxFixedFine b, TnxFixedFine *out);

// tnx_fixed_fine_neg, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_neg(TnxFixedFine a, TnxFixedFine *out);

// tnx_fixed_fine_abs, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_abs(TnxFixedFine a, TnxFixedFine *out);

// tnx_fixed_fine_sqrt, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_sqrt(TnxFixedFine a, TnxFixedFine *out);

// `1 / sqrt(a)`, rounded down. 0 gives the largest value and a negative gives 0, both counted.
TnxFixedFine tnx_fixed_fine_rsqrt(TnxFixedFine a);

// The sine, within 0.55 unit for every input.
TnxFixedFine tnx_fixed_fine_sin(TnxFixedFine radians);

// The cosine, within 0.55 unit for every input.
TnxFixedFine tnx_fixed_fine_cos(TnxFixedFine radians);

// The cosine as `x` and the sine as `y`.
struct TnxVec2FixedFine tnx_fixed_fine_sin_cos(TnxFixedFine radians);

// The tangent, within 1 unit or 2^-28 of the result.
TnxFixedFine tnx_fixed_fine_tan(TnxFixedFine radians);

// The arc sine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
TnxFixedFine tnx_fixed_fine_asin(TnxFixedFine a);

// The arc cosine in radians, within 1 unit. Clamps `a` to -1..1 without counting.
TnxFixedFine tnx_fixed_fine_acos(TnxFixedFine a);

// The arc tangent in radians, within 1 unit.
TnxFixedFine tnx_fixed_fine_atan(TnxFixedFine a);

// `e^a`, within 1 unit or 2^-28 of the result.
TnxFixedFine tnx_fixed_fine_exp(TnxFixedFine a);

// `2^a`, within 1 unit or 2^-28 of the result.
TnxFixedFine tnx_fixed_fine_exp2(TnxFixedFine a);

// The natural logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixedFine tnx_fixed_fine_log(TnxFixedFine a);

// The base-2 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixedFine tnx_fixed_fine_log2(TnxFixedFine a);

// The base-10 logarithm, within 1 unit. That of 0 or less is the lowest value, counted.
TnxFixedFine tnx_fixed_fine_log10(TnxFixedFine a);

// The whole part: toward zero.
TnxFixedFine tnx_fixed_fine_trunc(TnxFixedFine a);

// The magnitude of `a`, negated if `sign` is negative.
TnxFixedFine tnx_fixed_fine_copy_sign(TnxFixedFine a, TnxFixedFine sign);

// The angle of the point (x, y) in radians, from -pi to pi, within 1 unit. That of the origin is
// 0.
TnxFixedFine tnx_fixed_fine_atan2(TnxFixedFine y, TnxFixedFine x);

// `sqrt(a*a + b*b)` to nearest, however large the squares.
TnxFixedFine tnx_fixed_fine_hypot(TnxFixedFine a, TnxFixedFine b);

// `base^exponent`, within 1 unit or 2^-28 of the result. A negative base with a fractional
// exponent gives 0 and `0^negative` the largest value, both counted.
TnxFixedFine tnx_fixed_fine_pow(TnxFixedFine base, TnxFixedFine exponent);

// Whole degrees, to nearest. Multiples of 45 are exact.
TnxAngle tnx_angle_from_degrees(int32_t degrees);

// `numerator / denominator` turns, to nearest. A zero denominator gives 0, counted.
TnxAngle tnx_angle_from_turn_ratio(int64_t numerator, int64_t denominator);

// The shortest signed way from `a` to `target`, in raw units. Half a turn is positive.
int64_t tnx_angle_shortest_to(TnxAngle a, TnxAngle target);

// Turns `a` the shortest way to `target` by at most `max_turn`, and stops on it.
TnxAngle tnx_angle_turn_toward(TnxAngle a, TnxAngle target, TnxAngle max_turn);

// The sine, within 0.55 unit and exact at the four quarters.
TnxFixed64 tnx_angle_sin(TnxAngle a);

// The cosine, within 0.55 unit and exact at the four quarters.
TnxFixed64 tnx_angle_cos(TnxAngle a);

// The cosine as `x` and the sine as `y`.
struct TnxVec2Fixed64 tnx_angle_sin_cos(TnxAngle a);

// The sine, within 0.75 unit and exact at the four quarters.
TnxFixedUnit tnx_angle_sin_unit(TnxAngle a);

// The cosine, within 0.75 unit and exact at the four quarters.
TnxFixedUnit tnx_angle_cos_unit(TnxAngle a);

// The cosine as `x` and the sine as `y`.
struct TnxVec2FixedUnit tnx_angle_sin_cos_unit(TnxAngle a);

// The arc sine, within 2^-24 turn. Clamps its input to -1..1 without counting.
TnxAngle tnx_angle_asin(TnxFixedUnit sine);

// The arc cosine, within 2^-24 turn. Clamps its input to -1..1 without counting.
TnxAngle tnx_angle_acos(TnxFixedUnit cosine);

// This tick's share of a rate of turning. At 0 Hz it is 0, counted.
TnxAngle tnx_spin_step(TnxSpin rate, uint32_t hz, uint64_t tick);

// Radians of any size, to nearest.
TnxAngle tnx_angle_from_radians_fixed32(TnxFixed32 radians);

// Radians above -pi and up to pi, to nearest.
TnxFixed32 tnx_angle_to_radians_fixed32(TnxAngle a);

// Degrees from 0 to 360, to nearest.
TnxFixed32 tnx_angle_to_degrees_fixed32(TnxAngle a);

// The direction of the point (x, y): within 2^-24 turn, and exact on axes and diagonals. That of
// the origin is 0.
TnxAngle tnx_angle_atan2_fixed32(TnxFixed32 y, TnxFixed32 x);

// A rate of turning from degrees a second, to nearest.
TnxSpin tnx_spin_from_degrees_fixed32(TnxFixed32 per_second);

// A rate of turning from radians a second, within 1 unit.
TnxSpin tnx_spin_from_radians_fixed32(TnxFixed32 per_second);

// Radians of any size, to nearest.
TnxAngle tnx_angle_from_radians_fixed64(TnxFixed64 radians);

// Radians above -pi and up to pi, to nearest.
TnxFixed64 tnx_angle_to_radians_fixed64(TnxAngle a);

// Degrees from 0 to 360, to nearest.
TnxFixed64 tnx_angle_to_degrees_fixed64(TnxAngle a);

// The direction of the point (x, y): within 2^-24 turn, and exact on axes and diagonals. That of
// the origin is 0.
TnxAngle tnx_angle_atan2_fixed64(TnxFixed64 y, TnxFixed64 x);

// A rate of turning from degrees a second, to nearest.
TnxSpin tnx_spin_from_degrees_fixed64(TnxFixed64 per_second);

// A rate of turning from radians a second, within 1 unit.
TnxSpin tnx_spin_from_radians_fixed64(TnxFixed64 per_second);

// Radians of any size, to nearest.
TnxAngle tnx_angle_from_radians_fixed_fine(TnxFixedFine radians);

// Radians above -pi and up to pi, to nearest.
TnxFixedFine tnx_angle_to_radians_fixed_fine(TnxAngle a);

// Degrees from 0 to 360, to nearest.
TnxFixedFine tnx_angle_to_degrees_fixed_fine(TnxAngle a);

// The direction of the point (x, y): within 2^-24 turn, and exact on axes and diagonals. That of
// the origin is 0.
TnxAngle tnx_angle_atan2_fixed_fine(TnxFixedFine y, TnxFixedFine x);

// The sine, within 0.55 unit and exact at the four quarters.
TnxFixedFine tnx_angle_sin_fixed_fine(TnxAngle a);

// The cosine, within 0.55 unit and exact at the four quarters.
TnxFixedFine tnx_angle_cos_fixed_fine(TnxAngle a);

// The cosine as `x` and the sine as `y`.
struct TnxVec2FixedFine tnx_angle_sin_cos_fixed_fine(TnxAngle a);

// A rate of turning from degrees a second, to nearest.
TnxSpin tnx_spin_from_degrees_fixed_fine(TnxFixedFine per_second);

// A rate of turning from radians a second, within 1 unit.
TnxSpin tnx_spin_from_radians_fixed_fine(TnxFixedFine per_second);

// Degrees of any size, to nearest. NaN and infinity give 0, counted.
TnxAngle tnx_angle_from_degrees_double(double degrees);

// Radians within +-2^31, within 1 unit. Anything else gives 0, counted.
TnxAngle tnx_angle_from_radians_double(double radians);

// Degrees from 0 up to 360, exactly.
double tnx_angle_to_degrees_double(TnxAngle a);

// Radians above -pi and up to pi.
double tnx_angle_to_radians_double(TnxAngle a);

// The point nearest to these metres, in the cell that owns it. NaN gives 0, counted.
struct TnxWorldPos tnx_world_from_meters(struct TnxVec3F64 meters);

// Metres, correctly rounded. Within 2^39 m they convert back to the same point.
struct TnxVec3F64 tnx_world_to_meters(struct TnxWorldPos a);

// `out = tnx_fixed32_from_float(a)`.
TnxStatus tnx_field_from_float(TnxFixed32 *out,
                               const float *a,
                               size_t n,
                               const struct TnxMask *mask);

// `out = tnx_fixed_unit_from_float(a)`.
TnxStatus tnx_field_unit_from_float(TnxFixedUnit *out,
                                    const float *a,
                                    size_t n,
                                    const struct TnxMask *mask);

// `out = tnx_fixed32_to_float(a)`.
TnxStatus tnx_field_to_float(float *out, const TnxFixed32 *a, size_t n, const struct TnxMask *mask);

// The nearest value. NaN gives 0, counted.
TnxFixed32 tnx_fixed32_from_float(float value);

// The nearest float.
float tnx_fixed32_to_float(TnxFixed32 a);

// The nearest value. NaN gives 0, counted.
TnxFixed32 tnx_fixed32_from_double(double value);

// The nearest double.
double tnx_fixed32_to_double(TnxFixed32 a);

// tnx_fixed32_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed32_checked_from_double(double value, TnxFixed32 *out);

// The nearest value. NaN gives 0, counted.
TnxFixedUnit tnx_fixed_unit_from_float(float value);

// The nearest float.
float tnx_fixed_unit_to_float(TnxFixedUnit a);

// The nearest value. NaN gives 0, counted.
TnxFixedUnit tnx_fixed_unit_from_double(double value);

// The nearest double.
double tnx_fixed_unit_to_double(TnxFixedUnit a);

// tnx_fixed_unit_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_unit_checked_from_double(double value, TnxFixedUnit *out);

// The nearest value. NaN gives 0, counted.
TnxFixed64 tnx_fixed64_from_float(float value);

// The nearest float.
float tnx_fixed64_to_float(TnxFixed64 a);

// The nearest value. NaN gives 0, counted.
TnxFixed64 tnx_fixed64_from_double(double value);

// The nearest double.
double tnx_fixed64_to_double(TnxFixed64 a);

// tnx_fixed64_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed64_checked_from_double(double value, TnxFixed64 *out);

// The nearest value. NaN gives 0, counted.
TnxFixedFine tnx_fixed_fine_from_float(float value);

// The nearest float.
float tnx_fixed_fine_to_float(TnxFixedFine a);

// The nearest value. NaN gives 0, counted.
TnxFixedFine tnx_fixed_fine_from_double(double value);

// The nearest double.
double tnx_fixed_fine_to_double(TnxFixedFine a);

// tnx_fixed_fine_from_double, or TNX_ERROR_OUT_OF_RANGE where that would count.
TnxStatus tnx_fixed_fine_checked_from_double(double value, TnxFixedFine *out);

// Reads `len` bytes of decimal text in degrees, to nearest. It takes a sign, an exponent and
// surrounding blanks; the status names any other problem.
TnxStatus tnx_angle_parse(const char *text, size_t len, TnxAngle *out);

// Writes the shortest decimal in degrees that reads back as `a`. 24 bytes always suffice.
TnxStatus tnx_angle_format(TnxAngle a, char *buffer, size_t capacity, size_t *needed);

// Writes `a` in degrees rounded to `decimals` places, at most 32.
TnxStatus tnx_angle_format_decimals(TnxAngle a,
                                    uint32_t decimals,
                                    char *buffer,
                                    size_t capacity,
                                    size_t *needed);

// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
// blanks; the status names any other problem.
TnxStatus tnx_fixed32_parse(const char *text, size_t len, TnxFixed32 *out);

// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
TnxStatus tnx_fixed32_format(TnxFixed32 a, char *buffer, size_t capacity, size_t *needed);

// Writes `a` rounded to `decimals` places, at most 32.
TnxStatus tnx_fixed32_format_decimals(TnxFixed32 a,
                                      uint32_t decimals,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *needed);

// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
// blanks; the status names any other problem.
TnxStatus tnx_fixed_unit_parse(const char *text, size_t len, TnxFixedUnit *out);

// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
TnxStatus tnx_fixed_unit_format(TnxFixedUnit a, char *buffer, size_t capacity, size_t *needed);

// Writes `a` rounded to `decimals` places, at most 32.
TnxStatus tnx_fixed_unit_format_decimals(TnxFixedUnit a,
                                         uint32_t decimals,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *needed);

// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
// blanks; the status names any other problem.
TnxStatus tnx_fixed64_parse(const char *text, size_t len, TnxFixed64 *out);

// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
TnxStatus tnx_fixed64_format(TnxFixed64 a, char *buffer, size_t capacity, size_t *needed);

// Writes `a` rounded to `decimals` places, at most 32.
TnxStatus tnx_fixed64_format_decimals(TnxFixed64 a,
                                      uint32_t decimals,
                                      char *buffer,
                                      size_t capacity,
                                      size_t *needed);

// Reads `len` bytes of decimal text, to nearest. It takes a sign, an exponent and surrounding
// blanks; the status names any other problem.
TnxStatus tnx_fixed_fine_parse(const char *text, size_t len, TnxFixedFine *out);

// Writes the shortest decimal that reads back as `a`. 24 bytes always suffice.
TnxStatus tnx_fixed_fine_format(TnxFixedFine a, char *buffer, size_t capacity, size_t *needed);

// Writes `a` rounded to `decimals` places, at most 32.
TnxStatus tnx_fixed_fine_format_decimals(TnxFixedFine a,
                                         uint32_t decimals,
                                         char *buffer,
                                         size_t capacity,
                                         size_t *needed);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec2_fixed32_parse(const char *text, size_t len, struct TnxVec2Fixed32 *out);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec2_fixed_unit_parse(const char *text, size_t len, struct TnxVec2FixedUnit *out);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec2_fixed64_parse(const char *text, size_t len, struct TnxVec2Fixed64 *out);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec2_fixed_fine_parse(const char *text, size_t len, struct TnxVec2FixedFine *out);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec3_fixed32_parse(const char *text, size_t len, struct TnxVec3Fixed32 *out);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec3_fixed_unit_parse(const char *text, size_t len, struct TnxVec3FixedUnit *out);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec3_fixed64_parse(const char *text, size_t len, struct TnxVec3Fixed64 *out);

// Reads `len` bytes of text: numbers between commas, semicolons or blanks, in any brackets or
// none, each with or without a label such as `x=`. The status names any problem.
TnxStatus tnx_vec3_fixed_fine_parse(const char *text, size_t len, struct TnxVec3FixedFine *out);

// A generator. Each `stream` of a seed is an independent sequence.
struct TnxRandom tnx_random_new(uint64_t seed, uint64_t stream);

// 64 random bits.
TnxStatus tnx_random_next_u64(struct TnxRandom *random, uint64_t *out);

// An integer between `a` and `b`, both included and in either order, without bias.
TnxStatus tnx_random_int(struct TnxRandom *random, int64_t a, int64_t b, int64_t *out);

// Any angle, without bias.
TnxStatus tnx_random_angle(struct TnxRandom *random, TnxAngle *out);

// A unit vector, uniform on the circle.
TnxStatus tnx_random_unit_vec2(struct TnxRandom *random, struct TnxVec2FixedUnit *out);

// A unit vector, uniform on the sphere.
TnxStatus tnx_random_unit_vec3(struct TnxRandom *random, struct TnxVec3FixedUnit *out);

// Sets each element that takes part, in order, to tnx_random_range_fixed32. Serves TnxFixedUnit
// too.
TnxStatus tnx_random_fill(struct TnxRandom *random,
                          TnxFixed32 *out,
                          TnxFixed32 a,
                          TnxFixed32 b,
                          size_t n,
                          const struct TnxMask *mask);

// A number between `a` and `b`, both included and in either order, without bias.
TnxStatus tnx_random_range_fixed32(struct TnxRandom *random,
                                   TnxFixed32 a,
                                   TnxFixed32 b,
                                   TnxFixed32 *out);

// A number between `a` and `b`, both included and in either order, without bias.
TnxStatus tnx_random_range_fixed_unit(struct TnxRandom *random,
                                      TnxFixedUnit a,
                                      TnxFixedUnit b,
                                      TnxFixedUnit *out);

// A number between `a` and `b`, both included and in either order, without bias.
TnxStatus tnx_random_range_fixed64(struct TnxRandom *random,
                                   TnxFixed64 a,
                                   TnxFixed64 b,
                                   TnxFixed64 *out);

// A number between `a` and `b`, both included and in either order, without bias.
TnxStatus tnx_random_range_fixed_fine(struct TnxRandom *random,
                                      TnxFixedFine a,
                                      TnxFixedFine b,
                                      TnxFixedFine *out);

// `out = a + b`. Serves TnxFixedUnit too.
TnxStatus tnx_field_add(TnxFixed32 *out,
                        const TnxFixed32 *a,
                        const TnxFixed32 *b,
                        size_t n,
                        const struct TnxMask *mask);

// `out = a - b`. Serves TnxFixedUnit too.
TnxStatus tnx_field_sub(TnxFixed32 *out,
                        const TnxFixed32 *a,
                        const TnxFixed32 *b,
                        size_t n,
                        const struct TnxMask *mask);

// `out = a * b`.
TnxStatus tnx_field_mul(TnxFixed32 *out,
                        const TnxFixed32 *a,
                        const TnxFixed32 *b,
                        size_t n,
                        const struct TnxMask *mask);

// `out = a / b`.
TnxStatus tnx_field_div(TnxFixed32 *out,
                        const TnxFixed32 *a,
                        const TnxFixed32 *b,
                        size_t n,
                        const struct TnxMask *mask);

// `out = a % b`. Serves TnxFixedUnit too.
TnxStatus tnx_field_rem(TnxFixed32 *out,
                        const TnxFixed32 *a,
                        const TnxFixed32 *b,
                        size_t n,
                        const struct TnxMask *mask);

// `out = a * unit`. Serves TnxFixedUnit too.
TnxStatus tnx_field_mul_unit(TnxFixed32 *out,
                             const TnxFixed32 *a,
                             const TnxFixedUnit *unit,
                             size_t n,
                             const struct TnxMask *mask);

// `out = a / b`.
TnxStatus tnx_field_div_unit(TnxFixedUnit *out,
                             const TnxFixedUnit *a,
                             const TnxFixedUnit *b,
                             size_t n,
                             const struct TnxMask *mask);

// `out = a * k`.
TnxStatus tnx_field_scale(TnxFixed32 *out,
                          const TnxFixed32 *a,
                          TnxFixed32 k,
                          size_t n,
                          const struct TnxMask *mask);

// `out += a * k`.
TnxStatus tnx_field_add_scaled(TnxFixed32 *out,
                               const TnxFixed32 *a,
                               TnxFixed32 k,
                               size_t n,
                               const struct TnxMask *mask);

// `out = -a`. Serves TnxFixedUnit too.
TnxStatus tnx_field_neg(TnxFixed32 *out, const TnxFixed32 *a, size_t n, const struct TnxMask *mask);

// `out = |a|`. Serves TnxFixedUnit too.
TnxStatus tnx_field_abs(TnxFixed32 *out, const TnxFixed32 *a, size_t n, const struct TnxMask *mask);

// `out = tnx_fixed32_signum(a)`.
TnxStatus tnx_field_signum(TnxFixed32 *out,
                           const TnxFixed32 *a,
                           size_t n,
                           const struct TnxMask *mask);

// `out = tnx_fixed32_floor(a)`.
TnxStatus tnx_field_floor(TnxFixed32 *out,
                          const TnxFixed32 *a,
                          size_t n,
                          const struct TnxMask *mask);

// `out = tnx_fixed32_ceil(a)`.
TnxStatus tnx_field_ceil(TnxFixed32 *out,
                         const TnxFixed32 *a,
                         size_t n,
                         const struct TnxMask *mask);

// `out = tnx_fixed32_round(a)`.
TnxStatus tnx_field_round(TnxFixed32 *out,
                          const TnxFixed32 *a,
                          size_t n,
                          const struct TnxMask *mask);

// `out = tnx_fixed32_sqrt(a)`.
TnxStatus tnx_field_sqrt(TnxFixed32 *out,
                         const TnxFixed32 *a,
                         size_t n,
                         const struct TnxMask *mask);

// `out = tnx_fixed32_rsqrt(a)`.
TnxStatus tnx_field_rsqrt(TnxFixed32 *out,
                          const TnxFixed32 *a,
                          size_t n,
                          const struct TnxMask *mask);

// `out = tnx_fixed32_exp(a)`.
TnxStatus tnx_field_exp(TnxFixed32 *out, const TnxFixed32 *a, size_t n, const struct TnxMask *mask);

// `out = tnx_fixed32_log(a)`.
TnxStatus tnx_field_log(TnxFixed32 *out, const TnxFixed32 *a, size_t n, const struct TnxMask *mask);

// `out = tnx_fixed32_lerp(a, b, t)`.
TnxStatus tnx_field_lerp(TnxFixed32 *out,
                         const TnxFixed32 *a,
                         const TnxFixed32 *b,
                         const TnxFixed32 *t,
                         size_t n,
                         const struct TnxMask *mask);

// `out = tnx_fixed32_to_fixed_unit(a)`.
TnxStatus tnx_field_to_unit(TnxFixedUnit *out,
                            const TnxFixed32 *a,
                            size_t n,
                            const struct TnxMask *mask);

// `out = tnx_fixed_unit_to_fixed32(a)`.
TnxStatus tnx_field_from_unit(TnxFixed32 *out,
                              const TnxFixedUnit *a,
                              size_t n,
                              const struct TnxMask *mask);

// `out = value`. Serves TnxFixedUnit too.
TnxStatus tnx_field_fill(TnxFixed32 *out, TnxFixed32 value, size_t n, const struct TnxMask *mask);

// `out = a`. Serves TnxFixedUnit too.
TnxStatus tnx_field_copy(TnxFixed32 *out,
                         const TnxFixed32 *a,
                         size_t n,
                         const struct TnxMask *mask);

// `out = min(a, b)`. Serves TnxFixedUnit too.
TnxStatus tnx_field_min(TnxFixed32 *out,
                        const TnxFixed32 *a,
                        const TnxFixed32 *b,
                        size_t n,
                        const struct TnxMask *mask);

// `out = max(a, b)`. Serves TnxFixedUnit too.
TnxStatus tnx_field_max(TnxFixed32 *out,
                        const TnxFixed32 *a,
                        const TnxFixed32 *b,
                        size_t n,
                        const struct TnxMask *mask);

// `out = min(max(a, low), high)`. Serves TnxFixedUnit too.
TnxStatus tnx_field_clamp(TnxFixed32 *out,
                          const TnxFixed32 *a,
                          TnxFixed32 low,
                          TnxFixed32 high,
                          size_t n,
                          const struct TnxMask *mask);

// `out` is 1 where the comparison, a TnxComparison, holds and 0 elsewhere, so it can serve as a
// mask's flags. Serves TnxFixedUnit too.
TnxStatus tnx_field_compare(uint32_t *out,
                            const TnxFixed32 *a,
                            const TnxFixed32 *b,
                            uint32_t comparison,
                            size_t n,
                            const struct TnxMask *mask);

// `out = condition != 0 ? a : b`. Serves TnxFixedUnit too.
TnxStatus tnx_field_select(TnxFixed32 *out,
                           const uint32_t *condition,
                           const TnxFixed32 *a,
                           const TnxFixed32 *b,
                           size_t n,
                           const struct TnxMask *mask);

// `out` = this tick's share of `per_second`. Serves TnxFixedUnit too.
TnxStatus tnx_field_step(TnxFixed32 *out,
                         const TnxFixed32 *per_second,
                         uint32_t hz,
                         uint64_t tick,
                         size_t n,
                         const struct TnxMask *mask);

// `out +=` this tick's share of `per_second`. Serves TnxFixedUnit too.
TnxStatus tnx_field_integrate(TnxFixed32 *out,
                              const TnxFixed32 *per_second,
                              uint32_t hz,
                              uint64_t tick,
                              size_t n,
                              const struct TnxMask *mask);

// `velocity -= velocity * k * dt`, with `k` per second.
TnxStatus tnx_field_damp(TnxFixed32 *velocity,
                         TnxFixed32 k,
                         uint32_t hz,
                         uint64_t tick,
                         size_t n,
                         const struct TnxMask *mask);

// `position += velocity * dt; velocity -= velocity * k * dt`, in one pass.
TnxStatus tnx_field_advance(TnxFixed32 *position,
                            TnxFixed32 *velocity,
                            TnxFixed32 k,
                            uint32_t hz,
                            uint64_t tick,
                            size_t n,
                            const struct TnxMask *mask);

// `position += velocity * dt; velocity *= k`, in one pass. A per-tick factor takes at least one
// unit every tick, which stops slow bodies early: prefer tnx_field_advance.
TnxStatus tnx_field_advance_scaled(TnxFixed32 *position,
                                   TnxFixed32 *velocity,
                                   TnxFixed32 k,
                                   uint32_t hz,
                                   uint64_t tick,
                                   size_t n,
                                   const struct TnxMask *mask);

// The sine, within 0.75 unit.
TnxStatus tnx_field_sin(TnxFixedUnit *out,
                        const TnxFixed32 *radians,
                        size_t n,
                        const struct TnxMask *mask);

// The cosine, within 0.75 unit.
TnxStatus tnx_field_cos(TnxFixedUnit *out,
                        const TnxFixed32 *radians,
                        size_t n,
                        const struct TnxMask *mask);

// The sine and the cosine, for little more than the price of one.
TnxStatus tnx_field_sin_cos(TnxFixedUnit *sine,
                            TnxFixedUnit *cosine,
                            const TnxFixed32 *radians,
                            size_t n,
                            const struct TnxMask *mask);

// The sine, within 0.75 unit.
TnxStatus tnx_field_angle_sin(TnxFixedUnit *out,
                              const TnxAngle *angle,
                              size_t n,
                              const struct TnxMask *mask);

// The cosine, within 0.75 unit.
TnxStatus tnx_field_angle_cos(TnxFixedUnit *out,
                              const TnxAngle *angle,
                              size_t n,
                              const struct TnxMask *mask);

// The sine and the cosine, for little more than the price of one.
TnxStatus tnx_field_angle_sin_cos(TnxFixedUnit *sine,
                                  TnxFixedUnit *cosine,
                                  const TnxAngle *angle,
                                  size_t n,
                                  const struct TnxMask *mask);

// `out = tnx_fixed32_atan2(y, x)`.
TnxStatus tnx_field_atan2(TnxFixed32 *out,
                          const TnxFixed32 *y,
                          const TnxFixed32 *x,
                          size_t n,
                          const struct TnxMask *mask);

// The dot product of planar vectors.
TnxStatus tnx_field_dot(TnxFixed32 *out,
                        const TnxFixed32 *ax,
                        const TnxFixed32 *ay,
                        const TnxFixed32 *az,
                        const TnxFixed32 *bx,
                        const TnxFixed32 *by,
                        const TnxFixed32 *bz,
                        size_t n,
                        const struct TnxMask *mask);

// The cross product of planar vectors.
TnxStatus tnx_field_cross(TnxFixed32 *x,
                          TnxFixed32 *y,
                          TnxFixed32 *z,
                          const TnxFixed32 *ax,
                          const TnxFixed32 *ay,
                          const TnxFixed32 *az,
                          const TnxFixed32 *bx,
                          const TnxFixed32 *by,
                          const TnxFixed32 *bz,
                          size_t n,
                          const struct TnxMask *mask);

// The length of planar vectors.
TnxStatus tnx_field_length(TnxFixed32 *out,
                           const TnxFixed32 *x,
                           const TnxFixed32 *y,
                           const TnxFixed32 *z,
                           size_t n,
                           const struct TnxMask *mask);

// The distance between planar points.
TnxStatus tnx_field_distance(TnxFixed32 *out,
                             const TnxFixed32 *ax,
                             const TnxFixed32 *ay,
                             const TnxFixed32 *az,
                             const TnxFixed32 *bx,
                             const TnxFixed32 *by,
                             const TnxFixed32 *bz,
                             size_t n,
                             const struct TnxMask *mask);

// The direction of planar vectors. The zero vector stays zero and does not count.
TnxStatus tnx_field_normalize(TnxFixedUnit *x,
                              TnxFixedUnit *y,
                              TnxFixedUnit *z,
                              const TnxFixed32 *vx,
                              const TnxFixed32 *vy,
                              const TnxFixed32 *vz,
                              size_t n,
                              const struct TnxMask *mask);

// Rotates planar vectors by one quaternion. Serves TnxFixedUnit too.
TnxStatus tnx_field_rotate(TnxFixed32 *x,
                           TnxFixed32 *y,
                           TnxFixed32 *z,
                           const TnxFixed32 *vx,
                           const TnxFixed32 *vy,
                           const TnxFixed32 *vz,
                           struct TnxQuat rotation,
                           size_t n,
                           const struct TnxMask *mask);

// The exact sum as a raw value, 0 for no elements. Serves TnxFixedUnit too.
TnxStatus tnx_field_sum(int64_t *out, const TnxFixed32 *a, size_t n, const struct TnxMask *mask);

// How many elements take part. The mask must not be null.
TnxStatus tnx_field_count(size_t *out, size_t n, const struct TnxMask *mask);

// Writes `first + i` for each element `i` that takes part, in order, and their number to `count`.
// The mask must not be null, and the last element's index must fit 32 bits.
TnxStatus tnx_field_indices(uint32_t *out,
                            size_t capacity,
                            uint32_t first,
                            size_t *count,
                            size_t n,
                            const struct TnxMask *mask);

// The smallest element, or TNX_ERROR_EMPTY_FIELD if none takes part. Serves TnxFixedUnit too.
TnxStatus tnx_field_smallest(TnxFixed32 *out,
                             const TnxFixed32 *a,
                             size_t n,
                             const struct TnxMask *mask);

// The largest element, or TNX_ERROR_EMPTY_FIELD if none takes part. Serves TnxFixedUnit too.
TnxStatus tnx_field_largest(TnxFixed32 *out,
                            const TnxFixed32 *a,
                            size_t n,
                            const struct TnxMask *mask);

// The shortest rotation from one direction to another, within 0.51 unit. Each may have any length
// or either 32-bit type's scale. Between opposites it is half a turn about the axis nearest to +Y,
// or about +X if they lie along Y. A zero vector gives the identity, counted.
struct TnxQuat tnx_quat_from_to(struct TnxVec3Fixed32 from, struct TnxVec3Fixed32 to);

// Turns +Z to `forward`, and +Y as near to `up` as that allows, within 0.53 unit. If `up` is
// parallel to `forward`, or zero, it is tnx_quat_from_to from +Z.
struct TnxQuat tnx_quat_look_rotation(struct TnxVec3Fixed32 forward, struct TnxVec3Fixed32 up);

// The angles that tnx_quat_from_euler takes, each within 2^-23 turn, with `y` within +-90 degrees.
// At those two ends, `z` is 0.
struct TnxVec3Angle tnx_quat_to_euler(struct TnxQuat a);

// The unit axis within 1.01 units, and the angle from 0 to half a turn within 2^-23 turn. The
// identity's axis is +X.
struct TnxAxisAngle tnx_quat_to_axis_angle(struct TnxQuat a);

// The angle of the shortest turn from `a` to `b`, within 2^-23 turn.
TnxAngle tnx_quat_angle_between(struct TnxQuat a, struct TnxQuat b);

// Turns the shortest way to `target` by at most `max_turn`, within 0.52 unit, and stops on it.
struct TnxQuat tnx_quat_turn_toward(struct TnxQuat a, struct TnxQuat target, TnxAngle max_turn);

// Likewise by one tick of `rate`. At a negative rate or 0 Hz it stays, counted.
struct TnxQuat tnx_quat_turn_toward_step(struct TnxQuat a,
                                         struct TnxQuat target,
                                         TnxSpin rate,
                                         uint32_t hz,
                                         uint64_t tick);

// The matrix that tnx_quat_rotate applies, within 0.51 unit.
struct TnxMat3 tnx_quat_to_matrix(struct TnxQuat a);

// The rotation of a matrix, within 1.5 units. One that scales, shears or mirrors by more than
// 1/256 counts.
struct TnxQuat tnx_quat_from_matrix(struct TnxMat3 matrix);

// Applies `b` and then `a`.
struct TnxTransform tnx_transform_mul(struct TnxTransform a, struct TnxTransform b);

// The transform that undoes `a`.
struct TnxTransform tnx_transform_inverse(struct TnxTransform a);

// From the body's frame to its parent's, within 0.501 unit plus 2^-28 of the length.
struct TnxVec3Fixed32 tnx_transform_point(struct TnxTransform a, struct TnxVec3Fixed32 point);

// From the parent's frame to the body's, likewise.
struct TnxVec3Fixed32 tnx_transform_inverse_point(struct TnxTransform a,
                                                  struct TnxVec3Fixed32 point);

// From the body's frame to metres from `camera`, which is subtracted exactly. The position is an
// offset from `origin`.
struct TnxRenderMatrix tnx_transform_to_render_matrix(struct TnxTransform a,
                                                      struct TnxVec3I64 origin,
                                                      struct TnxWorldPos camera);

// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
// of range is a miss.
struct TnxRaycast tnx_plane_raycast(struct TnxRay ray,
                                    struct TnxPlane shape,
                                    TnxFixed32 max_distance);

// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
struct TnxVec3Fixed32 tnx_plane_closest_point(struct TnxPlane shape, struct TnxVec3Fixed32 point);

// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
// of range is a miss.
struct TnxRaycast tnx_sphere_raycast(struct TnxRay ray,
                                     struct TnxSphere shape,
                                     TnxFixed32 max_distance);

// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
struct TnxVec3Fixed32 tnx_sphere_closest_point(struct TnxSphere shape, struct TnxVec3Fixed32 point);

// Whether they share a point, exactly.
bool tnx_sphere_overlaps_sphere(struct TnxSphere a, struct TnxSphere b);

// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
// of range is a miss.
struct TnxRaycast tnx_box_raycast(struct TnxRay ray, struct TnxBox shape, TnxFixed32 max_distance);

// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
struct TnxVec3Fixed32 tnx_box_closest_point(struct TnxBox shape, struct TnxVec3Fixed32 point);

// Whether they share a point, exactly.
bool tnx_box_overlaps_sphere(struct TnxBox a, struct TnxSphere b);

// Whether they share a point, exactly.
bool tnx_box_overlaps_capsule(struct TnxBox a, struct TnxCapsule b);

// Whether they share a point, exactly.
bool tnx_box_overlaps_box(struct TnxBox a, struct TnxBox b);

// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
// of range is a miss.
struct TnxRaycast tnx_triangle_raycast(struct TnxRay ray,
                                       struct TnxTriangle shape,
                                       TnxFixed32 max_distance);

// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
struct TnxVec3Fixed32 tnx_triangle_closest_point(struct TnxTriangle shape,
                                                 struct TnxVec3Fixed32 point);

// Where the ray first meets it, up to `max_distance`: INT32_MAX for any. A hit whose point is out
// of range is a miss.
struct TnxRaycast tnx_capsule_raycast(struct TnxRay ray,
                                      struct TnxCapsule shape,
                                      TnxFixed32 max_distance);

// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
struct TnxVec3Fixed32 tnx_capsule_closest_point(struct TnxCapsule shape,
                                                struct TnxVec3Fixed32 point);

// Whether they share a point, exactly.
bool tnx_capsule_overlaps_sphere(struct TnxCapsule a, struct TnxSphere b);

// Whether they share a point, exactly.
bool tnx_capsule_overlaps_capsule(struct TnxCapsule a, struct TnxCapsule b);

// Its point nearest to `point`, within 0.51 unit. An empty shape gives `point`, counted.
struct TnxVec3Fixed32 tnx_segment_closest_point(struct TnxSegment shape,
                                                struct TnxVec3Fixed32 point);

// The least distance between them, to nearest.
TnxFixed32 tnx_segment_distance(struct TnxSegment a, struct TnxSegment b);

// The shortest segment from a point of `a` to a point of `b`, each to nearest.
struct TnxSegment tnx_segment_closest_points(struct TnxSegment a, struct TnxSegment b);

// Moves to `to` by at most `max_step`, and stops on it. With a negative step it stays, counted.
TnxFixed32 tnx_fixed32_move_toward(TnxFixed32 from, TnxFixed32 to, TnxFixed32 max_step);

// Likewise by one tick of `speed`. At 0 Hz it stays, counted.
TnxFixed32 tnx_fixed32_move_toward_step(TnxFixed32 from,
                                        TnxFixed32 to,
                                        TnxFixed32 speed,
                                        uint32_t hz,
                                        uint64_t tick);

// One tick of a critically damped spring, which trails a moving target by `smooth_time` seconds
// and comes to rest on a still one. At 0 Hz it stays, counted.
struct TnxDampedFixed32 tnx_fixed32_smooth_damp(struct TnxDampedFixed32 state,
                                                TnxFixed32 target,
                                                TnxFixed32 smooth_time,
                                                uint32_t hz,
                                                uint64_t tick);

// tnx_fixed32_smooth_damp the shortest way round.
struct TnxDampedAngle tnx_angle_smooth_damp(struct TnxDampedAngle state,
                                            TnxAngle target,
                                            TnxFixed32 smooth_time,
                                            uint32_t hz,
                                            uint64_t tick);

// `(x - a) / (b - a)`, within 1 unit and not clamped. With equal ends it is 0, counted.
TnxFixed32 tnx_fixed32_inverse_lerp(TnxFixed32 a, TnxFixed32 b, TnxFixed32 x);

// Eases from 0 at `a` to 1 at `b`, within 2.1 units. With equal ends it is 1 from there on, and 0
// below.
TnxFixed32 tnx_fixed32_smooth_step(TnxFixed32 a, TnxFixed32 b, TnxFixed32 x);

// The straight line between two keys, to nearest. From `b`'s time on it is `b`'s value, and else
// up to `a`'s time `a`'s.
TnxFixed32 tnx_fixed32_between_keys(struct TnxKeyFixed32 a,
                                    struct TnxKeyFixed32 b,
                                    TnxFixed32 time);

// Likewise along a curve that is level at both keys, within 0.51 unit.
TnxFixed32 tnx_fixed32_ease_between_keys(struct TnxKeyFixed32 a,
                                         struct TnxKeyFixed32 b,
                                         TnxFixed32 time);

// tnx_fixed32_between_keys the shortest way round.
TnxAngle tnx_angle_between_keys(struct TnxKeyAngle a, struct TnxKeyAngle b, TnxFixed32 time);

// tnx_fixed32_ease_between_keys the shortest way round.
TnxAngle tnx_angle_ease_between_keys(struct TnxKeyAngle a, struct TnxKeyAngle b, TnxFixed32 time);

// Moves straight to `to` by `max_step`, and stops on it. With a negative step it stays, counted.
// `to - from` must fit.
struct TnxVec2Fixed32 tnx_vec2_fixed32_move_toward(struct TnxVec2Fixed32 from,
                                                   struct TnxVec2Fixed32 to,
                                                   TnxFixed32 max_step);

// Likewise by one tick of `speed`, however slow. At 0 Hz it stays, counted.
struct TnxVec2Fixed32 tnx_vec2_fixed32_move_toward_step(struct TnxVec2Fixed32 from,
                                                        struct TnxVec2Fixed32 to,
                                                        TnxFixed32 speed,
                                                        uint32_t hz,
                                                        uint64_t tick);

// tnx_fixed32_smooth_damp for each component.
struct TnxDampedVec2Fixed32 tnx_vec2_fixed32_smooth_damp(struct TnxDampedVec2Fixed32 state,
                                                         struct TnxVec2Fixed32 target,
                                                         TnxFixed32 smooth_time,
                                                         uint32_t hz,
                                                         uint64_t tick);

// Moves straight to `to` by `max_step`, and stops on it. With a negative step it stays, counted.
// `to - from` must fit.
struct TnxVec3Fixed32 tnx_vec3_fixed32_move_toward(struct TnxVec3Fixed32 from,
                                                   struct TnxVec3Fixed32 to,
                                                   TnxFixed32 max_step);

// Likewise by one tick of `speed`, however slow. At 0 Hz it stays, counted.
struct TnxVec3Fixed32 tnx_vec3_fixed32_move_toward_step(struct TnxVec3Fixed32 from,
                                                        struct TnxVec3Fixed32 to,
                                                        TnxFixed32 speed,
                                                        uint32_t hz,
                                                        uint64_t tick);

// tnx_fixed32_smooth_damp for each component.
struct TnxDampedVec3Fixed32 tnx_vec3_fixed32_smooth_damp(struct TnxDampedVec3Fixed32 state,
                                                         struct TnxVec3Fixed32 target,
                                                         TnxFixed32 smooth_time,
                                                         uint32_t hz,
                                                         uint64_t tick);

// `a`, read as above -180 degrees and up to 180, times the Fixed64 nearest to `k`.
TnxAngle tnx_angle_scaled(TnxAngle a, TnxFixed32 k);

// Blends the shortest way round: `a` plus `b - a` scaled by `t`.
TnxAngle tnx_angle_lerp(TnxAngle a, TnxAngle b, TnxFixed32 t);

// `a` if it is on the arc from `low` up to `high`, else the nearer end, or `low` on a tie.
TnxAngle tnx_angle_clamp(TnxAngle a, TnxAngle low, TnxAngle high);

// `a + b`.
TnxSpin tnx_spin_add(TnxSpin a, TnxSpin b);

// `a - b`.
TnxSpin tnx_spin_sub(TnxSpin a, TnxSpin b);

// `a * n`.
TnxSpin tnx_spin_mul_int(TnxSpin a, int64_t n);

// `a` times the Fixed64 nearest to `k`, to nearest.
TnxSpin tnx_spin_mul(TnxSpin a, TnxFixed32 k);

// Degrees from -180 to 180, to nearest. Half a turn is 180.
TnxFixed32 tnx_angle_to_signed_degrees_fixed32(TnxAngle a);

// Degrees from -180 to 180, to nearest. Half a turn is 180.
TnxFixed64 tnx_angle_to_signed_degrees_fixed64(TnxAngle a);

// Degrees from -180 to 180, to nearest. Half a turn is 180.
TnxFixedFine tnx_angle_to_signed_degrees_fixed_fine(TnxAngle a);

// `a + b`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_add(struct TnxVec2Fixed32 a, struct TnxVec2Fixed32 b);

// `a - b`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_sub(struct TnxVec2Fixed32 a, struct TnxVec2Fixed32 b);

// `-a`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_neg(struct TnxVec2Fixed32 a);

// Each component times `k`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_mul(struct TnxVec2Fixed32 a, TnxFixed32 k);

// Each component over `k`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_div(struct TnxVec2Fixed32 a, TnxFixed32 k);

// The dot product, rounded once to nearest.
TnxFixed32 tnx_vec2_fixed32_dot(struct TnxVec2Fixed32 a, struct TnxVec2Fixed32 b);

// The z component of the cross product, rounded once to nearest.
TnxFixed32 tnx_vec2_fixed32_cross(struct TnxVec2Fixed32 a, struct TnxVec2Fixed32 b);

// The dot product with a direction.
TnxFixed32 tnx_vec2_fixed32_dot_unit(struct TnxVec2Fixed32 a, struct TnxVec2FixedUnit b);

// The z component of the cross product with a direction.
TnxFixed32 tnx_vec2_fixed32_cross_unit(struct TnxVec2Fixed32 a, struct TnxVec2FixedUnit b);

// The length, to nearest.
TnxFixed32 tnx_vec2_fixed32_length(struct TnxVec2Fixed32 a);

// The length squared, to nearest.
TnxFixed32 tnx_vec2_fixed32_length_squared(struct TnxVec2Fixed32 a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec2_fixed32_length_squared_wide(struct TnxVec2Fixed32 a);

// The distance between two points, to nearest.
TnxFixed32 tnx_vec2_fixed32_distance(struct TnxVec2Fixed32 a, struct TnxVec2Fixed32 b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec2Fixed32 tnx_vec2_fixed32_lerp(struct TnxVec2Fixed32 a,
                                            struct TnxVec2Fixed32 b,
                                            TnxFixed32 t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec2_fixed32_normalize(struct TnxVec2Fixed32 a, struct TnxVec2FixedUnit *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_project_onto(struct TnxVec2Fixed32 a,
                                                    struct TnxVec2FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_slide_along(struct TnxVec2Fixed32 a,
                                                   struct TnxVec2FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_reflect(struct TnxVec2Fixed32 a,
                                               struct TnxVec2FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec2Fixed32 tnx_vec2_fixed32_clamp_length(struct TnxVec2Fixed32 a, TnxFixed32 limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec2_fixed32_angle_between(struct TnxVec2Fixed32 a, struct TnxVec2Fixed32 b);

// A quarter turn counter-clockwise, exactly.
struct TnxVec2Fixed32 tnx_vec2_fixed32_perpendicular(struct TnxVec2Fixed32 a);

// Counter-clockwise by `angle`.
struct TnxVec2Fixed32 tnx_vec2_fixed32_rotate(struct TnxVec2Fixed32 a, TnxAngle angle);

// `a + b`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_add(struct TnxVec2FixedUnit a,
                                                struct TnxVec2FixedUnit b);

// `a - b`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_sub(struct TnxVec2FixedUnit a,
                                                struct TnxVec2FixedUnit b);

// `-a`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_neg(struct TnxVec2FixedUnit a);

// Each component times `k`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_mul(struct TnxVec2FixedUnit a, TnxFixedUnit k);

// Each component over `k`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_div(struct TnxVec2FixedUnit a, TnxFixedUnit k);

// The dot product, rounded once to nearest.
TnxFixedUnit tnx_vec2_fixed_unit_dot(struct TnxVec2FixedUnit a, struct TnxVec2FixedUnit b);

// The z component of the cross product, rounded once to nearest.
TnxFixedUnit tnx_vec2_fixed_unit_cross(struct TnxVec2FixedUnit a, struct TnxVec2FixedUnit b);

// The length, to nearest.
TnxFixedUnit tnx_vec2_fixed_unit_length(struct TnxVec2FixedUnit a);

// The length squared, to nearest.
TnxFixedUnit tnx_vec2_fixed_unit_length_squared(struct TnxVec2FixedUnit a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec2_fixed_unit_length_squared_wide(struct TnxVec2FixedUnit a);

// The distance between two points, to nearest.
TnxFixedUnit tnx_vec2_fixed_unit_distance(struct TnxVec2FixedUnit a, struct TnxVec2FixedUnit b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_lerp(struct TnxVec2FixedUnit a,
                                                 struct TnxVec2FixedUnit b,
                                                 TnxFixedUnit t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec2_fixed_unit_normalize(struct TnxVec2FixedUnit a, struct TnxVec2FixedUnit *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_project_onto(struct TnxVec2FixedUnit a,
                                                         struct TnxVec2FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_slide_along(struct TnxVec2FixedUnit a,
                                                        struct TnxVec2FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_reflect(struct TnxVec2FixedUnit a,
                                                    struct TnxVec2FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_clamp_length(struct TnxVec2FixedUnit a,
                                                         TnxFixedUnit limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec2_fixed_unit_angle_between(struct TnxVec2FixedUnit a, struct TnxVec2FixedUnit b);

// A quarter turn counter-clockwise, exactly.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_perpendicular(struct TnxVec2FixedUnit a);

// Counter-clockwise by `angle`.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_rotate(struct TnxVec2FixedUnit a, TnxAngle angle);

// `a + b`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_add(struct TnxVec2Fixed64 a, struct TnxVec2Fixed64 b);

// `a - b`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_sub(struct TnxVec2Fixed64 a, struct TnxVec2Fixed64 b);

// `-a`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_neg(struct TnxVec2Fixed64 a);

// Each component times `k`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_mul(struct TnxVec2Fixed64 a, TnxFixed64 k);

// Each component over `k`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_div(struct TnxVec2Fixed64 a, TnxFixed64 k);

// The dot product, rounded once to nearest.
TnxFixed64 tnx_vec2_fixed64_dot(struct TnxVec2Fixed64 a, struct TnxVec2Fixed64 b);

// The z component of the cross product, rounded once to nearest.
TnxFixed64 tnx_vec2_fixed64_cross(struct TnxVec2Fixed64 a, struct TnxVec2Fixed64 b);

// The dot product with a direction.
TnxFixed64 tnx_vec2_fixed64_dot_unit(struct TnxVec2Fixed64 a, struct TnxVec2FixedUnit b);

// The z component of the cross product with a direction.
TnxFixed64 tnx_vec2_fixed64_cross_unit(struct TnxVec2Fixed64 a, struct TnxVec2FixedUnit b);

// The length, to nearest.
TnxFixed64 tnx_vec2_fixed64_length(struct TnxVec2Fixed64 a);

// The length squared, to nearest.
TnxFixed64 tnx_vec2_fixed64_length_squared(struct TnxVec2Fixed64 a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec2_fixed64_length_squared_wide(struct TnxVec2Fixed64 a);

// The distance between two points, to nearest.
TnxFixed64 tnx_vec2_fixed64_distance(struct TnxVec2Fixed64 a, struct TnxVec2Fixed64 b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec2Fixed64 tnx_vec2_fixed64_lerp(struct TnxVec2Fixed64 a,
                                            struct TnxVec2Fixed64 b,
                                            TnxFixed64 t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec2_fixed64_normalize(struct TnxVec2Fixed64 a, struct TnxVec2Fixed64 *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_project_onto(struct TnxVec2Fixed64 a,
                                                    struct TnxVec2Fixed64 normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_slide_along(struct TnxVec2Fixed64 a,
                                                   struct TnxVec2Fixed64 normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_reflect(struct TnxVec2Fixed64 a,
                                               struct TnxVec2Fixed64 normal);

// The part of `a` along the unit vector `normal`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_project_onto_unit(struct TnxVec2Fixed64 a,
                                                         struct TnxVec2FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_slide_along_unit(struct TnxVec2Fixed64 a,
                                                        struct TnxVec2FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_reflect_unit(struct TnxVec2Fixed64 a,
                                                    struct TnxVec2FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec2Fixed64 tnx_vec2_fixed64_clamp_length(struct TnxVec2Fixed64 a, TnxFixed64 limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec2_fixed64_angle_between(struct TnxVec2Fixed64 a, struct TnxVec2Fixed64 b);

// A quarter turn counter-clockwise, exactly.
struct TnxVec2Fixed64 tnx_vec2_fixed64_perpendicular(struct TnxVec2Fixed64 a);

// Counter-clockwise by `angle`.
struct TnxVec2Fixed64 tnx_vec2_fixed64_rotate(struct TnxVec2Fixed64 a, TnxAngle angle);

// `a + b`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_add(struct TnxVec2FixedFine a,
                                                struct TnxVec2FixedFine b);

// `a - b`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_sub(struct TnxVec2FixedFine a,
                                                struct TnxVec2FixedFine b);

// `-a`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_neg(struct TnxVec2FixedFine a);

// Each component times `k`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_mul(struct TnxVec2FixedFine a, TnxFixedFine k);

// Each component over `k`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_div(struct TnxVec2FixedFine a, TnxFixedFine k);

// The dot product, rounded once to nearest.
TnxFixedFine tnx_vec2_fixed_fine_dot(struct TnxVec2FixedFine a, struct TnxVec2FixedFine b);

// The z component of the cross product, rounded once to nearest.
TnxFixedFine tnx_vec2_fixed_fine_cross(struct TnxVec2FixedFine a, struct TnxVec2FixedFine b);

// The dot product with a direction.
TnxFixedFine tnx_vec2_fixed_fine_dot_unit(struct TnxVec2FixedFine a, struct TnxVec2FixedUnit b);

// The z component of the cross product with a direction.
TnxFixedFine tnx_vec2_fixed_fine_cross_unit(struct TnxVec2FixedFine a, struct TnxVec2FixedUnit b);

// The length, to nearest.
TnxFixedFine tnx_vec2_fixed_fine_length(struct TnxVec2FixedFine a);

// The length squared, to nearest.
TnxFixedFine tnx_vec2_fixed_fine_length_squared(struct TnxVec2FixedFine a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec2_fixed_fine_length_squared_wide(struct TnxVec2FixedFine a);

// The distance between two points, to nearest.
TnxFixedFine tnx_vec2_fixed_fine_distance(struct TnxVec2FixedFine a, struct TnxVec2FixedFine b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_lerp(struct TnxVec2FixedFine a,
                                                 struct TnxVec2FixedFine b,
                                                 TnxFixedFine t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec2_fixed_fine_normalize(struct TnxVec2FixedFine a, struct TnxVec2FixedFine *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_project_onto(struct TnxVec2FixedFine a,
                                                         struct TnxVec2FixedFine normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_slide_along(struct TnxVec2FixedFine a,
                                                        struct TnxVec2FixedFine normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_reflect(struct TnxVec2FixedFine a,
                                                    struct TnxVec2FixedFine normal);

// The part of `a` along the unit vector `normal`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_project_onto_unit(struct TnxVec2FixedFine a,
                                                              struct TnxVec2FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_slide_along_unit(struct TnxVec2FixedFine a,
                                                             struct TnxVec2FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_reflect_unit(struct TnxVec2FixedFine a,
                                                         struct TnxVec2FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_clamp_length(struct TnxVec2FixedFine a,
                                                         TnxFixedFine limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec2_fixed_fine_angle_between(struct TnxVec2FixedFine a, struct TnxVec2FixedFine b);

// A quarter turn counter-clockwise, exactly.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_perpendicular(struct TnxVec2FixedFine a);

// Counter-clockwise by `angle`.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_rotate(struct TnxVec2FixedFine a, TnxAngle angle);

// `a + b`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_add(struct TnxVec3Fixed32 a, struct TnxVec3Fixed32 b);

// `a - b`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_sub(struct TnxVec3Fixed32 a, struct TnxVec3Fixed32 b);

// `-a`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_neg(struct TnxVec3Fixed32 a);

// Each component times `k`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_mul(struct TnxVec3Fixed32 a, TnxFixed32 k);

// Each component over `k`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_div(struct TnxVec3Fixed32 a, TnxFixed32 k);

// The dot product, rounded once to nearest.
TnxFixed32 tnx_vec3_fixed32_dot(struct TnxVec3Fixed32 a, struct TnxVec3Fixed32 b);

// The right-handed cross product, rounded once to nearest.
struct TnxVec3Fixed32 tnx_vec3_fixed32_cross(struct TnxVec3Fixed32 a, struct TnxVec3Fixed32 b);

// The dot product with a direction.
TnxFixed32 tnx_vec3_fixed32_dot_unit(struct TnxVec3Fixed32 a, struct TnxVec3FixedUnit b);

// The right-handed cross product with a direction.
struct TnxVec3Fixed32 tnx_vec3_fixed32_cross_unit(struct TnxVec3Fixed32 a,
                                                  struct TnxVec3FixedUnit b);

// The length, to nearest.
TnxFixed32 tnx_vec3_fixed32_length(struct TnxVec3Fixed32 a);

// The length squared, to nearest.
TnxFixed32 tnx_vec3_fixed32_length_squared(struct TnxVec3Fixed32 a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec3_fixed32_length_squared_wide(struct TnxVec3Fixed32 a);

// The distance between two points, to nearest.
TnxFixed32 tnx_vec3_fixed32_distance(struct TnxVec3Fixed32 a, struct TnxVec3Fixed32 b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec3Fixed32 tnx_vec3_fixed32_lerp(struct TnxVec3Fixed32 a,
                                            struct TnxVec3Fixed32 b,
                                            TnxFixed32 t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec3_fixed32_normalize(struct TnxVec3Fixed32 a, struct TnxVec3FixedUnit *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_project_onto(struct TnxVec3Fixed32 a,
                                                    struct TnxVec3FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_slide_along(struct TnxVec3Fixed32 a,
                                                   struct TnxVec3FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec3Fixed32 tnx_vec3_fixed32_reflect(struct TnxVec3Fixed32 a,
                                               struct TnxVec3FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec3Fixed32 tnx_vec3_fixed32_clamp_length(struct TnxVec3Fixed32 a, TnxFixed32 limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec3_fixed32_angle_between(struct TnxVec3Fixed32 a, struct TnxVec3Fixed32 b);

// `a + b`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_add(struct TnxVec3FixedUnit a,
                                                struct TnxVec3FixedUnit b);

// `a - b`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_sub(struct TnxVec3FixedUnit a,
                                                struct TnxVec3FixedUnit b);

// `-a`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_neg(struct TnxVec3FixedUnit a);

// Each component times `k`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_mul(struct TnxVec3FixedUnit a, TnxFixedUnit k);

// Each component over `k`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_div(struct TnxVec3FixedUnit a, TnxFixedUnit k);

// The dot product, rounded once to nearest.
TnxFixedUnit tnx_vec3_fixed_unit_dot(struct TnxVec3FixedUnit a, struct TnxVec3FixedUnit b);

// The right-handed cross product, rounded once to nearest.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_cross(struct TnxVec3FixedUnit a,
                                                  struct TnxVec3FixedUnit b);

// The length, to nearest.
TnxFixedUnit tnx_vec3_fixed_unit_length(struct TnxVec3FixedUnit a);

// The length squared, to nearest.
TnxFixedUnit tnx_vec3_fixed_unit_length_squared(struct TnxVec3FixedUnit a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec3_fixed_unit_length_squared_wide(struct TnxVec3FixedUnit a);

// The distance between two points, to nearest.
TnxFixedUnit tnx_vec3_fixed_unit_distance(struct TnxVec3FixedUnit a, struct TnxVec3FixedUnit b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_lerp(struct TnxVec3FixedUnit a,
                                                 struct TnxVec3FixedUnit b,
                                                 TnxFixedUnit t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec3_fixed_unit_normalize(struct TnxVec3FixedUnit a, struct TnxVec3FixedUnit *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_project_onto(struct TnxVec3FixedUnit a,
                                                         struct TnxVec3FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_slide_along(struct TnxVec3FixedUnit a,
                                                        struct TnxVec3FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_reflect(struct TnxVec3FixedUnit a,
                                                    struct TnxVec3FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_clamp_length(struct TnxVec3FixedUnit a,
                                                         TnxFixedUnit limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec3_fixed_unit_angle_between(struct TnxVec3FixedUnit a, struct TnxVec3FixedUnit b);

// `a + b`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_add(struct TnxVec3Fixed64 a, struct TnxVec3Fixed64 b);

// `a - b`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_sub(struct TnxVec3Fixed64 a, struct TnxVec3Fixed64 b);

// `-a`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_neg(struct TnxVec3Fixed64 a);

// Each component times `k`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_mul(struct TnxVec3Fixed64 a, TnxFixed64 k);

// Each component over `k`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_div(struct TnxVec3Fixed64 a, TnxFixed64 k);

// The dot product, rounded once to nearest.
TnxFixed64 tnx_vec3_fixed64_dot(struct TnxVec3Fixed64 a, struct TnxVec3Fixed64 b);

// The right-handed cross product, rounded once to nearest.
struct TnxVec3Fixed64 tnx_vec3_fixed64_cross(struct TnxVec3Fixed64 a, struct TnxVec3Fixed64 b);

// The dot product with a direction.
TnxFixed64 tnx_vec3_fixed64_dot_unit(struct TnxVec3Fixed64 a, struct TnxVec3FixedUnit b);

// The right-handed cross product with a direction.
struct TnxVec3Fixed64 tnx_vec3_fixed64_cross_unit(struct TnxVec3Fixed64 a,
                                                  struct TnxVec3FixedUnit b);

// The length, to nearest.
TnxFixed64 tnx_vec3_fixed64_length(struct TnxVec3Fixed64 a);

// The length squared, to nearest.
TnxFixed64 tnx_vec3_fixed64_length_squared(struct TnxVec3Fixed64 a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec3_fixed64_length_squared_wide(struct TnxVec3Fixed64 a);

// The distance between two points, to nearest.
TnxFixed64 tnx_vec3_fixed64_distance(struct TnxVec3Fixed64 a, struct TnxVec3Fixed64 b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec3Fixed64 tnx_vec3_fixed64_lerp(struct TnxVec3Fixed64 a,
                                            struct TnxVec3Fixed64 b,
                                            TnxFixed64 t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec3_fixed64_normalize(struct TnxVec3Fixed64 a, struct TnxVec3Fixed64 *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_project_onto(struct TnxVec3Fixed64 a,
                                                    struct TnxVec3Fixed64 normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_slide_along(struct TnxVec3Fixed64 a,
                                                   struct TnxVec3Fixed64 normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_reflect(struct TnxVec3Fixed64 a,
                                               struct TnxVec3Fixed64 normal);

// The part of `a` along the unit vector `normal`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_project_onto_unit(struct TnxVec3Fixed64 a,
                                                         struct TnxVec3FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_slide_along_unit(struct TnxVec3Fixed64 a,
                                                        struct TnxVec3FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec3Fixed64 tnx_vec3_fixed64_reflect_unit(struct TnxVec3Fixed64 a,
                                                    struct TnxVec3FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec3Fixed64 tnx_vec3_fixed64_clamp_length(struct TnxVec3Fixed64 a, TnxFixed64 limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec3_fixed64_angle_between(struct TnxVec3Fixed64 a, struct TnxVec3Fixed64 b);

// `a + b`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_add(struct TnxVec3FixedFine a,
                                                struct TnxVec3FixedFine b);

// `a - b`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_sub(struct TnxVec3FixedFine a,
                                                struct TnxVec3FixedFine b);

// `-a`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_neg(struct TnxVec3FixedFine a);

// Each component times `k`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_mul(struct TnxVec3FixedFine a, TnxFixedFine k);

// Each component over `k`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_div(struct TnxVec3FixedFine a, TnxFixedFine k);

// The dot product, rounded once to nearest.
TnxFixedFine tnx_vec3_fixed_fine_dot(struct TnxVec3FixedFine a, struct TnxVec3FixedFine b);

// The right-handed cross product, rounded once to nearest.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_cross(struct TnxVec3FixedFine a,
                                                  struct TnxVec3FixedFine b);

// The dot product with a direction.
TnxFixedFine tnx_vec3_fixed_fine_dot_unit(struct TnxVec3FixedFine a, struct TnxVec3FixedUnit b);

// The right-handed cross product with a direction.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_cross_unit(struct TnxVec3FixedFine a,
                                                       struct TnxVec3FixedUnit b);

// The length, to nearest.
TnxFixedFine tnx_vec3_fixed_fine_length(struct TnxVec3FixedFine a);

// The length squared, to nearest.
TnxFixedFine tnx_vec3_fixed_fine_length_squared(struct TnxVec3FixedFine a);

// The length squared, exactly.
struct TnxWideSquare tnx_vec3_fixed_fine_length_squared_wide(struct TnxVec3FixedFine a);

// The distance between two points, to nearest.
TnxFixedFine tnx_vec3_fixed_fine_distance(struct TnxVec3FixedFine a, struct TnxVec3FixedFine b);

// `a + (b - a) * t`, rounded once to nearest.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_lerp(struct TnxVec3FixedFine a,
                                                 struct TnxVec3FixedFine b,
                                                 TnxFixedFine t);

// The direction, each component within 1 unit, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_vec3_fixed_fine_normalize(struct TnxVec3FixedFine a, struct TnxVec3FixedFine *out);

// The part of `a` along the unit vector `normal`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_project_onto(struct TnxVec3FixedFine a,
                                                         struct TnxVec3FixedFine normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_slide_along(struct TnxVec3FixedFine a,
                                                        struct TnxVec3FixedFine normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_reflect(struct TnxVec3FixedFine a,
                                                    struct TnxVec3FixedFine normal);

// The part of `a` along the unit vector `normal`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_project_onto_unit(struct TnxVec3FixedFine a,
                                                              struct TnxVec3FixedUnit normal);

// What is left of `a` without its part along the unit vector `normal`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_slide_along_unit(struct TnxVec3FixedFine a,
                                                             struct TnxVec3FixedUnit normal);

// The mirror image of `a` in a surface with the unit vector `normal`.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_reflect_unit(struct TnxVec3FixedFine a,
                                                         struct TnxVec3FixedUnit normal);

// Shortens `a` to at most `limit`. A negative limit gives the zero vector, counted.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_clamp_length(struct TnxVec3FixedFine a,
                                                         TnxFixedFine limit);

// From 0 to half a turn, within 2^-24 turn. With a zero vector it is 0.
TnxAngle tnx_vec3_fixed_fine_angle_between(struct TnxVec3FixedFine a, struct TnxVec3FixedFine b);

// Right-handed about `axis`, which may have any length or either 32-bit type's scale. A zero axis
// gives the identity, counted.
struct TnxQuat tnx_quat_from_axis_angle(struct TnxVec3FixedUnit axis, TnxAngle angle);

// About the x axis, then the y axis, then the z axis, all fixed in the world.
struct TnxQuat tnx_quat_from_euler(TnxAngle x, TnxAngle y, TnxAngle z);

// Rotates by `b` and then by `a`. A product that has drifted 2 units from unit length is pulled
// back.
struct TnxQuat tnx_quat_mul(struct TnxQuat a, struct TnxQuat b);

// The opposite rotation.
struct TnxQuat tnx_quat_conjugate(struct TnxQuat a);

// Scaled to unit length, or TNX_ERROR_ZERO_VECTOR.
TnxStatus tnx_quat_normalize(struct TnxQuat a, struct TnxQuat *out);

// Blends the short way along a straight line, and normalizes.
struct TnxQuat tnx_quat_nlerp(struct TnxQuat a, struct TnxQuat b, TnxFixedUnit t);

// Blends the short way at a constant angular speed.
struct TnxQuat tnx_quat_slerp(struct TnxQuat a, struct TnxQuat b, TnxFixedUnit t);

// Turns by one tick of an angular velocity in radians a second about the world's axes. At 0 Hz it
// stays as it is, counted.
struct TnxQuat tnx_quat_integrate(struct TnxQuat a,
                                  struct TnxVec3Fixed32 angular_velocity,
                                  uint32_t hz,
                                  uint64_t tick);

// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
struct TnxVec3Fixed32 tnx_quat_rotate_fixed32(struct TnxQuat a, struct TnxVec3Fixed32 v);

// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
struct TnxVec3FixedUnit tnx_quat_rotate_fixed_unit(struct TnxQuat a, struct TnxVec3FixedUnit v);

// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
struct TnxVec3Fixed64 tnx_quat_rotate_fixed64(struct TnxQuat a, struct TnxVec3Fixed64 v);

// Rotates `v`, to about 4e-6 of its length. Components of `a` saturate at 1.25.
struct TnxVec3FixedFine tnx_quat_rotate_fixed_fine(struct TnxQuat a, struct TnxVec3FixedFine v);

// Turns the shortest way to `target` by at most one tick of `rate`, and stops on it. At a negative
// rate or 0 Hz it stays, counted.
TnxAngle tnx_angle_turn_toward_step(TnxAngle a,
                                    TnxAngle target,
                                    TnxSpin rate,
                                    uint32_t hz,
                                    uint64_t tick);

// `a`, and then one tick of `rate` about `axis`, which may have any length. With a zero axis or at
// 0 Hz it stays, counted.
struct TnxQuat tnx_quat_turn_step(struct TnxQuat a,
                                  struct TnxVec3FixedUnit axis,
                                  TnxSpin rate,
                                  uint32_t hz,
                                  uint64_t tick);

// tnx_quat_nlerp by `rate * dt`, which arrives however slow it is. At 0 Hz it stays, counted.
struct TnxQuat tnx_quat_nlerp_step(struct TnxQuat a,
                                   struct TnxQuat b,
                                   TnxFixed32 rate,
                                   uint32_t hz,
                                   uint64_t tick);

// tnx_quat_slerp by `rate * dt`, which arrives however slow it is. At 0 Hz it stays, counted.
struct TnxQuat tnx_quat_slerp_step(struct TnxQuat a,
                                   struct TnxQuat b,
                                   TnxFixed32 rate,
                                   uint32_t hz,
                                   uint64_t tick);

// `(e^(rate / hz) - 1) * hz`: the rate `r` for which `1 + r * dt` is `e^(rate * dt)`. It is within
// 1 unit or 2^-28 of the result. At 0 Hz it is 0, counted.
TnxFixed32 tnx_fixed32_exp_rate(TnxFixed32 rate, uint32_t hz);

// `(base^(exponent / hz) - 1) * hz`, likewise. A negative base acts as 0, counted.
TnxFixed32 tnx_fixed32_pow_rate(TnxFixed32 base, TnxFixed32 exponent, uint32_t hz);

// `(e^(rate / hz) - 1) * hz`: the rate `r` for which `1 + r * dt` is `e^(rate * dt)`. It is within
// 1 unit or 2^-28 of the result. At 0 Hz it is 0, counted.
TnxFixed64 tnx_fixed64_exp_rate(TnxFixed64 rate, uint32_t hz);

// `(base^(exponent / hz) - 1) * hz`, likewise. A negative base acts as 0, counted.
TnxFixed64 tnx_fixed64_pow_rate(TnxFixed64 base, TnxFixed64 exponent, uint32_t hz);

// `(e^(rate / hz) - 1) * hz`: the rate `r` for which `1 + r * dt` is `e^(rate * dt)`. It is within
// 1 unit or 2^-28 of the result. At 0 Hz it is 0, counted.
TnxFixedFine tnx_fixed_fine_exp_rate(TnxFixedFine rate, uint32_t hz);

// `(base^(exponent / hz) - 1) * hz`, likewise. A negative base acts as 0, counted.
TnxFixedFine tnx_fixed_fine_pow_rate(TnxFixedFine base, TnxFixedFine exponent, uint32_t hz);

// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
// gives the zero vector, counted.
struct TnxVec2Fixed32 tnx_vec2_fixed32_clamp_length_step(struct TnxVec2Fixed32 a,
                                                         TnxFixed32 speed,
                                                         uint32_t hz,
                                                         uint64_t tick);

// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
struct TnxVec2Fixed32 tnx_vec2_fixed32_rotate_step(struct TnxVec2Fixed32 a,
                                                   TnxSpin rate,
                                                   uint32_t hz,
                                                   uint64_t tick);

// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
struct TnxVec2FixedUnit tnx_vec2_fixed_unit_rotate_step(struct TnxVec2FixedUnit a,
                                                        TnxSpin rate,
                                                        uint32_t hz,
                                                        uint64_t tick);

// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
// gives the zero vector, counted.
struct TnxVec2Fixed64 tnx_vec2_fixed64_clamp_length_step(struct TnxVec2Fixed64 a,
                                                         TnxFixed64 speed,
                                                         uint32_t hz,
                                                         uint64_t tick);

// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
struct TnxVec2Fixed64 tnx_vec2_fixed64_rotate_step(struct TnxVec2Fixed64 a,
                                                   TnxSpin rate,
                                                   uint32_t hz,
                                                   uint64_t tick);

// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
// gives the zero vector, counted.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_clamp_length_step(struct TnxVec2FixedFine a,
                                                              TnxFixedFine speed,
                                                              uint32_t hz,
                                                              uint64_t tick);

// Counter-clockwise by one tick of `rate`, however slow. At 0 Hz it stays, counted.
struct TnxVec2FixedFine tnx_vec2_fixed_fine_rotate_step(struct TnxVec2FixedFine a,
                                                        TnxSpin rate,
                                                        uint32_t hz,
                                                        uint64_t tick);

// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
// gives the zero vector, counted.
struct TnxVec3Fixed32 tnx_vec3_fixed32_clamp_length_step(struct TnxVec3Fixed32 a,
                                                         TnxFixed32 speed,
                                                         uint32_t hz,
                                                         uint64_t tick);

// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
// or at 0 Hz it stays, counted.
struct TnxVec3Fixed32 tnx_vec3_fixed32_rotate_step(struct TnxVec3Fixed32 a,
                                                   struct TnxVec3FixedUnit axis,
                                                   TnxSpin rate,
                                                   uint32_t hz,
                                                   uint64_t tick);

// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
// or at 0 Hz it stays, counted.
struct TnxVec3FixedUnit tnx_vec3_fixed_unit_rotate_step(struct TnxVec3FixedUnit a,
                                                        struct TnxVec3FixedUnit axis,
                                                        TnxSpin rate,
                                                        uint32_t hz,
                                                        uint64_t tick);

// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
// gives the zero vector, counted.
struct TnxVec3Fixed64 tnx_vec3_fixed64_clamp_length_step(struct TnxVec3Fixed64 a,
                                                         TnxFixed64 speed,
                                                         uint32_t hz,
                                                         uint64_t tick);

// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
// or at 0 Hz it stays, counted.
struct TnxVec3Fixed64 tnx_vec3_fixed64_rotate_step(struct TnxVec3Fixed64 a,
                                                   struct TnxVec3FixedUnit axis,
                                                   TnxSpin rate,
                                                   uint32_t hz,
                                                   uint64_t tick);

// `a` if it is within one tick of `speed`, else its direction times `speed * dt`. A negative speed
// gives the zero vector, counted.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_clamp_length_step(struct TnxVec3FixedFine a,
                                                              TnxFixedFine speed,
                                                              uint32_t hz,
                                                              uint64_t tick);

// By one tick of `rate`, however slow, about `axis`, which may have any length. With a zero axis
// or at 0 Hz it stays, counted.
struct TnxVec3FixedFine tnx_vec3_fixed_fine_rotate_step(struct TnxVec3FixedFine a,
                                                        struct TnxVec3FixedUnit axis,
                                                        TnxSpin rate,
                                                        uint32_t hz,
                                                        uint64_t tick);

// The point at these units of 0.1 mm from the world's origin, in the cell that owns it.
struct TnxWorldPos tnx_world_from_units(struct TnxVec3I64 units);

// The same point in the cell that owns it.
struct TnxWorldPos tnx_world_recenter(struct TnxWorldPos a);

// The point's offset from another origin.
struct TnxVec3Fixed32 tnx_world_rebase(struct TnxWorldPos a, struct TnxVec3I64 origin);

// `a - b` in units of 0.1 mm.
struct TnxVec3I64 tnx_world_difference(struct TnxWorldPos a, struct TnxWorldPos b);

// The distance in units of 0.1 mm, to nearest.
int64_t tnx_world_distance(struct TnxWorldPos a, struct TnxWorldPos b);

// Whether both spell the same point.
bool tnx_world_equal(struct TnxWorldPos a, struct TnxWorldPos b);

// Turns offsets along one axis from the origin `from` into offsets from the origin `to`.
TnxStatus tnx_field_rebase(TnxFixed32 *out,
                           const TnxFixed32 *offsets,
                           int64_t from,
                           int64_t to,
                           size_t n,
                           const struct TnxMask *mask);

// Moves each entity whose offset along one axis has left its cell into the cell that it has
// entered. `moved` receives how many did, unless it is null.
TnxStatus tnx_field_recenter(int64_t *origins,
                             TnxFixed32 *offsets,
                             size_t n,
                             const struct TnxMask *mask,
                             uint64_t *moved);

// Runs a program on `n` elements of each array. It gives TNX_ERROR_MALFORMED_PROGRAM for an unknown
// opcode, an operand that does not exist or is of the wrong kind, a temporary that is read before
// it is written, or two results in one place. The outputs must not overlap the program or the lists
// of its operands. A single output may be the mask's flags, if only the last instruction writes it.
// A bad index is no reason to refuse: it leaves TNX_ERROR_BAD_INDEX for tnx_field_error_take.
TnxStatus tnx_field_run(const struct TnxProgram *program,
                        const struct TnxOperands *operands,
                        size_t n,
                        const struct TnxMask *mask);

// The status that a field call would give for these `count` arrays, of which it writes the first
// `outputs`. It reads no element.
TnxStatus tnx_field_check(int32_t *const *arrays,
                          size_t outputs,
                          size_t count,
                          size_t n,
                          const struct TnxMask *mask);

// For C++ ForEachBlock: starts or ends a watch on this thread, and forgets all that it has seen.
// It gives TNX_ERROR_GATHERS_WRITTEN if either of the next two functions has since the last call.
TnxStatus tnx_field_watch(bool is_on);

// During a watch, notes a store from this address on. It is an error if that has been gathered from.
TnxStatus tnx_field_watch_store(const void *first);

// During a watch, notes a gather from these bytes. It is an error if they have been stored to.
TnxStatus tnx_field_watch_gather(const void *table, size_t size);

// Writes camera-relative metres to an array for each axis. The camera is subtracted exactly and
// the result rounded once: within 1 km of the camera the error is at most 0.031 mm.
TnxStatus tnx_upload_planar(float *x,
                            float *y,
                            float *z,
                            const struct TnxFrame *frame,
                            size_t n,
                            const struct TnxMask *mask);

// As tnx_upload_planar, into a vertex or instance buffer: each entity's x, y and z go side by side,
// `stride_bytes` after the last one's. The stride is a multiple of 4 and at least 12. The buffer is
// never read, and the bytes between stay untouched.
TnxStatus tnx_upload_strided(float *out,
                             size_t stride_bytes,
                             const struct TnxFrame *frame,
                             size_t n,
                             const struct TnxMask *mask);

// Appends `n` 32-bit elements of any type. A mask leaves no trace of the slots that it skips, so
// append its flags too.
TnxStatus tnx_checksum_add32(struct TnxChecksum *sum,
                             const void *field,
                             size_t n,
                             const struct TnxMask *mask);

// Appends `n` 64-bit elements of any type.
TnxStatus tnx_checksum_add64(struct TnxChecksum *sum,
                             const void *field,
                             size_t n,
                             const struct TnxMask *mask);

// Appends `n` bytes as they are.
TnxStatus tnx_checksum_add_bytes(struct TnxChecksum *sum, const void *bytes, size_t n);

// The checksum so far. More can be appended afterwards.
TnxStatus tnx_checksum_value(const struct TnxChecksum *sum, uint64_t *out);

// Writes the checksum of each `block_len` 32-bit elements to `out`, which holds `capacity` of them.
// Peers that exchange these find the block that differs without sending the state.
TnxStatus tnx_checksum_blocks32(uint64_t *out,
                                size_t capacity,
                                const void *field,
                                size_t block_len,
                                size_t n,
                                const struct TnxMask *mask);

// As tnx_checksum_blocks32, for 64-bit elements.
TnxStatus tnx_checksum_blocks64(uint64_t *out,
                                size_t capacity,
                                const void *field,
                                size_t block_len,
                                size_t n,
                                const struct TnxMask *mask);

// Compares two copies of `count` fields.
TnxStatus tnx_desync_find(const struct TnxFieldPair *fields, size_t count, struct TnxDesync *out);

// As tnx_desync_find, as a line such as `vel_x[17]: ours 1.5, theirs 1.5001; 3 differ in all`.
// The line is empty if the copies agree.
TnxStatus tnx_desync_describe(const struct TnxFieldPair *fields,
                              size_t count,
                              char *buffer,
                              size_t capacity,
                              size_t *needed);

// The loaded library's version, in the form of TNX_VERSION.
uint32_t tnx_version(void);

// The loaded library's numerics version, which names the bits of every result.
uint32_t tnx_numerics_version(void);

// Pass TNX_VERSION and TNX_NUMERICS_VERSION: gives TNX_ERROR_HEADER_MISMATCH unless the loaded
// library has the same major, minor and numerics versions.
TnxStatus tnx_check_headers(uint32_t version, uint32_t numerics_version);

// This peer's handshake. It takes a few milliseconds and leaves the saturation count as it is.
struct TnxHandshake tnx_handshake_new(bool deterministic);

// TNX_OK if the two peers will compute the same bits; otherwise the status says why not.
TnxStatus tnx_handshake_check(struct TnxHandshake ours, struct TnxHandshake theirs);

// The name of the conformance suite's operation number `index`, or null past the last.
const char *tnx_conformance_name(uint32_t index);

// Runs that operation on a seeded stream of arguments and gives the digest of its results, which
// the numerics version pins.
TnxStatus tnx_conformance_digest(uint32_t index, uint64_t *out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* TNX_FIXED_H */
