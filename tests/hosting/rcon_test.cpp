// Both ends of the remote console, without sockets.
#include "hosting/post.h"
#include "net/query/rcon_call.h"
#include "net/query/rcon_gate.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

class Rcon : public testing::Test {
public:
    std::string call(const std::string& password, const std::string& command, uint32_t host = 0) {
        net::RconCall call{password, command};
        for (int round = 0; round < 2; ++round) {
            gate.hear({farAway(host), wire.emplace_back(call.request())}, now);
            for (const Post::Letter& letter : post.take()) call.hear(wire.emplace_back(letter.bytes));
        }
        return call.answer().value_or("(nothing)");
    }

    std::string plain(const std::string& text, uint32_t host = 0) {
        gate.hear({farAway(host), outOfBand + "rcon " + text}, now);
        std::string all;
        for (const Post::Letter& letter : post.take()) all += letter.bytes.substr(4);
        return all;
    }

    net::RconOptions options{"open sesame"};
    Post post;
    std::vector<std::string> ran;
    std::string output = "the answer\n";
    net::RconGate gate{options, post.sender(), [this](net::Address, std::string_view command) {
                           ran.emplace_back(command);
                           return net::RconResult{output};
                       }};
    std::vector<std::string> wire;
    double now = 0;
};

TEST_F(Rcon, IsOffByDefaultAndWithAShortPassword) {
    for (const char* password : {"", "short"}) {
        options = {password, true};
        EXPECT_REFUSED(call(password, "status"), "is off");
        plain(std::string{"\""} + password + "\" status");
    }
    EXPECT_TRUE(ran.empty());
}

TEST_F(Rcon, ShowsAListenerNothingAndRunsWhatIsReplayedOnce) {
    for (int line = 0; line < 300; ++line) output += "a long answer\n";
    EXPECT_EQ(call("open sesame", "kick somebody"), output);
    for (const std::string& datagram : wire) {
        for (const char* secret : {"sesame", "somebody", "answer\n"})
            EXPECT_EQ(datagram.find(secret), std::string::npos);
    }
    const std::string command = wire.at(2);
    for (const double time : {1.0, 14.0, 29.0, 31.0, 60.0}) {
        for (const uint32_t host : {0, 1}) gate.hear({farAway(host), command}, time);
    }
    EXPECT_EQ(ran, std::vector<std::string>{"kick somebody"});
}

TEST_F(Rcon, HoldsOffOnlyTheHostThatGuesses) {
    EXPECT_REFUSED(call("a bad guess", "quit"), "the password is wrong");
    EXPECT_REFUSED(call("open sesame", "quit"), "wait 1 s");
    EXPECT_EQ(call("open sesame", "status", 1), output);
    EXPECT_EQ(ran, std::vector<std::string>{"status"});
}

TEST_F(Rcon, TakesCoD4sFormOnlyWhenSwitchedOn) {
    plain("\"open sesame\" status");
    EXPECT_TRUE(ran.empty());
    options.allowsPlain = true;
    EXPECT_EQ(plain("\"open sesame\" say a b"), "print\nthe answer\n");
    EXPECT_EQ(ran, std::vector<std::string>{"say a b"});
    EXPECT_EQ(plain("guess status"), "print\nInvalid password.\n");
}

TEST_F(Rcon, LetsAHostGuessFifteenTimesInAnHour) {
    options.allowsPlain = true;
    for (now = 0; now < 3600; now += 0.5) plain("guess status");
    // After 0, 1, 3, 7 ... 1023 s, and then every 600.
    EXPECT_EQ(gate.failures(), 15);
}

}  // namespace
}  // namespace oiw::test
