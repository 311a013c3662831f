// Builds, at compile time, the program that the library runs for a field statement.
#pragma once

#include <tnx/detail/generated/NeverCounts.h>

#include <initializer_list>

namespace tnx::detail {

inline void this_statement_is_too_long_so_name_a_part_of_it_with_a_Local() {}

/// Where a constant of a program comes from: `Scale` times the statement's run-time number
/// `Source`, or without one `Scale` itself. A program does not run if that is out of range.
struct ConstantRecipe {
    static constexpr int NoSource = -1;
    enum class Range { Signed, Unsigned, Wrapped };
    int Source = NoSource;
    int32_t Scale = 0;
    Range Takes = Range::Signed;

    friend constexpr bool operator==(ConstantRecipe, ConstantRecipe) = default;
};

inline constexpr int MostOutputs = 4;

/// A finished program. `Constants` has a recipe for each constant that it reads.
struct CompiledProgram {
    static constexpr int MostInstructions = 128;
    TnxInstruction Code[MostInstructions] = {};
    int Length = 0;
    ConstantRecipe Constants[TNX_MOST_CONSTANTS] = {};
    int ConstantCount = 0;
    /// It uses the step's rate, and so is wrong for a step of several ticks.
    bool NeedsSingleTick = false;
    /// For each output, a bit for each array that is read after it is written, and so must be
    /// another.
    uint64_t ReadAfter[MostOutputs] = {};
};

/// Records operations on values, which are numbered from 0. Finish then drops what is not needed,
/// fuses frequent pairs, and gives each value its operand.
class ProgramBuilder {
public:
    /// Source 0 is the rate of the statement's step.
    static constexpr int HzSource = 0;

    constexpr explicit ProgramBuilder(int outputs) : m_Arrays(outputs) {}

    /// The next field of the statement.
    constexpr int NextArray() {
        Require(m_Arrays < TNX_MOST_ARRAYS);
        return NewValue({Place::Array, m_Arrays++});
    }
    /// The next run-time number of the statement.
    constexpr int NextSource() { return m_Sources++; }
    /// The first number of the next `count` fields that the statement gathers from.
    constexpr int NextTables(int count) { return (m_Tables += count) - count; }
    constexpr int Constant(ConstantRecipe recipe) {
        return NewValue({Place::Constant, Unplaced, recipe});
    }
    [[nodiscard]] constexpr bool IsConstant(int value) const {
        return m_Values[value].Where == Place::Constant;
    }
    [[nodiscard]] constexpr bool IsLiteral(int value, int32_t raw) const {
        const ConstantRecipe& recipe = m_Values[value].Recipe;
        return IsConstant(value) && recipe.Source == ConstantRecipe::NoSource &&
               recipe.Scale == raw;
    }

    /// Records an operation, and gives its first result. The others follow it.
    constexpr int Emit(TnxOpcode opcode, std::initializer_list<int> inputs, int results = 1) {
        Require(m_Length < CompiledProgram::MostInstructions);
        Operation& operation = m_Operations[m_Length];
        operation = {opcode, m_ValueCount, results};
        SetInputs(operation, inputs);
        for (int i = 0; i < results; ++i) {
            NewValue({Place::Temporary, Unplaced, {}, m_Length});
        }
        ++m_Length;
        return operation.FirstResult;
    }

    /// The program that stores `results` in the statement's outputs, in order. An eager one stores
    /// each as soon as it has it, and the other only after it has read every field.
    constexpr CompiledProgram Finish(const int* results, int count, bool isEager) {
        for (int i = 0; i < count; ++i) {
            ++m_Values[results[i]].Uses;
        }
        DropUnused();
        for (int i = 0; i < m_Length; ++i) {
            while (m_Operations[i].IsNeeded && Fuse(m_Operations[i])) {
            }
        }
        Store(results, count, isEager);
        CompiledProgram program;
        for (int i = 0; i < m_Length; ++i) {
            if (m_Operations[i].IsNeeded) {
                NoteNeeds(m_Operations[i], count, program);
                program.Code[program.Length++] = Encode(m_Operations[i], program);
            }
        }
        return program;
    }

private:
    static constexpr int Unplaced = -1;
    static constexpr int MostValues = 3 * CompiledProgram::MostInstructions;
    static constexpr int MostInputs = sizeof(TnxInstruction::operands) - 1;

