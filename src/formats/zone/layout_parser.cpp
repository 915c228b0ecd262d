#include <algorithm>
#include <stdexcept>
#include <utility>

#include "formats/zone/layout.h"
#include "formats/zone/tokens.h"

namespace oiw::formats::zone {
namespace {

uint32_t roundUpTo(uint32_t value, uint32_t multiple) {
    return (value + multiple - 1) / multiple * multiple;
}

// The engine aligns no data further for its pointers' sake, even where they are wider.
constexpr uint32_t usualBlockAlignment = 4;

struct Definition {
    Tokens body;  // at the struct's size
    bool isAsset;
};
using Definitions = std::unordered_map<std::string_view, Definition>;

Definitions findDefinitions(std::string_view text) {
    Definitions found;
    for (Tokens tokens{text}; !tokens.peek().empty();) {
        const bool isAsset = tokens.accept("asset");
        if (isAsset) {
            tokens.number();
            if (tokens.accept("or")) tokens.number();
            tokens.word();
        } else if (tokens.next() != "struct") {
            continue;
        }
        const std::string_view name = tokens.next();
        if (!tokens.atNumber()) continue;
        found.insert_or_assign(name, Definition{tokens, isAsset});
        while (!tokens.peek().empty() && !tokens.accept("}")) tokens.next();
    }
    return found;
}

class LayoutParser {
public:
    LayoutParser(std::string_view text, std::string_view lent) : tokens_{text}, lent_{findDefinitions(lent)} {
        if (lent_.empty()) return;
        for (const auto& own : findDefinitions(text)) lent_.erase(own.first);
    }

    Layout parse() {
        tokens_.skipBreaks();
        parsePreamble();
        for (tokens_.skipBreaks(); !tokens_.peek().empty(); tokens_.skipBreaks()) {
            if (tokens_.accept("asset")) {
                parseAsset();
            } else {
                tokens_.expect("struct");
                Type& type = typeNamed(tokens_.word());
                type.block = layout_.defaultBlock;
                parseStruct(type);
            }
        }
        if (lent_.contains("Contents")) typeNamed("Contents");
        // Borrowing can add types.
        for (size_t index = 0; index < layout_.types.size(); ++index) borrowIfNeeded(layout_.types[index]);
        bindExpressions();
        return std::move(layout_);
    }

private:
    // What can be settled only once a struct has all of its fields.
    struct Relation {
        enum class Kind : uint8_t { After, Before, Beside };
        Kind kind;
        std::string_view other;
        std::string_view field;
    };

    void borrowIfNeeded(Type& type) {
        if (type.kind != Type::Kind::Undefined) return;
        const auto lent = lent_.extract(type.name);
        if (!lent) return;
        if (lent.mapped().isAsset && !type.isAsset()) tokens_.fail(type.name + " needs an asset number");
        if (!type.isAsset()) type.block = layout_.defaultBlock;
        const Tokens resumed = std::exchange(tokens_, lent.mapped().body);
        parseStruct(type);
        tokens_ = resumed;
    }

    void parsePreamble() {
        tokens_.expect("pointers");
        layout_.pointerSize = tokens_.number();
        tokens_.expect("blockbits");
        layout_.blockBits = tokens_.number();
        checksSizes_ = !tokens_.accept("unchecked");
        for (tokens_.skipBreaks(); tokens_.accept("block"); tokens_.skipBreaks()) {
            const auto index = static_cast<uint32_t>(layout_.blocks.size());
            Block& block = layout_.blocks.emplace_back();
            block.name = tokens_.word();
            if (tokens_.accept("temporary")) {
                block.kind = Block::Kind::Temporary;
                layout_.temporaryBlock = index;
            } else if (tokens_.accept("runtime")) {
                block.kind = Block::Kind::Runtime;
            } else if (tokens_.accept("default")) {
                layout_.defaultBlock = index;
            }
        }
        addBuiltIn("u8", Type::Kind::Unsigned, 1);
        addBuiltIn("u16", Type::Kind::Unsigned, 2);
        addBuiltIn("u32", Type::Kind::Unsigned, 4);
        addBuiltIn("i8", Type::Kind::Signed, 1);
        addBuiltIn("i16", Type::Kind::Signed, 2);
        addBuiltIn("i32", Type::Kind::Signed, 4);
        addBuiltIn("f32", Type::Kind::Float, 4);
        addBuiltIn("symbol", Type::Kind::Symbol, 2);
        addBuiltIn("string", Type::Kind::String, layout_.pointerSize);
        addBuiltIn("unused", Type::Kind::Unsigned, layout_.pointerSize);
    }

