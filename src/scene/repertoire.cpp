#include "scene/repertoire.h"

#include <algorithm>

#include "assets/text_assets.h"
#include "assets/weapon_fields.h"
#include "base/log.h"
#include "base/text.h"
#include "scene/asset_names.h"

namespace oiw::scene {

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
    return moves.empty() ? "" : std::string_view{moves[variant % moves.size()].animation};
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

}  // namespace oiw::scene
