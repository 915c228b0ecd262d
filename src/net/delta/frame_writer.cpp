#include "net/delta/frame_writer.h"

#include <algorithm>

#include "base/error.h"
#include "net/delta/codes.h"
#include "net/delta/fields.h"
#include "sim/schema.h"

namespace oiw::net {
namespace {

constexpr FrameNumber framesPerOwnState = 4;

// A sight or a sound, which is not worth showing a second late. A career counts its owner's.
bool hasPassed(const sim::Event& event, sim::Tick now, std::span<const sim::Slot> views) {
    using enum sim::EventKind;
    constexpr std::array fleeting{Shot, Pellet, Passage, Launch, Bounce, Explosion, Stab, Footstep};
    return (now - event.tick) * sim::tickMs > 1000 && std::ranges::count(fleeting, event.kind) > 0 &&
           std::ranges::count(views, event.actor) == 0;
}

}  // namespace

void FrameWriter::cut(size_t which, const auto& elements, const sim::Snapshot& full, const Frame& whole,
                      const Outlook& outlook) {
    scratch_.clear();
    if (which == part::Notes) {
        FieldWriter fields{scratch_};
        full.staging.forEachShelved(outlook.views, [&](const sim::Note& note) {
            sim::schema::describe(fields, note);
            scratch_.endRow();
        });
    }
    for (size_t index = 0; index < elements.size(); ++index) {
        const auto isFor = [&](sim::Slot viewer) {
            const sim::PlayerView* player = full.player(viewer);
            return player != nullptr && sim::includes(elements[index].audience, viewer, player->team);
        };
        if (std::ranges::any_of(outlook.views, isFor)) scratch_.add((*whole.tables[which])[index]);
    }
    share(scratch_, newest_[which]);
}

// What the client could not have predicted goes at once, and until it has arrived.
bool FrameWriter::isOwnDue(const sim::Snapshot& full, const Outlook& outlook) {
    const FrameNumber number = open_.back().frame.number;
    bool works = false;
    ownNews_.clear();
    for (const sim::Slot slot : outlook.views) {
        const sim::OwnView* own = full.ownView(slot);
        if (own == nullptr) continue;
        works = works || own->workDone > 0;
        ownNews_.insert(ownNews_.end(), {slot, own->state.epoch, own->state.nudges, own->killer,
                                         static_cast<int>(own->use), static_cast<int>(own->streak)});
    }
    if (ownNews_ != lastOwnNews_) ownChanged_ = number;
    ownNews_.swap(lastOwnNews_);
    return !outlook.predicts || works || confirmed_.number < ownChanged_ || number % framesPerOwnState == 0;
}

void FrameWriter::writeEvents(base::BitWriter& out, Sent& sent, const Outlook& outlook) {
    sent.events.clear();
    for (; !untold_.empty() && sent.events.size() < sim::schema::maxEventsInSnapshot; untold_.pop_front()) {
        if (!hasPassed(untold_.front(), sent.frame.tick, outlook.views))
            sent.events.push_back(untold_.front());
    }
    writeCount(out, sent.events.size());
    for (const sim::Event& event : sent.events) writeEvent(out, event, sent.frame, *level_);
}

void FrameWriter::write(base::BitWriter& out, const sim::Snapshot& full, const Frame& whole,
                        const Outlook& outlook) {
    OIW_ASSERT(open_.size() < maxOpenFrames && whole.bodies.size() == full.players.size());
    if (spares_.empty()) spares_.emplace_back();
    Sent& sent = open_.emplace_back(std::move(spares_.back()));
    spares_.pop_back();
    Frame& frame = sent.frame;
    frame.number = confirmed_.number + std::ssize(open_);
    frame.tick = full.tick;
    frame.tables = whole.tables;

    cut(part::Hud, full.staging.hud, full, whole, outlook);
    cut(part::Notes, full.staging.notes, full, whole, outlook);
    frame.tables[part::Hud] = newest_[part::Hud];
    frame.tables[part::Notes] = newest_[part::Notes];
    frame.tables[part::Own] = confirmed_.tables[part::Own];
    const bool hasOwn = isOwnDue(full, outlook);
    if (hasOwn) {
        scratch_.clear();
        for (const sim::Slot slot : outlook.views) {
            if (const sim::OwnView* own = full.ownView(slot)) flatten(*own, *level_, scratch_);
        }
        share(scratch_, frame.tables[part::Own]);
    }

    writeBits(out, static_cast<uint64_t>(frame.number) % (1U << frameNumberBits), frameNumberBits);
    writeCount(out, open_.size() - 1, 2);
    writeChange(out, confirmed_.tick + 2 * std::ssize(open_), frame.tick);
    out.flag(hasOwn);
    for (size_t which = 0; which < part::Count; ++which) {
        const bool hasKeys = which == part::Roster || which == part::Things || which == part::Fixtures;
        writeTable(out, confirmed_.tables[which], frame.tables[which],
                   hasKeys ? RowMatch::ByKey : RowMatch::ByPlace);
    }
    BodyCoder coder{frame.tick - confirmed_.tick};
    OldBodies old{confirmed_};
    frame.bodies.clear();
    frame.bodies.reserve(whole.bodies.size());
    for (const PackedBody& exact : whole.bodies)
        frame.bodies.push_back(coder.write(out, old.of(exact.slot), exact, outlook.details[exact.slot]));
    writeEvents(out, sent, outlook);
}

void FrameWriter::confirm(const Receipt& receipt) {
    const auto count = static_cast<size_t>(receipt.newest - confirmed_.number) % (1U << frameNumberBits);
    if (count > open_.size()) base::fail("a packet from a client: it confirms a frame that was not sent");
    auto place = static_cast<int64_t>(count);
    for (const Receipt::Gap& gap : receipt.gaps) {
        place -= gap.arrived;
        for (int lost = 0; lost < gap.lost && place > 0; ++lost) {
            const std::vector<sim::Event>& events = open_[static_cast<size_t>(--place)].events;
            untold_.insert(untold_.begin(), events.begin(), events.end());
        }
    }
    constexpr size_t mostSpares = 2;
    for (size_t index = 0; index < count; ++index) {
        if (index + 1 == count) std::swap(confirmed_, open_.front().frame);
        if (spares_.size() < mostSpares) spares_.push_back(std::move(open_.front()));
        open_.pop_front();
    }
}

void FrameWriter::confirmAll() {
    confirm({static_cast<uint16_t>((confirmed_.number + std::ssize(open_)) % (1 << frameNumberBits))});
}

}  // namespace oiw::net
