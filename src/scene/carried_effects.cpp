#include "scene/carried_effects.h"

#include <utility>

#include "scene/asset_names.h"
#include "scene/easing.h"
#include "sim/limits.h"

namespace oiw::scene {
namespace {

Transform placementOfThing(const sim::Thing& thing) {
    const bool rises = thing.kind == sim::ThingKind::Smoke || thing.kind == sim::ThingKind::Residue;
    return {rises ? pointingUp : toAxes(thing.angles), thing.origin};
}

}  // namespace

CarriedEffects::CarriedEffects(const assets::Library& library, const sim::Level& level,
                               std::span<const WeaponEffects> weapons, EffectPlayer& player)
    : level_{level},
      weapons_{weapons},
      player_{player},
      engineSmoke_{player.load(names::engineSmoke)},
      tailSmoke_{player.load(names::tailSmoke)},
      engineFire_{player.load(names::engineFire)},
      engineBlast_{player.load(names::engineBlast)},
      wreckSmoke_{player.load(names::wreckSmoke)},
      bodyFire_{player.load(names::bodyFire)} {
    for (size_t side = 0; side < 2; ++side) {
        jet_[side] = {player.load(names::afterburner), placeOfTag(library, names::jet, names::engines[side])};
        jet_[side + 2] = {player.load(names::contrail),
                          placeOfTag(library, names::jet, names::wingtips[side])};
        gunships_[side] = {placeOfTag(library, names::helicopters[side], names::engines[0]),
                           placeOfTag(library, names::helicopters[side], names::tailRotor)};
    }
    carriers_.reserve(sim::maxThings);
}

void CarriedEffects::forget() {
    carriers_.clear();
    wrecks_ = {};
    burning_ = {};
    crashing_.reset();
}

bool CarriedEffects::isCrashSite(Vec3 place) const {
    constexpr float sameCraft = 200;
    return crashing_ && glm::distance(*crashing_, place) < sameCraft;
}

CarriedEffects::Role CarriedEffects::roleOf(const sim::Thing& thing) const {
    // A trail that began at the eye would hide the target from whoever fired.
    constexpr int clearMs = 60;
    if (thing.kind == sim::ThingKind::Smoke) return Role::Smoke;
    if (thing.kind == sim::ThingKind::Residue) return Role::Residue;
    if (thing.kind == sim::ThingKind::Jet) return Role::Jet;
    if (thing.kind != sim::ThingKind::Missile || thing.dud) return Role::None;
    if (thing.resting) return weapons_[thing.weapon].planted != nullptr ? Role::Planted : Role::None;
    return thing.ageMs > clearMs && thing.weapon != level_.arsenal.bomblet ? Role::Flying : Role::None;
}

void CarriedEffects::followBurning(const sim::Snapshot& shown) {
    for (sim::Slot slot = 0; slot < sim::maxPlayers; ++slot) {
        EffectHandle& flames = burning_[slot];
        const sim::PlayerView* player = flames != EffectHandle::None ? shown.player(slot) : nullptr;
        if (player == nullptr || !player->burning) player_.stop(std::exchange(flames, EffectHandle::None));
    }
    for (const sim::PlayerView& player : shown.players) {
        if (!player.burning) continue;
        const Transform middle{pointingUp, player.origin + Vec3{0, 0, player.eyeHeight * 0.6F}};
        EffectHandle& flames = burning_[player.slot];
        if (flames == EffectHandle::None) flames = player_.play(bodyFire_, middle);
        player_.move(flames, middle);
    }
}

void CarriedEffects::move(const sim::Snapshot& shown) {
    followBurning(shown);
    std::erase_if(carriers_, [&](Carrier& carrier) {
        const auto thing = std::ranges::find(shown.things, carrier.thing, &sim::Thing::id);
        const bool lasts = thing != shown.things.end() && roleOf(*thing) == carrier.role;
        if (lasts) carrier.ageMs = thing->ageMs;
        // Smoke that has had its time thins out. Any other goes with its round.
        const bool lingers = carrier.role == Role::Smoke ? carrier.ageMs > sim::smokeMs * 9 / 10
                                                         : carrier.role != Role::Planted;
        for (size_t index = 0; index < carrier.effects.size(); ++index) {
            const EffectHandle effect = carrier.effects[index];
            if (effect == EffectHandle::None) continue;
            if (lasts) {
                player_.move(effect, placementOfThing(*thing) * carrier.tags[index]);
            } else {
                lingers ? player_.stop(effect) : player_.remove(effect);
            }
        }
        return !lasts;
    });
}

void CarriedEffects::attach(const sim::Thing& thing, Role role) {
    std::array<Mount, 4> mounts = jet_;
    Playing how;
    if (role != Role::Jet) {
        const WeaponEffects& weapon = weapons_[thing.weapon];
        if (role == Role::Flying)
            mounts = {{{weapon.trail, weapon.missileTag}, {weapon.ignition, weapon.missileTag}}};
        if (role == Role::Planted) mounts = {{{weapon.planted, weapon.missileTag}}};
        if (role == Role::Smoke || role == Role::Residue) mounts = {{{weapon.explosion}}};
    }
    // Every player sees the same screen.
    if (role == Role::Smoke || role == Role::Residue) how = {.age = toSeconds(thing.ageMs), .seed = thing.id};
    Carrier& carrier = carriers_.emplace_back(Carrier{thing.id, role, thing.ageMs});
    for (size_t index = 0; index < mounts.size(); ++index) {
        carrier.tags[index] = mounts[index].tag;
        carrier.effects[index] =
            player_.play(mounts[index].effect, placementOfThing(thing) * mounts[index].tag, how);
    }
}

// Retail's effects are single puffs, which its script plays again and again.
void CarriedEffects::followHelicopter(const sim::Helicopter& craft, float seconds) {
    constexpr float puffSeconds = 0.05F;
    constexpr float longestStep = 0.5F;
    const Gunship& tags = gunships_[indexOf(craft.team)];
    const Transform body{toAxes(craft.angles), craft.origin};
    const bool crashing = craft.phase == sim::FlightPhase::Crashing;
    if (crashing && !crashing_) player_.play(engineBlast_, body * tags.engine, {.longest = 5});
    crashing_ = crashing ? std::optional{craft.origin} : std::nullopt;
    if (!crashing && !craft.smoking) return;

    sincePuff_ += glm::min(seconds, longestStep);
    while (sincePuff_ >= puffSeconds) {
        sincePuff_ -= puffSeconds;
        const Transform then{body.axes, body.origin - craft.velocity * sincePuff_};
        const Playing how{.age = sincePuff_, .longest = 1};
        player_.play(crashing ? engineFire_ : engineSmoke_, then * tags.engine, how);
        if (crashing) player_.play(tailSmoke_, then * tags.tail, how);
    }
}

void CarriedEffects::start(const sim::Snapshot& shown, float seconds) {
    for (const sim::Thing& thing : shown.things) {
        const Role role = roleOf(thing);
        if (role != Role::None && std::ranges::count(carriers_, thing.id, &Carrier::thing) == 0)
            attach(thing, role);
    }
    for (size_t site = 0; site < wrecks_.size(); ++site) {
        const bool burns = site < shown.match.siteCount && shown.match.sites[site].destroyed;
        if (!burns) player_.remove(std::exchange(wrecks_[site], EffectHandle::None));
        if (burns && wrecks_[site] == EffectHandle::None)
            wrecks_[site] =
                player_.play(wreckSmoke_, {pointingUp, shown.match.sites[site].origin + Vec3{0, 0, 24}});
    }
    if (shown.match.helicopter) {
        followHelicopter(*shown.match.helicopter, seconds);
    } else {
        crashing_.reset();
    }
}

}  // namespace oiw::scene
