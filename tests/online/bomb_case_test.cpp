// What a player holds while planting and defusing, on our maps and on another game's.
#include "scene/bomb_case.h"

#include "online/online_test.h"
#include "support/made_up_games.h"
#include "support/made_up_guns.h"

namespace oiw::test {
namespace {

class BombCases : public OnlineTest {
public:
    void TearDown() override { setenv("WAW_PATH", "none", 1); }

    // Each case has a model of its own name, unless that is "lost".
    void installWorldAtWar(const std::string& planting, const std::string& defusing) {
        writeMadeUpGame(folder / "waw", formats::zone::Game::WorldAtWar, [&](MadeUpParts& parts) {
            for (const auto& [name, model] :
                 {std::pair{"briefcase_bomb_mp", planting}, {"briefcase_bomb_defuse_mp", defusing}}) {
                if (model != "lost")
                    parts.common.addBoxes(model, {{"j_gun", {}, {{-4, -6, -1}, {4, 6, 1}}, "mc/metal"}});
                const std::string file =
                    fmt::format(R"(WEAPONFILE\weaponType\grenade\inventoryType\item\playerAnimType\briefcase)"
                                R"(\gunModel\{0}\worldModel\{0}\raiseTime\2.5\dropTime\1.7\clipSize\2)"
                                R"(\weaponClass\grenade\explosionRadius\256)",
                                model);
                parts.files.push_back({fmt::format("weapons/mp/{}", name), {file.begin(), file.end()}});
            }
        });
        setenv("WAW_PATH", (folder / "waw").c_str(), 1);
        options.map = "t4:mp_yard";
    }

    // Holds the use key until the bomb is planted, or no longer. Gives each thing that the hands did, once.
    std::vector<std::string> work(const ScriptedClient& client, bool plants) {
        const server::HostedMatch& own = *client.map;
        own.armoury().hurry();
        own.armoury().dress([] {});
        std::vector<std::string> steps;
        const auto watch = [&] {
            const auto cue = scene::workCue(*client.shown->ownView(client.slot()), client.shown->match,
                                            own.level(), own.content().library());
            if (!cue) return;
            const std::string step = fmt::format(
                "{} {}",
                cue->action == scene::HandAction::Raise  ? "raise"
                : cue->action == scene::HandAction::Idle ? "hold"
                                                         : "drop",
                cue->bombCase != nullptr ? cue->bombCase->gunModel : own.level().weapons[cue->weapon].name);
            if (steps.empty() || steps.back() != step) steps.push_back(step);
        };
        client.connection().controls(0).press(input::Action::Use);
        EXPECT_TRUE(runUntil([&] {
            watch();
            return (client.shown->match.bomb.state == sim::BombState::Planted) == plants;
        }));
        client.connection().controls(0).release(input::Action::Use);
        return steps;
    }

    void plantAndDefuse(sim::Mode mode) {
        options.mode = mode;
        options.startingClass = "ak47 usp";
        const ScriptedClient* planter = &join("One");
        const ScriptedClient& second = call(visitor("Two"));
        const sim::MatchState& state = server().world().match;
        ASSERT_TRUE(runUntil([&] { return second.isAlive() && planter->isAlive() && state.inPlay(); }));
        const ScriptedClient* defuser = &second;
        if (mode == sim::Mode::SearchAndDestroy && player(second).team == state.attackers)
            std::swap(planter, defuser);
        const sim::Team defenders = player(*defuser).team;
        const auto site = std::ranges::find(state.sites, defenders, &sim::Objective::owner);
        ASSERT_NE(site, state.sites.end());
        const Vec2 spot = Vec2{site->origin} + Vec2{-52, 0};

        place(*planter, Vec2{state.bomb.origin});
        ASSERT_TRUE(runUntil([&] { return state.bomb.state == sim::BombState::Carried; }));
        place(*planter, spot);
        planted = work(*planter, true);
        place(*planter, spot + Vec2{-80, 0});
        place(*defuser, spot);
        defused = work(*defuser, false);
    }

    std::vector<std::string> planted;
    std::vector<std::string> defused;
};

TEST_F(BombCases, AreWorldAtWarsOwnForPlantingAndForDefusingOnItsMaps) {
    installWorldAtWar("charge", "pliers");
    plantAndDefuse(sim::Mode::SearchAndDestroy);
    EXPECT_THAT(planted, ElementsAre("drop ak47_mp", "raise t4:charge", "hold t4:charge", "drop t4:charge"));
    EXPECT_THAT(defused, ElementsAre("drop ak47_mp", "raise t4:pliers", "hold t4:pliers", "drop t4:pliers"));
}

// Sabotage's 2.5 s are less than that case takes to come and go.
TEST_F(BombCases, AreHurriedInSabotageAndOursWhereAModelIsMissing) {
    installWorldAtWar("charge", "lost");
    plantAndDefuse(sim::Mode::Sabotage);
    EXPECT_THAT(planted, ElementsAre("drop ak47_mp", "raise t4:charge", "drop t4:charge"));
    EXPECT_THAT(defused, ElementsAre("drop ak47_mp", "raise viewmodel_briefcase_bomb_mp",
                                     "hold viewmodel_briefcase_bomb_mp", "drop viewmodel_briefcase_bomb_mp"));
}

TEST_F(BombCases, AreLeftOutOfAClassThatAClientSends) {
    installWorldAtWar("charge", "pliers");
    const ScriptedClient& client = join("One");
    const std::string name = "t4:briefcase_bomb_mp";
    match->armoury().fetch(name);
    ASSERT_TRUE(runUntil([&] { return client.map->armoury().holds(name); }));
    const auto isTaken = [&](std::string_view equipment) {
        const sim::Loadout wish{.primary = 0,
                                .equipment = sim::findWeapon(match->level().weapons, equipment)};
        EXPECT_EQ(sim::faultOf(wish, match->level().weapons), "");
        client.connection().wishes(0).loadout = wish;
        run(0.5);
        return server().world().players[client.slot()].loadout == wish;
    };
    EXPECT_FALSE(isTaken(name));
    EXPECT_TRUE(isTaken("c4_mp"));
}

TEST_F(BombCases, LeaveTheHandsEmptyWhereNoLayerHasOne) {
    start();
    sim::OwnView own{.workDone = 0.5F};
    own.state.working = true;
    own.state.weapon.held().weapon = 0;
    EXPECT_TRUE(scene::workCue(own, {}, match->level(), assets::Library{}).value().stowed);
}

}  // namespace
}  // namespace oiw::test
