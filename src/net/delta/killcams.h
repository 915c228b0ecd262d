// Killcams over a network. They are shown late, so their frames go reliably, each told from the one before.
#pragma once

#include "net/delta/frame_reader.h"
#include "net/delta/frame_writer.h"
#include "net/killcam.h"
#include "net/link.h"

namespace oiw::net {

class KillcamWriter {
public:
    explicit KillcamWriter(const sim::Level& level) : level_{level}, frames_{level} {}

    void tell(const sim::Event& event) { frames_.tell(event); }
    Packet write(sim::Slot viewer, const Killcam& killcam, const sim::Snapshot& past, const Outlook& outlook);

private:
    const sim::Level& level_;
    FrameWriter frames_;
    Frame whole_;
    Table scratch_;
    std::pair<int64_t, bool> announced_{0, false};
};

class KillcamReader {
public:
    explicit KillcamReader(const sim::Level& level) : level_{level}, frames_{level} {}

    // Throws for what is malformed.
    KillcamFrame read(base::ByteSpan packet);

private:
    const sim::Level& level_;
    FrameReader frames_;
    Killcam killcam_;
};

}  // namespace oiw::net
