// Other players on the wire, where they take most of the room. Each figure is sent as its distance from a
// guess that both ends make from an older frame, in steps that are coarser for those who are far away.
#pragma once

#include "base/bit_codec.h"
#include "sim/body.h"

namespace oiw::sim {
struct Level;
}

namespace oiw::net {

// How a client is told of a player. From 0 to `coarsest`, each doubles the steps, which start at 1/16 inch.
enum class Detail : uint8_t {
    Finest = 0,
    Coarsest = 5,
    Own,       // it has their own view, which says it all
    Withheld,  // they are alive, and it may know no more
};

struct PackedBody {
    static constexpr size_t figureCount = 36;

    sim::Slot slot = 0;
    Detail detail = Detail::Withheld;
    std::array<int32_t, figureCount> figures{};  // zero unless the detail is one of steps
};

PackedBody pack(const sim::Body& body, sim::Slot slot, sim::Tick tick);
// Throws through `source` for a weapon or a mounted gun that the level lacks.
sim::Body unpack(const PackedBody& packed, sim::Tick tick, const sim::Level& level,
                 const base::BitReader& source);
Vec3 originOf(const PackedBody& packed);

// For the bodies of one frame. It learns from each how large the next one's figures are likely to be.
class BodyCoder {
public:
    // The older frame is that many ticks old.
    explicit BodyCoder(sim::Tick age);

    // Both return the body as the client then has it.
    PackedBody write(base::BitWriter& out, const PackedBody& old, const PackedBody& exact, Detail detail);
    PackedBody read(base::BitReader& in, const PackedBody& old);

private:
    int64_t guess(size_t figure, const PackedBody& old, const PackedBody& now) const;
    int orderOf(size_t figure) const;
    void learn(size_t figure, int64_t miss);

    int64_t ageMs_;
    std::array<uint32_t, PackedBody::figureCount> misses_{};  // four times their running mean
};

}  // namespace oiw::net
