// Entity strings, images and archives.
#include <sodium.h>

#include "base/jobs.h"
#include "base/random.h"
#include "base/text.h"
#include "formats/entities.h"
#include "formats/iwd.h"
#include "formats/iwi.h"
#include "support/corpus.h"
#include "support/refusal.h"

namespace oiw::formats {
namespace {

using assets::PixelFormat;

std::vector<uint8_t> byteVector(std::string_view text) {
    return {text.begin(), text.end()};
}

std::vector<uint8_t> noiseBytes(base::Random& random, size_t count) {
    std::vector<uint8_t> bytes(count);
    for (uint8_t& byte : bytes) byte = static_cast<uint8_t>(random.below(16));
    return bytes;
}

TEST(Entities, ReadTheSameHoweverTheyWereSaved) {
    using std::string_view_literals::operator""sv;
    for (const std::string_view text : {
             "{\n\"classname\" \"light\"\n\"origin\" \"1 2 3\"\n}\n"sv,
             "\xEF\xBB\xBF{\r\n\"ClassName\" \"light\"\r\n\"ORIGIN\"\t\"1 2 3\"\r\n}\r\n"sv,
             "// entity 0\n{classname light /* a } lamp */ \"origin\"\"1 2 3\"}// end"sv,
             "{ \"classname\" \"light\" \"origin\" \"1 2 3\" }\0 left over"sv,
         }) {
        const auto entities = parseEntities(text, "test");
        ASSERT_EQ(entities.size(), 1) << text;
        EXPECT_TRUE(entities[0].is("light"));
        EXPECT_EQ(entities[0].origin(), Vec3(1, 2, 3));
    }
}

TEST(Entities, KeepBackslashesBracesAndSlashesInValues) {
    const auto entities =
        parseEntities(R"({ "a" "maps\mp\x" "b" "}" "c" "http://x" "d" "" "e" "\"" })", "test");
    const decltype(assets::Entity::fields) expected{
        {"a", R"(maps\mp\x)"}, {"b", "}"}, {"c", "http://x"}, {"d", ""}, {"e", "\""}};
    EXPECT_EQ(entities.at(0).fields, expected);
}

TEST(Entities, ErrorsNameTheFileAndLine) {
    EXPECT_REFUSED(parseEntities("{\n\"a\" \"b\"\n\"c\"\n}", "x.ff"),
                   "x.ff: entities, line 4: expected a value");
    EXPECT_REFUSED(parseEntities("{\n\"a\" \"b", "x.ff"), "line 2: a quote is never closed");
    EXPECT_REFUSED(parseEntities("{ a b", "x.ff"), "the text ends");
    EXPECT_REFUSED(parseEntities("{ { } }", "x.ff"), "found '{'");
    EXPECT_REFUSED(parseEntities("a b", "x.ff"), "expected '{'");
}

TEST(Entities, AnyValueSurvivesWriting) {
    base::Random random{1};
    constexpr std::string_view awkward = "\"\\{}/* \nA\xE9";
    for (int round = 0; round < 200; ++round) {
        std::string value(random.below(8), ' ');
        for (char& letter : value) letter = awkward[random.below(awkward.size())];
        const std::array entities{assets::Entity{{{"key", value}}}};
        EXPECT_EQ(parseEntities(writeEntities(entities), "test").at(0).fields, entities[0].fields);
    }
}

base::Bytes iwiFile(uint8_t format, uint8_t flags, uint8_t width, uint8_t height,
                    const std::vector<uint8_t>& pixels) {
    std::vector<uint8_t> file{
        'I', 'W', 'i', 6, format, flags, width, 0, height, 0, 1, 0, static_cast<uint8_t>(28 + pixels.size())};
    file.resize(28);
    for (const uint8_t byte : pixels) file.push_back(byte);
    return base::Bytes{std::move(file)};
}

TEST(Iwi, StoresSmallMipsFirstAndIsNotCopied) {
    const base::Bytes file = iwiFile(4, 0, 2, 2, {9, 1, 2, 3, 4});
    const assets::Pixels pixels = readIwi(file, "test");
    ASSERT_EQ(pixels.mipCount(), 2);
    EXPECT_EQ(pixels.surfaces[0].bytes().data(), file.bytes().data() + 29);
    EXPECT_EQ(pixels.surfaces[1][0], 9);
}

TEST(Iwi, DropsTheRepeatedLastMipOfAnOddSize) {
    const assets::Pixels pixels = readIwi(iwiFile(4, 0, 3, 1, {8, 9, 1, 2, 3}), "test");
    ASSERT_EQ(pixels.mipCount(), 2);
    EXPECT_EQ(pixels.surfaces[0][0], 1);
    EXPECT_EQ(pixels.surfaces[1][0], 9);
}

TEST(Iwi, FillsInBlocksThatAConverterRoundedAway) {
    // Version 9, no mips, DXT1, 5x4x1, and a size that counts one of the two blocks.
    std::vector<uint8_t> file{'I', 'W', 'i', 9, 2, 0, 0, 0, 11, 0, 5, 0, 4, 0, 1, 0, 40};
    file.resize(32);
    file.resize(40, 'x');
    EXPECT_EQ(base::asText(readIwi(base::Bytes{file}, "a.iwi").surfaces.at(0).bytes()),
              std::string(8, 'x') + std::string(8, '\0'));
    file[16] = 48;
    EXPECT_REFUSED(readIwi(base::Bytes{file}, "a.iwi"), "cut short");
}

TEST(Iwi, RefusesWhatItCannotRead) {
    const base::Bytes whole = iwiFile(4, 0, 2, 2, {9, 1, 2, 3, 4});
    EXPECT_REFUSED(readIwi(whole.slice(0, whole.size() - 1), "a.iwi"), "a.iwi: cut short");
    EXPECT_REFUSED(readIwi(whole.slice(0, 10), "a.iwi"), "a.iwi: cut short");
    EXPECT_REFUSED(readIwi(whole.slice(1, 30), "a.iwi"), "not an .iwi");
    EXPECT_REFUSED(readIwi(iwiFile(9, 0, 3, 3, {0}), "a.iwi"), "powers of two");
    EXPECT_REFUSED(readIwi(iwiFile(9, 0, 2, 2, {0}), "a.iwi"), "cut short");
    EXPECT_REFUSED(readIwi(iwiFile(99, 0, 1, 1, {0}), "a.iwi"), "format 99");
    EXPECT_REFUSED(readIwi(iwiFile(4, 0, 0, 1, {0}), "a.iwi"), "size 0x1");
    EXPECT_REFUSED(readIwi(iwiFile(4, 4, 2, 1, {0}), "a.iwi"), "square");
}

TEST(Iwi, AWaveletBlockIsItsMeanPlusThreeDifferences) {
    // Lowest bit first: no corrections (0), round up (1), then +2 (00110), 0 (1) and -1 (0101).
    const assets::Pixels pixels = readIwi(iwiFile(9, 0, 2, 2, {100, 0b10110010, 0b00001010}), "test");
    const base::ByteSpan top = pixels.surfaces.at(0).bytes();
    EXPECT_EQ(std::vector(top.begin(), top.end()), (std::vector<uint8_t>{101, 101, 99, 98}));
}

TEST(Iwi, AVolumeGivesItsSlicesTopToBottom) {
    const base::Bytes flat = iwiFile(4, 8, 2, 1, {9, 1, 2, 3, 4});
    std::vector<uint8_t> file{flat.bytes().begin(), flat.bytes().end()};
    file[10] = 2;
    const assets::Pixels pixels = readIwi(base::Bytes{file}, "test");
    EXPECT_EQ(pixels.height, 2);
    EXPECT_EQ(base::asText(pixels.surfaces.at(0).bytes()), "\1\2\3\4");
}

// One wrong code would derail all that follows.
TEST(Iwi, CorpusWaveletsEndWithTheirFilesAndTheirMipsAgree) {
    SKIP_WITHOUT_CORPUS();
    for (const char* name : {"v6_wavelet_argb_hud_icon_v_pist_tec9.iwi", "v6_wavelet_rgb_rsd_andy.iwi"}) {
        const base::Bytes file = base::readFile(test::corpusFolder() / "iwi" / name);
        EXPECT_REFUSED(readIwi(file.slice(0, file.size() - 8), name), "cut short in mip 0");
        const assets::Pixels pixels = readIwi(file, name);
        const std::vector<uint8_t> fine = decodeRgba(pixels, 0);
        const std::vector<uint8_t> coarse = decodeRgba(pixels, 1);
        const size_t row = size_t{4} * pixels.width;
        double error = 0;
        for (size_t index = 0; index < coarse.size(); ++index) {
            const size_t at = index / (row / 2) * 2 * row + index % (row / 2) / 4 * 8 + index % 4;
            error += std::abs((fine[at] + fine[at + 4] + fine[at + row] + fine[at + row + 4]) / 4.0 -
                              coarse[index]);
        }
        EXPECT_LT(error / static_cast<double>(coarse.size()), 3) << name;
    }
}

TEST(Iwi, AnyImageSurvivesWriting) {
    base::Random random{2};
    for (int round = 0; round < 200; ++round) {
        assets::Pixels pixels{static_cast<PixelFormat>(random.below(8)), 1 + random.below(40),
                              1 + random.below(40)};
        if (random.chance(0.3F)) pixels = {pixels.format, pixels.width, pixels.width, 6};
        const uint32_t mips = 1 + random.below(std::bit_width(std::max(pixels.width, pixels.height)));
        for (uint32_t i = 0; i < mips * pixels.faceCount; ++i)
            pixels.surfaces.emplace_back(noiseBytes(random, pixels.faceSize(i / pixels.faceCount)));

        const assets::Pixels read = readIwi(base::Bytes{writeIwi(pixels)}, "test");
        ASSERT_EQ(std::tie(read.format, read.width, read.height, read.faceCount),
                  std::tie(pixels.format, pixels.width, pixels.height, pixels.faceCount));
        ASSERT_EQ(read.mipCount(), mips);
        for (size_t i = 0; i < read.surfaces.size(); ++i)
            ASSERT_EQ(base::asText(read.surfaces[i].bytes()), base::asText(pixels.surfaces[i].bytes()));
    }
}

std::string topMipSha256(const assets::Pixels& pixels) {
    std::string faces;
    for (uint32_t face = 0; face < pixels.faceCount; ++face)
        faces += base::asText(pixels.surfaces[face].bytes());
    std::array<uint8_t, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), base::asBytes(faces).data(), faces.size());
    std::string hex;
    for (const uint8_t byte : hash) hex += fmt::format("{:02x}", byte);
    return hex;
}

