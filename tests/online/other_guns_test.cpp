// Other games' guns in a match, for players who have that game and players who have not.
#include "assets/model.h"
#include "assets/weapon_fields.h"
#include "net/delta/bodies.h"
#include "online/online_test.h"
#include "scene/world_models.h"
#include "server/admin/listing.h"
#include "server/allowed_games.h"
#include "server/gun_words.h"
#include "server/online/gun_desk.h"
#include "server/recording.h"
#include "server/stand_in_guns.h"
#include "sim/spare_weapons.h"
#include "sim/weapon_limits.h"
#include "support/made_up_games.h"
#include "support/refusal.h"

namespace oiw::test {
namespace {

using GunReason = net::GunRefusal::Reason;

const std::string fittedAk = "t5:ak47_extclip_reflex_mp";

class OtherGuns : public OnlineTest {
public:
    void SetUp() override {
        writeMadeUpGame(blackOps, formats::zone::Game::BlackOps);
        installBlackOps(true);
    }
    void TearDown() override {
        for (const char* variable : {"BLACKOPS_PATH", "MW2_PATH", "WAW_PATH"}) setenv(variable, "none", 1);
    }

    // For whoever loads a map next.
    void installBlackOps(bool isThere) const {
        setenv("BLACKOPS_PATH", isThere ? blackOps.c_str() : "none", 1);
    }

    // The server reads in real time.
    std::optional<GunReason> ask(const ScriptedClient& client, const std::string& name) {
        server::Armoury& own = client.map->armoury();
        own.ask(name);
        for (const base::Stopwatch waited; !own.holds(name) && !own.refusalOf(name) && waited.seconds() < 60;
             tick()) {
            if (match->armoury().isOrdered(name)) base::sleepSeconds(0.002);
        }
        return own.refusalOf(name);
    }

    static const assets::Weapon& gunOf(const server::HostedMatch& in, std::string_view name) {
        return in.level().weapons.at(sim::findWeapon(in.level().weapons, name));
    }
    static void dress(const server::HostedMatch& in) {
        in.armoury().hurry();
        in.armoury().dress([] {});
    }
    static std::string heldBy(const ScriptedClient& client) {
        return client.map->level().weapons[client.connection().state(0).weapon.weapon].name;
    }
    static void press(const ScriptedClient& client, input::Action action) {
        client.connection().controls(0).press(action);
    }

