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

class LayoutParser {
public:
    explicit LayoutParser(std::string_view text) : tokens_{text} {}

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
        bindExpressions();
        return std::move(layout_);
    }

private:
    void parsePreamble() {
        tokens_.expect("pointers");
        layout_.pointerSize = tokens_.number();
        tokens_.expect("blockbits");
        layout_.blockBits = tokens_.number();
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
        if (hasData) {
            parseStruct(type);
        } else {
            type.kind = Type::Kind::Struct;
        }
    }

    void parseStruct(Type& type) {
        if (type.kind != Type::Kind::Undefined) {
            tokens_.fail(type.name + " is defined twice");
        }
        const uint32_t declaredSize = tokens_.number();
        if (tokens_.accept("align")) {
            type.alignment = tokens_.number();
        }
        if (tokens_.accept("in")) {
            type.block = parseBlockName();
        }
        tokens_.expect("{");
        moves_.clear();
        for (tokens_.skipBreaks(); !tokens_.accept("}"); tokens_.skipBreaks()) {
            parseFields(type);
        }
        type.kind = Type::Kind::Struct;
        type.size = roundUpTo(type.size, type.alignment);
        if (type.size != declaredSize || type.size == 0) {
            tokens_.fail(type.name + " adds up to " + std::to_string(type.size) + " bytes");
        }
        indexFields(type);
        orderFields(type);
    }

    // `[or] name name[repeat] ...: declaration`
    void parseFields(Type& type) {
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
        const std::string_view predecessor = parseOptions(field);
        for (const auto& [name, repeat] : names) {
            field.name = name;
            field.repeat = repeat;
            place(field, type, overlaps);
            type.fields.push_back(field);
            if (!predecessor.empty()) {
                moves_.emplace_back(name, predecessor);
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
        field.type = &typeNamed(tokens_.word());
        if (field.storage != Field::Storage::Value && tokens_.accept("[")) {
            field.count = Expression::parse(tokens_);
            tokens_.expect("]");
        }
        return field;
    }

    // Returns the name of the field that this one loads after, if it gives one.
    std::string_view parseOptions(Field& field) {
        std::string_view predecessor;
        while (tokens_.peek() != ";" && tokens_.peek() != "}") {
            if (tokens_.accept("shared")) {
                field.shared = true;
            } else if (tokens_.accept("in")) {
                field.block = parseBlockName();
            } else if (tokens_.accept("align")) {
                field.alignment = tokens_.number();
            } else if (tokens_.accept("after")) {
                predecessor = tokens_.word();
            } else {
                tokens_.expect("if");
                field.condition = Expression::parse(tokens_);
            }
        }
        return predecessor;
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

    // Tails load first, then the rest as declared, except where `after` says otherwise.
    void orderFields(Type& type) const {
        auto& order = type.loadOrder;
        for (const Field& field : type.fields) {
            if (field.storage == Field::Storage::Tail) {
                order.insert(order.begin(), &field);
            } else if (field.storage == Field::Storage::Pointer || !field.type->isPlain()) {
                order.push_back(&field);
            }
        }
        for (const auto& [name, predecessor] : moves_) {
            const Field* moved = &type.field(name);
            std::erase(order, moved);
            const auto found = std::find(order.begin(), order.end(), &type.field(predecessor));
            if (found == order.end()) {
                tokens_.fail(moved->name + " comes after a field that loads nothing");
            }
            order.insert(found + 1, moved);
        }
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
    Layout layout_;
    // For the struct being parsed: a field, and the one that it loads after.
    std::vector<std::pair<std::string_view, std::string_view>> moves_;
};

}  // namespace

Layout parseLayout(std::string_view text) {
    return LayoutParser{text}.parse();
}

}  // namespace oiw::formats::zone
