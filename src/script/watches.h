// Which threads wait for, or end on, which notification of which object.
#pragma once

#include "script/ring.h"

namespace oiw::script {

struct Watch {
    uint32_t thread = none;  // none in a free slot
    uint32_t object = 0;
    uint32_t name = 0;
    uint32_t depth = 0;  // of the call that made it; 0 is the thread's own function
    bool ends = false;   // an `endon`, not a `waittill`
    int64_t ticket = 0;  // rises with time
    Links inChannel;
    Links onObject;
    Links ofThread;
};

// Oldest first. A channel is the watches on one name of one object.
using ChannelRing = Ring<&Watch::inChannel>;
using ObjectRing = Ring<&Watch::onObject>;
using ThreadRing = Ring<&Watch::ofThread>;

// Keeps the watches and their channels. The other two rings are their owners' to keep.
class Watches {
public:
    explicit Watches(uint64_t seed) : seed_{seed} {}

    uint32_t add(const Watch& watch);
    void remove(uint32_t watch);
    uint32_t channel(uint32_t object, uint32_t name) const;
    size_t count() const { return slots_.size() - free_.size(); }

    Watch& operator[](uint32_t watch) { return slots_[watch]; }
    const Watch& operator[](uint32_t watch) const { return slots_[watch]; }

private:
    size_t home(uint32_t object, uint32_t name) const;
    size_t locate(uint32_t object, uint32_t name) const;
    void closeGap(size_t gap);

    uint64_t seed_;
    std::vector<Watch> slots_;
    std::vector<uint32_t> free_;
    std::vector<uint32_t> channels_;  // an open hash table, at most half full
};

}  // namespace oiw::script
