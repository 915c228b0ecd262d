// Effects, sounds and the atmosphere.
#include <algorithm>

#include "assets/library.h"
#include "assets/sound.h"
#include "sim/scripts/entities.h"
#include "sim/scripts/tags.h"

namespace oiw::sim {
namespace {

// From a forward and an upward vector, of which the arguments may have neither. An effect then points up.
Axes axesFrom(const Request& request, size_t index) {
    const Vec3 forward = request.has(index) ? normalizeOrZero(request.place(index)) : Vec3{0};
    const Axes rough = toAxes(forward == Vec3{0} ? Angles{.pitch = -90} : toAngles(forward));
    const Vec3 up = request.has(index + 1) ? request.place(index + 1) : rough.up;
    const Vec3 left = normalizeOrZero(glm::cross(up, rough.forward));
    return left == Vec3{0} ? rough : Axes{rough.forward, left, glm::cross(rough.forward, left)};
}

void cueEffect(const Request& request, const Transform& place, EntityId on = noEntity) {
    request.host.cue({.kind = EventKind::Effect,
                      .from = place.origin,
                      .to = place.axes.forward,
                      .normal = place.axes.up,
                      .thing = on,
                      .name = request.name(0)});
}

void playFxOnTag(Request& request) {
    const EntityId id = request.idOf(request.value(1));
    const Transform tag = tagOf(request, request.value(1), 2);
    const bool isShown = id >= firstEntity && request.backstage.entities[id].look.matters();
    isShown ? cueEffect(request, tag, id) : cueEffect(request, placementOf(request.host, id) * tag);
}

Entity& spawnEffect(Request& request, size_t originIndex, size_t axesIndex) {
    const Transform place{axesFrom(request, axesIndex), request.place(originIndex)};
    const NameId effect = request.name(0);
    Entity& entity = spawnEntity(request.host, Role::Effect, "fx", place.origin);
    settle(entity, place);
    entity.waitingEffect = effect;
    request.give(entity.object);
    return entity;
}

// The time is counted from the match's start, and may lie before it.
void triggerFx(Request& request) {
    Entity& entity = request.entityOf(request.value(0));
    entity.look.effectStartMs =
        request.has(1) ? toMs(std::clamp(request.real(1), -1e6F, 1e6F)) : request.host.nowMs();
    entity.look.effect = entity.waitingEffect;
    request.backstage.entitiesChanged = true;
}

void playLoopedFx(Request& request) {
    const int everyMs = std::max(request.milliseconds(1), script::frameMs);
    Entity& entity = spawnEffect(request, 2, 4);
    entity.look.effect = entity.waitingEffect;
    entity.look.effectStartMs = request.host.nowMs();
    entity.look.effectEveryMs = everyMs;
}

void cueSound(const Request& request, Audience audience, bool isPlaced = true) {
    request.host.cue({.kind = EventKind::Sound,
                      .from = placementOf(request.host, request.idOf(request.self)).origin,
                      .to = {isPlaced ? 0 : 1, 0, 0},
                      .name = request.name(0),
                      .audience = audience});
}

// A player has no fixture to carry one, so theirs is heard once.
void playLoopSound(Request& request) {
    request.idOf(request.self) < firstEntity ? cueSound(request, allPlayers)
                                             : void(request.changed().look.loopSound = request.name(0));
}

void stopLoopSound(Request& request) {
    if (request.idOf(request.self) >= firstEntity) request.changed().look.loopSound = noName;
}

int blendMs(const Request& request, size_t index) {
    return request.has(index) ? request.milliseconds(index) : 0;
}

void setExpFog(Request& request) {
    Atmosphere& air = request.backstage.atmosphere;
    const Vec2 reach{std::clamp(request.real(0), 0.0F, HudElement::largest),
                     1 / std::max(request.real(1), 1.0F)};
    const Vec3 colour = glm::clamp(Vec3{request.real(2), request.real(3), request.real(4)}, 0.0F, 1.0F);
    const int takesMs = blendMs(request, 5);
    air.fogReach.begin(request.host.nowMs(), takesMs);
    air.fogColour.begin(request.host.nowMs(), takesMs);
    air.fogReach.value = reach;
    air.fogColour.value = colour;
}

void visionSetNaked(Request& request) {
    Atmosphere& air = request.backstage.atmosphere;
    const NameId vision = request.name(0);
    air.visionShare = {1, 0, request.host.nowMs(), request.has(1) ? request.milliseconds(1) : 1000};
    air.lastVision = air.vision != noName ? air.vision : vision;
    air.vision = vision;
}

void earthquake(Request& request) {
    request.host.cue({.kind = EventKind::Quake,
                      .from = request.place(2),
                      .to = {request.real(0), request.real(1), request.real(3)}});
}

void shoveLooseThings(Request& request, float force) {
    request.host.cue({.kind = EventKind::Shove,
                      .from = request.place(0),
                      .to = {request.real(1), request.real(2), force}});
}

template <NameId Atmosphere::*Member>
void setAir(Request& request) {
    request.backstage.atmosphere.*Member = request.name(0);
}

template <NameId Atmosphere::*Member>
void clearAir(Request& request) {
    request.backstage.atmosphere.*Member = noName;
}

constexpr std::array showTable{
    // An effect is known by its name.
    function("loadfx", [](Request& r) { r.name(0) != noName ? r.give(r.value(0)) : r.give(""); }),
    function("playfx",
             [](Request& r) {
                 cueEffect(r, {axesFrom(r, 2), r.place(1)});
             }),
    function("playfxontag", playFxOnTag),
    function("spawnfx", [](Request& r) { spawnEffect(r, 1, 2); }),
    function("triggerfx", triggerFx),
    function("playloopedfx", playLoopedFx),
    function("earthquake", earthquake),
    function("physicsexplosionsphere", [](Request& r) { shoveLooseThings(r, r.real(3)); }),
    function("physicsexplosioncylinder", [](Request& r) { shoveLooseThings(r, r.real(3)); }),
    function("physicsjolt", [](Request& r) { shoveLooseThings(r, glm::length(r.place(3))); }),
    function("setexpfog", setExpFog),
    function("visionsetnaked", visionSetNaked),
    function("visionsetnight", setAir<&Atmosphere::nightVision>),
    function("setminimap", setAir<&Atmosphere::minimap>),
    function("ambientplay", setAir<&Atmosphere::ambience>),
    function("ambientstop", clearAir<&Atmosphere::ambience>),
    function("musicplay", setAir<&Atmosphere::music>),
    function("musicstop", clearAir<&Atmosphere::music>),
    function("soundexists",
             [](Request& r) {
                 r.give(r.world.level->screenplay->library.find<assets::SoundAlias>(r.text(0)) != nullptr);
             }),
    method("playsound", [](Request& r) { cueSound(r, allPlayers); }),
    method("playsoundasmaster", [](Request& r) { cueSound(r, allPlayers); }),
    method("playsoundtoteam", [](Request& r) { cueSound(r, audienceOf(r.team(1))); }),
    method("playsoundtoplayer", [](Request& r) { cueSound(r, r.slotOf(r.value(1))); }),
    method("playlocalsound", [](Request& r) { cueSound(r, r.slot(), false); }),
    method("playloopsound", playLoopSound),
    method("stoploopsound", stopLoopSound),
};

}  // namespace

std::span<const Builtin> showBuiltins() {
    return showTable;
}

}  // namespace oiw::sim