    enum class Place { Array, Constant, Temporary };
    struct Value {
        Place Where = Place::Temporary;
        int Operand = Unplaced;
        ConstantRecipe Recipe = {};
        int Producer = Unplaced;
        int Uses = 0;
    };
    struct Operation {
        TnxOpcode Opcode = TNX_OPCODE_COPY;
        int FirstResult = 0;
        int ResultCount = 0;
        int Inputs[MostInputs] = {};
        int InputCount = 0;
        bool IsNeeded = true;
    };

    static constexpr void Require(bool fits) {
        if (!fits) {
            this_statement_is_too_long_so_name_a_part_of_it_with_a_Local();
        }
    }

    constexpr int NewValue(Value value) {
        Require(m_ValueCount < MostValues);
        m_Values[m_ValueCount] = value;
        return m_ValueCount++;
    }

    constexpr void CountUses(const Operation& operation, int change) {
        for (int i = 0; i < operation.InputCount; ++i) {
            m_Values[operation.Inputs[i]].Uses += change;
        }
    }
    constexpr void SetInputs(Operation& operation, std::initializer_list<int> inputs) {
        CountUses(operation, -1);
        operation.InputCount = 0;
        for (const int input : inputs) {
            operation.Inputs[operation.InputCount++] = input;
        }
        CountUses(operation, 1);
    }
    constexpr void Drop(Operation& operation) {
        operation.IsNeeded = false;
        CountUses(operation, -1);
    }

    /// An operation that can saturate stays even if its result is unused, since plain numbers would
    /// count it.
    constexpr void DropUnused() {
        for (int i = m_Length - 1; i >= 0; --i) {
            Operation& operation = m_Operations[i];
            int uses = 0;
            for (int result = 0; result < operation.ResultCount; ++result) {
                uses += m_Values[operation.FirstResult + result].Uses;
            }
            if (uses == 0 && NeverCounts(operation.Opcode)) {
                Drop(operation);
            }
        }
    }

    /// If only `outer` uses its input number `input`, and `inner` gives that, makes the two into
    /// `fused`. Its inputs are the others of `outer`, and then those of the inner operation.
    constexpr bool Absorb(Operation& outer, int input, TnxOpcode inner, TnxOpcode fused) {
        const Value& link = m_Values[outer.Inputs[input]];
        if (link.Producer == Unplaced || link.Uses != 1 ||
            m_Operations[link.Producer].Opcode != inner) {
            return false;
        }
        Operation& absorbed = m_Operations[link.Producer];
        absorbed.IsNeeded = false;
        --outer.InputCount;
        for (int i = input; i < outer.InputCount; ++i) {
            outer.Inputs[i] = outer.Inputs[i + 1];
        }
        for (int i = 0; i < absorbed.InputCount; ++i) {
            outer.Inputs[outer.InputCount++] = absorbed.Inputs[i];
        }
        outer.Opcode = fused;
        return true;
    }

    constexpr bool Fuse(Operation& outer) {
        const auto either = [&](TnxOpcode inner, TnxOpcode fused) {
            return Absorb(outer, 1, inner, fused) || Absorb(outer, 0, inner, fused);
        };
        switch (outer.Opcode) {
        case TNX_OPCODE_ADD:
            return either(TNX_OPCODE_STEP, TNX_OPCODE_ADD_STEP) ||
                   either(TNX_OPCODE_SCALE, TNX_OPCODE_ADD_SCALED);
        case TNX_OPCODE_SUB:
            return Absorb(outer, 1, TNX_OPCODE_STEP, TNX_OPCODE_SUB_STEP) ||
                   Absorb(outer, 1, TNX_OPCODE_SCALE, TNX_OPCODE_SUB_SCALED);
        case TNX_OPCODE_ADD_STEP:
            return Absorb(outer, 1, TNX_OPCODE_SCALE, TNX_OPCODE_ADD_SCALED_STEP);
        case TNX_OPCODE_SUB_STEP:
            return Absorb(outer, 1, TNX_OPCODE_SCALE, TNX_OPCODE_SUB_SCALED_STEP);
        case TNX_OPCODE_MIN:
            return either(TNX_OPCODE_MAX, TNX_OPCODE_MIN_OF_MAX);
        case TNX_OPCODE_SELECT:
            if (Absorb(outer, 2, TNX_OPCODE_NOT, TNX_OPCODE_SELECT)) {
                SetInputs(outer, {outer.Inputs[1], outer.Inputs[0], outer.Inputs[2]});
                return true;
            }
            return Absorb(outer, 2, TNX_OPCODE_LESS, TNX_OPCODE_SELECT_LESS);
        default:
            return false;
        }
    }

