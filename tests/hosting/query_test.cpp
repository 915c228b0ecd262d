// The queries and the master, without sockets.
#include <algorithm>

#include "hosting/post.h"
#include "net/query/master.h"
#include "net/query/responder.h"
#include "support/property.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

using namespace std::string_literals;

net::Portrait crowdedPortrait() {
    net::Portrait portrait{net::InfoString::parse(R"(\hostname\Crowd\protocol\6\clients\3\sv_maxclients\64)"),
                           {net::InfoString::parse(R"(\sv_hostname\Crowd)")}};
    portrait.status.players.assign(64, {100, 50, "A name of thirty-one characters"});
    return portrait;
}

TEST(Endpoints, AreReadAsPeopleTypeThem) {
    EXPECT_EQ(net::parseEndpoint(" Play.Example.org ", 28960).text(), "play.example.org:28960");
    EXPECT_EQ(net::parseEndpoint("192.0.2.7:1", 28960).text(), "192.0.2.7:1");
    for (const char* bad : {"", "192.0.2", "192.0.2.256", "a;quit", "a b", "http://a"})
        EXPECT_REFUSED(net::parseEndpoint(bad, 1), "is no address");
    EXPECT_REFUSED(net::parseEndpoint("a:65536", 1), "its port");
    EXPECT_REFUSED(net::parseEndpoint("[::1]:5", 1), "IPv6");
    EXPECT_EQ(net::parseMasters("a, b:1 A").size(), 2);
    EXPECT_REFUSED(net::parseMasters("a b c d e f g h i"), "at most 8");
}

TEST(Queries, KeepAnyNameWithinItsField) {
    expectProperty(200, [](const std::string& name) {
        net::ServerStatus status{.players = {{-5, 20, name}, {1, 2, "next"}}};
        status.settings.set("sv_hostname", "x" + name);
        status.settings.set("last", 1);
        const std::string datagram = net::writeStatusResponse(status);
        const net::ServerStatus read = net::readStatusResponse(*net::readConnectionless(datagram));
        RC_ASSERT(std::ranges::count(datagram, '\n') == 4);
        RC_ASSERT(read.settings.pairs().size() == 2U);
        RC_ASSERT(read.players.size() == 2U && read.players[0].score == -5 && read.players[1].name == "next");
    });
    EXPECT_EQ(net::fieldText("ЖЖЖ", 5), "ЖЖ");
    EXPECT_EQ(net::fieldText("a\\b;\"\r\n\u2028", 99), "a/b,'?????");
}

TEST(Queries, AreAnsweredInQuake3sForm) {
    Post post;
    net::Responder responder{post.sender(), [] {
                                 return net::Portrait{
                                     net::InfoString::parse(R"(\hostname\A)"),
                                     {net::InfoString::parse(R"(\mapname\m)"), {{3, 48, "Soap"}}}};
                             }};
    responder.limitAmplifying(1e4);
    responder.hear({farAway(0), outOfBand + "getinfo xxx\n"}, 0);
    responder.hear({farAway(0), outOfBand + R"(GetStatus a\b)"}, 0);
    ASSERT_EQ(post.letters.size(), 2);
    EXPECT_EQ(post.letters[0].bytes, outOfBand + "infoResponse\n\\challenge\\xxx\\hostname\\A");
    EXPECT_EQ(post.letters[1].bytes, outOfBand + "statusResponse\n\\mapname\\m\n3 48 \"Soap\"\n");
}

// The limits are those of docs/queries.md.
TEST(Queries, FromOneAddressDrawLittleAndCostOnlyIt) {
    Post post;
    net::Responder responder{post.sender(), crowdedPortrait};
    responder.limitAmplifying(32768);
    for (int step = 0; step < 10000; ++step)
        responder.hear({farAway(0, static_cast<uint16_t>(1 + step)), outOfBand + "getstatus"}, step / 1000.0);
    EXPECT_GT(post.bytes(), 16000);
    EXPECT_LE(post.bytes(), 16000 + 10 * 2000);
    post.take();
    // Three, since a host shares its budget with one in 8,192 others.
    for (const uint32_t other : {1, 2, 3}) responder.hear({farAway(other), outOfBand + "getstatus"}, 10);
    EXPECT_GE(post.letters.size(), 2);
}

TEST(Queries, FromManyAddressesDrawLittleAndLeaveBrowsersTheirAnswers) {
    Post post;
    net::Responder responder{post.sender(), crowdedPortrait};
    responder.limitAmplifying(32768);
    for (uint32_t step = 0; step < 10000; ++step)
        responder.hear({farAway(step), outOfBand + "getstatus"}, step / 1000.0);
    EXPECT_LE(post.bytes(), (2 + 10) * 32768);
    post.take();
    responder.hear({farAway(20000), net::writeConnectionless("getinfo 1", net::paddedQueryBytes)}, 10);
    EXPECT_EQ(post.take().size(), 1);

    responder.limitAmplifying(0);
    responder.hear({farAway(20001), outOfBand + "getinfo"}, 100);
    EXPECT_TRUE(post.letters.empty());
}

