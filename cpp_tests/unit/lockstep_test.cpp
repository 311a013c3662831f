// Checksums, desync reports, the text of vectors, random numbers and the handshake, in both modes.
#include "Support.h"

#include <tnx/Checksum.h>
#include <tnx/Handshake.h>
#include <tnx/Random.h>

#include <array>
#include <sstream>

using namespace tnx;

namespace {

TEST(Checksum, IsXxh3OfLittleEndianBytes) {
    EXPECT_EQ(Checksum().Value(), 0x2D06'8005'38D3'94C2U); // the published hash of no bytes
    Checksum words;
    words.Add(std::vector{Fixed32::FromRaw(0x6463'6261)});
    const Checksum copy = words;
    words.Add(uint64_t{0x6C6B'6A69'6867'6665});
    Checksum bytes;
    bytes.AddBytes("abcd", 4);
    EXPECT_EQ(copy.Value(), bytes.Value());
    bytes.AddBytes("efghijkl", 8);
    EXPECT_EQ(words.Value(), bytes.Value());

    TnxChecksum garbage{42, {}};
    EXPECT_EQ(tnx_checksum_add_bytes(&garbage, "x", 1), TNX_ERROR_INVALID_ARGUMENT);
}

template <class... Parts> uint64_t SumOf(const Parts&... parts) {
    Checksum sum;
    (sum.Add(parts), ...);
    return sum.Value();
}

uint64_t SumOfBytes(std::string_view bytes) {
    Checksum sum;
    sum.AddBytes(bytes.data(), bytes.size());
    return sum.Value();
}

TEST(Checksum, TakesVectorsRotationsAndGeneratorsAsTheirParts) {
    const SimVec3 v(1, -2.5f, 3);
    const SimQuat q = SimQuat::FromEuler(10_deg, 20_deg, 30_deg);
    const Random random(1, 2);
    const auto& state = random.State.state;
    EXPECT_EQ(SumOf(v, q, random),
              SumOf(v.X, v.Y, v.Z, q.X, q.Y, q.Z, q.W, state[0], state[1], state[2], state[3]));
    EXPECT_EQ(SumOf(Vec2(1_fx64, 2_fx64)), SumOf(1_fx64, 2_fx64));
    EXPECT_EQ(SumOf(std::vector{v, -v}, std::array{q, q}), SumOf(v, -v, q, q));

    const SimStep dt(4, 0);
    const auto turn = SimQuat::FromAxisAngle(v, Spin::FromDegrees(90) * dt);
    EXPECT_EQ(SumOf(v * dt, v + v * dt, turn), SumOf(v / 4, v + v / 4, SimQuat(turn)));
}

TEST(Checksum, TakesSmallIntegersInTheirOwnSize) {
    enum class Team : uint8_t { Red = 'r' };
    EXPECT_EQ(SumOf(true, false, int8_t{-1}, uint16_t{0x6261}, int16_t{-2}, Team::Red),
              SumOfBytes({"\1\0\377ab\376\377r", 8}));
    EXPECT_EQ(SumOf(std::vector{true, false}, std::array{true}), SumOfBytes({"\1\0\1", 3}));
    EXPECT_EQ(SumOf(std::vector<uint16_t>(300, 0x6161)), SumOfBytes(std::string(600, 'a')));
}

TEST(Checksum, MasksWholeElementsAndRefusesBadArrays) {
    const uint32_t flags[] = {1, 2, 3};
    const TnxMask mask{flags, 1};
    const SimVec2 points[] = {{1, 2}, {3, 4}, {5, 6}};
    const int16_t health[] = {7, 8, 9};
    Checksum sum;
    EXPECT_EQ(sum.Add(points, 3, &mask), TNX_OK);
    EXPECT_EQ(sum.Add(health, 3, &mask), TNX_OK);
    EXPECT_EQ(sum.Add<SimVec2>(nullptr, 3, &mask), TNX_ERROR_NULL_POINTER);
    EXPECT_EQ(sum.Add<bool>(nullptr, 3), TNX_ERROR_NULL_POINTER);
    EXPECT_EQ(sum.Add(points, SIZE_MAX / 2 + 2), TNX_ERROR_TOO_LONG);
    EXPECT_EQ(sum.Value(), SumOf(points[0], points[2], health[0], health[2]));
}

TEST(Text, VectorsReadAsTheyPrintAndAsPeopleTypeThem) {
    const SimVec3 expected(1, -2.5f, 300);
    EXPECT_EQ(ToString(expected), "(1, -2.5, 300)");
    EXPECT_EQ(ToString(SimVec2(4, -1) * SimStep(4, 0), 2), "(1.00, -0.25)");
    for (const char* text :
         {"(1, -2.5, 300)", "1,-2.5,3e2", " 1 \t-2.5\n300\r\n", "[1; -2.5; 300]",
          "<+1 , -2.5 , 300.>", "{ x: 1, y: -2.5, z: 300, }", "X=1.000 Y=-2.500 Z=300.000",
          "x = 1 y = -2.5 z = 300", "1, -2.5, 300"}) {
        SimVec3 parsed;
        SimVec3 streamed;
        EXPECT_EQ(Parse(text, parsed), TNX_OK) << text;
        EXPECT_TRUE(std::istringstream(text) >> streamed) << text;
        EXPECT_TRUE(parsed == expected && streamed == expected) << text;
    }
    SimVec2 a;
    SimDir2 b;
    SimVec2 c;
    int after = 0;
    EXPECT_TRUE(std::istringstream("(1, 2)(0, -1) 5 6 7") >> a >> b >> c >> after);
    EXPECT_TRUE(a == SimVec2(1, 2) && b == SimDir2(0, -1) && c == SimVec2(5, 6) && after == 7);
}

TEST(Text, ABadVectorNamesItsCauseAndChangesNothing) {
    const std::pair<const char*, TnxStatus> cases[] = {
        {"", TNX_ERROR_TEXT_TOO_FEW_COMPONENTS},
        {"(1, 2)", TNX_ERROR_TEXT_TOO_FEW_COMPONENTS},
        {"(1, 2, 3, 4)", TNX_ERROR_TEXT_TOO_MANY_COMPONENTS},
        {"(1, 2, 3", TNX_ERROR_TEXT_BRACKETS},
        {"(1, 2, 3]", TNX_ERROR_TEXT_BRACKETS},
        {"vec3(1, 2, 3)", TNX_ERROR_TEXT_BRACKETS},
        {"1,500, 2", TNX_ERROR_TEXT_COMMA},
        {"(1,5; 2; 3)", TNX_ERROR_TEXT_COMMA},
        {"(1 500, 2, 3)", TNX_ERROR_TEXT_GROUPING},
        {"1,,3", TNX_ERROR_TEXT_NO_DIGITS},
        {"y=1 x=2 z=3", TNX_ERROR_TEXT_NO_DIGITS},
        {"1 nan 3", TNX_ERROR_TEXT_NOT_FINITE},
        {"1 2 3m", TNX_ERROR_TEXT_TRAILING},
        {"1 2 3e9", TNX_ERROR_OUT_OF_RANGE}};
    for (const auto& [text, status] : cases) {
        SimVec3 kept(7, 8, 9);
        EXPECT_EQ(Parse(text, kept), status) << text;
        EXPECT_FALSE(std::istringstream(text) >> kept) << text;
        EXPECT_EQ(kept, SimVec3(7, 8, 9)) << text;
    }
}

TEST(Desync, NamesTheFieldAndItsValues) {
    const Fixed32 same[] = {1_fx, 2_fx};
    const Angle ours[] = {0_deg, 90_deg};
    const Angle theirs[] = {0_deg, 270_deg};
    const TnxFieldPair fields[] = {FieldPair("x", same, same, 2),
                                   FieldPair("100%s", ours, theirs, 2)};
    EXPECT_EQ(FindDesync(fields).Description, "100%s[1]: ours 90, theirs 270; 1 differs in all");
    EXPECT_EQ(FindDesync(fields).First.field, 1U);
    EXPECT_FALSE(FindDesync({fields, 1}));
    const TnxFieldPair broken[] = {FieldPair<Angle>("y", ours, nullptr, 2)};
    EXPECT_TRUE(FindDesync(broken) && FindDesync(broken).Status == TNX_ERROR_NULL_POINTER);
}

TEST(Text, CFunctionsReportTheSizeAndNeverCutShort) {
    char buffer[6] = "keep";
    size_t needed = 0;
    EXPECT_EQ(tnx_fixed32_format(-98'125, buffer, sizeof buffer, &needed),
              TNX_ERROR_BUFFER_TOO_SMALL);
    EXPECT_EQ(std::pair(needed, std::string(buffer)), std::pair(size_t{8}, std::string("keep")));
    EXPECT_EQ(tnx_fixed32_format(-98'100, buffer, sizeof buffer, nullptr), TNX_OK);
    EXPECT_STREQ(buffer, "-9.81");
}

TEST(Random, DrawsTheSameInBothModesAndRollsBackByCopy) {
    static_assert(std::is_trivially_copyable_v<Random> && sizeof(Random) == 32);
    Random random(1, 2);
    Random saved = random;
    SimFloat filled[50];
    ASSERT_EQ(random.Fill(filled, -1, 2.5f, 50), TNX_OK);
    for (const SimFloat value : filled) {
        EXPECT_EQ(value.ToFixed().Value, saved.Int(-10'000, 25'000));
    }
    EXPECT_EQ(random.Range(0, 1).ToFixed(), saved.Range(0_fx, 1_fx));
    EXPECT_EQ(random.NextAngle().Value, saved.NextU64() >> 32);
    EXPECT_ABOUT(Length(random.UnitVec2()), 1, 2e-6);
    EXPECT_ABOUT(Length(random.UnitVec3()), 1, 2e-6);
    EXPECT_NE(Random(1, 2).NextU64(), Random(1, 3).NextU64());
}

TEST(Handshake, AcceptsOnlyDeterministicPeersWithMatchingHeaders) {
    const TnxHandshake ours = MakeHandshake();
    EXPECT_EQ(CheckHandshake(ours, ours),
              IsDeterministic ? TNX_OK : TnxStatus{TNX_ERROR_NOT_DETERMINISTIC});
    EXPECT_EQ(ours.version, uint32_t{TNX_VERSION});
    EXPECT_EQ(CheckHeaders(), TNX_OK);
    EXPECT_EQ(tnx_check_headers(TNX_VERSION + 1, TNX_NUMERICS_VERSION), TNX_OK);
    EXPECT_EQ(tnx_check_headers(TNX_VERSION + 256, TNX_NUMERICS_VERSION),
              TNX_ERROR_HEADER_MISMATCH);
    EXPECT_EQ(tnx_check_headers(TNX_VERSION, TNX_NUMERICS_VERSION + 1), TNX_ERROR_HEADER_MISMATCH);
}

} // namespace
