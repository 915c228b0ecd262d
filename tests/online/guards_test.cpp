// What a host makes of packets that no honest client sends.
#include "net/transport/gate.h"
#include "online/online_test.h"

namespace oiw::test {
namespace {

// A bystander roams all the while, and must notice nothing.
class Guards : public OnlineTest {
public:
    Guards() { bystander.roams = true; }

    void TearDown() override {
        eachTick = nullptr;
        run(0.2);
        EXPECT_TRUE(bystander.hasJoined()) << bystander.parting();
        EXPECT_EQ(bystander.connection().corrections(), 0);
        EXPECT_LT(bystander.match->gauge().silentTicks(), 3);
    }

    std::string noise(size_t bytes) {
        std::string text(bytes, 0);
        for (char& byte : text) byte = static_cast<char>(random.below(256));
        return text;
    }

    ScriptedClient& bystander = join("Bystander");
    base::Random random{3};
};

TEST_F(Guards, DropOnlyTheSenderOfAMalformedMessage) {
    for (int round = 0; round < 6; ++round) {
        ScriptedClient& rogue = join("Rogue");
        const std::string bytes = noise(3 + random.below(200));
        if (round % 2 == 0) {
            rogue.visit.sendCommands(base::asBytes(bytes));
        } else {
            rogue.visit.tell(net::Cargo{rogue.visit.offer()->serial, false, {bytes.begin(), bytes.end()}});
        }
        run(0.1);
        EXPECT_THAT(rogue.parting(), HasSubstr("The server dropped you"));
    }
    EXPECT_EQ(server().snapshot().players.size(), 1U);
}

TEST_F(Guards, DropWhoeverConfirmsAFrameOutsideTheWindow) {
    for (const uint16_t frame : std::array<uint16_t, 3>{1, 900, 4095}) {
        ScriptedClient& rogue = join("Rogue");
        run(0.5);
        base::BitWriter out;
        net::writeCommands(
            out, {.map = static_cast<uint8_t>(rogue.visit.offer()->serial % 16), .receipt = {frame}});
        rogue.visit.sendCommands(std::move(out).finish());
        run(0.1);
        EXPECT_THAT(rogue.parting(), HasSubstr("confirms a frame that was not sent"));
    }
}

TEST_F(Guards, LetAPlayerKillNobodyButThemselvesByCommand) {
    const ScriptedClient& rogue = join("Rogue");
    for (const sim::Slot slot : {bystander.slot(), sim::nobody, rogue.slot()}) rogue.match->kill(slot);
    run(0.2);
    EXPECT_FALSE(player(rogue).alive);
    EXPECT_TRUE(player(bystander).alive);
}

TEST_F(Guards, HearNothingTwiceFromReplayedOrDamagedDatagrams) {
    ScriptedClient& victim = call(visitor("Victim"), net::LinkConditions{});
    Relay& relay = relays.back();
    relay.records = true;
    ASSERT_TRUE(runUntil([&] { return victim.isAlive(); }));
    run(1.5);
    victim.company.speak(net::Say{victim.slot(), false, "a secret"});
    victim.connection().controls(0).press(input::Action::Attack);
    run(0.3);
    victim.connection().controls(0).release(input::Action::Attack);
    run(0.3);
    relay.records = false;
    const uint8_t shots = player(victim).shots;

    const net::UdpSocket stranger{anyLoopbackPort};
    for (std::string datagram : relay.sentUp) {
        EXPECT_THAT(datagram, testing::Not(testing::AnyOf(HasSubstr("secret"), HasSubstr("Victim"))));
        relay.inject(datagram);
        stranger.send(host->address(), datagram);
        datagram[random.below(static_cast<uint32_t>(datagram.size()))] ^= 0x10;
        relay.inject(datagram);
        tick();
    }
    run(6);
    EXPECT_THAT(bystander.chat(), ElementsAre("Victim: a secret"));
    EXPECT_GT(shots, 0);
    EXPECT_EQ(player(victim).shots, shots);
    EXPECT_EQ(victim.parting(), "");
    EXPECT_EQ(host->counters().admitted, 2);
}

TEST_F(Guards, LetAFloodCostOnlyItsSender) {
    ScriptedClient& talker = join("Talker");
    ScriptedClient& flooder = join(visitor("Flooder"), net::LinkConditions{});
    const net::UdpSocket stranger{anyLoopbackPort};
    relays.back().records = true;
    run(0.1);
    const std::string recorded = relays.back().sentUp.back();
    const sim::Slot slot = talker.slot();
    eachTick = [&] {
        for (int count = 0; count < 50; ++count) {
            stranger.send(host->address(), noise(1 + random.below(100)));
            relays.back().inject(recorded);
            if (!talker.visit.parting()) talker.visit.tell(net::Speech{net::Ballot{slot, true}});
        }
    };
    run(1);
    EXPECT_THAT(talker.parting(), HasSubstr("too many messages"));
    EXPECT_GT(host->counters().packetsIgnored, 9000);
    EXPECT_EQ(flooder.parting(), "");
}

TEST_F(Guards, GiveAnUnprovenAddressNoSlotAndLessThanItSends) {
    call(visitor("Caller"), net::LinkConditions{});
    relays.back().records = true;
    run(0.5);
    net::UdpSocket stranger{{net::Address::loopbackHost + 1, 0}};
    size_t sent = 0;
    size_t answered = 0;
    // All that got the caller in, cookie included, from an address that was never sent that cookie.
    for (int round = 0; round < 200; ++round) {
        for (const std::string& datagram : std::span{relays.back().sentUp}.first(6)) {
            stranger.send(host->address(), datagram);
            sent += datagram.size();
        }
        tick();
        while (const auto reply = stranger.receive()) {
            EXPECT_TRUE(reply->bytes.starts_with("\xFF\xFF\xFF\xFFoiw3cookie"));
            EXPECT_LT(reply->bytes.size(), relays.back().sentUp[0].size());
            answered += reply->bytes.size();
        }
    }
    EXPECT_GT(answered, 0U);
    EXPECT_LT(answered, sent);
    EXPECT_EQ(host->peers().size(), 2U);
}

TEST_F(Guards, LetGoOfACallerWhoNeverIntroducesThemselves) {
    settings.maxPlayers = 2;
    net::Transport mute{net::KeyPair{}, net::Transport::Call{host->address(), anyLoopbackPort}};
    std::vector<net::Arrival> arrivals;
    bool wasClosed = false;
    eachTick = [&] {
        mute.receive(arrivals);
        wasClosed =
            wasClosed || std::ranges::count(arrivals, net::Arrival::Kind::Closed, &net::Arrival::kind) > 0;
    };
    run(1);
    ScriptedClient& honest = call(visitor("Honest"));
    honest.side.reset();
    EXPECT_TRUE(runUntil([&] { return honest.hasJoined(); }, 1));
    EXPECT_TRUE(runUntil([&] { return wasClosed; }, 6));
}

TEST(Knock, AtAServerOfAnotherVersionSaysWhichIsOlder) {
    net::UdpSocket future{anyLoopbackPort};
    client::Company company;
    client::Visit visit{future.address(), {.local = anyLoopbackPort}, company};
    visit.poll();
    const net::Datagram knock = future.receive().value();
    const uint64_t nonce = net::readKnock(knock.bytes.substr(4)).value();
    const net::Address caller = knock.from;
    future.send(caller, net::writeConnectionless(net::writeCookie(nonce + 1, {7, 1})));
    future.send(caller, net::writeConnectionless(net::writeCookie(nonce, {7, 99})));
    visit.poll();
    EXPECT_EQ(visit.parting().value().reason,
              fmt::format("The server speaks protocol 99, and this game {}. Update the game.",
                          net::protocolVersion));
}

TEST(Cipher, OpensEachMessageOnceAndOnlyAsItWasSealed) {
    const net::KeyPair clientKey;
    const net::KeyPair serverKey;
    net::Cipher client{false};
    net::Cipher server{true};
    server.advance(client.advance(server.advance(client.opening(), serverKey).value(), clientKey).value(),
                   serverKey);
    ASSERT_TRUE(client.isOpen() && server.isOpen());
    EXPECT_EQ(server.other(), clientKey.identity());

    // Past the 16 bits of the count that are sent.
    net::Packet sealed(2 + net::sealBytes);
    net::Packet opened;
    for (int count = 1; count <= 70000; ++count) {
        client.seal(net::Lane::Play, base::asBytes("hi"), sealed);
        if (count % 5000 != 0) continue;
        net::Packet damaged = sealed;
        damaged[static_cast<size_t>(count / 5000)] ^= 1;
        EXPECT_FALSE(server.open(net::Lane::Play, damaged, opened));
        EXPECT_FALSE(server.open(net::Lane::Talk, sealed, opened));
        EXPECT_FALSE(client.open(net::Lane::Play, sealed, opened));
        ASSERT_TRUE(server.open(net::Lane::Play, sealed, opened));
        EXPECT_EQ(base::asText(opened), "hi");
        EXPECT_FALSE(server.open(net::Lane::Play, sealed, opened));
    }
}

}  // namespace
}  // namespace oiw::test
