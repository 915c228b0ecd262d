#include "formats/zone/walker.h"

#include <algorithm>
#include <cstring>

#include "base/error.h"

namespace oiw::formats::zone {
namespace {

uint32_t targetSize(const Field& field, const Type& type, const Scope& scope) {
    const int64_t count = field.count.empty() ? 1 : field.count.evaluate(scope);
    if (count < 0 || count > maxStreamSize / type.size) {
        base::fail("a count of {} is out of range", count);
    }
    return static_cast<uint32_t>(count) * type.size;
}

}  // namespace

Walker::Walker(const Layout& layout, std::span<const uint8_t> memory)
    : layout_{layout}, memory_{memory}, blockEnds_(layout.blocks.size()), blockSizes_(layout.blocks.size()) {}

void Walker::walk(const Place& root) {
    const Type& contents = layout_.type("Contents");
    const Field& symbolCount = contents.field("symbolCount");
    symbolCount_ = loadInteger(*symbolCount.type, &memory_[root.memory + symbolCount.offset]);
    try {
        visitStruct(contents, root, nullptr);
    } catch (const base::Error& error) {
        base::fail("{} (in {})", error.what(), describePath());
    }
}

std::string Walker::describePath() const {
    // From the innermost asset on; of a long chain, only its end.
    constexpr size_t longest = 6;
    size_t first = path_.size() - 1;
    while (first > 0 && !path_[first].first->isAsset() && path_.size() - first < longest) {
        --first;
    }
    const Type& start = *path_[first].first;
    std::string text = start.isAsset() ? start.assetKind : start.name;
    for (size_t step = first; step < path_.size(); ++step) {
        text += '.';
        text += path_[step].second->name;
    }
    return text;
}

void Walker::visitElements(const Type& type, const Place& first, uint32_t size, const Scope* outer) {
    if (type.isPlain()) {
        return;
    }
    for (uint32_t offset = 0; offset < size; offset += type.size) {
        if (type.kind == Type::Kind::Struct) {
            visitStruct(type, first + offset, outer);
        } else if (type.kind == Type::Kind::Symbol) {
            checkSymbol(first + offset);
        } else if (pointerAt(first.memory + offset) != 0) {
            visitString(first + offset);
        }
    }
}

void Walker::visitStruct(const Type& type, const Place& place, const Scope* outer) {
    const Scope scope{&type, &memory_[place.memory], outer};
    path_.emplace_back(&type, nullptr);
    for (const Field* field : type.loadOrder) {
        path_.back().second = field;
        if (!field->condition.empty() && field->condition.evaluate(scope) == 0) {
            continue;
        }
        const Place first = place + field->offset;
        if (field->storage == Field::Storage::Value) {
            visitElements(*field->type, first, field->repeat * field->stride, &scope);
        } else if (field->storage == Field::Storage::Tail) {
            visitTail(*field, first, scope);
        } else {
            for (uint32_t index = 0; index < field->repeat; ++index) {
                visitPointer(*field, first + index * field->stride, scope);
            }
        }
    }
    path_.pop_back();
}

const Type& Walker::targetType(const Field& field, const Scope& scope) const {
    if (field.type != nullptr) {
        return *field.type;
    }
    const int64_t number = field.selector.evaluate(scope);
    const auto found = layout_.assetsByNumber.find(number);
    if (found == layout_.assetsByNumber.end()) {
        base::fail("asset type {} is none that zones hold", number);
    }
    return *found->second;
}

void Walker::visitPointer(const Field& field, const Place& pointer, const Scope& scope) {
    const Type& type = targetType(field, scope);
    if (type.size == 0 || pointerAt(pointer.memory) == 0) {
        return;
    }
    Target target;
    target.type = &type;
    target.block = field.block.value_or(type.block);
    target.size = targetSize(field, type, scope);
    target.counted = !field.count.empty();
    target.aliased = kindOf(target.block) == Block::Kind::Temporary;
    target.shared = !target.aliased && (field.shared || type.isAsset());
    const uint32_t alignment = field.alignment != 0 ? field.alignment : type.blockAlignment;
    if (kindOf(target.block) == Block::Kind::Runtime) {
        reserve(target.block, alignment, target.size);
        return;
    }
    if (!enter(pointer, target)) {
        return;
    }
    if (++depth_ > maxPointerDepth) {
        base::fail("pointers nest more than {} deep", maxPointerDepth);
    }
    const uint32_t endBefore = blockEnds_[target.block];
    Place data = reserve(target.block, alignment, target.size);
    transfer(&pointer, data, target.size);
    if (field.beside != nullptr) {
        visitBeside(field, data, target.size, scope);
    } else {
        visitElements(type, data, target.size, &scope);
    }
    leave(data, target);
    if (target.aliased) {
        blockEnds_[target.block] = endBefore;
    }
    --depth_;
}

void Walker::visitBeside(const Field& field, const Place& first, uint32_t size, const Scope& scope) {
    const Type& partnerType = *field.beside->type;
    const uint32_t count = size / field.type->size;
    const uint32_t partners =
        pointerAt(static_cast<uint32_t>(scope.bytes - memory_.data()) + field.beside->offset);
    if (count != 0 && (partners == 0 || partners + uint64_t{count} * partnerType.size > memory_.size())) {
        base::fail("its {} are missing", field.beside->name);
    }
    for (uint32_t index = 0; index < count; ++index) {
        const Scope partner{&partnerType, &memory_[partners + index * partnerType.size], &scope};
        visitStruct(*field.type, first + index * field.type->size, &partner);
    }
}

void Walker::visitTail(const Field& field, const Place& place, const Scope& scope) {
    const uint32_t size = targetSize(field, *field.type, scope);
    Place data = reserve(place.block, 1, size);
    data.memory = place.memory;
    transfer(nullptr, data, size);
    visitElements(*field.type, data, size, &scope);
}

void Walker::checkSymbol(const Place& place) const {
    uint16_t symbol = 0;
    std::memcpy(&symbol, &memory_[place.memory], sizeof symbol);
    if (symbol != 0 && symbol >= symbolCount_) {
        base::fail("script string {} is beyond the zone's {}", symbol, symbolCount_);
    }
}

Walker::Place Walker::reserve(uint32_t block, uint32_t alignment, uint32_t size) {
    const uint32_t offset = (blockEnds_[block] + alignment - 1) & ~(alignment - 1);
    const uint32_t limit = (1U << (32U - layout_.blockBits)) - 1;
    if (uint64_t{offset} + size > limit) {
        base::fail("the {} block outgrows {} bytes", layout_.blocks[block].name, limit);
    }
    blockEnds_[block] = offset + size;
    blockSizes_[block] = std::max(blockSizes_[block], offset + size);
    return {0, 0, block, offset};
}

uint32_t Walker::reserveSlot() {
    return addressOf(reserve(layout_.defaultBlock, layout_.pointerSize, layout_.pointerSize));
}

uint32_t Walker::addressOf(const Place& place) const {
    return (place.block << (32U - layout_.blockBits) | place.offset) + 1;
}

uint32_t Walker::pointerAt(uint32_t position) const {
    // Of a 64-bit pointer, the low half tells all.
    uint32_t value = 0;
    std::memcpy(&value, &memory_[position], sizeof value);
    return value;
}

Block::Kind Walker::kindOf(uint32_t block) const {
    return layout_.blocks[block].kind;
}

}  // namespace oiw::formats::zone
