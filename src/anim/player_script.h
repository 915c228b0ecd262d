// mp/playeranim.script, which says what a body plays as it moves and acts.
//
//     DEFINES
//     set movetype low = idlecr AND runcr              // AND lists alternatives, and NOT exceptions
//     ANIMATIONS
//     STATE COMBAT { run { weaponclass pistol, strafing left { both pb_x blendtime 50 } default { ... } } }
//     EVENTS
//     reload { movetype low { torso pt_y } }
//
// All words are kept in lower case. Mods add their own, so none is refused for being unknown.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace oiw::anim {

// What is true of a player, such as {"weaponclass", "pistol"}. A flag such as "firing" has an empty value.
using Situation = std::map<std::string, std::string, std::less<>>;

struct PlayerScript {
    struct Condition {
        std::string subject;
        bool anyValue = false;
        std::set<std::string> values;
        std::set<std::string> exceptions;

        bool admits(const std::string& value) const {
            return (anyValue || values.contains(value)) && !exceptions.contains(value);
        }
    };

    struct Move {
        enum class Part : uint8_t { Both, Legs, Torso, Turret };

        Part part = Part::Both;
        std::string animation;
        int durationMs = 0;  // 0 where the script gives none
        int blendMs = 0;
        int line = 0;
    };

    struct Choice {
        std::vector<Condition> conditions;
        std::vector<Move> moves;  // one of them is played
    };

    // The moves of the first choice whose conditions hold, for a way of moving or an event. There may be
    // none.
    std::span<const Move> choose(std::string_view block, const Situation& situation) const;

    std::map<std::string, std::vector<Choice>, std::less<>> blocks;
};

inline constexpr size_t maxPlayerScriptSize = size_t{1} << 20;

// Errors name `sourceName` and the line.
PlayerScript parsePlayerScript(std::string_view text, std::string_view sourceName);

}  // namespace oiw::anim
