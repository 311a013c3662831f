// Finds each unit's nearest enemy in a grid. This is ordinary code, one unit at a time.
#pragma once

#include "Battle.h"

#include <algorithm>

namespace rts {

class Search {
public:
    void operator()(const Board& board, std::vector<Chunk>& chunks) {
        std::ranges::fill(m_First, None);
        for (uint32_t i = 0; i < UnitCount; ++i) {
            if ((board.Flags[i] & Alive) != 0) {
                uint32_t& first = First(board.Flags[i], Cell(board.X[i]), Cell(board.Y[i]));
                m_Next[i] = std::exchange(first, i);
            }
        }
        for (uint32_t i = 0; i < UnitCount; ++i) {
            chunks[i / ChunkSize].Target[i % ChunkSize] =
                (board.Flags[i] & Alive) != 0 ? Nearest(board, i) : i;
        }
    }

private:
    static constexpr int CellSize = 8;
    static constexpr size_t Cells = Side / CellSize;
    static constexpr uint32_t None = UINT32_MAX;

    /// Never one at the edge, so that each has eight neighbours.
    static size_t Cell(SimFloat coordinate) {
        return static_cast<size_t>(std::clamp<int>(coordinate.ToInt() / CellSize, 1, Cells - 2));
    }

    /// The head of the list of one side's units in a cell.
    uint32_t& First(uint32_t flags, size_t x, size_t y) {
        return m_First[(y * Cells + x) * 2 + ((flags & Blue) != 0 ? 1 : 0)];
    }

    uint32_t Nearest(const Board& board, uint32_t unit) {
        const size_t x = Cell(board.X[unit]);
        const size_t y = Cell(board.Y[unit]);
        uint32_t nearest = unit;
        SimFloat least = CellSize * CellSize;
        for (size_t cell = 0; cell < 9; ++cell) {
            uint32_t i = First(board.Flags[unit] ^ Blue, x + cell % 3 - 1, y + cell / 3 - 1);
            for (; i != None; i = m_Next[i]) {
                const SimVec2 gap(board.X[i] - board.X[unit], board.Y[i] - board.Y[unit]);
                if (const SimFloat squared = gap.X * gap.X + gap.Y * gap.Y; squared < least) {
                    least = squared;
                    nearest = i;
                }
            }
        }
        return nearest;
    }

    std::vector<uint32_t> m_First = std::vector<uint32_t>(Cells * Cells * 2);
    std::vector<uint32_t> m_Next = std::vector<uint32_t>(UnitCount);
};

} // namespace rts
