#include "scene/sound/earshot.h"

#include "assets/text_assets.h"
#include "audio/asset_names.h"

namespace oiw::scene {

const assets::SoundAlias* Earshot::named(std::string_view name) const {
    if (name.empty()) return nullptr;
    const auto* found = world.library.find<assets::SoundAlias>(name);
    // Without channels nothing can be played, and every alias would be listed.
    if (found == nullptr && world.library.find<assets::RawFile>(audio::names::channels) != nullptr)
        world.library.noteMissing("sound", name);
    return found;
}

const assets::SoundAlias* Earshot::namedFor(std::string_view stem, assets::SurfaceType surface) const {
    if (stem.empty()) return nullptr;
    const std::string exact =
        fmt::format("{}_{}", stem, assets::surfaceTypeNames[static_cast<size_t>(surface)]);
    const std::string usual = fmt::format("{}_default", stem);
    for (const assets::Family family : {assets::Family::Game, assets::Family::BasePack}) {
        for (const std::string* name : {&exact, &usual}) {
            if (const auto* found = world.library.find<assets::SoundAlias>(*name, family)) return found;
        }
    }
    return named(usual);
}

void Earshot::playOn(const assets::SoundAlias* sound, sim::Slot player, float delay) const {
    const sim::PlayerView* body = shown.player(player);
    if (body == nullptr || sound == nullptr) return;
    out.begun.push_back({.alias = sound,
                         .origin = isOwn(player) ? std::nullopt : std::optional{chestOf(*body)},
                         .emitter = emitterOf(EmitterKind::Player, player),
                         .delay = delay});
}

void Earshot::playOn(const assets::WeaponSound& sound, sim::Slot player) const {
    playOn(named(isOwn(player) ? sound.player : sound.others), player);
}

collision::Trace groundUnder(const sim::Level& level, Vec3 place) {
    return level.collision.traceHull(place + Vec3{0, 0, 1}, place - Vec3{0, 0, 100}, {12, 24},
                                     assets::contents::blocksPlayers);
}

}  // namespace oiw::scene
