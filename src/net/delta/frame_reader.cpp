#include "net/delta/frame_reader.h"

#include <algorithm>

#include "net/delta/codes.h"
#include "sim/schema.h"

namespace oiw::net {
namespace {

// 64 MB.
constexpr size_t mostKeptValues = 8 << 20;

size_t valuesIn(const std::deque<Frame>& frames) {
    size_t count = 0;
    for (size_t index = 1; index < frames.size(); ++index) {
        for (size_t which = 0; which < part::Count; ++which) {
            const SharedTable& table = frames[index].tables[which];
            if (table != frames[0].tables[which] && table != frames[index - 1].tables[which])
                count += table->valueCount();
        }
    }
    return count;
}

}  // namespace

Frame FrameReader::readFrame(base::BitReader& in) {
    Frame frame;
    const auto ahead =
        (readBits(in, frameNumberBits) - static_cast<uint64_t>(newest())) % (1U << frameNumberBits);
    frame.number = newest() + static_cast<FrameNumber>(ahead);
    const auto distance = static_cast<FrameNumber>(readCount(in, maxOpenFrames - 1, 2)) + 1;
    const auto found = std::ranges::find(kept_, frame.number - distance, &Frame::number);
    if (ahead == 0 || found == kept_.end()) in.fail("a frame refers to one that never came");
    kept_.erase(kept_.begin(), found);
    const Frame& old = kept_.front();

    frame.tick = readChange(in, old.tick + 2 * distance);
    if (frame.tick < 0 || frame.tick > sim::maxTick) in.fail("a frame lies outside time");
    const bool hasOwn = readFlag(in);
    for (size_t which = 0; which < part::Count; ++which) {
        frame.tables[which] = readTable(in, old.tables[which]);
        // Until the server hears from us it sends the same again, which need not be kept twice.
        const SharedTable& last = kept_.back().tables[which];
        if (frame.tables[which] != last && *frame.tables[which] == *last) frame.tables[which] = last;
    }
    if (hasOwn) own_ = frame.tables[part::Own];

    const Table& roster = *frame.tables[part::Roster];
    if (roster.size() > sim::maxPlayers) in.fail("there are too many players");
    BodyCoder coder{frame.tick - old.tick};
    OldBodies oldBodies{old};
    for (size_t index = 0; index < roster.size(); ++index) {
        if (roster[index].empty()) in.fail("a player has no slot");
        frame.bodies.push_back(coder.read(in, oldBodies.of(static_cast<sim::Slot>(roster[index][0]))));
    }
    return frame;
}

sim::Snapshot FrameReader::read(base::BitReader& in) {
    Frame frame = readFrame(in);
    sim::Snapshot snapshot = unflatten(frame, *own_, *level_, in);
    snapshot.events.resize(readCount(in, sim::schema::maxEventsInSnapshot));
    for (sim::Event& event : snapshot.events) {
        event = readEvent(in, frame, *level_);
        event.number = ++lastEvent_;
    }
    kept_.push_back(std::move(frame));
    if (valuesIn(kept_) > mostKeptValues) in.fail("the frames take too much memory");
    return snapshot;
}

Receipt FrameReader::receipt() const {
    Receipt receipt{static_cast<uint16_t>(newest() % (1 << frameNumberBits))};
    int arrived = 1;
    for (size_t index = kept_.size() - 1; index > 0; --index, ++arrived) {
        const auto lost = static_cast<int>(kept_[index].number - kept_[index - 1].number - 1);
        if (lost > 0) receipt.gaps.push_back({std::exchange(arrived, 0), lost});
    }
    return receipt;
}

}  // namespace oiw::net
