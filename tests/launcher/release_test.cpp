// The samples were made by zip 3.0 and minisign 0.11, with a key that was then thrown away.
#include "base/files.h"
#include "base/text.h"
#include "launcher/archive.h"
#include "launcher/feed.h"
#include "launcher/mock_release.h"
#include "launcher/signature.h"
#include "support/refusal.h"

namespace oiw::launcher {
namespace {

constexpr const char* sampleName = "openiw3-1.2.3-linux-x86_64.zip";

std::string sample(const std::string& name) {
    return std::string{base::asText(base::readFile(base::Path{OPENIW3_LAUNCHER_SAMPLES} / name).bytes())};
}

std::string contentsOf(const std::string& zip, size_t sizeLimit = 1000) {
    std::string list;
    readArchive(base::asBytes(zip), sizeLimit, [&](const ArchivedFile& file) {
        list += fmt::format("{}{} {}", file.path, file.isExecutable ? "*" : "", base::asText(file.bytes));
    });
    return list;
}

TEST(Signature, AcceptsMinisignsOwnAndNoChangeToIt) {
    const std::string key{base::split(sample("minisign.pub"), '\n').at(1)};
    std::string minisig = sample(std::string{sampleName} + ".minisig");
    const Signature signature{minisig, key, sampleName};
    EXPECT_TRUE(signature.covers(base::asBytes(sample(sampleName))));
    EXPECT_FALSE(signature.covers(base::asBytes(sample(sampleName) + ' ')));

    EXPECT_REFUSED((Signature{minisig, "", sampleName}), "public key");
    EXPECT_REFUSED((Signature{"", key, sampleName}), "not in minisign's format");
    minisig.replace(minisig.find("1.2.3"), 5, "9.2.3");
    EXPECT_REFUSED((Signature{minisig, key, "openiw3-9.2.3-linux-x86_64.zip"}), "not by this launcher's key");
}

TEST(Feed, PicksThePlatformsArchive) {
    const Release release = parseFeed(sample("latest.json"), "linux-x86_64");
    EXPECT_EQ(release.version, (Version{1, 2, 3}));
    EXPECT_EQ(release.archive.value().url, "https://example.invalid/zip");
    EXPECT_EQ(release.archive.value().size, 500U);
    EXPECT_EQ(release.signature.value().url, "https://example.invalid/minisig");
    EXPECT_FALSE(parseFeed(sample("latest.json"), "linux-aarch64").archive);
}

TEST(Feed, RefusesWhatIsNoRelease) {
    EXPECT_REFUSED(parseFeed("[]", "x"), "not a release");
    EXPECT_REFUSED(parseFeed(R"({"tag_name": 1})", "x"), "'tag_name'");
    EXPECT_REFUSED(parseFeed(R"({"tag_name": "v1.2.3", "assets": [7]})", "x"), "'name'");
    for (const std::string tag : {"", "1.2.3", "v1.2", "v1.2.3-rc1", "v1.02.3", "v1.2.-3", "v../../x"})
        EXPECT_REFUSED(parseFeed(R"({"tag_name": ")" + tag + "\"}", "x"), "is no version");
}

TEST(Archive, GivesTheFilesOfItsFolder) {
    EXPECT_EQ(contentsOf(sample(sampleName)), "bin/openiw3* program\nshare/pack data\n");
}

TEST(Archive, RefusesWhatCouldLeaveItsFolderOrIsDamaged) {
    for (const char* name : {"loose", "/etc/x", "top/../../x", "top//x", "top/a\\..\\x", "top/C:x"})
        EXPECT_REFUSED(contentsOf(test::zipOf({{name, "x"}})), "lies outside");
    EXPECT_REFUSED(contentsOf(test::zipOf({{"top/link", "/etc", 0120777}})), "is a link");
    EXPECT_REFUSED(contentsOf(sample(sampleName), 12), "more than 12 bytes");
    EXPECT_REFUSED(contentsOf("text"), "no zip file");
    std::string zip = sample(sampleName);
    zip[zip.find("program")] = 'P';
    EXPECT_REFUSED(contentsOf(zip), "is damaged");
}

}  // namespace
}  // namespace oiw::launcher
