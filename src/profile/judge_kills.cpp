// The challenges that a kill counts for.
#include <algorithm>

#include "profile/judge.h"
#include "sim/rules.h"

namespace oiw::profile {
namespace {

namespace fact = sim::fact;
using Role = Arm::Role;

bool hasFact(const sim::Event& kill, uint32_t bit) {
    return (kill.facts & bit) != 0;
}

// Of a side of four or more.
bool holdsWholeSide(const auto& victims, const sim::Event& kill, const sim::Snapshot& now) {
    int enemies = 0;
    for (const sim::PlayerView& player : now.players) {
        if (!now.areEnemies(kill.actor, player.slot)) continue;
        if (!victims[player.slot]) return false;
        ++enemies;
    }
    return enemies >= 4 && sim::rulesOf(now.match.mode).facts().hasTeams;
}

bool isBestEnemy(const sim::Event& kill, const sim::Snapshot& now) {
    const sim::PlayerView* victim = now.player(kill.target);
    const int least = sim::rulesOf(now.match.mode).facts().hasTeams ? 6 : 4;
    return victim != nullptr && victim->score.points > 0 &&
           std::ranges::count(now.players, false, &sim::PlayerView::spectator) >= least &&
           std::ranges::none_of(now.players, [&](const sim::PlayerView& other) {
               return now.areEnemies(kill.actor, other.slot) && other.score.points > victim->score.points;
           });
}

}  // namespace

void Judge::countIf(bool holds, std::string_view challenge) {
    if (holds) profile_.advance(challenge);
}

void Judge::wounded(const sim::Event& blow) {
    if (blow.cause == sim::DamageCause::Bullet && arms_[blow.weapon].role == Role::Primary)
        woundedByPrimary_[blow.target] = true;
}

void Judge::noteDeath(const sim::Event& kill) {
    woundedByPrimary_[kill.target] = false;
    lastKiller_ = hasFact(kill, fact::friendly) || kill.actor == kill.target ? sim::nobody : kill.actor;
}

void Judge::killed(const sim::Event& kill, const sim::Snapshot& now, bool inLife) {
    const Arm arm = arms_[kill.weapon];
    if (kill.cause == sim::DamageCause::Bullet) {
        judgeBullet(kill, arm);
    } else if (kill.cause == sim::DamageCause::Blast) {
        judgeBlast(kill, arm);
    } else {
        judgeOtherMeans(kill, arm);
    }
    judgeVictim(kill, now);
    if (inLife) judgeLife(kill, now);
    lastKill_ = kill;
}

bool Judge::isSecondOfItsKind(const sim::Event& kill) {
    return kill.tick == lastKill_.tick && kill.cause == lastKill_.cause && kill.weapon == lastKill_.weapon &&
           kill.thing == lastKill_.thing && lastKill_.actor != sim::nobody;
}

void Judge::judgeBullet(const sim::Event& kill, const Arm& arm) {
    const bool sniper = arm.isOfGroup("weapon_sniper");
    constexpr std::string_view groupPrefix = "weapon_";
    if (arm.item != nullptr && arm.item->group.starts_with(groupPrefix)) {
        profile_.advance("ch_marksman_" + arm.item->reference);
        countIf(kill.isHeadshot(), "ch_expert_" + arm.item->reference);
        countIf(kill.isHeadshot(), "ch_expert_" + arm.item->group.substr(groupPrefix.size()));
    }
    constexpr auto byFact = std::to_array<std::pair<uint32_t, std::string_view>>({
        {fact::crouched, "ch_crouchshot"},
        {fact::prone, "ch_proneshot"},
        {fact::downed, "ch_laststandvet"},
        {fact::secondInAir, "ch_airborne"},
        {fact::flashed, "ch_blindfire"},
        {fact::stunned, "ch_slowbutsure"},
        {fact::targetInAir, "ch_hardlanding"},
        {fact::targetFlashed, "ch_flashbangvet"},
        {fact::targetStunned, "ch_concussionvet"},
        {fact::targetsOwnWeapon, "ch_cruelty"},
    });
    for (const auto& [bit, challenge] : byFact) countIf(hasFact(kill, bit), challenge);
    countIf(sniper && hasFact(kill, fact::prone), "ch_invisible");
    countIf(sniper && isSecondOfItsKind(kill), "ch_collateraldamage");
    countIf(kill.pierced, "ch_xrayvision");
    countIf(arm.silenced, "ch_stealth");
    countIf(arm.role == Role::Pistol && woundedByPrimary_[kill.target], "ch_fastswap");
}

void Judge::judgeBlast(const sim::Event& kill, const Arm& arm) {
    const bool second = isSecondOfItsKind(kill);
    switch (arm.role) {
    case Role::Martyrdom: profile_.advance("ch_martyrdomvet"); [[fallthrough]];
    case Role::Frag:
        profile_.advance("ch_grenadekill");
        countIf(second, "ch_multifrag");
        countIf(hasFact(kill, fact::cooked), "ch_masterchef");
        countIf(hasFact(kill, fact::neverThrown), "ch_miserylovescompany");
        countIf(hasFact(kill, fact::thrownBack), "ch_hotpotato");
        break;
    case Role::C4:
    case Role::Claymore: {
        const bool claymore = arm.role == Role::Claymore;
        countIf(claymore, "ch_claymoreshot");
        countIf(second, claymore ? "ch_multiclaymore" : "ch_multic4");
        countIf(hasFact(kill, fact::enemysCharge), claymore ? "ch_counterclaymore" : "ch_counterc4");
        countIf(hasFact(kill, fact::targetsOwnWeapon), "ch_returntosender");
        countIf(hasFact(kill, fact::shotThroughWall), "ch_howthe");
        countIf(hasFact(kill, fact::chained), "ch_dominos");
        break;
    }
    case Role::Rocket: countIf(second, "ch_multirpg"); break;
    case Role::Launcher: countIf(hasFact(kill, fact::targetsOwnWeapon), "ch_cruelty"); break;
    case Role::Airstrike:
        profile_.advance("ch_airstrikevet");
        countIf(++airstrikeKills_ == 5, "ch_carpetbomb");
        break;
    default: break;
    }
}

void Judge::judgeOtherMeans(const sim::Event& kill, const Arm& arm) {
    using enum sim::DamageCause;
    countIf(kill.cause == Knife, "ch_knifevet");
    countIf(kill.cause == Knife && hasFact(kill, fact::fromBehind), "ch_backstabber");
    countIf(kill.cause == Helicopter, "ch_choppervet");
    countIf(hasFact(kill, fact::car), "ch_carbomb");
    countIf(hasFact(kill, fact::barrel), "ch_redbarrelsurprise");
    if (kill.cause != Impact) return;
    countIf(arm.role == Role::Frag || arm.role == Role::Martyrdom, "ch_thinkfast");
    countIf(arm.role == Role::Stun, "ch_thinkfastconcussion");
    countIf(arm.role == Role::Flash, "ch_thinkfastflash");
    countIf(arm.role == Role::Launcher, "ch_ouch");
}

void Judge::judgeVictim(const sim::Event& kill, const sim::Snapshot& now) {
    countIf(hasFact(kill, fact::targetHasBomb), "ch_bombdown");
    countIf(hasFact(kill, fact::targetPlanting), "ch_bombplanter");
    countIf(hasFact(kill, fact::targetDefusing), "ch_bombdefender");
    countIf(++killsOf_[kill.target] == 5, "ch_rival");
    countIf(isBestEnemy(kill, now) && ++killsOfBest_ == 10, "ch_countermvp");
    countIf(holdsWholeSide(victims_.set(kill.target), kill, now), "ch_tangodown");
}

void Judge::judgeLife(const sim::Event& kill, const sim::Snapshot& now) {
    const bool mounted = kill.cause == sim::DamageCause::Bullet && hasFact(kill, fact::mounted);
    life_.killsNearDeath = hasFact(kill, fact::nearDeath) ? life_.killsNearDeath + 1 : 0;
    countIf(life_.killsNearDeath == 3, "ch_thebrink");
    countIf(++life_.kills == 10, "ch_fearless");
    countIf(kill.cause == sim::DamageCause::Knife && ++life_.knifings == 3, "ch_slasher");
    countIf(mounted && ++life_.mountedKills == 5, "ch_mgmaster");
    countIf(holdsWholeSide(life_.victims.set(kill.target), kill, now), "ch_extremecruelty");
}

}  // namespace oiw::profile
