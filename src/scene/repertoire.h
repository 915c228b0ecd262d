// The animations of a body that holds one kind of weapon, as mp/playeranim.script chooses them.
#pragma once

#include <array>

#include "anim/player_script.h"
#include "assets/library.h"
#include "assets/weapon.h"

namespace oiw::scene {

// The family's own script. A faulty one gets a line in the log, and the base pack's takes its place.
anim::PlayerScript loadPlayerScript(const assets::Library& library, assets::Family family);

// `Clip` is an animation's name, or something that plays it.
template <typename Clip>
struct Repertoire {
    struct Gait {
        Clip still;
        std::array<Clip, 4> moving;  // forward, back, left, right
        Clip fire;
    };
    struct Stance {
        std::array<Gait, 2> gaits;  // at the hip and aimed
        Clip reload;
        std::array<Clip, 3> deaths;
    };

    std::array<Stance, 3> stances;  // standing, crouched and prone
    Clip sprint;
    Clip standingJump;
    Clip runningJump;
    Clip landing;
    Clip runningDeath;
};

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

    // `clipOf` takes an animation's name.
    template <typename Clip>
    Repertoire<Clip> repertoire(const auto& clipOf) const {
        Repertoire<Clip> all{.sprint = clipOf(animation("sprint", "sprint")),
                             .standingJump = clipOf(animation("jump", "idle")),
                             .runningJump = clipOf(animation("jump", "run")),
                             .landing = clipOf(animation("land", "idle")),
                             .runningDeath = clipOf(animation("death", "run"))};
        for (size_t index = 0; index < all.stances.size(); ++index) {
            auto& [gaits, reload, deaths] = all.stances[index];
            const std::string_view still = stillMoveTypes[index];
            reload = clipOf(animation("reload", still));
            for (size_t variant = 0; variant < deaths.size(); ++variant)
                deaths[variant] = clipOf(animation("death", still, false, "not", variant));
            for (const bool aimed : {false, true}) {
                const std::string forward{movingMoveTypes[index][aimed ? 1 : 0]};
                const auto going = [&](const std::string& way, std::string_view strafing) {
                    return clipOf(animation(way, way, aimed, strafing));
                };
                gaits[aimed ? 1 : 0] = {clipOf(animation(still, still, aimed)),
                                        {going(forward, "not"), going(forward + "bk", "not"),
                                         going(forward, "left"), going(forward, "right")},
                                        clipOf(animation("fireweapon", still, aimed))};
            }
        }
        return all;
    }

private:
    static constexpr std::array<std::string_view, 3> stillMoveTypes{"idle", "idlecr", "idleprone"};
    static constexpr std::array<std::array<std::string_view, 2>, 3> movingMoveTypes{
        {{"run", "walk"}, {"runcr", "walkcr"}, {"walkprone", "walkprone"}}};

    const anim::PlayerScript& script_;
    anim::Situation armed_;
};

}  // namespace oiw::scene
