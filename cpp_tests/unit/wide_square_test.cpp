// Squared lengths compare by their values, whatever their number types.
#include <tnx/Fixed64.h>
#include <tnx/SimFine.h>

#include <gtest/gtest.h>

namespace {

using namespace tnx;

TEST(WideSquare, ComparesAcrossNumberTypes) {
    const WideSquare five = LengthSquaredWide(SimVec2(3, 4));
    for (const int length : {4, 5, 6}) {
        for (const WideSquare other :
             {WideSquare::Of(SimFine(length)), WideSquare::Of(SimUnit(length)),
              WideSquare::Of(Fixed64::FromInt(length)), WideSquare::Of(Fixed32::FromInt(length))}) {
            EXPECT_TRUE((five <=> other) == (5 <=> length)) << length;
            EXPECT_TRUE((other <=> five) == (length <=> 5)) << length;
            EXPECT_EQ(five == other, length == 5);
        }
    }
}

TEST(WideSquare, IsExactAtTheEndsOfTheRange) {
    const FixedFine far = FixedFine::FromInt(2'000'000'000);
    const WideSquare coarse = WideSquare::Of(Fixed64::FromInt(2'000'000'000));
    EXPECT_TRUE(WideSquare::Of(far) == coarse);
    EXPECT_TRUE(WideSquare::Of(far + FixedFine::FromRaw(1)) > coarse);
    EXPECT_TRUE(WideSquare::Of(std::numeric_limits<Fixed64>::max()) > WideSquare::Of(far));
}

TEST(WideSquare, OneMadeByHandCountsInTheOthersUnits) {
    const WideSquare square = WideSquare::Of(Fixed32::FromRaw(3));
    EXPECT_TRUE((square == WideSquare{0, 9}));
    EXPECT_TRUE((square < WideSquare{UINT64_MAX, UINT64_MAX}));
}

} // namespace
