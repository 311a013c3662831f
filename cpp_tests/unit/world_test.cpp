// Cells and the render upload, in both modes.
#include "Support.h"

#include <tnx/SimFloat.h>
#include <tnx/World.h>

#include <array>

using namespace tnx;

namespace {

constexpr int64_t Far = 45'000'000 * CellSize;

TEST(World, FieldsMoveBetweenCells) {
    std::array<int64_t, 4> origins{Far, Far, -Far, Far};
    std::array<SimFloat, 4> offsets{500, -500, -1500.5f, 900};
    const uint32_t flags[] = {1, 1, 1, 0};
    const TnxMask mask{flags, 1};
    ASSERT_EQ(Recenter(origins.data(), offsets.data(), 4, &mask), TNX_OK);
    EXPECT_EQ(origins, (std::array{Far + CellSize, Far, -Far - 2 * CellSize, Far}));
    EXPECT_EQ(offsets, (std::array<SimFloat, 4>{-500, -500, 499.5f, 900}));
    ASSERT_EQ(Rebase(offsets.data(), Far, Far - CellSize, 4, &mask), TNX_OK);
    EXPECT_EQ(offsets, (std::array<SimFloat, 4>{500, 500, 1499.5f, 900}));
    EXPECT_EQ(Rebase<SimFloat>(nullptr, 0, 1, 4), TNX_ERROR_NULL_POINTER);
}

TEST(World, UploadIsRelativeToTheCamera) {
    const SimFloat now[] = {1, 2};
    const SimFloat before[] = {-999, -996};
    const Positions<SimFloat> previous{
        {Far + CellSize, CellSize, CellSize}, before, before, before};
    Frame<SimFloat> frame{{{Far, 0, 0}, now, now, now},
                          {{Far - CellSize, 0, 0}, {999.5_fx, 0_fx, 3_fx}}};
    std::array<float, 8> out{};
    ASSERT_EQ(UploadPlanar(out.data(), &out[2], &out[4], frame, 2), TNX_OK);
    EXPECT_EQ(out, (std::array{1.5F, 2.5F, 1.F, 2.F, -2.F, -1.F, 0.F, 0.F}));

    frame.Previous = &previous;
    frame.Alpha = 0.25F;
    out.fill(9);
    ASSERT_EQ(UploadStrided(out.data(), 16, frame, 2), TNX_OK);
    EXPECT_EQ(out, (std::array{1.5F, 1.F, -2.F, 9.F, 4.F, 3.5F, 0.5F, 9.F}));

    EXPECT_EQ(UploadStrided(out.data(), 14, frame, 2), TNX_ERROR_MISALIGNED);
    EXPECT_EQ(UploadStrided(nullptr, 12, frame, 2), TNX_ERROR_NULL_POINTER);
    frame.Alpha = NAN;
    EXPECT_EQ(UploadStrided(out.data(), 12, frame, 2), TNX_ERROR_INVALID_ARGUMENT);
}

} // namespace
