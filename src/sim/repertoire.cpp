#include "sim/repertoire.h"

#include <algorithm>

#include "assets/text_assets.h"
#include "assets/weapon_fields.h"
#include "base/log.h"
#include "base/text.h"
#include "sim/asset_names.h"

namespace oiw::sim {

anim::PlayerScript loadPlayerScript(const assets::Library& library, assets::Family family) {
    for (const assets::Family tried : {family, assets::Family::BasePack}) {
        const auto* file = library.find<assets::RawFile>(names::playerScript, tried);
        try {
            if (file != nullptr)
                return anim::parsePlayerScript(base::asText(file->content.bytes()), file->name);
        } catch (const base::Error& error) {
            base::logWarning("{}; going on without it", error.what());
        }
    }
    library.noteMissing("rawfile", names::playerScript);
    return {};
}

Director::Director(const anim::PlayerScript& script, const assets::Weapon& weapon)
    : script_{script},
      armed_{{"playeranimtype", base::toLower(weapon.playerAnimationType)},
             {"weaponclass", std::string{wordOf(weapon.weaponClass)}}} {}

std::string_view Director::animation(std::string_view block, std::string_view moveType, bool aimed,
                                     std::string_view strafing, size_t variant) const {
    anim::Situation situation = armed_;
    situation["movetype"] = moveType;
    situation["weapon_position"] = aimed ? "ads" : "hip";
    situation["strafing"] = strafing;
    const auto moves = script_.choose(block, situation);
    if (moves.empty()) return "";
    // A turret's is a tree of aiming poses, and no animation.
    const anim::PlayerScript::Move& move = moves[variant % moves.size()];
    return move.part == anim::PlayerScript::Move::Part::Turret ? "" : std::string_view{move.animation};
}

Director Director::with(const std::string& subject, std::string_view value) const {
    Director changed = *this;
    changed.armed_[subject] = value;
    return changed;
}

Repertoire Director::repertoire(const ClipSource& clipOf) const {
    constexpr std::array<std::string_view, 3> stillMoveTypes{"idle", "idlecr", "idleprone"};
    constexpr std::array<std::array<std::string_view, 2>, 3> movingMoveTypes{
        {{"run", "walk"}, {"runcr", "walkcr"}, {"walkprone", "walkprone"}}};
    const Director downed = with("perk", "laststand");
    const auto whileDowned = [&](std::string_view block) {
        return clipOf(downed.animation(block, "idleprone"));
    };
    const auto state = [&](std::string_view name) { return clipOf(animation(name, name)); };
    Repertoire all{.sprint = state("sprint"),
                   .standingJump = clipOf(animation("jump", "idle")),
                   .runningJump = clipOf(animation("jump", "run")),
                   .landing = clipOf(animation("land", "idle")),
                   .runningDeath = clipOf(animation("death", "run")),
                   .climbs = {state("climbup"), state("climbdown")},
                   .flinches = {state("flinch_forward"), state("flinch_backward"), state("flinch_left"),
                                state("flinch_right")},
                   .downed = {whileDowned("idleprone"), whileDowned("fireweapon"), whileDowned("reload"),
                              whileDowned("death")}};
    for (size_t index = 0; index < all.mantles.size(); ++index)
        all.mantles[index] = clipOf(names::mantles[index]);
    for (size_t index = 0; index < all.stances.size(); ++index) {
        Repertoire::Stance& stance = all.stances[index];
        const std::string_view still = stillMoveTypes[index];
        stance.reload = clipOf(animation("reload", still));
        stance.knife = clipOf(animation("knife_melee", still));
        stance.lunge = clipOf(animation("knife_melee_charge", still));
        stance.switching = clipOf(animation("dropweapon", still));
        stance.mounted = clipOf(with("mounted", "mg42").animation(still, still, true));
        for (size_t variant = 0; variant < stance.deaths.size(); ++variant)
            stance.deaths[variant] = clipOf(animation("death", still, false, "not", variant));
        for (const bool aimed : {false, true}) {
            const std::string forward{movingMoveTypes[index][aimed ? 1 : 0]};
            const auto going = [&](const std::string& way, std::string_view strafing) {
                return clipOf(animation(way, way, aimed, strafing));
            };
            stance.walks[aimed ? 1 : 0] = {clipOf(animation(still, still, aimed)),
                                           {going(forward, "not"), going(forward + "bk", "not"),
                                            going(forward, "left"), going(forward, "right")},
                                           clipOf(animation("fireweapon", still, aimed))};
        }
    }
    return all;
}

bool Director::calls(std::string_view animation) const {
    const auto mayHold = [&](const anim::PlayerScript::Condition& condition) {
        const auto fact = armed_.find(condition.subject);
        return fact == armed_.end() || condition.admits(fact->second);
    };
    for (const auto& [block, choices] : script_.blocks) {
        for (const auto& [conditions, moves] : choices) {
            if (std::ranges::count(moves, animation, &anim::PlayerScript::Move::animation) != 0 &&
                std::ranges::all_of(conditions, mayHold))
                return true;
        }
    }
    return false;
}

}  // namespace oiw::sim