    void addBuiltIn(std::string_view name, Type::Kind kind, uint32_t size) {
        Type& type = typeNamed(name);
        type.kind = kind;
        type.size = size;
        type.alignment = size;
        type.blockAlignment = std::min(size, usualBlockAlignment);
        type.block = layout_.defaultBlock;
    }

    // Makes the type on first mention, so that a pointer can name one that is defined later.
    Type& typeNamed(std::string_view name) {
        if (const auto found = layout_.typesByName.find(name); found != layout_.typesByName.end()) {
            return *found->second;
        }
        Type& type = layout_.types.emplace_back();
        type.name = name;
        layout_.typesByName.emplace(type.name, &type);
        return type;
    }

    uint32_t parseBlockName() {
        for (uint32_t index = 0; index < layout_.blocks.size(); ++index) {
            if (tokens_.accept(layout_.blocks[index].name)) {
                return index;
            }
        }
        tokens_.fail("no such block");
    }

    void parseAsset() {
        const uint32_t number = tokens_.number();
        const uint32_t otherNumber = tokens_.accept("or") ? tokens_.number() : number;
        const std::string_view kind = tokens_.word();
        const bool hasData = tokens_.peek() != ";";
        Type& type = typeNamed(hasData ? tokens_.word() : kind);
        type.assetKind = kind;
        type.assetNumber = number;
        type.block = layout_.temporaryBlock;
        layout_.assetsByNumber.emplace(number, &type);
        layout_.assetsByNumber.emplace(otherNumber, &type);
        if (!hasData) {
            type.kind = Type::Kind::Struct;
        } else if (tokens_.atNumber()) {
            parseStruct(type);
        }
    }

    void parseStruct(Type& type) {
        if (type.kind != Type::Kind::Undefined) {
            tokens_.fail(type.name + " is defined twice");
        }
        const uint32_t declaredSize = tokens_.number();
        if (tokens_.accept("align")) {
            const bool asPointer = tokens_.accept("pointer");
            type.blockAlignment = asPointer ? usualBlockAlignment : tokens_.number();
            type.alignment = asPointer ? layout_.pointerSize : type.blockAlignment;
        }
        if (tokens_.accept("in")) {
            type.block = parseBlockName();
        }
        tokens_.expect("{");
        std::vector<Relation> relations;
        for (tokens_.skipBreaks(); !tokens_.accept("}"); tokens_.skipBreaks()) {
            parseFields(type, relations);
        }
        type.kind = Type::Kind::Struct;
        type.size = roundUpTo(type.size, type.alignment);
        type.blockAlignment = std::max(type.blockAlignment, std::min(type.alignment, usualBlockAlignment));
        if ((checksSizes_ && type.size != declaredSize) || type.size == 0) {
            tokens_.fail(type.name + " adds up to " + std::to_string(type.size) + " bytes");
        }
        indexFields(type);
        orderFields(type);
        for (const Relation& relation : relations) relate(type, relation);
    }

    // `[or] name name[repeat] ...: declaration`
    void parseFields(Type& type, std::vector<Relation>& relations) {
        const bool overlaps = tokens_.accept("or");
        std::vector<std::pair<std::string_view, uint32_t>> names;
        for (; !tokens_.accept(":"); tokens_.skipBreaks()) {
            names.emplace_back(tokens_.word(), 1);
            if (tokens_.accept("[")) {
                names.back().second = tokens_.number();
                tokens_.expect("]");
            }
        }
        Field field = parseTarget();
        const std::optional<Relation> relation = parseOptions(field);
        for (const auto& [name, repeat] : names) {
            field.name = name;
            field.repeat = repeat;
            place(field, type, overlaps);
            type.fields.push_back(field);
            if (relation) {
                relations.push_back({relation->kind, relation->other, name});
            }
        }
    }

