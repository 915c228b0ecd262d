#include "parsed_zone.h"

#include "base/text.h"
#include "formats/zone/games.h"

namespace oiw::test {
namespace {

using formats::zone::Field;
using formats::zone::LinkedZone;
using formats::zone::Scope;
using formats::zone::Type;

// A place in one of the two zones.
struct Spot {
    const LinkedZone* zone;
    const uint8_t* bytes;
    const Scope* outer = nullptr;

    Spot operator+(size_t offset) const { return {zone, bytes + offset, outer}; }

    bool isNull() const { return word(4) == 0; }
    Spot target() const { return {zone, &zone->memory[word(4)], outer}; }

    std::string_view string() const { return isNull() ? "" : reinterpret_cast<const char*>(target().bytes); }

    std::string_view symbol() const {
        const Spot symbols = Spot{zone, &zone->memory[zone->root + 4]};
        return symbols.isNull() ? "" : (symbols.target() + 4 * word(2)).string();
    }

    std::string_view assetName(const Type& type) const {
        return (*this + (type.fieldsByName.contains("name") ? type.field("name").offset : 0)).string();
    }

    std::string nameOfTarget(const Type& type) const {
        const std::string_view name = isNull() ? "" : target().assetName(type);
        return base::toLower(name.substr(name.starts_with(',') ? 1 : 0));
    }

    uint32_t word(size_t size) const {
        uint32_t value = 0;
        std::memcpy(&value, bytes, size);
        return value;
    }
};

class Comparison {
public:
    void compareStruct(const Type& type, Spot a, Spot b) {
        const Scope scopeA{&type, a.bytes, a.outer};
        const Scope scopeB{&type, b.bytes, b.outer};
        a.outer = &scopeA;
        b.outer = &scopeB;
        const Field* lastUsed = nullptr;
        for (const Field& field : type.fields) {
            const auto isUsed = [&](const Scope& scope) {
                return field.condition.empty() || field.condition.evaluate(scope) != 0;
            };
            const bool isCovered = lastUsed != nullptr && lastUsed->offset == field.offset &&
                                   field.storage != Field::Storage::Tail;
            if (isCovered || !isUsed(scopeA) || !isUsed(scopeB)) continue;
            lastUsed = &field;
            for (uint32_t index = 0; index < field.repeat; ++index) {
                const size_t offset = field.offset + index * field.stride;
                if (!isSameField(field, a + offset, b + offset))
                    differing.insert(type.name + '.' + field.name);
            }
        }
    }

    std::set<std::string> differing;

private:
    bool isSameField(const Field& field, Spot a, Spot b) {
        const Type& type = *field.type;
        if (type.name == "unused") return true;
        const int64_t count = field.count.empty() ? 1 : field.count.evaluate(*a.outer);
        if (!field.count.empty() && count != field.count.evaluate(*b.outer)) return false;
        if (field.storage != Field::Storage::Pointer) return areSame(type, a, b, count);
        if (type.isAsset()) return a.nameOfTarget(type) == b.nameOfTarget(type);
        const auto& blocks = a.zone->layout->blocks;
        if (count == 0 ||
            blocks[field.block.value_or(type.block)].kind == formats::zone::Block::Kind::Runtime)
            return true;
        if (a.isNull() || b.isNull()) return a.isNull() == b.isNull();
        return areSame(type, a.target(), b.target(), count);
    }

    bool areSame(const Type& type, Spot a, Spot b, size_t count) {
        if (type.isPlain() && std::memcmp(a.bytes, b.bytes, count * type.size) == 0) return true;
        for (size_t offset = 0; offset < count * type.size; offset += type.size) {
            if (type.kind == Type::Kind::Struct) {
                compareStruct(type, a + offset, b + offset);
            } else if (type.kind == Type::Kind::String ? (a + offset).string() != (b + offset).string()
                                                       : type.kind != Type::Kind::Symbol ||
                                                             (a + offset).symbol() != (b + offset).symbol()) {
                return false;
            }
        }
        return true;
    }
};

}  // namespace

ParsedZone::ParsedZone(base::ByteSpan file)
    : inflated_{formats::zone::inflateZone(file, formats::zone::Accept::AnyGame)},
      linked_{readStream(layoutOf(inflated_), inflated_.bytes)} {}

std::vector<size_t> ParsedZone::assetsOfKind(std::string_view kind) const {
    std::vector<size_t> numbers;
    for (size_t number = 0; number < assetCount(); ++number) {
        const auto& [type, position] = linked_.assets[number];
        if (type->assetKind == kind &&
            !Spot{&linked_, &linked_.memory[position]}.assetName(*type).starts_with(','))
            numbers.push_back(number);
    }
    return numbers;
}

std::set<std::string> ParsedZone::differingFields(size_t asset, const ParsedZone& other,
                                                  size_t otherAsset) const {
    const LinkedZone::Asset& a = linked_.assets.at(asset);
    const LinkedZone::Asset& b = other.linked_.assets.at(otherAsset);
    if (a.type != b.type) return {"its type"};
    Comparison comparison;
    comparison.compareStruct(*a.type, {&linked_, &linked_.memory[a.position]},
                             {&other.linked_, &other.linked_.memory[b.position]});
    return comparison.differing;
}

}  // namespace oiw::test
