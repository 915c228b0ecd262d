#include "scene/sound/staged.h"

#include <utility>

namespace oiw::scene {
namespace {

bool isForListener(const Earshot& ear, sim::Audience audience) {
    const sim::PlayerView* player = ear.shown.player(ear.slot);
    return audience == sim::allPlayers ||
           (player != nullptr && sim::includes(audience, ear.slot, player->team));
}

}  // namespace

void soundStage(const Earshot& ear) {
    const sim::Stage stage{ear.world.level.set, ear.shown.staging};
    const sim::StageMs nowMs = ear.shown.staging.nowMs;
    const auto named = [&](sim::NameId name) { return ear.named(stage.set().nameOf(name)); };
    for (const sim::Event& cue : ear.shown.events) {
        if (cue.kind != sim::EventKind::Sound || !isForListener(ear, cue.audience)) continue;
        if (cue.to.x != 0) {
            ear.play(named(cue.name));
        } else {
            ear.playAt(named(cue.name), cue.thing != sim::noEntity
                                            ? stage.placementOf(cue.thing, nowMs).apply(cue.from)
                                            : cue.from);
        }
    }
    stage.forEach([&](const sim::Fixture& fixture) {
        if (fixture.loopSound == sim::noName) return;
        ear.out.held.push_back({named(fixture.loopSound), stage.placementOf(fixture, nowMs).origin,
                                emitterOf(EmitterKind::Fixture, fixture.id)});
    });
    if (const sim::NameId ambience = stage.atmosphere().ambience; ambience != sim::noName)
        ear.out.held.push_back(
            {.alias = named(ambience), .emitter = emitterOf(EmitterKind::Ambience), .fadeSeconds = 1});
}

void passOnShocks(const Earshot& ear, InnerEar& innerEar) {
    for (const sim::Note& note : ear.shown.staging.notes) {
        if (note.kind != sim::Note::Kind::Shock || !isForListener(ear, note.audience)) continue;
        innerEar.suffer(
            fmt::format("shock/{}.shock", ear.world.level.set.nameOf(note.name)),
            static_cast<int>(std::clamp<sim::StageMs>(note.timeMs - ear.shown.staging.nowMs, 0, 60000)));
    }
}

void followScriptsMusic(const Earshot& ear, sim::NameId& music, Band& band) {
    const sim::Set& set = ear.world.level.set;
    const sim::NameId wanted = sim::Stage{set, ear.shown.staging}.atmosphere().music;
    if (std::exchange(music, wanted) != wanted) band.strikeUp(ear.named(set.nameOf(wanted)), true);
}

}  // namespace oiw::scene
