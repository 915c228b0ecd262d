// A map's loose things: cans, bottles and boxes that bullets and blasts throw about or break.
#pragma once

#include <map>

#include "scene/physics/blast.h"
#include "scene/physics/clutter_shapes.h"
#include "scene/scenery.h"
#include "scene/weapon_effects.h"
#include "sim/snapshot.h"

namespace oiw::scene {

class Clutter {
public:
    static constexpr size_t maxItems = 2048;

    // All but the supplies must outlive it.
    Clutter(const assets::Library& library, const Scenery& map, const sim::Level& level,
            const Supplies& supplies, Physics& physics, EffectPlayer& player);

    // Once a frame. `shown` holds the events that became due in this frame.
    void advance(const sim::Snapshot& shown);
    void shake(const Shockwave& wave);
    // Puts everything back where the map has it.
    void reset();
    void draw(render::View& view) const;

private:
    // What items of one model and preset share.
    struct Kind {
        render::ModelHandle model{};
        uint32_t brushModel = 0;
        assets::PhysicsPreset preset;
        ClutterShape shape;
        float radius = 0;
        assets::SurfaceType surface = assets::SurfaceType::Default;
    };
    struct Item {
        const Kind* kind = nullptr;
        const assets::Clutter* source = nullptr;  // null for a piece of a broken one
        const EffectPlan* destroyEffect = nullptr;
        Transform start;        // of a piece, in the whole's space
        size_t pieceCount = 0;  // they are the next items
        std::optional<BodyId> body;
        float health = 0;
    };

    assets::PhysicsPreset presetNamed(std::string_view name) const;
    const Kind* kindOf(std::string_view name, std::string_view preset, const Supplies& supplies);
    const Kind* kindOfBrush(const assets::Clutter& source, const Bounds& bounds);
    void place(Item& item, const Transform& placement);
    void takeAway(Item& item);
    Transform placementOf(const Kind& kind, BodyId body) const;
    void shoot(const sim::Event& leg);
    void hit(Item& item, Vec3 speed, Vec3 spin, float damage);
    Vec3 anyWay();

    const assets::Library& library_;
    const sim::Level& level_;
    Physics& physics_;
    EffectPlayer& player_;
    Impacts impacts_;
    std::map<std::tuple<std::string_view, size_t, std::string_view>, Kind>
        kinds_;  // by model, brushes and preset
    std::vector<Item> items_;
    std::vector<std::pair<float, Item*>> near_;
    base::Random random_;
    int round_ = 1;
};

}  // namespace oiw::scene