    base::Path blackOps = folder / "blackops";
    base::Jobs jobs{1};
};

TEST_F(OtherGuns, ReachOnePlayerAsTheyAreAndAnotherAsAStandInWithTheSameFigures) {
    useRange();
    options.mode = sim::Mode::FreeForAll;
    ScriptedClient& owner = call(visitor("Owner"));
    owner.side.reset();
    ASSERT_TRUE(runUntil([&] { return owner.hasJoined(); }));
    ASSERT_EQ(ask(owner, fittedAk), std::nullopt);
    const std::array<std::string_view, 4> words{"t5:ak47", "reflex", "extclip", "usp"};
    owner.connection().wishes(0).loadout = server::parseClass(words, owner.map->level());
    owner.side = sim::Allegiance::Any;
    ASSERT_TRUE(runUntil([&] { return owner.isAlive(); }));
    ASSERT_EQ(heldBy(owner), fittedAk);

    installBlackOps(false);
    ScriptedClient& guest = join("Guest");
    ASSERT_TRUE(runUntil([&] { return guest.map->armoury().holds(fittedAk); }));
    dress(*owner.map);
    dress(*guest.map);
    EXPECT_EQ(gunOf(*owner.map, fittedAk).gunModel, "t5:model_ak47");
    EXPECT_NE(owner.map->content().library().find<assets::Model>("t5:model_ak47"), nullptr);
    const assets::Weapon& standIn = gunOf(*guest.map, fittedAk);
    EXPECT_NE(guest.map->content().library().find<assets::Model>(standIn.worldModel), nullptr);
    EXPECT_NE(standIn.sounds.fire.others, "");
    EXPECT_EQ(standIn.clipSize, 45);
    EXPECT_EQ(standIn.fireTime, 100);
    EXPECT_EQ(match->content().library().find<assets::Model>("t5:model_ak47"), nullptr);
    EXPECT_THAT(guest.visit.offer().value().mod.files, IsEmpty());

    // The guest takes it from the ground, and fires it as the server does.
    place(owner, {0, -300});
    run(0.3);
    owner.match->kill(owner.slot());
    ASSERT_TRUE(runUntil([&] { return !owner.isAlive(); }));
    run(0.8);
    ASSERT_FALSE(server().snapshot().things.empty());
    place(guest, Vec2{server().snapshot().things[0].origin} - Vec2{12, 0});
    run(0.3);
    press(guest, input::Action::Use);
    ASSERT_TRUE(runUntil([&] { return heldBy(guest) == fittedAk; }, 5));
    guest.connection().controls(0).release(input::Action::Use);
    run(1);
    const auto clip = [&] {
        return guest.connection().state(0).weapon[guest.connection().state(0).weapon.holster].clip;
    };
    const auto corrections = guest.connection().corrections();
    const int loaded = clip();
    press(guest, input::Action::Attack);
    press(guest, input::Action::Forward);
    run(1);
    EXPECT_NEAR(loaded - clip(), 10, 1);
    EXPECT_EQ(guest.connection().corrections(), corrections);
}

TEST_F(OtherGuns, AreRefusedUnlessAllowedInstalledAndOffered) {
    writeMadeUpGame(folder / "mw2", formats::zone::Game::ModernWarfare2);
    setenv("MW2_PATH", (folder / "mw2").c_str(), 1);
    options.otherGames = "blackops waw";
    const ScriptedClient& client = join("One");
    EXPECT_EQ(ask(client, "iw4:m4_mp"), GunReason::NotAllowed);
    EXPECT_EQ(ask(client, "t4:thompson_mp"), GunReason::Lacking);
    // No table lists the first; then two sights, the wrong order, and a launcher by itself.
    for (const char* name : {"t5:relic_mp", "t5:ak47_acog_reflex_mp", "t5:ak47_reflex_extclip_mp",
                             "t5:gl_ak47_mp", "t5:nothing_mp", "cod9:ak47_mp"})
        EXPECT_EQ(ask(client, name), GunReason::Lacking) << name;
    EXPECT_THAT(match->armoury().guns(), IsEmpty());

    ASSERT_EQ(ask(client, "t5:ak47_gl_reflex_mp"), std::nullopt);
    run(0.1);
    const sim::Level& level = client.map->level();
    const sim::WeaponId launcher =
        level.arsenal.links.at(sim::findWeapon(level.weapons, "t5:ak47_gl_reflex_mp")).alternate;
    EXPECT_EQ(level.weapons.at(launcher).name, "t5:gl_ak47_mp");

    const server::ListingSettings listed;
    const net::InfoString status = server::Listing{*host, settings, listed}.portray(*match).status.settings;
    EXPECT_EQ(status.get("sv_otherGames"), "waw blackops");
    EXPECT_EQ(status.get("otherGuns"), "blackops");
}

TEST_F(OtherGuns, ComeFromZonesWhereAGameHasNoTextFiles) {
    writeMadeUpGame(folder / "mw2", formats::zone::Game::ModernWarfare2);
    setenv("MW2_PATH", (folder / "mw2").c_str(), 1);
    const ScriptedClient& client = join("One");
    ASSERT_EQ(ask(client, "iw4:cheytac_silencer_mp"), std::nullopt);
    EXPECT_EQ(gunOf(*client.map, "iw4:cheytac_silencer_mp").damage, 70);
}

TEST_F(OtherGuns, AreLimitedForEachClientAndEachMatch) {
    options.spareWeapons = 3;
    start();
    server::GunDesk desk{match->armoury(), 0, 1};
    net::GunOrder order;
    for (size_t index = 0; index < server::GunDesk::mostOrdersOfPlayer; ++index)
        order.names.push_back(fmt::format("t4:gun{}_mp", index));
    desk.take(order, 1);
    desk.take({0, {"t5:ak47_mp"}}, 1);
    std::optional<net::ServerTalk> last;
    while (auto answer = desk.next()) last = std::move(answer);
    EXPECT_EQ(std::get<net::GunRefusal>(last.value()).name, "t5:ak47_mp");
    EXPECT_EQ(std::get<net::GunRefusal>(last.value()).reason, GunReason::NoRoom);

    // Two places can be filled, and a launcher needs one of its own.
    server::Armoury& armoury = match->armoury();
    for (const char* name : {"t5:python_mp", "t5:ak47_gl_mp", "t5:mp5k_mp", "t5:ak47_mp"})
        armoury.fetch(name);
    EXPECT_EQ(armoury.refusalOf("t5:ak47_gl_mp"), GunReason::NoRoom);
    EXPECT_TRUE(armoury.holds("t5:mp5k_mp"));
    EXPECT_EQ(armoury.refusalOf("t5:ak47_mp"), GunReason::NoRoom);
}

TEST_F(OtherGuns, AreLimitedForAnAddressThatKeepsConnecting) {
    start();
    server::Armoury& armoury = match->armoury();
    for (size_t index = 0; index <= 128; ++index) {
        const std::string name = fmt::format("t5:gun{}_mp", index);
        server::GunDesk{armoury, 0, 1}.take({0, {name}}, 1);
        EXPECT_EQ(armoury.isOrdered(name), index < 128) << index;
    }
    EXPECT_EQ(ask(join("Neighbour"), "t5:ak47_mp"), std::nullopt);
}

TEST_F(OtherGuns, LeaveEachAddressAShareWhenOthersHaveFilledTheOpenPlaces) {
    start();
    server::Armoury& armoury = match->armoury();
    std::vector<net::OtherGun> fill(255);
    for (size_t index = 0; index < fill.size(); ++index) fill[index].name = fmt::format("t5:gun{}_mp", index);
    armoury.admit(fill);
    const auto settle = [&](const std::string& last) {
        for (const base::Stopwatch waited; armoury.isOrdered(last) && waited.seconds() < 60;
             armoury.advance())
            base::sleepSeconds(0.002);
    };
    // Each needs one place.
    std::vector<std::string> wanted;
    for (const char* word : {"acog", "dualclip", "extclip", "ir", "reflex"}) {
        wanted.push_back(fmt::format("t5:ak47_{}_mp", word));
        wanted.push_back(fmt::format("t5:ak47_{}_silencer_mp", word));
    }
    for (const char* name :
         {"l96a1", "l96a1_vzoom", "mp5k", "mp5k_reflex", "mp5k_rf", "python", "python_acog"})
        wanted.push_back(fmt::format("t5:{}_mp", name));
    for (const std::string& name : wanted) armoury.order(name, 1);
    settle(wanted.back());
    EXPECT_EQ(armoury.guns().size(), 255U + 16);
    EXPECT_EQ(armoury.refusalOf(wanted.back()), GunReason::NoRoom);

    // The greedy one's asking first does not spoil another's order.
    for (const uint32_t host : {1U, 2U}) armoury.order(wanted.back(), host);
    settle(wanted.back());
    EXPECT_TRUE(armoury.holds(wanted.back()));
    const ScriptedClient& client = join("Latecomer");
    EXPECT_EQ(ask(client, "t5:ak47_gl_mp"), std::nullopt);
}

TEST_F(OtherGuns, KeepTheirSightsForOthersWhileTheLauncherIsInHand) {
    useRange();
    options.mode = sim::Mode::FreeForAll;
    options.startingClass = "t5:ak47 gl reflex usp";
    options.replayToSave = (folder / "match.replay").string();
    const ScriptedClient& owner = join("Owner");
    const std::vector<assets::Weapon>& weapons = match->level().weapons;
    run(1);
    press(owner, input::Action::Equipment);
    ASSERT_TRUE(runUntil([&] { return weapons[player(owner).weapon].name == "t5:gl_ak47_mp"; }, 5));
    const auto modelled = [&](const sim::Snapshot& in) {
        return weapons.at(scene::modelledWeaponOf(*in.player(owner.slot()), weapons)).name;
    };

    // One who never saw the switch.
    const ScriptedClient& guest = join("Guest");
    place(owner, {-300, -300});
    place(guest, {-400, -300});
    run(1);
    EXPECT_EQ(modelled(*guest.shown), "t5:ak47_gl_reflex_mp");
    const sim::Slot viewer = guest.slot();
    const net::Packet local = net::encode(sim::cutFor(server().snapshot(), {&viewer, 1}), match->level());
    EXPECT_EQ(modelled(std::get<sim::Snapshot>(net::decodeServerMessage(local, match->level()))),
              "t5:ak47_gl_reflex_mp");
    server().finishReplay();
    server::ReplayReader reader{base::readFile(options.replayToSave), "match.replay"};
    server::Recording recording{reader, match->level()};
    EXPECT_EQ(modelled(recording.piece(recording.pieceOf(recording.lastTick())).snapshots.back()),
              "t5:ak47_gl_reflex_mp");
}

TEST_F(OtherGuns, InThePlaceOfAModLetAClientWithoutTheGameJoin) {
    options.mod = "t5:relic_mp";
    start();
    installBlackOps(false);
    const ScriptedClient& client = join("One");
    ASSERT_EQ(client.parting(), "");
    EXPECT_TRUE(runUntil([&] { return client.map->armoury().holds("t5:relic_mp"); }));
}

TEST_F(OtherGuns, AreInAReplayThatRunsAgainWithoutTheGame) {
    options.replayToSave = (folder / "match.replay").string();
    ScriptedClient& client = join("One");
    run(1.1);
    ASSERT_EQ(ask(client, fittedAk), std::nullopt);
    server().nextInput().gives.push_back({client.slot(), sim::findWeapon(match->level().weapons, fittedAk)});
    press(client, input::Action::Attack);
    run(1.5);
    ASSERT_EQ(heldBy(client), fittedAk);
    server().finishReplay();

    installBlackOps(false);
    server::ReplayReader reader{base::readFile(options.replayToSave), "match.replay"};
    server::MatchOptions again;
    adopt(reader.header(), again);
    server::HostedMatch watched{again, jobs};
    EXPECT_EQ(sim::hashContent(watched.level()).weapons, reader.header().content.weapons);
    EXPECT_EQ(server::Recording(reader, watched.level()).lastTick(), server().world().tick);
    while (auto piece = reader.next()) {
        for (sim::TickInput& input : piece->inputs) watched.server().tick(std::move(input));
    }
    EXPECT_EQ(watched.server().hash(), server().hash());
}

TEST_F(OtherGuns, LockOnOverTheWireAndLookLikeTheRpgToOneWithoutTheGame) {
    const std::string javelin = "iw4:javelin_mp";
    writeMadeUpGame(folder / "mw2", formats::zone::Game::ModernWarfare2);
    setenv("MW2_PATH", (folder / "mw2").c_str(), 1);
    useRange();
    options.replayToSave = (folder / "match.replay").string();
    start();
    setenv("MW2_PATH", "none", 1);
    ScriptedClient& guest = join("Guest");
    ASSERT_EQ(ask(guest, javelin), std::nullopt);
    dress(*guest.map);
    EXPECT_EQ(gunOf(*guest.map, javelin).gunModel, gunOf(*guest.map, "rpg_mp").gunModel);
    const std::span<const assets::Weapon> own = sim::ownWeapons(match->level().weapons);
    EXPECT_EQ(own[server::nearestInClass(gunOf(*match, javelin), own)].weaponClass,
              assets::WeaponClass::Pistol);

    server().nextInput().gives.push_back({guest.slot(), sim::findWeapon(match->level().weapons, javelin)});
    place(guest, {-700, 0});
    run(1);
    const auto corrections = guest.connection().corrections();
    press(guest, input::Action::Aim);
    press(guest, input::Action::Attack);
    ASSERT_TRUE(runUntil([&] { return guest.shown->own.at(0).lock.stage == sim::LockStage::Seeking; }, 2));
    EXPECT_TRUE(server().snapshot().things.empty());
    EXPECT_TRUE(runUntil([&] { return !guest.shown->things.empty(); }, 3));
    EXPECT_EQ(guest.connection().corrections(), corrections);

    server().finishReplay();
    server::ReplayReader reader{base::readFile(options.replayToSave), "match.replay"};
    server::MatchOptions again;
    adopt(reader.header(), again);
    server::HostedMatch watched{again, jobs};
    while (auto piece = reader.next()) {
        for (sim::TickInput& input : piece->inputs) watched.server().tick(std::move(input));
    }
    EXPECT_EQ(watched.server().hash(), server().hash());
}

TEST_F(OtherGuns, HaveTheLikestOfTheMatchsOwnForStandIns) {
    start();
    const std::span<const assets::Weapon> own = sim::ownWeapons(match->level().weapons);
    const auto nearest = [&](const std::string& name) -> const assets::Weapon& {
        match->armoury().fetch(name);
        return own[server::nearestInClass(gunOf(*match, name), own)];
    };
    EXPECT_EQ(nearest("t5:python_mp").weaponClass, assets::WeaponClass::Pistol);
    EXPECT_EQ(nearest("t5:mp5k_mp").weaponClass, assets::WeaponClass::SubmachineGun);
    EXPECT_FALSE(nearest("t5:mp5k_mp").silenced);
    EXPECT_TRUE(nearest("t5:mp5k_silencer_mp").silenced);
    EXPECT_THAT(nearest("t5:ak47_acog_mp").name, HasSubstr("_acog_"));
    EXPECT_EQ(nearest("t5:ak47_gl_mp").altWeapon, "");
}

TEST_F(OtherGuns, NeverHaveAStreaksDetonatorForAStandIn) {
    start();
    const assets::Weapon& c4 = gunOf(*match, "c4_mp");
    std::vector<assets::Weapon> own{c4, c4};
    own[0].ammunition.sharedCapName = "WEAPON_HARDPOINT";
    EXPECT_EQ(server::nearestInClass(c4, own), 1);
}

TEST_F(OtherGuns, ThatBearALauncherMustBeOfTheMatch) {
    start();
    const sim::Level& level = match->level();
    const auto told = [&](size_t bearer) {
        const net::PackedBody packed = net::pack({.bearer = static_cast<sim::WeaponId>(bearer)}, 0, 1);
        return net::unpack(packed, 1, level, base::BitReader{{}, "a frame"}).bearer;
    };
    EXPECT_EQ(told(level.weapons.size() - 1), level.weapons.size() - 1);
    EXPECT_EQ(told(sim::noWeapon), sim::noWeapon);
    EXPECT_REFUSED(told(level.weapons.size()), "there is no such weapon");
}

TEST_F(OtherGuns, OfADamagedInstallCostOneWarning) {
    std::filesystem::resize_file(blackOps / "zone/Common/common_mp.ff", 40);
    testing::internal::CaptureStderr();
    for (int map = 0; map < 2; ++map) {
        start();
        for (const char* name : {"t5:ak47_mp", "t5:nothing_mp"}) match->armoury().fetch(name);
        dress(*match);
    }
    const std::string log = testing::internal::GetCapturedStderr();
    EXPECT_THAT(log, HasSubstr("common_mp.ff"));
    EXPECT_EQ(log.find("warning"), log.rfind("warning")) << log;
}

TEST_F(OtherGuns, ChangeNothingWhereNoSuchGameIsInstalledOrAllowed) {
    options.otherGames = "none";
    start();
    EXPECT_EQ(match->armoury().spares(), 0U);
    options.otherGames = "all";
    installBlackOps(false);
    start();
    EXPECT_EQ(match->armoury().spares(), 0U);
}

TEST_F(OtherGuns, ComeWithAClearMessageForAPlayerWhoLacksTheMapsGame) {
    options.map = "t5:mp_yard";
    start();
    installBlackOps(false);
    EXPECT_THAT(join("One").parting(),
                HasSubstr("mp_yard, a map of Black Ops, and no copy of that game was found"));
    installBlackOps(true);
    const ScriptedClient& owner = join("Two");
    EXPECT_TRUE(owner.isAlive());
    EXPECT_THAT(owner.visit.offer().value().map.files, IsEmpty());
}

TEST_F(OtherGuns, GoWithCharactersThatAServerAllowsOrNot) {
    options.otherGames = "waw";
    const ScriptedClient& client = join("One");
    const std::vector<sim::Character>& cast = match->level().arsenal.characters;
    for (const auto& [game, isAllowed] : {std::pair{"t4", true}, {"t5", false}}) {
        const auto worn = std::ranges::find(cast, game, &sim::Character::game);
        ASSERT_NE(worn, cast.end());
        client.connection().wishes(0).card.character = worn->number;
        run(0.5);
        EXPECT_EQ(player(client).card.character, isAllowed ? worn->number : 0);
    }
}

TEST(GunFigures, CrossTheWireWholeAndWithoutTheNamesOfAssets) {
    base::Random random{1};
    for (int round = 0; round < 8; ++round) {
        assets::Weapon sent{.name = "t5:gun_mp"};
        for (const auto& [key, member] : assets::fieldsOf(sent)) {
            if (const auto* real = std::get_if<float*>(&member)) **real = random.between(0.0F, 1.0F);
            if (const auto* flag = std::get_if<bool*>(&member)) **flag = random.chance(0.5F);
            if (const auto* text = std::get_if<std::string*>(&member)) **text = "t5:" + key;
            if (const auto* time = std::get_if<assets::WeaponField::Time>(&member)) *time->value = round;
        }
        sim::limitFigures(sent);
        const net::Packet packet = net::encodeTalk(net::ServerTalk{net::GunNews{0, net::figuresOf(sent)}});
        assets::Weapon heard = net::weaponOf(std::get<net::GunNews>(net::decodeServerTalk(packet)).gun);
        const auto before = assets::fieldsOf(sent);
        const auto after = assets::fieldsOf(heard);
        for (size_t index = 0; index < before.size(); ++index) {
            std::visit(
                [&]<typename Member>(Member member) {
                    const Member other = std::get<Member>(after[index].member);
                    if constexpr (!std::is_pointer_v<Member>) {
                        EXPECT_TRUE(*other.value == *member.value) << before[index].key;
                    } else if constexpr (std::is_arithmetic_v<std::remove_pointer_t<Member>>) {
                        EXPECT_TRUE(*other == *member) << before[index].key;
                    }
                },
                before[index].member);
        }
        EXPECT_EQ(heard.altWeapon, "t5:altWeapon");
        EXPECT_EQ(heard.bipod.mounts, sent.bipod.mounts);
        EXPECT_TRUE(sim::hasScope(heard));
        EXPECT_EQ(heard.gunModel + heard.sounds.fire.player + heard.killIcon, "");
    }
}

TEST(GunFigures, AreRefusedWithABadNameOrNumber) {
    const auto hear = [](const assets::Weapon& gun) {
        net::decodeServerTalk(net::encodeTalk(net::ServerTalk{net::GunNews{0, net::figuresOf(gun)}}));
    };
    EXPECT_THROW(hear({.name = "t5:../gun"}), base::Error);
    EXPECT_THROW(hear({.name = "ak47_mp"}), base::Error);
    EXPECT_THROW(hear({.name = "t5:gun", .maxDamageRange = INFINITY}), base::Error);
    EXPECT_NO_THROW(hear({.name = "t5:gun"}));
}

TEST(AllowedGames, AreNamedInAnyOrderAndCase) {
    const auto tidy = [](std::string_view text) {
        return server::spellGames(server::parseAllowedGames(text));
    };
    EXPECT_EQ(tidy("MW2,waw"), "waw mw2");
    EXPECT_EQ(tidy("all"), "waw blackops mw2");
    EXPECT_EQ(tidy(""), "none");
    EXPECT_EQ(tidy("cod4 nonsense"), "none");
}

}  // namespace
}  // namespace oiw::test