    /// The last operation may always write the outputs itself, since nothing reads a field after
    /// it.
    constexpr void Store(const int* wanted, int count, bool isEager) {
        int results[MostOutputs] = {};
        for (int i = 0; i < count; ++i) {
            const bool isField = m_Values[wanted[i]].Where == Place::Array;
            results[i] =
                isField && count > 1 && !isEager ? Emit(TNX_OPCODE_COPY, {wanted[i]}) : wanted[i];
        }
        int last = m_Length - 1;
        while (last >= 0 && !m_Operations[last].IsNeeded) {
            --last;
        }
        for (int i = 0; i < count; ++i) {
            const Value& result = m_Values[results[i]];
            const bool isDirect =
                result.Where == Place::Temporary && (isEager || result.Producer == last);
            const int stored = isDirect ? results[i] : Emit(TNX_OPCODE_COPY, {results[i]});
            m_Values[stored].Where = Place::Array;
            m_Values[stored].Operand = i;
        }
    }

    constexpr void NoteNeeds(const Operation& operation, int outputs, CompiledProgram& program) {
        program.NeedsSingleTick |=
            operation.Opcode == TNX_OPCODE_EXP_RATE || operation.Opcode == TNX_OPCODE_POW_RATE;
        for (int i = 0; i < operation.InputCount; ++i) {
            const Value& input = m_Values[operation.Inputs[i]];
            program.NeedsSingleTick |= input.Recipe.Source == HzSource;
            const bool isField = input.Where == Place::Array && input.Operand >= outputs;
            for (int output = 0; isField && output < outputs; ++output) {
                program.ReadAfter[output] |= uint64_t{m_Written >> output & 1} << input.Operand;
            }
        }
        for (int i = 0; i < operation.ResultCount; ++i) {
            const Value& result = m_Values[operation.FirstResult + i];
            m_Written |= result.Where == Place::Array ? 1U << result.Operand : 0;
        }
    }

    static constexpr int PlaceOf(ConstantRecipe recipe, CompiledProgram& program) {
        int place = 0;
        while (place < program.ConstantCount && program.Constants[place] != recipe) {
            ++place;
        }
        if (place == program.ConstantCount) {
            Require(place < TNX_MOST_CONSTANTS);
            program.Constants[program.ConstantCount++] = recipe;
        }
        return place;
    }

    /// A temporary is free again after its last use, and the same instruction may write it.
    constexpr TnxInstruction Encode(const Operation& operation, CompiledProgram& program) {
        TnxInstruction instruction{static_cast<uint8_t>(operation.Opcode), {}};
        const auto release = [&](const Value& value) {
            if (value.Where == Place::Temporary && value.Uses == 0) {
                m_Taken &= ~(uint64_t{1} << (value.Operand - TNX_FIRST_TEMPORARY));
            }
        };
        for (int i = 0; i < operation.InputCount; ++i) {
            Value& input = m_Values[operation.Inputs[i]];
            if (input.Operand == Unplaced) {
                input.Operand = TNX_FIRST_CONSTANT + PlaceOf(input.Recipe, program);
            }
            instruction.operands[operation.ResultCount + i] = static_cast<uint8_t>(input.Operand);
            --input.Uses;
            release(input);
        }
        for (int i = 0; i < operation.ResultCount; ++i) {
            Value& result = m_Values[operation.FirstResult + i];
            if (result.Operand == Unplaced) {
                int slot = 0;
                while ((m_Taken >> slot & 1) != 0) {
                    ++slot;
                }
                Require(slot < TNX_MOST_TEMPORARIES);
                m_Taken |= uint64_t{1} << slot;
                result.Operand = TNX_FIRST_TEMPORARY + slot;
            }
            instruction.operands[i] = static_cast<uint8_t>(result.Operand);
        }
        for (int i = 0; i < operation.ResultCount; ++i) {
            release(m_Values[operation.FirstResult + i]);
        }
        return instruction;
    }

    Value m_Values[MostValues] = {};
    int m_ValueCount = 0;
    Operation m_Operations[CompiledProgram::MostInstructions] = {};
    int m_Length = 0;
    int m_Arrays;
    int m_Sources = HzSource + 1;
    int m_Tables = 0;
    uint64_t m_Taken = 0;
    /// A bit for each output.
    unsigned m_Written = 0;
};

} // namespace tnx::detail
