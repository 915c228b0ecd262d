// Getting in, being turned away, and what players say to each other.
#include "online/online_test.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

using Joining = OnlineTest;

TEST_F(Joining, AfterACrashTakesThePasswordAndLeavesOneSlot) {
    settings.password = "open sesame";
    client::Visitor ann = visitor("Ann");
    EXPECT_EQ(join(ann).parting(), "This server needs a password.");
    ann.password = settings.password;
    ASSERT_TRUE(join(ann, net::LinkConditions{}).isAlive());
    relays.back().conditions.lossPercent = 100;

    ann.password = "open barley";
    EXPECT_EQ(join(ann).parting(), "The password is wrong.");
    ann.password = settings.password;
    EXPECT_TRUE(join(ann).isAlive());
    EXPECT_THAT(comings, ElementsAre("+Ann", "-Ann", "+Ann"));
    EXPECT_EQ(server().snapshot().players.size(), 1U);
    EXPECT_EQ(host->peers().at(0).identity, ann.key.identity());
}

TEST_F(Joining, EndsWithAReasonAtBothEnds) {
    settings.timeoutSeconds = 3;
    const ScriptedClient& kicked = join("Kicked");
    const ScriptedClient& cutOff = join(visitor("Cut off"), net::LinkConditions{});
    host->kick(host->peers().at(0).id, {net::Cause::Kicked, "Mind\nyour manners."});
    relays.back().conditions.lossPercent = 100;
    EXPECT_TRUE(runUntil([&] { return server().snapshot().players.empty(); }, 8));
    EXPECT_EQ(kicked.parting(), "Mind your manners.");
    ASSERT_TRUE(runUntil([&] { return cutOff.visit.parting().has_value(); }, 60));
    EXPECT_EQ(cutOff.parting(), "The connection timed out.");

    const ScriptedClient& unheard = join(visitor("Unheard"), net::LinkConditions{.lossPercent = 100});
    EXPECT_EQ(unheard.parting(), "No OpenIW3 server answers at " + relays.back().address().text() + ".");
}

TEST_F(Joining, IsRefusedWithOtherContent) {
    start();
    client::Company company;
    client::Visit visit{host->address(), visitor("Modder"), company};
    eachTick = [&] { visit.poll(); };
    ASSERT_TRUE(runUntil([&] { return visit.isReady(); }));
    sim::ContentHashes hashes = sim::hashContent(match->level());
    ++hashes.weapons;
    visit.tell(net::Loaded{visit.offer()->serial, hashes});
    ASSERT_TRUE(runUntil([&] { return visit.parting().has_value(); }));
    EXPECT_THAT(visit.parting()->reason, HasSubstr("Your weapons differ from the server's"));
}

TEST(Identity, LastsInItsFileAndIsNotWrittenOver) {
    const ScratchFolder folder;
    EXPECT_EQ(net::KeyPair::kept(folder / "a.key").identity(),
              net::KeyPair::kept(folder / "a.key").identity());
    EXPECT_NE(net::KeyPair::kept(folder / "a.key").identity(),
              net::KeyPair::kept(folder / "b.key").identity());

    // Version 1, with the seed and the public key of RFC 8032's first test.
    base::writeFile(folder / "old.key",
                    base::asBytes("\xEF\xBB\xBFopeniw3-key-1 "
                                  "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60\r\n"));
    EXPECT_EQ(net::toHex(net::KeyPair::kept(folder / "old.key").identity().key),
              "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");

    base::writeFile(folder / "bad.key", base::asBytes("openiw3-key-1 9d61"));
    EXPECT_REFUSED(net::KeyPair::kept(folder / "bad.key"), "bad.key: it holds no key");
    EXPECT_EQ(base::readFile(folder / "bad.key").bytes().size(), 18U);
}

// Ann and Cat are on one side, and Bob on the other.
class Talking : public OnlineTest {
public:
    static void speak(const ScriptedClient& client, const net::Speech& speech) {
        client.company.speak(speech);
    }

    ScriptedClient& ann = join("Ann");
    ScriptedClient& bob = join("Bob");
    ScriptedClient& cat = join("Cat");
};

