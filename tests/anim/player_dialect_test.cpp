// The later games' mp/playeranim.script, asked in CoD4's words.
#include <gtest/gtest.h>

#include "anim/player_script.h"

namespace oiw::anim {
namespace {

std::string firstMove(const PlayerScript& script, const std::string& block, Situation situation = {}) {
    situation.try_emplace("movetype", block);
    const auto moves = script.choose(block, situation);
    return moves.empty() ? "" : moves.front().animation;
}

TEST(PlayerDialects, WorldAtWarsVehiclesArePassedOver) {
    const PlayerScript script = parsePlayerScript(R"(
        #IF level_name a OR b
        #ADD_VEHICLE t34 tank drivers 1
        #END_IF
        STATE COMBAT { idle {
        #FOR_ALL_VEHICLES
            vehicle_name %vehicle_name { both %vehicle_name + Gunner_aim turretanim }
        #END_FOR_ALL_VEHICLES
            default { both stand } } })",
                                                  "test");
    EXPECT_EQ(firstMove(script, "idle"), "stand");
}

TEST(PlayerDialects, BlackOpsAsksForStanceAndDirection) {
    const PlayerScript script = parsePlayerScript(R"(
        set movestatus moving = walk AND run
        STATE COMBAT {
            idle { stance prone { both lie } stance crouch { both squat grenadeAnim } default { both stand } }
            shuffle { direction backward, { both shuffle } }
            run { stance crouch, direction backward { both creep_back animrate 1.5 }
                  direction left { both left } direction forward { both run } } }
        jump { movestatus moving { legs leap blendouttime 5 } default { legs hop } }
        reload { stance prone { torso fumble weaponTimeScale allowMovementInterrupt } }
        flinch { dmgDirection back { torso arch } dmgDirection front { torso fold } }
        forceload { head face })",
                                                  "test");
    for (const auto& [block, animation] : {std::pair{"idle", "stand"},
                                           {"idlecr", "squat"},
                                           {"idleprone", "lie"},
                                           {"run", "run"},
                                           {"runcrbk", "creep_back"},
                                           {"flinch_forward", "fold"},
                                           {"flinch_backward", "arch"}})
        EXPECT_EQ(firstMove(script, block), animation) << block;
    EXPECT_EQ(firstMove(script, "run", {{"strafing", "left"}}), "left");
    EXPECT_EQ(firstMove(script, "jump", {{"movetype", "run"}}), "leap");
    EXPECT_EQ(firstMove(script, "jump", {{"movetype", "idle"}}), "hop");
    EXPECT_EQ(firstMove(script, "reload", {{"movetype", "idleprone"}}), "fumble");
}

TEST(PlayerDialects, ModernWarfare2HasLastStandAsAWayOfMoving) {
    const PlayerScript script = parsePlayerScript(R"(
        STATE COMBAT { idleprone { playerAnimType pistol { both short } default { both lie } }
                       idlelaststand { default { both down } } }
        reload { movetype idlelaststand { torso fumble } })",
                                                  "test");
    EXPECT_EQ(firstMove(script, "idleprone"), "lie");
    EXPECT_EQ(firstMove(script, "idleprone", {{"perk", "laststand"}}), "down");
    EXPECT_EQ(firstMove(script, "reload", {{"perk", "laststand"}, {"movetype", "idleprone"}}), "fumble");
    // Black Ops' pistols have no type of their own.
    EXPECT_EQ(firstMove(script, "idleprone", {{"playeranimtype", "default"}, {"weaponclass", "pistol"}}),
              "short");
}

}  // namespace
}  // namespace oiw::anim
