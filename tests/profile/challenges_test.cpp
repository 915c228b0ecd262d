// Each challenge, earned by the events of a match, beside something close that does not earn it.
#include <set>

#include "assets/text_assets.h"
#include "careers.h"
#include "install/content.h"
#include "support/corpus.h"

namespace oiw::profile {
namespace {

using Deed = std::function<void(Bout&)>;
using Blow = Bout::Blow;

struct Trial {
    std::string challenge;
    Deed earns;
    Deed misses;
    sim::Mode mode = sim::Mode::TeamDeathmatch;
};

Deed operator+(const Deed& first, const Deed& then) {
    return [=](Bout& bout) {
        first(bout);
        then(bout);
    };
}

Deed operator*(const Deed& deed, int times) {
    return times == 1 ? deed : deed + deed * (times - 1);
}

Deed kills(const Blow& blow = {}) {
    return [=](Bout& bout) { bout.kill(blow); };
}

Deed killsBy(uint32_t facts) {
    return kills({.facts = facts});
}

Deed blasts(const std::string& weapon, uint32_t facts = 0) {
    return kills({weapon, sim::DamageCause::Blast, facts});
}

Deed killsTwoAtOnce(const std::string& weapon, sim::DamageCause cause) {
    return [=](Bout& bout) {
        bout.deal({weapon, cause});
        bout.kill({.weapon = weapon, .cause = cause, .target = 3});
    };
}

Deed hears(sim::Notice notice, int points = 0) {
    return [=](Bout& bout) { bout.hear(notice, points); };
}

Deed calls(sim::Streak streak, sim::Slot caller = Bout::me) {
    return [=](Bout& bout) { bout.hear(sim::Notice::StreakCalled, 0, streak, caller); };
}

Deed friendGets(sim::Notice notice) {
    return [=](Bout& bout) { bout.hear(notice, 0, sim::Streak::None, 2); };
}

Deed waits(int seconds) {
    return [=](Bout& bout) { bout.wait(seconds); };
}

Deed scores(sim::Slot slot, int points) {
    return [=](Bout& bout) { bout.now.players[slot].score.points = points; };
}

Deed ends(sim::Team winner, sim::MatchEnd how = sim::MatchEnd::Score) {
    return [=](Bout& bout) { bout.end(winner, how); };
}

Deed dies() {
    return [](Bout& bout) { bout.die(); };
}

Deed restarts(sim::Slot players = 8) {
    return [=](Bout& bout) { bout.begin(players); };
}

void addGunTrials(std::vector<Trial>& trials) {
    for (const std::string_view word : base::words(
             "m16 ak47 m4 g3 g36c m14 mp44 mp5 skorpion uzi ak74u p90 saw rpd m60e4 winchester1200 m1014 "
             "m40a3 m21 dragunov remington700 barrett")) {
        const std::string gun{word};
        const Deed others = kills({.weapon = gun == "m4" ? "m40a3" : "m4", .head = true});
        if (gun != "mp44")
            trials.push_back(
                {"marksman_" + gun, kills({gun}), others + kills({gun, sim::DamageCause::Knife})});
        trials.push_back({"expert_" + gun, kills({.weapon = gun, .head = true}), others + kills({gun})});
    }
    for (const auto& [group, gun] :
         {std::pair{"assault", "g3_reflex"}, {"smg", "ak74u"}, {"lmg", "saw_grip"}})
        trials.push_back({std::string{"expert_"} + group, kills({.weapon = gun, .head = true}),
                          kills({gun}) + kills({.weapon = "m21", .head = true})});
}

void addBulletTrials(std::vector<Trial>& trials) {
    using namespace sim::fact;
    using enum sim::DamageCause;
    const auto byFact = [&](const char* challenge, uint32_t bit, uint32_t near) {
        trials.push_back({challenge, killsBy(bit), killsBy(near) + blasts("frag_grenade", bit)});
    };
    byFact("crouchshot", crouched, prone);
    byFact("proneshot", prone, crouched);
    byFact("laststandvet", downed, nearDeath);
    byFact("airborne", secondInAir, targetInAir);
    byFact("hardlanding", targetInAir, secondInAir);
    byFact("blindfire", flashed, targetFlashed);
    byFact("flashbangvet", targetFlashed, flashed);
    byFact("slowbutsure", stunned, targetStunned);
    byFact("concussionvet", targetStunned, stunned);
    const auto wounds = [](const char* weapon) {
        return kills({.weapon = weapon, .kind = sim::EventKind::Damage});
    };
    const Deed mounts = [](Bout& bout) { bout.now.players[0].carriage = sim::Carriage::Mounted; };
    const Deed dismounts = [](Bout& bout) { bout.now.players[0].carriage = sim::Carriage::Free; };
    const Deed gunsDown = kills({"saw_bipod_stand", Bullet, mounted});
    trials.insert(trials.end(),
                  {{"cruelty", killsBy(targetsOwnWeapon), kills() + blasts("c4", targetsOwnWeapon)},
                   {"invisible", kills({"m21", Bullet, prone}),
                    kills({"m14", Bullet, prone}) + kills({"m21", Bullet, crouched})},
                   {"xrayvision", kills({.pierced = true}),
                    kills({.pierced = true, .kind = sim::EventKind::Damage}) + kills()},
                   {"stealth", kills({"usp_silencer"}), kills({"usp"}) + kills({"usp_silencer", Knife})},
                   {"collateraldamage", killsTwoAtOnce("barrett", Bullet),
                    killsTwoAtOnce("rpd", Bullet) + kills({"barrett"}) * 2},
                   {"fastswap", wounds("m4") + kills({"usp"}),
                    wounds("usp") + kills({"usp"}) + wounds("m4") + kills({.actor = 2}) + kills({"usp"})},
                   {"mgmaster", mounts + gunsDown * 5,
                    mounts + gunsDown * 4 + dismounts + waits(1) + mounts + gunsDown}});
}

void addOtherKillTrials(std::vector<Trial>& trials) {
    using namespace sim::fact;
    using enum sim::DamageCause;
    for (const auto& [challenge, weapon] : {std::pair{"multifrag", "frag_grenade"},
                                            {"multirpg", "rpg"},
                                            {"multic4", "c4"},
                                            {"multiclaymore", "claymore"}})
        trials.push_back(
            {challenge, killsTwoAtOnce(weapon, Blast), blasts(weapon) * 2 + killsTwoAtOnce("gl_m16", Blast)});
    for (const auto& [challenge, weapon] : {std::pair{"thinkfast", "frag_grenade"},
                                            {"thinkfastconcussion", "concussion_grenade"},
                                            {"thinkfastflash", "flash_grenade"},
                                            {"ouch", "gl_m16"}})
        trials.push_back(
            {challenge, kills({weapon, Impact}), blasts(weapon) + kills({"smoke_grenade", Impact})});
    const Deed knifes = kills({.cause = Knife});
    const Deed strikes = calls(sim::Streak::Airstrike);
    trials.insert(
        trials.end(),
        {{"grenadekill", blasts("frag_grenade"), blasts("gl_m16") + blasts("frag_grenade", friendly)},
         {"masterchef", blasts("frag_grenade", cooked), blasts("frag_grenade")},
         {"hotpotato", blasts("frag_grenade", thrownBack), blasts("frag_grenade", cooked)},
         {"miserylovescompany", blasts("frag_grenade", neverThrown), blasts("frag_grenade_short")},
         {"martyrdomvet", blasts("frag_grenade_short"), blasts("frag_grenade", neverThrown)},
         {"claymoreshot", blasts("claymore"), blasts("c4")},
         {"counterclaymore", blasts("claymore", enemysCharge),
          blasts("claymore") + blasts("c4", enemysCharge)},
         {"counterc4", blasts("c4", enemysCharge), blasts("c4") + blasts("claymore", enemysCharge)},
         {"returntosender", blasts("c4", enemysCharge | targetsOwnWeapon),
          blasts("c4", enemysCharge) + killsBy(targetsOwnWeapon)},
         {"howthe", blasts("claymore", shotThroughWall),
          blasts("claymore", enemysCharge) + kills({.pierced = true})},
         {"dominos", blasts("c4", chained), blasts("c4", enemysCharge)},
         {"airstrikevet", blasts("artillery"), kills({"artillery", Hazard, car})},
         {"carpetbomb", strikes + blasts("artillery") * 5, (strikes + blasts("artillery") * 4) * 2},
         {"choppervet", kills({"cobra_20mm", Helicopter}), blasts("artillery")},
         {"carbomb", kills({"artillery", Hazard, car}), kills({"artillery", Hazard, barrel})},
         {"redbarrelsurprise", kills({"artillery", Hazard, barrel}), kills({"artillery", Hazard, car})},
         {"knifevet", knifes, kills({.cause = Knife, .target = Bout::me, .actor = 1})},
         {"backstabber", kills({.cause = Knife, .facts = fromBehind}), knifes + killsBy(fromBehind)},
         {"slasher", knifes * 3, knifes * 2 + kills() + dies() + knifes},
         {"bombdown", killsBy(targetHasBomb), killsBy(targetHasBomb | friendly)},
         {"bombplanter", killsBy(targetPlanting), killsBy(targetDefusing)},
         {"bombdefender", killsBy(targetDefusing), killsBy(targetPlanting)}});
}

void addRunTrials(std::vector<Trial>& trials) {
    using enum sim::Notice;
    using enum sim::Streak;
    const Deed three = kills() + kills({.target = 3}) + kills({.target = 5});
    const Deed fourth = kills({.target = 7});
    const Deed hurt = killsBy(sim::fact::nearDeath);
    trials.insert(
        trials.end(),
        {{"fearless", kills() * 10, kills() * 9 + dies() + kills()},
         {"thebrink", hurt * 3, hurt * 2 + kills() + hurt * 2 + hears(Recovered) + hurt},
         {"rival", kills() * 5, kills() * 4 + fourth + restarts() + kills()},
         {"tangodown", three + dies() + fourth, three * 2 + restarts(6) + three},
         {"extremecruelty", three + fourth, three + dies() + fourth},
         {"countermvp", scores(1, 50) + kills() * 10, scores(1, 50) + kills() * 9 + scores(7, 60) + kills()},
         {"invincible", hears(Recovered) * 5, hears(Recovered) * 4 + dies() + hears(Recovered)},
         {"survivalist", waits(300), waits(299) + dies() + waits(299)},
         {"assists", hears(Assist), hears(Points, 2)},
         {"hero", hears(Defused), hears(Planted) + friendGets(Defused)},
         {"flyswatter", hears(HelicopterDowned), hears(HelicopterHit) + friendGets(HelicopterDowned)},
         {"vandalism", hears(Wrecked), hears(Disarmed)},
         {"backdraft", hears(Disarmed), hears(Wrecked)},
         {"marathon", hears(Sprinted, 60000), hears(Landed, 60000)},
         {"basejump", hears(Landed, 181), hears(Landed, 179) + hears(Plunged, 400)},
         {"goodbye", hears(Plunged, 361), hears(Plunged, 359) + hears(Landed, 400)},
         {"uav", calls(Uav), calls(Uav, 2) + calls(Airstrike)},
         {"exposed", calls(Uav), calls(Uav, 2) + calls(Airstrike)},
         {"airstrike", calls(Airstrike), calls(Airstrike, 2) + calls(Helicopter)},
         {"chopper", calls(Helicopter), calls(Helicopter, 2) + calls(Uav)},
         {"nosecrets", calls(Uav) * 3, calls(Uav) * 2 + restarts() + calls(Uav)},
         {"afterburner", calls(Airstrike) * 2, calls(Airstrike) + restarts() + calls(Airstrike)},
         {"airsuperiority", calls(Helicopter) * 2, calls(Helicopter) + restarts() + calls(Helicopter)}});
}

void addMatchTrials(std::vector<Trial>& trials) {
    using enum sim::Mode;
    const Deed wins = ends(sim::Team::Allies);
    const Deed loses = ends(sim::Team::Axis);
    const Deed hard = [](Bout& bout) { bout.now.match.tuning.hardcore = 1; };
    const Deed soft = [](Bout& bout) { bout.now.match.tuning.hardcore = 0; };
    const auto winsRoundWith = [](const std::vector<sim::Slot>& fallen) -> Deed {
        return [=](Bout& bout) {
            for (const sim::Slot slot : fallen) bout.now.players[slot].alive = false;
            bout.now.match.roundEnd = sim::RoundEnd::Time;
            bout.now.match.winner = sim::Team::Allies;
            bout.tick();
        };
    };
    const Deed third = scores(1, 50) + scores(2, 40) + scores(0, 20);
    trials.insert(
        trials.end(),
        {{"teamplayer", wins, loses + restarts() + hard + wins + soft},
         {"teamplayer_hc", hard + wins, wins + restarts() + hard + loses},
         {"mvp_tdm", kills() + wins, kills() + scores(2, 20) + wins},
         {"mvp_thc", hard + kills() + wins, kills() + wins + restarts() + hard + kills() + loses},
         {"victor_sd", wins, loses, SearchAndDestroy},
         {"victor_sab", wins, loses, Sabotage},
         {"victor_dm", third + loses, third + scores(3, 30) + loses + restarts(3) + third + loses,
          FreeForAll},
         {"lastmanstanding", winsRoundWith({2, 4, 6}),
          winsRoundWith({2, 4}) + restarts() + winsRoundWith({0, 2, 4}), SearchAndDestroy},
         {"theedge", kills() + wins,
          kills() + kills({.actor = 2}) + wins + restarts() + kills() +
              ends(sim::Team::Allies, sim::MatchEnd::Time)},
         {"flawless", waits(301) + loses, waits(299) + wins + restarts() + waits(400) + dies() + wins},
         {"starplayer", kills() * 10 + dies() * 2 + loses,
          kills() * 9 + dies() * 2 + wins + restarts() + kills() * 4 + wins}});
}

std::vector<Trial> allTrials() {
    std::vector<Trial> trials;
    for (const auto add : {addGunTrials, addBulletTrials, addOtherKillTrials, addRunTrials, addMatchTrials})
        add(trials);
    return trials;
}

TEST(Challenges, AreEachEarnedToTheLastStageAndNotByANearMiss) {
    std::set<std::string> tried;
    for (const Trial& trial : allTrials()) {
        const std::string reference = "ch_" + trial.challenge;
        SCOPED_TRACE(reference);
        tried.insert(reference);
        Bout bout{trial.mode};
        trial.misses(bout);
        EXPECT_EQ(bout.standing(reference).progress, 0);

        const Challenge& challenge = *bout.profile.tables().challenge(reference);
        const int step = trial.challenge == "marathon" ? 60000 : 1;
        for (int done = step; done < challenge.stages.back().target + step; done += step) {
            (restarts() + trial.earns)(bout);
            const Standing standing = bout.standing(reference);
            ASSERT_EQ(standing.progress, std::min(done, challenge.stages.back().target));
            ASSERT_EQ(standing.stagesDone, std::ranges::count_if(challenge.stages, [&](const Stage& stage) {
                          return stage.target <= done;
                      }));
        }
    }
    for (const Challenge& challenge : packTables()->challenges)
        EXPECT_TRUE(tried.contains(challenge.reference)) << challenge.reference;
}

TEST(Challenges, AreAllThatARealModsScriptCounts) {
    SKIP_WITHOUT_CORPUS();
    base::Jobs jobs;
    const install::Content content{
        {.mod = (test::corpusFolder() / "mods/leetmod").string(), .install = std::nullopt}, jobs};
    const auto* file = content.library().find<assets::RawFile>("maps/mp/gametypes/_missions.gsc");
    ASSERT_NE(file, nullptr);
    const Tables tables = readTables(content.library());
    const std::string_view script = base::asText(file->content.bytes());
    std::set<std::string_view> named;
    for (const std::string_view line : base::split(script, '\n')) {
        if (line.find("processChallenge( \"") == std::string_view::npos) continue;
        const std::string_view name = base::split(line, '"')[1];
        named.insert(name.substr(0, name.find_last_not_of('_') + 1));
    }
    EXPECT_EQ(named.size(), 126U);
    for (const std::string_view name : named) EXPECT_NE(tables.challenge(name), nullptr) << name;
}

}  // namespace
}  // namespace oiw::profile
