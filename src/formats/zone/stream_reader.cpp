#include <algorithm>
#include <cstring>
#include <unordered_map>

#include "base/bulk.h"
#include "formats/zone/stream.h"
#include "formats/zone/walker.h"

namespace oiw::formats::zone {
namespace {

class StreamReader final : Walker {
public:
    StreamReader(const Layout& layout, std::span<uint8_t> stream, const AssetTrace& trace)
        : Walker{layout, stream}, stream_{stream}, trace_{trace}, runs_(layout.blocks.size()) {}

    LinkedZone read() {
        try {
            return readAll();
        } catch (const base::Error& error) {
            Location where = open_.empty() ? Location{} : locate(open_.back());
            where.offset = cursor_;
            throw StreamError{error.what(), std::move(where)};
        }
    }

private:
    LinkedZone readAll() {
        const uint32_t root = streamHeaderSize(layout());
        cursor_ = root + layout().type("Contents").size;
        if (stream_.size() < cursor_ || stream_.size() > maxStreamSize) {
            base::fail("a zone cannot be {} bytes long", stream_.size());
        }
        if (pointerAt(0) != stream_.size() - root) {
            base::fail("it declares {} bytes of data but holds {}", pointerAt(0), stream_.size() - root);
        }
        walk({root, root, 0, 0});
        checkEnd();
        return {&layout(), stream_, root, pointerAt(4), std::move(assets_)};
    }

    // Until an asset's name has been read, its pointer leads nowhere or beyond the cursor.
    Location locate(const LinkedZone::Asset& asset) const {
        Location where{.kind = asset.type->assetKind, .offset = asset.position};
        if (asset.position + asset.type->size > cursor_) return where;
        const auto name = asset.type->fieldsByName.find("name");
        if (name == asset.type->fieldsByName.end() && !asset.type->fieldsByName.contains("window"))
            return where;
        const uint32_t text =
            pointerAt(asset.position + (name == asset.type->fieldsByName.end() ? 0 : name->second->offset));
        if (text == 0 || text >= cursor_) return where;
        constexpr size_t longest = 256;
        const std::string_view rest = base::asText(stream_).substr(text, longest);
        where.name = rest.substr(0, rest.find('\0'));
        return where;
    }

    // A stretch that is contiguous both in its block and in the stream.
    struct Run {
        uint32_t offset;
        uint32_t position;
        uint32_t size;
    };

    bool enter(const Place& pointer, const Target& target) override {
        const bool follows = settle(pointer, target);
        if (follows && target.type->isAsset()) open_.push_back({target.type, cursor_});
        return follows;
    }

    bool settle(const Place& pointer, const Target& target) {
        const uint32_t value = pointerAt(pointer.memory);
        if (target.aliased && value == dataFollowsWithSlot) {
            slots_.emplace(reserveSlot(), pointer.memory);
            return true;
        }
        if (value == dataFollows || (!target.aliased && !target.shared)) {
            return true;
        }
        if (target.aliased) {
            link(pointer, resolveAlias(value, *target.type));
        } else if (target.size == 0) {
            link(pointer, cursor_);
        } else {
            // A pointer without a count can mark an empty run at the very end of an array.
            const bool mayBeEmpty = !target.counted && target.type->isPlain();
            link(pointer, resolve(value, mayBeEmpty ? 0 : target.size));
        }
        return false;
    }

    void transfer(const Place* pointer, Place& data, uint32_t size) override {
        if (size > stream_.size() - cursor_) {
            base::fail("{} bytes are wanted at byte {}, beyond the end", size, cursor_);
        }
        data.memory = cursor_;
        data.stream = cursor_;
        cursor_ += size;
        if (pointer != nullptr) {
            link(*pointer, data.memory);
        }
        if (kindOf(data.block) != Block::Kind::Stored) {
            return;
        }
        std::vector<Run>& runs = runs_[data.block];
        if (!runs.empty() && runs.back().offset + runs.back().size == data.offset &&
            runs.back().position + runs.back().size == data.stream) {
            runs.back().size += size;
        } else if (size != 0) {
            runs.push_back({data.offset, data.stream, size});
        }
    }

