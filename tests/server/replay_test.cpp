#include "server/replay.h"

#include "base/random.h"
#include "sim/arena.h"
#include "support/refusal.h"
#include "support/scratch_folder.h"

namespace oiw::server {
namespace {

sim::TickInput randomInput(base::Random& random, const sim::World& world) {
    const auto slot = [&] { return static_cast<sim::Slot>(random.below(5)); };
    const auto isTime = [&] { return random.below(60) == 0; };
    sim::TickInput input;
    if (isTime())
        input.joins.push_back({.slot = slot(), .name = " A name\nthat goes on and on,  and on", .bot = true});
    if (isTime()) input.joins.push_back({.slot = slot(), .team = sim::Team::Axis});
    if (isTime()) input.leaves.push_back(slot());
    if (isTime()) input.suicides.push_back(slot());
    if (isTime()) input.gives.push_back({slot(), static_cast<uint16_t>(random.below(3))});
    if (isTime())
        input.teleports.push_back({slot(), {random.below(2) == 0 ? 1e30F : 10, 20, 90}, {100, 700}});
    if (isTime()) input.addedSpawns.push_back({{5, 6, 7}, 400});
    if (isTime()) input.limits = {.score = 30, .timeMs = 5000};
    if (isTime()) input.tuning = {.gravity = random.between(100, 2000)};
    if (isTime()) input.teamChoices.push_back({slot(), static_cast<sim::Allegiance>(random.below(4))});
    if (isTime()) input.classChoices.push_back({slot(), {.camo = 2, .perks = {1U << random.below(19)}}});
    if (isTime())
        input.introductions.push_back(
            {slot(), "\tNew", {.clan = "TOO LONG", .prestige = 99, .emblem = {{random.next()}}}});
    const sim::Slot mover = slot();
    input.commands.push_back({mover,
                              {.number = world.tick + 1,
                               .epoch = world.players[mover].state.epoch,
                               .buttons = random.below(sim::button::all),
                               .forward = 127}});
    return input;
}

class Replay : public testing::Test {
public:
    // Returns the number of events.
    size_t record(uint64_t seed, int ticks) {
        sim::World world{level, seed};
        base::Random random{seed};
        ReplayWriter writer{folder / "a", {.map = "mp_a", .seed = seed, .weapons = {"rifle"}}};
        size_t events = 0;
        sim::Snapshot snapshot;
        for (int tick = 0; tick < ticks; ++tick) {
            const sim::TickInput input = randomInput(random, world);
            sim::step(world, input, snapshot);
            writer.add(input, world, snapshot);
            events += snapshot.events.size();
        }
        writer.finish(world, snapshot);
        liveHash = sim::stateHash(world);
        return events;
    }

