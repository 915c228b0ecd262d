// A browser's search, on a made-up network with its own clock.
#include "net/query/search.h"

#include <algorithm>
#include <map>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "hosting/post.h"

namespace oiw::test {
namespace {

class Searching : public testing::Test {
public:
    // Those in `answering` take 40 ms, and `losses` of the first requests never arrive.
    void run(int losses = 0) {
        for (int step = 0; step < 2000 && search.isBusy(); ++step, now += 0.04) {
            for (const auto& [to, bytes] : post.take()) {
                sent.push_back(to);
                if (losses-- <= 0) answer(to, *net::readConnectionless(bytes));
            }
            search.advance(now);
        }
        EXPECT_FALSE(search.isBusy());
    }

    void answer(net::Address to, const net::Connectionless& request) {
        if (request.verb == "getservers" && lists.contains(to)) {
            for (const std::string& page : net::writeServerPages(lists[to])) search.hear({to, page}, now);
        }
        const std::string head = "\\challenge\\" + std::string{request.challenge()};
        for (const auto& [address, name] : answering) {
            const bool hears = address == to || (to.host == 0x0A0000FF && address.host >> 8 == 0x0A0000 &&
                                                 address.port == to.port);
            if (hears && request.verb == "getinfo")
                search.hear({address, fmt::format("{}infoResponse\n{}\\hostname\\{}", outOfBand, head, name)},
                            now);
            if (hears && request.verb == "getstatus")
                search.hear({address, fmt::format("{}statusResponse\n{}\n7 30 \"Gaz\"\n", outOfBand, head)},
                            now);
        }
    }

    Post post;
    net::Search search{post.sender()};
    std::map<net::Address, std::string> answering;
    std::map<net::Address, std::vector<net::Address>> lists;
    std::vector<net::Address> sent;
    double now = 0;
};

TEST_F(Searching, JoinsTheListsOfMastersThoughOneIsDown) {
    lists = {{farAway(100, 20810), {farAway(0), farAway(1)}},
             {farAway(101, 20810), {farAway(1), farAway(2)}}};
    answering = {{farAway(0), "a"}, {farAway(1), "b"}};
    search.askMasters(net::parseMasters("198.18.0.101 198.18.0.102 198.18.0.103"));
    run();
    ASSERT_EQ(search.servers().size(), 3);
    EXPECT_EQ(search.servers()[1].info.get("hostname"), "b");
    EXPECT_EQ(search.servers()[1].pingMs, 40);
    EXPECT_EQ(search.servers()[2].state, net::Sighting::State::Silent);
    EXPECT_EQ(search.masters()[2].state, net::Sighting::State::Silent);

    sent.clear();
    answering.erase(farAway(0));
    search.askAgain();
    search.askStatus(1);
    run();
    EXPECT_EQ(std::ranges::count(sent, 20810, &net::Address::port), 0);
    EXPECT_EQ(search.servers()[0].pingMs, 0);
    EXPECT_EQ(search.servers()[1].status.value().players, (std::vector<net::StatusPlayer>{{7, 30, "Gaz"}}));
}

TEST_F(Searching, AsksAgainAfterALossAndTimesTheSecondTry) {
    answering = {{farAway(0), "a"}};
    search.askEach({{"198.18.0.1", 28960}});
    run(1);
    EXPECT_EQ(search.servers().at(0).pingMs, 40);
}

TEST_F(Searching, TakesNothingThatItDidNotAskFor) {
    search.askMasters(net::parseMasters("198.18.0.101"));
    search.advance(0);
    search.hear({farAway(5, 20810), net::writeServerPages(std::array{farAway(0)})[0]}, 0);
    EXPECT_TRUE(search.servers().empty());
    search.askEach({{"198.18.0.1", 28960}});
    search.advance(0);
    search.hear({farAway(0), outOfBand + "infoResponse\n\\challenge\\1\\hostname\\forged"}, 0);
    EXPECT_EQ(search.servers()[0].state, net::Sighting::State::Asked);
}

TEST_F(Searching, CannotBeAimedByAMaster) {
    std::vector<net::Address>& list = lists[farAway(100, 20810)];
    list = {{0x7F000001, 28960}, {0xC0A80101, 80}, {0xFFFFFFFF, 28960}, {0xE0000001, 1900}, farAway(1, 0)};
    for (uint16_t port = 1; port < 300; ++port) list.push_back(farAway(0, port));
    search.askMasters(net::parseMasters("198.18.0.101"));
    run();
    EXPECT_EQ(std::ranges::count(sent, farAway(0).host, &net::Address::host), 2 * 64);
    EXPECT_EQ(sent.size(), 1 + 2 * 64);
}

TEST_F(Searching, ListsAServerOfThisMachineOnce) {
    answering = {
        {{0x7F000001, 28960}, "mine"}, {{0x0A000002, 28960}, "mine"}, {{0x0A000003, 28961}, "theirs"}};
    search.askAround({{0x7F000001, 28960}, {0x0A0000FF, 28960}, {0x0A0000FF, 28961}});
    run();
    ASSERT_EQ(search.servers().size(), 2);
    EXPECT_EQ(search.servers()[0].endpoint.text(), "10.0.0.2:28960");
}

}  // namespace
}  // namespace oiw::test