    // `Type`, `*Type[count]`, `*any(number)` or `tail Type[count]`
    Field parseTarget() {
        Field field;
        if (tokens_.accept("*")) {
            field.storage = Field::Storage::Pointer;
        } else if (tokens_.accept("tail")) {
            field.storage = Field::Storage::Tail;
        }
        if (field.storage == Field::Storage::Pointer && tokens_.accept("any")) {
            field.selector = Expression::parse(tokens_);
            return field;
        }
        Type& type = typeNamed(tokens_.word());
        if (field.storage == Field::Storage::Value) borrowIfNeeded(type);
        field.type = &type;
        if (field.storage != Field::Storage::Value && tokens_.accept("[")) {
            field.count = Expression::parse(tokens_);
            tokens_.expect("]");
        }
        return field;
    }

    std::optional<Relation> parseOptions(Field& field) {
        std::optional<Relation> relation;
        while (tokens_.peek() != ";" && tokens_.peek() != "}") {
            if (tokens_.accept("shared")) {
                field.shared = true;
            } else if (tokens_.accept("in")) {
                field.block = parseBlockName();
            } else if (tokens_.accept("align")) {
                field.alignment = tokens_.number();
            } else if (tokens_.accept("after")) {
                relation = {Relation::Kind::After, tokens_.word()};
            } else if (tokens_.accept("before")) {
                relation = {Relation::Kind::Before, tokens_.word()};
            } else if (tokens_.accept("beside")) {
                relation = {Relation::Kind::Beside, tokens_.word()};
            } else {
                tokens_.expect("if");
                field.condition = Expression::parse(tokens_);
            }
        }
        return relation;
    }

    void place(Field& field, Type& owner, bool overlaps) const {
        if (field.storage == Field::Storage::Tail) {
            return;
        }
        const bool isPointer = field.storage == Field::Storage::Pointer;
        if (!isPointer && field.type->kind == Type::Kind::Undefined) {
            tokens_.fail(field.type->name + " is used before it is defined");
        }
        const uint32_t alignment = isPointer ? layout_.pointerSize : field.type->alignment;
        field.stride = isPointer ? layout_.pointerSize : field.type->size;
        field.offset = roundUpTo(owner.size, alignment);
        if (overlaps) {
            if (owner.fields.empty() || owner.fields.back().offset % alignment != 0) {
                tokens_.fail("a union must start with its most strictly aligned member");
            }
            field.offset = owner.fields.back().offset;
        }
        owner.size = std::max(owner.size, field.offset + field.stride * field.repeat);
        owner.alignment = std::max(owner.alignment, alignment);
    }

    void indexFields(Type& type) const {
        for (Field& field : type.fields) {
            if (field.storage == Field::Storage::Tail) {
                field.offset = type.size;
            }
            if (field.name != "_" && !type.fieldsByName.emplace(field.name, &field).second) {
                tokens_.fail(type.name + " has two fields named " + field.name);
            }
        }
    }

    // Tails load first, then the rest as declared.
    static void orderFields(Type& type) {
        auto& order = type.loadOrder;
        for (const Field& field : type.fields) {
            if (field.storage == Field::Storage::Tail) {
                order.insert(order.begin(), &field);
            } else if (field.storage == Field::Storage::Pointer || !field.type->isPlain()) {
                order.push_back(&field);
            }
        }
    }

    void relate(Type& type, const Relation& relation) const {
        Field& field = type.fields[static_cast<size_t>(&type.field(relation.field) - type.fields.data())];
        const Field& other = type.field(relation.other);
        if (relation.kind == Relation::Kind::Beside) {
            field.beside = &other;
            return;
        }
        auto& order = type.loadOrder;
        std::erase(order, &field);
        const auto found = std::find(order.begin(), order.end(), &other);
        if (found == order.end()) {
            tokens_.fail(field.name + " is ordered by a field that loads nothing");
        }
        order.insert(relation.kind == Relation::Kind::After ? found + 1 : found, &field);
    }

    void bindExpressions() {
        for (Type& type : layout_.types) {
            if (type.kind == Type::Kind::Undefined) {
                tokens_.fail(type.name + " is never defined");
            }
            for (Field& field : type.fields) {
                field.count.bind(layout_, type);
                field.condition.bind(layout_, type);
                field.selector.bind(layout_, type);
            }
        }
    }

    Tokens tokens_;
    Definitions lent_;  // those that have not been taken yet
    Layout layout_;
    bool checksSizes_ = true;
};

}  // namespace

Layout parseLayout(std::string_view text, std::string_view lent) {
    return LayoutParser{text, lent}.parse();
}

}  // namespace oiw::formats::zone
