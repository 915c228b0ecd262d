// Plays effects from their definitions. docs/effects.md says what each part of one means.
//
// All its memory is taken at construction and as effects are loaded. What does not fit its pools, or one
// frame's share of work, is left out.
#pragma once

#include <span>

#include "base/random.h"
#include "collision/world.h"
#include "scene/fx/marks.h"
#include "scene/fx/painter.h"

namespace oiw::scene {

// It does no harm to use one whose effect has ended.
enum class EffectHandle : uint32_t { None };

struct Playing {
    float age = 0;  // as though it began so many seconds ago
    // It spawns no more after this many seconds. For an effect that nobody will stop.
    float longest = std::numeric_limits<float>::infinity();
    Audience audience;
    std::optional<uint32_t> seed;  // equal seeds give equal particles
    bool hasImpacts = true;        // whether its particles play their effects where they strike
    bool hasMarks = true;
};

struct EffectSound {
    std::string_view alias;
    Vec3 origin{0};
};

class EffectPlayer {
public:
    static constexpr size_t maxParticles = 8192;
    static constexpr size_t maxEmitters = 2048;

    // The library and both worlds must outlive it.
    EffectPlayer(const assets::Library& library, const collision::World& solid, const assets::GfxWorld& drawn,
                 Supplies supplies);

    // Asks the renderer for all that the effect needs, which `play` would otherwise do in mid-frame. Null for
    // the empty name or a missing effect.
    const EffectPlan* load(std::string_view name) { return plans_.find(name); }

    // An effect points along the forward axis, which has length one like the others.
    EffectHandle play(const EffectPlan* effect, const Transform& placement, const Playing& how = {});
    EffectHandle play(std::string_view name, const Transform& placement, const Playing& how = {}) {
        return play(load(name), placement, how);
    }

    // What it spawns in the next `advance` is spread along the way there.
    void move(EffectHandle handle, const Transform& placement);
    // It spawns no more, and its particles live out their lives.
    void stop(EffectHandle handle);
    // Its particles go too.
    void remove(EffectHandle handle);
    bool isPlaying(EffectHandle handle) const { return indexOfHandle(handle).has_value(); }
    // Ends every effect, and wipes the marks.
    void clear();

    // Once a frame.
    void advance(float seconds);
    // `viewer` is the player out of whose eyes the view looks, or nobody.
    void draw(render::View& view, sim::Slot viewer = sim::nobody);

    // Those that began in or since the last `advance`.
    std::span<const EffectSound> sounds() const { return sounds_; }
    size_t particleCount() const { return particles_.size(); }
    size_t emitterCount() const { return live_.size(); }

private:
    // What is left of a frame's share.
    struct Allowance {
        int spawns = 16384;
        int traces = 2048;
        int marks = 24;
    };

    // player.cpp
    std::optional<uint16_t> indexOfHandle(EffectHandle handle) const;
    Emitter* open(const EffectPlan& plan, const Transform& placement, double when);
    uint16_t indexOfEmitter(const Emitter& emitter) const;
    void release();
    Vec3 lightAt(Vec3 point) const;

    // spawning.cpp
    void begin(Emitter& emitter);
    void playChild(const EffectPlan& plan, const Particle& parent, const Transform& placement, float age,
                   bool follows = false);
    void spawnLooping(Emitter& emitter);
    void spawnRepeats(Emitter& emitter, const ElementPlan& element, double until);
    void spawnTrail(Emitter& emitter, const ElementPlan& element, double until);
    Particle* spawn(Emitter& emitter, const ElementPlan& element, const Transform& at, double when,
                    uint32_t sequence);
    bool isWanted(const ElementPlan& element, Vec3 origin) const;

    // living.cpp. Those that give a bool say whether the particle lives on.
    void settle(size_t firstParticle);
    bool live(Particle& particle);
    void fire(const Particle& particle, float age);
    bool fly(Particle& particle, float age);
    bool bounce(Particle& particle);
    void emit(Particle& particle, float age);

    const collision::World& solid_;
    const assets::GfxWorld& drawn_;
    assets::GridLight outsideGrid_;
    EffectPlans plans_;
    Marks marks_;
    Painter painter_;

    double clock_ = 0;  // milliseconds
    base::Random random_;
    Allowance left_;
    std::vector<Emitter> emitters_;
    std::vector<uint16_t> live_;
    std::vector<uint16_t> free_;
    std::vector<Particle> particles_;  // never grows, so a reference outlasts a spawn
    std::vector<EffectSound> sounds_;
    std::vector<Vec3> eyes_;      // of the last frame's views
    std::vector<Vec3> nextEyes_;  // of this frame's
};

}  // namespace oiw::scene