TEST_F(Talking, ReachesWhomItIsForAsOneLineOfText) {
    cat.company.mute("Bob", true);
    speak(ann, net::Say{ann.slot(), true, "left flank"});
    speak(ann, net::Call{ann.slot(), 13});
    run(0.1);
    speak(bob, net::Say{bob.slot(), false, "gg\xE2\x80\xAE\"; quit; {} %n"});
    speak(bob, net::Say{ann.slot(), false, "I am Ann"});
    run(0.1);
    EXPECT_THAT(ann.chat(),
                ElementsAre("Ann: left flank", "Ann: They have a sniper!", "Bob: gg \"; quit; {} %n"));
    EXPECT_THAT(bob.chat(), ElementsAre("Bob: gg \"; quit; {} %n"));
    EXPECT_THAT(cat.chat(), ElementsAre("Ann: left flank", "Ann: They have a sniper!"));

    // A new name does not get round it, and a flood is cut short.
    cat.company.followNames(*cat.shown);
    bob.connection().wishes(0).name = "Rob";
    run(5);
    cat.company.followNames(*cat.shown);
    for (int line = 0; line < 50; ++line) speak(bob, net::Say{bob.slot(), false, "spam"});
    run(0.2);
    EXPECT_EQ(std::ranges::count(ann.chat(), "Rob: spam"), 5);
    EXPECT_EQ(cat.chat().size(), 2U);
    EXPECT_THAT(bob.chat().back(), HasSubstr("too fast"));
}

TEST_F(Talking, DecidesVotesByMajorityAndPassesThemOnAsData) {
    using Kind = net::Motion::Kind;
    speak(ann, net::Proposal{ann.slot(), {Kind::Change, "mp_nowhere"}});
    run(0.1);
    EXPECT_THAT(ann.chat(), ElementsAre(": The server has no such map."));

    const net::Motion change{Kind::Change, "mp_oiw_town", sim::Mode::Domination};
    speak(ann, net::Proposal{ann.slot(), change});
    run(0.1);
    speak(ann, net::Ballot{ann.slot(), true});
    run(4);
    EXPECT_TRUE(bob.company.poll.mayVote);
    EXPECT_EQ(bob.company.poll.yes, 1);
    speak(bob, net::Ballot{bob.slot(), true});
    run(4);
    EXPECT_THAT(motions, ElementsAre(change));

    speak(bob, net::Proposal{bob.slot(), {.kind = Kind::Kick, .target = ann.slot()}});
    run(0.1);
    for (const ScriptedClient* voter : {&ann, &cat}) speak(*voter, net::Ballot{voter->slot(), false});
    run(4);
    speak(ann, net::Proposal{ann.slot(), {.kind = Kind::Kick, .target = bob.slot()}});
    run(0.1);
    speak(cat, net::Ballot{cat.slot(), true});
    run(4);
    EXPECT_EQ(ann.parting(), "");
    EXPECT_EQ(bob.parting(), "The other players voted you off.");

    speak(cat, net::Proposal{cat.slot(), {Kind::Change, "mp_oiw_town; quit"}});
    run(0.1);
    EXPECT_THAT(cat.parting(), HasSubstr("a name that is not allowed"));
    EXPECT_EQ(motions.size(), 1U);
}

TEST_F(Joining, IsRefusedForAWhileToOneWhoLeftBeforeBeingVotedOff) {
    const client::Visitor dodger = visitor("Dodger");
    const ScriptedClient& ann = join("Ann");
    const ScriptedClient& bob = join("Bob");
    ScriptedClient& first = join(dodger);
    ann.company.speak(net::Proposal{ann.slot(), {.kind = net::Motion::Kind::Kick, .target = first.slot()}});
    run(0.1);
    first.visit.end({});
    run(0.1);
    const ScriptedClient& second = join(dodger);
    ASSERT_TRUE(second.isAlive());
    bob.company.speak(net::Ballot{bob.slot(), true});
    run(4);
    EXPECT_EQ(second.parting(), "The other players voted you off.");
    EXPECT_THAT(join(dodger).parting(), HasSubstr("You were voted off"));
}

TEST_F(Joining, CutsAnyNameToOneLineOfWholeLetters) {
    std::string cyrillic;
    for (int letter = 0; letter < 40; ++letter) cyrillic += "ж";
    EXPECT_EQ(player(join("")).name, "Player");
    EXPECT_EQ(player(join(cyrillic)).name, cyrillic.substr(0, sim::maxNameBytes / 2 * 2));
    EXPECT_EQ(player(join("a;\"b\"\\c")).name, "a;\"b\"\\c");
    EXPECT_THAT(player(join("x\n0:00 K;y")).name, testing::Not(HasSubstr("\n")));
}

}  // namespace
}  // namespace oiw::test