    test::ScratchFolder folder;
    sim::Level level = sim::levelWithSpawn(test::MapBuilder{}.floor(512), {test::plainRifle()});
    uint64_t liveHash = 0;
};

TEST_F(Replay, AnyInputRunsAgainToTheSameWorldAndNoEventIsLost) {
    for (uint64_t seed = 1; seed <= 8; ++seed) {
        const size_t liveEvents = record(seed, 1012);
        ReplayReader reader{base::readFile(folder / "a"), "a"};
        sim::World world{level, reader.header().seed};
        size_t events = 0;
        while (const auto piece = reader.next()) {
            for (const sim::TickInput& input : piece->inputs) sim::step(world, input);
            for (const sim::Snapshot& snapshot : piece->snapshots) events += snapshot.events.size();
            EXPECT_EQ(sim::stateHash(world), piece->hash);
        }
        EXPECT_EQ(sim::stateHash(world), liveHash);
        EXPECT_EQ(events, liveEvents);
        EXPECT_FALSE(reader.wasCutOff());
    }
}

TEST_F(Replay, ReadsUpToACutAndNamesDamage) {
    record(1, 300);
    const base::Bytes whole = base::readFile(folder / "a");
    ReplayReader cut{whole.slice(0, whole.size() - 1), "a"};
    EXPECT_TRUE(cut.next() && cut.next() && !cut.next() && cut.wasCutOff());

    const auto readChanged = [&](size_t at) {
        std::vector<uint8_t> bytes{whole.bytes().begin(), whole.bytes().end()};
        bytes[at] ^= 64;
        for (ReplayReader reader{base::Bytes{std::move(bytes)}, "a"}; reader.next();) {
        }
    };
    EXPECT_REFUSED(readChanged(0), "a: not an OpenIW3 replay");
    EXPECT_REFUSED(readChanged(8), "a: a replay of version 69");
    EXPECT_REFUSED(readChanged(15), "a: a block is above");
    EXPECT_REFUSED(readChanged(whole.size() - 9), "a: the compressed data is damaged");
    EXPECT_REFUSED(ReplayReader(whole.slice(0, 14), "a"), "a: cut off before the match starts");
}

TEST_F(Replay, CanBeShownUpToDamageAndUpToAnUnwrittenTail) {
    record(1, 500);
    const std::string whole{base::asText(base::readFile(folder / "a").bytes())};
    const auto open = [&](const std::string& file) {
        base::writeFile(folder / "b", base::asBytes(file));
        return ReplayReader{base::readFile(folder / "b"), "b"};
    };
    std::string damaged = whole;
    damaged[whole.size() - 9] ^= 1;
    EXPECT_EQ(open(damaged).findPieces().size(), 3U);

    ReplayReader blank = open(whole.substr(0, whole.size() - 20) + std::string(4096, '\0'));
    int pieces = 0;
    while (blank.next()) ++pieces;
    EXPECT_EQ(pieces, 3);
    EXPECT_TRUE(blank.wasCutOff());
}

// The figures are those of the live match's report.
TEST(ReplaySample, OfVersion1Opens) {
    ReplayReader reader{base::readFile(OPENIW3_SAMPLES "/version_1.replay"), "sample"};
    EXPECT_EQ(reader.header().map, "mp_tiny.d3dbsp");
    EXPECT_EQ(reader.header().weapons, std::vector<std::string>{"ak47_mp"});
    size_t ticks = 0;
    sim::Snapshot last;
    while (const auto piece = reader.next()) {
        ticks += piece->inputs.size();
        last = piece->snapshots.back();
    }
    EXPECT_EQ(ticks, 500U);
    EXPECT_EQ(last.tick, 500);
    EXPECT_EQ(last.players.at(1).name, "Badger");
    EXPECT_EQ(last.match.teamScores, (std::array{10, 30}));
}

TEST(ReplaySample, OfVersion2Opens) {
    ReplayReader reader{base::readFile(OPENIW3_SAMPLES "/version_2.replay"), "sample"};
    EXPECT_EQ(reader.header().map, "mp_oiw_yard");
    EXPECT_EQ(reader.header().mode, sim::Mode::Domination);
    sim::Snapshot last;
    while (const auto piece = reader.next()) last = piece->snapshots.back();
    EXPECT_EQ(last.tick, 1750);
    EXPECT_EQ(last.match.tuning.flagTime, 1);
    EXPECT_EQ(last.match.teamScores, (std::array{2, 3}));
    EXPECT_EQ(last.players.at(1).score, (sim::Score{.points = 40, .kills = 1, .deaths = 1}));
}

// The player rides the yard's lift, and answers a menu.
TEST(ReplaySample, OfVersion3Opens) {
    ReplayReader reader{base::readFile(OPENIW3_SAMPLES "/version_3.replay"), "sample"};
    sim::Snapshot last;
    std::string responses;
    while (const auto piece = reader.next()) {
        for (const sim::TickInput& input : piece->inputs) {
            for (const sim::MenuResponse& chosen : input.menuResponses) responses += chosen.response.first();
        }
        last = piece->snapshots.back();
    }
    EXPECT_EQ(last.tick, 201);
    EXPECT_EQ(responses, "buy");
    const sim::Fixture& lift = last.staging.fixtures.at(0);
    EXPECT_EQ(last.own.at(0).state.riding, lift.id);
    EXPECT_EQ(lift.origin.to.z - lift.origin.from.z, 97);
    EXPECT_EQ(lift.loopSound, sim::nameId("oiw_lift"));
}

// A player with a card and a variant crouches, and shoots another who has yet to land.
TEST(ReplaySample, OfVersion4Opens) {
    ReplayReader reader{base::readFile(OPENIW3_SAMPLES "/version_4.replay"), "sample"};
    sim::Snapshot last;
    uint32_t facts = 0;
    while (const auto piece = reader.next()) {
        for (const sim::Snapshot& snapshot : piece->snapshots) {
            for (const sim::Event& event : snapshot.events) facts |= event.facts;
        }
        last = piece->snapshots.back();
    }
    EXPECT_EQ(last.players.at(0).name, "Renamed");
    EXPECT_EQ(last.players.at(0).card, (sim::Card{"OIW", 54, 2, 3, 41, {{0x123456789ABCDEF0}}}));
    EXPECT_EQ(last.own.at(0).state.weapon.variant(), 13);
    EXPECT_EQ(facts, sim::fact::crouched | sim::fact::targetInAir);
}

// A player with made-up weapons of another game lies down in the fire of their own grenade, and fires three
// rounds from a bipod. The figures are those that their HUD showed.
TEST(ReplaySample, OfVersion5Opens) {
    ReplayReader reader{base::readFile(OPENIW3_SAMPLES "/version_5.replay"), "sample"};
    sim::Snapshot last;
    while (const auto piece = reader.next()) last = piece->snapshots.back();
    std::vector<std::string> guns;
    for (const net::OtherGun& gun : reader.header().guns) guns.push_back(gun.name);
    EXPECT_EQ(guns, (std::vector<std::string>{"t4:gun_bipod_mp", "t4:rest_mp", "t4:bottle_mp"}));
    EXPECT_EQ(last.things.at(0).kind, sim::ThingKind::Residue);
    EXPECT_TRUE(last.players.at(0).burning);
    EXPECT_EQ(last.own.at(0).health, 75);
    EXPECT_TRUE(last.own.at(0).state.weapon.deployed());
    EXPECT_EQ(last.own.at(0).state.weapon.held().clip, 47);
}

}  // namespace
}  // namespace oiw::server
