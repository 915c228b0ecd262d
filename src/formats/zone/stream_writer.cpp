#include <algorithm>
#include <cstring>
#include <map>
#include <unordered_map>

#include "base/error.h"
#include "formats/zone/stream.h"
#include "formats/zone/walker.h"

namespace oiw::formats::zone {
namespace {

class StreamWriter final : Walker {
public:
    explicit StreamWriter(const LinkedZone& zone) : Walker{*zone.layout, zone.memory}, zone_{zone} {}

    std::vector<uint8_t> write() {
        const uint32_t headerSize = streamHeaderSize(layout());
        stream_.resize(headerSize);
        const Type& contents = layout().type("Contents");
        append(zone_.root, contents.size);
        // The game's linker counts this struct as temporary memory, though the game keeps it elsewhere.
        reserve(layout().temporaryBlock, contents.blockAlignment, contents.size);
        walk({zone_.root, headerSize, 0, 0});
        storeWord(0, static_cast<uint32_t>(stream_.size()) - headerSize);
        storeWord(4, zone_.externalSize);
        for (uint32_t block = 0; block < blockSizes().size(); ++block) {
            storeWord(8 + 4 * block, blockSizes()[block]);
        }
        return std::move(stream_);
    }

private:
    // A stretch of memory that has been written, and is contiguous in its block.
    struct Written {
        uint32_t address;
        uint32_t size;
    };

    bool enter(const Place& pointer, const Target& target) override {
        const uint32_t position = pointerAt(pointer.memory);
        if (target.aliased) {
            return enterAliased(pointer, position);
        }
        const bool maybeWritten = target.shared && target.size != 0;
        const uint32_t address = maybeWritten ? findWritten(position, target.size) : 0;
        storePointer(pointer, address != 0 ? address : dataFollows);
        return address == 0;
    }

    bool enterAliased(const Place& pointer, uint32_t position) {
        if (const auto found = aliases_.find(position); found != aliases_.end()) {
            storePointer(pointer, found->second);
            return false;
        }
        // Later pointers can name this one only if it stays in memory. Else it needs a slot.
        const bool stays = kindOf(pointer.block) == Block::Kind::Stored;
        aliases_.emplace(position, stays ? addressOf(pointer) : reserveSlot());
        storePointer(pointer, stays ? dataFollows : dataFollowsWithSlot);
        return true;
    }

    void transfer(const Place* pointer, Place& data, uint32_t size) override {
        if (pointer != nullptr) {
            data.memory = pointerAt(pointer->memory);
        }
        data.stream = static_cast<uint32_t>(stream_.size());
        append(data.memory, size);
        if (kindOf(data.block) == Block::Kind::Stored && size != 0) {
            noteWritten(data, size);
        }
    }

    void leave(const Place& /*data*/, const Target& /*target*/) override {}

    void visitString(const Place& pointer) override {
        const uint32_t position = pointerAt(pointer.memory);
        const auto rest = zone_.memory.subspan(std::min<size_t>(position, zone_.memory.size()));
        const auto end = std::find(rest.begin(), rest.end(), uint8_t{0});
        const auto size = static_cast<uint32_t>(end - rest.begin()) + 1;
        const uint32_t address = findWritten(position, size);
        storePointer(pointer, address != 0 ? address : dataFollows);
        if (address == 0) {
            Place data = reserve(layout().defaultBlock, 1, size);
            transfer(&pointer, data, size);
        }
    }

    void noteWritten(const Place& data, uint32_t size) {
        const uint32_t address = addressOf(data);
        if (last_ != nullptr && last_->first + last_->second.size == data.memory &&
            last_->second.address + last_->second.size == address && lastEnd_ == data.stream) {
            last_->second.size += size;
        } else {
            last_ = &*written_.insert_or_assign(data.memory, Written{address, size}).first;
        }
        lastEnd_ = data.stream + size;
    }

    // The address at which those bytes were written, or 0.
    uint32_t findWritten(uint32_t position, uint32_t size) const {
        const auto after = written_.upper_bound(position);
        if (after == written_.begin()) {
            return 0;
        }
        const auto& [start, written] = *std::prev(after);
        const uint32_t inside = position - start;
        return uint64_t{inside} + size <= written.size ? written.address + inside : 0;
    }

    void append(uint32_t position, uint32_t size) {
        if (uint64_t{position} + size > zone_.memory.size()) {
            base::fail("a count asks for more data than there is");
        }
        if (stream_.size() + size > maxStreamSize) {
            base::fail("the zone outgrows {} bytes", maxStreamSize);
        }
        const auto bytes = zone_.memory.subspan(position, size);
        stream_.insert(stream_.end(), bytes.begin(), bytes.end());
    }

    void storeWord(uint32_t position, uint32_t value) {
        std::memcpy(&stream_[position], &value, sizeof value);
    }

    void storePointer(const Place& pointer, uint32_t value) {
        storeWord(pointer.stream, value);
        if (layout().pointerSize == 8) {
            storeWord(pointer.stream + 4, value >= dataFollowsWithSlot ? dataFollows : 0);
        }
    }

    const LinkedZone& zone_;
    std::vector<uint8_t> stream_;
    std::map<uint32_t, Written> written_;  // By position in memory.
    std::pair<const uint32_t, Written>* last_ = nullptr;
    uint32_t lastEnd_ = 0;                            // Where `last_` ends in the stream.
    std::unordered_map<uint32_t, uint32_t> aliases_;  // Position to alias address.
};

}  // namespace

std::vector<uint8_t> writeStream(const LinkedZone& zone) {
    return StreamWriter{zone}.write();
}

}  // namespace oiw::formats::zone
