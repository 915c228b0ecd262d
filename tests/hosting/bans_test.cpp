#include "server/admin/bans.h"

#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::test {
namespace {

const std::string bannedGuid = "0123456789abcdef0123456789abcdef";

TEST(Bans, OfVersion1StillHold) {
    server::Bans bans{OPENIW3_HOSTING_SAMPLES "/bans_version1.json"};
    EXPECT_EQ(bans.find(bannedGuid, 1, 0).value().reason, "aimbot");
    EXPECT_TRUE(bans.find("", 0xC00002FE, 1999999999));
    EXPECT_FALSE(bans.find("", 0xC00002FE, 2000000000));
    EXPECT_FALSE(bans.find("", 0xC0000300, 0));
}

TEST(Bans, AreSharedByServersWithOneFile) {
    const ScratchFolder folder;
    server::Bans first{folder / "bans.json"};
    server::Bans second{folder / "bans.json"};
    first.add({.guid = bannedGuid, .name = "^1Red \"\n"}, 0);
    second.add({.address = server::HostRange::parse("192.0.2.7")}, 0);
    EXPECT_EQ(first.all(0).size(), 2);
    EXPECT_EQ(first.remove("red '?", 0), 1);
    EXPECT_FALSE(second.find(bannedGuid, 1, 0));
}

TEST(Bans, InADamagedFileAreNeitherLostNorWrittenOver) {
    const ScratchFolder folder;
    const base::Path file = folder / "bans.json";
    server::Bans bans{file};
    bans.add({.guid = bannedGuid}, 0);
    const std::string_view damaged = R"({"version": 1, "bans": [{"guid": "12"}]})";
    base::writeFile(file, base::asBytes(damaged));
    EXPECT_TRUE(bans.find(bannedGuid, 1, 0));
    EXPECT_REFUSED(bans.add({.address = server::HostRange::parse("192.0.2.7")}, 0), "bans.json: ban 1");
    EXPECT_TRUE(bans.find("", 0xC0000207, 0));
    EXPECT_EQ(base::asText(base::readFile(file).bytes()), damaged);
    EXPECT_REFUSED(server::Bans{file}, "32 hex digits");
    EXPECT_REFUSED(server::parseBans(R"({"version": 2})", "b"), "version");
    EXPECT_REFUSED(server::parseBans(std::string(100000, '['), "b"), "nested");
}

}  // namespace
}  // namespace oiw::test