class MasterList : public testing::Test {
public:
    // Returns the challenge.
    std::string announce(net::Address server, const std::string& info = R"(\clients\1\sv_maxclients\8)") {
        master.hear({server, outOfBand + "heartbeat COD-4\n"}, now);
        const std::vector<Post::Letter> letters = post.take();
        if (letters.empty()) return "";
        std::string challenge{net::readConnectionless(letters[0].bytes)->challenge()};
        master.hear({server, outOfBand + "infoResponse\n\\protocol\\6\\challenge\\" + challenge + info}, now);
        return challenge;
    }

    std::vector<net::Address> listed(const std::string& words = "6 full empty",
                                     net::Address asker = farAway(9999)) {
        master.hear({asker, outOfBand + "getservers " + words}, now);
        std::vector<net::Address> servers;
        for (const Post::Letter& letter : post.take()) {
            EXPECT_LE(letter.bytes.size(), 1400);
            const net::ServerPage page = net::readServerPage(letter.bytes).value();
            servers.insert(servers.end(), page.servers.begin(), page.servers.end());
        }
        return servers;
    }

    Post post;
    net::Master master{{}, post.sender()};
    double now = 0;
};

TEST_F(MasterList, HasOnlyThoseThatAnswerItsChallenge) {
    const std::string challenge = announce({0xC0000207, 28960});
    master.hear({farAway(1), outOfBand + "heartbeat COD-4"}, 0);
    master.hear({farAway(1), outOfBand + "infoResponse\n\\protocol\\6\\challenge\\" + challenge}, 0);
    post.take();
    master.hear({farAway(2), outOfBand + "getservers 6 full empty"}, 0);
    EXPECT_EQ(post.letters.at(0).bytes, outOfBand + "getserversResponse\n\0\\\xC0\0\x02\x07\x71\x20\\EOF"s);
}

TEST_F(MasterList, ForgetsTheSilentAndThoseThatSayGoodbye) {
    announce(farAway(0));
    now = 500;
    const std::string challenge = announce(farAway(1));
    master.expire(now = 601);
    master.hear({farAway(1), outOfBand + "heartbeat flatline forged"}, now);
    EXPECT_EQ(listed(), std::vector{farAway(1)});
    master.hear({farAway(1), outOfBand + "heartbeat flatline " + challenge}, now);
    EXPECT_TRUE(listed().empty());
}

TEST_F(MasterList, IsFilteredAndKeepsPrivateAddressesPrivate) {
    announce(farAway(0), R"(\clients\0\sv_maxclients\8)");
    announce(farAway(1), R"(\clients\8\sv_maxclients\8)");
    announce({0x0A000001, 28960});
    EXPECT_EQ(listed("6 empty"), std::vector{farAway(0)});
    EXPECT_EQ(listed("6 full"), std::vector{farAway(1)});
    EXPECT_EQ(listed("6", {0x0A000002, 1}).size(), 1);
    EXPECT_TRUE(listed("7 full empty").empty());
}

TEST_F(MasterList, ComesInPagesAndNotWithoutLimit) {
    for (uint32_t server = 0; server < 400; ++server, now += 0.01) announce(farAway(server));
    for (uint16_t port = 1; port <= 80; ++port, now += 0.01) announce(farAway(500, port));
    EXPECT_EQ(listed().size(), 400 + 64);
    for (int step = 0; step < 1000; ++step)
        master.hear({farAway(7), outOfBand + "getservers 6"}, now + step / 100.0);
    EXPECT_LE(post.bytes(), 65536 + 10 * 4096);
}

TEST(ServerPages, HoldAnyAddresses) {
    expectProperty(30, [](const std::vector<std::pair<uint32_t, uint16_t>>& pairs) {
        // These spell a backslash, and the words that end a page.
        std::vector<net::Address> servers{{0x5C5C5C5C, 0x5C5C}, {0x454F5400, 0}, {0x454F465C, 1}};
        for (const auto& [host, port] : pairs) servers.insert(servers.end(), 5, {host, port});
        std::vector<net::Address> read;
        for (const std::string& datagram : net::writeServerPages(servers)) {
            const net::ServerPage page = net::readServerPage(datagram).value();
            read.insert(read.end(), page.servers.begin(), page.servers.end());
            RC_ASSERT(page.isLast == (read.size() == servers.size()));
        }
        RC_ASSERT_FALSE(read != servers);
    });
}

TEST(Heartbeats, GoToEachMasterUntilItAnswersAndThenSeldom) {
    Post post;
    net::Heartbeats heartbeats{post.sender()};
    heartbeats.advance(0);
    EXPECT_TRUE(post.letters.empty());
    heartbeats.setMasters(net::parseMasters("198.18.0.1 198.18.0.2"));
    heartbeats.advance(0);
    heartbeats.noteChallenge(farAway(0, 20810), "abc", 0);
    for (int second = 1; second <= 121; ++second) heartbeats.advance(second);
    EXPECT_EQ(std::ranges::count(post.letters, farAway(0, 20810), &Post::Letter::to), 2);
    EXPECT_EQ(std::ranges::count(post.letters, farAway(1, 20810), &Post::Letter::to),
              6);  // 0, 2, 6, 14, 30, 62
    post.take();
    heartbeats.setMasters(net::parseMasters("198.18.0.2"));
    EXPECT_EQ(post.letters.at(0).bytes, outOfBand + "heartbeat flatline abc");
}

}  // namespace
}  // namespace oiw::test
