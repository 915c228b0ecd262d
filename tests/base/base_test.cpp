#include <atomic>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "base/byte_reader.h"
#include "base/files.h"
#include "base/jobs.h"
#include "base/letters.h"
#include "base/math.h"
#include "base/random.h"
#include "base/text.h"
#include "support/scratch_folder.h"

namespace oiw::base {
namespace {

template <typename Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "no error";
}

TEST(Trigonometry, AgreesWithTheStandardLibrary) {
    constexpr double toRadians = std::numbers::pi / 180;
    Random random{1};
    for (int i = 0; i < 5000; ++i) {
        const float angle = random.between(-1000, 1000);
        ASSERT_NEAR(sinDegrees(angle), std::sin(angle * toRadians), 1e-7) << angle;
        ASSERT_NEAR(cosDegrees(angle), std::cos(angle * toRadians), 1e-7) << angle;
        const float x = random.between(-10, 10);
        const float y = random.between(-10, 10);
        ASSERT_NEAR(atan2Degrees(y, x), std::atan2(double{y}, double{x}) / toRadians, 2e-5) << x << ' ' << y;
    }
}

TEST(Angles, PitchLooksDownAndYawTurnsLeft) {
    EXPECT_EQ(toAxes({.pitch = 90}).forward, Vec3(0, 0, -1));
    EXPECT_EQ(toAxes({.yaw = 90}).forward, Vec3(0, 1, 0));
    EXPECT_EQ(toAxes({.roll = 90}).left, Vec3(0, 0, 1));
    EXPECT_EQ(toAngles({0, -5, 5}), (Angles{-45, -90}));
    EXPECT_EQ(wrapDegrees(180), -180);
}

TEST(Transform, ItsInverseUndoesIt) {
    const Transform placed{toAxes({10, 70, -30}), {5, 6, 7}};
    EXPECT_LT(glm::distance((placed.inverse() * placed).apply({1, 2, 3}), Vec3{1, 2, 3}), 1e-5F);
}

TEST(Random, IsSplitMix64) {
    Random random{1234567};
    EXPECT_EQ(random.next(), 6457827717110365317U);
    EXPECT_EQ(random.next(), 3203168211198807973U);
}

TEST(Text, NumbersMustBeWholeAndFinite) {
    EXPECT_EQ(parseFloat(" +1.5e2\r"), 150);
    EXPECT_EQ(parseInt("-7"), -7);
    for (const char* bad : {"", "1x", "nan", "inf", "1e99", "+-1", "1 2"})
        EXPECT_FALSE(parseFloat(bad)) << bad;
}

TEST(Errors, StayOnOneLine) {
    EXPECT_EQ(errorOf([] { fail("bad name '{}'", "a\nb\x1b"); }), "bad name 'a?b?'");
}

TEST(ByteReader, NamesItsSourceWhenItRunsOut) {
    ByteReader reader{asBytes("\x01\x02\x03"), "short.bin"};
    EXPECT_EQ(reader.read<uint16_t>(), 0x0201);
    EXPECT_EQ(errorOf([&] { reader.read<uint32_t>(); }),
              "short.bin: cut short: needs 4 more bytes and has 1 (at byte 2)");
}

TEST(Bulk, ReadsMisalignedElementsAndOutlivesItsParent) {
    const auto words = Bytes{std::vector<uint8_t>{9, 1, 0, 0, 0, 2, 0, 0, 0}}.slice<uint32_t>(1, 2);
    EXPECT_EQ(words[0], 1U);
    EXPECT_EQ(words[1], 2U);
}

TEST(Files, AreWrittenWholeAndReadBack) {
    const test::ScratchFolder scratch;
    writeFile(scratch / "new/file.txt", asBytes("old"));
    writeFile(scratch / "new/file.txt", asBytes("newer"));
    EXPECT_EQ(asText(readFile(scratch / "new/file.txt").bytes()), "newer");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{scratch / "new"}, {}), 1);
    EXPECT_THROW(readFile(scratch / "new/file.txt", 4), Error);
    EXPECT_THROW(readFile(scratch / "new"), Error);
    EXPECT_THROW(writeFile(scratch / "new/file.txt/below", asBytes("x")), Error);
}

TEST(Jobs, RunEveryItemOnceEvenWhenNested) {
    Jobs jobs{3};
    std::atomic<size_t> sum = 0;
    jobs.forEach(10, [&](size_t tens) { jobs.forEach(10, [&](size_t ones) { sum += tens * 10 + ones; }); });
    EXPECT_EQ(sum, 4950U);
}

// The ends of the rows of the Unicode Standard's table of well-formed UTF-8, and what lies just beyond them.
TEST(Letters, AreTakenOnlyInTheirWellFormedUtf8) {
    const std::vector<std::pair<std::string, char32_t>> sound{{"\x7F", 0x7F},
                                                              {"\xC2\x80", 0x80},
                                                              {"\xDF\xBF", 0x7FF},
                                                              {"\xE0\xA0\x80", 0x800},
                                                              {"\xED\x9F\xBF", 0xD7FF},
                                                              {"\xEE\x80\x80", 0xE000},
                                                              {"\xF0\x90\x80\x80", 0x10000},
                                                              {"\xF4\x8F\xBF\xBF", 0x10FFFF}};
    for (const auto& [bytes, code] : sound) {
        const Utf8Character found = firstCharacter(bytes + "\x80").value_or(Utf8Character{});
        EXPECT_EQ(uint32_t{found.code}, uint32_t{code});
        EXPECT_EQ(found.bytes, bytes.size());
        EXPECT_FALSE(firstCharacter(bytes.substr(0, bytes.size() - 1)));
    }
    for (const char* bytes : {"\x80", "\xC1\xBF", "\xC2x", "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF0\x8F\xBF\xBF",
                              "\xF4\x90\x80\x80", "\xF5\x80\x80\x80"})
        EXPECT_FALSE(firstCharacter(bytes)) << bytes;
}

TEST(Jobs, ReportTheFirstItemThatFailed) {
    Jobs jobs{3};
    const auto failFromFive = [](size_t index) {
        if (index >= 5) fail("item {}", index);
    };
    EXPECT_EQ(errorOf([&] { jobs.forEach(50, failFromFive); }), "item 5");
}

}  // namespace
}  // namespace oiw::base
