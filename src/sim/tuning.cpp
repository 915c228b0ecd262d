#include "sim/tuning.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace oiw::sim {

std::span<const TuningField> tuningFields() {
    using T = Tuning;
    static constexpr auto fields = std::to_array<TuningField>({
        {"g_speed", &T::speed, 1, 2000, "The running speed"},
        {"g_gravity", &T::gravity, 1, 10000, "Gravity"},
        {"friction", &T::friction, 0, 100, "The ground's friction"},
        {"stopspeed", &T::stopSpeed, 0, 1000, "Slower players brake as if they went this fast"},
        {"player_backSpeedScale", &T::backScale, 0, 20, "Scales the speed backward"},
        {"player_strafeSpeedScale", &T::strafeScale, 0, 20, "Scales the speed sideways"},
        {"g_roundVelocity", &T::roundsVelocity, 0, 1, "Rounds velocity each tick, as CoD4 does at 125 fps"},
        {"player_sprintSpeedScale", &T::sprintScale, 0, 5, "Scales the speed of a sprint"},
        {"player_sprintStrafeSpeedScale", &T::sprintStrafeScale, 0, 5, "Scales a sprint's sideways part"},
        {"player_sprintTime", &T::sprintTime, 0, 12.8F, "The seconds that a sprint lasts"},
        {"player_sprintMinTime", &T::shortestSprint, 0, 12.8F, "The seconds that must be left to start one"},
        {"jump_height", &T::jumpHeight, 0, 1000, "The height of a jump"},
        {"jump_stepSize", &T::jumpStepHeight, 0, 64, "The step that can be taken during a jump"},
        {"jump_slowdownEnable", &T::jumpSlowdown, 0, 1, "Slows players who land from a jump"},
        {"jump_ladderPushVel", &T::ladderPush, 0, 1024, "The speed of a jump off a ladder"},
        {"jump_spreadAdd", &T::jumpSpread, 0, 512, "The 255ths of the hip spread that a jump adds"},
        {"bg_fallDamageMinHeight", &T::harmlessFall, 1, 1e9F, "Falls hurt from this height"},
        {"bg_fallDamageMaxHeight", &T::fatalFall, 1, 1e9F, "Falls kill from this height"},
        {"mantle_enable", &T::mantles, 0, 1, "Allows mantling"},
        {"mantle_check_range", &T::mantleRange, 0, 128, "The reach of a mantle"},
        {"mantle_check_angle", &T::mantleAngle, 0, 180, "How far from facing a ledge a player may look"},
        {"player_meleeRange", &T::meleeRange, 0, 1000, "The reach of the knife"},
        {"aim_automelee_range", &T::lungeRange, 0, 255, "The reach of a lunge"},
        {"player_meleeChargeFriction", &T::lungeFriction, 1, 5000, "How fast a lunge slows"},
        {"player_burstFireCooldown", &T::burstCooldown, 0, 60, "The seconds between bursts"},
        {"player_breath_hold_time", &T::breathTime, 0, 20, "The seconds that a breath can be held"},
        {"player_breath_gasp_time", &T::gaspTime, 0, 20, "The seconds that holding it too long costs"},
        {"player_breath_gasp_scale", &T::gaspScale, 0, 50, "Scales a scope's sway when out of breath"},
        {"bg_viewKickScale", &T::flinchScale, 0, 10, "How much damage jolts the view"},
        {"player_throwbackInnerRadius", &T::throwBackRadius, 0, 1000, "The reach for a live grenade"},
        {"scr_flash_time", &T::flashTime, 0, 30, "The most seconds that a flashbang blinds"},
        {"scr_player_healthregentime", &T::regenerationDelay, -1, 60,
         "The seconds until healing, or 0 for none; -1 is 5, and none in Hardcore"},
        {"g_allowBodycam", &T::allowsBodycam, 0, 1, "Allows Bodycam's way of shooting and moving"},
        {"perk_bulletDamage", &T::stoppingPower, 0, 1000, "The percentage that Stopping Power adds"},
        {"perk_armorVest", &T::juggernaut, 0, 100, "The percentage that Juggernaut lets through"},
        {"perk_explosiveDamage", &T::sonicBoom, 0, 1000, "The percentage that Sonic Boom adds"},
        {"perk_weapSpreadMultiplier", &T::steadyAim, 0, 1, "Scales the hip spread with Steady Aim"},
        {"perk_weapReloadMultiplier", &T::sleightOfHand, 0, 1, "Scales reload times with Sleight of Hand"},
        {"perk_weapRateMultiplier", &T::doubleTap, 0, 1, "Scales fire times with Double Tap"},
        {"perk_sprintMultiplier", &T::extremeConditioning, 0, 5, "Scales sprints with Extreme Conditioning"},
        {"perk_bulletPenetrationMultiplier", &T::deepImpact, 0, 30, "Scales penetration with Deep Impact"},
        {"perk_extraBreath", &T::ironLungs, 0, 20, "The seconds of breath that Iron Lungs adds"},
        {"scr_laststand_time", &T::lastStandTime, 0, 60, "The seconds that Last Stand lasts"},
        {"scr_player_maxhealth", &T::health, -1, 1000, "Full health; -1 is 100, and 30 in Hardcore"},
        {"scr_team_fftype", &T::friendlyFire, -1, 3,
         "Friendly fire: 0 none, 1 on, 2 reflected, 3 shared; -1 is 0, and 1 in Hardcore"},
        {"scr_game_allowkillcam", &T::killcam, -1, 1, "Shows killcams; -1 is 1, and 0 in Hardcore"},
        {"scr_hardcore", &T::hardcore, 0, 1, "Plays Hardcore"},
        {"scr_game_matchstarttime", &T::countdown, 0, 60, "The seconds of the countdown before each round"},
        {"scr_teambalance", &T::balancesTeams, 0, 1, "Moves the dead from a side that has two more players"},
        {"scr_dom_capturetime", &T::flagTime, 0, 600, "The seconds to take a flag"},
        {"scr_dom_scoreinterval", &T::flagInterval, 1, 600, "The seconds between a flag's points"},
        {"scr_sd_planttime", &T::searchPlantTime, 0, 60, "The seconds to plant in Search and Destroy"},
        {"scr_sd_defusetime", &T::searchDefuseTime, 0, 60, "The seconds to defuse there"},
        {"scr_sd_bombtimer", &T::searchFuseTime, 1, 600, "The seconds of its fuse"},
        {"scr_sab_planttime", &T::sabotagePlantTime, 0, 60, "The seconds to plant in Sabotage"},
        {"scr_sab_defusetime", &T::sabotageDefuseTime, 0, 60, "The seconds to defuse there"},
        {"scr_sab_bombtimer", &T::sabotageFuseTime, 1, 600, "The seconds of its fuse"},
        {"scr_koth_capturetime", &T::headquartersTakeTime, 0, 600, "The seconds to take a headquarters"},
        {"scr_koth_destroytime", &T::headquartersDestroyTime, 0, 600, "The seconds to destroy one"},
        {"scr_koth_autodestroytime", &T::headquartersOnlineTime, 0, 600,
         "The seconds that one stays online; 0 for no limit"},
        {"scr_game_hardpoints", &T::allowsStreaks, 0, 1, "Allows kill streaks"},
        {"scr_hardpoint_allowuav", &T::allowsUav, 0, 1, "Allows the UAV"},
        {"scr_hardpoint_allowartillery", &T::allowsAirstrike, 0, 1, "Allows the airstrike"},
        {"scr_hardpoint_allowhelicopter", &T::allowsHelicopter, 0, 1, "Allows the helicopter"},
        {"scr_heli_maxhealth", &T::helicopterHealth, 1, 100000, "The damage that brings a helicopter down"},
        {"scr_heli_armor", &T::helicopterArmour, 0, 100000,
         "The damage up to which bullets do 0.3 of theirs"},
        {"scr_team_teamkillpointloss", &T::punishesTeamKills, 0, 1, "A team kill costs a kill's points"},
    });
    static_assert(sizeof(Tuning) == fields.size() * sizeof(float));
    return fields;
}

Tuning legalTuning(Tuning tuning) {
    for (const TuningField& field : tuningFields()) {
        float& figure = tuning.*field.member;
        figure = std::isnan(figure) ? Tuning{}.*field.member : std::clamp(figure, field.low, field.high);
    }
    return tuning;
}

int fullHealth(const Tuning& tuning) {
    if (tuning.health >= 1) return static_cast<int>(tuning.health);
    return tuning.hardcore != 0 ? 30 : 100;
}

int regenerationDelayMs(const Tuning& tuning) {
    if (tuning.regenerationDelay >= 0) return toMs(tuning.regenerationDelay);
    return tuning.hardcore != 0 ? 0 : 5000;
}

FriendlyFire friendlyFire(const Tuning& tuning) {
    if (tuning.friendlyFire >= 0) return static_cast<FriendlyFire>(static_cast<int>(tuning.friendlyFire));
    return tuning.hardcore != 0 ? FriendlyFire::Hurts : FriendlyFire::Nothing;
}

bool allowsKillcam(const Tuning& tuning) {
    return tuning.killcam >= 0 ? tuning.killcam != 0 : tuning.hardcore == 0;
}

}  // namespace oiw::sim
