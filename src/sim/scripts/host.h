// Runs a map's scripts for one tick: the Host that they call, and what its parts share.
#pragma once

#include "sim/scripts/backstage.h"

namespace oiw::sim {

class ScriptHost final : public script::Host {
public:
    // The scripts have started.
    ScriptHost(World& playedIn, Events& eventsOfTick);

    script::Value call(size_t native, script::Call& call) override;
    std::optional<script::Value> get(script::Binding object, size_t field) override;
    bool set(script::Binding object, size_t field, script::Call& value) override;
    void report(const script::Fault& fault) override;
    void print(std::string_view line) override;
    base::Random& random() override { return world.random; }

    // The time of this frame. The tick's is up to 7 ms later.
    StageMs nowMs() const { return backstage.frameMs; }

    // Runs a function of ScriptPaths::callbacks, where there is one.
    void callBack(std::string_view function, script::Value self,
                  std::initializer_list<script::Value> arguments = {});
    // Runs the threads that this wakes, so that they are waiting again for the next.
    void tell(script::Value object, std::string_view name,
              std::initializer_list<script::Value> arguments = {});

    // Undefined for none.
    script::Value objectOf(EntityId id) const;
    script::Value playerOf(Slot slot) const {
        return slot < maxPlayers ? backstage.guests[slot].object : script::Value{};
    }

    // Counts a built-in's work towards its thread's budget. A unit is about ten nanoseconds.
    void spend(size_t units);
    // Past the frame's limit, cues are dropped.
    void cue(Event event);
    // Past the limit, an old one goes. If that is a setting, it goes to its player's shelf.
    void addNote(const Note& note);
    void removeNotes(Note::Kind kind, Audience audience, std::optional<NameId> name = std::nullopt);

    World& world;
    Events& events;
    Backstage& backstage;
    script::Machine& machine;
    const Level& level;
};

}  // namespace oiw::sim
