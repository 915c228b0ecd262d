#include <gmock/gmock.h>

#include "client/browser/retail_lists.h"
#include "client/settings.h"
#include "net/messages.h"
#include "net/query/responder.h"
#include "support/refusal.h"

namespace oiw::client {
namespace {

ServerRow answeredRow(const std::string& info, int pingMs, int protocol = net::protocolVersion) {
    net::Sighting server{{"a", 1}, {}, net::Sighting::State::Answered, net::InfoString::parse(info), pingMs};
    server.info.set("openiw3", protocol);
    return rowOf(server, "");
}

TEST(ServerRows, AreSortedWithThoseThatCanBeJoinedFirst) {
    std::vector rows{answeredRow(R"(\hostname\old\clients\30)", 5, net::protocolVersion - 1),
                     answeredRow(R"(\hostname\^1b\clients\2)", 100),
                     answeredRow(R"(\hostname\A\clients\10)", 90),
                     answeredRow(R"(\hostname\C\clients\-4)", 9)};
    const auto sorted = [&](ServerColumn column, bool isReversed = false) {
        sortRows(rows, {column, isReversed});
        return fmt::format("{} {} {} {}", rows[0].name, rows[1].name, rows[2].name, rows[3].name);
    };
    EXPECT_EQ(sorted(ServerColumn::Ping), "C A b old");
    EXPECT_EQ(sorted(ServerColumn::Name, true), "C b A old");
    EXPECT_EQ(sorted(ServerColumn::Players), "A b C old");
    EXPECT_THAT(rows[3].whyNotJoinable(), testing::HasSubstr("an older version"));
}

TEST(ServerRows, AreFiltered) {
    const ServerRow row = answeredRow(R"(\gametype\SD\clients\8\sv_maxclients\8\pswrd\1)", 1);
    EXPECT_TRUE((ServerFilter{.mode = "sd", .showsEmpty = false}.passes(row)));
    EXPECT_FALSE((ServerFilter{.mode = "dom"}.passes(row)));
    EXPECT_FALSE((ServerFilter{.showsFull = false}.passes(row)));
    EXPECT_FALSE((ServerFilter{.wanted = {{"pswrd", 0}}}.passes(row)));
}

TEST(Favourites, AsFirstSavedStillOpenAndHoldAnyName) {
    EXPECT_EQ(readFavourites("192.0.2.7:28961 My server\r\nno;address x\nExample.org\n"),
              (std::vector<Favourite>{{{"192.0.2.7", 28961}, "My server"}, {{"example.org", 28960}, ""}}));
    EXPECT_EQ(readFavourites(writeFavourites({{{"a", 1}, "x\nb:2 y"}})).size(), 1);
}

class BrowserDirectory : public testing::Test {
public:
    // The socket answers as a server of the original game.
    void finish() {
        net::Responder responder{
            [&](net::Address to, std::string_view bytes) { socket.send(to, bytes); },
            [] {
                return net::Portrait{
                    net::InfoString::parse("\\protocol\\6\\hostname\\^2Caf\xE9\\mapname\\mp_crash\\clients\\1"
                                           "\\sv_maxclients\\24\\gametype\\war\\pure\\1\\pswrd\\1"),
                    {.players = {{5, 40, "^1Gaz"}}}};
            }};
        for (directory.advance(); directory.isBusy(); directory.advance()) {
            socket.wait(2);
            if (const auto datagram = socket.receive()) responder.hear(*datagram, 0);
        }
    }

    GameOptions options;
    Script script;
    Settings settings{options, script, {}};
    net::UdpSocket socket{{net::Address::loopbackHost, 0}};
    Directory directory{settings, [](const std::string& map) { return "Title of " + map; }};
};

TEST_F(BrowserDirectory, MarksAServerOfTheOriginalGame) {
    const Favourite favourite{{"127.0.0.1", socket.address().port}, "Saved"};
    directory.show(ServerSource::Favourites);
    directory.addFavourite(favourite);
    EXPECT_REFUSED(directory.addFavourite(favourite), "already");
    directory.advance();
    EXPECT_EQ(directory.rows().at(0).name, "Saved");
    EXPECT_FALSE(socket.receive());

    directory.refresh();
    finish();
    EXPECT_THAT(retailServerList(directory).rows.at(0),
                testing::ElementsAre("X", "", "Café", "Title of mp_crash", "1 (24)", "Original game", "", "X",
                                     "", "", testing::_));
    EXPECT_THAT(retailStatusList(*directory.chosen()).rows.back(),
                testing::ElementsAre("0", "5", "40", "Gaz"));
    EXPECT_THAT(directory.chosen()->whyNotJoinable(), testing::HasSubstr("cannot join"));
}

TEST_F(BrowserDirectory, SaysWhyTheInternetListIsEmpty) {
    directory.show(ServerSource::Internet);
    const auto reasonWith = [&](const std::string& masters) {
        settings.set("cl_masters", masters);
        directory.refresh();
        finish();
        return directory.whyEmpty();
    };
    EXPECT_THAT(reasonWith(""), testing::HasSubstr("No master server is set"));
    EXPECT_THAT(reasonWith("a:b"), testing::HasSubstr("its port must be"));
    EXPECT_THAT(reasonWith(socket.address().text()),
                testing::HasSubstr(socket.address().text() + " did not answer"));
}

}  // namespace
}  // namespace oiw::client
