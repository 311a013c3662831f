// Checksums, desync reports, random numbers and the handshake, in both modes.
#include "Support.h"

#include <tnx/Checksum.h>
#include <tnx/Handshake.h>
#include <tnx/Random.h>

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
