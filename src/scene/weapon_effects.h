// The effects that each weapon of a level names, and those that the impact table has for it.
#pragma once

#include "scene/fx/player.h"
#include "sim/level.h"

namespace oiw::scene {

// Where a tag is on a model at rest. Its origin, if the model or the tag is missing.
Transform placeOfTag(const assets::Library& library, std::string_view model, std::string_view tag);

struct WeaponEffects {
    // By whether it is the holder's own, in first person.
    using Pair = std::array<const EffectPlan*, 2>;

    Pair flash{};
    Pair shell{};
    Pair lastShell{};
    const EffectPlan* trail = nullptr;
    const EffectPlan* ignition = nullptr;
    const EffectPlan* planted = nullptr;  // a claymore's beams, or the lamp on C4
    const EffectPlan* explosion = nullptr;
    const EffectPlan* dud = nullptr;
    Transform missileTag;  // where the trail and the planted effect are
};

WeaponEffects loadWeaponEffects(const assets::Library& library, const sim::Level& level, sim::WeaponId id,
                                EffectPlayer& player);
// One for each of the level's weapons.
std::vector<WeaponEffects> loadWeaponEffects(const assets::Library& library, const sim::Level& level,
                                             EffectPlayer& player);

struct Wound {
    bool fatal = false;
    bool head = false;
};

class Impacts {
public:
    Impacts(const assets::Library& library, EffectPlayer& player);

    // Null where the table has none.
    const EffectPlan* find(assets::Impact impact, assets::SurfaceType surface, Wound wound = {}) const;
    const EffectPlan* find(assets::ImpactType type, bool exit, assets::SurfaceType surface,
                           Wound wound = {}) const;

private:
    static constexpr size_t firstWound = assets::surfaceTypeNames.size();

    std::array<std::array<const EffectPlan*, firstWound + 4>, assets::impactCount> effects_{};
};

}  // namespace oiw::scene
