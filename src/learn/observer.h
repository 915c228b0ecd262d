// Takes the samples of one player from a match's snapshots.
#pragma once

#include <optional>

#include "learn/play.h"
#include "sim/level.h"
#include "sim/snapshot.h"

namespace oiw::learn {

class Observer {
public:
    // `foliage` is the level's, from bots::foliageOf. It must outlive the observer.
    explicit Observer(const collision::World& foliage) : foliage_{foliage} {}

    // Gives a sample for each tick of a fight and for every third otherwise, while the player is on their
    // feet. `timeMs` is when the view was as `own` has it. It allocates nothing.
    std::optional<Sample> observe(const sim::Level& level, const sim::Snapshot& snapshot,
                                  const sim::OwnView& own, int32_t timeMs);

private:
    void findEnemy(const sim::Level& level, const sim::Snapshot& snapshot, const sim::OwnView& own,
                   Sample& sample) const;

    const collision::World& foliage_;
    std::optional<uint8_t> epoch_;
    sim::Tick tick_ = 0;
    uint8_t shots_ = 0;
    sim::Slot enemy_ = sim::nobody;
};

}  // namespace oiw::learn
