#include "anim/player_script.h"

#include <algorithm>

namespace oiw::anim {
namespace {

using Condition = PlayerScript::Condition;
using Move = PlayerScript::Move;

// Black Ops has one block for each pace, and asks for the stance and the direction. Returns the block's name.
std::string_view askByStance(std::string_view block, Situation& situation) {
    const std::string moveType = situation["movetype"];
    const auto has = [&](std::string_view part) { return moveType.find(part) != std::string::npos; };
    const std::string sideways = situation["strafing"];
    situation["stance"] = has("prone") ? "prone" : has("cr") ? "crouch" : "stand";
    situation["movestatus"] = has("walk") ? "walk" : has("run") || has("sprint") ? "run" : "stationary";
    if (situation["movestatus"] != "stationary")
        situation["direction"] = has("bk")                                   ? "backward"
                                 : sideways == "left" || sideways == "right" ? sideways
                                                                             : "forward";
    for (const std::string_view pace : {"idle", "walk", "run"}) {
        if (block.starts_with(pace)) return pace;
    }
    constexpr std::string_view flinch = "flinch_";
    if (!block.starts_with(flinch)) return block;
    const std::string_view way = block.substr(flinch.size());
    situation["dmgdirection"] = way == "forward" ? "front" : way == "backward" ? "back" : way;
    return "flinch";
}

// Modern Warfare 2 has Last Stand as a way of moving, and knows a weapon by its animation type alone.
std::string_view askByType(std::string_view block, Situation& situation) {
    if (std::string& type = situation["playeranimtype"]; type == "default") {
        const std::string& kind = situation["weaponclass"];
        type = kind == "rifle" || kind == "spread" ? "autorifle" : kind;
    }
    if (situation["perk"] != "laststand") return block;
    situation["movetype"] = "idlelaststand";
    return block.starts_with("idle") ? "idlelaststand" : block;
}

std::span<const Move> firstThatHolds(const PlayerScript& script, std::string_view block,
                                     const Situation& situation) {
    const auto holds = [&](const Condition& condition) {
        const auto fact = situation.find(condition.subject);
        return fact != situation.end() && condition.admits(fact->second);
    };
    const auto choices = script.blocks.find(block);
    if (choices == script.blocks.end()) return {};
    for (const PlayerScript::Choice& choice : choices->second) {
        if (std::ranges::all_of(choice.conditions, holds)) return choice.moves;
    }
    return {};
}

}  // namespace

std::span<const Move> PlayerScript::choose(std::string_view block, const Situation& situation) const {
    // Each dialect is known by a block that only it has.
    const bool byStance = blocks.contains("shuffle") && !blocks.contains("idlecr");
    if (!byStance && !blocks.contains("idlelaststand")) return firstThatHolds(*this, block, situation);
    Situation asked = situation;
    const std::string_view its = byStance ? askByStance(block, asked) : askByType(block, asked);
    return firstThatHolds(*this, its, asked);
}

}  // namespace oiw::anim
