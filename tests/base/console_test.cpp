#include "base/console.h"

#include <gtest/gtest.h>

#include "base/bit_codec.h"
#include "base/command_text.h"
#include "base/durations.h"
#include "base/encoding.h"
#include "base/random.h"
#include "support/refusal.h"

namespace oiw::base {
namespace {

using Words = std::vector<std::string>;

TEST(CommandText, SplitsAtLinesAndSemicolonsOutsideQuotes) {
    const auto commands = parseCommands("bind X \"a; b\"; say \"\" // no\r\n/* x\ny */ c:\\d \"open\nlast");
    ASSERT_EQ(commands.size(), 4U);
    EXPECT_EQ(commands[0].words, (Words{"bind", "X", "a; b"}));
    EXPECT_EQ(commands[1].words, (Words{"say", ""}));
    EXPECT_EQ(commands[2].words, (Words{"c:\\d", "open"}));
    EXPECT_EQ(commands[3].line, 4);
}

TEST(Console, ChecksArgumentsBeforeAnythingChanges) {
    Console console;
    float fov = 65;
    size_t given = 0;
    console.addSetting("cg_fov", fov, 40.0F, 130.0F, "");
    console.addCommand("go", "X [Y]", "", [&](Arguments arguments) { given = arguments.size(); });
    console.run(Words{"seta", "CG_FOV", "80"});
    console.run(Words{"go", "1", "2"});
    EXPECT_REFUSED(console.run(Words{"cg_fov", "nan"}), "from 40 to 130");
    EXPECT_REFUSED(console.run(Words{"go"}), "usage: go X [Y]");
    EXPECT_REFUSED(console.run(Words{"stay"}), "unknown command 'stay'");
    EXPECT_EQ(fov, 80);
    EXPECT_EQ(given, 2U);
}

TEST(Encoding, ReadsWhatEditorsSave) {
    using std::string_view_literals::operator""sv;
    for (const std::string_view saved :
         {"é€"sv, "\xEF\xBB\xBFé€"sv, "\xE9\x80"sv, "\xFF\xFE\xE9\0\xAC\x20"sv, "\xFE\xFF\0\xE9\x20\xAC"sv})
        EXPECT_EQ(toUtf8(saved), "é€");
}

TEST(Durations, SummariseOneToAThousand) {
    Durations durations;
    for (int value = 1; value <= 1000; ++value) durations.add(value);
    EXPECT_EQ(durations.mean(), 500.5);
    EXPECT_EQ(durations.max(), 1000);
    EXPECT_NEAR(durations.percentile(50), 505, 7);
}

TEST(BitCodec, ReadsBackAnyValuesWithinTheirRanges) {
    Random random{5};
    std::vector<std::array<int64_t, 3>> fields;
    BitWriter writer;
    for (int count = 0; count < 500; ++count) {
        const int64_t low = int64_t{random.below(2000)} - 1000;
        const int64_t width = int64_t{1} << random.below(45);
        const int64_t value = low + width / (1 + random.below(3));
        fields.push_back({value, low, low + width});
        writer.integer(value, low, low + width);
    }
    const std::vector<uint8_t> bytes = std::move(writer).finish();
    BitReader reader{bytes, "bits"};
    for (const auto& [value, low, high] : fields) {
        int64_t read = 0;
        reader.integer(read, low, high);
        ASSERT_EQ(read, value);
    }
    reader.finish();
}

TEST(BitCodec, RefusesValuesOutsideTheirRanges) {
    const std::vector<uint8_t> ones(4, 0xFF);
    int digit = 0;
    float real = 0;
    EXPECT_REFUSED(BitReader(ones, "bits").integer(digit, 0, 9), "bits");
    EXPECT_REFUSED(BitReader(ones, "bits").real(real, -1, 1), "bits");
}

}  // namespace
}  // namespace oiw::base
