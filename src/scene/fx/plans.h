// Effects made ready to play: their names resolved, their graphs aligned, and every number within bounds, so
// that nothing after this needs to doubt a definition.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "assets/effect.h"
#include "assets/library.h"
#include "render/renderer.h"

namespace oiw::scene {

// Stand for a Renderer, where no more of one is needed.
struct Supplies {
    render::MaterialSource material;
    std::function<render::ModelHandle(const assets::Model&)> model;
};

Supplies suppliesOf(render::Renderer& renderer);

struct EffectPlan;

// One of an element's choices. Which member counts depends on the element's type.
struct Visual {
    bool exists = false;
    bool isStandIn = false;  // its image has no cells
    render::MaterialHandle material{};
    render::MaterialHandle onModels{};  // of a decal
    render::ModelHandle model{};
    int longestAxis = 0;  // of the model
    std::string_view sound;
    const EffectPlan* effect = nullptr;
};

// An Appearance with its colour as RGBA from 0 to 1.
struct LookSample {
    assets::Spread<Vec4> colour;
    assets::Spread<Vec2> halfSize;
    assets::Spread<float> scale;
    assets::Spread<float> turning;
    assets::Spread<float> turned;
};

struct ElementPlan : assets::EffectElement {
    bool has(uint32_t flag) const { return (flags & flag) != 0; }
    // These do their work at birth, and are never drawn.
    bool isInstant() const { return type >= assets::ElementType::Sound; }

    std::vector<Visual> choices;
    std::vector<assets::VelocitySample> path;  // none, or at least two
    std::vector<LookSample> looks;             // at least two
    const EffectPlan* onImpact = nullptr;
    const EffectPlan* onDeath = nullptr;
    const EffectPlan* emitted = nullptr;
    float reach = 0;       // the most that it can show away from its middle
    float hullRadius = 0;  // for collisions
};

struct EffectPlan {
    std::string name;
    std::vector<ElementPlan> elements;
    bool loops = false;  // it has looping elements or trails
    bool takesLight = false;
    bool isBlank = false;  // none of its own sprites and models can be drawn
    double loopingLife = 0;
};

inline constexpr size_t maxEffectElements = 255;

class EffectPlans {
public:
    // The library must outlive it.
    EffectPlans(const assets::Library& library, Supplies supplies)
        : library_{library}, supplies_{std::move(supplies)} {}

    // Loads it at its first use, with all that it can lead to. Null for the empty name or a missing effect.
    const EffectPlan* find(std::string_view name);

private:
    EffectPlan* reserve(std::string_view name);
    const assets::Effect* choose(std::string_view name) const;
    ElementPlan prepare(const assets::EffectElement& source);
    Visual prepareVisual(const assets::EffectElement& element, size_t choice);

    const assets::Library& library_;
    Supplies supplies_;
    std::map<std::string, EffectPlan*, std::less<>> byName_;  // as it was spelled
    std::map<const assets::Effect*, EffectPlan> plans_;
    std::deque<const assets::Effect*> unprepared_;
};

}  // namespace oiw::scene
