#include "client/couch/rumbler.h"

#include <algorithm>

#include "assets/text_assets.h"
#include "base/error.h"
#include "base/log.h"
#include "client/asset_names.h"
#include "formats/text/rumble.h"

namespace oiw::client {
namespace {

constexpr size_t mostRumbles = 32;
constexpr float longestRumble = 10;
constexpr float feltBlastInches = 900;

float strengthAt(const assets::RumbleGraph& graph, float share) {
    const auto after = std::ranges::find_if(graph, [&](Vec2 knot) { return knot.x > share; });
    if (after == graph.end()) return graph.empty() ? 0 : graph.back().y;
    if (after == graph.begin()) return after->y;
    const Vec2 before = after[-1];
    return std::lerp(before.y, after->y, (share - before.x) / (after->x - before.x));
}

}  // namespace

const Rumbler::Shape* Rumbler::load(const std::string& name) {
    const auto [entry, isNew] = shapes_.try_emplace(name);
    const auto read = [&](const std::string& file, auto parse) {
        const auto* raw = library_.find<assets::RawFile>("rumble/" + file);
        if (raw == nullptr) base::fail("rumble/{}: it names rumble/{}, which is missing", name, file);
        return parse(base::asText(raw->content.bytes()), raw->name);
    };
    try {
        if (isNew && library_.find<assets::RawFile>("rumble/" + name) != nullptr) {
            const assets::Rumble rumble = read(name, formats::readRumble);
            entry->second = Shape{std::min(rumble.seconds, longestRumble),
                                  {read(rumble.lowGraph, formats::readRumbleGraph),
                                   read(rumble.highGraph, formats::readRumbleGraph)}};
        }
    } catch (const base::Error& error) {
        base::logWarning("{}", error.what());
    }
    return entry->second ? &*entry->second : nullptr;
}

void Rumbler::play(const std::string& name, const Shape& otherwise, float strength) {
    const Shape* own = load(name);
    if (strength > 0 && playing_.size() < mostRumbles)
        playing_.push_back(
            {own != nullptr ? own : &otherwise, own != nullptr ? 1 : std::min(strength, 1.0F)});
}

void Rumbler::feel(const sim::Event& event, const sim::PlayerView& player) {
    static const Shape kick{0.14F, {{{{0, 0.8F}, {1, 0}}, {{0, 1}, {0.6F, 0.5F}, {1, 0}}}}};
    static const Shape blow{0.3F, {{{{0, 1}, {1, 0}}, {{0, 0.6F}, {0.5F, 0}}}}};
    static const Shape quake{0.7F, {{{{0, 1}, {0.3F, 0.7F}, {1, 0}}, {{0, 1}, {0.4F, 0}}}}};
    const assets::Weapon& weapon = level_.weapons[event.weapon];
    const bool own = event.actor == player.slot;
    if (event.kind == sim::EventKind::Shot && own && event.weapon == player.weapon) {
        play(weapon.fireRumble, kick, 0.3F + static_cast<float>(weapon.damage) / 110);
    } else if (event.kind == sim::EventKind::Launch && own) {
        play(weapon.fireRumble, kick, event.weapon == player.weapon ? 1 : 0.2F);
    } else if (event.kind == sim::EventKind::Stab && own && event.impact != sim::Impact::None) {
        play(weapon.meleeRumble, blow, 0.7F);
    } else if (event.isBlow() && event.target == player.slot) {
        play(std::string{names::damageRumble}, blow, 0.4F + static_cast<float>(event.damage) / 80);
    } else if (event.kind == sim::EventKind::Explosion && player.alive) {
        play({}, quake, 1 - glm::distance(event.to, player.origin) / feltBlastInches);
    }
}

Vec2 Rumbler::advance(const sim::Snapshot& shown, sim::Slot slot, float seconds) {
    for (Playing& each : playing_) each.age += seconds;
    if (const sim::PlayerView* player = shown.player(slot)) {
        for (const sim::Event& event : shown.events) feel(event, *player);
    }
    std::erase_if(playing_, [](const Playing& each) { return !(each.age < each.shape->seconds); });
    Vec2 motors{0};
    for (const Playing& each : playing_) {
        const float share = each.age / each.shape->seconds;
        motors = glm::max(motors, each.strength * Vec2{strengthAt(each.shape->motors[0], share),
                                                       strengthAt(each.shape->motors[1], share)});
    }
    return motors;
}

}  // namespace oiw::client