TEST(Iwi, CorpusImagesMatchAnIndependentReader) {
    SKIP_WITHOUT_CORPUS();
    constexpr std::array byteOrders{"BGRA", "BGR", "LA", "L", "A", "DXT1", "DXT3", "DXT5"};
    const base::Bytes table = base::readFile(test::corpusFolder() / "expected/IMAGES.tsv");
    int compared = 0;
    for (const std::string_view line : base::split(base::asText(table.bytes()), '\n')) {
        if (!line.starts_with("iwi/")) continue;
        const auto row = base::words(line);
        const base::Bytes file = base::readFile(test::corpusFolder() / row[0]);
        const assets::Pixels pixels = readIwi(file, row[0]);
        EXPECT_EQ(fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}", row[0], row[1], row[2], pixels.width,
                              pixels.height, pixels.mipCount(), pixels.faceCount,
                              byteOrders.at(static_cast<size_t>(pixels.format)), topMipSha256(pixels)),
                  line);
        ++compared;
    }
    EXPECT_GT(compared, 40);
}

std::string archivedText(const Iwd& archive, std::string_view name) {
    const auto bytes = archive.read(name);
    return bytes ? std::string{base::asText(bytes->bytes())} : "(absent)";
}

// Replaces text everywhere in an archive, to make what no writer of ours would.
base::Bytes tamperedIwd(const std::vector<IwdFile>& files, std::string_view from, std::string_view to) {
    std::string text{base::asText(writeIwd(files))};
    for (size_t at = text.find(from); at != std::string::npos; at = text.find(from))
        text.replace(at, from.size(), to);
    return base::Bytes{byteVector(text)};
}

