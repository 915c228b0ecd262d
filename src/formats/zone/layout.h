// A game's zone structs, described once. The same description drives reading, checking and writing,
// and gives converters their fields by name. Offsets follow from C's packing rules and the pointer
// width, so a description holds none. docs/fastfiles.md explains the language; in short:
//
//     asset 31 rawfile RawFile 12 {      # type number, listed name, struct name, size in bytes
//         name: string
//         size: i32
//         bytes: *u8[size + 1]           # a pointer to that many
//     }
#pragma once

#include <cstdint>
#include <deque>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/zone/expression.h"

namespace oiw::formats::zone {

// The original engine loads a zone into a few blocks of memory, and pointers name places in them.
struct Block {
    enum class Kind : uint8_t {
        Stored,     // Filled from the stream.
        Temporary,  // Filled from the stream, and rewound after each use.
        Runtime,    // Only reserved: takes no bytes from the stream.
    };
    std::string name;
    Kind kind = Kind::Stored;
};

struct Field {
    enum class Storage : uint8_t {
        Value,
        Pointer,
        Tail,  // Data of variable size, directly behind the struct.
    };
    std::string name;
    const Type* type = nullptr;  // Of the value or the target. Null where `selector` decides.
    Storage storage = Storage::Value;
    uint32_t offset = 0;
    uint32_t repeat = 1;            // The field is an array of this many values or pointers.
    uint32_t stride = 0;            // Bytes that one of them takes in the struct.
    Expression count;               // Elements in the target; one if empty.
    Expression condition;           // Whether the field is in use; always if empty.
    Expression selector;            // The target's asset type number.
    bool shared = false;            // The pointer may name data that came earlier.
    std::optional<uint32_t> block;  // Of the target, if not its type's.
    uint32_t alignment = 0;         // Of the target, if not its type's.
    // An earlier pointer to as many structs. Each target sees the one at its own index as enclosing it.
    const Field* beside = nullptr;
};

struct Type {
    enum class Kind : uint8_t { Undefined, Unsigned, Signed, Float, Symbol, String, Struct };
    std::string name;
    Kind kind = Kind::Undefined;
    uint32_t size = 0;
    uint32_t alignment = 1;       // Inside a struct.
    uint32_t blockAlignment = 1;  // Behind a pointer: at most 4, unless the description asks for more.
    uint32_t block = 0;
    std::string assetKind;  // As in listings (`xmodel`). Empty for what is not an asset.
    uint32_t assetNumber = 0;
    std::vector<Field> fields;
    std::unordered_map<std::string_view, const Field*> fieldsByName;
    std::vector<const Field*> loadOrder;  // The fields that are more than plain bytes.

    bool isAsset() const { return !assetKind.empty(); }
    bool isInteger() const { return kind == Kind::Signed || kind == Kind::Unsigned; }
    bool isPlain() const { return kind != Kind::Symbol && kind != Kind::String && loadOrder.empty(); }
    // Throws std::logic_error if there is none: that is a fault of ours, not of a file.
    const Field& field(std::string_view fieldName) const;
};

struct Layout {
    uint32_t pointerSize = 4;
    uint32_t blockBits = 4;  // The top bits of a stored offset, which name its block.
    std::vector<Block> blocks;
    uint32_t defaultBlock = 0;
    uint32_t temporaryBlock = 0;  // where an asset's own struct goes
    std::deque<Type> types;       // A deque, since types point at each other.
    std::unordered_map<std::string_view, Type*> typesByName;
    std::unordered_map<int64_t, const Type*> assetsByNumber;

    Layout() = default;
    Layout(Layout&&) = default;
    Layout(const Layout&) = delete;
    Layout& operator=(Layout&&) = default;
    Layout& operator=(const Layout&) = delete;
    ~Layout() = default;

    // Throws std::logic_error if there is none.
    const Type& type(std::string_view name) const;
};

// Throws std::logic_error for a faulty description, such as a struct not of its declared size.
// A struct that `text` names but does not define is taken from `lent`, where the last of a name counts.
Layout parseLayout(std::string_view text, std::string_view lent = {});

std::string joinChapters(std::initializer_list<std::string_view> chapters);

}  // namespace oiw::formats::zone
