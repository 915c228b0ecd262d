// The client's end of a stream of frames.
#pragma once

#include <deque>

#include "net/delta/frame.h"

namespace oiw::net {

class FrameReader {
public:
    explicit FrameReader(const sim::Level& level) : level_{&level} {}

    // Frames must come in order, though not all. Their events are numbered as they come. Throws for a frame
    // that is malformed.
    sim::Snapshot read(base::BitReader& in);

    Receipt receipt() const;
    FrameNumber newest() const { return kept_.back().number; }

private:
    Frame readFrame(base::BitReader& in);

    const sim::Level* level_;
    std::deque<Frame> kept_{1};  // from the newest that the server knows us to have
    SharedTable own_ = emptyTable();
    int64_t lastEvent_ = 0;
};

}  // namespace oiw::net