TEST(Iwd, IgnoresCaseAndSlashesAndSkipsFolders) {
    const std::vector<IwdFile> files{{"Images/", {}},
                                     {"Images\\Sky.iwi", byteVector(std::string(500, 's'))},
                                     {"stored.cfg", byteVector("plain"), false},
                                     {"language.cfg", {}}};
    const Iwd archive{base::Bytes{writeIwd(files)}, "test"};
    EXPECT_EQ(archive.names(), (std::vector<std::string>{"images/sky.iwi", "language.cfg", "stored.cfg"}));
    EXPECT_EQ(archivedText(archive, "IMAGES/sky.IWI"), std::string(500, 's'));
    EXPECT_EQ(archivedText(archive, "stored.cfg"), "plain");
    EXPECT_EQ(archivedText(archive, "language.cfg"), "");
    EXPECT_EQ(archivedText(archive, "images/"), "(absent)");
}

TEST(Iwd, TheLaterOfTwoEntriesWins) {
    const Iwd archive{
        tamperedIwd({{"one.cfg", byteVector("old")}, {"two.cfg", byteVector("new")}}, "two.cfg", "one.cfg"),
        "test"};
    EXPECT_EQ(archivedText(archive, "one.cfg"), "new");
}

TEST(Iwd, ReportsDamage) {
    const std::vector<IwdFile> files{{"a.cfg", byteVector("precious"), false}};
    EXPECT_REFUSED(Iwd(tamperedIwd(files, "precious", "previous"), "x.iwd").read("a.cfg"),
                   "x.iwd: a.cfg: damaged");
    EXPECT_REFUSED(Iwd(base::Bytes{writeIwd(files)}.slice(0, 60), "x.iwd"), "x.iwd: cannot open");
    EXPECT_REFUSED(Iwd(base::Path{"no/such.iwd"}), "no/such.iwd");

    // 0x4321 bytes, claimed to be 0x7F004321.
    const std::string size{"\x21\x43\0\0", 4};
    const std::string huge{"\x21\x43\0\x7F", 4};
    EXPECT_REFUSED(Iwd(tamperedIwd({{"a", std::vector<uint8_t>(0x4321)}}, size, huge), "x.iwd").read("a"),
                   "too large");
}

