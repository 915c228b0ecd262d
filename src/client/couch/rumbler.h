// Shakes one player's pad for what happens to them.
#pragma once

#include <map>

#include "assets/library.h"
#include "assets/rumble.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::client {

class Rumbler {
public:
    // Both must outlive it.
    Rumbler(const assets::Library& library, const sim::Level& level) : library_{library}, level_{level} {}

    // Once a frame. Returns the strength of the slow motor and of the fast one.
    Vec2 advance(const sim::Snapshot& shown, sim::Slot slot, float seconds);

private:
    struct Shape {
        float seconds = 0;
        std::array<assets::RumbleGraph, 2> motors;
    };
    struct Playing {
        const Shape* shape = nullptr;
        float strength = 1;
        float age = 0;
    };

    const Shape* load(const std::string& name);
    void play(const std::string& name, const Shape& otherwise, float strength);
    void feel(const sim::Event& event, const sim::PlayerView& player);

    const assets::Library& library_;
    const sim::Level& level_;
    std::map<std::string, std::optional<Shape>> shapes_;
    std::vector<Playing> playing_;
};

}  // namespace oiw::client
