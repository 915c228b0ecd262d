// A replay's snapshots, in any order. Opening it reads the blocks' sizes, and a seek decodes a second or two.
#pragma once

#include "server/options.h"
#include "server/replay.h"

namespace oiw::server {

// Sets what a replay was played with. A map or mod that `options` already names stays, since they can lie
// elsewhere on this machine.
void adopt(const ReplayHeader& header, MatchOptions& options);

class Recording {
public:
    // The level must have the header's weapons. Throws for a replay without a snapshot.
    Recording(ReplayReader reader, const sim::Level& level);

    sim::Tick firstTick() const { return firstTick_; }
    sim::Tick lastTick() const { return lastTick_; }
    bool wasCutOff() const { return reader_.wasCutOff(); }

    // The piece whose snapshots lead up to that tick and past it.
    size_t pieceOf(sim::Tick tick) const;
    // Throws if it is damaged, or names what the level lacks.
    ReplayPiece piece(size_t index);

private:
    ReplayReader reader_;
    const sim::Level& level_;
    std::vector<size_t> offsets_;
    sim::Tick firstTick_ = 0;
    sim::Tick lastTick_ = 0;
};

}  // namespace oiw::server
