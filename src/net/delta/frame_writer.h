// The server's end of one client's stream of frames.
#pragma once

#include <deque>

#include "net/delta/frame.h"

namespace oiw::net {

// What one client may know of a tick.
struct Outlook {
    std::span<const sim::Slot> views;  // its players, then those whom they follow
    bool predicts = true;              // all of the views, so that it needs their states only now and then
    std::array<Detail, sim::maxPlayers> details{};  // by slot
};

class FrameWriter {
public:
    explicit FrameWriter(const sim::Level& level) : level_{&level} {}

    // It goes with the next frame, and again if that is lost.
    void tell(const sim::Event& event) { untold_.push_back(event); }
    // `whole` is `full`, flattened.
    void write(base::BitWriter& out, const sim::Snapshot& full, const Frame& whole, const Outlook& outlook);

    // Receipts must come in order. Throws for one of a frame that was never sent, or that is behind the last.
    void confirm(const Receipt& receipt);
    // For a stream that loses nothing.
    void confirmAll();

    size_t openFrames() const { return open_.size(); }
    size_t untoldEvents() const { return untold_.size(); }

private:
    struct Sent {
        Frame frame;
        std::vector<sim::Event> events;
    };

    void cut(size_t which, const auto& elements, const sim::Snapshot& full, const Frame& whole,
             const Outlook& outlook);
    bool isOwnDue(const sim::Snapshot& full, const Outlook& outlook);
    void writeEvents(base::BitWriter& out, Sent& sent, const Outlook& outlook);

    const sim::Level* level_;
    Frame confirmed_;
    std::deque<Sent> open_;  // all since, in order
    std::vector<Sent> spares_;
    std::deque<sim::Event> untold_;

    std::array<SharedTable, part::Count> newest_ = confirmed_.tables;  // of the parts that are cut
    std::vector<int> ownNews_;
    std::vector<int> lastOwnNews_;
    FrameNumber ownChanged_ = 0;
    Table scratch_;
};

}  // namespace oiw::net
