// One listener's frame: what each maker of sounds is given, and the ways in which it can play an alias.
#pragma once

#include "assets/library.h"
#include "audio/listener.h"
#include "base/random.h"
#include "scene/sound/alias_names.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::scene {

// Each kind has 65,536 numbers.
enum class EmitterKind : uint8_t { Player = 1, Thing, Fixture, Helicopter, Announcer, Music, Ambience, Ears };

constexpr audio::Emitter emitterOf(EmitterKind kind, uint16_t number = 0) {
    return static_cast<audio::Emitter>(kind) << 16 | number;
}

// What lasts from frame to frame.
struct SoundWorld {
    const assets::Library& library;
    const sim::Level& level;
    std::array<names::Nation, 2> nations;
    base::Random random;
};

struct Earshot {
    // Null for an empty name. A missing one is noted.
    const assets::SoundAlias* named(std::string_view name) const;
    const assets::SoundAlias* alias(names::Alias name) const { return named(name.name); }
    // The game's own "_default" comes before the base pack's alias for the surface.
    const assets::SoundAlias* namedFor(std::string_view stem, assets::SurfaceType surface) const;
    const assets::SoundAlias* alias(names::SurfaceAlias stem, assets::SurfaceType surface) const {
        return namedFor(stem.name, surface);
    }

    void play(const assets::SoundAlias* sound) const { out.begun.push_back({sound}); }
    void playAt(const assets::SoundAlias* sound, Vec3 origin, float delay = 0) const {
        out.begun.push_back({.alias = sound, .origin = origin, .delay = delay});
    }
    // It follows them.
    void playOn(const assets::SoundAlias* sound, sim::Slot player, float delay = 0) const;
    // The holder's alias or the bystanders', as suits the listener.
    void playOn(const assets::WeaponSound& sound, sim::Slot player) const;

    bool isOwn(sim::Slot player) const { return own != nullptr && own->slot == player; }
    const assets::Weapon& weapon(sim::WeaponId id) const { return world.level.weapons[id]; }
    const names::Nation& nationOf(sim::Team team) const { return world.nations[indexOf(team)]; }

    SoundWorld& world;
    const sim::Snapshot& shown;
    sim::Slot slot;
    const sim::OwnView* own;  // null unless the listener is in that player's head
    float seconds;
    audio::Listener& out;
};

// Where a player's sounds come from.
inline Vec3 chestOf(const sim::Body& body) {
    return body.origin + Vec3{0, 0, 0.8F * body.eyeHeight};
}

// What is under a place, within a few feet.
collision::Trace groundUnder(const sim::Level& level, Vec3 place);

}  // namespace oiw::scene
