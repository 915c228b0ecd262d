#include "filled_zone.h"

#include <algorithm>
#include <cstring>
#include <map>

#include "base/random.h"
#include "formats/zone/stream.h"

namespace oiw::test {
namespace {

namespace fz = formats::zone;

class ZoneFiller {
public:
    ZoneFiller(const fz::Layout& layout, uint64_t seed) : layout_{layout}, random_{seed} {
        memory_.reserve(size_t{16} << 20);  // Scopes point into it.
    }

    std::vector<uint8_t> stream() {
        const fz::Type& contents = layout_.type("Contents");
        const fz::Type& entry = layout_.type("Entry");
        const std::map<int64_t, const fz::Type*> kinds{layout_.assetsByNumber.begin(),
                                                       layout_.assetsByNumber.end()};
        allocate(contents.size);
        uint32_t position = allocate(kinds.size() * entry.size);
        store(contents.field("entryCount").offset, static_cast<uint32_t>(kinds.size()));
        store(contents.field("entries").offset, position);
        for (const auto& [number, type] : kinds) {
            store(position, static_cast<uint32_t>(number));
            if (type->size != 0) store(position + entry.field("asset").offset, add(*type, 1, nullptr));
            position += entry.size;
        }
        return fz::writeStream({.layout = &layout_, .memory = memory_});
    }

private:
    uint32_t allocate(size_t size) {
        OIW_ASSERT(memory_.size() + size <= memory_.capacity());
        memory_.resize(memory_.size() + size);
        return static_cast<uint32_t>(memory_.size() - size);
    }

    void store(uint32_t position, uint32_t value, size_t size = 4) {
        std::memcpy(&memory_[position], &value, size);
    }

    uint32_t add(const fz::Type& type, int64_t count, const fz::Scope* outer) {
        const uint32_t first = allocate(static_cast<size_t>(count) * type.size);
        for (uint32_t index = 0; index < count; ++index) fill(type, first + index * type.size, outer);
        return first;
    }

    void fill(const fz::Type& type, uint32_t position, const fz::Scope* outer) {
        if (type.kind == fz::Type::Kind::String) {
            const uint32_t text = allocate(2);
            memory_[text] = static_cast<uint8_t>('a' + random_.below(26));
            store(position, text);
        }
        if (type.isPlain()) return;
        for (const fz::Field& field : type.fields) {
            if (field.storage != fz::Field::Storage::Value || !field.type->isInteger()) continue;
            for (uint32_t index = 0; index < field.repeat; ++index) {
                store(position + field.offset + index * field.stride, figureFor(field),
                      std::min(field.stride, 4U));
            }
        }
        const fz::Scope scope{&type, &memory_[position], outer};
        for (const fz::Field* field : type.loadOrder) {
            if (!field->condition.empty() && field->condition.evaluate(scope) == 0) continue;
            for (uint32_t index = 0; index < field->repeat; ++index)
                fillField(*field, position + field->offset + index * field->stride, scope);
        }
    }

    // Some counts are differences, which must not fall below zero.
    uint32_t figureFor(const fz::Field& field) {
        if (field.name == "type") return random_.below(24);
        if (field.name == "sunLight" || field.name == "rootCount" || field.name == "mins") return 0;
        return 1 + random_.below(2);
    }

    void fillField(const fz::Field& field, uint32_t position, const fz::Scope& scope) {
        if (field.storage == fz::Field::Storage::Value) return fill(*field.type, position, &scope);
        if (field.beside != nullptr) {
            // Plain data stays zero, and so the structs beside it count nothing.
            const uint32_t first =
                allocate(static_cast<size_t>(field.count.evaluate(scope)) * field.type->size);
            return store(position, first);
        }
        if (field.storage == fz::Field::Storage::Pointer) {
            store(position, 0);
            if (!goesOn(*field.type, scope)) return;
        }
        const int64_t count = field.count.empty() ? 1 : field.count.evaluate(scope);
        const bool isStored =
            layout_.blocks[field.block.value_or(field.type->block)].kind != fz::Block::Kind::Runtime;
        const uint32_t data = isStored ? add(*field.type, count, &scope) : UINT32_MAX;
        if (field.storage == fz::Field::Storage::Pointer) store(position, data);
    }

    // No struct inside itself, assets inside others only now and then, and ever less further down.
    bool goesOn(const fz::Type& type, const fz::Scope& scope) {
        uint32_t depth = 0;
        for (const fz::Scope* outer = &scope; outer != nullptr; outer = outer->outer, ++depth) {
            if (outer->type == &type) return false;
        }
        if (type.name == "Mesh") return true;
        if (type.isAsset()) return depth == 1 && random_.below(8) == 0;
        return depth == 1 || random_.below(depth) < (type.name == "Technique" ? 1U : 2U);
    }

    const fz::Layout& layout_;
    base::Random random_;
    std::vector<uint8_t> memory_;
};

}  // namespace

std::vector<uint8_t> filledStream(const formats::zone::Layout& layout, uint64_t seed) {
    return ZoneFiller{layout, seed}.stream();
}

}  // namespace oiw::test
