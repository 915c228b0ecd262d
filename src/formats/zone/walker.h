// Visits a zone's structs in the order of the stream, depth first, and keeps track of where the
// original engine would put each one. Reading and writing share this walk and differ only in what
// they do at each step, so the two cannot disagree about a layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "formats/zone/layout.h"

namespace oiw::formats::zone {

// Stored pointers: 0 is null, these two say that the data comes next, and the rest are addresses.
inline constexpr uint32_t dataFollows = 0xFFFFFFFF;
inline constexpr uint32_t dataFollowsWithSlot = 0xFFFFFFFE;

// The largest inflated zone. A stock map has about 60 MiB.
inline constexpr uint32_t maxStreamSize = 1U << 30U;

// How deep pointers may nest. Only a menu's chain of key handlers goes beyond ten.
inline constexpr int maxPointerDepth = 400;

class Walker {
public:
    Walker(const Walker&) = delete;
    Walker(Walker&&) = delete;
    Walker& operator=(const Walker&) = delete;
    Walker& operator=(Walker&&) = delete;
    virtual ~Walker() = default;

protected:
    // Where one piece of data is, in each of the three spaces.
    struct Place {
        uint32_t memory = 0;
        uint32_t stream = 0;
        uint32_t block = 0;
        uint32_t offset = 0;  // Within the block.

        Place operator+(uint32_t bytes) const {
            return {memory + bytes, stream + bytes, block, offset + bytes};
        }
    };

    // What a pointer that is not null stands for.
    struct Target {
        const Type* type = nullptr;
        uint32_t block = 0;
        uint32_t size = 0;     // In bytes.
        bool counted = false;  // The layout says how many elements there are.
        bool shared = false;   // A second pointer to this data holds its address.
        bool aliased = false;  // The data does not stay, so a second pointer names the first.
    };

    Walker(const Layout& layout, std::span<const uint8_t> memory);

    // Walks all that the `Contents` struct at `root` leads to. Errors gain the path to the field.
    void walk(const Place& root);

    // Settles a pointer, and returns whether its data comes next in the stream.
    virtual bool enter(const Place& pointer, const Target& target) = 0;
    // Takes `size` bytes at the end of the stream, and sets `data.stream`. With a `pointer`, also
    // sets `data.memory`; without, the data is a tail and lies there already.
    virtual void transfer(const Place* pointer, Place& data, uint32_t size) = 0;
    // Called once all that the data leads to has been walked.
    virtual void leave(const Place& data, const Target& target) = 0;
    virtual void visitString(const Place& pointer) = 0;

    // Claims room in a block. Only the block's offset is aligned: the stream has no padding.
    Place reserve(uint32_t block, uint32_t alignment, uint32_t size);
    // Claims the pointer-sized slot that `dataFollowsWithSlot` asks for, and returns its address.
    uint32_t reserveSlot();
    // The value of a stored pointer to the place.
    uint32_t addressOf(const Place& place) const;
    uint32_t pointerAt(uint32_t position) const;
    Block::Kind kindOf(uint32_t block) const;
    const Layout& layout() const { return layout_; }
    // The most that each block has held.
    const std::vector<uint32_t>& blockSizes() const { return blockSizes_; }

private:
    void visitElements(const Type& type, const Place& first, uint32_t size, const Scope* outer);
    void visitStruct(const Type& type, const Place& place, const Scope* outer);
    void visitPointer(const Field& field, const Place& pointer, const Scope& scope);
    void visitBeside(const Field& field, const Place& first, uint32_t size, const Scope& scope);
    void visitTail(const Field& field, const Place& place, const Scope& scope);
    void checkSymbol(const Place& place) const;
    const Type& targetType(const Field& field, const Scope& scope) const;
    std::string describePath() const;

    const Layout& layout_;
    std::span<const uint8_t> memory_;
    std::vector<uint32_t> blockEnds_;
    std::vector<uint32_t> blockSizes_;
    int64_t symbolCount_ = 0;
    int depth_ = 0;
    std::vector<std::pair<const Type*, const Field*>> path_;
};

}  // namespace oiw::formats::zone
