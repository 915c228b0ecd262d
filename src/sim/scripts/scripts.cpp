#include <algorithm>
#include <utility>

#include "base/text.h"
#include "sim/scripts/entities.h"
#include "sim/scripts/guests.h"
#include "sim/scripts/injuries.h"
#include "sim/scripts/movers.h"
#include "sim/scripts/triggers.h"

namespace oiw::sim {
namespace {

// Each step is a thread of its own, so that a map whose script fails halfway still gets its effects and
// props.
void startScripts(World& world, Events& events) {
    Backstage& backstage = *world.backstage;
    const Screenplay& screenplay = *world.level->screenplay;
    // `game` lasts through the rounds of a match.
    if (backstage.machine && world.match.round > 1) {
        backstage.machine->restart();
    } else {
        backstage.machine.emplace(screenplay.program);
    }
    ScriptHost host{world, events};
    const script::Value level = host.machine.level();
    const ScriptPaths paths{screenplay.mapName};
    const auto mainOf = [&](const std::string& path) { return screenplay.program.function(path, "main"); };
    host.callBack("preparelevel", level, {castEntities(host)});
    if (const script::Value main = mainOf(paths.main); main.type != script::Type::Undefined)
        host.machine.start(host, main, level);
    host.machine.runReady(host);
    host.callBack("placeeffects", level, {mainOf(paths.effects), mainOf(paths.placedEffects)});
    host.callBack("finishlevel", level);
}

void tellOfMatch(ScriptHost& host) {
    enum Phase : uint8_t { Countdown, Play, Over };
    const MatchState& match = host.world.match;
    const Phase phase = match.inPlay() ? Play : match.ended() || match.roundOver() ? Over : Countdown;
    if (std::exchange(host.backstage.matchPhase, phase) == phase) return;
    if (phase == Over && match.bomb.state == BombState::Exploded)
        host.callBack("targetdestroyed", host.machine.level(),
                      {script::Value::of(match.sites[match.bomb.site].origin)});
    host.callBack(phase == Play ? "playbegan" : "playended", host.machine.level());
}

void forgetOldNotes(Staging& staging) {
    std::erase_if(staging.notes, [&](const Note& note) {
        const StageMs ageMs = staging.nowMs - note.timeMs;
        return (note.kind == Note::Kind::Line && ageMs > lineMs) ||
               (note.kind == Note::Kind::BoldLine && ageMs > boldLineMs) ||
               (note.kind == Note::Kind::Shock && ageMs > 0);
    });
}

void publishShelves(Backstage& backstage, Staging& staging) {
    if (backstage.changedShelves.none()) return;
    staging.shelves.resize(maxPlayers);
    for (size_t slot = 0; slot < maxPlayers; ++slot) {
        if (backstage.changedShelves[slot])
            staging.shelves[slot] = std::make_shared<const std::vector<Note>>(backstage.shelves[slot]);
    }
    backstage.changedShelves.reset();
}

void runFrame(ScriptHost& host) {
    host.machine.beginFrame();
    seeOffGuests(host);
    finishMoves(host);
    tellOfMatch(host);
    tellInjuries(host);
    tellOfGuests(host);
    fireTriggers(host);
    host.machine.finishFrame(host);
    for (Guest& guest : host.backstage.guests) guest.pressed = 0;
    forgetOldNotes(host.world.staging);
}

}  // namespace

BackstageBox::BackstageBox() : state_{std::make_unique<Backstage>()} {}
BackstageBox::~BackstageBox() = default;
BackstageBox::BackstageBox(const BackstageBox& other) : state_{std::make_unique<Backstage>(*other)} {}
BackstageBox::BackstageBox(BackstageBox&& other) noexcept = default;
BackstageBox& BackstageBox::operator=(BackstageBox&& other) noexcept = default;

BackstageBox& BackstageBox::operator=(const BackstageBox& other) {
    if (this != &other) state_ = std::make_unique<Backstage>(*other);
    return *this;
}

std::optional<Team> teamNamed(std::string_view name) {
    for (const Team team : {Team::Allies, Team::Axis}) {
        if (base::equalsIgnoringCase(name, nameOf(team))) return team;
    }
    return std::nullopt;
}

ScriptLog& scriptLogOf(World& world) {
    return world.backstage->log;
}

void resetScripts(World& world) {
    Backstage& backstage = *world.backstage;
    backstage.startIsDue = true;
    backstage.frameMs = 0;
    backstage.matchPhase = 0;
    backstage.anyIsWorn = false;
    backstage.atmosphere = {};
    backstage.entities.clear();
    backstage.hud.clear();
    backstage.shelves = {};
    backstage.changedShelves.reset();
    backstage.injuries.clear();
    backstage.injuries.reserve(maxInjuries);
    for (Slot slot = 0; slot < maxPlayers; ++slot) {
        Guest& guest = backstage.guests[slot];
        if (!world.players[slot].introduced) guest.stats.clear();
        guest = {.stats = std::move(guest.stats)};
    }

    Staging& staging = world.staging;
    staging.startMs = world.tick * tickMs;
    staging.nowMs = 0;
    staging.fixtures.clear();
    staging.past.clear();
    staging.hud.clear();
    staging.notes.clear();
    staging.shelves.clear();
    world.shifts.gather(world.stage(), 0);
}

void advanceScripts(World& world, Events& events) {
    Backstage& backstage = *world.backstage;
    Staging& staging = world.staging;
    backstage.cues = 0;
    const bool starts = std::exchange(backstage.startIsDue, false);
    if (starts) startScripts(world, events);
    if (!backstage.machine) return;

    ScriptHost host{world, events};
    const StageMs lastMs = staging.nowMs;
    const StageMs nowMs = std::max<StageMs>(world.tick * tickMs - staging.startMs, 0);
    steerMovers(host, nowMs);
    staging.nowMs = nowMs;
    // A mover that is held back must not be seen to have gone on in between.
    if (backstage.entitiesChanged) publish(world, lastMs + 1);

    noteBlows(backstage, events);
    const size_t blowsNoted = events.size();
    const bool frameIsDue = nowMs >= backstage.frameMs + script::frameMs;
    if (frameIsDue) {
        backstage.frameMs = nowMs - nowMs % script::frameMs;
        runFrame(host);
        noteBlows(backstage, std::span{events}.subspan(blowsNoted));
    }
    if (frameIsDue || starts) {
        staging.atmosphere.reset();
        if (backstage.atmosphere != world.level->set.atmosphere) staging.atmosphere = backstage.atmosphere;
    }
    if (backstage.anyIsWorn) followWearers(host);
    publish(world, nowMs);
    publishShelves(backstage, staging);
}

}  // namespace oiw::sim
