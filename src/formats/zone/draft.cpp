#include "formats/zone/draft.h"

#include <array>
#include <limits>

#include "base/text.h"
#include "formats/zone/walker.h"

namespace oiw::formats::zone {

Draft Draft::operator[](size_t index) const {
    return {*zone_, *type_, position_ + static_cast<uint32_t>(index) * type_->size};
}

void Draft::setInteger(std::string_view field, int64_t value, uint32_t index) const {
    const Type& type = *type_->field(field).type;
    OIW_ASSERT(type.isInteger());
    std::array<uint8_t, sizeof value> bytes{};
    std::memcpy(bytes.data(), &value, sizeof value);
    if (loadInteger(type, bytes.data()) != value) {
        base::fail("{} cannot be {}: a zone keeps it in {} bits", field, value, 8 * type.size);
    }
    setValue(field, std::as_bytes(std::span{bytes}.first(type.size)), index);
}

void Draft::setValue(std::string_view field, std::span<const std::byte> bytes, uint32_t index) const {
    const Field& found = type_->field(field);
    const auto size = static_cast<uint32_t>(bytes.size());
    OIW_ASSERT(found.storage == Field::Storage::Value && (index + 1) * size <= found.repeat * found.stride);
    zone_->store(position_ + found.offset + index * size, bytes.data(), size);
}

void Draft::setText(std::string_view field, std::string_view text, uint32_t index) const {
    const Field& found = type_->field(field);
    OIW_ASSERT(index < found.repeat);
    if (found.storage == Field::Storage::Value) {
        child(field)[index].setText(text);
    } else if (!text.empty()) {
        zone_->link(position_ + found.offset + index * found.stride, zone_->findOrRefer(*found.type, text));
    }
}

void Draft::setText(std::string_view text) const {
    if (type_->kind == Type::Kind::String) {
        zone_->link(position_, zone_->intern(text));
        return;
    }
    OIW_ASSERT(type_->kind == Type::Kind::Symbol);
    const uint16_t symbol = zone_->symbol(text);
    zone_->store(position_, &symbol, sizeof symbol);
}

Draft Draft::child(std::string_view field) const {
    const Field& found = type_->field(field);
    OIW_ASSERT(found.storage == Field::Storage::Value);
    return {*zone_, *found.type, position_ + found.offset};
}

Draft Draft::allocate(std::string_view field, size_t count) const {
    const Field& found = type_->field(field);
    const uint32_t data = zone_->allocate(count * found.type->size);
    if (found.storage == Field::Storage::Tail) {
        OIW_ASSERT(data == position_ + found.offset);
    } else if (count != 0) {
        OIW_ASSERT(found.storage == Field::Storage::Pointer);
        zone_->link(position_ + found.offset, data);
    }
    return {*zone_, *found.type, data};
}

Draft Draft::copyIn(std::string_view field, std::span<const std::byte> bytes) const {
    const Type& element = *type_->field(field).type;
    OIW_ASSERT(element.isPlain() && bytes.size() % element.size == 0);
    const Draft first = allocate(field, bytes.size() / element.size);
    zone_->store(first.position_, bytes.data(), bytes.size());
    return first;
}

void Draft::shareArray(std::string_view field, base::ByteSpan elements) const {
    if (elements.empty()) return;
    const auto [entry, isNew] = zone_->sharedArrays_.try_emplace({elements.data(), elements.size()}, 0);
    if (isNew) entry->second = copyIn(field, std::as_bytes(elements)).position_;
    pointAt(field, {*zone_, *type_->field(field).type, entry->second});
}

void Draft::pointAt(std::string_view field, const Draft& target) const {
    const Field& found = type_->field(field);
    OIW_ASSERT(found.shared && found.type == target.type_);
    zone_->link(position_ + found.offset, target.position_);
}

void Draft::reserve(std::string_view field) const {
    const Field& found = type_->field(field);
    for (uint32_t index = 0; index < found.repeat; ++index)
        zone_->link(position_ + found.offset + index * found.stride, dataFollows);
}

// The Contents struct comes first, so that nothing else lies at 0, which means null.
ZoneDraft::ZoneDraft(const Layout& layout) : layout_{layout}, memory_(layout.type("Contents").size) {}

Draft ZoneDraft::addAsset(std::string_view typeName, std::string_view name) {
    if (name.starts_with(',')) base::fail("a name cannot start with a comma");
    const Type& type = layout_.type(typeName);
    const uint32_t position = type.size == 0 ? dataFollows : newAsset(type, name);
    assets_.insert_or_assign({type.assetNumber, base::toLower(name)}, position);
    entries_.push_back({&type, position});
    return {*this, type, position};
}

LinkedZone ZoneDraft::finish() {
    const Draft contents{*this, layout_.type("Contents"), 0};
    const size_t symbolCount = symbols_.empty() ? 0 : symbols_.size() + 1;
    contents.set("symbolCount", symbolCount);
    const Draft symbols = contents.allocate("symbols", symbolCount);
    for (const auto& [text, number] : symbols_) symbols[number].setText(text);

    contents.set("entryCount", entries_.size());
    const Draft entries = contents.allocate("entries", entries_.size());
    const uint32_t assetOffset = entries.type().field("asset").offset;
    for (size_t index = 0; index < entries_.size(); ++index) {
        entries[index].set("type", entries_[index].type->assetNumber);
        link(entries[index].position_ + assetOffset, entries_[index].position);
    }
    return {.layout = &layout_, .memory = memory_, .root = 0};
}

uint32_t ZoneDraft::allocate(size_t size) {
    const size_t position = memory_.size();
    if (size > maxStreamSize - position) base::fail("the zone outgrows {} bytes", maxStreamSize);
    memory_.resize(position + size);
    return static_cast<uint32_t>(position);
}

void ZoneDraft::store(uint32_t position, const void* bytes, size_t size) {
    OIW_ASSERT(position + size <= memory_.size());
    if (size != 0) std::memcpy(&memory_[position], bytes, size);
}

void ZoneDraft::link(uint32_t pointer, uint32_t data) {
    store(pointer, &data, sizeof data);
}

uint32_t ZoneDraft::intern(std::string_view text) {
    if (const auto found = strings_.find(text); found != strings_.end()) return found->second;
    if (text.find('\0') != std::string_view::npos) base::fail("a string cannot hold a zero byte");
    const uint32_t position = allocate(text.size() + 1);
    store(position, text.data(), text.size());
    strings_.emplace(text, position);
    return position;
}

uint16_t ZoneDraft::symbol(std::string_view text) {
    if (text.empty()) return 0;
    if (const auto found = symbols_.find(text); found != symbols_.end()) return found->second;
    if (symbols_.size() == std::numeric_limits<uint16_t>::max())
        base::fail("too many names of bones and notes");
    const auto number = static_cast<uint16_t>(symbols_.size() + 1);
    symbols_.emplace(text, number);
    return number;
}

uint32_t ZoneDraft::newAsset(const Type& type, std::string_view name) {
    OIW_ASSERT(type.isAsset());
    const Draft asset{*this, type, allocate(type.size)};
    if (type.fieldsByName.contains("name")) asset.setText("name", name);
    if (type.fieldsByName.contains("window")) asset.child("window").setText("name", name);
    return asset.position_;
}

uint32_t ZoneDraft::findOrRefer(const Type& type, std::string_view name) {
    const auto [entry, isNew] = assets_.try_emplace({type.assetNumber, base::toLower(name)}, 0);
    if (isNew) entry->second = newAsset(type, fmt::format(",{}", name));
    return entry->second;
}

}  // namespace oiw::formats::zone
