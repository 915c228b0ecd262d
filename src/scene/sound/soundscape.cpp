#include "scene/sound/soundscape.h"

#include <utility>

#include "scene/fx/player.h"
#include "scene/sound/band.h"
#include "scene/sound/bodies.h"
#include "scene/sound/guns.h"
#include "scene/sound/inner_ear.h"
#include "scene/sound/ordnance.h"
#include "scene/sound/staged.h"
#include "scene/wardrobe.h"

namespace oiw::scene {
namespace {

// All that one timeline, heard from one head, has to remember.
struct Noises {
    GunSounds guns;
    OrdnanceSounds ordnance;
    BodySounds bodies;
    InnerEar innerEar;
};

struct Commentary {
    Announcer announcer;
    Band band;
    sim::NameId scriptsMusic = sim::noName;
    std::optional<sim::MatchState> match;
};

std::array<names::Nation, 2> nationsOn(const assets::Library& library, const sim::Set& set,
                                       std::string_view map) {
    const auto nationOf = [&](sim::Team team) {
        return names::nations[indexOf(team)][wardrobeOf(library, set, map, team).set == "desert" ? 0 : 1];
    };
    return {nationOf(sim::Team::Allies), nationOf(sim::Team::Axis)};
}

// Sound bends round a crate or a corner: it is half muffled where a way from just beside its source is free.
float wallsBetween(const collision::World& map, Vec3 head, Vec3 origin) {
    constexpr uint32_t walls = assets::contents::solid | assets::contents::glass;
    constexpr float slack = 12;  // sounds lie on surfaces, and in them
    constexpr float detour = 56;
    const auto isFree = [&](Vec3 place) {
        const collision::Trace trace = map.traceRay(head, place, walls);
        return trace.startSolid || glm::distance(trace.end, place) < slack;
    };
    if (isFree(origin)) return 0;
    const Vec3 across{head.y - origin.y, origin.x - head.x, 0};
    const Vec3 aside = across * (detour / glm::max(glm::length(across), 1.0F));
    for (const Vec3 offset : {Vec3{0, 0, detour}, aside, -aside}) {
        if (isFree(origin + offset)) return 0.45F;
    }
    return 1;
}

}  // namespace

struct Soundscape::State {
    void makeNoises(const sim::Snapshot& shown, const Vantage& vantage, float seconds,
                    audio::Listener& listener);
    void comment(const Earshot& ear);

    SoundWorld world;
    Noises noises;
    Commentary commentary;
    // Whose head, whether the listener is in it, and whether in a killcam.
    std::tuple<sim::Slot, bool, bool> source{sim::nobody, false, false};
    bool nightVision = false;
    bool jumped = false;
    bool hasBegun = false;
};

void Soundscape::State::makeNoises(const sim::Snapshot& shown, const Vantage& vantage, float seconds,
                                   audio::Listener& listener) {
    const bool inKillcam = vantage.past != nullptr;
    const sim::Slot slot = inKillcam ? vantage.killer : vantage.slot;
    const sim::OwnView* own = vantage.camera ? nullptr : shown.ownView(slot);
    const auto before = std::exchange(source, {slot, own != nullptr, inKillcam});
    listener.cut = std::exchange(jumped, false) || std::get<2>(before) != inKillcam;
    if (listener.cut || before != source) noises = {};

    listener.head = own != nullptr ? Transform{toAxes(own->state.view), own->state.eye()}
                                   : vantage.camera.value_or(world.level.overview.value_or(Transform{}));
    const Earshot ear{world, shown, slot, own, seconds, listener};
    noises.guns.advance(ear);
    noises.ordnance.advance(ear);
    noises.bodies.advance(ear);
    soundStage(ear);
    if (own != nullptr) {
        passOnShocks(ear, noises.innerEar);
        noises.innerEar.advance(ear);
    }
    for (const EffectSound& effect : vantage.effects) ear.playAt(ear.named(effect.alias), effect.origin);
    if (std::exchange(nightVision, vantage.nightVision) != nightVision)
        ear.play(nightVision ? ear.alias("item_nightvision_on") : ear.alias("item_nightvision_off"));
}

void Soundscape::State::comment(const Earshot& ear) {
    const sim::PlayerView* player = ear.shown.player(ear.slot);
    if (player == nullptr) return;
    const sim::MatchState& match = ear.shown.match;
    const sim::MatchState before = std::exchange(commentary.match, match).value_or(match);
    MatchTurn turn{before, match};
    const bool joins = !std::exchange(hasBegun, true);
    turn.opens =
        !match.ended() && !match.roundOver() && (joins || before.ended() || before.round != match.round);
    commentary.announcer.advance(ear, *player, turn);
    followScriptsMusic(ear, commentary.scriptsMusic, commentary.band);
    commentary.band.advance(ear, *player, turn);
}

Soundscape::Soundscape(const assets::Library& library, const sim::Level& level, std::string_view mapName)
    : state_{std::make_unique<State>(
          State{.world = {library, level, nationsOn(library, level.set, mapName)}})} {}

Soundscape::~Soundscape() = default;
Soundscape::Soundscape(Soundscape&& other) noexcept = default;
Soundscape& Soundscape::operator=(Soundscape&& other) noexcept = default;

void Soundscape::advance(const sim::Snapshot& shown, const Vantage& vantage, float seconds,
                         audio::Listener& listener) {
    State& state = *state_;
    listener.begun.clear();
    listener.held.clear();
    listener.moved.clear();
    listener.shock = nullptr;
    listener.shockShare = 0;
    listener.walls = [&map = state.world.level.collision](Vec3 head, Vec3 origin) {
        return wallsBetween(map, head, origin);
    };
    state.makeNoises(vantage.past != nullptr ? *vantage.past : shown, vantage, seconds, listener);
    state.comment({state.world, shown, vantage.slot, nullptr, seconds, listener});
}

void Soundscape::forget() {
    state_->jumped = true;
    state_->commentary = {};
}

std::string_view nationCodeOf(const assets::Library& library, const sim::Level& level,
                              std::string_view mapName, sim::Team team) {
    return nationsOn(library, level.set, mapName)[indexOf(team)].code;
}

}  // namespace oiw::scene
