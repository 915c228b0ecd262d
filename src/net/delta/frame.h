// A snapshot as it crosses a network: the difference from the newest that the client is known to have.
#pragma once

#include "net/delta/bodies.h"
#include "net/delta/table.h"
#include "sim/snapshot.h"

namespace oiw::net {

// Frames count from 1, and only the low bits of that are sent.
using FrameNumber = int64_t;
inline constexpr int frameNumberBits = 12;
// A client that leaves this many unanswered has stopped listening.
inline constexpr size_t maxOpenFrames = 1023;

// What a client says of the frames that it has had.
struct Receipt {
    static constexpr size_t maxGaps = (maxOpenFrames + 1) / 2;

    // Going back from the newest: so many arrived, and before them so many did not. Both are at least 1.
    struct Gap {
        int arrived = 1;
        int lost = 1;
    };

    uint16_t newest = 0;  // its low bits
    std::vector<Gap> gaps;
};

namespace part {
enum : uint8_t { Match, Clocks, Roster, Things, Fixtures, Past, Hud, Notes, Own, Count };
}

// As both ends remember it.
struct Frame {
    Frame() { tables.fill(emptyTable()); }

    FrameNumber number = 0;
    sim::Tick tick = 0;
    std::array<SharedTable, part::Count> tables;
    std::vector<PackedBody> bodies;  // in the order of the roster
};

// Puts all of a full snapshot but its own views and events into `whole`, once for all clients.
void flatten(const sim::Snapshot& full, const sim::Level& level, Frame& whole, Table& scratch);
void flatten(const sim::OwnView& own, const sim::Level& level, Table& table);
// The other way, without events. It throws through `source` for whatever is out of range or order.
sim::Snapshot unflatten(const Frame& frame, const Table& own, const sim::Level& level,
                        const base::BitReader& source);

// Places are told from where the frame has the actor.
void writeEvent(base::BitWriter& out, sim::Event event, const Frame& frame, const sim::Level& level);
sim::Event readEvent(base::BitReader& in, const Frame& frame, const sim::Level& level);

// Walks an older frame's bodies by rising slot.
class OldBodies {
public:
    explicit OldBodies(const Frame& frame) : left_{frame.bodies} {}

    // A withheld one where the frame has none.
    const PackedBody& of(sim::Slot slot) {
        while (!left_.empty() && left_.front().slot < slot) left_ = left_.subspan(1);
        absent_.slot = slot;
        return !left_.empty() && left_.front().slot == slot ? left_.front() : absent_;
    }

private:
    std::span<const PackedBody> left_;
    PackedBody absent_;
};

}  // namespace oiw::net
