// The animations of a body that holds one kind of weapon, as mp/playeranim.script chooses them.
#pragma once

#include <array>
#include <functional>

#include "anim/clip.h"
#include "anim/player_script.h"
#include "assets/library.h"
#include "assets/weapon.h"

namespace oiw::sim {

// The family's own script. A faulty one gets a line in the log, and the base pack's takes its place.
anim::PlayerScript loadPlayerScript(const assets::Library& library, assets::Family family);

// Where the script has nothing, a clip moves nothing.
struct Repertoire {
    struct Walk {
        anim::Clip still;
        std::array<anim::Clip, 4> moving;  // forward, back, left, right
        anim::Clip fire;
    };
    struct Stance {
        std::array<Walk, 2> walks;  // at the hip and aimed
        anim::Clip reload;
        anim::Clip knife;
        anim::Clip lunge;
        anim::Clip switching;
        anim::Clip mounted;
        std::array<anim::Clip, 3> deaths;
    };
    struct Downed {
        anim::Clip still;
        anim::Clip fire;
        anim::Clip reload;
        anim::Clip death;
    };

    std::array<Stance, 3> stances;  // standing, crouched and prone
    anim::Clip sprint;
    anim::Clip standingJump;
    anim::Clip runningJump;
    anim::Clip landing;
    anim::Clip runningDeath;
    std::array<anim::Clip, 2> climbs;    // up and down
    std::array<anim::Clip, 4> flinches;  // forward, back, left, right
    std::array<anim::Clip, 10> mantles;
    Downed downed;
};

// Takes an animation's name, which may be empty.
using ClipSource = std::function<anim::Clip(std::string_view)>;

// What the script says of one weapon.
class Director {
public:
    // The script must outlive the director.
    Director(const anim::PlayerScript& script, const assets::Weapon& weapon);

    // Empty where the script has none. `variant` picks among several.
    std::string_view animation(std::string_view block, std::string_view moveType, bool aimed = false,
                               std::string_view strafing = "not", size_t variant = 0) const;

    // Whether the script would ever choose it.
    bool calls(std::string_view animation) const;

    Repertoire repertoire(const ClipSource& clipOf) const;

private:
    Director with(const std::string& subject, std::string_view value) const;

    const anim::PlayerScript& script_;
    anim::Situation armed_;
};

}  // namespace oiw::sim
