#include "formats/zone/record.h"

namespace oiw::formats::zone {

// Real zones use about their own size.
RecordSource::RecordSource(const LinkedZone& zone, base::Bytes memory)
    : zone_{zone}, memory_{std::move(memory)}, allowance_{(size_t{16} << 20) + 8 * memory_.size()} {}

Record RecordSource::asset(const LinkedZone::Asset& asset) {
    return Records{*this, *asset.type, asset.position, 1}[0];
}

void RecordSource::spend(size_t bytes) {
    if (bytes > allowance_) base::fail("it uses the same data too many times over");
    allowance_ -= bytes;
}

uint32_t RecordSource::pointerAt(uint32_t position) const {
    uint32_t value = 0;
    std::memcpy(&value, &memory_.bytes()[position], sizeof value);
    return value;
}

std::string_view RecordSource::textAt(uint32_t pointerPosition) {
    const uint32_t position = pointerAt(pointerPosition);
    if (position == 0) return {};
    const std::string_view all = base::asText(memory_.bytes());
    const size_t end = all.find('\0', position);
    if (end == std::string_view::npos) base::fail("a string has no end");
    spend(end - position);
    return all.substr(position, end - position);
}

int64_t Record::integer(std::string_view field, uint32_t index) const {
    const Field& found = type_->field(field);
    OIW_ASSERT(found.storage == Field::Storage::Value && found.type->isInteger() && index < found.repeat);
    return loadInteger(*found.type,
                       &source_->memory_.bytes()[position_ + found.offset + index * found.stride]);
}

const uint8_t* Record::valueBytes(std::string_view field, uint32_t index, size_t size) const {
    const Field& found = type_->field(field);
    OIW_ASSERT(found.storage == Field::Storage::Value &&
               (size_t{index} + 1) * size <= size_t{found.repeat} * found.stride);
    return &source_->memory_.bytes()[position_ + found.offset + index * size];
}

std::string Record::text(std::string_view field, uint32_t index) const {
    const Field& found = type_->field(field);
    if (found.storage == Field::Storage::Value) return array(field).text(index);
    const Records asset = target(found, index, 1);
    if (asset.empty()) return {};
    std::string name = asset[0].assetName();
    if (name.starts_with(',')) name.erase(0, 1);
    return name;
}

std::string Record::assetName() const {
    if (has("name")) return text("name");
    return has("window") ? child("window").text("name") : type_->assetKind;
}

Records Record::array(std::string_view field) const {
    const Field& found = type_->field(field);
    if (found.storage == Field::Storage::Value) return target(found, 0, found.repeat);
    const Scope scope{type_, &source_->memory_.bytes()[position_], nullptr};
    const bool isNull =
        found.storage == Field::Storage::Pointer && source_->pointerAt(position_ + found.offset) == 0;
    return target(found, 0, isNull || found.count.empty() ? 1 : found.count.evaluate(scope));
}

Records Record::array(std::string_view field, size_t count) const {
    return target(type_->field(field), 0, static_cast<int64_t>(count));
}

Record Record::child(std::string_view field) const {
    const Records records = array(field);
    if (records.empty()) base::fail("its {} is missing", field);
    return records[0];
}

Records Record::target(const Field& field, uint32_t index, int64_t count) const {
    OIW_ASSERT(field.type != nullptr && index < field.repeat);
    const uint32_t position = position_ + field.offset + index * field.stride;
    if (field.storage != Field::Storage::Pointer) return {*source_, *field.type, position, count};
    const uint32_t data = source_->pointerAt(position);
    return {*source_, *field.type, data, data == 0 ? 0 : count};
}

Records::Records(RecordSource& source, const Type& type, uint32_t position, int64_t size)
    : source_{&source}, type_{&type}, position_{position}, size_{static_cast<size_t>(size)} {
    const size_t available = source.memory_.size();
    if (position > available || size_ > (available - position) / type.size) {
        base::fail("{} of {} do not fit in the zone", size, type.name);
    }
}

Record Records::operator[](size_t index) const {
    if (index >= size_) base::fail("there is no {} {}, only {}", type_->name, index, size_);
    source_->spend(type_->size);
    return {*source_, *type_, position_ + static_cast<uint32_t>(index) * type_->size};
}

std::string Records::text(size_t index) const {
    const uint32_t position = (*this)[index].position();
    if (type_->kind == Type::Kind::String) return std::string{source_->textAt(position)};

    OIW_ASSERT(type_->kind == Type::Kind::Symbol);
    const auto symbol = static_cast<size_t>(loadInteger(*type_, &source_->memory_.bytes()[position]));
    const LinkedZone& zone = source_->zone_;
    const Records symbols = Record{*source_, zone.layout->type("Contents"), zone.root}.array("symbols");
    return symbol == 0 && symbols.empty() ? std::string{} : symbols.text(symbol);
}

Records Records::part(size_t first, size_t count) const {
    if (first > size_ || count > size_ - first) {
        base::fail("there is no {} {}, only {}", type_->name, first + count - 1, size_);
    }
    return {*source_, *type_, position_ + static_cast<uint32_t>(first) * type_->size,
            static_cast<int64_t>(count)};
}

base::Bytes Records::bytes() const {
    source_->spend(size_ * type_->size);
    return source_->memory_.slice(position_, size_ * type_->size);
}

}  // namespace oiw::formats::zone
