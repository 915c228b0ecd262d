#include "formats/zone/exchange.h"

namespace oiw::formats::zone {

void Exchange::text(std::string_view field, std::string& member, uint32_t index) const {
    if (record_) {
        member = record_->text(field, index);
    } else if (!member.empty()) {
        draft_->setText(field, member, index);
    }
}

Exchange Exchange::child(std::string_view field) const {
    return record_ ? Exchange{record_->child(field)} : elements(field, 1).front();
}

std::optional<Exchange> Exchange::pointee(std::string_view field, bool wanted) const {
    if (record_ ? record_->array(field).empty() : !wanted) return std::nullopt;
    return child(field);
}

std::vector<Exchange> Exchange::elements(std::string_view field, size_t count) const {
    std::vector<Exchange> structs;
    if (record_) {
        const Records records = record_->array(field);
        if (records.empty()) return structs;
        for (const Record record : records.part(0, count)) structs.emplace_back(record);
        return structs;
    }
    const Field& found = draft_->type().field(field);
    const bool isHeld = found.storage == Field::Storage::Value;
    if (isHeld && count > found.repeat) base::fail("it has {} {}, limit {}", count, field, found.repeat);
    const Draft first = isHeld ? draft_->child(field) : draft_->allocate(field, count);
    for (size_t index = 0; index < count; ++index) structs.emplace_back(first[index]);
    return structs;
}

uint32_t Exchange::upTo(std::string_view field, uint32_t number, uint32_t last) const {
    value(field, number);
    if (number > last) base::fail("there is no {} {}", field, number);
    return number;
}

}  // namespace oiw::formats::zone