TEST(Iwd, HoldsNoTimeOfWriting) {
    const std::vector<IwdFile> files{{"a", byteVector("text")}};
    const std::vector<uint8_t> bytes = writeIwd(files);
    EXPECT_EQ(base::asText(bytes).substr(10, 4),
              std::string_view("\x00\x60\x21\x28", 4));  // 2000-01-01, noon
    EXPECT_EQ(bytes, writeIwd(files));
}

TEST(Iwd, ServesManyThreadsAtOnce) {
    base::Random random{3};
    std::vector<IwdFile> files;
    files.reserve(40);
    for (int i = 0; i < 40; ++i)
        files.push_back({std::to_string(i), noiseBytes(random, random.below(20000)), i % 4 != 0});
    const Iwd archive{base::Bytes{writeIwd(files)}, "test"};
    base::Jobs{4}.forEach(200, [&](size_t job) {
        const IwdFile& file = files[job % files.size()];
        EXPECT_TRUE(archivedText(archive, file.name) == base::asText(file.bytes)) << file.name;
    });
}

TEST(Iwd, EveryFileInTheCorpusPassesItsChecksumAndEveryCod4ImageReads) {
    SKIP_WITHOUT_CORPUS();
    size_t images = 0;
    for (const char* folder : {"maps", "mods"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{test::corpusFolder() / folder}) {
            if (entry.path().extension() != ".iwd") continue;
            const Iwd archive{entry.path()};
            for (const std::string& name : archive.names()) {
                const base::Bytes file = archive.read(name).value_or(base::Bytes{});
                if (name.ends_with(".iwi")) images += readIwi(file, name).surfaces.empty() ? 0 : 1;
            }
        }
    }
    EXPECT_GT(images, 100);
}

}  // namespace
}  // namespace oiw::formats