    void leave(const Place& data, const Target& target) override {
        if (target.aliased) {
            aliasTargets_.insert_or_assign(data.memory, target.type);
        }
        if (target.type->isAsset()) {
            assets_.push_back({target.type, data.memory});
            open_.pop_back();
            if (trace_) trace_(locate(assets_.back()));
        }
    }

    void visitString(const Place& pointer) override {
        const uint32_t value = pointerAt(pointer.memory);
        if (value != dataFollows) {
            link(pointer, resolve(value, 1));
            return;
        }
        const std::span<const uint8_t> rest = stream_.subspan(cursor_);
        const auto end = std::find(rest.begin(), rest.end(), uint8_t{0});
        const auto size = static_cast<uint32_t>(end - rest.begin()) + 1;
        Place data = reserve(layout().defaultBlock, 1, size);
        transfer(&pointer, data, size);
    }

    // The position of `size` bytes at an address, which can lie inside an earlier array.
    uint32_t resolve(uint32_t address, uint32_t size) const {
        const uint32_t shift = 32U - layout().blockBits;
        const uint32_t block = (address - 1) >> shift;
        const uint32_t offset = (address - 1) & ((1U << shift) - 1);
        if (block < runs_.size()) {
            const std::vector<Run>& runs = runs_[block];
            const auto after = std::partition_point(runs.begin(), runs.end(),
                                                    [&](const Run& run) { return run.offset <= offset; });
            if (after != runs.begin()) {
                const Run& run = *(after - 1);
                if (offset - run.offset + size <= run.size) {
                    return run.position + (offset - run.offset);
                }
            }
        }
        base::fail("pointer {:#x} leads outside the data loaded so far", address);
    }

    // The address is that of an earlier pointer, or of the slot that was reserved for one.
    uint32_t resolveAlias(uint32_t address, const Type& type) const {
        const auto slot = slots_.find(address);
        const uint32_t position =
            pointerAt(slot != slots_.end() ? slot->second : resolve(address, layout().pointerSize));
        const auto found = aliasTargets_.find(position);
        if (found == aliasTargets_.end() || found->second != &type) {
            base::fail("pointer {:#x} names no earlier {}", address, type.name);
        }
        return position;
    }

    void link(const Place& pointer, uint32_t position) {
        std::memcpy(&stream_[pointer.memory], &position, sizeof position);
    }

    void checkEnd() const {
        if (cursor_ != stream_.size()) {
            base::fail("{} bytes are left after the last asset", stream_.size() - cursor_);
        }
        for (uint32_t block = 0; block < runs_.size(); ++block) {
            const uint32_t declared = pointerAt(8 + 4 * block);
            const uint32_t used = blockSizes()[block];
            if (kindOf(block) == Block::Kind::Temporary ? used > declared : used != declared) {
                base::fail("the {} block comes to {} bytes, not the declared {}", layout().blocks[block].name,
                           used, declared);
            }
        }
    }

    std::span<uint8_t> stream_;
    const AssetTrace& trace_;
    uint32_t cursor_ = 0;
    std::vector<std::vector<Run>> runs_;                      // For each block, by rising offset.
    std::unordered_map<uint32_t, uint32_t> slots_;            // Address to its pointer's position.
    std::unordered_map<uint32_t, const Type*> aliasTargets_;  // By position.
    std::vector<LinkedZone::Asset> open_;                     // Begun and not finished, the innermost last.
    std::vector<LinkedZone::Asset> assets_;
};

}  // namespace

uint32_t streamHeaderSize(const Layout& layout) {
    return 8 + 4 * static_cast<uint32_t>(layout.blocks.size());
}

LinkedZone readStream(const Layout& layout, std::span<uint8_t> stream, const AssetTrace& trace) {
    return StreamReader{layout, stream, trace}.read();
}

}  // namespace oiw::formats::zone
